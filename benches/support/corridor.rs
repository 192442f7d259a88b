//! A level of any length, for showing how the solver's cost grows.

use std::sync::Arc;

use emberdeep::sim::Level;

/// A flat modern corridor of 22 rows, with 20 coins and 6 checkpoints to each 100 columns. A level
/// may have only so many checkpoints, so there are none past the first 1,000.
pub fn corridor(columns: usize) -> Arc<Level> {
    let thing = |col: usize| match col {
        1 => '@',
        _ if col < 1000 && [10, 27, 43, 60, 77, 93].contains(&(col % 100)) => 'C',
        _ if col % 5 == 4 => 'o',
        _ => '.',
    };
    let air = format!("{}\n", ".".repeat(columns)).repeat(20);
    let things: String = (0..columns).map(thing).collect();
    let text = format!("rules: modern\n{air}{things}\n{}", "#".repeat(columns));
    Arc::new(Level::parse("corridor", &text).expect("a valid level"))
}
