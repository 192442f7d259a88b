//! What a channel holds.

/// Texels in rows from the bottom up. A picture has a word of four bytes for each. The frame before
/// has four floats, so that a shader can keep any numbers in it.
#[derive(Clone)]
pub struct Texture {
    size: [usize; 2],
    words: Vec<u32>,
}

impl Default for Texture {
    /// One clear, black texel.
    fn default() -> Self {
        Self { size: [1, 1], words: vec![0; 4] }
    }
}

impl Texture {
    /// Random bytes, 256 by 256. As in Shadertoy's, green and alpha repeat red and blue from
    /// (37, 17) away, which many shaders rely on to get noise in three dimensions from one fetch.
    pub fn noise() -> Self {
        let random = |x: usize, y: usize, part: usize| {
            let mut bits = (x % 256 + y % 256 * 256 + part * 65536) as u32;
            for factor in [0x9e37_79b1, 0x85eb_ca6b, 0xc2b2_ae35] {
                bits = (bits ^ bits >> 15).wrapping_add(1).wrapping_mul(factor);
            }
            (bits >> 24) as u8
        };
        let texel = |number: usize| {
            let (x, y) = (number % 256, number / 256);
            let (left, below) = (x + 256 - 37, y + 256 - 17);
            u32::from_le_bytes([
                random(x, y, 0),
                random(left, below, 0),
                random(x, y, 1),
                random(left, below, 1),
            ])
        };
        Self { size: [256, 256], words: (0..256 * 256).map(texel).collect() }
    }

    /// Becomes a picture, given as RGBA bytes from the top row down. It must not be empty.
    pub fn fill(&mut self, width: usize, bytes: &[u8]) {
        let rows = bytes.as_chunks::<4>().0.chunks_exact(width).rev();
        self.size = [width, rows.len()];
        self.words.clear();
        rows.for_each(|row| self.words.extend(row.iter().map(|&texel| u32::from_le_bytes(texel))));
    }

    /// Becomes a black frame.
    pub(super) fn clear(&mut self, size: [usize; 2]) {
        self.size = size;
        self.words.clear();
        self.words.resize(4 * size[0] * size[1], 0);
    }

    pub(super) fn size(&self) -> [usize; 2] {
        self.size
    }

    /// Never empty.
    #[inline(always)]
    pub(super) fn words(&self) -> &[u32] {
        &self.words
    }

    /// The bits of each texel of a frame.
    pub(super) fn floats_mut(&mut self) -> &mut [[u32; 4]] {
        self.words.as_chunks_mut().0
    }
}
