//! The Warden's round: rest, tell, attack, and after a slam or a leap, a stun.

use super::tuning::*;
use super::{State, Warden, give_up_ember};
use crate::sim::actors::foe::{self, Deed, Timed};
use crate::sim::actors::kinds::{shot::Shot, wave::Wave};
use crate::sim::actors::{AnyDeed, StepContext};
use crate::sim::modern::PIXEL;
use crate::sim::{DT, Event, Rect, Vec2};

impl Warden {
    pub(super) fn fight(&mut self, body: &mut Rect, context: &mut StepContext) {
        let (at, phase) = (body.center(), self.phase());
        let to_hero = foe::to_hero(context, at).x;
        if matches!(self.now.state, State::Wake | State::Rest | State::Walk | State::TellLeap) {
            self.facing_left = to_hero < 0.0;
        }
        match self.now.advance() {
            (State::Sleep, _) if foe::sees(context, at, WAKE_RANGE) => {
                self.enter(State::Wake);
                context.events.push(Event::Roared { at });
            }
            (State::Wake, WAKE_TICKS..) | (State::Roar, ROAR_TICKS..) => self.enter(State::Rest),
            (State::Rest, ticks) if ticks >= phase.rest_ticks => self.choose(at, context),
            (State::Walk, ticks) => {
                let dx = foe::way(self.facing_left) * phase.walk_speed * DT;
                let arrived = to_hero.abs() <= SLAM_RANGE || ticks >= WALK_TICKS;
                if arrived || !foe::stride(context, body, dx) {
                    self.warn(State::TellSlam, at, context);
                }
            }
            (State::TellSlam, SLAM_TELL_TICKS..) => self.enter(State::Slam),
            (State::Slam, IMPACT_TICK) => self.shake_floor(*body, context),
            (State::Slam, SLAM_TICKS..) => self.stun(at, context),
            (State::TellSpit, SPIT_TELL_TICKS..) => self.spit(at, context),
            (State::Spit, SPIT_TICKS..) if self.count < phase.volley => {
                self.warn(State::TellSpit, at, context);
            }
            (State::Spit, SPIT_TICKS..) => self.enter(State::Rest),
            (State::TellLeap, LEAP_TELL_TICKS..) => {
                self.enter(State::Leap);
                self.leap_step = to_hero.clamp(-LEAP_RANGE, LEAP_RANGE) / f64::from(LEAP_TICKS);
                self.leap_floor = body.bottom() as u16;
                context.report(AnyDeed::Warden(Deed::Lunged), at);
            }
            (State::Leap, _) => self.leap(body, context),
            (State::Stunned, ticks) if ticks >= phase.stun_ticks => self.enter(State::Rest),
            (State::Die, DIE_TICKS) => {
                give_up_ember(context, Vec2 { y: body.bottom(), ..at });
            }
            (State::Kneel, DIE_TICKS) => {
                self.enter(State::Shiver);
                give_up_ember(context, Vec2 { y: body.bottom(), ..at });
            }
            _ => {}
        }
    }

    pub(super) fn enter(&mut self, state: State) {
        self.now = Timed::start(state);
    }

    fn choose(&mut self, at: Vec2, context: &mut StepContext) {
        let attacks = self.phase().attacks;
        let attack = attacks[usize::from(self.turn)];
        (self.turn, self.count) = ((self.turn + 1) % attacks.len() as u8, 0);
        match attack {
            Attack::Slam if foe::to_hero(context, at).x.abs() > SLAM_RANGE => {
                self.enter(State::Walk)
            }
            Attack::Slam => self.warn(State::TellSlam, at, context),
            Attack::Spit => self.warn(State::TellSpit, at, context),
            Attack::Leap => self.warn(State::TellLeap, at, context),
        }
    }

    fn warn(&mut self, tell: State, at: Vec2, context: &mut StepContext) {
        self.enter(tell);
        self.facing_left = foe::to_hero(context, at).x < 0.0;
        match tell {
            State::TellSpit if context.is_ember() => context.events.push(Event::Inhaled { at }),
            State::TellLeap if context.is_ember() => context.events.push(Event::Crouched { at }),
            _ => context.report(AnyDeed::Warden(Deed::Warned), at),
        }
    }

    fn stun(&mut self, at: Vec2, context: &mut StepContext) {
        self.enter(State::Stunned);
        self.count = 0;
        context.events.push(Event::Stunned { at });
    }

    /// Crushes what is at its feet, and sends a wave each way.
    fn shake_floor(&self, body: Rect, context: &mut StepContext) {
        let at = Vec2 { x: body.center().x, y: body.bottom() };
        context.events.push(Event::Slammed { at });
        context
            .hurt_hero(Rect { y: at.y - FIST_HEIGHT, h: FIST_HEIGHT, ..body }.grown(-2.0 * PIXEL));
        for way in [-1.0, 1.0] {
            let foot = Vec2 { x: at.x + way * (body.w / 2.0 - MERCY), ..at };
            context.spawn(Wave::spawn(foot, way * self.phase().wave_speed));
        }
    }

    fn spit(&mut self, at: Vec2, context: &mut StepContext) {
        self.enter(State::Spit);
        self.count += 1;
        self.facing_left = foe::to_hero(context, at).x < 0.0;
        let maw = Vec2 { x: at.x + foe::way(self.facing_left) * MAW.x, y: at.y + MAW.y };
        context.spawn(Shot::spawn(maw, foe::aim(context, maw, SHOT_SPEED)));
        context.report(AnyDeed::Warden(Deed::Fired), maw);
    }

    /// Its shadow walks the floor to where the hero stood at take-off, and the body arcs above that
    /// as high as the roof allows. So it can land neither in a pit nor out of reach.
    fn leap(&mut self, body: &mut Rect, context: &mut StepContext) {
        let mut shadow = Rect { y: f64::from(self.leap_floor) - body.h, ..*body };
        foe::stride(context, &mut shadow, self.leap_step);
        let share = f64::from(self.now.ticks) / f64::from(LEAP_TICKS);
        let arc = 4.0 * LEAP_HEIGHT * share * (1.0 - share);
        let is_roof = |&row: &i32| shadow.columns().any(|col| context.is_solid(col, row));
        let roof = ((shadow.y - arc).floor() as i32..shadow.y as i32).rfind(is_roof);
        *body = Rect { y: roof.map_or(shadow.y - arc, |row| f64::from(row + 1)), ..shadow };
        if self.now.ticks >= LEAP_TICKS {
            self.shake_floor(*body, context);
            self.stun(body.center(), context);
        }
    }
}
