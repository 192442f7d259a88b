//! What was guessed about a sheet. An odd export is odd in every frame, so each kind is told once.

use crate::files::Problem;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Guess {
    OtherImage,
    ImageSize,
    MissingPack,
    Overhang,
    Outline,
    FrameName,
    ClipName,
    NoDuration,
    MovedTag,
    DroppedTag,
    Cell,
    Remainder,
    OwnSheet,
}

/// The first message of each kind, and how many followed it.
#[derive(Default)]
pub(super) struct Warnings(Vec<(Guess, String, usize)>);

impl Warnings {
    pub fn add(&mut self, guess: Guess, message: String) {
        match self.0.iter_mut().find(|(kind, ..)| *kind == guess) {
            Some((.., more)) => *more += 1,
            None => self.0.push((guess, message, 0)),
        }
    }

    pub fn problems(&self) -> Vec<Problem> {
        let problems = self.0.iter().map(|(_, message, more)| match more {
            0 => Problem::new(message),
            _ => Problem::new(format!("{message} (and {more} more like it)")),
        });
        problems.collect()
    }
}
