//! The small levels that live behind the menus. Each one's hero stands out of harm's way.

use std::sync::{Arc, LazyLock};

use crate::app::campaign::{self, Region};
use crate::sim::{Document, Level};

/// The column and row of the middle of each island's top. A shorter region leaves some out.
const ISLANDS: [[i32; 2]; 10] =
    [[3, 7], [7, 10], [10, 7], [14, 11], [18, 8], [21, 11], [25, 7], [29, 10], [32, 6], [36, 9]];

pub fn title() -> &'static Arc<Level> {
    static CAVE: LazyLock<Arc<Level>> = LazyLock::new(|| {
        let text = include_str!("../../../assets/title.txt");
        Arc::new(Level::parse("title", text).expect("the tests show the title screen"))
    });
    &CAVE
}

/// The cave behind a region's page of the map.
pub fn map(region: usize) -> &'static Arc<Level> {
    static CAVES: LazyLock<Vec<Arc<Level>>> =
        LazyLock::new(|| campaign::regions().iter().map(cave).collect());
    &CAVES[region]
}

fn cave(region: &Region) -> Arc<Level> {
    let mut cave = Document::read(include_str!("../../../assets/map.txt"));
    cave.set_header("rules", "modern");
    cave.set_header("theme", &format!("{:?}", region.stages[0].level.theme()));
    for number in 0..region.stages.len() {
        let [col, row] = island(number, region.stages.len()).map(|it| it as usize);
        for (col, row) in [(col - 1, row), (col, row), (col + 1, row), (col, row + 1)] {
            cave.set_cell(col, row, '#');
        }
    }
    Arc::new(cave.compile(region.name).expect("the tests show every page of the map"))
}

pub fn island(number: usize, count: usize) -> [i32; 2] {
    ISLANDS[number * (ISLANDS.len() - 1) / (count - 1).max(1)]
}
