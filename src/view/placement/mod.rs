//! Where a sign's box and the level's banner may stand: clear of the HUD, the hero, every danger
//! and each other. It is settled tick by tick, so it does not depend on which frames are drawn.

mod banner;
mod speech;
#[cfg(test)]
mod tests;

use super::{FRAME_HEIGHT, FRAME_WIDTH, TILE, to_pixels};
use crate::raster::Rect;
use crate::sim::{Actor, Cell, Vec2, World};
pub(super) use banner::{BannerSpot, Title};
pub(super) use speech::SpeechSpot;

/// The frame without the HUD's row above, and the boss's bar and the game's own lines below.
const ROOM: Rect = Rect::new(4, 33, FRAME_WIDTH - 8, FRAME_HEIGHT - 33 - 44);
/// The same without the rim along which arrows point to the last few coins.
const ROOM_AMONG_ARROWS: Rect = Rect::new(37, 61, FRAME_WIDTH - 2 * 37, FRAME_HEIGHT - 2 * 61);
/// What is left round the hero and dangers, for their pictures and the shake, in pixels.
const CLEARANCE: i32 = 8;
/// How far ahead the way of something that moves is reckoned: in ticks, and at most in pixels.
const FORESIGHT: (f64, i32) = (45.0, 160);
/// How high the hero jumps, in pixels.
const JUMP: i32 = 54;

/// What a box has to keep clear of during one tick. Boxes are in the level's pixels.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub world: &'a World,
    /// What the frame shows as the tick begins, and as it ends.
    pub areas: [Rect; 2],
}

impl Scene<'_> {
    /// Whether `place` covers neither the hero nor a danger.
    fn is_clear(self, place: Rect) -> bool {
        let (place, hero) = (grown(place, CLEARANCE, CLEARANCE), self.world.hero());
        let is_under = |actor: &Actor| meet(place, swept(actor.body, actor.previous));
        !meet(place, swept(hero.body, hero.previous))
            && !self.has_deadly_cell(place)
            && !self.world.actors().iter().any(|actor| actor.role().is_deadly() && is_under(actor))
    }

    fn has_deadly_cell(self, place: Rect) -> bool {
        let span = |from: i32, to: i32| from.div_euclid(TILE)..=(to - 1).div_euclid(TILE);
        let grid = self.world.level().grid();
        span(place.y, place.bottom()).any(|row| {
            span(place.x, place.right())
                .any(|col| matches!(grid.cell(col, row), Some(Cell::Lava | Cell::Spikes(_))))
        })
    }

    /// How poor a clear place is, as the pixels that a box would go to find a better: something
    /// may soon come that way, or it hides a thing that is worth seeing.
    fn drawback(self, place: Rect) -> i32 {
        let (near, hero) = (grown(place, CLEARANCE, CLEARANCE), self.world.hero());
        let body = pixels(hero.body);
        let jump = body.union(body.moved(0, if hero.is_grounded() { -JUMP } else { 0 }));
        let is_in_heros_way =
            meet(near, grown(jump, 2 * TILE, 0)) || meet(near, way_ahead(hero.body, hero.previous));
        let of_actor = |actor: &Actor| {
            let body = pixels(actor.body);
            // What stands still may yet shoot along its row, or leap or drip along its column.
            let lanes = [grown(body, FORESIGHT.1, 0), grown(body, 0, FORESIGHT.1)];
            match actor.role().is_deadly() {
                true if meet(near, grown(way_ahead(actor.body, actor.previous), TILE, TILE)) => 400,
                true if lanes.into_iter().any(|lane| meet(near, lane)) => 150,
                false if meet(place, body) => 60,
                _ => 0,
            }
        };
        600 * i32::from(is_in_heros_way) + self.world.actors().iter().map(of_actor).sum::<i32>()
    }
}

/// The part of the frame that a box may use.
fn room(world: &World) -> Rect {
    let has_arrows = super::hud::arrows::are_shown(world);
    if has_arrows { ROOM_AMONG_ARROWS } else { ROOM }
}

pub(super) fn meet(one: Rect, other: Rect) -> bool {
    !one.intersect(other).is_empty()
}

fn grown(Rect { x, y, w, h }: Rect, dx: i32, dy: i32) -> Rect {
    Rect::new(x - dx, y - dy, w + 2 * dx, h + 2 * dy)
}

fn pixels(body: crate::sim::Rect) -> Rect {
    Rect::new(to_pixels(body.x), to_pixels(body.y), to_pixels(body.w), to_pixels(body.h))
}

/// All that a body has covered since its top left was at `previous`.
fn swept(body: crate::sim::Rect, previous: Vec2) -> Rect {
    pixels(body).union(pixels(body.shifted(previous.x - body.x, previous.y - body.y)))
}

/// All that it will soon cover, if it goes on as it does.
fn way_ahead(body: crate::sim::Rect, previous: Vec2) -> Rect {
    let (ticks, most) = FORESIGHT;
    let [dx, dy] = [body.x - previous.x, body.y - previous.y]
        .map(|step| to_pixels(step * ticks).clamp(-most, most));
    pixels(body).union(pixels(body).moved(dx, dy))
}
