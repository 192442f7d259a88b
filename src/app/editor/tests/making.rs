//! Making, trying and sharing a level.

use super::super::brush::Brush;
use super::super::camera::Camera;
use super::super::pictures::Pictures;
use super::super::{cells, things};
use super::maker::{FILE, Maker, TAB};
use crate::app::input::{Direction, Gesture, Key, MouseButton::*, PadButton};
use crate::app::{Input, Screen};
use crate::raster::{Color, Rect, Surface};
use crate::sim::{Edition, RuleSet, blueprint};

const ROOM: &str = "rules: ember\n........\n........\n.@....E.\n########\n";

#[test]
fn a_key_and_a_door_are_placed_proved_played_and_shared_with_a_ghost() {
    let mut maker = Maker::new();
    maker.wait_to_read("Winnable");
    maker.drag(Left, &[[20, 0], [20, 9]]);
    maker.take(0, "Door");
    maker.drag(Left, &[[20, 10], [20, 12]]);
    maker.wait_to_read("Impossible");
    maker.take(0, "Key");
    maker.drag(Left, &[[25, 12]]);
    maker.shortcut('Z');
    maker.drag(Left, &[[10, 12]]);
    maker.wait_to_read("Winnable");

    maker.tap(Key::Letter('P'));
    maker.run_right();
    maker.reads("Won in");
    maker.shortcut('E');
    let mut friend = Maker::arrive();
    friend.app.gesture(Gesture::Paste(maker.app.take_copied().unwrap()));
    assert!(friend.app.cx.play.rival().is_some());
    friend.run_right();
    assert_eq!(friend.app.screen(), Screen::Results);
    assert_eq!(maker.memory.text("/home/progress.toml"), None, "a trial run sets no record");
}

#[test]
fn one_key_plays_from_the_cursor_and_comes_back_to_show_the_path() {
    let mut maker = Maker::on(&ROOM.replace('E', "."));
    maker.wait_to_read("Place a lamp or an ember");
    let before = maker.picture();
    maker.tap(TAB);
    assert_eq!(maker.app.world().hero().body.center().x.floor(), 4.0);
    maker.app.handle(Input::KeyDown(Key::Arrow(Direction::Left)));
    (0..20).for_each(|_| maker.frame());
    maker.tap(TAB);
    assert_eq!(maker.app.screen(), Screen::Editor);
    let blue = |it: &&Color| **it == Color::hex(0x78d8ff);
    let count = |picture: Surface| picture.pixels().iter().filter(blue).count();
    assert!(count(maker.picture()) > count(before) + 16);
}

#[test]
fn the_same_key_comes_back_from_the_middle_of_a_talk() {
    let mut maker = Maker::on(&format!("figure: baker 4,2\ntalk: Buns!\n{ROOM}"));
    maker.tap(TAB);
    maker.wait_to_read("Buns!");
    maker.tap(TAB);
    assert_eq!(maker.app.screen(), Screen::Editor);
}

#[test]
fn every_thing_of_the_palette_has_a_picture_of_its_own() {
    let glyphs = things::GROUPS.iter().flat_map(|it| it.things).map(|it| it.glyph);
    let brushes = glyphs.filter(|&it| things::is_offered(it, RuleSet::Ember)).map(Brush::Glyph);
    let (brushes, mut pictures) = (Vec::from_iter(brushes), Pictures::default());
    pictures.prepare(brushes.iter(), RuleSet::Ember, &Maker::arrive().app.cx.art);
    let mut seen = vec![Surface::new(28, 28)];
    for brush in &brushes {
        let mut slot = Surface::new(28, 28);
        pictures.draw(brush, Rect::new(0, 0, 28, 28), u8::MAX, &mut slot.canvas());
        assert!(seen.iter().all(|it| it.pixels() != slot.pixels()), "{brush:?}");
        seen.push(slot);
    }
}

#[test]
fn keys_alone_draw_move_copy_flip_and_resize() {
    let mut maker = Maker::on(ROOM);
    maker.take(0, "Wind to the left");
    maker.tap(Key::Letter('L'));
    maker.arrows([-4, -2]);
    maker.tap(Key::Space);
    maker.arrows([1, 0]);
    maker.tap(Key::Space);
    maker.tap(Key::Letter('S'));
    maker.tap(Key::Space);
    maker.arrows([1, 0]);
    maker.tap(Key::Space);
    maker.shortcut('C');
    let copied = maker.app.take_copied().unwrap();
    assert_eq!(copied, "<.\n");
    maker.app.gesture(Gesture::Paste(copied));
    maker.tap(Key::Letter('H'));
    maker.arrows([3, 0]);
    maker.tap(Key::Space);
    for step in [[0, 1], [0, 0]] {
        maker.tap(Key::Space);
        maker.arrows(step);
    }
    maker.tap(Key::Letter('B'));
    maker.arrows([9, 0]);
    for step in [[2, 0], [0, 0]] {
        maker.tap(Key::Space);
        maker.arrows(step);
    }
    assert_eq!(maker.saved(), "rules: ember\n<<........\n.....>....\n.@....E...\n##########\n");
}

#[test]
fn a_cut_takes_props_talk_and_the_words_of_signs_to_another_level() {
    let headers = "sign: Far\nsign 1: Near\nprop: fern 0,1 flipped\nfigure: baker 1,1\ntalk: Buns!";
    let mut maker = Maker::on(&format!("rules: ember\n{headers}\n?1\n..\n"));
    maker.shortcut('A');
    maker.shortcut('X');
    assert_eq!(maker.saved(), "rules: ember\n..\n..\n");
    let copied = maker.app.take_copied().unwrap();
    maker.memory.put(FILE, "rules: ember\nsign 1: Own\n......\n.@1...\n######\n");
    maker.app.open_file(FILE.as_ref());
    maker.app.gesture(Gesture::Paste(copied));
    maker.tap(Key::Space);
    let headers =
        "sign 1: Own\nsign 2: Far\nsign 3: Near\nprop: fern 3,1 flipped\nfigure: baker 4,1";
    let grid = "...23.\n.@1...\n######";
    assert_eq!(maker.saved(), format!("rules: ember\n{headers}\ntalk: Buns!\n{grid}\n"));
}

