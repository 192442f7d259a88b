//! What the modern hero remembers from tick to tick, beyond its place and velocity.

use super::{Opening, Strike};
use crate::sim::Buttons;
use crate::sim::modern::tuning::{BUFFER_TICKS, COYOTE_TICKS};

/// Timers count down to 0, in ticks, and stand still while the world is frozen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::sim) struct Motion {
    pub held: Buttons,
    pub grounded: bool,
    pub has_dash: bool,
    pub has_feather: bool,
    /// In a rise that releasing jump cuts short.
    pub jumping: bool,
    pub taking_off: bool,
    pub coyote_ticks: u8,
    /// Presses that wait until their move is possible.
    pub jump_wanted: u8,
    pub dash_wanted: u8,
    pub strike_wanted: u8,
    pub push_ticks: u8,
    pub dash_rest_ticks: u8,
    pub combo_ticks: u8,
    /// Counts up from the start of a dash, a strike or a death.
    pub state_ticks: u8,
    /// The current strike, or the last one.
    pub strike: Strike,
    /// Whether that strike has hit, after which it hits no more.
    pub connected: bool,

    // Under modern rules the rest stay as they start.
    pub opening: Opening,
    pub opening_ticks: u8,
    /// In the air on a fast move's speed, which wears off slowly.
    pub gliding: bool,
    /// In a rise that a spring or a blow began, which no press may lower.
    pub thrown: bool,
    /// How fast that rise was when a dash took over, in whole tiles a second.
    pub throw_speed: u8,
    /// Whether it has dashed an odd number of times, in a level with swap blocks.
    pub swapped: bool,
}

impl Motion {
    /// Notes the buttons of a tick, frozen or not, and returns those that are newly pressed.
    pub fn listen(&mut self, buttons: Buttons) -> Buttons {
        let pressed = buttons - std::mem::replace(&mut self.held, buttons);
        for (button, wanted) in [
            (Buttons::JUMP, &mut self.jump_wanted),
            (Buttons::DASH, &mut self.dash_wanted),
            (Buttons::ATTACK, &mut self.strike_wanted),
        ] {
            if pressed.contains(button) {
                // The tick of the press counts, and so does the one after a landing, which acts on it.
                *wanted = BUFFER_TICKS + 2;
            }
        }
        pressed
    }

    pub fn take_off(&mut self, by_jump: bool) {
        (self.grounded, self.coyote_ticks) = (false, 0);
        (self.taking_off, self.jumping) = (true, by_jump);
    }

    /// While the hero is `committed` to a strike, its presses and its coyote time are kept. A
    /// press of attack is kept for as long as it is `busy` with any strike or dash.
    pub fn end_tick(&mut self, grounded: bool, committed: bool, busy: bool) {
        let count_down = |timer: &mut u8| *timer = timer.saturating_sub(1);
        [&mut self.push_ticks, &mut self.dash_rest_ticks, &mut self.combo_ticks]
            .into_iter()
            .for_each(count_down);
        if !busy {
            count_down(&mut self.strike_wanted);
        }
        if !committed {
            [&mut self.jump_wanted, &mut self.dash_wanted].into_iter().for_each(count_down);
            if !self.grounded {
                count_down(&mut self.coyote_ticks);
            }
        }
        count_down(&mut self.opening_ticks);
        if self.opening_ticks == 0 {
            self.opening = Opening::None;
        }
        self.grounded = grounded;
        if grounded {
            self.gliding = false;
            (self.coyote_ticks, self.has_dash, self.jumping) = (COYOTE_TICKS, true, false);
        }
    }

    /// The fields of ember rules that decide which moves are open.
    pub fn ember_bits(&self) -> u8 {
        u8::from(self.swapped) << 5
            | (self.opening as u8) << 2
            | u8::from(self.gliding) << 1
            | u8::from(self.thrown)
    }

    /// Every field, for a world's hash. Of the held buttons, the assists are left out.
    pub fn words(&self) -> [u64; 2] {
        let flags = [
            self.grounded,
            self.has_dash,
            self.has_feather,
            self.jumping,
            self.taking_off,
            self.connected,
        ];
        let flags = flags.into_iter().fold(0, |bits, flag| bits << 1 | u8::from(flag));
        let presses = [
            self.held.bits() as u8,
            self.jump_wanted,
            self.dash_wanted,
            self.strike_wanted,
            self.ember_bits(),
            self.opening_ticks,
            self.throw_speed,
            0,
        ];
        let timers = [
            flags,
            self.coyote_ticks,
            self.push_ticks,
            self.dash_rest_ticks,
            self.combo_ticks,
            self.state_ticks,
            self.strike as u8,
            0,
        ];
        [presses, timers].map(u64::from_le_bytes)
    }
}
