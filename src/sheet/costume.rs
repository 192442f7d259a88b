//! Making any sheet fit to stand in for the hero's: the same clips, on its feet, at a chosen scale.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::cut::Cut;
use super::limits::Allowance;
use super::roles::{Cast, Choice, near};
use super::{Clip, Frame, Sheet};
use crate::files::Problem;
use crate::raster::{Draw, Rect, Sprite, Surface};

pub(crate) const SCALES: RangeInclusive<f64> = 0.01..=16.0;
/// The longest side of a scaled frame, in pixels: the width of the game's screen.
const MAX_WORN_SIDE: i32 = 640;
/// A costume this many times as tall as the hero, or as short, is worth a warning.
const ODD_HEIGHT: f64 = 2.0;

/// A frame of the plain sheet, the point from its pivot that is the feet, and whether it is mirrored.
type Pose = (usize, [i32; 2], bool);

impl Sheet {
    /// `role` if this sheet has that clip, and else a near one that it has. A player's copy of the
    /// hero's sheet lacks the clips that were added since it was made.
    pub(crate) fn stand_in(&self, role: &'static str) -> &'static str {
        let mut clips = [role].into_iter().chain(near(role).iter().copied());
        clips.find(|clip| self.clip(clip).is_some()).unwrap_or(role)
    }

    /// A sheet that has every clip of `like`, each played by the nearest that this one has. Its
    /// frames are scaled, and held by the middle of their soles. Its warnings include this sheet's.
    pub fn costume(&self, like: &Sheet, scale: f64) -> Result<Sheet, Problem> {
        if !SCALES.contains(&scale) {
            let (least, most) = SCALES.into_inner();
            return Err(Problem::new(format!("the scale must be from {least} to {most}")));
        }
        let cast = Cast::new(self);
        let idle = cast.choose("idle").clip;
        if self.extent(idle).is_empty() {
            let cause = format!("the clip `{}` would be worn, but it shows nothing", idle.name());
            return Err(Problem::new(cause));
        }
        let (mut poses, mut numbers) = (Vec::new(), HashMap::new());
        let clips = like.clips.iter().map(|role| {
            let choice = cast.choose(role.name());
            let feet = self.feet(choice, idle);
            fitted(choice, role, |frame| {
                *numbers.entry((frame, feet, choice.faces_left)).or_insert_with_key(|&pose| {
                    poses.push(pose);
                    poses.len() - 1
                })
            })
        });
        let clips: Vec<_> = clips.collect();
        if clips.is_empty() {
            return Err(Problem::new("the sheet that it should stand in for has no clips"));
        }
        let mut pixels = Allowance::COSTUME_PIXELS;
        let frames = poses.into_iter().map(|pose| self.posed(pose, scale, &mut pixels));
        let frames = frames.collect::<Result<_, _>>()?;

        let height = f64::from(self.extent(idle).h);
        let fitting = f64::from(like.frame_at("idle", 0.0).extent().h) / height;
        let is_odd = scale > fitting * ODD_HEIGHT || scale < fitting / ODD_HEIGHT;
        let hint = is_odd.then(|| {
            let tall = (height * scale).round();
            Problem::new(format!("it stands {tall} pixels tall; a scale of {fitting:.2} would fit"))
        });
        let warnings = self.warnings.iter().cloned().chain(hint).collect();
        Ok(Self { frames, clips, warnings, files: self.files.clone(), is_costume: true })
    }

    /// Adds each clip of `like` that this sheet lacks, as a copy of the nearest that it has.
    pub(crate) fn with_clips_of(mut self, like: &Sheet) -> Self {
        let cast = Cast::new(&self);
        for role in &like.clips {
            if self.clip(role.name()).is_none() {
                self.clips.push(fitted(cast.choose(role.name()), role, |frame| frame));
            }
        }
        self
    }

    /// Whether [`Self::costume`] made it.
    pub fn is_costume(&self) -> bool {
        self.is_costume
    }

    /// The box of all that a clip shows, from the pivot.
    pub(super) fn extent(&self, clip: &Clip) -> Rect {
        let extents = clip.frames().iter().map(|&frame| self.frames[frame].extent());
        extents.fold(Rect::default(), Rect::union)
    }

    /// The middle of the soles, from the pivot. Clips that were drawn on one canvas keep their
    /// places on it, so that a blade which swings below the feet does not lift the hero.
    fn feet(&self, choice: Choice, idle: &Clip) -> [i32; 2] {
        let canvas = |clip: &Clip| {
            let first = &self.frames[clip.frames()[0]];
            (first.size(), first.pivot())
        };
        let measured = if canvas(choice.clip) == canvas(idle) { idle } else { choice.clip };
        let lowest = if choice.made_for == Some("run") { choice.clip } else { measured };
        let mut frames = measured.frames().iter().map(|&frame| &self.frames[frame]);
        let shown = frames.find(|frame| !frame.extent().is_empty());
        [shown.map_or(0, balance), self.extent(lowest).bottom()]
    }

    fn posed(
        &self,
        (frame, feet, mirrored): Pose,
        scale: f64,
        pixels: &mut Allowance,
    ) -> Result<Frame, Problem> {
        let frame = &self.frames[frame];
        let [left, top] = frame.origin();
        let draw = Draw::image(frame.sprite())
            .pivot((feet[0] - left) as f32, (feet[1] - top) as f32)
            .flip_x(mirrored)
            .scale(scale as f32);
        let shown = frame.extent().moved(-feet[0], -feet[1]);
        let shown = if mirrored { Rect { x: -shown.right(), ..shown } } else { shown };
        let [x, y] = [shown.x, shown.y].map(|edge| (f64::from(edge) * scale).floor() as i32);
        let ends = [shown.right(), shown.bottom()].map(|edge| (f64::from(edge) * scale).ceil());
        let [w, h] = [ends[0] as i32 - x, ends[1] as i32 - y];
        if w.max(h) > MAX_WORN_SIDE {
            return Err(Problem::new(format!(
                "at a scale of {scale} the frame `{}` would be {w}x{h}, above the limit of \
                 {MAX_WORN_SIDE} pixels a side",
                frame.name()
            )));
        }
        pixels.take_sprite([w, h])?;
        let mut picture = Surface::new(w, h);
        picture.canvas().draw(draw.at(-x, -y));
        let marks = frame.cut.marks.iter().map(|(name, at)| {
            let [across, down] =
                [0, 1].map(|axis| f64::from(at[axis] - frame.pivot()[axis] - feet[axis]) + 0.5);
            let across = if mirrored { -across } else { across };
            (name.clone(), [(across * scale).floor() as i32 - x, (down * scale).floor() as i32 - y])
        });
        let (trimmed, marks) = (picture.area(), marks.collect());
        let cut = Cut { trimmed, size: [w, h], pivot: [-x, -y], marks, ..frame.cut.clone() };
        Ok(Frame { cut, sprite: Sprite::new(&picture) })
    }
}

/// The column at which a frame would balance, from its pivot. A sword held out moves this less
/// than it moves the middle of the box.
fn balance(frame: &Frame) -> i32 {
    let (mut moment, mut weight) = (0.0, 0.0);
    for (x, pixel) in frame.sprite().rows().flat_map(|row| (0..).zip(row)) {
        moment += (f64::from(x) + 0.5) * f64::from(pixel.a);
        weight += f64::from(pixel.a);
    }
    (moment / weight).round() as i32 + frame.origin()[0]
}

/// The chosen clip, made to loop or end as `role` does. `number` gives a frame's new number.
fn fitted(choice: Choice, role: &Clip, mut number: impl FnMut(usize) -> usize) -> Clip {
    let Choice { clip, made_for, .. } = choice;
    // A hero with only a walk must not walk on the spot.
    let stands_still = made_for == Some("run") && !["run", "dash"].contains(&role.name());
    let steps = clip.steps().take(if stands_still { 1 } else { usize::MAX });
    let (loop_from, haste) = match role.loop_from() {
        _ if stands_still => (None, 1.0),
        Some(0) => (clip.loop_from().or(Some(0)), 1.0),
        Some(_) => (clip.loop_from(), 1.0),
        // A strike or a death is over when the game says so, and should have been seen whole.
        None if made_for.is_some_and(|made_for| made_for != "idle") => {
            (None, (clip.seconds() / role.seconds()).max(1.0))
        }
        None => (clip.loop_from(), 1.0),
    };
    let steps = steps.map(|(frame, ms)| (number(frame), (f64::from(ms) / haste).round() as u32));
    Clip::new(role.name(), steps, loop_from)
}
