//! The game's benchmarks are timed and printed as the rasterizer's are.

#[path = "../../crates/raster/benches/support/table.rs"]
pub mod table;
#[path = "../../crates/raster/benches/support/timing.rs"]
pub mod timing;
