//! The plain layers of a level that sets no backdrop or tint. Each repeats both ways: a band of rock, with shapes that
//! hang from it and shapes that stand on the next. None has a level top, to pass for a floor.

use serde::Deserialize;

use crate::raster::{Color, Draw, Rect, Sprite, Surface};
use crate::sim::scenery::Vista;
use crate::view::noise::{chance, lit, wander};

const WIDTH: i32 = 768;
/// The thickness of the band, which is split between a layer's top and bottom.
pub(super) const BAND: i32 = 40;
const HEIGHT: i32 = crate::view::FRAME_HEIGHT + BAND;

/// What a theme's distance is made of: any backdrop that a level can name.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(in crate::view) struct Silhouettes(pub Vista);

impl TryFrom<String> for Silhouettes {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Vista::named(&name).map(Self)
    }
}

/// One shape in a row of them.
#[derive(Clone, Copy)]
struct Shape {
    x: f32,
    half_width: f32,
    length: f32,
    hangs: bool,
    seed: u32,
}

impl Shape {
    fn chance(self, question: i32) -> f32 {
        chance(question, 0, self.seed)
    }
}

struct Layer {
    surface: Surface,
    body: Color,
}

impl Layer {
    /// Fills from `left` to `right` of the row that is `along` from the shape's root.
    fn span(&mut self, shape: Shape, along: i32, left: f32, right: f32, brightness: f32) {
        let color = lit(self.body, [brightness; 3]);
        self.span_of(shape, along, left, right, color);
    }

    fn span_of(&mut self, shape: Shape, along: i32, left: f32, right: f32, color: Color) {
        let y = if shape.hangs { along } else { HEIGHT - 1 - along }.rem_euclid(HEIGHT);
        let (left, right) = ((shape.x + left).round() as i32, (shape.x + right).round() as i32);
        let mut canvas = self.surface.canvas();
        for wrap in [-WIDTH, 0, WIDTH] {
            canvas.draw(Draw::rect(Rect::new(left + wrap, y, right - left, 1), color));
        }
    }
}

impl Silhouettes {
    /// Whether it has a plain form.
    pub(super) fn is_plain(self) -> bool {
        matches!(self.0, Vista::Stalactites | Vista::Prisms | Vista::Towers)
    }

    /// The layer at `depth`, from 0 for the farthest. Nearer ones have fewer, broader, shorter shapes.
    pub(super) fn paint(self, depth: usize, body: Color) -> Sprite {
        let (count, half_width, reach) =
            [(44, 14.0, 100.0), (26, 24.0, 84.0), (15, 40.0, 66.0)][depth];
        let count = if self.0 == Vista::Stalactites { count } else { count * 3 / 5 };
        let mut layer = Layer { surface: Surface::new(WIDTH, HEIGHT), body };
        for (number, hangs) in (0..count).flat_map(|number| [(number, true), (number, false)]) {
            let seed = (depth as u32) << 16 | (number as u32) << 1 | u32::from(hangs);
            let x = (number as f32 + chance(0, 0, seed) * 0.8) * WIDTH as f32 / count as f32;
            let length = reach * (0.7 + 1.7 * chance(1, 0, seed).powi(2))
                + BAND as f32 * if hangs { 0.5 } else { 1.4 };
            let shape = Shape { x, half_width, length, hangs, seed };
            match self.0 {
                Vista::Prisms => prism(shape, &mut layer),
                Vista::Towers if hangs => chain(shape, &mut layer),
                Vista::Towers => tower(shape, &mut layer),
                _ => stalactite(shape, &mut layer),
            }
        }
        // The band is thinnest at the seam, and its edge fades into the shapes that root in it.
        // Between prisms it would show as a bridge, so those are pointed at both ends instead.
        for x in (0..WIDTH).filter(|_| self.0 != Vista::Prisms) {
            let thickness = 7 + (3.0 * libm::sinf(x as f32 * std::f32::consts::TAU / 96.0)) as i32;
            for y in [0, HEIGHT - thickness] {
                layer.surface.canvas().draw(Draw::rect(Rect::new(x, y, 1, thickness), body));
            }
        }
        Sprite::new(&layer.surface)
    }
}

