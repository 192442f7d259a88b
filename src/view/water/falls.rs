//! Water with air beside it or under it is shown as falling, though it swims as any other does.

use std::sync::LazyLock;

use super::{FOAM, Waters};
use crate::raster::{Draw, DrawList, Rect, Sprite};
use crate::view::noise::hash;
use crate::view::{FrameContext, TILE};

/// How far from the air beside it water still falls, in cells.
pub(super) const BREADTH: i32 = 4;
/// In pixels a second.
const SPEED: f64 = 130.0;
/// The opacity of the spray under a fall, for each half cell of the way down.
const SPRAY: [u8; 4] = [255, 190, 120, 55];

/// Upright streaks, two pixels wide, which repeat both ways.
pub(super) static STREAKS: LazyLock<Sprite> = LazyLock::new(|| {
    const HEIGHT: i32 = 96;
    Sprite::from_fn(128, HEIGHT, |x, y| {
        let chance = hash(x / 2, 0, 53);
        let (start, length) = (chance % HEIGHT as u32, 14 + (chance >> 8) % 30);
        let along = (y as u32 + start) % HEIGHT as u32;
        let is_streak = along < length && !(chance >> 16).is_multiple_of(3);
        FOAM.faded(if is_streak { (along * 4 / length + 1) as u8 * 26 } else { 0 })
    })
});

pub(super) fn list(context: FrameContext, &Waters { wet, air }: &Waters, list: &mut DrawList) {
    let fallen = (context.seconds() * SPEED) as i32;
    let streaks = Draw::image(&STREAKS).at(-context.area.x, fallen - context.area.y).repeat();
    let mut falls = wet & (air.beside(-1, 0) | air.beside(1, 0));
    for _ in 1..BREADTH {
        falls = falls | wet & (falls.beside(-1, 0) | falls.beside(1, 0));
    }
    for run in falls.rects() {
        list.push("fall", streaks.clip(run));
    }
    for run in (wet & air.beside(0, 1)).runs() {
        for (step, opacity) in (0..).zip(SPRAY) {
            let below = Rect { y: run.bottom() + step * TILE / 2, h: TILE / 2, ..run };
            list.push("spray", streaks.clip(below).opacity(opacity));
        }
    }
}
