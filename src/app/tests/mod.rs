//! The whole game on a host with no disk, thread or clock.

mod primer;
mod records;
mod sharing;
mod transfer;
mod watching;

use super::saves::Folders;
use super::*;
use crate::host::Host;
use crate::host::memory::Memory;

const WALK: &str = "name: Walk\nrules: modern\n.....\n.@..o\n#####\n";

fn game(host: &Host) -> App {
    App::with_saves(Saves::open_on(host.clone(), Folders::within("/nowhere")))
}

fn drop_level(app: &mut App, memory: &Memory, text: &str) {
    memory.put("/nowhere/levels/mine.txt", text);
    app.open_file("/nowhere/levels/mine.txt".as_ref());
}

fn wait(app: &mut App, memory: &Memory) {
    app.advance(Duration::from_millis(100));
    while memory.step_jobs() {}
    app.advance(Duration::ZERO);
}

fn run_right_to(screen: Screen, app: &mut App, memory: &Memory) {
    app.handle(Input::KeyDown(Key::Arrow(Direction::Right)));
    for _ in 0..50 {
        wait(app, memory);
    }
    app.handle(Input::KeyUp(Key::Arrow(Direction::Right)));
    assert_eq!(app.screen(), screen);
}
