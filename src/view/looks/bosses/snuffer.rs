//! The Snuffer, which is put together from a cloak, a face, two hands and arms of cloud; the storm
//! behind it; and the ember that the hero carries.

use super::marks::{self, MAGENTA, RED, YELLOW};
use super::{eased, loud, moment, part};
use crate::raster::{Blend, Color, Draw, DrawList, Rect};
use crate::sim::kinds::snuffer::tuning::*;
use crate::sim::kinds::snuffer::{Deed, Snuffer, State};
use crate::sim::{Facts, HeroState, Vec2};
use crate::sound::{Effect, Piece};
use crate::view::actors::{Easel, Layer, foot};
use crate::view::effects::Point;
use crate::view::effects::carried::ember_clip;
use crate::view::effects::styles::*;
use crate::view::looks::{ActorLook, Boss, Look, Manner, Response};
use crate::view::noise::{chance, mix};
use crate::view::{FrameContext, to_pixels};

const SHEET: &str = "snuffer";
const STORM: Color = Color::hex(0x141c48);
const RIME: Color = Color::hex(0xb8d4ff);
/// From the cloak's pivot to the face and to each shoulder, when it faces right, in pixels.
const FACE: Point = [34.0, -146.0];
const SHOULDERS: [Point; 2] = [[30.0, -112.0], [-16.0, -104.0]];
/// The height of the bands that it comes apart in, in pixels.
const BAND: i32 = 12;

impl ActorLook for Snuffer {
    const MANNER: Manner = Manner::Painted;
    const BOSS: Option<Boss> =
        Some(Boss { name: "The Snuffer", music: Piece::Chase, flash: Color::WHITE });

    /// Its face.
    fn look(state: State) -> Look {
        let clip = match state {
            State::Sleep | State::Lurk | State::Follow => "idle",
            State::Wake | State::Howl => "howl",
            State::TellReach => "tell-reach",
            State::Grab => "reach",
            State::TellBreath => "tell-breath",
            State::Breath => "breath",
            State::TellIcicles => "tell-icicles",
            State::Cast => "icicles",
            State::Fade | State::Gone => "fade",
        };
        Look::new(SHEET, clip)
    }

    fn respond(deed: Deed) -> Response {
        match deed {
            Deed::Howled => loud(Effect::Howl, |effects, at| {
                effects.particles.place(&ICE_RING, at, 220.0);
                effects.particles.burst(&COLD_SPARK, 30, at, 14.0);
                effects.shake(4.0);
            }),
            Deed::Warned(Attack::Reach) => loud(Effect::BossTell, |_, _| {}),
            Deed::Warned(Attack::Breath) => loud(Effect::Charge, |_, _| {}),
            Deed::Warned(Attack::Icicles) => loud(Effect::Whistle, |_, _| {}),
            Deed::Grabbed => loud(Effect::Slam, |effects, [x, y]| {
                effects.kick_up([x, y], 8, 3.6);
                effects.particles.spray(&SHARD, 16, [x, y - 3.0], [0.0, -2.2], 2.0);
                effects.shake(3.5);
            })
            .rumbling(0.7, 0.2, 200),
            Deed::Breathed => loud(Effect::Gust, |effects, _| effects.shake(1.5)),
            Deed::Guttered => Response::new(Effect::Gutter, |effects, at| {
                effects.particles.spray(&SMOKE, 3, at, [0.0, -0.8], 0.5);
            }),
            Deed::Melted => loud(Effect::BossDefeat, |effects, at| {
                effects.particles.burst(&LAMP_MOTE, 50, at, 7.0);
                effects.particles.burst(&ICE_STAR, 30, at, 4.0);
            }),
        }
    }

    fn paint<'a>(&self, easel: Easel<'a, '_>, list: &mut DrawList<'a>) {
        let Easel { context, actor, layer, .. } = easel;
        let pose = self.pose();
        let (way, ticks) = (if pose.flipped { -1.0 } else { 1.0 }, pose.since.unwrap_or(0) as f32);
        let whole = match pose.state {
            State::Sleep | State::Gone => 0.0,
            State::Wake => eased(ticks, WAKE_TICKS * 2 / 3),
            State::Fade => 1.0 - eased(ticks, FADE_TICKS),
            _ => 1.0,
        };
        let [x, y] = foot(context, actor).map(|along| along as f32);
        // Its face tells what it will do, so it stays in the frame wherever the camera looks.
        let y = if context.is_map { y } else { y.clamp(196.0, 400.0) };
        let figure = Figure { context, way, ticks, whole, foot: [x, y] };
        match layer {
            Layer::Harmless if whole > 0.0 => figure.list_storm(list),
            Layer::Dangers if whole > 0.0 => {
                figure.list_attack(self, list);
                figure.list_body(self, list);
            }
            Layer::Front if !context.is_map => list_ember(context, self.ember(), list),
            _ => {}
        }
    }
}

