//! The puffball hops to and fro in a steady rhythm. Its spores sting from the side, and its cap is
//! a soft spring. Nothing upsets the rhythm, so a bounce can be planned.

use crate::sim::actors::foe;
use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Blow, Facts, Fate, Kind, OnStrike, Pose, Profile, Reaction, Role,
    Route, RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::modern::{PIXEL, hero};
use crate::sim::{Cell, Rect, Strike, Vec2};

/// The ticks of its round at which it crouches, leaves the floor, and lands.
const CROUCH: u8 = 16;
const TAKE_OFF: u8 = 40;
const LANDING: u8 = 72;
const HOP_TICKS: u8 = LANDING - TAKE_OFF;
/// How far a hop goes, along and up, in tiles.
const HOP_SIZE: u8 = 2;
/// In tiles a second: about 5 tiles high.
const THROW: Vec2 = Vec2 { x: 0.0, y: -26.0 };
/// How long it has no sting after a bounce or a blow, in ticks.
const SPENT_TICKS: u8 = 30;
/// How long after one bounce it can give the next, in ticks.
const RECOIL_TICKS: u8 = 6;
/// How far below its top the hero's soles may have been for a bounce, in tiles.
const CAP_DEPTH: f64 = 9.0 * PIXEL;
/// How much of its rim is harmless, in tiles.
const MERCY: f64 = 3.0 * PIXEL;

/// What it is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Rest,
    Tell,
    Hop,
    Squashed,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Hopped,
    Puffed,
}

/// A puffball's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puffball {
    /// The tick of its round.
    beat: u8,
    /// Since the last bounce or blow, up to [`SPENT_TICKS`].
    spent_ticks: u8,
    /// The size of this round's hop, in tiles.
    length: u8,
    height: u8,
    facing_left: bool,
}

impl Puffball {
    fn spawn(cell: Vec2) -> Actor {
        let puffball =
            Self { beat: 0, spent_ticks: SPENT_TICKS, length: 0, height: 0, facing_left: true };
        Actor::new(foe::standing_in(cell, 16.0, 14.0), Kind::Puffball(puffball))
    }

    /// Picks a hop as it crouches, so that it faces the way that it will go: onwards, or else back,
    /// or else on the spot.
    fn plan(&mut self, body: Rect, context: &StepContext) {
        let has_floor = |left| {
            let tile = |count| body.shifted(foe::way(left) * f64::from(count), 0.0);
            (0..HOP_SIZE).all(|count| foe::can_stride(context, tile(count), foe::way(left) / 2.0))
        };
        let way = [self.facing_left, !self.facing_left].into_iter().find(|&left| has_floor(left));
        self.facing_left = way.unwrap_or(self.facing_left);
        self.length = if way.is_some() { HOP_SIZE } else { 0 };
        let length = f64::from(self.length);
        let x = if self.facing_left { body.x - length } else { body.x };
        let is_open = |&up: &u8| {
            !context.is_blocked(Rect { x, w: body.w + length, ..body }.shifted(0.0, -f64::from(up)))
        };
        self.height = (1..=HOP_SIZE).take_while(is_open).count() as u8;
    }

    /// Each step is exact in binary, so the hop ends flush with the floor.
    fn fly(&self, body: &mut Rect) {
        let (tick, whole) = (f64::from(self.beat - TAKE_OFF), f64::from(HOP_TICKS));
        body.x += foe::way(self.facing_left) * f64::from(self.length) / whole;
        body.y += f64::from(self.height) * 4.0 * (2.0 * tick - 1.0 - whole) / (whole * whole);
    }

    fn puff(&mut self, body: Rect, context: &mut StepContext) {
        self.spent_ticks = 0;
        context.report(AnyDeed::Puffball(Deed::Puffed), body.center());
    }

    fn struck(&mut self, body: Rect, blow: Blow, context: &mut StepContext) -> Reaction {
        if self.spent_ticks < RECOIL_TICKS {
            return Reaction::Unmoved;
        }
        self.puff(body, context);
        if blow.strike == Some(Strike::Down) {
            hero::launch(context, THROW);
        }
        Reaction::Hit
    }
}

impl Facts for Puffball {
    const ROLE: Role = Role::Danger;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: false,
            is_timed: true,
            route: Route::Spring,
            search_state: None,
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        let pose = match self.beat {
            _ if self.spent_ticks < SPENT_TICKS => Pose::timed(State::Squashed, self.spent_ticks),
            ..CROUCH => Pose::timed(State::Rest, self.beat),
            CROUCH..TAKE_OFF => Pose::timed(State::Tell, self.beat - CROUCH),
            TAKE_OFF.. => Pose::timed(State::Hop, self.beat - TAKE_OFF),
        };
        pose.flipped(self.facing_left)
    }
}

impl Behaviour for Puffball {
    const GLYPHS: &[Symbol] =
        &[Symbol::actor('p', RuleSets::EMBER, |site| Self::spawn(site.cell()))];
    const ON_STRIKE: OnStrike<Self> = Some(Self::struck);

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        self.spent_ticks = SPENT_TICKS.min(self.spent_ticks + 1);
        let floats = || context.grid.find(body.shifted(0.0, PIXEL), |it| it == Cell::Lava);
        if self.beat < TAKE_OFF && floats().is_none() && foe::fall(context, body) {
            self.beat = 0;
            return;
        }
        self.beat += 1;
        match self.beat {
            CROUCH => self.plan(*body, context),
            TAKE_OFF => context.report(AnyDeed::Puffball(Deed::Hopped), body.center()),
            beat if beat > TAKE_OFF => self.fly(body),
            _ => {}
        }
        self.beat %= LANDING;
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        let soles = context.hero.previous.y + context.hero.body.h;
        if soles <= body.y + CAP_DEPTH {
            if self.spent_ticks >= RECOIL_TICKS && !context.is_decided() {
                self.puff(body, context);
                hero::launch(context, THROW);
            }
        } else if self.spent_ticks == SPENT_TICKS {
            context.hurt_hero(body.grown(-MERCY));
        }
        Fate::Stays
    }

    fn digest(&self, hash: &mut StableHash) {
        let Self { beat, spent_ticks, length, height, facing_left } = *self;
        hash.bytes([b'p', beat, spent_ticks, length, height, facing_left.into()]);
    }
}
