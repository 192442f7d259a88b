//! Pasted share codes, and sets of levels.

use super::*;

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
