//! Mixes the music and the effects at [`SAMPLE_RATE`], on the browser's thread for sound.

use crate::demo;
use crate::sound::{Cue, Effect, Piece, SAMPLE_RATE, SampleStream, Soundtrack};

const RATE: f32 = SAMPLE_RATE as f32;
/// How long a volume takes from silence to full, in seconds.
const GLIDE_SECONDS: f32 = 0.15;
/// How long a piece takes to fade when another begins, in seconds.
const FADE_SECONDS: f32 = 0.6;
/// Where the limiter holds a pile of effects down: 3 dB below full scale.
const CEILING: f32 = 0.708;
/// How long the limiter takes to let go, in seconds.
const RELEASE_SECONDS: f32 = 0.1;
/// The most effects that sound at once.
const MOST_EFFECTS: usize = 24;

pub struct Mixer {
    piece: Option<Piece>,
    /// The last of its voices plays `piece`, and the others are fading.
    music: Bus,
    effects: Bus,
    /// The demo's music, from when it first plays.
    soundtrack: Option<Soundtrack>,
    /// How loud the mix has lately been.
    peak: f32,
    out: Vec<[f32; 2]>,
}

impl Mixer {
    pub fn new() -> Self {
        // The effects' score is read now, and not between two blocks of sound.
        Effect::Jump.tune();
        let (music, effects) = Default::default();
        Self { piece: None, music, effects, soundtrack: None, peak: 0.0, out: vec![] }
    }

    /// Keeps the demo's music to its clock, in seconds. With `None` that is silent.
    pub fn lead(&mut self, clock: Option<f64>) {
        if self.soundtrack.is_none() && clock.is_some() {
            self.soundtrack = Some(Soundtrack::new(SampleStream::once(demo::built_in_tune())));
        }
        self.soundtrack.iter_mut().for_each(|soundtrack| soundtrack.follow(clock));
    }

    /// There is no `piece` during the demo.
    pub fn follow(&mut self, piece: Option<Piece>, is_in_danger: bool, volumes: [f32; 2]) {
        [self.music.wanted, self.effects.wanted] = volumes;
        if std::mem::replace(&mut self.piece, piece) != piece {
            let is_heard = self.music.volume > 0.0;
            self.music.voices.retain(|_| is_heard);
            self.music.voices.iter_mut().for_each(|voice| voice.fade = 1.0 / (FADE_SECONDS * RATE));
            let samples = piece.map(|piece| SampleStream::looping(piece.score().piece().into()));
            self.music.voices.extend(samples.map(|samples| Voice::new(samples, 1.0, [1.0; 2])));
        }
        if let Some(voice) = self.music.voices.last_mut() {
            voice.samples.set_danger(is_in_danger);
        }
    }

    pub fn play(&mut self, Cue { effect, speed, gain, pan }: Cue) {
        if self.effects.voices.len() < MOST_EFFECTS && self.effects.wanted > 0.0 {
            let gains = [1.0 - pan, 1.0 + pan].map(|side| gain * side.clamp(0.0, 2.0).sqrt());
            self.effects.voices.push(Voice::new(SampleStream::once(effect.tune()), speed, gains));
        }
    }

    pub fn mix(&mut self, count: usize) -> &[[f32; 2]] {
        self.out.resize(count, [0.0; 2]);
        for pair in &mut self.out {
            let (music, effects) = (self.music.next(), self.effects.next());
            let led = self.soundtrack.as_mut().map(Soundtrack::next_sample).unwrap_or_default();
            let [left, right] =
                [0, 1].map(|it| music[it] + effects[it] + led[it] * self.music.volume);
            let fallen = self.peak * (1.0 - 1.0 / (RELEASE_SECONDS * RATE));
            self.peak = fallen.max(left.abs()).max(right.abs()).max(CEILING);
            *pair = [left, right].map(|sample| sample * CEILING / self.peak);
        }
        let hears_effects = self.effects.volume > 0.0;
        self.effects.voices.retain(|voice| voice.level > 0.0 && hears_effects);
        self.music.voices.retain(|voice| voice.level > 0.0);
        &self.out
    }
}

/// Voices under one volume, which glides to what is wanted. They stand still while it is 0.
#[derive(Default)]
struct Bus {
    voices: Vec<Voice>,
    volume: f32,
    wanted: f32,
}

impl Bus {
    fn next(&mut self) -> [f32; 2] {
        let step = 1.0 / (GLIDE_SECONDS * RATE);
        self.volume = self.wanted.clamp(self.volume - step, self.volume + step);
        if self.volume == 0.0 {
            return [0.0; 2];
        }
        let pairs = self.voices.iter_mut().map(Voice::next);
        let sum = pairs.fold([0.0; 2], |sum, pair| [sum[0] + pair[0], sum[1] + pair[1]]);
        sum.map(|sample| sample * self.volume)
    }
}

/// A tune at some speed.
struct Voice {
    samples: SampleStream,
    speed: f32,
    gains: [f32; 2],
    /// The present moment is `fraction` of the way from the first of these to the second.
    between: [[f32; 2]; 2],
    fraction: f32,
    /// It loses `fade` with each sample, and at 0 the voice is over.
    level: f32,
    fade: f32,
}

impl Voice {
    fn new(samples: SampleStream, speed: f32, gains: [f32; 2]) -> Self {
        Self { samples, speed, gains, between: [[0.0; 2]; 2], fraction: 0.0, level: 1.0, fade: 0.0 }
    }

    fn next(&mut self) -> [f32; 2] {
        self.level = (self.level - self.fade).max(0.0);
        self.fraction += self.speed;
        while self.fraction >= 1.0 {
            self.fraction -= 1.0;
            let pair = self.samples.next();
            if pair.is_none() {
                self.level = 0.0;
            }
            self.between = [self.between[1], pair.unwrap_or_default()];
        }
        let [from, to] = self.between;
        [0, 1].map(|side| {
            (from[side] + (to[side] - from[side]) * self.fraction) * self.gains[side] * self.level
        })
    }
}
