//! Reads a score: settings, voices, named patterns, and the form that strings patterns into a
//! piece. `docs/sound.md` describes the text.

use std::collections::BTreeMap;

use super::instrument::{Instrument, number};
use super::phrase::{CHROMATIC, Phrase, pitch_class};
use crate::files::{Problem, numbered_lines, offset_of};

/// A step is an eighth note.
const STEPS_A_BEAT: f64 = 2.0;
/// The most notes that a piece may have. Phrases repeat, so the size of the text does not bound them.
const MAX_NOTES: usize = 1_000_000;

/// One sound of a tune.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Note {
    /// Which of the score's voices plays it, from 0.
    pub voice: usize,
    /// When it begins, in seconds.
    pub start: f64,
    /// How long it is held, in seconds.
    pub length: f64,
    /// Its MIDI number, unless it is a drum's hit.
    pub pitch: Option<i32>,
    /// How many semitones it slides while it is held.
    pub glide: i32,
    /// How hard it is played, up to 1.
    pub force: f32,
}

/// Notes in order of time, with the voices to play them.
#[derive(Clone, Debug)]
pub struct Tune {
    notes: Vec<Note>,
    seconds: f64,
    pub(super) instruments: Vec<Instrument>,
    pub(super) echo_seconds: f64,
}

impl Tune {
    /// Every note, the earliest first.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Its length, without what rings on after the end.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }
}

/// Each voice's phrase, by the voice's number.
type Pattern = BTreeMap<usize, Phrase>;

/// A score that has been read and checked.
#[derive(Clone, Debug)]
pub struct Score {
    /// In beats a minute.
    tempo: f64,
    bar_steps: f64,
    echo_steps: f64,
    /// How late every second step comes, in steps.
    swing: f64,
    key: u16,
    voices: Vec<(String, Instrument)>,
    patterns: Vec<(String, Pattern)>,
    /// For each section in turn, the patterns that sound together.
    form: Vec<Vec<usize>>,
}

