//! Blend2D, which compiles a pipeline for each kind of draw as it runs.

#![allow(unsafe_code, reason = "calls into C")]

use std::ffi::c_void;
use std::ptr::null_mut;

use emberdeep_raster::{SimdLevel, Surface};

use crate::contest::{Path, Peer};
use crate::shared_library::{Handle, RawFrame, SharedLibrary};
use crate::support::scene::{Kind, Scene};
use crate::support::timing::Painter;

const PRGB: u32 = 1;
const XRGB: u32 = 2;

const READ: u32 = 1;
const READ_AND_WRITE: u32 = 3;

const SRC_OVER: u32 = 0;
const SRC_COPY: u32 = 1;
const PLUS: u32 = 12;
const MODULATE: u32 = 14;
const MULTIPLY: u32 = 15;

const PATTERN_QUALITY: u32 = 2;
const NEAREST: u32 = 0;
const ASSIGN_TRANSFORM: u32 = 1;

/// A `BLContextCreateInfo` for a context that draws at once, on the caller's thread.
const SYNCHRONOUS: [u32; 8] = [0; 8];
/// The same, with a compiler of its own that may use all of x86's features up to AVX2.
const SYNCHRONOUS_AVX2: [u32; 8] = [0x0a00_0000, 0, 0x7f, 0, 0, 0, 0, 0];

/// `BLImageCore` or `BLContextCore`, which may be moved.
type Core = [u64; 2];

/// The image; its size, format, pixels, stride and access; and a way to free them, with its data.
type ImageFrom = unsafe extern "C" fn(&mut Core, i32, i32, u32, Handle, isize, u32, Handle, Handle);

/// The context, a point or a rectangle, the image and a part of it.
type Blit<const N: usize> = unsafe extern "C" fn(&mut Core, &[i32; N], &Core, Option<&[i32; 4]>);

/// The functions that the scenes need. Their results are not read: a call that fails shows in
/// the picture check.
pub struct Blend2d {
    options: [u32; 8],
    image_from: ImageFrom,
    destroy_image: unsafe extern "C" fn(&mut Core),
    begin: unsafe extern "C" fn(&mut Core, &mut Core, &[u32; 8]),
    destroy_context: unsafe extern "C" fn(&mut Core),
    set_hint: unsafe extern "C" fn(&mut Core, u32, u32),
    set_operator: unsafe extern "C" fn(&mut Core, u32),
    set_opacity: unsafe extern "C" fn(&mut Core, f64),
    transform: unsafe extern "C" fn(&mut Core, u32, *const c_void),
    blit: Blit<2>,
    blit_scaled: Blit<4>,
}

/// An image or a context, which is destroyed when it is dropped.
struct Object(Core, unsafe extern "C" fn(&mut Core));

impl Drop for Object {
    fn drop(&mut self) {
        // SAFETY: each object is made with the function that destroys its type.
        unsafe { (self.1)(&mut self.0) }
    }
}

impl Blend2d {
    /// Opens the system's Blend2D, of version 0.20 or later. It is held to AVX2 where we are.
    pub fn load(level: SimdLevel) -> Result<Self, libloading::Error> {
        let library = SharedLibrary::open("libblend2d.so")?;
        let is_held = level.name() != SimdLevel::best().name();
        // SAFETY: each field has its function's signature, but for a result that is not read.
        unsafe {
            Ok(Self {
                options: if is_held { SYNCHRONOUS_AVX2 } else { SYNCHRONOUS },
                image_from: library.function("bl_image_init_as_from_data")?,
                destroy_image: library.function("bl_image_destroy")?,
                begin: library.function("bl_context_init_as")?,
                destroy_context: library.function("bl_context_destroy")?,
                set_hint: library.function("bl_context_set_hint")?,
                set_operator: library.function("bl_context_set_comp_op")?,
                set_opacity: library.function("bl_context_set_global_alpha")?,
                transform: library.function("bl_context_apply_transform_op")?,
                blit: library.function("bl_context_blit_image_i")?,
                blit_scaled: library.function("bl_context_blit_scaled_image_i")?,
            })
        }
    }

