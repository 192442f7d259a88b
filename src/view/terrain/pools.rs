//! How deep each row of a level's lava lies. Cells side by side lie equally deep, whatever is over
//! each of them, so a pool has no seam under a slab.

use std::ops::{Range, RangeInclusive};

use super::{ground, is_open};
use crate::sim::{Cell, Level};

/// The most cells down that lava darkens.
pub const SHADED_CELLS: i32 = 3;

/// Lava cells side by side.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    pub columns: Range<i32>,
    /// In cells below its pool's surface, up to [`SHADED_CELLS`].
    pub depth: i32,
    /// The cells that its pool has to go from yellow to red in, from 1 to [`SHADED_CELLS`].
    pub shaded: i32,
}

/// The stretches of each row, from the left. The last row stands for all that are below it.
pub(in crate::view) struct Pools(Vec<Vec<Stretch>>);

impl Pools {
    pub fn new(level: &Level) -> Self {
        let mut pools = Self(Vec::new());
        for row in 0..=level.grid().height() + SHADED_CELLS {
            let is_lava = |col| ground(level, col, row) == Cell::Lava;
            let stretches = runs(0..=level.grid().width() - 1, is_lava)
                .map(|columns| pools.stretch(level, columns, row));
            pools.0.push(stretches.collect());
        }
        pools
    }

    fn stretch(&self, level: &Level, columns: Range<i32>, row: i32) -> Stretch {
        if columns.clone().any(|col| is_open(level, col, row - 1)) {
            let sounding =
                |col| (1..SHADED_CELLS).find(|down| ground(level, col, row + down) != Cell::Lava);
            let shaded = columns.clone().map(|col| sounding(col).unwrap_or(SHADED_CELLS)).max();
            return Stretch { columns, depth: 0, shaded: shaded.unwrap_or(1) };
        }
        let above = self.within(columns.start..=columns.end - 1, row - 1).min_by_key(|it| it.depth);
        // Lava that rock roofs over has no surface, and starts a cell down.
        let (depth, shaded) = above.map_or((0, SHADED_CELLS), |it| (it.depth, it.shaded));
        Stretch { columns, depth: (depth + 1).min(SHADED_CELLS), shaded }
    }

    /// The stretches of a row that reach into `columns`, uncut.
    pub(super) fn within(
        &self,
        columns: RangeInclusive<i32>,
        row: i32,
    ) -> impl Iterator<Item = &Stretch> {
        let all = usize::try_from(row).ok().and_then(|row| self.0.get(row).or(self.0.last()));
        let all = all.map_or(&[][..], Vec::as_slice);
        let first = all.partition_point(|stretch| stretch.columns.end <= *columns.start());
        all[first..].iter().take_while(move |stretch| stretch.columns.start <= *columns.end())
    }
}

/// Each unbroken run of `wanted` columns.
pub fn runs(
    mut columns: RangeInclusive<i32>,
    wanted: impl Fn(i32) -> bool,
) -> impl Iterator<Item = Range<i32>> {
    std::iter::from_fn(move || {
        let first = columns.find(|&col| wanted(col))?;
        Some(first..first + 1 + columns.by_ref().take_while(|&col| wanted(col)).count() as i32)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slab_makes_no_seam_and_a_shallow_pool_is_shaded_in_its_own_depth() {
        let text = "@o#...\n+++#+#\n+++###\n######";
        let pools = Pools::new(&Level::parse("pools", text).unwrap());
        let row = |row| pools.within(0..=5, row).cloned().collect::<Vec<_>>();
        let stretch = |columns, depth, shaded| Stretch { columns, depth, shaded };
        assert_eq!(row(1), [stretch(0..3, 0, 2), stretch(4..5, 0, 1)]);
        assert_eq!(row(2), [stretch(0..3, 1, 2)]);
    }
}
