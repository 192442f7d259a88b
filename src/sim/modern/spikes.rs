//! Spikes. They never change, so they are cells of the grid and cost a tick nothing.

use crate::sim::level::Site;
use crate::sim::{Cell, Grid, Rect, Vec2};

/// How far the deadly part stands out from its rock, in tiles. The picture stands out further.
const HEIGHT: f64 = 5.0 / 16.0;
/// How much of each end of the cell is harmless, in tiles.
const MARGIN: f64 = 2.0 / 16.0;

/// The way in which something that stands on rock points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    /// From a floor.
    Up,
    /// From a ceiling.
    Down,
    /// From a wall on its right.
    Left,
    /// From a wall on its left.
    Right,
}

impl Pointing {
    /// Away from the rock beside a site. A floor counts first, then a ceiling, then walls.
    pub(in crate::sim) fn at(site: &Site) -> Self {
        let ways =
            [(0, 1, Self::Up), (0, -1, Self::Down), (1, 0, Self::Left), (-1, 0, Self::Right)];
        ways.into_iter()
            .find(|&(dx, dy, _)| site.beside(dx, dy) == Some('#'))
            .map_or(Self::Up, |way| way.2)
    }
}

/// The deadly box of some spikes that `area` overlaps, if there are any.
pub(super) fn within(grid: &Grid, area: Rect) -> Option<Rect> {
    find(grid, area, |_| true)
}

/// Whether spikes hurt a hero with this hurt box. They spare one that is moving away from them.
pub(super) fn hurt(grid: &Grid, hurt_box: Rect, velocity: Vec2) -> bool {
    let faces = |pointing| match pointing {
        Pointing::Up => velocity.y >= 0.0,
        Pointing::Down => velocity.y <= 0.0,
        Pointing::Left => velocity.x >= 0.0,
        Pointing::Right => velocity.x <= 0.0,
    };
    find(grid, hurt_box, faces).is_some()
}

fn find(grid: &Grid, area: Rect, counts: impl Fn(Pointing) -> bool) -> Option<Rect> {
    let cells = area.rows().flat_map(|row| area.columns().map(move |col| (col, row)));
    let mut boxes = cells.filter_map(|(col, row)| match grid.cell(col, row)? {
        Cell::Spikes(pointing) if counts(pointing) => {
            Some(deadly_box(pointing).shifted(col.into(), row.into()))
        }
        _ => None,
    });
    boxes.find(|spikes| spikes.overlaps(area))
}

fn deadly_box(pointing: Pointing) -> Rect {
    let length = 1.0 - 2.0 * MARGIN;
    match pointing {
        Pointing::Up => Rect { x: MARGIN, y: 1.0 - HEIGHT, w: length, h: HEIGHT },
        Pointing::Down => Rect { x: MARGIN, y: 0.0, w: length, h: HEIGHT },
        Pointing::Left => Rect { x: 1.0 - HEIGHT, y: MARGIN, w: HEIGHT, h: length },
        Pointing::Right => Rect { x: 0.0, y: MARGIN, w: HEIGHT, h: length },
    }
}
