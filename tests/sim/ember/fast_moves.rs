//! The long low leap, the high wall jump and lent speed: how far each goes, and its window.

use emberdeep::catalog;
use emberdeep::sim::Status;

use super::*;

/// The waits for which a script makes just `fast_move`. They lie together, and modern rules have none.
#[track_caller]
fn window(ground: &str, fast_move: FastMove, script: impl Fn(u32) -> String) -> Vec<u32> {
    let made = |wait| both(ground).map(|mut world| play(&mut world, &script(wait)).fast_moves());
    let waits: Vec<_> = (0..200).filter(|&wait| made(wait) == [vec![], vec![fast_move]]).collect();
    assert!(waits.len() >= 4 && waits[3] == waits[0] + 3, "{waits:?}");
    waits
}

#[test]
fn a_dash_down_and_ahead_and_then_a_jump_is_a_long_low_leap() {
    let script = |wait| format!("4 right down dash, {wait} right, 5 right jump");
    assert_eq!(window(&flat(90), FastMove::Leap, script).len(), 15);

    let [modern, ember] = both(&flat(90)).map(|mut world| {
        let rise = play(&mut world.clone(), "4 right down dash, 60 right jump").rise;
        play(&mut world, "4 right down dash, 1 right jump");
        let from = world.hero().body.x;
        until(&mut world, Buttons::RIGHT | Buttons::JUMP, |world| world.hero().is_grounded());
        (world.hero().body.x - from, rise)
    });
    assert!(ember.0 > 1.5 * modern.0 && ember.1 < 0.6 * modern.1, "{modern:?} {ember:?}");
}

#[test]
fn a_leap_out_of_a_dive_gives_the_dash_back_and_can_be_stopped() {
    let mut world = room("ember", &flat(90));
    let trip = play(&mut world, "3 right jump, 6 right, 8 right down dash, 4 right jump");
    assert_eq!((trip.fast_moves(), world.hero().has_dash()), (vec![FastMove::Leap], true));
    let from = world.hero().body.x;
    play(&mut world, "60 jump");
    assert!(world.hero().body.x - from < 5.0);
}

#[test]
fn a_wall_jump_out_of_an_upward_dash_goes_high() {
    let ground = format!("{}..@#\n####", "...#\n".repeat(20));
    let script = |wait| format!("10 right, 4 up dash, {wait}, 60 jump");
    window(&ground, FastMove::Soar, script);
    let [modern, ember] = both(&ground).map(|mut world| play(&mut world, &script(7)).rise);
    assert!(ember > modern + 3.0, "{modern} {ember}");
}

#[test]
fn a_jump_as_a_spring_throws_goes_higher() {
    let ground = format!("..@..\n{}..S..\n#####", ".....\n".repeat(4));
    let waits = window(&ground, FastMove::Boost, |wait| format!("{}, 1 jump, 10", 10 + wait % 60));
    let rise = |script: &str| play(&mut room("ember", &ground), script).rise;
    assert!(rise(&format!("{}, 1 jump, 60", 10 + waits[0])) > rise("90") + 2.0);
}

#[test]
fn a_jump_as_a_platform_stops_takes_its_speed() {
    let ferry = "..@..........................\n..H.....x....................\n#############################";
    let script = |wait| format!("{wait}, 2 right, 30 right jump");
    let waits = window(ferry, FastMove::Boost, script);
    let [modern, ember] = both(ferry).map(|mut world| {
        play(&mut world, &script(waits[0]));
        world.hero().body.x
    });
    assert!(ember > modern + 1.0, "{modern} {ember}");

    let lift = "..x..\n.....\n.....\n..@..\n..I..\n#####";
    let waits = window(lift, FastMove::Boost, |wait| format!("{}, 5 jump", wait % 100));
    let rise = |mut world| play(&mut world, &format!("{}, 60 jump", waits[0])).rise;
    let [modern, ember] = both(lift).map(rise);
    assert!(ember > modern + 1.5, "{modern} {ember}");
}

#[test]
fn a_chain_of_leaps_beats_any_mashing_of_dash_by_two_fifths() {
    let ticks = |world: &World, round: &str| {
        let mut world = world.clone();
        let round: Vec<_> =
            Replay::parse(&round.replace(',', "\n"), world.level()).unwrap().buttons().collect();
        let arrives = |&held: &Buttons| {
            world.step(held);
            column(&world) >= 400
        };
        round.iter().cycle().position(arrives).unwrap()
    };
    let [modern, ember] = both(&flat(420));
    let rounds =
        (1..=8).flat_map(|on| (1..=16).map(move |off| format!("{on} right dash, {off} right")));
    let mashing = rounds.map(|round| ticks(&ember, &round)).min().unwrap();
    let chain = "4 right down dash, 28 right jump";
    println!(
        "mashing {mashing}, chain {}, modern chain {}",
        ticks(&ember, chain),
        ticks(&modern, chain)
    );
    assert!(ticks(&ember, chain) * 10 <= mashing * 6);
    assert!(ticks(&modern, chain) >= mashing * 9 / 10);
}

/// The plain replays are the quickest that a search found with any other move, mashing included.
#[test]
fn in_three_levels_fast_moves_are_two_fifths_faster_than_all_else() {
    for id in ["2-04", "2-06", "3-03"] {
        let [fast, plain] = ["fast", "plain"].map(|kind| {
            let course = format!("{}/tests/sim/ember/races/{id}", env!("CARGO_MANIFEST_DIR"));
            let level = catalog::open(&format!("{course}.txt")).unwrap();
            let path = format!("{course}.{kind}.replay");
            let buttons: Vec<_> =
                catalog::open_replay(path.as_ref(), &level).unwrap().buttons().collect();
            // The win cuts the last hold short.
            assert!(
                buttons.chunk_by(PartialEq::eq).rev().skip(1).all(|hold| hold.len() >= 4),
                "{path}"
            );
            let mut world = World::new(level);
            let events = buttons.into_iter().flat_map(|held| hold(&mut world, 1, held)).collect();
            assert_eq!((world.status(), world.deaths()), (Status::Won, 0), "{path}");
            (world.clock(), Trip { rise: 0.0, events }.fast_moves().len())
        });
        assert!(fast.1 >= 3 && plain.1 == 0, "{id}: {fast:?} {plain:?}");
        assert!(plain.0 * 10 >= fast.0 * 14, "{id}: {fast:?} {plain:?}");
    }
}
