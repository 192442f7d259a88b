//! Drawing only what shows of a sprite: by its pieces if it is small, or else by its runs.

use fearless_simd::prelude::*;

use super::combine::{Combine, Replace};
use super::fetch::Rows;
use super::gather::window;
use super::lanes::Lanes;
use super::paint::ROWS_AHEAD;
use super::span::{Length, span};
use crate::job::{Job, Target};
use crate::pieces::{BATCH, Batch, PIECE, Piece, Pieces, Place};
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
    let left = if MIRRORED { width.wrapping_sub(PIECE) } else { 0 };
    let steps = [left.wrapping_sub(row.wrapping_mul(down)), down];
    let (places, batches) = (&pieces.places, &pieces.batches);
    let copied = if C::COPIES_OPAQUE { pieces.opaque } else { 0 };
    put_batches::<L, MIRRORED>(lanes, &places[..copied], batches, steps, &Replace, canvas);
    put_batches::<L, MIRRORED>(
        lanes,
        &places[copied..],
        &batches[copied..],
        steps,
        &combine,
        canvas,
    );
}

/// The rows of an image that a job shows, where `row` is the one at its top.
#[inline(always)]
pub(super) fn rows_shown(row: usize, height: usize, upwards: bool) -> std::ops::Range<usize> {
    if upwards { row + 1 - height..row + 1 } else { row..row + height }
}

#[inline(always)]
fn put_batches<'a, L: Lanes, const MIRRORED: bool>(
    lanes: L,
    places: &[[Place; BATCH]],
    batches: &[Batch],
    [origin, down]: [usize; 2],
    combine: &impl Combine<'a, L>,
    canvas: &mut [Color],
) {
    let ahead = down.wrapping_mul(ROWS_AHEAD);
    let start = |[x, y]: Place| {
        let row = origin.wrapping_add(usize::from(y).wrapping_mul(down));
        if MIRRORED { row.wrapping_sub(x.into()) } else { row.wrapping_add(x.into()) }
    };
    for (places, Batch(pieces)) in places.iter().zip(batches) {
        let starts = [start(places[0]), start(places[1]), start(places[2]), start(places[3])];
        let mut done = 0;
        for (piece, start) in pieces.iter().zip(starts) {
            let Some(canvas) = window(canvas, start, PIECE) else { break };
            lanes.prefetch(canvas, ahead);
            put_piece::<L, MIRRORED>(lanes, piece, combine, canvas);
            done += 1;
        }
        // These lie beyond an end of the canvas, wholly or with their clear pixels.
        while done < BATCH {
            std::hint::cold_path();
            let start = start(places[done]);
            if let Some(canvas) = window(canvas, start, PIECE) {
                put_piece::<L, MIRRORED>(lanes, &pieces[done], combine, canvas);
            } else if start.wrapping_add(PIECE) < canvas.len() + PIECE {
                let mut spare = [Color::TRANSPARENT; PIECE];
                trade(canvas, start, &mut spare);
                put_piece::<L, MIRRORED>(lanes, &pieces[done], combine, &mut spare);
                trade(canvas, start, &mut spare);
            }
            done += 1;
        }
    }
}

#[inline(always)]
fn put_piece<'a, L: Lanes, const MIRRORED: bool>(
    lanes: L,
    piece: &Piece,
    combine: &impl Combine<'a, L>,
    canvas: &mut [Color],
) {
    for vector in 0..PIECE / L::LEN {
        let source = lanes.load(&piece[vector * L::LEN..]);
        if MIRRORED {
            combine.put(
                lanes,
                source.reverse(),
                None,
                &mut canvas[PIECE - (vector + 1) * L::LEN..],
            );
        } else {
            combine.put(lanes, source, None, &mut canvas[vector * L::LEN..]);
        }
    }
}

/// Swaps `spare` with the pixels from `first` on, where the canvas has them.
#[inline(always)]
fn trade(canvas: &mut [Color], first: usize, spare: &mut [Color; PIECE]) {
    // Hiding the count keeps this rare loop from being unrolled in every kernel.
    for (offset, spare) in spare.iter_mut().enumerate().take(std::hint::black_box(PIECE)) {
        if let Some(pixel) = canvas.get_mut(first.wrapping_add(offset)) {
            std::mem::swap(pixel, spare);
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
