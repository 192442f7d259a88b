//! What one file says about a sheet, whatever its format. Every reader makes one, in the terms of the
//! JSON that Aseprite and TexturePacker export, and nothing in it has been checked yet.

use super::json::{Area, FrameEntry, Offset, Page, Size, Slice, Tag, Turns};
use super::names::spelt_clips;
use super::reading::{Entries, Number};
use crate::raster::Rect;

#[derive(Default)]
pub(super) struct Description {
    pub pages: Vec<Page>,
    /// Lists of frame names, each under its own name.
    pub animations: Entries<Vec<String>>,
    pub tags: Entries<Tag>,
    /// Looping clips that the reader worked out, as lists of this file's frame numbers.
    pub series: Vec<(String, Vec<usize>)>,
    pub slices: Entries<Slice>,
    /// The other files of a multipack.
    pub related: Vec<String>,
}

impl Description {
    /// For a format that has no clips but those that its frames' names spell.
    pub fn of_atlas(pages: Vec<Page>) -> Self {
        let frames = pages.iter().flat_map(|page| page.frames.values());
        let series = spelt_clips(frames.map(|frame| frame.filename.as_deref().unwrap_or_default()));
        Self { pages, series, ..Self::default() }
    }

    /// Forgets the last tags and their frames, if the rest then make an image of just this size.
    pub fn keep_clips_that_fill(&mut self, [w, h]: [i32; 2]) {
        let (page, tags) = (&mut self.pages[0], &mut self.tags.0);
        let frames_of = |(_, last): &(_, Tag)| last.to.rounded() as usize + 1;
        let fills = |count| {
            let areas = page.frames.values().take(count).map(|entry| entry.frame.rounded());
            areas.fold(Rect::default(), Rect::union) == Rect::new(0, 0, w, h)
        };
        if let Some(last) = tags.iter().map(frames_of).rposition(fills) {
            page.frames.0.truncate(frames_of(&tags[last]));
            page.size = None;
            tags.truncate(last + 1);
        }
    }
}

impl Page {
    pub fn new(image: String, frames: impl IntoIterator<Item = FrameEntry>) -> Self {
        let frames = Entries(frames.into_iter().map(|frame| (None, frame)).collect());
        Self { image, size: None, frames }
    }
}

impl FrameEntry {
    /// An upright frame that is not trimmed.
    pub fn new(name: String, Rect { x, y, w, h }: Rect) -> Self {
        let [x, y, w, h] = [x, y, w, h].map(|number| Number(number.into()));
        Self {
            filename: Some(name),
            frame: Area { x, y, w, h },
            rotated: Turns(0),
            trimmed: true,
            offset: None,
            source_size: None,
            duration: None,
            anchor: None,
            pivot: None,
            triangles: None,
        }
    }

    /// Says that it was trimmed from a frame of `size`, in which its top left lay at `corner`.
    pub fn trim(&mut self, corner: [f64; 2], size: [f64; 2]) {
        let ([x, y], [w, h]) = (corner.map(Number), size.map(Number));
        self.offset = Some(Offset { x, y, w: None, h: None });
        self.source_size = Some(Size { w, h });
    }

    /// Its place in the image, less Aseprite's inner padding. The file does not state that padding,
    /// but it makes `frame` larger than `spriteSourceSize` by as much on every side.
    pub fn area(&self) -> Rect {
        let padded = self.frame.rounded();
        let Some(Offset { w: Some(w), h: Some(h), .. }) = self.offset else { return padded };
        let (w, h) = (w.rounded(), h.rounded());
        let [across, down] = [padded.w.saturating_sub(w), padded.h.saturating_sub(h)];
        if w.min(h) <= 0 || across <= 0 || across != down || across % 2 != 0 {
            return padded;
        }
        Rect::new(padded.x.saturating_add(across / 2), padded.y.saturating_add(down / 2), w, h)
    }
}