fn stalactite(shape: Shape, layer: &mut Layer) {
    for along in 0..shape.length as i32 {
        let left = 1.0 - along as f32 / shape.length;
        let half = left * left.sqrt() * shape.half_width + 0.4;
        let bend = wander(along as f32 / 17.0, shape.seed) * 2.2;
        let rough = |salt| wander(along as f32 / 5.0, shape.seed + salt) * (half * 0.3).min(1.3);
        let (from, to) = (bend - half + rough(7000), bend + half + rough(9000));
        layer.span(shape, along, from, to, 1.0);
        layer.span(shape, along, from, to.min(from + 1.0), 1.0 + 0.24 * (1.0 - left * left));
    }
}

/// A leaning six-sided crystal: three faces show, each with its own light.
fn prism(shape: Shape, layer: &mut Layer) {
    let lean = (shape.chance(2) - 0.5) * 0.9;
    let width = shape.half_width * (0.45 + 0.4 * shape.chance(3));
    let root = 30.0 + 90.0 * shape.chance(6);
    for along in -root as i32..shape.length as i32 {
        let to_tip = (shape.length - along as f32).min(root + along as f32);
        let half = width.min(to_tip * 0.55);
        let middle = lean * along as f32;
        let tip = if half < width { 0.08 } else { 0.0 };
        let face = |brightness: f32| brightness + tip;
        layer.span(shape, along, middle - half, middle + half, face(0.88));
        layer.span(shape, along, middle - half, middle + half * 0.4, face(1.0));
        layer.span(shape, along, middle - half, middle - half * 0.35, face(1.14));
        layer.span(shape, along, middle - half * 0.35 - 1.0, middle - half * 0.35, face(1.34));
    }
}

/// A furnace stack: it narrows in stages to a spire, with collars and dimly lit slits.
fn tower(shape: Shape, layer: &mut Layer) {
    let (width, stage) =
        (shape.half_width * (0.55 + 0.4 * shape.chance(3)), 34 + (shape.chance(4) * 22.0) as i32);
    let height = shape.length * 1.2;
    for along in 0..height as i32 {
        let (storey, up) = (along / stage, along % stage);
        let collar = if up >= stage - 4 { 2.0 } else { 0.0 };
        let shaft = width * (1.0 - 0.13 * storey as f32).max(0.35);
        let half = (shaft + collar).min((height - along as f32) * 0.5).round();
        layer.span(shape, along, -half, half, if collar > 0.0 { 1.14 } else { 1.0 });
        layer.span(shape, along, -half, 1.0 - half, 1.3);
        if (12..21).contains(&up) && half >= shaft.round() && storey > 0 {
            let slits = (half / 5.0) as i32;
            for slit in (0..slits).filter(|&slit| shape.chance(10 + storey * 16 + slit) < 0.6) {
                let x = (2 * slit - slits + 1) as f32 * 4.0;
                layer.span_of(
                    shape,
                    along,
                    x - 1.0,
                    x + 1.0,
                    layer.body.mix(Color::hex(0xd8803c), 50),
                );
            }
        }
    }
}

/// A rib of the vault, from which a chain hangs with a round weight on it.
fn chain(shape: Shape, layer: &mut Layer) {
    let (vault, weight) = (shape.half_width * 1.4 + 26.0, (shape.half_width * 0.2).min(4.5));
    let length = if shape.chance(5) < 0.55 { shape.length } else { 0.0 };
    for along in 0..vault.max(length + weight) as i32 {
        let down = (along as f32 / vault).min(1.0);
        let rib = shape.half_width * 2.2 * (1.0 - (down * (2.0 - down)).sqrt());
        let link = if along % 8 < 5 { (shape.half_width / 12.0).ceil() } else { 0.6 };
        let ball = (weight * weight - (along as f32 - length).powi(2)).max(0.0).sqrt();
        let half = rib.max(ball).max(if (along as f32) < length { link } else { 0.0 });
        layer.span(shape, along, -half, half, 1.0);
    }
}
