//! A picture in shades that have no colour yet, and the shapes that are drawn on it.
//!
//! It wraps both ways. Each shape belongs to a part, and when the plate is printed every part gets
//! a rim of light on its upper left and casts a shadow on the parts before it.

use std::cell::Cell;
use std::sync::LazyLock;

use crate::raster::{Color, Surface};
use crate::view::noise::{chance, dither, hills, mix};

/// A layer's size in pixels.
pub(super) const WIDTH: f32 = 768.0;
pub(super) const HEIGHT: f32 = 480.0;

/// How many shades lie on each side of a layer's own colour.
const SHADES: i32 = 4;
const GLEAMS: u8 = 2 * SHADES as u8 + 2;
const LAMPS: u8 = GLEAMS + 3;
const INKS: usize = LAMPS as usize + 2;

pub(super) type Point = [f32; 2];

#[derive(Clone, Copy)]
pub(super) enum Ink {
    /// So many steps lighter than the layer's own colour.
    Shade(f32),
    /// What shines in the backdrop's own hue, from 0 to 2.
    Gleam(u8),
    /// A warm light, from 0 to 1.
    Lamp(u8),
    /// Wipes out what is there.
    Hole,
    /// Leaves what is there.
    Skip,
}

/// A pixel of a tube.
#[derive(Clone, Copy)]
pub(super) struct Skin {
    /// In pixels from the tube's start.
    pub along: f32,
    /// From -1 at one side to 1 at the other.
    pub across: f32,
    /// From -1 on the side that faces away from the light to 1.
    pub light: f32,
}

/// What moves behind a layer.
pub(super) struct Mover<Picture> {
    pub picture: Picture,
    /// Where its middle is in the layer.
    pub at: Point,
    pub motion: Motion,
}

#[derive(Clone, Copy)]
pub(super) enum Motion {
    /// From `phase`, in radians a second.
    Turn { phase: f32, speed: f32 },
    /// The picture repeats over `length`, and slides down in pixels a second.
    Pour { length: f32, speed: f32 },
}

pub(super) struct Plate {
    size: [i32; 2],
    /// 0 is clear.
    inks: Vec<u8>,
    parts: Vec<u16>,
    part: u16,
    pub movers: Vec<Mover<Plate>>,
}

impl Plate {
    pub fn new(width: f32, height: f32) -> Self {
        let size = [width as i32, height as i32];
        let pixels = (size[0] * size[1]) as usize;
        Self { size, inks: vec![0; pixels], parts: vec![0; pixels], part: 1, movers: Vec::new() }
    }

    /// What is drawn next is a new part, in front of all so far.
    pub fn part(&mut self) -> &mut Self {
        self.part += 1;
        self
    }

    pub fn upside_down(mut self) -> Self {
        self.inks.reverse();
        self.parts.reverse();
        self
    }

    fn span(&mut self, y: i32, left: f32, right: f32, ink: &impl Fn(f32, f32) -> Ink) {
        let [width, height] = self.size;
        let (row, first) = ((y.rem_euclid(height) * width) as usize, whole(left + 0.5));
        let (mut x, last, mut col) = (first, whole(right + 0.5), first.rem_euclid(width) as usize);
        while x < last {
            let code = match ink(x as f32 + 0.5, y as f32 + 0.5) {
                Ink::Shade(shade) => {
                    Some(((shade + SHADES as f32 + 1.5) as u8).clamp(1, GLEAMS - 1))
                }
                Ink::Gleam(step) => Some(GLEAMS + step.min(2)),
                Ink::Lamp(step) => Some(LAMPS + step.min(1)),
                Ink::Hole => Some(0),
                Ink::Skip => None,
            };
            if let Some(code) = code {
                self.inks[row + col] = code;
                self.parts[row + col] = if code == 0 { 0 } else { self.part };
            }
            x += 1;
            col = if col + 1 == width as usize { 0 } else { col + 1 };
        }
    }

    /// Fills between the two `edges` of each row from `top` to `bottom`.
    pub fn rows(
        &mut self,
        [top, bottom]: Point,
        edges: impl Fn(f32) -> Point,
        ink: impl Fn(f32, f32) -> Ink,
    ) {
        for y in whole(top + 0.5)..whole(bottom + 0.5) {
            let [left, right] = edges(y as f32 + 0.5);
            self.span(y, left, right, &ink);
        }
    }

