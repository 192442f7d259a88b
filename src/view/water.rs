//! Water, as it is seen. Behind the rock it bends and colours all that lies further back. In front
//! it has only a thin wash, its surface and reflections, so that it hides nothing that is played.

mod bubbles;
mod falls;
mod pools;

use std::sync::LazyLock;

use super::cells::Cells;
use super::effects::{Point, point};
use super::hero::HeroView;
use super::light::Lighting;
use super::looks::elements::splash;
use super::noise::{hills, stepped_light};
use super::terrain::Cover;
use super::{FrameContext, Sways, TILE};
use crate::raster::{Blend, Color, Draw, DrawList, Rect, Sprite, Surface};
use crate::sim::{Cell, World};
use bubbles::Bubbles;
use pools::Patch;

const SHALLOW: Color = Color::rgba(30, 150, 176, 112);
const DEEP: Color = Color::rgba(10, 44, 112, 140);
/// From the one to the other, in pixels.
const DEEPENING: i32 = 16 * TILE;
const WASH: Color = Color::rgba(60, 170, 220, 26);
const CREST: Color = Color::rgba(70, 190, 210, 150);
const FOAM: Color = Color::hex(0xc8f6ff);
/// The opacity of reflections in each row of cells under the surface.
const MIRROR: [u8; 3] = [84, 52, 24];
/// The width of one step of the surface, in pixels.
const FACET: i32 = 4;
/// How long a splash ripples, in seconds, and how fast it spreads, in pixels a second.
const RIPPLE_SECONDS: f32 = 1.6;
const RIPPLE_SPEED: f32 = 70.0;
/// The rows in one wave of refraction.
const WAVE: usize = 40;

/// Two waves of each of three heights, so that one wave can start at any row.
static WAVES: LazyLock<[[i16; 2 * WAVE]; 3]> = LazyLock::new(|| {
    let sine = |row: usize| libm::sinf(row as f32 * std::f32::consts::TAU / WAVE as f32);
    [(0.6, 1), (1.8, 1), (2.2, 4)].map(|(height, turns)| {
        std::array::from_fn(|row| (height * sine(row * turns)).round() as i16)
    })
});

/// The water's deepening colour with slanting light in it, which repeats from side to side.
static SUNLIT: LazyLock<Sprite> = LazyLock::new(|| {
    let rays = Surface::from_fn(320, 13 * TILE, |x, y| {
        let beam = hills([(x as f32 - 0.3 * y as f32) / 16.0, 0.0], [20, 1], 5).max(0.0);
        let fade = 1.0 - y as f32 / (13 * TILE) as f32;
        stepped_light(Color::rgb(34, 70, 66), 1.3 * beam * fade, 5, [x, y])
    });
    let mut water = Surface::new(rays.width(), DEEPENING);
    let area = water.area();
    water.canvas().draw(Draw::gradient(area, SHALLOW, DEEP));
    water.canvas().draw(Draw::image(&rays).blend(Blend::Add));
    Sprite::new(&water)
});

/// Which of [`WAVES`].
#[derive(Clone, Copy)]
pub(super) enum Bend {
    Slight,
    Broad,
    Choppy,
}

impl Bend {
    /// Row offsets for this moment. With shake off there are none.
    pub fn rows(self, context: FrameContext) -> &'static [i16] {
        let phase = (context.seconds() * 16.0) as usize % WAVE;
        if context.options.shake > 0.0 { &WAVES[self as usize][phase..phase + WAVE] } else { &[] }
    }
}

#[derive(Clone, Copy)]
struct Splash {
    at: Point,
    tick: u32,
    /// In pixels.
    height: f32,
}

/// The wet cells round a frame, and those that are air.
pub(super) struct Waters {
    wet: Cells,
    air: Cells,
}

impl Waters {
    /// The wet cells with air over them.
    fn surface(&self) -> Cells {
        self.wet & self.air.beside(0, -1)
    }

    /// The cells whose rock the surface mirrors. The ripples reach into those beside them.
    pub fn mirrored(&self) -> Cells {
        let surface = self.surface();
        let above = (2..=MIRROR.len() as i32).map(|up| surface.beside(0, up));
        let above = above.fold(surface.beside(0, 1), |all, row| all | row);
        above | above.beside(-1, 0) | above.beside(1, 0)
    }
}

pub(super) struct WaterView {
    patches: Vec<Patch>,
    /// The newest first.
    splashes: [Option<Splash>; 4],
    bubbles: Bubbles,
}

impl WaterView {
    pub fn new(world: &World) -> Self {
        let patches = pools::cover(world.level().grid());
        if !patches.is_empty() {
            LazyLock::force(&SUNLIT);
            LazyLock::force(&falls::STREAKS);
        }
        Self { patches, splashes: [None; _], bubbles: Bubbles::new() }
    }

    pub fn tick(&mut self, world: &World) {
        if self.patches.is_empty() {
            return;
        }
        for (at, is_dive) in world.events().iter().filter_map(splash) {
            let (at, speed) = (point(at), world.hero().velocity.y.abs() as f32);
            self.splashes.rotate_right(1);
            self.splashes[0] = Some(Splash { at, tick: world.tick(), height: 1.5 + speed / 8.0 });
            if is_dive {
                self.bubbles.blow(at, 4 + (speed / 2.0) as u8, [0.0, speed / 5.0]);
            }
        }
        self.bubbles.tick(world);
    }

