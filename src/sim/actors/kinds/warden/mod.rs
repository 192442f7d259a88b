//! The Warden, a furnace golem that holds a coin. Here is how it meets the hero, the blade and a
//! checkpoint; `attacks` has what it does.
//!
//! The blade hurts it only while it is stunned. A returned shot hurts it whenever it is fighting
//! on the ground.

mod attacks;
mod tuning;

use crate::sim::actors::foe::{self, Deed, Timed};
use crate::sim::actors::kinds::coin::Coin;
use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Blow, Facts, Fate, Goal, Kind, OnStrike, Pose, Profile, Reaction,
    Role, Route, RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::{Event, Rect, Strike, Vec2};
use tuning::*;

/// What it is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Sleep,
    Wake,
    Rest,
    Walk,
    TellSlam,
    Slam,
    TellSpit,
    Spit,
    TellLeap,
    Leap,
    Stunned,
    Roar,
    Die,
    /// Never entered, but shown over another state after a hit.
    Flinch,
    /// Under ember rules it sinks to its knees in place of dying, and then stays there.
    Kneel,
    Shiver,
}

/// The Warden's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Warden {
    now: Timed<State>,
    /// The column and row of its glyph.
    home: [u16; 2],
    health: u8,
    /// Which of the phase's attacks comes next.
    turn: u8,
    /// The shots of this volley, or the hits of this stun.
    count: u8,
    /// How much longer it flinches. That is only for show, and delays nothing.
    hurt_ticks: u8,
    facing_left: bool,
    /// Whether its touch kills. After a harmless state it first throws the hero clear.
    scalds: bool,
    /// The row that it leaps from and lands on.
    leap_floor: u16,
    /// In tiles a tick.
    leap_step: f64,
}

impl Warden {
    fn spawn(cell: Vec2) -> Actor {
        let (body, warden) = Self::asleep([cell.x as u16, cell.y as u16]);
        Actor::new(body, Kind::Warden(warden))
    }

    fn asleep(home: [u16; 2]) -> (Rect, Self) {
        let warden = Self {
            now: Timed::start(State::Sleep),
            home,
            health: PHASES[0].health,
            turn: 0,
            count: 0,
            hurt_ticks: 0,
            facing_left: true,
            scalds: false,
            leap_floor: 0,
            leap_step: 0.0,
        };
        (foe::standing_in(Vec2 { x: home[0].into(), y: home[1].into() }, 56.0, 64.0), warden)
    }

    fn phase(&self) -> &'static Phase {
        PHASES.iter().rfind(|phase| self.health <= phase.health).unwrap_or(&PHASES[0])
    }

    /// Whether it has been woken, and still stands.
    pub(crate) fn is_awake(&self) -> bool {
        self.now.state != State::Sleep && self.health > 0
    }

    /// Where a leap that is being told or made will come down, in tiles, if nothing stops it.
    pub(crate) fn landing(&self, body: Rect, hero: Rect) -> Option<Vec2> {
        let (x, y) = (body.center().x, body.bottom());
        match self.now.state {
            State::TellLeap => {
                Some(Vec2 { x: x + (hero.center().x - x).clamp(-LEAP_RANGE, LEAP_RANGE), y })
            }
            State::Leap => {
                let left = self.leap_step * f64::from(LEAP_TICKS - self.now.ticks);
                Some(Vec2 { x: x + left, y: self.leap_floor.into() })
            }
            _ => None,
        }
    }

    fn is_fighting(&self) -> bool {
        self.is_awake() && !matches!(self.now.state, State::Wake | State::Roar)
    }

    fn wound(&mut self, at: Vec2, context: &mut StepContext) {
        self.health -= 1;
        context.report(AnyDeed::Warden(Deed::Wounded), at);
        if self.health == 0 {
            self.enter(if context.is_ember() { State::Kneel } else { State::Die });
            context.report(AnyDeed::Warden(Deed::Defeated), at);
        } else if self.health == self.phase().health {
            self.enter(State::Roar);
            self.turn = 0;
            context.events.push(Event::Roared { at });
        } else {
            self.hurt_ticks = HURT_TICKS;
            if self.now.state == State::Stunned {
                self.count += 1;
                if self.count == HITS_A_STUN {
                    self.enter(State::Rest);
                }
            }
        }
    }

    fn struck(&mut self, body: Rect, blow: Blow, context: &mut StepContext) -> Reaction {
        let by_shot = blow.strike.is_none() && self.is_fighting();
        match self.now.state {
            State::Die | State::Kneel | State::Shiver => return Reaction::Unmoved,
            State::Stunned => self.wound(body.center(), context),
            state if by_shot && state != State::Leap => self.wound(body.center(), context),
            _ => {
                context.events.push(Event::Clanged { at: blow.from });
                if blow.strike == Some(Strike::Down) {
                    foe::shrug(body, context);
                }
            }
        }
        Reaction::Hit
    }
}

