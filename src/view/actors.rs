//! The pictures of all that moves or can be taken, other than the hero.

use super::effects::Effects;
use super::looks::{self, Manner, manner};
use super::terrain::lava;
use super::{Art, FrameContext, TICK_SECONDS, TILE, between};
use crate::raster::{self, Color, DrawList};
use crate::sim::{Actor, HeroState, Pose, Rect, Vec2};

/// How far a picture may stick out of its actor's body, in pixels.
const OVERHANG: i32 = 3 * TILE;

/// A hero who lives this deep in rising lava, in pixels, is kept from harm by an assist.
const DEADLY_DEPTH: i32 = 6;
/// Over so many pixels more the lava clears, until it has this opacity.
const CLEARING_DEPTH: i32 = 16;
const CLEAREST: i32 = 90;

/// The actors whose bodies are within `margin` pixels of the frame.
pub(super) fn near<'a>(context: FrameContext<'a>, margin: i32) -> impl Iterator<Item = &'a Actor> {
    let raster::Rect { x, y, w, h } = context.area;
    let tiles = |pixels: i32| f64::from(pixels) / f64::from(TILE);
    let near = Rect {
        x: tiles(x - margin),
        y: tiles(y - margin),
        w: tiles(w + 2 * margin),
        h: tiles(h + 2 * margin),
    };
    context.world.actors().iter().filter(move |actor| actor.body.overlaps(near))
}

/// The pixel of the picture at which the middle of an actor's bottom edge is shown.
pub(super) fn foot(context: FrameContext, actor: &Actor) -> [i32; 2] {
    let corner = between(actor.previous, actor.body.top_left(), context.fraction);
    let wobble =
        if manner(actor) == Manner::Bobbing { actor.hitbox().y - actor.body.y } else { 0.0 };
    context.pixel(Vec2 { x: corner.x + actor.body.w / 2.0, y: corner.y + actor.body.h + wobble })
}

fn is_flood(actor: &Actor) -> bool {
    manner(actor) == Manner::Flood
}

/// Dangers are drawn in front of all else, captions included.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layer {
    /// Behind lava and rock.
    Behind,
    Harmless,
    Dangers,
    /// In front of the hero.
    Front,
}

/// What an actor needs to [paint](looks::paint) itself in one layer.
#[derive(Clone, Copy)]
pub(super) struct Easel<'a, 'e> {
    pub context: FrameContext<'a>,
    pub actor: &'a Actor,
    pub layer: Layer,
    pub effects: &'e Effects,
}

fn layer_of(actor: &Actor) -> Layer {
    match manner(actor) {
        // It comes out of rock, and sinks into lava.
        Manner::Molten => Layer::Behind,
        _ if actor.role().is_deadly() => Layer::Dangers,
        _ => Layer::Harmless,
    }
}

pub(super) fn list<'a>(
    context: FrameContext<'a>,
    layer: Layer,
    effects: &Effects,
    list: &mut DrawList<'a>,
) {
    for actor in context.world.actors() {
        looks::paint(Easel { context, actor, layer, effects }, list);
    }
    let has_picture = |actor| !matches!(manner(actor), Manner::Flood | Manner::Painted);
    for actor in near(context, OVERHANG).filter(|&it| layer_of(it) == layer && has_picture(it)) {
        let Pose { state: look, flipped, since } = looks::pose(actor);
        debug_assert!(
            Art::builtin().sheet(look.sheet).clip(look.clip).is_some(),
            "the sheet `{}` has no clip `{}`",
            look.sheet,
            look.clip
        );
        let [x, y] = foot(context, actor);
        // Neighbours start their loops at different times, so that they do not march in step.
        let free_running = context.seconds() + f64::from(actor.order() % 17) * 0.07;
        let seconds = since.map_or(free_running, |ticks| f64::from(ticks) * TICK_SECONDS);
        let frame = context.art.sheet(look.sheet).frame_at(look.clip, seconds);
        let flash =
            if context.options.flashes { effects.flash_on(actor) } else { Color::TRANSPARENT };
        list.push(look.sheet, frame.draw().at(x, y).flip_x(flipped).flash(flash));
    }
}

/// The row of the level's pixels that rising lava has reached, if it is near the frame.
pub(super) fn flood_line(context: FrameContext) -> Option<i32> {
    let surface = |lava: &Actor| {
        context.pixel(between(lava.previous, lava.body.top_left(), context.fraction))[1]
    };
    Some(
        near(context, OVERHANG).filter(|actor| is_flood(actor)).map(surface).min()?
            + context.area.y,
    )
}

/// Rising lava covers all that it has reached, rock and actors too. Over a hero who lives on in it,
/// it clears so that the way can be seen. Tells whether it has.
pub(super) fn list_flood(context: FrameContext, list: &mut DrawList) -> bool {
    let Some(surface) = flood_line(context) else { return false };
    let lives = context.world.hero().state != HeroState::Dead;
    let depth = if lives { context.feet[1] - surface - DEADLY_DEPTH } else { 0 };
    let opacity = 255 - (255 - CLEAREST) * depth.clamp(0, CLEARING_DEPTH) / CLEARING_DEPTH;
    let area =
        raster::Rect { y: surface, h: context.area.bottom() - surface, ..context.level_area() };
    lava::flood(context, area, opacity as u8, list);
    depth > 0
}