#[test]
fn a_pad_alone_paints_writes_a_sign_and_saves_under_a_name() {
    use PadButton::*;
    let mut maker = Maker::new();
    let mut push = |buttons: &[PadButton]| buttons.iter().for_each(|&it| maker.push(it));
    let [right, down] = [Direction::Right, Direction::Down].map(DPad);
    push(&[South, right, LeftBumper, LeftBumper, South]);
    push(&[RightTrigger, right, South, North, down, South, Start]);
    push(&[Select, down, down, down, down, down, down, South, South, Start]);
    let saved = maker.memory.text("/home/levels/a.txt").unwrap();
    assert!(saved.starts_with("name: a\nrules: ember\nsign 1: B o\n"), "{saved}");
    assert!(saved.contains("...@..#1...."), "{saved}");
}

#[test]
fn a_held_arrow_repeats_and_a_stroke_spares_the_hero() {
    let mut maker = Maker::on(ROOM);
    maker.app.handle(Input::KeyDown(Key::Space));
    maker.app.handle(Input::KeyDown(Key::Arrow(Direction::Left)));
    (0..60).for_each(|_| maker.frame());
    // The release never comes.
    maker.app.handle(Input::Focused(false));
    assert!(maker.saved().contains("#@###.E."));
}

#[test]
fn a_tool_has_the_key_that_bears_its_letter() {
    let mut maker = Maker::new();
    maker.app.handle(Input::KeyLabel(Key::Letter('K'), 't'));
    maker.tap(Key::Letter('K'));
    maker.reads("Solid ground");
}

#[test]
fn warnings_are_pinned_to_their_cells() {
    let mut maker = Maker::on(&ROOM.replace("########", "#^######"));
    maker.wait_to_read("✓");
    maker.arrows([-3, 0]);
    maker.wait_to_read("The start has no safe ground");
}

#[test]
fn a_stroke_shows_on_the_next_frame_of_the_largest_level_before_any_job_has_run() {
    let mut rows = vec![".".repeat(2048); 2048];
    rows[1500].replace_range(1000..1001, "@");
    let mut maker = Maker::on(&format!("rules: ember\n{}\n", rows.join("\n")));
    let before = maker.picture();
    maker.app.handle(Input::KeyDown(Key::Space));
    maker.arrows([3, 0]);
    let after = maker.picture();
    let area = Camera::new([1000, 1500], [2048; 2]).cell_pixels([1004, 1500]);
    let pixels = cells::within(area);
    assert!(pixels.filter(|&[x, y]| before.pixel(x, y) != after.pixel(x, y)).count() > 200);
}

#[test]
fn a_picture_that_has_followed_edits_is_that_of_the_level_opened_afresh() {
    let mut maker = Maker::on(&ROOM.replace('E', "."));
    for (name, step) in [("Lava", [0, 1]), ("Rock", [2, -3]), ("Water", [-1, 2])] {
        maker.picture();
        maker.take(0, name);
        maker.arrows(step);
        maker.tap(Key::Space);
    }
    maker.saved();
    // In the look's form, nothing is marked on the level.
    let level = |maker: &mut Maker| {
        maker.tap(Key::Letter('N'));
        maker.choose("Look");
        let picture = maker.picture();
        picture.rows().skip(20).take(270).map(|row| row[..390].to_vec()).collect::<Vec<_>>()
    };
    assert!(level(&mut maker) == level(&mut Maker::on(&maker.memory.text(FILE).unwrap())));
}

#[test]
fn the_palette_has_every_glyph_of_every_set_of_rules() {
    use {Edition::*, RuleSet::*};
    for rules in [Classic(Second), Classic(Third), Modern, Ember] {
        for glyph in blueprint::glyphs(rules).filter(|it| !" .".contains(*it)) {
            let thing = things::of(glyph, rules).unwrap_or_else(|| panic!("`{glyph}` is missing"));
            assert!(things::is_offered(thing.glyph, rules), "`{glyph}` under {rules:?}");
        }
    }
}

#[test]
fn a_level_of_the_book_keeps_its_walls_under_other_rules() {
    let mut maker = Maker::on("      \n @  o \nxxxxxx\n");
    maker.arrows([0, -1]);
    maker.tap(Key::Space);
    assert_eq!(maker.saved(), "    x \n @  o \nxxxxxx\n");
    maker.tap(Key::Letter('N'));
    maker.choose("Rules");
    assert_eq!(maker.saved(), "rules: ember\n    # \n @  o \n######\n");
}

#[test]
fn the_mouse_erases_fills_and_drags_an_edge() {
    let mut maker = Maker::new();
    maker.drag(Right, &[[10, 13], [11, 13]]);
    (0..3).for_each(|_| maker.tap(Key::Letter('Q')));
    maker.drag(Left, &[[12, 13]]);
    maker.take(0, "Lava");
    maker.tap(Key::Letter('F'));
    maker.drag(Left, &[[11, 13]]);
    maker.drag(Left, &[[5, -1], [5, 10]]);
    maker.shortcut('S');
    maker.answer("Pit: ../é");
    let saved = maker.memory.text("/home/levels/pit-é.txt").unwrap();
    assert_eq!(saved.lines().count(), 2 + 5);
    assert!(saved.contains("\n##########+++####"), "{saved}");
}
