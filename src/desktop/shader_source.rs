//! A display shader's WGSL, from the built-in files or the player's own, and what is wrong with it.

use std::path::PathBuf;

use pixels::wgpu::naga;

use crate::app::Shader;
use crate::assets;
use crate::files::{FileError, Problem};
use crate::workshop::OwnShaders;

const COMMON: &str = "shaders/common.wgsl";

/// The part that all shaders share, and then one's own fragment stage, each with its path.
pub struct ShaderSource([(PathBuf, String); 2]);

impl ShaderSource {
    pub fn new(shader: Shader, own: &OwnShaders) -> Self {
        let stage = match shader {
            Shader::Crisp => "shaders/crisp.wgsl",
            Shader::SharpBilinear => "shaders/sharp-bilinear.wgsl",
            Shader::Crt => "shaders/crt.wgsl",
            Shader::Lcd => "shaders/lcd.wgsl",
        };
        let built_in = |name: &str| (name.into(), assets::text(name).to_owned());
        Self([COMMON, stage].map(|name| own.get(name).cloned().unwrap_or_else(|| built_in(name))))
    }

    pub fn wgsl(&self) -> String {
        format!("{}\n{}", self.0[0].1, self.0[1].1)
    }

    /// Finds the faults that have a place in the text. wgpu would report them too, but as a page of
    /// text about the two files joined.
    pub fn check(&self) -> Result<(), FileError> {
        use naga::valid::{Capabilities, ValidationFlags, Validator};
        let wgsl = self.wgsl();
        let module = naga::front::wgsl::parse_str(&wgsl)
            .map_err(|error| self.fault(error.location(&wgsl), error.message()))?;
        let checked = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module);
        checked.map(drop).map_err(|error| self.fault(error.location(&wgsl), &causes(&error)))
    }

    /// A fault at a place in [`Self::wgsl`], or with none in the fragment stage's file.
    pub fn fault(&self, place: Option<naga::SourceLocation>, cause: &str) -> FileError {
        let [(common, shared), (stage, _)] = &self.0;
        let Some(place) = place else { return FileError::new(stage, Problem::new(cause)) };
        let (line, shared_lines) = (place.line_number as usize, shared.split('\n').count());
        let (path, line) =
            if line <= shared_lines { (common, line) } else { (stage, line - shared_lines) };
        FileError::new(path, Problem::at(line, place.line_position as usize, cause))
    }
}

/// What led to an error, on one line.
pub fn causes(error: &dyn std::error::Error) -> String {
    let chain = std::iter::successors(error.source(), |cause| cause.source());
    let causes: Vec<_> = chain.map(|cause| cause.to_string()).collect();
    if causes.is_empty() { error.to_string() } else { causes.join(": ") }
}
