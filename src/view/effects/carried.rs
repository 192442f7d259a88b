//! The feather, a gem that is not yet safe and the keys, which float in a line behind the hero.

use super::{Point, shown_at};
use crate::raster::DrawList;
use crate::sim::World;
use crate::view::FrameContext;
use crate::view::looks::Look;
use crate::view::looks::pickups::{FEATHER, GEM, KEY};
use crate::view::noise::mix;

/// More things than this are counted on the HUD alone.
const MOST: usize = 4;
/// From the hero's soles to the foot of the first thing, and from each to the next, in pixels.
const FIRST: Point = [17.0, -19.0];
const SPACING: f32 = 12.0;
/// The share of the way to its place that the first thing covers in a tick.
const EAGERNESS: f32 = 0.2;

/// Where each is, at the last two ticks.
#[derive(Default)]
pub struct Carried([Option<[Point; 2]>; MOST]);

fn things(world: &World) -> impl Iterator<Item = Look> {
    let feather = world.hero().has_feather().then_some(FEATHER);
    let gem = world.has_loose_gem().then_some(GEM);
    feather.into_iter().chain(gem).chain(std::iter::repeat_n(KEY, world.keys() as usize))
}

/// The clip of the sheet `hearth` that shows the ember of a chase, with so much left.
pub fn ember_clip(left: f32) -> &'static str {
    match left {
        ..=0.25 => "ember-low",
        ..=0.6 => "ember",
        _ => "ember-high",
    }
}

impl Carried {
    pub fn tick(&mut self, world: &World, [x, y]: Point) {
        let behind = if world.hero().facing_left { 1.0 } else { -1.0 };
        let count = things(world).count();
        for (number, thing) in self.0.iter_mut().enumerate() {
            let place = [x + behind * (FIRST[0] + SPACING * number as f32), y + FIRST[1]];
            let from = thing.map_or([x, y - 6.0], |[_, now]| now);
            let share = EAGERNESS / (1.0 + 0.3 * number as f32);
            let to = [0, 1].map(|axis| mix(from[axis], place[axis], share));
            *thing = (number < count).then_some([from, to]);
        }
    }

    pub fn list<'a>(&self, context: FrameContext<'a>, list: &mut DrawList<'a>) {
        for ([before, now], Look { sheet, clip, .. }) in
            self.0.iter().flatten().zip(things(context.world))
        {
            let at = [0, 1].map(|axis| mix(before[axis], now[axis], context.fraction as f32));
            let [x, y] = shown_at(context, at);
            list.push(
                sheet,
                context.art.sheet(sheet).frame_at(clip, context.seconds()).draw().at(x, y),
            );
        }
    }
}
