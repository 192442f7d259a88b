//! Records and ghosts: what is kept, what is set aside, and what two games do to one folder.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use emberdeep::app::saves::{Finish, Folders, Record, Saves, Settings};
use emberdeep::app::{Scaling, Shader};
use emberdeep::sim::{Buttons, Level, Replay, Status, World};

const CORRIDOR: &str = include_str!("fixtures/v1/corridor.txt");
pub const CLEAN: Finish = Finish { assisted: false, gem: false };
const ASSISTED: Finish = Finish { assisted: true, gem: false };

/// A folder for saves that lasts as long as a test.
pub struct Home(tempfile::TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn open(&self) -> Saves {
        Saves::open(Folders::within(self.0.path()))
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }
}

pub fn notices(saves: &mut Saves) -> Vec<String> {
    saves.flush();
    std::iter::from_fn(|| saves.next_notice()).collect()
}

pub fn corridor() -> Level {
    Level::parse("", CORRIDOR).unwrap()
}

fn longer_corridor() -> Level {
    Level::parse("", &CORRIDOR.replace("o.", ".o")).unwrap()
}

/// Waits, then walks right until the level is won.
pub fn run(level: &Level, wait: u32) -> Replay {
    let (mut world, mut replay) = (World::new(Arc::new(level.clone())), Replay::default());
    while world.status() != Status::Won {
        assert!(replay.ticks() < wait + 600, "the coin is out of reach");
        let buttons = if replay.ticks() < wait { Buttons::empty() } else { Buttons::RIGHT };
        world.step(buttons);
        replay.push(buttons);
    }
    replay
}

/// Settings in which none has its default.
pub fn unusual_settings() -> Settings {
    let bindings = [("keys.jump", vec!["Space", "K"]), ("pad.dash", vec![])];
    changed(Settings::default(), |it| {
        it.display.fullscreen = true;
        it.display.scaling = Scaling::Fit;
        it.display.shader = Shader::SharpBilinear;
        it.display.vsync = false;
        it.display.frame_cap = Some(144);
        (it.music_volume, it.effect_volume) = (10, 20);
        (it.shake, it.rumble, it.dead_zone) = (30, 40, 50);
        (it.flashes, it.ghost) = (false, false);
        (it.timer, it.high_contrast) = (true, true);
        it.assists.speed = 60;
        (it.assists.endless_dashes, it.assists.no_harm, it.assists.rewind) = (true, true, true);
        it.bindings = (bindings.into_iter())
            .map(|(action, keys)| (action.into(), keys.into_iter().map(Into::into).collect()))
            .collect();
    })
}

