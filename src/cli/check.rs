//! `emberdeep check`: one line for each level that opens, and an error for each that does not.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::assets::OwnAssets;
use super::output::{Failure, ProblemPrinter, json_line};
use crate::app::warnings;
use crate::catalog;
use crate::catalog::set::MANIFEST;
use crate::files::Problem;
use crate::host::native::Disk;
use crate::sim::Level;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Level files, packs, sets, FILE:N for one level of those, share codes, or ids such as classic-1
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Print each level as a line of JSON
    #[arg(long)]
    json: bool,
    /// Know the props in this folder too, as `emberdeep assets` writes it
    #[arg(long, value_name = "FOLDER")]
    assets: Option<PathBuf>,
}

#[derive(Serialize)]
struct Summary<'a> {
    name: &'a str,
    rules: &'a str,
    width: i32,
    height: i32,
    coins: usize,
    warnings: Vec<String>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let workshop = OwnAssets::folder(args.assets.clone()).open(false)?;
    let mut printed = Ok(());
    let (mut failed, mut total, mut has_bad_manifest) = (0, 0, false);
    for name in &args.levels {
        let entries = catalog::find_all(&Disk, name);
        total += entries.iter().filter(|entry| entry.is_level()).count();
        for of_one_file in entries.chunk_by(|one, other| one.file == other.file) {
            let mut printer = ProblemPrinter::of(&of_one_file[0].file);
            for entry in of_one_file {
                match &entry.level {
                    Ok(level) => {
                        let warnings = warnings::all(level, &workshop.kit.art);
                        printer.warnings(&warnings);
                        // The exit status speaks for every level, even once nobody reads the output.
                        printed = printed.and_then(|()| print(level, &warnings, args.json));
                    }
                    Err(error) if entries.len() == 1 && args.levels.len() == 1 => {
                        return Err(error.clone().into());
                    }
                    Err(error) => {
                        printer.error(&error.problem);
                        match entry.is_level() {
                            true => failed += 1,
                            false => has_bad_manifest = true,
                        }
                    }
                }
            }
        }
    }
    match failed {
        0 if has_bad_manifest => {
            Err(Failure::Other(format!("every level opened, but `{MANIFEST}` has an error")))
        }
        0 => Ok(printed?),
        _ => Err(Failure::Other(format!("{failed} of {total} levels did not open"))),
    }
}

fn print(level: &Level, warnings: &[Problem], as_json: bool) -> io::Result<()> {
    let summary = Summary {
        name: level.name(),
        rules: level.rule_set().name(),
        width: level.grid().width(),
        height: level.grid().height(),
        coins: level.coins(),
        warnings: warnings.iter().map(ToString::to_string).collect(),
    };
    let mut out = io::stdout().lock();
    if as_json {
        return json_line(&mut out, &summary);
    }
    let Summary { name, rules, width, height, coins, .. } = summary;
    let noun = level.rule_set().coin_name();
    let plural = if coins == 1 { "" } else { "s" };
    writeln!(out, "{name}: {rules} rules, {width} x {height}, {coins} {noun}{plural}")
}
