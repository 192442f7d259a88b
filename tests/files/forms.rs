//! Levels and replays as people save, paste and type them give the same as clean ones.

use emberdeep::sim::{Level, Replay};

use crate::{DOTTED, Desk, SPACED, level, list, wrap};

#[track_caller]
fn assert_same(typed: &str, clean: &str, name: &str) {
    let opened = Level::parse("test", typed).unwrap_or_else(|error| panic!("{error}\n{typed}"));
    assert_eq!((opened.hash(), opened.name()), (level(clean).hash(), name), "{typed}");
    assert_eq!(opened.warnings(), [], "{typed}");
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let saved = |text: &str| -> Vec<Vec<u8>> {
        let marked = format!("\u{feff}{text}\n").replace('\n', "\r\n");
        vec![
            text.into(),
            format!("{text}\n\n\n").into(),
            text.replace('\n', "\r").into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into(),
        ]
    };
    let replay = format!("level: {:016x}\n5 right\n9 jump", level(SPACED).hash());
    let desk = Desk::with(&[("clean.txt", SPACED), ("clean.replay", &replay)]);
    let expected = desk.done("run clean.txt --replay clean.replay");
    let page = format!("<script>\na = `\n{SPACED}`\n</script>");
    for (name, text) in [("Höhle.TXT", format!("Höhle\n{SPACED}")), ("é.HTML", page)] {
        for (level, replay) in saved(&text).into_iter().zip(saved(&replay)) {
            desk.write(name, level);
            desk.write("é.REPLAY", replay);
            assert_eq!(desk.done(&format!("run {name} --replay é.REPLAY")), expected);
        }
    }
}

#[test]
fn headers_take_any_case_and_spacing() {
    let typed = format!("  RULES :Modern \nMoves:\tDASH ,Attack\n\nnAmE:  Étude\n{DOTTED}");
    assert_same(&typed, &format!("rules: modern\n{DOTTED}"), "Étude");
}

#[test]
fn an_indented_dotted_grid_is_the_same() {
    for indent in ["  ", "\t", " \t ", "\u{a0}\u{a0}"] {
        assert_same(&wrap(indent, DOTTED, "\n"), DOTTED, "test");
        assert_same(&format!("name: A\n{indent}{}", wrap("\n    ", DOTTED, " ")), DOTTED, "A");
        assert_same(&wrap("", DOTTED, &format!("\n{indent}")), DOTTED, "test");
    }
    let indented = level(&wrap("    ", "..?\n@.o", "\n"));
    assert_eq!(indented.warnings()[0].column, Some(7));
    assert_eq!(level(&wrap("  ", SPACED, "\n")).grid().width(), 9, "spaces are air here");
}

#[test]
fn rows_pasted_from_a_script_are_the_same() {
    for grid in [DOTTED, SPACED] {
        let rows = wrap("  \"", grid, "\",\n");
        for pasted in [
            rows.clone(),
            rows.trim().trim_end_matches(',').to_owned(),
            wrap("'", grid, "'\n"),
            wrap("\t'", grid, "', // row\n"),
            format!("{rows}];"),
            format!("[\n{rows}]"),
            format!("var myLevelPlan = [\n{rows}];\n"),
            format!("let myLevelPlan = `\n{grid}`;\n"),
            list(grid),
        ] {
            assert_same(&pasted, grid, "test");
            assert_same(&format!("Lava Cove\nrules: classic\n\n{pasted}"), grid, "Lava Cove");
        }
    }
}

#[test]
fn a_title_becomes_the_name() {
    for grid in [DOTTED, SPACED] {
        for title in [
            "Over the volcano",
            "over the volcano",
            "VOLCANO OF DOOM",
            "Grotto",
            "Volcano",
            "lava",
            "Level 1: Ann's cove (v2)!",
            "Level #3",
            "Höhle über Lava",
            "Пещера",
            "洞窟",
        ] {
            assert_same(&format!("{title}\n{grid}"), grid, title);
            assert_same(&format!("\n  {title} \n\nrules: classic\n{grid}"), grid, title);
            assert_same(&format!("rules: classic\n{title}\n\n{grid}"), grid, title);
        }
        for title in ["# Lava cove", "// Lava cove", "== Lava cove ==", "Lava cove\n========="] {
            assert_same(&format!("{title}\n{grid}"), grid, "Lava cove");
        }
        assert_same(&format!("Lava cove\nname: Mine\n{grid}"), grid, "Mine");
    }
}

#[test]
fn a_title_may_be_just_as_wide_as_the_grid() {
    for title in ["volcano", "LEVEL 1", "Two coins..."] {
        let width = title.len();
        let grid = format!("{:.<width$}\n{:.<width$}\n{:#<width$}", "", ".@o", "");
        assert_same(&format!("{title}\n{grid}"), &grid, title);
    }
}

#[test]
fn a_signature_below_the_grid_is_no_row() {
    assert_same(&format!("{DOTTED}\n\nmade by Bob\n"), DOTTED, "test");
}

#[test]
fn a_top_row_of_letters_is_no_title() {
    for row in [
        "wwwwww", "WWWWWWW", "www", "abcdef", "ababab", "ABCDEF", "LTTTTR", "  e  e", "e   e",
        "..He..", "#Hew##", "xxHexx", "o v o", "vov", "Moo", "  cw", "w w w", "é é é",
    ] {
        let opened = level(&format!("{row}\n{DOTTED}"));
        assert_eq!((opened.name(), opened.grid().height()), ("test", 5), "{row}");
    }
}

#[test]
fn a_tab_in_a_grid_is_named() {
    let cause = "a tab is read as one empty cell, however wide it looks: use spaces or dots";
    let warning = level("   \n@\to\nxxx").warnings()[0].to_string();
    assert_eq!(warning, format!("line 2, column 2: {cause}"));
}

#[test]
fn typed_and_pasted_replays_are_the_same() {
    let parse = |text: &str| Replay::parse(text, &level(DOTTED));
    let clean = "format: 1\n12 right jump\n30";
    for typed in [
        wrap("    ", clean, " \n\n"),
        format!("[\n{}];", wrap("  \"", clean, "\",\n")),
        format!("The right way over\n\n{clean}"),
        "Format :1\n12\tRight, JUMP\n30".to_owned(),
        "12,right+jump\n30,".to_owned(),
    ] {
        assert_eq!(parse(&typed).unwrap(), parse(clean).unwrap(), "{typed}");
    }
    for garbled in ["Right 12\n30", "Jmup 12\n30", "12\nThe end", "1,000 right"] {
        assert!(parse(garbled).is_err(), "{garbled}");
    }
}

#[test]
fn a_kept_level_with_every_header_and_a_kept_theme_open_with_no_warning() {
    let desk = Desk::with(&[("a.txt", include_str!("../samples/every-header.txt"))]);
    std::fs::create_dir_all(desk.0.path().join("mine/themes")).unwrap();
    desk.write("mine/themes/stair.toml", include_str!("../samples/theme.toml"));
    let listing = "The Last Bun: ember rules, 16 x 6, 1 ember\n";
    assert_eq!(desk.run("check a.txt --assets mine"), (0, listing.into(), "".into()));
}
