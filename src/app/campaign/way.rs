//! The built-in levels in the order of the map and of the story, and which of them are open.

use std::sync::{Arc, LazyLock};

use super::stage::Stage;
use crate::app::saves::Saves;
use crate::catalog;
use crate::sim::{Level, Replay};

/// The folders of `levels/`, in the order of the map.
const REGIONS: [(&str, &str, Part); 7] = [
    ("0", "The Village", Part::Village),
    ("1", "Moss Hollow", Part::World),
    ("2", "Crystal Galleries", Part::World),
    ("3", "The Forge", Part::World),
    ("4", "The Long Stair", Part::World),
    ("5", "The Cinders", Part::Cinders),
    ("classic", "Dark Blue", Part::Classic),
];
/// How many more gems each level of the Cinders needs than the one before.
const GEMS_FOR_EACH: usize = 2;

/// What a region is to the campaign.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// Its first level begins the story, and the rest end it.
    Village,
    World,
    /// Gems open its levels.
    Cinders,
    /// It stands apart, and its first level is open from the start.
    Classic,
}

/// One page of the map.
pub struct Region {
    pub folder: &'static str,
    pub name: &'static str,
    pub part: Part,
    pub stages: Vec<Stage>,
}

/// Every region that has levels.
pub fn regions() -> &'static [Region] {
    static ALL: LazyLock<Vec<Region>> = LazyLock::new(|| {
        let all = REGIONS.into_iter().map(|region| (region, catalog::built_in(region.0)));
        let filled = all.filter(|(_, levels)| !levels.is_empty()).enumerate();
        let regions = filled.map(|(region, ((folder, name, part), levels))| {
            let stages =
                levels.into_iter().zip(0..).map(|(it, at)| Stage::on_map(it, [region, at]));
            Region { folder, name, part, stages: stages.collect() }
        });
        regions.collect()
    });
    &ALL
}

pub fn stages() -> impl Iterator<Item = &'static Stage> {
    regions().iter().flat_map(|region| &region.stages)
}

fn stages_in(part: Part) -> impl Iterator<Item = &'static Stage> {
    regions().iter().filter(move |region| region.part == part).flat_map(|region| &region.stages)
}

/// The levels from dusk to dawn.
pub fn story() -> impl Iterator<Item = &'static Stage> {
    let village = || stages_in(Part::Village);
    village().take(1).chain(stages_in(Part::World)).chain(village().skip(1))
}

/// The levels that are played on five lives.
pub fn classic() -> Vec<Stage> {
    stages_in(Part::Classic).cloned().collect()
}

/// How many gems the player has found.
pub fn gems(saves: &Saves) -> usize {
    stages().filter(|stage| stage.record(saves).gem).count()
}

/// Where the player left off: the last level played, or if that is done, the next thing to do.
pub fn resume_point(saves: &Saves) -> &'static Stage {
    let is_to_do = |stage: &&Stage| !stage.is_passed(saves) && stage.is_open(saves);
    let last = stages().find(|stage| Some(stage.id.as_str()) == saves.last_played());
    let furthest = story().filter(|stage| stage.is_passed(saves)).last();
    // A look at the prologue is no reason to begin again.
    let unfinished = last.filter(is_to_do).filter(|it| !it.is_prologue() || furthest.is_none());
    let aside = last.filter(|it| it.is_in(Part::Cinders) || it.is_in(Part::Classic));
    // A level that a later release has put behind the player waits on the map.
    let ahead = furthest.map_or_else(|| story().next(), Stage::next_on_map);
    unfinished
        .or_else(|| std::iter::successors(aside, |stage| stage.next_on_map()).find(is_to_do))
        .or(ahead)
        .or_else(|| stages_in(Part::Cinders).find(is_to_do))
        .or(last)
        .unwrap_or(&regions()[0].stages[0])
}

impl Stage {
    /// A level from anywhere. Only an exact copy of a built-in level counts as that level.
    pub fn of(level: &Arc<Level>) -> Self {
        Self::proved(level, None)
    }

    /// The same, with its author's winning run.
    pub fn proved(level: &Arc<Level>, proof: Option<Replay>) -> Self {
        let built_in = stages().find(|stage| stage.level.is_same_level(level));
        built_in.cloned().unwrap_or_else(|| Self::own(level, proof))
    }

    pub fn is_in(&self, part: Part) -> bool {
        self.place.is_some_and(|[region, _]| regions()[region].part == part)
    }

    /// Whether it comes before the caves, and so may be left out.
    pub fn is_prologue(&self) -> bool {
        self.is_in(Part::Village) && self.place.is_some_and(|[_, number]| number == 0)
    }

    /// The level that follows this one, open or not.
    pub fn next(&self) -> Option<Self> {
        match &self.set {
            Some((set, number)) => Self::in_set(set, number + 1),
            None => self.next_on_map().cloned(),
        }
    }

    fn next_on_map(&self) -> Option<&'static Self> {
        let [region, number] = self.place?;
        match regions()[region].part {
            Part::Village | Part::World => story().skip_while(|it| it.place != self.place).nth(1),
            Part::Cinders | Part::Classic => regions()[region].stages.get(number + 1),
        }
    }

    /// Whether winning it ends the story.
    pub fn is_finale(&self) -> bool {
        story().last().is_some_and(|last| last.place == self.place)
    }

    /// How many gems open it, if gems do.
    pub fn gems_needed(&self) -> Option<usize> {
        self.place.filter(|_| self.is_in(Part::Cinders)).map(|[_, at]| (at + 1) * GEMS_FOR_EACH)
    }

    pub fn is_open(&self, saves: &Saves) -> bool {
        if self.is_passed(saves) || saves.was_open(&self.id) {
            return true;
        }
        if let Some((set, number)) = &self.set {
            let before = number.checked_sub(1).and_then(|number| Self::in_set(set, number));
            return before.is_none_or(|stage| stage.is_passed(saves));
        }
        if let Some(needed) = self.gems_needed() {
            return gems(saves) >= needed;
        }
        let is_other = |stage: &&Stage| stage.place != self.place;
        let before = match self.is_in(Part::Classic) {
            true => stages_in(Part::Classic).take_while(is_other).last(),
            false => story().take_while(is_other).last(),
        };
        before.is_none_or(|stage| stage.is_prologue() || stage.is_passed(saves))
    }

    fn is_passed(&self, saves: &Saves) -> bool {
        let record = self.record(saves);
        record.cleared || record.skipped
    }
}
