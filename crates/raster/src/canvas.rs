//! Borrowed pixels to draw on, with a clip and coordinates of their own.

use super::blur::{LARGEST_RADIUS, Lines};
use super::job::{Job, Source, Target};
use super::plan::{Planner, Worker};
use super::shader::Depths;
use super::{Blend, Color, Draw, MAX_SIDE, Rect, SimdLevel, vector};

/// A buffer's length does not fit the size given for it.
#[derive(Debug)]
pub struct SizeError {
    len: usize,
    /// What the buffer holds.
    unit: &'static str,
    width: i32,
    height: i32,
}

impl SizeError {
    /// Checks a buffer that should have `per_pixel` items for each pixel.
    fn check(
        len: usize,
        (unit, per_pixel): (&'static str, u64),
        width: i32,
        height: i32,
    ) -> Result<(), Self> {
        let sides = 0..=MAX_SIDE;
        let fits = sides.contains(&width)
            && sides.contains(&height)
            && len as u64 == per_pixel * width as u64 * height as u64;
        if fits { Ok(()) } else { Err(Self { len, unit, width, height }) }
    }
}

impl std::fmt::Display for SizeError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { len, unit, width, height } = self;
        let format = if *unit == "bytes" { "RGBA " } else { "" };
        write!(
            formatter,
            "{len} {unit} are not {width}x{height} {format}pixels, of at most {MAX_SIDE} a side"
        )
    }
}

impl std::error::Error for SizeError {}

/// Something to draw on: a [`Surface`](super::Surface), a part of one, or anyone's RGBA bytes.
pub struct Canvas<'a> {
    /// Starts at the top left of `area`, and ends no sooner than its bottom right.
    pixels: &'a mut [Color],
    stride: usize,
    area: Rect,
    level: SimdLevel,
    depths: Option<Depths<'a>>,
}

impl<'a> Canvas<'a> {
    /// Draws straight into rows of RGBA bytes, such as a `pixels` frame.
    pub fn from_bytes(bytes: &'a mut [u8], width: i32, height: i32) -> Result<Self, SizeError> {
        SizeError::check(bytes.len(), ("bytes", 4), width, height)?;
        Ok(Self::over(bytemuck::cast_slice_mut(bytes), Rect::new(0, 0, width, height)))
    }

    /// Lets `paint` draw on rows of `0x00RRGGBB` words, which softbuffer and minifb take. They
    /// count as opaque. They are turned to RGBA in place and back again, so paint a whole frame in one call.
    ///
    /// ```
    /// # use emberdeep_raster::{Canvas, Color, Draw};
    /// let mut buffer = vec![0x000080_u32; 64 * 48];
    /// Canvas::on_xrgb(&mut buffer, 64, 48, |canvas| {
    ///     canvas.draw(Draw::circle(0, 0, 9, Color::hex(0xff8000)));
    /// })?;
    /// assert_eq!([buffer[0], buffer[63]], [0xff8000, 0x000080]);
    /// # Ok::<(), emberdeep_raster::SizeError>(())
    /// ```
    pub fn on_xrgb<T>(
        words: &mut [u32],
        width: i32,
        height: i32,
        paint: impl FnOnce(&mut Canvas) -> T,
    ) -> Result<T, SizeError> {
        SizeError::check(words.len(), ("words", 1), width, height)?;
        let level = SimdLevel::of_new_canvas();
        words.iter_mut().for_each(|word| *word = word.to_le());
        let pixels = bytemuck::cast_slice_mut(words);
        vector::swap_red_and_blue(level, pixels, 255);
        let painted = paint(&mut Canvas::over(pixels, Rect::new(0, 0, width, height)));
        vector::swap_red_and_blue(level, pixels, 0);
        words.iter_mut().for_each(|word| *word = u32::from_le(*word));
        Ok(painted)
    }

