//! Pictures that are studied once, so that each draw of them does the least work.

use super::pieces::Pieces;
use super::runs::{Run, Runs};
use super::surface::{Coverage, LINE};
use super::{Color, Image, Rect, Surface};

/// A picture that no longer changes.
///
/// Making one finds the runs of its visible pixels and which of those are opaque, and starts
/// each row on a cache line. A small one also keeps a packed copy of those pixels.
/// It draws the same pixels as its source would, sooner.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite(Image);

impl Sprite {
    /// Prepares a copy of `source`.
    pub fn new(source: &Image) -> Self {
        let (runs, coverage) = Runs::of(source);
        let all_runs = runs.in_rows(0..source.height() as usize);
        let (visible, diagonals) = measure(all_runs);
        let width = source.width() as usize;
        let stride = width.next_multiple_of(LINE).max(LINE);
        let mut image = Image::blank(source.width(), source.height(), stride, visible.x as usize);
        for (to, from) in image.pixels_mut().chunks_mut(stride).zip(source.rows()) {
            to[..width].copy_from_slice(from);
        }
        (image.visible, image.diagonals) = (visible, diagonals);
        image.coverage = coverage;
        if coverage != Coverage::Opaque {
            image.pieces = Pieces::of(source, all_runs, visible);
            image.runs = Some(runs);
        }
        Self(image)
    }

    /// A sprite with `color(x, y)` at each pixel. Panics as [`Surface::new`] does.
    pub fn from_fn(width: i32, height: i32, color: impl FnMut(i32, i32) -> Color) -> Self {
        Self::new(&Surface::from_fn(width, height, color))
    }

    /// A white light that fades to nothing at `radius`: tint it and add it.
    pub fn glow(radius: i32) -> Self {
        Self::from_fn(2 * radius, 2 * radius, |x, y| {
            let [dx, dy] = [x, y].map(|at| (at - radius) as f32 + 0.5);
            let nearness = (1.0 - (dx * dx + dy * dy).sqrt() / radius as f32).max(0.0);
            Color::WHITE.faded((nearness * nearness * 255.0 + 0.5) as u8)
        })
    }

    /// The smallest rectangle that holds every pixel which is not transparent.
    #[inline]
    pub fn visible(&self) -> Rect {
        self.0.visible
    }
}

impl std::ops::Deref for Sprite {
    type Target = Image;

    #[inline]
    fn deref(&self) -> &Image {
        &self.0
    }
}

/// The box round the visible pixels, and how far they reach along each diagonal.
fn measure(runs: &[Run]) -> (Rect, Option<[[i32; 2]; 2]>) {
    let (mut visible, mut diagonals) = (Rect::default(), [[i32::MAX, i32::MIN]; 2]);
    for run in runs {
        let [y, first, last] = [run.y, run.start, run.end - 1].map(i32::from);
        visible = visible.union(Rect::new(first, y, last - first + 1, 1));
        for ([least, most], slant) in diagonals.iter_mut().zip([y, -y]) {
            (*least, *most) = ((*least).min(first + slant), (*most).max(last + slant));
        }
    }
    (visible, (!visible.is_empty()).then_some(diagonals))
}
