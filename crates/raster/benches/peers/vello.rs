//! vello_cpu, which records a frame and then renders it in strips. Both steps are timed.

use std::sync::Arc;

use emberdeep_raster::{SimdLevel, Surface};
use vello_cpu::kurbo::{Affine, Rect};
use vello_cpu::peniko::{BlendMode, Compose, ImageAlphaType, ImageQuality, ImageSampler, Mix};
use vello_cpu::{
    Image, ImageSource, PixelMetadata, Pixmap, PixmapMut, RasterizerSettings, RenderContext,
    RenderSettings, Resources, TargetInit,
};

use crate::contest::{Path, Peer};
use crate::support::scene::{Kind, SCALE, Scene};
use crate::support::timing::Painter;

/// The library.
pub struct Vello(RenderSettings);

impl Vello {
    /// It uses AVX2 where we are held to that, and otherwise the best that it finds.
    pub fn held_to(level: SimdLevel) -> Self {
        let settings = RenderSettings::default();
        match level.name() {
            #[cfg(target_arch = "x86_64")]
            "avx2" => {
                let level = settings.level.as_avx2().map_or(settings.level, vello_cpu::Level::Avx2);
                Self(RenderSettings { level, ..settings })
            }
            _ => Self(settings),
        }
    }
}

impl Peer for Vello {
    fn paths<'a>(&'a self, scene: &'a Scene, _: &mut Surface) -> Vec<Path<'a>> {
        let (name, blend) = match scene.kind {
            Kind::Add => ("plus", BlendMode::new(Mix::Normal, Compose::Plus)),
            Kind::Multiply => ("multiply", BlendMode::new(Mix::Multiply, Compose::SrcOver)),
            _ => ("over", BlendMode::default()),
        };
        let mut paths =
            vec![Path { name: name.into(), painter: painter(scene, self.0, blend, None) }];
        if matches!(scene.kind, Kind::Scaled | Kind::Rotated) {
            paths.push(Path {
                name: format!("{name}, aliased"),
                painter: painter(scene, self.0, blend, Some(128)),
            });
        }
        paths
    }
}

fn painter(
    scene: &Scene,
    options: RenderSettings,
    blend: BlendMode,
    aliasing_threshold: Option<u8>,
) -> Painter<'_> {
    let (width, height) = (scene.background.width() as u16, scene.background.height() as u16);
    let images: Vec<_> = scene.pictures.iter().map(image).collect();
    let (mut context, mut resources) =
        (RenderContext::new_with(width, height, options), Resources::new());
    // Its blend modes see only what is in the recording, never what the target held.
    let backdrop = (blend != BlendMode::default()).then(|| image(&scene.background));
    // Tiles and a backdrop cover the frame, so what was there need not be read.
    let mut settings = RasterizerSettings::default();
    if scene.kind != Kind::Tiles && backdrop.is_none() {
        settings.target_init = TargetInit::SrcOver;
    }
    Box::new(move |frame| {
        context.reset();
        if let Some(backdrop) = &backdrop {
            context.set_paint(backdrop.clone());
            context.fill_rect(&Rect::new(0.0, 0.0, width.into(), height.into()));
        }
        context.set_blend_mode(blend);
        context.set_aliasing_threshold(aliasing_threshold);
        for one in &scene.placed {
            let picture = &scene.pictures[one.picture];
            let area = Rect::new(0.0, 0.0, picture.width().into(), picture.height().into());
            let shift = Affine::translate((f64::from(one.to.x), f64::from(one.to.y)));
            context.set_transform(match scene.kind {
                Kind::Scaled => shift * Affine::scale(SCALE.into()),
                Kind::Rotated => {
                    let pivot = (f64::from(one.pivot[0]), f64::from(one.pivot[1]));
                    Affine::rotate_about(one.radians.into(), pivot) * shift
                }
                _ => shift,
            });
            context
                .set_paint(images[one.picture].clone().with_alpha(f32::from(one.opacity) / 255.0));
            context.fill_rect(&area);
        }
        context.flush();
        let target = PixmapMut::new(width, height, bytemuck::cast_slice_mut(frame.pixels_mut()));
        context.render_with(target.expect("the size is the frame's own"), &mut resources, settings);
    })
}

fn image(picture: &Surface) -> Image {
    let has_transparency = picture.pixels().iter().any(|pixel| pixel.a < 255);
    let metadata = PixelMetadata::new(ImageAlphaType::AlphaPremultiplied, has_transparency);
    let (width, height) = (picture.width() as u16, picture.height() as u16);
    let pixmap = Pixmap::from_parts(picture.as_bytes().to_vec(), width, height, metadata);
    let sampler = ImageSampler { quality: ImageQuality::Low, ..ImageSampler::default() };
    Image { image: ImageSource::Pixmap(Arc::new(pixmap)), sampler }
}
