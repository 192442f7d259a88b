//! Documents keep every byte that was not edited, and compile as their text does.

use std::fs;
use std::path::Path;

use super::Document;
use crate::sim::Level;
use crate::sim::blueprint::Blueprint;

/// One edit at a time.
impl Document {
    pub(crate) fn set_cell(&mut self, col: usize, row: usize, glyph: char) {
        let mut blueprint = Blueprint::of(self).unwrap();
        blueprint.set([col as i32, row as i32], if glyph == ' ' { '.' } else { glyph });
        self.revise(&blueprint);
    }

    fn set_header(&mut self, key: &str, value: &str) {
        let mut blueprint = Blueprint::of(self).unwrap();
        blueprint.set_header(&key.to_lowercase(), value);
        super::revision::headers(self, &blueprint.headers);
    }
}

/// In each of these, `%` is the cell at column 2 of row 1.
const LEVEL_FILES: [&str; 9] = [
    "....\n.@%o\n####\n",
    "....\r\n.@%o\r####",
    "\n  NAME :\tCafé 洞 🔥 \r\nauthor:me\n\n    ....  \n    .@%o\n    ####\n\n\n",
    "# Lava cove\nrules: modern\n\t    \n\t @%o\n\txxxx\n",
    "Lava cove\n=========\n..\n.@%o..\n#\n\nmade by Bob",
    "name: No hero\nrules: chess\n....\n..%é\n####",
    "var plan = [ // Mine.\n  '....',\n  \"\\x2e\\u0040%o\", /* ! */\n  '####'];\n",
    "let plan = `\r\n  ....\r\n  .@%o\r\n  ####`;",
    "[['.','.','.','.'], ['.','@','%','o'], ['#','#','#','#']]",
];

/// `text` in each encoding.
fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    [
        text.into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}

/// Reads `before` in each encoding, edits it, and expects `after` in the same encoding.
#[track_caller]
fn assert_edit(before: &str, edit: impl Fn(&mut Document), after: &str) {
    for (bytes, expected) in encodings(before).into_iter().zip(encodings(after)) {
        let mut document = Document::read(&bytes[..]);
        assert_eq!(document.to_bytes().unwrap(), bytes, "{before:?}");
        edit(&mut document);
        assert_eq!(document.to_bytes().unwrap(), expected, "{before:?}");
        let outcome = |it: Result<Level, _>| it.map(|it| (it.hash(), it.name().to_owned())).ok();
        assert_eq!(outcome(document.compile("")), outcome(Level::parse("", after)), "{before:?}");
    }
}

#[test]
fn a_changed_cell_is_all_that_changes() {
    for file in LEVEL_FILES {
        assert_edit(file, |it| it.set_cell(2, 1, 'v'), &file.replace('%', "v"));
        assert_edit(file, |it| it.set_cell(2, 1, '🔥'), &file.replace('%', "🔥"));
    }
    let escaped = "['....', '\\x2e\\u{40}\\u002eo', '####']";
    assert_edit(escaped, |it| it.set_cell(2, 1, '='), "['....', '\\x2e\\u{40}=o', '####']");
}

#[test]
fn a_short_row_grows_in_the_air_of_its_grid() {
    let paint = |it: &mut Document| it.set_cell(3, 1, 'o');
    assert_edit(".....\r\n@\r\n#####", paint, ".....\r\n@..o\r\n#####");
    assert_edit("x   x\n\n@xxxx", paint, "x   x\n   o\n@xxxx");
    assert_edit("['.....', '\\x40', '#####']", paint, "['.....', '\\x40..o', '#####']");
}

#[test]
fn a_changed_header_is_all_that_changes() {
    for (before, after) in [
        (" THEME :\tmoss \r\nby:é\n@o", " THEME :\tforge \r\nby:é\n@o"),
        ("theme: moss\ntheme:\n@o", "theme: moss\ntheme:forge\n@o"),
        ("by: me\r\n\r\n  \r\n@o", "by: me\r\ntheme: forge\r\n\r\n  \r\n@o"),
        ("Lava cove\r@o", "theme: forge\rLava cove\r@o"),
        ("by: me", "by: me\ntheme: forge"),
        ("", "theme: forge\n"),
    ] {
        assert_edit(before, |it| it.set_header("Theme", "forge"), after);
    }
    let three_edits = |it: &mut Document| {
        it.set_cell(0, 0, '.');
        it.set_header("rules", "modern");
        it.set_header("name", "Pit");
    };
    assert_edit("by: me\n#.\n@o", three_edits, "name: Pit\nby: me\nrules: modern\n..\n@o");
}

