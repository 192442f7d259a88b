//! The desktop module.
