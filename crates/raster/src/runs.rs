//! Where a sprite's visible pixels lie, row by row, so that a draw need never touch the rest.

use std::ops::Range;

use super::pieces::PIECE;
use super::surface::Coverage;
use super::{Color, Image};

/// Opaque pixels are a run of their own if there are so many, and clear ones follow.
const SHORTEST_OPAQUE: usize = PIECE;
/// The same where soft ones follow, so that copying them costs one more run.
const SHORTEST_CORE: usize = 32;
/// A gap of fewer clear pixels is quicker to blend than to skip.
const SHORTEST_GAP: usize = 16;

/// Neighbouring pixels of one row. The first and the last are visible.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    pub y: u16,
    pub start: u16,
    pub end: u16,
    pub is_opaque: bool,
}

/// Runs that hold each visible pixel of an image once, in reading order.
#[derive(Clone, Debug)]
pub(super) struct Runs {
    runs: Box<[Run]>,
    /// For each row, and for one past the last: how many runs lie above it.
    above: Box<[u32]>,
}

impl Runs {
    /// Finds an image's runs, and what its alpha channel holds.
    pub fn of(image: &Image) -> (Self, Coverage) {
        let rows = image.height() as usize;
        let (mut runs, mut above) = (Vec::<Run>::with_capacity(rows), Vec::with_capacity(rows + 1));
        let mut coverage = Coverage::Opaque;
        for (y, row) in (0..=u16::MAX).zip(image.rows()) {
            above.push(runs.len() as u32);
            let mut end = 0;
            loop {
                let start = end + leading(&row[end..], Coverage::Cutout);
                if start > end {
                    coverage = coverage.max(Coverage::Cutout);
                }
                if start == row.len() {
                    break;
                }
                let opaque = leading(&row[start..], Coverage::Opaque);
                let soft = match opaque {
                    SHORTEST_CORE.. => 0,
                    _ => leading(&row[start + opaque..], Coverage::Soft),
                };
                if soft > 0 {
                    coverage = Coverage::Soft;
                }
                let (gap, is_opaque) = (start - end, soft == 0 && opaque >= SHORTEST_OPAQUE);
                end = start + opaque + soft;
                match runs.last_mut() {
                    Some(run)
                        if run.y == y && !run.is_opaque && !is_opaque && gap < SHORTEST_GAP =>
                    {
                        run.end = end as u16;
                    }
                    _ => runs.push(Run { y, start: start as u16, end: end as u16, is_opaque }),
                }
            }
        }
        above.push(runs.len() as u32);
        (Self { runs: runs.into(), above: above.into() }, coverage)
    }

    #[inline(always)]
    pub fn in_rows(&self, rows: Range<usize>) -> &[Run] {
        &self.runs[self.above[rows.start] as usize..self.above[rows.end] as usize]
    }
}

/// How many pixels at the start of `row` are of one kind. Clear ones count as [`Coverage::Cutout`].
#[inline(always)]
fn leading(row: &[Color], kind: Coverage) -> usize {
    let fits = |pixel: &Color| {
        let (is_opaque, is_clear) = (pixel.to_lane() >> 24 == 255, pixel.to_lane() == 0);
        match kind {
            Coverage::Opaque => is_opaque,
            Coverage::Cutout => is_clear,
            Coverage::Soft => !is_opaque & !is_clear,
        }
    };
    if !row.first().is_some_and(fits) {
        return 0;
    }
    // With no early way out of a block, the compiler tests it with vectors.
    let all_fit = |block: &&[Color; 8]| block.iter().fold(true, |all, pixel| all & fits(pixel));
    let in_blocks = 8 * row.as_chunks().0.iter().take_while(all_fit).count();
    in_blocks + row[in_blocks..].iter().take_while(|pixel| fits(pixel)).count()
}
