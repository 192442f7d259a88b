//! What `emberdeep::raster` offered in the release.

use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;
use std::ops::Deref;

use emberdeep::raster::*;

const _: i32 = MAX_SIDE;

mod canvas_type {
    use super::*;
    fn traits<'a>(it: Canvas<'a>) -> impl Send + Sync { it }
    fn from_bytes<'a>(bytes: &'a mut [u8], width: i32, height: i32) -> Result<Canvas<'a>, SizeError> { Canvas::from_bytes(bytes, width, height) }
    fn with_level<'a>(it: Canvas<'a>, level: SimdLevel) -> Canvas<'a> { Canvas::with_level(it, level) }
    fn area<'a>(it: &Canvas<'a>) -> Rect { Canvas::area(it) }
    fn pixel<'a>(it: &Canvas<'a>, x: i32, y: i32) -> Option<Color> { Canvas::pixel(it, x, y) }
    fn rows_mut<'s, 'a>(it: &'s mut Canvas<'a>) -> impl Iterator<Item = &'s mut [Color]> { Canvas::rows_mut(it) }
    fn clipped<'s, 'a>(it: &'s mut Canvas<'a>, clip: Rect) -> Canvas<'s> { Canvas::clipped(it, clip) }
    fn sub<'s, 'a>(it: &'s mut Canvas<'a>, part: Rect) -> Canvas<'s> { Canvas::sub(it, part) }
    fn clear<'a>(it: &mut Canvas<'a>, color: Color) { Canvas::clear(it, color) }
    fn draw<'a>(it: &mut Canvas<'a>, draw: Draw<'_>) { Canvas::draw(it, draw) }
}

mod size_error_type {
    use super::*;
    fn traits(it: SizeError) -> impl Send + Sync + Debug + std::error::Error + Display { it }
}

mod color_type {
    use super::*;
    fn traits(it: Color) -> impl Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + Hash + bytemuck::Pod + bytemuck::Zeroable { it }
    fn literal(r: u8, g: u8, b: u8, a: u8) -> Color { Color { r, g, b, a } }
    const _: Color = Color::TRANSPARENT;
    const _: Color = Color::BLACK;
    const _: Color = Color::WHITE;
    const fn rgb(r: u8, g: u8, b: u8) -> Color { Color::rgb(r, g, b) }
    const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Color { Color::rgba(r, g, b, a) }
    const fn hex(rgb: u32) -> Color { Color::hex(rgb) }
    const fn faded(it: Color, opacity: u8) -> Color { Color::faded(it, opacity) }
    const fn mix(it: Color, other: Color, amount: u8) -> Color { Color::mix(it, other, amount) }
    fn to_straight(it: Color) -> [u8; 4] { Color::to_straight(it) }
}

mod draw_type {
    use super::*;
    fn traits<'a>(it: Draw<'a>) -> impl Send + Sync + Clone + Copy + Debug { it }
    fn image<'a>(image: &'a Image) -> Draw<'a> { Draw::image(image) }
    fn part<'a>(image: &'a Image, part: Rect) -> Draw<'a> { Draw::part(image, part) }
    fn text<'a>(text: &'a str, color: Color) -> Draw<'a> { Draw::text(text, color) }
    fn tiles<'a>(layer: &'a TileLayer) -> Draw<'a> { Draw::tiles(layer) }
    fn rect<'a>(rect: Rect, color: Color) -> Draw<'a> { Draw::rect(rect, color) }
    fn gradient<'a>(rect: Rect, top: Color, bottom: Color) -> Draw<'a> { Draw::gradient(rect, top, bottom) }
    fn gradient_along<'a>(rect: Rect, colors: [Color; 2], radians: f32, steps: u8) -> Draw<'a> { Draw::gradient_along(rect, colors, radians, steps) }
    fn line<'a>(from: [i32; 2], to: [i32; 2], color: Color) -> Draw<'a> { Draw::line(from, to, color) }
    fn circle<'a>(x: i32, y: i32, radius: i32, color: Color) -> Draw<'a> { Draw::circle(x, y, radius, color) }
    fn ring<'a>(x: i32, y: i32, radius: i32, thickness: i32, color: Color) -> Draw<'a> { Draw::ring(x, y, radius, thickness, color) }
    fn triangle<'a>(corners: [[f32; 2]; 3], color: Color) -> Draw<'a> { Draw::triangle(corners, color) }
    fn textured_triangle<'a>(corners: [[f32; 2]; 3], image: &'a Image, texels: [[f32; 2]; 3]) -> Draw<'a> { Draw::textured_triangle(corners, image, texels) }
    fn at<'a>(it: Draw<'a>, x: i32, y: i32) -> Draw<'a> { Draw::at(it, x, y) }
    fn clip<'a>(it: Draw<'a>, clip: Rect) -> Draw<'a> { Draw::clip(it, clip) }
    fn row_offsets<'a>(it: Draw<'a>, row_offsets: &'a [i16]) -> Draw<'a> { Draw::row_offsets(it, row_offsets) }
    fn pivot<'a>(it: Draw<'a>, x: f32, y: f32) -> Draw<'a> { Draw::pivot(it, x, y) }
    fn anchor<'a>(it: Draw<'a>, across: f32, down: f32) -> Draw<'a> { Draw::anchor(it, across, down) }
    fn centered<'a>(it: Draw<'a>) -> Draw<'a> { Draw::centered(it) }
    fn flip_x<'a>(it: Draw<'a>, flip: bool) -> Draw<'a> { Draw::flip_x(it, flip) }
    fn flip_y<'a>(it: Draw<'a>, flip: bool) -> Draw<'a> { Draw::flip_y(it, flip) }
    fn quarter_turns<'a>(it: Draw<'a>, turns: i32) -> Draw<'a> { Draw::quarter_turns(it, turns) }
    fn scale<'a>(it: Draw<'a>, factor: f32) -> Draw<'a> { Draw::scale(it, factor) }
    fn rotate<'a>(it: Draw<'a>, radians: f32) -> Draw<'a> { Draw::rotate(it, radians) }
    fn transform<'a>(it: Draw<'a>, map: Affine) -> Draw<'a> { Draw::transform(it, map) }
    fn repeat<'a>(it: Draw<'a>) -> Draw<'a> { Draw::repeat(it) }
    fn swap_colors<'a>(it: Draw<'a>, swaps: &'a [(Color, Color)]) -> Draw<'a> { Draw::swap_colors(it, swaps) }
    fn flash<'a>(it: Draw<'a>, color: Color) -> Draw<'a> { Draw::flash(it, color) }
    fn tint<'a>(it: Draw<'a>, color: Color) -> Draw<'a> { Draw::tint(it, color) }
    fn opacity<'a>(it: Draw<'a>, opacity: u8) -> Draw<'a> { Draw::opacity(it, opacity) }
    fn blend<'a>(it: Draw<'a>, blend: Blend) -> Draw<'a> { Draw::blend(it, blend) }
    fn bounds(it: &Draw<'_>, within: Rect) -> Rect { Draw::bounds(it, within) }
}

