//! How much is left of the ember that the hero carries through a chase.

use super::style::plate;
use super::{MARGIN, PLATE_HEIGHT};
use crate::raster::{Color, Draw, DrawList, Rect};
use crate::view::effects::carried::ember_clip;
use crate::view::{FRAME_WIDTH, FrameContext};

/// In pixels.
const GAUGE: i32 = 96;
const ICON: i32 = 22;

pub fn list<'a>(context: FrameContext<'a>, list: &mut DrawList<'a>) {
    let Some(left) = context.world.actors().iter().find_map(|it| it.kind.hunted_ember()) else {
        return;
    };
    let (x, clip) = ((FRAME_WIDTH - GAUGE - ICON) / 2, ember_clip(left));
    plate(Rect::new(x, MARGIN, ICON + GAUGE + 6, PLATE_HEIGHT), list);
    let icon = context.art.sheet("hearth").frame_at(clip, context.seconds()).draw();
    list.push("hud", icon.at(x + ICON / 2, MARGIN + PLATE_HEIGHT - 4));
    let gauge = Rect::new(x + ICON, MARGIN + 8, GAUGE, 7);
    list.push("hud", Draw::rect(gauge, Color::hex(0x2a2444)));
    let shades = match clip {
        "ember-low" => [0x5e1030, 0xe2452b, 0xfb8231],
        _ => [0xd9822b, 0xffc247, 0xfff3b0],
    };
    let w = (left * GAUGE as f32).ceil() as i32;
    for (h, shade) in [7, 5, 1].into_iter().zip(shades) {
        list.push("hud", Draw::rect(Rect { w, h, ..gauge }, Color::hex(shade)));
    }
}
