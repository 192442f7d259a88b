//! Lines and places in a text, and the picture of a line with a caret under a problem's place.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Problem, printable};

/// The most characters that an excerpt shows before the caret.
const SHOWN_BEFORE: usize = 60;
/// The most that it shows in all, so that it fits a terminal.
const SHOWN: usize = 100;
/// Stands for the part of a line that is left out.
const CUT: &str = "...";

/// Each line with its number, from 1, whether lines end in LF, CRLF or CR.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (&str, usize)> + Clone {
    text.lines().flat_map(|line| line.split('\r')).zip(1..)
}

/// How many bytes into `whole` its slice `part` starts.
pub(crate) fn offset_of(part: &str, whole: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// The line of `text` that has `problem`, with a caret under its column or else under all of it.
pub(crate) fn excerpt(text: &str, problem: &Problem) -> Option<String> {
    let (line, number) = numbered_lines(text).nth(problem.line?.checked_sub(1)?)?;
    let column = problem.column.map_or(0, |column| column.saturating_sub(1));
    let (before, after) =
        line.split_at(line.char_indices().nth(column).map_or(line.len(), |at| at.0));

    let mut lead = fitting(before.chars().rev(), SHOWN_BEFORE);
    lead.reverse();
    let lead = lead.concat();
    let rest = fitting(after.chars(), SHOWN - lead.chars().count());
    let marked = match problem.column {
        Some(_) => rest.first().map_or(0, String::len),
        None => rest.iter().map(String::len).sum(),
    };
    let span = lead.len()..lead.len() + marked;
    let snippet = Snippet::source(lead + &rest.concat())
        .line_start(number)
        .annotation(AnnotationKind::Primary.span(span));
    let report = [Group::with_level(Level::ERROR).element(snippet)];
    // The line is cut already, and a second cut would fall elsewhere.
    Some(Renderer::plain().term_width(8 * SHOWN).render(&report))
}

/// Each character as it is shown, for as long as there is `room`.
fn fitting(characters: impl Iterator<Item = char>, mut room: usize) -> Vec<String> {
    let mut shown = Vec::new();
    for character in characters {
        // The renderer turns a tab into spaces.
        let piece = if character == '\t' { "\t".into() } else { printable(&character.to_string()) };
        let Some(left) = room.checked_sub(piece.chars().count()) else {
            shown.push(CUT.to_owned());
            break;
        };
        room = left;
        shown.push(piece);
    }
    shown
}
