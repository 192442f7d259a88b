//! Names and functions that an earlier release offered, and that the code has since outgrown. Each
//! is still found at its old path. Nothing else in the crate needs them.

pub(crate) mod sheet;
pub(crate) mod sim;
pub(crate) mod solve;
pub(crate) mod sound;
pub(crate) mod view;
