//! Plays the game's cues and music through kira, on a track each. Samples are synthesised on the
//! device's thread as it asks for them. While there is no device, cues are dropped and the music waits.

mod speaker;

use std::convert::Infallible;
use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use kira::effect::compressor::CompressorBuilder;
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Panning, Tween};

use super::output::warn;
use crate::app::App;
use crate::sound::{Library, Piece, SAMPLE_RATE, SampleStream, Tune};
use speaker::Speaker;

/// How long a change of volume takes.
const VOLUME_GLIDE: Duration = Duration::from_millis(150);
/// How long a piece takes to fade when another begins, in seconds.
const FADE_SECONDS: f32 = 0.6;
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
            |error: &_| warn(format_args!("no sound ({error}); the game plays in silence"));
        Self { mixer: Mixer::new().inspect_err(report).ok() }
    }

    /// Makes the output what `app` now wants.
    pub fn follow(&mut self, app: &mut App, sounds: &Library) {
        let mixer = self.mixer.as_mut();
        let Some(mixer) = mixer.and_then(|it| it.manager.backend_mut().is_open().then_some(it))
        else {
            while app.next_cue().is_some() {}
            return;
        };
        let volumes = app.volumes();
        mixer.music.set_volume(volumes.music);
        mixer.effects.set_volume(volumes.effects);
        mixer.choose(app.music(), sounds.own_piece(app.music()));
        if let Some(playing) = &mixer.playing {
            playing.signals.is_in_danger.store(app.is_in_danger(), Ordering::Relaxed);
        }
        while let Some(cue) = app.next_cue() {
            let gain = Frame::from_mono(cue.gain).panned(Panning(cue.pan));
            let performance = SampleStream::once(sounds.effect(cue.effect));
            mixer.effects.play(Stream::new(performance, cue.speed, gain));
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
    piece: Piece,
    /// Its notes, if they are the player's own.
    own: Option<Arc<Tune>>,
    signals: Arc<Signals>,
}

/// What the game tells a stream that the device's thread is playing.
#[derive(Default)]
struct Signals {
    is_fading: AtomicBool,
    is_in_danger: AtomicBool,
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
        let is_same = |it: &Playing| {
            it.piece == piece && it.own.as_ref().map(Arc::as_ptr) == own.map(Arc::as_ptr)
        };
        if self.playing.as_ref().is_some_and(is_same) {
            return;
        }
        let tune = own.cloned().unwrap_or_else(|| piece.score().piece().into());
        let stream = Stream::new(SampleStream::looping(tune), 1.0, Frame::from_mono(1.0));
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

/// A performance as kira plays it: resampled to the device's rate, at some speed.
struct Stream {
    performance: SampleStream,
    /// Its samples taken for each second played.
    rate: f64,
    gain: Frame,
    /// Four samples in a row; the present moment is `fraction` of the way from the second on.
    window: [Frame; 4],
    fraction: f64,
    signals: Arc<Signals>,
    /// Falls from 1 in a fade. At 0 the stream is over.
    level: f32,
}

impl Stream {
    fn new(performance: SampleStream, speed: f32, gain: Frame) -> Self {
        Self {
            performance,
            rate: f64::from(SAMPLE_RATE) * f64::from(speed),
            gain,
            window: [Frame::ZERO; 4],
            fraction: 0.0,
            signals: Arc::default(),
            level: 1.0,
        }
    }

    fn take_sample(&mut self) {
        let [left, right] = self.performance.next().unwrap_or_else(|| {
            self.level = 0.0;
            [0.0; 2]
        });
        let [_, a, b, c] = self.window;
        self.window = [a, b, c, Frame::new(left * self.gain.left, right * self.gain.right)];
    }
}

impl Sound for Stream {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        self.performance.set_danger(self.signals.is_in_danger.load(Ordering::Relaxed));
        let is_fading = self.signals.is_fading.load(Ordering::Relaxed);
        let fade = if is_fading { dt as f32 / FADE_SECONDS } else { 0.0 };
        for frame in out {
            let [a, b, c, d] = self.window;
            *frame = kira::interpolate_frame(a, b, c, d, self.fraction as f32) * self.level;
            self.level = (self.level - fade).max(0.0);
            self.fraction += self.rate * dt;
            while self.fraction >= 1.0 {
                self.fraction -= 1.0;
                self.take_sample();
            }
        }
    }

    fn finished(&self) -> bool {
        self.level == 0.0
    }
}

impl SoundData for Stream {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}
