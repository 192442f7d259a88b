//! The blitter against the libraries that one would pick instead, each on its best path.
//! Prints Markdown tables and writes `target/peers.json`.
//!
//! `cargo bench --bench peers --features peers -- masked 640x360 sdl3` runs one case.

mod check;
mod contest;
mod copies;
mod pixman;
mod report;
mod sdl;
mod sdl_api;
mod shared_library;
#[path = "../support/mod.rs"]
mod support;
mod tiny_skia;
mod vello;

use std::error::Error;

use contest::{MEMCPY, OURS, Peer};
use sdl_api::{Sdl, Version};
use support::filter::Filter;
use support::scene::{SPRITES, Scene};

type Load = fn() -> Result<Box<dyn Peer>, libloading::Error>;

const PEERS: [(&str, Load); 5] = [
    ("sdl2", || Ok(Box::new(Sdl::load(Version::Two)?))),
    ("sdl3", || Ok(Box::new(Sdl::load(Version::Three)?))),
    ("pixman", || Ok(Box::new(pixman::Pixman::load()?))),
    ("tiny-skia", || Ok(Box::new(tiny_skia::TinySkia))),
    ("vello_cpu", || Ok(Box::new(vello::Vello))),
];

fn main() -> Result<(), Box<dyn Error>> {
    let contenders = [&PEERS.map(|(name, _)| name)[..], &[MEMCPY, OURS]].concat();
    let filter = Filter::from_args(&[&contenders]);
    let mut peers = Vec::new();
    for (name, load) in PEERS.into_iter().filter(|(name, _)| filter.keeps(name)) {
        match load() {
            Ok(peer) => peers.push((name, peer)),
            Err(error) => println!("{name} is left out, as it cannot be loaded: {error}"),
        }
    }

    let names: Vec<_> = peers.iter().map(|&(name, _)| name).collect();
    let mut rows = Vec::new();
    for size in filter.sizes() {
        let table = report::start_times(size, &names);
        for kind in filter.kinds() {
            let outcome = contest::hold(&Scene::new(kind, size, SPRITES), &peers)
                .map_err(|fault| format!("{} at {}: {fault}", kind.name(), size.name()))?;
            let row = report::Row { kind, size, outcome };
            row.print_times(&table);
            rows.push(row);
        }
    }
    filter.sizes().for_each(|size| report::print_paths(size, &names, &rows));
    report::write_json(&names, &rows)
}
