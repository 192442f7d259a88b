//! What lies behind the level: a glowing sky, three layers of silhouettes that slide at their own
//! speeds, haze and shafts of light. Each is painted once, and then only blitted.

mod mosaic;
mod silhouettes;

pub(super) use silhouettes::Silhouettes;

use super::noise::{dither, stepped_light};
use super::theme::Palette;
use super::{FRAME_HEIGHT, FRAME_WIDTH, FrameContext};
use crate::raster::{Blend, Draw, DrawList, Rect, Sprite, Surface, TileLayer};
use mosaic::mosaic;

/// How far each layer moves for a pixel of the camera, from the farthest to the nearest.
const PARALLAX: [f64; 3] = [0.15, 0.3, 0.5];
const SHAFT_PARALLAX: f64 = 0.4;
/// The part of the frame that shafts fall in, and how far apart they repeat.
const SHAFTS: Rect = Rect { x: 0, y: 0, w: 800, h: 290 };
/// How many rows a shaft takes to reach its strength, so that a map can repeat it downwards.
const SHAFT_ONSET: f32 = 30.0;
/// A part of the sky that is centred on its glow, and so repeats with no seam.
const SKY_PATCH: Rect = Rect { x: 80, y: 0, w: 480, h: 260 };
/// The haze rises from this row of the frame to its bottom.
const HAZE_TOP: i32 = 150;

/// Each row's sway in hot air, twice over, so that any run of half its length is a whole period.
const SHIMMER: [i16; 28] =
    [0, 1, 1, 1, 0, 0, 0, 0, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, -1, -1, -1, 0, 0, 0];

pub(super) struct Backdrop {
    sky: Sprite,
    layers: [TileLayer; 3],
    haze: Sprite,
    /// Two sets, which brighten in turn.
    shafts: [TileLayer; 2],
}

impl Backdrop {
    pub fn new(palette: &Palette) -> Self {
        let sky = Sprite::from_fn(FRAME_WIDTH, FRAME_HEIGHT, |x, y| {
            let (dx, dy) = ((x - FRAME_WIDTH / 2) as f32, (y - 130) as f32 * 1.15);
            let glow = (1.0 - (dx * dx + dy * dy).sqrt() / 470.0).max(0.0).powi(2) * 1.2;
            palette.sky[((glow * 4.0 + dither(x, y)) as usize).min(4)].0
        });
        let haze = Sprite::from_fn(FRAME_WIDTH, FRAME_HEIGHT - HAZE_TOP, |x, y| {
            let depth = y as f32 / (FRAME_HEIGHT - HAZE_TOP) as f32;
            stepped_light(palette.haze.0, depth * depth, 14, [x, y])
        });
        let shafts = [[(70.0, 27.0), (480.0, 11.0)], [(118.0, 9.0), (440.0, 19.0)]].map(|beams| {
            mosaic(&Surface::from_fn(SHAFTS.w, SHAFTS.h, |x, y| {
                let across = |(from, width): (f32, f32)| {
                    1.0 - (x as f32 - from - y as f32 * 0.42).abs() / width
                };
                let along = (1.0 - y as f32 / SHAFTS.h as f32).min(y as f32 / SHAFT_ONSET);
                let strength = across(beams[0]).max(across(beams[1])) * along;
                stepped_light(palette.shafts.0, strength, 7, [x, y])
            }))
        });
        let layers = [0, 1, 2]
            .map(|depth| mosaic(&palette.silhouettes.paint(depth, palette.layers[depth].0)));
        Self { sky, layers, haze, shafts }
    }

    pub fn list<'a>(&'a self, context: FrameContext, list: &mut DrawList<'a>) {
        self.list_within(context, context.frame(), &[], list);
    }

    /// Draws `clip` again, as seen through hot air.
    pub fn list_shimmering<'a>(
        &'a self,
        context: FrameContext,
        clip: Rect,
        list: &mut DrawList<'a>,
    ) {
        let period = SHIMMER.len() / 2;
        let phase = (context.seconds() * 18.0) as usize % period;
        self.list_within(context, clip, &SHIMMER[phase..phase + period], list);
    }

    fn list_within<'a>(
        &'a self,
        context: FrameContext,
        clip: Rect,
        sway: &'static [i16],
        list: &mut DrawList<'a>,
    ) {
        // The layers stand at rest where the camera is lowest, so that a level's floor has its own.
        let (x, y) = (
            f64::from(context.area.x),
            f64::from(context.area.bottom() - context.level_area().bottom()),
        );
        let moved = |by: f64, parallax: f64| {
            -(by * if context.is_map { 1.0 } else { parallax }).round() as i32
        };
        // A map is put together from many frames, so what is fixed to a frame is fixed to the level.
        let [left, top] = [-context.area.x, -context.area.y];
        let (sky, haze_top, shafts_top, sunlit) = if context.is_map {
            let sky = Draw::part(&self.sky, SKY_PATCH).at(left, top).repeat();
            (sky, HAZE_TOP - y as i32, top, clip)
        } else {
            (Draw::image(&self.sky), HAZE_TOP, 0, SHAFTS)
        };
        list.push("sky", sky.clip(clip));
        for (layer, parallax) in self.layers.iter().zip(PARALLAX) {
            let at = Draw::tiles(layer)
                .at(moved(x, parallax), moved(y, parallax) - silhouettes::BAND / 2);
            list.push("parallax", at.repeat().clip(clip).row_offsets(sway));
        }
        list.push("haze", Draw::image(&self.haze).at(0, haze_top).blend(Blend::Add).clip(clip));
        for (shafts, phase) in self.shafts.iter().zip([0.0, 2.5]) {
            let opacity = (190.0 + 65.0 * libm::sin(context.seconds() * 0.7 + phase)) as u8;
            let shafts = Draw::tiles(shafts)
                .at(moved(x, SHAFT_PARALLAX) + 80, shafts_top)
                .repeat()
                .clip(sunlit);
            list.push("shafts", shafts.opacity(opacity).blend(Blend::Add).clip(clip));
        }
    }
}
