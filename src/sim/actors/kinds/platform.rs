//! A one-way floor that shuttles sideways, or up and down, and rests at each end.
//!
//! Its track is measured once, from the level's text, and its place follows from a count of ticks.
//! So it never drifts. A ferry, which only ember rules have, waits where it is drawn until it has
//! a rider or is called from the far end, and hurries back when it is empty.

use crate::sim::actors::{
    Actor, Behaviour, Facts, Fate, Kind, NoDeed, OnStrike, Pose, Profile, Role, Route, RuleSets,
    StableHash, StepContext, Symbol,
};
use crate::sim::level::Site;
use crate::sim::modern::hero::{self, Opening};
use crate::sim::{Rect, Vec2};

/// The body, from the top left of its cell, in tiles.
const BODY: Rect = Rect { x: -1.0, y: 0.0, w: 3.0, h: 0.5 };
/// Its speed: 3 tiles a second.
const TICKS_PER_TILE: u32 = 20;
/// How long it rests at each end, in ticks.
const REST_TICKS: u32 = 30;
/// How far below a ceiling it turns, so that its rider is not scraped off, in tiles.
const HEADROOM: i32 = 2;
/// How many times as fast an empty ferry comes back.
const HURRY: u32 = 4;
/// How near its far end a standing hero calls a ferry, in tiles.
const CALL_RANGE: f64 = 3.0;
/// For how many ticks before it stops it lends a jump its speed.
const LENDING_TICKS: u32 = 6;

/// A moving platform's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Platform {
    is_lift: bool,
    /// The body's `x` at the left end of the track, or a lift's `y` at the bottom.
    origin: i16,
    /// The length of the track, in tiles.
    length: u16,
    /// Ticks since it last left the origin.
    phase: u32,
    /// The phase at which it waits, if it is a ferry.
    dock: Option<u32>,
}

/// What it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Running,
    Waiting,
}

impl Platform {
    /// The glyph that turns a platform in the open. To all else it is air.
    const STOP: char = 'x';

    /// One that sets off to the right.
    fn sideways(site: &Site) -> Actor {
        let reach = |way| open_steps(|step| site.beside(way * step, 0), true) - 1;
        Self::spawn(site, false, reach(-1), reach(1))
    }

    /// One that sets off upwards.
    fn lift(site: &Site) -> Actor {
        let open = |way, heeds_stops| {
            let column = |dx| open_steps(|step| site.beside(dx, way * step), heeds_stops);
            column(-1).min(column(0)).min(column(1))
        };
        let up = open(-1, true).min(open(-1, false) - HEADROOM);
        Self::spawn(site, true, open(1, true), up.max(0))
    }

    /// `back` and `ahead` are how far it can go each way. One drawn against a wall starts clear of it.
    fn spawn(site: &Site, is_lift: bool, back: i32, ahead: i32) -> Actor {
        let mut body = BODY.shifted(site.cell().x, site.cell().y);
        let origin = if is_lift { body.y as i32 + back } else { body.x as i32 - back };
        let length = (back + ahead).max(0);
        let phase = back.clamp(0, length) as u32 * TICKS_PER_TILE;
        let platform =
            Self { is_lift, origin: origin as i16, length: length as u16, phase, dock: None };
        platform.place(&mut body);
        Actor::new(body, Kind::Platform(platform))
    }

    fn as_ferry(mut actor: Actor) -> Actor {
        if let Kind::Platform(platform) = &mut actor.kind {
            platform.dock = Some(platform.phase);
        }
        actor
    }

