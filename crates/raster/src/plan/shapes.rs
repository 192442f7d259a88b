//! Plans for gradients, lines, circles and triangles.

use super::{Planner, Worker};
use crate::job::{Mapping, Plane, Ramp, Source};
use crate::outline::{Outline, Strip};
use crate::shader::{Shader, Slope, Stroke};
use crate::{Color, Image, Rect};

/// A triangle's corners snap to this fraction of a pixel.
pub(super) const SUBPIXELS: i64 = 16;

#[inline(never)]
pub(super) fn gradient(
    planner: &mut Planner<impl Worker>,
    rect: Rect,
    colors: [Color; 2],
    radians: f32,
    steps: u8,
) {
    let bounds = planner.place(rect);
    let (sin, cos) = libm::sincos(radians.into());
    let length = cos.abs() * f64::from(rect.w) + sin.abs() * f64::from(rect.h);
    let total = i64::from(steps) << Ramp::FRACTION_BITS;
    // Steps round towards zero and count from the middle, so progress stays within its range.
    let [per_x, per_y] = [cos, sin].map(|share| (share / length * total as f64) as i64);
    if bounds.is_empty() {
        return;
    }
    let to_middle =
        i128::from(per_x) * i128::from(rect.w - 1) + i128::from(per_y) * i128::from(rect.h - 1);
    let [x, y] = planner.position_in(bounds);
    let corner = [x + i64::from(rect.x), y + i64::from(rect.y)];
    let progress = Plane::through(corner, (i128::from(total) - to_middle) / 2, per_x, per_y);
    let corner = [bounds.x, bounds.y].map(|at| at.rem_euclid(4) as usize);
    planner.fill(bounds, &Outline::Whole, &Source::Ramp(Ramp { colors, steps, progress, corner }));
}

/// A line is the strip within half a pixel of the true one, measured along its shorter axis.
#[inline(never)]
pub(super) fn line(planner: &mut Planner<impl Worker>, ends: [[i32; 2]; 2], color: Color) {
    let [[x0, y0], [x1, y1]] =
        ends.map(|[x, y]| [planner.at[0] + i64::from(x), planner.at[1] + i64::from(y)]);
    let (dx, dy) = (x1 - x0, y1 - y0);
    let bounds = planner.clip.crop(x0.min(x1), y0.min(y1), dx.abs() + 1, dy.abs() + 1);
    let aside =
        Plane::through([x0 - i64::from(bounds.x), y0 - i64::from(bounds.y)], 0, -2 * dy, 2 * dx);
    let half = dx.abs().max(dy.abs()).max(1);
    if planner.draw.placement.is_smooth {
        let length = (dx as f64 * dx as f64 + dy as f64 * dy as f64).sqrt();
        let [x, y] =
            if length > 0.0 { [dx, dy].map(|d| (d as f64 / length) as f32) } else { [1.0, 0.0] };
        let (half_length, reach) = ((length / 2.0) as f32, 2 * length as i64 + 2);
        let stroke = Stroke {
            color: planner.draw.style.swapped(color),
            first: planner.first_from(ends[0].map(i64::from), bounds),
            along: Slope { origin: -half_length, per_x: x, per_y: y },
            aside: Slope { origin: 0.0, per_x: -y, per_y: x },
            half_length,
            reaches: [0.0, 1.0],
        };
        let edges = [Strip::new(aside, -reach..reach), Strip::ALL, Strip::ALL, Strip::ALL];
        return planner.shade(
            bounds,
            &Outline::Convex(edges),
            &Shader::Stroke(stroke),
            &planner.draw.style,
        );
    }
    let edges = [Strip::new(aside, -half..half), Strip::ALL, Strip::ALL, Strip::ALL];
    planner.fill(bounds, &Outline::Convex(edges), &Source::Solid(color));
}

#[inline(never)]
pub(super) fn ring(planner: &mut Planner<impl Worker>, radius: i32, thickness: i32, color: Color) {
    // Just under (radius + 0.5) squared, which is rounder than radius squared.
    let limit = |radius: i64| if radius < 0 { -1 } else { radius * radius + radius };
    let ([x, y], radius) = (planner.at, i64::from(radius).min(i64::from(i32::MAX) - (1 << 16)));
    let (hole, is_smooth) =
        (radius - i64::from(thickness.max(0)), planner.draw.placement.is_smooth);
    let (mut outer, mut inner) = (limit(radius), limit(hole));
    if is_smooth {
        // Each edge fades over half a pixel to either side.
        (outer, inner) = (outer + radius.max(0), inner - hole.max(0));
    }
    // A hole splits rows in two, so each side of the centre is a job.
    let split = if inner < 0 { x - radius } else { x };
    for (left, right) in [(x - radius, split), (split, x + radius + 1)] {
        let bounds = planner.clip.crop(left, y - radius, right - left, 2 * radius + 1);
        let outline = Outline::Ring { centre: planner.position_in(bounds), inner, outer };
        if is_smooth {
            let stroke = Stroke {
                color: planner.draw.style.swapped(color),
                first: planner.first_from([0; 2], bounds),
                along: Slope { origin: 0.0, per_x: 1.0, per_y: 0.0 },
                aside: Slope { origin: 0.0, per_x: 0.0, per_y: 1.0 },
                half_length: 0.0,
                reaches: [hole, radius].map(|edge| (edge + 1) as f32),
            };
            planner.shade(bounds, &outline, &Shader::Stroke(stroke), &planner.draw.style);
        } else {
            planner.fill(bounds, &outline, &Source::Solid(color));
        }
    }
}

