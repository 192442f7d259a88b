//! Coloured light from the hero, pick-ups, lava and glowing dressing.
//!
//! A lamp does two things: it brightens the rock through a light map, and adds a dithered glow to
//! the air. Actors are drawn afterwards and unlit, so a dark room never hides a danger or a coin.

mod glow;
mod shadows;

use super::cells::Cells;
use super::effects::kindling::Kindling;
use super::noise::wander;
use super::terrain::{Cover, Region, dressing, lava};
use super::{FRAME, FRAME_HEIGHT, FRAME_WIDTH, FrameContext, TILE};
use crate::raster::{Blend, Color, Draw, DrawList, LightMap, Surface};
use crate::sim::Level;
use shadows::Shadows;

pub(super) const FIRE: Color = Color::hex(0xff6a28);
pub(super) const GOLD: Color = Color::hex(0xffc850);
pub(super) const ICE: Color = Color::hex(0x50d0ff);
pub(super) const MINT: Color = Color::hex(0x78f0a0);
pub(super) const VIOLET: Color = Color::hex(0xe080ff);
pub(super) const GLITTER: Color = GOLD.faded(190);
pub(super) const SMOULDER: Color = FIRE.faded(150);

/// What is left of the light in a dark room: just enough to find a ledge, in the Forge's grey too.
const GLOOM: Color = Color::rgb(13, 14, 20);
/// What is left of it among shadows, where the room is not dark.
const SHADE: Color = Color::rgb(42, 43, 52);
/// How strongly the light that casts shadows shows in the air, out of 255.
const RAYS: u8 = 46;
/// How far the light of a lamp that has just been lit swells, in pixels.
const BLAZE_RADIUS: f32 = 300.0;
/// Past this many, more lamps in one frame only wash it out and cost time.
const MOST_LAMPS: usize = 96;

/// The most light that lamps may add up to at one place, where one at full strength gives 1.
const MOST_LIGHT: f32 = 0.8;

/// The radii that lamps come in, in pixels. A glow is never scaled, which would blur its dither.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    Small = 30,
    Medium = 52,
    Large = 76,
}

#[derive(Clone, Copy)]
pub(super) struct Lamp {
    /// In the frame's pixels.
    pub at: [i32; 2],
    pub reach: Reach,
    pub color: Color,
}

impl Lamp {
    /// How much of its light it gives, out of 255. A crowd shares out [`MOST_LIGHT`], since more
    /// would clip a channel, and so bleach the air and turn the rock's hue.
    fn share(&self, all: &[Self]) -> u8 {
        let light = all.iter().map(|other| {
            let [dx, dy] = [0, 1].map(|axis| (other.at[axis] - self.at[axis]) as f32);
            let nearness = 1.0 - (dx * dx + dy * dy).sqrt() / other.reach as i32 as f32;
            nearness.max(0.0) * f32::from(other.color.a) / 255.0
        });
        (255.0 * MOST_LIGHT / light.sum::<f32>().max(MOST_LIGHT)).round() as u8
    }
}

pub(super) struct Lighting {
    lamps: Vec<Lamp>,
    /// Each lamp's share.
    shares: Vec<u8>,
    /// The cells whose rock is lit. Elsewhere it stays as it was baked.
    reached: Cells,
    /// Where `map` holds: on that rock, and in the dark or among shadows everywhere.
    mapped: Region,
    map: Surface,
    shadows: Option<Shadows>,
    /// The frame's rock, lit, in the soft cells that are reached.
    rock: Surface,
}

impl Lighting {
    pub fn new(level: &Level) -> Self {
        Self {
            lamps: Vec::with_capacity(MOST_LAMPS),
            shares: Vec::with_capacity(MOST_LAMPS),
            reached: Cells::none(FRAME),
            mapped: Region::new(),
            map: Surface::new(FRAME_WIDTH, FRAME_HEIGHT),
            shadows: level.scenery().has_shadows.then(|| Shadows::new(FRAME)),
            rock: Surface::new(FRAME_WIDTH, FRAME_HEIGHT),
        }
    }

