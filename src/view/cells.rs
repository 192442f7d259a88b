//! Sets of the cells in and round a frame, a bit for each, and the few rectangles that cover one.

use std::ops::{BitAnd, BitOr, Not};

use super::terrain::covered;
use super::{FRAME, FRAME_HEIGHT, FRAME_WIDTH, TILE};
use crate::raster::Rect;

/// The most cells that a frame touches, across and down.
const COLUMNS: i32 = FRAME_WIDTH / TILE + 1;
const ROWS: i32 = FRAME_HEIGHT / TILE + 2;
/// How many cells a set reaches beyond those.
const MARGIN: i32 = 4;

#[derive(Clone, Copy)]
pub(super) struct Cells {
    /// The frame's pixel at which the first cell that it touches starts.
    corner: [i32; 2],
    rows: [u64; (ROWS + 2 * MARGIN) as usize],
}

impl Cells {
    /// The `wanted` cells among those that `area` of the level touches, and up to [`MARGIN`] more.
    pub fn of(area: Rect, margin: i32, wanted: impl Fn(i32, i32) -> bool) -> Self {
        let ([columns, rows], mut cells) = (covered(area, TILE, margin), Self::none(area));
        for (row, bits) in rows.zip(&mut cells.rows[(MARGIN - margin) as usize..]) {
            let columns = (*columns.start()..columns.end() + 1).rev();
            *bits = columns.fold(0, |bits, col| bits << 1 | u64::from(wanted(col, row)));
            *bits <<= MARGIN - margin;
        }
        cells
    }

    /// No cell of a frame that shows `area` of the level.
    pub fn none(area: Rect) -> Self {
        Self { corner: [area.x, area.y].map(|at| -at.rem_euclid(TILE)), rows: [0; _] }
    }

    /// These, and those that a part of the frame touches.
    pub fn with(mut self, part: Rect) -> Self {
        let part = part.intersect(FRAME);
        if !part.is_empty() {
            let [columns, rows] = covered(part.moved(-self.corner[0], -self.corner[1]), TILE, 0);
            let bits = ((2_u64 << *columns.end()) - (1_u64 << *columns.start())) << MARGIN;
            rows.for_each(|row| self.rows[(row + MARGIN) as usize] |= bits);
        }
        self
    }

    /// The cells from which so many steps lead to one of these.
    pub fn beside(self, dx: i32, dy: i32) -> Self {
        let row = |row: usize| self.rows.get(row.wrapping_add_signed(dy as isize)).unwrap_or(&0);
        let moved = |bits: &u64| if dx < 0 { bits << -dx } else { bits >> dx };
        Self { rows: std::array::from_fn(|at| moved(row(at))), ..self }
    }

    /// Each unbroken row of them that the frame touches, in its pixels.
    pub fn runs(self) -> impl Iterator<Item = Rect> {
        self.pieces(false)
    }

    /// The same, cut to the frame, and with equal runs that lie one under another joined.
    pub fn rects(self) -> impl Iterator<Item = Rect> {
        self.pieces(true).map(|it| it.intersect(FRAME)).filter(|it| !it.is_empty())
    }

    fn pieces(self, joins: bool) -> impl Iterator<Item = Rect> {
        let mut rows: [u64; ROWS as usize] = std::array::from_fn(|row| {
            self.rows[row + MARGIN as usize] >> MARGIN & ((1 << COLUMNS) - 1)
        });
        let mut top = 0;
        std::iter::from_fn(move || {
            top += rows[top..].iter().position(|&bits| bits != 0)?;
            let first = rows[top].trailing_zeros();
            let run = rows[top] & !(rows[top] + (1 << first));
            let is_equal = |bits: &&u64| joins && *bits & (run << 1 | run | run >> 1) == run;
            let height = 1 + rows[top + 1..].iter().take_while(is_equal).count();
            rows[top..top + height].iter_mut().for_each(|bits| *bits ^= run);
            let [x, y, w, h] = [first as usize, top, run.count_ones() as usize, height]
                .map(|cells| cells as i32 * TILE);
            Some(Rect::new(self.corner[0] + x, self.corner[1] + y, w, h))
        })
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { rows: std::array::from_fn(|row| self.rows[row] & other.rows[row]), ..self }
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        !(!self & !other)
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self { rows: self.rows.map(|bits| !bits), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::hash;

    #[test]
    fn the_pieces_hold_each_wanted_pixel_once_and_no_other() {
        for salt in 0..20 {
            let area = Rect::new(salt * 37 - 200, salt * 21 - 99, FRAME_WIDTH, FRAME_HEIGHT);
            let wanted = |col: i32, row: i32| hash(col / 3, row / 2, salt as u32) & 1 == 0;
            let cells = Cells::of(area, 2, wanted).beside(-2, 1);
            assert!(cells.rects().count() < cells.runs().count());
            for (x, y) in (0..area.w).step_by(9).flat_map(|x| [0, 7, 200, 359].map(|y| (x, y))) {
                let [col, row] = [area.x + x, area.y + y].map(|at| at.div_euclid(TILE));
                let expected = usize::from(wanted(col - 2, row + 1));
                assert_eq!(cells.rects().filter(|it| it.contains(x, y)).count(), expected);
                assert_eq!(cells.runs().filter(|it| it.contains(x, y)).count(), expected);
            }
        }
    }

    #[test]
    fn a_part_of_the_frame_takes_in_the_cells_that_it_touches() {
        let none = Cells::none(FRAME.moved(-3, 37));
        let rects = |part| none.with(part).rects().collect::<Vec<_>>();
        assert_eq!(rects(Rect::new(18, 11, 2, 16)), [Rect::new(3, 11, 32, 16)]);
        assert_eq!(rects(Rect::new(-900, -900, 9000, 9000)), [FRAME]);
        assert_eq!(rects(Rect::new(-20, 5, 20, 20)), []);
    }
}
