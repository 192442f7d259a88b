//! The ways of cutting a job into spans.

use super::combine::{BLOCK, Combine};
use super::fetch::{Fetch, Rows};
use super::gather::{GROUP, Queue, window};
use super::lanes::Lanes;
use super::span::{Length, put_last, span};
use crate::job::{Job, Target};
use crate::surface::LINE;
use crate::{Blend, Color, TileLayer};

/// A sprite's rows lie far apart on the canvas, so the processor does not see them coming.
pub(super) const ROWS_AHEAD: usize = 3;
/// The most vectors in an unrolled tile.
const UNROLLED: usize = 4;

/// Runs `$body` with `$count` as a constant where it is at most `$most`, so that the compiler unrolls the
/// span, checks its bounds once, and hoists all that depends only on the column.
macro_rules! unrolled {
    ($count:ident, $most:expr, $body:block) => {
        unrolled!($count, $most, $body, 1 2 3 4 5 6)
    };
    ($count:ident, $most:expr, $body:block, $($constant:literal)*) => {
        #[allow(clippy::collapsible_match, reason = "only a constant `if` keeps the arm from being compiled")]
        match $count {
            $($constant => {
                if const { $constant <= $most } {
                    let $count: usize = $constant;
                    $body
                }
            })*
            _ => {}
        }
    };
}

/// A loop fetches each row ahead of its turn, but for the first few, which this fetches.
#[inline(always)]
pub(super) fn prefetch_first_rows<L: Lanes>(
    lanes: L,
    canvas: &[Color],
    [first, down]: [usize; 2],
    width: usize,
) {
    for y in 0..ROWS_AHEAD {
        for x in [0, width / 2, width - 1] {
            lanes.prefetch(canvas, first.wrapping_add(y.wrapping_mul(down)).wrapping_add(x));
        }
    }
}

/// Fills the whole of a job's bounds.
#[inline(always)]
pub(super) fn rectangle<'a, L: Lanes, F: Fetch<L>, C: Combine<'a, L>>(
    lanes: L,
    job: &Job,
    target: Target,
    mut fetch: F,
    combine: C,
) {
    let (width, height) = (job.bounds.w as usize, job.bounds.h as usize);
    let has_room = target.has_room(width.next_multiple_of(L::LEN), height);
    let (Target { pixels, stride }, strip) = (target, F::UNROLLED * L::LEN);
    if const { F::UNROLLED > 0 && C::WORTH_UNROLLING } && width <= F::STRIPS * strip && has_room {
        prefetch_first_rows(lanes, pixels, [0, stride], width);
        for x in (0..F::STRIPS).map(|number| number * strip).take_while(|&x| x < width) {
            let Length { vectors, last } = Length::of(lanes, (width - x).min(strip));
            unrolled!(vectors, F::UNROLLED, {
                let (length, len) = (Length { vectors, last }, vectors * L::LEN);
                let rows = &mut pixels[x..][..(height - 1) * stride + len];
                let (mut start, mut y) = (0, 0);
                while let Some(row) = window(rows, start, len) {
                    for line in 0..len.div_ceil(LINE) {
                        let inset = if C::IS_BRIEF { len.min(LINE) / 2 } else { 0 };
                        lanes.prefetch(row, ROWS_AHEAD * stride + line * LINE + inset);
                    }
                    if !C::IS_BRIEF {
                        lanes.prefetch(row, ROWS_AHEAD * stride + len - 1);
                    }
                    span(lanes, &mut fetch, [x, y], &combine, row, length, None);
                    (start, y) = (start + stride, y + 1);
                }
            });
        }
        return;
    }
    // A long row is unrolled in blocks, all but its end.
    let block = BLOCK * L::LEN;
    let in_blocks = if const { F::UNROLLED > 0 && F::STRIPS == 1 && C::WORTH_UNROLLING } {
        width / block * block
    } else {
        0
    };
    let length = Length::of(lanes, (width - in_blocks).max(1));
    for y in 0..height {
        let (blocks, end) = pixels[y * stride..].split_at_mut(in_blocks);
        if in_blocks > 0 {
            let mut cursor =
                fetch.seek(lanes, 0, y, Length { vectors: in_blocks / L::LEN, last: None });
            for block in blocks.chunks_exact_mut(block) {
                let mut sources = [lanes.all(0); BLOCK];
                for (vector, source) in sources.iter_mut().enumerate() {
                    if vector * L::LEN % LINE == 0 {
                        lanes.prefetch(block, ROWS_AHEAD * stride + vector * L::LEN);
                        fetch.prefetch(lanes, &cursor);
                    }
                    *source = fetch.next(lanes, &mut cursor);
                }
                combine.put_block(lanes, sources, block);
            }
        }
        if in_blocks < width {
            span(
                lanes,
                &mut fetch,
                [in_blocks, y],
                &combine,
                end,
                length,
                Some(ROWS_AHEAD * stride),
            );
        }
    }
}

