//! What the player should hear and feel: cues, the music, the volumes and rumble. The shell takes
//! them and plays them; nothing here waits for that.

use std::time::Duration;

use super::input::{Device, PadId};
use super::saves::Settings;
use crate::sim::{Cell, Event, HeroState, World};
use crate::sound::{Cue, Listener, Piece};
use crate::view::looks::fighting_boss;

/// The most cues that wait to be taken. More would be a din.
const MOST_CUES: usize = 16;
/// The share of its volume that music keeps in a pause, or after the last life.
const DUCKED: f32 = 0.3;
/// How near a deadly actor must be for the music to answer it, in tiles.
const THREAT_RANGE: f64 = 5.0;
/// How far below the hero lava or spikes count as a threat, in cells.
const THREAT_DEPTH: i32 = 6;
/// How long the music stays alarmed after a threat, so that it does not flicker with each jump.
const ALARM_TICKS: u32 = 75;

/// Amplitudes and strengths, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Volumes {
    /// Of the music.
    pub music: f32,
    /// Of sound effects.
    pub effects: f32,
    /// Of a pad's motors.
    pub rumble: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: 1.0, effects: 1.0, rumble: 1.0 }
    }
}

/// A shake of one pad.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rumble {
    /// The pad in the player's hands.
    pub pad: PadId,
    /// The heavy motor's strength, from 0 to 1.
    pub strong: f32,
    /// The light motor's.
    pub weak: f32,
    /// How long it lasts.
    pub duration: Duration,
}

pub struct Feedback {
    volumes: Volumes,
    listener: Listener,
    cues: Vec<Cue>,
    rumble: Option<Rumble>,
    boss_music: Option<Piece>,
    alarm_ticks: u32,
}

impl Feedback {
    pub fn new() -> Self {
        Self {
            volumes: Volumes::default(),
            listener: Listener::default(),
            cues: Vec::with_capacity(MOST_CUES),
            rumble: None,
            boss_music: None,
            alarm_ticks: 0,
        }
    }

    /// Takes the player's volumes. Loudness goes with the square root of amplitude, roughly, so
    /// squaring them makes each notch sound like the same step.
    pub fn follow(&mut self, settings: &Settings) {
        let share = |percent: u8| f32::from(percent) / 100.0;
        let (music, effects) =
            (share(settings.music_volume).powi(2), share(settings.effect_volume).powi(2));
        self.volumes = Volumes { music, effects, rumble: share(settings.rumble) };
    }

    /// Plays an effect. Of several alike at once only the loudest is kept, or they would add up.
    pub fn play(&mut self, cue: impl Into<Cue>) {
        let cue = cue.into();
        let has_room = self.cues.len() < MOST_CUES;
        match self.cues.iter_mut().find(|waiting| waiting.effect == cue.effect) {
            Some(waiting) if waiting.gain <= cue.gain => *waiting = cue,
            None if has_room => self.cues.push(cue),
            _ => {}
        }
    }

    /// Answers the step that `world` has just made, with `device` in the player's hands.
    pub fn tick(&mut self, world: &World, device: Option<Device>) {
        self.listener.tick();
        for &event in world.events() {
            if let Some(cue) = self.listener.hear_in(world, event) {
                self.play(cue);
            }
            if let Some(Device::Pad(pad)) = device {
                self.shake(pad, event);
            }
        }
        self.boss_music = fighting_boss(world.actors()).map(|(boss, _)| boss.music);
        self.alarm_ticks =
            if is_threatened(world) { ALARM_TICKS } else { self.alarm_ticks.saturating_sub(1) };
    }

    pub fn is_in_danger(&self) -> bool {
        self.alarm_ticks > 0
    }

    pub fn next_cue(&mut self) -> Option<Cue> {
        self.cues.pop()
    }

    pub fn take_rumble(&mut self) -> Option<Rumble> {
        self.rumble.take()
    }

    pub fn boss_music(&self) -> Option<Piece> {
        self.boss_music
    }

    pub fn volumes(&self, ducks_music: bool) -> Volumes {
        let music = if ducks_music { self.volumes.music * DUCKED } else { self.volumes.music };
        Volumes { music, ..self.volumes }
    }

    fn shake(&mut self, pad: PadId, event: Event) {
        let Some((strong, weak, milliseconds)) = Listener::rumble(event) else { return };
        let (strong, weak) = (strong * self.volumes.rumble, weak * self.volumes.rumble);
        if strong > self.rumble.map_or(0.0, |waiting| waiting.strong) {
            let duration = Duration::from_millis(milliseconds);
            self.rumble = Some(Rumble { pad, strong, weak, duration });
        }
    }
}

/// Whether something deadly is near the hero, or is what it would fall on.
fn is_threatened(world: &World) -> bool {
    let (hero, grid) = (world.hero(), world.level().grid());
    let (around, middle) = (hero.body.grown(THREAT_RANGE), hero.body.center());
    let mut below =
        (0..=THREAT_DEPTH).filter_map(|down| grid.cell(middle.x as i32, middle.y as i32 + down));
    let landing = below.find(|&cell| cell != Cell::Empty);
    hero.state != HeroState::Won
        && (matches!(landing, Some(Cell::Lava | Cell::Spikes(_)))
            || world.actors().iter().any(|it| it.role().is_deadly() && it.body.overlaps(around)))
}