    /// # Safety
    /// The pixels must be there whenever the image is drawn or drawn on.
    unsafe fn image(&self, raw: RawFrame, format: u32, access: u32) -> Object {
        let (RawFrame { pixels, width, height }, mut core) = (raw, Core::default());
        let (stride, none) = (4 * width as isize, null_mut());
        // SAFETY: the size and stride are those of the pixels.
        unsafe {
            (self.image_from)(&mut core, width, height, format, pixels, stride, access, none, none);
        }
        Object(core, self.destroy_image)
    }

    /// The context lasts from frame to frame, so that starting it is not timed.
    fn painter<'a>(
        &'a self,
        scene: &'a Scene,
        raw: RawFrame,
        operator: u32,
        [source_format, target_format]: [u32; 2],
    ) -> Painter<'a> {
        // SAFETY: the pictures outlive the painter and are only read, the frame is confirmed
        // before each use, and Blend2D clips.
        unsafe {
            let source = |picture: &Surface| {
                let pixels = picture.pixels().as_ptr().cast_mut().cast();
                let raw = RawFrame { pixels, width: picture.width(), height: picture.height() };
                self.image(raw, source_format, READ)
            };
            let sources: Vec<_> = scene.pictures.iter().map(source).collect();
            let mut target = self.image(raw, target_format, READ_AND_WRITE);
            let mut context = Object(Core::default(), self.destroy_context);
            (self.begin)(&mut context.0, &mut target.0, &self.options);
            (self.set_hint)(&mut context.0, PATTERN_QUALITY, NEAREST);
            (self.set_operator)(&mut context.0, operator);
            let mut owned = (context, target);
            Box::new(move |frame| {
                raw.confirm(frame);
                let (Object(context, _), _target) = &mut owned;
                for one in &scene.placed {
                    let (image, to) = (&sources[one.picture].0, one.to);
                    if scene.kind == Kind::Tinted {
                        (self.set_opacity)(context, f64::from(one.opacity) / 255.0);
                    }
                    match scene.kind {
                        Kind::Scaled => {
                            (self.blit_scaled)(context, &[to.x, to.y, to.w, to.h], image, None);
                        }
                        Kind::Rotated => {
                            let map = one.turn();
                            let map = [map.xx, map.yx, map.xy, map.yy, map.dx, map.dy];
                            let map = map.map(f64::from);
                            (self.transform)(context, ASSIGN_TRANSFORM, map.as_ptr().cast());
                            (self.blit)(context, &[0, 0], image, None);
                        }
                        _ => (self.blit)(context, &[to.x, to.y], image, None),
                    }
                }
            })
        }
    }
}

impl Peer for Blend2d {
    fn paths<'a>(&'a self, scene: &'a Scene, frame: &mut Surface) -> Vec<Path<'a>> {
        let operators: &[_] = match scene.kind {
            Kind::Tiles => &[("copy", SRC_COPY, PRGB), ("copy of XRGB", SRC_COPY, XRGB)],
            Kind::Add => &[("plus", PLUS, PRGB)],
            Kind::Multiply => &[
                ("modulate", MODULATE, PRGB),
                ("modulate by XRGB", MODULATE, XRGB),
                ("multiply by XRGB", MULTIPLY, XRGB),
            ],
            _ => &[("over", SRC_OVER, PRGB)],
        };
        let mut paths = Vec::new();
        for &(name, operator, source) in operators {
            for (target, format) in [("PRGB", PRGB), ("XRGB", XRGB)] {
                let painter = self.painter(scene, RawFrame::of(frame), operator, [source, format]);
                paths.push(Path { name: format!("{name} on {target}"), painter });
            }
        }
        paths
    }
}
