//! The command line: one file a command, each with its `Args` and a `run` function.
//!
//! Results go to stdout, warnings and errors to stderr. The exit status is 0 when done, 1 for a
//! bad file and 2 for bad usage.

mod check;
mod output;
mod render;
mod run;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::Failure;

/// A precision platformer: take every coin, and keep out of the lava.
#[derive(Parser)]
#[command(name = "emberdeep", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Read levels, and report their size and anything odd in them
    Check(check::Args),
    /// Simulate a replay with no window, and print the outcome as JSON
    Run(run::Args),
    /// Draw a frame of a level, or all of it, to a picture file
    Render(render::Args),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Check(args) => check::run(&args),
        Command::Run(args) => run::run(&args),
        Command::Render(args) => render::run(&args),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
