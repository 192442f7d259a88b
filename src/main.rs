//! The `emberdeep` command.

fn main() {}
