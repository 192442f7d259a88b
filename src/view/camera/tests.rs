//! The camera along every proof of the campaign.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::Foresight;
use crate::sim::{Level, Replay};

/// No proof of a world may come to anything that has shown for fewer ticks than `least`.
fn world_is_foreseen(world: &str, least: u32) {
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
        let too_late = found.late.iter().filter(|late| late.shown < least);
        late.extend(too_late.map(|late| format!("{name}: {late:?}")));
        rock.push(found.rock);
    }
    assert!(rock.len() >= 20);
    let mean = rock.iter().sum::<f64>() / rock.len() as f64;
    println!("world {world}: {} proofs, {mean:.4} rock", rock.len());
    assert!(late.is_empty(), "{late:#?}");
}

#[test]
fn moss_hollow_has_no_late_sight() {
    world_is_foreseen("1", 30);
}

#[test]
fn crystal_galleries_have_no_late_sight() {
    world_is_foreseen("2", 30);
}

#[test]
fn the_forge_has_no_late_sight() {
    world_is_foreseen("3", 30);
}

#[test]
fn the_long_stair_has_no_late_sight() {
    world_is_foreseen("4", 30);
}

#[test]
fn the_cinders_show_everything_for_a_third_of_a_second() {
    world_is_foreseen("5", 20);
}
