//! What each demo effect costs, in milliseconds and in copies of the frame.

mod support;

use std::hint::black_box;
use std::time::Instant;

use emberdeep::lab::{HEIGHT, Lab, WIDTH};
use emberdeep::raster::Surface;
use support::table::{Table, figure};
use support::timing::{Painter, race, thread_time};

/// The seconds between the moments that are drawn, so that samples cover many sights.
const STRIDE: f64 = 0.7;

fn main() {
    let (mut frame, source) = (Surface::new(WIDTH, HEIGHT), Surface::new(WIDTH, HEIGHT));
    let columns = ["start", "frame", "memcpy", "frame/memcpy"];
    let table = Table::start("Each effect with its knobs as they come, in ms:", columns);
    for name in Lab::names() {
        let began = Instant::now();
        let mut lab = Lab::open(name).expect("a listed effect");
        let start_ms = began.elapsed().as_secs_f64() * 1000.0;
        let mut painters: [Painter; 2] = [
            Box::new(|frame| {
                lab.advance(STRIDE);
                lab.draw_effect(&mut frame.canvas());
            }),
            Box::new(|frame| black_box(frame.pixels_mut()).copy_from_slice(source.pixels())),
        ];
        let times = race(&mut painters, &mut frame, &source, thread_time);
        table.row(name, [start_ms, times[0], times[1], times[0] / times[1]].map(figure));
    }
}
