//! Draws a world that it can only read: the camera, terrain, actors, hero and HUD.
//!
//! A [`View`] follows one attempt. It is told of each tick, and can then draw any moment between
//! that tick and the one before.

mod actors;
pub mod animation;
mod art;
mod backdrop;
mod camera;
mod captions;
mod hero;
mod hud;
mod light;
mod noise;
pub mod picture;
mod terrain;
mod theme;

pub use captions::ButtonNames;
pub use hud::Hud;

use crate::raster::{Canvas, DrawList, Rect};
use crate::sim::{TICKS_PER_SECOND, Vec2, World};
use art::Art;
use camera::Camera;
use captions::CaptionView;
use hero::HeroView;
use hud::HudView;
use light::Lighting;
use terrain::{Terrain, dressing, fixtures, lava};
use theme::Look;

/// The frame's width in pixels.
pub const FRAME_WIDTH: i32 = 640;
/// The frame's height in pixels.
pub const FRAME_HEIGHT: i32 = 360;
/// A tile's side in pixels.
pub const TILE: i32 = 16;

const TICK_SECONDS: f64 = 1.0 / TICKS_PER_SECOND as f64;

/// All that is remembered from tick to tick only to be shown.
pub struct View {
    art: &'static Art,
    camera: Camera,
    terrain: Terrain,
    lighting: Lighting,
    hero: HeroView,
    captions: CaptionView,
    hud: HudView,
    list: DrawList<'static>,
}

/// The moment and the part of the level that one picture shows.
#[derive(Clone, Copy)]
struct Shot<'a> {
    world: &'a World,
    art: &'a Art,
    look: &'a Look,
    /// In the level's pixels.
    area: Rect,
    /// The level's pixel at which the hero's soles are drawn.
    feet: [i32; 2],
    /// How far the moment lies from the tick before the world's to the world's own.
    fraction: f64,
    /// Whether it is one piece of a picture of the whole level.
    is_map: bool,
}

impl Shot<'_> {
    /// The picture's own pixels.
    fn frame(&self) -> Rect {
        Rect { x: 0, y: 0, ..self.area }
    }

    fn level_area(&self) -> Rect {
        let grid = self.world.level().grid();
        Rect::new(0, 0, grid.width() * TILE, grid.height() * TILE)
    }

    fn seconds(&self) -> f64 {
        (f64::from(self.world.tick()) + self.fraction) * TICK_SECONDS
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
        Self {
            art: Art::builtin(),
            camera,
            terrain: Terrain::new(),
            lighting: Lighting::new(),
            hero,
            captions: CaptionView::default(),
            hud: HudView::default(),
            list: DrawList::default(),
        }
    }

    /// Sets what signs call the buttons. Giving the same names again costs nothing.
    pub fn set_button_names(&mut self, names: &ButtonNames) {
        self.captions.set_names(names);
    }

    /// Takes note of a step. Call it after each one.
    pub fn tick(&mut self, world: &World) {
        self.hero.tick(world);
        self.camera.follow(world, self.hero.feet());
    }

    /// The part of the level that a frame shows, in the level's pixels.
    pub fn area(&self, fraction: f64) -> Rect {
        self.camera.area(fraction)
    }

    /// The level's pixel at which a frame shows the middle of the hero's soles.
    pub fn hero_pixel(&self, fraction: f64) -> [i32; 2] {
        self.camera.hero_pixel(fraction)
    }

    /// Draws a frame, `fraction` of the way from the tick before to the world's own.
    pub fn draw(&mut self, world: &World, fraction: f64, hud: Hud, canvas: &mut Canvas) {
        self.captions.update(world);
        self.hud.update(world, hud);
        self.shoot(self.shot(world, fraction), true, canvas);
    }

    /// Draws a frame with no HUD.
    pub fn draw_scenery(&mut self, world: &World, fraction: f64, canvas: &mut Canvas) {
        self.shoot(self.shot(world, fraction), false, canvas);
    }

    /// Draws the level from its top left, as far as the canvas reaches, with no HUD.
    pub fn draw_whole(&mut self, world: &World, canvas: &mut Canvas) {
        let whole = canvas.area();
        for y in (0..whole.h).step_by(FRAME_HEIGHT as usize) {
            for x in (0..whole.w).step_by(FRAME_WIDTH as usize) {
                let area = Rect::new(x, y, FRAME_WIDTH, FRAME_HEIGHT);
                self.shoot(
                    Shot { area, is_map: true, ..self.shot(world, 1.0) },
                    false,
                    &mut canvas.sub(area),
                );
            }
        }
    }

    fn shot<'a>(&self, world: &'a World, fraction: f64) -> Shot<'a> {
        let (area, feet) = (self.area(fraction), self.hero_pixel(fraction));
        Shot {
            world,
            art: self.art,
            look: Look::of(world.level().theme()),
            area,
            feet,
            fraction,
            is_map: false,
        }
    }

    fn shoot(&mut self, shot: Shot, with_hud: bool, canvas: &mut Canvas) {
        self.terrain.prepare(shot);
        let waist = [shot.feet[0] - shot.area.x, shot.feet[1] - shot.area.y - 12];
        self.lighting.prepare(shot, &self.terrain, waist, std::iter::empty());

        let mut list = std::mem::take(&mut self.list).recycle();
        shot.look.backdrop.list(shot, &mut list);
        lava::hot_air(shot)
            .for_each(|air| shot.look.backdrop.list_shimmering(shot, air, &mut list));
        dressing::list(shot, &mut list);
        self.lighting.list_air(shot, &mut list);
        lava::list(shot, &mut list);
        list.push("rock", self.lighting.rock());
        fixtures::list(shot, &mut list);
        actors::list(shot, &mut list);
        self.hero.list(shot, &mut list);
        actors::list_flood(shot, &mut list);
        if with_hud {
            self.hud.list(shot, &mut list);
            self.captions.list(shot, &mut list);
        }
        list.run(canvas);
        self.list = list.recycle();
    }
}
