//! What a careful user of a peer would do to sprites at load: flip them, tint them, and trim their
//! margins. Nobody gets scaled or turned copies.

use emberdeep_raster::{Blend, Draw, Rect, Sprite, Surface};

use crate::support::scene::{Kind, Placed, Scene, TINTS};

/// Versions of the scene that give its picture with no flips or tints, each with a note for its
/// paths' names.
pub fn prepare(scene: &Scene) -> Vec<(&'static str, Scene)> {
    let mut whole = scene.clone();
    for (number, picture) in whole.pictures.iter_mut().enumerate() {
        let original = Draw::image(&scene.pictures[number]).blend(Blend::Copy);
        match scene.kind {
            Kind::Flipped => picture.canvas().draw(original.flip_x(true)),
            Kind::Tinted => picture.canvas().draw(original.tint(TINTS[number])),
            _ => {}
        }
    }
    match scene.kind {
        Kind::Tiles | Kind::Multiply => vec![("", whole)],
        _ => vec![(", trimmed", trimmed(&whole)), ("", whole)],
    }
}

fn trimmed(scene: &Scene) -> Scene {
    // A scaled picture is cut at even pixels, so that its box still lands on whole ones.
    let step = if scene.kind == Kind::Scaled { 2 } else { 1 };
    let trim = |picture: &Surface| {
        let visible = Sprite::new(picture).visible();
        let [x, y, right, bottom] =
            [visible.x, visible.y, visible.right() + step - 1, visible.bottom() + step - 1]
                .map(|edge| edge / step * step);
        Rect::new(x, y, right - x, bottom - y)
    };
    let boxes: Vec<Rect> = scene.pictures.iter().map(trim).collect();
    let crop = |(picture, part): (&Surface, &Rect)| {
        Surface::from_fn(part.w, part.h, |x, y| {
            picture.pixel(part.x + x, part.y + y).unwrap_or_default()
        })
    };
    let shift = |one: &Placed| {
        let Rect { x, y, w, h } = boxes[one.picture];
        let [x, y, w, h] = [x, y, w, h].map(|side| (side as f32 * scene.kind.scale()) as i32);
        Placed { to: Rect::new(one.to.x + x, one.to.y + y, w, h), ..*one }
    };
    Scene {
        pictures: scene.pictures.iter().zip(&boxes).map(crop).collect(),
        placed: scene.placed.iter().map(shift).collect(),
        ..scene.clone()
    }
}
