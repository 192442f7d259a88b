//! `emberdeep sheet`.

use super::output::Failure;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: &Args) -> Result<(), Failure> {
    Err(Failure::Other("this command is not built yet".to_owned()))
}
