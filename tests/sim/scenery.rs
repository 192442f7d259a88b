//! The headers that set a level's look.

use emberdeep::sim::Level;

fn level(headers: &str) -> Level {
    Level::parse("", &format!("{headers}\n......\n.@...o\n######")).unwrap()
}

fn warnings(headers: &str) -> Vec<String> {
    level(headers).warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn the_look_is_no_part_of_play_however_it_is_typed() {
    let headers = "Backdrop: FUNGI\ntint: #C040a0\nweather:Spores\nshadows: On\n\
                   prop: Fern 3, 1 (4,1) Flipped; 0 0\nlandmark: giant toadstool 2,1";
    assert_eq!(warnings(headers), [""; 0]);
    assert_eq!(level(headers).hash(), level("").hash());
}

#[test]
fn a_slip_is_a_warning_with_its_line_and_cause() {
    let slips = [
        ("backdrop: fungy", "did you mean `fungi`?"),
        ("weather: snwo", "did you mean `snow`?"),
        ("shadows: maybe", "the choices are `on`, `off`"),
        ("tint: blue", "write a colour as RRGGBB"),
        ("tint: +12345", "write a colour as RRGGBB"),
        ("prop:", "needs a name and a place"),
        ("prop: 3,1", "needs a name and a place"),
        ("landmark: whale", "needs a name and a place"),
        ("prop: fern 3", "`3` is no place"),
        ("prop: fern 3,1 fliped", "did you mean `flipped`?"),
        ("prop: fern 3,99999999999", "`99999999999` is no place"),
        ("prop: fern 1,1 6,1", "6,1 is outside the grid, which runs from 0,0 to 5,2"),
        ("prop: fern -1,1", "-1,1 is outside the grid"),
        (&format!("prop: fern{}", " 1,1".repeat(2001)), "past the limit of 2000"),
    ];
    for (header, cause) in slips {
        let found = warnings(&format!("name: Slip\n{header}"));
        let is_told =
            matches!(&found[..], [one] if one.starts_with("line 2: ") && one.contains(cause));
        assert!(is_told, "{header:.40}: {found:?}");
    }
}
