//! A fixed pool of particles, in the level's pixels. When it is full, the oldest gives way.

use std::f32::consts::TAU;

use super::styles::{Form, ParticleStyle};
use super::{Point, cell_at, shown_at};
use crate::raster::{Color, Draw, DrawList, Rect};
use crate::sim::{Cell, Grid};
use crate::view::FrameContext;
use crate::view::noise::{chance, mix};

const CAPACITY: usize = 320;
/// The share of its speed that debris keeps when it bounces.
const BOUNCE: f32 = 0.4;

#[derive(Clone, Copy)]
struct Particle {
    style: &'static ParticleStyle,
    before: Point,
    now: Point,
    /// In pixels a tick.
    velocity: Point,
    /// In pixels, at its largest.
    size: f32,
    age: u8,
    life: u8,
}

pub struct Particles {
    pool: Vec<Option<Particle>>,
    /// Counts the rolls, so that each differs and a replay still looks the same every time.
    rolls: i32,
    next: usize,
}

impl Particles {
    pub fn new() -> Self {
        Self { pool: vec![None; CAPACITY], rolls: 0, next: 0 }
    }

    pub fn clear(&mut self) {
        self.pool.fill(None);
    }

    /// A number between -1 and 1.
    pub fn roll(&mut self) -> f32 {
        self.rolls = self.rolls.wrapping_add(1);
        chance(self.rolls, 0, 90) * 2.0 - 1.0
    }

    fn add(
        &mut self,
        style: &'static ParticleStyle,
        at: Point,
        velocity: Point,
        size: f32,
        life: u8,
    ) {
        self.pool[self.next] =
            Some(Particle { style, before: at, now: at, velocity, size, age: 0, life });
        self.next = (self.next + 1) % CAPACITY;
    }

    fn throw(&mut self, style: &'static ParticleStyle, at: Point, velocity: Point) {
        let [size, life] =
            [style.size, style.ticks.into()].map(|it| it * (1.0 + 0.3 * self.roll()));
        self.add(style, at, velocity, size, life as u8);
    }

    /// Throws so many one way, each off by up to `scatter` pixels a tick.
    pub fn spray(
        &mut self,
        style: &'static ParticleStyle,
        count: u8,
        at: Point,
        aim: Point,
        scatter: f32,
    ) {
        for _ in 0..count {
            let velocity = aim.map(|speed| speed + scatter * self.roll());
            let at = [at[0] + 2.0 * self.roll(), at[1]];
            self.throw(style, at, velocity);
        }
    }

    /// Throws so many all round, at up to `speed` pixels a tick.
    pub fn burst(&mut self, style: &'static ParticleStyle, count: u8, at: Point, speed: f32) {
        for number in 0..count {
            let way = spoke((f32::from(number) + 0.4 * self.roll()) / f32::from(count));
            let speed = speed * (0.75 + 0.25 * self.roll());
            self.throw(style, at, way.map(|along| along * speed));
        }
    }

    /// Throws so many all round, evenly spaced and alike.
    pub fn wheel(&mut self, style: &'static ParticleStyle, count: u8, at: Point, speed: f32) {
        for way in (0..count).map(|number| spoke(f32::from(number) / f32::from(count))) {
            self.add(style, at, way.map(|along| along * speed), style.size, style.ticks);
        }
    }

    /// Draws so many in from `radius` pixels away. Their style should feel no drag or gravity.
    pub fn gather(&mut self, style: &'static ParticleStyle, count: u8, at: Point, radius: f32) {
        for way in (0..count).map(|number| spoke(f32::from(number) / f32::from(count))) {
            let from = [at[0] + way[0] * radius, at[1] + way[1] * radius];
            let life = (f32::from(style.ticks) * (1.0 + 0.3 * self.roll())) as u8;
            let velocity = way.map(|along| -along * radius / f32::from(life));
            self.add(style, from, velocity, style.size, life);
        }
    }

    /// Sets down one that stays where it is and grows to `size`, such as a ring.
    pub fn place(&mut self, style: &'static ParticleStyle, at: Point, size: f32) {
        self.add(style, at, [0.0; 2], size, style.ticks);
    }

    pub fn tick(&mut self, grid: &Grid) {
        for slot in &mut self.pool {
            slot.take_if(|particle| {
                particle.step(grid);
                particle.age >= particle.life
            });
        }
    }

    pub fn list(&self, context: FrameContext, list: &mut DrawList) {
        self.pool.iter().flatten().for_each(|particle| particle.list(context, list));
    }
}

/// The direction that lies `turn` of the way round a circle.
fn spoke(turn: f32) -> Point {
    [libm::cosf(turn * TAU), libm::sinf(turn * TAU)]
}

impl Particle {
    fn step(&mut self, grid: &Grid) {
        self.age += 1;
        self.before = self.now;
        self.velocity[1] += self.style.gravity;
        for axis in 0..2 {
            let mut next = self.now;
            next[axis] += self.velocity[axis];
            let is_rock = |point| cell_at(grid, point) == Some(Cell::Wall);
            if self.style.bounces && is_rock(next) && !is_rock(self.now) {
                self.velocity[axis] *= -BOUNCE;
                self.velocity[1 - axis] *= 1.0 - BOUNCE;
            } else {
                self.now = next;
            }
            self.velocity[axis] *= 1.0 - self.style.drag;
        }
    }

    fn list(&self, context: FrameContext, list: &mut DrawList) {
        let fraction = context.fraction as f32;
        let at = [0, 1].map(|axis| mix(self.before[axis], self.now[axis], fraction));
        let [x, y] = shown_at(context, at);
        let spent = f32::from(self.age) / f32::from(self.life.max(1));
        let ramp = self.style.ramp;
        let color = Color::hex(ramp[(spent * ramp.len() as f32) as usize % ramp.len()]);
        let shrunk = (self.size * (1.0 - spent * spent)).round() as i32;
        let mut push =
            |draw: Draw<'static>| list.push("particle", draw.opacity(self.style.opacity));
        match self.style.form {
            Form::Chip => {
                let side = shrunk.max(1);
                push(Draw::rect(Rect::new(x - side / 2, y - side / 2, side, side), color));
            }
            Form::Puff => push(Draw::circle(x, y, shrunk, color)),
            Form::Streak => {
                let [dx, dy] = self.velocity.map(|speed| (speed * self.size).round() as i32);
                push(Draw::line([x, y], [x - dx, y - dy], color));
            }
            Form::Star => {
                push(Draw::rect(Rect::new(x - shrunk, y, 2 * shrunk + 1, 1), color));
                push(Draw::rect(Rect::new(x, y - shrunk, 1, 2 * shrunk + 1), color));
                if shrunk > 3 {
                    push(Draw::rect(Rect::new(x - 1, y - 1, 3, 3), color));
                }
            }
            Form::Ring => {
                let radius = self.size * (1.0 - 0.7 * (1.0 - spent).powi(3));
                let ring = Draw::ring(x, y, radius as i32, if spent < 0.3 { 2 } else { 1 }, color);
                list.push("particle", ring.opacity((255.0 * (1.0 - spent * spent)) as u8));
            }
        }
    }
}
