//! The one GPU pass: it scales the finished frame into the window with a shader from `shaders/`.
//! It is built from a device and a texture alone, so it can also render offscreen.

use pixels::wgpu;

use super::scaling::Viewport;
use super::shader_source::{ShaderSource, causes};
use crate::app::Shader;
use crate::files::FileError;
use crate::workshop::OwnShaders;

/// A display shader, ready to draw one texture.
pub struct ShaderPass {
    pipeline: wgpu::RenderPipeline,
    frame: wgpu::BindGroup,
}

impl ShaderPass {
    /// A shader's WGSL: the part that all share, and then its own fragment stage.
    pub fn source(shader: Shader) -> String {
        ShaderSource::new(shader, &OwnShaders::new()).wgsl()
    }

    /// Prepares to show `frame` on targets of the given format.
    pub fn new(
        device: &wgpu::Device,
        frame: &wgpu::Texture,
        target: wgpu::TextureFormat,
        shader: Shader,
    ) -> Self {
        Self::compile(device, frame, target, Self::source(shader))
    }

    /// The same from a source that may be at fault, which wgpu would otherwise answer with a panic.
    pub(super) fn try_new(
        device: &wgpu::Device,
        frame: &wgpu::Texture,
        target: wgpu::TextureFormat,
        source: &ShaderSource,
    ) -> Result<Self, FileError> {
        source.check()?;
        device.push_error_scope(wgpu::ErrorFilter::Internal);
        device.push_error_scope(wgpu::ErrorFilter::Validation);
        let pass = Self::compile(device, frame, target, source.wgsl());
        let errors = [(); 2].map(|()| pollster::block_on(device.pop_error_scope()));
        let error = errors.into_iter().flatten().next();
        error.map_or(Ok(pass), |error| Err(source.fault(None, &causes(&error))))
    }

    fn compile(
        device: &wgpu::Device,
        frame: &wgpu::Texture,
        target: wgpu::TextureFormat,
        wgsl: String,
    ) -> Self {
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some("display shader"),
            source: wgpu::ShaderSource::Wgsl(wgsl.into()),
        });
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some("display shader"),
            layout: None,
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: Some("vertex"),
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: Some("fragment"),
                compilation_options: Default::default(),
                targets: &[Some(target.into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview: None,
            cache: None,
        });
        let view = frame.create_view(&Default::default());
        let frame = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("frame"),
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry {
                binding: 0,
                resource: wgpu::BindingResource::TextureView(&view),
            }],
        });
        Self { pipeline, frame }
    }

    /// Blackens `target` and draws the frame into its `viewport`.
    pub fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        viewport: Viewport,
    ) {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: target,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                    store: wgpu::StoreOp::Store,
                },
            })],
            ..Default::default()
        });
        let Viewport { x, y, width, height } = viewport;
        pass.set_viewport(x as f32, y as f32, width as f32, height as f32, 0.0, 1.0);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.frame, &[]);
        pass.draw(0..3, 0..1);
    }
}