impl Score {
    /// Reads a score. A name is defined above the lines that use it.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let mut score = Self {
            tempo: 120.0,
            bar_steps: 8.0,
            echo_steps: 0.0,
            swing: 0.0,
            key: CHROMATIC,
            voices: Vec::new(),
            patterns: Vec::new(),
            form: Vec::new(),
        };
        for (line, number) in numbered_lines(text.trim_start_matches('\u{feff}')) {
            // Only a `#` that begins a word begins a comment: the others are sharps.
            let words: Vec<_> =
                line.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
            let Some((head, rest)) = words.split_first() else { continue };
            score.read_line(head, rest).map_err(|(word, message)| {
                Problem::at(number, line[..offset_of(word, line)].chars().count() + 1, message)
            })?;
        }
        score.check_size()?;
        Ok(score)
    }

    /// The whole form. In each section the shorter phrases repeat until the longest ends.
    pub fn piece(&self) -> Tune {
        let (mut notes, mut start) = (Vec::new(), 0.0);
        for section in &self.form {
            let end = start + longest(self.phrases(section));
            for phrase in self.phrases(section) {
                let starts = (0..).map(|round| start + f64::from(round) * phrase.steps);
                for from in starts.take_while(|&from| from < end) {
                    let moved = |note: &Note| Note { start: from + note.start, ..*note };
                    notes.extend(phrase.notes.iter().map(moved).filter(|note| note.start < end));
                }
            }
            start = end;
        }
        self.tune(notes, start)
    }

    /// One pattern, with each phrase played once.
    pub fn pattern(&self, name: &str) -> Option<Tune> {
        let phrases = || position(&self.patterns, name).map(|at| self.patterns[at].1.values());
        let notes = phrases()?.flat_map(|phrase| phrase.notes.iter().copied());
        Some(self.tune(notes.collect(), longest(phrases()?)))
    }

    pub(crate) fn pattern_names(&self) -> impl Iterator<Item = &str> {
        self.patterns.iter().map(|(name, _)| name.as_str())
    }

    /// In the order of [`Note::voice`].
    pub(crate) fn voice_names(&self) -> impl Iterator<Item = &str> {
        self.voices.iter().map(|(name, _)| name.as_str())
    }

    /// The phrases that sound together in a section of the form. None is empty.
    fn phrases(&self, section: &[usize]) -> impl Iterator<Item = &Phrase> {
        let all = section.iter().flat_map(|&index| self.patterns[index].1.values());
        all.filter(|phrase| phrase.steps > 0.0)
    }

    /// Counts what [`Self::piece`] would write out. A round of rests alone counts as one note.
    fn check_size(&self) -> Result<(), Problem> {
        let mut notes = 0.0;
        for section in &self.form {
            let steps = longest(self.phrases(section));
            for phrase in self.phrases(section) {
                notes += (steps / phrase.steps).ceil() * phrase.notes.len().max(1) as f64;
            }
            if notes > MAX_NOTES as f64 {
                let cause = format!("the form plays more notes than the limit of {MAX_NOTES}");
                return Err(Problem::new(cause));
            }
        }
        Ok(())
    }

    fn tune(&self, mut notes: Vec<Note>, steps: f64) -> Tune {
        let step_seconds = 60.0 / self.tempo / STEPS_A_BEAT;
        let swung = |step: f64| step + self.swing * (1.0 - (step % 2.0 - 1.0).abs());
        for note in &mut notes {
            let end = swung(note.start + note.length) * step_seconds;
            note.start = swung(note.start) * step_seconds;
            note.length = end - note.start;
        }
        notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        Tune {
            notes,
            seconds: swung(steps) * step_seconds,
            instruments: self.voices.iter().map(|&(_, instrument)| instrument).collect(),
            echo_seconds: self.echo_steps * step_seconds,
        }
    }

    fn read_line<'a>(&mut self, head: &'a str, rest: &[&'a str]) -> Result<(), Fault<'a>> {
        let value = |range| {
            let value = number(head.trim_end_matches(':'), &rest.join(" "), range);
            value.map(f64::from).map_err(|message| (*rest.first().unwrap_or(&head), message))
        };
        match head {
            "tempo:" => self.tempo = value(20.0..=3000.0)?,
            "bar:" => self.bar_steps = value(1.0..=64.0)?,
            "echo:" => self.echo_steps = value(0.0..=16.0)?,
            "swing:" => self.swing = value(0.0..=0.5)?,
            "key:" => {
                self.key = 0;
                each(rest, |name| {
                    let class = pitch_class(name).ok_or(format!("`{name}` is no note's name"))?;
                    self.key |= 1 << class.rem_euclid(12);
                    Ok(())
                })?;
            }
            "form:" => each(rest, |section| self.add_section(section))?,
            "voice" => {
                let (name, settings) =
                    rest.split_first().ok_or((head, "a voice needs a name".to_owned()))?;
                let instrument = define(&mut self.voices, name).map_err(|why| (*name, why))?;
                each(settings, |setting| instrument.set(setting))?;
            }
            _ => match head.strip_prefix('[').and_then(|name| name.strip_suffix(']')) {
                Some(name) => {
                    define(&mut self.patterns, name).map_err(|why| (head, why))?;
                    each(rest, |_| Err("a pattern's name stands alone on its line".to_owned()))?;
                }
                None => self.add_notes(head, rest)?,
            },
        }
        Ok(())
    }

    fn add_section(&mut self, section: &str) -> Result<(), String> {
        let find = |name| {
            position(&self.patterns, name).ok_or(format!("there is no pattern `{name}` above"))
        };
        self.form.push(section.split('+').map(find).collect::<Result<_, _>>()?);
        Ok(())
    }

    fn add_notes<'a>(&mut self, name: &'a str, words: &[&'a str]) -> Result<(), Fault<'a>> {
        let voice = position(&self.voices, name)
            .ok_or_else(|| (name, format!("`{name}` is no setting, and no voice from above")))?;
        let Some((_, pattern)) = self.patterns.last_mut() else {
            return Err((name, "notes belong under a `[pattern]` line".to_owned()));
        };
        let phrase = pattern.entry(voice).or_default();
        each(words, |word| match word {
            "|" => phrase.end_bar(self.bar_steps),
            _ => phrase.push(word, voice, self.key),
        })
    }
}

/// A word of the line being read, and what is wrong with it.
type Fault<'a> = (&'a str, String);

fn each<'a>(
    words: &[&'a str],
    mut read: impl FnMut(&str) -> Result<(), String>,
) -> Result<(), Fault<'a>> {
    words.iter().try_for_each(|&word| read(word).map_err(|message| (word, message)))
}

fn position<T>(named: &[(String, T)], name: &str) -> Option<usize> {
    named.iter().position(|(known, _)| known == name)
}

fn define<'a, T: Default>(
    named: &'a mut Vec<(String, T)>,
    name: &str,
) -> Result<&'a mut T, String> {
    match position(named, name) {
        Some(_) => Err(format!("`{name}` is defined twice")),
        None => Ok(&mut named.push_mut((name.to_owned(), T::default())).1),
    }
}

fn longest<'a>(phrases: impl Iterator<Item = &'a Phrase>) -> f64 {
    phrases.map(|phrase| phrase.steps).fold(0.0, f64::max)
}