#[inline(never)]
pub(super) fn triangle(planner: &mut Planner<impl Worker>, corners: [[f32; 2]; 3], color: Color) {
    if let Some((bounds, outline)) = triangle_outline(planner, corners) {
        planner.fill(bounds, &outline, &Source::Solid(color));
    }
}

#[inline(never)]
pub(super) fn textured_triangle(
    planner: &mut Planner<impl Worker>,
    corners: [[f32; 2]; 3],
    image: &Image,
    texels: [[f32; 2]; 3],
) {
    let part = image.area();
    let Some((bounds, outline)) = triangle_outline(planner, corners).filter(|_| !part.is_empty())
    else {
        return;
    };
    let [a, b, c] = corners.map(|corner| corner.map(f64::from));
    let (ab, ac) = ([b[0] - a[0], b[1] - a[1]], [c[0] - a[0], c[1] - a[1]]);
    let area = ab[0] * ac[1] - ac[0] * ab[1];
    let steps = [0, 1].map(|axis| {
        let [to_b, to_c] = [1, 2].map(|i| f64::from(texels[i][axis]) - f64::from(texels[0][axis]));
        [(to_b * ac[1] - to_c * ab[1]) / area, (to_c * ab[0] - to_b * ac[0]) / area]
    });
    let pixel = a.map(|at| at as i32);
    let [dx, dy] = [0, 1].map(|i| f64::from(pixel[i]) + 0.5 - a[i]);
    let start =
        [0, 1].map(|axis| f64::from(texels[0][axis]) + dx * steps[axis][0] + dy * steps[axis][1]);

    let fraction_bits = Mapping::fraction_bits_for(part);
    let mut mapping = Mapping { part, planes: [Plane::default(); 2], fraction_bits, repeat: true };
    let [x, y] = planner.position_in(bounds);
    mapping.aim([x + i64::from(pixel[0]), y + i64::from(pixel[1])], start, steps, [false; 2]);
    planner.fill(bounds, &outline, &Source::Mapped(image, mapping));
}

/// Corners are kept within so many pixels of the origin.
const FAR: f64 = (1u64 << 32) as f64;

/// A corner in subpixels.
pub(super) fn snapped(corner: [f32; 2]) -> [i64; 2] {
    // A cast after adding a half is `round` for anything made from an `f32`, and is no call.
    corner.map(|at| {
        (f64::from(at).clamp(-FAR, FAR) * SUBPIXELS as f64 + 0.5f64.copysign(at.into())) as i64
    })
}

/// The visible part of a box round some corners, if there are any and all are numbers.
pub(super) fn box_round(planner: &Planner<impl Worker>, corners: &[[f32; 2]]) -> Option<Rect> {
    if corners.is_empty() || corners.as_flattened().iter().any(|value| value.is_nan()) {
        return None;
    }
    let extreme = |pick: fn(f32, f32) -> f32| {
        [0, 1].map(|i| {
            let extreme =
                corners.iter().fold(corners[0][i], |so_far, corner| pick(so_far, corner[i]));
            f64::from(extreme).clamp(-FAR, FAR) + planner.at[i] as f64
        })
    };
    Some(planner.clip.crop_between(extreme(f32::min), extreme(f32::max)))
}

pub(super) fn triangle_outline(
    planner: &Planner<impl Worker>,
    corners: [[f32; 2]; 3],
) -> Option<(Rect, Outline)> {
    let bounds = box_round(planner, &corners)?;
    let [a, mut b, mut c] = corners.map(snapped);
    match side(a, b, c).signum() {
        0 => return None,
        -1 => (b, c) = (c, b),
        _ => {}
    }
    let edge = |from: [i64; 2], to: [i64; 2]| {
        let (per_x, per_y) = (from[1] - to[1], to[0] - from[0]);
        // A centre exactly on an edge belongs to the triangle right of it or below it.
        let owns_edge = per_x > 0 || (per_x == 0 && per_y > 0);
        let value = side(from, to, [SUBPIXELS / 2; 2]) - i128::from(!owns_edge);
        // Whole pixels add multiples of `SUBPIXELS`, so dividing by it keeps every sign. Only
        // an edge of a billion pixels is too long for a plane, and loses its lowest bits.
        let excess = (per_x.abs().max(per_y.abs()) >> 33).checked_ilog2().map_or(0, |bit| bit + 1);
        let value = value.div_euclid(SUBPIXELS.into()) >> excess;
        Strip::one_sided(Plane::through(
            planner.position_in(bounds),
            value,
            per_x >> excess,
            per_y >> excess,
        ))
    };
    Some((bounds, Outline::Convex([edge(a, b), edge(b, c), edge(c, a), Strip::ALL])))
}

/// Positive where `point` is to the right of someone who walks over the screen from `from` to `to`.
pub(super) fn side(from: [i64; 2], to: [i64; 2], point: [i64; 2]) -> i128 {
    let [along, towards] = [to, point].map(|end| [0, 1].map(|i| i128::from(end[i] - from[i])));
    along[0] * towards[1] - along[1] * towards[0]
}
