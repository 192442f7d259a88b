#![doc = include_str!("../README.md")]
//!
//! ## Inside
//!
//! `plan` turns a draw into jobs, each an outline to fill and a source of pixels.
//! `vector` runs a job a register at a time, and `reference` a pixel at a time.

// Other processors have only the reference, and so no use for what serves the vector loops.
#![cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), allow(unused))]

mod accents;
mod blur;
mod canvas;
mod color;
mod draw;
mod font;
mod geometry;
mod indexed;
mod inspect;
mod job;
mod light;
mod list;
mod options;
mod outline;
mod pieces;
mod placement;
mod plan;
mod reference;
mod runs;
mod shader;
mod simd_level;
mod sprite;
mod style;
mod surface;
mod tiles;
mod vector;
mod vertex;

pub use canvas::{Canvas, SizeError};
pub use color::Color;
pub use draw::Draw;
pub use font::Font;
pub use geometry::{Affine, Rect};
pub use indexed::IndexedImage;
#[doc(hidden)]
pub use inspect::{Origin, Overdraw};
pub use light::LightMap;
pub use list::DrawList;
pub use simd_level::SimdLevel;
pub use sprite::Sprite;
pub use style::Blend;
pub use surface::{Image, MAX_SIDE, Surface};
pub use tiles::{TileLayer, TileSet};
pub use vertex::Vertex;
