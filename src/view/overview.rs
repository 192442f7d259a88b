//! A small plan of a whole level: its rock, lava and water, the hero, the checkpoints and what is left to
//! take. The gem is a secret, and is left out.
//!
//! It is painted from the grid for each frame, so its cost follows the picture's size.

use super::looks::{self, Manner, manner};
use super::{Art, TILE};
use crate::raster::{Canvas, Color, Draw, Rect};
use crate::sim::{self, Actor, Cell, Goal, Grid, Route, Vec2, World};

/// The least and the most pixels to a cell. A level that needs fewer is shown in part.
const SCALES: [f64; 2] = [1.5, 12.0];
/// The pixels to a cell of a closer look.
const CLOSE_SCALE: f64 = 8.0;

const ROCK: Color = Color::hex(0x070818);
const CAVE: Color = Color::hex(0x1c2550);
const LAVA: Color = Color::hex(0xd8362c);
const SPIKES: Color = Color::hex(0xff8fa8);
const WATER: Color = Color::hex(0x1f62a8);
const SWAP: Color = Color::hex(0xa87ce0);
const WOOD: Color = Color::hex(0xb08a68);
const STEEL: Color = Color::hex(0x7b93c4);
const ICE: Color = Color::hex(0x78d8ff);
const GOLD: Color = Color::hex(0xffc247);
const CREAM: Color = Color::hex(0xfff3b0);

/// What is pointed out on the plan, at one size whatever its scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Hero,
    Ember,
    LitCheckpoint,
    DarkCheckpoint,
    Lamp,
    Door,
}

impl Mark {
    /// Draws it about a pixel.
    pub fn draw(self, [x, y]: [i32; 2], seconds: f64, canvas: &mut Canvas) {
        let mut paint = |rows: &[&str], inks: [Color; 2]| {
            let corner = [x - rows[0].len() as i32 / 2, y - rows.len() as i32 / 2];
            stamp(rows, corner, inks, canvas);
        };
        match self {
            Self::Ember => paint(&["..a..", ".aba.", "abbba", ".aba.", "..a.."], [GOLD, CREAM]),
            Self::LitCheckpoint => paint(
                &["..a..", ".aa..", ".aaa.", "aabaa", ".aba.", "bbbbb", ".bbb.", "..b..", ".bbb."],
                [ICE, Color::WHITE],
            ),
            Self::DarkCheckpoint => paint(
                &[".....", ".....", ".....", ".....", "aaaaa", "bbbbb", ".bbb.", "..b..", ".bbb."],
                [Color::WHITE, STEEL],
            ),
            Self::Lamp => paint(
                &[
                    "...a...", "..aaa..", "aaaaaaa", ".abbba.", ".abbba.", ".abbba.", ".aaaaa.",
                    "...a...", "...a...", "...a...", "..aaa..",
                ],
                [GOLD, Color::WHITE],
            ),
            Self::Door => paint(&["aa"; 7], [GOLD; 2]),
            Self::Hero => {
                paint(
                    &[".aaa.", "aaaaa", "aaaaa", "bbbbb", "baaa.", ".aaa.", ".a.a."],
                    [Color::WHITE, Color::hex(0xf03848)],
                );
                let age = seconds.fract();
                let ripple = Draw::ring(x, y, 7 + (age * 7.0) as i32, 1, Color::WHITE);
                canvas.draw(ripple.opacity((255.0 * (1.0 - age)) as u8));
                canvas.draw(Draw::ring(x, y, 7, 1, Color::WHITE));
            }
        }
    }
}

/// Paints rows of the inks `a` and `b`, in a dark outline.
fn stamp(rows: &[&str], [left, top]: [i32; 2], inks: [Color; 2], canvas: &mut Canvas) {
    let dots = (top..).zip(rows).flat_map(|(y, row)| {
        (left..).zip(row.bytes()).filter(|dot| dot.1 != b'.').map(move |(x, ink)| (x, y, ink))
    });
    for (x, y, _) in dots.clone() {
        canvas.draw(Draw::circle(x, y, 1, ROCK));
    }
    for (x, y, ink) in dots {
        canvas.draw(Draw::rect(Rect::new(x, y, 1, 1), inks[usize::from(ink == b'b')]));
    }
}

