//! Where a frame's rock lies, so that nothing is drawn behind it and no light is spent beside it.

use crate::raster::{Draw, DrawList, Rect};
use crate::view::cells::Cells;
use crate::view::sway::FARTHEST;
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};

const FRAME: Rect = Rect::new(0, 0, FRAME_WIDTH, FRAME_HEIGHT);
/// More rectangles than a busy frame has of one kind, so that no list need grow during play.
const RECTS: usize = 256;
/// One more draw costs about as much as so many more pixels.
const PIXELS_FOR_A_DRAW: i32 = 600;

/// Rectangles of the frame. Those of one list never overlap.
pub(in crate::view) struct Cover {
    /// Where anything behind the rock can show.
    open: Vec<Rect>,
    /// Where the rock hides all.
    pub solid: Vec<Rect>,
    /// Where it must be blended: its ragged edges, and the air that lava lights.
    pub soft: Vec<Rect>,
    /// Both of those together.
    pub rock: Vec<Rect>,
}

impl Cover {
    pub fn new() -> Self {
        let [open, solid, soft, rock] = [(); 4].map(|()| Vec::with_capacity(RECTS));
        Self { open, solid, soft, rock }
    }

    /// `painted` cells have something in them, and `opaque` ones nothing but rock. Those that are
    /// `kept` count as soft whatever they hold.
    pub fn survey(&mut self, painted: Cells, opaque: Cells, kept: Option<Cells>) {
        let [rock, solid] = kept.map_or([painted, opaque], |kept| [painted | kept, opaque & !kept]);
        // A narrow pillar is not worth going round.
        let hides = opaque & (opaque.beside(-1, 0) | opaque.beside(1, 0));
        // A sway brings into sight what lay just behind the rock.
        let widened = |it: Rect| Rect { x: it.x - FARTHEST, w: it.w + 2 * FARTHEST, ..it };
        refill(&mut self.open, (!hides).rects().map(widened));
        refill(&mut self.solid, solid.rects());
        refill(&mut self.soft, (rock & !solid).rects());
        refill(&mut self.rock, rock.rects());
    }

    /// Has all be drawn in one piece, hidden or not. The finished picture is the same.
    pub fn lift(&mut self) {
        self.solid.clear();
        for rects in [&mut self.open, &mut self.soft, &mut self.rock] {
            refill(rects, [FRAME]);
        }
    }

    /// Lists as much of a draw as the rock may leave in sight.
    pub fn behind<'a>(&self, name: &'static str, draw: Draw<'a>, list: &mut DrawList<'a>) {
        each_piece(draw, &self.open, |piece| list.push(name, piece));
    }
}

fn refill(rects: &mut Vec<Rect>, new: impl IntoIterator<Item = Rect>) {
    rects.clear();
    rects.extend(new.into_iter().map(|it| it.intersect(FRAME)).filter(|it| !it.is_empty()));
}

/// Gives a draw that matters only within `rects`: cut to those, or whole where that is cheaper.
pub(in crate::view) fn each_piece<'a>(
    draw: Draw<'a>,
    rects: &[Rect],
    mut take: impl FnMut(Draw<'a>),
) {
    let bounds = draw.bounds(FRAME);
    let pieces = rects.iter().map(|it| it.intersect(bounds)).filter(|it| !it.is_empty());
    let cost = |it: Rect| it.w * it.h + PIXELS_FOR_A_DRAW;
    match pieces.clone().map(cost).sum() {
        0 => {}
        in_pieces if in_pieces < cost(bounds) => pieces.for_each(|it| take(draw.clip(it))),
        _ => take(draw),
    }
}
