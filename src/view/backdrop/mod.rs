//! What lies behind the level: a sky, three layers that slide at their own speeds, haze and shafts
//! of light. Each is painted once, and then only blitted.

mod foreground;
mod layer;
mod mosaic;
mod plate;
mod ramp;
mod silhouettes;
mod sky;
mod vistas;

pub(super) use foreground::Shapes;
pub(super) use silhouettes::Silhouettes;

use super::theme::Palette;
use super::{FRAME_HEIGHT, FRAME_WIDTH, FrameContext};
use crate::raster::{Blend, Color, Draw, DrawList, Rect, Sprite, TileLayer};
use crate::sim::scenery::{Scenery, Vista};
use foreground::Foreground;
use layer::{Layer, MARGIN, STOREY};
use ramp::Ramp;
use sky::{HAZE_TOP, SHAFTS};

/// How far each layer moves for a pixel of the camera, from the farthest to the nearest.
const PARALLAX: [f64; 3] = [0.15, 0.3, 0.5];
const SHAFT_PARALLAX: f64 = 0.4;
/// A part of a cave's sky that is centred on its glow, and so repeats with no seam.
const SKY_PATCH: Rect = Rect { x: 80, y: 0, w: 480, h: 260 };
/// The row of a vista's layers that is at the frame's top when the camera is lowest.
const LOWEST_TOP: i32 = plate::HEIGHT as i32 - MARGIN - FRAME_HEIGHT;
/// How fast the nearest clouds would drift at a parallax of 1, in pixels a second.
const CLOUD_SPEED: f64 = 12.0;
/// How far the hall's nearest layer slides across a whole level, each way, in pixels.
const HALL_SLIDE: f64 = 30.0;

/// Takes each draw, with its name.
type Push<'a, 'p> = &'p mut dyn FnMut(&'static str, Draw<'a>);

pub(super) struct Backdrop {
    /// `None` for a theme's plain silhouettes.
    vista: Option<Vista>,
    /// The colour that things fade to with distance.
    pub air: Color,
    sky: Sprite,
    /// The sun or moon, and its place in the frame.
    orb: Option<(Sprite, [i32; 2])>,
    layers: [Layer; 3],
    /// Haze and shafts. The open sky has neither.
    cave_light: Option<(Sprite, [TileLayer; 2])>,
    foreground: Option<Foreground>,
}

impl Backdrop {
    pub fn new(palette: &Palette, scenery: &Scenery) -> Self {
        let is_plain = scenery.tint.is_none() && palette.silhouettes.is_plain();
        let Some(vista) = scenery.backdrop.or((!is_plain).then_some(palette.silhouettes.0)) else {
            return Self::plain(palette);
        };
        let is_open = vista.is_open_sky();
        let ramp = Ramp::new(scenery.tint.map_or(palette.sky[4].0, Color::hex), is_open);
        let air = ramp.at(0.48, 0.5);
        Self {
            vista: Some(vista),
            air,
            foreground: palette.foreground.map(|shapes| Foreground::new(shapes, air, is_open)),
            sky: match is_open {
                true => sky::open(&ramp, scenery.weather),
                false => sky::cave(|glow, dither| ramp.at(0.49 + glow * 0.36, dither)),
            },
            orb: is_open.then(|| sky::orb(&ramp, scenery.weather)).flatten(),
            layers: [0, 1, 2].map(|depth| Layer::paint(vista, depth, &ramp)),
            cave_light: (!is_open).then(|| (sky::haze(ramp.haze()), sky::shafts(ramp.shafts()))),
        }
    }

    /// In just the shapes and colours of a theme's file.
    fn plain(palette: &Palette) -> Self {
        let layer =
            |depth| Layer::still(&palette.silhouettes.paint(depth, palette.layers[depth].0));
        Self {
            vista: None,
            air: palette.layers[0].0,
            sky: sky::cave(|glow, dither| palette.sky[((glow * 4.0 + dither) as usize).min(4)].0),
            orb: None,
            foreground: None,
            layers: [0, 1, 2].map(layer),
            cave_light: Some((sky::haze(palette.haze.0), sky::shafts(palette.shafts.0))),
        }
    }

