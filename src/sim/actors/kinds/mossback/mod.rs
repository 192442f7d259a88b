//! Mossback, a great beetle who holds an ember. Here is how he meets the hero, the blade and a
//! checkpoint; `attacks` has what he does.
//!
//! No blade hurts him. A charge that meets a wall throws him on his back, and a hero who then lands
//! on his belly tires him a little more.

mod attacks;
pub(crate) mod tuning;

use crate::sim::actors::foe::{self, Timed};
use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Blow, Facts, Fate, Goal, Kind, OnStrike, Pose, Profile, Reaction,
    Role, Route, RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::modern::hero;
use crate::sim::{Event, Rect, Strike, Vec2};
use tuning::*;

/// What he is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Sleep,
    Wake,
    Rest,
    TellCharge,
    Charge,
    Skid,
    Tumble,
    Dazed,
    Hurt,
    Rise,
    TellStones,
    Stamp,
    TellBurrow,
    Tunnel,
    TellBurst,
    Burst,
    Roar,
    Yawn,
    /// He is beaten, and sleeps for good.
    Slumber,
}

/// What he can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Stirred,
    Roared,
    Snorted,
    Charged,
    Crashed,
    Reared,
    Dug,
    Heaved,
    Burst,
    Bounced,
    Winded,
    Yawned,
}

/// Mossback's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mossback {
    now: Timed<State>,
    /// The column and row of his glyph.
    home: [u16; 2],
    /// Where his floor ends to the left and right, in tiles.
    walls: [u16; 2],
    /// Where this charge will end if no wall is in the way, in tiles.
    lane_end: f32,
    health: u8,
    /// Which of the phase's attacks comes next.
    turn: u8,
    has_new_phase: bool,
    facing_left: bool,
    /// Whether his touch kills. After a harmless state he first throws the hero clear.
    tramples: bool,
}

impl Mossback {
    fn spawn(cell: Vec2) -> Actor {
        let (body, beetle) = Self::asleep([cell.x as u16, cell.y as u16], PHASES[0].health);
        Actor::new(body, Kind::Mossback(beetle))
    }

    fn asleep(home: [u16; 2], health: u8) -> (Rect, Self) {
        let beetle = Self {
            now: Timed::start(State::Sleep),
            home,
            walls: [0; 2],
            lane_end: 0.0,
            health,
            turn: 0,
            has_new_phase: false,
            facing_left: true,
            tramples: false,
        };
        (foe::standing_in(Vec2 { x: home[0].into(), y: home[1].into() }, SIZE[0], SIZE[1]), beetle)
    }

    fn phase(&self) -> &'static Phase {
        PHASES.iter().rfind(|phase| self.health <= phase.health).unwrap_or(&PHASES[0])
    }

    /// Where his charge will end, in tiles, and whether that is at a wall.
    pub(crate) fn lane(&self) -> (f64, bool) {
        let wanted = f64::from(self.lane_end);
        let end = wanted.min(self.walls[1].into()).max(self.walls[0].into());
        (end, end != wanted)
    }

    /// Whether he is on his feet and fighting.
    fn is_up(&self) -> bool {
        use State::*;
        matches!(self.now.state, Rest | TellCharge | Charge | Skid | TellStones | Stamp)
    }

    fn wind(&mut self, body: Rect, context: &mut StepContext) {
        self.health -= 1;
        if self.health == self.phase().health {
            (self.has_new_phase, self.turn) = (true, 0);
        }
        hero::launch(context, Vec2 { x: 0.0, y: -BOUNCE_SPEED });
        self.begin(State::Hurt, Deed::Winded, body.center(), context);
    }

    fn struck(&mut self, body: Rect, blow: Blow, context: &mut StepContext) -> Reaction {
        let is_from_above = blow.strike == Some(Strike::Down);
        // A clang must not bounce the hero off the belly that it was about to land on.
        let is_shell = self.now.state == State::Dazed && !is_from_above;
        if !(is_shell || self.is_up() || self.now.state == State::Sleep) {
            return Reaction::Unmoved;
        }
        context.events.push(Event::Clanged { at: blow.from });
        if is_from_above && self.now.state != State::Charge {
            foe::shrug(body, context);
        }
        Reaction::Hit
    }
}

