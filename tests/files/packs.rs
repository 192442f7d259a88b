//! Levels in JSON, scripts and pages.

use emberdeep::sim::pack::{self, Levels};

use crate::{DOTTED, Desk, SPACED, level, list, wrap};

fn hashes(levels: Levels) -> Vec<u64> {
    levels.into_iter().map(|level| level.unwrap().hash()).collect()
}

#[track_caller]
fn assert_holds(script: &str, grids: &[&str]) {
    let expected: Vec<_> = grids.iter().map(|grid| level(grid).hash()).collect();
    for script in [script.to_owned(), script.replace('\n', "\r\n"), script.replace('\n', "\r")] {
        let levels = pack::from_script("", &script).unwrap_or_else(|e| panic!("{e}\n{script}"));
        assert!(levels.iter().all(Result::is_ok), "{script}\n{levels:?}");
        assert_eq!(hashes(levels), expected, "{script}");
    }
}

/// The name or the error of each level.
fn listing(script: &str) -> Vec<String> {
    let levels = pack::from_script("pack", script).unwrap().into_iter();
    levels.map(|it| it.map_or_else(|bad| bad.to_string(), |good| good.name().into())).collect()
}

#[test]
fn lists_of_rows_open_however_they_are_written() {
    for grid in [DOTTED, SPACED] {
        let cells: Vec<Vec<char>> = grid.lines().map(|row| row.chars().collect()).collect();
        for script in [
            list(grid),
            format!("{{\"levels\": [{}]}}", list(grid)),
            format!("var a = [ // it's [the] \"first\"\n{}];", wrap("  '", grid, "', /* ` */\n")),
            format!("export default [[{}],]", wrap("`", grid, "`,\n")),
            format!("run(new Level([{}].join('\\n')))", wrap("\"", grid, "\",")),
            format!("const a: string[] = new Array({})", wrap("'", grid, "',")),
            format!("a = [{}].join('')", wrap("'", grid, "\\n',")),
            format!("a = [{}]", wrap("'", grid, "' + '',")),
            list(grid).replace('@', "\\u0040").replace('o', "\\x6f").replace('v', "\\u{76}"),
            serde_json::to_string(&cells).unwrap(),
        ] {
            assert_holds(&script, &[grid]);
        }
    }
}

#[test]
fn strings_of_several_lines_open_however_they_are_written() {
    for grid in [DOTTED, SPACED] {
        for script in [
            format!("let a = `\n{grid}`;"),
            format!("let a = `{grid}`.split('\\n')"),
            format!("let a = [`                    \n{grid}\n`.trim()];"),
            format!("  a = `\n{}  `;", wrap("  ", grid, "\n")),
            format!("\ta = `\n{}\t`;", wrap("\t\t", grid, "\n")),
            format!("a = {:?}", format!("\n{grid}")),
            format!("a = {}'';", wrap("'", grid, "\\n' +\n  ")),
            format!("a = '\\\n{}';", wrap("", grid, "\\n\\\n")),
        ] {
            assert_holds(&script, &[grid]);
        }
    }
    assert_holds(&format!("a = `{}`", wrap("\n        ", DOTTED, "")), &[DOTTED]);
    assert_holds(&format!("a = `{}`", wrap("", DOTTED, "\n        ")), &[DOTTED]);
    let boxed = "#   #\n#@ o#\n#####";
    assert_holds(&format!("a = `{}`", wrap("\n    ", boxed, "")), &[boxed]);
}

#[test]
fn other_code_hides_no_level_and_adds_none() {
    for code in [
        r#"const quotes = /['"`[\/]/g, half = width / 2 / scale, more = i++ / 2;"#,
        "function f(x) { return /`/.test(x) ? (x) / 2 : x[0] / 2; }",
        "alert(`You won ${lives > 1 ? `${lives} lives` : '}'} in ${{ a: 1 }.a} s`);",
        "// old = ['   ', '@ o', 'xxx'];\n/* `\n...\n@.o\n###` */",
        "const view = <p>It's {n} <br /> o'clock, isn't it</p>;",
        "const broken = 'no end;\nlet url = 'http://example.com/*';",
        "keys = ['ArrowLeft', 'ArrowUp']; glyphs = ['@', 'o', 'x', '=']; legend = '@o=|v';",
        "mail = ['a@x.io', 'b@x.io']; help = ['@   you', 'o   coin', 'x   wall', '!   lava'];",
        "css = `\n@media print {\n  .coin { color: #ffff00; }\n}`; board = ['xo ', ' ox', 'o x'];",
        "html = `\n<div>\n  <p>Move over to @ or o.</p>\n</div>`; heart = ['.#.#.', '#####'];",
        "chars = { '.': 'empty', '#': 'wall', '@': Player, o: Coin };",
    ] {
        assert_holds(
            &format!("{code}\na = {};\n{code}\nb = `\n{DOTTED}`", list(SPACED)),
            &[SPACED, DOTTED],
        );
    }
}

#[test]
fn a_level_in_glyphs_of_its_own_is_still_a_level() {
    for grid in ["w    k w\nw@ e o w\nwwwwwwww", "..?.$.\n.@.Ho\n#T#T##"] {
        assert_holds(&list(grid), &[grid]);
    }
}

