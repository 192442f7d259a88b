//! The results, as Markdown tables and as `target/peers.json`.

use std::error::Error;
use std::path::Path;

use emberdeep_raster::SimdLevel;
use serde_json::{Value, json};

use crate::contest::{Best, OURS, Outcome};
use crate::spread::Spread;
use crate::support::scene::{Kind, Size};
use crate::support::table::{Table, figure};

/// The results at one size and with one instruction set, which are printed as they come.
pub struct Report<'a> {
    size: Size,
    level: SimdLevel,
    peers: &'a [&'a str],
    times: Table,
    rows: Vec<(Kind, Outcome)>,
}

impl<'a> Report<'a> {
    /// Prints the heading of the times.
    pub fn start(size: Size, level: SimdLevel, peers: &'a [&'a str]) -> Self {
        let title = format!("At {} with {}, in ms a frame:", size.name(), level.name());
        let ratios = ["best peer/ours", "best peer/list", "ours/memcpy"];
        let times = Table::start(&title, [peers, &OURS, &ratios].concat());
        Self { size, level, peers, times, rows: Vec::new() }
    }

    /// Prints one scene's times.
    pub fn add(&mut self, kind: Kind, outcome: Outcome) {
        let [memcpy, direct, listed] = outcome.ours.map(|time| time.median);
        let best = outcome.peers.iter().flatten().map(|best| best.ms.median).reduce(f64::min);
        let times = outcome.times().map(|time| time.map(|time| time.to_string()));
        let ratios =
            [best.map(|ms| ms / direct), best.map(|ms| ms / listed), Some(direct / memcpy)];
        let cells = times.chain(ratios.map(|ratio| ratio.map(figure)));
        self.times.row(&kind.name(), cells.map(|cell| cell.unwrap_or("-".into())));
        self.rows.push((kind, outcome));
    }

    /// Prints the path on which each peer was fastest, and how near its picture came.
    pub fn print_paths(&self) {
        let title = format!("Each peer's best path at {}:", self.size.name());
        let table = Table::start(&title, self.peers.to_vec());
        let describe = |best: &Option<Best>| match best {
            Some(best) => format!("{} ({})", best.path, best.difference),
            None => "no right picture".into(),
        };
        for (kind, outcome) in &self.rows {
            table.row(&kind.name(), outcome.peers.iter().map(describe));
        }
    }

    /// A record of each time that was measured.
    pub fn records(&self) -> impl Iterator<Item = Value> {
        self.rows.iter().flat_map(|(kind, outcome)| {
            self.peers.iter().chain(&OURS).zip(outcome.times()).filter_map(|(contender, time)| {
                let Spread { median, quartiles } = time?;
                Some(json!({
                    "scene": kind.name(), "size": self.size.name(), "contender": contender,
                    "instruction_set": self.level.name(), "ms": median, "quartiles_ms": quartiles,
                }))
            })
        })
    }
}

/// Writes `target/peers.json`.
pub fn write_json(records: &[Value]) -> Result<(), Box<dyn Error>> {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("peers.json");
    std::fs::write(&file, serde_json::to_string_pretty(records)?)
        .map_err(|error| format!("cannot write {}: {error}", file.display()).into())
}
