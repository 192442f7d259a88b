//! Share codes and links, through the real program.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use emberdeep::catalog;

use crate::{DOTTED, Desk, SPACED, level, list};

const GATE: &str = "name: Porte d'été\nauthor: Wick\nrules: ember\n\
                    ........D..\n........D..\n.@..k...D.E\n###########\n";

fn code_of(text: &str) -> String {
    Desk::with(&[("mine.txt", text)]).done("share mine.txt").trim_end().to_owned()
}

fn refusal(code: &str) -> String {
    catalog::open(code).unwrap_err().to_string()
}

/// A code as the manual lays it out.
fn forged(plain: &[u8]) -> String {
    let body = [miniz_oxide::deflate::compress_to_vec(plain, 1), vec![0]].concat();
    let head = [body.len() as u32, crc32fast::hash(&body)].map(u32::to_le_bytes).concat();
    format!("ember1:{}", URL_SAFE_NO_PAD.encode([head, body].concat()))
}

#[test]
fn the_first_versions_code_still_opens_with_its_run() {
    let code = include_str!("../samples/gate.code").trim();
    let opened = catalog::open(code).unwrap();
    assert_eq!((opened.name(), opened.hash()), ("Porte d'été", level(GATE).hash()));
    let desk = Desk::with(&[("gate.txt", GATE), ("won.replay", "200 right")]);
    assert_eq!(
        desk.done(&format!("share {code}")),
        desk.done("share gate.txt --replay won.replay")
    );
}

#[test]
fn every_command_takes_a_code_a_link_or_a_file_that_holds_one() {
    let desk = Desk::with(&[("gate.txt", GATE), ("won.replay", "200 right")]);
    let code = desk.done("share gate.txt");
    let link = desk.done("share gate.txt --url https://example.org/play/?a=1#old");
    assert_eq!(link, format!("https://example.org/play/?a=1#{code}"));
    assert!(code.starts_with("ember1:") && code.lines().count() == 1);
    desk.write("letter.txt", format!("Try this!\r\n\r\n{link}\r\n"));
    for command in [
        "check # --json",
        "run # --replay won.replay",
        "solve # --out found.replay",
        "review # --replay won.replay --json",
        "share #",
    ] {
        let expected = desk.done(&command.replace('#', "gate.txt"));
        for name in [code.trim(), link.trim(), "letter.txt"] {
            assert_eq!(desk.done(&command.replace('#', name)), expected, "{command}");
        }
    }
    desk.done(&format!("render {} --out a.png", link.trim()));
}

#[test]
fn what_mail_does_to_a_code_does_not_matter() {
    let code = code_of(GATE);
    let pieces = |every| code.as_bytes().chunks(every).map(|it| str::from_utf8(it).unwrap());
    let broken = |every, with| pieces(every).collect::<Vec<_>>().join(with);
    for text in [
        broken(3, " "),
        broken(20, "\r\n"),
        broken(20, "\n> > "),
        broken(20, "%0A"),
        broken(20, "\u{200b}"),
        code.replacen("ember1:", "Ember1%3A", 1),
        format!("<https://example.org/#{code}>."),
        format!("Due on December 1: this.\n\n\"{code}\"\n\nSee you"),
        format!("{code}\nBest wishes"),
    ] {
        assert_eq!(catalog::open(&text).map(|it| it.hash()), Ok(level(GATE).hash()), "{text}");
    }
}

#[test]
fn every_cut_and_every_slip_is_refused_with_its_reason() {
    let code = code_of(GATE);
    for at in "ember1:".len()..code.len() {
        assert!(refusal(&code[..at]).starts_with("share code: the code is cut short"), "{at}");
        let slip = if &code[at..=at] == "Q" { "R" } else { "Q" };
        let error = refusal(&format!("{}{slip}{}", &code[..at], &code[at + 1..]));
        // The first characters give the length, so a slip there can look like a cut.
        assert!(error.contains("mistyped") || at < 13 && error.contains("cut"), "{at}: {error}");
        let error = refusal(&format!("{}!{}", &code[..at], &code[at + 1..]));
        assert!(error.contains("`!` is not one of its characters"), "{at}: {error}");
    }
    let desk = Desk::with(&[]);
    let error = desk.refusal(&format!("check {}", &code[..code.len() - 33]));
    assert!(error.contains("cut short by 33 characters; copy all of it"), "{error}");
    assert!(desk.refusal("check ember2:abc").contains("from a newer Emberdeep"));
    assert!(desk.refusal("check https://example.org/").contains("holds no share code"));
}

#[test]
fn a_code_that_unpacks_to_the_wrong_thing_is_refused() {
    let wide = format!("a\0@o{}\0", ".".repeat(2047));
    for (plain, cause) in [
        (vec![b'.'; (16 << 20) + 1], "more than the limit of 16 MiB"),
        (wide.into_bytes(), "wider than the limit"),
        (b"a\0@o".to_vec(), "does not hold a level"),
        (b"a\0\xff@o\0".to_vec(), "does not hold a level"),
        (format!("a\0{GATE}\05 left").into_bytes(), "the code's replay: the replay does not win"),
    ] {
        let error = refusal(&forged(&plain));
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn only_a_clean_win_is_sent_along() {
    let desk = Desk::with(&[("gate.txt", GATE), ("a", "5 right"), ("b", "200 right unharmed")]);
    assert!(desk.refusal("share gate.txt --replay a").contains("a: the replay does not win"));
    assert!(desk.refusal("share gate.txt --replay b").contains("uses an assist"));
}

#[test]
fn a_level_keeps_its_name_and_play_wherever_it_comes_from() {
    let spelling = "Tall tale\n   @   o \nxxxxxxxxx";
    let indented = "  ...\n  @.o\n  ###";
    let pack = format!(
        "[{}, {{name: 'Two', plan: {}}}, {}, {}]",
        list(DOTTED),
        list(SPACED),
        list(spelling),
        list(indented)
    );
    let desk = Desk::with(&[("pack.js", &pack), ("plain.txt", SPACED)]);
    let path = |name: &str| desk.0.path().join(name).to_str().unwrap().to_owned();
    let names = ["pack.js:1", "pack.js:2", "pack.js:3", "pack.js:4", "plain.txt"].map(path);
    for name in names.iter().map(String::as_str).chain(["4-05", "classic-2"]) {
        assert_travels(name, &desk.done(&format!("share {name}")));
    }
}

#[track_caller]
pub fn assert_travels(name: &str, code: &str) {
    let [sent, received] = [name, code].map(|name| catalog::open(name).unwrap());
    assert_eq!((received.name(), received.hash()), (sent.name(), sent.hash()), "{name}");
}
