//! What an attack draws on the ground before it comes. Each has a shape of its own, so that colour
//! is never the only sign. None blinks. Places are in the picture's pixels.

use super::{moment, towards};
use crate::raster::{Color, Draw, DrawList, Rect};
use crate::view::FrameContext;

pub const RED: Color = Color::hex(0xff4a30);
pub const YELLOW: Color = Color::hex(0xffe436);
pub const MAGENTA: Color = Color::hex(0xff4ae0);
const OUTLINE: Color = Color::hex(0x0b0d21);

/// From one arrowhead of a lane to the next, in pixels.
const STRIDE: i32 = 20;

pub fn outlined(corners: [[f32; 2]; 3], color: Color, [x, y]: [i32; 2], list: &mut DrawList) {
    for [dx, dy] in [[-1, 0], [1, 0], [0, -1], [0, 1]] {
        list.push("mark", Draw::triangle(corners, OUTLINE).at(x + dx, y + dy));
    }
    list.push("mark", Draw::triangle(corners, color).at(x, y));
}

/// A glow that stands on a bright line.
fn strip([left, right]: [i32; 2], y: i32, height: i32, color: Color, list: &mut DrawList) {
    let w = right - left;
    for h in [height, height * 2 / 3, height / 3] {
        list.push("mark", Draw::rect(Rect::new(left, y - h, w, h), color.faded(26)));
    }
    list.push("mark", Draw::rect(Rect::new(left - 1, y - 1, w + 2, 4), OUTLINE));
    list.push("mark", Draw::rect(Rect::new(left, y, w, 2), color));
}

/// Arrowheads that run along the ground, the way that something will.
pub fn lane(context: FrameContext, ends: [i32; 2], y: i32, color: Color, list: &mut DrawList) {
    let way = (ends[1] - ends[0]).signum();
    let [from, to] = ends.map(|x| x.clamp(-STRIDE, context.area.w + STRIDE));
    strip([from.min(to), from.max(to)], y, 18, color, list);
    let crept = (way * (context.area.x + from)).wrapping_neg() + moment(context) as i32;
    let tip = 7.0 * way as f32;
    for along in (crept.rem_euclid(STRIDE)..(to - from).abs() - 7).step_by(STRIDE as usize) {
        outlined([[0.0, -12.0], [tip, -7.5], [0.0, -3.0]], color, [from + way * along, y], list);
    }
}

/// An arrow that points down at where something will land, under the shaft that it falls through.
pub fn drop([x, y]: [i32; 2], half: i32, top: i32, color: Color, list: &mut DrawList) {
    list.push("mark", Draw::rect(Rect::new(x - half, top, 2 * half, y - top), color.faded(20)));
    strip([x - half, x + half], y, 30, color, list);
    outlined([[-6.0, -14.0], [6.0, -14.0], [0.0, -4.0]], color, [x, y], list);
}

/// Teeth that grow out of the ground, up to the `height` that will be hit.
pub fn teeth([x, y]: [i32; 2], half: i32, height: i32, color: Color, list: &mut DrawList) {
    strip([x - half, x + half], y, height, color, list);
    for (place, tall) in [(-4, 9.0), (-2, 14.0), (0, 20.0), (2, 14.0), (4, 9.0)] {
        let corners = [[-4.0, 0.0], [4.0, 0.0], [place as f32, -tall]];
        outlined(corners, color, [x + place * half / 5, y - 1], list);
    }
}

/// A ring with four barbs, round a point that is aimed at.
pub fn sight([x, y]: [i32; 2], radius: i32, color: Color, list: &mut DrawList) {
    list.push("mark", Draw::ring(x, y, radius + 1, 4, OUTLINE));
    list.push("mark", Draw::ring(x, y, radius, 2, color));
    for quarter in 0..4_u8 {
        let (angle, radius) =
            ((f32::from(quarter) + 0.5) * std::f32::consts::FRAC_PI_2, radius as f32);
        let corners = [(-0.3, radius + 6.0), (0.3, radius + 6.0), (0.0, radius - 5.0)]
            .map(|(aside, length)| towards([0.5; 2], angle + aside, length));
        outlined(corners, color, [x, y], list);
    }
}

/// A many-pointed star, where something will strike rock.
pub fn star(at: [i32; 2], radius: f32, color: Color, list: &mut DrawList) {
    for (grown, color) in [(2.0, OUTLINE), (0.0, color)] {
        for turn in [0.5_f32, 1.5] {
            let corner = |third: f32| (turn + 2.0 * third) * std::f32::consts::FRAC_PI_3;
            let corners = [0.0, 1.0, 2.0].map(|it| towards([0.5; 2], corner(it), radius + grown));
            list.push("mark", Draw::triangle(corners, color).at(at[0], at[1]));
        }
    }
}
