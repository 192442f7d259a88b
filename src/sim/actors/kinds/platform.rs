//! A one-way floor that shuttles sideways, or up and down, and rests at each end.
//!
//! Its track is measured once, from the level's text, and its place follows from a count of ticks.
//! So it never drifts, and nothing that happens in play can hold it up.

use crate::sim::Rect;
use crate::sim::actors::{
    Actor, Behaviour, Facts, Fate, Kind, NoDeed, OnStrike, Pose, Profile, Role, Route, RuleSets,
    StableHash, StepContext, Symbol,
};
use crate::sim::level::Site;

/// The body, from the top left of its cell, in tiles.
const BODY: Rect = Rect { x: -1.0, y: 0.0, w: 3.0, h: 0.5 };
/// Its speed: 3 tiles a second.
const TICKS_PER_TILE: u32 = 20;
/// How long it rests at each end, in ticks.
const REST_TICKS: u32 = 30;
/// How far below a ceiling it turns, so that its rider is not scraped off, in tiles.
const HEADROOM: i32 = 2;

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
        let platform = Self { is_lift, origin: origin as i16, length: length as u16, phase };
        platform.place(&mut body);
        Actor::new(body, Kind::Platform(platform))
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
    type State = ();
    type Deed = NoDeed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: false,
            is_timed: true,
            route: Route::MovingFloor,
            search_state: None,
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::looping(())
    }
}

impl Behaviour for Platform {
    const GLYPHS: &[Symbol] = &[
        Symbol::actor('H', RuleSets::MODERN_ON, Self::sideways),
        Symbol::actor('I', RuleSets::MODERN_ON, Self::lift),
        Symbol::mark(Self::STOP, RuleSets::MODERN_ON),
    ];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        let before = *body;
        self.phase = (self.phase + 1) % (2 * (self.travel_ticks() + REST_TICKS));
        self.place(body);
        context.move_floor(before, *body);
    }

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'H', self.is_lift.into()]);
        hash.numbers([self.origin.into(), self.length.into(), self.phase.into()]);
    }
}
