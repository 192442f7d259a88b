//! The Prism, which is put together from rotated parts, and its beams.

use std::f32::consts::FRAC_PI_2;

use super::marks::{self, MAGENTA, RED, YELLOW};
use super::shards::{self, Dance, Place};
use super::{eased, loud, moment, part, rays, towards};
use crate::raster::{Blend, Color, Draw, DrawList};
use crate::sim::Facts;
use crate::sim::kinds::prism::tuning::*;
use crate::sim::kinds::prism::{Deed, Prism, State, beams};
use crate::sound::{Effect, Piece};
use crate::view::actors::{Easel, Layer, foot};
use crate::view::effects::Point;
use crate::view::effects::styles::*;
use crate::view::light::{ICE, Reach, VIOLET};
use crate::view::looks::{ActorLook, Boss, Look, Manner, Response};
use crate::view::to_pixels;

const SHEET: &str = "prism";
/// What dulls a shard that can do no harm.
const DULL: Color = Color::hex(0x8890c0);

fn color_of(attack: Attack) -> Color {
    match attack {
        Attack::Lance => RED,
        Attack::Sweep => YELLOW,
        Attack::Fan => MAGENTA,
    }
}

impl ActorLook for Prism {
    const MANNER: Manner = Manner::Painted;
    const BOSS: Option<Boss> = Some(Boss {
        name: "The Prism",
        music: Piece::Prism,
        flash: Color::rgba(255, 200, 90, 200),
    });

    fn look(state: State) -> Look {
        let clip = match state {
            State::Sleep => return Look::new(SHEET, "sleep"),
            State::Shatter | State::Broken => return Look::new(SHEET, "broken"),
            State::Wake => "wake",
            State::Rest | State::Gather(_) | State::Shut | State::Roar => "idle",
            State::Tell(Attack::Lance) => "tell-lance",
            State::Tell(Attack::Sweep) => "tell-sweep",
            State::Tell(Attack::Fan) => "tell-fan",
            State::Fire(Attack::Lance) => "lance",
            State::Fire(Attack::Sweep) => "sweep",
            State::Fire(Attack::Fan) => "fan",
            State::Open => "open",
            State::Struck | State::Crack => "hurt",
        };
        let glow = match state {
            State::Tell(attack) | State::Fire(attack) => color_of(attack),
            State::Open => ICE,
            _ => VIOLET.faded(150),
        };
        Look::new(SHEET, clip).glowing(Reach::Large, glow)
    }

    fn respond(deed: Deed) -> Response {
        match deed {
            Deed::Rang => loud(Effect::Roar, |effects, at| {
                effects.particles.place(&ICE_RING, at, 130.0);
                effects.particles.wheel(&VIOLET_STAR, 18, at, 9.0);
                effects.shake(3.0);
            }),
            Deed::Warned(attack) => {
                let sound = match attack {
                    Attack::Lance => Effect::Charge,
                    Attack::Sweep => Effect::Mirror,
                    Attack::Fan => Effect::Blink,
                };
                loud(sound, |effects, at| effects.particles.gather(&VIOLET_WISP, 14, at, 70.0))
            }
            Deed::Fired => loud(Effect::Beam, |effects, _| effects.shake(2.0)),
            Deed::Opened => loud(Effect::Stun, |effects, at| {
                effects.particles.burst(&ICE_STAR, 12, at, 5.0);
            }),
            Deed::Pierced => loud(Effect::Wound, |effects, at| {
                effects.particles.place(&GLINT, at, 40.0);
                effects.particles.burst(&SHARD, 26, at, 4.0);
                effects.flare(at, Reach::Large, Color::WHITE);
                effects.shake(3.5);
            })
            .flashing()
            .rumbling(0.6, 0.5, 150),
            Deed::Shattered => loud(Effect::Shatter, |effects, at| {
                effects.particles.place(&ICE_RING, at, 200.0);
                effects.particles.wheel(&VIOLET_STREAK, 28, at, 12.0);
                effects.particles.burst(&GLASS, 60, at, 5.0);
                effects.particles.burst(&GLASS, 40, at, 2.4);
                effects.flare(at, Reach::Large, Color::WHITE);
                effects.shake(5.0);
            })
            .rumbling(0.9, 0.6, 350),
        }
    }

    fn paint<'a>(&self, easel: Easel<'a, '_>, list: &mut DrawList<'a>) {
        let Easel { context, actor, layer, .. } = easel;
        let pose = self.pose();
        // In its sleep and its ruin the shards lie on the floor, half sunk in it.
        let is_down = matches!(pose.state, State::Sleep | State::Broken);
        if layer != if is_down { Layer::Behind } else { Layer::Dangers } {
            return;
        }
        let (middle, [x, y]) = (actor.body.center(), foot(context, actor));
        let eye = [x as f32, (y - to_pixels(CORE / 2.0)) as f32];
        let floor = beams::floor_below(context.world.level().grid(), middle);
        let dance = Dance {
            state: pose.state,
            ticks: pose.since.unwrap_or(0) as f32,
            moment: moment(context),
            gaze: self.gaze() as f32,
            depth: to_pixels(floor - middle.y) as f32,
        };
        list_beams(self, easel, dance, eye, list);
        if !matches!(pose.state, State::Shatter | State::Broken) {
            list_core(self, easel, dance, eye, list);
        }
        let tint = match pose.state {
            State::Tell(attack) | State::Fire(attack) => color_of(attack).mix(Color::WHITE, 40),
            State::Sleep | State::Open | State::Broken => DULL,
            _ => Color::WHITE,
        };
        for shard in (0..shards::COUNT).rev() {
            let Place { at: [dx, dy], angle } = dance.place(shard);
            let clip = if shard < shards::INNER { "shard" } else { "mirror" };
            let glint = if is_down { 0.0 } else { dance.moment + f32::from(shard) * 5.0 };
            let draw = part(context, SHEET, clip, glint, [eye[0] + dx, eye[1] + dy]);
            list.push(SHEET, draw.rotate(angle).tint(tint));
        }
    }
}

