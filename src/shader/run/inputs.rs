//! The numbers that a frame gives to a shader.

use std::ops::Range;

pub const CHANNELS: usize = 4;
/// As many as the lab's panel has room for.
pub const MOST_KNOBS: usize = 16;
/// Frames in a second, for `iFrame` and `iFrameRate`.
pub const FRAME_RATE: f32 = 60.0;

/// Each of Shadertoy's names, with the count of its numbers, in the order of [`Inputs::bits`].
const NAMES: [(&str, usize); 10] = [
    ("iResolution", 3),
    ("iTime", 1),
    ("iTimeDelta", 1),
    ("iFrame", 1),
    ("iFrameRate", 1),
    ("iSampleRate", 1),
    ("iMouse", 4),
    ("iDate", 4),
    ("iChannelTime", CHANNELS),
    ("iChannelResolution", 3 * CHANNELS),
];
/// The place of the first knob, after all those.
pub const FIRST_KNOB: usize = 32;
pub const COUNT: usize = FIRST_KNOB + MOST_KNOBS;

/// The places of the numbers that go by this name.
pub fn places(name: &str) -> Option<Range<usize>> {
    let number = NAMES.iter().position(|(known, _)| *known == name)?;
    let start = NAMES[..number].iter().map(|(_, count)| count).sum();
    Some(start..start + NAMES[number].1)
}

/// All that a frame depends on, but for its channels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Inputs {
    /// The width and height, each at least 1.
    pub size: [usize; 2],
    pub time: f32,
    pub time_delta: f32,
    pub frame: i32,
    pub mouse: [f32; 4],
    pub knobs: [f32; MOST_KNOBS],
}

impl Inputs {
    pub(super) fn bits(&self, channel_sizes: [[usize; 2]; CHANNELS]) -> impl Iterator<Item = u32> {
        let resolution = |[width, height]: [usize; 2]| [width as f32, height as f32, 1.0];
        // A fixed day, so that a moment always looks the same.
        let date = [2000.0, 0.0, 1.0, self.time];
        let frame = f32::from_bits(self.frame as u32);
        (resolution(self.size).into_iter())
            .chain([self.time, self.time_delta, frame, FRAME_RATE, 44100.0])
            .chain([self.mouse, date, [self.time; CHANNELS]].into_iter().flatten())
            .chain(channel_sizes.into_iter().flat_map(resolution))
            .chain(self.knobs)
            .map(f32::to_bits)
    }
}
