//! The Warden, a furnace golem that holds a coin. Here is how it meets the hero, the blade and a
//! checkpoint; `attacks` has what it does.
//!
//! The blade hurts it only while it is stunned. A returned shot hurts it whenever it is fighting
//! on the ground.

mod attacks;
mod tuning;

use super::foe::{self, Foe, Timed};
use super::{Actor, Appearance, Behaviour, Blow, Fate, Goal, Kind, Reaction, Scene, StableHash};
use crate::sim::modern::hero;
use crate::sim::{Event, Rect, Strike, Vec2};
use tuning::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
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
    pub(in crate::sim) fn spawn(cell: Vec2) -> Actor {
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
        !matches!(self.now.state, State::Sleep | State::Die)
    }

    fn is_fighting(&self) -> bool {
        !matches!(self.now.state, State::Sleep | State::Wake | State::Roar | State::Die)
    }

    fn wound(&mut self, at: Vec2, scene: &mut Scene) {
        self.health -= 1;
        scene.events.push(Event::Wounded { foe: Foe::Warden, at });
        if self.health == 0 {
            self.enter(State::Die);
            scene.events.push(Event::Defeated { foe: Foe::Warden, at });
        } else if self.health == self.phase().health {
            self.enter(State::Roar);
            self.turn = 0;
            scene.events.push(Event::Roared { at });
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
}

/// Throws off a hero who is on it or in it, where the fight could otherwise be won in safety.
fn shrug(body: Rect, scene: &mut Scene) {
    let (hero, middle) = (scene.hero.body, body.center().x);
    let away = 1.0_f64.copysign(hero.center().x - middle);
    let clear =
        hero.shifted(middle + away * (body.w + hero.w) / 2.0 - hero.center().x, -foe::PIXEL);
    let way = if scene.is_blocked(clear) { -away } else { away };
    hero::launch(scene.hero, Vec2 { x: way * SHRUG.x, ..SHRUG });
}

impl Behaviour for Warden {
    fn act(&mut self, body: &mut Rect, scene: &mut Scene) {
        self.hurt_ticks = self.hurt_ticks.saturating_sub(1);
        if self.now.state == State::Leap || !foe::fall(scene, body) {
            self.fight(body, scene);
        }
        let is_clear = !body.overlaps(scene.hero.body);
        self.scalds =
            self.is_fighting() && self.now.state != State::Stunned && (self.scalds || is_clear);
    }

    fn touch(&mut self, body: Rect, scene: &mut Scene) -> Fate {
        if self.scalds && self.is_fighting() {
            scene.hurt_hero(body.grown(-MERCY));
        } else if self.is_fighting() && self.now.state != State::Stunned {
            shrug(body, scene);
        }
        Fate::Stays
    }

    fn struck(&mut self, body: Rect, blow: Blow, scene: &mut Scene) -> Reaction {
        let by_shot = blow.strike.is_none() && self.is_fighting();
        match self.now.state {
            State::Die => return Reaction::Unmoved,
            State::Stunned => self.wound(body.center(), scene),
            state if by_shot && state != State::Leap => self.wound(body.center(), scene),
            _ => {
                scene.events.push(Event::Clanged { at: blow.from });
                if blow.strike == Some(Strike::Down) {
                    shrug(body, scene);
                }
            }
        }
        Reaction::Hit
    }

    /// It leaves on the tick that its coin comes, so a checkpoint keeps one or the other.
    fn is_spent(&self) -> bool {
        self.now.state == State::Die && self.now.ticks >= DIE_TICKS
    }

    fn lasts(&self) -> bool {
        true
    }

    /// All that lasts is whether it is gone.
    fn restart(&mut self, body: &mut Rect, _: Rect) {
        (*body, *self) = Self::asleep(self.home);
    }

    fn goal(&self) -> Option<Goal> {
        Some(Goal::Guardian(self.health.into()))
    }

    fn appearance(&self) -> Appearance {
        let clip = match self.now.state {
            // A flinch never hides a tell.
            State::Rest | State::Walk | State::Stunned if self.hurt_ticks > 0 => {
                let flinch = Timed { ticks: (HURT_TICKS - self.hurt_ticks).into(), ..self.now };
                return flinch.show("warden", "hurt", self.facing_left);
            }
            State::Sleep => "sleep",
            State::Wake => "wake",
            State::Rest => "idle",
            State::Walk => "walk",
            State::TellSlam => "tell-slam",
            State::Slam => "slam",
            State::TellSpit => "tell-spit",
            State::Spit => "spit",
            State::TellLeap => "tell-leap",
            State::Leap => "leap",
            State::Stunned => "stunned",
            State::Roar => "roar",
            State::Die => "die",
        };
        self.now.show("warden", clip, self.facing_left)
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.numbers([self.leap_step]);
        foe::digest(hash, [self.now.state as u16, self.now.ticks, self.leap_floor]);
        foe::digest(hash, [self.health, self.turn, self.count, self.hurt_ticks].map(u16::from));
        foe::digest(hash, [self.facing_left, self.scalds].map(u16::from));
    }
}