    pub(super) fn over(pixels: &'a mut [Color], area: Rect) -> Self {
        let level = SimdLevel::of_new_canvas();
        Self { pixels, stride: area.w as usize, area, level, depths: None }
    }

    /// The same canvas with a depth buffer, of one number for each of its pixels, row after row.
    /// Fill that with 0 to start a frame.
    ///
    /// A [mesh](Draw::mesh) then skips each pixel at which something nearer has been drawn. At the
    /// others, unless it is transparent there, it notes one over its depth. No other shape takes part.
    pub fn with_depth(self, buffer: &'a mut [f32]) -> Result<Self, SizeError> {
        SizeError::check(buffer.len(), ("depths", 1), self.area.w, self.area.h)?;
        Ok(Self { depths: Some(Depths { nearness: buffer, stride: self.area.w as usize }), ..self })
    }

    /// The same canvas, drawing with other instructions.
    #[inline]
    pub fn with_level(self, level: SimdLevel) -> Self {
        Self { level, ..self }
    }

    /// The pixels that draws can reach.
    #[inline]
    pub fn area(&self) -> Rect {
        self.area
    }

    /// The pixel at (`x`, `y`), if the canvas has one there.
    #[inline]
    pub fn pixel(&self, x: i32, y: i32) -> Option<Color> {
        self.area.contains(x, y).then(|| self.pixels[self.index(x, y)])
    }

    /// Each row of pixels, from the top, for effects that compute their own.
    #[inline]
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [Color]> {
        let width = self.area.w as usize;
        let rows = self.pixels.chunks_mut(self.stride.max(1)).take(self.area.h as usize);
        rows.map(move |row| &mut row[..width])
    }

