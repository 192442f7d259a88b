//! Moving pictures as GIF files that loop: one palette for the clip, and of each frame only what
//! changed. Frames are opaque and all of one size.

mod palette;

use std::path::Path;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::files::{FileError, Problem, write_whole};
use crate::raster::Surface;
pub(crate) use palette::Census;
use palette::{COLORS, Palette};

/// The palette entry that lets the frame before show through.
const UNCHANGED: u8 = COLORS as u8;

/// Writes a GIF of the given size, whole or not at all, with `delay` hundredths of a second to a frame.
///
/// `film` must hand each frame in turn to the function that it is given. It is called twice and
/// must give the same frames: once to choose the colours, so that no frame has to be kept.
pub fn write_gif(
    path: &Path,
    size: [u16; 2],
    delay: u16,
    film: impl FnMut(&mut dyn FnMut(&Surface)),
) -> Result<(), FileError> {
    write_whole(path, &encode_gif(path, size, delay, film)?)
}

/// The bytes that [`write_gif`] writes. `path` names them in an error.
pub(crate) fn encode_gif(
    path: &Path,
    size: [u16; 2],
    delay: u16,
    mut film: impl FnMut(&mut dyn FnMut(&Surface)),
) -> Result<Vec<u8>, FileError> {
    let mut census = Census::new();
    film(&mut |picture| census.count(picture));
    let mut gif = Gif::new(size, delay, census);
    film(&mut |picture| gif.add(picture));
    gif.encode().map_err(|problem| FileError::new(path, problem))
}

/// A GIF that is made a frame at a time.
pub(crate) struct Gif {
    size: [u16; 2],
    delay: u16,
    palette: Palette,
    frames: Vec<Frame<'static>>,
    /// The palette entry of each pixel after the last frame.
    shown: Vec<u8>,
}

impl Gif {
    /// `census` has counted every frame that will be added.
    pub fn new(size: [u16; 2], delay: u16, census: Census) -> Self {
        let shown = vec![UNCHANGED; usize::from(size[0]) * usize::from(size[1])];
        Self { size, delay, palette: census.into_palette(), frames: Vec::new(), shown }
    }

    pub fn add(&mut self, picture: &Surface) {
        let next: Vec<u8> =
            picture.pixels().iter().map(|&color| self.palette.entry(color)).collect();
        let frame = difference(&self.shown, &next, self.size[0].into());
        self.frames.push(Frame { delay: self.delay, ..frame });
        self.shown = next;
    }

    pub fn encode(&self) -> Result<Vec<u8>, Problem> {
        let [width, height] = self.size;
        let encode = || -> Result<Vec<u8>, EncodingError> {
            let mut encoder = Encoder::new(Vec::new(), width, height, &self.palette.rgb)?;
            encoder.set_repeat(Repeat::Infinite)?;
            self.frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
            encoder.into_inner()
        };
        encode().map_err(|error| Problem::new(error.to_string()))
    }
}

/// The compressed frame that turns `shown` into `next`.
fn difference(shown: &[u8], next: &[u8], width: usize) -> Frame<'static> {
    let changes = (0..next.len()).filter(|&at| shown[at] != next[at]);
    let [left, top, right, bottom] = changes
        .map(|at| [at % width, at / width, at % width, at / width])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
        .unwrap_or_default();
    let compress = |entry: &dyn Fn(usize) -> u8| {
        let places = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
        let mut frame = Frame {
            left: left as u16,
            top: top as u16,
            width: (right + 1 - left) as u16,
            height: (bottom + 1 - top) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: places.map(entry).collect(),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame
    };
    // While the camera moves, the pixels that happen to stay only break up the patterns.
    let masked = compress(&|at| if shown[at] == next[at] { UNCHANGED } else { next[at] });
    std::cmp::min_by_key(masked, compress(&|at| next[at]), |frame| frame.buffer.len())
}
