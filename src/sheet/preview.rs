//! A moving picture of a sheet's clips, side by side above their names.

use super::{Clip, Sheet};
use crate::files::Problem;
use crate::raster::{Canvas, Color, Draw, Font, Rect};

const MOST_CLIPS: usize = 144;
const LONGEST_MS: u64 = 10_000;
/// The shortest time between two pictures that a GIF can keep to, and the steps that it counts in.
const SHORTEST_DELAY_MS: u64 = 20;
const DELAY_STEP_MS: u64 = 10;
/// How long a clip that ends holds its last frame before it is shown again.
const REST_MS: u64 = 400;
/// Small frames are enlarged by a whole number towards the first of these sides, in pixels, and
/// large ones shrunk to the second. The clips of a row share the third.
const SMALL_SIDE: i32 = 128;
const LARGE_SIDE: i32 = 400;
const ROW_WIDTH: i32 = 960;
/// A name widens its cell up to this, in pixels.
const WIDEST_NAME: i32 = 120;
const MARGIN: i32 = 6;
const BACKGROUND: Color = Color::hex(0x20202c);
/// A middle grey, so that both black outlines and white art show.
const CELL: Color = Color::hex(0x6c7484);

pub(crate) struct Preview<'a> {
    sheet: &'a Sheet,
    clips: Vec<Clip>,
    /// The box of all that each clip shows, from its pivot.
    extents: Vec<Rect>,
    left_out: usize,
    scale: f32,
    columns: i32,
    /// The size of the box in which a clip plays.
    stage: [i32; 2],
}

impl<'a> Preview<'a> {
    /// Shows one clip, or else all. A sheet without clips shows those that its frames' names spell,
    /// or else each frame in turn.
    pub fn new(sheet: &'a Sheet, only: Option<&Clip>) -> Self {
        let mut series =
            if sheet.clips().is_empty() { super::roles::series(sheet) } else { Vec::new() };
        series.retain(|clip| clip.frames().len() > 1);
        let all = if series.is_empty() { sheet.clips() } else { &series };
        let chosen = only.map_or(all, std::slice::from_ref);
        let mut clips: Vec<_> = chosen.iter().take(MOST_CLIPS).cloned().collect();
        if clips.is_empty() {
            let steps = sheet.frames().iter().map(|frame| frame.ms().max(SHORTEST_DELAY_MS as u32));
            clips.push(Clip::new("all frames", steps.enumerate(), Some(0)));
        }
        let columns = (clips.len() as f64).sqrt().ceil() as i32;
        let extents: Vec<_> = clips.iter().map(|clip| sheet.extent(clip)).collect();
        let [w, h] =
            extents.iter().fold([1, 1], |[w, h], extent| [w.max(extent.w), h.max(extent.h)]);
        let room = LARGE_SIDE.min(ROW_WIDTH / columns);
        let scale = match w.max(h) {
            side if side > room => room as f32 / side as f32,
            side => (SMALL_SIDE.min(room) / side).max(1) as f32,
        };
        let [w, h] = [w, h].map(|side| (side as f32 * scale).ceil() as i32 + 2 * MARGIN);
        let names = clips.iter().map(|clip| Font::builtin().size(label(clip))[0].min(WIDEST_NAME));
        let stage = [names.fold(w, i32::max), h];
        let left_out = chosen.len().saturating_sub(MOST_CLIPS);
        Self { sheet, clips, extents, left_out, scale, columns, stage }
    }

    /// What does not fit.
    pub fn warnings(&self) -> impl Iterator<Item = Problem> {
        let too_many = (self.left_out > 0).then(|| format!("the first {MOST_CLIPS} clips"));
        let too_long = (self.length_ms() > LONGEST_MS)
            .then(|| format!("the first {} seconds", LONGEST_MS / 1000));
        let parts = too_many.into_iter().chain(too_long);
        parts.map(|part| Problem::new(format!("the preview shows only {part}")))
    }

    pub fn size(&self) -> [i32; 2] {
        let rows = self.clips.len().div_ceil(self.columns as usize) as i32;
        [self.columns * self.pitch()[0] + MARGIN, rows * self.pitch()[1] + MARGIN]
    }

    /// The time between two pictures: as long as it can be without missing a change.
    pub fn delay_ms(&self) -> u64 {
        let lengths = self
            .clips
            .iter()
            .flat_map(|clip| clip.steps().map(|(_, ms)| u64::from(ms)).chain([period_ms(clip)]));
        let common = lengths.fold(0, greatest_common_divisor).min(LONGEST_MS);
        if common.is_multiple_of(DELAY_STEP_MS) {
            common.max(SHORTEST_DELAY_MS)
        } else {
            SHORTEST_DELAY_MS
        }
    }

    /// The moment of each picture, for as long as the longest clip plays. There is at least one.
    pub fn moments_ms(&self) -> impl Iterator<Item = u64> + Clone {
        (0..self.length_ms().clamp(1, LONGEST_MS)).step_by(self.delay_ms() as usize)
    }

    pub fn draw(&self, ms: u64, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        let ([w, h], [across, down]) = (self.stage, self.pitch());
        for (place, (clip, extent)) in (0..).zip(self.clips.iter().zip(&self.extents)) {
            let (column, row) = (place % self.columns, place / self.columns);
            let stage = Rect::new(MARGIN + column * across, MARGIN + row * down, w, h);
            let into = if clip.loop_from().is_some() { ms } else { ms % period_ms(clip) };
            let frame = &self.sheet.frames()[clip.frame_at(into as f64 / 1000.0)];
            let [x, y] = [extent.x + extent.w / 2, extent.bottom()]
                .map(|from_pivot| (from_pivot as f32 * self.scale) as i32);
            let figure = frame.draw().scale(self.scale);
            canvas.draw(Draw::rect(stage, CELL));
            canvas.draw(figure.at(stage.x + w / 2 - x, stage.bottom() - MARGIN - y).clip(stage));
            let name = Draw::text(label(clip), Color::WHITE).at(stage.x, stage.bottom() + 1);
            canvas.draw(name.clip(Rect::new(stage.x, stage.bottom(), w, down - h)));
        }
    }

    /// From one cell to the next.
    fn pitch(&self) -> [i32; 2] {
        [self.stage[0] + MARGIN, self.stage[1] + Font::LINE_HEIGHT + MARGIN]
    }

    fn length_ms(&self) -> u64 {
        self.clips.iter().map(period_ms).max().unwrap_or(0)
    }
}

/// As much of a clip's name as could fit under it.
fn label(clip: &Clip) -> &str {
    &clip.name()[..clip.name().floor_char_boundary(LARGE_SIDE as usize / 4)]
}

fn period_ms(clip: &Clip) -> u64 {
    clip.total_ms() + if clip.loop_from().is_some() { 0 } else { REST_MS }
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