/// Fills what a job's outline covers.
#[inline(always)]
pub(super) fn outline<'a, L: Lanes>(
    lanes: L,
    job: &Job,
    Target { pixels, stride, .. }: Target,
    mut fetch: impl Fetch<L>,
    combine: impl Combine<'a, L>,
) {
    job.outline.each_span(
        job.bounds,
        #[inline(always)]
        |[x, y], len| {
            let (row, length) = (&mut pixels[y * stride + x..], Length::of(lanes, len));
            span(lanes, &mut fetch, [x, y], &combine, row, length, None);
        },
    );
}

/// The first half of a gather: notes which pixel of the image each one within the outline shows.
#[inline(always)]
pub(super) fn enqueue<'a, L: Lanes>(
    lanes: L,
    job: &Job,
    Target { pixels: canvas, stride, .. }: Target,
    (image, mut indices): (&'a [Color], impl Fetch<L>),
    draw: &mut dyn FnMut(&Queue<'a, L>, &mut [Color]),
) {
    let mut queue = Queue::new(image);
    job.outline.each_span(
        job.bounds,
        #[inline(always)]
        |[x, y], mut len| {
            let mut cursor = indices.seek(lanes, x, y, Length::of(lanes, len));
            let mut place = y * stride + x;
            loop {
                let count = len.min(GROUP * L::LEN);
                for offset in [0, count / 2, count - 1] {
                    lanes.prefetch(canvas, place + offset);
                }
                queue.push(
                    lanes,
                    place,
                    count,
                    #[inline(always)]
                    || indices.next(lanes, &mut cursor),
                    &mut |queue| draw(queue, canvas),
                );
                (place, len) = (place + count, len - count);
                if len == 0 {
                    break;
                }
            }
        },
    );
    draw(&queue, canvas);
}

/// The second half: loads those pixels and draws them.
#[inline(always)]
pub(super) fn queued<'a, L: Lanes, C: Combine<'a, L>>(
    lanes: L,
    queue: &Queue<L>,
    canvas: &mut [Color],
    combine: C,
) {
    queue.each(
        lanes,
        #[inline(always)]
        |place, source, mask| {
            let mask = if C::IGNORES_CLEAR { None } else { Some(mask) };
            put_last(lanes, source, mask, &combine, &mut canvas[place..]);
        },
    );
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
    let mut fetch =
        Rows::<false> { pixels: layer.tiles.padded(), first: 0, stride: tile_width as isize };
    let vectors = tile_width / L::LEN;
    let unrolls = C::WORTH_UNROLLING && tile_width % L::LEN == 0 && vectors <= UNROLLED;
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
                                &mut fetch,
                                [source, line],
                                &combine,
                                pixels,
                                Length::of(lanes, len),
                                None,
                            );
                        }
                    }
                }
                (x, cut) = (x + len, 0);
                column = if column + 1 == layer.columns { 0 } else { column + 1 };
            }
            if const { C::WORTH_UNROLLING } {
                unrolled!(vectors, UNROLLED, {
                    for line in 0..lines {
                        let scanline = &mut target.pixels[(top + line) * target.stride..];
                        for &[source, x] in &run[..count] {
                            let pixels = &mut scanline[x as usize..x as usize + vectors * L::LEN];
                            let length = Length { vectors, last: None };
                            span(
                                lanes,
                                &mut fetch,
                                [source as usize, line],
                                &combine,
                                pixels,
                                length,
                                None,
                            );
                        }
                    }
                });
            }
        }
        top += lines;
    }
}
