//! Finds gamepads through gilrs, reads them and shakes them.

mod pad;
mod signs;

use std::collections::{HashMap, VecDeque};

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{EventType, GamepadId, Gilrs, GilrsBuilder};

use super::output::warn;
use crate::app::{Input, PadId, Rumble};
use pad::Pad;

/// Every gamepad, present or yet to be plugged in; or none, where the system has no such service.
#[derive(Default)]
pub struct Pads {
    gilrs: Option<Gilrs>,
    plugged: HashMap<GamepadId, Pad>,
    waiting: VecDeque<Input>,
    /// The latest rumble, which would stop if it were dropped.
    rumble: Option<Effect>,
}

impl Pads {
    /// Starts listening, or says on stderr that only the keyboard will work.
    pub fn open() -> Self {
        // Each `Pad` runs the filters and updates the state itself.
        match GilrsBuilder::new().with_default_filters(false).set_update_state(false).build() {
            Ok(gilrs) => {
                let plugged = gilrs.gamepads().map(|(id, _)| (id, Pad::new(&gilrs, id))).collect();
                Self { gilrs: Some(gilrs), plugged, ..Self::default() }
            }
            Err(error) => {
                warn(format_args!("no gamepads ({error}); the keyboard works"));
                Self::default()
            }
        }
    }

    /// The next waiting input. Pads do not wake the event loop, so this has to be polled.
    pub fn poll(&mut self) -> Option<Input> {
        while self.waiting.is_empty() {
            let gilrs = self.gilrs.as_mut()?;
            let event = gilrs.next_event()?;
            match event.event {
                EventType::Connected => {
                    _ = self.plugged.insert(event.id, Pad::new(gilrs, event.id))
                }
                EventType::Disconnected => {
                    self.plugged.remove(&event.id);
                    self.waiting.push_back(Input::Unplugged(PadId(event.id.into())));
                }
                _ => {
                    if let Some(pad) = self.plugged.get_mut(&event.id) {
                        pad.translate(event, gilrs, |input| self.waiting.push_back(input));
                    }
                    continue;
                }
            }
            if has_missed_a_plug(gilrs) {
                self.start_again();
            }
        }
        self.waiting.pop_front()
    }

    /// Shakes a pad, in place of any rumble before. One that has no motors, or has gone, stays still.
    pub fn rumble(&mut self, rumble: Rumble) {
        self.rumble = self.gilrs.as_mut().and_then(|gilrs| start_rumble(gilrs, rumble));
    }

    /// Finds the pads afresh. They get new numbers, so the game is told that the old ones have gone.
    fn start_again(&mut self) {
        let old = std::mem::replace(self, Self::open());
        let gone = old.plugged.into_keys().map(|id| Input::Unplugged(PadId(id.into())));
        self.waiting = old.waiting.into_iter().chain(gone).collect();
    }
}

/// Of the pads that come or go between two polls, gilrs on Linux tells of one, and of the next only
/// when yet another does. A second look at the machine shows whether that has happened.
#[cfg(target_os = "linux")]
fn has_missed_a_plug(gilrs: &Gilrs) -> bool {
    use gilrs::LinuxGamepadExt;
    let devices = |gilrs: &Gilrs| -> std::collections::BTreeSet<_> {
        gilrs.gamepads().map(|(_, pad)| pad.devpath().to_owned()).collect()
    };
    let look = GilrsBuilder::new().add_included_mappings(false).with_force_feedback(false).build();
    look.is_ok_and(|look| devices(&look) != devices(gilrs))
}

#[cfg(not(target_os = "linux"))]
fn has_missed_a_plug(_: &Gilrs) -> bool {
    false
}

fn start_rumble(gilrs: &mut Gilrs, rumble: Rumble) -> Option<Effect> {
    let (pad, _) = gilrs.gamepads().find(|&(id, _)| PadId(id.into()) == rumble.pad)?;
    let play_for = Ticks::from_ms(rumble.duration.as_millis() as u32);
    let scheduling = Replay { play_for, ..Replay::default() };
    let motor = |kind| BaseEffect { kind, scheduling, ..BaseEffect::default() };
    let magnitude = |strength: f32| (strength * f32::from(u16::MAX)) as u16;
    let effect = EffectBuilder::new()
        .add_effect(motor(BaseEffectType::Strong { magnitude: magnitude(rumble.strong) }))
        .add_effect(motor(BaseEffectType::Weak { magnitude: magnitude(rumble.weak) }))
        .repeat(Repeat::For(play_for))
        .gamepads(&[pad])
        .finish(gilrs)
        .ok()?;
    effect.play().ok().map(|()| effect)
}