    /// `ink` is given the way from the top left.
    pub fn rect(&mut self, [x, y]: Point, [width, height]: Point, ink: impl Fn(f32, f32) -> Ink) {
        let [x, y] = [x.round(), y.round()];
        self.rows([y, y + height], |_| [x, x + width], |px, py| ink(px - x, py - y));
    }

    /// `ink` is given the way from the middle, in radii.
    pub fn oval(&mut self, [x, y]: Point, [across, down]: Point, ink: impl Fn(f32, f32) -> Ink) {
        let edges = |row: f32| {
            let half = across * (1.0 - ((row - y) / down).powi(2)).max(0.0).sqrt();
            [x - half, x + half]
        };
        self.rows([y - down, y + down], edges, |px, py| ink((px - x) / across, (py - y) / down));
    }

    /// Fills a convex shape.
    pub fn polygon(&mut self, corners: &[Point], ink: impl Fn(f32, f32) -> Ink) {
        let widen = |[least, most]: Point, at: f32| [least.min(at), most.max(at)];
        let rows = corners.iter().fold([1e6, -1e6], |rows, corner| widen(rows, corner[1]));
        let edges = |y: f32| {
            let (mut edges, mut from) = ([1e6, -1e6], corners[corners.len() - 1]);
            for &to in corners {
                if (from[1] <= y) != (to[1] <= y) {
                    edges = widen(edges, mix(from[0], to[0], (y - from[1]) / (to[1] - from[1])));
                }
                from = to;
            }
            edges
        };
        self.rows(rows, edges, ink);
    }

    /// A round thing along `path`, which gives a place and a radius from 0 to 1, in straight `pieces`.
    pub fn tube(
        &mut self,
        pieces: u32,
        path: impl Fn(f32) -> (Point, f32),
        ink: impl Fn(Skin) -> Ink,
    ) {
        let (mut from, mut along, mut joint) = (path(0.0), 0.0, None);
        for piece in 1..=pieces {
            let to = path(piece as f32 / pieces as f32);
            let ([x, y], [dx, dy]) = (from.0, [to.0[0] - from.0[0], to.0[1] - from.0[1]]);
            let length = (dx * dx + dy * dy).sqrt().max(0.01);
            let (dx, dy) = (dx / length, dy / length);
            let sides = |([x, y], radius): (Point, f32)| {
                let radius = radius.max(0.55);
                [[x + dy * radius, y - dx * radius], [x - dy * radius, y + dx * radius]]
            };
            // Each piece starts on the last one's end, so a bend leaves no crack.
            let ([a, b], [d, c]) = (joint.unwrap_or_else(|| sides(from)), sides(to));
            let facing = (dy - dx * 0.8).clamp(-1.0, 1.0);
            self.polygon(&[a, b, c, d], |px, py| {
                let ahead = (px - x) * dx + (py - y) * dy;
                let radius = mix(from.1, to.1, ahead / length).max(0.55);
                let across = ((py - y) * dx - (px - x) * dy) / radius;
                ink(Skin { along: along + ahead, across, light: across * facing })
            });
            (from, along, joint) = (to, along + length, Some([d, c]));
        }
    }

    pub fn rod(&mut self, from: Point, to: Point, radius: f32, ink: impl Fn(Skin) -> Ink) {
        self.tube(1, |share| (between(from, to, share), radius), ink);
    }

    /// A tube round `middle`, between two angles that run clockwise from the right.
    pub fn arc(
        &mut self,
        middle: Point,
        radius: f32,
        [from, to]: Point,
        half: f32,
        ink: impl Fn(Skin) -> Ink,
    ) {
        let pieces = 3 + ((to - from).abs() * radius.sqrt() * 1.2) as u32;
        // A whole ring runs a little past its start, to close it.
        let to = if to - from > std::f32::consts::TAU - 0.003 { to + 0.2 } else { to };
        self.tube(pieces, |share| (polar(middle, radius, mix(from, to, share)), half), ink);
    }

