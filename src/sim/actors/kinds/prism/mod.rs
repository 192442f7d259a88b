//! The Prism, a crystal eye in rings of mirrors, which holds an ember. It fires a round of beams and
//! then opens its rings, and only a dash through its core hurts it. `beams` has where the light goes.

pub(crate) mod beams;
pub(crate) mod tuning;

use crate::sim::actors::foe::{self, Timed};
use crate::sim::actors::kinds::warden::give_up_ember;
use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Goal, Kind, OnStrike, Pose, Profile, Role, Route,
    RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::modern::hero;
use crate::sim::{DT, Event, HeroState, Rect, Vec2};
use tuning::*;

/// What it is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Sleep,
    Wake,
    Rest,
    Tell(Attack),
    Fire(Attack),
    /// Its shards go back to their rings after an attack.
    Gather(Attack),
    Open,
    Shut,
    Struck,
    Roar,
    Crack,
    Shatter,
    /// It is beaten, and lies in pieces.
    Broken,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Rang,
    Warned(Attack),
    Fired,
    Opened,
    Pierced,
    Shattered,
}

/// The Prism's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prism {
    now: Timed<State>,
    /// The column and row of its glyph.
    home: [u16; 2],
    /// Where it looks, in radians clockwise from the right.
    angle: f64,
    health: u8,
    /// How many attacks of this round it has begun.
    turn: u8,
    sweeps_left: bool,
}

impl Prism {
    fn spawn(cell: Vec2) -> Actor {
        let (body, prism) = Self::asleep([cell.x as u16, cell.y as u16], PHASES[0].health);
        Actor::new(body, Kind::Prism(prism))
    }

    fn asleep(home: [u16; 2], health: u8) -> (Rect, Self) {
        let now = Timed::start(State::Sleep);
        let cell = Rect::tile(Vec2 { x: home[0].into(), y: home[1].into() });
        let prism = Self { now, home, angle: 0.0, health, turn: 0, sweeps_left: false };
        (cell.grown((CORE - 1.0) / 2.0), prism)
    }

    fn phase(&self) -> &'static Phase {
        PHASES.iter().rfind(|phase| self.health <= phase.health).unwrap_or(&PHASES[0])
    }

    /// Where it looks, in radians clockwise from the right.
    pub(crate) fn gaze(&self) -> f64 {
        self.angle
    }

    /// How many of its phases are over.
    pub(crate) fn cracks(&self) -> usize {
        PHASES[1..].iter().filter(|phase| self.health <= phase.health).count()
    }

    fn begin(&mut self, state: State, deed: Deed, eye: Vec2, context: &mut StepContext) {
        self.now = Timed::start(state);
        context.report(AnyDeed::Prism(deed), eye);
    }

    fn look_at(&mut self, eye: Vec2, target: Vec2) {
        self.angle = libm::atan2(target.y - eye.y, target.x - eye.x);
    }

    /// Begins the round's next attack, or after the last, opens.
    fn choose(&mut self, eye: Vec2, context: &mut StepContext) {
        let Some(&attack) = self.phase().attacks.get(usize::from(self.turn)) else {
            self.turn = 0;
            return self.begin(State::Open, Deed::Opened, eye, context);
        };
        self.turn += 1;
        if attack == Attack::Sweep {
            // It starts from the far side, so that the hero sees it come.
            self.sweeps_left = context.hero.body.center().x < self.home[0].into();
            self.look_at(eye, self.swept(context.grid, eye, 0.0));
        } else {
            self.look_at(eye, context.hero.body.center());
        }
        self.begin(State::Tell(attack), Deed::Warned(attack), eye, context);
    }

    fn glide(&self, body: &mut Rect, context: &StepContext) {
        let station = STATIONS[usize::from(self.phase().health - self.health) % STATIONS.len()];
        let left = f64::from(self.home[0]) + 0.5 + station - body.center().x;
        let next = body.shifted(left.clamp(-GLIDE_SPEED * DT, GLIDE_SPEED * DT), 0.0);
        if !context.is_blocked(next) {
            *body = next;
        }
    }

    fn has_shut_rings(&self) -> bool {
        use State::*;
        matches!(self.now.state, Rest | Tell(_) | Fire(_) | Gather(_) | Roar)
    }
}

/// Throws off a hero who comes in among the shut rings.
fn repel(eye: Vec2, context: &mut StepContext) {
    let (Vec2 { x, y }, speed) = (foe::to_hero(context, eye), context.hero.velocity);
    let is_within = x * x + y * y < RING_RADIUS * RING_RADIUS;
    if is_within && x * speed.x + y * speed.y <= 0.0 && context.hero.state != HeroState::Dead {
        hero::launch(context, foe::aim(context, eye, REPEL_SPEED));
        context.events.push(Event::Clanged { at: context.hero.body.center() });
    }
}

