//! Effects and music, synthesised from the text scores in `assets/`. It knows no sound card.
//!
//! A [`Score`] holds [`Tune`]s, and a [`SampleStream`] turns one into samples as they are asked
//! for, so nothing is rendered ahead or stored. A [`Listener`] says which
//! [`Cue`]s a tick makes.
//!
//! ```
//! use emberdeep::sound::{SampleStream, SAMPLE_RATE, Score};
//!
//! let score = Score::parse("tempo: 120\nvoice horn wave=saw\n[call]\nhorn c4 e4 g4:2")?;
//! let samples = SampleStream::once(score.pattern("call").unwrap().into());
//! assert!(samples.count() >= SAMPLE_RATE as usize);
//! # Ok::<(), emberdeep::files::Problem>(())
//! ```

mod cue;
mod instrument;
mod library;
mod phrase;
mod sample_stream;
mod score;
#[cfg(any(test, feature = "desktop", web_shell))]
mod soundtrack;
mod tone;

pub use crate::released::sound::*;
pub use cue::Cue;
pub(crate) use library::Library;
pub use library::{Effect, Piece};
pub use sample_stream::SampleStream;
pub use score::{Note, Score, Tune};
#[cfg(any(test, feature = "desktop", web_shell))]
pub(crate) use soundtrack::Soundtrack;

/// Stereo samples a second.
pub const SAMPLE_RATE: u32 = 48_000;

/// The length of one sample, in seconds.
const SAMPLE_SECONDS: f32 = 1.0 / SAMPLE_RATE as f32;

/// The ratio of two frequencies that are `semitones` apart.
pub(crate) fn interval(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}
