//! A textured solid: a knotted tube of triangles, in perspective and with a depth buffer.
//!
//! The mesh is drawn twice. First comes its skin, which the colours of the corners dim with
//! distance. Then comes a picture of a lit ball, pinned by the way that each corner faces, which
//! makes flat facets look round and polished.

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("lobes", [1.0, 7.0], 3.0, 1.0),
    Knob::new("girth", [0.2, 0.9], 0.55, 0.05),
    Knob::new("sides", [3.0, MOST_SIDES as f32], 10.0, 1.0),
];

const RINGS: usize = 96;
const MOST_SIDES: usize = 16;
/// The side of the picture of light, and of the skin's part for one facet, in pixels.
const BALL: i32 = 128;
const PATCH: i32 = 32;
/// What the furthest corners multiply the skin by.
const HAZE: Color = Color::hex(0x6858a8);

type Vector = [f32; 3];

/// A corner on the frame, and its point in the picture of light.
#[derive(Clone, Copy, Default)]
struct Corner {
    at: [f32; 2],
    depth: f32,
    light: [f32; 2],
}

pub fn start() -> Painter {
    let backdrop = halo(&[0x05060f, 0x0e1230, 0x2c1a5e, 0x632c7c]);
    let skin = Sprite::from_fn(4 * PATCH, 2 * PATCH, |x, y| {
        let diamond = (x - 2 * PATCH).abs() / 2 + (y - PATCH).abs();
        Color::hex(match diamond {
            ..10 => 0xf04a4a,
            10..25 => 0x1c8c94,
            25..28 | 37..40 => 0x3a2030,
            28..37 => 0xffc247,
            _ => 0x2a52b0,
        })
    });
    let lights = Ramp::new(&[0x0a0a1e, 0x201c34, 0x403c3c, 0x706860, 0xffffff], 33);
    let ball = Sprite::from_fn(BALL, BALL, |x, y| {
        let [dx, dy] = [x, y].map(|at| (2 * at - BALL) as f32 / BALL as f32);
        let from_lamp = length(dx + 0.35, dy + 0.45);
        let rim = ease(0.75, 1.0, length(dx, dy)) * (dx + dy).max(0.0);
        lights.shade(0.72 - 0.55 * from_lamp + 0.3 * ease(0.3, 0.05, from_lamp) + 0.4 * rim, x, y)
    });
    let mut corners = vec![[Corner::default(); MOST_SIDES]; RINGS];
    let [mut skinned, mut lit] = [(); 2].map(|()| Vec::with_capacity(2 * RINGS * MOST_SIDES));
    let mut depths = vec![0.0; (WIDTH * HEIGHT) as usize];

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let [lobes, girth, sides] = moment.knobs();
        shape(&mut corners, lobes, girth, sides, moment.time);
        let sides = sides as usize;
        skinned.clear();
        lit.clear();
        for (ring, side) in (0..RINGS).flat_map(|ring| (0..sides).map(move |side| (ring, side))) {
            for half in [[(0, 0), (1, 0), (1, 1)], [(0, 0), (1, 1), (0, 1)]] {
                let half = half.map(|(along, round)| [ring + along, side + round]);
                let three = half.map(|[ring, side]| corners[ring % RINGS][side % sides]);
                let [a, b, c] = three.map(|corner| corner.at);
                // A facet that looks away has its corners in the other order.
                if (b[0] - a[0]) * (c[1] - a[1]) < (b[1] - a[1]) * (c[0] - a[0]) {
                    let vertex = |Corner { at: [x, y], depth, .. }| Vertex::new(x, y).depth(depth);
                    lit.push(three.map(|it| vertex(it).texel(it.light[0], it.light[1])));
                    skinned.push([0, 1, 2].map(|i| {
                        let [u, v] = half[i].map(|n| n as f32 * PATCH as f32);
                        let haze = Color::WHITE.mix(HAZE, byte((three[i].depth - 11.0) / 4.5));
                        vertex(three[i]).texel(u, v).color(haze)
                    }));
                }
            }
        }

        canvas.draw(Draw::image(&backdrop));
        let area = canvas.area();
        let depths = &mut depths[..(area.w * area.h) as usize];
        depths.fill(0.0);
        let mut canvas = canvas.clipped(area).with_depth(depths).expect("one depth for each pixel");
        canvas.draw(Draw::mesh(&skinned, Some(&skin)).smooth());
        // The depths are now those of the nearest facets, so the light falls on those alone.
        canvas.draw(Draw::mesh(&lit, Some(&ball)).blend(Blend::Light));
    })
}

/// Winds a tube round a doughnut, tumbles it, and projects each corner onto the frame.
fn shape(corners: &mut [[Corner; MOST_SIDES]], lobes: f32, girth: f32, sides: f32, time: f32) {
    // Two laps make a knot of an odd number of lobes. With an even number they would overlap.
    let laps = if lobes % 2.0 == 1.0 { 2.0 } else { 1.0 };
    let [roll, pitch, yaw] = [0.3 * time, 0.47 * time, 0.6 * sin(0.4 * time)].map(Affine::rotation);
    let tumble = |[x, y, z]: Vector| {
        let [x, y] = roll.apply([x, y]);
        let [y, z] = pitch.apply([y, z]);
        let [x, z] = yaw.apply([x, z]);
        [x, y, z]
    };
    for (ring, corners) in corners.iter_mut().enumerate() {
        let [lap, lobe] = [laps, lobes].map(|turns| turns * TAU * ring as f32 / RINGS as f32);
        let (outward, onward) =
            (tumble([cos(lap), sin(lap), 0.0]), tumble([-sin(lap), cos(lap), 0.0]));
        let up = tumble([0.0, 0.0, 1.0]);
        let normal = sum(outward, cos(lobe), up, sin(lobe));
        let middle = sum(outward, 2.2, normal, 1.0);
        // The tube runs partly onward and partly over the doughnut. `aside` is square to that.
        let (over, along) = (sum(outward, -sin(lobe), up, cos(lobe)), laps * (2.2 + cos(lobe)));
        let aside = sum(onward, lobes, over, -along).map(|n| n / length(lobes, along));
        for (side, corner) in corners.iter_mut().enumerate().take(sides as usize) {
            let round = side as f32 / sides * TAU;
            let facing = sum(normal, cos(round), aside, sin(round));
            let [x, y, near] = sum(middle, 1.0, facing, girth);
            let depth = 12.0 - near;
            let scale = 560.0 / depth;
            let light = [facing[0], facing[1]].map(|n| (0.5 + 0.48 * n) * BALL as f32);
            *corner = Corner { at: [MIDDLE[0] + x * scale, MIDDLE[1] + y * scale], depth, light };
        }
    }
}

fn sum(a: Vector, of_a: f32, b: Vector, of_b: f32) -> Vector {
    [0, 1, 2].map(|axis| a[axis] * of_a + b[axis] * of_b)
}
