//! Chooses each tick's [`Buttons`] from the player's actions. All kindness to fingers happens here,
//! before recording, so the rules stay exact and a replay needs none of it.

use crate::app::input::Actions;
use crate::sim::{Buttons, Event, RuleSet, World};

/// The longest that a tap of jump is kept down, in ticks. Under classic rules a hero who looks
/// landed settles for a few ticks more, and would miss a short tap.
const JUMP_STRETCH_TICKS: u8 = 8;

const BUTTONS: [(Actions, Buttons); 8] = [
    (Actions::LEFT, Buttons::LEFT),
    (Actions::RIGHT, Buttons::RIGHT),
    (Actions::UP, Buttons::UP),
    (Actions::DOWN, Buttons::DOWN),
    (Actions::JUMP, Buttons::JUMP),
    (Actions::DASH, Buttons::DASH),
    (Actions::ATTACK, Buttons::ATTACK),
    (Actions::RESTART, Buttons::RETRY),
];

/// The actions that act when they are pressed, so that each press must be seen as one.
const TRIGGERS: Actions = Actions::JUMP.union(Actions::DASH).union(Actions::ATTACK);

/// The presses that the world has yet to see.
#[derive(Default)]
pub struct Pilot {
    /// Pressed since the last tick. They count for the next one even if already released.
    pressed: Actions,
    /// What the last tick was given.
    last: Actions,
    jump_ticks_left: u8,
}

impl Pilot {
    /// Notes a press for the coming tick.
    pub fn press(&mut self, actions: Actions) {
        self.pressed |= actions;
    }

    /// The buttons for the next step of `world`. Call it once a tick.
    pub fn buttons(&mut self, held: Actions, world: &World) -> Buttons {
        let pressed = std::mem::take(&mut self.pressed);
        // Only a new press goes back to the checkpoint, or a hold would kill the restarted hero.
        let mut active = (held - Actions::RESTART) | pressed;
        match world.level().rule_set() {
            RuleSet::Modern | RuleSet::Ember => {
                // The world must see a release between two presses, so the second waits a tick.
                self.pressed = pressed & self.last & TRIGGERS;
                active -= self.pressed;
                self.last = active;
            }
            RuleSet::Classic(_) => {
                if pressed.intersects(Actions::JUMP | Actions::CLASSIC_JUMP) {
                    self.jump_ticks_left = JUMP_STRETCH_TICKS;
                } else if world.events().contains(&Event::Jumped) {
                    self.jump_ticks_left = 0;
                }
                if self.jump_ticks_left > 0 || active.contains(Actions::CLASSIC_JUMP) {
                    active |= Actions::JUMP;
                }
                self.jump_ticks_left = self.jump_ticks_left.saturating_sub(1);
            }
        }
        BUTTONS.iter().filter(|(action, _)| active.contains(*action)).map(|it| it.1).collect()
    }
}
