//! The blitter against the libraries that one would pick instead, each on its best path.
//! Prints Markdown tables and writes `target/peers.json`.
//!
//! `cargo bench --bench peers --features peers -- masked 640x360 sdl3` runs one case.

mod blend2d;
mod check;
mod contest;
mod copies;
mod pixman;
mod report;
mod sdl;
mod sdl_api;
mod shared_library;
mod spread;
#[path = "../support/mod.rs"]
mod support;
mod tiny_skia;
mod vello;

use std::error::Error;

use contest::{OURS, Peer};
use emberdeep_raster::SimdLevel;
use report::Report;
use sdl_api::{Sdl, Version};
use support::filter::Filter;
use support::scene::{SPRITES, Scene};

type Load = fn(SimdLevel) -> Result<Box<dyn Peer>, libloading::Error>;

/// SDL and pixman have no blitter for AVX-512, and tiny-skia chooses as it is compiled.
const PEERS: [(&str, Load); 6] = [
    ("blend2d", |level| Ok(Box::new(blend2d::Blend2d::load(level)?))),
    ("sdl2", |_| Ok(Box::new(Sdl::load(Version::Two)?))),
    ("sdl3", |_| Ok(Box::new(Sdl::load(Version::Three)?))),
    ("pixman", |_| Ok(Box::new(pixman::Pixman::load()?))),
    ("tiny-skia", |_| Ok(Box::new(tiny_skia::TinySkia))),
    ("vello_cpu", |level| Ok(Box::new(vello::Vello::held_to(level)))),
];

fn main() -> Result<(), Box<dyn Error>> {
    // AVX2 is what most machines have, so it comes first even where there is better.
    let is_measured =
        |level: &SimdLevel| ["avx2", SimdLevel::best().name()].contains(&level.name());
    let levels: Vec<_> = SimdLevel::available().filter(is_measured).collect();
    let level_names: Vec<_> = levels.iter().map(|level| level.name()).collect();
    let contenders = [&PEERS.map(|(name, _)| name)[..], &OURS].concat();
    let filter = Filter::from_args(&[&contenders, &level_names]);

    let mut records = Vec::new();
    for level in levels.into_iter().filter(|level| filter.keeps(level.name())) {
        let mut peers = Vec::new();
        for (name, load) in PEERS.into_iter().filter(|(name, _)| filter.keeps(name)) {
            match load(level) {
                Ok(peer) => peers.push((name, peer)),
                Err(error) => println!("{name} is left out, as it cannot be loaded: {error}"),
            }
        }
        let names: Vec<_> = peers.iter().map(|&(name, _)| name).collect();
        for size in filter.sizes() {
            let mut report = Report::start(size, level, &names);
            for kind in filter.kinds() {
                let outcome = contest::hold(&Scene::new(kind, size, SPRITES), level, &peers)
                    .map_err(|fault| format!("{} at {}: {fault}", kind.name(), size.name()))?;
                report.add(kind, outcome);
            }
            report.print_paths();
            records.extend(report.records());
        }
    }
    report::write_json(&records)
}
