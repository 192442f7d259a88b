//! `emberdeep listen`: plays a score and follows its edits, or writes it as a WAV file.

use std::path::PathBuf;
use std::sync::Arc;

use super::destination::{Destination, Input, is_stream};
use super::output::{Failure, tell};
use crate::files::{FileError, Problem, ends_in, read_text, suggestion};
use crate::sound::{SAMPLE_RATE, SampleStream, Score, Tune};

/// A WAV file is made in memory, so it needs a bound.
const MOST_MINUTES: usize = 20;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The score's file. It plays round and round, and is read again whenever it is saved
    score: PathBuf,
    /// Play only this pattern, in place of the form
    #[arg(long, value_name = "NAME")]
    pattern: Option<String>,
    /// The .wav to write, in place of playing
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Args {
    fn read(&self) -> Result<Arc<Tune>, FileError> {
        let tune = Score::parse(&read_text(&self.score)?).and_then(|score| self.choose(&score));
        tune.map(Arc::new).map_err(|problem| FileError::new(&self.score, problem))
    }

    fn choose(&self, score: &Score) -> Result<Tune, Problem> {
        let (tune, cause) = match &self.pattern {
            None => (score.piece(), "there is no `form:` to play; write one, or give --pattern"),
            Some(name) => {
                let hint = suggestion(name, score.pattern_names());
                let missing = || Problem::new(format!("there is no pattern `{name}`{hint}"));
                (score.pattern(name).ok_or_else(missing)?, "that pattern is empty")
            }
        };
        if tune.seconds() > 0.0 { Ok(tune) } else { Err(Problem::new(cause)) }
    }
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let tune = args.read()?;
    let Some(path) = &args.out else { return play(args, tune) };
    if !ends_in(path, &["wav"]) && !is_stream(path) {
        return Err(FileError::new(path, Problem::new("the sound's name must end in .wav")).into());
    }
    let out = Destination::for_sound(path, [Input("score", &args.score)])?;
    let wav = encode_wav(tune).map_err(|problem| FileError::new(&args.score, problem))?;
    Ok(out.write(&wav)?)
}

/// One round and all that rings on after it, as 16-bit stereo.
fn encode_wav(tune: Arc<Tune>) -> Result<Vec<u8>, Problem> {
    let minutes = tune.seconds() / 60.0;
    if minutes > MOST_MINUTES as f64 {
        let cause = format!("it lasts {minutes:.1} minutes, above the limit of {MOST_MINUTES}");
        return Err(Problem::new(cause));
    }
    let round = (tune.seconds() * f64::from(SAMPLE_RATE)) as usize;
    let (mut stream, mut data, mut peak) = (SampleStream::once(tune), Vec::new(), 0.0_f32);
    stream.set_danger(true);
    for sample in stream.flatten() {
        peak = peak.max(sample.abs());
        data.extend(((sample * 32768.0).round() as i16).to_le_bytes());
    }
    // A stream ends with its last note, but the rests after that belong to the round.
    data.resize(data.len().max(4 * round), 0);
    if peak > 1.0 {
        tell("warning", format!("the sound is clipped: its peak is {peak:.2} times full scale"));
    }
    let length = data.len() as u32;
    let header: [&[u8]; 9] = [
        b"RIFF",
        &(36 + length).to_le_bytes(),
        b"WAVEfmt \x10\0\0\0",
        // Plain samples, in two channels.
        &[1, 0, 2, 0],
        &SAMPLE_RATE.to_le_bytes(),
        &(4 * SAMPLE_RATE).to_le_bytes(),
        // Four bytes to a pair of samples, and sixteen bits to one.
        &[4, 0, 16, 0],
        b"data",
        &length.to_le_bytes(),
    ];
    data.splice(..0, header.concat());
    Ok(data)
}

#[cfg(not(feature = "desktop"))]
fn play(_: &Args, _: Arc<Tune>) -> Result<(), Failure> {
    let cause = "this build has no sound: give --out, or build it with the `desktop` feature";
    Err(Failure::Other(cause.to_owned()))
}

#[cfg(feature = "desktop")]
fn play(args: &Args, tune: Arc<Tune>) -> Result<(), Failure> {
    use crate::host::native::Disk;

    let say = |label, tune: &Tune| {
        let (notes, seconds) = (tune.notes().len(), tune.seconds());
        tell(label, format!("{}, {notes} notes in {seconds:.1} s", args.score.display()));
    };
    let mut watch = crate::workshop::Watch::new(&Disk, [args.score.clone()]);
    say("playing", &tune);
    crate::desktop::listen(tune, || {
        let read = watch.has_settled(&Disk).then(|| args.read())?;
        read.inspect(|tune| say("changed", tune)).map_err(|it| Failure::from(it).report()).ok()
    });
    Ok(())
}
