//! The pictures of all that moves or can be taken, other than the hero.

use super::{Shot, TICK_SECONDS, TILE, between};
use crate::raster::{self, Draw, DrawList};
use crate::sim::{Actor, Kind, Rect, Vec2};

/// How far a picture may stick out of its actor's body, in tiles.
const OVERHANG: f64 = 3.0;

pub(super) fn list<'a>(shot: Shot<'a>, list: &mut DrawList<'a>) {
    let [x, y, w, h] = [shot.area.x, shot.area.y, shot.area.w, shot.area.h]
        .map(|pixels| f64::from(pixels) / f64::from(TILE));
    let near =
        Rect { x: x - OVERHANG, y: y - OVERHANG, w: w + 2.0 * OVERHANG, h: h + 2.0 * OVERHANG };
    let shown = || shot.world.actors().iter().filter(|actor| actor.body.overlaps(near));
    let is_flood = |actor: &&Actor| matches!(actor.kind, Kind::RisingLava(_));
    for actor in shown().filter(|actor| !is_flood(actor)) {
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
    shown().filter(is_flood).for_each(|lava| flood(shot, lava, list));
}

/// Rising lava covers all that it has reached: one row of its tile, then the tile's lower half.
fn flood<'a>(shot: Shot<'a>, lava: &Actor, list: &mut DrawList<'a>) {
    let look = lava.appearance();
    let tile = shot.art.sheet(look.sheet).frame_at(look.clip, shot.seconds()).sprite();
    let [x, y] = shot.pixel(between(lava.previous, lava.body.top_left(), shot.fraction));
    let grid = shot.world.level().grid();
    let level = raster::Rect::new(x, -shot.area.y, grid.width() * TILE, grid.height() * TILE);
    let surface = raster::Rect { y, h: tile.height(), ..level };
    let depths = raster::Rect { y: surface.bottom(), ..level };
    let lower_half = raster::Rect::new(0, tile.height() / 2, tile.width(), tile.height() / 2);
    for (draw, area) in [(Draw::image(tile), surface), (Draw::part(tile, lower_half), depths)] {
        list.push(look.sheet, draw.repeat().at(area.x, area.y).clip(area).clip(level));
    }
}
