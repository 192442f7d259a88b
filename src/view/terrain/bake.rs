//! Paints one chunk of rock: stones that fade to black with depth, a lit and ragged edge that
//! stays true on top, the crust on its floors, and the light of any lava near by.

use super::rock_texture::{AIR_INK, CLEAR_INK, Crust, HEATS, ROCK_INKS, RockTexture};
use super::{CHUNK, CHUNK_CELLS, Fill, ground};
use crate::raster::{Canvas, Color, Rect};
use crate::sim::{Cell, Level};
use crate::view::TILE;
use crate::view::noise::{chance, dither, mix, wander};

/// How far lava's light reaches, and how deep light gets into rock, in cells.
const HEAT_REACH: i32 = 6;
const DEPTH_REACH: i32 = 3;
/// How many cells away a cell can still change a pixel.
pub(super) const MARGIN: i32 = HEAT_REACH + 1;
/// The cells that a chunk's pixels can depend on, along one side.
const SURVEYED: usize = (CHUNK_CELLS + 2 * HEAT_REACH + 2) as usize;
/// The corners of a chunk's cells and of those next to them, along one side.
const CORNERS: usize = CHUNK_CELLS as usize + 3;

/// Stones lie in courses, which are set off from the cells so that no joint runs along an edge.
const COURSE_OFFSET: i32 = 3;

/// A value at each corner, to be blended across the cells.
struct Field([[f32; CORNERS]; CORNERS]);

impl Field {
    /// The value at a pixel of the chunk, or up to a cell outside it.
    #[inline]
    fn at(&self, x: i32, y: i32) -> f32 {
        let [x, y] = [x, y].map(|at| (at + TILE).clamp(0, CHUNK + 2 * TILE - 1) as usize);
        let (col, row, tile) = (x / TILE as usize, y / TILE as usize, TILE as usize);
        let (across, down) = ((x % tile) as f32 / tile as f32, (y % tile) as f32 / tile as f32);
        let along = |row: usize| mix(self.0[row][col], self.0[row][col + 1], across);
        mix(along(row), along(row + 1), down)
    }

    /// The values along the top of a row of the chunk's cells.
    fn line(&self, row: i32) -> [f32; CHUNK as usize] {
        std::array::from_fn(|x| self.at(x as i32, row * TILE))
    }

    /// Its value, if that is the same everywhere.
    fn flat(&self) -> Option<f32> {
        let first = self.0[0][0];
        self.0.as_flattened().iter().all(|&value| value == first).then_some(first)
    }
}

/// The cells in and round a chunk, counted from its first.
struct Survey([[Cell; SURVEYED]; SURVEYED]);

impl Survey {
    fn new(level: &Level, [col, row]: [i32; 2]) -> Self {
        let cell =
            |x: usize, y: usize| ground(level, col + x as i32 - MARGIN, row + y as i32 - MARGIN);
        Self(std::array::from_fn(|y| std::array::from_fn(|x| cell(x, y))))
    }

    fn cell(&self, col: i32, row: i32) -> Cell {
        self.0[(row + MARGIN) as usize][(col + MARGIN) as usize]
    }

    /// `value` of the distance in cells from each corner to the nearest `wanted` cell, up to `reach`.
    fn field(
        &self,
        reach: i32,
        wanted: impl Fn(Cell) -> bool,
        value: impl Fn(f32) -> f32,
    ) -> Field {
        let mut nearest = [[reach * reach; CORNERS]; CORNERS];
        let cells = -1 - reach..CHUNK_CELLS + 1 + reach;
        for (col, row) in cells.clone().flat_map(|row| cells.clone().map(move |col| (col, row))) {
            if wanted(self.cell(col, row)) {
                let gap = |corner: i32, cell: i32| (cell - corner).max(corner - cell - 1).max(0);
                for (y, corners) in (-1..).zip(&mut nearest) {
                    for (x, corner) in (-1..).zip(corners) {
                        *corner = (*corner).min(gap(x, col).pow(2) + gap(y, row).pow(2));
                    }
                }
            }
        }
        Field(nearest.map(|corners| corners.map(|squared| value((squared as f32).sqrt()))))
    }
}

