//! A level with its records, and what earns a medal there.

use std::sync::Arc;

use super::set::OwnSet;
use crate::app::saves::{Finish, Record, Saves};
use crate::catalog::{self, BuiltIn};
use crate::sim::{Level, Replay, World};

/// Each medal from the best down, with the time that earns it, in percent of the proof's.
const MEDALS: [(Medal, u32); 3] = [(Medal::Gold, 115), (Medal::Silver, 150), (Medal::Bronze, 225)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

impl Medal {
    /// Its name in words, which is also that of its badge.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gold => "gold",
            Self::Silver => "silver",
            Self::Bronze => "bronze",
        }
    }
}

/// A win, and what it did to the records.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub ticks: u32,
    pub is_assisted: bool,
    pub deaths: u32,
    /// The best time of its kind, clean or assisted, that stood before it.
    pub old_best: Option<u32>,
    pub embers_left: usize,
    pub is_best_with_embers: bool,
    pub is_new_medal: bool,
}

/// A level, with the names under which its records are kept.
#[derive(Clone)]
pub struct Stage {
    /// Its times and its ghost are kept under this. For one of the player's own levels it comes
    /// from the physics, so that they follow the grid whatever its file is called.
    pub id: String,
    /// For one of the player's own, which level it is, through any edit: its name and its author.
    /// Deaths, the clear and the gem are kept under this too.
    title: Option<String>,
    pub level: Arc<Level>,
    pub proof: Option<Arc<Replay>>,
    /// Its region and its number there, if it is on the map.
    pub place: Option<[usize; 2]>,
    /// Its set and its number there, if it is in one.
    pub set: Option<(Arc<OwnSet>, usize)>,
}

/// The best clean times of `stages` together, unless one of them has none.
pub fn total_time<'a>(stages: impl IntoIterator<Item = &'a Stage>, saves: &Saves) -> Option<u32> {
    stages
        .into_iter()
        .try_fold(0, |sum: u32, stage| Some(sum.saturating_add(stage.record(saves).best?)))
}

impl Stage {
    pub(super) fn on_map(BuiltIn { id, level, proof }: BuiltIn, place: [usize; 2]) -> Self {
        let (id, proof) = (id.to_owned(), proof.map(Arc::new));
        Self { id, title: None, level, proof, place: Some(place), set: None }
    }

    /// One of the player's own.
    pub(super) fn own(level: &Arc<Level>, proof: Option<Replay>) -> Self {
        Self {
            id: format!("own-{:016x}", level.hash()),
            title: Some(format!("own: {} by {}", level.name(), level.author().unwrap_or("anyone"))),
            level: Arc::clone(level),
            proof: proof.map(Arc::new),
            place: None,
            set: None,
        }
    }

    /// A level of a set has records of its own, even if the same level is found elsewhere too.
    pub(super) fn in_set(set: &Arc<OwnSet>, number: usize) -> Option<Self> {
        let (member, key) = (set.members.get(number)?, set.key());
        Some(Self {
            id: format!("set-{:08x}-{:016x}", crc32fast::hash(key.as_bytes()), member.level.hash()),
            title: Some(format!("{key}: {}", member.key)),
            level: Arc::clone(&member.level),
            proof: member.proof.clone(),
            place: None,
            set: Some((Arc::clone(set), number)),
        })
    }

    pub fn all_in(set: &Arc<OwnSet>) -> impl Iterator<Item = Self> {
        (0..).map_while(|number| Self::in_set(set, number))
    }

    /// Who made it: its own author, or else its set's.
    pub fn author(&self) -> Option<&str> {
        self.level.author().or(self.set.as_ref().and_then(|(set, _)| set.author.as_deref()))
    }

    /// The run that came with somebody's own level, and its time.
    pub fn authors_run(&self) -> Option<(&Replay, u32)> {
        let run = self.proof.as_deref().filter(|_| self.place.is_none())?;
        Some((run, run.time(&self.level)))
    }

    pub fn record(&self, saves: &Saves) -> Record {
        let mut record = saves.record(&self.id, &self.level);
        if let Some(title) = &self.title {
            let all_edits = saves.record(title, &self.level);
            record.deaths = record.deaths.max(all_edits.deaths);
            record.cleared |= all_edits.cleared;
            record.gem |= all_edits.gem;
            record.embers |= all_edits.embers;
        }
        record
    }

    /// Whether every ember is a goal of its own here.
    pub fn has_embers(&self) -> bool {
        self.level.rule_set().is_ember() && self.level.coins() > 0
    }

    /// This level as an earlier release had it, if the player set a time on that.
    pub fn earlier_edition(&self, saves: &Saves) -> Option<Self> {
        let editions = self.record(saves).cleared.then(|| catalog::earlier_editions(&self.id))?;
        let mut stages = editions.map(|level| Self { level, proof: None, ..self.clone() });
        stages.find(|stage| {
            let record = stage.record(saves);
            stage.level.hash() != self.level.hash()
                && record.best.or(record.best_assisted).is_some()
        })
    }

    /// The player's best clean run.
    pub fn ghost(&self, saves: &Saves) -> Option<Replay> {
        saves.ghost(&self.id, &self.level)
    }

    pub fn add_death(&self, saves: &mut Saves) {
        self.title.iter().chain([&self.id]).for_each(|name| saves.add_deaths(name, 1));
    }

    /// Records that `replay` has won, as `end` shows.
    pub fn add_win(
        &self,
        replay: &Replay,
        end: &World,
        is_assisted: bool,
        saves: &mut Saves,
    ) -> Outcome {
        let (before, embers) = (self.record(saves), self.has_embers() && end.coins_left() == 0);
        let finish = Finish { assisted: is_assisted, gem: end.has_gem() };
        saves.finish_with(&self.id, &self.level, replay, finish, embers);
        self.title.iter().for_each(|title| saves.clear(title, finish.gem, embers));
        let after = self.record(saves);
        Outcome {
            ticks: end.clock(),
            is_assisted,
            deaths: end.deaths(),
            old_best: if is_assisted { before.best_assisted } else { before.best },
            embers_left: end.coins_left(),
            is_best_with_embers: after.best_with_embers != before.best_with_embers,
            is_new_medal: self.medal(after.best) != self.medal(before.best),
        }
    }

    /// Each medal from the best down, with the ticks that earn it. A level with no proof has none.
    pub fn medal_times(&self) -> impl DoubleEndedIterator<Item = (Medal, u32)> {
        self.proof.iter().flat_map(|proof| {
            MEDALS.map(|(medal, percent)| (medal, proof.time(&self.level) * percent / 100))
        })
    }

    pub fn medal(&self, best: Option<u32>) -> Option<Medal> {
        let best = best?;
        self.medal_times().find(|&(_, ticks)| best <= ticks).map(|(medal, _)| medal)
    }

    /// The nearest medal that `best` does not earn, and its time.
    pub fn next_medal(&self, best: Option<u32>) -> Option<(Medal, u32)> {
        self.medal_times().rfind(|&(_, ticks)| best.is_none_or(|best| best > ticks))
    }
}
