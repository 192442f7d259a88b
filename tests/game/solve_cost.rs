//! What `solve` and `review` cost as a level grows, in counted work and in bytes, and what they say
//! of a level or a replay that is too large.

#[path = "../../benches/support/corridor.rs"]
mod corridor;

use emberdeep::sim::Replay;
use emberdeep::solve::{Options, measure, solve};
use serde_json::{Value, json};

use crate::cli::{folder, outcome};

#[test]
fn ten_times_the_level_costs_at_most_fifteen_times_the_work_and_the_memory() {
    let [short, long] = [100, 1000].map(|columns| {
        let (level, mut replay, mut works) = (corridor::corridor(columns), None, [0; 2]);
        let solving = allocation_counter::measure(|| {
            let note = |stats| {
                works[0] = measure::work(stats);
                true
            };
            replay = solve(&level, &Options::default(), note).ok();
        });
        let reviewing = allocation_counter::measure(|| {
            let faults;
            (faults, works[1]) = measure::review(&level, replay.as_ref().unwrap());
            assert_eq!(faults, 0);
        });
        [works[0], solving.bytes_max, works[1], reviewing.bytes_max]
    });
    assert!(long.iter().zip(short).all(|(&long, short)| long <= 15 * short), "{short:?} {long:?}");
}

#[test]
fn a_corridor_of_two_thousand_columns_is_won() {
    assert!(solve(&corridor::corridor(2000), &Options::default(), |_| true).is_ok());
}

#[test]
fn a_search_that_is_refused_is_a_note_and_no_fault() {
    let (sky, floor) = (format!("{}\n", ".".repeat(2000)).repeat(200), "#".repeat(2000));
    let level = format!("rules: modern\n{sky}{:.<2000}\n{floor}", ".@..C...C...o");
    let folder = folder(&[("a.txt", level.as_bytes()), ("a.replay", b"200 right")]);
    let (_, report, _) = outcome(&folder, "review a.txt --replay a.replay --json");
    let report: Value = serde_json::from_str(&report).unwrap();
    let note = "the way on from the checkpoint at 8,200 was not searched: the level is too large \
                for the solver's memory";
    assert_eq!((&report["faults"], &report["notes"]), (&json!([]), &json!([note])));
}

#[test]
fn no_win_is_reported_past_the_end_of_the_longest_replay() {
    for (ticks_left, message) in [(0, "as long as a replay can be"), (5, "--from leaves 5 ticks")] {
        let wait = (Replay::MAX_TICKS - ticks_left).to_string();
        let folder = folder(&[("a.txt", b".....\n.@..o\n#####"), ("day.replay", wait.as_bytes())]);
        let (status, _, errors) = outcome(&folder, "solve a.txt --from day.replay --out a.replay");
        assert!(status == 1 && errors.contains(message), "{errors}");
        assert!(!folder.path().join("a.replay").exists());
    }
}
