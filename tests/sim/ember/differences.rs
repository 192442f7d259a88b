//! Winning, dying, the clock and the controls.

use emberdeep::sim::{Goal, RuleSet, Status, Strike};

use super::*;

fn worlds(grid: &str) -> [World; 2] {
    ["modern", "ember"].map(|rules| World::new(level(&format!("rules: {rules}\n{grid}"))))
}

#[test]
fn the_lamp_wins_and_the_last_coin_does_not() {
    let [modern, ember] = worlds("..........\n.@.o....E.\n##########").map(|mut world| {
        until(&mut world, Buttons::RIGHT, |world| world.status() == Status::Won);
        (column(&world), world.coins_left())
    });
    assert_eq!((modern, ember), ((2, 0), (7, 0)));
}

#[test]
fn with_no_lamp_the_last_ember_wins_and_with_no_ember_the_lamp() {
    for grid in [".....\n.@.o.\n#####", ".....\n.@.E.\n#####"] {
        let mut world = World::new(level(&format!("rules: ember\n{grid}")));
        assert_eq!(world.level().rule_set(), RuleSet::Ember);
        play(&mut world, "30 right");
        assert_eq!(world.status(), Status::Won);
    }
}

#[test]
fn embers_may_be_left_and_a_jump_cannot_miss_the_lamp() {
    let [modern, ember] = both(".@...E.......\n#############").map(|mut world| {
        play(&mut world, "10 right, 60 right jump");
        (world.status(), world.coins_left())
    });
    assert_eq!((modern, ember), ((Status::Playing, 1), (Status::Won, 1)));
}

#[test]
fn a_checkpoint_lights_with_a_coin_left_behind() {
    let columns = worlds("..........\no.@...C...\n##########").map(|mut world| {
        play(&mut world, "50 right");
        die(&mut world);
        column(&world)
    });
    assert_eq!(columns, [2, 6]);
}

#[test]
fn a_death_keeps_the_embers_but_not_a_key() {
    let kept = both(".@.o.k.o....\n############").map(|mut world| {
        play(&mut world, "60 right");
        die(&mut world);
        let lying = world.actors().iter().filter(|it| it.goal() == Some(Goal::Coin)).count();
        (world.coins_left(), lying, world.keys())
    });
    assert_eq!(kept, [(3, 3, 0), (1, 1, 0)]);
}

#[test]
fn a_checkpoint_that_is_passed_again_keeps_the_key_that_is_brought_to_it() {
    let mut world = room("ember", ".@..C...k..\n###########");
    play(&mut world, "60 right, 50 left");
    die(&mut world);
    assert_eq!((column(&world), world.keys()), (4, 1));
}

#[test]
fn the_gem_is_kept_once_the_hero_stands_safe() {
    for (script, kept) in [("8 jump", [false, false]), ("70 jump", [false, true])] {
        let has_gem = both(".g...\n.....\n.@...\n#####").map(|mut world| {
            play(&mut world, script);
            assert!(world.has_gem());
            die(&mut world);
            let is_lying = world.actors().iter().any(|it| it.goal() == Some(Goal::Gem));
            assert_eq!(is_lying, !world.has_gem());
            world.has_gem()
        });
        assert_eq!(has_gem, kept, "{script}");
    }
}

#[test]
fn the_clock_waits_for_the_first_press_and_stops_at_the_win() {
    let clocks = worlds(".....\n.@.o.\n#####").map(|mut world| {
        play(&mut world, "20, 20 unharmed");
        let ticks = until(&mut world, Buttons::RIGHT, |world| world.status() == Status::Won);
        play(&mut world, "30 right");
        world.clock() - ticks
    });
    assert_eq!(clocks, [40, 0]);
}

#[test]
fn jump_and_dash_on_one_tick_are_the_dash_jump() {
    let rises = |script| both(&flat(40)).map(|mut world| play(&mut world, script).rise);
    let [modern, ember] = rises("5, 20 jump dash right, 40 right");
    let apart = rises("5, 1 dash right, 19 jump dash right, 40 right");
    assert!(modern < 0.5 && ember > 3.0, "{modern} {ember}");
    assert_eq!(apart, [ember; 2]);
}

#[test]
fn no_press_lowers_a_throw() {
    let rises = |script: String| {
        both("..@f..S....\n###########").map(|mut world| {
            until(&mut world, Buttons::RIGHT, |world| world.hero().velocity.y < -25.0);
            // Only this throw counts, and not one that the hero falls back into.
            let replay = Replay::parse(&script.replace(',', "\n"), world.level()).unwrap();
            let start = world.hero().body.y;
            let heights = replay.buttons().map_while(|held| {
                let is_thrown_again =
                    matches!(hold(&mut world, 1, held)[..], [.., Event::Sprung { .. }]);
                (!is_thrown_again).then(|| start - world.hero().body.y)
            });
            heights.fold(0.0, f64::max)
        })
    };
    let [modern, plain] = rises("60".to_owned());
    assert_eq!(modern, plain);
    assert!(rises("3 jump, 57".to_owned())[0] < plain - 2.0);
    for wait in 0..26 {
        for press in ["1 jump", "40 jump", "4 up dash", "4 attack", "4 down attack", "30 down"] {
            let rise = rises(format!("{wait}, {press}, 60"))[1];
            assert!(rise >= plain - 0.1, "{press} after {wait}: {rise} for {plain}");
        }
    }
}

#[test]
fn down_falls_faster() {
    let air = ".....\n".repeat(30);
    let fall = |held| {
        both(&format!("..@..\n{air}#####"))
            .map(|mut world| until(&mut world, held, |world| world.hero().body.bottom() == 51.0))
    };
    let (plain, down) = (fall(NONE), fall(Buttons::DOWN));
    assert_eq!([plain[1], down[0]], [plain[0]; 2]);
    assert!(down[1] * 4 < plain[0] * 3, "{down:?} {plain:?}");
}

#[test]
fn up_with_attack_strikes_upwards() {
    let blocks = both("..B..\n.....\n..@..\n#####").map(|mut world| {
        let events = play(&mut world, "20 up attack").events;
        (events[0], world.actors().iter().any(|actor| actor.is_solid()))
    });
    assert_eq!(blocks, [(Event::Swung(Strike::First), true), (Event::Swung(Strike::Up), false)]);
}
