//! Draws kept in order, so that a frame can be inspected, and run in bands that fit the cache.

use super::{Canvas, Draw, Rect};

/// A band of this many pixels stays in a core's own cache while every draw passes over it.
const BAND_PIXELS: i32 = 128 * 1024;

/// Named draws, in the order in which they will run. A list that is reused allocates nothing.
///
/// ```
/// # use emberdeep_raster::{Color, Draw, DrawList, Surface};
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
    /// An empty list that takes so many draws before it allocates again.
    pub fn with_capacity(draws: usize) -> Self {
        Self { draws: Vec::with_capacity(draws), extents: Vec::new() }
    }

    /// Adds a draw above those so far. The name is for people who look into the frame.
    #[inline]
    pub fn push(&mut self, name: &'static str, draw: Draw<'a>) {
        self.draws.push((name, draw));
    }

    /// Each draw with its name, from the bottom up.
    #[inline]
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

    /// Runs every draw.
    pub fn run(&self, canvas: &mut Canvas) {
        self.draws.iter().for_each(|(_, draw)| canvas.draw_ref(draw));
    }

    /// Runs every draw over one band of rows before the next, with the same pixels. It can pay for a
    /// frame that is drawn over many times and is too large for the processor's last cache.
    pub fn run_in_bands(&mut self, canvas: &mut Canvas) {
        self.measure(canvas.area());
        canvas.bands(band_height(canvas.area())).for_each(|band| self.run_band(band));
    }

    /// Shares the bands among rayon's threads, unless there is too little work for that to pay.
    #[cfg(feature = "rayon")]
    pub fn run_parallel(&mut self, canvas: &mut Canvas) {
        use rayon::iter::{ParallelBridge, ParallelIterator};
        /// Below this many pixels of work, waking threads costs more than they save.
        const LEAST_SHARED_PIXELS: i64 = 4 << 20;
        if self.measure(canvas.area()) < LEAST_SHARED_PIXELS {
            return self.run(canvas);
        }
        canvas.bands(band_height(canvas.area())).par_bridge().for_each(|band| self.run_band(band));
    }

    /// Notes the rows that each draw touches, and gives the pixels of all their boxes.
    fn measure(&mut self, area: Rect) -> i64 {
        let mut pixels = 0;
        self.extents.clear();
        self.extents.extend(self.draws.iter().map(|(_, draw)| {
            let bounds = draw.bounds(area);
            pixels += i64::from(bounds.w) * i64::from(bounds.h);
            [bounds.y, bounds.bottom()]
        }));
        pixels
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

fn band_height(area: Rect) -> i32 {
    BAND_PIXELS / area.w.max(1)
}
