//! The picture of wind: patterns of arrows and streaks, which slide through the cells where it blows.

use std::sync::LazyLock;

use crate::raster::{Color, Draw, DrawList, Sprite, Surface};
use crate::sim::kinds::wind::{Flow, Wind};
use crate::view::FrameContext;
use crate::view::cells::Cells;
use crate::view::noise::hash;

const WAYS: [[i8; 2]; 3] = [[-1, 0], [1, 0], [0, -1]];
/// A pattern's side, in pixels.
const SIDE: i32 = 192;
const STEADY: Color = Color::hex(0xd0f4ff);
const GUSTY: Color = Color::hex(0xf4ecd0);

#[derive(Clone, Copy)]
enum Pattern {
    /// Curved lines with heads.
    Arrows,
    /// Long thin lines, close together.
    Streaks,
    /// Heads alone, in rows.
    Chevrons,
}

/// By pattern, and then by way.
static PATTERNS: LazyLock<[[Sprite; 3]; 3]> = LazyLock::new(|| {
    [Pattern::Arrows, Pattern::Streaks, Pattern::Chevrons].map(|it| WAYS.map(|way| it.paint(way)))
});

impl Pattern {
    fn paint(self, way: [i8; 2]) -> Sprite {
        let mut surface = Surface::new(SIDE, SIDE);
        let mut dot = |along: i32, across: i32, opacity: i32| {
            let [x, y] = match way {
                [0, _] => [across, -along],
                [x, _] => [i32::from(x) * along, across],
            };
            let pixel = y.rem_euclid(SIDE) * SIDE + x.rem_euclid(SIDE);
            surface.pixels_mut()[pixel as usize] = Color::WHITE.faded(opacity as u8);
        };
        let (gap, count, tail, head) = match self {
            Self::Arrows => (12, 2, 34, 4),
            Self::Streaks => (6, 1, 70, 0),
            Self::Chevrons => (32, 6, 0, 5),
        };
        for (lane, nth) in (0..SIDE / gap).flat_map(|lane| (0..count).map(move |nth| (lane, nth))) {
            let luck = (hash(lane, nth, 17) >> 8) as i32;
            let start = if tail == 0 { lane * 16 } else { lane * 71 + luck % 40 };
            let (along, across) = (start + nth * SIDE / count, lane * gap + gap / 2);
            let length = tail * (6 + luck % 5) / 10;
            for back in 0..length {
                let bow = libm::sinf(back as f32 / 7.0) * back as f32 / 14.0;
                let bow = if head > 0 { bow.round() as i32 * (luck % 2 * 2 - 1) } else { 0 };
                dot(along - back, across + bow, 255 - 60 * (4 * back / length));
            }
            for (back, side) in (0..head).flat_map(|back| [(back, -1), (back, 1)]) {
                dot(along - back, across + side * back, 255);
                dot(along - back - 1, across + side * back, 150);
            }
        }
        Sprite::new(&surface)
    }
}

pub(super) fn list(wind: Wind, context: FrameContext, list: &mut DrawList) {
    let (strength, warning) = (wind.strength(), wind.warning());
    // Each with its speed in pixels a second, and its opacity.
    let layers = match wind.gusts {
        false => [(Pattern::Streaks, 210.0, 36.0), (Pattern::Arrows, 120.0, 150.0)],
        true => [
            (Pattern::Streaks, 520.0, 190.0 * strength + 45.0 * warning),
            (Pattern::Chevrons, 10.0, 50.0 + 150.0 * warning + 70.0 * strength),
        ],
    };
    let (color, haze) = match wind.gusts {
        false => (STEADY, 16),
        true => (GUSTY, (7.0 + 16.0 * strength.max(warning)) as u8),
    };
    let grid = context.world.level().grid();
    for (number, way) in WAYS.into_iter().enumerate() {
        let flow = Some(Flow { way, gusts: wind.gusts });
        for run in Cells::of(context.area, 0, |col, row| grid.medium(col, row).flow == flow).rects()
        {
            list.push("wind", Draw::rect(run, color.faded(haze)));
            for (pattern, speed, opacity) in layers.into_iter().filter(|layer| layer.2 >= 1.0) {
                let slid = (context.seconds() * speed % f64::from(SIDE)) as i32;
                let [dx, dy] = way.map(|along| i32::from(along) * slid);
                let sheet = Draw::image(&PATTERNS[pattern as usize][number]).repeat().clip(run);
                let placed = sheet.at(dx - context.area.x, dy - context.area.y);
                list.push("wind", placed.tint(color).opacity(opacity as u8));
            }
        }
    }
}
