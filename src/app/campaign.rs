//! The built-in levels in the order of the map, which of them are open, and what earns a medal.

use std::sync::{Arc, LazyLock};

use super::saves::{Record, Saves};
use crate::catalog;
use crate::sim::{Level, Replay};

/// The folders of `levels/`, in the order of the map.
const REGIONS: [(&str, &str); 4] = [
    ("1", "Moss Hollow"),
    ("2", "Crystal Galleries"),
    ("3", "The Forge"),
    ("classic", "Dark Blue"),
];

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

/// A level, with the name under which its records are kept.
#[derive(Clone)]
pub struct Stage {
    pub id: String,
    pub level: Arc<Level>,
    pub proof: Option<Arc<Replay>>,
    /// Its region and its number there, if it is on the map.
    pub place: Option<[usize; 2]>,
}

/// One page of the map.
pub struct Region {
    pub name: &'static str,
    pub stages: Vec<Stage>,
    /// Whether it stands apart from the descent, and is open from the start.
    is_aside: bool,
}

/// Every region that has levels.
pub fn regions() -> &'static [Region] {
    static ALL: LazyLock<Vec<Region>> = LazyLock::new(|| {
        let filled =
            REGIONS.into_iter().map(|(folder, name)| (folder, name, catalog::built_in(folder)));
        let filled = filled.filter(|(_, _, levels)| !levels.is_empty()).enumerate();
        filled
            .map(|(region, (folder, name, levels))| {
                let stages = levels.into_iter().enumerate().map(|(number, it)| Stage {
                    id: it.id.to_owned(),
                    level: it.level,
                    proof: it.proof.map(Arc::new),
                    place: Some([region, number]),
                });
                Region { name, stages: stages.collect(), is_aside: folder == "classic" }
            })
            .collect()
    });
    &ALL
}

pub fn stages() -> impl Iterator<Item = &'static Stage> {
    regions().iter().flat_map(|region| &region.stages)
}

/// Where the player left off: the last level played, or the first after it that is not done.
pub fn resume_point(saves: &Saves) -> &'static Stage {
    let last = stages().find(|stage| Some(stage.id.as_str()) == saves.last_played());
    let last = last.unwrap_or(&regions()[0].stages[0]);
    std::iter::successors(Some(last), |stage| stage.next())
        .find(|stage| !stage.is_passed(saves))
        .unwrap_or(last)
}

impl Stage {
    /// A level from anywhere. One of the player's own is known by its grid, whatever its file is called.
    pub fn of(level: &Arc<Level>) -> Self {
        let built_in = stages().find(|stage| stage.level.is_same_level(level));
        let own = || Self {
            id: format!("own-{:016x}", level.hash()),
            level: Arc::clone(level),
            proof: None,
            place: None,
        };
        built_in.cloned().unwrap_or_else(own)
    }

    pub fn record(&self, saves: &Saves) -> Record {
        saves.record(&self.id, &self.level)
    }

    /// The level that this one opens.
    pub fn next(&self) -> Option<&'static Self> {
        let [region, number] = self.place?;
        let next_region =
            || regions().get(region + 1).filter(|region| !region.is_aside)?.stages.first();
        regions()[region].stages.get(number + 1).or_else(next_region)
    }

    /// Whether winning it ends the descent.
    pub fn is_finale(&self) -> bool {
        let last = std::iter::successors(stages().next(), |stage| stage.next()).last();
        last.is_some_and(|last| last.id == self.id)
    }

    pub fn is_open(&self, saves: &Saves) -> bool {
        let before = stages().find(|stage| stage.next().is_some_and(|next| next.id == self.id));
        self.is_passed(saves) || before.is_none_or(|stage| stage.is_passed(saves))
    }

    fn is_passed(&self, saves: &Saves) -> bool {
        let record = self.record(saves);
        record.cleared || record.skipped
    }

    /// Each medal from the best down, with the ticks that earn it. A level with no proof has none.
    pub fn medal_times(&self) -> impl DoubleEndedIterator<Item = (Medal, u32)> {
        self.proof
            .iter()
            .flat_map(|proof| MEDALS.map(|(medal, percent)| (medal, proof.ticks() * percent / 100)))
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
