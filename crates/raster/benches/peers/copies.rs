//! What a careful user of a peer would do to sprites at load: flip them, and trim their margins.
//! Nobody gets scaled or turned copies.

use emberdeep_raster::{Rect, Sprite, Surface};

use crate::support::scene::{Kind, Placed, Scene};

/// Versions of the scene that give its picture with no flips, each with a note for its paths' names.
pub fn prepare(scene: &Scene) -> Vec<(&'static str, Scene)> {
    let mut whole = scene.clone();
    if scene.kind == Kind::Flipped {
        for picture in &mut whole.pictures {
            picture.canvas().rows_mut().for_each(<[_]>::reverse);
        }
    }
    match scene.kind {
        Kind::Tiles | Kind::Multiply | Kind::Scaled | Kind::Rotated => vec![("", whole)],
        _ => vec![(", trimmed", trimmed(&whole)), ("", whole)],
    }
}

fn trimmed(scene: &Scene) -> Scene {
    let boxes: Vec<Rect> =
        scene.pictures.iter().map(|picture| Sprite::new(picture).visible()).collect();
    let crop = |(picture, part): (&Surface, &Rect)| {
        Surface::from_fn(part.w, part.h, |x, y| {
            picture.pixel(part.x + x, part.y + y).unwrap_or_default()
        })
    };
    let shift = |one: &Placed| Placed { to: boxes[one.picture].moved(one.to.x, one.to.y), ..*one };
    Scene {
        pictures: scene.pictures.iter().zip(&boxes).map(crop).collect(),
        placed: scene.placed.iter().map(shift).collect(),
        ..scene.clone()
    }
}