#[derive(Clone, Copy)]
struct Figure<'a> {
    context: FrameContext<'a>,
    way: f32,
    /// Since its state began.
    ticks: f32,
    /// How much of it has come together, from 0 to 1.
    whole: f32,
    foot: Point,
}

impl<'a> Figure<'a> {
    fn front(self) -> f32 {
        self.foot[0] + self.way * to_pixels(SIZE[0] / 2.0) as f32
    }

    fn piece(self, clip: &str, at: Point) -> Draw<'a> {
        let draw = part(self.context, SHEET, clip, moment(self.context), at);
        draw.flip_x(self.way < 0.0).opacity((255.0 * self.whole) as u8)
    }

    /// Darkness and driven snow, up to a row of teeth that shows exactly where the cold kills.
    fn list_storm(self, list: &mut DrawList) {
        let (Rect { y: top, w, h, .. }, now) = (self.context.area, moment(self.context));
        let (front, faded) = (self.front() as i32, |full: f32| (full * self.whole) as u8);
        let behind = if self.way > 0.0 { [0, front] } else { [front, w] };
        let storm = Rect::new(behind[0], 0, (behind[1] - behind[0]).max(0), h);
        list.push("storm", Draw::rect(storm, STORM.faded(faded(150.0))));
        for flake in 0..40 {
            let blown = (chance(flake, 0, 72) + now * 0.02).fract();
            let x = (self.front() - self.way * 260.0 * (1.0 - blown)) as i32;
            let y = (chance(flake, 1, 72) * h as f32 + blown * 40.0) as i32 % h;
            let tail = [x - (self.way * 14.0) as i32, y - 2];
            list.push("storm", Draw::line([x, y], tail, RIME.faded(faded(170.0))));
        }
        for row in top.div_euclid(BAND)..=(top + h).div_euclid(BAND) {
            let length = 13.0 + 7.0 * libm::sinf(now * 0.11 + 6.0 * chance(row, 0, 73));
            for (inset, color) in [(0.0, STORM), (2.0, RIME)] {
                let root = -self.way * length;
                let tip = self.way * (4.0 - 2.0 * inset);
                let tooth = [[root, inset - 1.0], [root, BAND as f32 + 1.0 - inset], [tip, 6.0]];
                let tooth = Draw::triangle(tooth, color.faded(faded(220.0)));
                list.push("storm", tooth.at(front, row * BAND - top));
            }
        }
    }

    fn list_attack(self, snuffer: &Snuffer, list: &mut DrawList<'a>) {
        let (context, state) = (self.context, snuffer.pose().state);
        let [x, y] = context.pixel(snuffer.mark());
        let lane_from = |x: i32| [x, x + self.way as i32 * context.area.w];
        match (state, snuffer.danger()) {
            (State::TellReach, _) | (State::Grab, Some(_)) => {
                marks::teeth([x, y], to_pixels(HAND[0] / 2.0), to_pixels(HAND_HEIGHT), RED, list);
            }
            (State::TellBreath, _) => {
                marks::lane(context, lane_from(self.front() as i32), y, MAGENTA, list);
            }
            (State::Breath, Some(frost)) => {
                let [x, middle] = context.pixel(frost.center());
                marks::lane(context, lane_from(x), y, MAGENTA, list);
                list.push(SHEET, self.piece("frost", [x as f32, middle as f32]));
            }
            _ => {}
        }
    }

    fn list_body(self, snuffer: &Snuffer, list: &mut DrawList<'a>) {
        let (state, ticks, now) = (snuffer.pose().state, self.ticks, moment(self.context));
        // How far into its pose it is: it takes one up quickly, and lets it go as the attack ends.
        let ending = |length: u16| 1.0 - eased(ticks - f32::from(length - 20), 20);
        let posed = match state {
            State::TellReach | State::TellBreath | State::TellIcicles => eased(ticks, 18),
            State::Grab => ending(GRAB_TICKS[2]),
            State::Breath => ending(BREATH_TICKS),
            State::Cast => ending(CAST_TICKS),
            State::Wake => ending(WAKE_TICKS),
            State::Howl => eased(ticks, 12) * ending(HOWL_TICKS),
            State::Fade => eased(ticks, 12),
            State::Sleep | State::Lurk | State::Follow | State::Gone => 0.0,
        };
        // How it leans, where its far and near hands go, and their colour.
        let (lean, hands, tint) = match state {
            State::TellReach | State::Grab => ([8.0, 4.0], [[70.0, -70.0]; 2], RED),
            State::TellBreath | State::Breath => {
                ([6.0, 62.0], [[-30.0, -190.0], [-70.0, -160.0]], MAGENTA)
            }
            State::TellIcicles | State::Cast => {
                ([-6.0, 0.0], [[150.0, -196.0], [96.0, -214.0]], YELLOW)
            }
            _ => ([-8.0, -10.0], [[112.0, -176.0], [-64.0, -190.0]], Color::WHITE),
        };
        let sway = |phase: f32| 4.0 * libm::sinf(now * 0.05 + phase);
        let root =
            [self.foot[0] + self.way * lean[0] * posed, self.foot[1] + lean[1] * posed + sway(0.0)];
        let place = |[x, y]: Point| [root[0] + self.way * x, root[1] + y];
        let arm = |number: usize, list: &mut DrawList<'a>| {
            let rest = [[104.0, -104.0], [62.0, -66.0]][number];
            let rest =
                place([rest[0] + sway(1.0 + number as f32), rest[1] + sway(3.0 * number as f32)]);
            let is_reaching = matches!(state, State::TellReach | State::Grab) && number == 0;
            let goal = if is_reaching { self.claw(snuffer) } else { place(hands[number]) };
            let hand = [0, 1].map(|axis| mix(rest[axis], goal[axis], posed));
            let is_lit = is_reaching || tint != RED;
            let tint = Color::WHITE.mix(tint, if is_lit { (220.0 * posed) as u8 } else { 0 });
            let is_raised = posed > 0.5 && !matches!(state, State::TellReach | State::Grab);
            self.list_arm([place(SHOULDERS[number]), hand], is_raised, tint, list);
        };
        arm(0, list);
        let parts = [self.piece("cloak", root), self.piece(Snuffer::look(state).clip, place(FACE))];
        if self.whole < 1.0 {
            self.list_in_bands(root, list);
            list.push(SHEET, parts[1]);
        } else {
            parts.into_iter().for_each(|draw| list.push(SHEET, draw));
        }
        arm(1, list);
    }

    /// Where the hand that reaches is: over its mark, and then on it.
    fn claw(self, snuffer: &Snuffer) -> Point {
        let is_falling = snuffer.pose().state == State::Grab;
        let fallen =
            if is_falling { (self.ticks / f32::from(GRAB_TICKS[0])).min(1.0) } else { 0.0 };
        let Vec2 { x, y } = snuffer.mark();
        let y = y - HAND[1] - HAND_HEIGHT * f64::from(1.0 - fallen);
        self.context.pixel(Vec2 { x, y }).map(|along| along as f32)
    }

    /// Puffs of cloud along a bow, which thin towards the wrist.
    fn list_arm(
        self,
        [from, to]: [Point; 2],
        is_raised: bool,
        tint: Color,
        list: &mut DrawList<'a>,
    ) {
        let length = (to[0] - from[0]).abs() + (to[1] - from[1]).abs();
        let (puffs, bow) =
            ((length / 8.0).clamp(8.0, 48.0) as u8, if is_raised { 16.0 } else { -0.22 * length });
        for number in 0..puffs {
            let share = f32::from(number) / f32::from(puffs);
            let y = mix(from[1], to[1], share) + 4.0 * bow * share * (1.0 - share);
            let clip = ["shoulder", "elbow", "wrist"][(share * 3.0) as usize];
            list.push(SHEET, self.piece(clip, [mix(from[0], to[0], share), y]));
        }
        list.push(SHEET, self.piece("hand", to).flip_y(is_raised).tint(tint));
    }

    /// The cloak, torn into bands that blow apart.
    fn list_in_bands(self, [x, y]: Point, list: &mut DrawList<'a>) {
        for band in 0..18 {
            let blown = (1.0 - self.whole) * 260.0 * (chance(band, 0, 74) - 0.7);
            let rows = Rect::new(0, y as i32 - (band + 1) * BAND, self.context.area.w, BAND);
            list.push(SHEET, self.piece("cloak", [x + self.way * blown, y]).clip(rows));
        }
    }
}

/// The ember in the hero's hands, whose glow shrinks as it gutters.
fn list_ember<'a>(context: FrameContext<'a>, left: f32, list: &mut DrawList<'a>) {
    let hero = context.world.hero();
    if matches!(hero.state, HeroState::Dead | HeroState::Won) {
        return;
    }
    let x = context.feet[0] - context.area.x + if hero.facing_left { -9 } else { 9 };
    let y = context.feet[1] - context.area.y - 8;
    for share in [0.35, 0.55, 0.78, 1.0] {
        let glow =
            Draw::circle(x, y - 3, (share * (8.0 + 36.0 * left)) as i32, Color::hex(0xff9028));
        list.push("glow", glow.blend(Blend::Add).opacity(17));
    }
    let at = [x as f32, y as f32];
    list.push("hearth", part(context, "hearth", ember_clip(left), moment(context), at));
}
