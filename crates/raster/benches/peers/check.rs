//! Holds a peer's picture to the scalar reference's, within what its rounding and sampling explain.
//! Alpha is not compared: the frame is opaque, and a peer may treat that byte as padding.

use emberdeep_raster::{Color, Surface};

use crate::support::scene::Kind;

/// Rounding in a blend builds up over the layers of a dense scene.
const BLEND_LEVELS: u8 = 20;

/// What one blend can lose, even of an opaque pixel.
const ROUNDING_LEVELS: u8 = 2;

/// The share of a scaled or turned picture that may match no neighbour in the reference.
/// A sample taken one pixel aside can land on a texel that the reference skips or covers.
const STRAY_SHARE: f64 = 0.2;

/// How far a picture is from the reference.
#[derive(Clone, Copy)]
enum Measure {
    /// The largest difference in any channel of any pixel.
    Levels(u8),
    /// The share of pixels that match neither their own in the reference nor one next to it.
    Strays(f64),
}

/// A measure, and whether its scene allows that much.
#[derive(Clone, Copy)]
pub struct Difference {
    measure: Measure,
    pub tolerable: bool,
}

impl Difference {
    /// Compares two frames of one size.
    pub fn between(kind: Kind, picture: &Surface, reference: &Surface) -> Self {
        if matches!(kind, Kind::Scaled | Kind::Rotated) {
            let share = stray_share(picture, reference);
            return Self { measure: Measure::Strays(share), tolerable: share <= STRAY_SHARE };
        }
        let pairs = picture.pixels().iter().zip(reference.pixels());
        let levels = pairs.map(|(&a, &b)| levels_apart(a, b)).max().unwrap_or(0);
        let is_blended = matches!(kind, Kind::Alpha | Kind::Add | Kind::Tinted);
        let limit = if is_blended { BLEND_LEVELS } else { ROUNDING_LEVELS };
        Self { measure: Measure::Levels(levels), tolerable: levels <= limit }
    }
}

impl std::fmt::Display for Difference {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.measure {
            Measure::Levels(0) => write!(out, "exact"),
            Measure::Levels(levels) => write!(out, "±{levels}"),
            Measure::Strays(share) => write!(out, "{:.1}% stray", 100.0 * share),
        }
    }
}

fn levels_apart(a: Color, b: Color) -> u8 {
    a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b))
}

fn stray_share(picture: &Surface, reference: &Surface) -> f64 {
    let mut strays = 0;
    for (y, row) in (0..).zip(picture.rows()) {
        for (x, &color) in (0..).zip(row) {
            let matches = |dx, dy| {
                reference
                    .pixel(x + dx, y + dy)
                    .is_some_and(|near| levels_apart(color, near) <= ROUNDING_LEVELS)
            };
            let found =
                [0, -1, 1].into_iter().any(|dy| [0, -1, 1].into_iter().any(|dx| matches(dx, dy)));
            strays += u32::from(!found);
        }
    }
    f64::from(strays) / picture.pixels().len() as f64
}
