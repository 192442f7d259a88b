//! Finds classic levels in JSON, scripts and web pages, where the readers of *Eloquent JavaScript*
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
mod likeness;
mod literal;
mod page;
mod scanner;

use super::Level;
use super::level::Drawing;
use super::text::{Place, offset_of, refuse_binary};
use crate::files::Problem;
use finder::{Finder, Plan};
use scanner::Scanner;

/// The most cells that a pack's levels may have together. Short rows are padded, so the size of
/// the file does not bound them.
const MAX_CELLS: usize = 20_000_000;
/// The most actors that they may have together.
const MAX_ACTORS: usize = 1_000_000;

/// Each level of a pack, or what is wrong with it, in the order of the text. There is at least one.
pub type Levels = Vec<Result<Level, Problem>>;

/// Reads JavaScript or JSON. A level with no name of its own gets `name` and its number.
pub fn from_script(name: &str, text: &str) -> Result<Levels, Problem> {
    read(name, text, &[text], "")
}

/// Reads the scripts that stand in a web page, as [`from_script`] reads one.
pub fn from_page(name: &str, text: &str) -> Result<Levels, Problem> {
    read(name, text, &page::scripts(text), "; if the page loads them from a script, open that")
}

/// The rows of a level file whose grid, starting `text` on this `line`, was copied out of a script
/// with its quotes. Gives `None` for a plain grid, even one that has quotes as glyphs.
pub(super) fn pasted(text: &str, line: usize) -> Result<Option<Drawing>, Problem> {
    let first = text.trim_start().split(['\n', '\r']).next().unwrap_or_default();
    let is_statement = first.starts_with(char::is_alphabetic) && first.contains('=');
    let is_quoted = first.starts_with(['"', '\'']) && first.get(..1) != first.get(1..2);
    if !(is_quoted || first.starts_with(['[', '`']) || is_statement && first.contains(['[', '`'])) {
        return Ok(None);
    }
    let mut finder = Finder::default();
    finder.search_paste(text, Place::start_of(line))?;
    let mut plans = finder.into_plans();
    plans.retain(|plan| plan.drawing.rows.len() > 1);
    if plans.len() > 1 {
        let cause = format!("this is a pack of {} levels: end its name in .js", plans.len());
        return Err(Problem::new(cause));
    }
    match plans.pop() {
        Some(Plan { flaw: None, drawing, .. }) => Ok(Some(drawing)),
        Some(Plan { flaw: Some(flaw), .. }) if is_quoted || is_statement => Err(flaw),
        _ => Ok(None),
    }
}

/// Reads `scripts`, which are slices of `text` in order.
fn read(name: &str, text: &str, scripts: &[&str], advice: &str) -> Result<Levels, Problem> {
    refuse_binary(text)?;
    let mut finder = Finder::default();
    let (mut offset, mut place) = (0, Place::start_of(1));
    for script in scripts {
        let start = offset_of(script, text);
        (offset, place) = (start, Scanner::place_after(&text[offset..start], place));
        finder.search(script, place)?;
    }
    let plans = finder.into_plans();
    if plans.is_empty() {
        let wanted = "a list of rows in quotes, or a grid in backticks";
        return Err(Problem::new(format!("found no level, which is {wanted}{advice}")));
    }
    let too_many =
        |what, limit| Problem::new(format!("the pack has more {what} than the limit of {limit}"));
    if plans.iter().map(|plan| plan.drawing.cells()).sum::<usize>() > MAX_CELLS {
        return Err(too_many("cells", MAX_CELLS));
    }
    let mut actors = 0;
    let open = |(plan, number)| {
        let level = open(plan, name, number);
        actors += level.as_ref().map_or(0, |level| level.actors().len());
        if actors > MAX_ACTORS { Err(too_many("actors", MAX_ACTORS)) } else { Ok(level) }
    };
    plans.into_iter().zip(1..).map(open).collect()
}

fn open(plan: Plan, pack_name: &str, number: usize) -> Result<Level, Problem> {
    let start = plan.drawing.rows[0].trail.place(0);
    let name = plan.name.filter(|name| !name.trim().is_empty());
    let name = name.unwrap_or_else(|| format!("{pack_name} {number}"));
    plan.flaw.map_or_else(|| Level::from_drawing(&name, plan.drawing), Err).map_err(|problem| {
        let message = format!("level {number}: {}", problem.message);
        // What is wrong with a level as a whole is shown at its start.
        if problem.line.is_some() { Problem { message, ..problem } } else { start.problem(message) }
    })
}