/// Paints a chunk, and tells what is in each of its cells.
pub(super) fn chunk(
    level: &Level,
    texture: &RockTexture,
    chunk: [i32; 2],
    canvas: &mut Canvas,
) -> [[Fill; CHUNK_CELLS as usize]; CHUNK_CELLS as usize] {
    let survey = Survey::new(level, chunk.map(|at| at * CHUNK_CELLS));
    let heat = survey.field(
        HEAT_REACH,
        |cell| cell == Cell::Lava,
        |cells| {
            libm::expf(-cells / 2.6)
                * (1.0 - (cells / HEAT_REACH as f32).powi(3))
                * (HEATS - 1) as f32
        },
    );
    let tone = survey.field(
        DEPTH_REACH,
        |cell| cell != Cell::Wall,
        |cells| 0.1 + 0.66 * (1.0 - cells / DEPTH_REACH as f32).powi(2),
    );
    let painter = Painter {
        texture,
        survey,
        flat_tone: tone.flat(),
        tone,
        corner: chunk.map(|at| at * CHUNK),
    };

    let mut inks = [[AIR_INK as u8; CHUNK as usize]; CHUNK as usize];
    for (col, row) in (0..CHUNK_CELLS).flat_map(|row| (0..CHUNK_CELLS).map(move |col| (col, row))) {
        match painter.survey.cell(col, row) {
            Cell::Wall => painter.rock(col, row, &mut inks),
            Cell::Lava => painter.spare_lava(col, row, &mut inks),
            _ => {}
        }
    }
    for (col, row) in (0..=CHUNK_CELLS).flat_map(|row| (0..CHUNK_CELLS).map(move |col| (col, row)))
    {
        painter.crust(col, row, &mut inks);
    }
    let lines: Option<[_; CHUNK_CELLS as usize + 1]> =
        (heat.flat() != Some(0.0)).then(|| std::array::from_fn(|row| heat.line(row as i32)));
    for ((y, pixels), inks) in (0..).zip(canvas.rows_mut()).zip(&inks) {
        let heats = lines.as_ref().map_or([0; _], |lines| {
            let (row, down) = ((y / TILE) as usize, (y % TILE) as f32 / TILE as f32);
            let dither = [0, 1, 2, 3].map(|x| dither(x, y));
            let heat = |x: usize| mix(lines[row][x], lines[row + 1][x], down) + dither[x % 4];
            std::array::from_fn::<_, { CHUNK as usize }, _>(|x| heat(x) as u8)
        });
        for ((pixel, &ink), heat) in pixels.iter_mut().zip(inks).zip(heats) {
            *pixel = texture.inks[usize::from(heat).min(HEATS - 1)][usize::from(ink)];
        }
    }
    let cells: [i32; CHUNK_CELLS as usize] = std::array::from_fn(|at| at as i32);
    cells.map(|row| {
        cells.map(|col| {
            let is_lava = |row| painter.survey.cell(col, row) == Cell::Lava;
            match fill(&mut canvas.clipped(Rect::new(col * TILE, row * TILE, TILE, TILE))) {
                Fill::Clear if is_lava(row) && is_lava(row - 1) => Fill::Molten,
                fill => fill,
            }
        })
    })
}

fn fill(cell: &mut Canvas) -> Fill {
    let pixels = cell.rows_mut().flatten().map(|&mut pixel| bytemuck::cast::<Color, u32>(pixel));
    let [any, all] = pixels.fold([0, u32::MAX], |[any, all], pixel| [any | pixel, all & pixel]);
    match bytemuck::cast::<u32, Color>(all).a {
        u8::MAX => Fill::Opaque,
        _ if any == 0 => Fill::Clear,
        _ => Fill::Partial,
    }
}

type Inks = [[u8; CHUNK as usize]; CHUNK as usize];

struct Painter<'a> {
    texture: &'a RockTexture,
    survey: Survey,
    tone: Field,
    /// Deep in the rock there is no need to blend it.
    flat_tone: Option<f32>,
    /// The chunk's top left in the level's pixels.
    corner: [i32; 2],
}