    pub fn list_foreground<'a>(&'a self, context: FrameContext, list: &mut DrawList<'a>) {
        let is_wanted = !context.is_map && !context.options.high_contrast;
        if let Some(foreground) = self.foreground.as_ref().filter(|_| is_wanted) {
            foreground.list(context, list);
        }
    }

    /// Draws it, and the level's props before it.
    pub fn list<'a>(&'a self, context: FrameContext<'a>, push: Push<'a, '_>) {
        let frame = context.frame();
        self.list_sky(context, push);
        let is_hall = self.vista == Some(Vista::Hall);
        // A whole room that turns is as unsettling as a shake.
        let seconds = if is_hall && context.options.shake <= 0.0 { 0.0 } else { context.seconds() };
        let has_storeys = context.is_map
            && self.vista.is_some_and(|vista| vistas::painter(vista).1 && !vista.is_open_sky());
        for (depth, layer) in self.layers.iter().enumerate() {
            let [x, y] = self.corner(context, depth);
            if has_storeys {
                list_storeys(layer, [x, y], frame, push);
                continue;
            }
            layer.each_mover([x, y], !is_hall, seconds, frame, |draw| push("parallax", draw));
            let rows = match self.cave_light {
                Some(_) => frame,
                None => Rect { y, h: plate::HEIGHT as i32, ..frame },
            };
            push("parallax", Draw::tiles(&layer.tiles).at(x, y).repeat().clip(rows));
        }
        self.list_cave_light(context, push);
        context.look.props.each_lit(context, |draw| push("prop", draw));
    }

    /// The pixel of the frame at which a layer's top left lies.
    fn corner(&self, context: FrameContext, depth: usize) -> [i32; 2] {
        let (area, level) = (context.area, context.level_area());
        let parallax = if context.is_map { 1.0 } else { PARALLAX[depth] };
        // The layers stand at rest where the camera is lowest, so that a level's floor has its own.
        let (across, climbed) = (f64::from(area.x), f64::from(level.bottom() - area.bottom()));
        let (x, y) = (-(across * parallax).round() as i32, (climbed * parallax).round() as i32);
        let Some(vista) = self.vista else { return [x, y - silhouettes::BAND / 2] };
        let travel = [level.w - area.w, level.h - area.h].map(|room| f64::from(room.max(1)));
        let nearness = PARALLAX[depth] / PARALLAX[2];
        if vista == Vista::Hall {
            let slide = |axis: usize, at: i32| match context.is_map {
                true => (travel[axis] / 2.0) as i32 - at,
                false => {
                    let share = (f64::from(at) / travel[axis]).clamp(0.0, 1.0);
                    ((1.0 - 2.0 * share) * HALL_SLIDE * nearness).round() as i32
                }
            };
            let spare = [plate::WIDTH as i32 - FRAME_WIDTH, plate::HEIGHT as i32 - FRAME_HEIGHT];
            return [slide(0, area.x) - spare[0] / 2, slide(1, area.y) - spare[1] / 2];
        }
        let drift = if vista == Vista::Clouds { context.seconds() * CLOUD_SPEED } else { 0.0 };
        let x = x - (drift * PARALLAX[depth]) as i32;
        if context.is_map || !vistas::painter(vista).1 {
            return [x, y - LOWEST_TOP];
        }
        // A layer with ground does not repeat, so the level's whole height shares the rows it has to spare.
        let spare = f64::from(LOWEST_TOP - MARGIN) * nearness;
        let risen = (climbed * parallax.min(spare / travel[1])).clamp(0.0, spare);
        [x, risen.round() as i32 - LOWEST_TOP]
    }

    fn list_sky<'a>(&'a self, context: FrameContext, push: Push<'a, '_>) {
        // A map is put together from many frames, so what is fixed to a frame is fixed to the level.
        let [left, top] = match context.is_map {
            true => [-context.area.x, context.level_area().bottom() - context.area.bottom()],
            false => [0, 0],
        };
        let sky = if !context.is_map {
            Draw::image(&self.sky)
        } else if self.cave_light.is_some() {
            Draw::part(&self.sky, SKY_PATCH).at(left, -context.area.y).repeat()
        } else {
            let zenith = Draw::part(&self.sky, Rect::new(0, 0, FRAME_WIDTH, 4));
            push("sky", zenith.at(left, top).repeat());
            Draw::image(&self.sky).at(left, top).repeat().clip(Rect {
                y: top,
                h: FRAME_HEIGHT,
                ..context.frame()
            })
        };
        push("sky", sky);
        if let Some((orb, [x, y])) = &self.orb {
            push("sky", Draw::image(orb).centered().at(left + x, top + y));
        }
    }

    fn list_cave_light<'a>(&'a self, context: FrameContext, push: Push<'a, '_>) {
        let Some((haze, shafts)) = &self.cave_light else { return };
        let area = context.area;
        let (haze_top, shafts_top, sunlit, parallax) = match context.is_map {
            true => (
                HAZE_TOP + context.level_area().bottom() - area.bottom(),
                -area.y,
                context.frame(),
                1.0,
            ),
            false => (HAZE_TOP, 0, SHAFTS, SHAFT_PARALLAX),
        };
        push("haze", Draw::image(haze).at(0, haze_top).blend(Blend::Add));
        for (shafts, phase) in shafts.iter().zip([0.0, 2.5]) {
            let opacity = (190.0 + 65.0 * libm::sin(context.seconds() * 0.7 + phase)) as u8;
            let x = 80 - (f64::from(area.x) * parallax).round() as i32;
            let shafts = Draw::tiles(shafts).at(x, shafts_top).repeat().clip(sunlit);
            push("shafts", shafts.opacity(opacity).blend(Blend::Add));
        }
    }
}

