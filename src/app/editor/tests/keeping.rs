//! Nothing is lost.

use std::path::Path;
use std::sync::atomic::Ordering;

use super::maker::{FILE, Maker, TAB};
use crate::app::input::{Gesture, Key};
use crate::app::{Request, Screen};
use crate::host::Storage;

const ODD: &str = "NAME :  Odd\r\nx-tool: mine\r\n\r\n......\r\n.@...o\r\n######";

/// With one cell of rock more than its file has.
fn with_a_change() -> Maker {
    let mut maker = Maker::on(ODD);
    maker.tap(Key::Space);
    (0..3).for_each(|_| maker.frame());
    maker
}

fn changed() -> String {
    ODD.replace("@...o", "@..#o")
}

fn drafts(maker: &Maker) -> usize {
    maker.memory.list(Path::new("/home/drafts")).len()
}

#[test]
fn a_save_changes_only_what_was_edited_and_ends_the_draft() {
    let mut maker = with_a_change();
    assert_eq!(
        (maker.app.title().concat().as_str(), drafts(&maker)),
        ("Emberdeep - editor - mine.txt*", 1)
    );
    assert_eq!(maker.saved(), changed());
    maker.frame();
    assert_eq!((maker.app.title()[2], drafts(&maker)), ("mine.txt", 0));
}

#[test]
fn every_way_out_asks_first_even_from_a_trial_run() {
    let ways: [fn(&mut Maker); 5] = [
        |maker| maker.app.for_shell().ask_to_quit(),
        |maker| maker.shortcut('N'),
        |maker| maker.app.open_file(FILE.as_ref()),
        |maker| {
            maker.tap(Key::Escape);
            maker.choose("Leave");
        },
        |maker| {
            maker.tap(TAB);
            maker.app.for_shell().ask_to_quit();
        },
    ];
    for way in ways {
        let mut maker = with_a_change();
        way(&mut maker);
        maker.reads("Save your changes?");
        maker.choose("Keep editing");
        assert_eq!((maker.app.next_request(), maker.saved()), (None, changed()));
    }
}

#[test]
fn closing_saves_or_throws_away_as_it_is_told() {
    for (answer, text) in [("Save them", changed()), ("Throw them away", ODD.to_owned())] {
        let mut maker = with_a_change();
        maker.app.for_shell().ask_to_quit();
        maker.choose(answer);
        maker.app.quit();
        assert_eq!(maker.app.next_request(), Some(Request::Quit));
        assert_eq!((maker.memory.text(FILE).unwrap(), drafts(&maker)), (text, 0));
    }
}

#[test]
fn a_crash_is_recovered_and_work_on_another_level_leaves_its_draft_alone() {
    let mut maker = with_a_change().restarted();
    maker.open("1-01");
    maker.tap(Key::Space);
    maker.app.quit();
    assert_eq!(drafts(&maker), 2);
    let mut maker = maker.restarted();
    maker.open(FILE);
    maker.choose("Recover");
    assert_eq!(maker.saved(), changed());
}

#[test]
fn a_draft_of_the_first_version_opens_and_a_damaged_one_is_left_alone() {
    let mut maker = Maker::arrive();
    maker.memory.put("/home/drafts/kept.json", include_str!("draft-v1.json"));
    maker.memory.put("/home/drafts/cut.json", "{\"version\": 1, \"na");
    maker.memory.put(FILE, ODD);
    maker.choose("Level editor");
    maker.choose("Recover");
    assert_eq!(maker.saved(), changed());
    maker.frame();
    assert_eq!(drafts(&maker), 1);
}

#[test]
fn a_file_that_has_changed_is_not_replaced_without_a_question() {
    let theirs = ODD.replace("Odd", "Theirs");
    for is_after_a_crash in [false, true] {
        let mut maker = with_a_change();
        maker.memory.put(FILE, &theirs);
        if is_after_a_crash {
            maker = maker.restarted();
            maker.open(FILE);
            maker.choose("Recover");
        }
        assert_eq!(maker.saved(), theirs);
        maker.choose("Keep both");
        maker.tap(Key::Enter);
        assert_eq!(maker.memory.text("/caves/odd.txt").unwrap(), changed());
        assert_eq!(maker.memory.text(FILE).unwrap(), theirs);
    }
    let mut maker = with_a_change();
    maker.memory.put(FILE, &theirs);
    maker.saved();
    maker.choose("Replace");
    assert_eq!(maker.memory.text(FILE).unwrap(), changed());
}

#[test]
fn a_failed_save_says_so_and_does_not_leave() {
    let mut maker = with_a_change();
    maker.memory.is_full.store(true, Ordering::Relaxed);
    maker.tap(Key::Escape);
    maker.choose("Leave");
    maker.choose("Save them");
    maker.reads("Not saved: mine.txt");
    assert_eq!((maker.app.screen(), drafts(&maker)), (Screen::Editor, 1));
}

#[test]
fn packs_and_codes_open_as_copies_and_a_cut_code_costs_nothing() {
    let pack = "[['....', '.@.o', 'xxxx'], ['.....', '.@..o', 'xxxxx']]";
    let mut maker = Maker::arrive();
    maker.memory.put("/caves/pack.js", pack);
    maker.open("/caves/pack.js:2");
    maker.shortcut('S');
    assert_eq!(maker.memory.text("/caves/pack.js").unwrap(), pack);
    assert!(maker.memory.text("/home/levels/pack-2.txt").unwrap().contains(".@..o"));

    maker.shortcut('E');
    let code = maker.app.take_copied().unwrap();
    let mut friend = with_a_change();
    friend.app.gesture(Gesture::Paste(code[..code.len() - 9].to_owned()));
    friend.reads("The code is cut short by 9 characters; copy all of it and try again.");
    friend.app.gesture(Gesture::Paste(code));
    friend.choose("Save them");
    friend.reads("This is a copy of pack 2");
}

#[test]
fn the_list_of_levels_to_open_says_when_it_leaves_some_out() {
    for count in [200, 201] {
        let mut maker = Maker::new();
        (0..count).for_each(|it| maker.memory.put(&format!("/home/levels/{it}.txt"), "@o\n##"));
        maker.shortcut('O');
        let text = maker.app.page_text();
        assert_eq!(text.matches(".txt").count(), 200);
        assert_eq!(text.contains("Only the first 200 levels are listed"), count > 200);
    }
}
