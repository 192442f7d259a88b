//! A world, or the whole descent, played as one run against the player's best.

use super::campaign::{self, Part, Region, Stage};
use super::saves::Saves;

/// How many worlds lead down to the Warden.
const DESCENT: usize = 3;

/// Levels that are run in one go.
#[derive(Clone)]
pub struct Course {
    pub name: &'static str,
    pub stages: Vec<&'static Stage>,
}

/// A run that has reached the end of its course.
#[derive(Clone)]
pub struct FinishedRun {
    /// The ticks of each level, restarts included.
    pub splits: Vec<u32>,
    /// The best run as it stood when this one began.
    pub old_best: Option<Vec<u32>>,
    pub is_assisted: bool,
}

/// Each world, the worlds down to the Warden, all of the worlds, and then the Cinders.
pub fn courses() -> Vec<Course> {
    let regions = |part| campaign::regions().iter().filter(move |region| region.part == part);
    let course = |it: &'static Region| Course { name: it.name, stages: it.stages.iter().collect() };
    let worlds = |name, count| Course {
        name,
        stages: regions(Part::World).take(count).flat_map(|world| &world.stages).collect(),
    };
    let long = [worlds("Down to the Warden", DESCENT), worlds("The whole game", usize::MAX)];
    regions(Part::World).map(course).chain(long).chain(regions(Part::Cinders).map(course)).collect()
}

pub fn total(splits: &[u32]) -> u32 {
    splits.iter().copied().fold(0, u32::saturating_add)
}

impl Course {
    pub fn is_open(&self, saves: &Saves) -> bool {
        self.stages.iter().all(|stage| stage.is_open(saves))
    }

    pub fn best<'a>(&self, saves: &'a Saves) -> Option<&'a [u32]> {
        saves.best_run(&self.key()).filter(|splits| splits.len() == self.stages.len())
    }

    /// The best time of each level, however it was set, added up. It needs them all.
    pub fn sum_of_bests(&self, saves: &Saves) -> Option<u32> {
        campaign::total_time(self.stages.iter().copied(), saves)
    }

    pub fn keep(&self, run: &FinishedRun, saves: &mut Saves) {
        if !run.is_assisted {
            saves.finish_run(&self.key(), &run.splits);
        }
    }

    /// Its name in the saves. A run of levels that have changed since is kept, but not compared.
    fn key(&self) -> String {
        let hash =
            self.stages.iter().fold(0, |all: u64, stage| all.rotate_left(1) ^ stage.level.hash());
        format!("{}-to-{}-{hash:016x}", self.stages[0].id, self.stages[self.stages.len() - 1].id)
    }
}
