//! The small levels that live behind the menus. Each one's hero stands out of harm's way.

use std::sync::{Arc, LazyLock};

use crate::app::campaign;
use crate::assets;
use crate::sim::{Level, Vec2};

/// A page of the map. Its file is a level, after a first line that lists the cells of its stops.
pub struct Chart {
    pub level: Arc<Level>,
    /// Where the hero stands for each of the region's levels, in tiles.
    pub stops: Vec<Vec2>,
}

fn level(text: &str) -> Arc<Level> {
    Arc::new(Level::parse("scenery", text).expect("the tests show all of the scenery"))
}

pub fn title() -> &'static Arc<Level> {
    static CAVE: LazyLock<Arc<Level>> = LazyLock::new(|| level(assets::text("title.txt")));
    &CAVE
}

/// Everybody, in the village square.
pub fn ending() -> &'static Arc<Level> {
    static SQUARE: LazyLock<Arc<Level>> = LazyLock::new(|| level(assets::text("ending.txt")));
    &SQUARE
}

pub fn chart(region: usize) -> &'static Chart {
    static CHARTS: LazyLock<Vec<Chart>> = LazyLock::new(|| {
        let texts =
            campaign::regions().iter().map(|it| assets::text(&format!("map-{}.txt", it.folder)));
        texts.map(|text| read_chart(text).expect("the tests show every page of the map")).collect()
    });
    &CHARTS[region]
}

fn read_chart(text: &str) -> Option<Chart> {
    let (stops, rest) = text.strip_prefix("stops:")?.split_once('\n')?;
    let stop = |cell: &str| {
        let (col, row) = cell.split_once(',')?;
        Some(Vec2 { x: col.parse::<f64>().ok()? + 0.5, y: row.parse::<f64>().ok()? + 1.0 })
    };
    Some(Chart {
        level: level(rest),
        stops: stops.split_whitespace().map(stop).collect::<Option<_>>()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_has_a_stop_on_its_map_and_no_scenery_has_a_slip() {
        for (number, region) in campaign::regions().iter().enumerate() {
            assert!(chart(number).stops.len() >= region.stages.len(), "{}", region.name);
            assert_eq!(chart(number).level.warnings(), [], "{}", region.name);
        }
        assert_eq!([title().warnings(), ending().warnings()], [[], []]);
    }
}
