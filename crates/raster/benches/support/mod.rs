//! What the blitter's benchmarks share: the scenes, Emberdeep's way to draw them, and the timing.

pub mod filter;
pub mod ours;
pub mod pictures;
pub mod scene;
pub mod table;
pub mod timing;
