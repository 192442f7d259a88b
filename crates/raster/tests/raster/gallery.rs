//! Every operation, drawn on labelled sheets that are held to the files in `pictures/`.

use emberdeep_raster::{
    Affine, Blend, Color, Draw, IndexedImage, LightMap, Rect, Sprite, Surface, TileLayer, TileSet,
    Vertex,
};

use crate::{painted, pictures};

const CELL: Rect = Rect::new(0, 0, 56, 44);
const COLUMNS: i32 = 6;
const GOLD: Color = Color::hex(0xf2b134);
const RED: Color = Color::hex(0xd1453b);
const TEAL: Color = Color::hex(0x2fb7a8);

/// A letter F, which no flip or turn leaves the same, on a translucent plate with one corner cut.
fn emblem() -> Sprite {
    Sprite::from_fn(16, 22, |x, y| match (x, y) {
        (3..6, 3..19) => GOLD,
        (6..13, 3..6) => RED,
        (6..11, 9..12) => Color::WHITE,
        _ if x + y > 29 => Color::TRANSPARENT,
        _ => TEAL.faded(140),
    })
}

/// Draws each in a cell of its own, over a chequer and under its label.
fn assert_sheet(name: &str, cells: &[(&str, Draw)]) {
    let chequer = Surface::from_fn(8, 8, |x, y| {
        Color::hex(if (x < 4) == (y < 4) { 0x46506e } else { 0x667090 })
    });
    let (width, height) = (CELL.w + 2, CELL.h + 14);
    let rows = (cells.len() as i32 + COLUMNS - 1) / COLUMNS;
    let sheet = painted([COLUMNS * width, rows * height], |canvas| {
        canvas.clear(Color::BLACK);
        for (number, &(label, draw)) in (0..).zip(cells) {
            let (x, y) = (number % COLUMNS * width + 1, number / COLUMNS * height);
            canvas.draw(Draw::text(label, Color::WHITE).at(x, y));
            let mut cell = canvas.sub(CELL.moved(x, y + 13));
            cell.draw(Draw::image(&chequer).repeat());
            cell.draw(draw);
        }
    });
    pictures::assert_matches(&format!("tests/raster/pictures/{name}.png"), &sheet);
}

#[test]
fn blends_and_colours() {
    let emblem = emblem();
    let draw = Draw::image(&emblem).centered().at(28, 22).scale(2.0);
    let mut lights = [1, 4].map(|cell_size| LightMap::new(CELL.w, CELL.h, cell_size));
    for light in &mut lights {
        light.clear(Color::rgb(12, 12, 24));
        light.lamp(18, 18, 26, GOLD);
        light.lamp(44, 32, 18, TEAL);
    }
    let cells = [
        ("copy", draw.blend(Blend::Copy)),
        ("masked", draw.blend(Blend::Masked)),
        ("alpha", draw),
        ("add", draw.blend(Blend::Add)),
        ("multiply", draw.blend(Blend::Multiply)),
        ("light", draw.blend(Blend::Light)),
        ("opacity", draw.opacity(100)),
        ("tint", draw.tint(RED)),
        ("flash", draw.flash(Color::WHITE)),
        ("swap", draw.swap_colors(&[(GOLD, RED), (RED, GOLD)])),
        ("lamps", lights[0].draw()),
        ("coarse", lights[1].draw()),
    ];
    assert_sheet("colours", &cells);
}

#[test]
fn placements() {
    let emblem = emblem();
    let draw = Draw::image(&emblem).centered().at(28, 22);
    let layer = TileLayer::new(TileSet::new(&emblem, 8, 11), 3, 3, |column, row| {
        (column < 2 && row < 2).then_some((2 * row + column) as u16)
    });
    let cells = [
        ("plain", draw),
        ("flip x", draw.flip_x(true)),
        ("flip y", draw.flip_y(true)),
        ("1 turn", draw.quarter_turns(1)),
        ("2 turns", draw.quarter_turns(2)),
        ("3 turns", draw.quarter_turns(3)),
        ("× 1.5", draw.scale(1.5)),
        ("× 0.6", draw.scale(0.6)),
        ("rotate", draw.scale(1.5).rotate(0.5)),
        ("pivot", draw.pivot(0.0, 0.0).rotate(-0.5)),
        ("shear", draw.transform(Affine { xy: -0.5, ..Affine::scale(2.0, 1.5) })),
        ("wave", draw.scale(2.0).row_offsets(&[0, 1, 2, 2, 2, 1, 0, -1, -2, -2, -2, -1])),
        ("part", Draw::part(&emblem, Rect::new(0, 0, 16, 8)).at(4, 10).scale(3.0)),
        ("clip", draw.scale(3.0).clip(Rect::new(8, 6, 30, 24))),
        ("repeat", draw.repeat()),
        ("turned", draw.repeat().rotate(0.3)),
        ("tiles", Draw::tiles(&layer).at(-4, 6)),
        ("wrapped", Draw::tiles(&layer).at(-4, 6).repeat()),
    ];
    assert_sheet("placements", &cells);
}

