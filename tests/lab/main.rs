//! The lab: what every effect must do, its controls, its command, and the page that teaches it.

mod command;
mod controls;
mod effects;
mod page;
#[path = "../../crates/raster/tests/raster/pictures.rs"]
mod pictures;
mod shaders;
mod timeline;

use emberdeep::lab::{HEIGHT, Lab, WIDTH};
use emberdeep::raster::Surface;

/// The effects that are written in Rust come before it in the list.
const FIRST_SHADER: &str = "hello";

fn open(name: &str) -> Lab {
    Lab::open(name).unwrap()
}

/// The effect alone, at a moment.
fn frame_at(lab: &mut Lab, seconds: f64) -> Surface {
    let mut frame = Surface::new(WIDTH, HEIGHT);
    lab.seek(seconds);
    lab.draw_effect(&mut frame.canvas());
    frame
}
