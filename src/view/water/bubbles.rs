//! Bubbles: those that the hero leaves, and those that rise everywhere by themselves.

use crate::raster::{Color, Draw, DrawList, Rect};
use crate::sim::{Grid, HeroState, World};
use crate::view::effects::{Point, point};
use crate::view::noise::{chance, hash, wander};
use crate::view::{FrameContext, TILE};

const SKIN: Color = Color::rgba(190, 240, 255, 170);
const LIFE_TICKS: u8 = 110;
/// How far apart the columns of free bubbles are, and the bubbles in each, in pixels.
const SPACING: [i32; 2] = [44, 150];

#[derive(Clone, Copy)]
struct Bubble {
    at: Point,
    velocity: Point,
    radius: i32,
    age: u8,
}

pub(super) struct Bubbles {
    pool: [Option<Bubble>; 64],
    made: usize,
}

impl Bubbles {
    pub fn new() -> Self {
        Self { pool: [None; _], made: 0 }
    }

    pub fn tick(&mut self, world: &World) {
        for slot in &mut self.pool {
            slot.take_if(|Bubble { at, velocity, radius, age }| {
                *velocity =
                    [velocity[0] * 0.92, velocity[1] * 0.94 - 0.03 - 0.015 * *radius as f32];
                (*at, *age) = ([at[0] + velocity[0], at[1] + velocity[1]], *age + 1);
                *age == LIFE_TICKS || !is_wet(world.level().grid(), at.map(|it| it as i32))
            });
        }
        let hero = world.hero();
        let period = match hero.velocity.x.abs() + hero.velocity.y.abs() {
            13.0.. => 1,
            4.0.. => 7,
            _ => 40,
        };
        let is_swimming = world.is_swimming() && hero.state != HeroState::Dead;
        if is_swimming && world.tick().is_multiple_of(period) {
            self.blow(point(hero.body.center()), 1, [0.0; 2]);
        }
    }

    /// Lets loose so many, at about `velocity` pixels a tick.
    pub fn blow(&mut self, at: Point, count: u8, velocity: Point) {
        for _ in 0..count {
            self.made += 1;
            let roll = |salt| 2.0 * chance(self.made as i32, 0, salt) - 1.0;
            self.pool[self.made % self.pool.len()] = Some(Bubble {
                at: [at[0] + 5.0 * roll(1), at[1] + 4.0 * roll(2).abs()],
                velocity: [velocity[0] + roll(3), velocity[1] * roll(4).abs()],
                radius: (self.made % 3) as i32,
                age: 0,
            });
        }
    }

    pub fn list(&self, context: FrameContext, list: &mut DrawList) {
        let area = context.area;
        let mut show = |[x, y]: [i32; 2], radius: i32, opacity: u8| {
            let (x, y) = (x - area.x, y - area.y);
            let draw = match radius {
                0 => Draw::rect(Rect::new(x, y, 1, 1), SKIN),
                _ => Draw::ring(x, y, radius, 1, SKIN),
            };
            list.push("bubble", draw.opacity(opacity));
        };
        for bubble in self.pool.iter().flatten() {
            show(bubble.at.map(|along| along as i32), bubble.radius, u8::MAX);
        }
        if context.options.high_contrast {
            return;
        }
        let [across, down] = SPACING;
        for lane in area.x.div_euclid(across)..=area.right() / across {
            let luck = hash(lane, 0, 71);
            let risen =
                (context.seconds() * f64::from(14 + luck % 16)) as i32 + (luck >> 16) as i32;
            for y in
                (area.y + (-risen - area.y).rem_euclid(down)..area.bottom()).step_by(down as usize)
            {
                let x = lane * across + (8.0 * wander(y as f32 / 40.0, luck)) as i32;
                if is_wet(context.world.level().grid(), [x, y]) {
                    show([x, y], (luck >> 8 & 1) as i32 + 1, 110);
                }
            }
        }
    }
}

fn is_wet(grid: &Grid, [x, y]: [i32; 2]) -> bool {
    grid.medium(x.div_euclid(TILE), y.div_euclid(TILE)).is_wet
}
