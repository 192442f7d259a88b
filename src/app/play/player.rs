//! The player as a source of ticks: what is held steps a play, rewinds it or restarts it.

use super::Play;
use super::overlay::RESTART_HOLD_TICKS;
use super::pilot::Pilot;
use super::reel::Move;
use crate::app::input::Actions;
use crate::app::saves::Assists;
use crate::sim::{Buttons, RunOutcome, Status};

#[derive(Default)]
pub struct Player {
    pilot: Pilot,
}

impl Player {
    pub fn press(&mut self, actions: Actions) {
        self.pilot.press(actions);
    }

    /// Drops presses that no tick has seen, so that they do not fire after a pause.
    pub fn forget_presses(&mut self) {
        self.pilot = Pilot::default();
    }

    /// Steps `play` once, or back by one while rewind is held, unless a hold of restart ends the attempt.
    pub fn tick(&mut self, play: &mut Play, held: Actions, assists: &Assists) -> RunOutcome {
        let (status, overlay) = (play.run.world().status(), &mut play.overlay);
        overlay.is_rewinding =
            assists.rewind && held.contains(Actions::REWIND) && status != Status::Won;
        if overlay.is_rewinding {
            play.step_back();
            self.forget_presses();
            return RunOutcome::Continuing;
        }
        let holds = held.contains(Actions::RESTART) && status == Status::Playing;
        overlay.restart_held_ticks =
            if holds { overlay.restart_held_ticks.saturating_add(1) } else { 0 };
        if overlay.restart_held_ticks == RESTART_HOLD_TICKS {
            let outcome = play.restart_level();
            play.reel.note(Move::Restart, play.overlay);
            return outcome;
        }
        if assists.speed < 100 && status == Status::Playing {
            play.count_as_assisted();
        }
        // The assists that change the rules are held like buttons, so that a recording has them.
        let mut buttons = self.pilot.buttons(held, play.world());
        buttons.set(Buttons::ENDLESS, assists.endless_dashes);
        buttons.set(Buttons::UNHARMED, assists.no_harm);
        play.step(buttons)
    }
}
