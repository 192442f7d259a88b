//! The rasterizer, through its public API: the scalar reference is held to arithmetic, geometry
//! and pictures, and each vector level to the reference.

mod dice;
mod random_draws;
mod scenery;
