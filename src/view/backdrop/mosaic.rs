//! Large pictures that are mostly clear or flat, as tile layers. The pixels are the same, but clear
//! tiles are skipped, and flat ones share one tile that stays in the processor's nearest cache.

use std::collections::BTreeMap;

use crate::raster::{Color, Image, Surface, TileLayer, TileSet};

/// A tile's size in pixels, which must divide the picture's.
const TILE: [i32; 2] = [32, 10];

pub(super) fn mosaic(picture: &Image) -> TileLayer {
    let [width, height] = TILE.map(|side| side as usize);
    let columns = picture.width() as usize / width;
    let rows: Vec<&[Color]> = picture.rows().collect();
    let (mut numbers, mut sheet, mut cells) = (BTreeMap::new(), Vec::new(), Vec::new());
    for (band, column) in rows.chunks(height).flat_map(|band| (0..columns).map(move |x| (band, x)))
    {
        let tile: Vec<Color> =
            band.iter().flat_map(|row| &row[column * width..][..width]).copied().collect();
        let (is_clear, next) = (tile.iter().all(|&it| it == Color::TRANSPARENT), numbers.len());
        cells.push((!is_clear).then(|| {
            *numbers.entry(bytemuck::cast_slice::<_, u8>(&tile).to_vec()).or_insert_with(|| {
                sheet.extend(tile);
                next as u16
            })
        }));
    }
    let mut surface = Surface::new(TILE[0], (sheet.len() / width) as i32);
    surface.pixels_mut().copy_from_slice(&sheet);
    let tiles = TileSet::new(&surface, TILE[0], TILE[1]);
    TileLayer::new(tiles, columns, rows.len() / height, |column, row| cells[row * columns + column])
}
