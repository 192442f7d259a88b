//! Finds levels in JSON, scripts, web pages and Markdown, where the readers of *Eloquent JavaScript*
//! keep them. Nothing is run, and the time taken follows the length of the text.
//!
//! ```
//! let script = r#"const levels = [["   ", "@ o", "xxx"], ["   ", "@  ", "xxx"]];"#;
//! let levels = emberdeep::sim::pack::from_script("Mine", script)?;
//! assert_eq!(levels[0].as_ref().unwrap().name(), "Mine 1");
//! assert!(levels[1].is_err(), "it has no coin");
//! # Ok::<(), emberdeep::files::Problem>(())
//! ```

mod finder;
mod keys;
mod likeness;
mod literal;
mod markdown;
mod page;
mod scanner;
mod strays;

use std::sync::Arc;

use super::Level;
use super::level::{Document, Origin, TextFile, TextGrid};
use super::text::{Place, offset_of, refuse_binary};
use crate::files::Problem;
use finder::{Candidate, Finder};
pub(super) use likeness::is_drawn;
use scanner::Scanner;
pub(super) use scanner::written_length;
pub(super) use strays::strays;

/// The most cells that a pack's levels may have together. Short rows are padded, so the size of
/// the file does not bound them.
const MAX_CELLS: usize = 20_000_000;
/// The most actors that they may have together.
const MAX_ACTORS: usize = 1_000_000;

/// Each level of a pack, or what is wrong with it, in the order of the text. There is at least one.
pub type Levels = Vec<Result<Level, Problem>>;

/// What kind of file holds a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// JavaScript, JSON or Python.
    Script,
    /// A web page, of which only the scripts count.
    Page,
    /// Markdown, of which only the fenced blocks count.
    Markdown,
}

/// Reads JavaScript or JSON. A level with no name of its own gets `name` and its number.
pub fn from_script(name: &str, text: &str) -> Result<Levels, Problem> {
    compile_all(name, &documents(text, Format::Script)?)
}

/// Reads the scripts that stand in a web page, as [`from_script`] reads one.
pub fn from_page(name: &str, text: &str) -> Result<Levels, Problem> {
    compile_all(name, &documents(text, Format::Page)?)
}

/// The rows of a level file whose grid, starting `text` on this `line`, was copied out of a script
/// with its quotes. Gives `None` for a plain grid, even one that has quotes as glyphs.
pub(super) fn pasted(text: &str, line: usize) -> Result<Option<TextGrid>, Problem> {
    let first = text.trim_start().split(['\n', '\r']).next().unwrap_or_default();
    let is_statement = first.starts_with(char::is_alphabetic) && first.contains('=');
    let is_quoted = first.starts_with(['"', '\'']) && first.get(..1) != first.get(1..2);
    let opens_grid =
        first.contains(['[', '`']) || first.contains("\"\"\"") || first.contains("'''");
    if !(is_quoted || first.starts_with(['[', '`']) || is_statement && opens_grid) {
        return Ok(None);
    }
    let mut finder = Finder::default();
    finder.search_paste(text, Place::start_of(line))?;
    let mut candidates = finder.into_candidates();
    candidates.retain(|candidate| candidate.grid.rows.len() > 1);
    if candidates.len() > 1 {
        let cause = format!("this is a pack of {} levels: end its name in .js", candidates.len());
        return Err(Problem::new(cause));
    }
    match candidates.pop() {
        Some(Candidate { flaw: None, grid, .. }) => Ok(Some(grid)),
        Some(Candidate { flaw: Some(flaw), .. }) if is_quoted || is_statement => Err(flaw),
        _ => Ok(None),
    }
}

/// Each level of a pack as it is written. There is at least one.
pub(crate) fn documents(text: &str, format: Format) -> Result<Vec<Document>, Problem> {
    let file = Arc::new(TextFile::from(text));
    let candidates = search(file.text(), format)?;
    if candidates.iter().map(|candidate| candidate.grid.cells()).sum::<usize>() > MAX_CELLS {
        return Err(too_many("cells", MAX_CELLS));
    }
    let strays = strays(file.text(), candidates.iter().map(|it| &it.grid));
    let document = |(Candidate { grid, keys, flaw, .. }, number)| {
        let origin = Origin::Pack { number, start: grid.rows[0].places.place(0) };
        Document::new(Arc::clone(&file), origin, keys.into_headers(), flaw.map_or(Ok(grid), Err))
    };
    let mut documents: Vec<_> = candidates.into_iter().zip(1..).map(document).collect();
    documents[0].warnings.extend(strays);
    Ok(documents)
}

fn search(text: &str, format: Format) -> Result<Vec<Candidate>, Problem> {
    refuse_binary(text)?;
    let mut finder = Finder::default();
    let mut advice = "";
    match format {
        Format::Script => finder.search(text, Place::start_of(1))?,
        Format::Markdown => markdown::search(text, &mut finder)?,
        Format::Page => {
            advice = "; if the page loads them from a script, open that";
            let (mut offset, mut place) = (0, Place::start_of(1));
            for script in page::scripts(text) {
                let start = offset_of(script, text);
                (offset, place) = (start, Scanner::place_after(&text[offset..start], place));
                finder.search(script, place)?;
            }
        }
    }
    let candidates = finder.into_candidates();
    if candidates.is_empty() {
        let wanted = "a list of rows in quotes, or a grid in backticks";
        return Err(Problem::new(format!("found no level, which is {wanted}{advice}")));
    }
    Ok(candidates)
}

pub(crate) fn compile_all(name: &str, documents: &[Document]) -> Result<Levels, Problem> {
    let mut actors = 0;
    let compile = |document: &Document| {
        let level = document.compile(name);
        actors += level.as_ref().map_or(0, |level| level.actors().len());
        if actors > MAX_ACTORS { Err(too_many("actors", MAX_ACTORS)) } else { Ok(level) }
    };
    documents.iter().map(compile).collect()
}

fn too_many(what: &str, limit: usize) -> Problem {
    Problem::new(format!("the pack has more {what} than the limit of {limit}"))
}
