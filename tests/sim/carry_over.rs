//! What the hero has done outlasts an edit of the level.

use std::sync::Arc;

use emberdeep::sim::{Buttons, Level, Run, Status};

const KEEP: &str = "\
######################
#......D........D....#
#......D........D....#
#@.o.k.D..C.k...D..o.#
######################";

fn level(rules: &str, grid: &str) -> Arc<Level> {
    Arc::new(Level::parse("keep", &format!("rules: {rules}\n{grid}")).unwrap())
}

fn hold(run: &mut Run, buttons: Buttons, ticks: u32) {
    (0..ticks).for_each(|_| _ = run.step(buttons));
}

/// With the first door open, the checkpoint lit and the second key in hand.
fn between_the_doors(rules: &str) -> Run {
    let mut run = Run::without_lives(vec![level(rules, KEEP)]);
    while run.world().hero().body.x < 13.0 {
        run.step(Buttons::RIGHT);
    }
    hold(&mut run, Buttons::empty(), 20);
    assert_eq!((run.world().keys(), run.world().coins_left()), (1, 1));
    run
}

fn column(run: &Run) -> i32 {
    run.world().hero().body.x as i32
}

#[test]
fn keys_doors_coins_and_checkpoints_outlast_any_edit() {
    let each_row =
        |edit: &dyn Fn(&str) -> String| KEEP.lines().map(edit).collect::<Vec<_>>().join("\n");
    let widened = |at: usize| {
        each_row(&|row| format!("{}{}{}", &row[..at], row[20..21].repeat(3), &row[at..]))
    };
    let taller = KEEP.replacen("\n", "\n#......D........D....#\n", 1);
    let edits = [
        ("a cell", KEEP.replacen("D....#", "D..#.#", 1), 0),
        ("columns before", widened(1), 3),
        ("columns after", widened(20), 0),
        ("a row above", format!("{}\n{KEEP}", "#".repeat(22)), 0),
        ("taller doors", taller, 0),
    ];
    for rules in ["modern", "ember"] {
        for (what, grid, shift) in &edits {
            let mut run = between_the_doors(rules);
            let was = column(&run);
            assert!(run.replace_level(0, level(rules, grid)));
            let world = run.world();
            assert_eq!(
                (world.keys(), world.coins_left(), column(&run)),
                (1, 1, was + shift),
                "{what}"
            );

            let mut back = run.clone();
            hold(&mut back, Buttons::LEFT, 200);
            assert_eq!((column(&back), back.world().keys()), (1, 1), "{what}: the door is open");

            hold(&mut run, Buttons::RETRY, 1);
            hold(&mut run, Buttons::empty(), 90);
            assert_eq!(
                (column(&run), run.world().keys()),
                (10 + shift, 0),
                "{what}: the checkpoint"
            );
            hold(&mut run, Buttons::RIGHT, 120);
            assert_eq!(run.world().status(), Status::Won, "{what}");
        }
    }
}

#[test]
fn a_hero_under_new_rock_goes_back_to_its_checkpoint() {
    let mut run = between_the_doors("ember");
    run.replace_level(0, level("ember", &KEEP.replace("k...D", "k###D")));
    assert_eq!((column(&run), run.world().keys()), (10, 1));
}

#[test]
fn the_level_can_still_be_won_when_its_last_coin_is_erased() {
    let mut run = between_the_doors("modern");
    run.replace_level(0, level("modern", &KEEP.replace("..o.#", "....#")));
    assert_eq!(run.world().coins_left(), 1);
    while run.world().status() == Status::Playing && run.world().tick() < 300 {
        run.step(Buttons::LEFT);
    }
    assert_eq!(run.world().status(), Status::Won);
}
