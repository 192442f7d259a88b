//! Writes a score as raw sound, to hear an edit without building the game again:
//! `cargo run --example listen FILE [PATTERN] | play -t f32 -r 48000 -c 2 -`

use std::error::Error;
use std::io::{BufWriter, Write};
use std::process::ExitCode;

use emberdeep::sound::{SampleStream, Score};

fn listen(path: &str, pattern: Option<String>) -> Result<(), Box<dyn Error>> {
    let score = Score::parse(&std::fs::read_to_string(path)?)?;
    let tune = match pattern {
        Some(name) => score.pattern(&name).ok_or(format!("there is no pattern `{name}`"))?,
        None => score.piece(),
    };
    let mut out = BufWriter::new(std::io::stdout().lock());
    let mut stream = SampleStream::once(tune.into());
    stream.set_danger(true);
    for frame in stream {
        out.write_all(bytemuck::bytes_of(&frame))?;
    }
    Ok(out.flush()?)
}

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let Some(path) = arguments.next() else {
        eprintln!("usage: listen FILE [PATTERN]");
        return ExitCode::from(2);
    };
    match listen(&path, arguments.next()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{path}: {error}");
            ExitCode::FAILURE
        }
    }
}
