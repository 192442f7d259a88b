//! Turns the simulation's events into cues: which effect, how high, how loud and from which side.

use super::{Effect, interval};
use crate::sim::{Event, Foe, Strike, Vec2};

/// Within this many tiles of the hero a sound is at full strength.
const NEAR: f64 = 5.0;
/// Beyond this many it is not heard: a little past the edge of the screen.
const FAR: f64 = 26.0;
/// The boss is heard this many times as far off, since every one of its tells matters.
const BOSS_REACH: f64 = 3.0;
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

/// An effect to be played now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cue {
    /// Which one.
    pub effect: Effect,
    /// How many times as fast, and so as high, as it is written.
    pub speed: f32,
    /// Its amplitude, up to 1.
    pub gain: f32,
    /// From -1, the left, to 1.
    pub pan: f32,
}

impl From<Effect> for Cue {
    fn from(effect: Effect) -> Self {
        Self { effect, speed: 1.0, gain: 1.0, pan: 0.0 }
    }
}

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
        let (effect, source) = effect_of(event);
        let mut cue = Cue::from(effect);
        if let Some(source) = source {
            let (across, down) = (source.x - hero.x, source.y - hero.y);
            let nearness = (FAR - across.hypot(down) / reach(effect)) / (FAR - NEAR);
            if nearness <= 0.0 {
                return None;
            }
            cue.gain = nearness.min(1.0).powi(2) as f32;
            cue.pan = ((across / WIDE).clamp(-1.0, 1.0) * WIDEST_PAN) as f32;
        }
        if let Event::Landed { speed } = event {
            cue.gain = (speed / HARD_LANDING).clamp(0.2, 1.0) as f32;
        }
        cue.speed = interval(self.semitones(effect));
        Some(cue)
    }

    fn semitones(&mut self, effect: Effect) -> f32 {
        match effect {
            Effect::Coin => {
                self.run_step = if self.run_ticks > 0 { self.run_step + 1 } else { 0 };
                self.run_ticks = RUN_TICKS;
                RUN[self.run_step.min(RUN.len() - 1)]
            }
            // These are melodies, and would sound out of tune.
            Effect::Gem | Effect::Relic | Effect::Checkpoint | Effect::Win => 0.0,
            _ => {
                self.variation = (self.variation + 1) % VARIATIONS.len();
                VARIATIONS[self.variation]
            }
        }
    }
}

fn reach(effect: Effect) -> f64 {
    use Effect::{BossDefeat, BossTell, Roar, Slam, Stun};
    if matches!(effect, BossTell | BossDefeat | Roar | Slam | Stun) { BOSS_REACH } else { 1.0 }
}

/// The effect, and where it comes from unless it is heard alike everywhere.
fn effect_of(event: Event) -> (Effect, Option<Vec2>) {
    match event {
        Event::Jumped => (Effect::Jump, None),
        Event::WallJumped => (Effect::WallJump, None),
        Event::FeatherJumped => (Effect::FeatherJump, None),
        Event::Dashed => (Effect::Dash, None),
        Event::Swung(Strike::Third) => (Effect::HeavySwing, None),
        Event::Swung(_) => (Effect::Swing, None),
        Event::Hit { at } => (Effect::Hit, Some(at)),
        Event::Bounced => (Effect::Bounce, None),
        Event::Landed { .. } => (Effect::Land, None),
        Event::CoinTaken { at } => (Effect::Coin, Some(at)),
        Event::KeyTaken { at } => (Effect::Key, Some(at)),
        Event::GemTaken { at } => (Effect::Gem, Some(at)),
        Event::RelicTaken { at, .. } => (Effect::Relic, Some(at)),
        Event::CrystalTaken { at } => (Effect::Crystal, Some(at)),
        Event::FeatherTaken { at } => (Effect::Feather, Some(at)),
        Event::RefillReturned { at } | Event::BlockReturned { at } => (Effect::Regrow, Some(at)),
        Event::Sprung { at } => (Effect::Spring, Some(at)),
        Event::BlockShook { at } => (Effect::Shake, Some(at)),
        Event::BlockCrumbled { at } => (Effect::Crumble, Some(at)),
        Event::BlockBroken { at } => (Effect::Break, Some(at)),
        Event::DoorOpened { at } => (Effect::Door, Some(at)),
        Event::CheckpointLit { at } => (Effect::Checkpoint, Some(at)),
        Event::CheckpointRefused { at, .. } => (Effect::Refusal, Some(at)),
        Event::LavaStirred { .. } => (Effect::Lava, None),
        Event::Warned { foe: Foe::Warden, at } => (Effect::BossTell, Some(at)),
        Event::Warned { at, .. } => (Effect::Tell, Some(at)),
        Event::Lunged { at, .. } => (Effect::Lunge, Some(at)),
        Event::Fired { at, .. } => (Effect::Shot, Some(at)),
        Event::Returned { at } => (Effect::Parry, Some(at)),
        Event::Popped { at } => (Effect::Pop, Some(at)),
        Event::Clanged { at } => (Effect::Clang, Some(at)),
        Event::Wounded { at, .. } => (Effect::Wound, Some(at)),
        Event::Defeated { foe: Foe::Warden, at } => (Effect::BossDefeat, Some(at)),
        Event::Defeated { at, .. } => (Effect::Defeat, Some(at)),
        Event::Slammed { at } => (Effect::Slam, Some(at)),
        Event::Stunned { at } => (Effect::Stun, Some(at)),
        Event::Roared { at } => (Effect::Roar, Some(at)),
        Event::MonsterStomped { at } => (Effect::Stomp, Some(at)),
        Event::Died => (Effect::Death, None),
        Event::Respawned => (Effect::Respawn, None),
        Event::Won => (Effect::Win, None),
    }
}
