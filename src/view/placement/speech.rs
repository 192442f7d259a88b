//! The place of a speech box: the best of a few round its speaker, or failing those any in the frame.
//! It stays there until something would pass under it, and then shuns the places that it has left.

use super::{CLEARANCE, Scene, grown, meet, room};
use crate::raster::Rect;
use crate::sim::World;

/// From the speaker's foot up to the box, in pixels. The first is the best: it clears the hero's
/// head in a full jump.
const LIFTS: [i32; 6] = [86, 110, 134, 166, 54, 22];
/// From the foot down to a box below it, in pixels.
const DROPS: [i32; 3] = [12, 44, 76];
/// Between the places that are tried when none of those is clear, in pixels.
const STEP: usize = 24;
/// How far to either side of the speaker the hero may be while reading, in pixels.
const READING: i32 = 72;
/// What counts against a place that the hero may jump to, that the banner has, and that the box has
/// had to leave. See [`Scene::drawback`].
const IN_REACH: i32 = 600;
const ON_BANNER: i32 = 300;
const LEFT_BEFORE: i32 = 250;
/// The least time from taking one place to taking the next. In a crowd it is better away than
/// hopping about.
const REST_TICKS: u8 = 40;

#[derive(Clone, Copy, Default)]
pub struct SpeechSpot {
    /// The level's pixel at the middle of the speaker's foot.
    pub foot: [i32; 2],
    size: [i32; 2],
    /// Where the box would be if the frame had no edges. `None` while no place is clear.
    chosen: Option<Rect>,
    /// Holds every place that it has had to leave.
    left: Rect,
    /// How long until it may take another place.
    rest_ticks: u8,
}

impl SpeechSpot {
    /// Keeps or finds a place for a box of `size` that is spoken from `foot`.
    pub fn tick(&mut self, foot: [i32; 2], size: [i32; 2], scene: Scene, banner: Option<Rect>) {
        if (foot, size) != (self.foot, self.size) {
            *self = Self { foot, size, ..Self::default() };
        }
        let lost = self.chosen.take_if(|place| !scene.is_clear(during(*place, scene)));
        self.left = lost.map_or(self.left, |place| self.left.union(during(place, scene)));
        self.rest_ticks = self.rest_ticks.saturating_sub(1);
        if self.chosen.is_none() && self.rest_ticks == 0 {
            self.chosen = self.choose(scene, banner);
            self.rest_ticks = self.chosen.map_or(0, |_| REST_TICKS);
        }
    }

    /// The level's pixels that the box takes in a frame that shows `area`.
    pub fn place(&self, world: &World, area: Rect) -> Option<Rect> {
        self.chosen.map(|place| kept_in(place, world, area))
    }

    /// All that it takes during a tick.
    pub fn place_during(&self, scene: Scene) -> Option<Rect> {
        self.chosen.map(|place| during(place, scene))
    }

    fn choose(&self, scene: Scene, banner: Option<Rect>) -> Option<Rect> {
        let ([x, y], [w, h]) = (self.foot, self.size);
        let best = Rect::new(x - w / 2, y - LIFTS[0] - h, w, h);
        let reach = Rect::new(x - READING, y - LIFTS[0], 2 * READING, LIFTS[0]);
        let banner = banner.map(|place| grown(place, CLEARANCE, CLEARANCE));
        let asides = [0, w / 4, (w / 2 - 12).max(0), w / 2 + READING, w / 2 + 2 * READING];
        let tops = LIFTS.map(|lift| y - lift - h).into_iter().chain(DROPS.map(|drop| y + drop));
        let places = tops.flat_map(|y| {
            let shifts = asides.into_iter().flat_map(|aside| [-aside, aside]).skip(1);
            shifts.map(move |shift| Rect { x: best.x + shift, y, w, h })
        });
        let cost =
            |&place: &Rect| {
                let shown = during(place, scene);
                let shunned =
                    [(Some(reach), IN_REACH), (banner, ON_BANNER), (Some(self.left), LEFT_BEFORE)];
                let costs = shunned.map(|(other, cost)| {
                    if other.is_some_and(|other| meet(shown, other)) { cost } else { 0 }
                });
                // A place that is only just clear is lost as soon as the frame's edge pushes it.
                let is_tight = !scene.is_clear(grown(shown, 4, 4));
                let way = (place.x - best.x).abs() + (place.y - best.y).abs();
                way + scene.drawback(shown) + costs.iter().sum::<i32>() + 40 * i32::from(is_tight)
            };
        let is_clear = |&place: &Rect| scene.is_clear(during(place, scene));
        let area = scene.areas[1];
        let anywhere = (area.y..area.bottom())
            .step_by(STEP)
            .flat_map(|y| (area.x..area.right()).step_by(STEP).map(move |x| Rect { x, y, w, h }));
        let near = places.filter(is_clear).min_by_key(cost);
        near.or_else(|| anywhere.filter(is_clear).min_by_key(cost))
    }
}

fn during(place: Rect, scene: Scene) -> Rect {
    let [before, after] = scene.areas.map(|area| kept_in(place, scene.world, area));
    before.union(after)
}

fn kept_in(place: Rect, world: &World, area: Rect) -> Rect {
    let room = room(world).moved(area.x, area.y);
    let x = place.x.min(room.right() - place.w).max(room.x);
    Rect { x, y: place.y.min(room.bottom() - place.h).max(room.y), ..place }
}
