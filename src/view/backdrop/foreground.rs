//! Dark shapes at the frame's edges, which pass faster than the level does.
//!
//! They are drawn before spikes, actors and the hero, and fade away near the hero or a danger.

use std::f32::consts::{FRAC_PI_2, PI};

use serde::Deserialize;

use super::plate::Ink::{self, Shade};
use super::plate::{Dice, Plate, Point, between, polar};
use super::vistas::{chain, crystal, flat, rootlet, round, wood};
use crate::raster::{Color, Draw, DrawList, Rect, Sprite};
use crate::sim::Cell;
use crate::view::noise::{chance, hash};
use crate::view::terrain::{covered, ground, places};
use crate::view::{FrameContext, TILE, actors};

/// A picture's size. It has room to spare, since a plate wraps round.
const SIZE: Point = [260.0, 150.0];
/// The row of a picture that lies on the frame's edge, and how far it may reach from there.
const EDGE: f32 = 110.0;
const REACH: i32 = 72;
const PARALLAX: f64 = 1.4;
/// How far apart they are along each edge, in pixels.
const SPACING: i32 = 620;
/// Within so many pixels of the hero or a danger, one starts to fade.
const CLEARANCE: i32 = 40;
/// Out of 255. The level shows through, so that none passes for rock.
const OPACITY: i32 = 200;

/// What a theme's foreground is made of.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::view) enum Shapes {
    Ferns,
    Crystals,
    Chains,
    Grass,
    Beams,
    Branches,
}

/// Each picture stands on an edge, and is turned over for the opposite one.
pub(super) struct Foreground {
    standing: Sprite,
    hanging: Option<Sprite>,
}

impl Foreground {
    /// `air` is the backdrop's colour, which rims them.
    pub fn new(shapes: Shapes, air: Color, is_open_sky: bool) -> Self {
        let picture = |hangs: bool| {
            let mut plate = Plate::new(SIZE[0], SIZE[1]);
            shapes.paint(&mut plate, &Dice::new(u32::from(hangs)), hangs);
            Sprite::new(&plate.print(|ink, _, _| {
                let shade = if let Shade(shade) = ink { shade.max(0.0) } else { 4.0 };
                Color::hex(0x030309).mix(air, (12.0 + shade * 34.0) as u8)
            }))
        };
        Self { standing: picture(false), hanging: (!is_open_sky).then(|| picture(true)) }
    }

    pub fn list<'a>(&'a self, context: FrameContext, list: &mut DrawList<'a>) {
        let (area, level) = (context.area, context.level_area());
        // They line the way that the camera mostly goes.
        let is_tall = level.h - area.h > level.w - area.w;
        let (camera, length) = if is_tall { (area.y, area.h) } else { (area.x, area.w) };
        let (passed, half) = ((f64::from(camera) * PARALLAX) as i32, SIZE[0] as i32 / 2);
        for side in [0, 1] {
            let picture =
                if is_tall || side == 1 { Some(&self.standing) } else { self.hanging.as_ref() };
            let Some(picture) = picture else { continue };
            for number in (passed - half).div_euclid(SPACING) - 1
                ..=(passed + length + half).div_euclid(SPACING)
            {
                let along = number * SPACING
                    + ((chance(number, side, 81) * 0.4 + side as f32 * 0.5) * SPACING as f32)
                        as i32
                    - passed;
                let draw = Draw::image(picture)
                    .pivot(half as f32, EDGE)
                    .flip_x(hash(number, side, 82) & 1 == 0);
                let (draw, place) = match is_tall {
                    true => (
                        draw.quarter_turns(1 + 2 * side).at(side * area.w, along),
                        Rect::new(side * (area.w - REACH), along - half, REACH, 2 * half),
                    ),
                    false => (
                        draw.flip_y(side == 0).at(along, side * area.h),
                        Rect::new(along - half, side * (area.h - REACH), 2 * half, REACH),
                    ),
                };
                if !place.intersect(context.frame()).is_empty() {
                    list.push(
                        "foreground",
                        draw.clip(place).opacity(opacity(context, place.moved(area.x, area.y))),
                    );
                }
            }
        }
    }
}

/// For a picture over `place` of the level.
fn opacity(context: FrameContext, place: Rect) -> u8 {
    let gap = |[x, y]: [i32; 2]| {
        (place.x - x).max(x - place.right()).max(place.y - y).max(y - place.bottom())
    };
    let [columns, rows] = covered(place, TILE, CLEARANCE / TILE + 2);
    let hazards = places(columns, rows).filter(|&[col, row]| {
        matches!(ground(context.world.level(), col, row), Cell::Lava | Cell::Spikes(_))
    });
    let nearest = hazards
        .map(|cell| gap(cell.map(|at| at * TILE + TILE / 2)))
        .fold(gap(context.feet) - TILE, i32::min);
    let dangers = actors::near(context, CLEARANCE).filter(|actor| actor.role().is_deadly());
    let nearest = dangers.fold(nearest, |nearest, actor| {
        let [x, y] = actors::foot(context, actor);
        let size = (actor.body.w.max(actor.body.h) * f64::from(TILE)) as i32;
        nearest.min(gap([x + context.area.x, y + context.area.y]) - size)
    });
    ((nearest - TILE / 2).clamp(0, CLEARANCE) * OPACITY / CLEARANCE) as u8
}

