//! Levels that are edited in another window while they are played.

use super::*;
use crate::catalog;
use crate::workshop::Workshop;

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
    app.for_shell().make_way_for_edits();
    let mut edit = |app: &mut App, coins| {
        save(coins);
        assert_eq!([workshop.poll(), workshop.poll()], [false, true]);
        app.for_shell().take_from(&mut workshop);
    };
    edit(&mut app, 2);
    assert_eq!(app.world().coins_left(), 2);
    run_right_to(Screen::Victory, &mut app, &memory);
    assert_eq!(app.chosen_item().unwrap().0, "Play again");

    let other = Arc::new(Level::parse("other", WALK).unwrap());
    app.play(vec![Arc::clone(&other)]);
    edit(&mut app, 3);
    assert!(Arc::ptr_eq(app.world().level(), &other));
    run_right_to(Screen::Victory, &mut app, &memory);
    assert_eq!(app.chosen_item().unwrap().0, "Title");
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
    app.for_shell().make_way_for_edits();
    let mut edit = |app: &mut App, rows: &[&str]| {
        save(rows);
        assert_eq!([workshop.poll(), workshop.poll()], [false, true]);
        app.for_shell().take_from(&mut workshop);
        let run = app.cx.play.run();
        let coins: Vec<_> = run.levels().iter().map(|level| level.coins()).collect();
        (coins, run.level_index(), app.world().coins_left(), workshop.faults().count())
    };
    assert_eq!(edit(&mut app, &["@....", "@.ooo", "@...."]), (vec![3], 0, 3, 1));
    assert_eq!(edit(&mut app, &["@...o", "@.ooo", "@oooo"]), (vec![1, 3, 4], 1, 3, 0));
    assert_eq!(edit(&mut app, &["@..oo", "@...o", "@.ooo"]), (vec![2, 1, 3], 2, 3, 0));
    assert_eq!(edit(&mut app, &["@..oo"]), (vec![2], 0, 2, 0));
}
