//! The camera along every proof of the campaign.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::Foresight;
use crate::sim::{Level, Replay};

/// The cells about which a proof still outruns the view. `docs/camera.md` lists them too.
const STILL_LATE: [(&str, [i32; 2]); 11] = [
    ("1-09", [52, 96]),
    ("2-03", [9, 32]),
    ("2-03", [44, 40]),
    ("2-07", [142, 36]),
    ("2-07", [146, 24]),
    ("2-09", [78, 36]),
    ("2-10", [188, 47]),
    ("2-10", [213, 11]),
    ("2-10", [223, 57]),
    ("3-08", [11, 38]),
    ("3-08", [14, 34]),
];

fn is_known(id: &str, [col, row]: [i32; 2]) -> bool {
    STILL_LATE
        .iter()
        .any(|&(level, [x, y])| level == id && (col - x).abs().max((row - y).abs()) <= 3)
}

fn world_is_foreseen(world: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels").join(world);
    let (mut late, mut rock) = (Vec::new(), Vec::new());
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        let Some((id, _)) = name.split_once('.').filter(|_| name.ends_with(".replay")) else {
            continue;
        };
        let text = fs::read_to_string(folder.join(format!("{id}.txt"))).unwrap();
        let level = Arc::new(Level::parse(id, &text).unwrap());
        let proof = Replay::parse(&fs::read_to_string(&path).unwrap(), &level).unwrap();
        let found = Foresight::along(&level, &proof);
        assert!(found.sights > 0, "{name}");
        let new = found.late.iter().filter(|late| !is_known(id, late.cell));
        late.extend(new.map(|late| format!("{name}: {late:?}")));
        rock.push(found.rock);
    }
    assert!(rock.len() >= 20);
    let mean = rock.iter().sum::<f64>() / rock.len() as f64;
    println!("world {world}: {} proofs, {mean:.4} rock", rock.len());
    assert!(late.is_empty(), "{late:#?}");
}

#[test]
fn moss_hollow_has_no_late_sight_but_those_listed() {
    world_is_foreseen("1");
}

#[test]
fn crystal_galleries_have_no_late_sight_but_those_listed() {
    world_is_foreseen("2");
}

#[test]
fn the_forge_has_no_late_sight_but_those_listed() {
    world_is_foreseen("3");
}
