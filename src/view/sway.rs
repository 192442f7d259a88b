//! Water and hot air bend what lies behind them. The rows that are drawn already are moved where
//! they stand, so nothing is drawn twice.

use crate::raster::{Canvas, Color, Draw, DrawList, Rect};

/// How far hot air and water together can move a pixel.
pub(super) const FARTHEST: i32 = 3;
/// More than a frame has, so that their list need not grow during play.
const SWAYS: usize = 128;

#[derive(Clone, Copy)]
pub(crate) struct Sway {
    area: Rect,
    /// How far each row goes to the right. They repeat, and the first is for the row `top`.
    offsets: &'static [i16],
    top: i32,
}

impl Sway {
    /// What a row leaves bare at its end stays as it was.
    pub fn run(self, canvas: &mut Canvas) {
        let mut part = canvas.clipped(self.area);
        let first = (part.area().y - self.top).rem_euclid(self.offsets.len() as i32) as usize;
        for (row, &offset) in part.rows_mut().zip(self.offsets.iter().cycle().skip(first)) {
            let by = usize::from(offset.unsigned_abs()).min(row.len());
            match offset {
                ..0 => row.copy_within(by.., 0),
                0 => {}
                1.. => row.copy_within(..row.len() - by, by),
            }
        }
    }
}

/// A frame's sways. No draw can read its own canvas, so each has a stand-in in the frame's list,
/// which gives it a name, a box and its place in the order.
pub(crate) struct Sways(Vec<(usize, Sway)>);

impl Sways {
    pub(super) fn new() -> Self {
        Self(Vec::with_capacity(SWAYS))
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// Bends `area` of all that is in `list` so far. The first offset is for the row `top`.
    pub(super) fn push(
        &mut self,
        name: &'static str,
        area: Rect,
        (offsets, top): (&'static [i16], i32),
        list: &mut DrawList,
    ) {
        if !offsets.is_empty() {
            self.0.push((list.draws().len(), Sway { area, offsets, top }));
            list.push(name, Draw::rect(area, Color::WHITE));
        }
    }

    /// For each draw of the list in turn, the sway that runs in its place.
    pub fn by_draw(&self) -> impl Iterator<Item = Option<Sway>> {
        let mut sways = self.0.iter().peekable();
        (0..).map(move |index| sways.next_if(|it| it.0 == index).map(|it| it.1))
    }
}