    /// How many ticks of its round it goes through in this one.
    fn pace(self, body: Rect, context: &StepContext) -> u32 {
        let Some(dock) = self.dock.filter(|_| !context.hero_stands_on(body)) else { return 1 };
        let (travel, mut far_end) = (self.travel_ticks(), body);
        Self { phase: if 2 * dock > travel { 0 } else { travel }, ..self }.place(&mut far_end);
        let is_called = context.hero.is_grounded() && context.hero_is_in(far_end.grown(CALL_RANGE));
        // Past its first stop, it is on its way back.
        let since_dock = (self.phase + self.round_ticks() - dock) % self.round_ticks();
        let way_out =
            if 2 * dock > travel { travel - dock + REST_TICKS + travel } else { travel - dock };
        match since_dock {
            0 => is_called.into(),
            _ if since_dock < way_out + REST_TICKS => 1,
            // A rider who has only jumped must find it again.
            _ if context.hero_is_in(Rect { y: body.y - 5.0, h: 5.0, ..body }.grown(1.0)) => 1,
            _ => HURRY.min(self.round_ticks() - since_dock),
        }
    }

    fn round_ticks(self) -> u32 {
        2 * (self.travel_ticks() + REST_TICKS)
    }

    fn travel_ticks(self) -> u32 {
        u32::from(self.length) * TICKS_PER_TILE
    }

    fn place(self, body: &mut Rect) {
        let travel = self.travel_ticks();
        let returned = self.phase.saturating_sub(travel + REST_TICKS);
        let ticks_out = self.phase.min(travel).saturating_sub(returned);
        let along = f64::from(ticks_out) / f64::from(TICKS_PER_TILE);
        if self.is_lift {
            body.y = f64::from(self.origin) - along;
        } else {
            body.x = f64::from(self.origin) + along;
        }
    }
}

/// How many glyphs in a line come before the level's edge, something solid, or perhaps a stop.
fn open_steps(glyph_at: impl Fn(isize) -> Option<char>, heeds_stops: bool) -> i32 {
    let ends = |glyph| Site::is_solid(glyph) || (heeds_stops && glyph == Platform::STOP);
    (1..).map_while(glyph_at).take_while(|&glyph| !ends(glyph)).count() as i32
}

impl Facts for Platform {
    const ROLE: Role = Role::Floor;
    type State = State;
    type Deed = NoDeed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: false,
            is_timed: true,
            route: Route::MovingFloor,
            search_state: self.dock.map(|dock| u8::from(dock == self.phase)),
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::looping(if self.dock == Some(self.phase) { State::Waiting } else { State::Running })
    }
}

impl Behaviour for Platform {
    const GLYPHS: &[Symbol] = &[
        Symbol::actor('H', RuleSets::MODERN_ON, Self::sideways),
        Symbol::actor('I', RuleSets::MODERN_ON, Self::lift),
        Symbol::actor('F', RuleSets::EMBER, |site| Self::as_ferry(Self::sideways(site))),
        Symbol::actor('L', RuleSets::EMBER, |site| Self::as_ferry(Self::lift(site))),
        Symbol::mark(Self::STOP, RuleSets::MODERN_ON),
    ];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        let before = *body;
        self.phase = (self.phase + self.pace(before, context)) % self.round_ticks();
        self.place(body);
        context.move_floor(before, *body);
        let (travel, leg) = (self.travel_ticks(), self.phase % (self.round_ticks() / 2));
        let moved = Vec2 { x: body.x - before.x, y: body.y - before.y };
        if (travel.saturating_sub(LENDING_TICKS)..=travel).contains(&leg)
            && context.hero_stands_on(*body)
        {
            hero::offer(context, Opening::lent_towards(moved));
        }
    }

    fn track(&self, body: Rect) -> Option<Rect> {
        let (origin, length) = (f64::from(self.origin), f64::from(self.length));
        Some(match self.is_lift {
            true => Rect { y: origin - length, h: body.h + length, ..body },
            false => Rect { x: origin, w: body.w + length, ..body },
        })
    }

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'H', self.is_lift.into()]);
        hash.numbers([self.origin.into(), self.length.into(), self.phase.into()]);
        self.dock.inspect(|&dock| hash.word(dock.into()));
    }
}