    /// Lights the rock of a frame. `hero` is the hero's middle, and `more` are lamps of the moment.
    pub fn prepare(
        &mut self,
        context: FrameContext,
        rock: Draw,
        cover: &Cover,
        hero: [i32; 2],
        more: impl Iterator<Item = Lamp>,
    ) {
        let actors = super::actors::near(context, Reach::Large as i32).filter_map(|actor| {
            let (reach, color) = super::looks::pose(actor).state.glow?;
            let [x, y] = super::actors::foot(context, actor);
            Some(Lamp { at: [x, y - (actor.body.h * f64::from(TILE / 2)) as i32], reach, color })
        });
        let dressing = dressing::lamps(context).map(|[x, y]| {
            let pulse = wander(context.seconds() as f32 * 0.8, (x + context.area.x) as u32);
            Lamp {
                at: [x, y - 7],
                reach: Reach::Medium,
                color: context.look.lamp.faded((150.0 + 30.0 * pulse) as u8),
            }
        });
        let own = Lamp { at: hero, reach: Reach::Large, color: ICE.faded(105) };
        let kindling = Kindling::of(context.world);
        let flame = kindling.map(|kindling| kindling.lamp(context));
        let all = std::iter::once(own).chain(flame).chain(more).chain(actors).chain(dressing);
        self.lamps.clear();
        self.lamps.extend(all.take(MOST_LAMPS));
        self.shares.clear();
        self.shares.extend(self.lamps.iter().map(|lamp| lamp.share(&self.lamps)));

        let is_dark = context.is_dark();
        let shadows = self.shadows.as_mut().filter(|_| !context.is_map);
        let daylight = if shadows.is_some() { SHADE } else { LightMap::NEUTRAL };
        let blaze = kindling.zip(flame).and_then(|(kindling, Lamp { at: [x, y], .. })| {
            let radius = (BLAZE_RADIUS * kindling.blaze(context)) as i32;
            (radius > 0).then(|| glow::of_radius(radius, Color::rgb(140, 80, 16)).at(x, y))
        });
        let lights = self.lamps.iter().zip(&self.shares).map(|(lamp, &share)| {
            glow::on_rock(lamp.reach, lamp.color).at(lamp.at[0], lamp.at[1]).opacity(share)
        });
        let lights = lights.chain(blaze);
        if is_dark || shadows.is_some() {
            self.reached = cover.kept.with(FRAME);
            self.mapped.set([FRAME]);
        } else {
            self.reached = lights.clone().map(|it| it.bounds(FRAME)).fold(cover.kept, Cells::with);
            self.mapped.set(((cover.solid | cover.soft) & self.reached).rects());
        }
        let mut map = self.map.canvas();
        let mut add = |light: Draw| self.mapped.each_piece(light, |piece| map.draw(piece));
        add(Draw::rect(FRAME, if is_dark { GLOOM } else { daylight }).blend(Blend::Copy));
        if let Some(shadows) = shadows {
            // The first lamp is the hero's own.
            shadows.cast(context, hero, &self.lamps[1..]);
            add(shadows.draw().opacity(if is_dark { u8::MAX } else { 120 }));
        } else if is_dark {
            add(glow::lantern().at(hero[0], hero[1]));
        }
        lights.for_each(&mut add);
        if is_dark {
            // Lava's light is baked into the rock, and must not be dimmed with it.
            for pool in lava::surfaces(context, 4).take(MOST_LAMPS / 8) {
                let first = pool.x + (TILE - pool.x).rem_euclid(3 * TILE);
                for x in (first..pool.right()).step_by(3 * TILE as usize) {
                    add(glow::over_lava().at(x - context.area.x, pool.y - context.area.y));
                }
            }
        }
        let mut edges = self.rock.canvas();
        for part in (cover.soft & self.reached).rects() {
            edges.draw(rock.clip(part));
            edges.draw(lighting(&self.map).clip(part));
        }
    }

    /// Lights what has been drawn so far, which is what lies behind the rock.
    pub fn list_air<'a>(
        &'a self,
        context: FrameContext<'a>,
        cover: &Cover,
        list: &mut DrawList<'a>,
    ) {
        let shadows = self.shadows.as_ref().filter(|_| !context.is_map);
        if context.is_dark() || shadows.is_some() {
            cover.behind("darkness", lighting(&self.map), list);
        }
        if context.is_dark() {
            context.look.props.list_in_the_dark(context, list);
        }
        if let Some(shadows) = shadows.filter(|_| !context.options.high_contrast) {
            cover.behind("rays", shadows.draw().opacity(RAYS), list);
        }
        if let Some(kindling) = Kindling::of(context.world) {
            kindling.list_blaze(context, list);
        }
        for (&Lamp { at: [x, y], reach, color }, &share) in self.lamps.iter().zip(&self.shares) {
            cover.behind("glow", glow::in_air(reach, color).at(x, y).opacity(share), list);
        }
    }

    /// Solid rock is lit where it stands in the frame.
    pub fn list_rock<'a>(&'a self, rock: Draw<'a>, cover: &Cover, list: &mut DrawList<'a>) {
        let mut push = |name, draw: Draw<'a>, cells: Cells| {
            cells.rects().for_each(|part| list.push(name, draw.clip(part)));
        };
        push("rock", rock, cover.solid);
        push("light", lighting(&self.map), cover.solid & self.reached);
        push("rock", rock.blend(Blend::Alpha), cover.soft & !self.reached);
        push("rock", self.soft_rock(), cover.soft & self.reached);
    }

    /// The lit rock. It holds at least in the cells that the cover has kept.
    pub fn soft_rock(&self) -> Draw<'_> {
        Draw::image(&self.rock)
    }
}

fn lighting(map: &Surface) -> Draw<'_> {
    Draw::image(map).blend(Blend::Light)
}
