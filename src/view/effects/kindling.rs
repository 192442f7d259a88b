//! The lighting of the lamp: an ember flies from the hero's hand, the wick catches, and the light
//! swells. All of it follows from how long ago the lamp was reached, so it keeps no state.

use std::f32::consts::TAU;

use super::styles::{GOLD_RING, GOLD_STAR, LAMP_MOTE, LAMP_SPARK};
use super::{Effects, Point, point, shown_at};
use crate::raster::{Blend, Color, Draw, DrawList};
use crate::sim::{Goal, Status, Vec2, World};
use crate::view::FrameContext;
use crate::view::light::{GOLD, Lamp, Reach};
use crate::view::looks::{self, pickups::EMBER};
use crate::view::noise::mix;

/// How long the ember flies, in ticks. The lamp's clip `lit` and its sound wait as long.
const CATCH_TICKS: u32 = 12;
/// How long the light then takes to reach its full size, in ticks.
const SWELL_TICKS: f32 = 26.0;
/// How far the flame is above the lamp's foot, and the hero's hand above its soles, in pixels.
const FLAME_HEIGHT: f32 = 33.0;
const HAND_HEIGHT: f32 = 16.0;
/// How far the ember's flight bends upwards, in pixels.
const LOB: f32 = 20.0;
/// The sizes of the layers of the halo and of each beam, as shares of the largest.
const LAYERS: [f32; 5] = [0.3, 0.45, 0.62, 0.8, 1.0];
/// In pixels, at its largest.
const HALO_RADIUS: f32 = 72.0;
/// Redder than the flame, since most backdrops are blue.
const WARMTH: Color = Color::hex(0xffa820);
const RAYS: u8 = 9;
/// How long the beams take to go once round.
const TURN_SECONDS: f64 = 15.0;
/// In pixels, at its longest.
const RAY_LENGTH: f32 = 150.0;

/// A lamp that has been reached.
#[derive(Clone, Copy)]
pub struct Kindling {
    pub flame: Point,
    ticks: u32,
}

impl Kindling {
    pub fn of(world: &World) -> Option<Self> {
        let actors = (world.status() == Status::Won).then(|| world.actors())?;
        actors.iter().filter(|actor| actor.goal() == Some(Goal::Lamp)).find_map(|lamp| {
            let [x, y] = point(Vec2 { y: lamp.body.bottom(), ..lamp.body.center() });
            Some(Self { flame: [x, y - FLAME_HEIGHT], ticks: looks::pose(lamp).since? })
        })
    }

    /// Throws this tick's sparks.
    pub(super) fn tick(self, effects: &mut Effects) {
        let particles = &mut effects.particles;
        match self.ticks.checked_sub(CATCH_TICKS) {
            Some(0) => {
                particles.place(&GOLD_RING, self.flame, 56.0);
                particles.wheel(&GOLD_STAR, 12, self.flame, 5.0);
                particles.spray(&LAMP_SPARK, 30, self.flame, [0.0, -2.8], 2.2);
                effects.shake(2.0);
            }
            Some(7) => particles.place(&GOLD_RING, self.flame, 110.0),
            Some(1..40) => particles.spray(&LAMP_MOTE, 1, self.flame, [0.0, -1.2], 2.6),
            _ => {}
        }
    }

    /// How far the light has grown, from 0 to 1. It starts fast and settles.
    fn swell(self, context: FrameContext) -> f32 {
        let burnt = self.ticks as f32 + context.fraction as f32 - CATCH_TICKS as f32;
        1.0 - (1.0 - (burnt / SWELL_TICKS).clamp(0.0, 1.0)).powi(2)
    }

    /// The same for the light that fills the room, which a player who turns off flashes is spared.
    pub fn blaze(self, context: FrameContext) -> f32 {
        if context.options.flashes { self.swell(context) } else { 0.0 }
    }

    /// The flame's own light.
    pub fn lamp(self, context: FrameContext) -> Lamp {
        let color = GOLD.faded((255.0 * self.swell(context)) as u8);
        Lamp { at: shown_at(context, self.flame), reach: Reach::Large, color }
    }

    /// A halo, and beams that turn slowly. Each is several of different sizes, so that it fades.
    pub fn list_blaze(self, context: FrameContext, list: &mut DrawList) {
        let ([x, y], blaze) = (shown_at(context, self.flame), self.blaze(context));
        let turned = (context.seconds() / TURN_SECONDS).fract() as f32;
        let mut add =
            |light: Draw<'static>| list.push("blaze", light.blend(Blend::Add).opacity(14));
        for share in LAYERS.into_iter().filter(|_| blaze > 0.0) {
            add(Draw::circle(x, y, (HALO_RADIUS * blaze * share) as i32, WARMTH));
            for ray in 0..RAYS {
                let angle = TAU * (turned + f32::from(ray) / f32::from(RAYS));
                let length = RAY_LENGTH * blaze * share * (1.0 - 0.15 * f32::from(ray % 3));
                let tip = |angle| [length * libm::cosf(angle), length * libm::sinf(angle)];
                let beam = [[0.0; 2], tip(angle - 0.09), tip(angle + 0.09)];
                add(Draw::triangle(beam, WARMTH).at(x, y));
            }
        }
    }

    /// The ember, while it is in flight.
    pub fn list_ember<'a>(self, context: FrameContext<'a>, list: &mut DrawList<'a>) {
        let flown = (self.ticks as f32 + context.fraction as f32) / (CATCH_TICKS + 1) as f32;
        if self.ticks < CATCH_TICKS {
            let hand = [context.feet[0] as f32, context.feet[1] as f32 - HAND_HEIGHT];
            let [x, y] = [0, 1].map(|axis| mix(hand[axis], self.flame[axis] + 0.5, flown));
            let [x, y] = shown_at(context, [x, y - 4.0 * LOB * flown * (1.0 - flown)]);
            let ember = context.art.sheet(EMBER.sheet).frame_at(EMBER.clip, context.seconds());
            list.push(EMBER.sheet, Draw::image(ember.sprite()).centered().at(x, y));
        }
    }
}
