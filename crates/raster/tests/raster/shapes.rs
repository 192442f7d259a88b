//! Which pixels lines, circles, triangles and gradients cover.

use emberdeep_raster::{Blend, Color, Draw, Rect, Sprite, Surface};
use fastrand::Rng;

use crate::painted;
use crate::placement::assert_draws;

const INK: Color = Color::rgb(b'#', 0, 0);
const SIDE: i32 = 33;

/// How many of the draws cover each pixel, in its red channel.
fn coverage(draws: &[Draw]) -> Surface {
    let counted = draws.iter().map(|draw| draw.flash(Color::rgb(1, 0, 0)).blend(Blend::Add));
    painted([SIDE; 2], |canvas| counted.clone().for_each(|draw| canvas.draw(draw)))
}

fn covered(draw: Draw) -> Vec<[i32; 2]> {
    let counts = coverage(&[draw]);
    let inked = (0..).zip(counts.pixels()).filter(|(_, pixel)| pixel.r > 0);
    inked.map(|(index, _)| [index % SIDE, index / SIDE]).collect()
}

fn covers_once(draws: &[Draw]) -> bool {
    coverage(draws).pixels().iter().all(|pixel| pixel.r == 1)
}

#[test]
fn small_shapes_are_as_drawn_by_hand() {
    assert_draws(Draw::rect(Rect::new(1, 0, 2, 1), INK).at(0, 1), ".... .##. ....");
    assert_draws(Draw::rect(Rect::new(2, 1, -2, -1), INK), "... ...");
    assert_draws(Draw::line([0, 0], [5, 2], INK), "##..... ..##... ....##.");
    assert_draws(Draw::circle(1, 1, 0, INK), "... .#. ...");
    assert_draws(Draw::circle(1, 1, -1, INK), "... ... ...");
    assert_draws(Draw::circle(2, 2, 2, INK), ".###. ##### ##### ##### .###.");
    assert_draws(Draw::ring(2, 2, 2, 1, INK), ".###. #...# #...# #...# .###.");
    assert_draws(Draw::triangle([[0.0, 0.0], [4.0, 0.0], [0.0, 4.0]], INK), "###. ##.. #... ....");
}

#[test]
fn a_line_has_both_ends_and_the_nearest_pixel_at_each_step() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..400 {
        let [from, to] = [(); 2].map(|()| [rng.i32(0..SIDE), rng.i32(0..SIDE)]);
        let pixels = covered(Draw::line(from, to, INK));
        let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
        let steps = dx.abs().max(dy.abs());
        let near = |[x, y]: &[i32; 2]| 2 * ((x - from[0]) * dy - (y - from[1]) * dx).abs() <= steps;
        assert!(pixels.contains(&from) && pixels.contains(&to), "{from:?} to {to:?}");
        assert!(pixels.len() as i32 == steps + 1 && pixels.iter().all(near), "{from:?} to {to:?}");
        assert_eq!(pixels, covered(Draw::line(to, from, INK)));
    }
    assert_draws(Draw::line([i32::MIN; 2], [i32::MAX; 2], INK), "#.. .#. ..#");
    assert_draws(Draw::line([i32::MIN, 1], [i32::MAX, 1], INK), "... ### ...");
}

#[test]
fn a_circle_is_round_and_a_ring_is_a_disc_less_a_disc() {
    for radius in 0..20 {
        let disc = Draw::circle(14, 17, radius, INK);
        let inside = |[x, y]: &[i32; 2]| {
            f64::from(x - 14).hypot(f64::from(y - 17)) < f64::from(radius) + 0.5
        };
        let all = (0..SIDE * SIDE).map(|index| [index % SIDE, index / SIDE]);
        assert_eq!(covered(disc), all.filter(inside).collect::<Vec<_>>(), "radius {radius}");
        for thickness in 0..radius + 3 {
            let ring = Draw::ring(14, 17, radius, thickness, INK);
            let hole = Draw::circle(14, 17, radius - thickness, INK);
            assert_eq!(coverage(&[ring, hole]), coverage(&[disc]), "{radius} less {thickness}");
        }
    }
}

