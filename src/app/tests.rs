//! The whole game on a host with no disk, thread or clock.

use std::sync::atomic::Ordering;

use super::campaign::Stage;
use super::saves::Folders;
use super::*;
use crate::catalog;
use crate::host::Host;
use crate::host::memory::Memory;
use crate::sim::Theme;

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
    let (mut app, original) = (game(&host), include_str!("../../levels/1/1-01.txt"));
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
fn an_edit_reaches_the_watched_run_and_no_later_one() {
    let (memory, host) = Memory::host();
    let (mut app, mut workshop) = (game(&host), Workshop::new(host.storage.clone()));
    let save = |coins: usize| {
        memory.put("mine.txt", &format!("..\n@.{}\n##{}", "o".repeat(coins), "#".repeat(coins)))
    };
    save(1);
    workshop.watch_levels(&["mine.txt".into()]);
    app.play(vec![catalog::find(&*memory, "mine.txt").level.unwrap()]);
    app.make_way_for_edits();
    let mut edit = |app: &mut App, coins| {
        save(coins);
        assert_eq!([workshop.poll(), workshop.poll()], [false, true]);
        app.take_from(&mut workshop);
    };
    edit(&mut app, 2);
    assert_eq!(app.world().coins_left(), 2);
    run_right_to(Screen::Victory, &mut app, &memory);
    assert!(app.page_text().contains("Play again"));

    let other = Arc::new(Level::parse("other", WALK).unwrap());
    app.play(vec![Arc::clone(&other)]);
    edit(&mut app, 3);
    assert!(Arc::ptr_eq(app.world().level(), &other));
    run_right_to(Screen::Victory, &mut app, &memory);
    assert!(!app.page_text().contains("Play again"));
}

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

const FIRST_EXPORT: &str = include_str!("../../tests/files/saves/version-1.saves");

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

#[test]
fn a_watched_pack_takes_in_a_level_that_was_broken_and_keeps_its_place() {
    let (memory, host) = Memory::host();
    let (mut app, mut workshop) = (game(&host), Workshop::new(host.storage.clone()));
    let save = |rows: &[&str]| {
        let levels: Vec<_> = rows.iter().map(|&row| [".....", row, "#####"]).collect();
        memory.put("pack.json", &serde_json::to_string(&levels).unwrap());
    };
    save(&["@....", "@..oo", "@...."]);
    workshop.watch_levels(&["pack.json".into()]);
    app.play(vec![catalog::find(&*memory, "pack.json:2").level.unwrap()]);
    app.make_way_for_edits();
    let mut edit = |app: &mut App, rows: &[&str]| {
        save(rows);
        assert_eq!([workshop.poll(), workshop.poll()], [false, true]);
        app.take_from(&mut workshop);
        let run = app.cx.play.run();
        let coins: Vec<_> = run.levels().iter().map(|level| level.coins()).collect();
        (coins, run.level_index(), app.world().coins_left(), workshop.faults().count())
    };
    assert_eq!(edit(&mut app, &["@....", "@.ooo", "@...."]), (vec![3], 0, 3, 1));
    assert_eq!(edit(&mut app, &["@...o", "@.ooo", "@oooo"]), (vec![1, 3, 4], 1, 3, 0));
    assert_eq!(edit(&mut app, &["@..oo", "@...o", "@.ooo"]), (vec![2, 1, 3], 2, 3, 0));
    assert_eq!(edit(&mut app, &["@..oo"]), (vec![2], 0, 2, 0));
}

fn choose(app: &mut App, label: &str) {
    let tap =
        |app: &mut App, key| [Input::KeyDown(key), Input::KeyUp(key)].map(|it| app.handle(it));
    for _ in 0..20 {
        if app.chosen_item().is_some_and(|(chosen, _)| chosen == label) {
            tap(app, Key::Enter);
            return;
        }
        tap(app, Key::Arrow(Direction::Down));
    }
    panic!("no {label} in {}", app.page_text());
}

#[track_caller]
fn assert_shows(app: &App, parts: &[&str]) {
    let text = app.page_text();
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn a_pasted_code_brings_its_authors_ghost_and_time_and_is_kept() {
    let (memory, host) = Memory::host();
    let (level, replay) = (format!("author: Wick\n{WALK}"), Some("30\n90 right".to_owned()));
    let code = crate::share::Parcel { name: String::new(), level, replay }.to_code().unwrap();
    let mut app = game(&host);
    app.open_text("a shopping list");
    assert!(app.notice().unwrap().contains("no share code") && app.screen() == Screen::Title);

    let mut app = game(&host);
    app.open_text(&format!("Look: https://example.org/#{code}"));
    assert!(app.notice().unwrap().starts_with("By Wick. Time to beat: "));
    assert!(app.cx.play.rival().is_some());
    run_right_to(Screen::Results, &mut app, &memory);
    assert_shows(&app, &["Faster than the author!", "New medal!: gold"]);

    let mut later = game(&host);
    later.open_text(&code);
    assert_eq!(own_levels::find(later.saves()).len(), 1, "it is kept once");
    let mut later = game(&host);
    choose(&mut later, "Your levels");
    choose(&mut later, "Walk");
    assert_shows(&later, &["By Wick.", "Won gold", "Race the author", "Watch a way through"]);
}

#[test]
fn a_set_opens_level_by_level_and_keeps_its_own_progress() {
    let (memory, host) = Memory::host();
    for (file, text) in [
        ("set.toml", "title = 'Two Walks'\nauthor = 'Wick'\norder = ['b', 'a']"),
        ("a.txt", &WALK.replace("Walk", "Stroll").replace("@..o", "@.o.")),
        ("b.txt", WALK),
        ("b.replay", "90 right"),
        ("c.txt", "rules: modrn\n@o"),
    ] {
        memory.put(&format!("/nowhere/levels/walks/{file}"), text);
    }
    let mut app = game(&host);
    drop_level(&mut app, &memory, WALK);
    run_right_to(Screen::Results, &mut app, &memory);

    app.open_file("/nowhere/levels/walks".as_ref());
    assert_shows(&app, &["Two Walks", "By Wick.", "Cleared: 0 of 2", "2. Stroll: Locked"]);
    assert_shows(&app, &["c.txt: Cannot open"]);
    choose(&mut app, "1. Walk");
    assert_shows(&app, &["For gold", "Watch a way through"]);
    choose(&mut app, "Play");
    run_right_to(Screen::Results, &mut app, &memory);
    assert_shows(&app, &["New medal!"]);
    choose(&mut app, "Next level");
    assert_eq!(app.world().level().name(), "Stroll");
    run_right_to(Screen::Results, &mut app, &memory);
    choose(&mut app, "The set's levels");
    assert_shows(&app, &["You have won every level.", "1. Walk: gold"]);

    memory.put("/nowhere/levels/walks/b.txt", &WALK.replace(".@..o", "o@..o"));
    let mut later = game(&host);
    later.open_file("/nowhere/levels/walks".as_ref());
    assert_shows(&later, &["Cleared: 2 of 2", "b.replay"]);
}
