//! What a channel holds.

/// Colours from 0 to 1, or beyond if a shader wrote them, in rows from the bottom up.
#[derive(Clone)]
pub struct Texture {
    size: [usize; 2],
    texels: Vec<[f32; 4]>,
}

impl Default for Texture {
    /// One clear, black texel.
    fn default() -> Self {
        Self { size: [1, 1], texels: vec![[0.0; 4]] }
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
            (bits >> 24) as f32 / 255.0
        };
        let texel = |number: usize| {
            let (x, y) = (number % 256, number / 256);
            let (left, below) = (x + 256 - 37, y + 256 - 17);
            [random(x, y, 0), random(left, below, 0), random(x, y, 1), random(left, below, 1)]
        };
        Self { size: [256, 256], texels: (0..256 * 256).map(texel).collect() }
    }

    /// Becomes a picture, given as RGBA bytes from the top row down. An empty one changes nothing.
    pub fn fill(&mut self, width: usize, bytes: &[u8]) {
        if width > 0 && bytes.len() >= 4 * width {
            let rows = bytes.as_chunks::<4>().0.chunks_exact(width).rev();
            self.size = [width, rows.len()];
            self.texels.clear();
            for row in rows {
                self.texels.extend(row.iter().map(|texel| texel.map(|it| f32::from(it) / 255.0)));
            }
        }
    }

    pub(super) fn clear(&mut self, size: [usize; 2]) {
        self.size = size;
        self.texels.clear();
        self.texels.resize(size[0] * size[1], [0.0; 4]);
    }

    pub(super) fn size(&self) -> [usize; 2] {
        self.size
    }

    /// Never empty.
    #[inline(always)]
    pub(super) fn texels(&self) -> &[[f32; 4]] {
        &self.texels
    }

    pub(super) fn texels_mut(&mut self) -> &mut [[f32; 4]] {
        &mut self.texels
    }
}
