use super::*;
use crate::sim::level::Document;

fn read(text: &str) -> Blueprint {
    Blueprint::of(&Document::read(text)).unwrap()
}

/// What is saved after `edit`.
fn saved(text: &str, edit: impl FnOnce(&mut Blueprint)) -> String {
    let mut blueprint = read(text);
    edit(&mut blueprint);
    let saved = String::from_utf8(blueprint.to_bytes(Some(&Document::read(text))).unwrap());
    assert_eq!(read(saved.as_ref().unwrap()), blueprint);
    saved.unwrap()
}

#[test]
fn headers_come_and_go_and_the_others_keep_their_spelling() {
    let text = "NAME :  Old\r\ntheme: forge\r\nx-tool:  mine\r\n\r\n...\r\n@.o\r\n###";
    let edited = saved(text, |it| {
        it.set_header("name", "New");
        it.set_header("theme", "");
        it.set_header("light", "dark");
    });
    assert_eq!(edited, "NAME :  New\r\nx-tool:  mine\r\nlight: dark\r\n\r\n...\r\n@.o\r\n###");
}

#[test]
fn a_resize_keeps_the_air_the_line_endings_and_the_signature_and_moves_the_props() {
    let text = "prop:  fern 0,1 flipped 2,1\r\n   \r\n@ o\r\nxxx\r\n\r\nMade by Ada\r\n";
    let edited = saved(text, |it| *it = it.reframed([-1, 0], [3, 3], |_| AIR));
    assert_eq!(edited, "prop:  fern 1,1 flipped\r\n   \r\n @ \r\n xx\r\n\r\nMade by Ada\r\n");
}

#[test]
fn a_figure_takes_its_talk_with_it() {
    let text = "figure: baker 0,0\ntalk: One.\nfigure: child 2,0\ntalk: Two.\n.@.o\n####\n";
    let edited = saved(text, |it| *it = it.reframed([1, 0], [3, 2], |_| AIR));
    assert_eq!(edited, "figure: child 1,0\ntalk: Two.\n@.o\n###\n");
}

#[test]
fn signs_keep_their_words_as_others_are_moved_and_erased() {
    let before = read("rules: ember\nsign: A\nsign: B\nsign: C\nsign 1: D\n?.?.?1.\n#######\n");
    let mut after = before.clone();
    for (col, glyph) in [(0, AIR), (6, '?'), (4, AIR), (5, AIR)] {
        after.set([col, 0], glyph);
    }
    signs::follow(&before, &mut after);
    assert_eq!([2, 6].map(|col| signs::words(&after, [col, 0])), [Some("B"), Some("A")]);
    assert_eq!(after.headers.len(), 3);
}

#[test]
fn an_unfinished_level_can_be_shown_and_saved_and_its_problems_have_cells() {
    let blueprint = read("rules: ember\nmoves: fly\n.@.\n..@\n###\n");
    assert!(blueprint.compile_unfinished("").unwrap().rule_set().is_ember());
    assert_eq!(blueprint.whereabouts(&blueprint.compile("").unwrap_err()), Whereabouts::Header(1));
    let twins = read("rules: ember\n.@.\n..@\n###\n");
    assert_eq!(twins.whereabouts(&twins.compile("").unwrap_err()), Whereabouts::Cell([2, 1]));
    assert_eq!(read("...\n...").to_bytes(None).unwrap(), b"...\n...\n");
}
