//! What a sheet may ask for. Frames may overlap and clips repeat, so a small file could ask for any
//! amount of memory: sums are bounded as well as sizes, before anything is made.

use std::fmt::Display;

use crate::files::Problem;

/// The longest side of a sheet's image, or of an untrimmed frame, in pixels.
pub(super) const MAX_SIDE: i32 = 8192;
/// The most entries of any list in a file.
pub(super) const MAX_ENTRIES: usize = 1 << 16;
/// The most images of a multipack.
pub(super) const MAX_PAGES: usize = 256;
/// The size of the largest Aseprite file, in mebibytes.
pub(super) const MAX_ASEPRITE_MIB: u64 = 64;

pub(super) fn check_sides(what: impl Display, [w, h]: [i32; 2]) -> Result<(), Problem> {
    if w.max(h) > MAX_SIDE {
        let cause = format!("{what} is {w}x{h}, above the limit of {MAX_SIDE} pixels a side");
        return Err(Problem::new(cause));
    }
    Ok(())
}

/// A sum over a whole sheet, with its bound.
pub(super) struct Allowance {
    left: u64,
    /// The refusal is: `what` more than the limit of `most` `units`.
    what: &'static str,
    most: u64,
    units: &'static str,
}

impl Allowance {
    pub const FRAMES: Self = Self::count("the sheet has", MAX_ENTRIES as u64, "frames");
    pub const PAGES: Self = Self::count("the sheet has", MAX_PAGES as u64, "images");
    pub const STEPS: Self = Self::count("the clips together play", 1 << 20, "frames");
    pub const MARKS: Self = Self::count("the frames together have", 1 << 18, "slices");
    pub const PICTURES: Self = Self::count("the folder has", 1024, "pictures and folders");
    pub const PARTS: Self = Self::count("the file has", 1 << 18, "layers, cels, tags and slices");
    pub const TEXT: Self = Self::mega("the multipack's files add up to", 16, "MiB");
    pub const IMAGE_PIXELS: Self = Self::mega("the images add up to", 128, "megapixels");
    pub const FRAME_PIXELS: Self = Self::mega("the frames add up to", 128, "megapixels");
    pub const LAYER_PIXELS: Self = Self::mega("the frames' layers add up to", 128, "megapixels");
    pub const TILE_PIXELS: Self = Self::mega("the tilesets add up to", 16, "megapixels");
    pub const COSTUME_PIXELS: Self = Self::mega("the scaled frames add up to", 32, "megapixels");

    const fn count(what: &'static str, most: u64, units: &'static str) -> Self {
        Self { left: most, what, most, units }
    }

    const fn mega(what: &'static str, most: u64, units: &'static str) -> Self {
        Self { left: most << 20, what, most, units }
    }

    pub fn take(&mut self, amount: u64) -> Result<(), Problem> {
        let Self { left, what, most, units } = self;
        let refusal = || Problem::new(format!("{what} more than the limit of {most} {units}"));
        *left = left.checked_sub(amount).ok_or_else(refusal)?;
        Ok(())
    }

    /// Takes the pixels of a sprite, whose rows are padded to whole cache lines.
    pub fn take_sprite(&mut self, [w, h]: [i32; 2]) -> Result<(), Problem> {
        self.take((w.max(1) as u64).next_multiple_of(16) * h as u64)
    }
}
