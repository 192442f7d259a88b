//! Lights that rock casts shadows from. Each is a picture of the light, from which the shadow of
//! every edge that faces away is cut, so the rock that casts a shadow is itself lit.

use std::sync::LazyLock;

use super::{Lamp, Reach};
use crate::raster::{Blend, Color, Draw, Rect, Sprite, Surface};
use crate::sim::Cell;
use crate::view::noise::stepped_light;
use crate::view::terrain::{covered, ground, runs};
use crate::view::{FrameContext, TILE};

/// How far the hero's light reaches, and a lamp's, in pixels.
const HERO_RADIUS: i32 = 240;
const LAMP_RADIUS: i32 = 116;
/// So many lamps cast shadows besides the hero.
const MOST_LAMPS: usize = 4;

static HERO_LIGHT: LazyLock<Sprite> =
    LazyLock::new(|| light(HERO_RADIUS, Color::rgb(132, 116, 88)));
static LAMP_LIGHT: LazyLock<Sprite> = LazyLock::new(|| light(LAMP_RADIUS, Color::rgb(96, 96, 96)));

fn light(radius: i32, color: Color) -> Sprite {
    Sprite::from_fn(2 * radius, 2 * radius, |x, y| {
        let [dx, dy] = [x, y].map(|at| (at - radius) as f32 + 0.5);
        let nearness = (1.0 - (dx * dx + dy * dy).sqrt() / radius as f32).max(0.0);
        stepped_light(color, nearness * nearness.sqrt(), 24, [x, y])
    })
}

/// All such light in a frame.
pub(super) struct Shadows {
    sum: Surface,
    /// One lamp's, until it is added.
    lamp: Surface,
    /// The part of `sum` that holds.
    lit: Rect,
}

impl Shadows {
    pub fn new(frame: Rect) -> Self {
        Self {
            sum: Surface::new(frame.w, frame.h),
            lamp: Surface::new(2 * LAMP_RADIUS, 2 * LAMP_RADIUS),
            lit: Rect::default(),
        }
    }

    /// `hero` is the hero's middle in the frame.
    pub fn cast(&mut self, context: FrameContext, hero: [i32; 2], lamps: &[Lamp]) {
        let lamps = lamps.iter().filter(|it| it.reach == Reach::Large).take(MOST_LAMPS);
        let own = square(hero, HERO_RADIUS);
        self.lit = lamps.clone().map(|it| square(it.at, LAMP_RADIUS)).fold(own, Rect::union);
        let mut sum = self.sum.canvas();
        if self.lit != own {
            sum.clipped(self.lit).clear(Color::TRANSPARENT);
        }
        sum.draw(Draw::image(&HERO_LIGHT).at(own.x, own.y).blend(Blend::Copy));
        each_shadow(context, hero, HERO_RADIUS, |it| sum.draw(it.at(hero[0], hero[1]).clip(own)));
        for &Lamp { at, color, .. } in lamps {
            let (place, mut lamp) = (square(at, LAMP_RADIUS), self.lamp.canvas());
            let mut lamp = lamp.clipped(context.frame().moved(-place.x, -place.y));
            lamp.draw(Draw::image(&LAMP_LIGHT).blend(Blend::Copy));
            each_shadow(context, at, LAMP_RADIUS, |shadow| {
                lamp.draw(shadow.at(LAMP_RADIUS, LAMP_RADIUS))
            });
            sum.draw(Draw::image(&self.lamp).at(place.x, place.y).tint(color).blend(Blend::Add));
        }
    }

    pub fn draw(&self) -> Draw<'_> {
        Draw::image(&self.sum).clip(self.lit).blend(Blend::Add)
    }
}

fn square([x, y]: [i32; 2], radius: i32) -> Rect {
    Rect::new(x - radius, y - radius, 2 * radius, 2 * radius)
}

/// Gives the triangles that wipe out a light at a pixel of the frame, counted from that pixel.
fn each_shadow(context: FrameContext, [x, y]: [i32; 2], radius: i32, mut take: impl FnMut(Draw)) {
    let (level, light) = (context.world.level(), [x + context.area.x, y + context.area.y]);
    let cells = covered(square(light, radius), TILE, 0);
    // The edges that lie across each axis in turn.
    for axis in [0, 1] {
        let placed =
            |across: i32, along: i32| if axis == 0 { [across, along] } else { [along, across] };
        let is_rock = |[col, row]: [i32; 2]| ground(level, col, row) == Cell::Wall;
        for line in cells[axis].clone() {
            let away = line * TILE - light[axis];
            let (near, far) = if away > 0 { (line - 1, line) } else { (line, line - 1) };
            let faces_away = |along| is_rock(placed(near, along)) && !is_rock(placed(far, along));
            for run in runs(cells[1 - axis].clone(), faces_away).filter(|_| away != 0) {
                let [a, b] = [run.start, run.end]
                    .map(|end| placed(away, end * TILE - light[1 - axis]).map(|at| at as f32));
                let [c, d] =
                    [a, b].map(|end| end.map(|at| at * (1.0 + radius as f32 / away.abs() as f32)));
                for corners in [[a, b, c], [b, d, c]] {
                    take(Draw::triangle(corners, Color::TRANSPARENT).blend(Blend::Copy));
                }
            }
        }
    }
}
