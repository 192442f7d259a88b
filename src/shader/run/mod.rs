//! Running a compiled shader. Nothing here knows of naga, or of either language.

pub(super) mod calculator;
mod curves;
pub(super) mod inputs;
pub(super) mod machine;
pub(super) mod program;
mod registers;
pub(super) mod renderer;
pub(super) mod texture;
