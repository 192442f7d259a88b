//! The order in which an Aseprite tag plays its frames.

use super::json::{Direction, Tag};
use super::limits::Allowance;

pub(super) struct Order {
    pub frames: Vec<usize>,
    /// The step from which it loops, unless it holds its last.
    pub loop_from: Option<usize>,
}

impl Order {
    /// For a file of `count` frames. An error is the end of a sentence about the tag.
    pub fn new(tag: &Tag, count: usize, steps: &mut Allowance) -> Result<Self, String> {
        let [from, to, repeat] = [tag.from, tag.to, tag.repeat].map(|number| number.rounded());
        if from < 0 || from > to || to as usize >= count {
            let last = count - 1;
            return Err(format!("runs from frame {from} to {to}, but the frames are 0 to {last}"));
        }
        let passes = usize::try_from(repeat).map_err(|_| format!("repeats {repeat} times"))?;
        steps
            .take((to - from + 1) as u64 * passes.max(1) as u64)
            .map_err(|limit| format!("is too long: {limit}"))?;
        let frames = play((from as usize..=to as usize).collect(), tag.direction, passes);
        let last = frames.len() - 1;
        let marked = tag.data.split_whitespace().find_map(|word| word.strip_prefix("loop-from="));
        let loop_from = marked.map(|step| {
            let outside = || format!("loops from `{step}`, but its frames are 0 to {last}");
            step.parse().ok().filter(|&step| step <= last).ok_or_else(outside)
        });
        Ok(Self { loop_from: loop_from.transpose()?.or((passes == 0).then_some(0)), frames })
    }
}

/// The frames for so many passes, or for one whole loop if that is 0. In ping-pong each way is a
/// pass, and the frame at a turn shows only once.
fn play(mut pass: Vec<usize>, direction: Direction, passes: usize) -> Vec<usize> {
    if matches!(direction, Direction::Reverse | Direction::PingpongReverse) {
        pass.reverse();
    }
    let turns = matches!(direction, Direction::Pingpong | Direction::PingpongReverse);
    let stride = pass.len() - 1;
    if !turns || stride == 0 {
        return pass.repeat(passes.max(1));
    }
    let steps = if passes == 0 { 2 * stride } else { passes * stride + 1 };
    (0..steps).map(|step| pass[stride - (step % (2 * stride)).abs_diff(stride)]).collect()
}
