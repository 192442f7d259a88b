//! The released names of [`crate::solve`].

#[doc(hidden)]
pub use crate::solve::SearchStats as Progress;
