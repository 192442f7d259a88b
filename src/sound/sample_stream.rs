//! Plays a tune: starts its notes on time, mixes them and adds the echo. It allocates only when
//! it is made, so a sound card's thread can run it. A loop has no seam, because notes and echoes
//! from one round simply ring on into the next.

use std::sync::Arc;

use super::score::Tune;
use super::tone::{BLOCK, Tone};
use super::{SAMPLE_RATE, SAMPLE_SECONDS};

/// The most notes that sound at once. More are left out.
const POLYPHONY: usize = 48;
/// The share of an echo that comes back again.
const FEEDBACK: f32 = 0.5;
/// How much of each new sample passes the echo's low-pass, which makes every repeat duller.
const BRIGHTNESS: f32 = 0.3;
/// After this many repeats an echo is below -60 dB.
const AUDIBLE_REPEATS: usize = 10;
/// How long the voices of danger take to come in, and to leave, in seconds.
const ALARM_SECONDS: f32 = 0.4;
const CALMING_SECONDS: f32 = 2.5;

/// The left and right samples of a tune, [`SAMPLE_RATE`] to the second.
pub struct SampleStream {
    tune: Arc<Tune>,
    loops: bool,
    /// Samples made since this round began.
    clock: f64,
    next_note: usize,
    tones: Vec<Tone>,
    echo: Echo,
    is_in_danger: bool,
    /// How far the voices of danger have come in, from 0 to 1.
    alarm: f32,
    /// Samples made since a note last sounded.
    quiet: usize,
    block: [[f32; 2]; BLOCK],
    taken: usize,
}

impl SampleStream {
    /// Plays `tune` until its last echo has died away.
    pub fn once(tune: Arc<Tune>) -> Self {
        Self {
            loops: false,
            clock: 0.0,
            next_note: 0,
            tones: Vec::with_capacity(POLYPHONY),
            echo: Echo::new(samples(tune.echo_seconds) as usize),
            is_in_danger: false,
            alarm: 0.0,
            quiet: 0,
            block: [[0.0; 2]; BLOCK],
            taken: BLOCK,
            tune,
        }
    }

    /// Plays `tune` for ever.
    pub fn looping(tune: Arc<Tune>) -> Self {
        Self { loops: true, ..Self::once(tune) }
    }

    /// Fades in or out the voices that have a `danger` setting. They keep time while they are unheard.
    #[doc(hidden)]
    pub fn set_danger(&mut self, is_in_danger: bool) {
        self.is_in_danger = is_in_danger;
    }

    /// Goes to a moment, with the notes that are sounding then but not the echoes of earlier ones.
    #[cfg_attr(not(any(test, feature = "desktop", web_shell)), expect(dead_code))]
    pub(super) fn seek(&mut self, seconds: f64) {
        let seconds = if self.loops { seconds % self.tune.seconds() } else { seconds };
        let (notes, instruments) = (self.tune.notes(), &self.tune.instruments);
        self.next_note = notes.partition_point(|note| note.start < seconds);
        let begun = notes[..self.next_note].iter().map(|note| {
            Tone::new(*note, instruments[note.voice]).aged(samples(seconds - note.start) as u32)
        });
        self.tones.clear();
        self.tones.extend(begun.filter(|tone| !tone.is_over()).take(POLYPHONY));
        self.echo.line.fill([0.0; 2]);
        self.alarm = f32::from(self.is_in_danger);
        (self.clock, self.quiet, self.taken) = (samples(seconds), 0, BLOCK);
    }

    fn is_over(&self) -> bool {
        !self.loops
            && self.next_note == self.tune.notes().len()
            && self.quiet > self.echo.line.len() * AUDIBLE_REPEATS
    }

    fn start_notes(&mut self) {
        let round = samples(self.tune.seconds());
        if self.loops && self.clock >= round {
            self.clock -= round;
            self.next_note = 0;
        }
        let waiting = &self.tune.notes()[self.next_note..];
        for note in waiting.iter().take_while(|note| samples(note.start) <= self.clock) {
            if self.tones.len() < POLYPHONY {
                self.tones.push(Tone::new(*note, self.tune.instruments[note.voice]));
            }
            self.next_note += 1;
        }
        self.clock += BLOCK as f64;
    }

    fn mix_block(&mut self) {
        self.block = [[0.0; 2]; BLOCK];
        let mut sent = [0.0; BLOCK];
        let seconds = if self.is_in_danger { ALARM_SECONDS } else { -CALMING_SECONDS };
        self.alarm = (self.alarm + BLOCK as f32 * SAMPLE_SECONDS / seconds).clamp(0.0, 1.0);
        for tone in &mut self.tones {
            let level = 1.0 - tone.instrument.danger * (1.0 - self.alarm);
            let (pan, echo) = (tone.instrument.pan, tone.instrument.echo);
            let (left, right) = ((1.0 - pan).sqrt(), (1.0 + pan).sqrt());
            for (index, sample) in tone.next_block().iter().map(|it| it * level).enumerate() {
                self.block[index][0] += sample * left;
                self.block[index][1] += sample * right;
                sent[index] += sample * echo;
            }
        }
        for (frame, sent) in self.block.iter_mut().zip(sent) {
            let [left, right] = self.echo.pass(sent);
            *frame = [frame[0] + left, frame[1] + right];
        }
        self.quiet = if self.tones.is_empty() { self.quiet.saturating_add(BLOCK) } else { 0 };
        self.tones.retain(|tone| !tone.is_over());
    }
}

impl Iterator for SampleStream {
    type Item = [f32; 2];

    fn next(&mut self) -> Option<[f32; 2]> {
        if self.taken == BLOCK {
            if self.is_over() {
                return None;
            }
            self.start_notes();
            self.mix_block();
            self.taken = 0;
        }
        self.taken += 1;
        Some(self.block[self.taken - 1])
    }
}

fn samples(seconds: f64) -> f64 {
    seconds * f64::from(SAMPLE_RATE)
}

/// A delay whose repeats go from side to side.
struct Echo {
    line: Vec<[f32; 2]>,
    at: usize,
    dulled: f32,
}

impl Echo {
    fn new(delay_samples: usize) -> Self {
        Self { line: vec![[0.0; 2]; delay_samples], at: 0, dulled: 0.0 }
    }

    fn pass(&mut self, input: f32) -> [f32; 2] {
        let Some(slot) = self.line.get_mut(self.at) else { return [0.0; 2] };
        let [left, right] = *slot;
        self.dulled += BRIGHTNESS * (input + right * FEEDBACK - self.dulled);
        *slot = [self.dulled, left * FEEDBACK];
        self.at = (self.at + 1) % self.line.len();
        [left, right]
    }
}
