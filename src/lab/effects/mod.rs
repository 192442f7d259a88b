//! The list of effects, and what each must be. To add one, copy a file here and name it below.

use std::time::Duration;

use super::Knob;
use crate::raster::Canvas;

macro_rules! effects {
    ($($name:ident,)*) => {
        $(mod $name;)*

        pub const EFFECTS: &[Effect] =
            &[$(Effect { name: stringify!($name), knobs: $name::KNOBS, start: $name::start }),*];
    };
}

effects! {
    plasma,
    fire,
    tunnel,
    rotozoom,
    copper,
    starfield,
    metaballs,
    mode7,
    voxels,
    twister,
    scroller,
    water,
    solid,
    storm,
    falls,
    neon,
}

pub struct Effect {
    pub name: &'static str,
    /// None is a speed: with the picture a function of time, turning that would make it leap.
    pub knobs: &'static [Knob],
    /// Makes the tables and pictures that the effect needs, so that its frames allocate nothing.
    pub start: fn() -> Painter,
}

/// Draws every pixel of a frame. Nothing that it drew before may show.
pub type Painter = Box<dyn FnMut(&mut Canvas, &Moment) + Send>;

/// All that a frame depends on.
pub struct Moment<'a> {
    /// In seconds, from 0 up to an hour.
    pub time: f32,
    pub values: &'a [f32],
    /// How long the frame before took to draw, if anyone measured it.
    pub last_cost: Option<Duration>,
}

impl Moment<'_> {
    /// The value of each knob, in the order of the effect's `KNOBS`.
    pub fn knobs<const N: usize>(&self) -> [f32; N] {
        self.values.try_into().expect("one name for each of the effect's knobs")
    }
}
