//! A fixed pool of particles, in the level's pixels. When it is full, the oldest gives way.

use std::f32::consts::TAU;

use super::stuff::{Form, Stuff};
use super::{Point, cell_at, shown_at};
use crate::raster::{Color, Draw, DrawList, Rect};
use crate::sim::{Cell, Grid};
use crate::view::Shot;
use crate::view::noise::{chance, mix};

const CAPACITY: usize = 320;
/// The share of its speed that debris keeps when it bounces.
const BOUNCE: f32 = 0.4;

#[derive(Clone, Copy)]
struct Particle {
    stuff: &'static Stuff,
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

    fn add(&mut self, stuff: &'static Stuff, at: Point, velocity: Point, size: f32, life: u8) {
        self.pool[self.next] =
            Some(Particle { stuff, before: at, now: at, velocity, size, age: 0, life });
        self.next = (self.next + 1) % CAPACITY;
    }

    fn throw(&mut self, stuff: &'static Stuff, at: Point, velocity: Point) {
        let [size, life] =
            [stuff.size, stuff.ticks.into()].map(|it| it * (1.0 + 0.3 * self.roll()));
        self.add(stuff, at, velocity, size, life as u8);
    }

    /// Throws so many one way, each off by up to `scatter` pixels a tick.
    pub fn spray(&mut self, stuff: &'static Stuff, count: u8, at: Point, aim: Point, scatter: f32) {
        for _ in 0..count {
            let velocity = aim.map(|speed| speed + scatter * self.roll());
            let at = [at[0] + 2.0 * self.roll(), at[1]];
            self.throw(stuff, at, velocity);
        }
    }

    /// Throws so many all round, at up to `speed` pixels a tick.
    pub fn burst(&mut self, stuff: &'static Stuff, count: u8, at: Point, speed: f32) {
        for number in 0..count {
            let way = spoke((f32::from(number) + 0.4 * self.roll()) / f32::from(count));
            let speed = speed * (0.75 + 0.25 * self.roll());
            self.throw(stuff, at, way.map(|along| along * speed));
        }
    }

    /// Throws so many all round, evenly spaced and alike.
    pub fn wheel(&mut self, stuff: &'static Stuff, count: u8, at: Point, speed: f32) {
        for way in (0..count).map(|number| spoke(f32::from(number) / f32::from(count))) {
            self.add(stuff, at, way.map(|along| along * speed), stuff.size, stuff.ticks);
        }
    }

    /// Draws so many in from `radius` pixels away. The stuff should feel no drag or gravity.
    pub fn gather(&mut self, stuff: &'static Stuff, count: u8, at: Point, radius: f32) {
        for way in (0..count).map(|number| spoke(f32::from(number) / f32::from(count))) {
            let from = [at[0] + way[0] * radius, at[1] + way[1] * radius];
            let life = (f32::from(stuff.ticks) * (1.0 + 0.3 * self.roll())) as u8;
            let velocity = way.map(|along| -along * radius / f32::from(life));
            self.add(stuff, from, velocity, stuff.size, life);
        }
    }

    /// Sets down one that stays where it is and grows to `size`, such as a ring.
    pub fn place(&mut self, stuff: &'static Stuff, at: Point, size: f32) {
        self.add(stuff, at, [0.0; 2], size, stuff.ticks);
    }

    pub fn tick(&mut self, grid: &Grid) {
        for slot in &mut self.pool {
            slot.take_if(|particle| {
                particle.step(grid);
                particle.age >= particle.life
            });
        }
    }

    pub fn list(&self, shot: Shot, list: &mut DrawList) {
        self.pool.iter().flatten().for_each(|particle| particle.list(shot, list));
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
        self.velocity[1] += self.stuff.gravity;
        for axis in 0..2 {
            let mut next = self.now;
            next[axis] += self.velocity[axis];
            let is_rock = |point| cell_at(grid, point) == Some(Cell::Wall);
            if self.stuff.bounces && is_rock(next) && !is_rock(self.now) {
                self.velocity[axis] *= -BOUNCE;
                self.velocity[1 - axis] *= 1.0 - BOUNCE;
            } else {
                self.now = next;
            }
            self.velocity[axis] *= 1.0 - self.stuff.drag;
        }
    }

    fn list(&self, shot: Shot, list: &mut DrawList) {
        let fraction = shot.fraction as f32;
        let at = [0, 1].map(|axis| mix(self.before[axis], self.now[axis], fraction));
        let [x, y] = shown_at(shot, at);
        let spent = f32::from(self.age) / f32::from(self.life.max(1));
        let ramp = self.stuff.ramp;
        let color = Color::hex(ramp[(spent * ramp.len() as f32) as usize % ramp.len()]);
        let shrunk = (self.size * (1.0 - spent * spent)).round() as i32;
        let mut push =
            |draw: Draw<'static>| list.push("particle", draw.opacity(self.stuff.opacity));
        match self.stuff.form {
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
