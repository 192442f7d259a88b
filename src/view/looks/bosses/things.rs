//! What a boss lets fall, and the fires of a chase.

use super::marks::{self, YELLOW};
use super::{loud, moment, rays};
use crate::raster::DrawList;
use crate::sim::kinds::hearth::{self, Hearth};
use crate::sim::kinds::missile::{self, Missile, Sort, Stage};
use crate::sim::{Facts, Vec2};
use crate::sound::Effect;
use crate::view::actors::{Easel, Layer, foot};
use crate::view::effects::styles::*;
use crate::view::light::{FIRE, GOLD, Reach};
use crate::view::looks::{ActorLook, Look, Pitch, Response};
use crate::view::to_pixels;

impl ActorLook for Missile {
    fn look((sort, stage): (Sort, Stage)) -> Look {
        let clip = match (sort, stage) {
            (Sort::Stone, Stage::Hanging) => "loose-stone",
            (Sort::Stone, _) => "stone",
            (Sort::Icicle, Stage::Hanging) => "growing-icicle",
            (Sort::Icicle, _) => "icicle",
        };
        Look::new("missile", clip)
    }

    fn respond(missile::Deed::Broke(sort): missile::Deed) -> Response {
        match sort {
            Sort::Stone => Response::new(Effect::Pop, |effects, at| {
                effects.particles.spray(&RUBBLE, 8, at, [0.0, -2.0], 1.6);
                effects.kick_up(at, 3, 1.8);
                effects.shake(1.5);
            }),
            Sort::Icicle => Response::new(Effect::Pop, |effects, at| {
                effects.particles.spray(&SHARD, 12, at, [0.0, -1.6], 1.6);
            }),
        }
    }

    fn paint<'a>(
        &self,
        Easel { context, actor, layer, .. }: Easel<'a, '_>,
        list: &mut DrawList<'a>,
    ) {
        if layer == Layer::Harmless {
            let ([x, top], half) = (foot(context, actor), to_pixels(actor.body.w) / 2);
            let [_, y] = context.pixel(Vec2 { x: 0.0, y: self.floor() });
            marks::drop([x, y], half, top, YELLOW, list);
        }
    }
}

impl ActorLook for Hearth {
    fn look(state: hearth::State) -> Look {
        use hearth::State::*;
        match state {
            Banked => Look::new("hearth", "banked").glowing(Reach::Medium, FIRE),
            Burning => Look::new("hearth", "burning").glowing(Reach::Large, GOLD),
            DarkBeacon => Look::new("hearth", "dark-beacon"),
            LitBeacon => Look::new("hearth", "lit-beacon").glowing(Reach::Large, GOLD),
        }
    }

    fn respond(deed: hearth::Deed) -> Response {
        match deed {
            hearth::Deed::Fed => Response::new(Effect::Kindle, |effects, at| {
                effects.particles.place(&GOLD_RING, at, 34.0);
                effects.particles.spray(&LAMP_SPARK, 16, at, [0.0, -2.6], 1.6);
            }),
            hearth::Deed::Blazed => loud(Effect::Kindle, |effects, at| {
                effects.particles.place(&GOLD_RING, at, 240.0);
                effects.particles.wheel(&GOLD_STAR, 20, at, 9.0);
                effects.particles.spray(&LAMP_SPARK, 40, at, [0.0, -3.0], 3.0);
                effects.shake(3.0);
            }),
        }
        .pitched(Pitch::Fixed)
    }

    fn paint<'a>(
        &self,
        Easel { context, actor, layer, .. }: Easel<'a, '_>,
        list: &mut DrawList<'a>,
    ) {
        let is_ablaze = self.pose().state == hearth::State::LitBeacon;
        if layer == Layer::Behind && is_ablaze && context.options.flashes {
            let [x, y] = foot(context, actor);
            let flame = [x as f32, (y - to_pixels(actor.body.h)) as f32];
            rays(flame, 240.0, moment(context) / 200.0, GOLD, list);
        }
    }
}
