//! Saves are exported, and imported elsewhere.

use std::sync::atomic::Ordering;

use super::*;
use crate::catalog;

fn export(app: &App) -> String {
    app.saves().export().unwrap().into_text().unwrap()
}

fn import(app: &mut App, memory: &Memory, text: &str) -> String {
    while app.notice().is_some() {
        app.cx.notices.dismiss();
    }
    memory.put("/in.saves", text);
    app.open_file("/in.saves".as_ref());
    app.notice().unwrap().to_owned()
}

/// A game in which [`WALK`] was won after standing still for `waits` tenths of a second.
fn winner(waits: usize, deaths: u32) -> (Arc<Memory>, App) {
    let (memory, host) = Memory::host();
    let mut app = game(&host);
    drop_level(&mut app, &memory, WALK);
    (0..waits).for_each(|_| wait(&mut app, &memory));
    run_right_to(Screen::Results, &mut app, &memory);
    app.cx.saves.add_deaths("1-01", deaths);
    (memory, app)
}

#[test]
fn an_import_keeps_the_better_of_each_and_a_second_changes_nothing() {
    let ((fast_memory, mut fast), (slow_memory, mut slow)) = (winner(0, 3), winner(5, 7));
    let stage = Stage::of(fast.world().level());
    let best = stage.record(fast.saves()).best;
    assert!(best < stage.record(slow.saves()).best);
    let (from_fast, from_slow) = (export(&fast), export(&slow));
    for (app, memory, text) in
        [(&mut fast, fast_memory, from_slow), (&mut slow, slow_memory, from_fast)]
    {
        assert_eq!(import(app, &memory, &text), "Saves imported.");
        let once = export(app);
        import(app, &memory, &text);
        assert_eq!(export(app), once);
        let reopened = game(app.saves().host());
        assert_eq!(stage.record(reopened.saves()).best, best);
        assert_eq!(stage.ghost(reopened.saves()).map(|ghost| ghost.ticks()), best);
        assert_eq!(reopened.saves().record("1-01", &stage.level).deaths, 7);
    }
}

#[test]
fn what_could_not_be_stored_is_still_exported() {
    let (memory, host) = Memory::host();
    let mut app = game(&host);
    drop_level(&mut app, &memory, WALK);
    memory.is_full.store(true, Ordering::Relaxed);
    run_right_to(Screen::Results, &mut app, &memory);
    let (other_memory, other_host) = Memory::host();
    import(&mut game(&other_host), &other_memory, &export(&app));
    let (stage, other) = (Stage::of(app.world().level()), game(&other_host));
    assert!(stage.record(other.saves()).cleared && stage.ghost(other.saves()).is_some());
}

const FIRST_EXPORT: &str = include_str!("../../../tests/files/saves/version-1.saves");

#[test]
fn the_first_version_of_exported_saves_opens() {
    let (memory, host) = Memory::host();
    let mut app = game(&host);
    app.set_fullscreen(true);
    memory.put("/nowhere/levels/walk.txt", "another level");
    assert_eq!(import(&mut app, &memory, FIRST_EXPORT), "Saves imported.");
    let (saves, level) = (app.saves(), catalog::open("classic-1").unwrap());
    assert_eq!(saves.record("classic-1", &level).best, Some(1167));
    assert_eq!(saves.ghost("classic-1", &level).unwrap().ticks(), 1167);
    assert_eq!((saves.settings().music_volume, app.display().fullscreen), (40, true));
    assert!(app.page_text().contains("Continue") && !app.cx.controls.is_free(Key::Letter('P')));
    assert_eq!(memory.text("/nowhere/levels/walk.txt").unwrap(), "another level");
    assert_eq!(memory.text("/nowhere/levels/walk-2.txt").unwrap(), WALK);
}

#[test]
fn an_imported_level_stays_in_its_folder_under_a_name_that_any_system_takes() {
    for (name, kept) in
        [("../../up.txt", "up.txt"), ("C:<b>.txt", "C__b_.txt"), ("COM1.txt", "_COM1.txt")]
    {
        let (memory, host) = Memory::host();
        import(&mut game(&host), &memory, &FIRST_EXPORT.replace("walk.txt", name));
        assert_eq!(memory.text(&format!("/nowhere/levels/{kept}")).as_deref(), Some(WALK));
    }
}

#[test]
fn a_bad_export_says_why_and_changes_nothing() {
    let (memory, mut app) = winner(0, 1);
    let before = export(&app);
    let changed = |from, to| FIRST_EXPORT.replace(from, to);
    for (text, cause) in [
        (String::new(), "in.saves:1: these are not exported saves"),
        (FIRST_EXPORT[..60].to_owned(), "in.saves:3: these are not exported saves"),
        (changed("saves\": 1", "saves\": 2"), "from a newer Emberdeep"),
        (changed("version = 3", "version = 99"), "from a newer Emberdeep"),
        (changed("[end]", ""), "damage in `progress`"),
        (changed("best-classic", "../best-classic"), "is not the name of a ghost"),
        (changed("walk.txt", "walk.exe"), "is not the name of a level"),
    ] {
        let notice = import(&mut app, &memory, &text);
        assert!(notice.contains(cause), "{notice}");
        assert_eq!(export(&app), before);
    }
}
