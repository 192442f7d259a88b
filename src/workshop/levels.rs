//! The levels of a run, as their files last gave them.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::catalog::Opened;
use crate::sim::Level;

/// Which name of the command line a level is from, and its number there.
type Slot = (usize, usize);
type Levels = BTreeMap<Slot, Arc<Level>>;

#[derive(Default)]
pub(super) struct RunLevels {
    latest: Levels,
    /// Those that the game has.
    handed_over: Levels,
}

/// A run's levels after a save.
pub struct Reloaded {
    pub levels: Vec<Arc<Level>>,
    /// For each level that the run had, the place of the one that follows from it.
    pub places: Vec<usize>,
}

impl RunLevels {
    /// Takes what the name with this `number` gives now. A broken level leaves the last good one
    /// in its slot, and so does a file that gives none at all.
    pub fn update(&mut self, number: usize, opened: &[Opened]) {
        if opened.iter().any(Result::is_ok) {
            self.latest.retain(|&(name, at), _| name != number || at < opened.len());
        }
        for (at, level) in opened.iter().enumerate() {
            self.latest.extend(level.clone().map(|level| ((number, at), level)));
        }
    }

    pub fn hand_over(&mut self) -> Option<Reloaded> {
        let pointers = |levels: &Levels| levels.values().map(Arc::as_ptr).collect::<Vec<_>>();
        let has_news = pointers(&self.latest) != pointers(&self.handed_over);
        let before = std::mem::replace(&mut self.handed_over, self.latest.clone());
        (has_news && !before.is_empty()).then(|| Reloaded {
            levels: self.latest.values().cloned().collect(),
            places: before.iter().map(|(&slot, level)| self.place_of(slot, level)).collect(),
        })
    }

    /// A level that is unchanged is found again even if others have been put before it.
    fn place_of(&self, slot: Slot, level: &Level) -> usize {
        let is_same = |other: &Arc<Level>| other.is_same_level(level);
        let in_its_slot = || self.latest.range(..slot).count().min(self.latest.len() - 1);
        if self.latest.get(&slot).is_some_and(is_same) {
            return in_its_slot();
        }
        let moved = self.latest.iter().position(|(at, other)| at.0 == slot.0 && is_same(other));
        moved.unwrap_or_else(in_its_slot)
    }
}
