//! Plans for meshes: each triangle's values become slopes.

use super::shapes::{SUBPIXELS, side, snapped, triangle_outline};
use super::{Planner, Worker};
use crate::shader::{Facet, Sampler, Shader, Slope, Texture};
use crate::{Image, Vertex};

#[inline(never)]
pub(super) fn mesh(
    planner: &mut Planner<impl Worker>,
    triangles: &[[Vertex; 3]],
    image: Option<&Image>,
) {
    let (style, is_smooth) = (planner.draw.style, planner.draw.placement.is_smooth);
    if image.is_some_and(|image| image.area().is_empty()) {
        return;
    }
    let sampler = image.map(|image| Sampler {
        texture: Texture::Colors(image),
        part: image.area(),
        swaps: style.swaps,
        is_smooth,
        repeat: true,
    });
    for corners in triangles.iter().filter(|corners| corners.iter().all(|it| it.depth > 0.0)) {
        let places = corners.map(|corner| corner.at);
        let Some((bounds, outline)) = triangle_outline(planner, places) else { continue };
        if bounds.is_empty() {
            continue;
        }
        // Slopes count from the point of the triangle's box that is nearest the draw's position.
        let [a, b, c] = places.map(snapped);
        let anchor =
            [0, 1].map(|i| 0.clamp(a[i].min(b[i]).min(c[i]), a[i].max(b[i]).max(c[i])) / SUBPIXELS);
        let centre = anchor.map(|at| at * SUBPIXELS + SUBPIXELS / 2);
        // Each corner's share of a value, over its depth: at the anchor, and for a step either way.
        let area = side(a, b, c) as f64;
        let shares = [(b, c, 0), (c, a, 1), (a, b, 2)].map(|(from, to, corner)| {
            let steps = [from[1] - to[1], to[0] - from[0]].map(|step| (step * SUBPIXELS) as f64);
            let scale = 1.0 / (area * f64::from(corners[corner].depth));
            [side(from, to, centre) as f64, steps[0], steps[1]].map(|share| share * scale)
        });
        let slope = |values: [f64; 3]| {
            let [origin, per_x, per_y] = [0, 1, 2].map(|i| {
                (values[0] * shares[0][i] + values[1] * shares[1][i] + values[2] * shares[2][i])
                    as f32
            });
            Slope { origin, per_x, per_y }
        };
        let colors = corners.map(|corner| match image {
            Some(_) => corner.color,
            None => style.swapped(corner.color),
        });
        let channels =
            [0, 1, 2, 3].map(|i| slope(colors.map(|it| [it.r, it.g, it.b, it.a][i].into())));
        let skin = sampler.map(|sampler| {
            let sides = [sampler.part.w, sampler.part.h].map(f64::from);
            (sampler, [0, 1].map(|i| slope(corners.map(|it| f64::from(it.texel[i]) / sides[i]))))
        });
        let first = planner.first_from(anchor, bounds);
        let facet = Facet { first, nearness: slope([1.0; 3]), channels, skin };
        planner.shade(bounds, &outline, &Shader::Facet(facet), &style);
    }
}
