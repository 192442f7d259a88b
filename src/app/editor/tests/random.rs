//! Seeded random work with every device.

use fastrand::Rng;

use super::maker::{FILE, Maker};
use crate::app::input::{Gesture, Key, MouseButton, PadButton};
use crate::app::{Input, Screen};
use crate::sim::Document;
use crate::sim::blueprint::Blueprint;

const LEVELS: [&str; 4] = [
    include_str!("../../../../levels/1/1-01.txt"),
    include_str!("../../../../levels/classic/classic-2.txt"),
    "\u{feff}A Title\r\nRULES :modern\r\nsign: One\r\nx-mine: é\r\nsign: Two\r\n\r\n  .?....\r\n  .@.?.o\r\n  ######\r\n\r\nBy Ada",
    "[\n  '      ',\n  ' @  o',\n  'xxxxxx',\n]\n",
];

/// Anything but saving or leaving.
fn act(maker: &mut Maker, random: &mut Rng) {
    let pixel = [random.i32(-20..660), random.i32(19..345)];
    let letter = |letters: &str, random: &mut Rng| {
        random.choice(letters.chars().collect::<Vec<_>>()).unwrap()
    };
    let button = [MouseButton::Left, MouseButton::Left, MouseButton::Right][random.usize(..3)];
    let is_in_menu = maker.app.page_text().contains("Leave the editor");
    match random.u8(..32) {
        _ if is_in_menu => maker.tap(Key::Escape),
        0..8 => maker.app.gesture(Gesture::Point(pixel)),
        8..14 => maker.app.gesture(Gesture::Mouse(button, random.bool())),
        14..18 => maker.tap(Key::Letter(letter("BLRFSSITQEHVNXJ", random))),
        18..21 => maker.arrows([random.i32(-3..4), random.i32(-3..4)]),
        21..24 => {
            maker.tap([Key::Enter, Key::Enter, Key::Space, Key::Backspace][random.usize(..4)])
        }
        24 => maker.tap([Key::Escape, Key::Place("Minus"), Key::Place("Equal")][random.usize(..3)]),
        25 => maker.shortcut(letter("CXVAZY", random)),
        26 => maker.app.gesture(Gesture::Typed(letter("a: 1,é🔥|\n", random))),
        27 => maker.app.gesture(Gesture::Wheel([random.f32() - 0.5, random.f32() * 4.0 - 2.0])),
        28 => maker.app.gesture(Gesture::Paste("?#@\n1;\r\n".to_owned())),
        29 => maker
            .push([PadButton::RightBumper, PadButton::West, PadButton::South][random.usize(..3)]),
        30 if random.u8(..8) == 0 => _ = maker.picture(),
        _ => maker.frame(),
    }
}

#[test]
fn random_edits_are_saved_as_they_are_and_all_undone_give_the_same_bytes() {
    let mut edited = 0;
    for seed in 0..24 {
        let (mut random, text) = (Rng::with_seed(seed), LEVELS[seed as usize % LEVELS.len()]);
        let mut maker = Maker::on(text);
        (0..1200).for_each(|_| act(&mut maker, &mut random));
        maker.app.handle(Input::Minimized);
        assert_eq!(maker.app.screen(), Screen::Editor);
        // Any panel is closed once the menu has opened.
        while !maker.app.page_text().contains("Leave the editor") {
            maker.tap(Key::Escape);
        }
        maker.tap(Key::Escape);
        let all_edits = |maker: &mut Maker, letter, end| {
            std::iter::repeat_with(|| {
                maker.shortcut(letter);
                maker.app.page_text().contains(end)
            })
            .position(|is_done| is_done)
        };
        edited += all_edits(&mut maker, 'Z', "nothing to undo").unwrap();
        assert_eq!(maker.saved(), text, "seed {seed}");

        all_edits(&mut maker, 'Y', "nothing to redo");
        maker.app.quit();
        let draft = maker.memory.text("/home/drafts/mine.json");
        maker.saved();
        if let Some(draft) = draft.filter(|_| !maker.app.page_text().contains("Not saved")) {
            let rows = serde_json::from_str::<serde_json::Value>(&draft).unwrap()["rows"].take();
            let saved = Document::read(maker.memory.text(FILE).unwrap().as_bytes());
            let saved = Blueprint::of(&saved).unwrap();
            assert_eq!(
                rows,
                serde_json::json!(Vec::from_iter(saved.rows().map(String::from_iter)))
            );
        }
    }
    assert!(edited > 24 * 10, "only {edited} edits were made");
}
