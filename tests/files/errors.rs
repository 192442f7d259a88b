//! What people are told about a bad file.

use emberdeep::sim::{Level, Replay};

use crate::{DOTTED, Desk, level};

#[test]
fn an_error_shows_its_line_with_a_caret() {
    let desk = Desk::with(&[("a.js", "a = [\r\n  '洞 @ ',\r\n  '洞 o@', 'xxxx']")]);
    let expected = "error: a.js:3:7: level 1: a second hero `@`; the first is on line 2\n  |\n\
                    3 |   '洞 o@', 'xxxx']\n  |        ^\n";
    assert_eq!(desk.refusal("check a.js"), expected);
}

#[test]
fn a_long_line_is_cut_round_the_place() {
    let air = ".".repeat(1000);
    let refusal = Desk::with(&[("a.txt", &format!("@o{air}@{air}"))]).refusal("check a.txt");
    let lines: Vec<_> = refusal.lines().collect();
    assert!(lines[0].starts_with("error: a.txt:1:1003: a second hero"), "{refusal}");
    assert!(lines[2].len() < 120 && lines[2].find('@') == lines[3].find('^'), "{refusal}");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let nasty = "\x1b]0;\x07\u{9b}\u{202e}\u{2066}\x7f";
    let desk = Desk::with(&[
        ("a.txt", &format!("name: {nasty}\ntheme: {nasty}\n{nasty}\n{DOTTED}")),
        ("b.txt", &format!("{nasty}@@{nasty}")),
        ("c.js", "a = { name: '\\x1b[2J\\u202e', rows: ['   ', '@ o', 'xxx'] }"),
        ("a.replay", &format!("1 {nasty}")),
    ]);
    for command in [
        &format!("check a.txt b.txt c.js {nasty}"),
        "check a.txt c.js --json",
        "run c.js --replay a.replay",
    ] {
        let (_, out, errors) = desk.run(command);
        let said = out + &errors;
        assert!(said.contains("u{1b}"), "{said}");
        assert!(said.chars().all(|it| it == '\n' || (' '..='~').contains(&it)), "{said:?}");
    }
}

#[test]
fn a_slip_gets_a_suggestion() {
    let of_level = |header: &str| match Level::parse("", &format!("{header}\n{DOTTED}")) {
        Ok(level) => level.warnings()[0].message.clone(),
        Err(error) => error.message,
    };
    let of_replay = |text| Replay::parse(text, &level(DOTTED)).unwrap_err().message;
    for (message, meant) in [
        (of_level("Nmae: Cove"), "name"),
        (of_level("rule: modern"), "rules"),
        (of_level("rules: Modren"), "modern"),
        (of_level("moves: dash, atack"), "attack"),
        (of_level("theme: cristal"), "crystal"),
        (of_replay("5 RIHGT"), "right"),
        (of_replay("levle: 12ab\n5"), "level"),
        (Desk::with(&[]).refusal("check clasic-2"), "classic-2"),
    ] {
        assert!(message.trim().ends_with(&format!("; did you mean `{meant}`?")), "{message}");
    }
    assert!(!of_replay("5 fly").contains("did you mean"));
}

#[test]
fn check_warns_of_a_stuck_hero_and_sealed_coins() {
    let pitfalls =
        |text| level(text).pitfalls().iter().map(|it| it.to_string()).collect::<Vec<_>>();
    let stuck = "the hero starts in rock and cannot move: the cell above `@` must be open";
    assert_eq!(pitfalls("#..\n@.o\n###"), [format!("line 2, column 1: {stuck}")]);
    assert_eq!(pitfalls("@ o\nxxx"), [format!("line 1, column 1: {stuck}")]);
    let sealed = "line 2, column 5: this coin and 1 more are sealed in, out of the hero's reach";
    assert_eq!(pitfalls("....#.\n@o.#oo\n######"), [sealed]);
    assert_eq!(pitfalls("....+.\n@o.#oo\n######"), [sealed]);
    assert!(pitfalls("rules: modern\n....B.\n@o.#oo\n######").is_empty());

    let desk = Desk::with(&[("a.txt", "....#.\n@o.#oo\n######")]);
    assert!(desk.done("check a.txt --json").contains(sealed));
}
