//! Arrows at the picture's edge that point to the last few coins, where those win the level.

use super::style::{GOLD, NIGHT};
use crate::raster::{Color, Draw, DrawList};
use crate::sim::{Goal, World};
use crate::view::FrameContext;

/// With more coins left than this, there are no arrows.
const FEW: usize = 3;
/// From the picture's sides, and from its top and bottom, in pixels: clear of the HUD's plates.
const INSET: [f32; 2] = [20.0, 44.0];

pub fn are_shown(world: &World) -> bool {
    (1..=FEW).contains(&world.coins_left()) && !world.level().has_lamp()
}

pub fn list(context: FrameContext, list: &mut DrawList) {
    if !are_shown(context.world) {
        return;
    }
    let middle = [context.area.w, context.area.h].map(|side| side as f32 / 2.0);
    for coin in context.world.actors().iter().filter(|actor| actor.goal() == Some(Goal::Coin)) {
        let [x, y] = context.pixel(coin.body.center());
        if context.frame().contains(x, y) {
            continue;
        }
        let [dx, dy] = [x as f32 - middle[0], y as f32 - middle[1]];
        let share = ((middle[0] - INSET[0]) / dx.abs()).min((middle[1] - INSET[1]) / dy.abs());
        let [x, y] = [middle[0] + dx * share, middle[1] + dy * share].map(f32::round);
        let distance = (dx * dx + dy * dy).sqrt();
        let [dx, dy] = [dx / distance, dy / distance];
        let nudge = (1.0 + libm::sin(context.seconds() * 5.0)).round() as f32;
        let corners = [(13.0, 0.0), (7.0, 4.5), (7.0, -4.5)].map(|(ahead, aside)| {
            [
                x + 0.5 + dx * (ahead + nudge) - dy * aside,
                y + 0.5 + dy * (ahead + nudge) + dx * aside,
            ]
        });
        for [x, y] in [[-1, 0], [1, 0], [0, -1], [0, 1]] {
            list.push("arrow", Draw::triangle(corners, NIGHT).at(x, y));
        }
        list.push("arrow", Draw::triangle(corners, GOLD));
        // A token, and not the coin's own picture, which would pass for one that can be taken.
        for (radius, color) in [(4, NIGHT), (3, GOLD), (1, Color::hex(0xb86c28))] {
            list.push("arrow", Draw::circle(x as i32, y as i32, radius, color));
        }
    }
}
