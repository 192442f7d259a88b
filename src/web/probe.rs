//! What tests and measurements ask of the very module that players get.

use std::sync::Arc;

use serde::Serialize;

use crate::app::saves::Settings;
use crate::app::{App, Play};
use crate::catalog;
use crate::raster::{SimdLevel, Surface};
use crate::sim::{Buttons, Level, Replay, Run, Status, World};
use crate::view::{Art, ButtonNames, Readouts};

#[derive(Serialize)]
pub struct Proof {
    tick: u32,
    hash: String,
    simd: &'static str,
}

/// Ends as `emberdeep run` does, and draws `tick` as `emberdeep render` does.
pub fn prove(id: &str, replay: &str, tick: Option<u32>, frame: &mut Surface) -> Proof {
    let (level, replay) = open(id, replay);
    if let Some(tick) = tick {
        let mut play = Play::new(Run::once(Arc::clone(&level)));
        play.dress(Art::builtin(), &Settings::default(), &ButtonNames::default());
        play.follow(&replay);
        while play.world().tick() < tick && !play.world().is_over() {
            play.step(Buttons::empty());
        }
        play.draw(1.0, Some(Readouts::default()), &mut (), &mut frame.canvas());
    }
    let mut world = World::new(level);
    for buttons in replay.buttons() {
        world.step(buttons);
        if world.status() != Status::Playing {
            break;
        }
    }
    let hash = format!("{:016x}", world.hash());
    Proof { tick: world.tick(), hash, simd: SimdLevel::best().name() }
}

pub fn follow(id: &str, replay: &str, app: &mut App) {
    let (level, replay) = open(id, replay);
    app.play(vec![level]);
    app.follow(&replay);
}

fn open(id: &str, replay: &str) -> (Arc<Level>, Replay) {
    let level = catalog::open(id).expect("tests name built-in levels");
    let replay = Replay::parse(replay, &level).expect("tests send their proofs");
    (level, replay)
}