impl Painter<'_> {
    fn rock(&self, col: i32, row: i32, inks: &mut Inks) {
        let open = [-1, 0, 1]
            .map(|dy| [-1, 0, 1].map(|dx| self.survey.cell(col + dx, row + dy) != Cell::Wall));
        let is_buried = open == [[false; 3]; 3];
        for (dx, dy) in (0..TILE).flat_map(|dy| (0..TILE).map(move |dx| (dx, dy))) {
            let (x, y) = (col * TILE + dx, row * TILE + dy);
            let grain = self.texture.grain(self.corner[0] + x, self.corner[1] + y + COURSE_OFFSET);
            let inside = if is_buried { f32::MAX } else { inside(&open, dx, dy, grain.is_joint) };
            let stone = || {
                let [dx, dy] = grain.to_middle.map(i32::from);
                self.flat_tone.unwrap_or_else(|| self.tone.at(x + dx, y + dy))
            };
            let tone = match inside {
                ..0.0 => continue,
                ..1.0 => 0.0,
                ..2.0 => 0.97 + grain.relief * 0.7,
                ..3.0 => stone().max(0.72) + grain.relief,
                _ => stone() + grain.relief * (0.45 + stone() * 0.75),
            };
            inks[y as usize][x as usize] =
                ((tone * (ROCK_INKS - 1) as f32 + 0.5) as u8).min(ROCK_INKS as u8 - 1);
        }
    }

    /// Keeps the glow of the air off lava, which it would bleach, but for the troughs of its waves.
    fn spare_lava(&self, col: i32, row: i32, inks: &mut Inks) {
        let waves =
            if matches!(self.survey.cell(col, row - 1), Cell::Wall | Cell::Lava) { 0 } else { 4 };
        for y in row * TILE + waves..(row + 1) * TILE {
            inks[y as usize][(col * TILE) as usize..][..TILE as usize].fill(CLEAR_INK as u8);
        }
    }

    /// Covers a floor, unless lava is beside it. What stands up reaches into the cell above.
    fn crust(&self, col: i32, row: i32, inks: &mut Inks) {
        let cell = |dx: i32, dy: i32| self.survey.cell(col + dx, row + dy);
        if cell(0, 0) != Cell::Wall || matches!(cell(0, -1), Cell::Wall | Cell::Lava) {
            return;
        }
        let floor = self.corner[1] / TILE + row;
        for dx in 0..TILE {
            let x = col * TILE + dx;
            let along = self.corner[0] + x;
            let to_end = [(-1, dx), (1, TILE - 1 - dx)]
                .map(|(side, gap)| if cell(side, 0) == Cell::Wall { TILE } else { gap });
            let to_end = to_end[0].min(to_end[1]);
            let (above, thickness) = self.texture.crust.profile(along, floor, to_end);
            let above = if cell(0, -1) == Cell::Empty && to_end > 0 { above } else { 0 };
            for dy in (i32::from(to_end == 0) - above..thickness + 2)
                .filter(|dy| (0..CHUNK).contains(&(row * TILE + dy)))
            {
                inks[(row * TILE + dy) as usize][x as usize] =
                    match self.texture.crust.shade(along, floor, dy, thickness) {
                        Some(shade) if to_end > 0 => ROCK_INKS as u8 + shade,
                        Some(shade) => ROCK_INKS as u8 + shade.saturating_sub(1),
                        None => u8::from(dy > thickness),
                    };
            }
        }
    }
}

