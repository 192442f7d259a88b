//! A player's folder, as the release left it, opens whole.

use std::fs;
use std::path::Path;

use emberdeep::app::saves::{Folders, Saves, Settings};
use emberdeep::app::{App, Scaling, Screen};
use emberdeep::sim::{Level, Replay};
use serde_json::json;

use crate::{assert_prints, copy_of, kept};

/// Each level's id and file, and the player's deaths, gem and best time in it.
const RECORDS: [(&str, &str, u32, bool, u32); 4] = [
    ("1-01", "levels/1-01.txt", 3, true, 1699),
    ("1-02", "levels/1-02.txt", 11, false, 1881),
    ("1-03", "levels/1-03.txt", 7, true, 1513),
    ("own-a546ce2753f7cdb5", "home/levels/walk.txt", 0, false, 140),
];

fn read(path: &str) -> String {
    fs::read_to_string(kept(path)).unwrap()
}

fn open(home: impl AsRef<Path>) -> Saves {
    Saves::open(Folders::within(home.as_ref()))
}

#[track_caller]
fn assert_has_records_and_ghosts(saves: &mut Saves) {
    for (id, file, deaths, gem, best) in RECORDS {
        let level = Level::parse(id, &read(file)).unwrap();
        let it = saves.record(id, &level);
        assert_eq!(
            (it.cleared, it.skipped, it.deaths, it.gem, it.best, it.best_assisted),
            (true, false, deaths, gem, Some(best), None),
            "{id}"
        );
        let ghost = Replay::parse(&read(&format!("home/ghosts/best-{id}.replay")), &level).unwrap();
        assert_eq!(saves.ghost(id, &level), Some(ghost), "{id}");
    }
    assert_eq!(saves.last_played(), Some("1-04"));
    saves.flush();
    assert_eq!(saves.next_notice(), None);
}

fn released_settings() -> Settings {
    let mut settings = Settings::default();
    (settings.music_volume, settings.timer, settings.display.scaling) = (35, true, Scaling::Fit);
    settings.bindings.insert("keys.jump".into(), vec!["Space".into(), "B".into()]);
    settings
}

#[test]
fn every_record_ghost_and_setting_opens() {
    let home = copy_of("home");
    let mut saves = open(&home);
    assert_has_records_and_ghosts(&mut saves);
    assert_eq!(saves.settings(), &released_settings());
}

#[test]
fn they_outlast_being_saved_again() {
    let home = copy_of("home");
    let mut saves = open(&home);
    saves.add_deaths("1-04", 1);
    saves.change_settings(|settings| settings.shake = 5);
    drop(saves);

    let (mut saves, mut settings) = (open(&home), released_settings());
    assert_has_records_and_ghosts(&mut saves);
    settings.shake = 5;
    assert_eq!(saves.settings(), &settings);
    assert!(fs::read_to_string(home.path().join("settings.toml")).unwrap().contains("# mine\n"));
}

#[test]
fn the_game_starts_from_it_and_plays_its_level_with_no_complaint() {
    let home = copy_of("home");
    let mut app = App::with_saves(open(&home));
    assert_eq!((app.screen(), app.notice()), (Screen::Title, None));
    app.open_file(&home.path().join("levels/walk.txt"));
    assert_eq!((app.screen(), app.world().level().name()), (Screen::Play, "Short Walk"));
}

#[test]
fn each_ghost_wins_its_level_in_its_time() {
    for (id, _, _, _, best) in RECORDS {
        let level = if id.starts_with("own-") { "levels/walk.txt" } else { id };
        let command = format!("run {level} --replay ghosts/best-{id}.replay");
        assert_prints(kept("home"), &command, &json!({"status": "won", "tick": best}));
    }
}
