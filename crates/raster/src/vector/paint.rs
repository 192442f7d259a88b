//! The one pixel loop, and the ways of feeding it spans.

use super::combine::Combine;
use super::fetch::{Fetch, Rows};
use super::lanes::{Lanes, Mask};
use crate::job::{Job, Target};
use crate::outline::BATCH;
use crate::surface::LINE;
use crate::{Blend, Color, TileLayer};

/// A span's length, as whole vectors and a last one that is masked. There is no scalar tail.
#[derive(Clone, Copy)]
struct Length<L: Lanes> {
    vectors: usize,
    last: Option<Mask<L>>,
}

impl<L: Lanes> Length<L> {
    #[inline(always)]
    fn of(lanes: L, pixels: usize) -> Self {
        let vectors = (pixels - 1) / L::LEN + 1;
        Self { vectors, last: Some(lanes.first_lanes(pixels - (vectors - 1) * L::LEN)) }
    }
}

/// Draws the source from its (`x`, `y`) on, at the start of `canvas`. The last vector may reach
/// into pixels that it leaves as they are.
#[inline(always)]
fn span<'a, L: Lanes>(
    lanes: L,
    fetch: &impl Fetch<L>,
    [x, y]: [usize; 2],
    combine: &impl Combine<'a, L>,
    canvas: &mut [Color],
    length: Length<L>,
) {
    let mut cursor = fetch.seek(lanes, x, y, length.vectors);
    let (body, tail) = canvas.split_at_mut((length.vectors - 1) * L::LEN);
    for pixels in body.chunks_exact_mut(L::LEN) {
        combine.put(lanes, fetch.next(lanes, &mut cursor), None, pixels);
    }
    let source = fetch.next(lanes, &mut cursor);
    if tail.len() >= L::LEN {
        combine.put(lanes, source, length.last, tail);
    } else {
        std::hint::cold_path();
        let mut spare = [Color::TRANSPARENT; LINE];
        spare[..tail.len()].copy_from_slice(tail);
        combine.put(lanes, source, length.last, &mut spare);
        tail.copy_from_slice(&spare[..tail.len()]);
    }
}

/// Runs `$body` with `$count` as a constant where it is small, so that the compiler unrolls the
/// span, checks its bounds once, and hoists all that depends only on the column.
macro_rules! unrolled {
    ($count:ident, $body:block) => {
        unrolled!($count, $body, 1 2 3 4)
    };
    ($count:ident, $body:block, $($constant:literal)*) => {
        match $count {
            $($constant => {
                let $count: usize = $constant;
                $body
            })*
            _ => {}
        }
    };
}

/// Fills the whole of a job's bounds.
#[inline(always)]
pub(super) fn rectangle<'a, L: Lanes, F: Fetch<L>, C: Combine<'a, L>>(
    lanes: L,
    job: &Job,
    target: Target,
    fetch: F,
    combine: C,
) {
    let (length, height) = (Length::of(lanes, job.bounds.w as usize), job.bounds.h as usize);
    let (mut y, vectors) = (0, length.vectors);
    if const { F::WORTH_UNROLLING && C::WORTH_UNROLLING } {
        unrolled!(vectors, {
            // A row too near the canvas's end for whole vectors is left to the loop below.
            let room = (target.pixels.len() + 1).saturating_sub(vectors * L::LEN);
            let (mut start, end) = (0, room.min(height * target.stride));
            while start < end {
                let row = &mut target.pixels[start..start + vectors * L::LEN];
                span(lanes, &fetch, [0, y], &combine, row, Length { vectors, ..length });
                (start, y) = (start + target.stride, y + 1);
            }
        });
    }
    for y in y..height {
        span(lanes, &fetch, [0, y], &combine, &mut target.pixels[y * target.stride..], length);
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
                span(lanes, &fetch, [start, y], &combine, row, Length::of(lanes, end - start));
            }
        }
    }
}

/// Draws a tile layer. A row of cells is looked up once, and then drawn a scanline at a time.
#[inline(always)]
pub(super) fn tiles<'a, L: Lanes, C: Combine<'a, L>>(
    lanes: L,
    job: &Job,
    target: Target,
    layer: &TileLayer,
    first: [usize; 2],
    combine: C,
) {
    let (width, height) = (job.bounds.w as usize, job.bounds.h as usize);
    let [tile_width, tile_height] = layer.tiles.size;
    let fetch =
        Rows::<false> { pixels: layer.tiles.padded(), first: 0, stride: tile_width as isize };
    let vectors = tile_width / L::LEN;
    let unrolls = C::WORTH_UNROLLING && tile_width % L::LEN == 0 && vectors <= 4;
    // Tiles that are whole vectors wide: where each starts in the tile set, and on the canvas.
    let mut run = [[0; 2]; 128];
    let mut top = 0;
    while top < height {
        let (row, rows_cut) =
            ((first[1] + top) / tile_height % layer.rows, (first[1] + top) % tile_height);
        let lines = (tile_height - rows_cut).min(height - top);
        let (mut x, mut column, mut cut) = (0, first[0] / tile_width, first[0] % tile_width);
        while x < width {
            let mut count = 0;
            while x < width && count < run.len() {
                let (tile, has_tile) = layer.cell(column, row);
                let (source, len) =
                    (tile + rows_cut * tile_width + cut, (tile_width - cut).min(width - x));
                if has_tile || job.style.blend == Blend::Copy {
                    if unrolls && len == tile_width {
                        run[count] = [source as u32, x as u32];
                        count += 1;
                    } else {
                        for line in 0..lines {
                            let pixels = &mut target.pixels[(top + line) * target.stride + x..];
                            span(
                                lanes,
                                &fetch,
                                [source, line],
                                &combine,
                                pixels,
                                Length::of(lanes, len),
                            );
                        }
                    }
                }
                (x, cut) = (x + len, 0);
                column = if column + 1 == layer.columns { 0 } else { column + 1 };
            }
            if const { C::WORTH_UNROLLING } {
                unrolled!(vectors, {
                    for line in 0..lines {
                        let scanline = &mut target.pixels[(top + line) * target.stride..];
                        for &[source, x] in &run[..count] {
                            let pixels = &mut scanline[x as usize..x as usize + vectors * L::LEN];
                            let length = Length { vectors, last: None };
                            span(lanes, &fetch, [source as usize, line], &combine, pixels, length);
                        }
                    }
                });
            }
        }
        top += lines;
    }
}
