//! The levels that a player can choose, their order, and the player's records in each.

mod set;
mod stage;
mod way;

pub use set::OwnSet;
pub use stage::{Outcome, Stage, total_time};
pub use way::{Part, Region, classic, gems, regions, resume_point, stages, story};
