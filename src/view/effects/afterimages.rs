//! The three cyan silhouettes that a dash leaves behind.

use super::{Point, shown_at};
use crate::raster::{Color, DrawList};
use crate::sheet::ClipPlayer;
use crate::view::FrameContext;

/// A silhouette's colour and opacity as it ages. It fades in steps, and so stays crisp.
const STAGES: [(u32, u8); 4] = [(0x70e4ff, 245), (0x48c4fc, 215), (0x38a0f0, 165), (0x3880e0, 90)];
const STAGE_TICKS: u8 = 4;
const LIFE_TICKS: u8 = STAGE_TICKS * STAGES.len() as u8;
/// The ticks of a dash between two silhouettes.
const SPACING_TICKS: u8 = 3;

#[derive(Clone, Copy)]
pub struct Pose {
    pub player: ClipPlayer,
    pub feet: Point,
    pub facing_left: bool,
}

/// Each with its age in ticks, the newest last.
#[derive(Default)]
pub struct Afterimages([Option<(Pose, u8)>; 3]);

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

    pub fn are_showing(&self) -> bool {
        self.0.iter().any(Option::is_some)
    }

    pub fn list<'a>(&self, context: FrameContext<'a>, list: &mut DrawList<'a>) {
        for &(pose, age) in self.0.iter().flatten() {
            let [x, y] = shown_at(context, pose.feet);
            let (color, opacity) = STAGES[usize::from(age / STAGE_TICKS)];
            let image = pose
                .player
                .frame(context.art.sheet("hero"))
                .draw()
                .at(x, y)
                .flip_x(pose.facing_left);
            list.push("afterimage", image.flash(Color::hex(color)).opacity(opacity));
        }
    }
}
