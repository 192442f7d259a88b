//! pixman, the compositor beneath Cairo and the X server.

#![allow(unsafe_code, reason = "calls into C")]

use std::ffi::c_void;
use std::ptr::null_mut;

use emberdeep_raster::{Rect, Surface};

use crate::contest::{Path, Peer};
use crate::shared_library::{Handle, Owned, RawFrame, SharedLibrary};
use crate::support::scene::{Kind, Placed, SCALE, Scene};
use crate::support::timing::Painter;

const ARGB: u32 = 0x2002_8888;
const XRGB: u32 = 0x2002_0888;

const SRC: u32 = 0x01;
const OVER: u32 = 0x03;
const IN_REVERSE: u32 = 0x06;
const ADD: u32 = 0x0c;
const MULTIPLY: u32 = 0x30;

/// A 3x3 map from the frame to the picture, in 16.16 fixed point.
type Transform = [[i32; 3]; 3];

/// The operator; source, mask and target; a position in each of those; and a size.
type Composite =
    unsafe extern "C" fn(u32, Handle, Handle, Handle, i32, i32, i32, i32, i32, i32, i32, i32);

/// Source and target; the stride in words, depth and position of each; and a size.
type Blt = unsafe extern "C" fn(
    *const c_void,
    *mut c_void,
    i32,
    i32,
    i32,
    i32,
    i32,
    i32,
    i32,
    i32,
    i32,
    i32,
) -> i32;

/// The functions that the scenes need, as `pixman.h` declares them.
pub struct Pixman {
    create_bits: unsafe extern "C" fn(u32, i32, i32, *const c_void, i32) -> Handle,
    create_solid_fill: unsafe extern "C" fn(&[u16; 4]) -> Handle,
    unref: unsafe extern "C" fn(Handle),
    set_transform: unsafe extern "C" fn(Handle, &Transform) -> i32,
    set_component_alpha: unsafe extern "C" fn(Handle, i32),
    composite: Composite,
    blt: Blt,
}

impl Pixman {
    /// Opens the system's pixman.
    pub fn load() -> Result<Self, libloading::Error> {
        let library = SharedLibrary::open("libpixman-1.so.0")?;
        // SAFETY: each field has its function's signature, but for a result that is not read.
        unsafe {
            Ok(Self {
                create_bits: library.function("pixman_image_create_bits")?,
                create_solid_fill: library.function("pixman_image_create_solid_fill")?,
                unref: library.function("pixman_image_unref")?,
                set_transform: library.function("pixman_image_set_transform")?,
                set_component_alpha: library.function("pixman_image_set_component_alpha")?,
                composite: library.function("pixman_image_composite32")?,
                blt: library.function("pixman_blt")?,
            })
        }
    }

    fn composited<'a>(
        &'a self,
        scene: &'a Scene,
        raw: RawFrame,
        operator: u32,
        format: u32,
    ) -> Painter<'a> {
        // SAFETY: the pictures outlive the painter and are only read, the frame is confirmed
        // before each use, and pixman clips to both.
        unsafe {
            let image = |format, width, height, pixels| {
                Owned::new((self.create_bits)(format, width, height, pixels, 4 * width), self.unref)
            };
            let target = image(format, raw.width, raw.height, raw.pixels.cast_const());
            let white = |opacity: u16| {
                Owned::new((self.create_solid_fill)(&[257 * opacity; 4]), self.unref)
            };
            let whites: Vec<_> = (0..=255).map(white).collect();
            let mut sources = Vec::new();
            for picture in &scene.pictures {
                let source = image(
                    ARGB,
                    picture.width(),
                    picture.height(),
                    picture.pixels().as_ptr().cast(),
                );
                (self.set_component_alpha)(source.handle, (operator == IN_REVERSE).into());
                if scene.kind == Kind::Scaled {
                    (self.set_transform)(
                        source.handle,
                        &fixed([1.0 / SCALE, 0.0, 0.0], [0.0, 1.0 / SCALE, 0.0]),
                    );
                }
                sources.push(source);
            }
            Box::new(move |frame| {
                raw.confirm(frame);
                let target = &target;
                for one in &scene.placed {
                    let picture = sources[one.picture].handle;
                    let mut to = one.to;
                    if scene.kind == Kind::Rotated {
                        let transform;
                        (to, transform) = turned(one);
                        (self.set_transform)(picture, &transform);
                    }
                    let white = whites[usize::from(one.opacity)].handle;
                    let (source, mask) = match (operator, one.opacity) {
                        (IN_REVERSE, _) => (white, picture),
                        (_, 255) => (picture, null_mut()),
                        _ => (picture, white),
                    };
                    (self.composite)(
                        operator,
                        source,
                        mask,
                        target.handle,
                        0,
                        0,
                        0,
                        0,
                        to.x,
                        to.y,
                        to.w,
                        to.h,
                    );
                }
            })
        }
    }

    /// `pixman_blt` skips the choice of a compositing path, and leaves clipping to its caller.
    fn copied<'a>(&'a self, scene: &'a Scene) -> Painter<'a> {
        Box::new(move |frame| {
            let (area, raw) = (frame.area(), RawFrame::of(frame));
            for one in &scene.placed {
                let (source, to) =
                    (scene.pictures[one.picture].pixels().as_ptr().cast(), one.to.intersect(area));
                let (x, y) = (to.x - one.to.x, to.y - one.to.y);
                // SAFETY: a tile has the size of its box, and `to` is within that and the frame.
                unsafe {
                    (self.blt)(
                        source, raw.pixels, one.to.w, area.w, 32, 32, x, y, to.x, to.y, to.w, to.h,
                    )
                };
            }
        })
    }
}

impl Peer for Pixman {
    fn paths<'a>(&'a self, scene: &'a Scene, frame: &mut Surface) -> Vec<Path<'a>> {
        let operators: &[_] = match scene.kind {
            Kind::Tiles => &[("src", SRC)],
            Kind::Add => &[("add", ADD)],
            Kind::Multiply => &[("in-reverse", IN_REVERSE), ("multiply", MULTIPLY)],
            _ => &[("over", OVER)],
        };
        let mut paths = Vec::new();
        for &(name, operator) in operators {
            for (target, format) in [("ARGB", ARGB), ("XRGB", XRGB)] {
                let painter = self.composited(scene, RawFrame::of(frame), operator, format);
                paths.push(Path { name: format!("{name} on {target}"), painter });
            }
        }
        if scene.kind == Kind::Tiles {
            paths.push(Path { name: "blt".into(), painter: self.copied(scene) });
        }
        paths
    }
}

/// The box round a turned picture, and the map from that box to the picture.
fn turned(one: &Placed) -> (Rect, Transform) {
    let (map, [w, h]) = (one.turn(), [one.to.w as f32, one.to.h as f32]);
    let reach = |start: f32, across: f32, down: f32| {
        let low = (start + across.min(0.0) + down.min(0.0)).floor();
        (low, (start + across.max(0.0) + down.max(0.0)).ceil() - low)
    };
    let (left, width) = reach(map.dx, map.xx * w, map.xy * h);
    let (top, height) = reach(map.dy, map.yx * w, map.yy * h);
    let undone = |x: f32, y: f32| [x, y, x * (left - map.dx) + y * (top - map.dy)];
    let around = Rect::new(left as i32, top as i32, width as i32, height as i32);
    (around, fixed(undone(map.xx, map.yx), undone(map.xy, map.yy)))
}

fn fixed(across: [f32; 3], down: [f32; 3]) -> Transform {
    [across, down, [0.0, 0.0, 1.0]].map(|row| row.map(|value| (value * 65536.0).round() as i32))
}
