//! What each event looks like. Speeds are in pixels a tick, and sizes in pixels.

use super::stuff::*;
use super::{Effects, Point, point};
use crate::raster::Color;
use crate::sim::{Event, Foe, World};
use crate::view::light::{FIRE, GOLD, ICE, Reach, VIOLET};

/// From the hero's soles up to its middle, in pixels.
const WAIST: f32 = 11.0;
/// Landings faster than these, in tiles a second, raise dust and raise a cloud.
const DUSTY_LANDING: f64 = 6.0;
const HEAVY_LANDING: f64 = 17.0;

impl Effects {
    pub(super) fn react(&mut self, event: Event, world: &World, feet: Point) {
        self.react_to_hero(event, world, feet);
        self.react_to_things(event);
        self.react_to_foes(event, world);
    }

    fn react_to_hero(&mut self, event: Event, world: &World, [x, y]: Point) {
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
            Event::Died => {
                self.particles.place(&ICE_RING, waist, 34.0);
                self.particles.wheel(&SOUL, 8, waist, 4.2);
                self.particles.burst(&THREAD, 10, waist, 2.0);
                self.splash_hero(world, soles);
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

    fn react_to_things(&mut self, event: Event) {
        match event {
            Event::CoinTaken { at } | Event::KeyTaken { at } => {
                self.particles.place(&GOLD_RING, point(at), 13.0);
                self.particles.burst(&GOLD_STAR, 6, point(at), 2.4);
                self.flare(point(at), Reach::Medium, GOLD);
            }
            Event::FeatherTaken { at } => {
                self.particles.place(&FEATHER_RING, point(at), 15.0);
                self.particles.burst(&DOWN, 8, point(at), 2.2);
            }
            Event::GemTaken { at } => {
                self.particles.place(&PALE_RING, point(at), 28.0);
                self.particles.burst(&VIOLET_STAR, 16, point(at), 4.0);
                self.flare(point(at), Reach::Large, VIOLET);
            }
            Event::RelicTaken { at, .. } | Event::CheckpointLit { at } => {
                self.particles.place(&ICE_RING, point(at), 36.0);
                self.particles.burst(&ICE_STAR, 14, point(at), 3.2);
                self.flare(point(at), Reach::Large, ICE);
            }
            Event::CrystalTaken { at } => {
                self.particles.place(&ICE_RING, point(at), 18.0);
                self.particles.burst(&SHARD, 8, point(at), 1.8);
                self.flare(point(at), Reach::Medium, ICE);
            }
            Event::RefillReturned { at } => self.particles.gather(&WISP, 6, point(at), 16.0),
            Event::CheckpointRefused { at, .. } => {
                self.particles.spray(&DUST, 3, point(at), [0.0, -1.0], 0.4);
            }
            Event::Sprung { at } => {
                self.particles.place(&PALE_RING, point(at), 13.0);
                self.particles.burst(&DUST, 6, point(at), 1.5);
            }
            Event::BlockShook { at } => {
                let [x, y] = point(at);
                self.particles.spray(&GRIT, 4, [x, y + 8.0], [0.0, 0.2], 0.5);
            }
            Event::BlockCrumbled { at } => {
                self.particles.spray(&RUBBLE, 4, point(at), [0.0; 2], 0.8)
            }
            Event::BlockReturned { at } => self.particles.burst(&DUST, 5, point(at), 1.4),
            Event::BlockBroken { at } => {
                self.particles.burst(&DUST, 6, point(at), 1.8);
                self.particles.spray(&RUBBLE, 9, point(at), [0.0, -1.6], 1.7);
                self.shake(2.0);
            }
            Event::DoorOpened { at } => {
                self.particles.burst(&GOLD_STAR, 10, point(at), 3.0);
                self.flare(point(at), Reach::Large, GOLD);
                self.shake(1.5);
            }
            Event::LavaStirred { at } => {
                self.splash(point(at), 16, 3.2);
                self.shake(3.0);
            }
            _ => {}
        }
    }

    fn react_to_foes(&mut self, event: Event, world: &World) {
        match event {
            Event::Hit { at } => {
                self.particles.place(&GLINT, point(at), GLINT.size);
                self.particles.burst(&COLD_SPARK, 7, point(at), 3.8);
                self.flare(point(at), Reach::Medium, Color::WHITE);
                self.shake(1.4);
            }
            Event::Clanged { at } => self.particles.spray(&SPARK, 8, point(at), [0.0, -1.5], 2.6),
            Event::Returned { at } => self.particles.place(&ICE_RING, point(at), 14.0),
            Event::Fired { at, .. } => {
                self.particles.burst(&SPARK, 5, point(at), 1.8);
                self.flare(point(at), Reach::Small, FIRE);
            }
            Event::Popped { at } => self.particles.burst(&SPARK, 6, point(at), 2.0),
            Event::Lunged { at, .. } => self.particles.burst(&DUST, 5, point(at), 1.4),
            Event::Wounded { at, .. } => {
                self.flash(world, at);
                self.particles.spray(&LAVA_DROP, 6, point(at), [0.0, -1.6], 1.5);
            }
            Event::Defeated { foe: Foe::Warden, at } => {
                self.explode(point(at), 3);
                self.shake(5.0);
            }
            Event::Defeated { at, .. } | Event::MonsterStomped { at } => {
                self.flash(world, at);
                self.explode(point(at), 1);
                self.shake(2.0);
            }
            Event::Slammed { at } => {
                let [x, y] = point(at);
                for side in [-24.0, 24.0] {
                    self.kick_up([x + side, y - 1.0], 5, 2.4);
                    self.particles.spray(&RUBBLE, 5, [x + side, y - 2.0], [0.0, -2.4], 1.3);
                }
                self.shake(4.0);
            }
            Event::Stunned { at } => {
                self.particles.burst(&ICE_STAR, 8, point(at), 3.0);
                self.flare(point(at), Reach::Large, ICE);
            }
            Event::Roared { at } => {
                self.particles.place(&HOT_RING, point(at), 84.0);
                self.particles.burst(&SPARK, 20, point(at), 7.0);
                self.shake(4.0);
            }
            _ => {}
        }
    }

    /// Sends so many puffs of dust each way along the floor.
    fn kick_up(&mut self, at: Point, count: u8, speed: f32) {
        for side in [-1.0, 1.0] {
            let at = [at[0] + side * 3.0, at[1] - 1.0];
            self.particles.spray(&DUST, count, at, [side * speed, -0.15], speed * 0.35);
        }
    }

    /// A foe's end. A small foe's has `size` 1.
    fn explode(&mut self, at: Point, size: u8) {
        let scale = f32::from(size);
        self.particles.burst(&SMOKE, 6 * size, at, 0.8 + scale);
        self.particles.place(&HOT_RING, at, 20.0 * scale);
        self.particles.burst(&SPARK, 8 * size, at, 2.5 + 1.5 * scale);
        self.particles.spray(&RUBBLE, 4 * size, at, [0.0, -1.8], 1.0 + 0.5 * scale);
        self.flare(at, Reach::Large, FIRE);
    }
}
