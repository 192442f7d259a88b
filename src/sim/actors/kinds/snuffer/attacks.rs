//! The Snuffer's round: it follows, tells, and attacks a place that was fixed as the tell began.

use super::tuning::*;
use super::{Deed, Snuffer, State};
use crate::sim::actors::StepContext;
use crate::sim::actors::foe::{self, Timed};
use crate::sim::actors::kinds::missile::{Missile, Sort};
use crate::sim::{DT, Rect, Vec2};

impl Snuffer {
    pub(super) fn attack(&mut self, body: Rect, context: &mut StepContext) {
        let (at, third) = (body.center(), self.third_reached());
        match self.now.advance() {
            (State::Follow, _) if third > self.third => {
                (self.third, self.turn) = (third, 0);
                self.begin(State::Howl, Deed::Howled, at, context);
            }
            (State::Follow, ticks) if ticks >= self.phase().rest_ticks => self.choose(at, context),
            (State::TellReach, TELL_TICKS..) => self.now = Timed::start(State::Grab),
            (State::TellBreath, TELL_TICKS..) => {
                self.mark[0] = self.front(body) as f32;
                self.begin(State::Breath, Deed::Breathed, at, context);
            }
            (State::TellIcicles, TELL_TICKS..) => self.now = Timed::start(State::Cast),
            (State::Grab, ticks) if ticks == GRAB_TICKS[0] => {
                self.report(Deed::Grabbed, self.mark(), context);
            }
            (State::Grab, ticks) if ticks >= GRAB_TICKS[2] => {
                self.now = Timed::start(State::Follow)
            }
            (State::Wake, WAKE_TICKS..)
            | (State::Howl, HOWL_TICKS..)
            | (State::Breath, BREATH_TICKS..)
            | (State::Cast, CAST_TICKS..) => self.now = Timed::start(State::Follow),
            _ => {}
        }
        if let Some(area) = self.danger() {
            context.hurt_hero(area);
        }
    }

    fn choose(&mut self, at: Vec2, context: &mut StepContext) {
        let attacks = self.phase().attacks;
        let attack = attacks[usize::from(self.turn)];
        self.turn = (self.turn + 1) % attacks.len() as u8;
        let (hero, way) = (context.hero.body.center(), self.way());
        let ground = |x: f64| {
            let row = foe::ground_near(context, Vec2 { x, ..hero });
            [x as f32, row.map_or(context.hero.body.bottom(), f64::from) as f32]
        };
        let tell = match attack {
            Attack::Reach => {
                let is_fleeing = context.hero.velocity.x * way > 1.0;
                self.mark = ground(hero.x + if is_fleeing { way * REACH_LEAD } else { 0.0 });
                State::TellReach
            }
            Attack::Breath => {
                self.mark = ground(hero.x);
                State::TellBreath
            }
            Attack::Icicles => {
                for (ahead, number) in ICICLES.into_iter().zip(0..) {
                    let near = Vec2 { x: hero.x + way * ahead, ..hero };
                    let wait = TELL_TICKS + number * ICICLE_GAP_TICKS;
                    Missile::hang(context, Sort::Icicle, near, ICICLE_HEIGHT, wait);
                }
                State::TellIcicles
            }
        };
        self.begin(tell, Deed::Warned(attack), at, context);
    }

    /// The point of the ground at which its hand is aimed, or from which its breath sets off.
    pub(crate) fn mark(&self) -> Vec2 {
        Vec2 { x: self.mark[0].into(), y: self.mark[1].into() }
    }

    /// What its hand or its breath hurts now.
    pub(crate) fn danger(&self) -> Option<Rect> {
        let (Vec2 { x, y }, ticks) = (self.mark(), self.now.ticks);
        let standing = |[w, h]: [f64; 2]| Rect { x: x - w / 2.0, y: y - h, w, h };
        match self.now.state {
            State::Grab if ticks < GRAB_TICKS[1] => {
                let fallen = (f64::from(ticks) / f64::from(GRAB_TICKS[0])).min(1.0);
                Some(standing(HAND).shifted(0.0, -HAND_HEIGHT * (1.0 - fallen)))
            }
            State::Breath => {
                let flown = FROST_SPEED * f64::from(ticks) * DT - FROST[0] / 2.0;
                Some(standing(FROST).shifted(self.way() * flown, -0.125))
            }
            _ => None,
        }
    }
}
