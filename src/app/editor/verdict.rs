//! What the solver has found, in the maker's words.

use super::checker::Checker;
use super::widgets::{BAD, GOOD};
use crate::app::ui::style::{self, FLAME, MIST};
use crate::raster::Color;
use crate::sim::blueprint::Point;
use crate::solve::Verdict;

pub struct Words {
    pub short: String,
    pub long: &'static str,
    pub ink: Color,
}

pub fn in_words(checker: &Checker) -> Words {
    let (short, long, ink) = match checker.verdict() {
        Some(Verdict::Winnable(way)) => {
            let time = style::time(checker.level().map_or(0, |level| way.replay.time(level)));
            let long =
                "The solver has won it along the green route. A player may find that harder.";
            (format!("✓ Winnable in {time}"), long, GOOD)
        }
        Some(Verdict::Looking(_)) => {
            ("Looking for a way…".to_owned(), "The solver is still at work.", MIST)
        }
        Some(Verdict::NotFound(doubt)) if doubt.is_too_large => (
            "Too large to solve".to_owned(),
            "The level is too large for the solver. Play it to be sure.",
            FLAME,
        ),
        Some(Verdict::NotFound(_)) => (
            "No way found".to_owned(),
            "The solver got as far as the flag, and not to what is ringed. There may still be a way.",
            FLAME,
        ),
        Some(Verdict::Impossible(proof)) => {
            let long = "Nobody can win it: no way leads to what is ringed in red.";
            (format!("Impossible: {}", proof.barrier.cause()), long, BAD)
        }
        None => {
            let cause = checker.pins().first().filter(|pin| pin.cell.is_none());
            let short = cause.map_or("Not playable yet", |pin| &pin.text).to_owned();
            (short, "The level is unfinished, but you can try it and save it as it is.", FLAME)
        }
    };
    Words { short, long, ink }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Unreached,
    Furthest,
    Unreachable,
    Barrier,
}

impl Mark {
    pub fn text(self) -> &'static str {
        match self {
            Self::Unreached => "The solver has not reached this",
            Self::Furthest => "The solver's best attempt got this far",
            Self::Unreachable => "This cannot be reached",
            Self::Barrier => "This bars the way to what is ringed",
        }
    }
}

/// The cells that the verdict is about.
pub fn marks(checker: &Checker) -> impl Iterator<Item = (Point, Mark)> {
    let lists = match checker.verdict() {
        Some(Verdict::Looking(doubt) | Verdict::NotFound(doubt)) => {
            [(&doubt.unreached[..], Mark::Unreached), (doubt.furthest.as_slice(), Mark::Furthest)]
        }
        Some(Verdict::Impossible(proof)) => {
            [(&proof.unreached[..], Mark::Unreachable), (&proof.blocks[..], Mark::Barrier)]
        }
        Some(Verdict::Winnable(_)) | None => [(&[][..], Mark::Unreached); 2],
    };
    lists
        .into_iter()
        .flat_map(|(cells, mark)| cells.iter().map(move |&(col, row)| ([col, row], mark)))
}
