//! The game's rules: levels, the hero, actors and replays. No clock, file or pixel.
//!
//! [`World::step`] is the only way that time passes, and the same level and buttons give the same
//! world on every machine. Lengths are in tiles, speeds in tiles a second, and y grows downwards.
//!
//! ```
//! use std::sync::Arc;
//! use emberdeep::sim::{Buttons, Level, Status, World};
//!
//! let level = Level::parse("Stroll", ".....\n.@..o\n#####")?;
//! let mut world = World::new(Arc::new(level));
//! while world.status() == Status::Playing {
//!     world.step(Buttons::RIGHT);
//! }
//! assert_eq!(world.status(), Status::Won);
//! # Ok::<(), emberdeep::files::Problem>(())
//! ```

mod actors;
mod buttons;
mod carry_over;
mod classic;
mod event;
mod geometry;
mod grid;
mod hash;
mod hero;
mod level;
mod modern;
pub mod pack;
mod replay;
mod run;
mod step_context;
mod text;
mod world;

pub use actors::{Actor, Appearance, Caption, Foe, Goal, Kind, Treasure};
pub(crate) use actors::{AnyDeed, Facts, NoDeed, Pose, Role, Route, any_deed, foe, kinds};
pub use buttons::Buttons;
pub use classic::Edition;
pub use event::Event;
pub use geometry::{Rect, Vec2};
pub use grid::{Cell, Grid};
pub use hero::{Hero, HeroState};
pub(crate) use kinds::swap::Set as SwapSet;
pub(crate) use level::{Document, level_file};
pub use level::{Level, RuleSet, Theme};
pub(crate) use level::{blueprint, scenery, talk};
pub use modern::{FastMove, Moves, Pointing, Strike};
pub use replay::Replay;
pub use run::{Run, RunOutcome};
pub use world::{Status, World};

#[doc(hidden)]
pub use crate::released::sim::*;

/// How many times a second the world steps.
pub const TICKS_PER_SECOND: u32 = 60;

/// The length of a tick, in seconds.
const DT: f64 = 1.0 / TICKS_PER_SECOND as f64;
