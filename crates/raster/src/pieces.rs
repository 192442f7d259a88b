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

/// Neighbouring pixels of a row, all within the sprite's visible box.
pub(super) type Piece = [Color; PIECE];
/// A piece's column and row within that box.
pub(super) type Place = [u8; 2];

/// The pieces that one turn of the loop draws.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(super) struct Batch(pub [Piece; BATCH]);

/// Pieces that hold each visible pixel. Ones that add nothing fill up the last batch of each kind.
#[derive(Clone, Debug)]
pub(super) struct Pieces {
    pub batches: Box<[Batch]>,
    pub places: Box<[[Place; BATCH]]>,
    /// The batches that are wholly opaque come first, and this has an entry for each of them.
    ///
    /// The last piece of an opaque run steps back to end with it, so that it can be copied too.
    /// These count the pixels that a piece then repeats, which any other blend must leave out.
    pub repeats: Box<[[u8; BATCH]]>,
}

/// Where a piece lies, and how many of its first pixels an earlier piece holds.
#[derive(Clone, Copy)]
struct Cut {
    place: Place,
    repeated: u8,
}

impl Pieces {
    pub fn of(image: &Image, runs: &[Run], visible: Rect) -> Option<Self> {
        if !(PIECE as i32..=LARGEST[0]).contains(&visible.w) || visible.h > LARGEST[1] {
            return None;
        }
        let [opaque, mixed] = cut(runs, visible);
        let pixels = |cut: &Cut| -> Piece {
            let [x, y] = cut.place.map(i32::from);
            *image.padded()[image.index(visible.x + x, visible.y + y)..]
                .first_chunk()
                .expect("padding")
        };
        let new_pixels = |cut: &Cut| {
            let mut piece = pixels(cut);
            piece.iter_mut().take(cut.repeated.into()).for_each(|it| *it = Color::TRANSPARENT);
            piece
        };
        let [opaque, mixed] = [&opaque, &mixed].map(|cuts| cuts.as_chunks::<BATCH>().0);
        let whole = opaque.iter().map(|cuts| Batch(cuts.each_ref().map(pixels)));
        let others = mixed.iter().map(|cuts| Batch(cuts.each_ref().map(new_pixels)));
        Some(Self {
            batches: whole.chain(others).collect(),
            places: opaque.iter().chain(mixed).map(|cuts| cuts.map(|cut| cut.place)).collect(),
            repeats: opaque.iter().map(|cuts| cuts.map(|cut| cut.repeated)).collect(),
        })
    }
}

/// Cuts runs into whole batches of opaque pieces, and of the others.
fn cut(runs: &[Run], visible: Rect) -> [Vec<Cut>; 2] {
    let pieces_in = |run: &Run| usize::from(run.end - run.start).div_ceil(PIECE);
    let most = runs.iter().map(pieces_in).sum::<usize>() + BATCH;
    let [mut opaque, mut mixed, mut late] = [most, most, runs.len()].map(Vec::with_capacity);
    // The row and the column at which the last piece ended.
    let mut reached = (0, 0);
    for run in runs {
        let (y, mut x) = reached.max((run.y, run.start));
        let last_start =
            if run.is_opaque { run.end } else { visible.right() as u16 } - PIECE as u16;
        while x < run.end {
            let start = x.min(last_start);
            let list = match (run.is_opaque, start < x) {
                (true, _) => &mut opaque,
                (false, false) => &mut mixed,
                // Reading pixels of which some were only just written makes the processor wait.
                (false, true) => &mut late,
            };
            let place = [(start - visible.x as u16) as u8, (y - visible.y as u16) as u8];
            list.push(Cut { place, repeated: (x - start) as u8 });
            x = start + PIECE as u16;
        }
        reached = (y, x);
    }
    mixed.append(&mut late);
    [opaque, mixed].map(|mut cuts| {
        if let Some(&last) = cuts.last() {
            cuts.resize(cuts.len().next_multiple_of(BATCH), Cut { repeated: PIECE as u8, ..last });
        }
        cuts
    })
}
