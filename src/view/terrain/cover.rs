//! Where a frame's rock lies, so that nothing is drawn behind it and no light is spent beside it.

use super::{Fill, Terrain};
use crate::raster::{Draw, DrawList, Rect};
use crate::view::FRAME;
use crate::view::cells::Cells;
use crate::view::sway::FARTHEST;

/// More rectangles than a busy frame has of one kind, so that no list need grow during play.
const RECTS: usize = 256;
/// One more draw costs about as much as so many more pixels.
const PIXELS_FOR_A_DRAW: i32 = 600;

pub(in crate::view) struct Cover {
    /// Where anything behind the rock and the lava can show.
    open: Region,
    /// Where the rock is copied into the frame.
    pub solid: Cells,
    /// Where it must be blended: its ragged edges, and the air that lava lights.
    pub soft: Cells,
    /// The soft cells that must be kept in a picture of their own, for water to mirror.
    pub kept: Cells,
}

impl Cover {
    pub fn new() -> Self {
        let none = Cells::none(FRAME);
        Self { open: Region::new(), solid: none, soft: none, kept: none }
    }

    /// Looks at a prepared `area`. The cells that are `kept` count as soft whatever they hold.
    pub fn survey(&mut self, terrain: &Terrain, area: Rect, kept: Cells) {
        let [partial, opaque, molten] =
            [Fill::Partial, Fill::Opaque, Fill::Molten].map(|fill| terrain.cells(area, fill));
        (self.solid, self.soft, self.kept) = (opaque & !kept, partial | kept, kept);
        // A narrow pillar is not worth going round.
        let hides = opaque | molten;
        let hides = hides & (hides.beside(-1, 0) | hides.beside(1, 0));
        // A sway brings into sight what lay just behind the rock.
        let widened = |it: Rect| Rect { x: it.x - FARTHEST, w: it.w + 2 * FARTHEST, ..it };
        self.open.set((!hides).rects().map(widened));
    }

    /// Has all be drawn in one piece, hidden or not. The finished picture is the same.
    pub fn lift(&mut self, area: Rect) {
        let none = Cells::none(area);
        (self.solid, self.soft, self.kept) = (none, !none, !none);
        self.open.set([FRAME]);
    }

    /// Lists as much of a draw as the rock may leave in sight.
    pub fn behind<'a>(&self, name: &'static str, draw: Draw<'a>, list: &mut DrawList<'a>) {
        self.open.each_piece(draw, |piece| list.push(name, piece));
    }
}

/// Rectangles of the frame that do not overlap.
pub(in crate::view) struct Region(Vec<Rect>);

impl Region {
    pub fn new() -> Self {
        Self(Vec::with_capacity(RECTS))
    }

    pub fn set(&mut self, rects: impl IntoIterator<Item = Rect>) {
        self.0.clear();
        self.0.extend(rects);
    }

    /// Gives a draw that matters only in the region: cut to it, or whole where that is cheaper.
    pub fn each_piece<'a>(&self, draw: Draw<'a>, mut take: impl FnMut(Draw<'a>)) {
        let bounds = draw.bounds(FRAME);
        let pieces = self.0.iter().map(|it| it.intersect(bounds)).filter(|it| !it.is_empty());
        let cost = |it: Rect| it.w * it.h + PIXELS_FOR_A_DRAW;
        match pieces.clone().map(cost).sum() {
            0 => {}
            in_pieces if in_pieces < cost(bounds) => pieces.for_each(|it| take(draw.clip(it))),
            _ => take(draw),
        }
    }
}
