//! Lenses and their beams, mirrors and sunstones.

use std::f32::consts::FRAC_PI_2;
use std::sync::LazyLock;

use super::creatures::{about_its_middle, is_in_sight};
use super::{ActorLook, Look, Manner, Response};
use crate::raster::{Blend, Color, Draw, DrawList, Rect, Sprite};
use crate::sim::Kind;
use crate::sim::kinds::lens::Ray;
use crate::sim::kinds::{lens, mirror, sunstone};
use crate::sound::Effect;
use crate::view::actors::{Easel, Layer};
use crate::view::effects::styles::*;
use crate::view::light::{FIRE, GLITTER, GOLD, ICE, Reach};
use crate::view::noise::stepped_light;
use crate::view::{FrameContext, hash};

/// A burning beam from its edge to its heart: how far each stripe reaches from the middle.
const STRIPES: [(i32, Color); 3] =
    [(3, Color::hex(0xe2452b)), (2, Color::hex(0xffc247)), (1, Color::hex(0xfff8dc))];
/// What a beam adds to the air beside it, and how far that reaches in a lit room and a dark one.
const HALO: Color = Color::rgb(112, 52, 22);
const HALO_REACH: [i32; 2] = [14, 34];
const WARNING: Color = Color::hex(0xff8a5c);
/// How far apart the sparks that run along a beam are, and the dashes of a warning.
const SPARK_SPACING: i32 = 28;
const DASH_SPACING: i32 = 8;

/// A ray in the picture's pixels.
#[derive(Clone, Copy)]
struct Stretch {
    from: [i32; 2],
    /// A step of one pixel.
    way: [i32; 2],
    length: i32,
}

impl Stretch {
    fn new(context: FrameContext, ray: Ray) -> Self {
        let (from, to) = (context.pixel(ray.from), context.pixel(ray.to));
        let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
        Self { from, way: [dx.signum(), dy.signum()], length: dx.abs() + dy.abs() }
    }

    /// The box between two distances along it, and two across it.
    fn part(self, along: [i32; 2], [near, far]: [i32; 2]) -> Rect {
        let ([x, y], [dx, dy]) = (self.from, self.way);
        let [start, end] = along.map(|it| it.clamp(0, self.length) * (dx + dy));
        let (first, size) = (start.min(end), (end - start).abs());
        match dx == 0 {
            true => Rect::new(x + near, y + first, far - near, size),
            false => Rect::new(x + first, y + near, size, far - near),
        }
    }

    fn band(self, across: [i32; 2]) -> Rect {
        self.part([0, self.length], across)
    }

    /// Where marks stand along it that are `spacing` apart and have travelled so far, and their
    /// numbers. Those outside the frame are left out.
    fn marks(self, frame: Rect, spacing: i32, travel: i32) -> impl Iterator<Item = (i32, i32)> {
        let places = (travel % spacing - spacing..self.length).step_by(spacing as usize);
        places
            .filter(move |&at| !self.part([at, at + spacing], [-8, 8]).intersect(frame).is_empty())
            .map(move |at| (at, (at - travel) / spacing))
    }
}

fn list_halo(context: FrameContext, stretch: Stretch, list: &mut DrawList) {
    static ENDS: LazyLock<[Sprite; 2]> = LazyLock::new(|| HALO_REACH.map(round_halo));
    let size = usize::from(context.world.level().is_dark());
    let reach = HALO_REACH[size];
    let angle = if stretch.way[0] == 0 { 0.0 } else { FRAC_PI_2 };
    let black = Color::rgb(0, 0, 0);
    for (across, colors) in [([-reach, 0], [black, HALO]), ([0, reach], [HALO, black])] {
        let halo = Draw::gradient_along(stretch.band(across), colors, angle, 7);
        list.push("beam", halo.blend(Blend::Add));
    }
    for (along, outwards) in [(0, -1), (stretch.length, 1)] {
        let [x, y] = [0, 1].map(|axis| stretch.from[axis] + stretch.way[axis] * along);
        let way = stretch.way.map(|step| step * outwards);
        let beyond = Stretch { from: [x, y], way, length: reach }.band([-reach, reach]);
        let end = Draw::image(&ENDS[size]).centered().at(x, y).clip(beyond);
        list.push("beam", end.blend(Blend::Add));
    }
}

/// The halo of a point. Half of it rounds off each end of a ray's.
fn round_halo(reach: i32) -> Sprite {
    Sprite::from_fn(2 * reach, 2 * reach, |x, y| {
        let [dx, dy] = [x, y].map(|along| (along - reach) as f32 + 0.5);
        let strength = 1.0 - (dx * dx + dy * dy).sqrt() / reach as f32;
        stepped_light(HALO, strength.max(0.0), 7, [x, y])
    })
}

fn list_burning(context: FrameContext, stretch: Stretch, list: &mut DrawList) {
    for (reach, color) in STRIPES {
        list.push("beam", Draw::rect(stretch.band([-reach, reach]), color));
    }
    let travel = (context.seconds() * 150.0) as i32;
    for (at, number) in stretch.marks(context.frame(), SPARK_SPACING, travel) {
        let aside = (hash(number, 0, 17) % 14) as i32 - 7;
        list.push("beam", Draw::rect(stretch.part([at, at + 9], [-2, 2]), STRIPES[2].1));
        list.push("beam", Draw::rect(stretch.part([at + 12, at + 16], [aside, aside + 1]), GOLD));
    }
}

