//! Music that keeps to someone else's clock, such as the demo's. It is told the time now and then,
//! and goes there if it has strayed. Every start, stop and jump is faded, so that none clicks.

use super::{SAMPLE_SECONDS, SampleStream};

/// How long the sound takes to go before a jump, and to come back after it, in seconds.
const FADE_SECONDS: f32 = 0.006;
/// A clock that is this many seconds away has been moved.
const JUMP_SECONDS: f64 = 0.2;
/// Each telling is off by a part of the device's buffer, so a smaller gap counts only as a mean.
const DRIFT_SECONDS: f64 = 0.05;
/// The weight of the latest telling in that mean.
const DRIFT_WEIGHT: f64 = 0.03;

/// Never ends, and allocates nothing once it is made.
pub(crate) struct Soundtrack {
    stream: SampleStream,
    /// Where the stream is, or where it is to go once it has faded. `None` while it is held.
    seconds: Option<f64>,
    must_jump: bool,
    drift: f64,
    level: f32,
}

impl Soundtrack {
    /// Silent until it is told the time.
    pub fn new(stream: SampleStream) -> Self {
        Self { stream, seconds: None, must_jump: true, drift: 0.0, level: 0.0 }
    }

    /// Takes the clock's time in seconds, or `None` while it stands still.
    pub fn follow(&mut self, clock: Option<f64>) {
        if let Some(gap) = clock.zip(self.seconds).map(|(clock, own)| clock - own) {
            self.drift += (gap - self.drift) * DRIFT_WEIGHT;
            if gap.abs() < JUMP_SECONDS && self.drift.abs() < DRIFT_SECONDS {
                return;
            }
        }
        (self.seconds, self.must_jump, self.drift) = (clock, true, 0.0);
    }

    pub fn next_sample(&mut self) -> [f32; 2] {
        if self.must_jump && self.level == 0.0 {
            let Some(seconds) = self.seconds else { return [0.0; 2] };
            self.stream.seek(seconds);
            self.must_jump = false;
        }
        self.seconds = self.seconds.map(|seconds| seconds + f64::from(SAMPLE_SECONDS));
        let fade = if self.must_jump { -FADE_SECONDS } else { FADE_SECONDS };
        self.level = (self.level + SAMPLE_SECONDS / fade).clamp(0.0, 1.0);
        self.stream.next().unwrap_or_default().map(|sample| sample * self.level)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::{SAMPLE_RATE, Score};

    const RATE: usize = SAMPLE_RATE as usize;

    /// Two seconds each of 220, 440 and 880 Hz.
    fn soundtrack() -> Soundtrack {
        let score = Score::parse("voice a sustain=1\n[p]\na a3:8 a4:8 a5:8\nform: p").unwrap();
        Soundtrack::new(SampleStream::looping(score.piece().into()))
    }

    fn play(track: &mut Soundtrack, samples: usize) -> Vec<f32> {
        (0..samples).map(|_| track.next_sample()[0]).collect()
    }

    fn hertz(samples: &[f32]) -> usize {
        let rises = samples.windows(2).filter(|it| it[0] < 0.0 && it[1] >= 0.0).count();
        (rises * RATE / samples.len() + 10) / 20 * 20
    }

    #[test]
    fn it_jumps_into_the_middle_of_notes_and_is_held_with_no_click() {
        let (mut track, mut all) = (soundtrack(), Vec::new());
        for (clock, expected) in
            [(Some(3.0), 440), (Some(0.7), 220), (None, 0), (Some(4.5), 880), (Some(14.2), 440)]
        {
            track.follow(clock);
            let samples = play(&mut track, RATE / 2);
            assert_eq!(hertz(&samples), expected, "at {clock:?}");
            all.extend(samples);
        }
        // A sine of 880 Hz at this level moves by 0.0115 in a sample.
        assert!(all.windows(2).all(|it| (it[1] - it[0]).abs() < 0.013));
    }

    #[test]
    fn it_plays_through_jitter_but_catches_up_after_a_stall() {
        let (mut steady, mut shaken) = (soundtrack(), soundtrack());
        steady.follow(Some(0.0));
        shaken.follow(Some(0.0));
        for frame in 1..120 {
            assert_eq!(play(&mut steady, RATE / 60), play(&mut shaken, RATE / 60));
            shaken.follow(Some(f64::from(frame) / 60.0 + [0.08, -0.06, 0.0][frame as usize % 3]));
        }
        for frame in 120..180 {
            play(&mut shaken, RATE / 60);
            shaken.follow(Some(f64::from(frame) / 60.0 - 0.1));
        }
        assert!((shaken.seconds.unwrap() - (179.0 / 60.0 - 0.1)).abs() < 0.001);
    }
}
