//! Names that `sound` was released with.

#[doc(hidden)]
pub use crate::sound::SampleStream as Performance;
#[doc(hidden)]
pub use crate::view::Listener;
