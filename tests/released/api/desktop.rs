//! What `emberdeep::desktop` offered in the release.

use std::fmt::Debug;
use std::fmt::Display;
use std::path::PathBuf;

use emberdeep::desktop::*;

use super::is;

fn call_sketch(title: &str, draw: impl FnMut(&mut emberdeep::raster::Canvas<'_>, f32)) -> Result<(), DesktopError> { sketch(title, draw) }
fn call_run(app: emberdeep::app::App, record_to: Option<PathBuf>) -> Result<(), DesktopError> { run(app, record_to) }

mod viewport_type {
    use super::*;
    fn traits(it: Viewport) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn literal(x: u32, y: u32, width: u32, height: u32) -> Viewport { Viewport { x, y, width, height } }
}

mod shader_pass_type {
    use super::*;
    fn traits(it: ShaderPass) -> impl Send + Sync { it }
    fn source(shader: emberdeep::app::Shader) -> String { ShaderPass::source(shader) }
    fn new(device: &pixels::wgpu::Device, frame: &pixels::wgpu::Texture, target: pixels::wgpu::TextureFormat, shader: emberdeep::app::Shader) -> ShaderPass { ShaderPass::new(device, frame, target, shader) }
    fn draw(it: &ShaderPass, encoder: &mut pixels::wgpu::CommandEncoder, target: &pixels::wgpu::TextureView, viewport: Viewport) { ShaderPass::draw(it, encoder, target, viewport) }
}

mod desktop_error_type {
    use super::*;
    fn traits(it: DesktopError) -> impl Debug + std::error::Error + Display + From<emberdeep::files::FileError> { it }
    fn variants(it: DesktopError) {
        match it {
            DesktopError::NoDisplay => (),
            DesktopError::Window(a0) => is::<Box<dyn std::error::Error>>(a0),
            DesktopError::Recording(a0) => is::<emberdeep::files::FileError>(a0),
            _ => (),
        }
    }
}
