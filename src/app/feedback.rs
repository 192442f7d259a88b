//! What the player should hear and feel: cues, the music, the volumes and rumble. The shell takes
//! them and plays them; nothing here waits for that.

use std::time::Duration;

use super::input::{Device, PadId};
use super::play::Mode;
use super::saves::Settings;
use super::{App, Focus, Screen};
use crate::sim::{Event, Kind, World};
use crate::sound::{Cue, Listener, Piece};

/// The most cues that wait to be taken. More would be a din.
const MOST_CUES: usize = 16;
/// The share of its volume that music keeps in a pause, or after the last life.
const DUCKED: f32 = 0.3;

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

pub(super) struct Feedback {
    volumes: Volumes,
    listener: Listener,
    cues: Vec<Cue>,
    rumble: Option<Rumble>,
    boss_is_awake: bool,
}

impl Feedback {
    pub fn new() -> Self {
        Self {
            volumes: Volumes::default(),
            listener: Listener::default(),
            cues: Vec::with_capacity(MOST_CUES),
            rumble: None,
            boss_is_awake: false,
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
            if let Some(cue) = self.listener.hear(event, world.hero().body.center()) {
                self.play(cue);
            }
            if let Some(Device::Pad(pad)) = device {
                self.shake(pad, event);
            }
        }
        let is_awake = |kind: &Kind| matches!(kind, Kind::Warden(warden) if warden.is_awake());
        self.boss_is_awake = world.actors().iter().any(|actor| is_awake(&actor.kind));
    }

    fn shake(&mut self, pad: PadId, event: Event) {
        let (strong, weak, milliseconds) = match event {
            Event::Dashed => (0.15, 0.5, 100),
            Event::Hit { .. } | Event::MonsterStomped { .. } => (0.5, 0.4, 100),
            Event::Slammed { .. } => (0.7, 0.2, 200),
            Event::Died => (1.0, 0.7, 300),
            _ => return,
        };
        let (strong, weak) = (strong * self.volumes.rumble, weak * self.volumes.rumble);
        if strong > self.rumble.map_or(0.0, |waiting| waiting.strong) {
            let duration = Duration::from_millis(milliseconds);
            self.rumble = Some(Rumble { pad, strong, weak, duration });
        }
    }
}

impl App {
    /// Takes an effect that has not been played yet.
    pub fn next_cue(&mut self) -> Option<Cue> {
        self.feedback.cues.pop()
    }

    /// Takes the strongest rumble since the last call.
    pub fn take_rumble(&mut self) -> Option<Rumble> {
        self.feedback.rumble.take()
    }

    /// The piece that should be playing.
    pub fn music(&self) -> Piece {
        match self.screen() {
            _ if self.play.mode == Mode::Scenery => Piece::Title,
            Screen::Demo | Screen::Victory => Piece::Title,
            _ if self.feedback.boss_is_awake => Piece::Boss,
            _ => Piece::World(self.world().level().theme()),
        }
    }

    /// The volumes for this moment: the chosen ones, ducked in a pause and silent without focus.
    pub fn volumes(&self) -> Volumes {
        let chosen = self.feedback.volumes;
        if self.focus == Focus::Lost {
            Volumes { music: 0.0, effects: 0.0, rumble: 0.0 }
        } else if matches!(self.screen(), Screen::Pause | Screen::GameOver) {
            Volumes { music: chosen.music * DUCKED, ..chosen }
        } else {
            chosen
        }
    }
}
