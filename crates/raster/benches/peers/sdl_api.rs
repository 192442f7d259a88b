//! The functions of SDL2 and SDL3 that the scenes need, under one set of names.
//! Their results are not read: a call that fails shows in the picture check.

#![allow(unsafe_code, reason = "calls into C")]

use std::ffi::c_void;

use crate::shared_library::{Handle, Owned, RawFrame, SharedLibrary};

/// `SDL_PIXELFORMAT_ARGB8888`.
pub const ARGB: u32 = 0x1636_2004;
/// `SDL_PIXELFORMAT_XRGB8888`.
pub const XRGB: u32 = 0x1616_1804;

/// `SDL_SCALEMODE_NEAREST`.
pub const NEAREST: i32 = 0;

/// The major version.
#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    Two,
    Three,
}

/// `SDL_Rect` or `SDL_FRect`: left, top, width and height.
type Area<T> = [T; 4];

/// Source, part of it, target and place. SDL2 writes the clipped place back.
type Blit = unsafe extern "C" fn(Handle, Option<&Area<i32>>, Handle, &mut Area<i32>);

/// Renderer, texture, part of it, place, degrees, pivot and flip.
type RenderTurned = unsafe extern "C" fn(
    Handle,
    Handle,
    Option<&Area<f32>>,
    &Area<f32>,
    f64,
    Option<&[f32; 2]>,
    i32,
);

/// Renderer and texture; positions, colours and texels, each with a stride; the count of
/// corners; and indices, with their count and size.
type RenderGeometry = unsafe extern "C" fn(
    Handle,
    Handle,
    *const [f32; 2],
    i32,
    *const c_void,
    i32,
    *const [f32; 2],
    i32,
    i32,
    *const u8,
    i32,
    i32,
);

/// The calls whose arguments differ between the versions.
enum Versioned {
    Two {
        surface_from: unsafe extern "C" fn(*mut c_void, i32, i32, i32, i32, u32) -> Handle,
        blit_scaled: Blit,
    },
    Three {
        surface_from: unsafe extern "C" fn(i32, i32, u32, *mut c_void, i32) -> Handle,
        blit_scaled: unsafe extern "C" fn(Handle, Option<&Area<i32>>, Handle, &Area<i32>, i32),
    },
}

/// One version of SDL. Flags are 0 or 1, which SDL2's `int` and SDL3's `bool` pass alike.
pub struct Sdl {
    pub version: Version,
    versioned: Versioned,
    pub duplicate_surface: unsafe extern "C" fn(Handle) -> Handle,
    pub free_surface: unsafe extern "C" fn(Handle),
    pub set_color_key: unsafe extern "C" fn(Handle, i32, u32),
    pub set_rle: unsafe extern "C" fn(Handle, i32),
    pub set_blend_mode: unsafe extern "C" fn(Handle, u32),
    pub set_opacity: unsafe extern "C" fn(Handle, u8),
    pub blit: Blit,
    pub create_renderer: unsafe extern "C" fn(Handle) -> Handle,
    pub free_renderer: unsafe extern "C" fn(Handle),
    pub create_texture: unsafe extern "C" fn(Handle, Handle) -> Handle,
    pub set_scale_mode: unsafe extern "C" fn(Handle, i32),
    pub render_turned: RenderTurned,
    pub render_geometry: RenderGeometry,
    pub flush: unsafe extern "C" fn(Handle),
}

impl Sdl {
    /// Opens the system's library of that version.
    pub fn load(version: Version) -> Result<Self, libloading::Error> {
        let named = |two, three| if version == Version::Two { two } else { three };
        let library = SharedLibrary::open(named("libSDL2-2.0.so.0", "libSDL3.so.0"))?;
        // SAFETY: each field has the signature in that version's headers, but for unread results.
        unsafe {
            let versioned = match version {
                Version::Two => Versioned::Two {
                    surface_from: library.function("SDL_CreateRGBSurfaceWithFormatFrom")?,
                    blit_scaled: library.function("SDL_UpperBlitScaled")?,
                },
                Version::Three => Versioned::Three {
                    surface_from: library.function("SDL_CreateSurfaceFrom")?,
                    blit_scaled: library.function("SDL_BlitSurfaceScaled")?,
                },
            };
            Ok(Self {
                version,
                versioned,
                duplicate_surface: library.function("SDL_DuplicateSurface")?,
                free_surface: library.function(named("SDL_FreeSurface", "SDL_DestroySurface"))?,
                set_color_key: library
                    .function(named("SDL_SetColorKey", "SDL_SetSurfaceColorKey"))?,
                set_rle: library.function("SDL_SetSurfaceRLE")?,
                set_blend_mode: library.function("SDL_SetSurfaceBlendMode")?,
                set_opacity: library.function("SDL_SetSurfaceAlphaMod")?,
                blit: library.function(named("SDL_UpperBlit", "SDL_BlitSurface"))?,
                create_renderer: library.function("SDL_CreateSoftwareRenderer")?,
                free_renderer: library.function("SDL_DestroyRenderer")?,
                create_texture: library.function("SDL_CreateTextureFromSurface")?,
                set_scale_mode: library.function("SDL_SetTextureScaleMode")?,
                render_turned: library
                    .function(named("SDL_RenderCopyExF", "SDL_RenderTextureRotated"))?,
                render_geometry: library.function("SDL_RenderGeometryRaw")?,
                flush: library.function(named("SDL_RenderFlush", "SDL_FlushRenderer"))?,
            })
        }
    }

    /// A surface over pixels that SDL does not own.
    ///
    /// # Safety
    /// The pixels must be there whenever the surface is drawn or drawn on.
    pub unsafe fn surface_over(&self, frame: RawFrame, format: u32) -> Owned {
        let RawFrame { pixels, width, height } = frame;
        // SAFETY: the size and pitch are those of the pixels.
        unsafe {
            let surface = match self.versioned {
                Versioned::Two { surface_from, .. } => {
                    surface_from(pixels, width, height, 32, 4 * width, format)
                }
                Versioned::Three { surface_from, .. } => {
                    surface_from(width, height, format, pixels, 4 * width)
                }
            };
            Owned::new(surface, self.free_surface)
        }
    }

    /// Stretches all of `source` over `to`, with the nearest pixels.
    ///
    /// # Safety
    /// Both must be live surfaces of this library.
    pub unsafe fn blit_scaled(&self, source: Handle, target: Handle, mut to: Area<i32>) {
        // SAFETY: the caller vouches for the surfaces, and SDL clips.
        unsafe {
            match self.versioned {
                Versioned::Two { blit_scaled, .. } => blit_scaled(source, None, target, &mut to),
                Versioned::Three { blit_scaled, .. } => {
                    blit_scaled(source, None, target, &to, NEAREST)
                }
            }
        }
    }
}
