//! A mirror turns a beam through a right angle. It stops nothing else, and a strike swings it round.

use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Blow, Facts, Fate, Kind, OnStrike, Pose, Profile, Reaction, Role,
    Route, RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::{Rect, Vec2};

/// How long after a strike the beam's new path is only shown, in ticks.
const SETTLE_TICKS: u8 = 30;

/// What it shows. Its picture rises to the right, and is flipped for the other slant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Dull,
    Lit,
    Swinging,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Turned,
    /// A beam began to burn along its new path.
    Blazed,
}

/// A mirror's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mirror {
    /// Whether it slants as `/` does.
    pub(in crate::sim) rises: bool,
    /// Since the last strike, up to [`SETTLE_TICKS`].
    ticks: u8,
    /// Whether a burning beam met it on this tick.
    is_lit: bool,
}

impl Mirror {
    fn spawn(cell: Vec2, rises: bool) -> Actor {
        let mirror = Self { rises, ticks: SETTLE_TICKS, is_lit: false };
        Actor::new(Rect::tile(cell), Kind::Mirror(mirror))
    }

    pub(super) fn reflect(&self, Vec2 { x, y }: Vec2) -> Vec2 {
        if self.rises { Vec2 { x: -y, y: -x } } else { Vec2 { x: y, y: x } }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.ticks == SETTLE_TICKS
    }

    pub(in crate::sim) fn light(&mut self) {
        self.is_lit = true;
    }

    fn struck(&mut self, body: Rect, blow: Blow, context: &mut StepContext) -> Reaction {
        // A bowled burr deals a blow on every tick that it takes to roll past.
        if blow.strike.is_none() && !self.is_settled() {
            return Reaction::Unmoved;
        }
        (self.rises, self.ticks) = (!self.rises, 0);
        context.report(AnyDeed::Mirror(Deed::Turned), body.center());
        Reaction::Hit
    }
}

impl Facts for Mirror {
    const ROLE: Role = Role::Other;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: true,
            is_timed: true,
            route: Route::Bounce,
            // One that no beam meets can wait, which keeps a long relay from doubling the work each time.
            search_state: self.is_lit.then_some(self.rises.into()),
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        let pose = match self.is_settled() {
            false => Pose::timed(State::Swinging, self.ticks),
            true => Pose::looping(if self.is_lit { State::Lit } else { State::Dull }),
        };
        pose.flipped(!self.rises)
    }
}

impl Behaviour for Mirror {
    const GLYPHS: &[Symbol] = &[
        Symbol::actor('/', RuleSets::EMBER, |site| Self::spawn(site.cell(), true)),
        Symbol::actor('\\', RuleSets::EMBER, |site| Self::spawn(site.cell(), false)),
    ];
    const ON_STRIKE: OnStrike<Self> = Some(Self::struck);

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        if std::mem::take(&mut self.is_lit) && self.ticks + 1 == SETTLE_TICKS {
            context.report(AnyDeed::Mirror(Deed::Blazed), body.center());
        }
        self.ticks = SETTLE_TICKS.min(self.ticks + 1);
    }

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'/', self.rises.into(), self.ticks, self.is_lit.into()]);
    }
}
