//! Draws kept in order, so that a frame can be inspected, and run in bands that fit the cache.

use super::{Canvas, Draw, Rect};

/// A band of this many pixels stays in a core's own cache while every draw passes over it.
const BAND_PIXELS: i32 = 128 * 1024;

/// Below this many pixels the whole frame stays in the cache, and bands only add work.
const SMALLEST_BANDED_FRAME: i64 = 400 * 1024;

/// Bands plan each draw twice or more, which pays only where pixels are drawn over this often.
const LEAST_BANDED_OVERDRAW: i64 = 3;

/// Named draws, in the order in which they will run. A list that is reused allocates nothing.
///
/// ```
/// # use emberdeep::raster::{Color, Draw, DrawList, Surface};
/// let mut frame = Surface::new(1920, 1080);
/// let mut list = DrawList::default();
/// list.push("sky", Draw::gradient(frame.area(), Color::BLACK, Color::hex(0x34548f)));
/// list.push("moon", Draw::circle(300, 200, 80, Color::WHITE));
/// list.run(&mut frame.canvas());
/// assert_eq!(frame.pixel(300, 200), Some(Color::WHITE));
/// ```
#[derive(Debug, Default)]
pub struct DrawList<'a> {
    draws: Vec<(&'static str, Draw<'a>)>,
    /// The first row that each draw touches, and the first below it. Filled only for bands.
    extents: Vec<[i32; 2]>,
}

impl<'a> DrawList<'a> {
    /// Adds a draw above those so far. The name is for people who look into the frame.
    #[inline]
    pub fn push(&mut self, name: &'static str, draw: Draw<'a>) {
        self.draws.push((name, draw));
    }

    /// Each draw with its name, from the bottom up.
    pub fn draws(&self) -> &[(&'static str, Draw<'a>)] {
        &self.draws
    }

    /// Empties the list and lets go of what it borrowed, but keeps its memory for the next frame.
    pub fn recycle<'b>(mut self) -> DrawList<'b> {
        self.draws.clear();
        // Collecting a vector into one of the same layout reuses its allocation.
        let draws = self.draws.into_iter().map(|_| unreachable!("the list is empty")).collect();
        DrawList { draws, extents: self.extents }
    }

    /// Runs every draw. A large frame that is drawn over many times is cut into bands, with the
    /// same pixels.
    pub fn run(&mut self, canvas: &mut Canvas) {
        match self.plan_bands(canvas.area()) {
            Some(rows) => canvas.bands(rows).for_each(|band| self.run_band(band)),
            None => self.run_whole(canvas),
        }
    }

    /// As [`DrawList::run`], with any bands shared among rayon's threads.
    #[cfg(feature = "rayon")]
    pub fn run_parallel(&mut self, canvas: &mut Canvas) {
        use rayon::iter::{ParallelBridge, ParallelIterator};
        match self.plan_bands(canvas.area()) {
            Some(rows) => canvas.bands(rows).par_bridge().for_each(|band| self.run_band(band)),
            None => self.run_whole(canvas),
        }
    }

    /// If bands pay, notes the rows that each draw touches, and gives the height of a band.
    fn plan_bands(&mut self, area: Rect) -> Option<i32> {
        let pixels = |rect: Rect| i64::from(rect.w) * i64::from(rect.h);
        if pixels(area) < SMALLEST_BANDED_FRAME {
            return None;
        }
        let mut drawn = 0;
        self.extents.clear();
        self.extents.extend(self.draws.iter().map(|(_, draw)| {
            let bounds = draw.bounds(area);
            drawn += pixels(bounds);
            [bounds.y, bounds.bottom()]
        }));
        (drawn >= LEAST_BANDED_OVERDRAW * pixels(area)).then_some(BAND_PIXELS / area.w)
    }

    fn run_whole(&self, canvas: &mut Canvas) {
        self.draws.iter().for_each(|(_, draw)| canvas.draw_ref(draw));
    }

    fn run_band(&self, mut band: Canvas) {
        let area = band.area();
        for ((_, draw), &[top, bottom]) in self.draws.iter().zip(&self.extents) {
            if top < area.bottom() && area.y < bottom {
                band.draw_ref(draw);
            }
        }
    }
}
