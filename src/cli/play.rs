//! `emberdeep` and `emberdeep play`: the commands that open a window.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::assets::OwnAssets;
use super::destination::{Destination, Input};
use super::output::{Failure, find_levels, tell};
use crate::app::saves::{Folders, Saves};
use crate::app::{App, Scaling, Shader};
use crate::catalog::{self, Entry, Origin};
use crate::desktop;
use crate::host::native::Disk;
use crate::workshop::Workshop;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Level files, packs, share codes or ids such as 1-03, played in order on five lives; or a set's folder
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Write the current attempt to this replay when it ends, and on quitting
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Let this replay play the first attempt; you take over where it ends
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Race this replay of the first level
    #[arg(long, value_name = "FILE")]
    ghost: Option<PathBuf>,
    /// How the pixels look
    #[arg(long, ignore_case = true)]
    shader: Option<Shader>,
    /// How large the picture is in the window
    #[arg(long, ignore_case = true)]
    scaling: Option<Scaling>,
    /// Read the levels, --assets and --hero again whenever they are saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    own: OwnAssets,
}

/// The folder whose page is to open. With a replay or `--watch`, a set plays as a pack does.
fn set_to_open(args: &Args) -> Option<&Path> {
    let [name] = &args.levels[..] else { return None };
    let has_replay = [&args.record, &args.replay, &args.ghost].iter().any(|it| it.is_some());
    (catalog::is_set(&Disk, name) && !has_replay && !args.watch).then_some(name)
}

/// Starts at the title screen, or wherever `prepare` leads from there.
pub(super) fn open_window(prepare: impl FnOnce(&mut App)) -> Result<(), Failure> {
    let mut app = App::with_saves(Saves::open(Folders::usual()));
    prepare(&mut app);
    desktop::run(app, None).map_err(|error| Failure::Other(error.to_string()))
}

/// The same, and follows edits to the files of `workshop`.
pub(super) fn watch_in_window(
    workshop: Workshop,
    prepare: impl FnOnce(&mut App),
) -> Result<(), Failure> {
    let mut app = App::with_saves(Saves::open(Folders::usual()));
    prepare(&mut app);
    desktop::run_with(app, None, workshop, true).map_err(|error| Failure::Other(error.to_string()))
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let mut workshop = args.own.open(args.watch)?;
    let mut found = Vec::new();
    for name in &args.levels {
        found.extend(find_levels(name)?);
    }
    let mut levels: Vec<_> = found.iter().map(|(_, level)| Arc::clone(level)).collect();
    // A replay decides which edition of a built-in level is played.
    let mut read = |path: &PathBuf| {
        let replay;
        (levels[0], replay) = catalog::read_replay(&Disk, path, &levels[0])?;
        Ok::<_, Failure>(replay)
    };
    let script = args.replay.as_ref().map(&mut read).transpose()?;
    let ghost = match (&args.ghost, &script) {
        (Some(path), Some(_)) => Some(catalog::open_replay(path, &levels[0])?),
        (path, _) => path.as_ref().map(read).transpose()?,
    };
    let mut app = App::with_saves(Saves::open(Folders::usual()));
    let first = levels[0].clone();
    if let Some(folder) = set_to_open(args) {
        app.open_file(folder);
    } else {
        let proof = |(entry, _): &(Entry, _)| {
            entry.proof(&Disk).map_err(|it| tell("warning", format!("no medals: {it}"))).ok()?
        };
        app.for_shell().play_proved(levels.into_iter().zip(found.iter().map(proof)).collect());
    }
    if args.watch {
        workshop.watch_levels(&args.levels);
        app.for_shell().make_way_for_edits();
    }
    app.for_shell().borrow_display(args.shader, args.scaling);
    script.inspect(|script| app.follow(script));
    match (&ghost, &found[0].0.origin) {
        (Some(ghost), _) | (None, Origin::Code(Some(ghost))) if set_to_open(args).is_none() => {
            app.for_shell().race(ghost)
        }
        _ => {}
    }
    let mut recorder: Option<desktop::Recorder> = None;
    if let Some(path) = &args.record {
        let files: Vec<_> = args.levels.iter().map(|it| catalog::file_of(&Disk, it)).collect();
        let levels = files.iter().map(|file| Input("level", file));
        let inputs = levels.chain(workshop.files().map(|path| Input("asset", path)));
        let inputs = inputs.chain(args.ghost.as_deref().map(|path| Input("ghost", path)));
        let out = Destination::for_replay(path, &first, args.replay.as_deref(), inputs)?;
        recorder = Some(Box::new(move |text| out.write_replay(text)));
        app.record();
    }
    desktop::run_with(app, recorder, workshop, args.watch)
        .map_err(|error| Failure::Other(error.to_string()))
}
