//! The solver: that its replays win, that it heeds each option, and what it says when it fails.
//! Searches are bounded by their number of tries, so no result depends on the machine's speed.

use std::fs;
use std::sync::Arc;

use emberdeep::catalog;
use emberdeep::sim::{Buttons, Level, Rect, Replay, Status, World};
use emberdeep::solve::{Missed, Options, Reason, Unsolved, solve};
use serde_json::Value;

use crate::cli::{folder, outcome};

const ENOUGH_TRIES: u64 = 300_000;
/// Several times what any room needs when it has all its moves.
const TRIES_WITHOUT_A_MOVE: u64 = 60_000;

const HALL: &str = "...........\n...........\n...........\n.....@..o..\n###########\n";
const SEALED: &str = "name: Vault\n\n#######\n#...#.#\n#@o.#o#\n#######\n";

fn level(text: &str) -> Arc<Level> {
    Arc::new(Level::parse("test", text).unwrap())
}

fn levels_in(folder: &str) -> Vec<(String, Arc<Level>)> {
    let entries = fs::read_dir(format!("{}/tests/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let room = |entry: fs::DirEntry| {
        let text = fs::read_to_string(entry.path()).unwrap();
        (entry.file_name().into_string().unwrap(), level(&text))
    };
    entries.map(Result::unwrap).map(room).collect()
}

fn rooms() -> Vec<(String, Arc<Level>)> {
    let rooms = levels_in("rooms");
    assert!(rooms.len() > 20);
    rooms
}

fn within(tries: u64, level: &Arc<Level>, options: &Options) -> Result<Replay, Unsolved> {
    solve(level, options, |progress| progress.tried < tries)
}

/// Solves a level, plays the replay from its text, and returns the world after each tick.
fn win(name: &str, level: &Arc<Level>, options: &Options) -> (Replay, Vec<World>) {
    let found = within(ENOUGH_TRIES, level, options).unwrap_or_else(|no| panic!("{name}: {no:?}"));
    let replay = Replay::parse(&found.to_text(level), level).unwrap();
    let mut world = World::new(Arc::clone(level));
    let step = |buttons| {
        world.step(buttons);
        world.clone()
    };
    let worlds = replay.buttons().map(step).collect();
    assert_eq!((world.status(), world.deaths()), (Status::Won, 0), "{name}");
    (replay, worlds)
}

#[test]
fn every_room_is_won_with_each_choice_held_as_long_as_asked() {
    for (name, room) in rooms() {
        for hold in [1, 6] {
            let (replay, _) = win(&name, &room, &Options { hold, ..Options::default() });
            let buttons: Vec<_> = replay.buttons().collect();
            let shortest = buttons.chunk_by(Buttons::eq).map(<[_]>::len).min();
            assert!(shortest >= Some(hold as usize), "{name}: {shortest:?}");
        }
    }
}

#[test]
fn rooms_for_a_move_are_not_won_without_it() {
    for (prefix, without) in [("dash", Buttons::DASH), ("attack", Buttons::ATTACK)] {
        let rooms = Vec::from_iter(rooms().into_iter().filter(|room| room.0.starts_with(prefix)));
        assert!(rooms.len() >= 3);
        for (name, room) in rooms {
            let options = Options { without, ..Options::default() };
            assert!(within(TRIES_WITHOUT_A_MOVE, &room, &options).is_err(), "{name}");
        }
    }
}

#[test]
fn the_classic_levels_are_won() {
    for level in catalog::classic() {
        win(level.name(), &level, &Options::default());
    }
}

#[test]
fn a_long_run_is_won_wherever_it_starts() {
    // The steps of a run fall differently on the grid that merges states.
    for start in 0..8 {
        let (before, after) = (".".repeat(start), ".".repeat(60 - start));
        let text = format!("{0}\n{before}@{after}o\n{1}", ".".repeat(62), "#".repeat(62));
        assert!(within(3000, &level(&text), &Options::default()).is_ok(), "{start}");
    }
}

#[test]
fn the_coin_in_a_pit_is_left_for_last() {
    let pit = format!("..........\n.@.......o\n{}##o#######\n##########", "##.#######\n".repeat(7));
    win("pit", &level(&pit), &Options::default());
}

/// Coins above one-way drops, crowds of monsters, relays of mirrors and ferries that wait.
#[test]
fn levels_of_the_kinds_that_mislead_a_search_are_won() {
    let levels = levels_in("game/fixtures/hard");
    assert!(levels.len() >= 4);
    for (name, level) in levels {
        win(&name, &level, &Options::default());
    }
}

#[test]
fn cells_to_pass_are_touched_in_order() {
    let via = vec![(0, 3), (6, 0), (2, 3)];
    let (_, worlds) =
        win("hall", &level(HALL), &Options { via: via.clone(), ..Options::default() });
    let mut bodies = worlds.iter().map(|world| world.hero().body);
    for (col, row) in via {
        let cell = Rect { x: col.into(), y: row.into(), w: 1.0, h: 1.0 };
        assert!(bodies.any(|body| cell.overlaps(body)), "{col},{row}");
    }
}

#[test]
fn the_gem_is_taken_only_when_asked_for() {
    for gem in [false, true] {
        let room = level(include_str!("../rooms/gem.txt"));
        let (_, worlds) = win("gem", &room, &Options { gem, ..Options::default() });
        assert_eq!(worlds.last().unwrap().has_gem(), gem);
    }
}

#[test]
fn a_given_opening_is_continued() {
    let hall = level(HALL);
    let from = Replay::parse("20 left\n9 jump", &hall).unwrap();
    let (replay, _) = win("hall", &hall, &Options { from: from.clone(), ..Options::default() });
    assert!(replay.buttons().take(29).eq(from.buttons()));
}

#[test]
fn each_way_to_fail_is_told_apart() {
    let missed = vec![(Missed::Coin, (5, 2))];
    let sealed = within(ENOUGH_TRIES, &level(SEALED), &Options::default());
    let unsolved = sealed.unwrap_err();
    assert_eq!((unsolved.reason, unsolved.missed), (Reason::NothingLeft, missed));
    let reason = |tries, options| within(tries, &level(HALL), &options).unwrap_err().reason;
    assert_eq!(reason(0, Options::default()), Reason::Stopped);
    assert_eq!(reason(1, Options { memory: 1000, ..Options::default() }), Reason::OutOfMemory);
}

#[test]
fn the_command_writes_a_replay_that_wins_under_run() {
    let room = include_bytes!("../rooms/gem.txt");
    let folder = folder(&[("a.txt", room), ("start.replay", b"7 left")]);
    let solve = "solve a.txt --out a.replay --hold 6 --gem --via 5,1 --from start.replay";
    let (status, out, errors) = outcome(&folder, solve);
    assert_eq!((status, errors.as_str()), (0, ""));
    let (_, last, _) = outcome(&folder, "run a.txt --replay a.replay");
    let last: Value = serde_json::from_str(&last).unwrap();
    assert_eq!((&last["status"], &last["deaths"]), (&"won".into(), &0.into()));
    assert!(out.starts_with("a.replay: "), "{out}");
}

#[test]
fn the_command_says_why_it_failed_and_keeps_the_old_replay() {
    let folder = folder(&[("a.txt", SEALED.as_bytes()), ("a.replay", b"5 left")]);
    for (options, expected, message) in [
        ("--hold 1", 1, "nothing left to try\n  never reached the coin at line 5, column 6\n"),
        ("--seconds 0.000000001", 1, "no solution found: out of time"),
        ("--gem", 1, "the level has no gem"),
        ("--via 9,1", 1, "--via 9,1 is outside the 7x4 grid"),
        ("--via 0,0", 1, "--via 0,0 is in rock"),
        ("--from gone.replay", 1, "gone.replay: no such file"),
        ("--via 3", 2, "expected a column and a row"),
        ("--hold 0", 2, "--hold"),
        ("--without wings", 2, "dash, attack, jump"),
    ] {
        let arguments = format!("solve a.txt --out a.replay {options}");
        let (status, out, errors) = outcome(&folder, &arguments);
        assert_eq!((status, out.as_str()), (expected, ""), "{options}");
        assert!(errors.contains(message), "{options}: {errors}");
    }
    assert_eq!(fs::read(folder.path().join("a.replay")).unwrap(), b"5 left");
}
