//! Loading each lane of a vector from an address of its own, with few bounds checks.
//!
//! x86's gather instructions are slow on many processors, and Arm has none, so these are plain
//! loads. One vector minimum stands for a bounds check in every lane.

#![allow(unsafe_code)]

use std::mem::MaybeUninit;

use fearless_simd::prelude::*;

use super::lanes::{Lanes, Mask, Pixels};
use crate::Color;

/// Vectors that join a queue together, whether or not a span needs them all.
pub(super) const GROUP: usize = 4;
const CAPACITY: usize = 64;

/// The `len` pixels from `start` on, if there are so many. Slicing would compare twice.
#[inline(always)]
pub(super) fn window(pixels: &mut [Color], start: usize, len: usize) -> Option<&mut [Color]> {
    let starts = (pixels.len() + 1).saturating_sub(len);
    // SAFETY: `start + len` is at most the length of `pixels`.
    (start < starts).then(|| unsafe { pixels.get_unchecked_mut(start..start + len) })
}

/// The same for reading, where there must be so many.
#[inline(always)]
pub(super) fn stretch(pixels: &[Color], start: usize, len: usize) -> &[Color] {
    assert!(start < (pixels.len() + 1).saturating_sub(len));
    // SAFETY: `start + len` is at most the length of `pixels`.
    unsafe { pixels.get_unchecked(start..start + len) }
}

/// The colour of the pixel at each index. An index past the end gives the last pixel.
#[inline(always)]
pub(super) fn gather<L: Lanes, T: Copy>(
    lanes: L,
    pixels: &[T],
    indices: Pixels<L>,
    color: impl Fn(T) -> Color,
) -> Pixels<L> {
    // SAFETY: no index is past the last.
    unsafe { gather_unchecked(lanes, pixels, &indices.min(last_index(pixels)), color) }
}

#[inline(always)]
fn last_index<T>(pixels: &[T]) -> u32 {
    u32::try_from(pixels.len().checked_sub(1).expect("no empty picture is drawn"))
        .unwrap_or(u32::MAX)
}

/// # Safety
/// Every index must lie within `pixels`.
#[inline(always)]
unsafe fn gather_unchecked<L: Lanes, T: Copy>(
    lanes: L,
    pixels: &[T],
    indices: &Pixels<L>,
    color: impl Fn(T) -> Color,
) -> Pixels<L> {
    let (mut pairs, mut pair) = (bytemuck::cast_slice::<u32, u64>(indices.as_slice()).iter(), 0);
    Pixels::<L>::from_fn(
        lanes,
        #[inline(always)]
        |lane| {
            if lane % 2 == 0 {
                // SAFETY: it reads through a reference. It is volatile only so that the indices
                // pass through memory, which is quicker than moving each out of the register.
                pair = pairs.next().map_or(0, |pair| unsafe { std::ptr::read_volatile(pair) });
            }
            let index = (pair >> (32 * (lane % 2))) as u32;
            // SAFETY: the caller vouches for the index.
            bytemuck::cast(color(*unsafe { pixels.get_unchecked(index as usize) }))
        },
    )
}

/// Vectors whose indices are all found before the first is gathered, so that no load has to wait for
/// its address.
pub(super) struct Found<'a, L: Lanes> {
    pixels: &'a [Color],
    indices: &'a [Pixels<L>],
}

impl<'a, L: Lanes> Found<'a, L> {
    /// Fills `room`. `pixels` must end with an image's padding, which any index past the end reads.
    #[inline(always)]
    pub fn new(
        pixels: &'a [Color],
        room: &'a mut [MaybeUninit<Pixels<L>>],
        mut next_indices: impl FnMut() -> Pixels<L>,
    ) -> Self {
        let last = last_index(pixels);
        for indices in room.iter_mut() {
            indices.write(next_indices().min(last));
        }
        // SAFETY: the loop has set them all.
        Self { pixels, indices: unsafe { room.assume_init_ref() } }
    }

    /// A vector's pixels, and the lanes that count. The others are clear.
    #[inline(always)]
    pub fn get(&self, lanes: L, vector: usize) -> (Pixels<L>, Mask<L>) {
        let indices = &self.indices[vector];
        // SAFETY: `new` has kept no index past the last.
        let gathered = unsafe { gather_unchecked(lanes, self.pixels, indices, |color| color) };
        (gathered, indices.simd_ne(last_index(self.pixels)))
    }
}

/// Vectors that wait to be gathered and drawn. Spans of changing length defeat the branch
/// predictor, so they are cut into vectors with no branch, and one long loop then draws those.
pub(super) struct Queue<'a, L: Lanes> {
    pixels: &'a [Color],
    /// The last of `pixels` is padding, which is clear. It stands for the lanes past a span's end.
    last: u32,
    /// So many of `indices` and `places` are set. Clearing the rest would take too long.
    len: usize,
    indices: [MaybeUninit<Pixels<L>>; CAPACITY],
    places: [MaybeUninit<u32>; CAPACITY],
}

impl<'a, L: Lanes> Queue<'a, L> {
    /// `pixels` must end with an image's padding.
    #[inline(always)]
    pub fn new(pixels: &'a [Color]) -> Self {
        let indices = [const { MaybeUninit::uninit() }; CAPACITY];
        let places = [const { MaybeUninit::uninit() }; CAPACITY];
        Self { pixels, last: last_index(pixels), len: 0, indices, places }
    }

    /// Adds the first `count` pixels of a group, which belong at `place` on the canvas. A full
    /// queue is first given to `draw`.
    #[inline(always)]
    pub fn push(
        &mut self,
        lanes: L,
        place: usize,
        count: usize,
        mut next_indices: impl FnMut() -> Pixels<L>,
        draw: &mut dyn FnMut(&Self),
    ) {
        if self.len > CAPACITY - GROUP {
            draw(self);
            self.len = 0;
        }
        let (len, last) = (self.len, self.last);
        for vector in 0..GROUP {
            let lane = (lanes.counting() + (vector * L::LEN) as u32).bitcast::<L::i32s>();
            let is_past: Pixels<L> = lane.simd_gt(count as i32 - 1).to_vector().bitcast();
            self.indices[len + vector].write((next_indices() | is_past).min(last));
            self.places[len + vector].write((place + vector * L::LEN) as u32);
        }
        self.len = len + count.div_ceil(L::LEN).min(GROUP);
    }

    /// Gives each vector's place, its pixels, and the lanes that count. The others are clear.
    #[inline(always)]
    pub fn each(&self, lanes: L, mut take: impl FnMut(usize, Pixels<L>, Mask<L>)) {
        let (pixels, last) = (self.pixels, self.last);
        for (indices, place) in self.indices[..self.len].iter().zip(&self.places) {
            // SAFETY: `push` has set the first `len` of both, and no index past `last`.
            let (indices, place, gathered) = unsafe {
                let indices = indices.assume_init_ref();
                (
                    indices,
                    place.assume_init(),
                    gather_unchecked(lanes, pixels, indices, |color| color),
                )
            };
            take(place as usize, gathered, indices.simd_ne(last));
        }
    }
}
