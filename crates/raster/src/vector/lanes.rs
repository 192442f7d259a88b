//! What the loops need of an instruction set. Each operation is written portably here, and `x86`
//! replaces the few for which it has a better instruction.

use fearless_simd::prelude::*;

use super::channels::{join, split};
use crate::Color;
use crate::surface::LINE;

/// A vector with one pixel, or one number, in each lane.
pub(super) type Pixels<L> = <L as Simd>::u32s;
/// The same bits, as two 16-bit halves a pixel.
pub(super) type Halves<L> = <L as Simd>::u16s;
pub(super) type Mask<L> = <L as Simd>::mask32s;

pub(super) trait Lanes: Simd {
    /// Pixels in a vector.
    const LEN: usize = <Pixels<Self> as SimdBase<Self>>::LEN;
    /// Whether [`Lanes::pick`] beats a gather.
    const PICKS_QUICKLY: bool = false;
    /// Whether one fixed shuffle of bytes beats a few shifts.
    const SHUFFLES_BYTES: bool = Self::PICKS_QUICKLY;
    /// Whether [`Lanes::store_where`] costs no more than a store.
    const MASKS_STORES: bool = false;

    #[inline(always)]
    fn all(self, value: u32) -> Pixels<Self> {
        Pixels::<Self>::splat(self, value)
    }

    #[inline(always)]
    fn pixels_of(self, color: Color) -> Pixels<Self> {
        self.all(color.to_lane())
    }

    /// 0, 1, 2 and so on.
    #[inline(always)]
    fn counting(self) -> Pixels<Self> {
        const COUNT: [u32; LINE] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        Pixels::<Self>::from_slice(self, &COUNT[..Self::LEN])
    }

    /// The first `count` lanes.
    #[inline(always)]
    fn first_lanes(self, count: usize) -> Mask<Self> {
        self.counting().bitcast::<Self::i32s>().simd_lt(count as i32)
    }

    #[inline(always)]
    fn load(self, pixels: &[Color]) -> Pixels<Self> {
        Self::u8s::from_slice(self, bytemuck::cast_slice(&pixels[..Self::LEN])).bitcast()
    }

    #[inline(always)]
    fn store(self, vector: Pixels<Self>, pixels: &mut [Color]) {
        vector.to_bytes().store_slice(bytemuck::cast_slice_mut(&mut pixels[..Self::LEN]));
    }

    /// Changes only the lanes of `mask`. The others may be written with the value that they have.
    #[inline(always)]
    fn store_where(self, mask: Mask<Self>, vector: Pixels<Self>, pixels: &mut [Color]) {
        self.store(mask.select(vector, self.hidden(self.load(pixels))), pixels);
    }

    /// The same vector, of which the compiler then knows nothing. It would otherwise turn a load, a
    /// choice and a store into AVX2's masked store, which is several times slower on AMD's processors.
    #[inline(always)]
    fn hidden(self, vector: Pixels<Self>) -> Pixels<Self> {
        vector
    }

    /// Whether every pixel is opaque.
    #[inline(always)]
    fn is_opaque(self, vector: Pixels<Self>) -> bool {
        (vector | 0x00ff_ffff).simd_eq(!0).all_true()
    }

    /// Each channel of one vector times that of another.
    #[inline(always)]
    fn times(self, a: Pixels<Self>, b: Pixels<Self>) -> Pixels<Self> {
        let ([a_even, a_odd], [b_even, b_odd]) = (split::<Self>(a), split::<Self>(b));
        join::<Self>(self.over_255(a_even * b_even), self.over_255(a_odd * b_odd))
    }

    /// Has the cache fetch the pixel that lies `offset` after the first of these, if there is one.
    #[inline(always)]
    fn prefetch(self, _pixels: &[Color], _offset: usize) {}

    /// The lane of `vector` that each index names.
    #[inline(always)]
    fn pick(self, vector: Pixels<Self>, indices: Pixels<Self>) -> Pixels<Self> {
        vector.swizzle_dyn((indices * 0x0404_0404 + 0x0302_0100).to_bytes())
    }

    /// Each product of two bytes over 255, to the nearest: `t / 255` is `t / 256 * 257 / 256`,
    /// closely enough that no result differs.
    #[inline(always)]
    fn over_255(self, products: Halves<Self>) -> Halves<Self> {
        let rounded = products + 128;
        (rounded + (rounded >> 8)) >> 8
    }
}

#[cfg(target_arch = "aarch64")]
impl Lanes for fearless_simd::Neon {
    const PICKS_QUICKLY: bool = true;
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
impl Lanes for fearless_simd::WasmSimd128 {
    const PICKS_QUICKLY: bool = true;
    const SHUFFLES_BYTES: bool = false;
}
