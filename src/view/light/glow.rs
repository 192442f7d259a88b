//! The pictures of lamps. Scaling and tinting one costs several times as much as adding it, so each
//! size is scaled once, and the lamps that come in crowds are tinted once too.

use std::sync::LazyLock;

use super::{FIRE, GLITTER, ICE, Reach, SMOULDER};
use crate::raster::{Blend, Color, Draw, Sprite, Surface};
use crate::view::noise::stepped_light;

const CROWDS: [(Reach, Color); 5] = [
    (Reach::Small, GLITTER),
    (Reach::Small, SMOULDER),
    (Reach::Medium, ICE),
    (Reach::Medium, FIRE),
    (Reach::Large, FIRE),
];

/// The radius of the glow that is scaled to light rock, in pixels.
const MODEL_RADIUS: i32 = 64;
/// How strongly a lamp shows in the air, out of 255.
const AIR_OPACITY: u8 = 92;

struct Pictures {
    reach: Reach,
    air: Sprite,
    rock: Sprite,
}

static WHITE: LazyLock<[Pictures; 3]> = LazyLock::new(|| {
    [Reach::Small, Reach::Medium, Reach::Large].map(|reach| {
        let smooth = Sprite::glow(reach as i32);
        let air = Sprite::from_fn(smooth.width(), smooth.height(), |x, y| {
            let strength = f32::from(smooth.pixel(x, y).unwrap_or_default().a) / 255.0;
            stepped_light(Color::WHITE, strength, 12, [x, y])
        });
        Pictures { reach, air, rock: scaled(rock_radius(reach), Color::WHITE) }
    })
});

static TINTED: LazyLock<[Pictures; CROWDS.len()]> = LazyLock::new(|| {
    CROWDS.map(|(reach, color)| Pictures {
        reach,
        air: keep(tint_air(reach, color), reach as i32),
        rock: keep(tint_rock(reach, color), rock_radius(reach)),
    })
});

/// What a lamp adds to the air, centred.
pub(super) fn in_air(reach: Reach, color: Color) -> Draw<'static> {
    tinted(reach, color).map_or_else(|| tint_air(reach, color), |ready| added(&ready.air))
}

/// What a lamp adds to the light map, centred.
pub(super) fn on_rock(reach: Reach, color: Color) -> Draw<'static> {
    tinted(reach, color).map_or_else(|| tint_rock(reach, color), |ready| added(&ready.rock))
}

/// What a stretch of lava adds to a dark room's light map, centred.
pub(super) fn over_lava() -> Draw<'static> {
    static LIGHT: LazyLock<Sprite> = LazyLock::new(|| scaled(110, Color::rgb(40, 30, 20)));
    added(&LIGHT)
}

/// What the hero adds to a dark room's light map, centred.
pub(super) fn lantern() -> Draw<'static> {
    static LIGHT: LazyLock<Sprite> = LazyLock::new(|| scaled(170, Color::rgb(84, 84, 76)));
    added(&LIGHT)
}

/// A light of any size, centred. It is scaled as it is drawn.
pub(super) fn of_radius(radius: i32, color: Color) -> Draw<'static> {
    static MODEL: LazyLock<Sprite> = LazyLock::new(|| Sprite::glow(MODEL_RADIUS));
    added(&MODEL).scale(radius as f32 / MODEL_RADIUS as f32).tint(color)
}

fn tinted(reach: Reach, color: Color) -> Option<&'static Pictures> {
    TINTED.get(CROWDS.iter().position(|&lamp| lamp == (reach, color))?)
}

fn white(reach: Reach) -> &'static Pictures {
    WHITE.iter().find(|pictures| pictures.reach == reach).expect("every reach is painted")
}

fn tint_air(reach: Reach, color: Color) -> Draw<'static> {
    added(&white(reach).air).tint(color.faded(AIR_OPACITY))
}

fn tint_rock(reach: Reach, color: Color) -> Draw<'static> {
    // Rock is bluish already, so it takes more of a lamp's red than of its blue.
    added(&white(reach).rock).tint(Color {
        r: color.r / 5 * 2,
        g: color.g / 4,
        b: color.b / 7,
        ..color
    })
}

fn rock_radius(reach: Reach) -> i32 {
    reach as i32 * 5 / 4
}

fn added(picture: &Sprite) -> Draw<'_> {
    Draw::image(picture).centered().blend(Blend::Add)
}

fn scaled(radius: i32, color: Color) -> Sprite {
    keep(of_radius(radius, color), radius)
}

/// What a centred draw adds within `radius`.
fn keep(draw: Draw, radius: i32) -> Sprite {
    let mut surface = Surface::new(2 * radius, 2 * radius);
    surface.canvas().draw(draw.at(radius, radius));
    Sprite::new(&surface)
}
