//! Still lava, which only lies still for the rules: its surface rolls and its body flows.
//!
//! A loop of pictures is painted once. Each is a strip that repeats sideways, from the waves at
//! its top down to the dull red of the depths.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::{covered, ground};
use crate::raster::{Color, Draw, DrawList, Rect, Sprite};
use crate::sim::Cell;
use crate::view::noise::{dither, hills};
use crate::view::{Shot, TILE};

/// From dark to bright.
const RAMP: [u32; 6] = [0x5e1030, 0xa81f2e, 0xe2452b, 0xfb8231, 0xffc247, 0xfff3b0];
const WIDTH: i32 = 128;
/// How many cells down the lava darkens. Below that, two more cells' worth repeats.
const SHADED_CELLS: i32 = 3;
const DEEP_HEIGHT: i32 = 2 * TILE;
const FRAMES: usize = 48;
const FRAMES_PER_SECOND: f64 = 15.0;
/// How far lava is drawn under the rock beside it, whose edge is ragged, in pixels.
const UNDERLAP: i32 = 4;
/// How far above a surface the air shimmers, in pixels.
const HOT_AIR: i32 = 30;

static LOOP: LazyLock<Vec<Sprite>> = LazyLock::new(|| {
    let height = SHADED_CELLS * TILE + DEEP_HEIGHT;
    let flows: Vec<_> = (0..WIDTH * DEEP_HEIGHT).map(|at| flow(at % WIDTH, at / WIDTH)).collect();
    (0..FRAMES).map(|frame| picture(frame as f32 / FRAMES as f32, height, &flows)).collect()
});

/// Two smooth fields, whose contours are the lava's streaks.
fn flow(x: i32, y: i32) -> [f32; 2] {
    let (x, y) = (x as f32, y as f32);
    [hills([x / 32.0, y / 8.0], [4, 4], 1), hills([x / 16.0, y * 6.0 / 32.0], [8, 6], 2)]
}

/// The strip at `turn`, from 0 to 1, of its loop.
fn picture(turn: f32, height: i32, flows: &[[f32; 2]]) -> Sprite {
    let wave = |x: i32, crests: f32, speed: f32| {
        libm::sinf(TAU * (x as f32 / WIDTH as f32 * crests + turn * speed))
    };
    let surface: Vec<_> =
        (0..WIDTH).map(|x| 2.0 + wave(x, 3.0, 2.0) + wave(x, 2.0, -1.0)).collect();
    let drift = (turn * WIDTH as f32) as i32;
    Sprite::from_fn(WIDTH, height, |x, y| {
        let depth = y as f32 - surface[x as usize].round();
        let at = |x: i32| flows[(y % DEEP_HEIGHT * WIDTH + x.rem_euclid(WIDTH)) as usize];
        let cycle = (at(x)[0] * 0.7 + at(x - drift)[1] * 0.45 + turn).rem_euclid(1.0);
        let streak = (cycle * 2.0 - 1.0).abs() * 2.0 - 1.0;
        let heat = 0.88 - (y as f32 / (SHADED_CELLS * TILE) as f32).min(1.0) * 0.56 + streak * 0.14;
        match depth {
            ..0.0 => Color::TRANSPARENT,
            ..2.0 => Color::hex(RAMP[5]),
            _ => Color::hex(RAMP[((heat * 5.0 + 0.25 + dither(x, y) * 0.5) as usize).min(4)]),
        }
    })
}

/// Lava cells side by side that lie equally deep.
struct Stretch {
    /// In the level's pixels.
    area: Rect,
    /// In cells below the surface, up to [`SHADED_CELLS`].
    depth: i32,
}

fn stretches(shot: Shot, margin: i32) -> impl Iterator<Item = Stretch> {
    let level = shot.world.level();
    let is_open = move |col, row| !matches!(ground(level, col, row), Cell::Wall | Cell::Lava);
    let depth = move |col: i32, row: i32| {
        let cover =
            || (0..SHADED_CELLS).find(|up| is_open(col, row - up - 1)).unwrap_or(SHADED_CELLS);
        (ground(level, col, row) == Cell::Lava).then(cover)
    };
    let [columns, rows] = covered(shot.area, TILE, margin);
    rows.flat_map(move |row| {
        let mut columns = columns.clone().map(move |col| (col, depth(col, row))).peekable();
        std::iter::from_fn(move || {
            let (first, depth) = columns.find_map(|(col, depth)| Some((col, depth?)))?;
            let more = std::iter::from_fn(|| columns.next_if(|next| next.1 == Some(depth))).count();
            Some(Stretch {
                area: Rect::new(first * TILE, row * TILE, (1 + more as i32) * TILE, TILE),
                depth,
            })
        })
    })
}

/// Each stretch of lava that is open to the air, in the level's pixels.
pub(in crate::view) fn surfaces(shot: Shot, margin: i32) -> impl Iterator<Item = Rect> {
    stretches(shot, margin).filter(|stretch| stretch.depth == 0).map(|stretch| stretch.area)
}

/// The parts of the frame in which the backdrop is seen through hot air.
pub(in crate::view) fn hot_air(shot: Shot) -> impl Iterator<Item = Rect> {
    /// Each costs a draw for every row of every layer, so a level that is all pools gets fewer.
    const MOST: usize = 8;
    let above = move |pool: Rect| {
        Rect { y: pool.y - HOT_AIR, h: HOT_AIR + 4, ..pool }.moved(-shot.area.x, -shot.area.y)
    };
    surfaces(shot, 1).take(MOST).map(above)
}

/// Draws the still lava. The rock is drawn after it, over its edges.
pub(in crate::view) fn list(shot: Shot, list: &mut DrawList) {
    let level = shot.world.level();
    for Stretch { area, depth } in stretches(shot, 1) {
        let (first, last, row) = (area.x / TILE, area.right() / TILE - 1, area.y / TILE);
        let under =
            |col: i32, row: i32| if ground(level, col, row) == Cell::Wall { UNDERLAP } else { 0 };
        let (left, right) = (under(first - 1, row), under(last + 1, row));
        let surface = area.y - depth * TILE;
        fill(shot, Rect { x: area.x - left, w: area.w + left + right, ..area }, surface, list);
        for col in (first..=last).filter(|&col| under(col, row - 1) > 0) {
            fill(shot, Rect::new(col * TILE, area.y - UNDERLAP, TILE, UNDERLAP), surface, list);
        }
    }
}

/// Fills `area` of the level with lava whose surface is at the row `surface`.
pub(in crate::view) fn fill(shot: Shot, area: Rect, surface: i32, list: &mut DrawList) {
    let strip = &LOOP[(shot.seconds() * FRAMES_PER_SECOND) as usize % FRAMES];
    let (x, shaded) = (-shot.area.x, SHADED_CELLS * TILE);
    let (area, top) = (area.moved(x, -shot.area.y), surface - shot.area.y);
    let upper = area.intersect(Rect { y: top, h: shaded, ..area });
    if !upper.is_empty() {
        list.push("lava", Draw::image(strip).at(x, top).repeat().clip(upper));
    }
    if area.bottom() > top + shaded {
        let deep = Draw::part(strip, Rect::new(0, shaded, WIDTH, DEEP_HEIGHT));
        let lower =
            area.intersect(Rect { y: top + shaded, h: area.bottom() - top - shaded, ..area });
        list.push("lava", deep.at(x, -shot.area.y).repeat().clip(lower));
    }
}
