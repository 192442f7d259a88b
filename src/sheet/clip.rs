//! Clips, and a player for them. A clip's frame is a function of elapsed time alone, so a long
//! step passes over as many frames as it covers, and no error adds up.

use super::Frame;
use super::json::{Direction, Tag};
use crate::files::Problem;

/// The most frames that a clip may play before it holds or loops.
const MAX_STEPS: usize = 1 << 16;

/// A run of frames that plays once and holds its last, or loops from one of them.
#[derive(Clone, Debug)]
pub struct Clip {
    name: String,
    frames: Vec<usize>,
    /// When each of `frames` ends, in milliseconds.
    ends: Vec<u64>,
    loop_from: Option<usize>,
}

impl Clip {
    pub(super) fn new(tag: &Tag, sheet: &[Frame]) -> Result<Self, Problem> {
        let problem = |cause: String| Problem::new(format!("the tag `{}` {cause}", tag.name));
        if tag.from > tag.to || tag.to >= sheet.len() {
            return Err(problem(format!(
                "runs from frame {} to {}, but the frames are 0 to {}",
                tag.from,
                tag.to,
                sheet.len() - 1
            )));
        }
        let repeat = tag.repeat.as_deref().unwrap_or("0");
        let passes = repeat
            .trim()
            .parse()
            .map_err(|_| problem(format!("repeats `{repeat}` times, which is no whole number")))?;
        if (tag.to - tag.from + 1).saturating_mul(passes) > MAX_STEPS {
            return Err(problem(format!("plays more than the limit of {MAX_STEPS} frames")));
        }
        let frames = playing_order(tag, passes);
        let loop_from =
            match tag.data.split_whitespace().find_map(|word| word.strip_prefix("loop-from=")) {
                Some(step) => Some(
                    step.parse().ok().filter(|&step| step < frames.len()).ok_or_else(|| {
                        problem(format!(
                            "loops from `{step}`, but its frames are 0 to {}",
                            frames.len() - 1
                        ))
                    })?,
                ),
                None => (passes == 0).then_some(0),
            };
        let mut end = 0;
        let ends = frames.iter().map(|&frame| {
            end += u64::from(sheet[frame].ms());
            end
        });
        Ok(Self { name: tag.name.clone(), ends: ends.collect(), frames, loop_from })
    }

    /// The name of its tag.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The sheet's frames that it plays, in order.
    pub fn frames(&self) -> &[usize] {
        &self.frames
    }

    /// How long it takes to play through once.
    pub fn seconds(&self) -> f64 {
        self.total_ms() as f64 / 1000.0
    }

    /// The sheet's frame that shows after `seconds`. A loop that takes no time holds its last frame.
    pub fn frame_at(&self, seconds: f64) -> usize {
        // A hair is added so that 3 ticks, which are 49.999... ms in floating point, count as 50.
        let mut ms = (seconds * 1000.0 + 1e-6) as u64;
        if let Some(step) = self.loop_from {
            let intro = step.checked_sub(1).map_or(0, |before| self.ends[before]);
            if ms > intro && self.total_ms() > intro {
                ms = intro + (ms - intro) % (self.total_ms() - intro);
            }
        }
        self.frames[self.ends.partition_point(|&end| end <= ms).min(self.frames.len() - 1)]
    }

    fn total_ms(&self) -> u64 {
        self.ends[self.ends.len() - 1]
    }
}

/// A tag's frames for so many passes, or for one whole loop if that is 0. In ping-pong each way
/// is a pass, and the frame at a turn shows only once.
fn playing_order(tag: &Tag, passes: usize) -> Vec<usize> {
    let mut pass: Vec<usize> = (tag.from..=tag.to).collect();
    if matches!(tag.direction, Direction::Reverse | Direction::PingpongReverse) {
        pass.reverse();
    }
    let turns = matches!(tag.direction, Direction::Pingpong | Direction::PingpongReverse);
    let stride = pass.len() - 1;
    if !turns || stride == 0 {
        return pass.repeat(passes.max(1));
    }
    let steps = if passes == 0 { 2 * stride } else { passes * stride + 1 };
    (0..steps).map(|step| pass[stride - (step % (2 * stride)).abs_diff(stride)]).collect()
}

/// Which clip is playing, and for how long it has been.
#[derive(Clone, Copy, Debug, Default)]
pub struct Player {
    clip: &'static str,
    seconds: f64,
}

impl Player {
    /// Starts `clip`, unless it is playing already.
    pub fn play(&mut self, clip: &'static str) {
        if self.clip != clip {
            *self = Self { clip, seconds: 0.0 };
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f64) {
        self.seconds += seconds;
    }

    /// The frame of `sheet` that shows now.
    pub fn frame<'a>(&self, sheet: &'a super::Sheet) -> &'a Frame {
        sheet.frame_at(self.clip, self.seconds)
    }
}
