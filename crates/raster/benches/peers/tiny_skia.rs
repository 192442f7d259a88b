//! tiny-skia, a port of Skia's raster pipeline.

use emberdeep_raster::Surface;
use tiny_skia::{BlendMode, PixmapMut, PixmapPaint, PixmapRef, Transform};

use crate::contest::{Path, Peer};
use crate::support::scene::{Kind, SCALE, Scene};

/// The library.
pub struct TinySkia;

impl Peer for TinySkia {
    fn paths<'a>(&'a self, scene: &'a Scene, _: &mut Surface) -> Vec<Path<'a>> {
        let modes: &[_] = match scene.kind {
            Kind::Tiles => &[BlendMode::Source, BlendMode::SourceOver],
            Kind::Add => &[BlendMode::Plus],
            Kind::Multiply => &[BlendMode::Modulate, BlendMode::Multiply],
            _ => &[BlendMode::SourceOver],
        };
        let path = |&mode| Path {
            name: format!("{mode:?}"),
            painter: Box::new(move |frame| paint(scene, mode, frame)),
        };
        modes.iter().map(path).collect()
    }
}

fn paint(scene: &Scene, blend_mode: BlendMode, frame: &mut Surface) {
    let (width, height) = (frame.width() as u32, frame.height() as u32);
    let mut target =
        PixmapMut::from_bytes(bytemuck::cast_slice_mut(frame.pixels_mut()), width, height)
            .expect("the size is the frame's own");
    for one in &scene.placed {
        // The default filter is the nearest pixel.
        let opacity = f32::from(one.opacity) / 255.0;
        let paint = PixmapPaint { blend_mode, opacity, ..PixmapPaint::default() };
        let picture = &scene.pictures[one.picture];
        let source = PixmapRef::from_bytes(
            picture.as_bytes(),
            picture.width() as u32,
            picture.height() as u32,
        )
        .expect("the size is the picture's own");
        let (x, y) = (one.to.x as f32, one.to.y as f32);
        let (left, top, transform) = match scene.kind {
            Kind::Scaled => (0, 0, Transform::from_scale(SCALE, SCALE).post_translate(x, y)),
            Kind::Rotated => {
                let map = one.turn();
                (0, 0, Transform::from_row(map.xx, map.yx, map.xy, map.yy, map.dx, map.dy))
            }
            _ => (one.to.x, one.to.y, Transform::identity()),
        };
        target.draw_pixmap(left, top, source, &paint, transform, None);
    }
}
