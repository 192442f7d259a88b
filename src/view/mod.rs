//! Draws a world that it can only read: the camera, terrain, actors, hero, effects and HUD.
//!
//! A [`View`] follows one attempt. It is told of each tick, and can then draw any moment between
//! that tick and the one before.

mod actors;
pub mod animation;
mod art;
mod backdrop;
mod camera;
mod captions;
mod cells;
mod effects;
mod figures;
mod ghost;
mod hero;
mod hud;
mod hue;
mod level_look;
mod light;
mod listener;
pub(crate) mod looks;
mod noise;
mod overview;
pub(crate) mod pad;
mod panorama;
pub mod picture;
mod placement;
mod preview;
mod probe;
mod props;
mod sway;
mod terrain;
mod theme;
pub(crate) mod thumbnail;
mod water;
mod weather;
mod wipe;

pub use crate::released::view::{Hud, Preferences};
pub use captions::ButtonNames;
pub(crate) use hud::Readouts;
pub use listener::Listener;
pub(crate) use wipe::Wipe;

use std::sync::Arc;

use crate::raster::{Canvas, Color, Draw, DrawList, Rect};
use crate::sim::{TICKS_PER_SECOND, Vec2, World};
use actors::Layer;
pub(crate) use art::{Art, sprite};
use camera::Camera;
pub(crate) use camera::Foresight;
use captions::CaptionView;
use cells::Cells;
use effects::{Effects, air};
use ghost::Ghost;
use hero::HeroView;
use hud::HudView;
use level_look::LevelLook;
use light::Lighting;
pub(crate) use noise::hash;
pub(crate) use overview::{Mark, Overview};
pub(crate) use panorama::Panorama;
use placement::{BannerSpot, Scene};
pub(crate) use preview::{Preview, Sight};
pub(crate) use probe::{Pass, Probe};
pub(crate) use props::prop_part;
pub(crate) use sway::{Sway, Sways};
use terrain::{Cover, Pools, Terrain, dressing, fixtures, lava};
use water::{WaterView, Waters};

/// The frame's width in pixels.
pub const FRAME_WIDTH: i32 = 640;
/// The frame's height in pixels.
pub const FRAME_HEIGHT: i32 = 360;
/// A tile's side in pixels.
pub const TILE: i32 = 16;

const FRAME: Rect = Rect::new(0, 0, FRAME_WIDTH, FRAME_HEIGHT);
const TICK_SECONDS: f64 = 1.0 / TICKS_PER_SECOND as f64;

/// More draws than a busy frame has, so that the list need not grow during play.
const DRAWS: usize = 4096;
/// What high contrast lays over the backdrop.
const VEIL: Color = Color::rgba(2, 3, 10, 195);

/// What a player may change about the picture.
#[derive(Clone, Copy)]
pub(crate) struct PictureOptions {
    /// How hard the picture shakes, from 0 to 1.
    pub shake: f32,
    /// Whether foes flash when they are hit, and events light up their surroundings.
    pub flashes: bool,
    /// Whether to dim the backdrop strongly, and leave out dressing and motes.
    pub high_contrast: bool,
}

impl Default for PictureOptions {
    fn default() -> Self {
        Self { shake: 1.0, flashes: true, high_contrast: false }
    }
}

/// All that is remembered from tick to tick only to be shown.
pub struct View {
    art: Arc<Art>,
    /// Found at the first draw, when the art is known.
    look: Option<Arc<LevelLook>>,
    camera: Camera,
    terrain: Terrain,
    cover: Cover,
    pools: Pools,
    water: WaterView,
    lighting: Lighting,
    hero: HeroView,
    figures: figures::Figures,
    ghost: Option<Ghost>,
    effects: Effects,
    options: PictureOptions,
    captions: CaptionView,
    banner: BannerSpot,
    hud: HudView,
    list: DrawList<'static>,
    sways: Sways,
}

/// The moment and the part of the level that one picture shows.
#[derive(Clone, Copy)]
struct FrameContext<'a> {
    world: &'a World,
    art: &'a Art,
    look: &'a LevelLook,
    options: PictureOptions,
    /// In the level's pixels.
    area: Rect,
    /// The level's pixel at which the hero's soles are drawn.
    feet: [i32; 2],
    /// How far the moment lies from the tick before the world's to the world's own.
    fraction: f64,
    /// The ticks that talk has taken, which the world has not counted.
    lull: u32,
    /// Whether it is one piece of a picture of the whole level.
    is_map: bool,
    banner: BannerSpot,
}