/// Sets the coin or ember that a boss held over a point of the floor.
pub(super) fn give_up_ember(context: &mut StepContext, floor: Vec2) {
    context.spawn(Coin::spawn(Vec2 { x: floor.x - 0.5, y: floor.y - 1.25 }, context.is_ember()));
}

impl Facts for Warden {
    const ROLE: Role = Role::Boss;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: (!self.is_beaten()).then_some(Goal::Guardian(self.health.into())),
            lasts: true,
            is_timed: true,
            route: Route::Open,
            search_state: Some(self.pose().state as u8),
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        match self.now.state {
            // A flinch never hides a tell.
            State::Rest | State::Walk | State::Stunned if self.hurt_ticks > 0 => {
                Pose::timed(State::Flinch, HURT_TICKS - self.hurt_ticks).flipped(self.facing_left)
            }
            State::Shiver => Pose::looping(State::Shiver).flipped(self.facing_left),
            _ => Pose::of(self.now, self.facing_left),
        }
    }

    fn boss_health(&self) -> Option<u32> {
        self.is_awake().then_some(self.health.into())
    }
}

impl Behaviour for Warden {
    const GLYPHS: &[Symbol] =
        &[Symbol::actor('W', RuleSets::MODERN_ON, |site| Self::spawn(site.cell()))];
    const ON_STRIKE: OnStrike<Self> = Some(Self::struck);

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        self.hurt_ticks = self.hurt_ticks.saturating_sub(1);
        if self.now.state == State::Leap || !foe::fall(context, body) {
            self.fight(body, context);
        }
        let is_clear = !body.overlaps(context.hero.body);
        self.scalds =
            self.is_fighting() && self.now.state != State::Stunned && (self.scalds || is_clear);
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        if self.scalds && self.is_fighting() {
            context.hurt_hero(body.grown(-MERCY));
        } else if self.is_fighting() && self.now.state != State::Stunned {
            foe::shrug(body, context);
        }
        Fate::Stays
    }

    /// It leaves on the tick that its coin comes, so a checkpoint keeps one or the other.
    fn is_spent(&self) -> bool {
        self.now.state == State::Die && self.now.ticks >= DIE_TICKS
    }

    fn is_beaten(&self) -> bool {
        self.now.state == State::Shiver
    }

    /// All that lasts is whether it is gone, and under ember rules the phase that it has come to.
    fn restart(&mut self, body: &mut Rect, context: &StepContext) {
        let health = self.phase().health;
        if !context.is_ember() {
            (*body, *self) = Self::asleep(self.home);
        } else if self.health > 0 {
            (*body, *self) = Self::asleep(self.home);
            self.health = health;
        }
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.numbers([self.leap_step]);
        foe::digest(hash, [self.now.state as u16, self.now.ticks, self.leap_floor]);
        foe::digest(hash, [self.health, self.turn, self.count, self.hurt_ticks].map(u16::from));
        foe::digest(hash, [self.facing_left, self.scalds].map(u16::from));
    }
}