/// Which part of a level a picture of some size shows, and how large.
pub(crate) struct Overview {
    /// The picture's size in pixels, and the level's in cells.
    size: [f64; 2],
    level: [f64; 2],
    is_close: bool,
    /// The point of the level that is in the middle, in tiles.
    middle: [f64; 2],
}

impl Overview {
    /// All of the level, or as much as fits round the hero.
    pub fn new(world: &World, size: [i32; 2]) -> Self {
        let (size, middle) = (size.map(f64::from), [0.0; 2]);
        let mut overview = Self { size, level: [1.0; 2], is_close: false, middle };
        overview.zoom(false, world);
        overview
    }

    pub fn is_close(&self) -> bool {
        self.is_close
    }

    /// Whether a closer look would be any larger.
    pub fn can_zoom(&self) -> bool {
        self.far_scale() < CLOSE_SCALE
    }

    /// Goes closer or further, and back to the hero.
    pub fn zoom(&mut self, is_close: bool, world: &World) {
        let (grid, hero) = (world.level().grid(), world.hero().body.center());
        self.level = [grid.width(), grid.height()].map(f64::from);
        (self.is_close, self.middle) = (is_close && self.can_zoom(), [hero.x, hero.y]);
        self.pan([0.0; 2]);
    }

    /// Moves over the level by so many pixels, as far as its edges.
    pub fn pan(&mut self, pixels: [f64; 2]) {
        for (axis, pixels) in pixels.into_iter().enumerate() {
            let [least, most] = self.range(axis);
            self.middle[axis] = (self.middle[axis] + pixels / self.scale()).clamp(least, most);
        }
    }

    /// Whether more of the level lies to the left, to the right, above and below.
    pub fn goes_on(&self) -> [bool; 4] {
        let ([left, right], [top, bottom], [x, y]) = (self.range(0), self.range(1), self.middle);
        [x > left, x < right, y > top, y < bottom]
    }

    /// Where the middle may be along an axis.
    fn range(&self, axis: usize) -> [f64; 2] {
        let half = self.size[axis] / self.scale() / 2.0;
        let is_cut = (self.level[axis] * self.scale()).round() > self.size[axis];
        if is_cut { [half, self.level[axis] - half] } else { [self.level[axis] / 2.0; 2] }
    }

    fn far_scale(&self) -> f64 {
        let fit = (self.size[0] / self.level[0]).min(self.size[1] / self.level[1]);
        // Cells of unequal sizes show once they are large.
        if fit > 4.0 { fit.floor() } else { fit }.clamp(SCALES[0], SCALES[1])
    }

    fn scale(&self) -> f64 {
        if self.is_close { CLOSE_SCALE } else { self.far_scale() }
    }

    /// The picture's pixel for a place along an axis. The level moves by whole pixels.
    fn along(&self, axis: usize, tiles: f64) -> i32 {
        let start = self.middle[axis] * self.scale() - self.size[axis] / 2.0;
        (tiles * self.scale()).round() as i32 - start.round() as i32
    }

    fn pixel(&self, point: Vec2) -> [i32; 2] {
        [self.along(0, point.x), self.along(1, point.y)]
    }

    fn pixels(&self, area: sim::Rect) -> Rect {
        let [x, y] = self.pixel(area.top_left());
        let [right, bottom] = self.pixel(Vec2 { x: area.right(), y: area.bottom() });
        Rect::new(x, y, (right - x).max(1), (bottom - y).max(1))
    }

    /// Draws over the whole of a canvas of its size.
    pub fn draw(&self, world: &World, art: &Art, seconds: f64, canvas: &mut Canvas) {
        canvas.clear(ROCK);
        self.draw_cells(world, art.look(world.level().theme()).lamp, canvas);
        let frame = canvas.area();
        let rim = Rect::new(-TILE, -TILE, frame.w + 2 * TILE, frame.h + 2 * TILE);
        let shows = |actor: &&Actor| !self.pixels(actor.body).intersect(rim).is_empty();
        for actor in world.actors().iter().filter(shows) {
            if let Some(color) = ink(actor) {
                canvas.draw(Draw::rect(self.pixels(actor.body), color));
            }
        }
        let all_checkpoints = world.level().actors().iter().filter(|it| it.is_dark_checkpoint());
        for checkpoint in all_checkpoints.filter(shows) {
            let now = world.actors().binary_search_by_key(&checkpoint.order(), Actor::order);
            let is_dark = now.is_ok_and(|index| world.actors()[index].is_dark_checkpoint());
            let mark = if is_dark { Mark::DarkCheckpoint } else { Mark::LitCheckpoint };
            mark.draw(self.standing(checkpoint.body, 5), seconds, canvas);
        }
        for actor in world.actors().iter().filter(shows) {
            let [x, y] = self.pixel(actor.body.center());
            match actor.goal() {
                Some(Goal::Coin | Goal::Guardian(_)) => Mark::Ember.draw([x, y], seconds, canvas),
                Some(Goal::Lamp) => Mark::Lamp.draw(self.standing(actor.body, 6), seconds, canvas),
                Some(Goal::Tool) => {
                    let look = looks::pose(actor).state;
                    let picture = art.sheet(look.sheet).frame_at(look.clip, seconds).draw();
                    canvas.draw(picture.at(x, y + TILE / 2 - 2));
                }
                Some(Goal::Gem) | None => {}
            }
        }
        Mark::Hero.draw(self.standing(world.hero().body, 4), seconds, canvas);
    }