/// Stands in for `Type { field, ..value }`, which a type that may grow does not allow.
pub fn changed<T>(mut value: T, change: impl FnOnce(&mut T)) -> T {
    change(&mut value);
    value
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = (fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn records_and_ghosts_outlast_the_game() {
    let (home, level) = (Home::new(), corridor());
    let best = run(&level, 5);
    let mut saves = home.open();
    assert_eq!((saves.record("1-03", &level), saves.last_played()), (Record::default(), None));
    saves.add_deaths("1-03", 2);
    saves.add_deaths("1-03", 3);
    saves.skip("1-03");
    saves.skip("1-04");
    saves.set_last_played("1-04");
    assert!(saves.finish("1-03", &level, &run(&level, 9), Finish { gem: true, ..CLEAN }));
    assert!(saves.finish("1-03", &level, &best, CLEAN));
    assert!(!saves.finish("1-03", &level, &best, CLEAN));
    assert!(!saves.finish("1-03", &level, &run(&level, 7), CLEAN));
    let check = |saves: &Saves| {
        let won =
            changed(Record::default(), |it| (it.deaths, it.gem, it.cleared) = (5, true, true));
        assert_eq!(saves.record("1-03", &level), changed(won, |it| it.best = Some(best.ticks())));
        assert_eq!(
            saves.record("1-04", &level),
            changed(Record::default(), |it| it.skipped = true)
        );
        assert_eq!(saves.ghost("1-03", &level).as_ref(), Some(&best));
        assert_eq!(saves.last_played(), Some("1-04"));
    };
    check(&saves);
    drop(saves);
    let mut saves = home.open();
    check(&saves);
    assert_eq!(notices(&mut saves), [""; 0]);
}

#[test]
fn an_assisted_run_replaces_no_clean_time_or_ghost() {
    let (home, level) = (Home::new(), corridor());
    let (clean, assisted) = (run(&level, 20), run(&level, 0));
    for mut saves in [Saves::in_memory(), home.open()] {
        assert!(saves.finish("a", &level, &run(&level, 30), ASSISTED));
        assert_eq!(saves.ghost("a", &level), None);
        assert!(saves.finish("a", &level, &clean, CLEAN));
        assert!(saves.finish("a", &level, &assisted, ASSISTED));
        saves.flush();
        let Record { best, best_assisted, .. } = saves.record("a", &level);
        assert_eq!((best, best_assisted), (Some(clean.ticks()), Some(assisted.ticks())));
        assert_eq!(saves.ghost("a", &level).as_ref(), Some(&clean));
    }
}

#[test]
fn a_changed_level_hides_its_times_and_sets_its_ghost_aside() {
    let (home, old, new) = (Home::new(), corridor(), longer_corridor());
    home.open().finish("a", &old, &run(&old, 0), CLEAN);
    let ghost = home.read("ghosts/best-a.replay");
    let mut saves = home.open();
    assert_eq!(saves.record("a", &new), changed(Record::default(), |it| it.cleared = true));
    assert_eq!(saves.ghost("a", &new), None);
    assert_eq!(
        notices(&mut saves),
        ["The ghost best-a.replay no longer fits its level.", "It is kept as best-a.replay.old-1."]
    );
    assert_eq!(home.read("ghosts/best-a.replay.old-1"), ghost);
    assert!(saves.finish("a", &new, &run(&new, 50), CLEAN));
    drop(saves);
    let saves = home.open();
    assert_eq!(saves.ghost("a", &new), Some(run(&new, 50)));
    assert_eq!(saves.record("a", &old).best, Some(run(&old, 0).ticks()));
}

#[test]
fn a_ghost_that_loses_or_is_damaged_or_newer_gives_way_to_its_spare() {
    let (home, level) = (Home::new(), corridor());
    home.open().finish("a", &level, &run(&level, 3), CLEAN);
    let good = home.read("ghosts/best-a.replay");
    let bad =
        [good.replace("right", "left"), "\0\0".into(), good.replace("format: 1", "format: 2")];
    for (text, number) in bad.iter().zip(1..) {
        home.write("ghosts/best-a.replay", text);
        let mut saves = home.open();
        assert_eq!(saves.ghost("a", &level), Some(run(&level, 3)));
        assert_eq!(notices(&mut saves).len(), 2);
        assert_eq!(&home.read(&format!("ghosts/best-a.replay.old-{number}")), text);
    }
}

#[test]
fn no_id_leads_out_of_the_ghosts_folder() {
    let (home, level) = (Home::new(), corridor());
    let long = "é".repeat(300);
    let ids = ["../up", "a/b", "a\\b", "..", "", "nul", "A", "a", "q\"\n\0", long.as_str()];
    for (id, wait) in ids.into_iter().zip(0..) {
        home.open().finish(id, &level, &run(&level, wait), CLEAN);
    }
    let saves = home.open();
    for (id, wait) in ids.into_iter().zip(0..) {
        assert_eq!(saves.ghost(id, &level), Some(run(&level, wait)), "{id:?}");
        assert!(saves.record(id, &level).cleared, "{id:?}");
    }
    let expected = [".emberdeep-lock", "ghosts", "progress.toml", "progress.toml.v3-spare"];
    assert_eq!(names_in(&home.path("")), expected);
}

#[test]
fn progress_cut_short_anywhere_is_kept_and_its_spare_used() {
    let (home, level) = (Home::new(), corridor());
    home.open().add_deaths("a", 12);
    let good = home.read("progress.toml");
    for length in 0..good.trim_end().len() {
        home.write("progress.toml", &good[..length]);
        let mut saves = home.open();
        assert_eq!(saves.record("a", &level).deaths, 12);
        let kept = format!("progress.toml.damaged-{}", length + 1);
        assert_eq!(
            notices(&mut saves)[1],
            format!("It is kept as {kept}. Using the last good copy.")
        );
        assert_eq!(home.read(&kept), good[..length]);
        assert_eq!(home.read("progress.toml"), good);
    }
}

#[test]
fn newer_progress_is_kept_even_if_it_comes_during_play() {
    let (home, newer) = (Home::new(), "version = 4\nlevels = [1, 2]\n");
    let mut saves = home.open();
    home.write("progress.toml", newer);
    saves.add_deaths("a", 1);
    assert_eq!(
        notices(&mut saves),
        ["progress.toml is from a newer Emberdeep.", "It is kept as progress.toml.newer-1."]
    );
    assert_eq!(home.read("progress.toml.newer-1"), newer);
    assert_eq!(home.open().record("a", &corridor()).deaths, 1);
}

#[test]
fn an_unwritable_folder_is_told_once_and_nothing_is_lost_when_it_mends() {
    let (home, level) = (Home::new(), corridor());
    // Permissions would not stop an administrator, but a file in the folder's place does.
    home.write("blocked", "");
    let open = || Saves::open(Folders::within(home.path("blocked/saves")));
    let mut saves = open();
    assert!(saves.next_notice().unwrap().starts_with("Cannot save to saves: "));
    saves.add_deaths("a", 4);
    saves.finish("a", &level, &run(&level, 0), CLEAN);
    saves.change_settings(|settings| settings.timer = true);
    assert_eq!((notices(&mut saves), saves.levels_folder()), (vec![], None));
    let check = |saves: &Saves| {
        assert_eq!((saves.record("a", &level).deaths, saves.settings().timer), (4, true));
        assert_eq!(saves.ghost("a", &level), Some(run(&level, 0)));
    };
    check(&saves);
    fs::remove_file(home.path("blocked")).unwrap();
    drop(saves);
    check(&open());
    assert!(
        open().levels_folder().is_some_and(|folder| folder.ends_with("levels") && folder.is_dir())
    );
}

#[test]
fn play_does_not_wait_for_the_disk() {
    let (home, level) = (Home::new(), corridor());
    let mut saves = home.open();
    let lock = File::create(home.path(".emberdeep-lock")).unwrap();
    lock.lock().unwrap();
    saves.add_deaths("a", 1);
    saves.finish("a", &level, &run(&level, 0), CLEAN);
    saves.change_settings(|settings| settings.timer = true);
    assert!(!home.path("progress.toml").exists() && !home.path("settings.toml").exists());
    drop(lock);
    assert_eq!(notices(&mut saves), [""; 0]);
    assert_eq!(home.open().record("a", &level).deaths, 1);
}

#[test]
fn games_that_share_a_folder_lose_no_record() {
    let (home, level) = (Home::new(), corridor());
    std::thread::scope(|scope| {
        for (mut saves, game) in [home.open(), home.open(), home.open()].into_iter().zip(0..) {
            let level = &level;
            scope.spawn(move || {
                for round in (0..20).rev() {
                    saves.add_deaths("both", 1);
                    saves.finish("both", level, &run(level, round + 30 * game), CLEAN);
                    saves.add_deaths(&format!("own-{game}"), 2);
                    saves.flush();
                }
                assert_eq!(notices(&mut saves), [""; 0]);
            });
        }
    });
    let (saves, best) = (home.open(), run(&level, 0));
    let record = saves.record("both", &level);
    assert_eq!((record.deaths, record.best), (60, Some(best.ticks())));
    assert_eq!(saves.ghost("both", &level), Some(best));
    assert_eq!(["own-0", "own-1", "own-2"].map(|id| saves.record(id, &level).deaths), [40; 3]);
}

#[test]
fn only_abandoned_drafts_are_swept_up() {
    let home = Home::new();
    for name in [".emberdeep-draft-old", "notes.txt"] {
        File::create(home.path(name)).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    home.write(".emberdeep-draft-new", "");
    drop(home.open());
    assert_eq!(names_in(&home.path("")), [".emberdeep-draft-new", "notes.txt"]);
}

#[test]
fn version_1_of_every_format_opens_whole() {
    let (home, level) = (Home::new(), corridor());
    fs::create_dir(home.path("ghosts")).unwrap();
    home.write("settings.toml", include_str!("fixtures/v1/settings.toml"));
    home.write("progress.toml", include_str!("fixtures/v1/progress.toml"));
    home.write("ghosts/best-1-03.replay", include_str!("fixtures/v1/best-1-03.replay"));
    let mut saves = home.open();
    assert_eq!(saves.settings(), &unusual_settings());
    let won = changed(Record::default(), |it| (it.deaths, it.gem, it.cleared) = (7, true, true));
    let timed = changed(won, |it| (it.best, it.best_assisted) = (Some(50), Some(35)));
    assert_eq!(saves.record("1-03", &level), timed);
    assert_eq!(saves.record("1-04", &level), changed(Record::default(), |it| it.skipped = true));
    assert_eq!(saves.last_played(), Some("1-04"));
    assert_eq!(saves.ghost("1-03", &level), Some(run(&level, 20)));
    assert_eq!(notices(&mut saves), [""; 0]);
}
