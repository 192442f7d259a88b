//! Reading levels: the forms that people save, the warnings, the errors and the limits.

use emberdeep::sim::{Cell, Edition, Level, RuleSet};

use crate::level;

fn error(text: &str) -> String {
    Level::parse("test", text).unwrap_err().to_string()
}

fn warnings(text: &str) -> Vec<String> {
    level(text).warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn the_commoner_wall_picks_the_edition() {
    assert_eq!(level("@o.\n##x").rule_set(), RuleSet::Classic(Edition::Third));
    assert_eq!(level("@o\n#x").rule_set(), RuleSet::Classic(Edition::Second));
    assert_eq!(level("name: ###\n@o\nxx").rule_set(), RuleSet::Classic(Edition::Second));
}

#[test]
fn released_rules_never_gain_a_glyph() {
    // Whatever stands at `_` is beside a platform, a lift, a checkpoint, spikes and a spring.
    let modern = "rules: modern\n......._..._.\n@o.H._.I._^C.\n######....S_.";
    for (text, glyphs) in [
        (modern, " .#+!-^@wbtWokgda*f%BDSHIxC?~=|v"),
        ("@_o\nxxx", " .x!@o=|v"),
        ("@_o\n###", " .#!+@o=|vM"),
    ] {
        let air = level(&text.replace('_', ".")).hash();
        for other in ('!'..='~').filter(|&it| !glyphs.contains(it)) {
            let text = text.replace('_', &other.to_string());
            assert_eq!(level(&text).hash(), air, "{other}");
            let warning = format!("unknown character `{other}` is read as empty");
            assert!(
                matches!(level(&text).warnings(), [only] if only.message.starts_with(&warning)),
                "{other}"
            );
        }
    }
}

#[test]
fn the_way_a_level_is_typed_does_not_change_it() {
    let clean = level("name: Café: two\nrules: classic\n@.o\n#+#\n");
    assert_eq!(clean.grid().cell(1, 1), Some(Cell::Lava));
    for text in [
        "name: Café:\u{a0}two\r@.o\r#+#\r",
        "name: Café: two \n@.o \n#+#\t\n  \n",
        "name: Café: two\r\n@.o\r\n#+#\r\n\r\n",
        "\n\n  NAME :Café: two  \n \nRules:\tCLASSIC\n\n@ o\n#!#",
    ] {
        let typed = level(text);
        assert_eq!((typed.name(), typed.hash()), ("Café: two", clean.hash()), "{text:?}");
        assert_eq!(typed.warnings(), []);
    }
}

#[test]
fn rows_of_spaces_and_rows_with_colons_are_grid() {
    assert_eq!(level("\n   \n@ o\nxxx\n   \n\n").grid().height(), 4);
    assert_eq!(level("   \n@.o\n###").grid().height(), 3);
    assert_eq!(level("@ o  \nxxx  ").grid().width(), 5);
    assert_eq!(level("xx:x\n@ o \nxxxx").grid().height(), 3);
}

#[test]
fn oddities_are_warned_of_once() {
    assert_eq!(
        warnings("editor: me\n@é.é\nM\x1bo\nxxx"),
        [
            "line 1: header `editor` is ignored",
            "line 2, column 2: unknown character `é` is read as empty",
            "line 3, column 1: unknown character `M` is read as empty",
            "line 3, column 2: unknown character `\\u{1b}` is read as empty",
            "line 3: this row and 1 more are short, and padded with empty cells to 4 columns",
        ]
    );
    assert_eq!(level("name: a\x1b[2J\n@o").name(), "a\\u{1b}[2J");
}

#[test]
fn bad_levels_say_where_and_why() {
    for (text, expected) in [
        ("", "the level is empty: it needs a grid"),
        ("name: Only\n\n", "the level is empty: it needs a grid"),
        (".o\n##", "the level has no hero: put one `@` in the grid"),
        (".@\n##", "the level has no coin: put an `o` in the grid"),
        ("\n@o\n.@", "line 3, column 2: a second hero `@`; the first is on line 2"),
        (
            "rules: chess\n@o",
            "line 1, column 8: unknown rules `chess`; they are `classic`, `modern` or `ember`",
        ),
    ] {
        assert_eq!(error(text), expected);
    }
}

#[test]
fn limits_hold_to_the_cell() {
    let wide = format!("@o{}", ".".repeat(2046));
    assert_eq!(level(&wide).grid().width(), 2048);
    let too_wide = "line 1, column 2049: the level is wider than the limit of 2048 columns";
    assert_eq!(error(&(wide + ".")), too_wide);

    let tall = format!("@o{}", "\n..".repeat(2047));
    assert_eq!(level(&tall).grid().height(), 2048);
    assert_eq!(
        error(&(tall + "\n.")),
        "line 2049: the level is taller than the limit of 2048 rows"
    );

    let crowded = format!("@\n{}", format!("{}\n", "o".repeat(1000)).repeat(50));
    assert_eq!(level(&crowded).coins(), 50_000);
    assert_eq!(error(&(crowded + "v")), "line 52, column 1: more actors than the limit of 50000");
}
