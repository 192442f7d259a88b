//! Times contenders in turns on one frame, so that a busy or throttled machine slows all alike.

use std::time::Duration;

use cpu_time::ThreadTime;
use emberdeep_raster::Surface;

/// A sample repeats quick frames for about this long, so that reading the clock costs nothing.
const SAMPLE: Duration = Duration::from_millis(2);

/// A contender stops once its samples have taken this long, if it has the fewest.
const BUDGET: Duration = Duration::from_millis(80);

const FEWEST_SAMPLES: usize = 5;
const MOST_SAMPLES: usize = 21;

/// Draws one whole scene on the frame.
pub type Painter<'a> = Box<dyn FnMut(&mut Surface) + 'a>;

/// Runs some work and says how long it took.
pub type Clock = fn(&mut dyn FnMut()) -> Duration;

/// The time that this thread spent on a processor.
pub fn thread_time(work: &mut dyn FnMut()) -> Duration {
    let start = ThreadTime::now();
    work();
    start.elapsed()
}

/// Each painter's median time for a frame, in milliseconds.
#[allow(dead_code, reason = "the race against peers wants every sample")]
pub fn race<'p, 'a: 'p>(
    painters: impl IntoIterator<Item = &'p mut Painter<'a>>,
    frame: &mut Surface,
    background: &Surface,
    clock: Clock,
) -> Vec<f64> {
    let samples = race_for_samples(painters, frame, background, clock);
    samples.iter().map(|ms| ms[ms.len() / 2]).collect()
}

/// Each painter's times for a frame, in milliseconds and in rising order.
///
/// A slow painter takes fewer samples, spread evenly among those of the quick ones.
pub fn race_for_samples<'p, 'a: 'p>(
    painters: impl IntoIterator<Item = &'p mut Painter<'a>>,
    frame: &mut Surface,
    background: &Surface,
    clock: Clock,
) -> Vec<Vec<f64>> {
    let mut runners: Vec<_> =
        painters.into_iter().map(|painter| Runner::warmed_up(painter, frame)).collect();
    for round in 1..=MOST_SAMPLES {
        for runner in &mut runners {
            if runner.samples_ms.len() < runner.samples_wanted * round / MOST_SAMPLES {
                frame.pixels_mut().copy_from_slice(background.pixels());
                runner.sample(frame, clock);
            }
        }
    }
    runners.into_iter().map(Runner::sorted_ms).collect()
}

struct Runner<'p, 'a> {
    painter: &'p mut Painter<'a>,
    frames_per_sample: u32,
    samples_wanted: usize,
    samples_ms: Vec<f64>,
}

impl<'p, 'a> Runner<'p, 'a> {
    fn warmed_up(painter: &'p mut Painter<'a>, frame: &mut Surface) -> Self {
        painter(frame);
        let once = thread_time(&mut || painter(frame)).max(Duration::from_micros(1));
        let samples = BUDGET.div_duration_f64(once.max(SAMPLE)) as usize;
        Self {
            painter,
            frames_per_sample: SAMPLE.div_duration_f64(once).ceil() as u32,
            samples_wanted: samples.clamp(FEWEST_SAMPLES, MOST_SAMPLES) | 1,
            samples_ms: Vec::new(),
        }
    }

    fn sample(&mut self, frame: &mut Surface, clock: Clock) {
        // Each starts from the caches that its own work leaves. One quick frame does not settle them.
        let frames = self.frames_per_sample;
        (0..frames).for_each(|_| (self.painter)(frame));
        let took = clock(&mut || (0..frames).for_each(|_| (self.painter)(frame)));
        self.samples_ms.push(took.as_secs_f64() * 1000.0 / f64::from(frames));
    }

    fn sorted_ms(mut self) -> Vec<f64> {
        self.samples_ms.sort_by(f64::total_cmp);
        self.samples_ms
    }
}
