//! Seeded draws of every shape with every option, and the pictures that they borrow.

use emberdeep_raster::{
    Blend, Color, Draw, Image, IndexedImage, Sprite, Surface, TileLayer, TileSet, Vertex,
};

use crate::dice::Dice;

const TEXTS: [&str; 6] =
    ["", "W", "Déjà vu?", "two\nlines", "\n\u{1f525} ¿ÿ\t", "0123456789 gjpqy"];

pub struct Scenery {
    surfaces: Vec<Surface>,
    sprites: Vec<Sprite>,
    layers: Vec<TileLayer>,
    indexed: Vec<IndexedImage>,
    palette: [Color; 256],
    corners: Vec<[f32; 2]>,
    triangles: Vec<[Vertex; 3]>,
    swaps: Vec<(Color, Color)>,
    row_offsets: Vec<i16>,
}

impl Scenery {
    pub fn new(dice: &mut Dice) -> Self {
        let surfaces: Vec<_> = (0..8).map(|_| dice.picture()).collect();
        let sprites = surfaces.iter().map(|surface| Sprite::new(surface)).collect();
        let layers = surfaces[..4].iter().map(|sheet| tile_layer(dice, sheet)).collect();
        let swaps = (0..24).map(|_| (dice.color(), dice.color())).collect();
        let row_offsets = (0..24).map(|_| dice.whole(-9, 9).clamp(-32768, 32767) as i16).collect();
        let indexed = (0..2).map(|_| {
            let (width, height) = (dice.side(60), dice.side(40));
            IndexedImage::from_fn(width, height, |_, _| dice.rng.u8(..))
        });
        let indexed = indexed.collect();
        let palette = std::array::from_fn(|_| dice.color());
        let corners = (0..24).flat_map(|_| dice.triangle()).collect();
        let triangles = (0..24).map(|_| dice.triangle().map(|at| vertex(dice, at))).collect();
        Self { surfaces, sprites, layers, indexed, palette, corners, triangles, swaps, row_offsets }
    }

    pub fn draw(&self, dice: &mut Dice) -> Draw<'_> {
        let mut draw = self.shape(dice).blend(dice.pick(Blend::ALL));
        // Plain draws take the fastest paths, so they must not be rare.
        if !dice.one_in(3) {
            draw = self.placed(draw, dice);
        }
        if dice.one_in(5) {
            draw = draw.smooth();
        }
        if dice.one_in(3) { self.recolored(draw, dice) } else { draw }
    }

    fn image(&self, dice: &mut Dice) -> &Image {
        let number = dice.rng.usize(..self.sprites.len());
        if dice.one_in(3) { &self.surfaces[number] } else { &self.sprites[number] }
    }

    fn shape(&self, dice: &mut Dice) -> Draw<'_> {
        let (image, color, [x, y]) = (self.image(dice), dice.color(), dice.position());
        let (rect, radius) = (dice.rect(dice.size), dice.whole(0, 40));
        let shape = match dice.rng.u32(..26) {
            0..6 => Draw::image(image).at(x, y),
            6..9 => Draw::part(image, dice.rect([image.width(), image.height()])).at(x, y),
            9 => Draw::text(dice.pick(&TEXTS), color).at(x, y),
            10 | 11 => Draw::tiles(&self.layers[dice.rng.usize(..self.layers.len())]).at(x, y),
            12 => Draw::rect(rect, color),
            13 => Draw::gradient(rect, color, dice.color()),
            14 => Draw::gradient_along(rect, [color, dice.color()], dice.angle(), dice.rng.u8(..)),
            15 => Draw::line([x, y], dice.position(), color),
            16 if dice.one_in(3) => Draw::circle(x, y, radius, color),
            16 => Draw::ring(x, y, radius, dice.whole(0, 12), color),
            17 => Draw::triangle(dice.triangle(), color),
            18 | 19 => Draw::indexed(&self.indexed[dice.rng.usize(..2)], &self.palette).at(x, y),
            20 => Draw::polygon(few_of(&self.corners, 9, dice), color),
            21..24 => {
                Draw::mesh(few_of(&self.triangles, 4, dice), dice.rng.bool().then_some(image))
            }
            _ => Draw::textured_triangle(dice.triangle(), image, dice.triangle()),
        };
        let [x, y] = dice.position();
        if dice.one_in(6) { shape.at(x, y) } else { shape }
    }

    fn placed<'a>(&'a self, mut draw: Draw<'a>, dice: &mut Dice) -> Draw<'a> {
        draw = draw.flip_x(dice.one_in(3)).flip_y(dice.one_in(3));
        for _ in 0..dice.rng.u32(..5) {
            draw = match dice.rng.u32(..12) {
                0 => draw.pivot(dice.real(-4.0, 20.0), dice.real(-4.0, 20.0)),
                1 => draw.anchor(dice.real(0.0, 1.0), dice.real(0.0, 1.0)),
                2 => draw.centered(),
                3 => draw.quarter_turns(dice.whole(-4, 4)),
                4 | 5 => draw.scale(dice.scale()),
                6 => draw.rotate(dice.angle()),
                7 => draw.transform(dice.affine()),
                8 | 9 => draw.repeat(),
                10 => draw.row_offsets(some_of(&self.row_offsets, dice)),
                _ => draw.clip(dice.rect(dice.size)),
            };
        }
        draw
    }

    fn recolored<'a>(&'a self, mut draw: Draw<'a>, dice: &mut Dice) -> Draw<'a> {
        for _ in 0..dice.rng.u32(1..6) {
            let opacity = dice.rng.u8(..);
            draw = match dice.rng.u32(..4) {
                0 => draw.swap_colors(some_of(&self.swaps, dice)),
                1 => draw.flash(dice.color()),
                2 => draw.tint(dice.color()),
                _ => draw.opacity(dice.pick(&[0, 1, 254, opacity, opacity, opacity])),
            };
        }
        draw
    }
}

fn some_of<'a, T>(items: &'a [T], dice: &mut Dice) -> &'a [T] {
    let first = dice.rng.usize(..items.len());
    &items[first..dice.rng.usize(first..=items.len())]
}

fn few_of<'a, T>(items: &'a [T], most: usize, dice: &mut Dice) -> &'a [T] {
    let some = some_of(items, dice);
    &some[..some.len().min(most)]
}

fn vertex(dice: &mut Dice, [x, y]: [f32; 2]) -> Vertex {
    let vertex = Vertex::new(x, y).texel(dice.real(-20.0, 60.0), dice.real(-20.0, 60.0));
    let vertex = if dice.one_in(4) { vertex } else { vertex.color(dice.color()) };
    if dice.one_in(4) { vertex } else { vertex.depth(dice.real(0.3, 4.0)) }
}

fn tile_layer(dice: &mut Dice, sheet: &Image) -> TileLayer {
    let [width, height] = [(); 2].map(|()| dice.side(36));
    let (columns, rows) = (dice.side(24) as usize, dice.side(12) as usize);
    let count = (sheet.width() / width.max(1)).max(1) * (sheet.height() / height.max(1)).max(1);
    let gaps = dice.rng.bool();
    TileLayer::new(TileSet::new(sheet, width, height), columns, rows, |_, _| {
        let tile = dice.rng.i32(0..count) as u16;
        if gaps && dice.one_in(3) { dice.pick(&[None, Some(u16::MAX)]) } else { Some(tile) }
    })
}