mod font_type {
    use super::*;
    fn traits(it: Font) -> impl Send + Sync + Debug { it }
    const _: i32 = Font::LINE_HEIGHT;
    fn builtin() -> &'static Font { Font::builtin() }
    fn size(it: &Font, text: &str) -> [i32; 2] { Font::size(it, text) }
}

mod affine_type {
    use super::*;
    fn traits(it: Affine) -> impl Send + Sync + Clone + Copy + Debug + PartialEq { it }
    fn literal(xx: f32, xy: f32, yx: f32, yy: f32, dx: f32, dy: f32) -> Affine { Affine { xx, xy, yx, yy, dx, dy } }
    const _: Affine = Affine::IDENTITY;
    const fn scale(x: f32, y: f32) -> Affine { Affine::scale(x, y) }
    const fn shift(dx: f32, dy: f32) -> Affine { Affine::shift(dx, dy) }
    fn rotation(radians: f32) -> Affine { Affine::rotation(radians) }
    fn then(it: Affine, next: Affine) -> Affine { Affine::then(it, next) }
    fn apply(it: Affine, a1: [f32; 2]) -> [f32; 2] { Affine::apply(it, a1) }
}

mod rect_type {
    use super::*;
    fn traits(it: Rect) -> impl Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + Hash { it }
    fn literal(x: i32, y: i32, w: i32, h: i32) -> Rect { Rect { x, y, w, h } }
    const _: Rect = Rect::EVERYWHERE;
    const fn new(x: i32, y: i32, w: i32, h: i32) -> Rect { Rect::new(x, y, w, h) }
    const fn right(it: Rect) -> i32 { Rect::right(it) }
    const fn bottom(it: Rect) -> i32 { Rect::bottom(it) }
    const fn is_empty(it: Rect) -> bool { Rect::is_empty(it) }
    const fn contains(it: Rect, x: i32, y: i32) -> bool { Rect::contains(it, x, y) }
    const fn moved(it: Rect, dx: i32, dy: i32) -> Rect { Rect::moved(it, dx, dy) }
    fn intersect(it: Rect, other: Rect) -> Rect { Rect::intersect(it, other) }
    fn union(it: Rect, other: Rect) -> Rect { Rect::union(it, other) }
}

