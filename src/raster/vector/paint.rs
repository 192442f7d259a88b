//! The one pixel loop, and the three ways of feeding it spans.

use super::combine::Combine;
use super::fetch::{Fetch, Rows};
use super::lanes::Lanes;
use crate::raster::job::{Job, Target};
use crate::raster::outline::BATCH;
use crate::raster::surface::LINE;
use crate::raster::{Blend, Color, TileLayer};

/// Draws `len` pixels, at least one, at the start of `canvas`. The last vector is masked, not
/// finished by a scalar loop, so it may reach into pixels that it leaves as they are.
#[inline(always)]
fn span<'a, L: Lanes, F: Fetch<L>>(
    lanes: L,
    fetch: &F,
    mut cursor: F::Cursor,
    combine: &impl Combine<'a, L>,
    canvas: &mut [Color],
    len: usize,
) {
    let whole = (len - 1) / L::LEN * L::LEN;
    let (body, tail) = canvas.split_at_mut(whole);
    for pixels in body.chunks_exact_mut(L::LEN) {
        combine.put(lanes, fetch.next(lanes, &mut cursor), None, pixels);
    }
    let (source, mask) = (fetch.next(lanes, &mut cursor), Some(lanes.first_lanes(len - whole)));
    if tail.len() >= L::LEN {
        combine.put(lanes, source, mask, tail);
    } else {
        std::hint::cold_path();
        let mut spare = [Color::TRANSPARENT; LINE];
        spare[..tail.len()].copy_from_slice(tail);
        combine.put(lanes, source, mask, &mut spare);
        tail.copy_from_slice(&spare[..tail.len()]);
    }
}

/// Fills the whole of a job's bounds.
#[inline(always)]
pub(super) fn rectangle<'a, L: Lanes>(
    lanes: L,
    job: &Job,
    target: Target,
    fetch: impl Fetch<L>,
    combine: impl Combine<'a, L>,
) {
    for y in 0..job.bounds.h as usize {
        let row = &mut target.pixels[y * target.stride..];
        span(lanes, &fetch, fetch.seek(lanes, 0, y), &combine, row, job.bounds.w as usize);
    }
}

/// Fills what a job's outline covers.
#[inline(always)]
pub(super) fn outline<'a, L: Lanes>(
    lanes: L,
    job: &Job,
    target: Target,
    fetch: impl Fetch<L>,
    combine: impl Combine<'a, L>,
) {
    let (width, height) = (job.bounds.w as usize, job.bounds.h as usize);
    for top in (0..height).step_by(BATCH) {
        let spans = job.outline.spans(top, width);
        for (y, (&start, &end)) in (top..height).zip(spans.starts.iter().zip(&spans.ends)) {
            let (start, end) = (start as usize, end as usize);
            if start < end {
                let row = &mut target.pixels[y * target.stride + start..];
                span(lanes, &fetch, fetch.seek(lanes, start, y), &combine, row, end - start);
            }
        }
    }
}

/// Draws a tile layer. A row of cells is looked up once, and then drawn a scanline at a time.
#[inline(always)]
pub(super) fn tiles<'a, L: Lanes>(
    lanes: L,
    job: &Job,
    target: Target,
    layer: &TileLayer,
    first: [usize; 2],
    combine: impl Combine<'a, L>,
) {
    /// The part of one tile that is on the canvas.
    #[derive(Clone, Copy, Default)]
    struct Piece {
        source: usize,
        x: usize,
        len: usize,
    }

    let (width, height) = (job.bounds.w as usize, job.bounds.h as usize);
    let [tile_width, tile_height] = layer.tiles.size;
    let fetch = Rows::<false> { pixels: layer.tiles.padded(), first: 0, stride: 0 };
    let mut pieces = [Piece::default(); 64];
    let mut top = 0;
    while top < height {
        let (row, rows_cut) =
            ((first[1] + top) / tile_height % layer.rows, (first[1] + top) % tile_height);
        let lines = (tile_height - rows_cut).min(height - top);
        let (mut x, mut column, mut cut) = (0, first[0] / tile_width, first[0] % tile_width);
        while x < width {
            let mut count = 0;
            while x < width && count < pieces.len() {
                let (source, has_tile) = layer.cell(column, row);
                let len = (tile_width - cut).min(width - x);
                pieces[count] = Piece { source: source + rows_cut * tile_width + cut, x, len };
                count += usize::from(has_tile || job.style.blend == Blend::Copy);
                (x, cut, column) =
                    (x + len, 0, if column + 1 == layer.columns { 0 } else { column + 1 });
            }
            for line in 0..lines {
                let scanline = &mut target.pixels[(top + line) * target.stride..];
                for piece in &pieces[..count] {
                    let source = piece.source + line * tile_width;
                    span(lanes, &fetch, source, &combine, &mut scanline[piece.x..], piece.len);
                }
            }
        }
        top += lines;
    }
}