fn list_core<'a>(
    prism: &Prism,
    easel: Easel<'a, '_>,
    dance: Dance,
    eye: Point,
    list: &mut DrawList<'a>,
) {
    let (context, Dance { state, ticks, moment, gaze, .. }) = (easel.context, dance);
    let shudder = if state == State::Crack { 2.0 * context.options.shake } else { 0.0 };
    let eye = [eye[0] + shudder * libm::sinf(ticks * 2.0), eye[1]];
    let piece = |clip, at| part(context, SHEET, clip, ticks, at);
    match state {
        State::Open => {
            // Rings close in on the core, and say where to dash.
            for lag in [0.0, 0.5] {
                let share = (ticks / 50.0 + lag).fract();
                let ring =
                    Draw::ring(eye[0] as i32, eye[1] as i32, (50.0 - 28.0 * share) as i32, 2, ICE);
                list.push(SHEET, ring.opacity((220.0 * share) as u8));
            }
        }
        State::Crack if context.options.flashes => {
            rays(eye, 300.0 * eased(ticks, CRACK_TICKS), ticks / 70.0, Color::WHITE, list);
        }
        State::Crack | State::Struck => {}
        State::Sleep => list.push(SHEET, piece("halo", eye).tint(DULL)),
        _ => list.push(SHEET, piece("halo", eye).rotate(moment * 0.008)),
    }
    let flash = if context.options.flashes {
        easel.effects.flash_on(easel.actor)
    } else {
        Color::TRANSPARENT
    };
    list.push(SHEET, piece(Prism::look(state).clip, eye).flash(flash));
    let pupil = match state {
        State::Sleep | State::Struck | State::Crack => None,
        State::Wake => (ticks > 70.0).then_some("pupil"),
        State::Tell(_) | State::Fire(_) => Some("slit"),
        _ => Some("pupil"),
    };
    if let Some(pupil) = pupil {
        let [x, y] = towards([0.0; 2], gaze, 1.0);
        list.push(SHEET, piece(pupil, [eye[0] + 6.0 * x, eye[1] + 3.0 * y]));
    }
    let cracks = prism.cracks() + usize::from(state == State::Crack);
    for clip in ["crack-1", "crack-2", "crack-3"].into_iter().take(cracks) {
        list.push(SHEET, piece(clip, eye));
    }
}

/// Each beam is a thin line first, with a mark where it will meet rock.
fn list_beams(prism: &Prism, easel: Easel, dance: Dance, eye: Point, list: &mut DrawList) {
    let (State::Tell(attack) | State::Fire(attack)) = dance.state else { return };
    let (context, middle, color) = (easel.context, easel.actor.body.center(), color_of(attack));
    let (grid, is_firing) = (context.world.level().grid(), dance.state == State::Fire(attack));
    if attack == Attack::Sweep {
        let share = if is_firing { dance.ticks / f32::from(attack.fire_ticks()) } else { 0.0 };
        let [[from, y], [to, _]] =
            [share.into(), 1.0].map(|share| context.pixel(prism.swept(grid, middle, share)));
        marks::lane(context, [from, to], y, color, list);
    }
    let is_tracking = attack == Attack::Lance && dance.ticks < TRACK_TICKS.into();
    for angle in prism.beams() {
        let end = context.pixel(beams::end(grid, middle, angle));
        let ends = [eye, end.map(|along| along as f32)];
        let across = angle as f32 + FRAC_PI_2;
        if is_firing {
            let left = f32::from(attack.fire_ticks()) - dance.ticks;
            let girth = (left / 4.0).clamp(0.4, 1.0);
            bar(ends, across, 9.0 * girth, color.faded(70), Blend::Add, list);
            bar(ends, across, 4.5 * girth, color, Blend::Alpha, list);
            bar(ends, across, 2.0 * girth, Color::WHITE, Blend::Alpha, list);
            marks::star(end, 12.0 * girth, Color::WHITE.mix(color, 70), list);
            continue;
        }
        if !is_tracking {
            bar(ends, across, 4.0, color.faded(40), Blend::Alpha, list);
        }
        list.push("beam", Draw::line(eye.map(|along| along as i32), end, color));
        match attack {
            Attack::Lance => marks::sight(end, if is_tracking { 14 } else { 9 }, color, list),
            Attack::Sweep | Attack::Fan => marks::star(end, 7.0, color, list),
        }
    }
}

/// A band between two points, which reaches `half` pixels each way at the angle `across`.
fn bar(
    [from, to]: [Point; 2],
    across: f32,
    half: f32,
    color: Color,
    blend: Blend,
    list: &mut DrawList,
) {
    let [a, b, c, d] = [(from, half), (from, -half), (to, -half), (to, half)]
        .map(|(end, aside)| towards(end, across, aside));
    for corners in [[a, b, c], [a, c, d]] {
        list.push("beam", Draw::triangle(corners, color).blend(blend));
    }
}
