//! What a voice sounds like, as a score's `voice` line sets it. `docs/sound.md` has the ranges.

use std::ops::RangeInclusive;

/// The shape that an oscillator draws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    Pulse,
    /// A sine bent by another, `ratio` times as fast.
    Bell,
    /// A band of noise around the note.
    Noise,
}

const WAVES: [(&str, Wave); 7] = [
    ("sine", Wave::Sine),
    ("triangle", Wave::Triangle),
    ("saw", Wave::Saw),
    ("square", Wave::Square),
    ("pulse", Wave::Pulse),
    ("bell", Wave::Bell),
    ("noise", Wave::Noise),
];

/// A voice's settings. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instrument {
    pub wave: Wave,
    pub gain: f32,
    pub attack: f32,
    /// How long the level, the sweep and a bell's clang take to go 63% of their way.
    pub decay: f32,
    /// The share of the level that a held note keeps.
    pub sustain: f32,
    pub release: f32,
    /// Where the low-pass filter rests, in hertz.
    pub cutoff: f32,
    /// How many octaves above that it starts.
    pub sweep: f32,
    /// In semitones.
    pub vibrato: f32,
    /// How far a second oscillator is from the first, in semitones.
    pub detune: f32,
    /// How many semitones above its pitch a note starts. This makes a drum's thump.
    pub drop: f32,
    pub ratio: f32,
    /// The pitch of a hit, in hertz.
    pub hit: f32,
    /// From -1, the left, to 1.
    pub pan: f32,
    /// The share sent to the echo.
    pub echo: f32,
    /// The share of its level that is heard only in danger.
    pub danger: f32,
}

impl Default for Instrument {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            gain: 0.1,
            attack: 0.003,
            decay: 0.2,
            sustain: 0.0,
            release: 0.05,
            cutoff: 4000.0,
            sweep: 0.0,
            vibrato: 0.0,
            detune: 0.0,
            drop: 0.0,
            ratio: 2.0,
            hit: 440.0,
            pan: 0.0,
            echo: 0.0,
            danger: 0.0,
        }
    }
}

impl Instrument {
    /// Applies one `name=value`.
    pub fn set(&mut self, setting: &str) -> Result<(), String> {
        let (name, value) = setting
            .split_once('=')
            .ok_or_else(|| format!("`{setting}` is no setting; write one like `gain=0.2`"))?;
        let (field, range) = match name {
            "wave" => return wave(value).map(|wave| self.wave = wave),
            "gain" => (&mut self.gain, 0.0..=1.0),
            "attack" => (&mut self.attack, 0.001..=5.0),
            "decay" => (&mut self.decay, 0.001..=10.0),
            "sustain" => (&mut self.sustain, 0.0..=1.0),
            "release" => (&mut self.release, 0.001..=5.0),
            "cutoff" => (&mut self.cutoff, 20.0..=16_000.0),
            "sweep" => (&mut self.sweep, -8.0..=8.0),
            "vibrato" => (&mut self.vibrato, 0.0..=12.0),
            "detune" => (&mut self.detune, -24.0..=24.0),
            "drop" => (&mut self.drop, -48.0..=48.0),
            "ratio" => (&mut self.ratio, 0.1..=16.0),
            "hit" => (&mut self.hit, 20.0..=16_000.0),
            "pan" => (&mut self.pan, -1.0..=1.0),
            "echo" => (&mut self.echo, 0.0..=1.0),
            "danger" => (&mut self.danger, 0.0..=1.0),
            _ => return Err(format!("a voice has no setting `{name}`")),
        };
        number(name, value, range).map(|value| *field = value)
    }
}

fn wave(name: &str) -> Result<Wave, String> {
    WAVES.iter().find(|(known, _)| *known == name).map(|&(_, wave)| wave).ok_or_else(|| {
        format!("`{name}` is no wave; choose from {}", WAVES.map(|(name, _)| name).join(", "))
    })
}

/// Reads the number that `what` is set to.
pub fn number(what: &str, text: &str, range: RangeInclusive<f32>) -> Result<f32, String> {
    text.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        format!("{what} must be a number from {} to {}, not `{text}`", range.start(), range.end())
    })
}
