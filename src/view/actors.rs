//! The pictures of all that moves or can be taken, other than the hero.

use super::effects::Effects;
use super::terrain::lava;
use super::{Shot, TICK_SECONDS, TILE, between};
use crate::raster::{self, Color, DrawList};
use crate::sim::{Actor, Kind, Rect, Vec2};

/// How far a picture may stick out of its actor's body, in pixels.
const OVERHANG: i32 = 3 * TILE;

/// The actors whose bodies are within `margin` pixels of the shot.
pub(super) fn near<'a>(shot: Shot<'a>, margin: i32) -> impl Iterator<Item = &'a Actor> {
    let raster::Rect { x, y, w, h } = shot.area;
    let tiles = |pixels: i32| f64::from(pixels) / f64::from(TILE);
    let near = Rect {
        x: tiles(x - margin),
        y: tiles(y - margin),
        w: tiles(w + 2 * margin),
        h: tiles(h + 2 * margin),
    };
    shot.world.actors().iter().filter(move |actor| actor.body.overlaps(near))
}

/// The pixel of the picture at which the middle of an actor's bottom edge is shown.
pub(super) fn foot(shot: Shot, actor: &Actor) -> [i32; 2] {
    let corner = between(actor.previous, actor.body.top_left(), shot.fraction);
    let wobble =
        if matches!(actor.kind, Kind::Coin(_)) { actor.hitbox().y - actor.body.y } else { 0.0 };
    shot.pixel(Vec2 { x: corner.x + actor.body.w / 2.0, y: corner.y + actor.body.h + wobble })
}

fn is_flood(actor: &Actor) -> bool {
    matches!(actor.kind, Kind::RisingLava(_))
}

/// Dangers are drawn in front of all else, captions included.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layer {
    Harmless,
    Dangers,
}

fn layer_of(actor: &Actor) -> Layer {
    match actor.appearance().sheet {
        "fireball" | "monster" | "walker" | "flyer" | "turret" | "shot" | "warden" | "wave" => {
            Layer::Dangers
        }
        _ => Layer::Harmless,
    }
}

pub(super) fn list<'a>(shot: Shot<'a>, layer: Layer, effects: &Effects, list: &mut DrawList<'a>) {
    for actor in near(shot, OVERHANG).filter(|actor| !is_flood(actor) && layer_of(actor) == layer) {
        let (look, [x, y]) = (actor.appearance(), foot(shot, actor));
        // Neighbours start their loops at different times, so that they do not march in step.
        let free_running = shot.seconds() + f64::from(actor.order() % 17) * 0.07;
        let seconds = look.since.map_or(free_running, |ticks| f64::from(ticks) * TICK_SECONDS);
        let frame = shot.art.sheet(look.sheet).frame_at(look.clip, seconds);
        let flash =
            if shot.preferences.flashes { effects.flash_on(actor) } else { Color::TRANSPARENT };
        list.push(look.sheet, frame.draw().at(x, y).flip_x(look.flipped).flash(flash));
    }
}

/// The row of the level's pixels that rising lava has reached, if it is near the shot.
pub(super) fn flood_line(shot: Shot) -> Option<i32> {
    let surface =
        |lava: &Actor| shot.pixel(between(lava.previous, lava.body.top_left(), shot.fraction))[1];
    Some(near(shot, OVERHANG).filter(|actor| is_flood(actor)).map(surface).min()? + shot.area.y)
}

/// Rising lava covers all that it has reached, rock and actors too.
pub(super) fn list_flood(shot: Shot, list: &mut DrawList) {
    if let Some(surface) = flood_line(shot) {
        let level = shot.level_area();
        lava::flood(
            shot,
            raster::Rect { y: surface, h: shot.area.bottom() - surface, ..level },
            list,
        );
    }
}
