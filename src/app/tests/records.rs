//! A player's own level is played, and its records are kept.

use std::sync::atomic::Ordering;

use super::*;
use crate::catalog;
use crate::sim::Theme;

#[test]
fn a_level_is_played_saved_and_filmed_through_the_host_alone() {
    let (memory, host) = Memory::host();
    let mut app = game(&host);
    drop_level(&mut app, &memory, WALK);
    run_right_to(Screen::Results, &mut app, &memory);
    assert!(app.page_text().contains("New best time!"));

    app.handle(Input::KeyDown(Key::Function(10)));
    let steps = std::iter::from_fn(|| memory.step_jobs().then_some(())).count();
    assert!(steps > 100, "a GIF in {steps} steps would hold up a frame");
    assert!(memory.text("emberdeep-001.gif").unwrap().starts_with("GIF89a"));

    let stage = Stage::of(app.world().level());
    let best = stage.record(app.saves()).best.unwrap();
    assert_eq!(stage.ghost(game(&host).saves()).unwrap().ticks(), best);
    assert!(!Path::new("/nowhere").exists());
}

#[test]
fn results_say_that_they_are_not_saved_until_they_are() {
    let (memory, host) = Memory::host();
    let mut app = game(&host);
    drop_level(&mut app, &memory, WALK);
    memory.is_full.store(true, Ordering::Relaxed);
    run_right_to(Screen::Results, &mut app, &memory);
    let text = app.page_text();
    assert!(
        text.contains("could not be saved to progress.toml") && !text.contains("New best"),
        "{text}"
    );

    memory.is_full.store(false, Ordering::Relaxed);
    app.saves().flush();
    wait(&mut app, &memory);
    let text = app.page_text();
    assert!(text.contains("New best time!") && !text.contains("saved"), "{text}");
}

#[test]
fn a_restyled_copy_of_a_built_in_level_is_a_level_of_its_own() {
    let (memory, host) = Memory::host();
    let (mut app, original) = (game(&host), include_str!("../../../levels/1/1-01.txt"));
    let grid =
        original.lines().filter(|line| !line.starts_with("name:") && !line.starts_with("theme:"));
    let copy = format!("name: Mine\ntheme: forge\n{}", grid.collect::<Vec<_>>().join("\n"));
    drop_level(&mut app, &memory, &copy);
    let level = Arc::clone(app.world().level());
    assert_eq!(level.hash(), catalog::open("1-01").unwrap().hash());
    assert_eq!(
        (level.name(), level.theme(), app.saves().last_played()),
        ("Mine", Theme::Forge, None)
    );
    assert_eq!(Stage::of(&level).place, None);

    drop_level(&mut app, &memory, &original.replace('\n', "\r\n"));
    assert_eq!(app.saves().last_played(), Some("1-01"));
}

#[test]
fn an_edited_level_keeps_its_clear_and_a_renamed_one_its_time() {
    let (memory, host) = Memory::host();
    let mut app = game(&host);
    drop_level(&mut app, &memory, WALK);
    run_right_to(Screen::Results, &mut app, &memory);
    let record = |text: &str| {
        let record = Stage::of(&Arc::new(Level::parse("mine", text).unwrap())).record(app.saves());
        (record.cleared, record.best.is_some())
    };
    assert_eq!(record(&WALK.replace("@..o", "@.o.")), (true, false));
    assert_eq!(record(&WALK.replace("Walk", "Stroll")), (true, true));
    assert_eq!(record(&WALK.replace("Walk", "Stroll").replace("@..o", "@.o.")), (false, false));
}

#[test]
fn progress_of_version_3_opens_with_all_that_it_can_hold() {
    let (memory, host) = Memory::host();
    let walk = WALK.replace("modern", "ember");
    memory.put("/nowhere/progress.toml", include_str!("../../../tests/samples/progress-3.toml"));
    memory.put("/nowhere/levels/walk.txt", &walk);
    memory.put("/nowhere/levels/walks/walk.txt", &walk);
    memory.put("/nowhere/levels/walks/set.toml", "title = 'Two Walks'\nauthor = 'Wick'");
    let app = game(&host);
    let saves = app.saves();
    let summary = |stage: &Stage| {
        let it = stage.record(saves);
        (it.deaths, it.embers, [it.best, it.best_assisted, it.best_with_embers])
    };
    assert_eq!(
        own_levels::stages(saves).iter().map(summary).collect::<Vec<_>>(),
        [(4, true, [Some(20), Some(15), Some(21)]), (7, false, [Some(30), None, None])]
    );
    assert_eq!(saves.best_run("1-01-to-1-02-0123456789abcdef"), Some(&[1700, 1900][..]));
    assert!(saves.was_open("2-01"));
}
