//! The themes, held to reference pictures, the headers that set a look, and the terrain's cache.

use std::sync::Arc;

use emberdeep::catalog;
use emberdeep::raster::{Color, Surface};
use emberdeep::sim::{Buttons, Level, World};
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH, Preferences, View};

use crate::pictures::assert_matches;

const BACKDROPS: &str = "stalactites roots fungi thorns falls ruins arches masonry prisms geodes \
                         ribs gears towers chains pipes timbers stairs hall peaks clouds roofs";
const WEATHERS: &str = "none spores fireflies leaves petals feathers moths mist rain dust glitter \
                        snow ash sparks steam bubbles gale stars";

fn cave(headers: &str) -> Level {
    let text = format!(
        "rules: modern\nsign: Mind the lava.\n{headers}\n{}",
        include_str!("pictures/cave.txt")
    );
    Level::parse("Cave", &text).unwrap()
}

fn frame(view: &mut View, world: &World) -> Surface {
    let mut frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
    view.draw_scenery(world, 1.0, &mut frame.canvas());
    frame
}

/// The cave after so many ticks of standing still.
fn still(headers: &str, ticks: u32, preferences: Preferences) -> Surface {
    let mut world = World::new(Arc::new(cave(headers)));
    let mut view = View::new(&world);
    view.set_preferences(preferences);
    for _ in 0..ticks {
        world.step(Buttons::empty());
        view.tick(&world);
    }
    frame(&mut view, &world)
}

fn first(headers: &str) -> Surface {
    still(headers, 0, Preferences::default())
}

/// The pixels of a part of the cave that is all air.
fn air(frame: &Surface) -> Vec<Color> {
    frame.rows().skip(70).take(80).flat_map(|row| &row[170..300]).copied().collect()
}

fn grey(color: Color) -> u32 {
    (u32::from(color.r) * 3 + u32::from(color.g) * 6 + u32::from(color.b)) / 10
}

#[test]
fn each_theme_looks_as_it_did() {
    let headers = [
        ("moss", "theme: moss"),
        ("crystal", "theme: crystal"),
        ("forge", "Theme: FORGE"),
        ("dark", "light: dark"),
        ("village", "theme: village\nweather: fireflies"),
        ("stair", "theme: stair\nweather: rain"),
        ("cinders", "theme: cinders\nweather: ash"),
        ("shadows", "light: dark\nshadows: on\nbackdrop: arches\ntint: 4060c0"),
    ];
    for (name, headers) in headers {
        assert_matches(
            &format!("tests/game/pictures/{name}.png"),
            &still(headers, 90, Preferences::default()),
        );
    }
}

#[test]
fn an_unknown_theme_is_a_warning_that_lists_the_choices() {
    let warnings: Vec<_> = cave("theme: ice").warnings().iter().map(ToString::to_string).collect();
    assert_eq!(
        warnings,
        [
            "line 3: unknown theme `ice`, so `moss` is used; the choices are `moss`, `crystal`, `forge`, `village`, `stair`, `cinders`"
        ]
    );
}

#[test]
fn a_frame_does_not_depend_on_the_frames_drawn_before_it() {
    let level = catalog::open("classic-3").unwrap();
    let proof = catalog::open_replay("levels/classic/classic-3.replay".as_ref(), &level).unwrap();
    let mut world = World::new(level);
    let (mut busy, mut idle) = (View::new(&world), View::new(&world));
    for buttons in proof.buttons() {
        world.step(buttons);
        busy.tick(&world);
        idle.tick(&world);
        if world.tick().is_multiple_of(300) {
            assert_eq!(frame(&mut busy, &world), frame(&mut idle, &world), "tick {}", world.tick());
        } else if world.tick().is_multiple_of(10) {
            frame(&mut busy, &world);
        }
    }
}

