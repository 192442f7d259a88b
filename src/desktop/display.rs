//! Puts a finished frame in the window: through the GPU where there is a graphics driver, and by
//! a plain scaled copy where there is none. The copy has no shaders and no vsync: it is always crisp.

use std::error::Error;
use std::num::NonZeroU32;
use std::sync::Arc;

use pixels::{Pixels, SurfaceTexture};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::output::warn;
use super::panics::attempt;
use super::scaling::{FRAME, Viewport};
use super::shader::ShaderPass;
use super::shader_source::ShaderSource;
use crate::app::{DisplayOptions, Shader};
use crate::files::FileError;
use crate::raster::{Affine, Blend, Canvas, Color, Draw, SizeError, Surface};
use crate::workshop::OwnShaders;

type SoftSurface = softbuffer::Surface<Arc<Window>, Arc<Window>>;

/// A way to show frames in one window.
pub enum Display {
    Gpu(Box<Gpu>),
    Software(SoftSurface),
    /// The GPU has failed, and the processor has yet to take over.
    Lost,
}

impl Display {
    /// Prefers the GPU, and says so on stderr when it has to do without.
    pub fn new(window: &Arc<Window>) -> Result<Self, softbuffer::SoftBufferError> {
        if let Ok(Ok(gpu)) = attempt(|| Gpu::new(window)) {
            return Ok(Self::Gpu(Box::new(gpu)));
        }
        warn("no usable graphics driver, so the processor scales the picture");
        Self::software(window)
    }

    fn software(window: &Arc<Window>) -> Result<Self, softbuffer::SoftBufferError> {
        let context = softbuffer::Context::new(window.clone())?;
        Ok(Self::Software(SoftSurface::new(&context, window.clone())?))
    }

    /// Takes the player's own shaders, which only a GPU can run.
    pub fn use_shaders(&mut self, own: &OwnShaders) {
        if let Self::Gpu(gpu) = self
            && gpu.own_shaders != *own
        {
            (gpu.own_shaders, gpu.compiled) = (own.clone(), None);
        }
    }

    /// Why the chosen shader is not the one in use.
    pub fn shader_fault(&self) -> Option<&FileError> {
        match self {
            Self::Gpu(gpu) => gpu.fault.as_ref(),
            Self::Software(_) | Self::Lost => None,
        }
    }

    /// Shows `frame` in `window`.
    ///
    /// Wayland withholds redraws from `pre_present_notify` until a frame is presented, so that is
    /// called only when nothing else is left to fail.
    pub fn show(
        &mut self,
        window: &Arc<Window>,
        frame: &Surface,
        options: DisplayOptions,
    ) -> Result<(), Box<dyn Error>> {
        // winit panics here if the window has just been destroyed.
        let size = attempt(|| window.inner_size())?;
        // Windows gives a minimised window no size.
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        match self {
            // wgpu panics when the device or the surface is lost.
            Self::Gpu(gpu) => attempt(|| gpu.show(window, frame.as_bytes(), size, options))
                .unwrap_or_else(|why| {
                    let broken = std::mem::replace(self, Self::Lost);
                    _ = attempt(|| drop(broken));
                    self.show(window, frame, options)?;
                    let why = why.split_whitespace().collect::<Vec<_>>().join(" ");
                    warn(format_args!(
                        "the graphics driver failed ({why}), so the processor scales the picture"
                    ));
                    Ok(())
                }),
            Self::Lost => {
                *self = Self::software(window)?;
                self.show(window, frame, options)
            }
            Self::Software(surface) => {
                surface.resize(width, height)?;
                let mut buffer = surface.buffer_mut()?;
                scale_into(&mut buffer, size, Viewport::within(size, options.scaling), frame)?;
                window.pre_present_notify();
                Ok(buffer.present()?)
            }
        }
    }
}

/// The GPU's surface and our pass over it.
pub struct Gpu {
    pixels: Pixels<'static>,
    own_shaders: OwnShaders,
    /// The shader last compiled from those, well or not.
    compiled: Option<Shader>,
    /// The last that compiled well.
    pass: Option<ShaderPass>,
    fault: Option<FileError>,
    vsync: bool,
    size: PhysicalSize<u32>,
}

impl Gpu {
    fn new(window: &Arc<Window>) -> Result<Self, pixels::Error> {
        let surface = SurfaceTexture::new(FRAME.width, FRAME.height, window.clone());
        // The default texture format is sRGB, which hands our colours to the screen unchanged.
        let pixels = Pixels::new(FRAME.width, FRAME.height, surface)?;
        Ok(Self {
            pixels,
            own_shaders: OwnShaders::new(),
            compiled: None,
            pass: None,
            fault: None,
            vsync: true,
            size: FRAME,
        })
    }

    fn show(
        &mut self,
        window: &Window,
        frame: &[u8],
        size: PhysicalSize<u32>,
        options: DisplayOptions,
    ) -> Result<(), Box<dyn Error>> {
        // Resizing here, not on each event, makes a burst of resizes cost one.
        if size != self.size {
            self.pixels.resize_surface(size.width, size.height)?;
            self.size = size;
        }
        if options.vsync != self.vsync {
            self.pixels.enable_vsync(options.vsync);
            self.vsync = options.vsync;
        }
        let (device, texture) = (self.pixels.device(), self.pixels.texture());
        let format = self.pixels.render_texture_format();
        if self.compiled.replace(options.shader) != Some(options.shader) {
            let source = ShaderSource::new(options.shader, &self.own_shaders);
            let pass = ShaderPass::try_new(device, texture, format, &source);
            self.fault = pass.map(|pass| self.pass = Some(pass)).err();
        }
        let pass = self
            .pass
            .get_or_insert_with(|| ShaderPass::new(device, texture, format, options.shader));
        self.pixels.frame_mut().copy_from_slice(frame);
        Ok(self.pixels.render_with(|encoder, target, _| {
            pass.draw(encoder, target, Viewport::within(size, options.scaling));
            window.pre_present_notify();
            Ok(())
        })?)
    }
}

/// Fills `window`, whose pixels are `0x00RRGGBB`, with bars and the nearest pixels of `frame`.
fn scale_into(
    window: &mut [u32],
    size: PhysicalSize<u32>,
    Viewport { x, y, width, height }: Viewport,
    frame: &Surface,
) -> Result<(), SizeError> {
    let stretch =
        Affine::scale(width as f32 / FRAME.width as f32, height as f32 / FRAME.height as f32);
    Canvas::on_xrgb(window, size.width as i32, size.height as i32, |canvas| {
        canvas.clear(Color::BLACK);
        canvas
            .draw(Draw::image(frame).at(x as i32, y as i32).transform(stretch).blend(Blend::Copy));
    })
}