#[test]
fn neighbouring_triangles_neither_overlap_nor_leave_a_gap() {
    let mut rng = Rng::with_seed(2);
    for round in 0..300 {
        // On halves, edges pass exactly through the centres of pixels.
        let grid = [2.0, 1000.0][round % 2];
        let reach = [40.0, 900.0, 3e6][round % 3];
        let mut within = |size: f32| (rng.f32() * size * grid).round() / grid;
        let hub = [within(33.0), within(33.0)];
        let rim = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
            .map(|corner| corner.map(|sign| sign * (reach + within(4.0))));
        let mut fan = [0, 1, 2, 3].map(|i| [hub, rim[i], rim[(i + 1) % 4]]);
        fan.iter_mut().for_each(|corners| rng.shuffle(corners));
        assert!(covers_once(&fan.map(|corners| Draw::triangle(corners, INK))), "{fan:?}");
    }
}

#[test]
fn two_textured_triangles_make_the_scaled_and_repeated_image() {
    let sprite = Sprite::from_fn(5, 7, |x, y| Color::rgb(x as u8, y as u8, 0));
    let halves = [[[-5.0, 0.0], [20.0, 0.0], [20.0, 20.0]], [[20.0; 2], [-5.0, 20.0], [-5.0, 0.0]]];
    let actual = painted([SIDE; 2], |canvas| {
        for texels in halves {
            let corners = texels.map(|texel| texel.map(|at| 2.0 * at));
            canvas.draw(Draw::textured_triangle(corners, &sprite, texels));
        }
    });
    let expected = Surface::from_fn(SIDE, SIDE, |x, y| sprite.pixel(x / 2 % 5, y / 2 % 7).unwrap());
    assert_eq!(actual, expected);
}

#[test]
fn huge_shapes_cover_the_canvas() {
    let dot = Sprite::from_fn(2, 2, |_, _| INK);
    let vast = Rect::new(-99, -99, i32::MAX, i32::MAX);
    let triangle = |far: f32| Draw::triangle([[-far, -far], [far, -far], [0.0, far]], INK);
    for draw in [
        Draw::rect(Rect::EVERYWHERE, INK),
        Draw::rect(vast.moved(i32::MAX, 0), INK).at(i32::MIN, 0),
        Draw::gradient(vast, INK, INK),
        Draw::circle(0, 0, i32::MAX, INK),
        Draw::circle(-2_000_000_000, 0, 2_000_000_040, INK),
        triangle(1e9),
        triangle(f32::INFINITY),
        Draw::image(&dot).scale(1e9),
        Draw::image(&dot).centered().scale(1e30).rotate(1.0),
    ] {
        assert!(covers_once(&[draw]), "{draw:?}");
    }
}

#[test]
fn a_gradient_runs_evenly_from_one_colour_to_the_other() {
    let area = Rect::new(0, 0, 4, 512);
    let ramp = painted([4, 512], |c| c.draw(Draw::gradient(area, Color::BLACK, Color::WHITE)));
    assert_eq!([ramp.pixel(0, 0), ramp.pixel(3, 511)], [Some(Color::BLACK), Some(Color::WHITE)]);
    for (block, pixels) in (0..).zip(ramp.pixels().chunks(16)) {
        let mean = pixels.iter().map(|pixel| f64::from(pixel.g)).sum::<f64>() / 16.0;
        assert!((mean - (f64::from(block) + 0.5) / 128.0 * 255.0).abs() < 2.0, "block {block}");
    }
    let shades: std::collections::HashSet<_> = ramp.pixels().iter().collect();
    assert_eq!(shades.len(), 17);
    assert!(shades.iter().all(|shade| shade.a == 255));
}
