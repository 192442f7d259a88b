//! Which of an action's controls this player uses, so that prompts can name that one. It is learnt
//! as they play, and not stored.

use super::action::Actions;
use super::bindings::Control;
use super::event::{Key, PadButton};

const MOVES: Actions = Actions::LEFT.union(Actions::RIGHT).union(Actions::UP).union(Actions::DOWN);

/// Where the hands lie.
#[derive(Clone, Copy, PartialEq)]
enum Grip {
    /// On the arrows with Z, X and C, or on the d-pad.
    Arrows,
    /// On W, A, S and D with the keys for the other hand, or on the stick.
    Other,
}

impl Grip {
    fn of(control: Control) -> Self {
        match control {
            Control::Key(Key::Arrow(_) | Key::Letter('Z' | 'X' | 'C')) => Self::Arrows,
            Control::Button(PadButton::DPad(_)) => Self::Arrows,
            _ => Self::Other,
        }
    }
}

/// What has been seen of one kind of device.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Habits {
    /// The control last used for each action, by the number of its bit.
    last: [Option<Control>; Actions::COUNT],
    /// Many steer the hero one way and the menus another.
    in_play: Option<Grip>,
    in_menus: Option<Grip>,
}

impl Habits {
    /// Notes that `control` was pressed to do `meant`.
    pub fn note(&mut self, control: Control, meant: Actions) {
        let grip = Some(Grip::of(control));
        for (moves, known) in
            [(MOVES, &mut self.in_play), (Actions::MENU_MOVES, &mut self.in_menus)]
        {
            // The four ways go together: a hand that has moved has left them all.
            if meant.intersects(moves) && std::mem::replace(known, grip) != grip {
                moves.iter().for_each(|way| self.last[slot(way)] = None);
            }
        }
        // Until the player steers, a letter tells where the hands are. Either may be on Space.
        let is_deed = meant.intersects(Actions::JUMP | Actions::DASH | Actions::ATTACK);
        if is_deed && matches!(control, Control::Key(Key::Letter(_))) {
            self.in_play = self.in_play.or(grip);
        }
        meant.iter().for_each(|action| self.last[slot(action)] = Some(control));
    }

    /// How well `control` suits this player for one action. The least is the best.
    pub fn rank(&self, control: Control, action: Actions) -> impl Ord + use<> {
        let grip = match action {
            Actions::CONFIRM | Actions::BACK => None,
            _ if Actions::MENU_MOVES.contains(action) => self.in_menus.or(self.in_play),
            _ => self.in_play.or(self.in_menus),
        };
        (self.last[slot(action)] != Some(control), grip.is_some_and(|it| it != Grip::of(control)))
    }
}

fn slot(action: Actions) -> usize {
    action.bits().trailing_zeros() as usize
}
