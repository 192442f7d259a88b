//! A draw as the tools that study a frame see it.

use crate::raster::Draw;
use crate::view::{Pass, Sway};

/// One draw of the frame, with its name and its layer.
#[derive(Clone, Copy)]
pub struct Listed<'a> {
    pub pass: Pass,
    pub name: &'static str,
    pub draw: &'a Draw<'a>,
    /// What runs in its place, if it only stands in for that.
    pub sway: Option<Sway>,
}