fn list_warning(context: FrameContext, stretch: Stretch, list: &mut DrawList) {
    list.push("beam", Draw::rect(stretch.band([-1, 1]), WARNING.faded(60)));
    let travel = (context.seconds() * 40.0) as i32;
    for (at, _) in stretch.marks(context.frame(), DASH_SPACING, travel) {
        list.push("beam", Draw::rect(stretch.part([at, at + 4], [-1, 0]), WARNING));
    }
}

/// Beams lie under all the things that they meet, and their light behind the rock.
fn list_beam<'a>(mut beam: lens::Beam, easel: Easel<'a, '_>, list: &mut DrawList<'a>) {
    let Easel { context, layer, .. } = easel;
    let actors = context.world.actors();
    while let Some(ray) = beam.next_ray(context.world.level().grid(), actors) {
        let (stretch, reach) = (Stretch::new(context, ray), HALO_REACH[1]);
        if stretch.band([-reach, reach]).intersect(context.frame()).is_empty() {
            continue;
        }
        let is_turned = ray.target.is_some_and(|it| matches!(actors[it].kind, Kind::Mirror(_)));
        match (layer, ray.burns) {
            (Layer::Behind, true) => list_halo(context, stretch, list),
            (Layer::Harmless, true) => list_burning(context, stretch, list),
            (Layer::Harmless, false) => list_warning(context, stretch, list),
            (Layer::Dangers, true) if !is_turned => {
                let [x, y] = context.pixel(ray.to);
                let splash = context.art.sheet("lens").frame_at("splash", context.seconds());
                let back = stretch.way.map(|step| -step);
                list.push("beam", splash.draw().quarter_turns(turns_from_up(back)).at(x, y));
            }
            _ => {}
        }
    }
}

fn turns_from_up(way: [i32; 2]) -> i32 {
    match way {
        [1, _] => 1,
        [_, 1] => 2,
        [-1, _] => 3,
        _ => 0,
    }
}

impl ActorLook for lens::Lens {
    const MANNER: Manner = Manner::Painted;

    fn look(state: lens::State) -> Look {
        let look = |clip| Look::new("lens", clip);
        match state {
            lens::State::Steady => look("steady").glowing(Reach::Large, FIRE),
            lens::State::Dark => look("dark"),
            lens::State::Warning => look("tell").glowing(Reach::Small, GLITTER),
            lens::State::Burning => look("burn").glowing(Reach::Medium, FIRE),
        }
    }

    fn respond(deed: lens::Deed) -> Response {
        match deed {
            lens::Deed::Charged => Response::heard(Effect::Charge),
            lens::Deed::Fired => Response::new(Effect::Beam, |effects, at| {
                effects.particles.burst(&SPARK, 4, at, 1.8);
            }),
        }
    }

    fn paint<'a>(&self, easel: Easel<'a, '_>, list: &mut DrawList<'a>) {
        if let Some(beam) = self.beam(easel.actor.body).filter(|_| easel.layer != Layer::Front) {
            list_beam(beam, easel, list);
        }
        if easel.layer == Layer::Dangers && is_in_sight(easel) {
            let turns = turns_from_up([self.way().x as i32, self.way().y as i32]);
            list.push("lens", about_its_middle(easel).quarter_turns(turns));
        }
    }
}

impl ActorLook for mirror::Mirror {
    fn look(state: mirror::State) -> Look {
        let look = |clip| Look::new("mirror", clip);
        match state {
            mirror::State::Dull => look("dull").glowing(Reach::Medium, ICE),
            mirror::State::Lit => look("lit").glowing(Reach::Large, FIRE),
            mirror::State::Swinging => look("swing").glowing(Reach::Medium, ICE),
        }
    }

    fn respond(deed: mirror::Deed) -> Response {
        match deed {
            mirror::Deed::Turned => Response::new(Effect::Mirror, |effects, at| {
                effects.particles.place(&PALE_RING, at, 16.0);
                effects.particles.burst(&ICE_STAR, 5, at, 1.8);
            }),
            mirror::Deed::Blazed => Response::new(Effect::Beam, |effects, at| {
                effects.particles.place(&HOT_RING, at, 22.0);
                effects.flare(at, Reach::Large, GOLD);
            }),
        }
    }
}

impl ActorLook for sunstone::Sunstone {
    fn look(state: sunstone::State) -> Look {
        let look = |clip| Look::new("sunstone", clip);
        match state {
            sunstone::State::Whole => look("whole"),
            sunstone::State::Heating => look("heat").glowing(Reach::Small, GLITTER),
            sunstone::State::Melted => look("melt").glowing(Reach::Small, GLITTER),
        }
    }

    fn respond(sunstone::Deed::Melted: sunstone::Deed) -> Response {
        Response::new(Effect::Melt, |effects, at| {
            effects.particles.burst(&LAMP_MOTE, 4, at, 1.4);
            effects.shake(1.0);
        })
    }
}
