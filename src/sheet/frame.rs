//! One picture of a sheet: cut out, upright, and ready for the blitter.

use super::MAX_SIDE;
use super::json::{Description, FrameEntry, Size, Slice};
use crate::files::Problem;
use crate::raster::{Blend, Draw, Image, Rect, Sprite, Surface};

/// How long a frame shows where its file does not say. It is Aseprite's own default.
const DEFAULT_MS: u32 = 100;

/// Frames may overlap in the image, so a small file could otherwise ask for any amount of memory.
const MAX_TOTAL_MEGAPIXELS: u64 = 128;

/// A picture, its place within its untrimmed frame, and how long it shows.
#[derive(Clone, Debug)]
pub struct Frame {
    name: String,
    sprite: Sprite,
    offset: [i32; 2],
    size: [i32; 2],
    /// In the untrimmed frame, as the marks are.
    pivot: [i32; 2],
    marks: Vec<(String, [i32; 2])>,
    ms: u32,
}

impl Frame {
    pub(super) fn cut_all(description: &Description, image: &Image) -> Result<Vec<Self>, Problem> {
        if description.frames.is_empty() {
            return Err(Problem::new("the sheet has no frames"));
        }
        let areas = description.frames.iter().map(|entry| Rect::from(entry.frame));
        let padded_pixels: u64 = areas.map(|area| (area.w as u64 + 16) * area.h as u64).sum();
        if padded_pixels > MAX_TOTAL_MEGAPIXELS << 20 {
            return Err(Problem::new(format!(
                "the frames add up to more than the limit of {MAX_TOTAL_MEGAPIXELS} megapixels"
            )));
        }
        let cut = |(number, entry): (usize, &FrameEntry)| {
            let frame = Self::cut(entry, image);
            let frame = frame.map_err(|cause| {
                Problem::new(format!("frame {number} (`{}`) {cause}", entry.filename))
            })?;
            Ok(frame.with_slices(number, &description.meta.slices))
        };
        description.frames.iter().enumerate().map(cut).collect()
    }

    fn cut(entry: &FrameEntry, image: &Image) -> Result<Self, String> {
        let upright = Rect::from(entry.frame);
        let packed =
            if entry.rotated { Rect { w: upright.h, h: upright.w, ..upright } } else { upright };
        if packed.right() > image.width() || packed.bottom() > image.height() {
            let Rect { x, y, w, h } = packed;
            return Err(format!(
                "is {w}x{h} at {x},{y}, which reaches outside its {}x{} image",
                image.width(),
                image.height()
            ));
        }
        let Size { w, h } =
            entry.source_size.unwrap_or(Size { w: upright.w as u32, h: upright.h as u32 });
        if w.max(h) > MAX_SIDE {
            return Err(format!(
                "is {w}x{h} untrimmed, above the limit of {MAX_SIDE} pixels a side"
            ));
        }
        let mut picture = Surface::new(upright.w, upright.h);
        picture.canvas().draw(
            Draw::part(image, packed).quarter_turns(-i32::from(entry.rotated)).blend(Blend::Copy),
        );
        let offset = entry.sprite_source_size.unwrap_or_default();
        Ok(Self {
            name: entry.filename.clone(),
            sprite: Sprite::new(&picture),
            offset: [offset.x.into(), offset.y.into()],
            size: [w as i32, h as i32],
            pivot: [w as i32 / 2, h as i32],
            marks: Vec::new(),
            ms: entry.duration.unwrap_or(DEFAULT_MS),
        })
    }

    /// A slice with a pivot sets the frame's pivot, and any other is a mark.
    fn with_slices(mut self, number: usize, slices: &[Slice]) -> Self {
        for slice in slices {
            let Some(key) = slice.keys.iter().rfind(|key| key.frame <= number) else { continue };
            let [x, y] = [key.bounds.x, key.bounds.y].map(i32::from);
            match key.pivot {
                Some(pivot) => self.pivot = [x + i32::from(pivot.x), y + i32::from(pivot.y)],
                None => self.marks.push((slice.name.clone(), [x, y])),
            }
        }
        self
    }

    /// Its name in the sheet's file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The trimmed picture.
    pub fn sprite(&self) -> &Sprite {
        &self.sprite
    }

    /// The untrimmed width and height.
    pub fn size(&self) -> [i32; 2] {
        self.size
    }

    /// How long it shows, in milliseconds.
    pub fn ms(&self) -> u32 {
        self.ms
    }

    /// Where the slice of this name is, from the pivot, in a frame that is not flipped.
    pub fn mark(&self, name: &str) -> Option<[i32; 2]> {
        let (_, [x, y]) = self.marks.iter().find(|(mark, _)| mark == name)?;
        Some([x - self.pivot[0], y - self.pivot[1]])
    }

    /// A draw of the frame, held by its pivot: that of a slice, or else the middle of its bottom
    /// edge. A flip mirrors the frame's offset about the pivot too, so turning never shifts it.
    pub fn draw(&self) -> Draw<'_> {
        let [x, y] = [0, 1].map(|axis| (self.pivot[axis] - self.offset[axis]) as f32);
        Draw::image(&self.sprite).pivot(x, y)
    }
}
