//! The software rasterizer: pixels in, pixels out.
//!
//! This is the crate [`emberdeep_raster`], which also serves without the game. Start at its page.

#[doc(inline)]
pub use emberdeep_raster::{
    Affine, Blend, Canvas, Color, Draw, DrawList, Font, Image, IndexedImage, LightMap, MAX_SIDE,
    Rect, SimdLevel, SizeError, Sprite, Surface, TileLayer, TileSet, Vertex,
};
pub(crate) use emberdeep_raster::{Origin, Overdraw};
