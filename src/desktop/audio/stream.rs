//! One tune as kira plays it on the device's thread, and what the game can tell it there.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use crate::sound::{SAMPLE_RATE, SampleStream, Soundtrack};

/// How long a piece takes to fade when another begins, in seconds.
const FADE_SECONDS: f32 = 0.6;
/// The same for a soundtrack. The next is often an edit of it, and the two would add up.
const CUT_SECONDS: f32 = 0.01;

pub enum Samples {
    Free(SampleStream),
    Led(Soundtrack),
}

#[derive(Default)]
pub struct Signals {
    pub is_fading: AtomicBool,
    pub is_in_danger: AtomicBool,
    /// The bits of a soundtrack's time in seconds, which are negative while it is held.
    time: AtomicU64,
    has_new_time: AtomicBool,
}

impl Signals {
    pub fn tell_time(&self, clock: Option<f64>) {
        self.time.store(clock.unwrap_or(-1.0).to_bits(), Ordering::Relaxed);
        self.has_new_time.store(true, Ordering::Release);
    }

    fn take_time(&self) -> Option<Option<f64>> {
        let time = || Some(f64::from_bits(self.time.load(Ordering::Relaxed)));
        self.has_new_time.swap(false, Ordering::Acquire).then(|| time().filter(|it| *it >= 0.0))
    }
}

/// Samples, resampled to the device's rate, at some speed.
pub struct Stream {
    samples: Samples,
    /// Its samples taken for each second played.
    rate: f64,
    gain: Frame,
    /// Four samples in a row; the present moment is `fraction` of the way from the second on.
    window: [Frame; 4],
    fraction: f64,
    pub signals: Arc<Signals>,
    /// Falls from 1 in a fade. At 0 the stream is over.
    level: f32,
}

impl Stream {
    pub fn new(samples: Samples, speed: f32, gain: Frame) -> Self {
        Self {
            samples,
            rate: f64::from(SAMPLE_RATE) * f64::from(speed),
            gain,
            window: [Frame::ZERO; 4],
            fraction: 0.0,
            signals: Arc::default(),
            level: 1.0,
        }
    }

    fn take_sample(&mut self) {
        let next = match &mut self.samples {
            Samples::Free(stream) => stream.next(),
            Samples::Led(soundtrack) => Some(soundtrack.next_sample()),
        };
        let [left, right] = next.unwrap_or_else(|| {
            self.level = 0.0;
            [0.0; 2]
        });
        let [_, a, b, c] = self.window;
        self.window = [a, b, c, Frame::new(left * self.gain.left, right * self.gain.right)];
    }
}

impl Sound for Stream {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let fade_seconds = match &mut self.samples {
            Samples::Free(stream) => {
                stream.set_danger(self.signals.is_in_danger.load(Ordering::Relaxed));
                FADE_SECONDS
            }
            Samples::Led(soundtrack) => {
                self.signals.take_time().inspect(|&clock| soundtrack.follow(clock));
                CUT_SECONDS
            }
        };
        let is_fading = self.signals.is_fading.load(Ordering::Relaxed);
        let fade = if is_fading { dt as f32 / fade_seconds } else { 0.0 };
        for frame in out {
            let [a, b, c, d] = self.window;
            *frame = kira::interpolate_frame(a, b, c, d, self.fraction as f32) * self.level;
            self.level = (self.level - fade).max(0.0);
            self.fraction += self.rate * dt;
            while self.fraction >= 1.0 {
                self.fraction -= 1.0;
                self.take_sample();
            }
        }
    }

    fn finished(&self) -> bool {
        self.level == 0.0
    }
}

impl SoundData for Stream {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}
