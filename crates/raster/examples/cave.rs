//! Draws a tile map by lamplight, from a list of draws, and writes it to `cave.png`.

use emberdeep_raster::{Color, Draw, DrawList, LightMap, Surface, TileLayer, TileSet};

const MAP: [&str; 9] = [
    "####################",
    "####.......###....##",
    "##..........#......#",
    "#..................#",
    "#.............###..#",
    "#.......###........#",
    "#..................#",
    "####.........##...##",
    "####################",
];

fn main() -> Result<(), image::ImageError> {
    let brick = Surface::from_fn(16, 16, |x, y| {
        let is_mortar = y % 8 == 7 || (x + y / 8 * 8) % 16 == 15;
        Color::hex(if is_mortar { 0x40302c } else { 0xa87858 })
    });
    let tile = |column: usize, row: usize| (MAP[row].as_bytes()[column] == b'#').then_some(0);
    let rock = TileLayer::new(TileSet::new(&brick, 16, 16), 20, 9, tile);

    let mut light = LightMap::new(320, 144, 2);
    light.clear(Color::hex(0x303050));
    light.lamp(80, 90, 110, Color::hex(0xffb060));
    light.lamp(250, 40, 90, Color::hex(0x50a0ff));

    let mut picture = Surface::new(320, 144);
    let mut list = DrawList::default();
    list.push("air", Draw::rect(picture.area(), Color::hex(0x504858)));
    list.push("rock", Draw::tiles(&rock));
    list.push("light", light.draw());
    list.push("flame", Draw::circle(80, 90, 3, Color::hex(0xffe8a0)));
    list.run(&mut picture.canvas());

    image::save_buffer("cave.png", picture.as_bytes(), 320, 144, image::ColorType::Rgba8)
}
