//! The headers of talk: how they are read, and that play takes no notice of them.

use crate::level;

const GRID: &str = "..........\n..........\n.@......E.\n##########\n##########";

fn with(headers: &str) -> String {
    format!("rules: ember\n{headers}\n{GRID}")
}

fn warnings(headers: &str) -> Vec<String> {
    level(&with(headers)).warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn talk_is_no_part_of_the_hash() {
    let headers = "figure: baker 5,2\ntalk: Hello.\nwords: 4,0 Welcome\nwick: 3,1 6,1";
    assert_eq!(warnings(headers), [""; 0]);
    assert_eq!(level(&with(headers)).hash(), level(&with("")).hash());
}

#[test]
fn headers_may_be_typed_in_any_case_and_spacing() {
    for headers in [
        "Figure:  Grandmother  5, 2\nTALK: Grandmother (Cross) : Well?",
        "figure: warden and grandmother 5 2 After Boss\ntalk: hero, glad: Good.",
        "figure: none 5,0\ntalk: There is one rule here: walk.",
        "wick: 3, 1; 6, 1",
    ] {
        assert_eq!(warnings(headers), [""; 0], "{headers}");
    }
}

#[test]
fn each_slip_is_one_warning_on_its_line() {
    for (headers, line, words) in [
        ("figure: grandmohter 5,2\ntalk: Hello.", 2, "did you mean `grandmother`?"),
        ("figure: baker 5,2\ntalk: bakr: Hello.", 3, "did you mean `baker`?"),
        ("figure: baker 5,2\ntalk: baker crss: Hello.", 3, "did you mean `cross`?"),
        ("figure: baker 5,2\ntalk: baker:", 3, "no words"),
        ("figure: baker 5,3", 2, "is not open; did you mean `5,2`?"),
        ("figure: baker 5,0", 2, "nothing under it to stand on; did you mean `5,2`?"),
        ("figure: baker 50,2\ntalk: Hello.", 2, "outside the grid, from 0,0 to 9,4"),
        ("figure: baker ?,?\ntalk: Hello.", 2, "expected a cell as COL,ROW"),
        ("figure: baker 99999999999,2", 2, "expected a cell as COL,ROW"),
        ("figure: baker", 2, "found nothing"),
        ("figure: baker 5,2 later", 2, "only `after boss` may follow"),
        ("talk: baker: Hello.", 2, "put a `figure:` line above it"),
        ("words: 4,0", 2, "no words after the place"),
        ("wick: 3,1 é", 2, "a wick is lost"),
        ("figuer: baker 5,2", 2, "did you mean `figure`?"),
    ] {
        let found = warnings(headers);
        let is_right = |it: &String| it.starts_with(&format!("line {line}:")) && it.contains(words);
        assert!(found.len() == 1 && is_right(&found[0]), "{headers}: {found:?}");
    }
}
