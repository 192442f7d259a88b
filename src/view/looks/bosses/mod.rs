//! How Mossback, the Prism and the Snuffer look, with what they drop and the fires of the chase.
//!
//! Each boss has three attacks, which are red, yellow and magenta in the order that it learns them.

pub(super) mod marks;
mod mossback;
mod prism;
mod shards;
mod snuffer;
mod things;

use super::{Carry, Response};
use crate::raster::{Blend, Color, Draw, DrawList};
use crate::sound::Effect;
use crate::view::effects::{Effects, Point};
use crate::view::{FrameContext, TICK_SECONDS};

/// A boss is heard from afar, since every one of its tells matters.
const fn loud(sound: Effect, show: fn(&mut Effects, Point)) -> Response {
    Response::new(sound, show).carrying(Carry::Far)
}

/// What a clip shows after so many ticks, with its pivot at a point of the picture.
fn part<'a>(context: FrameContext<'a>, sheet: &str, clip: &str, ticks: f32, at: Point) -> Draw<'a> {
    let frame = context.art.sheet(sheet).frame_at(clip, f64::from(ticks) * TICK_SECONDS);
    frame.draw().at(at[0].round() as i32, at[1].round() as i32)
}

/// The moment that is drawn, in ticks since the level began.
fn moment(context: FrameContext) -> f32 {
    (context.seconds() / TICK_SECONDS) as f32
}

/// How much of `length` has passed after `ticks`, from 0 to 1, slow at both ends.
fn eased(ticks: f32, length: u16) -> f32 {
    let share = (ticks / f32::from(length)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The point `length` pixels from `from`, at `angle` clockwise from the right.
fn towards(from: Point, angle: f32, length: f32) -> Point {
    [from[0] + libm::cosf(angle) * length, from[1] + libm::sinf(angle) * length]
}

/// Beams of light from a point, each of three lengths so that it fades.
fn rays(from: Point, length: f32, turned: f32, color: Color, list: &mut DrawList) {
    for ray in 0..9_u8 {
        let angle = turned + f32::from(ray) * std::f32::consts::TAU / 9.0;
        for share in [0.4, 0.7, 1.0] {
            let length = length * share * (1.0 - 0.15 * f32::from(ray % 3));
            let [one, other] = [-0.08, 0.08].map(|aside| towards(from, angle + aside, length));
            let beam = Draw::triangle([from, one, other], color);
            list.push("rays", beam.blend(Blend::Add).opacity(30));
        }
    }
}
