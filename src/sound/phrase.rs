//! One voice's part in a pattern: notes, chords, glides, hits, rests and bar lines. Time is
//! counted in steps here; the score's tempo turns them into seconds.

use super::instrument::number;
use super::score::Note;

/// Each of the twelve pitch classes, as a bit counted from C.
pub const CHROMATIC: u16 = 0xfff;

#[derive(Clone, Debug, Default)]
pub struct Phrase {
    /// Their times are in steps.
    pub notes: Vec<Note>,
    pub steps: f64,
    bar_start: f64,
}

impl Phrase {
    /// Appends one word, for the score's voice number `voice`.
    pub fn push(&mut self, word: &str, voice: usize, key: u16) -> Result<(), String> {
        let (sound, length) = word.split_once(':').unwrap_or((word, "1"));
        let length = f64::from(number("a length", length, 0.25..=256.0)?);
        let hit = Note { voice, start: self.steps, length, pitch: None, glide: 0, force: 1.0 };
        match sound {
            "." => {}
            "X" => self.notes.push(hit),
            "x" => self.notes.push(Note { force: 0.5, ..hit }),
            chord => {
                for note in chord.split('+') {
                    let (from, to) = note.split_once('>').unwrap_or((note, note));
                    let (from, to) = (pitch(from, key)?, pitch(to, key)?);
                    self.notes.push(Note { pitch: Some(from), glide: to - from, ..hit });
                }
            }
        }
        self.steps += length;
        Ok(())
    }

    /// Ends a bar, which must have `steps` steps if it has any.
    pub fn end_bar(&mut self, steps: f64) -> Result<(), String> {
        let found = self.steps - std::mem::replace(&mut self.bar_start, self.steps);
        if found == 0.0 || (found - steps).abs() < 1e-4 {
            Ok(())
        } else {
            Err(format!("this bar has {found} steps, not {steps}"))
        }
    }
}

/// The semitones from C up to a name such as `f#` or `bb`.
pub fn pitch_class(name: &str) -> Option<i32> {
    let (letter, accidental) = name.split_at_checked(1)?;
    let natural = "c d ef g a b".find(&letter.to_ascii_lowercase())? as i32;
    match accidental {
        "" => Some(natural),
        "#" => Some(natural + 1),
        "b" => Some(natural - 1),
        _ => None,
    }
}

/// The MIDI number of a note such as `f#4`.
fn pitch(note: &str, key: u16) -> Result<i32, String> {
    let read = || {
        let (name, octave) = note.split_at_checked(note.len().checked_sub(1)?)?;
        Some(pitch_class(name)? + 12 * (octave.parse::<i32>().ok()? + 1))
    };
    match read() {
        Some(pitch) if key >> (pitch % 12) & 1 == 1 => Ok(pitch),
        Some(_) => Err(format!("`{note}` is not in the key")),
        None => Err(format!("`{note}` is no note; write one like `c4`, `f#3` or `bb5`")),
    }
}
