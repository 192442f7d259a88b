//! What a stroke costs in the editor: a key moves the brush by a cell, and the frame is drawn.

#[expect(dead_code, reason = "this benchmark runs no race")]
mod support;

use std::time::Duration;

use emberdeep::app::{App, Direction, Input, Key};
use emberdeep::raster::Surface;
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH};
use support::table::{Table, figure};
use support::timing::thread_time;

const SIZES: [[usize; 2]; 3] = [[40, 23], [220, 60], [2048, 2048]];
const STROKES: usize = 12;
/// The cells of one stroke.
const LENGTH: usize = 25;

fn tap(app: &mut App, key: Key) {
    app.handle(Input::KeyDown(key));
    app.handle(Input::KeyUp(key));
}

/// The editor on a cave of this size, with a floor in every 24th row.
fn open([width, height]: [usize; 2]) -> App {
    let row = |row| if row % 24 == 22 { "#" } else { "." }.repeat(width);
    let mut rows: Vec<_> = (0..height).map(row).collect();
    rows[21].replace_range(1..2, "@");
    let file = tempfile::NamedTempFile::with_suffix(".txt").unwrap();
    std::fs::write(&file, format!("rules: ember\n{}\n", rows.join("\n"))).unwrap();
    let mut app = App::new();
    while app.chosen_item().unwrap().0 != "Level editor" {
        tap(&mut app, Key::Arrow(Direction::Down));
    }
    tap(&mut app, Key::Enter);
    app.open_file(file.path());
    app
}

/// The milliseconds of each frame, sorted. With `paints`, each shows one more cell of rock.
fn frames(size: [usize; 2], paints: bool) -> Vec<f64> {
    let (mut app, mut frame) = (open(size), Surface::new(FRAME_WIDTH, FRAME_HEIGHT));
    app.draw(&mut frame.canvas());
    let mut times = Vec::new();
    for stroke in 0..STROKES {
        tap(&mut app, Key::Arrow(Direction::Up));
        for cell in 0..LENGTH {
            let took = thread_time(&mut || {
                if paints && cell == 0 {
                    app.handle(Input::KeyDown(Key::Space));
                }
                tap(&mut app, Key::Arrow([Direction::Right, Direction::Left][stroke % 2]));
                if cell == LENGTH - 1 {
                    app.handle(Input::KeyUp(Key::Space));
                }
                app.advance(Duration::from_micros(16_667));
                app.draw(&mut frame.canvas());
            });
            times.push(took.as_secs_f64() * 1000.0);
        }
    }
    assert_eq!(app.title()[2].ends_with('*'), paints);
    times.sort_by(f64::total_cmp);
    times
}

fn main() {
    let columns = ["no stroke, median", "stroke, median", "stroke, slowest"];
    let table = Table::start("Milliseconds for a frame, by the size of the level:", columns);
    for size in SIZES {
        let [idle, painting] = [false, true].map(|paints| frames(size, paints));
        let figures =
            [idle[idle.len() / 2], painting[painting.len() / 2], painting[painting.len() - 1]];
        table.row(&format!("{}x{}", size[0], size[1]), figures.map(figure));
    }
}
