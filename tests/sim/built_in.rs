//! Whole levels: the built-in ones are won by their replays, and other people's open.

use std::path::{Path, PathBuf};

use emberdeep::catalog;
use emberdeep::sim::{Buttons, Progress, Run, Status, World};

pub fn levels_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = folder.as_ref().read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "txt")).collect()
}

#[test]
fn the_classic_replays_win_a_run_without_losing_a_life() {
    let mut run = Run::new(catalog::classic());
    for number in 1..=5 {
        let id = format!("classic-{number}");
        let level = catalog::open(&id).unwrap();
        assert_eq!(level.hash(), run.world().level().hash(), "{id}");
        assert_eq!(level.warnings(), [], "{id}");
        assert!(level.grid().width() >= 40 && level.grid().height() >= 23, "{id}");

        let proof = format!("{}/levels/classic/{id}.replay", env!("CARGO_MANIFEST_DIR"));
        let replay = catalog::open_replay(Path::new(&proof), &level).unwrap();
        let buttons = replay.buttons().chain([Buttons::empty(); 60]);
        let end = buttons.map(|held| run.step(held)).find(|&step| step != Progress::Continuing);
        let expected = if number == 5 { Progress::Victory } else { Progress::NextLevel };
        assert_eq!(end, Some(expected), "{id}");
    }
    assert_eq!(run.lives(), 5);
}

#[test]
fn every_built_in_level_starts_somewhere_safe() {
    for level in catalog::classic() {
        let mut world = World::new(level);
        crate::hold(&mut world, 3600, Buttons::empty());
        assert_eq!(world.status(), Status::Playing, "{}", world.level().name());
    }
}

#[test]
#[ignore = "needs a folder of other people's levels in EMBERDEEP_CORPUS"]
fn every_corpus_level_with_a_hero_and_a_coin_opens() {
    let paths = levels_in(Path::new(&std::env::var("EMBERDEEP_CORPUS").unwrap()).join("levels"));
    assert!(!paths.is_empty());
    for path in paths {
        let text = emberdeep::files::read_text(&path).unwrap();
        let is_playable = text.matches('@').count() == 1 && text.contains('o');
        let opened = catalog::open(path.to_str().unwrap());
        assert_eq!(opened.is_ok(), is_playable, "{}: {:?}", path.display(), opened.err());
    }
}
