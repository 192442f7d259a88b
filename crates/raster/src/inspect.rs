//! Looking into draws: what one is made from, and which pixels it writes.
//!
//! This serves Emberdeep's X-ray. It is hidden from the docs, and may change in any version.

use super::style::Style;
use super::{Blend, Color, Draw, Rect, Surface};

/// Where a draw's pixels come from.
pub enum Origin<'a> {
    /// A picture of this size, and a draw of it as it is stored.
    Picture([i32; 2], Draw<'a>),
    /// A layer of so many columns and rows of tiles.
    Tiles([usize; 2]),
    /// These words, in the font.
    Text(&'a str),
    /// A shape's name, and its colour or the first of its colours.
    Shape(&'static str, Color),
}

/// How many draws have written each pixel of a frame.
///
/// A draw writes the pixels that it covers, except where its source is clear and is not copied.
/// So a sprite counts by its silhouette, and not by its box.
pub struct Overdraw {
    /// All white between draws.
    stencil: Surface,
    counts: Vec<u8>,
}

impl Overdraw {
    /// For a frame of this size.
    pub fn new(width: i32, height: i32) -> Self {
        let stencil = Surface::from_fn(width, height, |_, _| Color::WHITE);
        Self { counts: vec![0; stencil.pixels().len()], stencil }
    }

    /// Starts a new frame.
    pub fn clear(&mut self) {
        self.counts.fill(0);
    }

    /// Counts a draw, and tells how many pixels it writes.
    pub fn add(&mut self, draw: &Draw) -> u32 {
        let Rect { x, y, w, h } = draw.bounds(self.stencil.area());
        if draw.style.opacity == 0 || w <= 0 {
            return 0;
        }
        // Tinted to nothing, the draw punches its own holes in the stencil, at its usual speed.
        let blend = if draw.style.blend == Blend::Copy { Blend::Copy } else { Blend::Masked };
        let style = Style { blend, tint: Color::TRANSPARENT, opacity: 255, ..draw.style };
        self.stencil.canvas().draw(Draw { style, ..*draw });

        let (width, mut written) = (self.stencil.width(), 0);
        for start in (y..y + h).map(|row| (row * width + x) as usize) {
            let holes = &mut self.stencil.pixels_mut()[start..][..w as usize];
            for (hole, count) in holes.iter_mut().zip(&mut self.counts[start..]) {
                let is_written = std::mem::replace(hole, Color::WHITE).a == 0;
                *count = count.saturating_add(is_written.into());
                written += u32::from(is_written);
            }
        }
        written
    }

    /// The count of each pixel, row after row, up to 255.
    pub fn counts(&self) -> &[u8] {
        &self.counts
    }
}
