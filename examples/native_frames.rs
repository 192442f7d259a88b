//! What the frames of a built-in level's proof cost with 128-bit vectors, SSE2 or NEON, for
//! `scripts/web measure` to hold beside a browser's. Each line that it reads is a number of frames to
//! play, and it answers with their milliseconds, so that the two can take turns.
//!
//!     echo 600 | cargo run --release --example native_frames 1-01

use std::error::Error;
use std::time::{Duration, Instant};

use emberdeep::app::App;
use emberdeep::catalog;
use emberdeep::raster::{SimdLevel, Surface};
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH};

/// Just over a sixtieth of a second, so that every frame has one tick.
const FRAME_TIME: Duration = Duration::from_nanos(16_666_667);

fn main() -> Result<(), Box<dyn Error>> {
    let id = std::env::args().nth(1).ok_or("name a level of the campaign")?;
    let world = catalog::built_in(id.split('-').next().unwrap_or_default());
    let built_in = world.into_iter().find(|it| it.id == id).ok_or("there is no such level")?;
    let mut app = App::playing(vec![built_in.level]);
    app.follow(&built_in.proof.ok_or("the level has no proof")?);
    let simd = SimdLevel::available().nth(1).ok_or("this processor has no vectors")?;
    let mut frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
    for line in std::io::stdin().lines() {
        let mut times = vec![0.0; line?.parse()?];
        simd.for_new_canvases(|| {
            for time in &mut times {
                let start = Instant::now();
                app.advance(FRAME_TIME);
                app.draw(&mut frame.canvas());
                *time = start.elapsed().as_secs_f64() * 1000.0;
            }
        });
        println!("{}", serde_json::json!({ "simd": simd.name(), "times": times }));
    }
    Ok(())
}
