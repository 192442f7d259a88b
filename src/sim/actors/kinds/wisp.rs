//! The wisp is a flame that is drawn to the dash. It drifts, through rock too, to where the last one
//! began, lingers, and goes home. A strike puts it out for a while, and gives back the dash.

use crate::sim::actors::foe::{self, Timed};
use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Blow, Facts, Fate, Kind, OnStrike, Pose, Profile, Reaction, Role,
    Route, RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::modern::PIXEL;
use crate::sim::{DT, HeroState, Rect, Vec2};

/// How far from home it notices a dash, each way, in tiles. So it never strays further.
const RANGE: Vec2 = Vec2 { x: 9.0, y: 9.0 };
/// In tiles a second.
const DRIFT_SPEED: f64 = 7.0;
const RETURN_SPEED: f64 = 4.0;
/// In tiles.
const SIZE: f64 = 14.0 * PIXEL;
const TELL_TICKS: u16 = 24;
const LINGER_TICKS: u16 = 90;
const OUT_TICKS: u16 = 120;
const KINDLE_TICKS: u16 = 30;
/// How much of its rim is harmless, in tiles.
const MERCY: f64 = 2.5 * PIXEL;
/// How far beside it the blade still meets it, in tiles.
const GENEROSITY: f64 = 4.0 * PIXEL;

/// What it is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Doze,
    Tell,
    Drift,
    Linger,
    Return,
    Out,
    /// It is catching light again at home, and is still harmless.
    Kindle,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Noticed,
    WentOut,
    Kindled,
}

/// A wisp's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wisp {
    now: Timed<State>,
    /// The column and row that it was drawn in.
    home: [i16; 2],
    /// The column and row in which the last dash began.
    lure: [i16; 2],
    facing_left: bool,
}

fn cell_of(point: Vec2) -> [i16; 2] {
    [point.x.floor() as i16, point.y.floor() as i16]
}

fn body_in([col, row]: [i16; 2]) -> Rect {
    Rect::tile(Vec2 { x: col.into(), y: row.into() }).grown((SIZE - 1.0) / 2.0)
}

impl Wisp {
    fn spawn(cell: Vec2) -> Actor {
        let home = cell_of(cell);
        let wisp = Self { now: Timed::start(State::Doze), home, lure: home, facing_left: true };
        Actor::new(body_in(home), Kind::Wisp(wisp))
    }

    /// The place that a dash has drawn it to, until it gets there.
    pub(crate) fn bound_for(&self) -> Option<Vec2> {
        matches!(self.now.state, State::Tell | State::Drift).then(|| body_in(self.lure).center())
    }

    fn burns(&self) -> bool {
        !matches!(self.now.state, State::Out | State::Kindle)
    }

    /// One that is under way already only changes course, or a chain of dashes would hold it still.
    fn listen(&mut self, body: Rect, context: &mut StepContext) {
        let hero = &*context.hero;
        let sets_off = hero.state == HeroState::Dash && hero.motion.state_ticks == 0;
        if sets_off && self.burns() && foe::is_near(context, body_in(self.home).center(), RANGE) {
            self.lure = cell_of(hero.body.center());
            self.facing_left = body_in(self.lure).x < body.x;
            if self.bound_for().is_none() {
                self.now = Timed::start(State::Tell);
                context.report(AnyDeed::Wisp(Deed::Noticed), body.center());
            }
        }
    }

    /// Moves towards a cell, and takes up `then` on getting there.
    fn drift(&mut self, body: &mut Rect, cell: [i16; 2], speed: f64, then: State) {
        let goal = body_in(cell);
        let (dx, dy) = (goal.x - body.x, goal.y - body.y);
        let ticks_left = (dx * dx + dy * dy).sqrt() / (speed * DT);
        if ticks_left > 1.0 {
            (*body, self.facing_left) = (body.shifted(dx / ticks_left, dy / ticks_left), dx < 0.0);
        } else {
            (*body, self.now) = (goal, Timed::start(then));
        }
    }

    fn struck(&mut self, body: Rect, blow: Blow, context: &mut StepContext) -> Reaction {
        if self.now.state == State::Out {
            return Reaction::Unmoved;
        }
        self.now = Timed::start(State::Out);
        context.hero.motion.has_dash |= blow.strike.is_some();
        context.report(AnyDeed::Wisp(Deed::WentOut), body.center());
        Reaction::Hit
    }
}

impl Facts for Wisp {
    const ROLE: Role = Role::Danger;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: false,
            is_timed: true,
            route: Route::Bounce,
            search_state: None,
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        match self.now.state {
            State::Doze => Pose::looping(State::Doze).flipped(self.facing_left),
            _ => Pose::of(self.now, self.facing_left),
        }
    }
}

impl Behaviour for Wisp {
    const GLYPHS: &[Symbol] =
        &[Symbol::actor('h', RuleSets::EMBER, |site| Self::spawn(site.cell()))];
    const ON_STRIKE: OnStrike<Self> = Some(Self::struck);

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        match self.now.advance() {
            (State::Tell, TELL_TICKS..) => self.now = Timed::start(State::Drift),
            (State::Drift, _) => self.drift(body, self.lure, DRIFT_SPEED, State::Linger),
            (State::Linger, LINGER_TICKS..) => self.now = Timed::start(State::Return),
            (State::Return, _) => self.drift(body, self.home, RETURN_SPEED, State::Doze),
            (State::Out, OUT_TICKS..) => {
                (*body, self.now) = (body_in(self.home), Timed::start(State::Kindle));
                context.report(AnyDeed::Wisp(Deed::Kindled), body.center());
            }
            (State::Kindle, KINDLE_TICKS..) => self.now = Timed::start(State::Doze),
            _ => {}
        }
        self.listen(*body, context);
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        if self.burns() {
            context.hurt_hero(body.grown(-MERCY));
        }
        Fate::Stays
    }

    fn hitbox(&self, body: Rect) -> Rect {
        body.grown(GENEROSITY)
    }

    fn digest(&self, hash: &mut StableHash) {
        let Self { now, home, lure, facing_left } = *self;
        foe::digest(hash, [home[0], home[1], lure[0], lure[1]].map(i16::cast_unsigned));
        foe::digest(hash, [now.state as u16, now.ticks, facing_left.into()]);
    }
}
