//! A program that uses every public item of the release, listed from its rustdoc. To compile is to pass.
//!
//! Each function is called with its released signature, and each type has its released traits.
//! A struct that could be written as a literal is, and an enum that could be matched in full is.

#![allow(dead_code, deprecated, unused_imports, clippy::all)]

mod app;
mod catalog;
mod cli;
#[cfg(feature = "desktop")]
mod desktop;
mod files;
mod lab;
mod raster;
mod sheet;
mod sim;
mod solve;
mod sound;
mod view;

/// Holds a variant's fields to their types.
fn is<T>(_: T) {}