    /// `None` in a dry level.
    pub fn in_frame(&self, context: FrameContext) -> Option<Waters> {
        let grid = context.world.level().grid();
        (!self.patches.is_empty()).then(|| {
            let wet =
                Cells::of(context.area, falls::BREADTH, |col, row| grid.medium(col, row).is_wet);
            let is_open = |col, row| !matches!(grid.cell(col, row), None | Some(Cell::Wall));
            Waters { wet, air: Cells::of(context.area, falls::BREADTH, is_open) & !wet }
        })
    }

    /// Bends all that is in `list`, and lays the depths over it.
    pub fn list_behind(
        &self,
        context: FrameContext,
        cover: &Cover,
        sways: &mut Sways,
        list: &mut DrawList,
    ) {
        for patch in &self.patches {
            let clip =
                patch.area.moved(-context.area.x, -context.area.y).intersect(context.frame());
            if clip.is_empty() {
                continue;
            }
            sways.push("refraction", clip, (Bend::Broad.rows(context), -context.area.y), list);
            let top = patch.surface - context.area.y;
            let upper = Rect { y: top, h: DEEPENING, ..context.frame() };
            let lower =
                Rect { y: upper.bottom(), h: (clip.bottom() - upper.bottom()).max(0), ..upper };
            let drift = (context.seconds() * 5.0) as i32;
            let shallows = match context.options.high_contrast {
                true => Draw::gradient(upper, SHALLOW, DEEP),
                false => Draw::image(&SUNLIT).at(drift - context.area.x, top).repeat().clip(upper),
            };
            for depths in [shallows, Draw::rect(lower, DEEP)] {
                cover.behind("water", depths.clip(clip), list);
            }
        }
    }

    /// Draws what lies in front of the hero.
    pub fn list<'a>(
        &'a self,
        context: FrameContext<'a>,
        waters @ &Waters { wet, air }: &Waters,
        lighting: &'a Lighting,
        hero: &'a HeroView,
        list: &mut DrawList<'a>,
    ) {
        let mut mirrors = waters.surface();
        for (below, opacity) in (0..).zip(MIRROR).filter(|_| !context.options.high_contrast) {
            for clip in mirrors.runs() {
                let line = clip.y - below * TILE;
                let rock = lighting.soft_rock().flip_y(true).at(0, 2 * line - super::FRAME_HEIGHT);
                let [x, y] = [context.feet[0] - context.area.x, context.feet[1] - context.area.y];
                let figure = hero.body(context.art.sheet("hero")).flip_y(true).at(x, 2 * line - y);
                for draw in [Some(rock), (y <= line).then_some(figure)].into_iter().flatten() {
                    let bent = draw.row_offsets(Bend::Choppy.rows(context));
                    list.push("reflection", bent.clip(clip).opacity(opacity));
                }
            }
            mirrors = wet & mirrors.beside(0, -1);
        }
        for run in wet.rects() {
            list.push("wash", Draw::rect(run, WASH));
        }
        falls::list(context, waters, list);
        self.bubbles.list(context, list);
        // Water that stands free needs an edge all round.
        for [dx, dy] in [[-1, 0], [1, 0], [0, 1]] {
            for run in (wet & air.beside(dx, dy)).runs() {
                let inside = run.moved(dx * (TILE - 1), dy * (TILE - 1));
                list.push("surface", Draw::rect(run.intersect(inside), FOAM.faded(90)));
            }
        }
        for run in waters.surface().runs() {
            self.list_surface(context, run, list);
        }
    }

    fn list_surface(&self, context: FrameContext, run: Rect, list: &mut DrawList) {
        list.push("surface", Draw::rect(Rect { h: 2, ..run }, CREST.faded(130)));
        for x in (run.x..run.right()).step_by(FACET as usize) {
            let place = [(x + context.area.x) as f32, (run.y + context.area.y) as f32];
            let height = self.swell(context, place).round() as i32;
            let top = run.y - height;
            list.push("surface", Draw::rect(Rect::new(x, top, FACET, height.max(2)), CREST));
            let foam = if height > 1 { FOAM } else { FOAM.faded(170) };
            list.push("surface", Draw::rect(Rect::new(x, top, FACET, 1), foam));
        }
    }

    /// How high the surface stands at a place, in pixels.
    fn swell(&self, context: FrameContext, [x, y]: Point) -> f32 {
        let now = context.seconds() as f32;
        let idle = 0.7 * libm::sinf(x / 11.0 - 2.1 * now) + 0.6 * libm::sinf(x / 27.0 + 1.3 * now);
        let near = self.splashes.iter().flatten().filter(|it| (it.at[1] - y).abs() < TILE as f32);
        let ripples = near.map(|splash| {
            let age = now - splash.tick as f32 * super::TICK_SECONDS as f32;
            let from_front = (x - splash.at[0]).abs() - age * RIPPLE_SPEED;
            let share =
                (1.0 - age / RIPPLE_SECONDS).max(0.0) * (1.0 - from_front.abs() / 30.0).max(0.0);
            splash.height * share * libm::cosf(from_front / 4.5)
        });
        1.3 + (idle + ripples.sum::<f32>()) * (0.4 + 0.6 * context.options.shake.min(1.0))
    }
}
