//! What each demo effect costs.

fn main() {}