    /// A canvas that reaches only the pixels within `clip`. Coordinates stay as they are.
    pub fn clipped(&mut self, clip: Rect) -> Canvas<'_> {
        let area = Some(self.area.intersect(clip)).filter(|area| !area.is_empty());
        let area = area.unwrap_or(Rect { w: 0, h: 0, ..self.area });
        let first = self.index(area.x, area.y);
        let (x, y) = (area.x - self.area.x, area.y - self.area.y);
        let depths = self.depths.as_mut().map(|depths| depths.from(x, y));
        Canvas {
            pixels: &mut self.pixels[first..],
            stride: self.stride,
            area,
            level: self.level,
            depths,
        }
    }

    /// A sub-surface: the pixels within `part`, whose top left becomes (0, 0).
    ///
    /// ```
    /// # use emberdeep_raster::{Color, Draw, Rect, Surface};
    /// let mut screen = Surface::new(8, 8);
    /// let dot = Draw::rect(Rect::new(0, 0, 1, 1), Color::WHITE);
    /// screen.canvas().sub(Rect::new(5, 6, 2, 2)).draw(dot);
    /// assert_eq!(screen.pixel(5, 6), Some(Color::WHITE));
    /// ```
    pub fn sub(&mut self, part: Rect) -> Canvas<'_> {
        let mut sub = self.clipped(part);
        sub.area = sub.area.moved(part.x.saturating_neg(), part.y.saturating_neg());
        sub
    }

    /// Sets every pixel to `color`.
    pub fn clear(&mut self, color: Color) {
        self.draw(Draw::rect(self.area, color).blend(Blend::Copy));
    }

    /// Makes each pixel the mean of the square that reaches `radius` pixels round it, up to 127, at
    /// a cost that does not depend on the radius. The canvas's edges count as repeated, so nothing
    /// outside a clip shows in it. Two or three blurs in a row are nearly a Gaussian one.
    pub fn blur(&mut self, radius: i32) {
        if radius > 0 && !self.area.is_empty() {
            let (width, height) = (self.area.w as usize, self.area.h as usize);
            let rows = Lines { count: height, apart: self.stride, len: width, step: 1 };
            let columns = Lines { count: width, apart: 1, len: height, step: self.stride };
            for lines in [rows, columns] {
                vector::blur(self.level, self.pixels, lines, LARGEST_RADIUS.min(radius as usize));
            }
        }
    }

    /// Draws now. A [`DrawList`](super::DrawList) keeps draws for later.
    // Inlined with the planning of a plain blit, so that options which a caller does not use fold away.
    #[inline(always)]
    pub fn draw(&mut self, draw: Draw) {
        let clip = draw.clip.map_or(self.area, |clip| self.area.intersect(clip));
        if !Planner::new(&draw, clip, 0, !self.level.is_scalar(), self).try_blit() {
            // A copy, so that a plain blit's draw has no address and never passes through memory.
            self.draw_any(&{ draw });
        }
    }

    #[inline(never)]
    fn draw_any(&mut self, draw: &Draw) {
        self.draw_ref(draw);
    }

    #[inline(always)]
    pub(super) fn draw_ref(&mut self, draw: &Draw) {
        if draw.row_offsets.is_empty() {
            let clip = draw.clip.map_or(self.area, |clip| self.area.intersect(clip));
            Planner::new(draw, clip, 0, !self.level.is_scalar(), self).plan();
        } else {
            self.draw_row_by_row(draw);
        }
    }

    /// Neighbouring rows with one offset are drawn together.
    fn draw_row_by_row(&mut self, draw: &Draw) {
        let shortcuts = !self.level.is_scalar();
        let clip = draw.clip.map_or(self.area, |clip| self.area.intersect(clip));
        let clip = if shortcuts { draw.rows_within(clip) } else { clip };
        let first =
            (i64::from(clip.y) - i64::from(draw.y)).rem_euclid(draw.row_offsets.len() as i64);
        let (before, after) = draw.row_offsets.split_at(first as usize);
        let (mut offsets, mut y) = (after.iter().chain(before).cycle().peekable(), clip.y);
        while let Some(offset) = offsets.next().filter(|_| y < clip.bottom()) {
            let mut h = 1;
            while shortcuts && y + h < clip.bottom() && offsets.next_if_eq(&offset).is_some() {
                h += 1;
            }
            Planner::new(draw, Rect { y, h, ..clip }, (*offset).into(), shortcuts, self).plan();
            y += h;
        }
    }

    /// Cuts the canvas into bands of at most `rows` rows that share no pixel.
    pub(super) fn bands(&mut self, rows: i32) -> impl Iterator<Item = Canvas<'_>> + Send {
        let (stride, area, level) = (self.stride, self.area, self.level);
        let tops = (area.y..area.bottom()).step_by(rows as usize);
        let mut depths = self.depths.as_mut().map(|Depths { nearness, stride }| {
            let stride = *stride;
            let bands = nearness.chunks_mut(stride.max(1) * rows as usize);
            bands.map(move |nearness| Depths { nearness, stride })
        });
        tops.zip(self.pixels.chunks_mut(stride.max(1) * rows as usize)).map(move |(y, pixels)| {
            let area = Rect { y, h: rows.min(area.bottom() - y), ..area };
            Canvas { pixels, stride, area, level, depths: depths.as_mut().and_then(Iterator::next) }
        })
    }

    #[inline]
    fn index(&self, x: i32, y: i32) -> usize {
        (y - self.area.y) as usize * self.stride + (x - self.area.x) as usize
    }
}

impl Worker for Canvas<'_> {
    #[inline(always)]
    fn run(&mut self, job: &Job) {
        let first = self.index(job.bounds.x, job.bounds.y);
        let target = Target { pixels: &mut self.pixels[first..], stride: self.stride };
        if let Source::Shader(shader) = job.source {
            let (x, y) = (job.bounds.x - self.area.x, job.bounds.y - self.area.y);
            let depths = self.depths.as_mut().map(|depths| depths.from(x, y));
            vector::shade(self.level, job, shader, target, depths);
        } else {
            vector::run(self.level, job, target);
        }
    }
}
