//! Takes kira's mix to the default sound device, and to the next when that one goes. kira's own
//! way tries only once, misses the loss of a sound server, and panics if the next device differs.

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, BufferSize, ErrorKind, StreamConfig};
use kira::backend::{Backend, Renderer};

use crate::desktop::output::warn;
use crate::sound::SAMPLE_RATE;

/// Samples that the device takes at a time. Its own choice can delay a sound by 50 ms or more.
const PERIOD_SAMPLES: u32 = 384;
/// The wait before another try. It doubles with each failure, up to the longest.
const FIRST_WAIT: Duration = Duration::from_millis(125);
const LONGEST_WAIT: Duration = Duration::from_secs(4);

/// A backend for kira that is there with or without a device.
pub struct Speaker {
    is_open: Arc<AtomicBool>,
    news: Option<Sender<News>>,
}

enum News {
    StreamFailed,
    GameEnded,
}

impl Speaker {
    /// Whether a device is taking the mix.
    pub fn is_open(&self) -> bool {
        self.is_open.load(Ordering::Relaxed)
    }
}

impl Backend for Speaker {
    type Settings = ();
    type Error = io::Error;

    fn setup((): (), _: usize) -> io::Result<(Self, u32)> {
        Ok((Self { is_open: Arc::default(), news: None }, SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> io::Result<()> {
        let (sender, news) = mpsc::channel();
        self.news = Some(sender.clone());
        let renderer = Arc::new(Mutex::new(renderer));
        let keeper = Keeper { renderer, is_open: Arc::clone(&self.is_open), sender, news };
        thread::Builder::new().name("speaker".to_owned()).spawn(move || {
            keeper.run();
            // On Windows cpal keeps, for good, a COM object of the first thread that used it.
            loop {
                thread::park();
            }
        })?;
        Ok(())
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.news.as_ref().inspect(|news| _ = news.send(News::GameEnded));
    }
}

/// Keeps a device open, from a thread of its own, since opening one can take seconds.
struct Keeper {
    renderer: Arc<Mutex<Renderer>>,
    is_open: Arc<AtomicBool>,
    sender: Sender<News>,
    news: Receiver<News>,
}

impl Keeper {
    fn run(self) {
        let (mut wait, mut has_warned) = (FIRST_WAIT, false);
        loop {
            match self.open() {
                Ok(stream) => {
                    let opened = Instant::now();
                    self.is_open.store(true, Ordering::Relaxed);
                    let Ok(News::StreamFailed) = self.news.recv() else { return };
                    self.is_open.store(false, Ordering::Relaxed);
                    drop(stream);
                    // A device that fails as soon as it opens is still the same trouble.
                    if opened.elapsed() > LONGEST_WAIT {
                        (wait, has_warned) = (FIRST_WAIT, false);
                    }
                }
                Err(error) if !has_warned => {
                    warn(format_args!(
                        "no sound ({error}); Emberdeep plays in silence until there is a device"
                    ));
                    has_warned = true;
                }
                Err(_) => {}
            }
            loop {
                match self.news.recv_timeout(wait) {
                    Ok(News::StreamFailed) => {}
                    Err(RecvTimeoutError::Timeout) => break,
                    Ok(News::GameEnded) | Err(RecvTimeoutError::Disconnected) => return,
                }
            }
            wait = (wait * 2).min(LONGEST_WAIT);
        }
    }

    fn open(&self) -> Result<cpal::Stream, Box<dyn Error>> {
        hush_alsa();
        let device = cpal::default_host().default_output_device().ok_or("no output device")?;
        let usual = device.default_output_config()?.config();
        let prompt = StreamConfig { buffer_size: BufferSize::Fixed(PERIOD_SAMPLES), ..usual };
        let mut renderer = self.renderer.lock().unwrap_or_else(PoisonError::into_inner);
        renderer.on_change_sample_rate(usual.sample_rate);
        drop(renderer);
        Ok(self.start(&device, prompt).or_else(|_| self.start(&device, usual))?)
    }

    fn start(
        &self,
        device: &cpal::Device,
        config: StreamConfig,
    ) -> Result<cpal::Stream, cpal::Error> {
        let renderer = Arc::clone(&self.renderer);
        let mut has_hushed = false;
        let fill = move |samples: &mut [f32], _: &_| {
            if !std::mem::replace(&mut has_hushed, true) {
                hush_alsa();
            }
            // Nobody else takes the lock while a stream lives.
            let mut renderer = renderer.lock().unwrap_or_else(PoisonError::into_inner);
            renderer.on_start_processing();
            renderer.process(samples, config.channels);
        };
        // cpal repeats most errors without a pause, until the stream is dropped.
        let mut sender = Some(self.sender.clone());
        let fail = move |error: cpal::Error| {
            use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
            if !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun) {
                sender.take().inspect(|sender| _ = sender.send(News::StreamFailed));
            }
        };
        let stream = device.build_output_stream(config, fill, fail, None)?;
        stream.play().map(|()| stream)
    }
}

/// Drops what ALSA would print for this thread: a dozen lines for each try.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
