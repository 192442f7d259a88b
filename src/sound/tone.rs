//! One note as it sounds: oscillators, then a filter, then an envelope. Pitch, cutoff and level
//! are worked out once a block, and the level is ramped within it so that nothing clicks.

use std::f32::consts::{PI, SQRT_2, TAU};

use super::instrument::{Instrument, Wave};
use super::score::Note;
use super::{SAMPLE_SECONDS, interval};

/// Samples made at a time: two thirds of a millisecond.
pub const BLOCK: usize = 32;

const VIBRATO_HERTZ: f32 = 5.3;
/// Vibrato grows over this long, as a singer's does, so that short notes stay true.
const VIBRATO_ONSET_SECONDS: f32 = 0.45;
const DROP_SECONDS: f32 = 0.025;
/// How far a bell's phase is bent when it is struck, in radians.
const CLANG: f32 = 1.6;
/// The highest frequency of an oscillator or filter, in cycles a sample.
const HIGHEST: f32 = 0.4;

pub struct Tone {
    pub instrument: Instrument,
    note: Note,
    samples: u32,
    level: f32,
    /// Of the oscillator and its partner, in cycles.
    phases: [f32; 2],
    noise: u32,
    band: Filter,
    low: Filter,
}

impl Tone {
    pub fn new(note: Note, instrument: Instrument) -> Self {
        let noise = (note.start as f32).to_bits() | 1;
        let (band, low) = Default::default();
        Self { instrument, note, samples: 0, level: 0.0, phases: [0.0; 2], noise, band, low }
    }

    /// The same note, so many samples after its start.
    pub fn aged(self, samples: u32) -> Self {
        Self { samples, ..self }
    }

    pub fn is_over(&self) -> bool {
        self.level == 0.0 && self.age() >= self.note.length as f32 + self.instrument.release
    }

    pub fn next_block(&mut self) -> [f32; BLOCK] {
        self.samples += BLOCK as u32;
        let Instrument { wave, decay, cutoff, sweep, detune, ratio, .. } = self.instrument;
        let freshness = (-self.age() / decay).exp();
        let step = (self.hertz() * SAMPLE_SECONDS).min(HIGHEST);
        let partner = if wave == Wave::Bell { ratio } else { interval(detune) };
        let steps = [step, (step * partner).min(HIGHEST)];
        self.low.tune(cutoff * (sweep * freshness).exp2() * SAMPLE_SECONDS);
        if wave == Wave::Noise {
            self.band.tune(step);
        }

        let target = self.envelope(freshness);
        let mut level = std::mem::replace(&mut self.level, target);
        let slope = (target - level) / BLOCK as f32;
        let mut block = [0.0; BLOCK];
        for sample in &mut block {
            let raw = self.oscillate(steps, freshness);
            level += slope;
            *sample = self.low.pass(raw).low * level;
        }
        block
    }

    fn age(&self) -> f32 {
        self.samples as f32 * SAMPLE_SECONDS
    }

    fn hertz(&self) -> f32 {
        let (age, Instrument { hit, drop, vibrato, .. }) = (self.age(), self.instrument);
        let glide = self.note.glide as f32 * (age / self.note.length as f32).min(1.0);
        let waver = (age / VIBRATO_ONSET_SECONDS).min(1.0) * (age * VIBRATO_HERTZ * TAU).sin();
        let written = self.note.pitch.map_or(hit, |pitch| 440.0 * interval((pitch - 69) as f32));
        written * interval(glide + vibrato * waver + drop * (-age / DROP_SECONDS).exp())
    }

    fn envelope(&self, freshness: f32) -> f32 {
        let Instrument { gain, attack, sustain, release, .. } = self.instrument;
        let rise = (self.age() / attack).min(1.0);
        let fall = (1.0 - (self.age() - self.note.length as f32) / release).clamp(0.0, 1.0);
        gain * self.note.force * rise * (sustain + (1.0 - sustain) * freshness) * fall * fall
    }

    fn oscillate(&mut self, steps: [f32; 2], freshness: f32) -> f32 {
        let [first, second] = self.phases;
        self.phases = [wrap(first + steps[0]), wrap(second + steps[1])];
        let shape: fn(f32, f32) -> f32 = match self.instrument.wave {
            Wave::Sine => |phase, _| (phase * TAU).sin(),
            Wave::Triangle => |phase, _| triangle(phase),
            Wave::Saw => saw,
            Wave::Square => |phase, step| saw(phase, step) - saw(wrap(phase + 0.5), step),
            Wave::Pulse => |phase, step| saw(phase, step) - saw(wrap(phase + 0.3), step),
            Wave::Bell => return (first * TAU + CLANG * freshness * (second * TAU).sin()).sin(),
            Wave::Noise => {
                self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let white = self.noise as i32 as f32 / i32::MAX as f32;
                // A low band is narrower, and would otherwise be much quieter.
                return self.band.pass(white).band * 0.5 / steps[0].sqrt();
            }
        };
        let main = shape(first, steps[0]);
        if self.instrument.detune == 0.0 {
            main
        } else {
            0.7 * main + 0.3 * shape(second, steps[1])
        }
    }
}

fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// A triangle's first three harmonics, which are polynomials in its fundamental.
fn triangle(phase: f32) -> f32 {
    let first = (phase * TAU).sin();
    let square = first * first;
    let third = first * (3.0 - 4.0 * square);
    let fifth = first * (5.0 - square * (20.0 - 16.0 * square));
    0.87 * (first - third / 9.0 + fifth / 25.0)
}

/// A ramp whose jump is rounded over two samples (PolyBLEP), so that it hardly aliases.
fn saw(phase: f32, step: f32) -> f32 {
    let ramp = 2.0 * phase - 1.0;
    if phase < step {
        ramp + (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        ramp - (1.0 + (phase - 1.0) / step).powi(2)
    } else {
        ramp
    }
}

/// A two-pole state-variable filter. It stays stable however fast its cutoff moves.
#[derive(Default)]
struct Filter {
    gain: f32,
    scale: f32,
    state: [f32; 2],
}

struct Filtered {
    low: f32,
    band: f32,
}

impl Filter {
    /// Sets the cutoff, in cycles a sample.
    fn tune(&mut self, cutoff: f32) {
        self.gain = (PI * cutoff.min(HIGHEST)).tan();
        self.scale = 1.0 / (1.0 + self.gain * (self.gain + SQRT_2));
    }

    fn pass(&mut self, input: f32) -> Filtered {
        let band = self.scale * (self.state[0] + self.gain * (input - self.state[1]));
        let low = self.state[1] + self.gain * band;
        self.state = [2.0 * band - self.state[0], 2.0 * low - self.state[1]];
        Filtered { low, band }
    }
}
