//! Each modern move, made with real keys and with the virtual pad, and found in the recording.

use std::fs;
use std::sync::Arc;
use std::thread::sleep;
use std::time::Duration;

use emberdeep::sim::{Event, HeroState, Level, Replay, Strike, World};

use crate::desk::{Desk, wait_until};
use crate::game::{BINARY, Game, VIRTUAL_PAD};

/// The hero starts a step from a wall.
const LEVEL: &str = "\
rules: modern
o...........#
............#
............#
............#
............#
............#
............#
..........@.#
#############
";

/// Left, right, down, jump, another jump, dash, attack and restart.
type Controls = [&'static str; 8];

/// Makes every move, and then holds restart until the attempt is written. `set` presses a control
/// or releases it. The clock decides what the game sees, so this is tried until all are seen.
fn make_every_move(desk: &Desk, controls: Controls, mut set: impl FnMut(&str, bool)) {
    let [left, right, downwards, jump, other_jump, dash, attack, restart] = controls;
    let path = desk.path("attempt.replay");
    wait_until("an attempt with every move", || {
        let _ = fs::remove_file(&path);
        let mut act = |control, down, ms| {
            set(control, down);
            sleep(Duration::from_millis(ms));
        };
        act(right, true, 300);
        act(jump, true, 400);
        act(jump, false, 30);
        act(other_jump, true, 100);
        act(other_jump, false, 0);
        act(right, false, 900);
        for (control, pause) in [(left, 200), (dash, 500), (attack, 150), (attack, 150)] {
            act(control, true, 60);
            act(control, false, pause);
        }
        act(attack, true, 500);
        act(attack, false, 0);
        act(jump, true, 100);
        act(downwards, true, 50);
        act(attack, true, 100);
        [jump, downwards, attack].into_iter().for_each(|control| act(control, false, 0));
        act(restart, true, 0);
        for _ in (0..40).take_while(|_| !path.exists()) {
            sleep(Duration::from_millis(100));
        }
        act(restart, false, 100);
        fs::read_to_string(&path).is_ok_and(|text| has_every_move(&text))
    });
}

fn has_every_move(recording: &str) -> bool {
    let level = Arc::new(Level::parse("moves", LEVEL).unwrap());
    let mut world = World::new(Arc::clone(&level));
    let (mut events, mut states) = (Vec::new(), Vec::new());
    for buttons in Replay::parse(recording, &level).unwrap().buttons() {
        world.step(buttons);
        events.extend(world.events());
        states.push((world.hero().state, world.hero().facing_left));
    }
    let strikes = [Strike::First, Strike::Second, Strike::Third, Strike::Down].map(Event::Swung);
    let others = [Event::Jumped, Event::WallJumped, Event::Dashed, Event::Respawned];
    let poses = [(HeroState::Run, false), (HeroState::Run, true), (HeroState::WallSlide, false)];
    strikes.iter().chain(&others).all(|event| events.contains(event))
        && poses.iter().all(|pose| states.contains(pose))
}

fn start<'a>(desk: &'a Desk, program: &str, arguments: &[&str]) -> Game<'a> {
    fs::write(desk.path("moves.txt"), LEVEL).unwrap();
    let play = ["play", "moves.txt", "--record", "attempt.replay"];
    Game::start(desk, desk.command(program).args(arguments).args(play))
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_make_every_move() {
    let desk = Desk::new();
    let game = start(&desk, BINARY, &[]);
    make_every_move(&desk, ["a", "d", "s", "space", "k", "u", "j", "r"], |key, down| {
        game.keys(&format!("{} {key}", if down { "keydown" } else { "keyup" }));
    });
    game.close();
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_pad_makes_every_move() {
    let desk = Desk::new();
    let mut game = start(&desk, VIRTUAL_PAD, &["--unplugged", "-", "--", BINARY]);
    game.pad("plug");
    let controls =
        ["dpad-left", "dpad-right", "dpad-down", "south", "south", "east", "west", "select"];
    make_every_move(&desk, controls, |button, down| {
        game.pad(&format!("{} {button}", if down { "press" } else { "release" }));
    });
    game.close();
}
