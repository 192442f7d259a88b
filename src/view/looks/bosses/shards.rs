//! The figures that the Prism's mirrors make: two rings at rest, an arrowhead for the lance, wings
//! for the sweep, a star for the fan, and a crown that leaves the core bare.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::{eased, towards};
use crate::sim::kinds::prism::State;
use crate::sim::kinds::prism::tuning::*;
use crate::view::effects::Point;
use crate::view::noise::{chance, mix};

pub const COUNT: u8 = 20;
/// So many make the inner ring.
pub const INNER: u8 = 8;

/// Where a shard is from the eye, in pixels, and which way it points.
#[derive(Clone, Copy)]
pub struct Place {
    pub at: Point,
    pub angle: f32,
}

impl Place {
    fn to(self, other: Self, share: f32) -> Self {
        let turn = (other.angle - self.angle + PI).rem_euclid(TAU) - PI;
        let at = [0, 1].map(|axis| mix(self.at[axis], other.at[axis], share));
        Self { at, angle: self.angle + turn * share }
    }
}

/// All that decides where the shards are.
#[derive(Clone, Copy)]
pub struct Dance {
    pub state: State,
    /// Since the state began.
    pub ticks: f32,
    /// Since the level began.
    pub moment: f32,
    pub gaze: f32,
    /// From the eye down to the floor, in pixels.
    pub depth: f32,
}

impl Dance {
    pub fn place(self, shard: u8) -> Place {
        let (ring, number) = (self.ring(shard), f32::from(shard));
        let gathered = eased(self.ticks, GATHER_TICKS);
        match self.state {
            State::Sleep | State::Broken => self.heap(shard),
            State::Wake => self.heap(shard).to(ring, eased(self.ticks - 2.5 * number, 45)),
            State::Rest => ring,
            State::Tell(attack) => ring.to(self.figure(attack, shard), gathered),
            State::Fire(attack) => self.figure(attack, shard),
            State::Gather(attack) => self.figure(attack, shard).to(ring, gathered),
            State::Open => ring.to(self.crown(shard), gathered),
            State::Shut => self.crown(shard).to(ring, gathered),
            State::Struck => {
                let scattered = self.crown(shard).to(self.scatter(shard), eased(self.ticks, 10));
                scattered.to(ring, eased(self.ticks - 30.0, STRUCK_TICKS - 30))
            }
            State::Roar => {
                let swell = 1.0 + 0.7 * libm::sinf(PI * eased(self.ticks, ROAR_TICKS));
                Place { at: ring.at.map(|along| along * swell), ..ring }
            }
            State::Crack => {
                self.crown(shard).to(self.scatter(shard), eased(self.ticks, CRACK_TICKS))
            }
            State::Shatter => {
                let share = (self.ticks / f32::from(SHATTER_TICKS)).min(1.0);
                let (from, to) = (self.scatter(shard), self.heap(shard));
                let lob = 120.0 * share * (1.0 - share);
                let y = mix(from.at[1], to.at[1], share * share) - lob;
                let angle = to.angle + (1.0 - share) * 12.0;
                Place { at: [mix(from.at[0], to.at[0], share), y], angle }
            }
        }
    }

    fn ring(self, shard: u8) -> Place {
        let (count, radius, spin, tilt) = match shard < INNER {
            true => (INNER, 35.0, 0.03, 1.0),
            false => (COUNT - INNER, 54.0, -0.018, -0.75),
        };
        let angle = f32::from(shard) * TAU / f32::from(count) + spin * self.moment;
        Place { at: towards([0.0; 2], angle, radius), angle: angle + tilt * FRAC_PI_2 }
    }

    fn figure(self, attack: Attack, shard: u8) -> Place {
        let (rank, side) = (f32::from(shard / 2), f32::from(shard % 2) * 2.0 - 1.0);
        let aimed = |ahead: f32, aside: f32, turn: f32| Place {
            at: towards(towards([0.0; 2], self.gaze, ahead), self.gaze + FRAC_PI_2, side * aside),
            angle: self.gaze + side * turn,
        };
        match attack {
            Attack::Lance => aimed(76.0 - 13.0 * rank, 7.0 + 5.0 * rank, -0.38),
            Attack::Sweep => aimed(8.0 - 0.42 * rank * rank, 30.0 + 8.5 * rank, 0.15 + 0.13 * rank),
            Attack::Fan => {
                let (first, count, radius) =
                    if shard < INNER { (0.5, INNER, 38.0) } else { (0.0, COUNT - INNER, 70.0) };
                let angle = self.gaze + (f32::from(shard) + first) * TAU / f32::from(count);
                Place { at: towards([0.0; 2], angle, radius), angle }
            }
        }
    }

    fn crown(self, shard: u8) -> Place {
        let (first, count, radius) =
            if shard < INNER { (0, INNER, 58.0) } else { (INNER, COUNT - INNER, 76.0) };
        let angle = -FRAC_PI_2 + (f32::from(shard - first) / f32::from(count - 1) - 0.5) * 1.9;
        let bob = 2.0 * libm::sinf(self.moment * 0.08 + f32::from(shard));
        Place { at: towards([0.0; 2], angle, radius + bob), angle }
    }

    fn scatter(self, shard: u8) -> Place {
        let luck = chance(shard.into(), 0, 70);
        let at = towards([0.0; 2], f32::from(shard) * 2.4, 60.0 + 50.0 * luck);
        Place { at, angle: luck * TAU + self.ticks * 0.05 }
    }

    fn heap(self, shard: u8) -> Place {
        let x = self.scatter(shard).at[0] * 1.3;
        let angle = -FRAC_PI_2 + 2.6 * (chance(shard.into(), 0, 71) - 0.5);
        Place { at: [x, self.depth - 3.0], angle }
    }
}
