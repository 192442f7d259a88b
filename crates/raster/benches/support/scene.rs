//! The ten scenes as seeded data: some pictures, and where each copy of them goes.
//! A scene says nothing of how to draw it.

use std::f32::consts::TAU;

use emberdeep_raster::{Affine, Color, Rect, Surface};
use fastrand::Rng;

use super::pictures;

/// The frames that every scene is drawn on.
pub const SIZES: [Size; 2] = [Size { width: 640, height: 360 }, Size { width: 1920, height: 1080 }];

/// Sprites in each dense scene.
pub const SPRITES: usize = 10_000;

/// How much the `scaled` scene enlarges its sprites.
pub const SCALE: f32 = 1.5;

/// The tint of each picture in the `tinted` scene.
pub const TINTS: [Color; SPRITE_PICTURES] = [
    Color::hex(0xff8060),
    Color::hex(0xffd070),
    Color::hex(0xc0ff80),
    Color::hex(0x70ffc0),
    Color::hex(0x60d0ff),
    Color::hex(0x8090ff),
    Color::hex(0xd080ff),
    Color::hex(0xff80c0),
];

/// A tile's side, in pixels.
pub const TILE_SIDE: i32 = 16;

const SPRITE_SIDE: i32 = 32;
const SPRITE_PICTURES: usize = 8;
const SPARSE_SPRITES: usize = 500;
const SPARSE_SIDES: [i32; 8] = [8, 12, 16, 24, 32, 48, 64, 96];
const SPARSE_PICTURES: usize = 24;
const TILE_PICTURES: usize = 32;

/// The first tile's top left, chosen so that no tile is aligned.
const TILE_SCROLL: [i32; 2] = [-5, -3];

const SEED: u64 = 1;

/// A frame's size in pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    /// Such as `640x360`.
    pub fn name(self) -> String {
        format!("{}x{}", self.width, self.height)
    }
}

/// The work that a scene does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Tiles,
    Masked,
    Flipped,
    Alpha,
    Add,
    Scaled,
    Rotated,
    Multiply,
    Sparse,
    Tinted,
}

impl Kind {
    /// Every scene, in the order of the tables.
    pub const ALL: [Self; 10] = [
        Self::Tiles,
        Self::Masked,
        Self::Flipped,
        Self::Alpha,
        Self::Add,
        Self::Scaled,
        Self::Rotated,
        Self::Multiply,
        Self::Sparse,
        Self::Tinted,
    ];

    /// Its name in tables and filters.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// How much it enlarges its pictures.
    pub fn scale(self) -> f32 {
        if self == Self::Scaled { SCALE } else { 1.0 }
    }
}

/// One copy of a picture.
#[derive(Clone, Copy)]
pub struct Placed {
    /// An index into [`Scene::pictures`].
    pub picture: usize,
    /// Its box on the frame: after scaling, and before any turn.
    pub to: Rect,
    /// Its turn, clockwise about `pivot`, which is a point of the frame.
    pub radians: f32,
    pub pivot: [i32; 2],
    pub opacity: u8,
}

impl Placed {
    fn plain(picture: usize, to: Rect) -> Self {
        let pivot = [to.x + to.w / 2, to.y + to.h / 2];
        Self { picture, to, radians: 0.0, pivot, opacity: 255 }
    }

    /// The map from its box, counted from the top left, to the frame.
    #[allow(dead_code, reason = "only the peers need it")]
    pub fn turn(&self) -> Affine {
        let ((sin, cos), [x, y]) = (self.radians.sin_cos(), self.pivot);
        let turn = Affine { xx: cos, xy: -sin, yx: sin, yy: cos, dx: x as f32, dy: y as f32 };
        Affine::shift((self.to.x - x) as f32, (self.to.y - y) as f32).then(turn)
    }
}

/// One frame's work.
#[derive(Clone)]
pub struct Scene {
    pub kind: Kind,
    /// Premultiplied, and neither flipped, tinted, scaled nor turned.
    pub pictures: Vec<Surface>,
    /// From the bottom up. Tiles are in reading order.
    pub placed: Vec<Placed>,
    /// The opaque frame that the work starts from.
    pub background: Surface,
}

impl Scene {
    /// The scene with `sprites` sprites, if it is a dense one. The others have their own counts.
    pub fn new(kind: Kind, size: Size, sprites: usize) -> Self {
        let rng = &mut Rng::with_seed(SEED);
        let pictures = paint_pictures(rng, kind, size);
        let placed = match kind {
            Kind::Tiles => lay_tiles(rng, size),
            Kind::Multiply => vec![Placed::plain(0, pictures[0].area())],
            Kind::Sparse => scatter(rng, kind, size, &pictures, SPARSE_SPRITES),
            _ => scatter(rng, kind, size, &pictures, sprites),
        };
        let background = pictures::opaque(rng, size.width, size.height);
        Self { kind, pictures, placed, background }
    }
}

fn paint_pictures(rng: &mut Rng, kind: Kind, size: Size) -> Vec<Surface> {
    let mut blobs = |alpha| {
        (0..SPRITE_PICTURES).map(|_| pictures::blob(rng, SPRITE_SIDE, SPRITE_SIDE, alpha)).collect()
    };
    match kind {
        Kind::Masked | Kind::Flipped | Kind::Scaled | Kind::Rotated => blobs(|_| 1.0),
        Kind::Alpha | Kind::Tinted => blobs(|depth| (1.5 * depth).min(1.0)),
        // Dim, so that the frame does not saturate and hide a wrong picture.
        Kind::Add => blobs(|depth| depth * depth / 8.0),
        Kind::Tiles => {
            (0..TILE_PICTURES).map(|_| pictures::opaque(rng, TILE_SIDE, TILE_SIDE)).collect()
        }
        Kind::Multiply => vec![pictures::light_map(rng, size.width, size.height)],
        Kind::Sparse => {
            let sides = SPARSE_SIDES.into_iter().cycle().take(SPARSE_PICTURES);
            sides.map(|side| pictures::blob(rng, side, side, |_| 1.0)).collect()
        }
    }
}

fn lay_tiles(rng: &mut Rng, size: Size) -> Vec<Placed> {
    let mut placed = Vec::new();
    for y in (TILE_SCROLL[1]..size.height).step_by(TILE_SIDE as usize) {
        for x in (TILE_SCROLL[0]..size.width).step_by(TILE_SIDE as usize) {
            let to = Rect::new(x, y, TILE_SIDE, TILE_SIDE);
            placed.push(Placed::plain(rng.usize(..TILE_PICTURES), to));
        }
    }
    placed
}

/// Each sprite's middle is somewhere on the frame, so those near an edge are clipped.
fn scatter(
    rng: &mut Rng,
    kind: Kind,
    size: Size,
    pictures: &[Surface],
    count: usize,
) -> Vec<Placed> {
    let place = |_| {
        let picture = rng.usize(..pictures.len());
        let side = (pictures[picture].width() as f32 * kind.scale()) as i32;
        let [x, y] = [size.width, size.height].map(|limit| rng.i32(0..limit) - side / 2);
        let radians = if kind == Kind::Rotated { rng.f32() * TAU } else { 0.0 };
        let opacity = if kind == Kind::Tinted { rng.u8(64..255) } else { 255 };
        Placed { radians, opacity, ..Placed::plain(picture, Rect::new(x, y, side, side)) }
    };
    (0..count).map(place).collect()
}
