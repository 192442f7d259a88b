//! The real binary in a real window. Each test starts its own X server and window manager, so all
//! are `#[ignore]`d: `scripts/test` installs what they need and runs them.
#![cfg(all(feature = "desktop", target_os = "linux"))]

mod demo;
mod desk;
mod desktops;
mod editor;
mod ending;
mod focus;
mod game;
mod joysticks;
mod keys;
mod menus;
mod moves;
mod pads;
mod picture;
#[path = "../../crates/raster/tests/raster/pictures.rs"]
mod pictures;
mod shaders;
mod sound;
mod start;
mod workshop;
