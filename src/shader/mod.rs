//! Runs Shadertoy's shaders on the processor.
//!
//! naga reads GLSL or WGSL in `front`, `lower` turns what it gives into steps of our own, and `run`
//! takes those steps for many pixels at once. `docs/shaders.md` describes the whole.

mod front;
mod lower;
mod marks;
mod run;
#[cfg(test)]
mod tests;

use std::path::Path;

use crate::files::{Problem, ends_in};
use marks::Marks;
pub use marks::{Channel, KnobMark, Source};
pub use run::inputs::{CHANNELS, FRAME_RATE, Inputs};
use run::program::Program;
pub use run::renderer::{ENDLESS, Progress, Renderer};
pub use run::texture::Texture;

/// The longest source, in bytes.
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Glsl,
    Wgsl,
}

impl Language {
    /// The ending of a file's name tells it.
    pub fn of(path: &Path) -> Self {
        if ends_in(path, &["wgsl"]) { Self::Wgsl } else { Self::Glsl }
    }
}

/// A compiled shader, and what its comments ask for.
pub struct Shader {
    pub program: Program,
    pub knobs: Vec<KnobMark>,
    pub channels: [Channel; CHANNELS],
}

pub fn compile(source: &str, language: Language) -> Result<Shader, Problem> {
    let source = &source.replace("\r\n", "\n").replace('\r', "\n");
    if source.len() > MOST_BYTES {
        return Err(Problem::new("the shader is larger than the limit of 1 MiB"));
    }
    let marks = Marks::read(source, language)?;
    // naga panics on a few kinds of mistake, which must not end a session of live coding.
    let program = std::panic::catch_unwind(|| {
        let text = front::prepare(source, language, &marks)?;
        let lowered = front::parse(&text)
            .and_then(|(module, info)| lower::lower(&module, &info, &text, &marks));
        lowered.map_err(|fault| text.explain(&fault, source))
    });
    let program =
        program.unwrap_or_else(|_| Err(Problem::new("the compiler broke down on this shader")))?;
    Ok(Shader { program, knobs: marks.knobs, channels: marks.channels })
}
