//! The results, as Markdown tables and as `target/peers.json`.

use std::error::Error;
use std::path::Path;

use emberdeep_raster::SimdLevel;
use serde_json::json;

use crate::contest::{Best, MEMCPY, OURS, Outcome};
use crate::support::scene::{Kind, Size};
use crate::support::table::{Table, figure};

/// One scene's results at one size.
pub struct Row {
    pub kind: Kind,
    pub size: Size,
    pub outcome: Outcome,
}

impl Row {
    /// Adds the row to a table from [`start_times`].
    pub fn print_times(&self, table: &Table) {
        let Outcome { ours_ms, memcpy_ms, ref peers } = self.outcome;
        let peers_ms = peers.iter().map(|best| best.as_ref().map(|best| best.ms));
        let lead = peers_ms.clone().flatten().reduce(f64::min).map(|ms| ms / ours_ms);
        let cells =
            peers_ms.chain([Some(memcpy_ms), Some(ours_ms), lead, Some(ours_ms / memcpy_ms)]);
        table.row(&self.kind.name(), cells.map(|cell| cell.map_or("-".into(), figure)));
    }
}

/// Prints the heading of one size's times.
pub fn start_times(size: Size, peers: &[&str]) -> Table {
    let title =
        format!("At {}, in ms a frame, ours with {}:", size.name(), SimdLevel::best().name());
    Table::start(&title, [peers, &[MEMCPY, OURS, "best peer/ours", "ours/memcpy"]].concat())
}

/// Prints the path on which each peer was fastest, and how near its picture came.
pub fn print_paths(size: Size, peers: &[&str], rows: &[Row]) {
    let table = Table::start(&format!("Each peer's best path at {}:", size.name()), peers.to_vec());
    let describe = |best: &Option<Best>| match best {
        Some(best) => format!("{} ({})", best.path, best.difference),
        None => "no right picture".into(),
    };
    for row in rows.iter().filter(|row| row.size == size) {
        table.row(&row.kind.name(), row.outcome.peers.iter().map(describe));
    }
}

/// Writes every time that was measured.
pub fn write_json(peers: &[&str], rows: &[Row]) -> Result<(), Box<dyn Error>> {
    let mut records = Vec::new();
    for Row { kind, size, outcome } in rows {
        let theirs = peers
            .iter()
            .zip(&outcome.peers)
            .filter_map(|(&name, best)| Some((name, best.as_ref()?.ms)));
        for (contender, ms) in theirs.chain([(MEMCPY, outcome.memcpy_ms), (OURS, outcome.ours_ms)])
        {
            records.push(json!({"scene": kind.name(), "size": size.name(), "contender": contender, "ms": ms}));
        }
    }
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("peers.json");
    std::fs::write(&file, serde_json::to_string_pretty(&records)?)
        .map_err(|error| format!("cannot write {}: {error}", file.display()).into())
}
