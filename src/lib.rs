//! Emberdeep: a precision platformer whose every pixel is drawn by its own software rasterizer.
//!
//! Data flows one way:
//!
//! ```text
//! keys, pads -> desktop -> app -> Buttons -> sim -> events -> view -> raster -> pixels -> shader
//!                                                         `-> sound -> kira
//! ```
//!
//! To draw, start at [`raster`]; for the rules alone, at [`sim`]; and to drive the whole game with
//! no window, at [`app`].

pub mod app;
mod assets;
pub mod catalog;
pub mod cli;
mod cycle;
mod demo;
#[cfg(feature = "desktop")]
pub mod desktop;
pub mod files;
mod host;
pub mod lab;
pub mod raster;
mod released;
mod shader;
mod share;
pub mod sheet;
pub mod sim;
pub mod solve;
pub mod sound;
mod tiled;
pub mod view;
#[cfg(web_shell)]
mod web;
// Without a window nothing is watched, and only sheets and themes are used.
#[cfg_attr(not(feature = "desktop"), expect(dead_code))]
mod workshop;
