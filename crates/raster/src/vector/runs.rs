//! Drawing a large or a clipped sprite by its runs.

use fearless_simd::prelude::*;

use super::combine::Combine;
use super::fetch::Rows;
use super::lanes::Lanes;
use super::paint::ROWS_AHEAD;
use super::span::{Length, span};
use crate::job::{Job, Target};
use crate::runs::Run;
use crate::{Color, Image};

/// The rows of an image that a job shows, where `row` is the one at its top.
#[inline(always)]
pub(super) fn rows_shown(row: usize, height: usize, upwards: bool) -> std::ops::Range<usize> {
    if upwards { row + 1 - height..row + 1 } else { row..row + height }
}

/// Draws a sprite by its runs. `first` is its pixel that the job's top left shows.
#[inline(always)]
pub(super) fn draw<'a, L: Lanes, C: Combine<'a, L>, const MIRRORED: bool>(
    lanes: L,
    job: &Job,
    Target { pixels, stride, .. }: Target,
    (image, runs): (&Image, &[Run]),
    ([column, row], upwards): ([usize; 2], bool),
    combine: C,
) {
    let width = job.bounds.w as usize;
    let (left, right) =
        if MIRRORED { (column + 1 - width, column + 1) } else { (column, column + width) };
    let down = if upwards { stride.wrapping_neg() } else { stride };
    let origin =
        if MIRRORED { right } else { left.wrapping_neg() }.wrapping_sub(row.wrapping_mul(down));
    let (source, source_origin, source_stride) = (image.padded(), image.index(0, 0), image.stride);
    for run in runs {
        let (start, end) = (usize::from(run.start).max(left), usize::from(run.end).min(right));
        if start >= end {
            continue;
        }
        let (y, len) = (usize::from(run.y), end - start);
        let to = origin.wrapping_add(y.wrapping_mul(down));
        let to = if MIRRORED { to.wrapping_sub(end) } else { to.wrapping_add(start) };
        let from = source_origin + y * source_stride + start;
        if C::COPIES_OPAQUE && run.is_opaque && len >= L::LEN {
            for offset in [0, len / 2, len - 1] {
                lanes.prefetch(pixels, (to + offset).wrapping_add(down.wrapping_mul(ROWS_AHEAD)));
            }
            copy::<L, MIRRORED>(lanes, &source[from..from + len], &mut pixels[to..to + len]);
        } else {
            let first = if MIRRORED { from + len - 1 } else { from };
            let mut fetch = Rows::<MIRRORED> { pixels: source, first, stride: 0 };
            let (length, ahead) = (Length::of(lanes, len), Some(down.wrapping_mul(ROWS_AHEAD)));
            span(lanes, &mut fetch, [0, 0], &combine, &mut pixels[to..], length, ahead);
        }
    }
}

/// Copies at least a vector of pixels. The last vectors overlap those before, so that none needs
/// a mask and the canvas is never read.
#[inline(always)]
fn copy<L: Lanes, const MIRRORED: bool>(lanes: L, from: &[Color], to: &mut [Color]) {
    let len = from.len();
    macro_rules! copy_at {
        ($x:expr) => {
            let pixels = lanes.load(&from[$x..]);
            if MIRRORED {
                lanes.store(pixels.reverse(), &mut to[len - L::LEN - $x..]);
            } else {
                lanes.store(pixels, &mut to[$x..]);
            }
        };
    }
    copy_at!(0);
    if len > 2 * L::LEN {
        copy_at!(L::LEN);
        if len > 3 * L::LEN {
            copy_at!(2 * L::LEN);
            let mut x = 3 * L::LEN;
            while x + L::LEN < len {
                copy_at!(x);
                // Or the compiler would make this loop a call to `memcpy`, which starts slowly.
                std::hint::black_box(());
                x += L::LEN;
            }
        }
    }
    copy_at!(len - L::LEN);
}
