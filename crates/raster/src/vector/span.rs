//! The one pixel loop, which takes vectors from a `Fetch` and gives them to a `Combine`.

use super::combine::Combine;
use super::fetch::Fetch;
use super::lanes::{Lanes, Mask, Pixels};
use crate::Color;
use crate::surface::LINE;

/// A span's length, as whole vectors and a last one that is masked. There is no scalar tail.
#[derive(Clone, Copy)]
pub(super) struct Length<L: Lanes> {
    pub vectors: usize,
    pub last: Option<Mask<L>>,
}

impl<L: Lanes> Length<L> {
    #[inline(always)]
    pub fn of(lanes: L, pixels: usize) -> Self {
        let vectors = (pixels - 1) / L::LEN + 1;
        Self { vectors, last: Some(lanes.first_lanes(pixels - (vectors - 1) * L::LEN)) }
    }
}

/// Draws the source from its (`x`, `y`) on, at the start of `canvas`. The last vector may reach
/// into pixels that it leaves as they are. Meanwhile the cache fetches those that lie `ahead`.
#[inline(always)]
pub(super) fn span<'a, L: Lanes>(
    lanes: L,
    fetch: &mut impl Fetch<L>,
    [x, y]: [usize; 2],
    combine: &impl Combine<'a, L>,
    canvas: &mut [Color],
    length: Length<L>,
    ahead: Option<usize>,
) {
    let mut cursor = fetch.seek(lanes, x, y, length);
    let (body, tail) = canvas.split_at_mut((length.vectors - 1) * L::LEN);
    for pixels in body.chunks_exact_mut(L::LEN) {
        if let Some(ahead) = ahead {
            lanes.prefetch(pixels, ahead);
        }
        combine.put(lanes, fetch.next(lanes, &mut cursor), None, pixels);
    }
    if let Some(ahead) = ahead {
        lanes.prefetch(tail, ahead.wrapping_add(L::LEN - 1));
    }
    put_last(lanes, fetch.next(lanes, &mut cursor), length.last, combine, tail);
}

/// Puts a vector whose masked lanes may lie past the end of the canvas.
#[inline(always)]
pub(super) fn put_last<'a, L: Lanes>(
    lanes: L,
    source: Pixels<L>,
    mask: Option<Mask<L>>,
    combine: &impl Combine<'a, L>,
    canvas: &mut [Color],
) {
    if canvas.len() >= L::LEN {
        combine.put(lanes, source, mask, canvas);
    } else {
        std::hint::cold_path();
        let mut spare = [Color::TRANSPARENT; LINE];
        copy_few(canvas, &mut spare);
        combine.put(lanes, source, mask, &mut spare);
        copy_few(&spare, canvas);
    }
}

/// Copies as many pixels as both hold. It is no call, for round one the loops would have to keep
/// their vectors in memory.
#[inline(always)]
pub(super) fn copy_few(from: &[Color], to: &mut [Color]) {
    for (from, to) in from.iter().zip(to) {
        *to = *std::hint::black_box(from);
    }
}
