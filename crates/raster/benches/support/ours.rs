//! A scene as Emberdeep draws it, through the public API alone, and memcpy as the limit.

use emberdeep_raster::{
    Blend, Canvas, Draw, DrawList, SimdLevel, Sprite, Surface, TileLayer, TileSet,
};

use super::scene::{Kind, Placed, SCALE, Scene, TILE_SIDE, TINTS};
use super::timing::Painter;

/// A way to run a list.
pub type RunList = fn(&mut DrawList, &mut Canvas);

/// What a game would make of a scene's pictures as it loads them.
pub struct Assets<'a> {
    scene: &'a Scene,
    sprites: Vec<Sprite>,
    tiles: Option<TileLayer>,
}

impl<'a> Assets<'a> {
    /// Prepares the pictures. This is not timed, for any contender.
    pub fn new(scene: &'a Scene) -> Self {
        let sprites = scene.pictures.iter().map(|picture| Sprite::new(picture)).collect();
        Self { scene, sprites, tiles: (scene.kind == Kind::Tiles).then(|| tile_layer(scene)) }
    }

    /// Describes each draw anew, as a game does in every frame.
    fn each_draw<'s>(&'s self, mut take: impl FnMut(Draw<'s>)) {
        let placed = self.scene.placed.iter();
        if let Some(tiles) = &self.tiles {
            let first = self.scene.placed[0].to;
            return take(Draw::tiles(tiles).at(first.x, first.y));
        }
        let sprite = |one: &Placed| Draw::image(&self.sprites[one.picture]).at(one.to.x, one.to.y);
        match self.scene.kind {
            Kind::Flipped => placed.for_each(|one| take(sprite(one).flip_x(true))),
            Kind::Add => placed.for_each(|one| take(sprite(one).blend(Blend::Add))),
            Kind::Scaled => placed.for_each(|one| take(sprite(one).scale(SCALE))),
            Kind::Rotated => placed.for_each(|one| {
                let [x, y] = one.pivot;
                take(sprite(one).centered().at(x, y).rotate(one.radians));
            }),
            Kind::Tinted => placed
                .for_each(|one| take(sprite(one).tint(TINTS[one.picture]).opacity(one.opacity))),
            // A light map changes in every frame, so it is a plain surface.
            Kind::Multiply => take(Draw::image(&self.scene.pictures[0]).blend(Blend::Multiply)),
            _ => placed.for_each(|one| take(sprite(one))),
        }
    }

    /// Draws the scene with plain `Canvas::draw` calls.
    pub fn direct(&self, level: SimdLevel) -> Painter<'_> {
        Box::new(move |frame| {
            let mut canvas = frame.canvas().with_level(level);
            // Inlined, as a program that calls `draw` from its own loop would have it.
            self.each_draw(
                #[inline(always)]
                |draw| canvas.draw(draw),
            );
        })
    }

    /// Fills a list and runs it, as the game does. No option is then known to the compiler.
    pub fn listed(&self, level: SimdLevel, run: RunList) -> Painter<'_> {
        let mut list = DrawList::default();
        Box::new(move |frame| {
            list = std::mem::take(&mut list).recycle();
            self.each_draw(|draw| list.push("sprite", draw));
            run(&mut list, &mut frame.canvas().with_level(level));
        })
    }
}

fn tile_layer(scene: &Scene) -> TileLayer {
    let sheet = Surface::from_fn(TILE_SIDE, TILE_SIDE * scene.pictures.len() as i32, |x, y| {
        scene.pictures[(y / TILE_SIDE) as usize].pixels()[(y % TILE_SIDE * TILE_SIDE + x) as usize]
    });
    let columns = scene.placed.iter().take_while(|tile| tile.to.y == scene.placed[0].to.y).count();
    let tiles = TileSet::new(&sheet, TILE_SIDE, TILE_SIDE);
    TileLayer::new(tiles, columns, scene.placed.len() / columns, |column, row| {
        Some(scene.placed[row * columns + column].picture as u16)
    })
}

/// Copies each picture's box to its place, a clipped row at a time, with no regard for alpha.
/// Tiles and the light map, which cover the frame once, are one copy of a whole frame.
pub fn memcpy(scene: &Scene) -> Painter<'_> {
    if matches!(scene.kind, Kind::Tiles | Kind::Multiply) {
        return Box::new(|frame| frame.pixels_mut().copy_from_slice(scene.background.pixels()));
    }
    let (area, source) = (scene.background.area(), scene.background.pixels());
    Box::new(move |frame| {
        let pixels = frame.pixels_mut();
        for visible in scene.placed.iter().map(|one| one.to.intersect(area)) {
            let width = visible.w as usize;
            for (y, row) in (visible.y..visible.bottom()).zip(source.chunks_exact(width)) {
                pixels[(y * area.w + visible.x) as usize..][..width].copy_from_slice(row);
            }
        }
    })
}
