//! The props and landmarks that a level places. Each is a sheet whose clips are all drawn, in order.

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::sync::Arc;

use super::noise::chance;
use super::{Art, FrameContext, TILE};
use crate::raster::{Affine, Blend, Color, Draw, DrawList, Rect};
use crate::sheet::{Clip, Sheet};
use crate::sim::scenery::Scenery;

/// How much of the backdrop's colour lies over a landmark and over a prop, out of 255.
const LANDMARK_VEIL: u8 = 84;
const PROP_VEIL: u8 = 24;
/// How much of one shows where no light falls, out of 255.
const IN_THE_DARK: u8 = 135;
const TURN_SECONDS: f64 = 12.0;
const SWAY_SECONDS: f64 = 3.6;
const SWAY_RADIANS: f64 = 0.15;

struct Placed {
    sheet: Arc<Sheet>,
    /// Its pivot, and all that it can cover, in the level's pixels.
    at: [i32; 2],
    reach: Rect,
    is_flipped: bool,
    is_landmark: bool,
}

pub(super) struct Props {
    /// From the back.
    placed: Vec<Placed>,
    veil: Color,
}

impl Props {
    /// Decodes the sheets that a level uses. `veil` is the colour of its backdrop.
    pub fn new(scenery: &Scenery, art: &Art, veil: Color) -> Self {
        let (mut sheets, mut placed) = (BTreeMap::new(), Vec::new());
        for line in &scenery.props {
            let known = sheets.entry(&line.name).or_insert_with(|| art.prop(&line.name));
            let Some(sheet) = known else { continue };
            let everywhere = Rect::new(-8192, -8192, 16384, 16384);
            let boxes = sheet.frames().iter().map(|frame| frame.draw().bounds(everywhere));
            let extent = boxes.fold(Rect::default(), Rect::union);
            let hangs = extent.bottom() > -extent.y;
            // A part that turns can reach out of the picture's box.
            let radius = extent.x.abs().max(extent.y.abs()) + extent.w.max(extent.h) * 3 / 2;
            placed.extend(line.spots.iter().map(|spot| {
                let [col, row] = spot.cell;
                let [x, y] = [col * TILE + TILE / 2, (row + i32::from(!hangs)) * TILE];
                Placed {
                    sheet: Arc::clone(sheet),
                    at: [x, y],
                    reach: Rect::new(x - radius, y - radius, 2 * radius, 2 * radius),
                    is_flipped: spot.is_flipped,
                    is_landmark: line.is_landmark,
                }
            }));
        }
        placed.sort_by_key(|it| !it.is_landmark);
        Self { placed, veil }
    }

    /// Gives those in the frame. In a dark level their glows are left for [`Self::list_in_the_dark`].
    pub fn each_lit<'a>(&'a self, context: FrameContext, mut take: impl FnMut(Draw<'a>)) {
        self.each_part(context, |draw, is_glow| {
            if !(is_glow && context.is_dark()) {
                take(draw);
            }
        });
    }

    /// Draws them again over the darkness, so that a dark level keeps its landmarks.
    pub fn list_in_the_dark<'a>(&'a self, context: FrameContext, list: &mut DrawList<'a>) {
        let opacity = if context.options.high_contrast { IN_THE_DARK / 4 } else { IN_THE_DARK };
        self.each_part(context, |draw, is_glow| {
            list.push("prop", if is_glow { draw } else { draw.opacity(opacity) });
        });
    }

    fn each_part<'a>(&'a self, context: FrameContext, mut take: impl FnMut(Draw<'a>, bool)) {
        let (area, is_plain) = (context.area, context.options.high_contrast);
        let shown =
            |it: &&Placed| (it.is_landmark || !is_plain) && !it.reach.intersect(area).is_empty();
        for prop in self.placed.iter().filter(shown) {
            let veil = self.veil.faded(if prop.is_landmark { LANDMARK_VEIL } else { PROP_VEIL });
            for clip in prop.sheet.clips() {
                let draw = prop.part(clip, context);
                match clip.name().starts_with("glow") {
                    true if is_plain => {}
                    true => take(draw.blend(Blend::Add), true),
                    false => take(draw.flash(veil), false),
                }
            }
        }
    }
}

impl Placed {
    fn part(&self, clip: &Clip, context: FrameContext) -> Draw<'_> {
        let [x, y] = self.at;
        let seconds = context.seconds() + f64::from(chance(x, y, 41)) * TURN_SECONDS;
        prop_part(&self.sheet, clip, seconds, self.is_flipped)
            .at(x - context.area.x, y - context.area.y)
    }
}

/// One clip of a prop after `seconds`, turned or swayed as its name says.
pub(crate) fn prop_part<'a>(
    sheet: &'a Sheet,
    clip: &Clip,
    seconds: f64,
    is_flipped: bool,
) -> Draw<'a> {
    let (frame, name) = (&sheet.frames()[clip.frame_at(seconds)], clip.name());
    let draw = frame.draw().flip_x(is_flipped);
    let turned = (seconds / TURN_SECONDS).fract() * TAU;
    let angle = match () {
        () if name.starts_with("turn-back") => -turned,
        () if name.starts_with("turn") => turned,
        () if name.starts_with("sway") => SWAY_RADIANS * libm::sin(seconds / SWAY_SECONDS * TAU),
        () => return draw,
    };
    let side = if is_flipped { -1.0 } else { 1.0 };
    let [across, down] = frame.mark("axle").unwrap_or_default().map(|at| at as f32);
    let about_axle =
        Affine::shift(-across * side, -down).then(Affine::rotation(angle as f32 * side));
    draw.transform(about_axle.then(Affine::shift(across * side, down)))
}
