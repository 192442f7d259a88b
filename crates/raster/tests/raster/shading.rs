//! Palettes, filtering, soft edges, polygons, meshes and the blur, each against what it should
//! equal: a plainer draw, or its formula in real numbers.

use emberdeep_raster::{Blend, Canvas, Color, Draw, DrawList, IndexedImage, Rect, Surface, Vertex};

use crate::dice::Dice;
use crate::{painted, painted_over};

const SIZE: [i32; 2] = [40, 40];
const RED: Color = Color::rgb(255, 0, 0);

fn channels(Color { r, g, b, a }: Color) -> [f64; 4] {
    [r, g, b, a].map(f64::from)
}

#[track_caller]
fn assert_near(picture: &Surface, levels: f64, expected: impl Fn(i32, i32) -> Option<[f64; 4]>) {
    for (x, y) in (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| (x, y))) {
        let (actual, Some(expected)) = (channels(picture.pixel(x, y).unwrap()), expected(x, y))
        else {
            continue;
        };
        let is_near = actual.iter().zip(expected).all(|(a, b)| (a - b).abs() <= levels);
        assert!(is_near, "({x}, {y}) is {actual:?}, not {expected:?}");
    }
}

#[test]
fn an_indexed_picture_draws_as_its_colours_would() {
    let mut dice = Dice::new(1);
    for _ in 0..300 {
        let palette = std::array::from_fn(|_| dice.color());
        let indexed = IndexedImage::from_fn(13, 9, |_, _| dice.rng.u8(..));
        let colors = Surface::from_fn(13, 9, |x, y| {
            palette[usize::from(indexed.indices()[(y * 13 + x) as usize])]
        });
        let (map, flip, swaps) = (dice.affine(), dice.rng.bool(), [(palette[3], RED)]);
        let (blend, choices) = (dice.pick(Blend::ALL), dice.rng.u8(..));
        let [a, b] = [Draw::indexed(&indexed, &palette), Draw::image(&colors)].map(|draw| {
            let mut draw = draw.at(15, 12).flip_x(flip).swap_colors(&swaps).blend(blend);
            draw = if choices & 1 == 0 { draw.transform(map) } else { draw };
            draw = if choices & 2 == 0 { draw.repeat() } else { draw };
            draw = if choices & 4 == 0 { draw.smooth() } else { draw };
            painted(SIZE, |canvas| canvas.draw(draw))
        });
        assert_eq!(a, b);
    }
}

#[test]
fn a_smooth_picture_is_bilinear_and_reads_nothing_outside_its_part() {
    let mut dice = Dice::new(2);
    let atlas = Surface::from_fn(9, 8, |_, _| dice.color());
    let part = Rect::new(2, 1, 5, 5);
    for repeat in [false, true] {
        let draw = Draw::part(&atlas, part).scale(8.0).smooth().blend(Blend::Copy);
        let picture =
            painted(SIZE, |canvas| canvas.draw(if repeat { draw.repeat() } else { draw }));
        assert_near(&picture, 1.0, |x, y| {
            let [u, v] = [x, y].map(|at| (f64::from(at) + 0.5) / 8.0 - 0.5);
            let mut sum = [0.0; 4];
            for [column, row] in [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]]
                .map(|[i, j]| [u.floor() + i, v.floor() + j])
            {
                let weight = (1.0 - (u - column).abs()) * (1.0 - (v - row).abs());
                let [x, y] = [column, row].map(|at| {
                    if repeat { (at as i32).rem_euclid(5) } else { (at as i32).clamp(0, 4) }
                });
                let texel = channels(atlas.pixel(part.x + x, part.y + y).unwrap());
                sum = std::array::from_fn(|i| sum[i] + weight * texel[i]);
            }
            Some(sum)
        });
    }
}

