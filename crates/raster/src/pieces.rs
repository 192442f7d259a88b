//! A small sprite's visible pixels, packed into pieces of one length.
//!
//! Its rows are short and all differ, so a loop over each row would mostly be guessing where to
//! stop. One loop over all the pieces has nothing to guess, and needs no masks.

use std::ops::Range;

use super::runs::Run;
use super::{Color, Image, Rect};

/// Pixels in a piece.
pub(super) const PIECE: usize = 8;
/// Sprites as wide or as high as this have runs long enough, and are not worth a second copy.
const TOO_LARGE: i32 = 128;

/// Neighbouring pixels of a row, and their place within the sprite's visible box. Any that lie
/// past the row's end are clear.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub pixels: [Color; PIECE],
    pub x: u16,
    pub y: u16,
}

/// Pieces that hold each visible pixel once: the wholly opaque ones in reading order, then the rest.
#[derive(Clone, Debug)]
pub(super) struct Pieces {
    pieces: Box<[Piece]>,
    opaque: usize,
    height: usize,
}

impl Pieces {
    pub fn of(image: &Image, runs: &[Run], visible: Rect) -> Option<Self> {
        if visible.w.max(visible.h) >= TOO_LARGE {
            return None;
        }
        let most = runs.iter().map(|run| usize::from(run.end - run.start).div_ceil(PIECE)).sum();
        let (mut pieces, mut mixed) = (Vec::with_capacity(most), Vec::with_capacity(most));
        // The row and the column at which the last piece ended.
        let mut reached = (0, 0);
        for run in runs {
            let (y, mut x) = reached.max((run.y, usize::from(run.start)));
            let row = &image.padded()[image.index(0, y.into())..];
            while x < run.end.into() {
                let within = (image.width() as usize - x).min(PIECE);
                let mut pixels = *row[x..].first_chunk().expect("every image is padded");
                pixels[within..].fill(Color::TRANSPARENT);
                let piece =
                    Piece { pixels, x: x as u16 - visible.x as u16, y: y - visible.y as u16 };
                let is_opaque = pixels.iter().fold(255, |all, pixel| all & pixel.a) == 255;
                if is_opaque { &mut pieces } else { &mut mixed }.push(piece);
                x += PIECE;
            }
            reached = (y, x);
        }
        let opaque = pieces.len();
        pieces.append(&mut mixed);
        Some(Self { pieces: pieces.into(), opaque, height: visible.h as usize })
    }

    /// The opaque pieces in these rows of the visible box, and the others.
    #[inline(always)]
    pub fn in_rows(&self, rows: Range<usize>) -> [&[Piece]; 2] {
        let (opaque, mixed) = self.pieces.split_at(self.opaque);
        if rows.len() == self.height {
            [opaque, mixed]
        } else {
            [cut(opaque, &rows), cut(mixed, &rows)]
        }
    }
}

fn cut<'a>(pieces: &'a [Piece], rows: &Range<usize>) -> &'a [Piece] {
    let above = |row| pieces.partition_point(|piece| usize::from(piece.y) < row);
    &pieces[above(rows.start)..above(rows.end)]
}
