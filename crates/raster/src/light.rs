//! Coloured light: lamps add up in a map, which then multiplies the picture beneath it.

use super::{Blend, Color, Draw, Sprite, Surface};

/// The radius of the one glow that every lamp scales.
const GLOW_RADIUS: i32 = 64;

/// The light that falls on each part of a frame.
///
/// ```
/// # use emberdeep_raster::{Color, LightMap, Surface};
/// let mut light = LightMap::new(64, 64, 1);
/// light.clear(Color::BLACK);
/// light.lamp(16, 16, 12, Color::WHITE);
///
/// let mut frame = Surface::from_fn(64, 64, |_, _| Color::rgb(90, 90, 90));
/// frame.canvas().draw(light.draw());
/// assert!(frame.pixel(16, 16).unwrap().r > 200);
/// assert_eq!(frame.pixel(60, 60), Some(Color::BLACK));
/// ```
#[derive(Clone, Debug)]
pub struct LightMap {
    cells: Surface,
    cell_size: i32,
    glow: Sprite,
}

impl LightMap {
    /// The light under which colours stay as they are. See [`Blend::Light`].
    pub const NEUTRAL: Color = Color::rgb(64, 64, 64);

    /// Neutral light for a frame of `width` by `height`, in squares of `cell_size` pixels.
    /// Larger squares are coarser and cheaper. Panics as [`Surface::new`] does.
    pub fn new(width: i32, height: i32, cell_size: i32) -> Self {
        let cell_size = cell_size.max(1);
        let [columns, rows] =
            [width, height].map(|side| side / cell_size + i32::from(side % cell_size > 0));
        let cells = Surface::from_fn(columns, rows, |_, _| Self::NEUTRAL);
        Self { cells, cell_size, glow: Sprite::glow(GLOW_RADIUS) }
    }

    /// Puts out every lamp, and leaves `ambient` light everywhere.
    pub fn clear(&mut self, ambient: Color) {
        self.cells.canvas().clear(ambient);
    }

    /// Adds light that is `color` at (`x`, `y`) and fades to nothing at `radius`.
    pub fn lamp(&mut self, x: i32, y: i32, radius: i32, color: Color) {
        let scale = radius.max(0) as f32 / (GLOW_RADIUS as f32 * self.cell_size as f32);
        let [x, y] = [x, y].map(|at| at.div_euclid(self.cell_size));
        let lamp = Draw::image(&self.glow).centered().at(x, y).scale(scale);
        self.cells.canvas().draw(lamp.tint(color).blend(Blend::Add));
    }

    /// Adds light of any shape. The draw's place and size count in the map's squares.
    pub fn add(&mut self, light: Draw) {
        self.cells.canvas().draw(light.blend(Blend::Add));
    }

    /// The draw that lights a frame.
    pub fn draw(&self) -> Draw<'_> {
        let draw = Draw::image(&self.cells).blend(Blend::Light);
        if self.cell_size == 1 { draw } else { draw.scale(self.cell_size as f32) }
    }
}
