//! The rasterizer, through its public API: the scalar reference is held to arithmetic, geometry
//! and pictures, and each vector level to the reference.

mod arithmetic;
mod dice;
#[cfg(not(target_family = "wasm"))]
mod gallery;
mod lists;
mod overdraw;
#[cfg(not(target_family = "wasm"))]
mod pictures;
mod placement;
mod random_draws;
mod scenery;
mod shading;
mod shapes;

use emberdeep_raster::{Canvas, SimdLevel, Surface};

/// What `paint` makes of a copy of `beneath`, which must be the same at every level.
#[track_caller]
fn painted_over(beneath: &Surface, paint: impl Fn(&mut Canvas)) -> Surface {
    let at = |level| {
        let mut surface = beneath.clone();
        paint(&mut surface.canvas().with_level(level));
        surface
    };
    let reference = at(SimdLevel::SCALAR);
    for level in SimdLevel::available().skip(1) {
        assert!(at(level) == reference, "{} differs from the reference", level.name());
    }
    reference
}

/// The same on a transparent surface.
#[track_caller]
fn painted([width, height]: [i32; 2], paint: impl Fn(&mut Canvas)) -> Surface {
    painted_over(&Surface::new(width, height), paint)
}
