//! At each limit all works, and just past it there is a short refusal.

use std::process::Stdio;

use crate::{DOTTED, Desk, list};

/// A level of `width` by `height` cells, all of them written out.
fn grid(width: usize, height: usize) -> String {
    let air = format!("{}\n", ".".repeat(width));
    format!("{}@o{}{}", air.repeat(height - 2), &air[2..], "#".repeat(width))
}

#[track_caller]
fn assert_refused(desk: &Desk, arguments: &str, cause: &str) {
    let refusal = desk.refusal(arguments);
    assert!(refusal.contains(cause), "{arguments}: {refusal}");
}

#[test]
fn the_largest_level_opens_in_every_form() {
    let forms = |grid: &str| {
        let indented = format!("a = `\n  {}\n`", grid.replace('\n', "\n  "));
        [("a.txt", grid.to_owned()), ("a.json", list(grid)), ("a.js", indented)]
    };
    let desk = Desk::with(&[]);
    for (name, text) in forms(&grid(2048, 2048)) {
        desk.write(name, text);
        assert!(desk.done(&format!("check {name}")).contains("2048 x 2048"));
    }
    desk.done("render a.js --out a.png");
    assert_refused(&desk, "render a.js --whole --out a.png", "64 megapixels");
    for (width, height, cause) in [(2049, 3, "wider"), (3, 2049, "taller"), (3, 9999, "taller")] {
        for (name, text) in forms(&grid(width, height)) {
            desk.write(name, text);
            assert_refused(&desk, &format!("check {name}"), cause);
        }
    }
}

#[test]
fn a_file_may_have_16_mib() {
    let level = list(DOTTED);
    let full = " ".repeat((16 << 20) - level.len()) + &level;
    let desk = Desk::with(&[("a.json", &full), ("b.json", &format!("{full} "))]);
    desk.done("check a.json");
    assert_refused(&desk, "check b.json", "limit of 16 MiB");
    assert_refused(&desk, "run a.json --replay b.json", "limit of 16 MiB");
}

#[test]
fn a_pack_is_held_to_its_limits() {
    let desk = Desk::with(&[]);
    let nested = |depth: usize| "[".repeat(depth - 1) + &list(DOTTED) + &"]".repeat(depth - 1);
    let many = |count| list(DOTTED).repeat(count);
    // One long row makes 2,000 x 2,000 cells of a few kilobytes.
    let ragged = list(&format!("{}\n@o{}", ".".repeat(2000), "\n#".repeat(1998)));
    let rich = list(&format!("..\n@.{}", format!("\n{}", "o".repeat(1000)).repeat(50)));
    for (at_limit, past_limit, cause) in [
        (nested(1000), nested(1001), "nested deeper than the limit of 1000"),
        (many(10_000), many(10_001), "more levels than the limit of 10000"),
        (ragged.repeat(5), ragged.repeat(5) + &many(1), "more cells than the limit"),
        (rich.repeat(20), rich.repeat(20) + &many(1), "more actors than the limit"),
    ] {
        desk.write("a.js", at_limit);
        desk.done("check a.js:1");
        desk.write("a.js", past_limit);
        assert_refused(&desk, "check a.js", cause);
    }
    desk.write("a.js", format!("`@o{}x`,", "\n".repeat(2048)).repeat(8000));
    assert_refused(&desk, "check a.js", "more rows than the limit");
    for opening in ["[", "{\"a\":", "(", "`${"] {
        desk.write("a.js", opening.repeat(1_000_000));
        assert_refused(&desk, "check a.js", "nested deeper");
    }
}

#[test]
fn floods_of_warnings_are_cut_short() {
    let letters: String = ('\u{4e00}'..).take(300).collect();
    let odd = format!("{letters}\n@o{}", "\n###########".repeat(60));
    let desk = Desk::with(&[("a.js", &list(&odd).repeat(50)), ("a.txt", &odd)]);
    assert_eq!(desk.run("check a.txt").2.lines().count(), 102);
    let (status, out, warnings) = desk.run("check a.js");
    assert_eq!((status, out.lines().count(), warnings.lines().count()), (0, 50, 201));
    desk.write("a.txt", "note: this\n".repeat(101) + DOTTED);
    assert_refused(&desk, "check a.txt", "more lines above the grid than the limit of 100");
}

#[test]
fn folders_and_binary_files_are_refused() {
    let desk = Desk::with(&[("a.txt", DOTTED)]);
    for ending in ["txt", "js", "html", "replay"] {
        desk.write(&format!("binary.{ending}"), (0..=255).collect::<Vec<u8>>());
        std::fs::create_dir(desk.0.path().join(format!("folder.{ending}"))).unwrap();
        for (name, cause) in [("binary", "not a text file"), ("folder", "this is a folder")] {
            assert_refused(&desk, &format!("check {name}.{ending}"), cause);
            assert_refused(&desk, &format!("run a.txt --replay {name}.{ending}"), cause);
        }
    }
}

#[test]
fn an_output_that_cannot_be_written_is_refused() {
    let desk = Desk::with(&[("a.txt", DOTTED)]);
    std::fs::create_dir(desk.0.path().join("folder.png")).unwrap();
    for command in ["render", "solve"] {
        assert_refused(&desk, &format!("{command} a.txt --out gone/a.png"), "no such file");
        assert_refused(&desk, &format!("{command} a.txt --out folder.png"), "this is a folder");
    }
}

#[test]
fn a_closed_pipe_ends_a_listing_quietly() {
    let desk = Desk::with(&[("a.js", &list(DOTTED).repeat(5000))]);
    let mut command = desk.command("check a.js");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
