//! Notices a grid that the search passed over, such as one in a comment, in a page's text or in a
//! kind of string that scripts do not have, so that no level is lost in silence.

use std::collections::BTreeSet;

use super::likeness::{Likeness, is_drawn_row, likeness};
use crate::files::Problem;
use crate::sim::level::{Row, TextGrid};
use crate::sim::text::{Place, numbered_lines};

/// What code puts around a row.
const WRAPPING: [char; 12] = ['"', '\'', '`', ',', ';', '(', ')', '[', ']', '{', '}', '\\'];
const MOST_WARNINGS: usize = 20;

/// A warning for each grid in `text` that shares no line with those that were `found`.
pub(in crate::sim) fn strays<'a>(
    text: &str,
    found: impl IntoIterator<Item = &'a TextGrid>,
) -> Vec<Problem> {
    let taken: BTreeSet<_> =
        found.into_iter().flat_map(|grid| &grid.rows).map(|row| row.places.place(0).line).collect();
    let (mut warnings, mut grid) = (Vec::new(), TextGrid::default());
    for (line, number) in numbered_lines(text).chain([("", 0)]) {
        let row = line.trim().trim_matches(WRAPPING);
        let is_code = row.starts_with("//") || row.ends_with(" = ");
        if is_drawn_row(row) && !is_code && !taken.contains(&number) {
            grid.push(Row::new(row, Place::start_of(number)));
            continue;
        }
        let grid = std::mem::take(&mut grid);
        if warnings.len() < MOST_WARNINGS
            && grid.rows.len() > 1
            && grid.contains('@')
            && likeness(&grid) == Some(Likeness::Level)
        {
            let cause = "this looks like another level, but it is not read: \
                         put it in backticks, or each row in quotes in a list";
            warnings.push(Problem::on_line(grid.rows[0].places.place(0).line, cause));
        }
    }
    warnings
}
