//! `emberdeep convert`: makes a level of a Tiled map, or a map of a level.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::destination::{Destination, Input, is_stream, write_if_absent};
use super::output::{Failure, ProblemPrinter};
use crate::app::{glyph_sheet, warnings};
use crate::catalog;
use crate::files::{FileError, Problem, ends_in, printable, read_text, shown};
use crate::host::native::Disk;
use crate::sim::Document;
use crate::sim::blueprint::{AIR, Blueprint, Whereabouts};
use crate::tiled::{self, Choice, GLYPH_COLUMNS, GLYPH_TILES, Import, Tileset};
use crate::view::{Art, picture};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A Tiled map, or any level
    #[arg(value_name = "IN")]
    source: PathBuf,
    /// The .txt, .tmx or .tmj to write
    #[arg(long, value_name = "OUT")]
    out: PathBuf,
    /// Take the layer, objects or tiles of this name for this glyph, or with `.` leave them out; may be repeated
    #[arg(long = "map", value_name = "NAME=GLYPH")]
    choices: Vec<Choice>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let is_to_map = ends_in(&args.out, &tiled::ENDINGS);
    if !is_to_map && !ends_in(&args.out, &["txt"]) && !is_stream(&args.out) {
        return Err(Failure::Usage("--out must end in .txt, .tmx or .tmj".to_owned()));
    }
    let Import { blueprint: level, taken, warnings } = read(args)?;
    let file = catalog::file_of(&Disk, &args.source);
    let out = Destination::for_level(&args.out, is_to_map, [Input("level", &file)])?;
    let bytes = match is_to_map {
        true => to_map(&level, &args.out)?.into_bytes(),
        false => level.to_bytes(None).map_err(|problem| FileError::new(&file, problem))?,
    };
    out.write(&bytes)?;
    ProblemPrinter::of(&file).warnings(&[warnings, unfinished(&level)].concat());

    let report: &mut dyn Write =
        if out.is_stdout() { &mut io::stderr() } else { &mut io::stdout() };
    let (left_out, kept): (Vec<_>, Vec<_>) =
        taken.iter().partition(|((glyph, _), _)| *glyph == AIR);
    let rules = level.rule_set();
    for ((glyph, source), count) in kept {
        let name = glyph_sheet::name_of(*glyph, rules).unwrap_or("Unknown");
        writeln!(report, "{}", printable(&format!("{glyph} {name}: {count} from {source}")))?;
    }
    for ((_, source), count) in left_out {
        writeln!(report, "{}", printable(&format!("Left out: {count} from {source}")))?;
    }
    let [width, height] = level.size();
    Ok(writeln!(report, "{}: {} rules, {width} x {height}", shown(&args.out), rules.name())?)
}

fn read(args: &Args) -> Result<Import, Failure> {
    let path = &args.source;
    let entry = match path.is_file().then(|| read_text(path)).transpose()? {
        Some(text) if tiled::is_map(path, &text) => {
            return Ok(tiled::import(&Disk, path, &text, &args.choices)?);
        }
        Some(text) => catalog::find_in_text(&Disk, path, &text),
        None => catalog::find(&Disk, path),
    };
    let document = Document::read(entry.parcel()?.level.as_str());
    if !args.choices.is_empty() {
        return Err(Failure::Usage("--map is for reading a Tiled map".to_owned()));
    }
    let blueprint =
        Blueprint::of(&document).map_err(|problem| FileError::new(&entry.file, problem))?;
    Ok(Import { blueprint, taken: Default::default(), warnings: Vec::new() })
}

/// Also writes the tileset's picture beside `path`, unless it is there.
fn to_map(level: &Blueprint, path: &Path) -> Result<String, FileError> {
    let rules = level.rule_set();
    let edition = rules.edition().map(|it| format!("-{it:?}").to_lowercase()).unwrap_or_default();
    let image = format!("emberdeep-{}{edition}.png", rules.name());
    let (sheet, beside) =
        (glyph_sheet::draw(GLYPH_TILES, GLYPH_COLUMNS, rules), path.with_file_name(&image));
    write_if_absent(&beside, &picture::encode_png(&beside, &sheet)?)?;
    let name_of = |glyph| glyph_sheet::name_of(glyph, rules);
    let tileset =
        Tileset { image: &image, side: sheet.width() as usize / GLYPH_COLUMNS, name_of: &name_of };
    Ok(if ends_in(path, &["tmx"]) {
        tiled::to_xml(level, &tileset)
    } else {
        tiled::to_json(level, &tileset)
    })
}

/// What keeps the level from opening, and what is odd in it.
fn unfinished(level: &Blueprint) -> Vec<Problem> {
    let problems = match level.compile("") {
        Ok(compiled) => warnings::all(&Arc::new(compiled), Art::builtin()),
        Err(problem) => {
            let message = format!("{}; `emberdeep edit` opens it, to be finished", problem.message);
            vec![Problem { message, ..problem }]
        }
    };
    let by_cell = |problem: &Problem| match level.whereabouts(problem) {
        Whereabouts::Cell(cell) => tiled::by_cell(Some(cell), &problem.message),
        _ => tiled::by_cell(None, &problem.message),
    };
    problems.iter().map(by_cell).collect()
}
