//! Drawing only what shows of a sprite: by its pieces if it is small, or else by its runs.

use fearless_simd::prelude::*;

use super::combine::{Combine, Replace, only};
use super::fetch::Rows;
use super::gather::window;
use super::lanes::Lanes;
use super::paint::{ROWS_AHEAD, prefetch_first_rows};
use super::span::{Length, span};
use crate::job::{Job, Target};
use crate::pieces::{BATCH, Batch, PIECE, Pieces, Place};
use crate::runs::Run;
use crate::{Color, Image};

/// Draws the whole width of a sprite's visible box, from its `row` at the job's top.
#[inline(always)]
pub(super) fn pieces<'a, L: Lanes, C: Combine<'a, L>, const MIRRORED: bool>(
    lanes: L,
    job: &Job,
    Target { pixels, stride }: Target,
    pieces: &Pieces,
    (row, upwards): (usize, bool),
    combine: C,
) {
    let (width, height) = (job.bounds.w as usize, job.bounds.h as usize);
    // Pieces of the rows that are clipped away then lie outside the canvas.
    let len = pixels.len().min(height * stride);
    let canvas = &mut pixels[..len];
    let down = if upwards { stride.wrapping_neg() } else { stride };
    let left = if MIRRORED { width - PIECE } else { 0 };
    let steps = [left.wrapping_sub(row.wrapping_mul(down)), down];
    let first = if upwards { (height - 1) * stride } else { 0 };
    prefetch_first_rows(lanes, canvas, [first, down], width);
    let Pieces { places, batches, repeats } = pieces;
    let (opaque, mixed) = places.split_at(repeats.len());
    let no_repeats = std::iter::repeat(None);
    if C::COPIES_OPAQUE {
        let all = opaque.iter().zip(batches).zip(no_repeats.clone());
        put_batches::<L, _, MIRRORED>(lanes, all, steps, &Replace, canvas);
    } else {
        let all = opaque.iter().zip(batches).zip(repeats.iter().map(Some));
        put_batches::<L, _, MIRRORED>(lanes, all, steps, &combine, canvas);
    }
    let all = mixed.iter().zip(&batches[opaque.len()..]).zip(no_repeats);
    put_batches::<L, _, MIRRORED>(lanes, all, steps, &combine, canvas);
}

/// The rows of an image that a job shows, where `row` is the one at its top.
#[inline(always)]
pub(super) fn rows_shown(row: usize, height: usize, upwards: bool) -> std::ops::Range<usize> {
    if upwards { row + 1 - height..row + 1 } else { row..row + height }
}

#[inline(always)]
fn put_batches<'a, 'p, L: Lanes, C: Combine<'a, L>, const MIRRORED: bool>(
    lanes: L,
    batches: impl Iterator<Item = ((&'p [Place; BATCH], &'p Batch), Option<&'p [u8; BATCH]>)>,
    [origin, down]: [usize; 2],
    combine: &C,
    canvas: &mut [Color],
) {
    for ((places, Batch(pieces)), repeats) in batches {
        for number in 0..BATCH {
            let (x, y) = (usize::from(places[number][0]), usize::from(places[number][1]));
            let row = origin.wrapping_add(y.wrapping_mul(down));
            let start = if MIRRORED { row.wrapping_sub(x) } else { row.wrapping_add(x) };
            let Some(canvas) = window(canvas, start, PIECE) else { continue };
            if C::PREFETCHES {
                lanes.prefetch(canvas, down.wrapping_mul(ROWS_AHEAD));
            }
            for first in (0..PIECE / L::LEN).map(|vector| vector * L::LEN) {
                let mut source = lanes.load(&pieces[number][first..]);
                if let Some(repeats) = repeats {
                    let repeated = usize::from(repeats[number]).saturating_sub(first);
                    source = only::<L>(Some(!lanes.first_lanes(repeated)), source);
                }
                if MIRRORED {
                    combine.put(lanes, source.reverse(), None, &mut canvas[PIECE - L::LEN - first..]);
                } else {
                    combine.put(lanes, source, None, &mut canvas[first..]);
                }
            }
        }
    }
}

/// Draws a sprite by its runs. `first` is its pixel that the job's top left shows.
#[inline(always)]
pub(super) fn runs<'a, L: Lanes, C: Combine<'a, L>, const MIRRORED: bool>(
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
