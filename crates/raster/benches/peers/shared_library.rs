//! Plumbing for the peers written in C, which are opened at run time: none is needed to build,
//! and SDL2 and SDL3 share the names of their functions.
//!
//! They name channels by their place in a word. Every blend here treats red and blue alike, so
//! they are told that our bytes are ARGB words, their best-served format, and nothing is swapped.

#![allow(unsafe_code, reason = "calls into C")]

use std::ffi::c_void;

use emberdeep_raster::Surface;
use libloading::{Error, Library};

/// Something that a C library made.
pub type Handle = *mut c_void;

/// An open library. It is never closed, so its functions stay valid.
pub struct SharedLibrary(&'static Library);

impl SharedLibrary {
    /// Opens one of the peers by its usual file name.
    pub fn open(soname: &str) -> Result<Self, Error> {
        // SAFETY: the peers' initialisers ask nothing of the program that loads them.
        let library = unsafe { Library::new(soname) }?;
        Ok(Self(Box::leak(Box::new(library))))
    }

    /// Finds a function.
    ///
    /// # Safety
    /// `F` must be a pointer to a function with its signature.
    pub unsafe fn function<F: Copy>(&self, name: &str) -> Result<F, Error> {
        // SAFETY: the caller vouches for the type.
        unsafe { self.0.get::<F>(name.as_bytes()) }.map(|symbol| *symbol)
    }
}

/// The frame's pixels, as a C library keeps them between calls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RawFrame {
    pub pixels: *mut c_void,
    pub width: i32,
    pub height: i32,
}

impl RawFrame {
    /// Notes where the pixels are.
    pub fn of(frame: &mut Surface) -> Self {
        Self {
            pixels: frame.pixels_mut().as_mut_ptr().cast(),
            width: frame.width(),
            height: frame.height(),
        }
    }

    /// Panics unless `frame` is the one that was noted, which shows that C may write to it now.
    pub fn confirm(self, frame: &mut Surface) {
        assert_eq!(self, Self::of(frame), "a path paints only the frame that it was made for");
    }
}

/// Frees a handle when it is dropped.
pub struct Owned {
    pub handle: Handle,
    free: unsafe extern "C" fn(Handle),
}

impl Owned {
    /// Takes charge of `handle`. Panics if the library failed to make it.
    ///
    /// # Safety
    /// `free` must be the way to free it, and nothing else may do so.
    pub unsafe fn new(handle: Handle, free: unsafe extern "C" fn(Handle)) -> Self {
        assert!(!handle.is_null(), "a peer could not make a picture or a renderer");
        Self { handle, free }
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: `new`'s caller vouched for the pair.
        unsafe { (self.free)(self.handle) }
    }
}
