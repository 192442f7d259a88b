//! What the hero's events look like. Speeds are in pixels a tick, and sizes in pixels.

use super::styles::*;
use super::{Effects, Point};
use crate::raster::Color;
use crate::sim::{Event, World};
use crate::view::light::{GOLD, ICE, Reach, VIOLET};

/// From the hero's soles up to its middle, in pixels.
const WAIST: f32 = 11.0;
/// Landings faster than these, in tiles a second, raise dust and raise a cloud.
const DUSTY_LANDING: f64 = 6.0;
const HEAVY_LANDING: f64 = 17.0;

impl Effects {
    pub(super) fn react_to_hero(&mut self, event: Event, world: &World, [x, y]: Point) {
        let (soles, waist) = ([x, y - 1.0], [x, y - WAIST]);
        let ahead = if world.hero().facing_left { -1.0 } else { 1.0 };
        match event {
            Event::Jumped => {
                self.kick_up(soles, 2, 0.8);
                self.particles.spray(&DUST, 2, soles, [0.0, -0.9], 0.3);
            }
            Event::WallJumped => {
                let wall = [x - ahead * 5.0, y - 4.0];
                self.particles.spray(&DUST, 5, wall, [ahead * 0.5, 0.0], 0.8);
            }
            Event::FeatherJumped => {
                self.particles.place(&FEATHER_RING, soles, 12.0);
                self.particles.spray(&DOWN, 8, soles, [0.0, 0.8], 1.4);
            }
            Event::Landed { speed } if speed >= HEAVY_LANDING => self.kick_up(soles, 4, 1.6),
            Event::Landed { speed } if speed >= DUSTY_LANDING => self.kick_up(soles, 2, 1.1),
            Event::Dashed => {
                self.particles.wheel(&DASH_SPARK, 8, waist, 4.0);
                self.flare(waist, Reach::Small, ICE);
                self.shake(1.0);
            }
            Event::Bounced => self.particles.spray(&COLD_SPARK, 5, [x, y + 8.0], [0.0, -0.8], 2.2),
            Event::Sped(fast_move) => super::fast::burst(self, fast_move, soles, ahead),
            Event::GemKept => {
                self.particles.gather(&VIOLET_WISP, 10, waist, 28.0);
                self.particles.spray(&VIOLET_STAR, 5, [x, y - 26.0], [0.0, -1.2], 1.2);
                self.flare(waist, Reach::Medium, VIOLET);
            }
            Event::Died => {
                self.particles.place(&ICE_RING, waist, 34.0);
                self.particles.wheel(&SOUL, 8, waist, 4.2);
                self.particles.burst(&THREAD, 10, waist, 2.0);
                super::contact::splash_hero(self, world, soles);
                self.flare(waist, Reach::Large, Color::WHITE);
                self.shake(3.0);
            }
            Event::Respawned => {
                self.particles.clear();
                (self.flares, self.flashes, self.shake) = Default::default();
                self.particles.gather(&WISP, 14, waist, 36.0);
                self.flare(waist, Reach::Medium, ICE);
            }
            Event::Won => {
                self.particles.place(&GOLD_RING, waist, 44.0);
                self.particles.wheel(&GOLD_STAR, 12, waist, 4.6);
                self.particles.spray(&CONFETTI, 20, waist, [0.0, -3.0], 2.6);
                self.flare(waist, Reach::Large, GOLD);
            }
            _ => {}
        }
    }
}
