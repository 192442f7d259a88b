//! What the fast moves look like. Each has its own colour, and a burst of its own shape: the leap
//! gold and flat, the high wall jump violet and upright, and a boost green and round.

use super::afterimages::{self, Hues};
use super::styles::*;
use super::{Effects, Point};
use crate::sim::{Event, FastMove, HeroState, World};
use crate::view::light::{GOLD, MINT, Reach, VIOLET};

/// Slower than this, in tiles a second, a fast move is over.
const SPENT_SPEED: f64 = 11.0;

/// The fast move that carries the hero now, given the one that did a tick ago.
pub fn under_way(world: &World, before: Option<FastMove>) -> Option<FastMove> {
    let hero = world.hero();
    let latest = world.events().iter().fold(before, |latest, event| match *event {
        Event::Sped(fast_move) => Some(fast_move),
        Event::Dashed | Event::Jumped | Event::WallJumped | Event::Died | Event::Won => None,
        _ => latest,
    });
    let glides = hero.is_gliding() && hero.velocity.x.abs() > SPENT_SPEED;
    latest.filter(|_| hero.state != HeroState::Dash && (glides || hero.velocity.y < -SPENT_SPEED))
}

/// The colours of its trail.
pub fn hues(fast_move: FastMove) -> &'static Hues {
    match fast_move {
        FastMove::Leap => &afterimages::GOLD,
        FastMove::Soar => &afterimages::VIOLET,
        FastMove::Boost => &afterimages::MINT,
    }
}

/// `ahead` is 1 for a hero who faces right, and -1 for one who faces left.
pub(super) fn burst(effects: &mut Effects, fast_move: FastMove, [x, y]: Point, ahead: f32) {
    let particles = &mut effects.particles;
    match fast_move {
        FastMove::Leap => {
            for height in [2.0, 6.0, 11.0, 17.0] {
                particles.spray(&GOLD_STREAK, 2, [x, y - height], [-ahead * 3.6, -0.3], 0.5);
            }
            particles.spray(&DUST, 6, [x, y - 2.0], [-ahead * 2.2, -0.5], 0.8);
            particles.place(&GLINT, [x - ahead * 10.0, y - 2.0], GLINT.size);
            effects.flare([x, y], Reach::Medium, GOLD);
            effects.shake(1.2);
        }
        FastMove::Soar => {
            let wall = [x - ahead * 6.0, y];
            for speed in [-6.5, -4.5, -2.5, 2.0] {
                particles.spray(&VIOLET_STREAK, 2, wall, [0.0, speed], 0.3);
                particles.spray(&VIOLET_STAR, 1, wall, [0.0, speed], 0.2);
            }
            particles.place(&GLINT, wall, GLINT.size);
            effects.flare(wall, Reach::Medium, VIOLET);
            effects.shake(1.2);
        }
        FastMove::Boost => {
            particles.place(&FEATHER_RING, [x, y], 15.0);
            particles.place(&FEATHER_RING, [x, y], 26.0);
            particles.wheel(&MINT_STREAK, 10, [x, y], 4.2);
            effects.flare([x, y], Reach::Medium, MINT);
        }
    }
}
