//! No output destroys an input: what each command may replace, extend or append to.

use std::fs::{self, File, Permissions};
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;

use crate::{DOTTED, Desk, list};

/// The commands that write a replay, up to its name. The level is `a.txt`.
const REPLAY_WRITERS: &[&str] = &[
    "solve a.txt --out",
    #[cfg(feature = "desktop")]
    "play a.txt --record",
];
/// The commands that write a PNG, up to its name.
const PICTURE_WRITERS: [&str; 3] =
    ["render a.txt --out", "lab fire --out", "sheet sheet.json --frame 0 --out"];
const GIF_WRITERS: [&str; 3] = [
    "render a.txt --tick 2 --fps 50 --out",
    "lab fire --seconds 0.04 --out",
    "sheet sheet.json --out",
];
const SHEET: &str = r#"{"frames": {"idle": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}},
    "meta": {"image": "atlas.png"}}"#;

impl Desk {
    /// With a level `a.txt`, a pack `pack.json`, and `sheet.json` with its `atlas.png`.
    fn stocked() -> Self {
        let pack = format!("[{0}, {0}]", list(DOTTED));
        let desk = Self::with(&[("a.txt", DOTTED), ("pack.json", &pack), ("sheet.json", SHEET)]);
        let atlas = image::RgbaImage::from_pixel(8, 8, image::Rgba([9, 99, 199, 255]));
        atlas.save(desk.path("atlas.png")).unwrap();
        fs::create_dir(desk.path("sub")).unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// `name` itself, and other names for the same file, all with its ending.
    fn spellings(&self, name: &str) -> [String; 5] {
        let flat = name.replace('/', "-");
        let (soft, hard) = (format!("sub/soft-{flat}"), format!("hard-{flat}"));
        symlink(format!("../{name}"), self.path(&soft)).unwrap();
        fs::hard_link(self.path(name), self.path(&hard)).unwrap();
        let whole = self.path(name).to_str().unwrap().to_owned();
        [name.to_owned(), format!("./sub/../{name}"), whole, soft, hard]
    }

    /// Expects `command` to refuse to write `name` for this `reason`, and to leave it as it was.
    #[track_caller]
    fn keeps(&self, command: &str, name: &str, reason: &str) {
        let before = self.bytes(name);
        let (status, _, errors) = self.run(&format!("{command} {name}"));
        assert!(status == 1 && errors.contains(&format!("{name}: ")), "{command} {name}: {errors}");
        assert!(errors.contains(reason), "{command} {name}: {errors}");
        assert_eq!(self.bytes(name), before, "{command} {name}");
    }

    #[track_caller]
    fn assert_wins(&self, replay: &str) {
        assert!(self.done(&format!("run a.txt --replay {replay}")).contains("won"), "{replay}");
    }

    /// Runs a line of the shell in which `game` is the binary, and gives its status.
    fn shell(&self, line: &str) -> i32 {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &line.replace("game", "\"$0\""), env!("CARGO_BIN_EXE_emberdeep")]);
        shell.current_dir(&self.0).output().unwrap().status.code().unwrap()
    }
}

/// `text` as editors save it.
fn encodings(text: &str) -> [Vec<u8>; 6] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}

#[test]
fn a_level_or_pack_that_is_read_is_kept_under_every_name() {
    let desk = Desk::stocked();
    for (file, level) in [("a.txt", "a.txt"), ("pack.json", "pack.json:2")] {
        for name in desk.spellings(file) {
            for command in REPLAY_WRITERS {
                desk.keeps(&command.replace("a.txt", level), &name, "would replace this level");
            }
        }
    }
    desk.write("a.replay", "5 left");
    for (file, what) in [("a.txt", "level"), ("a.replay", "replay")] {
        let link = format!("{what}.png");
        symlink(file, desk.path(&link)).unwrap();
        desk.keeps("render a.txt --replay a.replay --out", &link, &format!("replace this {what}"));
    }
}

