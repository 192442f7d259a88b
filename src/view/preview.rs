//! A level that is being edited, as the game draws it, through a free camera.
//!
//! Each edit compiles the level again. Of a large one, only an excerpt round the camera is
//! compiled, so no edit costs more than one to a level of that size.

use std::sync::Arc;

use super::hero::HeroView;
use super::level_look::LevelLook;
use super::light::Lighting;
use super::terrain::{Pools, Terrain, places};
use super::water::WaterView;
use super::{Art, FRAME_HEIGHT, FRAME_WIDTH, FrameContext, PictureOptions, TILE, View};
use super::{thumbnail, to_pixels};
use crate::raster::{Canvas, Color, Draw, Rect, Surface};
use crate::sim::blueprint::Blueprint;
use crate::sim::{Grid, Level, World};

/// The most cells of a level that is compiled whole. They cannot hold too many actors.
const MOST_CELLS: i32 = 49_000;
/// The size of an excerpt, and the steps by which it moves, in cells.
const EXCERPT: [i32; 2] = [192, 128];
const STEP: i32 = 32;

#[derive(Default)]
pub(crate) struct Preview {
    scene: Option<Scene>,
}

/// What a picture shows.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub blueprint: &'a Blueprint,
    pub art: &'a Arc<Art>,
    /// The side of a cell in pixels: half a tile, a tile or two.
    pub side: i32,
    /// The pixel of the level, at that size, which is at the frame's top left.
    pub corner: [i32; 2],
    pub ticks: u32,
    /// Whether darkness and shadows are drawn, which would hide what is being painted.
    pub with_darkness: bool,
    pub high_contrast: bool,
}

struct Scene {
    /// What `world` was made from, and which of its cells.
    source: (Blueprint, Rect),
    world: World,
    look: LevelLook,
    view: View,
    /// One for each of the four frames that make up a picture at half size.
    more_terrains: Vec<Terrain>,
    frame: Surface,
}

impl Preview {
    /// The level as it was last drawn, and the cell at which that part of it starts.
    pub fn level(&self) -> Option<(&Level, [i32; 2])> {
        let Scene { world, source: (_, cells), .. } = self.scene.as_ref()?;
        Some((world.level(), [cells.x, cells.y]))
    }

    /// Draws over the whole of a frame.
    pub fn draw(&mut self, sight: Sight, canvas: &mut Canvas) {
        let source = (sight.blueprint, excerpt(sight));
        if self.scene.as_ref().is_none_or(|it| (&it.source.0, it.source.1) != source) {
            self.scene = Scene::after(self.scene.take(), sight);
        }
        match &mut self.scene {
            Some(scene) => scene.draw(sight, canvas),
            None => canvas.clear(Color::BLACK),
        }
    }
}

/// The cells to compile.
fn excerpt(Sight { blueprint, side, corner, .. }: Sight) -> Rect {
    let size @ [width, height] = blueprint.size();
    if width * height <= MOST_CELLS {
        return Rect::new(0, 0, width, height);
    }
    let [(x, w), (y, h)] = [(0, FRAME_WIDTH), (1, FRAME_HEIGHT)].map(|(axis, frame)| {
        let (middle, length) = ((corner[axis] + frame / 2) / side, EXCERPT[axis].min(size[axis]));
        let first = (middle - length / 2 + STEP / 2).div_euclid(STEP) * STEP;
        (first.clamp(0, size[axis] - length), length)
    });
    Rect::new(x, y, w, h)
}

/// The cells that differ between two grids of one size. The rows at the edges go on beyond them.
fn difference(old: &Grid, new: &Grid) -> Rect {
    const FAR: i32 = 1 << 12;
    let cells = places(0..=new.width() - 1, 0..=new.height() - 1);
    let changed = cells.filter(|&[col, row]| old.cell(col, row) != new.cell(col, row));
    let reach = |[col, row]: [i32; 2]| match row == 0 || row == new.height() - 1 {
        true => Rect::new(col, -FAR, 1, 2 * FAR),
        false => Rect::new(col, row, 1, 1),
    };
    changed.map(reach).fold(Rect::default(), Rect::union)
}

