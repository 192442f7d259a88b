//! Files that are easy to misread in silence. Each sample in `slips/` stands for a kind, whose
//! other forms follow it.

use std::path::Path;

use emberdeep::catalog;
use emberdeep::sim::{Level, Theme, pack};
use serde_json::Value;

use crate::{DOTTED, Desk, SPACED, level, list, wrap};

/// What `check` says of each level in a file: its name, rules, size and coins, and its warnings.
fn check_bytes(name: &str, bytes: &[u8]) -> (Vec<String>, String) {
    let desk = Desk::with(&[]);
    desk.write(name, bytes);
    let (mut levels, mut warnings) = (Vec::new(), Vec::new());
    for line in desk.done(&format!("check {name} --json")).lines() {
        let it: Value = serde_json::from_str(line).unwrap();
        let (name, rules) = (it["name"].as_str().unwrap(), it["rules"].as_str().unwrap());
        levels.push(format!("{name}: {rules} {}x{} {}", it["width"], it["height"], it["coins"]));
        warnings.extend(
            it["warnings"].as_array().unwrap().iter().map(|it| it.as_str().unwrap().to_owned()),
        );
    }
    (levels, warnings.join("\n"))
}

fn check(name: &str, text: &str) -> (Vec<String>, String) {
    check_bytes(name, text.as_bytes())
}

fn sample(name: &str) -> (Vec<String>, String) {
    check_bytes(name, &std::fs::read(Path::new("tests/files/slips").join(name)).unwrap())
}

fn warnings(text: &str) -> String {
    level(text).warnings().iter().map(|it| format!("{it}\n")).collect()
}

fn first_of(script: &str) -> Level {
    pack::from_script("pack", script).unwrap().remove(0).unwrap()
}

const MODERN: &str = "........\n........\n.@.?..o.\n########";

#[test]
fn an_object_gives_its_levels_their_headers() {
    assert_eq!(sample("rules-key.json"), (vec!["Mine: modern 6x4 1".into()], String::new()));
    let opened = catalog::open("tests/files/slips/rules-key.json").unwrap();
    assert_eq!(opened.theme(), Theme::Forge);

    let plan = list(DOTTED);
    let script = format!(
        "game = {{ levels: [{{ plan: {plan}, Rules: 'ember' }}, {plan}], name: 'All', rules: 'modern' }}"
    );
    let (levels, _) = check("a.js", &script);
    assert_eq!(levels, ["a 1: ember 6x4 1", "a 2: modern 6x4 1"]);

    let desk = Desk::with(&[("a.js", &script)]);
    let code = desk.done("share a.js:2");
    assert!(desk.done(&format!("check {}", code.trim())).starts_with("a 2: modern rules"));
}

#[test]
fn a_script_s_own_use_of_a_key_costs_only_a_warning() {
    let (levels, warned) =
        check("a.js", &format!("({{ rules: 'Take all', plan: {} }})", list(DOTTED)));
    assert_eq!(levels, ["a 1: classic 6x4 1"]);
    assert!(warned.starts_with("line 1, column 12: unknown rules `Take all`"), "{warned}");
}

#[test]
fn a_header_below_or_inside_the_grid_is_named() {
    let cause = "the header `rules` has no effect here: move it above the grid";
    assert_eq!(sample("header-below.txt").1, format!("line 6: {cause}"));
    assert!(warnings(&format!("{DOTTED}\nRules : ember")).contains(&format!("line 5: {cause}")));
    let two = warnings(&format!("{DOTTED}\n\nname: A\nrules: ember"));
    assert!(
        two.contains("line 6: the header `name`") && two.contains("line 7: the header `rules`")
    );
}

#[test]
fn a_header_without_its_colon_is_named() {
    let cause = "a header needs a colon; did you mean `rules: modern`?";
    assert_eq!(sample("no-colon.txt").1, format!("line 1: {cause}"));
    for typed in
        ["Rules modern", "rules = modern", "rules=modern", "rules; modern", "rules - modern"]
    {
        assert!(warnings(&format!("{typed}\n{DOTTED}")).contains(cause), "{typed}");
        assert!(warnings(&format!("{DOTTED}\n\n{typed}")).contains(cause), "{typed}");
    }
    assert!(warnings(&format!("author Ann\n{DOTTED}")).contains("`author: Ann`"));
    for title in ["Light of the moon", "light of the moon", "Sign of four", "Rules of the road"] {
        assert_eq!(warnings(&format!("{title}\n{DOTTED}")), "");
    }
}

