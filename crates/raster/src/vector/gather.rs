//! Loading each lane of a vector from an address of its own.

#![allow(unsafe_code)]

use fearless_simd::prelude::*;

use super::lanes::{Lanes, Pixels};
use crate::Color;

/// The pixel at each index. An index past the end gives the last pixel.
///
/// Plain loads beat x86's gather instructions on AMD's processors, and Arm has no such instruction.
/// One vector minimum stands for a bounds check in every lane.
#[inline(always)]
pub(super) fn gather<L: Lanes>(lanes: L, pixels: &[Color], indices: Pixels<L>) -> Pixels<L> {
    let last = pixels.len().checked_sub(1).expect("every image is padded");
    let indices = indices.min(u32::try_from(last).unwrap_or(u32::MAX));
    let indices = indices.as_slice();
    Pixels::<L>::from_fn(
        lanes,
        #[inline(always)]
        |lane| {
            // SAFETY: it reads through a reference. It is volatile only so that the indices pass
            // through memory, which is quicker than moving each out of the register.
            let index = unsafe { std::ptr::read_volatile(&indices[lane]) };
            // SAFETY: no index is past `last`.
            bytemuck::cast(*unsafe { pixels.get_unchecked(index as usize) })
        },
    )
}
