//! Turns the simulation's events into cues: which effect, how high, how loud and from which side.

use super::looks::{self, Carry, Pitch, Response};
use crate::sim::{Event, Vec2, World};
use crate::sound::{Cue, interval};

/// Within this many tiles of the hero a sound is at full strength.
const NEAR: f64 = 5.0;
/// Beyond this many it is not heard: a little past the edge of the screen.
const FAR: f64 = 26.0;
/// What carries far is heard this many times as far off.
const FAR_REACH: f64 = 3.0;
/// This many tiles to one side, a sound is panned as far as any is.
const WIDE: f64 = 16.0;
const WIDEST_PAN: f64 = 0.75;
/// A landing is loudest from this speed on, in tiles a second.
const HARD_LANDING: f64 = 22.0;
/// A coin taken within this many ticks of the last continues the run.
const RUN_TICKS: u32 = 60;
/// The run climbs a major scale, in semitones, and stays at its top.
const RUN: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];
/// Detunings in semitones, taken in turn so that no sound comes twice alike.
const VARIATIONS: [f32; 7] = [0.0, 0.5, -0.3, 0.2, -0.6, 0.4, -0.15];

/// The hero's ears.
#[derive(Clone, Debug, Default)]
pub struct Listener {
    variation: usize,
    /// How much longer the run of coins lasts.
    run_ticks: u32,
    run_step: usize,
}

impl Listener {
    /// Lets a tick pass.
    pub fn tick(&mut self) {
        self.run_ticks = self.run_ticks.saturating_sub(1);
    }

    /// What `event` sounds like from `hero`, unless it is too far away.
    pub fn hear(&mut self, event: Event, hero: Vec2) -> Option<Cue> {
        self.cue(event, looks::respond(event), hero)
    }

    /// The same for one of `world`'s events, with the sounds of its rules.
    pub(crate) fn hear_in(&mut self, world: &World, event: Event) -> Option<Cue> {
        self.cue(event, looks::respond_in(world.level(), event)?, world.hero().body.center())
    }

    fn cue(
        &mut self,
        event: Event,
        (response, source): (Response, Option<Vec2>),
        hero: Vec2,
    ) -> Option<Cue> {
        let mut cue = Cue::from(response.sound);
        if let Some(source) = source.filter(|_| response.carry != Carry::Everywhere) {
            let reach = if response.carry == Carry::Far { FAR_REACH } else { 1.0 };
            let (across, down) = (source.x - hero.x, source.y - hero.y);
            let nearness = (FAR - across.hypot(down) / reach) / (FAR - NEAR);
            if nearness <= 0.0 {
                return None;
            }
            cue.gain = nearness.min(1.0).powi(2) as f32;
            cue.pan = ((across / WIDE).clamp(-1.0, 1.0) * WIDEST_PAN) as f32;
        }
        if let Event::Landed { speed } = event {
            cue.gain = (speed / HARD_LANDING).clamp(0.2, 1.0) as f32;
        }
        cue.speed = interval(self.semitones(response.pitch));
        Some(cue)
    }

    /// How `event` shakes a pad: its heavy and light motors, from 0 to 1, and the milliseconds.
    pub(crate) fn rumble(event: Event) -> Option<(f32, f32, u64)> {
        looks::respond(event).0.rumble
    }

    fn semitones(&mut self, pitch: Pitch) -> f32 {
        match pitch {
            Pitch::Climbing => {
                self.run_step = if self.run_ticks > 0 { self.run_step + 1 } else { 0 };
                self.run_ticks = RUN_TICKS;
                RUN[self.run_step.min(RUN.len() - 1)]
            }
            Pitch::Fixed => 0.0,
            Pitch::Varied => {
                self.variation = (self.variation + 1) % VARIATIONS.len();
                VARIATIONS[self.variation]
            }
        }
    }
}