#[test]
fn a_glyph_of_other_rules_names_them() {
    let hint = "unknown character `^` is read as empty; `rules: modern` has it";
    assert!(sample("modglyph.txt").1.contains(hint));
    assert!(
        warnings("rules: modern\n....\n@oEM\n####")
            .contains("`E` is read as empty; `rules: ember`")
    );
    assert!(
        warnings("rules: modern\n....\n@oEM\n####")
            .contains("`M` is read as empty; `rules: classic`")
    );
    assert!(warnings("....\n@o.é\n####").ends_with("`é` is read as empty\n"));
}

#[test]
fn a_floor_of_x_is_named_unless_it_turns_a_platform() {
    assert!(sample("x-floor.txt").1.contains("line 5, column 1: under modern rules `x` is air"));
    assert!(warnings("rules: ember\n.....\n@.H.o\nxxxxx").contains("`x` is air"));
    assert_eq!(warnings("rules: ember\n.......\n@x.H.xo\n#######"), "");
}

#[test]
fn a_button_in_a_sign_is_corrected_or_named() {
    let cause = "`{jmup}` is no button, and is shown as it is; did you mean `{jump}`?";
    assert_eq!(sample("misspelt-button.txt").1, format!("line 2: {cause}"));
    let typed = level(&format!("rules: modern\nsign: {{ Jump }} and {{DASH}}!\n{MODERN}"));
    assert_eq!((typed.sign(0), typed.warnings()), (Some("{jump} and {dash}!"), &[][..]));
    let unknown = warnings(&format!("rules: modern\nsign: {{left}}\n{MODERN}"));
    assert!(unknown.contains("the buttons are {move}, {jump}"), "{unknown}");
}

#[test]
fn two_escapes_make_one_emoji() {
    assert_eq!(sample("emoji.json").0, ["Fire 🔥 Пещера: classic 6x3 1"]);
    for (escapes, name) in [
        (r"\uD83D\uDD25\u{1F525}", "🔥🔥"),
        (r"\ud83d\u0041", "\u{fffd}A"),
        (r"\udd25\ud83d", "\u{fffd}\u{fffd}"),
    ] {
        assert_eq!(
            first_of(&format!("({{ name: '{escapes}', a: {} }})", list(DOTTED))).name(),
            name
        );
    }
}

#[test]
fn a_file_that_is_not_utf_8_is_named() {
    let cause =
        "the file is not UTF-8, so some characters here could not be read: save it as UTF-8";
    assert_eq!(sample("cp1251.txt").1, format!("line 1: {cause}"));
    assert!(check_bytes("a.txt", b"....\n@o.\xe9\n####").1.contains(cause));
    assert!(
        check_bytes("a.js", b"({ name: 'Caf\xe9', a: ['...', '@.o', '###'] })").1.contains(cause)
    );
}

#[test]
fn letters_that_the_font_lacks_are_named() {
    assert_eq!(
        sample("non-latin.txt").1,
        "line 2: the game's font lacks `洞窟`, and shows a box for each\n\
         line 3: the game's font lacks `こんにちは`, and shows a box for each"
    );
}

#[test]
fn each_fenced_block_of_markdown_is_a_level() {
    assert_eq!(sample("notes-one.md"), (vec!["My cave: classic 12x4 1".into()], String::new()));
    let two = vec!["First: classic 12x4 1".to_owned(), "Second: classic 10x4 2".to_owned()];
    assert_eq!(sample("notes-two.md"), (two, String::new()));

    let page = format!(
        "rules: modern\n\n```sh\nemberdeep play a.md\n```\n\n- In a list:\n\n  ```\n{}  ```\n\n\
         ````text\nname: Ann's\nrules: ember\nsign: It's \"easy\".\n{MODERN}\n````\n\
         ```json\n[{}, {}]\n```",
        wrap("  ", DOTTED, "\n"),
        list(DOTTED),
        list(DOTTED)
    );
    for page in [page.replace('\n', "\r\n"), page] {
        let (levels, warned) = check("a.md", &page);
        let named =
            ["a 1: modern 6x4 1", "Ann's: ember 8x4 1", "a 3: modern 6x4 1", "a 4: modern 6x4 1"];
        assert_eq!((levels, warned), (named.map(String::from).to_vec(), String::new()));
    }
    assert_eq!(check("a.md", &format!("# Bare cave\n{DOTTED}")).0, ["Bare cave: classic 6x4 1"]);
}

