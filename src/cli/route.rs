//! The path of a replay, drawn over a picture of its whole level.

use std::sync::Arc;

use crate::raster::{Canvas, Color, Draw};
use crate::sim::{Event, HeroState, Level, Replay, Status, World};
use crate::view::TILE;

const PATH: Color = Color::hex(0xffffff);
const DASH: Color = Color::hex(0x50f0ff);
const STRIKE: Color = Color::hex(0xff70e0);
const SHADOW: Color = Color::rgba(0, 0, 0, 160);

/// Draws a line through the hero's middle, blue in a dash, with a ring at each strike.
pub(super) fn draw(level: &Arc<Level>, replay: &Replay, canvas: &mut Canvas) {
    let middle = |world: &World| {
        let middle = world.hero().body.center();
        [middle.x, middle.y].map(|tiles| (tiles * f64::from(TILE)) as i32)
    };
    let mut world = World::new(Arc::clone(level));
    for held in replay.buttons() {
        let from = middle(&world);
        world.step(held);
        let [x, y] = middle(&world);
        if !world.events().contains(&Event::Respawned) {
            let color = if world.hero().state == HeroState::Dash { DASH } else { PATH };
            canvas.draw(Draw::line([from[0], from[1] + 1], [x, y + 1], SHADOW));
            canvas.draw(Draw::line(from, [x, y], color));
        }
        if world.events().iter().any(|event| matches!(event, Event::Swung(_))) {
            canvas.draw(Draw::ring(x, y, 4, 1, STRIKE));
        }
        if world.status() != Status::Playing {
            break;
        }
    }
}
