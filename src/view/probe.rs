//! A way to watch a frame being made. The view tells a [`Probe`] of each pass, and leaves the
//! running of the list to it. The probe `()` watches nothing, and compiles to nothing.

use super::Sways;
use crate::raster::{Canvas, DrawList, Rect};

/// One part of a frame's work, in the order in which they happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pass {
    /// Painting the rock that has come near the camera, and finding what it hides.
    Terrain,
    /// Adding up the lamps, and lighting the rock's edges with them.
    Light,
    /// Choosing the draws of all the passes below, which are the picture's layers.
    Listing,
    Backdrop,
    Dressing,
    Glow,
    Lava,
    Rock,
    Things,
    Dangers,
    Effects,
    Hero,
    Hud,
}

impl Pass {
    pub const PREPARATIONS: [Self; 3] = [Self::Terrain, Self::Light, Self::Listing];
    pub const LAYERS: [Self; 10] = {
        use Pass::*;
        [Backdrop, Dressing, Glow, Lava, Rock, Things, Dangers, Effects, Hero, Hud]
    };
    pub const COUNT: usize = Self::PREPARATIONS.len() + Self::LAYERS.len();
}

pub(crate) trait Probe {
    /// The work of one of [`Pass::PREPARATIONS`] starts now.
    fn prepare(&mut self, _pass: Pass) {}

    /// What is pushed on `list` from now on belongs to one of [`Pass::LAYERS`].
    fn layer(&mut self, _pass: Pass, _list: &DrawList) {}

    /// Whether it may show the frame without its rock, so that what rock hides must be listed too.
    fn looks_behind_rock(&self) -> bool {
        false
    }

    /// Runs the finished list, which shows `_area` of the level's pixels.
    fn run(&mut self, list: &DrawList, sways: &Sways, _area: Rect, canvas: &mut Canvas) {
        for (&(_, draw), sway) in list.draws().iter().zip(sways.by_draw()) {
            match sway {
                Some(sway) => sway.run(canvas),
                None => canvas.draw(draw),
            }
        }
    }
}

impl Probe for () {}