    /// The picture, with `color` giving that of an ink in a row, at a threshold of the dither.
    pub fn print(&self, color: impl Fn(Ink, i32, f32) -> Color) -> Surface {
        let [width, height] = self.size;
        let mut surface = Surface::new(width, height);
        let row_of = |y: i32| {
            (y.rem_euclid(height) * width) as usize..(y.rem_euclid(height) * width + width) as usize
        };
        for (y, pixels) in (0..).zip(surface.pixels_mut().chunks_mut(width as usize)) {
            let colors: [[Color; INKS]; 4] = std::array::from_fn(|x| {
                std::array::from_fn(|code| {
                    let ink = match code as u8 {
                        code @ LAMPS.. => Ink::Lamp(code - LAMPS),
                        code @ GLEAMS.. => Ink::Gleam(code - GLEAMS),
                        code => Ink::Shade((i32::from(code) - SHADES - 1) as f32),
                    };
                    color(ink, y, dither(x as i32, y))
                })
            });
            let (inks, parts) = (&self.inks[row_of(y)], &self.parts[row_of(y)]);
            let (above, higher) = (&self.parts[row_of(y - 1)], &self.parts[row_of(y - 3)]);
            let (mut x, mut left, mut further) = (0, parts[inks.len() - 1], parts[inks.len() - 2]);
            while x < inks.len() {
                let (code, part) = (inks[x], parts[x]);
                if code != 0 {
                    let code = match () {
                        () if code >= GLEAMS => code,
                        () if left < part => (code + 2).min(GLEAMS - 1),
                        () if above[x] < part => (code + 1).min(GLEAMS - 1),
                        () if left > part
                            || further > part
                            || above[x] > part
                            || higher[x] > part =>
                        {
                            (code - 1).max(1)
                        }
                        () => code,
                    };
                    pixels[x] = colors[x & 3][usize::from(code)];
                }
                (x, left, further) = (x + 1, part, left);
            }
        }
        surface
    }
}

/// Rounds down. It is faster than `floor` where the processor has no instruction for that.
#[inline]
pub(super) fn whole(value: f32) -> i32 {
    let cut = value as i32;
    cut - i32::from(cut as f32 > value)
}

/// How far `value` lies past the last multiple of `period`.
#[inline]
pub(super) fn phase(value: f32, period: f32) -> f32 {
    value - whole(value / period) as f32 * period
}

pub(super) fn between(from: Point, to: Point, share: f32) -> Point {
    [mix(from[0], to[0], share), mix(from[1], to[1], share)]
}

pub(super) fn polar([x, y]: Point, radius: f32, angle: f32) -> Point {
    let (sin, cos) = libm::sincosf(angle);
    [x + radius * cos, y + radius * sin]
}

/// Blotches between -1 and 1, which repeat with a layer.
#[inline]
pub(super) fn grain(x: f32, y: f32) -> f32 {
    static TABLE: LazyLock<Vec<f32>> = LazyLock::new(|| {
        let value = |at: i32| {
            let [x, y] = [(at % 192) as f32, (at / 192) as f32];
            hills([x / 24.0, y / 20.0], [8, 8], 5) * 0.65
                + hills([x / 6.0, y / 5.0], [32, 32], 6) * 0.35
        };
        (0..192 * 160).map(value).collect()
    });
    TABLE[(whole(y).rem_euclid(160) * 192 + whole(x).rem_euclid(192)) as usize]
}

/// The same run of numbers each time.
pub(super) struct Dice(Cell<i32>, u32);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(Cell::new(0), seed)
    }

    pub fn roll(&self, least: f32, most: f32) -> f32 {
        mix(least, most, chance(self.0.replace(self.0.get() + 1), 0, self.1))
    }

    pub fn odds(&self, share: f32) -> bool {
        self.roll(0.0, 1.0) < share
    }

    /// So many places across a layer, unevenly spaced.
    pub fn row(&self, count: usize) -> impl Iterator<Item = f32> {
        let start = self.roll(0.0, WIDTH);
        (0..count).map(move |at| {
            (start + (at as f32 + self.roll(0.0, 0.55)) * WIDTH / count as f32).round()
        })
    }
}
