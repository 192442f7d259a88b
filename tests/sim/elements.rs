//! Water, wind and swap blocks.

use emberdeep::sim::{Buttons, Cell, Event, HeroState, Replay, World};

use crate::{hold, level};

/// `ground` under twenty rows of air with an ember in their corner.
fn room(ground: &str) -> World {
    let air = ".".repeat(ground.lines().next().unwrap().len() - 1);
    let sky = format!(".{air}\n").repeat(19);
    World::new(level(&format!("rules: ember\no{air}\n{sky}{ground}")))
}

/// The row at which `ground` begins.
const TOP: f64 = 20.0;

/// Plays the lines of a replay, written with commas between them, and gives the highest that the
/// hero's soles were above [`TOP`].
fn play(world: &mut World, script: &str) -> f64 {
    let replay = Replay::parse(&script.replace(',', "\n"), world.level()).unwrap();
    let heights = replay.buttons().map(|held| {
        world.step(held);
        TOP - world.hero().body.bottom()
    });
    heights.fold(f64::MIN, f64::max)
}

/// A hero on the floor of a pool.
fn pool(depth: usize) -> World {
    let water = format!("{}\n", ";".repeat(40)).repeat(depth - 1);
    room(&format!("{water};;;@{}\n{}", ";".repeat(36), "#".repeat(40)))
}

/// How far the hero goes to the right.
fn carried(world: &mut World, script: &str) -> f64 {
    let start = world.hero().body.x;
    play(world, script);
    world.hero().body.x - start
}

/// A hero in the middle of a floor, with `glyph` all round.
fn field(glyph: &str) -> World {
    let side = glyph.repeat(30);
    let air = format!("{side}{glyph}{side}\n").repeat(5);
    room(&format!("{air}{side}@{side}\n{}", "#".repeat(61)))
}

#[test]
fn a_swimmer_floats_up_and_rests_at_the_surface() {
    let mut world = pool(6);
    play(&mut world, "400");
    assert!((world.hero().body.center().y - TOP - 0.125).abs() < 1e-9);
    assert_eq!(hold(&mut world, 600, Buttons::empty()), []);
    assert_eq!(world.deaths(), 0);
}

#[test]
fn a_swimmer_keeps_its_depth_and_glides_on() {
    let mut world = pool(6);
    let depth = world.hero().body.y;
    assert!((6.0..8.0).contains(&carried(&mut world, "60 right")));
    assert_eq!(world.hero().body.y, depth);
    assert!((1.0..2.0).contains(&carried(&mut world, "60")));
}

#[test]
fn a_deeper_rise_leaps_higher_up_to_a_limit() {
    let mut floating = pool(2);
    let plain = play(&mut floating, "120, 40 jump");
    let [five, ten, fifteen, thirty] = [5, 10, 15, 30].map(|it| play(&mut pool(it), "150 up"));
    let found = [plain, five, ten, fifteen, thirty];
    for (found, least) in found.into_iter().zip([2.5, 3.5, 6.0, 8.0, 9.0]) {
        assert!((least..least + 1.0).contains(&found), "{:?}", [plain, five, ten, fifteen, thirty]);
    }
}

#[test]
fn water_gives_back_the_dash_after_a_rest() {
    let dashes = |script: &str| {
        let mut world = pool(6);
        play(&mut world, script);
        hold(&mut world, 1, Buttons::DASH).contains(&Event::Dashed)
    };
    assert!(!dashes("1 dash, 20"));
    assert!(dashes("1 dash, 30"));
}

#[test]
fn water_runs_sideways_and_down_into_things_but_not_up_or_into_air() {
    let is_wet = |ground: &str| {
        let mut world = room(ground);
        play(&mut world, "5");
        !world.hero().is_grounded()
    };
    assert!(is_wet("....\n;oo@\n####"));
    assert!(is_wet("#.#\n#;#\n#@#\n###"));
    assert!(!is_wet("....\n;o.@\n####"));
    assert!(!is_wet(".@.\n.-.\n.;."));
}

