//! The sources that work each pixel out: filtered and indexed pictures, soft edges, and the
//! triangles of a mesh. This is their data and their definition, and `vector::shaders` follows it.
//!
//! Some use `f32`, but only sums, products, quotients and square roots in a fixed order, which
//! round alike on every processor.

use super::job::Mapping;
use super::style::swapped;
use super::{Color, Image, IndexedImage, Rect};

#[derive(Clone, Copy, Debug)]
pub(super) enum Shader<'a> {
    Sampled(Sampler<'a>, Mapping),
    Stroke(Stroke),
    Facet(Facet<'a>),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Texture<'a> {
    Colors(&'a Image),
    Indexed(&'a IndexedImage, &'a [Color; 256]),
}

/// Reads a part of a picture at any point, given in 256ths of a pixel from the part's top left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sampler<'a> {
    pub texture: Texture<'a>,
    /// Never empty.
    pub part: Rect,
    /// These match the picture's own colours, so they come before any mixing.
    pub swaps: &'a [(Color, Color)],
    pub is_smooth: bool,
    pub repeat: bool,
}

impl Sampler<'_> {
    pub const FRACTION_BITS: u32 = 8;

    pub fn at(&self, [u, v]: [u32; 2]) -> Color {
        if !self.is_smooth {
            return self.texel(u >> 8, v >> 8);
        }
        let ([left, right], across) = self.neighbours(u, self.part.w as u32);
        let ([above, below], down) = self.neighbours(v, self.part.h as u32);
        let row = |y| between(self.texel(left, y), self.texel(right, y), across);
        between(row(above), row(below), down)
    }

    /// The two pixels whose centres a point lies between, and the second's weight out of 256.
    fn neighbours(&self, at: u32, len: u32) -> ([u32; 2], u32) {
        let (next, weight) = ((at + 128) >> 8, (at + 128) & 255);
        let ends = if self.repeat { [len - 1, 0] } else { [0, len - 1] };
        ([next.checked_sub(1).unwrap_or(ends[0]), if next == len { ends[1] } else { next }], weight)
    }

    fn texel(&self, x: u32, y: u32) -> Color {
        let (x, y) = (self.part.x + x as i32, self.part.y + y as i32);
        let color = match self.texture {
            Texture::Colors(image) => image.padded()[image.index(x, y)],
            Texture::Indexed(image, palette) => {
                palette[usize::from(image.indices()[(y * image.area().w + x) as usize])]
            }
        };
        swapped(self.swaps, color)
    }
}

fn between(a: Color, b: Color, weight: u32) -> Color {
    let mix =
        |a: u8, b: u8| ((u32::from(a) * (256 - weight) + u32::from(b) * weight + 128) >> 8) as u8;
    Color { r: mix(a.r, b.r), g: mix(a.g, b.g), b: mix(a.b, b.b), a: mix(a.a, b.a) }
}

/// A value that changes evenly over the canvas, counted from some pixel of the shape. That pixel
/// does not depend on the clip, so that bands round alike.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slope {
    pub origin: f32,
    pub per_x: f32,
    pub per_y: f32,
}

impl Slope {
    #[inline(always)]
    pub fn in_row(self, y: f32) -> f32 {
        self.origin + self.per_y * y
    }

    fn at(self, [x, y]: [f32; 2]) -> f32 {
        self.in_row(y) + self.per_x * x
    }
}

/// A job's pixel as slopes count it, where the job's top left is `first`.
fn point(first: [i32; 2], x: usize, y: usize) -> [f32; 2] {
    [first[0].wrapping_add(x as i32) as f32, first[1].wrapping_add(y as i32) as f32]
}

/// The value within `0..=most`. What is no number becomes 0.
fn within(value: f32, most: f32) -> f32 {
    if value > 0.0 { value.min(most) } else { 0.0 }
}

/// A colour that fades with the distance from a piece of line, which may have no length.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stroke {
    pub color: Color,
    pub first: [i32; 2],
    /// Distances from the line's middle, along it and square to it.
    pub along: Slope,
    pub aside: Slope,
    pub half_length: f32,
    /// Each edge fades over the pixel before this distance: the hole's, and the outer one.
    pub reaches: [f32; 2],
}

impl Stroke {
    pub fn at(&self, x: usize, y: usize) -> Color {
        let at = point(self.first, x, y);
        let beyond = within(self.along.at(at).abs() - self.half_length, f32::MAX);
        let aside = self.aside.at(at);
        let distance = (beyond * beyond + aside * aside).sqrt();
        let [hole, whole] = self.reaches.map(|reach| within(reach - distance, 1.0));
        self.color.faded(((whole - hole) * 255.0 + 0.5) as u8)
    }
}

/// A triangle in perspective. What is even on the screen is each value over the depth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Facet<'a> {
    pub first: [i32; 2],
    /// One over the depth.
    pub nearness: Slope,
    /// Red, green, blue and alpha, over the depth.
    pub channels: [Slope; 4],
    /// The image, and the shares of its width and height, over the depth.
    pub skin: Option<(Sampler<'a>, [Slope; 2])>,
}

impl Facet<'_> {
    /// The pixel's colour and its nearness.
    pub fn at(&self, x: usize, y: usize) -> (Color, f32) {
        let at = point(self.first, x, y);
        let nearness = self.nearness.at(at);
        let depth = 1.0 / nearness;
        let [r, g, b, a] =
            self.channels.map(|channel| within(channel.at(at) * depth + 0.5, 255.0) as u8);
        let color = Color { r, g, b, a };
        let Some((sampler, [u, v])) = self.skin else { return (color, nearness) };
        let wrapped = |share: Slope, side: i32| {
            let (share, size) = (share.at(at) * depth, (side << Sampler::FRACTION_BITS) as f32);
            within((share - libm::floorf(share)) * size, size - 1.0) as u32
        };
        let texel = sampler.at([wrapped(u, sampler.part.w), wrapped(v, sampler.part.h)]);
        (texel.times(color), nearness)
    }
}

/// A depth buffer, from the top left of a canvas or of a job's bounds.
pub(super) struct Depths<'a> {
    /// One over the depth of what each pixel shows.
    pub nearness: &'a mut [f32],
    pub stride: usize,
}

impl Depths<'_> {
    /// The same from a later pixel on.
    #[inline]
    pub fn from(&mut self, x: i32, y: i32) -> Depths<'_> {
        let first = y as usize * self.stride + x as usize;
        Depths { nearness: &mut self.nearness[first..], stride: self.stride }
    }
}
