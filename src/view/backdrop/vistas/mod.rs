//! The painter of each backdrop that a level can name, and the shapes that they share.
//!
//! A painter is called for each of three layers. Play mostly shows rows 130 to 370 of a layer that
//! has ground, and one without repeats downwards.

mod buildings;
mod caves;
mod growth;
mod halls;
mod machines;
mod open_sky;
mod works;

pub(super) use caves::crystal;
pub(super) use growth::rootlet;
pub(super) use works::{chain, wood};

use super::plate::Ink::{self, Shade, Skip};
use super::plate::{Dice, HEIGHT, Plate, Point, Skin, WIDTH, phase, whole};
use crate::sim::scenery::Vista;
use crate::view::noise::{chance, hills};

/// How large things are in each layer, from the farthest.
const SCALE: [f32; 3] = [0.55, 0.85, 1.3];

/// A backdrop's painter, which is given a layer's depth, and whether its layers have ground.
pub(super) fn painter(vista: Vista) -> (fn(&mut Plate, &Dice, usize), bool) {
    match vista {
        Vista::Stalactites => (caves::stalactites, true),
        Vista::Falls => (caves::falls, false),
        Vista::Prisms => (caves::prisms, true),
        Vista::Geodes => (caves::geodes, false),
        Vista::Roots => (growth::roots, true),
        Vista::Fungi => (growth::fungi, true),
        Vista::Thorns => (growth::thorns, false),
        Vista::Ribs => (growth::ribs, true),
        Vista::Ruins => (buildings::ruins, true),
        Vista::Masonry => (buildings::masonry, false),
        Vista::Towers => (buildings::towers, true),
        Vista::Arches => (halls::arches, true),
        Vista::Stairs => (halls::stairs, false),
        Vista::Hall => (halls::hall, false),
        Vista::Gears => (machines::gears, false),
        Vista::Pipes => (machines::pipes, false),
        Vista::Chains => (works::chains, false),
        Vista::Timbers => (works::timbers, false),
        Vista::Peaks => (open_sky::peaks, true),
        Vista::Clouds => (open_sky::clouds, true),
        Vista::Roofs => (open_sky::roofs, true),
    }
}

pub(super) fn flat(shade: f32) -> impl Fn(f32, f32) -> Ink {
    move |_, _| Shade(shade)
}

/// Shades a tube.
pub(super) fn round(shade: f32) -> impl Fn(Skin) -> Ink {
    move |skin| Shade(shade + skin.light * 1.5)
}

/// Shades an oval as a ball.
fn ball(shade: f32) -> impl Fn(f32, f32) -> Ink {
    move |u, v| Shade(shade + 1.7 - ((u + 0.4).powi(2) + (v + 0.5).powi(2)).sqrt() * 2.2)
}

/// A curve between -1 and 1 that wanders so many `times` across a layer, and then repeats.
fn swell(x: f32, times: i32, salt: u32) -> f32 {
    hills([x / WIDTH * times as f32, 0.0], [times, 1], salt)
}

/// The shade of a wall of stones of this size, with dark joints and lit upper edges.
fn courses(x: f32, y: f32, [width, height]: Point) -> f32 {
    let course = whole(y / height);
    let x = x + (course & 1) as f32 * width / 2.0;
    let luck = chance(whole(phase(x, WIDTH) / width), course, 61);
    match phase(y, height) {
        down if down < 1.0 || phase(x, width) < 1.0 => -1.3,
        down if down < 2.0 && luck > 0.4 => 1.0,
        _ => luck * 1.7 - 0.9,
    }
}

/// Fills each column from its `top` to the layer's foot. `ink` is given the way down from there too.
fn land(plate: &mut Plate, top: impl Fn(f32) -> f32, ink: impl Fn(f32, f32, f32) -> Ink) {
    let tops: Vec<f32> = (0..WIDTH as usize).map(|x| top(x as f32)).collect();
    let highest = tops.iter().copied().fold(HEIGHT, f32::min);
    plate.part().rows(
        [highest, HEIGHT],
        |_| [0.0, WIDTH],
        |x, y| match y - tops[x as usize] {
            ..0.0 => Skip,
            below => ink(x, y, below),
        },
    );
}

/// An opening whose sides rise to `spring` and then curve to meet `rise` higher: round if that is
/// its `half` width, and pointed if more. `ink` is given the way from the middle of the spring.
fn arch(
    plate: &mut Plate,
    [x, spring]: Point,
    half: f32,
    rise: f32,
    foot: f32,
    ink: impl Fn(f32, f32) -> Ink,
) {
    let radius = (half * half + rise * rise) / (2.0 * half);
    let edges = |y: f32| {
        let half =
            (radius * radius - (spring - y).max(0.0).powi(2)).max(0.0).sqrt() - radius + half;
        [x - half, x + half]
    };
    plate.rows([spring - rise, foot], edges, |px, py| ink(px - x, py - spring));
}