#[test]
fn wind_blows_through_things_and_a_dash_ignores_it() {
    assert!((carried(&mut field(">"), "60") - 3.0).abs() < 1e-6);
    assert!((carried(&mut field("<"), "60") + 3.0).abs() < 1e-6);
    let [still, windy] = [".", "<"].map(|it| carried(&mut field(it), "12 right dash"));
    assert!((still - windy).abs() < 1e-9);
}

#[test]
fn a_current_is_stronger_than_a_swimmer() {
    let river = "<".repeat(30);
    let mut world = room(&format!(";{river}<<<\n;{river}@<<\n####{}", "#".repeat(30)));
    assert!(carried(&mut world, "60 right") < -2.0);
}

#[test]
fn an_updraught_lifts_and_down_sinks_through_it() {
    let mut world = field("A");
    assert!((-0.5..1.0).contains(&play(&mut world, "120")));
    play(&mut world, "120 down");
    assert!(world.hero().is_grounded());
}

#[test]
fn gusts_keep_their_rhythm_and_start_afresh_after_a_death() {
    let mut world = field("_");
    for _ in 0..2 {
        assert_eq!(carried(&mut world, "135"), 0.0);
        assert!(carried(&mut world, "75") > 8.0);
    }
    play(&mut world, "100, 1 retry, 31");
    assert_ne!(world.hero().state, HeroState::Dead);
    assert_eq!(carried(&mut world, "135"), 0.0);
}

#[test]
fn rock_shelters_three_cells_from_a_gust() {
    let pushed = |row: &str| carried(&mut room(&format!("_________\n{row}\n#########")), "210");
    assert_eq!(pushed("#__@_____"), 0.0);
    assert!(pushed("#___@____") > 3.0);
}

#[test]
fn each_dash_swaps_the_blocks_and_a_death_puts_them_back() {
    let mut world = room("...[......]...\n.@.[......]...\n##############");
    assert_eq!(carried(&mut world, "30 right"), 1.125);
    play(&mut world, "12 right dash, 60 right");
    assert_eq!(world.hero().body.right(), 10.0);
    play(&mut world, "1 retry, 40");
    assert_eq!(carried(&mut world, "30 right"), 1.125);
}

#[test]
fn a_whole_block_waits_until_the_hero_is_out_of_it() {
    let block = "..]]]]]]]]]]...\n";
    let mut world = room(&format!("{block}{block}.@]]]]]]]]]]...\n###############"));
    play(&mut world, "15 right, 12 right dash, 60 right");
    assert!(world.hero().body.x > 12.0);
    play(&mut world, "60 left");
    assert_eq!(world.hero().body.x, 12.0);
}

#[test]
fn a_dash_downwards_goes_through_the_floor_that_it_swaps_away() {
    let mut world = room("..@..\n#[[[#\n.....\n.....\n.....\n.....\n#####");
    assert_eq!(carried(&mut world, "2, 12 down dash"), 0.0);
    assert!(world.hero().body.y > TOP + 3.0);
}

#[test]
fn a_large_area_is_one_actor_and_counts_in_the_hash() {
    let worlds = [".", ";", "<", ">", "A", ",", "_", "U"].map(field);
    assert!(worlds.iter().all(|world| world.actors().len() <= 2));
    let hashes = std::collections::BTreeSet::from(worlds.map(|world| world.level().hash()));
    assert_eq!(hashes.len(), 8);
}

#[test]
fn they_are_air_under_modern_rules() {
    let modern = level("rules: modern\n..........o\n@;<>A,_U[].\n###########");
    assert!((0..11).all(|col| modern.grid().cell(col, 1) == Some(Cell::Empty)));
    assert_eq!(World::new(modern).actors().len(), 1);
}

#[test]
fn a_start_over_an_outline_is_warned_of_and_one_over_water_is_not() {
    let pitfalls = |under: &str| room(&format!(".@.\n.{under}.\n+++")).level().pitfalls().len();
    assert_eq!(["]", "[", ";", "A"].map(pitfalls), [1, 0, 0, 0]);
}
