//! The three silhouettes that a dash or a fast move leaves behind.

use super::{Point, shown_at};
use crate::raster::{Color, DrawList};
use crate::sheet::ClipPlayer;
use crate::view::FrameContext;

/// A silhouette's colours as it ages. It fades in steps, and so stays crisp.
pub type Hues = [u32; OPACITIES.len()];

pub const DASH: Hues = [0x70e4ff, 0x48c4fc, 0x38a0f0, 0x3880e0];
pub const GOLD: Hues = [0xffe890, 0xffc247, 0xf0a038, 0xd9822b];
pub const VIOLET: Hues = [0xecb8ff, 0xd078f8, 0xa860e0, 0x8848c8];
pub const MINT: Hues = [0xb8f8c0, 0x78d898, 0x3fb98a, 0x40a078];

/// A fast move's trail tells that it worked, so it is bold. Dashes are many, and must not outshine the hero.
const OPACITIES: [u8; 4] = [245, 215, 165, 90];
const DASH_OPACITIES: [u8; 4] = [150, 120, 85, 45];
const STAGE_TICKS: u8 = 4;
const LIFE_TICKS: u8 = STAGE_TICKS * OPACITIES.len() as u8;
/// The ticks between two silhouettes.
const SPACING_TICKS: u8 = 3;

#[derive(Clone, Copy)]
pub struct Pose {
    pub player: ClipPlayer,
    pub feet: Point,
    pub facing_left: bool,
    pub hues: &'static Hues,
}

/// Each with its age in ticks, the newest last.
#[derive(Default)]
pub struct Afterimages([Option<(Pose, u8)>; 3]);

impl Afterimages {
    /// `left` is the pose that a speeding hero has just left.
    pub fn tick(&mut self, left: Option<Pose>) {
        for image in &mut self.0 {
            *image = image.map(|(pose, age)| (pose, age + 1)).filter(|&(_, age)| age < LIFE_TICKS);
        }
        let [.., newest] = self.0;
        if let Some(pose) = left.filter(|_| newest.is_none_or(|(_, age)| age >= SPACING_TICKS)) {
            self.0[0] = Some((pose, 0));
            self.0.rotate_left(1);
        }
    }

    pub fn show_a_dash(&self) -> bool {
        matches!(self.0, [.., Some((newest, _))] if *newest.hues == DASH)
    }

    pub fn list<'a>(&self, context: FrameContext<'a>, list: &mut DrawList<'a>) {
        for &(pose, age) in self.0.iter().flatten() {
            let [x, y] = shown_at(context, pose.feet);
            let stage = usize::from(age / STAGE_TICKS);
            let opacities = if *pose.hues == DASH { DASH_OPACITIES } else { OPACITIES };
            let (color, opacity) = (pose.hues[stage], opacities[stage]);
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
