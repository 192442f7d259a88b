//! Running a compiled shader. Nothing here knows of naga, or of either language.

mod curves;
pub(super) mod inputs;
pub(super) mod machine;
pub(super) mod program;
pub(super) mod renderer;
pub(super) mod texture;
