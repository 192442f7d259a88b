//! What `emberdeep::cli` offered in the release.

use emberdeep::cli::*;

fn call_main() -> std::process::ExitCode { main() }
