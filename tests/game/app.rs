//! The game through `App`, with no window: pacing, pausing, screens and recordings.

use std::sync::Arc;
use std::time::Duration;

use emberdeep::app::Direction::{Left, Right};
use emberdeep::app::Input::{ButtonDown, Focused, KeyDown, KeyUp, Minimized, Unplugged};
use emberdeep::app::saves::{Saves, Settings};
use emberdeep::app::{App, Input, Key, PadButton, PadId, Request, Screen};
use emberdeep::catalog;
use emberdeep::raster::Surface;
use emberdeep::sim::{Buttons, Level, Replay, Status, World};
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH};

/// Room to run and jump in, and a coin out of reach.
pub const HALL: &str = "\
o.............................
..............................
..............................
..............................
..............................
..............................
..............................
..............@...............
##############################";
/// Right wins and left loses.
pub const FORK: &str = ".......\n.......\n+..@..o\n#######";

pub const PAD: PadId = PadId(0);
/// Rounded up, so that each is sure to hold a tick.
const TICK: Duration = Duration::from_nanos(16_666_667);

fn level(text: &str) -> Arc<Level> {
    Arc::new(Level::parse("Test", text).unwrap())
}

/// A focused game of one level, recording.
pub fn playing(text: &str) -> App {
    playing_with(text, |_| {})
}

pub fn playing_with(text: &str, change: impl FnOnce(&mut Settings)) -> App {
    let mut saves = Saves::in_memory();
    saves.change_settings(change);
    let mut app = App::with_saves(saves);
    app.play(vec![level(text)]);
    app.record();
    app.handle(Focused(true));
    app
}

pub fn wait(app: &mut App, ticks: u32) {
    (0..ticks).for_each(|_| app.advance(TICK));
}

pub fn tap(app: &mut App, key: Key) {
    app.handle(KeyDown(key));
    app.handle(KeyUp(key));
}

pub fn saved_recording(app: &mut App) -> Replay {
    match app.next_request() {
        Some(Request::SaveRecording(text)) => Replay::parse(&text, app.world().level()).unwrap(),
        other => panic!("expected a recording, found {other:?}"),
    }
}

/// The buttons that the world gets in each of the next `ticks` ticks.
pub fn next_buttons(app: &mut App, ticks: u32) -> Vec<Buttons> {
    wait(app, ticks);
    app.quit();
    let recorded: Vec<_> = saved_recording(app).buttons().collect();
    recorded[recorded.len() - ticks as usize..].to_vec()
}

pub fn picture(app: &mut App) -> Vec<u8> {
    let mut frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
    app.draw(&mut frame.canvas());
    frame.as_bytes().to_vec()
}

/// Plays three seconds of seeded key events, drawing a frame after each `frame_time`. Returns the
/// world's hash at each event.
fn states(mut frame_time: impl FnMut() -> Duration) -> Vec<u64> {
    let mut random = fastrand::Rng::with_seed(11);
    let mut app = playing(HALL);
    let mut frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
    let (mut now, mut next_frame, mut next_event) = (Duration::ZERO, frame_time(), Duration::ZERO);
    let mut hashes = Vec::new();
    while hashes.len() < 60 {
        let next = next_frame.min(next_event);
        app.advance(next - std::mem::replace(&mut now, next));
        if now == next_event {
            let key = [Key::Arrow(Left), Key::Arrow(Right), Key::Space][random.usize(..3)];
            app.handle(if random.bool() { KeyDown(key) } else { KeyUp(key) });
            hashes.push(app.world().hash());
            next_event += Duration::from_micros(random.u64(500..100_000));
        } else {
            app.draw(&mut frame.canvas());
            next_frame += frame_time();
        }
    }
    assert_ne!(app.world().hero().body.x, 14.0, "the keys moved the hero");
    hashes
}

#[test]
fn the_same_timed_keys_give_the_same_states_at_any_frame_rate() {
    let at = |hertz| states(|| Duration::from_secs(1) / hertz);
    let expected = at(60);
    for hertz in [30, 144, 240] {
        assert_eq!(at(hertz), expected, "at {hertz} frames a second");
    }
    let mut jitter = fastrand::Rng::with_seed(3);
    assert_eq!(states(|| Duration::from_micros(jitter.u64(1_000..60_000))), expected);
}

#[test]
fn a_ten_second_stall_counts_for_a_tenth_of_a_second() {
    let mut app = playing(HALL);
    app.advance(Duration::from_secs(10));
    assert_eq!(app.world().tick(), 6);
}

#[test]
fn a_pause_passes_no_time_and_needs_no_frames() {
    let mut app = playing(HALL);
    app.advance(Duration::from_millis(40));
    tap(&mut app, Key::Escape);
    let (hash, still) = (app.world().hash(), picture(&mut app));
    wait(&mut app, 600);
    assert!(app.is_idle() && !app.needs_drawing() && app.title().concat().contains("paused"));
    assert!(picture(&mut app) == still);

    tap(&mut app, Key::Escape);
    assert_eq!((app.screen(), app.world().hash()), (Screen::Play, hash));
    app.advance(Duration::from_millis(10));
    assert_eq!(app.world().tick(), 3);
}

