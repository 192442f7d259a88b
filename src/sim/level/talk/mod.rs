//! What a level tells beside its play: who stands in it, what is said there, the words that hang in
//! its air and the wicks that catch. The rules take no notice of any of it.

mod reader;

use super::Header;
use crate::files::Problem;
use crate::sim::{Cell, Grid, Vec2, World};
pub(crate) use reader::{FIGURES, MOODS, NARRATOR, SPEAKERS};

/// How near a figure the hero is noticed, in tiles: to either side, above and below. No jump with a
/// dash clears the height.
const NOTICED: [f64; 3] = [3.0, 9.0, 1.0];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Talks {
    pub figures: Vec<Figure>,
    pub inscriptions: Vec<Inscription>,
    /// The first catches as the hero passes it, and the others catch from that one.
    pub wicks: Vec<[i32; 2]>,
}

/// A place at which somebody stands, or something is said, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    /// Its clip in the sheet `figures`, unless nobody is drawn.
    pub picture: Option<&'static str>,
    pub cell: [i32; 2],
    pub is_after_boss: bool,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// The narrator is nobody.
    pub speaker: Option<Speaker>,
    pub mood: &'static str,
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speaker {
    /// What a level's file and the sheet `portraits` call them.
    pub key: &'static str,
    /// What the player reads.
    pub name: &'static str,
    /// How high their voice is, in percent.
    pub pitch: u8,
}

/// Words that hang in the air: a heading, and lines under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Inscription {
    pub cell: [i32; 2],
    pub lines: Vec<String>,
}

impl Talks {
    /// The keys of the headers that it reads.
    pub(super) const KEYS: &[&str] = &["figure", "talk", "words", "wick"];

    pub(super) fn read(headers: &[Header], grid: &Grid, warnings: &mut Vec<Problem>) -> Self {
        reader::read(headers, grid, warnings)
    }
}

impl Speaker {
    pub const HERO: Self = Self { key: "hero", name: "Wick", pitch: 140 };
}

impl Figure {
    /// The middle of its soles, in tiles.
    pub fn foot(&self) -> Vec2 {
        Vec2 { x: f64::from(self.cell[0]) + 0.5, y: f64::from(self.cell[1] + 1) }
    }

    /// Whether it is there yet, and has not left.
    pub fn is_present(&self, world: &World) -> bool {
        match world.has_boss() {
            true => !self.is_after_boss,
            false => !self.leaves_after_boss(world.level().talks()),
        }
    }

    /// Nobody is in two places: one who stands somewhere after the boss has left their first place.
    pub fn leaves_after_boss(&self, talks: &Talks) -> bool {
        let is_self_later = |other: &Self| other.is_after_boss && other.picture == self.picture;
        !self.is_after_boss && self.picture.is_some() && talks.figures.iter().any(is_self_later)
    }

    /// Whether the hero is near, with no rock between the two.
    pub fn notices_hero(&self, world: &World) -> bool {
        const STEPS: u8 = 24;
        let (foot, hero) = (self.foot(), world.hero().body);
        let (from, to) = (Vec2 { y: foot.y - 0.9, ..foot }, Vec2 { y: hero.y, ..hero.center() });
        let is_rock = |step: u8| {
            let share = f64::from(step) / f64::from(STEPS);
            let [x, y] = [(from.x, to.x), (from.y, to.y)].map(|(a, b)| a + (b - a) * share);
            world.level().grid().cell(x.floor() as i32, y.floor() as i32) == Some(Cell::Wall)
        };
        is_hero_near(foot, world) && !(0..STEPS).any(is_rock)
    }
}

/// Whether the hero is beside a point on the ground, or in the air over it.
pub(crate) fn is_hero_near(foot: Vec2, world: &World) -> bool {
    let ([side, above, below], hero) = (NOTICED, world.hero().body);
    (hero.center().x - foot.x).abs() <= side
        && (-above..=below + 0.01).contains(&(hero.bottom() - foot.y))
}
