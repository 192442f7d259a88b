//! A folder of levels, as the commands read it.

use crate::{DOTTED, Desk, list};

fn desk(manifest: &[u8]) -> Desk {
    let desk = Desk::with(&[]);
    std::fs::create_dir(desk.0.path().join("set")).unwrap();
    for name in ["Cave 10.txt", "cave 2.txt", "Boss.TXT"] {
        desk.write(&format!("set/{name}"), DOTTED);
    }
    desk.write("set/pack.json", format!("[{0}, {0}]", list(DOTTED)));
    desk.write("set/README.txt", "Five caves.");
    desk.write("set/._Boss.txt", "\0\0");
    if !manifest.is_empty() {
        desk.write("set/set.toml", manifest);
    }
    desk
}

fn names(listing: &str) -> Vec<&str> {
    listing.lines().map(|line| line.split(':').next().unwrap()).collect()
}

#[test]
fn with_no_manifest_the_order_is_that_of_the_names() {
    let desk = desk(b"");
    assert_eq!(names(&desk.done("check set")), ["Boss", "cave 2", "Cave 10", "pack 1", "pack 2"]);
    assert_eq!(names(&desk.done("check set/:3")), ["Cave 10"]);
    assert!(desk.refusal("share set").contains("the set has 5 levels: choose one, from `set:1`"));
    assert!(desk.refusal("share set:6").contains("the set has levels 1 to 5"));
}

#[test]
fn the_first_versions_manifest_gives_the_order_however_it_is_saved() {
    let text = include_str!("../samples/set.toml");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf_16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into(), windows.into_bytes(), utf_16] {
        let listing = desk(&bytes).done("check set");
        assert_eq!(names(&listing), ["Cave 10", "pack 1", "pack 2", "Boss", "cave 2"]);
    }
}

#[test]
fn a_slip_in_the_manifest_is_told_with_its_place_and_hides_no_level() {
    for (manifest, error) in [
        ("\norder = [\"bos.txt\"]", ":2:10: the folder has no level file `bos.txt`; did you mean"),
        ("order = [\"boss\", \"Boss.txt\"]", ":1:18: `Boss.txt` is in the order twice"),
        ("order = [\"../set/Boss.TXT\"]", ":1:10: the folder has no level file"),
        ("titel = \"Caves\"", ":1:1: unknown field `titel`"),
        ("title = Caves", ":1:9: "),
        ("version = 2\nworlds = []", ": the set is from a newer Emberdeep"),
    ] {
        let (status, listing, errors) = desk(manifest.as_bytes()).run("check set");
        assert_eq!((status, names(&listing).len()), (1, 5), "{manifest}");
        assert!(errors.contains(&format!("set.toml{error}")), "{errors}");
    }
}

#[test]
fn a_slip_in_the_manifest_is_not_counted_as_a_level() {
    let desk = desk(b"titel = \"Caves\"");
    assert!(desk.run("check set").2.ends_with("every level opened, but `set.toml` has an error\n"));
    assert!(desk.refusal("share set").contains("set.toml:1:1: unknown field `titel`"));
    desk.write("set/cave 2.txt", "@@o");
    assert!(desk.run("check set").2.ends_with("1 of 5 levels did not open\n"));
}

#[test]
fn a_problem_names_the_levels_own_file() {
    let desk = desk(b"");
    desk.write("set/cave 2.txt", "rules: embr\n@o");
    assert!(desk.run("check set").2.contains("cave 2.txt:1:8: unknown rules"));
}
