//! Freezing and stepping, and how the X-ray shares the keyboard with the game.

use emberdeep::app::{Input, Key, Screen};
use emberdeep::sim::HeroState;

use crate::rig::*;

#[test]
fn frozen_time_passes_only_by_steps_which_take_the_held_buttons() {
    let mut rig = Rig::playing(BUSY, 10);
    assert_eq!(rig.tap(&[FREEZE]).wait(60).tick(), 10);
    assert!(rig.words().contains("Frozen at tick 10"));
    rig.0.handle(Input::KeyDown(RIGHT));
    assert!(rig.tap(&[STEP, STEP, STEP]).wait(60).bare_frame() == plain_frame(BUSY, 13));
    assert_eq!(rig.tap(&[Key::Space, STEP]).0.world().hero().state, HeroState::Jump);
    let reached = rig.hold(STEP, 60).tick();
    assert!((20..30).contains(&reached), "a held key is slow motion: {reached}");
    assert_eq!(rig.tap(&[FREEZE]).wait(5).tick(), reached + 5);
}

#[test]
fn only_tools_that_hold_time_make_a_run_assisted() {
    const CORRIDOR: &str = ".......\n.......\n...@..o\n#######";
    for (tool, is_assisted) in [FREEZE, STEP, DRAWS, HELP, HEAT, LAYERS, BOXES, LENS, TIME]
        .into_iter()
        .zip([true; 3].into_iter().chain([false; 6]))
    {
        let mut rig = Rig::playing(CORRIDOR, 2);
        rig.tap(&[tool, Key::Escape]).hold(RIGHT, 60);
        let level = rig.0.world().level();
        let record = rig.0.saves().record(&format!("own-{:016x}", level.hash()), level);
        assert_eq!(record.best_assisted.is_some(), is_assisted, "{tool}: {record:?}");
        assert_eq!(record.best.is_some(), !is_assisted, "{tool}: {record:?}");
    }
}

#[test]
fn a_watched_replay_can_be_stepped_even_while_it_is_paused() {
    let mut rig = Rig::with(|_| {});
    rig.tap(&[DOWN, Key::Enter]).wait(1).tap(&[Key::Enter]);
    let level = rig.0.world().level().clone();
    rig.tap(&[Key::Enter]).0.follow(&Default::default());
    drop(level);
    assert_eq!(rig.0.screen(), Screen::Play);
}

#[test]
fn esc_shuts_the_tools_before_it_pauses_and_a_pause_keeps_them() {
    let mut rig = Rig::playing(BUSY, 10);
    rig.tap(&[FREEZE]).0.handle(Input::KeyDown(STEP));
    rig.0.handle(Input::Focused(false));
    rig.0.handle(Input::Focused(true));
    assert_eq!((rig.0.screen(), rig.words().as_str()), (Screen::Pause, ""));
    assert!(rig.tap(&[Key::Escape]).wait(60).words().contains("Frozen at tick 11"));
    assert_eq!(rig.tap(&[Key::Escape]).wait(1).tick(), 12);
    assert_eq!(rig.tap(&[Key::Escape]).0.screen(), Screen::Pause);
}

#[test]
fn the_next_level_does_not_start_frozen() {
    let mut rig = Rig::playing(BUSY, 10);
    rig.tap(&[DRAWS]).0.handle(Input::Minimized);
    rig.tap(&[UP, Key::Enter]).wait(1);
    assert_eq!(rig.0.screen(), Screen::Title);
    assert_eq!(rig.tap(&[FREEZE, Key::Enter]).wait(5).tick(), 5);
}

#[test]
fn a_bound_key_stays_the_players_and_alt_f4_the_desktops() {
    let mut rig =
        Rig::with(|settings| settings.bindings = [("keys.jump".into(), vec!["F2".into()])].into());
    rig.0.play(vec![level(BUSY)]);
    assert_eq!(rig.wait(2).hold(FREEZE, 3).0.world().hero().state, HeroState::Jump);
    rig.0.handle(Input::KeyDown(Key::Alt));
    assert_eq!(rig.tap(&[DRAWS]).words(), "");
}

#[test]
fn the_lens_takes_the_arrows_and_leaves_the_letters() {
    let mut rig = Rig::playing(BUSY, 0);
    let start = rig.wait(10).0.world().hero().body.x;
    assert_eq!(rig.tap(&[LENS]).hold(RIGHT, 10).0.world().hero().body.x, start);
    assert!(rig.hold(Key::Letter('D'), 10).0.world().hero().body.x > start);
}
