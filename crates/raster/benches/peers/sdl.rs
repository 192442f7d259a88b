//! SDL2 and SDL3 in software: each way to store a sprite, by surface blits and by the renderer.

#![allow(unsafe_code, reason = "calls into C")]

use emberdeep_raster::{Color, Surface};

use crate::contest::{Path, Peer};
use crate::sdl_api::{ARGB, NEAREST, Sdl, Version, XRGB};
use crate::shared_library::{Handle, Owned, RawFrame};
use crate::support::scene::{Kind, Placed, Scene};
use crate::support::timing::Painter;

const COPY: u32 = 0x00;
const BLEND: u32 = 0x01;
const ADD: u32 = 0x02;
const MODULATE: u32 = 0x04;
const MULTIPLY: u32 = 0x08;
const BLEND_PREMULTIPLIED: u32 = 0x10;
const ADD_PREMULTIPLIED: u32 = 0x20;

/// How a picture's transparency is stored.
#[derive(Clone, Copy, PartialEq)]
enum Alpha {
    /// Not at all, in the frame's own format.
    Opaque,
    /// As a colour key, in the frame's own format.
    Key,
    Straight,
    Premultiplied,
}

/// One way to store and blend a picture.
#[derive(Clone, Copy)]
struct Storage {
    name: &'static str,
    alpha: Alpha,
    blend: u32,
    rle: bool,
}

/// The calls that draw it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Route {
    Blit,
    Renderer,
    Triangles,
}

impl Peer for Sdl {
    fn paths<'a>(&'a self, scene: &'a Scene, frame: &mut Surface) -> Vec<Path<'a>> {
        let routes: &[_] = match scene.kind {
            Kind::Rotated => &[Route::Renderer, Route::Triangles],
            Kind::Scaled => &[Route::Blit, Route::Renderer],
            // Here the renderer only queues the same blits.
            _ => &[Route::Blit],
        };
        let mut paths = Vec::new();
        for storage in self.storages(scene.kind) {
            // A texture turns a colour key into straight alpha.
            for &route in
                routes.iter().filter(|&&route| route == Route::Blit || storage.alpha != Alpha::Key)
            {
                for (target, format) in [("ARGB", ARGB), ("XRGB", XRGB)] {
                    let name = format!(
                        "{}, {} on {target}",
                        format!("{route:?}").to_lowercase(),
                        storage.name
                    );
                    paths.push(Path {
                        name,
                        painter: self.painter(scene, RawFrame::of(frame), format, storage, route),
                    });
                }
            }
        }
        paths
    }
}

impl Sdl {
    fn storages(&self, kind: Kind) -> Vec<Storage> {
        let plain = |name, alpha, blend| Storage { name, alpha, blend, rle: false };
        let rle = |name, alpha, blend| Storage { name, alpha, blend, rle: true };
        let key = plain("key", Alpha::Key, COPY);
        let straight = plain("straight", Alpha::Straight, BLEND);
        let premultiplied = plain("premultiplied", Alpha::Premultiplied, BLEND_PREMULTIPLIED);
        let rle_alpha = rle("RLE alpha", Alpha::Straight, BLEND);
        let mut storages = match kind {
            Kind::Tiles => {
                vec![plain("copy", Alpha::Opaque, COPY), rle("RLE key", Alpha::Key, COPY)]
            }
            Kind::Masked | Kind::Flipped | Kind::Sparse => {
                vec![rle("RLE key", Alpha::Key, COPY), key, rle_alpha, straight, premultiplied]
            }
            Kind::Alpha | Kind::Tinted => vec![rle_alpha, straight, premultiplied],
            Kind::Add => vec![
                plain("opaque", Alpha::Opaque, ADD),
                plain("straight", Alpha::Straight, ADD),
                plain("premultiplied", Alpha::Premultiplied, ADD_PREMULTIPLIED),
            ],
            // SDL decodes RLE before it scales or turns.
            Kind::Scaled | Kind::Rotated => vec![key, straight, premultiplied],
            Kind::Multiply => {
                vec![plain("mod", Alpha::Opaque, MODULATE), plain("mul", Alpha::Opaque, MULTIPLY)]
            }
        };
        storages.retain(|storage| {
            self.version == Version::Three || storage.alpha != Alpha::Premultiplied
        });
        storages
    }

