//! Which cells are on screen, and how large.

use crate::raster::Rect;
use crate::sim::Vec2;
use crate::sim::blueprint::Point;
use crate::view::{FRAME_WIDTH, TILE};

/// The part of the frame that the bars leave to the level.
pub const VIEW: Rect = Rect::new(0, 19, FRAME_WIDTH, 297);
const MIDDLE: [i32; 2] = [VIEW.x + VIEW.w / 2, VIEW.y + VIEW.h / 2];
/// The least and the most pixels to a cell.
const SIDES: [i32; 2] = [1, 2 * TILE];
/// How near the view's edge the cursor comes before the camera follows, in pixels.
const MARGIN: i32 = 2 * TILE;

#[derive(Clone, Copy)]
pub struct Camera {
    /// The side of a cell, in pixels.
    pub side: i32,
    /// The level's pixel, at that size, which is at the frame's top left.
    pub corner: [i32; 2],
}

impl Camera {
    /// On all of a level of `size` if that fits, and else on `cell` as far as the edges allow.
    pub fn new(cell: Point, size: Point) -> Self {
        let mut camera = Self { side: TILE, corner: [0; 2] };
        camera.centre_on(cell);
        camera.fill_view(Rect::new(0, 0, size[0], size[1]));
        camera
    }

    pub fn cell_at(self, pixel: [i32; 2]) -> Point {
        [0, 1].map(|axis| (pixel[axis] + self.corner[axis]).div_euclid(self.side))
    }

    pub fn pixels(self, cells: Rect) -> Rect {
        let Self { side, corner: [x, y] } = self;
        Rect::new(cells.x * side - x, cells.y * side - y, cells.w * side, cells.h * side)
    }

    pub fn cell_pixels(self, [col, row]: Point) -> Rect {
        self.pixels(Rect::new(col, row, 1, 1))
    }

    pub fn middle_of(self, cell: Point) -> [i32; 2] {
        let Rect { x, y, w, h } = self.cell_pixels(cell);
        [x + w / 2, y + h / 2]
    }

    /// The frame's pixel for a point of the level, in tiles.
    pub fn pixel(self, Vec2 { x, y }: Vec2) -> [i32; 2] {
        [(x, 0), (y, 1)].map(|(at, axis)| (at * f64::from(self.side)) as i32 - self.corner[axis])
    }

    pub fn cells_in_view(self) -> Rect {
        let [x, y] = self.cell_at([VIEW.x, VIEW.y]);
        let [right, bottom] = self.cell_at([VIEW.right() - 1, VIEW.bottom() - 1]);
        Rect::new(x, y, right - x + 1, bottom - y + 1)
    }

    pub fn pan(&mut self, pixels: [i32; 2]) {
        self.corner = [0, 1].map(|axis| self.corner[axis] + pixels[axis]);
    }

    /// Keeps some of `cells` in the middle of the view, so that the level is never lost.
    pub fn keep_on(&mut self, cells: Rect) {
        let Rect { x, y, w, h } = self.pixels(cells);
        let [across, down] = MIDDLE;
        self.pan([across.clamp(x, x + w) - across, down.clamp(y, y + h) - down]);
    }

    /// Leaves no more of the view empty than it must, and centres a level that fits.
    pub fn fill_view(&mut self, level: Rect) {
        let Rect { x, y, w, h } = self.pixels(level);
        let room = grown(VIEW, -TILE);
        self.pan([(x - room.x, w - room.w), (y - room.y, h - room.h)].map(|(gap, excess)| {
            gap - if excess < 0 { -excess / 2 } else { gap.clamp(-excess, 0) }
        }));
    }

    pub fn centre_on(&mut self, cell: Point) {
        let [x, y] = self.middle_of(cell);
        self.pan([x - MIDDLE[0], y - MIDDLE[1]]);
    }

    /// Moves just enough to show `cell` with a margin, or less of one at the edge of the level.
    pub fn follow(&mut self, cell: Point, level: Rect) {
        let (near, level) = (grown(self.cell_pixels(cell), MARGIN), self.pixels(grown(level, 1)));
        let wanted = near.intersect(level).union(self.cell_pixels(cell));
        self.pan([
            (wanted.x - VIEW.x).min(0) + (wanted.right() - VIEW.right()).max(0),
            (wanted.y - VIEW.y).min(0) + (wanted.bottom() - VIEW.bottom()).max(0),
        ]);
    }

    /// Moves just enough to have one edge of `level`, counted from the left and clockwise, within
    /// the pixels of `room`.
    pub fn show_edge(&mut self, level: Rect, edge: usize, room: Rect) {
        let sides = |it: Rect| [it.x, it.y, it.right(), it.bottom()];
        let (at, room, axis) =
            (sides(self.pixels(level))[edge], sides(grown(room, -MARGIN)), edge % 2);
        self.corner[axis] += at - at.clamp(room[axis], room[axis + 2]);
    }

    /// Doubles or halves the cells about a pixel of the frame, or about the middle.
    pub fn zoom(&mut self, by: isize, about: Option<[i32; 2]>) {
        let side = if by > 0 { self.side * 2 } else { self.side / 2 }.clamp(SIDES[0], SIDES[1]);
        let about = about.unwrap_or(MIDDLE);
        self.corner = [0, 1].map(|it| (self.corner[it] + about[it]) * side / self.side - about[it]);
        self.side = side;
    }
}

pub fn grown(Rect { x, y, w, h }: Rect, by: i32) -> Rect {
    Rect::new(x - by, y - by, w + 2 * by, h + 2 * by)
}