#[test]
fn smooth_lines_and_rings_fade_with_the_distance_from_them() {
    let mut dice = Dice::new(3);
    for _ in 0..200 {
        let [from, to] = [(); 2].map(|()| [(); 2].map(|()| dice.rng.i32(-10..50)));
        let line = painted(SIZE, |canvas| canvas.draw(Draw::line(from, to, Color::WHITE).smooth()));
        assert_near(&line, 0.6, |x, y| {
            let [x, y, dx, dy] =
                [x - from[0], y - from[1], to[0] - from[0], to[1] - from[1]].map(f64::from);
            let share = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
            Some([255.0 * (1.0 - (x - share * dx).hypot(y - share * dy)).max(0.0); 4])
        });

        let (radius, thickness) = (dice.rng.i32(0..30), dice.rng.i32(0..20));
        let ring = Draw::ring(from[0], from[1], radius, thickness, Color::WHITE).smooth();
        assert_near(&painted(SIZE, |canvas| canvas.draw(ring)), 0.6, |x, y| {
            let distance = f64::from(x - from[0]).hypot(f64::from(y - from[1]));
            let disc = |radius: i32| (f64::from(radius + 1) - distance).clamp(0.0, 1.0);
            Some([255.0 * (disc(radius) - disc(radius - thickness)); 4])
        });
    }
}

#[test]
fn a_polygon_covers_what_an_odd_number_of_its_fan_of_triangles_do() {
    let mut dice = Dice::new(4);
    let faint = Color { r: 1, g: 0, b: 0, a: 0 };
    for _ in 0..300 {
        let corner = |_| [(); 2].map(|()| dice.rng.i32(-20..100) as f32 / 2.0);
        let corners: Vec<_> = (0..7).map(corner).collect();
        let fan = painted(SIZE, |canvas| {
            for pair in corners[1..].windows(2) {
                canvas.draw(Draw::triangle([corners[0], pair[0], pair[1]], faint));
            }
        });
        let polygon = painted(SIZE, |canvas| canvas.draw(Draw::polygon(&corners, faint)));
        assert_near(&polygon, 0.0, |x, y| Some([f64::from(fan.pixel(x, y)?.r % 2), 0.0, 0.0, 0.0]));
    }
}

#[test]
fn a_polygon_may_be_as_wide_as_any_canvas() {
    let width = emberdeep_raster::MAX_SIDE;
    let corners = [[0.0, 0.0], [width as f32, 0.0], [width as f32, 3.0], [0.0, 3.0]];
    let filled = painted([width, 3], |canvas| canvas.draw(Draw::polygon(&corners, RED)));
    assert!(filled.pixels().iter().all(|&pixel| pixel == RED));
}

#[test]
fn a_mesh_blends_colours_and_texels_in_perspective() {
    // A floor, whose point (across, away) is seen at (20 + 20 across / away, 40 / away).
    let corner = |across: f32, away: f32| {
        let at = Vertex::new(20.0 + 20.0 * across / away, 40.0 / away).depth(away);
        (at.color(Color::rgb((away * 50.0) as u8, 0, 0)), at.texel(0.0, away * 50.0))
    };
    let corners = [corner(-9.0, 1.0), corner(9.0, 1.0), corner(0.0, 5.0)];
    let ramp = Surface::from_fn(1, 256, |_, y| Color::rgb(y as u8, 0, 0));
    let (colored, textured) = ([corners.map(|it| it.0)], [corners.map(|it| it.1)]);
    let outline = [[-160.0, 40.0], [200.0, 40.0], [20.0, 8.0]];
    let covered = painted(SIZE, |canvas| canvas.draw(Draw::triangle(outline, RED)));
    for draw in [Draw::mesh(&colored, None), Draw::mesh(&textured, Some(&ramp))] {
        assert_near(&painted(SIZE, |canvas| canvas.draw(draw)), 1.0, |x, y| {
            let away = 40.0 / (f64::from(y) + 0.5);
            Some(if covered.pixel(x, y)? == RED {
                [away * 50.0, 0.0, 0.0, 255.0]
            } else {
                [0.0; 4]
            })
        });
    }
}

/// A wall over the whole canvas, at these depths on its left and far to its right.
fn wall([left, right]: [f32; 2], color: Color) -> [Vertex; 3] {
    [(0.0, -9000.0, left), (0.0, 9000.0, left), (1000.0, 0.0, right)]
        .map(|(x, y, depth)| Vertex::new(x, y).depth(depth).color(color))
}

