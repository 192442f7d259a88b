//! Plays the game's cues and music through kira, on a track each. Samples are synthesised on the
//! device's thread as it asks for them. While there is no device, cues are dropped and the music waits.

mod speaker;
mod stream;

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use kira::effect::compressor::CompressorBuilder;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Panning, Tween};

use super::output::warn;
use crate::app::App;
use crate::sound::{Library, Piece, SampleStream, Soundtrack, Tune};
use speaker::Speaker;
use stream::{Samples, Signals, Stream};

/// How long a change of volume takes.
const VOLUME_GLIDE: Duration = Duration::from_millis(150);
/// Where the limiter holds a pile of effects down, in decibels.
const CEILING: f64 = -3.0;
/// The most effects that sound at once.
const MOST_EFFECTS: usize = 24;

/// The sound output, whether or not it has opened.
pub struct Audio {
    mixer: Option<Mixer>,
}

impl Audio {
    /// Returns at once. If no device then opens, that is said on stderr.
    pub fn open() -> Self {
        let report =
            |error: &_| warn(format_args!("no sound ({error}); Emberdeep plays in silence"));
        Self { mixer: Mixer::new().inspect_err(report).ok() }
    }

    fn open_mixer(&mut self) -> Option<&mut Mixer> {
        self.mixer.as_mut().and_then(|it| it.manager.backend_mut().is_open().then_some(it))
    }

    /// Plays only `tune`, round and round, as it is after `seconds`. Tells whether there is a device.
    pub fn play_alone(&mut self, tune: &Arc<Tune>, seconds: f64) -> bool {
        let Some(mixer) = self.open_mixer() else { return false };
        mixer.music.set_volume(1.0);
        mixer.lead(tune, SampleStream::looping, Some(seconds));
        true
    }

    /// Makes the output what `app` now wants.
    pub fn follow(&mut self, app: &mut App, sounds: &Library) {
        let Some(mixer) = self.open_mixer() else {
            while app.next_cue().is_some() {}
            return;
        };
        let volumes = app.volumes();
        mixer.music.set_volume(volumes.music);
        mixer.effects.set_volume(volumes.effects);
        match app.soundtrack() {
            Some((tune, clock)) => mixer.lead(tune, SampleStream::once, clock),
            None => mixer.choose(app.music(), sounds.own_piece(app.music())),
        }
        if let Some(playing) = &mixer.playing {
            playing.signals.is_in_danger.store(app.is_in_danger(), Ordering::Relaxed);
        }
        while let Some(cue) = app.next_cue() {
            let gain = Frame::from_mono(cue.gain).panned(Panning(cue.pan));
            let samples = Samples::Free(SampleStream::once(sounds.effect(cue.effect)));
            mixer.effects.play(Stream::new(samples, cue.speed, gain));
        }
    }
}

struct Mixer {
    manager: AudioManager<Speaker>,
    music: Bus,
    effects: Bus,
    playing: Option<Playing>,
}

struct Playing {
    /// `None` for a soundtrack.
    piece: Option<Piece>,
    /// Its notes, unless they are those of a built-in piece.
    own: Option<Arc<Tune>>,
    signals: Arc<Signals>,
}

impl Mixer {
    fn new() -> Result<Self, Box<dyn Error>> {
        let limiter = CompressorBuilder::new().threshold(CEILING).ratio(100.0);
        let mut manager = AudioManager::<Speaker>::new(AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new()
                .with_effect(limiter.attack_duration(Duration::ZERO)),
            ..Default::default()
        })?;
        let mut bus = |builder: TrackBuilder| {
            let track = manager.add_sub_track(builder.volume(Decibels::SILENCE));
            track.map(|track| Bus { track, volume: 0.0 })
        };
        let music = bus(TrackBuilder::new())?;
        let effects = bus(TrackBuilder::new().sound_capacity(MOST_EFFECTS))?;
        Ok(Self { manager, music, effects, playing: None })
    }

    fn choose(&mut self, piece: Piece, own: Option<&Arc<Tune>>) {
        self.switch(Some(piece), own, || {
            let tune = own.cloned().unwrap_or_else(|| piece.score().piece().into());
            Samples::Free(SampleStream::looping(tune))
        });
    }

    /// Plays `tune` as a soundtrack, with all its voices, and tells it the time.
    fn lead(&mut self, tune: &Arc<Tune>, open: fn(Arc<Tune>) -> SampleStream, clock: Option<f64>) {
        self.switch(None, Some(tune), || {
            let mut stream = open(Arc::clone(tune));
            stream.set_danger(true);
            Samples::Led(Soundtrack::new(stream))
        });
        self.playing.iter().for_each(|playing| playing.signals.tell_time(clock));
    }

    /// Starts `samples`, unless this music is playing already.
    fn switch(
        &mut self,
        piece: Option<Piece>,
        own: Option<&Arc<Tune>>,
        samples: impl FnOnce() -> Samples,
    ) {
        let is_same = |it: &Playing| {
            it.piece == piece && it.own.as_ref().map(Arc::as_ptr) == own.map(Arc::as_ptr)
        };
        if self.playing.as_ref().is_some_and(is_same) {
            return;
        }
        let stream = Stream::new(samples(), 1.0, Frame::from_mono(1.0));
        let playing = Playing { piece, own: own.cloned(), signals: Arc::clone(&stream.signals) };
        if let Some(before) = self.playing.replace(playing) {
            before.signals.is_fading.store(true, Ordering::Relaxed);
        }
        self.music.play(stream);
    }
}

/// A track, and the amplitude that it was last given.
struct Bus {
    track: TrackHandle,
    volume: f32,
}

impl Bus {
    fn set_volume(&mut self, volume: f32) {
        if std::mem::replace(&mut self.volume, volume) != volume {
            let decibels = (20.0 * volume.log10()).max(Decibels::SILENCE.0);
            let tween = Tween { duration: VOLUME_GLIDE, ..Tween::default() };
            self.track.set_volume(Decibels(decibels), tween);
        }
    }

    fn play(&mut self, stream: Stream) {
        // It fails only when the track is full.
        let _ = self.track.play(stream);
    }
}