/// Repeats a layer that has ground up through `frame`, each floor over the roof of the one below.
/// No such layer has anything that moves.
fn list_storeys<'a>(layer: &'a Layer, [x, y]: [i32; 2], frame: Rect, push: Push<'a, '_>) {
    let first = frame.y - plate::HEIGHT as i32;
    for y in (first + (y - first).rem_euclid(STOREY)..frame.bottom()).step_by(STOREY as usize).rev()
    {
        let rows = Rect { y, h: plate::HEIGHT as i32, ..frame }.intersect(frame);
        push("parallax", Draw::tiles(&layer.tiles).at(x, y).repeat().clip(rows));
    }
}

#[cfg(test)]
mod tests {
    use crate::raster::Surface;
    use crate::sim::{Level, World};
    use crate::view::View;

    #[test]
    fn a_map_has_no_bright_band_where_a_backdrop_repeats() {
        let air = format!("{}\n", ".".repeat(40)).repeat(38);
        for vista in ["roots", "ribs", "stalactites", "arches"] {
            let text = format!("rules: ember\ntint: 58b070\nbackdrop: {vista}\n{air}@E\n##");
            let world = World::new(Level::parse("", &text).unwrap().into());
            let mut map = Surface::new(640, 640);
            View::new(&world).draw_whole(&world, &mut map.canvas());
            let light = Vec::from_iter(
                map.rows().map(|row| row.iter().map(|it| u32::from(it.g)).sum::<u32>()),
            );
            let brightest = |rows: std::ops::Range<usize>| *light[rows].iter().max().unwrap();
            // The foot of the upper copy is at row 200, under its fog.
            assert!(brightest(160..230) * 10 < brightest(60..160) * 11, "{vista}");
        }
    }
}
