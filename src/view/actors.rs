//! The pictures of all that moves or can be taken, other than the hero.

use super::{Shot, TICK_SECONDS, TILE, between};
use crate::raster::DrawList;
use crate::sim::{Rect, Vec2};

/// How far a picture may stick out of its actor's body, in tiles.
const OVERHANG: f64 = 3.0;

pub(super) fn list<'a>(shot: Shot<'a>, list: &mut DrawList<'a>) {
    let [x, y, w, h] = [shot.area.x, shot.area.y, shot.area.w, shot.area.h]
        .map(|pixels| f64::from(pixels) / f64::from(TILE));
    let near =
        Rect { x: x - OVERHANG, y: y - OVERHANG, w: w + 2.0 * OVERHANG, h: h + 2.0 * OVERHANG };
    for actor in shot.world.actors().iter().filter(|actor| actor.body.overlaps(near)) {
        let (look, body, hitbox) = (actor.appearance(), actor.body, actor.hitbox());
        // Neighbours start their loops at different times, so that they do not march in step.
        let free_running = shot.seconds() + f64::from(actor.order() % 17) * 0.07;
        let seconds = look.since.map_or(free_running, |ticks| f64::from(ticks) * TICK_SECONDS);
        let corner = between(actor.previous, body.top_left(), shot.fraction);
        let wobble = hitbox.y - body.y;
        let [x, y] = shot.pixel(Vec2 { x: corner.x + body.w / 2.0, y: corner.y + body.h + wobble });
        let frame = shot.art.sheet(look.sheet).frame_at(look.clip, seconds);
        list.push(look.sheet, frame.draw().at(x, y).flip_x(look.flipped));
    }
}
