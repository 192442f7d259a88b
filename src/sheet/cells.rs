//! The size of the cells in a picture that has no description: from its name, or else from its shape.

use std::ops::Range;

use image::RgbaImage;

use super::names::is_separator;

/// No guess has cells with a shorter side than this, in pixels.
const LEAST_SIDE: u32 = 8;
/// Nor cells that are more than this many times as long as they are wide.
const LONGEST_SHAPE: u32 = 3;
/// A name's `8x2` counts columns and rows, since no figure has a side as short as this.
const MOST_COUNTED: u32 = 4;

/// What a name says about its picture's cells.
#[derive(Clone, Copy)]
pub(super) enum Stated {
    Size([u32; 2]),
    Count([u32; 2]),
}

impl Stated {
    pub fn cell(self, [w, h]: [u32; 2]) -> [u32; 2] {
        match self {
            Self::Size(cell) => cell,
            Self::Count([columns, rows]) => [(w / columns).max(1), (h / rows).max(1)],
        }
    }
}

/// A name without its `(16x16)`, `8x2` or `strip4`, and what that says.
pub(super) fn split_name(name: &str) -> (String, Option<Stated>) {
    let Some((place, stated)) = find_statement(name) else { return (name.to_owned(), None) };
    let is_padding = |letter| is_separator(letter) || "()[]".contains(letter);
    let after = &name[place.end..];
    let parts = [&name[..place.start], after.strip_prefix("px").unwrap_or(after)];
    (parts.map(|part| part.trim_matches(is_padding)).join(" ").trim().to_owned(), Some(stated))
}

fn find_statement(name: &str) -> Option<(Range<usize>, Stated)> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let number = |digits: &str| digits.parse::<u32>().ok().filter(|&number| number > 0);
    // The number at the start of the name's tail, and where it ends.
    let leading = |tail: &str| {
        let rest = tail.trim_start_matches(is_digit);
        Some((number(&tail[..tail.len() - rest.len()])?, name.len() - rest.len()))
    };
    let by_size = name.rmatch_indices(['x', 'X', '×']).find_map(|(at, sign)| {
        let head = name[..at].trim_end();
        let start = head.trim_end_matches(is_digit).len();
        let (w, (h, end)) =
            (number(&head[start..])?, leading(name[at + sign.len()..].trim_start())?);
        let stated = if w.min(h) <= MOST_COUNTED { Stated::Count } else { Stated::Size };
        Some((start..end, stated([w, h])))
    });
    by_size.or_else(|| {
        let start = name.to_ascii_lowercase().rfind("strip")?;
        let (count, end) = leading(&name[start + "strip".len()..])?;
        Some((start..end, Stated::Count([count, 1])))
    })
}

/// The smallest cells whose edges run through the gaps between the figures, if there are several.
pub(super) fn by_gaps(image: &RgbaImage) -> Option<[u32; 2]> {
    let (w, h) = image.dimensions();
    let (mut columns, mut rows) =
        (vec![Line::default(); w as usize], vec![Line::default(); h as usize]);
    let shows = |x, y| image.get_pixel(x, y)[3] > 0;
    for (x, y, _) in image.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0) {
        columns[x as usize].add(x > 0 && shows(x - 1, y));
        rows[y as usize].add(y > 0 && shows(x, y - 1));
    }
    let (widths, heights) = (spacings(&columns), spacings(&rows));
    let cells = widths.iter().flat_map(|&w| heights.iter().map(move |&h| [w, h]));
    let likely = cells.filter(|&[w, h]| w.max(h) <= LONGEST_SHAPE * w.min(h));
    likely.min_by_key(|[w, h]| w * h).filter(|&cell| cell != [w, h])
}

/// Squares, if the picture is a row or a column of them that could hardly be one figure.
pub(super) fn by_outline(image: &RgbaImage) -> Option<[u32; 2]> {
    let (w, h) = image.dimensions();
    let (short, long) = (w.min(h), w.max(h));
    let least = if image.pixels().all(|pixel| pixel[3] > 0) { 2 } else { LONGEST_SHAPE };
    (long % short == 0 && long / short >= least).then_some([short; 2])
}

/// A row or a column of pixels.
#[derive(Clone, Copy, Default)]
struct Line {
    shows: bool,
    /// How many of its pixels touch one in the line before.
    joins: u32,
}

impl Line {
    fn add(&mut self, is_joined: bool) {
        self.shows = true;
        self.joins += u32::from(is_joined);
    }
}

/// The spacings at which the lines can be cut with hardly a figure parted, and few pieces empty.
fn spacings(lines: &[Line]) -> Vec<u32> {
    let length = lines.len();
    let all_joins: u32 = lines.iter().map(|line| line.joins).sum();
    let usual = f64::from(all_joins) / lines.iter().filter(|line| line.shows).count() as f64;
    let fits = |&step: &usize| {
        let pieces = || lines.chunks(step);
        let parted = pieces().map(|piece| piece[0].joins).max().unwrap_or(0);
        let empty = pieces().filter(|piece| piece.iter().all(|line| !line.shows)).count();
        f64::from(parted) <= usual / 8.0 && 4 * empty <= length / step
    };
    let steps = (LEAST_SIDE as usize..length).filter(|&step| length.is_multiple_of(step));
    steps.filter(fits).chain([length]).map(|step| step as u32).collect()
}
