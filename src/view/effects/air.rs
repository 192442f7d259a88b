//! Embers over lava, and the drifting motes of a level that sets no weather.
//!
//! These never stop, so they need no pool: where each is follows from its place and the time.
//! The air is as full on the first frame as on any other, and wherever the camera cuts to.

use crate::raster::{Color, Draw, DrawList, Rect};
use crate::sim::Theme;
use crate::view::noise::{chance, wander};
use crate::view::terrain::lava;
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH, FrameContext, actors, weather};

/// Lava sends up an ember from every so many pixels of its surface.
const EMBER_SPACING: i32 = 5;
/// The highest that one rises, in pixels.
const EMBER_RISE: f32 = 112.0;
const MOST_EMBERS: usize = 200;
const MOTES: i32 = 34;

pub fn list(context: FrameContext, list: &mut DrawList) {
    if !context.options.high_contrast && !context.is_map {
        match context.world.level().scenery().weather {
            Some(kind) => weather::list(context, kind, list),
            None => (0..MOTES).for_each(|number| mote(context, number, list)),
        }
    }
    let flood = actors::flood_line(context).map(|y| Rect { y, ..context.area });
    // Only the rows below the picture are added, since embers rise.
    let reach = FrameContext {
        area: Rect { h: context.area.h + EMBER_RISE as i32, ..context.area },
        ..context
    };
    let vents = flood.into_iter().chain(lava::surfaces(reach, 0)).flat_map(|pool| {
        let across = pool.intersect(Rect { y: pool.y, ..context.area });
        let vents = across.x.div_euclid(EMBER_SPACING)..across.right().div_euclid(EMBER_SPACING);
        vents.filter(move |_| pool.y > context.area.y).map(move |vent| (vent, pool.y))
    });
    vents.take(MOST_EMBERS).for_each(|(vent, surface)| ember(context, vent, surface, list));
}

fn ember(context: FrameContext, vent: i32, surface: i32, list: &mut DrawList) {
    let seconds_aloft = 2.2 + 2.0 * chance(vent, 0, 92);
    let flights = context.seconds() / f64::from(seconds_aloft) + f64::from(chance(vent, 0, 93));
    let (flight, spent) = (flights as i32, flights.fract() as f32);
    let vigour = chance(vent, flight, 94);
    let rise = EMBER_RISE * (0.25 + 0.75 * vigour * vigour) * spent * (1.4 - 0.4 * spent);
    let sway = wander(spent * 3.0, (vent * 31).wrapping_add(flight) as u32) * 12.0 * spent;
    let x = vent * EMBER_SPACING + (3.0 + sway).round() as i32 - context.area.x;
    let y = surface + 2 - rise as i32 - context.area.y;
    let height = if vigour > 0.5 && spent < 0.6 { 2 } else { 1 };
    let ramp = context.look.liquid.ramp();
    let color = ramp[ramp.len() - 1 - (spent * 5.0) as usize % 5];
    list.push("ember", Draw::rect(Rect::new(x, y, 1, height), color));
}

/// Spores wander in the moss, glitter sinks among the crystals, and ash blows through the forge.
fn mote(context: FrameContext, number: i32, list: &mut DrawList) {
    let theme = context.world.level().theme();
    // Drift is in pixels a second, and sway in pixels.
    let (color, drift, sway) = match theme {
        Theme::Moss | Theme::Village => (0xb8f0a0, [3.0, -2.0], 18.0),
        Theme::Crystal | Theme::Stair => (0xc8f0ff, [-1.5, 7.0], 4.0),
        Theme::Forge | Theme::Cinders => (0xc8a49c, [-22.0, 11.0], 10.0),
    };
    let nearness = f64::from(0.6 + 0.35 * chance(number, 0, 95));
    let (camera, size) = ([context.area.x, context.area.y], [FRAME_WIDTH, FRAME_HEIGHT]);
    let phase = context.seconds() as f32 + 9.0 * chance(number, 0, 96);
    let [x, y] = [0, 1].map(|axis| {
        let home = chance(number, axis as i32, 97) * size[axis] as f32;
        let swayed = home + sway * wander(phase * 0.4, number as u32 * 2 + axis as u32);
        let moved = (drift[axis] * context.seconds() - f64::from(camera[axis])) * nearness;
        ((f64::from(swayed) + moved).floor() as i32).rem_euclid(size[axis])
    });
    let glow = 0.5 + 0.5 * wander(phase * 0.9, number as u32 + 200);
    let color = Color::hex(color).faded((40.0 + 170.0 * glow) as u8);
    let width = if theme == Theme::Forge && glow > 0.5 { 2 } else { 1 };
    list.push("mote", Draw::rect(Rect::new(x, y, width, 1), color));
    if theme != Theme::Forge && glow > 0.72 {
        let arm = if theme == Theme::Crystal && glow > 0.85 { 2 } else { 1 };
        for rect in [Rect::new(x - arm, y, 2 * arm + 1, 1), Rect::new(x, y - arm, 1, 2 * arm + 1)] {
            list.push("mote", Draw::rect(rect, color.faded(110)));
        }
    }
}
