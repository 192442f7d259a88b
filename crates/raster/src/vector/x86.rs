//! The instructions of x86 that portable vectors do not offer. The token that each kernel takes
//! proves that the processor has them, so `unsafe` is left only where one takes a raw pointer.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use fearless_simd::prelude::*;
use fearless_simd::{Avx2, Avx512, Sse2};

use super::lanes::{Halves, Lanes, Mask, Pixels};
use crate::Color;

/// The high half of a product with 257 does the work of two shifts and a sum.
macro_rules! over_255_by_high_product {
    ($level:ident, $register:ty, $high_product:ident, $splat:ident) => {
        #[inline(always)]
        fn over_255(self, products: Halves<Self>) -> Halves<Self> {
            fearless_simd::kernel!(
                #[inline(always)]
                fn times_257(_level: $level, rounded: $register) -> $register {
                    $high_product(rounded, $splat(257))
                }
            );
            times_257(self, (products + 128).into()).simd_into(self)
        }
    };
}

macro_rules! prefetch {
    ($level:ident) => {
        #[inline(always)]
        fn prefetch(self, pixels: &[Color], offset: usize) {
            fearless_simd::kernel!(
                #[inline(always)]
                fn hint(_level: $level, pixel: *const Color) {
                    _mm_prefetch::<_MM_HINT_T0>(pixel.cast());
                }
            );
            hint(self, pixels.as_ptr().wrapping_add(offset));
        }
    };
}

impl Lanes for Sse2 {
    prefetch!(Sse2);
    over_255_by_high_product!(Sse2, __m128i, _mm_mulhi_epu16, _mm_set1_epi16);
}

impl Lanes for Avx2 {
    const PICKS_QUICKLY: bool = true;

    prefetch!(Avx2);
    over_255_by_high_product!(Avx2, __m256i, _mm256_mulhi_epu16, _mm256_set1_epi16);

    #[inline(always)]
    fn hidden(self, vector: Pixels<Self>) -> Pixels<Self> {
        fearless_simd::kernel!(
            #[inline(always)]
            fn hide(_level: Avx2, vector: __m256i) -> __m256i {
                let mut vector = vector;
                // SAFETY: it is only a comment.
                unsafe {
                    std::arch::asm!("/* {} */", inout(ymm_reg) vector, options(pure, nomem, nostack, preserves_flags));
                }
                vector
            }
        );
        hide(self, vector.into()).simd_into(self)
    }

    #[inline(always)]
    fn is_opaque(self, vector: Pixels<Self>) -> bool {
        fearless_simd::kernel!(
            #[inline(always)]
            fn has_all_alpha(_level: Avx2, vector: __m256i) -> bool {
                _mm256_testc_si256(vector, _mm256_set1_epi32(255 << 24)) != 0
            }
        );
        has_all_alpha(self, self.hidden(vector).into())
    }

    /// Unpacking takes one instruction fewer than splitting, when both sides need it.
    #[inline(always)]
    fn times(self, a: Pixels<Self>, b: Pixels<Self>) -> Pixels<Self> {
        fearless_simd::kernel!(
            #[inline(always)]
            fn product(_level: Avx2, a: __m256i, b: __m256i) -> __m256i {
                let (zero, half, by) =
                    (_mm256_setzero_si256(), _mm256_set1_epi16(128), _mm256_set1_epi16(257));
                let low = _mm256_mullo_epi16(
                    _mm256_unpacklo_epi8(a, zero),
                    _mm256_unpacklo_epi8(b, zero),
                );
                let high = _mm256_mullo_epi16(
                    _mm256_unpackhi_epi8(a, zero),
                    _mm256_unpackhi_epi8(b, zero),
                );
                _mm256_packus_epi16(
                    _mm256_mulhi_epu16(_mm256_add_epi16(low, half), by),
                    _mm256_mulhi_epu16(_mm256_add_epi16(high, half), by),
                )
            }
        );
        product(self, a.into(), b.into()).simd_into(self)
    }

    #[inline(always)]
    fn pick(self, vector: Pixels<Self>, indices: Pixels<Self>) -> Pixels<Self> {
        fearless_simd::kernel!(
            #[inline(always)]
            fn permute(_level: Avx2, vector: __m256i, indices: __m256i) -> __m256i {
                _mm256_permutevar8x32_epi32(vector, indices)
            }
        );
        permute(self, vector.into(), indices.into()).simd_into(self)
    }
}

impl Lanes for Avx512 {
    const PICKS_QUICKLY: bool = true;
    const MASKS_STORES: bool = true;

    over_255_by_high_product!(Avx512, __m512i, _mm512_mulhi_epu16, _mm512_set1_epi16);

    /// A masked store need not read the pixels beneath.
    #[inline(always)]
    fn store_where(self, mask: Mask<Self>, vector: Pixels<Self>, pixels: &mut [Color]) {
        let pixels = &mut pixels[..16];
        // SAFETY: `self` proves AVX-512, and the slice holds all 16 lanes.
        unsafe {
            _mm512_mask_storeu_epi32(
                pixels.as_mut_ptr().cast(),
                mask.to_bitmask() as u16,
                vector.into(),
            )
        }
    }

    #[inline(always)]
    fn pick(self, vector: Pixels<Self>, indices: Pixels<Self>) -> Pixels<Self> {
        fearless_simd::kernel!(
            #[inline(always)]
            fn permute(_level: Avx512, vector: __m512i, indices: __m512i) -> __m512i {
                _mm512_permutexvar_epi32(indices, vector)
            }
        );
        permute(self, vector.into(), indices.into()).simd_into(self)
    }
}
