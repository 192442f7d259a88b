//! Grids of equal tiles, drawn a scanline at a time so that memory is written in order.

use std::sync::Arc;

use super::surface::Coverage;
use super::{Blend, Color, Draw, Image, Rect, Surface};

/// Tiles of one size, numbered from 0. Clones share their pixels.
#[derive(Clone, Debug)]
pub struct TileSet {
    /// A transparent tile and then each real one, with the pixels of each together.
    pixels: Arc<Image>,
    pub(super) size: [usize; 2],
    count: usize,
    coverage: Coverage,
}

impl TileSet {
    /// Cuts `sheet` into as many whole tiles of `width` by `height` as fit, in reading order.
    pub fn new(sheet: &Image, width: i32, height: i32) -> Self {
        let (width, height) =
            (width.clamp(1, sheet.width().max(1)), height.clamp(1, sheet.height().max(1)));
        let columns = sheet.width() / width;
        let count = (columns * (sheet.height() / height)).min(u16::MAX.into());
        let area = (width * height) as usize;
        let mut pixels = Image::blank(width * height, count + 1, area, 0);
        let mut tile = Surface::new(width, height);
        for (number, slot) in (0..).zip(pixels.pixels_mut().chunks_mut(area).skip(1)) {
            let part =
                Rect::new(number % columns * width, number / columns * height, width, height);
            tile.canvas().draw(Draw::part(sheet, part).blend(Blend::Copy));
            slot.copy_from_slice(tile.pixels());
        }
        let coverage = Coverage::of(pixels.rows().skip(1).flatten().copied());
        Self {
            pixels: Arc::new(pixels),
            size: [width as usize, height as usize],
            count: count as usize,
            coverage,
        }
    }

    pub(super) fn padded(&self) -> &[Color] {
        self.pixels.padded()
    }
}

/// A grid whose cells each show a tile, or nothing.
///
/// ```
/// # use emberdeep_raster::{Color, Draw, Surface, TileLayer, TileSet};
/// let sheet = Surface::from_fn(32, 16, |x, _| if x < 16 { Color::BLACK } else { Color::WHITE });
/// let chessboard = TileLayer::new(TileSet::new(&sheet, 16, 16), 2, 2, |x, y| Some((x + y) as u16 % 2));
/// let mut screen = Surface::new(100, 100);
/// screen.canvas().draw(Draw::tiles(&chessboard).at(-5, 0).repeat());
/// assert_eq!(screen.pixel(11, 0), Some(Color::WHITE));
/// ```
#[derive(Clone, Debug)]
pub struct TileLayer {
    pub(super) tiles: TileSet,
    /// Each cell's place in the tile set's pixels: 0 for none, else its tile's number plus one.
    cells: Vec<u16>,
    pub(super) columns: usize,
    pub(super) rows: usize,
    empty_cells: usize,
}

impl TileLayer {
    /// A layer with the tile `tile(column, row)` in each cell. A number past the set's end is no tile.
    pub fn new(
        tiles: TileSet,
        columns: usize,
        rows: usize,
        mut tile: impl FnMut(usize, usize) -> Option<u16>,
    ) -> Self {
        let mut layer = Self {
            tiles,
            cells: vec![0; columns * rows],
            columns,
            rows,
            empty_cells: columns * rows,
        };
        for row in 0..rows {
            for column in 0..columns {
                layer.set(column, row, tile(column, row));
            }
        }
        layer
    }

    /// Changes one cell, if the layer has it.
    pub fn set(&mut self, column: usize, row: usize, tile: Option<u16>) {
        if column < self.columns && row < self.rows {
            let slot = tile
                .filter(|&tile| usize::from(tile) < self.tiles.count)
                .map_or(0, |tile| tile + 1);
            let before = std::mem::replace(&mut self.cells[row * self.columns + column], slot);
            self.empty_cells = self.empty_cells + usize::from(slot == 0) - usize::from(before == 0);
        }
    }

    pub(super) fn size_in_pixels(&self) -> [i64; 2] {
        [self.columns * self.tiles.size[0], self.rows * self.tiles.size[1]].map(|side| side as i64)
    }

    pub(super) fn coverage(&self) -> Coverage {
        self.tiles.coverage.max(if self.empty_cells == 0 {
            Coverage::Opaque
        } else {
            Coverage::Cutout
        })
    }

    /// Where a cell's pixels start in [`TileSet::padded`], and whether it has a tile.
    #[inline]
    pub(super) fn cell(&self, column: usize, row: usize) -> (usize, bool) {
        let slot = self.cells[row * self.columns + column];
        (self.tiles.pixels.index(0, slot.into()), slot != 0)
    }

    pub(super) fn repeating_pixel(&self, x: usize, y: usize) -> Color {
        let [width, height] = self.tiles.size;
        let (first, _) = self.cell(x / width % self.columns, y / height % self.rows);
        self.tiles.padded()[first + y % height * width + x % width]
    }
}