impl Facts for Prism {
    const ROLE: Role = Role::Boss;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: (!self.is_beaten()).then_some(Goal::Guardian(self.health.into())),
            lasts: true,
            is_timed: true,
            route: Route::Open,
            search_state: Some(match self.now.state {
                State::Sleep => 0,
                State::Open => 1,
                State::Tell(_) => 4 + 2 * self.turn,
                State::Fire(_) => 5 + 2 * self.turn,
                State::Struck | State::Shatter => 2,
                _ => 3,
            }),
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::of(self.now, false)
    }

    fn boss_health(&self) -> Option<u32> {
        (self.now.state != State::Sleep && self.health > 0).then_some(self.health.into())
    }
}

impl Behaviour for Prism {
    const GLYPHS: &[Symbol] =
        &[Symbol::actor('P', RuleSets::EMBER, |site| Self::spawn(site.cell()))];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        let eye = body.center();
        let range = Vec2 { x: WAKE_RANGE[0], y: WAKE_RANGE[1] };
        match self.now.advance() {
            (State::Sleep, _) if context.hero.is_grounded() && foe::sees(context, eye, range) => {
                self.begin(State::Wake, Deed::Rang, eye, context);
            }
            (State::Rest, REST_TICKS..) | (State::Gather(_), GATHER_TICKS..) => {
                self.choose(eye, context);
            }
            (State::Tell(attack), ticks) if ticks >= attack.tell_ticks() => {
                self.begin(State::Fire(attack), Deed::Fired, eye, context);
            }
            (State::Fire(attack), ticks) if ticks >= attack.fire_ticks() => {
                self.now = Timed::start(State::Gather(attack));
            }
            (State::Fire(attack), ticks) => {
                if attack == Attack::Sweep {
                    let share = f64::from(ticks) / f64::from(attack.fire_ticks());
                    self.look_at(eye, self.swept(context.grid, eye, share));
                }
                self.burn(eye, context);
            }
            (State::Open, ticks) if ticks >= self.phase().open_ticks => {
                self.now = Timed::start(State::Shut);
            }
            (State::Struck, ..STRUCK_TICKS) => self.glide(body, context),
            (State::Struck, _) if self.health == self.phase().health => {
                self.begin(State::Roar, Deed::Rang, eye, context);
            }
            (State::Wake, WAKE_TICKS..)
            | (State::Roar, ROAR_TICKS..)
            | (State::Shut, GATHER_TICKS..)
            | (State::Struck, _) => self.now = Timed::start(State::Rest),
            (State::Crack, CRACK_TICKS..) => {
                self.begin(State::Shatter, Deed::Shattered, eye, context);
            }
            (State::Shatter, SHATTER_TICKS..) => {
                self.now = Timed::start(State::Broken);
                give_up_ember(context, Vec2 { y: beams::floor_below(context.grid, eye), ..eye });
            }
            (State::Tell(Attack::Lance), ..TRACK_TICKS)
            | (State::Wake | State::Rest | State::Open | State::Roar, _) => {
                self.look_at(eye, context.hero.body.center());
            }
            _ => {}
        }
        if self.has_shut_rings() {
            repel(eye, context);
        }
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        if self.now.state == State::Open && context.hero.state == HeroState::Dash {
            self.health -= 1;
            context.hero.motion.has_dash = true;
            let state = if self.health == 0 { State::Crack } else { State::Struck };
            self.begin(state, Deed::Pierced, body.center(), context);
        }
        Fate::Stays
    }

    fn is_beaten(&self) -> bool {
        self.now.state == State::Broken
    }

    fn restart(&mut self, body: &mut Rect, _: &StepContext) {
        if self.health > 0 {
            (*body, *self) = Self::asleep(self.home, self.phase().health);
        }
    }

    /// Its core while that is open, and else a place well below its rings.
    fn lure(&self, body: Rect) -> Option<(Vec2, u16)> {
        match self.now.state {
            State::Sleep => None,
            State::Open => Some((body.center(), self.now.ticks)),
            _ => Some((body.shifted(0.0, BEAM_LENGTH).center(), 0)),
        }
    }

    fn digest(&self, hash: &mut StableHash) {
        use State::*;
        let state = match self.now.state {
            Tell(attack) => 10 + attack as u8,
            Fire(attack) => 20 + attack as u8,
            Gather(attack) => 30 + attack as u8,
            Sleep => 0,
            Wake => 1,
            Rest => 2,
            Open => 3,
            Shut => 4,
            Struck => 5,
            Roar => 6,
            Crack => 7,
            Shatter => 8,
            Broken => 9,
        };
        hash.numbers([self.angle]);
        hash.word(self.now.ticks.into());
        hash.bytes([b'P', state, self.health, self.turn, self.sweeps_left.into()]);
    }
}
