//! A 64-bit hash that is the same on every machine and build, which `std`'s does not promise.
//!
//! Replays store it, so changing it makes every saved replay mismatch. It is not cryptographic.

use super::Rect;

/// 2^64 divided by the golden ratio: odd, with well-spread bits.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// A hash being built, a word at a time.
pub(super) struct StableHash(u64);

impl StableHash {
    pub fn new() -> Self {
        Self(SPREAD)
    }

    pub fn word(&mut self, word: u64) {
        // Multiplying carries bits only upwards; the shift brings the high ones back down.
        let product = (self.0 ^ word).wrapping_add(SPREAD).wrapping_mul(SPREAD);
        self.0 = product ^ (product >> 32);
    }

    pub fn bytes<const N: usize>(&mut self, bytes: [u8; N]) {
        bytes.into_iter().for_each(|byte| self.word(byte.into()));
    }

    pub fn numbers<const N: usize>(&mut self, numbers: [f64; N]) {
        for number in numbers {
            self.word(number.to_bits());
        }
    }

    pub fn rect(&mut self, rect: Rect) {
        self.numbers([rect.x, rect.y, rect.w, rect.h]);
    }

    pub fn finish(self) -> u64 {
        self.0
    }
}