#[test]
fn python_s_strings_and_comments_are_read() {
    let two = vec!["port 1: classic 12x4 1".to_owned(), "port 2: classic 10x4 2".to_owned()];
    assert_eq!(sample("port.py"), (two, String::new()));
    let rows = wrap("    '", DOTTED, "',  # it's a row\n");
    let script =
        format!("import os\n'''Ann's \"caves\".'''\nA = [\n{rows}]\nB = r'''\n{DOTTED}'''\nC = ''");
    assert_eq!(check("a.py", &script).0, ["a 1: classic 6x4 1", "a 2: classic 6x4 1"]);
    let desk =
        Desk::with(&[("a.txt", &format!("A = \"\"\"\n{DOTTED}\"\"\"\nB = {}", list(SPACED)))]);
    assert!(desk.refusal("check a.txt").contains("this is a pack of 2 levels"));
}

#[test]
fn the_start_of_a_comment_in_markup_hides_no_level() {
    assert_eq!(sample("glob-in-markup.jsx").0.len(), 2);
    for text in ["See levels/*.js", "Try ./* or /* alone", "*/*"] {
        let end = if text.contains("/* ") { "" } else { "/* the end */" };
        let script = format!("P = () => <p>{text}</p>;\nb = {};\n{end}", list(DOTTED));
        assert_eq!(check("a.jsx", &script).0.len(), 1, "{text}");
    }
}

#[test]
fn a_grid_that_is_passed_over_is_named() {
    let first = format!("a = {}", list(SPACED));
    for (name, text) in [
        ("a.js", format!("{first}\nb = [[\n{DOTTED}\n]]")),
        ("a.py", format!("{first}\nb = (\n{})", wrap("  '", DOTTED, "',\n"))),
        ("a.html", format!("<script>{first}</script>\n<pre>\n{DOTTED}\n</pre>")),
        ("a.lua", format!("{first}\nb = <<END\n{DOTTED}\nEND")),
    ] {
        let (status, _, errors) = Desk::with(&[(name, &text)]).run(&format!("check {name}"));
        assert!(
            status == 1 || errors.contains(":3: this looks like another level"),
            "{name}: {errors}"
        );
    }
}

#[test]
fn a_top_row_that_spells_a_word_is_named() {
    assert!(sample("top-row-word.txt").1.starts_with("line 2: `go` is read as a title"));
    assert!(
        warnings(&format!("rules: ember\nname: A\n  Boat\n{MODERN}")).contains("line 3: `Boat`")
    );
    assert_eq!(warnings(&format!("rules: ember\nBoat\n\n{}", MODERN.replace('?', "."))), "");
}

#[test]
fn options_that_clash_are_bad_usage() {
    let desk = Desk::with(&[]);
    for arguments in [
        "render 1-01 --out a.png --fps 20",
        "render 1-01 --out a.png --from-tick 2",
        "render 1-01 --out a.gif",
        "render 1-01 --out a.gif --from-tick 9 --tick 3",
        "render 1-01 --out a.gif --whole --path --replay a.replay",
    ] {
        assert_eq!(desk.run(arguments).0, 2, "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn any_path_opens_and_none_steers_the_terminal() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let desk = Desk::with(&[]);
    let odd = |name: &'static [u8]| OsStr::from_bytes(name);
    std::fs::create_dir(desk.0.path().join(odd(b"\xe9t\xe9"))).unwrap();
    for name in [odd(b"caf\xe9.js"), odd(b"\xe9t\xe9/a.js")] {
        std::fs::write(desk.0.path().join(name), list(DOTTED)).unwrap();
    }
    for name in [odd(b"caf\xe9.js"), odd(b"caf\xe9.js:1"), odd(b"\xe9t\xe9/a.js:1")] {
        for command in ["check", "share", "solve --out \u{1b}[2J.replay", "render --out a.png"] {
            let output = desk.command(command).arg(name).output().unwrap();
            assert!(output.status.success(), "{command} {name:?}: {output:?}");
            assert!(!output.stdout.contains(&0x1b), "{command}");
        }
    }
    assert!(desk.done("assets \u{1b}[2J").starts_with("\\u{1b}[2J: wrote"));
}

#[test]
fn a_set_takes_a_level_with_any_ending_and_no_other_file() {
    let readme = format!("```\n{DOTTED}\n```");
    let files = [
        ("a.lvl", DOTTED),
        ("b", DOTTED),
        ("c.doc", "Dear Ann"),
        ("a.lvl~", DOTTED),
        ("README.md", &readme),
    ];
    assert_eq!(
        Desk::with(&files).done("check .").lines().map(|it| &it[..1]).collect::<String>(),
        "ab"
    );
}