    /// The pixel so far above the middle of a body's lower edge.
    fn standing(&self, body: sim::Rect, rise: i32) -> [i32; 2] {
        [self.along(0, body.center().x), self.along(1, body.bottom()) - rise]
    }

    fn draw_cells(&self, world: &World, accent: Color, canvas: &mut Canvas) {
        let grid = world.level().grid();
        let [columns, rows] = [0, 1].map(|axis| {
            let half = self.size[axis] / self.scale() / 2.0 + 1.0;
            let end = (self.middle[axis] + half + 1.0).min(self.level[axis]);
            (self.middle[axis] - half).max(0.0) as i32..end as i32
        });
        let flood = world.actors().iter().filter(|actor| manner(actor) == Manner::Flood);
        let flood = flood.map(|lava| lava.body.y).fold(f64::INFINITY, f64::min);
        let (air, face) = (CAVE.mix(accent, 28), CAVE.mix(STEEL, 110));
        for row in rows {
            for col in columns.clone().filter(|&col| !is_buried(grid, col, row)) {
                let cell = self.pixels(sim::Rect { x: col.into(), y: row.into(), w: 1.0, h: 1.0 });
                let top = Rect { h: (cell.h / 3).max(1), ..cell };
                let (fill, cap) = match grid.cell(col, row) {
                    Some(Cell::Wall) if grid.cell(col, row - 1) == Some(Cell::Empty) => {
                        (face, Some(STEEL.mix(accent, 120)))
                    }
                    Some(Cell::Wall) => (face, None),
                    _ if f64::from(row) + 0.5 > flood => (LAVA, None),
                    Some(Cell::Lava) => (LAVA, None),
                    Some(Cell::Spikes(_)) => (air.mix(SPIKES, 170), None),
                    Some(Cell::Ledge) => (air, Some(WOOD)),
                    _ => (open_ink(world, col, row, air), None),
                };
                canvas.draw(Draw::rect(cell, fill));
                if let Some(cap) = cap {
                    canvas.draw(Draw::rect(top, cap));
                }
            }
        }
    }
}

/// The colour of a cell that has no rock: its water, its wind or its swap block.
fn open_ink(world: &World, col: i32, row: i32, air: Color) -> Color {
    let grid = world.level().grid();
    let medium = grid.medium(col, row);
    let fill = if medium.is_wet { WATER } else { air };
    match medium.swap {
        Some(block) => fill.mix(SWAP, if block.is_solid(grid, world.hero()) { 255 } else { 70 }),
        None if medium.flow.is_some() => fill.mix(Color::WHITE, 30),
        None => fill,
    }
}

fn is_rock(grid: &Grid, col: i32, row: i32) -> bool {
    matches!(grid.cell(col, row), None | Some(Cell::Wall))
}

/// Whether a cell is rock with rock on all four sides.
fn is_buried(grid: &Grid, col: i32, row: i32) -> bool {
    [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)].iter().all(|(x, y)| is_rock(grid, col + x, row + y))
}

/// The colour of an actor that shapes the way through.
fn ink(actor: &Actor) -> Option<Color> {
    match actor.profile().route {
        Route::Block | Route::Breakable | Route::MovingFloor => Some(WOOD),
        Route::Locked => Some(GOLD),
        Route::Spring | Route::AirJump | Route::AirDash => Some(ICE.mix(CAVE, 60)),
        Route::Open | Route::Bounce | Route::Teaches(_) => None,
    }
}