#[test]
fn an_atlas_that_is_read_is_kept_under_every_name() {
    let desk = Desk::stocked();
    for name in desk.spellings("atlas.png") {
        desk.keeps("sheet sheet.json --frame 0 --out", &name, "would replace this sheet");
        desk.keeps("render a.txt --hero sheet.json --out", &name, "would replace this asset");
    }
    symlink("atlas.png", desk.path("atlas.gif")).unwrap();
    desk.keeps("sheet sheet.json --out", "atlas.gif", "is being read as atlas.png");
    // It has the sheet's name, but is not its image.
    fs::copy(desk.path("atlas.png"), desk.path("sheet.png")).unwrap();
    desk.done("render a.txt --hero sheet.json --out sheet.png");
}

#[test]
fn every_page_of_a_multipack_is_kept() {
    let desk = Desk::stocked();
    desk.write(
        "first.json",
        SHEET.replace(r#""atlas.png""#, r#""first.png", "related_multi_packs": ["sheet.json"]"#),
    );
    fs::copy(desk.path("atlas.png"), desk.path("first.png")).unwrap();
    desk.keeps("sheet first.json --frame 0 --out", "atlas.png", "would replace this sheet");
}

#[test]
fn the_files_of_an_assets_folder_are_kept() {
    let desk = Desk::stocked();
    desk.done("assets mine");
    let (render, reason) = ("render a.txt --assets mine --out", "would replace this asset");
    desk.keeps(render, "mine/sprites/hero.png", reason);
    fs::remove_file(desk.path("mine/sprites/hero.json")).unwrap();
    desk.keeps(render, "mine/sprites/hero.png", reason);
    #[cfg(feature = "desktop")]
    desk.keeps("play a.txt --assets mine --record", "mine/sprites/hero.png", reason);
    for _ in 0..2 {
        desk.done("render a.txt --assets mine --out mine/preview.png");
    }
}

#[test]
fn a_file_of_another_kind_is_kept() {
    let desk = Desk::stocked();
    let walled = "name: Cell\nrules: modern\n\n#####\n#@.o#\n#####\n";
    let log = "It began.\nformat: 1\nlevel: 0123456789abcdef\n5 left\nand it ended\n";
    for text in [DOTTED, walled, log, SHEET, "Buy milk\n", "# Notes\n", "10\n20\n", "key: value\n"]
    {
        desk.write("other.txt", text);
        for command in REPLAY_WRITERS {
            desk.keeps(command, "other.txt", "something other than a replay");
        }
    }
    desk.write("level.replay", walled);
    for name in ["level.replay", "atlas.png", "pack.json"] {
        desk.keeps(REPLAY_WRITERS[0], name, "something other than a replay");
    }
    for (commands, name) in [(PICTURE_WRITERS, "text.png"), (GIF_WRITERS, "text.gif")] {
        desk.write(name, DOTTED);
        for command in commands {
            desk.keeps(command, name, "something other than a PNG or GIF picture");
        }
    }
}

#[test]
fn a_read_only_file_is_kept() {
    let desk = Desk::stocked();
    desk.write("a.replay", "5 left");
    fs::copy(desk.path("atlas.png"), desk.path("a.png")).unwrap();
    for (commands, name) in [(REPLAY_WRITERS, "a.replay"), (&PICTURE_WRITERS, "a.png")] {
        fs::set_permissions(desk.path(name), Permissions::from_mode(0o444)).unwrap();
        commands.iter().for_each(|command| desk.keeps(command, name, "the file is read-only"));
    }
    desk.keeps("solve a.txt --from a.replay --out", "a.replay", "the file is read-only");
}

#[test]
fn what_cannot_be_written_is_refused_before_the_search() {
    // A search would end with another error.
    let desk = Desk::with(&[("a.txt", "#######\n#...#.#\n#@o.#o#\n#######\n")]);
    symlink("loop", desk.path("loop")).unwrap();
    symlink("gone/a.replay", desk.path("astray")).unwrap();
    for (name, reason) in [
        (".", "this is a folder"),
        ("new/", "no such file or folder"),
        ("gone/../a.txt", "no such file or folder"),
        ("astray", "no such file or folder"),
        ("loop", "symbolic links"),
    ] {
        for command in REPLAY_WRITERS {
            let errors = desk.refusal(&format!("{command} {name}"));
            assert!(errors.contains(&format!("{name}: ")) && errors.contains(reason), "{errors}");
        }
    }
}

#[test]
fn a_replay_replaces_a_replay_or_an_empty_file() {
    let desk = Desk::stocked();
    let of_another_level = "format: 1\nrules: 7\nlevel: 0123456789abcdef\n5\n";
    for text in [of_another_level, "My best\n5 left # go\n"] {
        for bytes in encodings(text).into_iter().chain([Vec::new()]) {
            desk.write("old.txt", bytes);
            desk.done("solve a.txt --out old.txt");
            desk.assert_wins("old.txt");
        }
    }
    desk.write("wait.replay", "60");
    desk.done("solve a.txt --out wait.replay");
    desk.assert_wins("wait.replay");
}

#[test]
fn a_picture_replaces_a_picture_or_an_empty_file() {
    let desk = Desk::stocked();
    for (commands, name) in [(PICTURE_WRITERS, "a.png"), (GIF_WRITERS, "a.gif")] {
        desk.write(name, "");
        for command in commands {
            let before = desk.bytes(name);
            desk.done(&format!("{command} {name}"));
            assert_ne!(desk.bytes(name), before);
            image::open(desk.path(name)).unwrap();
        }
    }
}

#[test]
fn a_link_that_leads_nowhere_stays_a_link() {
    let desk = Desk::stocked();
    symlink("../new.replay", desk.path("sub/link")).unwrap();
    for _ in 0..2 {
        desk.done("solve a.txt --out sub/link");
        assert!(desk.path("sub/link").is_symlink());
        desk.assert_wins("new.replay");
    }
    fs::create_dir(desk.path("sub/sprites")).unwrap();
    symlink("elsewhere.png", desk.path("sub/sprites/hero.png")).unwrap();
    assert!(desk.done("assets sub").contains("kept 1 "));
    assert!(desk.path("sub/sprites/hero.png").is_symlink());
}

#[test]
fn a_replay_that_is_continued_keeps_every_byte() {
    let desk = Desk::stocked();
    for text in ["My start\nauthor: me\n2 left\n", "3\n2 left # no last line break"] {
        for before in encodings(text) {
            desk.write("a.replay", &before);
            desk.done("solve a.txt --from a.replay --out ./sub/../a.replay");
            let after = desk.bytes("a.replay");
            assert!(after.starts_with(&before));
            desk.assert_wins("a.replay");
            desk.done("solve a.txt --from a.replay --out a.replay");
            assert_eq!(desk.bytes("a.replay"), after, "a win has nothing to add");
        }
    }
}

#[test]
fn a_stream_is_appended_to() {
    let desk = Desk::stocked();
    desk.done("solve a.txt --out a.replay");
    symlink("/dev/stdout", desk.path("link")).unwrap();
    let expected = [b"earlier\n".to_vec(), desk.bytes("a.replay")].concat();
    for out in ["/dev/stdout >>", "/dev/fd/1 >>", "link >>", "/dev/stderr 2>>", "/dev/fd/3 3>>"] {
        desk.write("log", "earlier\n");
        assert_eq!(desk.shell(&format!("game solve a.txt --out {out} log")), 0, "{out}");
        assert_eq!(desk.bytes("log"), expected, "{out}");
    }
    assert_eq!(desk.done("solve a.txt --out /dev/stdout").into_bytes(), desk.bytes("a.replay"));
    assert!(desk.done("solve a.txt --out /dev/null").contains("ticks"));
}

#[test]
fn a_picture_goes_to_a_stream_too() {
    let desk = Desk::stocked();
    for (commands, name) in [(PICTURE_WRITERS, "a.png"), (GIF_WRITERS, "a.gif")] {
        for command in commands {
            desk.done(&format!("{command} {name}"));
            let mut log = File::create(desk.path("log")).unwrap();
            log.write_all(b"earlier").unwrap();
            let status = desk.command(&format!("{command} /dev/stdout")).stdout(log).status();
            assert!(status.unwrap().success(), "{command}");
            assert!(desk.bytes("log") == [b"earlier".to_vec(), desk.bytes(name)].concat());
        }
    }
}

#[test]
fn a_stream_never_leads_into_an_input() {
    let desk = Desk::stocked();
    desk.write("a.replay", "2 left");
    for input in ["a.txt", "a.replay"] {
        let before = desk.bytes(input);
        let line = format!("game solve a.txt --from a.replay --out /dev/stdout >> {input}");
        assert_eq!((desk.shell(&line), desk.bytes(input)), (1, before));
    }
}