impl FrameContext<'_> {
    /// The picture's own pixels.
    fn frame(&self) -> Rect {
        Rect { x: 0, y: 0, ..self.area }
    }

    fn level_area(&self) -> Rect {
        let grid = self.world.level().grid();
        Rect::new(0, 0, grid.width() * TILE, grid.height() * TILE)
    }

    /// Whether only what glows gives light. A map is never dark.
    fn is_dark(&self) -> bool {
        self.world.level().is_dark() && !self.is_map
    }

    fn seconds(&self) -> f64 {
        (f64::from(self.world.tick()) + f64::from(self.lull) + self.fraction) * TICK_SECONDS
    }

    /// The pixel of the picture at which a point of the level, given in tiles, lies.
    fn pixel(&self, point: Vec2) -> [i32; 2] {
        [to_pixels(point.x) - self.area.x, to_pixels(point.y) - self.area.y]
    }
}

fn to_pixels(tiles: f64) -> i32 {
    (tiles * f64::from(TILE) + 0.5).floor() as i32
}

/// Where something that went from `before` to `now` in a tick is shown. A leap is not smoothed.
fn between(before: Vec2, now: Vec2, fraction: f64) -> Vec2 {
    const LONGEST_MOVE: f64 = 1.5;
    let (dx, dy) = (now.x - before.x, now.y - before.y);
    let back = if dx.abs().max(dy.abs()) > LONGEST_MOVE { 0.0 } else { 1.0 - fraction };
    Vec2 { x: now.x - dx * back, y: now.y - dy * back }
}

impl View {
    /// A view of an attempt, from where it stands.
    pub fn new(world: &World) -> Self {
        let hero = HeroView::new(world);
        let camera = Camera::new(world, hero.feet());
        let banner = BannerSpot::new(Scene { world, areas: [camera.area(1.0); 2] });
        Self {
            art: Arc::clone(Art::builtin()),
            look: None,
            camera,
            terrain: Terrain::new(),
            cover: Cover::new(),
            pools: Pools::new(world.level()),
            water: WaterView::new(world),
            lighting: Lighting::new(world.level()),
            hero,
            figures: figures::Figures::default(),
            ghost: None,
            effects: Effects::new(),
            options: PictureOptions::default(),
            captions: CaptionView::default(),
            banner,
            hud: HudView::new(world),
            list: DrawList::with_capacity(DRAWS),
            sways: Sways::new(),
        }
    }

    /// Sets what signs call the buttons. Giving the same names again costs nothing.
    pub fn set_button_names(&mut self, names: &ButtonNames) {
        self.captions.set_names(names);
    }

    /// Draws with other sheets and themes from now on. Giving the same again costs nothing.
    pub(crate) fn set_art(&mut self, art: &Arc<Art>) {
        if !Arc::ptr_eq(&self.art, art) {
            (self.art, self.look, self.terrain) = (Arc::clone(art), None, Terrain::new());
        }
    }

    /// Takes effect from the next frame.
    pub(crate) fn set_options(&mut self, options: PictureOptions) {
        self.options = options;
    }

    /// Shows the hero of another world as a ghost, or with `None` no ghost. Call it after each
    /// step of that world.
    pub fn tick_ghost(&mut self, other: Option<&World>) {
        match (&mut self.ghost, other) {
            (Some(ghost), Some(world)) => ghost.tick(world, self.art.sheet("hero")),
            (ghost, other) => *ghost = other.map(Ghost::new),
        }
    }

    /// Takes note of a step. Call it after each one.
    pub fn tick(&mut self, world: &World) {
        self.hero.tick(world, self.art.sheet("hero"));
        self.camera.follow(world, self.hero.feet());
        self.effects.tick(world, self.hero.feet(), self.camera.area(1.0));
        self.figures.tick(world);
        self.water.tick(world);
        self.hud.tick(world);
        self.place_texts(world);
    }

    fn place_texts(&mut self, world: &World) {
        let scene = Scene { world, areas: [self.area(0.0), self.area(1.0)] };
        self.captions.tick(scene, self.banner.place_during(scene));
        self.banner.tick(scene, self.captions.spot().and_then(|spot| spot.place_during(scene)));
    }

    /// The part of the level that a frame shows, in the level's pixels, before any shake.
    pub fn area(&self, fraction: f64) -> Rect {
        self.camera.area(fraction)
    }

    /// The level's pixel at which a frame shows the middle of the hero's soles.
    pub fn hero_pixel(&self, fraction: f64) -> [i32; 2] {
        self.camera.hero_pixel(fraction)
    }

    /// Draws a frame, `fraction` of the way from the tick before to the world's own.
    pub fn draw(&mut self, world: &World, fraction: f64, hud: Hud, canvas: &mut Canvas) {
        self.draw_probed(world, fraction, hud, &mut (), canvas);
    }

    /// The same, with `probe` looking on.
    pub(crate) fn draw_probed(
        &mut self,
        world: &World,
        fraction: f64,
        readouts: impl Into<Readouts>,
        probe: &mut impl Probe,
        canvas: &mut Canvas,
    ) {
        if !self.captions.is_placed() {
            self.place_texts(world);
        }
        self.hud.update(readouts.into());
        let look = self.look(world);
        self.paint(self.context(world, &look, fraction), true, probe, canvas);
    }

