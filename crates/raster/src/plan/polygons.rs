//! Plans for polygons. A row may hold many runs of one, so each run is a job.

use super::shapes::{SUBPIXELS, box_round, snapped};
use super::{Planner, Worker};
use crate::job::Source;
use crate::outline::Outline;
use crate::{Color, MAX_SIDE, Rect};

/// Enough bits for one row of the widest canvas, and for many rows of most.
const WORDS: usize = MAX_SIDE as usize / 64;

#[inline(never)]
pub(super) fn polygon<W: Worker>(planner: &mut Planner<W>, corners: &[[f32; 2]], color: Color) {
    let Some(bounds) = box_round(planner, corners).filter(|bounds| !bounds.is_empty()) else {
        return;
    };
    let (position, shortcuts) = (planner.position_in(bounds), planner.shortcuts);
    let mut fill = |x: usize, y: usize, w: usize, h: usize| {
        let run = Rect::new(bounds.x + x as i32, bounds.y + y as i32, w as i32, h as i32);
        planner.fill(run, &Outline::Whole, &Source::Solid(color));
    };
    let (width, height) = (bounds.w as usize, bounds.h as usize);
    if !W::DRAWS {
        return fill(0, 0, width, height);
    }
    let edges = || {
        let mut from = snapped(corners[corners.len() - 1]);
        corners.iter().map(move |&corner| {
            let to = snapped(corner);
            Edge::new([std::mem::replace(&mut from, to), to], position)
        })
    };
    if !shortcuts {
        // The definition: a pixel is inside if an odd number of edges pass on its left.
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            if edges().filter(|edge| edge.is_left_of(x as i64, y as i64)).count() % 2 == 1 {
                fill(x, y, 1, 1);
            }
        }
        return;
    }
    // Each edge flips a bit where it crosses a row. That sorts the crossings, with no list of them.
    let words = width.div_ceil(64);
    let band = WORDS / words;
    for top in (0..height).step_by(band) {
        let (mut flips, bottom) = ([0u64; WORDS], height.min(top + band));
        for edge in edges() {
            for y in edge.rows.start.max(top as i64)..edge.rows.end.min(bottom as i64) {
                let x = edge.first_column(y).clamp(0, width as i128) as usize;
                if x < width {
                    flips[(y as usize - top) * words + x / 64] ^= 1 << (x % 64);
                }
            }
        }
        for (y, row) in (top..bottom).zip(flips.chunks(words)) {
            let mut crossings = row.iter().enumerate().flat_map(|(word, &bits)| {
                let rest =
                    std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
                rest.take_while(|&bits| bits != 0)
                    .map(move |bits| 64 * word + bits.trailing_zeros() as usize)
            });
            while let Some(start) = crossings.next() {
                fill(start, y, crossings.next().unwrap_or(width) - start, 1);
            }
        }
    }
}

/// An edge from its upper end, in subpixels from the centre of the bounds' top left pixel.
struct Edge {
    top: [i64; 2],
    along: [i64; 2],
    /// Those whose centres it passes, counting its upper end and not its lower.
    rows: std::ops::Range<i64>,
}

impl Edge {
    fn new(ends: [[i64; 2]; 2], position: [i64; 2]) -> Self {
        let [a, b] =
            ends.map(|end| [0, 1].map(|i| end[i] + position[i] * SUBPIXELS - SUBPIXELS / 2));
        let (top, bottom) = if a[1] < b[1] { (a, b) } else { (b, a) };
        let row = |y: i64| -(-y).div_euclid(SUBPIXELS);
        Self {
            top,
            along: [bottom[0] - top[0], bottom[1] - top[1]],
            rows: row(top[1])..row(bottom[1]),
        }
    }

    /// Where it crosses a row, times its own height.
    fn crossing(&self, y: i64) -> i128 {
        let ([left, top], [across, down]) = (self.top.map(i128::from), self.along.map(i128::from));
        left * down + (i128::from(y * SUBPIXELS) - top) * across
    }

    /// A centre exactly on an edge counts as right of it, as it does for triangles.
    fn is_left_of(&self, x: i64, y: i64) -> bool {
        self.rows.contains(&y)
            && self.crossing(y) <= i128::from(x * SUBPIXELS) * i128::from(self.along[1])
    }

    fn first_column(&self, y: i64) -> i128 {
        -(-self.crossing(y)).div_euclid((self.along[1] * SUBPIXELS).into())
    }
}