/// How far a pixel of a rock cell lies from the rock's outline. `open` tells which of the cell's
/// neighbours are not rock. Joints notch the sides and the underside, but never a floor.
fn inside(open: &[[bool; 3]; 3], x: i32, y: i32, is_joint: bool) -> f32 {
    const CORNER_RADIUS: f32 = 4.0;
    let nearer_side =
        |at: i32| if at < TILE / 2 { (0, at as f32 + 0.5) } else { (2, (TILE - at) as f32 - 0.5) };
    let ((side, across), (end, down)) = (nearer_side(x), nearer_side(y));
    let notch = if is_joint { 1.0 } else { 0.0 };
    let length = |a: f32, b: f32| (a * a + b * b).sqrt();
    match (open[1][side], open[end][1]) {
        (true, true) if end == 2 && across.max(down) < CORNER_RADIUS => {
            CORNER_RADIUS - length(CORNER_RADIUS - across, CORNER_RADIUS - down)
        }
        (true, true) if across + down < 1.5 => -1.0,
        (true, true) => across.min(down),
        (true, false) => across - notch,
        (false, true) => down - if end == 2 { notch } else { 0.0 },
        (false, false) if open[end][side] => length(across, down) - 0.3,
        (false, false) => f32::MAX,
    }
}

impl Crust {
    /// How many pixels stand above the floor at `x`, and how many hang below its top.
    fn profile(self, x: i32, floor: i32, to_end: i32) -> (i32, i32) {
        let (luck, salt) = (chance(x, floor, 11), floor as u32);
        match self {
            Self::Moss => {
                let hang = 4.6
                    + wander(x as f32 / 3.0, salt) * 1.6
                    + wander(x as f32 / 11.0, salt + 99) * 1.2;
                let blade =
                    if luck < 0.36 { 1 + (chance(x, floor, 12).powi(2) * 4.5) as i32 } else { 0 };
                (blade, hang as i32 + (3 - to_end).max(0))
            }
            Self::Frost => {
                let drip = wander(x as f32 / 2.2, salt).max(0.0).powi(2) * 6.0;
                (
                    i32::from(wander(x as f32 / 6.0, salt + 99) > 0.35),
                    3 + drip as i32 + (2 - to_end).max(0),
                )
            }
            Self::Plates => (0, 5),
            Self::Turf => {
                let scallop = [2, 3, 3, 3, 2, 0][(x + floor).rem_euclid(6) as usize];
                let tuft = (wander(x as f32 / 7.0, salt) * 4.0 + 1.5) * luck;
                (tuft as i32, 4 + scallop + i32::from(wander(x as f32 / 9.0, salt + 99) > 0.2))
            }
            Self::Boards => {
                let weed = (wander(x as f32 / 9.0, salt) - 0.15).max(0.0) * (3.0 + 9.0 * luck);
                (0, 5 + weed as i32)
            }
            Self::Ash => {
                let drift = wander(x as f32 / 10.0, salt);
                (
                    i32::from(drift > 0.3) + i32::from(drift > 0.7),
                    (4.6 + drift * 1.5 + luck * luck * 2.5) as i32,
                )
            }
        }
    }

    /// Which of the crust's four colours is `down` from the floor, or `None` in its shadow.
    fn shade(self, x: i32, floor: i32, down: i32, thickness: i32) -> Option<u8> {
        (down < thickness).then(|| match self {
            Self::Moss if down < 0 => 1 + (chance(x, floor, 13) * 3.0) as u8,
            Self::Turf if down < 0 => 2 + u8::from(chance(x, floor, 13) < 0.4),
            Self::Boards => match ((x + floor * 7).rem_euclid(24), down) {
                (_, 5..) => 0,
                _ if thickness > 5 && down > 1 => 0,
                (0, 1..) | (2 | 22, 2) | (_, 4) => 1,
                (_, 0) => 3,
                _ => 2 - u8::from(down == 3 && chance(x / 5, floor, 13) < 0.5),
            },
            Self::Ash if down > 0 && chance(x, floor + down, 13) < 0.14 => 1,
            Self::Moss | Self::Frost | Self::Turf | Self::Ash => {
                (3 - (down.max(0) * 4 / thickness).min(3)) as u8
            }
            Self::Plates => match (x.rem_euclid(TILE), down) {
                (_, 0) | (3 | 11, 2) => 3,
                (15, _) | (_, 4) | (3 | 11, 3) => 0,
                (_, 1) | (0, _) => 2,
                _ => 1,
            },
        })
    }
}