    /// Draws a frame with no HUD.
    pub fn draw_scenery(&mut self, world: &World, fraction: f64, canvas: &mut Canvas) {
        let look = self.look(world);
        self.paint(self.context(world, &look, fraction), false, &mut (), canvas);
    }

    /// Draws the level from its top left, as far as the canvas reaches, with no HUD.
    pub fn draw_whole(&mut self, world: &World, canvas: &mut Canvas) {
        let (whole, look) = (canvas.area(), self.look(world));
        for y in (0..whole.h).step_by(FRAME_HEIGHT as usize) {
            for x in (0..whole.w).step_by(FRAME_WIDTH as usize) {
                let area = Rect::new(x, y, FRAME_WIDTH, FRAME_HEIGHT);
                self.paint(
                    FrameContext { area, is_map: true, ..self.context(world, &look, 1.0) },
                    false,
                    &mut (),
                    &mut canvas.sub(area),
                );
            }
        }
    }

    fn look(&mut self, world: &World) -> Arc<LevelLook> {
        Arc::clone(self.look.get_or_insert_with(|| LevelLook::of(world.level(), &self.art)))
    }

    fn context<'a>(
        &self,
        world: &'a World,
        look: &'a LevelLook,
        fraction: f64,
    ) -> FrameContext<'a> {
        let [dx, dy] = self.effects.jolt(world.tick(), self.options.shake.clamp(0.0, 1.0));
        let (area, feet) = (self.area(fraction).moved(dx, dy), self.hero_pixel(fraction));
        FrameContext {
            world,
            art: look.art(),
            look,
            options: self.options,
            area,
            feet,
            fraction,
            lull: self.figures.lull,
            is_map: false,
            banner: self.banner,
        }
    }

    fn paint(
        &mut self,
        context: FrameContext,
        with_hud: bool,
        probe: &mut impl Probe,
        canvas: &mut Canvas,
    ) {
        probe.prepare(Pass::Terrain);
        self.terrain.prepare(context);
        let waters = self.water.in_frame(context);
        if probe.looks_behind_rock() {
            self.cover.lift(context.area);
        } else {
            let mirrored = waters.as_ref().map_or(Cells::none(context.area), Waters::mirrored);
            self.cover.survey(&self.terrain, context.area, mirrored);
        }
        let (cover, rock) = (&self.cover, self.terrain.draw(context));
        probe.prepare(Pass::Light);
        let waist = [context.feet[0] - context.area.x, context.feet[1] - context.area.y - 12];
        self.lighting.prepare(context, rock, cover, waist, self.effects.lamps(context));

        probe.prepare(Pass::Listing);
        let mut list = std::mem::take(&mut self.list).recycle();
        probe.layer(Pass::Backdrop, &list);
        self.sways.clear();
        context.look.backdrop.list(context, &mut |name, draw| cover.behind(name, draw, &mut list));
        lava::list_hot_air(context, &mut self.sways, &mut list);
        if context.options.high_contrast {
            cover.behind("veil", Draw::rect(context.frame(), VEIL), &mut list);
        }
        probe.layer(Pass::Dressing, &list);
        dressing::list(context, &mut list);
        probe.layer(Pass::Glow, &list);
        self.lighting.list_air(context, cover, &mut list);
        air::list(context, &mut list);
        probe.layer(Pass::Lava, &list);
        self.water.list_behind(context, cover, &mut self.sways, &mut list);
        actors::list(context, Layer::Behind, &self.effects, &mut list);
        lava::list(context, &self.pools, &mut list);
        probe.layer(Pass::Rock, &list);
        self.lighting.list_rock(rock, cover, &mut list);
        context.look.backdrop.list_foreground(context, &mut list);
        fixtures::list(context, &mut list);
        probe.layer(Pass::Things, &list);
        self.figures.list(context, &mut list);
        actors::list(context, Layer::Harmless, &self.effects, &mut list);
        if with_hud {
            self.captions.list(context, &mut list);
        }
        probe.layer(Pass::Dangers, &list);
        actors::list(context, Layer::Dangers, &self.effects, &mut list);
        probe.layer(Pass::Effects, &list);
        if let Some(ghost) = &self.ghost {
            ghost.list(context, &mut list);
        }
        // Sparks go behind the hero, who must stay easy to see.
        self.effects.list(context, &mut list);
        probe.layer(Pass::Hero, &list);
        self.hero.list(context, &mut list);
        probe.layer(Pass::Lava, &list);
        if let Some(waters) = &waters {
            self.water.list(context, waters, &self.lighting, &self.hero, &mut list);
        }
        actors::list(context, Layer::Front, &self.effects, &mut list);
        if actors::list_flood(context, &mut list) {
            probe.layer(Pass::Hero, &list);
            self.hero.list(context, &mut list);
        }
        probe.layer(Pass::Hud, &list);
        if with_hud {
            self.hud.list(context, &mut list);
        }
        probe.run(&list, &self.sways, context.area, canvas);
        self.list = list.recycle();
    }
}