#[test]
fn each_backdrop_and_weather_is_its_own_and_allocates_nothing_once_seen() {
    let backdrops = BACKDROPS.split(' ').map(|name| format!("backdrop: {name}"));
    let weathers = WEATHERS.split(' ').map(|name| format!("weather: {name}"));
    let mut seen = Vec::new();
    for header in backdrops.chain(weathers).chain(["shadows: on".into()]) {
        let mut world = World::new(Arc::new(cave(&header)));
        assert_eq!(world.level().warnings(), []);
        let mut view = View::new(&world);
        let mut picture = frame(&mut view, &world);
        assert!(!seen.contains(&picture), "{header}");
        seen.push(picture.clone());
        world.step(Buttons::RIGHT);
        let later =
            allocation_counter::measure(|| view.draw_scenery(&world, 0.5, &mut picture.canvas()));
        assert_eq!(later.count_total, 0, "{header}");
    }
}

#[test]
fn no_tint_makes_a_cave_half_as_bright_as_the_hero() {
    for tint in ["ffffff", "ffff00", "00ff00", "ff0000", "0000ff", "000000"] {
        let air = air(&first(&format!("backdrop: prisms\nweather: none\ntint: {tint}")));
        let mean = air.iter().copied().map(grey).sum::<u32>() / air.len() as u32;
        assert!((15..grey(crate::effects::CLOAK) / 2).contains(&mean), "{tint}: {mean}");
    }
}

#[test]
fn headers_draw_the_same_however_they_are_typed() {
    let clean = first("backdrop: fungi\ntint: c040a0\nlandmark: giant-toadstool 20,15 flipped");
    assert!(
        clean
            == first("Backdrop: Fungi\nTINT: #C040A0\nlandmark: Giant Toadstool (20, 15) FLIPPED")
    );
    assert!(clean != first("backdrop: fungi\ntint: c040a0\nlandmark: giant-toadstool 20,15"));
}

#[test]
fn a_landmark_shows_in_the_dark_and_an_unknown_prop_is_left_out() {
    let dark = first("light: dark");
    assert!(dark == first("light: dark\nprop: no-such-thing 14,12"));
    let with = first("light: dark\nlandmark: giant-toadstool 14,14");
    let lighter = air(&with).into_iter().zip(air(&dark)).filter(|&(a, b)| grey(a) > grey(b) + 20);
    assert!(lighter.count() > 1000);
}

#[test]
fn the_hall_turns_unless_shake_is_off() {
    let changed = |preferences| {
        let [early, late] =
            [0, 60].map(|ticks| air(&still("backdrop: hall\nweather: none", ticks, preferences)));
        // Shafts of light still brighten and dim a little.
        early.into_iter().zip(late).filter(|&(a, b)| grey(a).abs_diff(grey(b)) > 14).count()
    };
    let calm = Preferences { shake: 0.0, ..Preferences::default() };
    assert!(changed(Preferences::default()) > 1000);
    assert!(changed(calm) < 100);
}

#[test]
fn rock_casts_a_shadow_from_the_heros_light() {
    let lit = |wall: &str| {
        let (top, rows) = ("#".repeat(40), format!("#{:.<38}#\n", format!(".........{wall}")));
        let text = format!(
            "rules: modern\nlight: dark\nshadows: on\nweather: none\n{top}\n{}#.....@..{:.>30}#\n{top}",
            rows.repeat(20),
            "o"
        );
        let world = World::new(Arc::new(Level::parse("", &text).unwrap()));
        let picture = frame(&mut View::new(&world), &world);
        picture
            .rows()
            .skip(260)
            .take(30)
            .flat_map(|row| &row[190..220])
            .copied()
            .map(grey)
            .sum::<u32>()
    };
    assert!(lit("#") * 3 < lit(".") * 2, "{} {}", lit("#"), lit("."));
}

#[test]
fn a_look_is_painted_once_for_all_attempts_and_is_not_kept_for_ever() {
    let visit = |number: u32| drop(first(&format!("backdrop: chains\ntint: 4060{number:02}")));
    let bytes = |number| allocation_counter::measure(|| visit(number));
    (0..3).for_each(visit);
    let (new, again) = (bytes(3), bytes(3));
    assert!(new.bytes_total > again.bytes_total + (4 << 20), "{new:?} {again:?}");
    assert!(allocation_counter::measure(|| (4..8).for_each(visit)).bytes_current < 1 << 20);
}
