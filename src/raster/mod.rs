//! A software rasterizer for 2D games: pixels in, pixels out. It knows nothing of Emberdeep.
//!
//! Describe something with a [`Draw`] and hand it to a [`Canvas`], which borrows a [`Surface`]
//! or any RGBA byte buffer. Every draw is clipped, allocates nothing, and gives the same pixels
//! on every machine.
//!
//! ```
//! use emberdeep::raster::{Blend, Canvas, Color, Draw, Sprite};
//!
//! let glow = Sprite::glow(24);
//! let mut frame = vec![0; 320 * 180 * 4]; // Or `pixels.frame_mut()`.
//! let mut canvas = Canvas::from_bytes(&mut frame, 320, 180)?;
//!
//! canvas.clear(Color::hex(0x101743));
//! canvas.draw(Draw::image(&glow).centered().at(160, 90).scale(1.5).blend(Blend::Add));
//! canvas.draw(Draw::text("Hello", Color::WHITE).at(4, 4));
//!
//! assert_eq!(canvas.pixel(319, 179), Some(Color::hex(0x101743)));
//! # Ok::<(), emberdeep::raster::SizeError>(())
//! ```
//!
//! Inside, `plan` turns a draw into jobs, each an outline to fill and a source of pixels.
//! `vector` runs a job a register at a time, and `reference` a pixel at a time.

mod canvas;
mod color;
mod draw;
mod font;
mod geometry;
mod inspect;
mod job;
mod light;
mod list;
mod outline;
mod placement;
mod plan;
mod reference;
mod simd_level;
mod sprite;
mod style;
mod surface;
mod tiles;
mod vector;

pub use canvas::{Canvas, SizeError};
pub use color::Color;
pub use draw::Draw;
pub use font::Font;
pub use geometry::{Affine, Rect};
pub(crate) use inspect::{Origin, Overdraw};
pub use light::LightMap;
pub use list::DrawList;
pub use simd_level::SimdLevel;
pub use sprite::Sprite;
pub use style::Blend;
pub use surface::{Image, MAX_SIDE, Surface};
pub use tiles::{TileLayer, TileSet};