mod light_map_type {
    use super::*;
    fn traits(it: LightMap) -> impl Send + Sync + Clone + Debug { it }
    const _: Color = LightMap::NEUTRAL;
    fn new(width: i32, height: i32, cell_size: i32) -> LightMap { LightMap::new(width, height, cell_size) }
    fn clear(it: &mut LightMap, ambient: Color) { LightMap::clear(it, ambient) }
    fn lamp(it: &mut LightMap, x: i32, y: i32, radius: i32, color: Color) { LightMap::lamp(it, x, y, radius, color) }
    fn add(it: &mut LightMap, light: Draw<'_>) { LightMap::add(it, light) }
    fn draw(it: &LightMap) -> Draw<'_> { LightMap::draw(it) }
}

mod draw_list_type {
    use super::*;
    fn traits<'a>(it: DrawList<'a>) -> impl Send + Sync + Debug + Default { it }
    fn with_capacity<'a>(draws: usize) -> DrawList<'a> { DrawList::with_capacity(draws) }
    fn push<'a>(it: &mut DrawList<'a>, name: &'static str, draw: Draw<'a>) { DrawList::push(it, name, draw) }
    fn draws<'s, 'a>(it: &'s DrawList<'a>) -> &'s [(&'static str, Draw<'a>)] { DrawList::draws(it) }
    fn recycle<'a, 'b>(it: DrawList<'a>) -> DrawList<'b> { DrawList::recycle(it) }
    fn run<'a>(it: &DrawList<'a>, canvas: &mut Canvas<'_>) { DrawList::run(it, canvas) }
    fn run_in_bands<'a>(it: &mut DrawList<'a>, canvas: &mut Canvas<'_>) { DrawList::run_in_bands(it, canvas) }
}

mod simd_level_type {
    use super::*;
    fn traits(it: SimdLevel) -> impl Send + Sync + Clone + Copy + Debug { it }
    const _: SimdLevel = SimdLevel::SCALAR;
    fn best() -> SimdLevel { SimdLevel::best() }
    fn available() -> impl Iterator<Item = SimdLevel> { SimdLevel::available() }
    fn name(it: SimdLevel) -> &'static str { SimdLevel::name(it) }
}

mod sprite_type {
    use super::*;
    fn traits(it: Sprite) -> impl Send + Sync + Clone + Debug + PartialEq + Deref { it }
    fn new(source: &Image) -> Sprite { Sprite::new(source) }
    fn from_fn(width: i32, height: i32, color: impl FnMut(i32, i32) -> Color) -> Sprite { Sprite::from_fn(width, height, color) }
    fn glow(radius: i32) -> Sprite { Sprite::glow(radius) }
    fn visible(it: &Sprite) -> Rect { Sprite::visible(it) }
}

mod blend_type {
    use super::*;
    fn traits(it: Blend) -> impl Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq { it }
    fn variants(it: Blend) {
        match it {
            Blend::Copy => (),
            Blend::Masked => (),
            Blend::Alpha => (),
            Blend::Add => (),
            Blend::Multiply => (),
            Blend::Light => (),
            _ => (),
        }
    }
    const _: &[Blend] = Blend::ALL;
}

mod image_type {
    use super::*;
    fn traits(it: Image) -> impl Send + Sync + Clone + PartialEq + Debug { it }
    fn width(it: &Image) -> i32 { Image::width(it) }
    fn height(it: &Image) -> i32 { Image::height(it) }
    fn area(it: &Image) -> Rect { Image::area(it) }
    fn pixel(it: &Image, x: i32, y: i32) -> Option<Color> { Image::pixel(it, x, y) }
    fn rows(it: &Image) -> impl Iterator<Item = &[Color]> { Image::rows(it) }
}

mod surface_type {
    use super::*;
    fn traits(it: Surface) -> impl Send + Sync + Clone + Debug + PartialEq + Deref { it }
    fn new(width: i32, height: i32) -> Surface { Surface::new(width, height) }
    fn from_fn(width: i32, height: i32, color: impl FnMut(i32, i32) -> Color) -> Surface { Surface::from_fn(width, height, color) }
    fn canvas(it: &mut Surface) -> Canvas<'_> { Surface::canvas(it) }
    fn pixels(it: &Surface) -> &[Color] { Surface::pixels(it) }
    fn pixels_mut(it: &mut Surface) -> &mut [Color] { Surface::pixels_mut(it) }
    fn as_bytes(it: &Surface) -> &[u8] { Surface::as_bytes(it) }
}

mod tile_layer_type {
    use super::*;
    fn traits(it: TileLayer) -> impl Send + Sync + Clone + Debug { it }
    fn new(tiles: TileSet, columns: usize, rows: usize, tile: impl FnMut(usize, usize) -> Option<u16>) -> TileLayer { TileLayer::new(tiles, columns, rows, tile) }
    fn set(it: &mut TileLayer, column: usize, row: usize, tile: Option<u16>) { TileLayer::set(it, column, row, tile) }
}

mod tile_set_type {
    use super::*;
    fn traits(it: TileSet) -> impl Send + Sync + Clone + Debug { it }
    fn new(sheet: &Image, width: i32, height: i32) -> TileSet { TileSet::new(sheet, width, height) }
}

#[cfg(feature = "rayon")]
fn run_parallel(it: &mut DrawList<'_>, canvas: &mut Canvas<'_>) { DrawList::run_parallel(it, canvas) }
