//! Names that `sheet` was released with.

#[doc(hidden)]
pub use crate::sheet::ClipPlayer as Player;
