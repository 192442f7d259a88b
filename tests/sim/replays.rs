//! Reading and writing replays.

use emberdeep::sim::{Buttons, Replay};

use crate::level;

fn parse(text: &str) -> Result<Replay, String> {
    Replay::parse(text, &level("@o")).map_err(|problem| problem.to_string())
}

#[test]
fn what_is_written_reads_back_the_same() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut replay = Replay::default();
    let mut pushed = Vec::new();
    for _ in 0..200 {
        assert_eq!(parse(&replay.to_text(&level("@o"))).as_ref(), Ok(&replay));
        pushed
            .extend([Buttons::from_bits_truncate(random.u8(..).into())].repeat(random.usize(1..4)));
        pushed[replay.ticks() as usize..].iter().for_each(|&buttons| replay.push(buttons));
    }
    assert_eq!(replay.buttons().collect::<Vec<_>>(), pushed);
}

#[test]
fn case_spacing_and_comments_do_not_matter() {
    let typed =
        parse("# mine: good\r\n FORMAT : 1\r\n\r\n 1\tJump  RIGHT # go\r1 right jump\r\n0 up\r\n1");
    let held = Buttons::RIGHT | Buttons::JUMP;
    assert_eq!(typed.unwrap().buttons().collect::<Vec<_>>(), [held, held, Buttons::empty()]);
}

#[test]
fn bad_replays_say_where_and_why() {
    let too_long = "column 1: the replay is longer than the limit of 24 hours";
    for (text, expected) in [
        ("# nothing\n", "the replay is empty: it needs lines such as `12 right jump`"),
        ("5\n -3 left", "line 2, column 2: expected a whole number of ticks, found `-3`"),
        (
            "5 left jmup",
            "line 1, column 8: unknown button `jmup`; \
             the buttons are: left right up down jump dash attack retry endless unharmed; \
             did you mean `jump`?",
        ),
        ("5\nformat: 1", "line 2: headers must come first"),
        ("format: 2", "line 1: the replay is in format `2`, but only 1 is known"),
        (
            "rules: 9",
            "line 1: the replay was made under rules version `9`, not 1; \
             remove this line to play it anyway",
        ),
        ("5184000\n1", &format!("line 2, {too_long}")),
        ("99999999999999999999999", &format!("line 1, {too_long}")),
    ] {
        assert_eq!(parse(text).unwrap_err(), expected);
    }
}

#[test]
fn a_replay_of_another_level_is_refused() {
    let error = parse(&Replay::default().to_text(&level("@.o"))).unwrap_err();
    assert!(error.starts_with("line 3: the replay was made for level `"), "{error}");
}