    fn painter<'a>(
        &'a self,
        scene: &'a Scene,
        raw: RawFrame,
        format: u32,
        storage: Storage,
        route: Route,
    ) -> Painter<'a> {
        let sources: Vec<_> =
            scene.pictures.iter().map(|picture| self.store(picture, format, storage)).collect();
        // SAFETY: the frame is confirmed before each use.
        let target = unsafe { self.surface_over(raw, format) };
        if route != Route::Blit {
            return self.rendered(scene, raw, target, &sources, route);
        }
        Box::new(move |frame| {
            raw.confirm(frame);
            let target = &target;
            for &Placed { picture, to, opacity, .. } in &scene.placed {
                let (source, mut to) = (sources[picture].handle, [to.x, to.y, to.w, to.h]);
                // SAFETY: the painter owns both surfaces, and SDL clips.
                unsafe {
                    if scene.kind == Kind::Tinted {
                        (self.set_opacity)(source, opacity);
                    }
                    if scene.kind == Kind::Scaled {
                        self.blit_scaled(source, target.handle, to);
                    } else {
                        (self.blit)(source, None, target.handle, &mut to);
                    }
                }
            }
        })
    }

    /// A surface with its own copy of the picture.
    fn store(&self, picture: &Surface, frame_format: u32, storage: Storage) -> Owned {
        let mut picture = picture.clone();
        for pixel in picture.pixels_mut() {
            *pixel = match storage.alpha {
                Alpha::Opaque => Color { a: 255, ..*pixel },
                Alpha::Straight => bytemuck::cast(pixel.to_straight()),
                Alpha::Key | Alpha::Premultiplied => *pixel,
            };
        }
        let format =
            if matches!(storage.alpha, Alpha::Opaque | Alpha::Key) { frame_format } else { ARGB };
        // SAFETY: the borrowed surface is copied and freed while its pixels live.
        unsafe {
            let borrowed = self.surface_over(RawFrame::of(&mut picture), format);
            let surface = Owned::new((self.duplicate_surface)(borrowed.handle), self.free_surface);
            (self.set_color_key)(surface.handle, (storage.alpha == Alpha::Key).into(), 0);
            (self.set_blend_mode)(surface.handle, storage.blend);
            (self.set_rle)(surface.handle, storage.rle.into());
            surface
        }
    }

    fn rendered<'a>(
        &'a self,
        scene: &'a Scene,
        raw: RawFrame,
        target: Owned,
        sources: &[Owned],
        route: Route,
    ) -> Painter<'a> {
        // SAFETY: textures copy their surfaces and live as long as the renderer, which is dropped
        // before its target. The frame is confirmed before each use.
        unsafe {
            let renderer = Owned::new((self.create_renderer)(target.handle), self.free_renderer);
            let textures: Vec<_> = sources
                .iter()
                .map(|source| (self.create_texture)(renderer.handle, source.handle))
                .collect();
            textures.iter().for_each(|&texture| (self.set_scale_mode)(texture, NEAREST));
            let owned = (renderer, target);
            Box::new(move |frame| {
                raw.confirm(frame);
                let (renderer, _target) = &owned;
                for one in &scene.placed {
                    let texture = textures[one.picture];
                    if route == Route::Triangles {
                        self.render_triangles(renderer.handle, texture, one);
                    } else {
                        let to = [one.to.x, one.to.y, one.to.w, one.to.h].map(|side| side as f32);
                        let pivot = [one.pivot[0] as f32 - to[0], one.pivot[1] as f32 - to[1]];
                        (self.render_turned)(
                            renderer.handle,
                            texture,
                            None,
                            &to,
                            one.radians.to_degrees().into(),
                            Some(&pivot),
                            0,
                        );
                    }
                }
                (self.flush)(renderer.handle);
            })
        }
    }

    /// # Safety
    /// The texture must belong to the renderer, whose target must be there.
    unsafe fn render_triangles(&self, renderer: Handle, texture: Handle, one: &Placed) {
        const TEXELS: [[f32; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        const INDICES: [u8; 6] = [0, 1, 2, 0, 2, 3];
        let (map, [w, h]) = (one.turn(), [one.to.w as f32, one.to.h as f32]);
        // SDL truncates corners to whole pixels, so they are rounded first.
        let corners = TEXELS.map(|[x, y]| map.apply([x * w, y * h]).map(f32::round));
        let (bytes, floats) = ([u32::MAX], [1.0_f32; 4]);
        let white = if self.version == Version::Two {
            bytes.as_ptr().cast()
        } else {
            floats.as_ptr().cast()
        };
        // SAFETY: the counts and strides are those of the arrays; a stride of 0 repeats the colour.
        unsafe {
            (self.render_geometry)(
                renderer,
                texture,
                corners.as_ptr(),
                8,
                white,
                0,
                TEXELS.as_ptr(),
                8,
                4,
                INDICES.as_ptr(),
                6,
                1,
            );
        }
    }
}