#[test]
fn bytes_that_are_no_text_are_kept() {
    let mut latin = Document::read(&b"name: Caf\xe9 \xf0\x9f\n\xff\xc0.\xe2\x82.\n@..o\xfe"[..]);
    latin.set_cell(4, 0, 'v');
    latin.set_cell(1, 0, '#');
    assert_eq!(latin.to_bytes().unwrap(), b"name: Caf\xe9 \xf0\x9f\n\xff#.\xe2\x82v\n@..o\xfe");

    // Half a surrogate pair, and half a code unit.
    let mut cut = Document::read(&b"\xff\xfe\x00\xd8@\0.\0o\0!"[..]);
    cut.set_cell(2, 0, 'v');
    assert_eq!(cut.to_bytes().unwrap(), b"\xff\xfe\x00\xd8@\0v\0o\0!");

    let binary = Vec::from_iter(0..=255);
    assert_eq!(Document::read(&binary[..]).to_bytes().unwrap(), binary);
}

#[test]
fn a_save_that_would_open_as_another_level_is_refused() {
    let mut titled = Document::read("......\n.@..o.\n######");
    "Grotto".char_indices().for_each(|(col, letter)| titled.set_cell(col, 0, letter));
    let mut broken = Document::read("['...',\n'@.o']");
    broken.set_cell(1, 1, '\'');
    let mut smuggled = Document::read("by: me\nname: A\n@o");
    smuggled.set_header("name", "B\nrules: modern");
    let lines = [titled, broken, smuggled].map(|it| it.to_bytes().unwrap_err().line);
    assert_eq!(lines, [Some(1), Some(1), Some(2)]);
}

#[test]
fn an_unfinished_level_can_be_finished() {
    let mut document = Document::read("rules: chess\n...\n..\n###");
    let error = |it: &Document| it.compile("").unwrap_err().message;
    assert!(error(&document).starts_with("unknown rules"));
    document.set_header("rules", "modern");
    assert!(error(&document).starts_with("the level has no hero"));
    document.set_cell(0, 1, '@');
    document.set_cell(2, 1, 'o');
    assert_eq!(document.compile("").unwrap().coins(), 1);
}

#[test]
fn a_level_is_the_same_only_if_all_that_it_says_is() {
    let text = "name: Pit\nrules: modern\nauthor: Ann\nyear: 1\nsign: Jump\n......\n@?oH..\n######";
    let level = Level::parse("pit", text).unwrap();
    let is_same = |text: &str| Level::parse("copy", text).unwrap().is_same_level(&level);
    assert!(is_same(&text.replace('\n', "\r\n").replace('.', " ")));
    assert!(is_same(&text.replace("author: Ann\nyear: 1", "year:1\n AUTHOR : Ann ")));
    assert!(is_same(&text.replace("name: Pit", "theme: moss\n== Pit ==")));
    for (old, new) in [
        ("Pit", "Pot"),
        ("name: Pit\n", ""),
        ("Ann", "Bob"),
        ("Jump", "Run"),
        ("year: 1", "year: 1\ntheme: forge"),
        ("year: 1", "year: 1\nlight: dark"),
        ("year: 1", "year: 1\nmoves: dash"),
        ("?o", "o?"),
        ("H..", "H.x"),
    ] {
        assert!(!is_same(&text.replace(old, new)), "{old} to {new}");
    }
}

/// Takes each level under `folder` through a document, and gives their number. Unchanged, it keeps
/// its bytes; with random cells painted, it opens as it was painted; and undone, it has them again.
fn round_trip_all(folder: &Path) -> usize {
    let mut count = 0;
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            count += round_trip_all(&path);
        } else if path.extension().is_some_and(|ending| ending == "txt") {
            let bytes = fs::read(&path).unwrap();
            round_trip(Document::read(&bytes[..]), &bytes, &path.display().to_string());
            count += 1;
        }
    }
    count
}

fn round_trip(mut document: Document, bytes: &[u8], name: &str) {
    assert!(document.to_bytes().unwrap() == bytes, "{name}");
    let mut random = fastrand::Rng::with_seed(1);
    let (width, height) = (document.grid.width(), document.grid.rows.len());
    let mut undo = Vec::new();
    for _ in 0..20 {
        let (col, row) = (random.usize(..width), random.usize(..height));
        undo.push((col, row, document.grid.rows[row].text.chars().nth(col).unwrap_or(' ')));
        document.set_cell(col, row, 'v');
    }
    // The writer reads its own bytes back.
    let painted = document.to_bytes().unwrap_or_else(|problem| panic!("{name}: {problem}"));
    assert!(painted != bytes, "{name}");
    undo.into_iter().rev().for_each(|(col, row, glyph)| document.set_cell(col, row, glyph));
    assert!(document.to_bytes().unwrap() == bytes, "{name}");
}

#[test]
fn every_level_of_the_game_goes_through_and_back() {
    assert!(round_trip_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("levels")) >= 35);
}

#[test]
#[ignore = "needs a folder of other people's levels in EMBERDEEP_CORPUS"]
fn corpus_levels_go_through_and_back() {
    let corpus = std::env::var("EMBERDEEP_CORPUS").unwrap();
    assert!(round_trip_all(&Path::new(&corpus).join("levels")) > 0);
}
