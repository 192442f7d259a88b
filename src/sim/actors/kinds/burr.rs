//! The burr is a thorny hedgehog, which curls up and rolls at a hero whom it sees. A strike bowls it
//! away through blocks and foes. Wherever that ends it digs in, and comes up again at home, so a
//! puzzle that needs it can always be tried again.

use crate::sim::actors::foe::{self, Timed};
use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Blow, Facts, Fate, Kind, OnStrike, Pose, Profile, Reaction, Role,
    Route, RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::modern::PIXEL;
use crate::sim::{Cell, DT, Rect, Strike, Vec2};

/// How far it sees, along and up or down, in tiles.
const SIGHT: Vec2 = Vec2 { x: 7.0, y: 1.5 };
/// In tiles a second: a running hero is faster.
const ROLL_SPEED: f64 = 7.0;
/// In tiles a second.
const BOWLED_SPEED: f64 = 15.0;
/// How far ahead of it things break, in tiles.
const SMASH_REACH: f64 = 0.5;
/// How high they break, in tiles: enough for the hero to follow.
const SMASH_HEIGHT: f64 = 1.75;
const REST_TICKS: u16 = 30;
const TELL_TICKS: u16 = 30;
const ROLL_TICKS: u16 = 80;
const DIZZY_TICKS: u16 = 50;
const BOWLED_TICKS: u16 = 180;
const BURIED_TICKS: u16 = 150;
const SPROUT_TICKS: u16 = 30;
/// How much of its rim is harmless, in tiles.
const MERCY: f64 = 2.5 * PIXEL;
/// A shot is spent on what it hits. This is the order of no actor, so the burr rolls on.
const NO_ORDER: u32 = u32::MAX;

/// What it is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Snuffle,
    Tell,
    Roll,
    Dizzy,
    Bowled,
    Buried,
    Sprout,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Curled,
    Rolled,
    Bowled,
    Dug,
}

/// A burr's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burr {
    now: Timed<State>,
    /// The column and row that it was drawn in.
    home: [i16; 2],
    facing_left: bool,
}

impl Burr {
    fn spawn(cell: Vec2) -> Actor {
        let home = [cell.x as i16, cell.y as i16];
        let burr = Self { now: Timed::start(State::Snuffle), home, facing_left: true };
        Actor::new(burr.at_home(), Kind::Burr(burr))
    }

    fn at_home(&self) -> Rect {
        foe::standing_in(Vec2 { x: self.home[0].into(), y: self.home[1].into() }, 15.0, 14.0)
    }

    fn begin(&mut self, state: State, deed: Deed, body: Rect, context: &mut StepContext) {
        self.now = Timed::start(state);
        context.report(AnyDeed::Burr(deed), body.center());
    }

    fn bowl(&mut self, body: &mut Rect, context: &mut StepContext) {
        let way = foe::way(self.facing_left);
        let swath = Rect { y: body.bottom() - SMASH_HEIGHT, h: SMASH_HEIGHT, ..*body };
        context.shots.push((NO_ORDER, swath.shifted(way * SMASH_REACH, 0.0)));
        let moved = body.shifted(way * BOWLED_SPEED * DT, 0.0);
        if !context.is_blocked(moved) && self.now.ticks < BOWLED_TICKS {
            *body = moved;
        } else if self.now.ticks > 1 {
            // On the first tick, a block that it stood against has yet to break.
            self.begin(State::Buried, Deed::Dug, *body, context);
        }
    }

    fn struck(&mut self, body: Rect, blow: Blow, context: &mut StepContext) -> Reaction {
        match (self.now.state, blow.strike) {
            (State::Bowled | State::Buried, _) => return Reaction::Unmoved,
            (_, Some(Strike::Down)) => self.begin(State::Dizzy, Deed::Curled, body, context),
            (_, strike) => {
                let from_right = blow.from.x > body.center().x;
                self.facing_left = strike.map_or(from_right, |_| context.hero.facing_left);
                self.begin(State::Bowled, Deed::Bowled, body, context);
            }
        }
        Reaction::Hit
    }
}

fn is_lost(body: Rect, context: &StepContext) -> bool {
    body.bottom() >= f64::from(context.grid.height())
        || context.grid.find(body, |cell| cell == Cell::Lava).is_some()
}

impl Facts for Burr {
    const ROLE: Role = Role::Danger;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: false,
            is_timed: true,
            route: Route::Bounce,
            search_state: (self.now.state == State::Bowled).then_some(self.facing_left.into()),
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::of(self.now, self.facing_left)
    }
}

impl Behaviour for Burr {
    const GLYPHS: &[Symbol] =
        &[Symbol::actor('r', RuleSets::EMBER, |site| Self::spawn(site.cell()))];
    const ON_STRIKE: OnStrike<Self> = Some(Self::struck);

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        if self.now.state != State::Buried && foe::fall(context, body) && is_lost(*body, context) {
            self.begin(State::Buried, Deed::Dug, *body, context);
        }
        let at = body.center();
        match self.now.advance() {
            (State::Snuffle, REST_TICKS..) if foe::sees(context, at, SIGHT) => {
                self.facing_left = foe::to_hero(context, at).x < 0.0;
                self.begin(State::Tell, Deed::Curled, *body, context);
            }
            (State::Tell, TELL_TICKS..) => self.begin(State::Roll, Deed::Rolled, *body, context),
            (State::Roll, ticks) => {
                let step = foe::way(self.facing_left) * ROLL_SPEED * DT;
                if !foe::stride(context, body, step) || ticks >= ROLL_TICKS {
                    self.now = Timed::start(State::Dizzy);
                }
            }
            (State::Bowled, _) => self.bowl(body, context),
            (State::Buried, BURIED_TICKS..) if !context.hero_is_in(self.at_home().grown(1.0)) => {
                *body = self.at_home();
                self.begin(State::Sprout, Deed::Dug, *body, context);
            }
            (State::Dizzy, DIZZY_TICKS..) | (State::Sprout, SPROUT_TICKS..) => {
                self.now = Timed::start(State::Snuffle);
            }
            _ => {}
        }
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        if matches!(self.now.state, State::Snuffle | State::Tell | State::Roll) {
            context.hurt_hero(body.grown(-MERCY));
        }
        Fate::Stays
    }

    fn digest(&self, hash: &mut StableHash) {
        let Self { now, home, facing_left } = *self;
        foe::digest(hash, home.map(i16::cast_unsigned));
        foe::digest(hash, [now.state as u16, now.ticks, facing_left.into()]);
    }
}
