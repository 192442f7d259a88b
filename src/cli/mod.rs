//! The command line: one file a command, each with its `Args` and a `run` function.
//!
//! Results go to stdout, warnings and errors to stderr. The exit status is 0 when done, 1 for a
//! bad file and 2 for bad usage.

mod assets;
mod check;
mod convert;
mod destination;
#[cfg(feature = "desktop")]
mod edit;
mod lab;
mod listen;
mod output;
#[cfg(feature = "desktop")]
mod play;
mod render;
mod review;
mod route;
mod run;
mod saves;
mod share;
mod sheet;
mod solve;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use output::{BAD_USAGE, Failure};
#[cfg(feature = "desktop")]
use play::{open_window, watch_in_window};

/// A precision platformer: reach the lamp, and keep out of the lava.
#[derive(Parser)]
#[command(name = "emberdeep", version)]
struct Cli {
    /// With no command, the title screen opens
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play levels at once, with no menu first
    #[cfg(feature = "desktop")]
    Play(play::Args),
    /// Make or change a level in the editor
    #[cfg(feature = "desktop")]
    Edit(edit::Args),
    /// Read levels, and report their size and anything odd in them
    Check(check::Args),
    /// Simulate a replay with no window, and print the outcome as JSON
    Run(run::Args),
    /// Search for buttons that win a level, and write them as a replay
    Solve(solve::Args),
    /// Report how fair a level is, from a replay that wins it
    Review(review::Args),
    /// Print a level as one line that anyone can paste into the game, or as a link
    Share(share::Args),
    /// Make a level of a Tiled map, or a Tiled map of a level
    Convert(convert::Args),
    /// Draw a frame of a level, or all of it, to a picture file
    Render(render::Args),
    /// List a sprite sheet's frames and clips, or write them to a picture file
    Sheet(sheet::Args),
    /// Show the demo effects or run a shader or a timeline, in a window or to a picture file
    Lab(lab::Args),
    /// Play a score and follow its edits, or write it to a sound file
    Listen(listen::Args),
    /// Write out the built-in sheets, themes, scores and shaders, to change for --assets
    Assets(assets::Args),
    /// Export your saves to one file, or import such a file from a browser or another computer
    #[command(subcommand)]
    Saves(saves::Args),
    /// Print a script that lets a shell complete these commands
    Completions { shell: clap_complete::Shell },
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let command = match parse(env::args_os().collect()) {
        Ok(cli) => cli.command,
        // Returning, where clap would exit, lets a program with no terminal show the message.
        Err(usage) => {
            _ = usage.print();
            return if usage.use_stderr() { ExitCode::from(BAD_USAGE) } else { ExitCode::SUCCESS };
        }
    };
    let outcome = command.map_or_else(|| open_window(|_| ()), execute);
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// `emberdeep FILE` is short for `emberdeep play FILE`, since that is how a desktop starts a
/// program on which a file is dropped.
fn parse(mut words: Vec<OsString>) -> Result<Cli, clap::Error> {
    Cli::try_parse_from(&words).or_else(|usage| {
        let is_path = |word: &OsString| {
            Path::new(word).exists() && !word.to_str().is_some_and(Command::has_subcommand)
        };
        if !Command::has_subcommand("play") || !words.get(1).is_some_and(is_path) {
            return Err(usage);
        }
        words.insert(1, "play".into());
        Cli::try_parse_from(words)
    })
}

#[cfg(not(feature = "desktop"))]
fn open_window(_: impl FnOnce(&mut crate::app::App)) -> Result<(), Failure> {
    Err(Failure::Other("this build has no window: build it with the `desktop` feature".to_owned()))
}

#[cfg(not(feature = "desktop"))]
fn watch_in_window<T>(_: T, prepare: impl FnOnce(&mut crate::app::App)) -> Result<(), Failure> {
    open_window(prepare)
}

fn execute(command: Command) -> Result<(), Failure> {
    match command {
        #[cfg(feature = "desktop")]
        Command::Play(args) => play::run(&args),
        #[cfg(feature = "desktop")]
        Command::Edit(args) => edit::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Run(args) => run::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Share(args) => share::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Render(args) => render::run(&args),
        Command::Sheet(args) => sheet::run(&args),
        Command::Lab(args) => lab::run(&args),
        Command::Listen(args) => listen::run(&args),
        Command::Assets(args) => assets::run(&args),
        Command::Saves(args) => saves::run(&args),
        Command::Completions { shell } => completions(shell),
    }
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // Written in one piece, since clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "emberdeep", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
