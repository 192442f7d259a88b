//! The sheet module.
