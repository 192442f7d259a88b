//! The display shaders, rendered offscreen by whatever graphics driver there is.

use emberdeep::app::Shader;
use emberdeep::desktop::{ShaderPass, Viewport};
use emberdeep::raster::{Color, Surface};
use pixels::wgpu::util::DeviceExt;
use pixels::wgpu::{self, naga};

use crate::pictures::assert_close;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8UnormSrgb;
/// The side of the frames and of the target. A row of the target is a multiple of 256 bytes.
const FRAME_SIDE: u32 = 40;
const TARGET_SIDE: u32 = 256;

struct Gpu(wgpu::Device, wgpu::Queue);

impl Gpu {
    fn new() -> Self {
        let adapter = wgpu::Instance::default().request_adapter(&Default::default());
        let adapter = pollster::block_on(adapter).expect("a graphics driver");
        let (device, queue) =
            pollster::block_on(adapter.request_device(&Default::default())).unwrap();
        Self(device, queue)
    }

    /// `frame` as `shader` shows it, `side` pixels wide and high.
    fn show(&self, frame: &Surface, shader: Shader, side: u32) -> Surface {
        let Self(device, queue) = self;
        let square = |side, usage| wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: side, height: side, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage,
            view_formats: &[],
        };
        let source = square(FRAME_SIDE, wgpu::TextureUsages::TEXTURE_BINDING);
        let source =
            device.create_texture_with_data(queue, &source, Default::default(), frame.as_bytes());
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let target = device.create_texture(&square(TARGET_SIDE, usage));
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: (4 * TARGET_SIDE * TARGET_SIDE).into(),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });

        let mut encoder = device.create_command_encoder(&Default::default());
        let viewport = Viewport { x: 0, y: 0, width: side, height: side };
        let view = target.create_view(&Default::default());
        ShaderPass::new(device, &source, FORMAT, shader).draw(&mut encoder, &view, viewport);
        let bytes_per_row = Some(4 * TARGET_SIDE);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(target.as_image_copy(), destination, target.size());
        queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
        device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        let bytes = buffer.get_mapped_range(..);
        Surface::from_fn(side as i32, side as i32, |x, y| {
            let pixel = &bytes[4 * (y * TARGET_SIDE as i32 + x) as usize..];
            Color::rgb(pixel[0], pixel[1], pixel[2])
        })
    }
}

fn frame(color: impl FnMut(i32, i32) -> Color) -> Surface {
    Surface::from_fn(FRAME_SIDE as i32, FRAME_SIDE as i32, color)
}

/// A bright disc and a thin line, over a ramp and a dither.
fn test_card() -> Surface {
    frame(|x, y| match (x, y) {
        _ if (x - 14).pow(2) + (y - 14).pow(2) < 70 => Color::rgb(255, 190, 60),
        _ if x + y == 50 => Color::rgb(255, 255, 255),
        (_, 28..) if (x + y) % 2 == 0 => Color::rgb(200, 50, 40),
        _ => Color::rgb(10, 3 * x as u8, 5 * x as u8),
    })
}

/// The mean light in each row, from 0 to 1.
fn light_by_row(picture: &Surface) -> Vec<f64> {
    let light = |level: u8| ((f64::from(level) / 255.0 + 0.055) / 1.055).powf(2.4);
    let total = |row: &[Color]| -> f64 {
        row.iter().flat_map(|pixel| pixel.to_straight().into_iter().take(3)).map(light).sum()
    };
    picture.rows().map(|row| total(row) / (3 * row.len()) as f64).collect()
}

#[test]
fn every_shader_is_valid_with_no_optional_capability() {
    for &shader in Shader::ALL {
        let source = ShaderPass::source(shader);
        let module = naga::front::wgsl::parse_str(&source)
            .unwrap_or_else(|error| panic!("{}", error.emit_to_string(&source)));
        naga::valid::Validator::new(Default::default(), naga::valid::Capabilities::empty())
            .validate(&module)
            .unwrap_or_else(|error| panic!("{}", error.emit_to_string(&source)));
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn each_shader_matches_its_pictures() {
    let gpu = Gpu::new();
    for (shader, name) in Shader::ALL.iter().copied().zip(["crisp", "sharp-bilinear", "crt", "lcd"])
    {
        // At 136, no screen pixel's middle lies on an edge, where drivers might round either way.
        for side in [120, 136] {
            let path = format!("tests/window/pictures/{name}-{side}.png");
            assert_close(&path, &gpu.show(&test_card(), shader, side), 3);
        }
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn sharp_bilinear_is_crisp_at_whole_multiples() {
    let gpu = Gpu::new();
    for side in (1..=6).map(|scale| scale * FRAME_SIDE) {
        let [crisp, sharp] =
            [Shader::Crisp, Shader::SharpBilinear].map(|it| gpu.show(&test_card(), it, side));
        assert!(crisp.pixels() == sharp.pixels(), "at {side}");
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn patterns_neither_darken_a_flat_colour_nor_band_it() {
    let gpu = Gpu::new();
    for shader in [Shader::Crt, Shader::Lcd] {
        for level in [40, 128, 255] {
            let flat = frame(|_, _| Color::rgb(level, level, level));
            let expected = light_by_row(&flat)[0];
            for side in [40, 43, 60, 80, 83, 90, 100, 120, 123, 150, 160, 163, 240] {
                let rows = light_by_row(&gpu.show(&flat, shader, side));
                // A bell over 33 rows blurs the lines away, and leaves any broader bands.
                let bell = (0..32).fold(rows, |rows, _| {
                    rows.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0).collect()
                });
                let share = |pick: fn(f64, f64) -> f64| {
                    bell.iter().copied().reduce(pick).unwrap() / expected
                };
                let (low, high) = (share(f64::min), share(f64::max));
                let is_even = low > 0.95 && high < 1.03 && high - low < 0.03;
                assert!(is_even, "{shader:?}, grey {level}, at {side}: {low} to {high}");
            }
        }
    }
}
