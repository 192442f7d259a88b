//! The editor's picture: the level, what is marked on it, and the bars round it.

pub mod bars;
mod icons;
pub mod level;
pub mod marks;
pub mod reach;
