//! Clips, and a player for them. A clip's frame is a function of elapsed time alone, so a long
//! step passes over as many frames as it covers, and no error adds up.

use super::Frame;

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
    /// Each step is a frame and its milliseconds. There is at least one.
    pub(super) fn new(
        name: &str,
        steps: impl IntoIterator<Item = (usize, u32)>,
        loop_from: Option<usize>,
    ) -> Self {
        let mut end = 0;
        let steps = steps.into_iter().map(|(frame, ms)| {
            end += u64::from(ms);
            (frame, end)
        });
        let (frames, ends) = steps.unzip();
        Self { name: name.to_owned(), frames, ends, loop_from }
    }

    /// Each frame that it plays, with its milliseconds.
    pub(super) fn steps(&self) -> impl Iterator<Item = (usize, u32)> {
        let starts = std::iter::once(&0).chain(&self.ends);
        let lengths = self.ends.iter().zip(starts).map(|(end, start)| (end - start) as u32);
        self.frames.iter().copied().zip(lengths)
    }

    /// The place in [`Self::frames`] to which it goes back, or `None` if it holds its last frame.
    pub fn loop_from(&self) -> Option<usize> {
        self.loop_from
    }

    /// The name of its tag or animation.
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

    pub(super) fn total_ms(&self) -> u64 {
        self.ends[self.ends.len() - 1]
    }
}

/// Which clip is playing, and for how long it has been.
#[derive(Clone, Copy, Debug, Default)]
pub struct ClipPlayer {
    clip: &'static str,
    seconds: f64,
}

impl ClipPlayer {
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
