//! Records, and their text in `progress.toml`.
//!
//! A change is itself a small set of [`Records`], which is added to those in memory and later to
//! whatever the file then holds. Adding never takes anything away, so two games can share a file.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::version::{PROGRESS, Unusable, line_of};
use crate::files::Problem;
use crate::sim::Level;

/// What the player has done in one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The best time with no assist, in ticks.
    pub best: Option<u32>,
    /// The best time with assists, in ticks.
    pub best_assisted: Option<u32>,
    /// The best time with no assist and every ember, in ticks.
    pub(crate) best_with_embers: Option<u32>,
    /// Whether the level was ever won with every ember.
    pub(crate) embers: bool,
    /// The deaths of all attempts together.
    pub deaths: u32,
    /// Whether the level was ever won with its gem.
    pub gem: bool,
    /// Whether the level was ever won.
    pub cleared: bool,
    /// Whether the level was skipped and is not yet cleared.
    pub skipped: bool,
}

/// How a level was won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Finish {
    /// Whether any assist was used.
    pub assisted: bool,
    /// Whether the hero had the gem.
    pub gem: bool,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Records {
    last_played: Option<String>,
    levels: BTreeMap<String, Entry>,
    /// The ticks of each level in the best run through several, by the run's name.
    runs: BTreeMap<String, Vec<u32>>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Entry {
    deaths: u32,
    cleared: bool,
    gem: bool,
    #[serde(skip_serializing_if = "Not::not")]
    embers: bool,
    skipped: bool,
    /// Whether an earlier release had it open, where today's would not yet.
    #[serde(skip_serializing_if = "Not::not")]
    open: bool,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    times: BTreeMap<LevelHash, Times>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Times {
    best: Option<u32>,
    best_assisted: Option<u32>,
    best_with_embers: Option<u32>,
}

/// Written in hexadecimal, as in a replay's header.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct LevelHash(u64);

impl TryFrom<String> for LevelHash {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self).map_err(|_| "expected a level's hash")
    }
}

impl From<LevelHash> for String {
    fn from(hash: LevelHash) -> Self {
        format!("{:016x}", hash.0)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressFile {
    version: i64,
    last_played: Option<String>,
    #[serde(default)]
    levels: BTreeMap<String, Entry>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    runs: BTreeMap<String, Vec<u32>>,
    /// An empty last table. Without it, a file cut short between two lines would seem whole.
    end: Option<End>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct End {}

/// All that may be assumed of a file from any version.
#[derive(Deserialize)]
struct AnyVersion {
    version: i64,
}

fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, Unusable> {
    toml::from_str(text).map_err(|error| {
        Unusable::Damaged(Problem::on_line(line_of(text, error.span()), error.message()))
    })
}

impl Records {
    pub fn of(id: &str, entry: Entry) -> Self {
        Self { levels: BTreeMap::from([(id.to_owned(), entry)]), ..Self::default() }
    }

    pub fn of_run(name: &str, splits: &[u32]) -> Self {
        Self { runs: BTreeMap::from([(name.to_owned(), splits.to_vec())]), ..Self::default() }
    }

    pub fn of_visit(id: &str) -> Self {
        Self { last_played: Some(id.to_owned()), ..Self::default() }
    }

    pub fn parse(text: &str) -> Result<Self, Unusable> {
        let text = &PROGRESS.upgrade(text, from_toml::<AnyVersion>(text)?.version)?;
        let ProgressFile { last_played, levels, runs, end, .. } = from_toml(text)?;
        end.ok_or(Unusable::Damaged(Problem::new("its last line, [end], is missing")))?;
        Ok(Self { last_played, levels, runs })
    }

    pub fn into_text(self) -> String {
        let Self { last_played, levels, runs } = self;
        let file = ProgressFile {
            version: PROGRESS.version(),
            last_played,
            levels,
            runs,
            end: Some(End {}),
        };
        toml::to_string(&file).expect("TOML has tables, text, numbers and switches")
    }

    pub fn add(&mut self, gain: &Self) {
        if gain.last_played.is_some() {
            self.last_played.clone_from(&gain.last_played);
        }
        for (id, entry) in &gain.levels {
            self.levels.entry(id.clone()).or_default().add(entry);
        }
        let total = |splits: &[u32]| splits.iter().copied().map(u64::from).sum::<u64>();
        for (name, splits) in &gain.runs {
            if self
                .best_run(name)
                .is_none_or(|best| best.len() != splits.len() || total(splits) < total(best))
            {
                self.runs.insert(name.clone(), splits.clone());
            }
        }
    }

    /// What to add to `known` so that it has all of these. Both may count the same deaths, so the
    /// greater number stands.
    pub fn beyond(mut self, known: &Self) -> Self {
        for (id, entry) in &mut self.levels {
            let counted = known.levels.get(id).map_or(0, |known| known.deaths);
            entry.deaths = entry.deaths.saturating_sub(counted);
        }
        self
    }

    pub fn best_run(&self, name: &str) -> Option<&[u32]> {
        self.runs.get(name).map(Vec::as_slice)
    }

    pub fn was_open(&self, id: &str) -> bool {
        self.levels.get(id).is_some_and(|entry| entry.open)
    }

    pub fn last_played(&self) -> Option<&str> {
        self.last_played.as_deref()
    }

    pub fn record(&self, id: &str, level: &Level) -> Record {
        let Some(entry) = self.levels.get(id) else { return Record::default() };
        let Times { best, best_assisted, best_with_embers } =
            entry.times.get(&LevelHash(level.hash())).copied().unwrap_or_default();
        let Entry { deaths, cleared, gem, embers, skipped, .. } = *entry;
        Record { best, best_assisted, best_with_embers, embers, deaths, gem, cleared, skipped }
    }
}

impl Entry {
    pub fn of_deaths(deaths: u32) -> Self {
        Self { deaths, ..Self::default() }
    }

    pub fn of_skip() -> Self {
        Self { skipped: true, ..Self::default() }
    }

    pub fn of_clear(gem: bool, embers: bool) -> Self {
        Self { cleared: true, gem, embers, ..Self::default() }
    }

    pub fn of_win(
        level: &Level,
        ticks: u32,
        Finish { assisted, gem }: Finish,
        embers: bool,
    ) -> Self {
        let times = Times {
            best: (!assisted).then_some(ticks),
            best_assisted: assisted.then_some(ticks),
            best_with_embers: (embers && !assisted).then_some(ticks),
        };
        let times = BTreeMap::from([(LevelHash(level.hash()), times)]);
        Self { times, ..Self::of_clear(gem, embers) }
    }

    fn add(&mut self, gain: &Self) {
        self.deaths = self.deaths.saturating_add(gain.deaths);
        self.cleared |= gain.cleared;
        self.gem |= gain.gem;
        self.open |= gain.open;
        self.embers |= gain.embers;
        self.skipped = (self.skipped || gain.skipped) && !self.cleared;
        let better = |a: Option<u32>, b: Option<u32>| a.into_iter().chain(b).min();
        for (&hash, gained) in &gain.times {
            let times = self.times.entry(hash).or_default();
            times.best = better(times.best, gained.best);
            times.best_assisted = better(times.best_assisted, gained.best_assisted);
            times.best_with_embers = better(times.best_with_embers, gained.best_with_embers);
        }
    }
}
