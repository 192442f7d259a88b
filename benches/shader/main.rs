//! Shaders beside Mesa's llvmpipe, on one thread each: what a frame costs, and how far the two
//! pictures agree. It takes the paths of `.glsl` files, or else runs the built-in ones.

mod llvmpipe;
#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::{Path, PathBuf};

use emberdeep::lab::{HEIGHT, Lab, WIDTH};
use emberdeep::raster::{SimdLevel, Surface};
use llvmpipe::Llvmpipe;
use support::table::{Table, figure};
use support::timing::{Painter, race, thread_time};

const MOMENT: f32 = 5.0;
/// The others read channels that llvmpipe is not given.
const BUILT_IN: [&str; 6] = ["hello", "silk", "truchet", "julia", "aurora", "lantern"];

/// The lab's noise as RGBA, from the bottom row up. A frame has no alpha, so that is shown beside it.
fn noise(frame: &mut Surface) -> Vec<u8> {
    let file = tempfile::NamedTempFile::with_suffix(".glsl").unwrap();
    let source = "void mainImage(out vec4 c, vec2 p) {
        c = texelFetch(iChannel0, ivec2(p) % 256, 0); if (p.x > 256.0) c = c.aaaa; }";
    fs::write(&file, source).unwrap();
    Lab::open_shader(file.path()).unwrap().draw_effect(&mut frame.canvas());
    let rows = frame.pixels().rchunks(WIDTH as usize).take(256);
    rows.flat_map(|row| (0..256).flat_map(|x| [row[x].r, row[x].g, row[x].b, row[256 + x].r]))
        .collect()
}

fn main() {
    let (mut frame, blank) = (Surface::new(WIDTH, HEIGHT), Surface::new(WIDTH, HEIGHT));
    let mut peer = Llvmpipe::open(&noise(&mut frame)).expect("Mesa's libosmesa6");
    let mut paths: Vec<PathBuf> =
        std::env::args().skip(1).filter(|it| it != "--bench").map(Into::into).collect();
    if paths.is_empty() {
        paths = BUILT_IN.map(|name| Path::new("shaders").join(name).with_extension("glsl")).into();
    }
    let title = format!("{} beside {}, in ms:", SimdLevel::best().name(), peer.name());
    let table = Table::start(&title, ["compile", "frame", "llvmpipe", "ratio", "% alike"]);
    let mut ratios = Vec::new();
    for path in &paths {
        let mut opened = None;
        let compile = thread_time(&mut || opened = Some(Lab::open_shader(path)));
        let Some(Ok(mut lab)) = opened.map(|it| it.inspect_err(|error| println!("{error}"))) else {
            continue;
        };
        if !peer.compile(&fs::read_to_string(path).unwrap()) {
            println!("{}: llvmpipe refuses it", path.display());
            continue;
        }
        lab.seek(MOMENT.into());
        lab.draw_effect(&mut frame.canvas());
        peer.draw(MOMENT);
        let alike = 100.0 * peer.agreement(frame.as_bytes());
        let mut painters: [Painter; 2] = [
            Box::new(|frame| lab.draw_effect(&mut frame.canvas())),
            Box::new(|_| peer.draw(MOMENT)),
        ];
        let times = race(&mut painters, &mut frame, &blank, thread_time);
        let ratio = *ratios.push_mut(times[0] / times[1]);
        let figures = [compile.as_secs_f64() * 1000.0, times[0], times[1], ratio].map(figure);
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        table.row(&name, figures.into_iter().chain([format!("{alike:.2}")]));
    }
    let mean = ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64;
    println!("The geometric mean of {} ratios is {}.", ratios.len(), figure(mean.exp()));
}