#[test]
fn every_interruption_pauses_and_lets_go_until_the_player_resumes() {
    let interruptions: [&[Input]; 3] =
        [&[Focused(false), Focused(true)], &[Minimized], &[Unplugged(PAD)]];
    for inputs in interruptions {
        let mut app = playing(HALL);
        app.handle(KeyDown(Key::Space));
        app.handle(ButtonDown(PAD, PadButton::DPad(Left)));
        inputs.iter().for_each(|&input| app.handle(input));
        wait(&mut app, 10);
        assert_eq!((app.screen(), app.world().tick()), (Screen::Pause, 0), "{inputs:?}");
        tap(&mut app, Key::Escape);
        assert_eq!(next_buttons(&mut app, 1), [Buttons::empty()], "{inputs:?}");
    }
}

#[test]
fn neither_the_false_start_of_x11_nor_an_idle_pad_leaving_pauses() {
    let mut app = App::playing(vec![level(HALL)]);
    for input in [Focused(false), Focused(true), Unplugged(PAD)] {
        app.handle(input);
    }
    assert_eq!(app.screen(), Screen::Play);
}

#[test]
fn the_title_waits_unharmed_and_starts_the_campaign() {
    for press in [KeyDown(Key::Enter), ButtonDown(PAD, PadButton::South)] {
        let mut app = App::new();
        wait(&mut app, 1100);
        assert_eq!((app.screen(), app.world().tick()), (Screen::Title, 1100));
        app.handle(press);
        assert_eq!(app.screen(), Screen::Play);
        assert_eq!(app.world().level().hash(), catalog::open("0-01").unwrap().hash());
    }
}

#[test]
fn five_losses_are_game_over_and_a_stray_jump_does_not_dismiss_it() {
    let mut app = playing(FORK);
    tap(&mut app, Key::Letter('R'));
    assert_eq!(app.lives(), 4);
    app.handle(KeyDown(Key::Arrow(Left)));
    let ticks = (0..600).take_while(|_| {
        wait(&mut app, 1);
        app.screen() == Screen::Play
    });
    assert!(ticks.count() > 4 * 60, "each loss is shown for a second");
    tap(&mut app, Key::Space);
    assert_eq!(app.screen(), Screen::GameOver);

    wait(&mut app, 30);
    tap(&mut app, Key::Space);
    assert_eq!((app.screen(), app.lives()), (Screen::Play, 5));
}

#[test]
fn winning_every_level_is_victory_and_each_screen_looks_its_own() {
    let mut app = App::playing(vec![level(FORK), level(FORK)]);
    let mut pictures = vec![picture(&mut app)];
    tap(&mut app, Key::Escape);
    pictures.push(picture(&mut app));
    tap(&mut app, Key::Escape);
    app.handle(KeyDown(Key::Arrow(Right)));
    wait(&mut app, 120);
    assert_eq!(app.screen(), Screen::Play, "one level is still to win");
    wait(&mut app, 120);
    assert_eq!(app.screen(), Screen::Victory);
    pictures.push(picture(&mut app));
    tap(&mut app, Key::Escape);
    assert_eq!(app.screen(), Screen::Title);
    pictures.push(picture(&mut app));
    pictures.sort();
    pictures.dedup();
    assert_eq!(pictures.len(), 4);
}

#[test]
fn a_recording_ends_at_the_verdict_and_plays_back_to_the_same_state() {
    let mut app = playing(FORK);
    tap(&mut app, Key::Space);
    app.handle(KeyDown(Key::Arrow(Right)));
    wait(&mut app, 200);
    let replay = saved_recording(&mut app);
    app.quit();
    assert_eq!(app.next_request(), None, "quitting must not replace the winning attempt");

    let mut world = World::new(level(FORK));
    for buttons in replay.buttons() {
        assert_eq!(world.status(), Status::Playing);
        world.step(buttons);
    }
    assert_eq!(world.status(), Status::Won);

    let mut watched = playing(FORK);
    watched.follow(&replay);
    watched.handle(KeyDown(Key::Arrow(Left)));
    wait(&mut watched, replay.ticks());
    assert_eq!(watched.world().hash(), world.hash());
}

#[test]
fn the_player_takes_over_where_a_replay_ends() {
    let mut app = playing(HALL);
    app.follow(&Replay::parse("2 right", app.world().level()).unwrap());
    app.handle(KeyDown(Key::Arrow(Left)));
    assert_eq!(next_buttons(&mut app, 3), [Buttons::RIGHT, Buttons::RIGHT, Buttons::LEFT]);
}
