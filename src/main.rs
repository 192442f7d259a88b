//! The `emberdeep` command.

fn main() -> std::process::ExitCode {
    emberdeep::cli::main()
}
