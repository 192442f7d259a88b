//! Other people's packs and levels, from the folder that `EMBERDEEP_CORPUS` names.

use std::path::{Path, PathBuf};

use emberdeep::catalog;
use emberdeep::files::read_text;
use emberdeep::sim::{Level, pack};

use crate::sharing::assert_travels;
use crate::{Desk, list};

fn files(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(&std::env::var("EMBERDEEP_CORPUS").unwrap()).join(folder);
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths.filter(|path| catalog::may_hold_levels(path)).collect();
    assert!(!paths.is_empty());
    paths
}

#[test]
#[ignore = "needs a folder of other people's packs in EMBERDEEP_CORPUS"]
fn corpus_packs_hold_what_a_json_parser_finds() {
    for path in files("packs") {
        let plans: Vec<Vec<String>> = serde_json::from_str(&read_text(&path).unwrap()).unwrap();
        let plain =
            |rows: &Vec<String>| Level::parse("", &rows.join("\n")).ok().map(|it| it.hash());
        let found = catalog::open_each(&path).into_iter().map(|it| it.ok().map(|it| it.hash()));
        assert!(found.eq(plans.iter().map(plain)), "{}", path.display());
    }
}

#[test]
#[ignore = "needs a folder of other people's levels in EMBERDEEP_CORPUS"]
fn corpus_levels_lose_no_row_and_are_the_same_in_a_script_or_under_a_title() {
    for path in files("levels") {
        let text = read_text(&path).unwrap();
        let Ok(plain) = Level::parse("", &text) else { continue };
        assert_eq!(plain.grid().height() as usize, text.lines().count(), "{}", path.display());
        let script = format!("a = {}; b = `\n{}`", list(&text), text.replace('\\', "\\\\"));
        let mut others = pack::from_script("", &script).unwrap();
        others.push(Level::parse("", &format!("Over the volcano\n{text}")));
        let hashes: Vec<_> = others.into_iter().map(|level| level.unwrap().hash()).collect();
        assert_eq!(hashes, [plain.hash(); 3], "{}", path.display());
    }
}

#[test]
#[ignore = "needs a folder of other people's levels in EMBERDEEP_CORPUS"]
fn corpus_levels_travel_in_short_codes() {
    let (desk, mut lengths) = (Desk::with(&[]), Vec::new());
    for path in [files("levels"), files("packs")].concat() {
        for (_, number) in catalog::open_each(&path).iter().zip(1..).filter(|it| it.0.is_ok()) {
            let name = format!("{}:{number}", path.display());
            let code = desk.done(&format!("share {name}"));
            assert_travels(&name, &code);
            lengths.push(code.trim().len());
        }
    }
    println!("{} levels, of up to {:?} characters", lengths.len(), lengths.iter().max());
    assert!(lengths.iter().all(|&length| length <= 2000));
}
