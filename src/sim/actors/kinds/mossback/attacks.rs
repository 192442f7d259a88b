//! Mossback's round: rest, tell, attack, and after a charge that meets a wall, a daze.

use super::tuning::*;
use super::{Deed, Mossback, State};
use crate::sim::actors::foe::{self, Timed};
use crate::sim::actors::kinds::missile::{Missile, Sort};
use crate::sim::actors::kinds::warden::give_up_ember;
use crate::sim::actors::{AnyDeed, StepContext};
use crate::sim::{DT, Event, Rect, Vec2};

impl Mossback {
    pub(super) fn fight(&mut self, body: &mut Rect, context: &mut StepContext) {
        let (at, phase) = (body.center(), self.phase());
        let to_hero = foe::to_hero(context, at).x;
        if matches!(self.now.state, State::Wake | State::Rest | State::Roar | State::Tunnel) {
            self.facing_left = to_hero < 0.0;
        }
        if matches!(self.now.state, State::TellCharge | State::Charge) {
            self.lengthen_lane(at.x + to_hero);
        }
        let way = foe::way(self.facing_left);
        let nose = Vec2 { x: at.x + way * body.w / 2.0, ..at };
        let foot = Vec2 { y: body.bottom(), ..at };
        let range = Vec2 { x: WAKE_RANGE[0], y: WAKE_RANGE[1] };
        match self.now.advance() {
            (State::Sleep, _) if foe::sees(context, at, range) => {
                self.walls = [-1.0, 1.0].map(|way| wall(context, *body, way));
                self.begin(State::Wake, Deed::Stirred, foot, context);
            }
            (State::Wake, ticks) if ticks == WAKE_TICKS - ROAR_TICKS => {
                context.report(AnyDeed::Mossback(Deed::Roared), at);
            }
            (State::Rest, ticks) if ticks >= phase.rest_ticks => self.choose(*body, context),
            (State::TellCharge, TELL_TICKS..) => {
                self.begin(State::Charge, Deed::Charged, foot, context);
            }
            (State::Charge, _) => {
                if !foe::stride(context, body, way * phase.charge_speed * DT) {
                    self.begin(State::Tumble, Deed::Crashed, nose, context);
                } else if (nose.x - f64::from(self.lane_end)) * way > 0.0 {
                    self.now = Timed::start(State::Skid);
                }
            }
            (State::Skid, ..SKID_TICKS) => _ = foe::stride(context, body, way * SKID_SPEED * DT),
            (State::Tumble, ..TUMBLE_TICKS) => {
                foe::stride(context, body, -way * TUMBLE_SPEED * DT);
            }
            (State::Tumble, _) => {
                self.now = Timed::start(State::Dazed);
                context.events.push(Event::Stunned { at });
            }
            (State::Dazed, ticks) if ticks >= phase.dazed_ticks => {
                self.now = Timed::start(State::Rise);
            }
            (State::Hurt, HURT_TICKS..) => self.now = Timed::start(State::Rise),
            (State::Rise, RISE_TICKS..) if self.health == 0 => {
                self.begin(State::Yawn, Deed::Yawned, at, context);
            }
            (State::Rise, RISE_TICKS..) if self.has_new_phase => {
                self.has_new_phase = false;
                self.begin(State::Roar, Deed::Roared, at, context);
            }
            (State::TellStones, TELL_TICKS..) => {
                self.now = Timed::start(State::Stamp);
                context.events.push(Event::Slammed { at: foot });
            }
            (State::TellBurrow, TELL_TICKS..) => self.now = Timed::start(State::Tunnel),
            (State::Tunnel, ..TUNNEL_TICKS) => {
                foe::stride(context, body, to_hero.clamp(-TUNNEL_SPEED * DT, TUNNEL_SPEED * DT));
            }
            (State::Tunnel, _) => self.begin(State::TellBurst, Deed::Heaved, foot, context),
            (State::TellBurst, TELL_TICKS..) => {
                self.begin(State::Burst, Deed::Burst, foot, context)
            }
            (State::Burst, ticks) if ticks <= THRUST_TICKS[1] => {
                let [w, full] = BURST_SIZE;
                let h = full * (f64::from(ticks) / f64::from(THRUST_TICKS[0])).min(1.0);
                context.hurt_hero(Rect { x: foot.x - w / 2.0, y: foot.y - h, w, h });
            }
            (State::Yawn, YAWN_TICKS..) => {
                self.now = Timed::start(State::Slumber);
                give_up_ember(context, Vec2 { x: nose.x, ..foot });
            }
            (State::Wake, WAKE_TICKS..)
            | (State::Roar, ROAR_TICKS..)
            | (State::Rise, RISE_TICKS..)
            | (State::Stamp, STAMP_TICKS..)
            | (State::Burst, BURST_TICKS..)
            | (State::Skid, _) => self.now = Timed::start(State::Rest),
            _ => {}
        }
    }

    pub(super) fn begin(&mut self, state: State, deed: Deed, at: Vec2, context: &mut StepContext) {
        self.now = Timed::start(state);
        context.report(AnyDeed::Mossback(deed), at);
    }

    fn choose(&mut self, body: Rect, context: &mut StepContext) {
        let (phase, at) = (self.phase(), body.center());
        let attack = phase.attacks[usize::from(self.turn)];
        self.turn = (self.turn + 1) % phase.attacks.len() as u8;
        let hero = context.hero.body.center().x;
        match attack {
            Attack::Charge => {
                self.lane_end = at.x as f32;
                self.lengthen_lane(hero);
                self.begin(State::TellCharge, Deed::Snorted, at, context);
            }
            Attack::Stones => {
                for (aside, number) in phase.stones.iter().zip(0..) {
                    let near = Vec2 { x: hero + aside, y: body.bottom() - 0.5 };
                    let wait = TELL_TICKS + number * STONE_GAP_TICKS;
                    Missile::hang(context, Sort::Stone, near, STONE_HEIGHT, wait);
                }
                self.begin(State::TellStones, Deed::Reared, at, context);
            }
            Attack::Burrow => {
                self.begin(State::TellBurrow, Deed::Dug, Vec2 { y: body.bottom(), ..at }, context);
            }
        }
    }

    /// A hero who backs away draws the charge on, and one who then leaps over him cannot shorten it.
    fn lengthen_lane(&mut self, hero: f64) {
        let way = foe::way(self.facing_left);
        let end = hero + way * OVERRUN;
        if (end - f64::from(self.lane_end)) * way > 0.0 {
            self.lane_end = end as f32;
        }
    }
}

/// The edge of the column at which a walk this way would end.
fn wall(context: &StepContext, mut body: Rect, way: f64) -> u16 {
    for _ in 0..4 * FARTHEST_WALL {
        if !foe::stride(context, &mut body, way / 4.0) {
            break;
        }
    }
    (body.center().x + way * body.w / 2.0).round() as u16
}
