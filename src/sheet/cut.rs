//! Where one frame lies in its image, checked, and all else that the file says of it.

use std::sync::Arc;

use super::json::{FrameEntry, SliceKey, Turns};
use super::limits::MAX_SIDE;
use super::reading::Number;
use crate::raster::Rect;

/// How long a frame shows where its file does not say. It is Aseprite's own default.
pub(super) const DEFAULT_MS: u32 = 100;

/// A frame without its pixels. Points are in pixels from the untrimmed frame's top left.
#[derive(Clone, Debug)]
pub(super) struct Cut {
    pub name: String,
    pub page: usize,
    /// The top left of its pixels in the image, and how they are turned there.
    pub corner: [i32; 2],
    pub rotated: Turns,
    /// The part of the untrimmed frame that has pixels.
    pub trimmed: Rect,
    pub size: [i32; 2],
    pub pivot: [i32; 2],
    pub marks: Vec<(Arc<str>, [i32; 2])>,
    pub ms: u32,
}

impl Cut {
    /// An error is the end of a sentence about the frame.
    pub fn new(
        name: &str,
        entry: &FrameEntry,
        page: usize,
        [page_w, page_h]: [i32; 2],
    ) -> Result<Self, String> {
        let Rect { x, y, w, h } = entry.area();
        let source_size = entry.source_size.map_or([w, h], |size| size.rounded());
        if w.min(h).min(source_size[0]).min(source_size[1]) < 0 {
            return Err("has a negative width or height".to_owned());
        }
        let [packed_w, packed_h] = if entry.rotated.0 % 2 == 1 { [h, w] } else { [w, h] };
        if x.min(y) < 0 || x > page_w - packed_w || y > page_h - packed_h {
            return Err(format!(
                "is {packed_w}x{packed_h} at {x},{y}, which reaches outside its {page_w}x{page_h} image"
            ));
        }
        if source_size.iter().any(|&side| side > MAX_SIDE) {
            let [w, h] = source_size;
            return Err(format!(
                "is {w}x{h} untrimmed, above the limit of {MAX_SIDE} pixels a side"
            ));
        }
        let (size, [left, top]) = match entry.trimmed && entry.source_size.is_some() {
            true => {
                (source_size, entry.offset.map_or([0, 0], |at| [at.x.rounded(), at.y.rounded()]))
            }
            false => ([w, h], [0, 0]),
        };
        if left.saturating_abs().max(top.saturating_abs()) > MAX_SIDE {
            return Err(format!("lies at {left},{top}, far outside its untrimmed frame"));
        }
        let ms = entry.duration.map_or(DEFAULT_MS as i32, Number::rounded);
        let shares = entry.anchor.or(entry.pivot).map_or([0.5, 1.0], |at| [at.x.0, at.y.0]);
        Ok(Self {
            name: name.to_owned(),
            page,
            corner: [x, y],
            rotated: entry.rotated,
            trimmed: Rect::new(left, top, w, h),
            size,
            // To the nearest pixel's edge; from the middle of a pixel, to the one before it.
            pivot: [0, 1]
                .map(|axis| nearby((shares[axis] * f64::from(size[axis]) - 0.5).ceil() as i32)),
            marks: Vec::new(),
            ms: ms.try_into().map_err(|_| format!("has the negative duration {ms}"))?,
        })
    }

    /// A slice with a pivot sets the frame's pivot, and any other is a mark, unless it is hidden.
    pub fn add_slice(&mut self, name: &Arc<str>, key: &SliceKey) {
        if key.bounds.w.0 == 0.0 {
            return;
        }
        let [x, y] = [key.bounds.x, key.bounds.y].map(|at| nearby(at.rounded()));
        match key.pivot.map(|pivot| pivot.rounded().map(nearby)) {
            Some([across, down]) => self.pivot = [x + across, y + down],
            None => self.marks.push((name.clone(), [x, y])),
        }
    }

    /// Whether some of its pixels fall outside the untrimmed frame.
    pub fn overhangs(&self) -> bool {
        let whole = Rect::new(0, 0, self.size[0], self.size[1]);
        !self.trimmed.is_empty() && self.trimmed.intersect(whole) != self.trimmed
    }

    /// Where the image has a pixel of the upright, trimmed frame.
    pub fn in_image(&self, x: i32, y: i32) -> [i32; 2] {
        let [across, down] = match self.rotated.0 {
            0 => [x, y],
            1 => [self.trimmed.h - 1 - y, x],
            2 => [self.trimmed.w - 1 - x, self.trimmed.h - 1 - y],
            _ => [y, self.trimmed.w - 1 - x],
        };
        [self.corner[0] + across, self.corner[1] + down]
    }
}

/// Keeps a point where sums of a few cannot overflow. One that far out is off any screen already.
fn nearby(coordinate: i32) -> i32 {
    coordinate.clamp(-2 * MAX_SIDE, 2 * MAX_SIDE)
}