impl Shapes {
    fn paint(self, plate: &mut Plate, dice: &Dice, hangs: bool) {
        let root = |across: f32| [SIZE[0] / 2.0 + across, EDGE + 6.0];
        match (self, hangs) {
            (Self::Ferns, _) | (Self::Grass, true) => {
                for lean in [-1.15, 1.1, -0.65, 0.6, 0.1] {
                    frond(plate, root(lean * 34.0), lean, dice.roll(62.0, 80.0));
                }
            }
            (Self::Grass, false) | (Self::Beams, false) => {
                for number in 0..46 {
                    let across = dice.roll(-85.0, 85.0);
                    let (height, bend) = (
                        dice.roll(34.0, 68.0) * (1.0 - across.abs() / 150.0),
                        dice.roll(-16.0, 16.0) + across * 0.2,
                    );
                    let place = |share: f32| {
                        [root(across)[0] + bend * share * share, EDGE + 6.0 - height * share]
                    };
                    plate.part().tube(8, |share| (place(share), 2.8 - 2.6 * share), |_| Shade(0.0));
                    if number % 7 == 0 {
                        plate.oval(
                            place(1.0),
                            if self == Self::Grass { [4.5; 2] } else { [2.5, 8.0] },
                            flat(0.0),
                        );
                    }
                }
            }
            (Self::Crystals, _) => {
                for lean in [0.0, -0.45, 0.5, -0.95, 1.0_f32] {
                    crystal(
                        plate,
                        root(lean * 40.0),
                        lean - FRAC_PI_2,
                        dice.roll(58.0, 76.0),
                        15.0 - lean.abs() * 4.0,
                    );
                }
            }
            (Self::Chains, _) => {
                for (from, to, sag) in [(-115.0, 50.0, 60.0), (-20.0, 115.0, 38.0)] {
                    let swag = |share: f32| {
                        let [x, y] = between(root(from), root(to), share);
                        [x, y + 8.0 - (sag + 8.0) * 4.0 * share * (1.0 - share)]
                    };
                    if hangs {
                        chain(plate, swag, 24.0);
                    } else {
                        plate.part().arc(
                            root((from + to) * 0.6),
                            sag * 0.8,
                            [PI, 2.0 * PI],
                            7.0,
                            round(0.0),
                        );
                        for angle in (0..9).map(|tooth| PI + tooth as f32 * PI / 8.0) {
                            let middle = root((from + to) * 0.6);
                            plate.rod(
                                polar(middle, sag * 0.8, angle),
                                polar(middle, sag * 0.8 + 15.0, angle),
                                sag * 0.07,
                                round(0.0),
                            );
                        }
                    }
                }
            }
            (Self::Beams, true) => {
                plate.part().rod(root(-100.0), [root(10.0)[0], EDGE - 44.0], 8.0, wood);
                plate.part().rod(root(70.0), [root(-6.0)[0], EDGE - 56.0], 10.0, wood);
                plate.part().arc(root(72.0), 38.0, [PI, 2.0 * PI], 1.6, round(0.0));
            }
            (Self::Branches, _) => {
                // Roots sag, so a bough is one that is drawn upside down.
                let mut boughs = Plate::new(SIZE[0], SIZE[1]);
                for (across, way) in [(-50.0, 0.55), (40.0, 2.5), (0.0, 1.2)] {
                    rootlet(
                        &mut boughs,
                        dice,
                        [root(across)[0], SIZE[1] - EDGE - 8.0],
                        way,
                        34.0,
                        7.0,
                    );
                }
                *plate = boughs.upside_down();
            }
        }
    }
}

fn frond(plate: &mut Plate, root: Point, lean: f32, length: f32) {
    let way = |share: f32| lean * (0.55 + share * 0.6) - FRAC_PI_2;
    let place = |share: f32| polar(root, length * share, way(share));
    let dark = |_| -> Ink { Shade(0.0) };
    plate.part().tube(10, |share| (place(share), 1.5), dark);
    for share in (2..12).map(|leaf| leaf as f32 / 11.0) {
        for side in [-1.0, 1.0] {
            let leaf = |out: f32| {
                (
                    polar(
                        place(share),
                        (21.0 - 16.0 * share) * out,
                        way(share) + lean * 0.4 + side,
                    ),
                    3.2 - 2.8 * out * out,
                )
            };
            plate.tube(3, leaf, dark);
        }
    }
}
