//! One cell of a door. A door is a vertical run of them, and costs one key.
//!
//! The top cell acts first. It takes the key and clears the whole run, and the others follow.

use crate::sim::Rect;
use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Kind, OnStrike, Pose, Profile, Role, Route, RuleSets,
    StableHash, StepContext, Symbol,
};
use crate::sim::level::Site;

/// How near a key must come, in tiles: enough that a running hero never has to stop.
const KEY_REACH: f64 = 0.25;
/// How long it is shown opening, in ticks. It stops nothing meanwhile.
const OPEN_TICKS: u8 = 15;

/// The state of one cell of a door.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Door {
    /// How many cells of the door are above this one.
    above: u16,
    /// The whole door's, in cells.
    height: u16,
    open_ticks: Option<u8>,
}

/// What it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Top,
    Lock,
    Bars,
    Opening,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Opened,
}

impl Door {
    fn spawn(site: &Site) -> Actor {
        let is_door = |dy: isize| site.beside(0, dy) == site.beside(0, 0);
        let run = |way: isize| (1..).take_while(|step| is_door(way * step)).count() as u16;
        let (above, below) = (run(-1), run(1));
        let door = Self { above, height: above + 1 + below, open_ticks: None };
        Actor::new(Rect::tile(site.cell()), Kind::Door(door))
    }
}

impl Facts for Door {
    const ROLE: Role = Role::Other;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: true,
            is_timed: true,
            route: if self.is_solid() { Route::Locked } else { Route::Open },
            search_state: None,
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        match self.open_ticks {
            Some(ticks) => Pose::timed(State::Opening, ticks),
            None if self.above == self.height / 2 => Pose::looping(State::Lock),
            None if self.above == 0 => Pose::looping(State::Top),
            None => Pose::looping(State::Bars),
        }
    }
}

impl Behaviour for Door {
    const GLYPHS: &[Symbol] = &[Symbol::block('D', RuleSets::MODERN_ON, Self::spawn)];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        if let Some(ticks) = &mut self.open_ticks {
            *ticks += 1;
            return;
        }
        let whole = Rect { h: self.height.into(), ..*body };
        if self.above == 0 && context.attempt.keys > 0 && context.hero_is_in(whole.grown(KEY_REACH))
        {
            context.attempt.keys -= 1;
            context.set_blocks(whole, false);
            context.report(AnyDeed::Door(Deed::Opened), whole.center());
        }
        if !context.is_solid(body.x as i32, body.y as i32) {
            self.open_ticks = Some(0);
        }
    }

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn is_spent(&self) -> bool {
        self.open_ticks >= Some(OPEN_TICKS)
    }

    fn is_solid(&self) -> bool {
        self.open_ticks.is_none()
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'D', self.open_ticks.unwrap_or(u8::MAX)]);
    }
}
