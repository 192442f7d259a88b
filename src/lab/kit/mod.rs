//! What effects are made from. Each takes all of it, with `use crate::lab::kit::*`.

mod math;
mod noise;
mod ramp;
mod scenery;

pub use std::f32::consts::{PI, TAU};

// The platform's own functions differ between systems in the last bit, and so would the pictures.
pub use libm::{atan2f as atan2, cosf as cos, expf as exp, sinf as sin};

pub use super::effects::{Moment, Painter};
pub use super::{HEIGHT, Knob, WIDTH};
pub use crate::raster::{
    Affine, Blend, Canvas, Color, Draw, IndexedImage, Rect, Sprite, Surface, TileLayer, TileSet,
    Vertex,
};
pub use math::{Sines, byte, ease, length};
pub use noise::{Field, chance, clouds, hash};
pub use ramp::Ramp;
pub use scenery::{DUSK_HAZE, INK, bevelled_tiles, dusk, halo, lettering};

/// The whole frame.
pub const FRAME: Rect = super::FRAME;
/// Its middle.
pub const MIDDLE: [f32; 2] = [WIDTH as f32 / 2.0, HEIGHT as f32 / 2.0];