#[test]
fn only_the_scripts_of_a_page_are_read() {
    let page = format!(
        "<!doctype html><title>Ann's `game</title><style>a::after {{ content: '/*' }}</style>\n\
         <script src=\"game.js\"></script><!-- <script>a = {0}</script> -->\n\
         <p>Don't write {0}</p><SCRIPT type='module'>a = {0}</SCRIPT>\n\
         <script>\nb = `\n{DOTTED}`; c = ['@?o', 'xxx']</script>",
        list(SPACED)
    );
    let mut levels = pack::from_page("", &page).unwrap();
    let last = levels.pop().unwrap().unwrap();
    assert_eq!(hashes(levels), [level(SPACED).hash(), level(DOTTED).hash()]);
    assert_eq!((last.warnings()[0].line, last.warnings()[0].column), (Some(9), Some(17)));
}

#[test]
fn an_object_names_the_level_that_it_holds() {
    let (a, b) = (list(DOTTED), list(SPACED));
    let script = format!(
        "{{ name: 'All', levels: [{{ name: 'Pit', plan: {a} }}, {{ plan: {b} }},\
         {{ \"rows\": {b}, \"size\": [1, 2], \"title\": \"Café\" }}] }}"
    );
    assert_eq!(listing(&script), ["Pit", "pack 2", "Café"]);
}

#[test]
fn a_bad_level_keeps_its_number_and_has_its_true_place() {
    let script = "levels = [\n\
        ['   ', '@ o', 'xxx'],\n\
        ['   ', 'xxx'],\n\
        ['@  ',\n 'é\\x20@', 'oxx'],\n\
        `\n  ....\n  @.o${extra}\n  ####`,\n\
        [sky, '@ o', 'xxx'],\n\
        ['@ o', 'x'.repeat(3)],\n\
        ['@ o', 'xxx,\n],\n\
        `\n  ...\n  @.o\n  ###`,\n\
        ['   ', '@ o', 'xxx'";
    let code = "this part of the level is code, which is never run: \
                write the rows out as plain strings";
    assert_eq!(
        listing(script),
        [
            "pack 1",
            "line 3, column 3: level 2: the level has no hero: put one `@` in the grid",
            "line 5, column 8: level 3: a second hero `@`; the first is on line 4",
            &format!("line 8, column 6: level 4: {code}"),
            &format!("line 10, column 2: level 5: {code}"),
            &format!("line 11, column 12: level 6: {code}"),
            "line 12, column 9: level 7: this string is never closed",
            "pack 8",
            "line 18, column 1: level 9: this list is never closed",
        ]
    );
}

#[test]
fn every_command_takes_one_level_of_a_pack() {
    let pack = format!("[{}, ['@  ', 'xxx'], {}]", list(SPACED), list(DOTTED));
    let desk = Desk::with(&[("my.JS", &pack), ("one.json", &list(DOTTED)), ("a.txt", DOTTED)]);
    let (status, out, errors) = desk.run("check my.JS");
    let listed = "my 1: classic rules, 7 x 4, 1 coin\nmy 3: classic rules, 6 x 4, 1 coin\n";
    assert_eq!((status, out.as_str()), (1, listed));
    assert!(errors.starts_with("error: my.JS:1:47: level 2: the level has no coin"), "{errors}");

    desk.done("solve my.JS:3 --out a.replay");
    desk.done("render my.JS:3 --replay a.replay --out a.png");
    for name in ["my.JS:3", "one.json", "one.json:1", "a.txt:1"] {
        assert!(desk.done(&format!("run {name} --replay a.replay")).contains("won"));
    }
    for (name, cause) in [
        ("my.JS", "the pack has 3 levels: choose one, from `my.JS:1` to `my.JS:3`"),
        ("my.JS:0", "there is no level 0: the pack has levels 1 to 3"),
        ("my.JS:4", "there is no level 4: the pack has levels 1 to 3"),
    ] {
        let refusal = desk.refusal(&format!("run {name} --replay a.replay"));
        assert_eq!(refusal, format!("error: my.JS: {cause}\n"));
    }
}

#[test]
#[cfg(unix)]
fn a_file_whose_name_ends_in_a_number_is_that_file() {
    let desk = Desk::with(&[("a.js", &list(SPACED)), ("a.js:1", DOTTED)]);
    assert_eq!(desk.done("check a.js:1"), "a: classic rules, 6 x 4, 1 coin\n");
}

#[test]
fn odd_rows_neither_vanish_nor_renumber_the_levels() {
    let ragged = "......\n.@..o..\n######";
    assert_holds(&format!("a = `{}`", ragged.replace('\n', "\n    ")), &[ragged]);
    assert_holds(&format!("[{}]", wrap("['", SPACED, "'],")), &[SPACED]);
    let short_sky = "    \nx    x\n@  o  \nxxxx  \n   ";
    assert_holds(&format!("a = `\n{short_sky}\n`"), &[short_sky]);
    let own_floor = list("        \n @  o   \ngbgbgbgb");
    assert_eq!(listing(&format!("[{own_floor}, {}]", list(DOTTED))), ["pack 1", "pack 2"]);
    let broken = listing(r#"["      ", "x  \nxx", " @  o ", "xxxxxx"]"#);
    assert!(broken.iter().any(|it| it.contains("this row holds a line break")), "{broken:?}");
}

#[test]
fn solve_names_a_missed_coin_by_its_place_in_the_script() {
    let desk = Desk::with(&[(
        "a.js",
        "// One.\nadd(['.....#.', '.....#.',\n     '.@...#o', '#######']);",
    )]);
    assert!(desk.refusal("solve a.js --out a.replay").contains("the coin at line 3, column 13"));
}
