//! The creatures of Moss Hollow and the Crystal Galleries.

use std::f64::consts::FRAC_PI_2;

use super::{ActorLook, Look, Manner, Response};
use crate::raster::{Color, Draw, DrawList};
use crate::sim::kinds::{burr, puffball, shardling, wisp};
use crate::sound::Effect;
use crate::view::actors::{Easel, Layer, foot};
use crate::view::effects::styles::*;
use crate::view::light::{FIRE, ICE, Reach, SMOULDER};
use crate::view::{TICK_SECONDS, TILE};

const SPORE: ParticleStyle =
    ParticleStyle { ramp: &[0xfff3d8, 0xf0d8a0, 0xc8a078], ticks: 26, ..DUST };
const SOIL: ParticleStyle = ParticleStyle { ramp: &[0xcf9a5e, 0x9c6644, 0x6b3f38], ..RUBBLE };

/// The picture of an actor that is held by its middle, so that it can be turned.
pub(super) fn about_its_middle<'a>(Easel { context, actor, .. }: Easel<'a, '_>) -> Draw<'a> {
    let pose = super::pose(actor);
    let seconds = pose.since.map_or(context.seconds(), |ticks| f64::from(ticks) * TICK_SECONDS);
    let [x, y] = foot(context, actor);
    let frame = context.art.sheet(pose.state.sheet).frame_at(pose.state.clip, seconds);
    frame.draw().flip_x(pose.flipped).at(x, y - (actor.body.h * f64::from(TILE / 2)) as i32)
}

/// Whether any of a small actor's picture can be in the frame.
pub(super) fn is_in_sight(Easel { context, actor, .. }: Easel) -> bool {
    let ([x, y], margin) = (foot(context, actor), 2 * TILE);
    (-margin..context.area.w + margin).contains(&x)
        && (-margin..context.area.h + margin).contains(&y)
}

impl ActorLook for puffball::Puffball {
    fn look(state: puffball::State) -> Look {
        use puffball::State::*;
        let clip = match state {
            Rest => "rest",
            Tell => "tell",
            Hop => "hop",
            Squashed => "squashed",
        };
        Look::new("puffball", clip).glowing(Reach::Small, SMOULDER)
    }

    fn respond(deed: puffball::Deed) -> Response {
        match deed {
            puffball::Deed::Hopped => Response::new(Effect::Hop, |effects, [x, y]| {
                effects.kick_up([x, y + 7.0], 2, 0.8);
            }),
            puffball::Deed::Puffed => Response::new(Effect::Puff, |effects, at| {
                effects.particles.place(&PALE_RING, at, 15.0);
                effects.particles.burst(&SPORE, 12, at, 2.2);
            })
            .rumbling(0.2, 0.4, 70),
        }
    }
}

impl ActorLook for burr::Burr {
    fn look(state: burr::State) -> Look {
        use burr::State::*;
        let look = |clip| Look::new("burr", clip);
        match state {
            Snuffle => look("snuffle").glowing(Reach::Small, SMOULDER),
            Tell => look("tell").glowing(Reach::Medium, FIRE),
            Roll => look("roll").glowing(Reach::Medium, FIRE),
            Dizzy => look("dizzy"),
            Bowled => look("bowled").glowing(Reach::Medium, ICE),
            Buried => look("buried"),
            Sprout => look("sprout"),
        }
    }

    fn respond(deed: burr::Deed) -> Response {
        use burr::Deed::*;
        match deed {
            Curled => Response::heard(Effect::Curl),
            Rolled => Response::new(Effect::Roll, |effects, [x, y]| {
                effects.kick_up([x, y + 7.0], 3, 1.4);
            }),
            Bowled => Response::new(Effect::Roll, |effects, at| {
                effects.particles.place(&ICE_RING, at, 16.0);
                effects.particles.burst(&COLD_SPARK, 6, at, 2.6);
            }),
            Dug => Response::new(Effect::Crumble, |effects, [x, y]| {
                effects.particles.spray(&SOIL, 7, [x, y + 4.0], [0.0, -1.8], 1.1);
            }),
        }
    }
}

impl ActorLook for shardling::Shardling {
    const MANNER: Manner = Manner::Painted;

    fn look(state: shardling::State) -> Look {
        let look = |clip| Look::new("shardling", clip);
        match state {
            shardling::State::Crawl => look("crawl").glowing(Reach::Small, SMOULDER),
            shardling::State::Duck => look("duck"),
            shardling::State::Tell => look("tell").glowing(Reach::Medium, FIRE),
        }
    }

    fn respond(deed: shardling::Deed) -> Response {
        match deed {
            shardling::Deed::Ducked => Response::new(Effect::Curl, |effects, at| {
                effects.particles.burst(&SHARD, 6, at, 1.8);
            }),
            shardling::Deed::Bristled => Response::heard(Effect::Bristle),
        }
    }

    fn paint<'a>(&self, easel: Easel<'a, '_>, list: &mut DrawList<'a>) {
        if easel.layer == Layer::Dangers && is_in_sight(easel) {
            let (picture, tilt) = (about_its_middle(easel), self.tilt());
            let turned = match tilt.fract() == 0.0 {
                true => picture.quarter_turns(tilt as i32),
                false => picture.rotate((tilt * FRAC_PI_2) as f32),
            };
            list.push("shardling", turned);
        }
    }
}

impl ActorLook for wisp::Wisp {
    fn look(state: wisp::State) -> Look {
        use wisp::State::*;
        let look = |clip| Look::new("wisp", clip);
        match state {
            Doze => look("doze").glowing(Reach::Medium, FIRE),
            Tell => look("tell").glowing(Reach::Large, FIRE),
            Drift => look("drift").glowing(Reach::Medium, FIRE),
            Linger | Return => look("peer").glowing(Reach::Medium, FIRE),
            Out => look("out"),
            Kindle => look("kindle").glowing(Reach::Small, SMOULDER),
        }
    }

    fn respond(deed: wisp::Deed) -> Response {
        match deed {
            wisp::Deed::Noticed => Response::heard(Effect::Blink),
            wisp::Deed::WentOut => Response::new(Effect::Gutter, |effects, at| {
                effects.particles.burst(&SMOKE, 5, at, 1.2);
                effects.particles.place(&ICE_RING, at, 18.0);
                effects.particles.burst(&ICE_STAR, 6, at, 2.0);
            }),
            wisp::Deed::Kindled => Response::new(Effect::Kindle, |effects, at| {
                effects.particles.gather(&SPARK, 6, at, 14.0);
            }),
        }
    }

    /// Marks the place that it is bound for, and the way there.
    fn paint<'a>(&self, easel: Easel<'a, '_>, list: &mut DrawList<'a>) {
        const DOT_SPACING: i32 = 10;
        let Easel { context, actor, layer, .. } = easel;
        let Some(lure) = self.bound_for().filter(|_| layer == Layer::Harmless) else { return };
        let ([x, y], from) = (context.pixel(lure), context.pixel(actor.body.center()));
        let (dx, dy) = (from[0] - x, from[1] - y);
        let length = (dx * dx + dy * dy).isqrt();
        for along in (DOT_SPACING..length).step_by(DOT_SPACING as usize) {
            let dot = Draw::circle(0, 0, 1, Color::hex(0xff7a9a).faded(150));
            list.push("lure", dot.at(x + dx * along / length, y + dy * along / length));
        }
        let mark = context.art.sheet("wisp").frame_at("mark", context.seconds());
        list.push("lure", mark.draw().at(x, y + TILE / 2));
    }
}