#[test]
fn walls_that_cross_hide_each_other_in_any_order_and_in_bands() {
    let walls =
        [wall([1.0, 3.0], RED), wall([3.0, 1.0], Color::WHITE), wall([0.1; 2], Color::TRANSPARENT)];
    for order in [[0, 1, 2], [2, 1, 0]] {
        let walls = order.map(|number| walls[number]);
        let picture = painted([700, 400], |canvas| {
            let mut depths = vec![0.0; 700 * 400];
            let mut list = DrawList::default();
            list.push("walls", Draw::mesh(&walls, None));
            let mut deep = canvas.clipped(Rect::EVERYWHERE).with_depth(&mut depths).unwrap();
            list.run_in_bands(&mut deep.clipped(Rect::new(3, 5, 700, 400)));
            assert!(depths[5 * 700 + 2] == 0.0 && (depths[399 * 700 + 3] - 1.0).abs() < 0.01);
        });
        let expected = |x, y| match (x, y) {
            (..3, _) | (_, ..5) => Color::TRANSPARENT,
            (..500, _) => RED,
            _ => Color::WHITE,
        };
        assert_eq!(picture, Surface::from_fn(700, 400, expected));
    }
}

#[test]
fn a_triangle_that_reaches_behind_the_eye_is_left_out() {
    for depth in [0.0, -1.0, f32::NAN] {
        let walls = [wall([1.0, depth], RED)];
        assert_eq!(
            painted(SIZE, |canvas| canvas.draw(Draw::mesh(&walls, None))),
            Surface::new(40, 40)
        );
    }
}

#[test]
fn a_blur_is_the_mean_along_rows_and_then_columns_within_the_clip() {
    let mut dice = Dice::new(5);
    for radius in [1, 2, 9, 126, 127, i32::MAX] {
        let before =
            Surface::from_fn(150, 140, |x, _| if x < 30 { Color::WHITE } else { dice.color() });
        let (clip, reach) = (Rect::new(3, 2, 141, 133), radius.min(127));
        let pass = |from: &Surface, [dx, dy]: [i32; 2]| {
            Surface::from_fn(150, 140, |x, y| {
                let near = |step: i32| {
                    let x = (x + step * dx).clamp(clip.x, clip.right() - 1);
                    channels(
                        from.pixel(x, (y + step * dy).clamp(clip.y, clip.bottom() - 1)).unwrap(),
                    )
                };
                let sums = (-reach..=reach)
                    .map(near)
                    .fold([0.0; 4], |a, b| std::array::from_fn(|i| a[i] + b[i]));
                let [r, g, b, a] = sums.map(|sum| (sum / f64::from(2 * reach + 1)).round() as u8);
                if clip.contains(x, y) { Color { r, g, b, a } } else { from.pixel(x, y).unwrap() }
            })
        };
        let blurred = painted_over(&before, |canvas| canvas.clipped(clip).blur(radius));
        assert_eq!(blurred, pass(&pass(&before, [1, 0]), [0, 1]), "radius {radius}");
        assert_eq!(painted_over(&before, |canvas| canvas.blur(-radius)), before);
    }
}

#[test]
fn words_of_xrgb_get_the_colours_that_bytes_would() {
    let mut dice = Dice::new(6);
    for width in 0..40 {
        let beneath = Surface::from_fn(width, 3, |_, _| Color { a: 255, ..dice.color() });
        let words = |picture: &Surface| -> Vec<u32> {
            picture.pixels().iter().map(|it| u32::from_be_bytes([0, it.r, it.g, it.b])).collect()
        };
        let draw = Draw::circle(9, 1, 12, dice.color()).blend(dice.pick(Blend::ALL));
        let expected = words(&painted_over(&beneath, |canvas| canvas.draw(draw)));
        for level in emberdeep_raster::SimdLevel::available() {
            let mut buffer = words(&beneath);
            level.for_new_canvases(|| {
                Canvas::on_xrgb(&mut buffer, width, 3, |canvas| canvas.draw(draw)).unwrap()
            });
            assert_eq!(buffer, expected, "{}", level.name());
        }
    }
}

#[test]
fn a_buffer_of_the_wrong_length_is_refused_and_left_alone() {
    let mut words = [0x12_3456; 5];
    let error = Canvas::on_xrgb(&mut words, 2, 2, |_| ()).unwrap_err();
    assert!(error.to_string().starts_with("5 words are not 2x2 pixels") && words == [0x12_3456; 5]);
    let error = Surface::new(2, 2).canvas().with_depth(&mut [0.0; 3]).err().unwrap();
    assert!(error.to_string().starts_with("3 depths are not 2x2 pixels"));
}