#[test]
fn shapes() {
    let (emblem, inner) = (emblem(), Rect::new(4, 4, 48, 36));
    let corners = [[4.0, 3.0], [53.0, 12.5], [14.0, 42.0]];
    let texels = [[0.0, 0.0], [32.0, 0.0], [0.0, 30.0]];
    let cells = [
        ("rect", Draw::rect(inner, GOLD.faded(160))),
        ("shallow", Draw::line([3, 30], [52, 12], GOLD)),
        ("steep", Draw::line([20, 3], [33, 40], GOLD)),
        ("circle", Draw::circle(28, 22, 17, GOLD)),
        ("ring", Draw::ring(28, 22, 17, 1, GOLD)),
        ("thick", Draw::ring(40, 30, 24, 7, GOLD.faded(160))),
        ("triangle", Draw::triangle(corners, GOLD)),
        ("textured", Draw::textured_triangle(corners, &emblem, texels)),
        ("gradient", Draw::gradient(inner, GOLD, RED)),
        ("2 steps", Draw::gradient_along(inner, [GOLD, Color::TRANSPARENT], 0.6, 2)),
        ("text", Draw::text("Two\nlines", GOLD).centered().at(28, 22)),
        ("turned", Draw::text("Go!", GOLD).centered().at(28, 22).scale(2.0).rotate(-0.4)),
    ];
    assert_sheet("shapes", &cells);
}

#[test]
fn shading() {
    let emblem = emblem();
    let draw = Draw::image(&emblem).centered().at(28, 22).scale(1.8);
    let rings =
        IndexedImage::from_fn(48, 36, |x, y| ((x - 24).pow(2) + (y - 18).pow(2)).isqrt() as u8);
    let palette = std::array::from_fn(|place| RED.mix(GOLD, (place % 8 * 36) as u8));
    let star = [[28.0, 2.0], [41.0, 41.0], [7.0, 17.0], [49.0, 17.0], [15.0, 41.0]];
    let colored = [[(4.0, 3.0, GOLD), (53.0, 12.5, RED), (14.0, 42.0, TEAL)]
        .map(|(x, y, color)| Vertex::new(x, y).color(color))];
    let [a, b, c, d] = [(-1.0, 1.0), (1.0, 1.0), (1.0, 3.0), (-1.0, 3.0)].map(|(x, z)| {
        Vertex::new(28.0 + 27.0 * x / z, 56.0 / z - 14.0)
            .depth(z)
            .texel(16.0 + 16.0 * x, 22.0 * (3.0 - z))
    });
    let floor = [[a, b, c], [a, c, d]];
    let cells = [
        ("screen", draw.blend(Blend::Screen)),
        ("subtract", draw.blend(Blend::Subtract)),
        ("smooth", draw.rotate(0.3).smooth()),
        ("line", Draw::line([3, 30], [52, 12], GOLD).smooth()),
        ("circle", Draw::circle(28, 22, 17, GOLD).smooth()),
        ("ring", Draw::ring(28, 22, 17, 2, GOLD).smooth()),
        ("indexed", Draw::indexed(&rings, &palette).at(4, 4)),
        ("polygon", Draw::polygon(&star, GOLD)),
        ("corners", Draw::mesh(&colored, None)),
        ("floor", Draw::mesh(&floor, Some(&emblem))),
        ("filtered", Draw::mesh(&floor, Some(&emblem)).smooth()),
        ("text", Draw::text("Go!", GOLD).centered().at(28, 22).scale(2.5).smooth()),
    ];
    assert_sheet("shading", &cells);
}

#[test]
fn font() {
    let characters: Vec<_> = (' '..='~').chain('\u{a0}'..='\u{ff}').chain(['\u{4e2d}']).collect();
    let lines: Vec<String> = characters.chunks(48).map(String::from_iter).collect();
    let sheet = painted([348, 52], |canvas| {
        canvas.clear(Color::BLACK);
        canvas.draw(Draw::text(&lines.join("\n"), Color::WHITE).at(2, 2));
    });
    pictures::assert_matches("tests/raster/pictures/font.png", &sheet);
}
