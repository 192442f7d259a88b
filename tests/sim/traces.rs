//! The classic rules against what the original game gives after each tick.

use std::path::Path;

use emberdeep::catalog;
use emberdeep::sim::World;
use serde_json::Value;

fn compare(case: &Path) {
    let level = catalog::open(case.to_str().unwrap()).unwrap();
    let replay = catalog::open_replay(&case.with_extension("replay"), &level).unwrap();
    let trace = std::fs::read_to_string(case.with_extension("jsonl")).unwrap();
    let mut world = World::new(level);
    let mut buttons = replay.buttons();
    for line in trace.lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        world.step(buttons.next().unwrap());
        let context = format!("{}: expected {line}, got {:?}", case.display(), world.hero());
        assert_eq!(expected["tick"], world.tick(), "{context}");
        assert_eq!(expected["status"], format!("{:?}", world.status()).to_lowercase(), "{context}");
        if expected["status"] != "lost" {
            assert_eq!(expected["coins"], world.coins_left(), "{context}");
            for (axis, actual) in [("x", world.hero().body.x), ("y", world.hero().body.y)] {
                assert!((expected[axis].as_f64().unwrap() - actual).abs() < 1e-9, "{context}");
            }
        }
    }
}

#[test]
fn every_trace_matches_the_original() {
    let cases = crate::built_in::levels_in(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/traces"));
    assert_eq!(cases.len(), 34);
    cases.iter().for_each(|case| compare(case));
}
