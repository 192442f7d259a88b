//! An hour of play holds no more memory at its end than near its start.

use std::time::Duration;

use emberdeep::app::{App, Screen};
use emberdeep::catalog::BuiltIn;
use emberdeep::raster::Surface;
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH};

const HOUR_TICKS: u32 = 60 * 60 * 60;

#[test]
fn an_hour_of_play_leaves_memory_flat() {
    let levels = crate::campaign::all();
    let (mut app, mut frame) = (App::new(), Surface::new(FRAME_WIDTH, FRAME_HEIGHT));
    let mut play_campaign = || {
        let mut ticks = 0;
        for BuiltIn { id, level, proof, .. } in &levels {
            app.play(vec![level.clone()]);
            app.follow(proof.as_ref().unwrap());
            while app.screen() == Screen::Play {
                (0..10).for_each(|_| app.advance(Duration::from_millis(100)));
                app.draw(&mut frame.canvas());
            }
            assert_eq!(app.screen(), Screen::Victory, "{id}");
            ticks += app.world().tick();
        }
        ticks
    };
    // The first time through paints the themes, which are kept.
    let mut ticks = play_campaign();
    let later = allocation_counter::measure(|| {
        while ticks < HOUR_TICKS {
            ticks += play_campaign();
        }
    });
    println!("{ticks} ticks: {later:?}");
    assert!(later.bytes_current < 4096, "{later:?}");
}
