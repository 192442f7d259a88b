//! The weather's pictures, each painted when it is first seen.

use std::sync::LazyLock;

use crate::raster::{Color, Sprite};
use crate::view::noise::{dither, hills};

const VAPOUR: Color = Color::hex(0xc8d4e4);

pub(super) static LEAVES: LazyLock<[Sprite; 3]> = LazyLock::new(|| {
    let rows = ["....2222..", "..2222112.", "0000000111", "..111111..", "...111...."];
    [[0x2c5c3c, 0x4c8c48, 0x84b858], [0x54582c, 0x88903c, 0xb4b458], [0x5c4430, 0x8c6c3c, 0xb09050]]
        .map(|ramp| drawn(&rows, ramp))
});

pub(super) static PETALS: LazyLock<[Sprite; 2]> = LazyLock::new(|| {
    let rows = ["..122.", "01122.", "011122", "..011."];
    [[0xb05888, 0xe090b4, 0xf8c8dc], [0xb888a8, 0xe4bcd0, 0xf8e4ec]].map(|ramp| drawn(&rows, ramp))
});

pub(super) static FEATHER: LazyLock<Sprite> = LazyLock::new(|| {
    let rows = [
        "..............22.",
        ".....2.2222.2221.",
        "0..2222222222011.",
        ".00..2220000011..",
        "...00000111.11...",
        ".....11.111......",
    ];
    drawn(&rows, [0x8888b0, 0xb4b8d8, 0xe0e4f4])
});

/// With wings spread, half shut and shut.
pub(super) static MOTHS: LazyLock<[Sprite; 3]> = LazyLock::new(|| {
    [
        ["22.0.0.22", "212202212", ".2220222.", "..11011..", ".11...11."],
        [".2.0.0.2.", ".2220222.", "..12021..", "..11011..", "........."],
        ["...2.2...", "...202...", "...101...", "....0....", "........."],
    ]
    .map(|rows| drawn(&rows, [0x6c5c54, 0xa89880, 0xdcd0b4]))
});

pub(super) static PUFF: LazyLock<Sprite> = LazyLock::new(|| {
    Sprite::from_fn(88, 88, |x, y| {
        let [u, v] = [x, y].map(|at| at as f32 / 44.0 - 1.0);
        let lumps = hills([x as f32 / 13.0, y as f32 / 13.0], [8, 8], 71);
        vapour((0.8 - (u * u + v * v).sqrt() + lumps * 0.2) * 1.9, 52, [x, y])
    })
});

/// A band that repeats sideways.
pub(super) static MIST: LazyLock<Sprite> = LazyLock::new(|| {
    Sprite::from_fn(512, 88, |x, y| {
        let [u, v] = [x as f32, y as f32];
        let wisps = hills([u / 128.0, v / 22.0], [4, 8], 72)
            + hills([u / 51.2, v / 7.0], [10, 16], 73) * 0.45;
        vapour((1.0 - (v / 44.0 - 1.0).abs()) * (0.75 + wisps) - 0.05, 50, [x, y])
    })
});

fn vapour(thickness: f32, most: u8, [x, y]: [i32; 2]) -> Color {
    VAPOUR.faded((thickness.clamp(0.0, 1.0) * 4.0 + 0.2 + dither(x, y) * 0.6) as u8 * (most / 4))
}

/// A picture from rows of digits, which count along `ramp`.
fn drawn(rows: &[&str], ramp: [u32; 3]) -> Sprite {
    Sprite::from_fn(rows[0].len() as i32, rows.len() as i32, |x, y| {
        let digit = rows[y as usize].as_bytes()[x as usize].wrapping_sub(b'0');
        ramp.get(usize::from(digit)).map_or(Color::TRANSPARENT, |&color| Color::hex(color))
    })
}
