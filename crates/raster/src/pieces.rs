//! A small sprite's visible pixels, packed into pieces of one length.
//!
//! Its rows are short and all differ, so a loop over each row would mostly be guessing where to
//! stop. One loop over all the pieces has nothing to guess, and needs no masks.

use super::runs::Run;
use super::{Color, Image, Rect};

/// Pixels in a piece.
pub(super) const PIECE: usize = 8;
/// Pieces in a batch.
pub(super) const BATCH: usize = 4;
/// A wider sprite has runs long enough, and neither it nor a taller one is worth a second copy.
const LARGEST: [i32; 2] = [48, 128];

/// Neighbouring pixels of a row. Any that lie past the row's end are clear.
pub(super) type Piece = [Color; PIECE];
/// A piece's column and row within the sprite's visible box.
pub(super) type Place = [u8; 2];

/// The pieces that one turn of the loop draws.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(super) struct Batch(pub [Piece; BATCH]);

/// Pieces that hold each visible pixel once. Clear ones fill up the last batch.
#[derive(Clone, Debug)]
pub(super) struct Pieces {
    pub batches: Box<[Batch]>,
    pub places: Box<[[Place; BATCH]]>,
    /// So many batches, at the start, are wholly opaque.
    pub opaque: usize,
}

impl Pieces {
    pub fn of(image: &Image, runs: &[Run], visible: Rect) -> Option<Self> {
        if visible.w > LARGEST[0] || visible.h > LARGEST[1] {
            return None;
        }
        let piece_at = |[x, y]: Place| {
            let (x, y) = (visible.x + i32::from(x), visible.y + i32::from(y));
            let mut piece: Piece =
                *image.padded()[image.index(x, y)..].first_chunk().expect("padding");
            piece
                .iter_mut()
                .skip((image.width() - x) as usize)
                .for_each(|it| *it = Color::TRANSPARENT);
            piece
        };
        let most: usize =
            runs.iter().map(|run| usize::from(run.end - run.start).div_ceil(PIECE)).sum();
        let (mut places, mut mixed) = (Vec::with_capacity(most + BATCH), Vec::with_capacity(most));
        // The row and the column at which the last piece ended.
        let mut reached = (0, 0);
        for run in runs {
            let (y, mut x) = reached.max((run.y, run.start));
            while x < run.end {
                let place = [(x - visible.x as u16) as u8, (y - visible.y as u16) as u8];
                let is_opaque = run.is_opaque && x + PIECE as u16 <= run.end;
                if is_opaque { &mut places } else { &mut mixed }.push(place);
                x += PIECE as u16;
            }
            reached = (y, x);
        }
        let opaque = places.len() / BATCH;
        places.append(&mut mixed);
        let mut batches =
            vec![Batch([[Color::TRANSPARENT; PIECE]; BATCH]); places.len().div_ceil(BATCH)];
        for (piece, &place) in batches.iter_mut().flat_map(|batch| &mut batch.0).zip(&places) {
            *piece = piece_at(place);
        }
        places.resize(batches.len() * BATCH, places.last().copied().unwrap_or_default());
        Some(Self { batches: batches.into(), places: places.as_chunks().0.into(), opaque })
    }
}
