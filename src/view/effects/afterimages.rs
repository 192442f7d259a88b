//! The blue silhouettes that a dash leaves behind.

use super::{Point, shown_at};
use crate::raster::{Color, DrawList};
use crate::sheet::Frame;
use crate::view::Shot;

const FRESH: Color = Color::hex(0x68c0ff);
const STALE: Color = Color::hex(0x3858c8);
const LIFE_TICKS: u8 = 16;
/// The ticks of a dash between two silhouettes.
const SPACING_TICKS: u8 = 3;

#[derive(Clone, Copy)]
pub struct Pose {
    pub frame: &'static Frame,
    pub feet: Point,
    pub facing_left: bool,
}

/// Each with its age in ticks, the newest last.
#[derive(Default)]
pub struct Afterimages([Option<(Pose, u8)>; 5]);

impl Afterimages {
    /// `dash` is the pose that a dashing hero has just left.
    pub fn tick(&mut self, dash: Option<Pose>) {
        for image in &mut self.0 {
            *image = image.map(|(pose, age)| (pose, age + 1)).filter(|&(_, age)| age < LIFE_TICKS);
        }
        let [.., newest] = self.0;
        if let Some(pose) = dash.filter(|_| newest.is_none_or(|(_, age)| age >= SPACING_TICKS)) {
            self.0[0] = Some((pose, 0));
            self.0.rotate_left(1);
        }
    }

    pub fn list(&self, shot: Shot, list: &mut DrawList) {
        for &(pose, age) in self.0.iter().flatten() {
            let ([x, y], spent) = (shown_at(shot, pose.feet), age * (u8::MAX / LIFE_TICKS));
            let image = pose.frame.draw().at(x, y).flip_x(pose.facing_left);
            let opacity = (u8::MAX - spent) / 4 * 3;
            list.push("afterimage", image.flash(FRESH.mix(STALE, spent)).opacity(opacity));
        }
    }
}