/// Whether the hero has just come down to the height `top`.
fn lands_on(context: &StepContext, top: f64) -> bool {
    let hero = &context.hero;
    hero.velocity.y > 0.0
        && hero.body.bottom() >= top
        && hero.previous.y + hero.body.h <= top + MOSS_DEPTH
}

impl Facts for Mossback {
    const ROLE: Role = Role::Boss;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: (!self.is_beaten()).then_some(Goal::Guardian(self.health.into())),
            lasts: true,
            is_timed: true,
            route: Route::Open,
            search_state: Some(self.now.state as u8),
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        match self.now.state {
            State::Sleep | State::Slumber => {
                Pose::looping(self.now.state).flipped(self.facing_left)
            }
            _ => Pose::of(self.now, self.facing_left),
        }
    }

    fn boss_health(&self) -> Option<u32> {
        (self.now.state != State::Sleep && self.health > 0).then_some(self.health.into())
    }
}

impl Behaviour for Mossback {
    const GLYPHS: &[Symbol] =
        &[Symbol::actor('Q', RuleSets::EMBER, |site| Self::spawn(site.cell()))];
    const ON_STRIKE: OnStrike<Self> = Some(Self::struck);

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        if !foe::fall(context, body) {
            self.fight(body, context);
        }
        self.tramples = self.is_up() && (self.tramples || !body.overlaps(context.hero.body));
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        if self.now.state == State::Dazed && lands_on(context, body.bottom() - BELLY_HEIGHT) {
            self.wind(body, context);
        } else if self.is_up() && lands_on(context, body.y) {
            // He keeps the hero hopping, or his back would be a safe place to wait.
            let away = 1.0_f64.copysign(context.hero.body.center().x - body.center().x);
            let aside = if self.now.state == State::Charge { 0.0 } else { away * BOUNCE_SPEED };
            hero::launch(context, Vec2 { x: aside, y: -BOUNCE_SPEED });
            context.report(AnyDeed::Mossback(Deed::Bounced), Vec2 { y: body.y, ..body.center() });
        } else if self.tramples {
            // He is a dome, so his upper corners are air.
            for (inset, below) in [(0.4, 1.75), (1.4, MOSS_DEPTH)] {
                let (w, h) = (body.w - 2.0 * inset, body.h - below);
                context.hurt_hero(Rect { w, h, ..body.shifted(inset, below) });
            }
        } else if self.is_up() {
            foe::shrug(body, context);
        }
        Fate::Stays
    }

    fn is_beaten(&self) -> bool {
        self.now.state == State::Slumber
    }

    fn restart(&mut self, body: &mut Rect, _: &StepContext) {
        if self.health > 0 {
            (*body, *self) = Self::asleep(self.home, self.phase().health);
        }
    }

    /// His belly while it is up, and else the foot of the wall that he should be led into.
    fn lure(&self, body: Rect) -> Option<(Vec2, u16)> {
        let ([left, right], at) = (self.walls.map(f64::from), body.center());
        let is_left = match self.now.state {
            State::Sleep => return None,
            State::Tumble | State::Dazed | State::Yawn => {
                return Some((Vec2 { y: body.y, ..at }, 0));
            }
            State::TellCharge | State::Charge => self.facing_left,
            _ => at.x - left > right - at.x,
        };
        let x = if is_left { left + 4.0 } else { right - 4.0 };
        Some((Vec2 { x, y: body.bottom() - 0.7 }, 0))
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.numbers([self.lane_end.into()]);
        foe::digest(hash, [b'Q'.into(), self.now.state as u16, self.now.ticks]);
        foe::digest(hash, self.walls);
        hash.bytes([self.health, self.turn]);
        hash.bytes([self.has_new_phase, self.facing_left, self.tramples].map(u8::from));
    }
}
