//! What a kind of actor tells the rest of the program, so that nothing else need know kinds.

use std::fmt::Debug;

use super::foe::Timed;
use crate::sim::Moves;

/// What the solver, the view and the tools are told of a kind.
pub(crate) trait Facts {
    const ROLE: Role;
    /// What it can be seen to be doing. The view has a picture and a glow for each.
    type State;
    /// What it can [report](super::StepContext::report). The view has a response to each.
    type Deed: Copy + Debug + PartialEq;

    fn profile(&self) -> Profile;

    fn pose(&self) -> Pose<Self::State>;

    /// How many more hits a boss can take, while its fight is on.
    fn boss_health(&self) -> Option<u32> {
        None
    }
}

/// What an actor is to the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It can kill.
    Danger,
    /// A danger with a name, a health bar and music.
    Boss,
    /// It can be taken.
    Prize,
    /// It bears the hero from above only.
    Floor,
    Other,
}

impl Role {
    pub fn is_deadly(self) -> bool {
        matches!(self, Self::Danger | Self::Boss)
    }
}

/// What checkpoints and the solver make of an actor. It has no default, so each kind answers all.
#[derive(Clone, Copy)]
pub(crate) struct Profile {
    pub goal: Option<Goal>,
    /// Whether a checkpoint keeps what has become of it. All else starts afresh after a death.
    pub lasts: bool,
    /// Whether it changes with time, so that waiting can help.
    pub is_timed: bool,
    pub route: Route,
    /// The solver keeps apart two worlds in which this differs, such as by the way a switch is set.
    /// Being solid counts already. Each further value multiplies its work.
    pub search_state: Option<u8>,
}

/// What an actor means for the ways through a level, as the solver charts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    /// It neither helps nor bars the way.
    Open,
    /// It can be stood on and jumped off, and passed in time.
    Block,
    /// A block that only the blade passes.
    Breakable,
    /// It is passed with a key.
    Locked,
    /// Wherever it goes can be stood on.
    MovingFloor,
    /// It throws the hero higher than a jump, and gives back the dash.
    Spring,
    /// It gives a jump in the air.
    AirJump,
    /// It gives back the dash.
    AirDash,
    /// A downward strike bounces off it.
    Bounce,
    /// Taking it gives these moves for good.
    Teaches(Moves),
}

/// How an actor stands on this tick.
#[derive(Clone, Copy)]
pub(crate) struct Pose<S> {
    pub state: S,
    /// Whether it faces left.
    pub flipped: bool,
    /// Ticks since the state began, or `None` if its picture may loop freely.
    pub since: Option<u32>,
}

impl<S> Pose<S> {
    pub(super) fn looping(state: S) -> Self {
        Self { state, flipped: false, since: None }
    }

    pub(super) fn timed(state: S, ticks: impl Into<u32>) -> Self {
        Self { state, flipped: false, since: Some(ticks.into()) }
    }

    pub(super) fn of(now: Timed<S>, flipped: bool) -> Self {
        Self::timed(now.state, now.ticks).flipped(flipped)
    }

    pub(super) fn flipped(self, flipped: bool) -> Self {
        Self { flipped, ..self }
    }
}

/// Why a player would head for an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// It is a coin or an ember.
    Coin,
    /// It is the hidden gem.
    Gem,
    /// It opens the way: a key, or a move to be found.
    Tool,
    /// It holds a coin, and gives it up after so many more hits.
    Guardian(u32),
    /// Reaching it wins the level.
    Lamp,
}

/// What an actor has to say to a hero who comes near.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Caption {
    /// The words that [`Level::sign`](crate::sim::Level::sign) gives for this number.
    Sign(usize),
    /// A checkpoint waits for so many more coins, keys and relics.
    Missing(u32),
}