impl Scene {
    /// Keeps all of the scene `before` that the edit has left as it was.
    fn after(before: Option<Self>, sight: Sight) -> Option<Self> {
        let cells = excerpt(sight);
        let part = sight.blueprint.reframed([cells.x, cells.y], [cells.w, cells.h], |it| it);
        let world = World::new(Arc::new(part.compile_unfinished("").ok()?));
        let (level, source) = (world.level(), (sight.blueprint.clone(), cells));
        let Some(mut scene) = before else {
            let (look, view) = (LevelLook::paint(level, sight.art), View::new(&world));
            let frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
            return Some(Self { source, look, view, more_terrains: Vec::new(), frame, world });
        };
        let (old, view) = (scene.world.level(), &mut scene.view);
        let is_restyled = scene.look.follow(level, sight.art) || old.rule_set() != level.rule_set();
        if is_restyled || scene.source.1 != cells {
            (view.terrain, scene.more_terrains) = (Terrain::new(), Vec::new());
        } else if let changed = difference(old.grid(), level.grid())
            && !changed.is_empty()
        {
            let terrains = scene.more_terrains.iter_mut().chain([&mut view.terrain]);
            terrains.for_each(|terrain| terrain.forget(changed));
        }
        if old.scenery().has_shadows != level.scenery().has_shadows {
            view.lighting = Lighting::new(level);
        }
        (view.pools, view.water) = (Pools::new(level), WaterView::new(&world));
        view.hero = HeroView::new(&world);
        Some(Self { source, world, ..scene })
    }

    fn draw(&mut self, sight: Sight, canvas: &mut Canvas) {
        let cells = self.source.1;
        let [x, y] =
            [sight.corner[0] - cells.x * sight.side, sight.corner[1] - cells.y * sight.side];
        if sight.side == TILE {
            return self.paint(sight, [x, y], canvas);
        }
        let mut frame = std::mem::replace(&mut self.frame, Surface::new(0, 0));
        if sight.side > TILE {
            self.paint(sight, [x.div_euclid(2), y.div_euclid(2)], &mut frame.canvas());
            canvas.draw(Draw::image(&frame).at(-x.rem_euclid(2), -y.rem_euclid(2)).scale(2.0));
        } else {
            self.more_terrains.resize_with(4, Terrain::new);
            for (number, [col, row]) in places(0..=1, 0..=1).enumerate() {
                let [w, h] = [FRAME_WIDTH / 2, FRAME_HEIGHT / 2];
                std::mem::swap(&mut self.view.terrain, &mut self.more_terrains[number]);
                self.paint(sight, [2 * (x + col * w), 2 * (y + row * h)], &mut frame.canvas());
                std::mem::swap(&mut self.view.terrain, &mut self.more_terrains[number]);
                thumbnail::halve(&frame, &mut canvas.sub(Rect::new(col * w, row * h, w, h)));
            }
        }
        self.frame = frame;
    }

    /// Draws one frame at full size, from this pixel of the excerpt.
    fn paint(&mut self, sight: Sight, [x, y]: [i32; 2], canvas: &mut Canvas) {
        let (level, feet) = (self.world.level(), self.view.hero.feet());
        let talks = level.talks();
        // A map hides nothing, and its backdrop is fixed to the level, so that its pieces join.
        let hides = level.is_dark()
            || level.scenery().has_shadows
            || !talks.inscriptions.is_empty()
            || talks.figures.iter().any(|figure| figure.is_after_boss);
        let is_excerpt = self.source.0.size() != [self.source.1.w, self.source.1.h];
        self.view.options =
            PictureOptions { high_contrast: sight.high_contrast, ..self.view.options };
        let context = FrameContext {
            area: Rect::new(x, y, FRAME_WIDTH, FRAME_HEIGHT),
            feet: [feet.x, feet.y].map(to_pixels),
            lull: sight.ticks,
            is_map: sight.side < TILE || (hides || is_excerpt) && !sight.with_darkness,
            ..self.view.context(&self.world, &self.look, 1.0)
        };
        self.view.paint(context, false, &mut (), canvas);
    }
}
