//! Emberdeep: a precision platformer whose every pixel is drawn by its own software rasterizer.
//!
//! Data flows one way, and each module uses only those to its right:
//!
//! ```text
//! keys, pads -> desktop -> app -> Buttons -> sim -> events -> view -> raster -> window
//! ```

pub mod app;
pub mod catalog;
pub mod cli;
#[cfg(feature = "desktop")]
pub mod desktop;
pub mod files;
pub mod lab;
pub mod raster;
pub mod sheet;
pub mod sim;
pub mod solve;
pub mod sound;
pub mod view;
