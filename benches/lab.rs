//! What each demo effect and each scene of the demo costs, in milliseconds and in copies of the frame.

mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use emberdeep::app::{App, Direction, Input, Key, Screen};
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
    demo(&mut frame);
}

/// Plays the demo from the title's menu at 30 frames a second. Shaders use every core, so this is
/// the time on the wall.
fn demo(frame: &mut Surface) {
    let mut app = App::new();
    let tap = |app: &mut App, key| [Input::KeyDown, Input::KeyUp].map(|it| app.handle(it(key)));
    while app.chosen_item().is_some_and(|item| item.0 != "Demo") {
        tap(&mut app, Key::Arrow(Direction::Down));
    }
    tap(&mut app, Key::Enter);
    let began = Instant::now();
    // No time passes, so these frames only prepare.
    (0..100).for_each(|_| app.draw(&mut frame.canvas()));
    println!("\nThe demo is ready within {:.1} s.", began.elapsed().as_secs_f64());

    let mut frames = Vec::new();
    app.advance(Duration::ZERO);
    while app.screen() == Screen::Timeline {
        let began = Instant::now();
        app.draw(&mut frame.canvas());
        frames.push((app.title()[2].to_owned(), began.elapsed().as_secs_f64() * 1000.0));
        app.advance(Duration::from_secs(1) / 30);
    }
    let table = Table::start("A frame of each scene of the demo, in ms:", ["mean", "worst"]);
    for scene in frames.chunk_by(|a, b| a.0 == b.0) {
        let times = scene.iter().map(|frame| frame.1);
        let mean = times.clone().sum::<f64>() / scene.len() as f64;
        table.row(&scene[0].0, [mean, times.fold(0.0, f64::max)].map(figure));
    }
}
