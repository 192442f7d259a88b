//! The corners of the triangles in a mesh.

use super::Color;

/// A corner of a triangle in a [`Draw::mesh`](super::Draw::mesh).
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Vertex {
    pub(super) at: [f32; 2],
    pub(super) color: Color,
    pub(super) texel: [f32; 2],
    pub(super) depth: f32,
}

impl Vertex {
    /// A white corner at this point of the canvas, at a depth of 1.
    #[inline]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { at: [x, y], color: Color::WHITE, texel: [0.0; 2], depth: 1.0 }
    }

    /// Its colour, which multiplies the mesh's image if there is one.
    #[inline]
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The point of the mesh's image that it shows, in the image's pixels.
    #[inline]
    pub const fn texel(self, x: f32, y: f32) -> Self {
        Self { texel: [x, y], ..self }
    }

    /// How far it is in front of the eye: the number by which its place was divided to project it.
    /// A triangle is left out unless all three depths are above 0, so cut it at a near plane first.
    #[inline]
    pub const fn depth(self, depth: f32) -> Self {
        Self { depth, ..self }
    }
}
