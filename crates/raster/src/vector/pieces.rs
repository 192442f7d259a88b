//! Drawing a small sprite by its pieces.

use fearless_simd::prelude::*;

use super::combine::{Combine, Replace, only};
use super::gather::window;
use super::lanes::Lanes;
use super::paint::{ROWS_AHEAD, prefetch_first_rows};
use crate::Color;
use crate::job::{Job, Target};
use crate::pieces::{BATCH, Batch, PIECE, Pieces, Place};

/// Draws the whole width of a sprite's visible box, from its `row` at the job's top.
#[inline(always)]
pub(super) fn draw<'a, L: Lanes, C: Combine<'a, L>, const MIRRORED: bool>(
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
    let first = if upwards { (height - 1) * stride } else { 0 };
    prefetch_first_rows(lanes, canvas, [first, down], width);
    let origin = left.wrapping_sub(row.wrapping_mul(down));
    let mut onto = Onto::<L, MIRRORED> { lanes, canvas, origin, down };

    let Pieces { places, batches, repeats } = pieces;
    for ((places, batch), repeats) in places.iter().zip(batches).zip(repeats) {
        if C::COPIES_OPAQUE {
            onto.put(places, batch, None, &[PIECE / 2], &Replace);
        } else {
            onto.put(places, batch, Some(repeats), &[PIECE / 2], &combine);
        }
    }
    for (places, batch) in places[repeats.len()..].iter().zip(&batches[repeats.len()..]) {
        // A row's last piece may come long after its others, so they fetch its pixels too.
        onto.put(places, batch, None, &[0, 2 * PIECE - 1], &combine);
    }
}

/// Where a sprite's pieces land.
struct Onto<'a, L, const MIRRORED: bool> {
    lanes: L,
    canvas: &'a mut [Color],
    /// The start of a piece at the top left of the sprite, and the step to the next row.
    origin: usize,
    down: usize,
}

impl<L: Lanes, const MIRRORED: bool> Onto<'_, L, MIRRORED> {
    /// Draws a batch. Meanwhile the cache fetches these `columns` of each piece, a few rows ahead.
    #[inline(always)]
    fn put<'a>(
        &mut self,
        places: &[Place; BATCH],
        Batch(pieces): &Batch,
        repeats: Option<&[u8; BATCH]>,
        columns: &[usize],
        combine: &impl Combine<'a, L>,
    ) {
        let Self { lanes, origin, down, .. } = *self;
        for number in 0..BATCH {
            let (x, y) = (usize::from(places[number][0]), usize::from(places[number][1]));
            let row = origin.wrapping_add(y.wrapping_mul(down));
            let start = if MIRRORED { row.wrapping_sub(x) } else { row.wrapping_add(x) };
            let Some(canvas) = window(self.canvas, start, PIECE) else { continue };
            for &column in columns {
                lanes.prefetch(canvas, down.wrapping_mul(ROWS_AHEAD).wrapping_add(column));
            }
            for first in (0..PIECE / L::LEN).map(|vector| vector * L::LEN) {
                let mut source = lanes.load(&pieces[number][first..]);
                if let Some(repeats) = repeats {
                    let repeated = usize::from(repeats[number]).saturating_sub(first);
                    source = only::<L>(Some(!lanes.first_lanes(repeated)), source);
                }
                let (source, to) = match MIRRORED {
                    true => (source.reverse(), PIECE - L::LEN - first),
                    false => (source, first),
                };
                combine.put(lanes, source, None, &mut canvas[to..]);
            }
        }
    }
}
