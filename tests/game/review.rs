//! `review` and `render --path`, on small levels whose faults are known.

use serde_json::{Value, json};

use crate::cli::{folder, outcome};

fn review(grid: &str, replay: &str) -> Value {
    let level = format!("rules: modern\nmoves: none\n{grid}");
    let folder = folder(&[("a.txt", level.as_bytes()), ("a.replay", replay.as_bytes())]);
    let (status, report, errors) = outcome(&folder, "review a.txt --replay a.replay --json");
    assert_eq!((status, errors.as_str()), (0, ""));
    serde_json::from_str(&report).unwrap()
}

#[test]
fn a_stroll_is_forgiving_and_is_cut_at_its_checkpoint() {
    let report = review("............\n.@...C.....o\n############", "9\n7 right\n8\n200 right");
    assert_eq!((&report["faults"], &report["forgiveness"]), (&json!([]), &json!(1.0)));
    assert_eq!((&report["presses"], &report["shortest_hold"]), (&json!(2), &json!(7)));
    let sections = report["sections"].as_array().unwrap();
    assert_eq!(sections.len(), 2);
    assert_eq!(sections.iter().flat_map(Value::as_u64).sum::<u64>(), report["ticks"]);
}

#[test]
fn of_the_jumps_that_clear_a_gap_only_the_last_two_are_tight() {
    let grid = format!("{}.@............o\n#####+++++#####", "...............\n".repeat(6));
    let reports = (10..45).map(|wait| review(&grid, &format!("{wait} right\n99 right jump")));
    let wins = reports.filter(|report| report["faults"] == json!([]));
    let shares: Vec<_> = wins.map(|report| report["forgiveness"].as_f64().unwrap()).collect();
    // One that comes too early can still be steered back.
    let [middle @ .., 0.0, 0.0] = &shares[..] else { panic!("{shares:?}") };
    assert!(!middle.is_empty() && middle.iter().all(|&share| share == 1.0), "{shares:?}");
}

#[test]
fn unfair_checkpoints_and_a_replay_that_stops_short_are_faults() {
    let faults = |grid, replay| review(grid, replay)["faults"].to_string();
    let dripping = "...v......\n..........\n..........\n..........\n.@.C.....o\n##########";
    assert!(faults(dripping, "200 right").contains("standing still for 3 seconds at 3,4 kills"));
    assert!(faults("........\n.@..o..C\n########", "99 right").contains("never lights"));
    let walled = faults("......#.\n.@.C..#o\n########", "99 right");
    assert!(walled.contains("does not win") && walled.contains("no win was found"), "{walled}");
}

#[test]
fn the_path_is_drawn_only_where_the_hero_went() {
    let level = b"rules: modern\n............\n............\n.@....o.....\n############";
    let folder = folder(&[("a.txt", level), ("a.replay", b"99 right")]);
    let [plain, marked] = ["", " --path"].map(|flag| {
        let arguments =
            format!("render a.txt --whole --replay a.replay --tick 0 --out a.png{flag}");
        assert_eq!(outcome(&folder, &arguments).0, 0);
        image::open(folder.path().join("a.png")).unwrap().into_rgba8()
    });
    let changed = marked.enumerate_pixels().filter(|&(x, y, pixel)| plain[(x, y)] != *pixel);
    let places: Vec<_> = changed.map(|(x, y, _)| (x / 16, y / 16)).collect();
    assert!(places.len() > 64 && places.iter().all(|&(col, row)| col <= 6 && row == 2));
}

#[test]
fn a_fall_shows_its_landing_and_the_spikes_beside_it_in_time() {
    let report = review(&format!("....\n.@..\n{}^..o\n####", "....\n".repeat(60)), "200\n60 right");
    assert_eq!((&report["sights"], &report["late"]), (&json!(2), &json!([])));
    assert!(report["rock"].as_f64().is_some_and(|rock| rock > 0.0 && rock < 0.01), "{report}");
}

#[test]
fn a_danger_that_is_met_just_off_the_screen_is_late_and_no_fault() {
    // The classic camera shows a third of a frame below a falling hero, which is too little.
    let level = format!("..\n@.\n{}o+\n##", "..\n".repeat(60));
    let folder = folder(&[("a.txt", level.as_bytes()), ("a.replay", b"400")]);
    let [text, json] = ["", " --json"]
        .map(|flag| outcome(&folder, &format!("review a.txt --replay a.replay --quick{flag}")).1);
    let report: Value = serde_json::from_str(&json).unwrap();
    let late = &report["late"][0];
    assert_eq!(
        [&late["what"], &late["column"], &late["row"]],
        [&json!("lava"), &json!(1), &json!(62)]
    );
    assert!(late["shown"].as_u64() < Some(30) && report["faults"] == json!([]), "{report}");
    let line = format!("late: the lava at 1,62, reached at tick {}, shows for", late["tick"]);
    assert!(text.contains(&line), "{text}");
}
