//! The backdrop, and the rock and still lava of the cells that are on screen.

use super::{Shot, TILE};
use crate::raster::{Color, Draw, DrawList, Rect};
use crate::sim::Cell;

const SKY: [Color; 2] = [Color::hex(0x162257), Color::hex(0x34447f)];
const BEYOND: Color = Color::hex(0x070818);
const ROCK_EDGE: Color = Color::hex(0x4f68a0);
/// From the surface down.
const LAVA: [Color; 4] =
    [Color::hex(0xfff3b0), Color::hex(0xffc247), Color::hex(0xfb8231), Color::hex(0xe2452b)];

pub(super) fn list<'a>(shot: Shot<'a>, list: &mut DrawList<'a>) {
    let (area, grid) = (shot.area, shot.world.level().grid());
    let picture = Rect { x: 0, y: 0, ..area };
    let level = Rect::new(-area.x, -area.y, grid.width() * TILE, grid.height() * TILE);
    if level.intersect(picture) != picture {
        list.push("beyond", Draw::rect(picture, BEYOND));
    }
    list.push("sky", Draw::gradient(picture, SKY[0], SKY[1]).clip(level));

    let cells = |from: i32, to: i32| from.div_euclid(TILE)..=(to - 1).div_euclid(TILE);
    for row in cells(area.y, area.bottom()) {
        for col in cells(area.x, area.right()) {
            let tile = Rect::new(col * TILE - area.x, row * TILE - area.y, TILE, TILE);
            match grid.cell(col, row) {
                Some(Cell::Wall) => rock(shot, [col, row], tile, list),
                Some(Cell::Lava) => lava(shot, [col, row], tile, list),
                _ => {}
            }
        }
    }
}

fn rock<'a>(shot: Shot<'a>, [col, row]: [i32; 2], tile: Rect, list: &mut DrawList<'a>) {
    let beside = |dx, dy| shot.world.level().grid().cell(col + dx, row + dy);
    let sheet = shot.art.sheet("rock");
    let mossy = beside(0, -1) == Some(Cell::Empty);
    let Some(variants) = sheet.clip(if mossy { "top" } else { "deep" }).map(|clip| clip.frames())
    else {
        return;
    };
    let hash = ((col * 4099 + row) as u32).wrapping_mul(0x9e37_79b9) >> 24;
    list.push(
        "rock",
        sheet.frames()[variants[hash as usize % variants.len()]].draw().at(tile.x, tile.y),
    );
    let edges = [
        (beside(-1, 0), Rect { w: 1, ..tile }),
        (beside(1, 0), Rect { x: tile.right() - 1, w: 1, ..tile }),
        (beside(0, 1), Rect { y: tile.bottom() - 1, h: 1, ..tile }),
    ];
    for (neighbour, edge) in edges {
        if neighbour.is_some_and(|cell| cell != Cell::Wall) {
            list.push("rock edge", Draw::rect(edge, ROCK_EDGE));
        }
    }
}

fn lava<'a>(shot: Shot<'a>, [col, row]: [i32; 2], tile: Rect, list: &mut DrawList<'a>) {
    const WAVE_STEP: i32 = 2;
    if shot.world.level().grid().cell(col, row - 1) != Some(Cell::Empty) {
        return list.push("lava", Draw::rect(tile, LAVA[3]));
    }
    list.push(
        "lava",
        Draw::gradient_along(tile, [LAVA[2], LAVA[3]], std::f32::consts::FRAC_PI_2, 2),
    );
    for x in (0..TILE).step_by(WAVE_STEP as usize) {
        let along = f64::from(col * TILE + x);
        let swell = libm::sin(along / 7.0 + shot.seconds() * 3.0)
            + libm::sin(along / 17.0 - shot.seconds());
        let crest = Rect::new(tile.x + x, tile.y - 1 + (swell * 0.7).round() as i32, WAVE_STEP, 5);
        list.push("lava", Draw::rect(crest, LAVA[1]));
        list.push("lava", Draw::rect(Rect { h: 2, ..crest }, LAVA[0]));
    }
}
