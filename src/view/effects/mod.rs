//! All that moves only to be seen: particles, brief lights, flashes, shake, and what trails from
//! the hero. It reads the world and never changes it.
//!
//! Everything steps with the ticks, in storage of a fixed size, and takes its chance from a hash.
//! So a replay looks the same each time, a pause stands still, and no frame allocates.

pub(super) mod afterimages;
pub(super) mod air;
pub(super) mod carried;
pub(super) mod contact;
pub(super) mod fast;
mod hero;
pub(super) mod kindling;
mod particles;
pub(super) mod scarf;
pub(super) mod styles;

use super::light::{FIRE, Lamp, Reach};
use super::looks;
use super::noise::hash;
use super::{FrameContext, TILE};
use crate::raster::{Color, DrawList, Rect};
use crate::sim::{Actor, Cell, Grid, Vec2, World};
use kindling::Kindling;
use particles::Particles;
use styles::{DUST, HOT_RING, RUBBLE, SMOKE, SPARK};

/// A place or a speed, in the level's pixels.
pub(super) type Point = [f32; 2];

const FLARE_TICKS: u8 = 16;
const FLASH_TICKS: u8 = 7;
/// The share of a shake that is left after a tick.
const SHAKE_DECAY: f32 = 0.84;

pub(super) fn point(tiles: Vec2) -> Point {
    [tiles.x, tiles.y].map(|along| (along * f64::from(TILE)) as f32)
}

/// The pixel of the picture at which a point lies.
fn shown_at(context: FrameContext, [x, y]: Point) -> [i32; 2] {
    [x.floor() as i32 - context.area.x, y.floor() as i32 - context.area.y]
}

fn cell_at(grid: &Grid, at: Point) -> Option<Cell> {
    let [col, row] = at.map(|along| (along.floor() as i32).div_euclid(TILE));
    grid.cell(col, row)
}

/// A light that dies away.
#[derive(Clone, Copy)]
struct Flare {
    at: Point,
    reach: Reach,
    color: Color,
    ticks_left: u8,
}

/// A foe that has just been hurt.
#[derive(Clone, Copy, Default)]
struct Flash {
    order: u32,
    ticks_left: u8,
}

pub(super) struct Effects {
    pub particles: Particles,
    /// The newest first, as the flashes are.
    flares: [Option<Flare>; 6],
    flashes: [Flash; 4],
    /// In pixels.
    shake: f32,
    /// The hero's speed along the ground a tick ago, in tiles a second.
    last_speed: f64,
}

impl Effects {
    pub fn new() -> Self {
        Self {
            particles: Particles::new(),
            flares: [None; _],
            flashes: Default::default(),
            shake: 0.0,
            last_speed: 0.0,
        }
    }

    /// `feet` is where the hero's soles are shown, and `area` what the camera sees.
    pub fn tick(&mut self, world: &World, feet: Vec2, area: Rect) {
        self.shake *= SHAKE_DECAY;
        for flare in &mut self.flares {
            flare.take_if(|flare| {
                flare.ticks_left -= 1;
                flare.ticks_left == 0
            });
        }
        for flash in &mut self.flashes {
            flash.ticks_left = flash.ticks_left.saturating_sub(1);
        }
        for &event in world.events() {
            match looks::respond_in(world.level(), event) {
                Some((response, Some(at))) => {
                    if response.flashes {
                        self.flash(world, at);
                    }
                    (response.show)(self, point(at));
                }
                Some((_, None)) => self.react_to_hero(event, world, point(feet)),
                None => {}
            }
        }
        if let Some(kindling) = Kindling::of(world) {
            kindling.tick(self);
        }
        if !world.is_frozen() {
            contact::scuff(self, world, point(feet));
            contact::splash_molten(self, world, area);
        }
        self.particles.tick(world.level().grid());
    }

    /// Sends so many puffs of dust each way along the floor.
    pub fn kick_up(&mut self, at: Point, count: u8, speed: f32) {
        for side in [-1.0, 1.0] {
            let at = [at[0] + side * 3.0, at[1] - 1.0];
            self.particles.spray(&DUST, count, at, [side * speed, -0.15], speed * 0.35);
        }
    }

    /// A foe's end. A small foe's has `size` 1.
    pub fn explode(&mut self, at: Point, size: u8) {
        let scale = f32::from(size);
        self.particles.burst(&SMOKE, 6 * size, at, 0.8 + scale);
        self.particles.place(&HOT_RING, at, 20.0 * scale);
        self.particles.burst(&SPARK, 8 * size, at, 2.5 + 1.5 * scale);
        self.particles.spray(&RUBBLE, 4 * size, at, [0.0, -1.8], 1.0 + 0.5 * scale);
        self.flare(at, Reach::Large, FIRE);
    }

    pub fn flare(&mut self, at: Point, reach: Reach, color: Color) {
        self.flares.rotate_right(1);
        self.flares[0] = Some(Flare { at, reach, color, ticks_left: FLARE_TICKS });
    }

    /// Flashes the actor whose middle is nearest to `at`.
    fn flash(&mut self, world: &World, at: Vec2) {
        let distance = |actor: &Actor| {
            (actor.body.center().x - at.x).abs() + (actor.body.center().y - at.y).abs()
        };
        let near = world.actors().iter().filter(|actor| distance(actor) < 1.0);
        if let Some(foe) = near.min_by(|one, other| distance(one).total_cmp(&distance(other))) {
            self.flashes.rotate_right(1);
            self.flashes[0] = Flash { order: foe.order(), ticks_left: FLASH_TICKS };
        }
    }

    pub fn shake(&mut self, pixels: f32) {
        self.shake = self.shake.max(pixels);
    }

    /// How far the picture is thrown on this tick, in whole pixels, at `scale` of full strength.
    pub fn jolt(&self, tick: u32, scale: f32) -> [i32; 2] {
        let (reach, beat) = (self.shake * scale, (tick / 2) as i32);
        let across = (hash(beat, 0, 91) % 3) as f32 - 1.0;
        let down = if beat % 2 == 0 { 1.0 } else { -1.0 };
        [across * 0.6, down].map(|way| (way * reach).round() as i32)
    }

    /// The colour to paint over an actor.
    pub fn flash_on(&self, actor: &Actor) -> Color {
        let flash = self.flashes.iter().find(|flash| flash.order == actor.order());
        let color = looks::boss(actor).map_or(Color::WHITE, |boss| boss.flash);
        color.faded(flash.map_or(0, |flash| flash.ticks_left.saturating_mul(60)))
    }

    pub fn lamps(&self, context: FrameContext) -> impl Iterator<Item = Lamp> {
        self.flares.iter().flatten().filter(move |_| context.options.flashes).map(move |flare| {
            let color = flare.color.faded(flare.ticks_left * (u8::MAX / FLARE_TICKS));
            Lamp { at: shown_at(context, flare.at), reach: flare.reach, color }
        })
    }

    pub fn list(&self, context: FrameContext, list: &mut DrawList) {
        self.particles.list(context, list);
    }
}
