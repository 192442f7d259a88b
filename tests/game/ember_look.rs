//! What ember rules look and sound like, and that a folder of the first release's assets still works.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use emberdeep::app::{Input, Key};
use emberdeep::catalog;
use emberdeep::raster::{Color, Rect};
use emberdeep::sim::{Buttons, Event, FastMove, Level, Status, Vec2};
use emberdeep::sound::Effect;
use emberdeep::view::{FRAME_WIDTH, Hud, Listener, Preferences};
use tempfile::TempDir;

use crate::app::{playing, wait};
use crate::effects::{CLOAK, GOLD, RED_SCARF, Scene, brightness, count};
use crate::sound::effects;
use crate::workshop::emberdeep;

const RIGHT: Buttons = Buttons::RIGHT;
const JUMP: Buttons = Buttons::JUMP;
const DASH: Buttons = Buttons::DASH;
const REST: Buttons = Buttons::empty();

/// A long hall with an ember out of reach at its far end, and `floor` from its left wall on.
fn hall_text(headers: &str, floor: &str) -> String {
    let air = format!("{:.<90}\n", "").repeat(20);
    format!("rules: ember\n{headers}\n{:.>90}\n{air}{floor:.<90}\n{:#<90}", "o", "")
}

fn hall(headers: &str, floor: &str) -> Arc<Level> {
    Arc::new(Level::parse("", &hall_text(headers, floor)).unwrap())
}

/// The scene `ticks` after the hero has reached the lamp of a dark hall.
fn lit_for(ticks: u32) -> Scene {
    let mut scene = Scene::after(hall("light: dark", "..............@...E"), &[]);
    let mut left = ticks + 1;
    while left > 0 {
        scene.world.step(RIGHT);
        scene.view.tick(&scene.world);
        left -= u32::from(scene.world.status() == Status::Won);
    }
    scene
}

#[test]
fn the_lamp_is_seen_in_the_dark_before_it_is_lit() {
    let frame =
        |floor: &str| Scene::after(hall("light: dark", &format!("@{floor:.>32}")), &[]).frame();
    let (with, far_end) = (frame("E"), Rect::new(490, 280, 60, 70));
    assert!(count(&with, far_end, GOLD) > 10 && brightness(&with) > brightness(&frame(".")));
}

#[test]
fn the_lamps_light_swells_unless_flashes_are_off() {
    let light = |flashes| {
        let preferences = Preferences { flashes, ..Preferences::default() };
        [10, 16, 24, 40]
            .map(|ticks| brightness(&lit_for(ticks).frame_with(preferences, Hud::default())))
    };
    let (full, calm) = (light(true), light(false));
    assert!(full.is_sorted() && full[3] > 1.2 * full[0], "{full:?}");
    assert!(calm[3] > calm[0] && calm[3] - calm[0] < (full[3] - full[0]) / 2.0, "{calm:?}");
}

#[test]
fn the_lamp_shakes_the_picture_only_if_that_is_wanted() {
    let frame = |ticks, shake| {
        let preferences = Preferences { shake, ..Preferences::default() };
        lit_for(ticks).frame_with(preferences, Hud::default())
    };
    assert!(frame(11, 1.0) == frame(11, 0.0) && frame(12, 1.0) != frame(12, 0.0));
}

#[test]
fn embers_and_the_lamp_have_their_own_sounds_and_the_lamp_replaces_the_wins() {
    let mut app = playing(&hall_text("", "@.o.g..E"));
    wait(&mut app, 1);
    effects(&mut app);
    app.handle(Input::KeyDown(Key::Letter('D')));
    let mut heard = Vec::new();
    for _ in 0..70 {
        wait(&mut app, 1);
        heard.extend(effects(&mut app));
    }
    heard.sort_by_key(|&effect| effect as usize);
    assert_eq!(heard, [Effect::Gem, Effect::Ember, Effect::Lamp, Effect::GemKept]);
}

#[test]
fn the_hud_counts_embers_taken_and_no_arrow_points_to_them_past_a_lamp() {
    let digit = |floor, ticks| {
        let frame = Scene::after(hall("", floor), &[(ticks, RIGHT), (30, REST)]).frame();
        let pixels = (8..26).flat_map(|y| (26..37).map(move |x| (x, y)));
        Vec::from_iter(pixels.map(|(x, y)| frame.pixel(x, y).unwrap().r > 200))
    };
    assert_eq!(digit("@.o", 0), digit("@.ooooo", 0));
    assert_ne!(digit("@.o", 0), digit("@.o", 20));

    let right_edge = Rect::new(FRAME_WIDTH - 30, 30, 30, 150);
    let arrow = |floor| count(&Scene::after(hall("", floor), &[]).frame(), right_edge, GOLD);
    assert!(arrow("@") > 20, "with no lamp, the last ember wins");
    assert_eq!(arrow("@....E"), 0);
}

#[test]
fn a_gem_follows_the_hero_until_it_is_safe() {
    let level = Level::parse(
        "",
        &hall_text("", "@").replacen(&format!("{:.<90}\n@", ""), &format!("{:.<90}\n@", "..g"), 1),
    );
    let level = Arc::new(level.unwrap());
    let gem_pixels = |ticks| {
        let mut scene = Scene::after(Arc::clone(&level), &[(8, RIGHT), (ticks, RIGHT | JUMP)]);
        assert!(scene.world.has_gem());
        let near = scene.beside_hero(-60, 120).moved(0, -10);
        count(&scene.frame(), near, Color::hex(0xc08cf4))
    };
    assert!(gem_pixels(25) > 5);
    assert_eq!(gem_pixels(90), 0);
}

#[test]
fn each_fast_move_has_its_own_trail_and_sound() {
    let trails = |floor, script: &[_]| {
        let walled = hall_text("theme: crystal", floor).replace("\n.", "\n#");
        let mut scene = Scene::after(Arc::new(Level::parse("", &walled).unwrap()), script);
        let (frame, near) = (scene.frame(), scene.beside_hero(-60, 70));
        let pixels =
            (near.y..near.y + 70).flat_map(|y| (near.x..near.right()).map(move |x| (x, y)));
        let pixels: Vec<_> = pixels.filter_map(|(x, y)| frame.pixel(x, y)).collect();
        let hues: [fn(&&Color) -> bool; 3] = [
            |it| it.r > 200 && it.g > 150 && it.b < 150,
            |it| it.r > 170 && it.b > 200 && it.g < it.r - 20,
            |it| it.g > 180 && it.r.max(it.b) < it.g - 30,
        ];
        hues.map(|is_hue| pixels.iter().filter(is_hue).count() > 150)
    };
    let leap = [(6, DASH | Buttons::DOWN | RIGHT), (8, JUMP | RIGHT)];
    assert_eq!(trails(".....@", &leap), [true, false, false]);
    assert_eq!(trails(".@", &[(10, DASH | Buttons::UP), (10, JUMP)]), [false, true, false]);
    assert_eq!(trails(".....@S", &[(5, RIGHT), (10, JUMP)]), [false, false, true]);
    assert_eq!(trails(".....@", &[(6, DASH | RIGHT), (8, JUMP | RIGHT)]), [false; 3]);

    let heard = [FastMove::Leap, FastMove::Soar, FastMove::Boost]
        .map(|it| Listener::default().hear(Event::Sped(it), Vec2::default()).unwrap().effect);
    assert_eq!(heard, [Effect::Leap, Effect::Soar, Effect::Boost]);
}

#[test]
fn a_ferry_that_waits_shows_an_arrow_until_it_has_a_rider() {
    let green = |above: &str| {
        let text =
            format!("rules: ember\n{:.>20}\n{above:.<20}\n{:.<20}\n{:#<20}", "o", ".F...x", "");
        let mut scene = Scene::after(Arc::new(Level::parse("", &text).unwrap()), &[(30, REST)]);
        let area = scene.view.area(1.0);
        let over_the_dock = Rect::new(0, 16, 48, 16).moved(-area.x, -area.y);
        count(&scene.frame(), over_the_dock, Color::hex(0xa5efa8))
    };
    assert!(green("................@") > 10);
    assert_eq!(green(".@"), 0);
}

#[test]
fn a_hero_who_lives_on_under_rising_lava_is_seen_and_so_is_the_way() {
    let level = catalog::open("levels/released/1-10.txt").unwrap();
    let unharmed = Buttons::UNHARMED;
    let mut scene = Scene::after(level, &[(18, RIGHT | unharmed), (3000, unharmed)]);
    let (frame, near) = (scene.frame(), scene.beside_hero(-15, 30));
    assert!(count(&frame, near, CLOAK) > 30 && count(&frame, near, RED_SCARF) > 5);
    // The moss that it stands on is far greener than deep lava.
    let floor = (near.x..near.right()).flat_map(|x| (0..4).map(move |y| (x, near.bottom() + y)));
    assert!(floor.filter(|&(x, y)| frame.pixel(x, y).unwrap().g > 140).count() > 20);
}

#[test]
fn the_first_releases_assets_still_work_with_or_without_their_json() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    for part in ["sprites", "sounds"] {
        fs::create_dir_all(folder.join("mine").join(part)).unwrap();
        for file in Path::new("tests/released/assets").join(part).read_dir().unwrap() {
            let file = file.unwrap();
            fs::copy(file.path(), folder.join("mine").join(part).join(file.file_name())).unwrap();
        }
    }
    fs::write(folder.join("hall.txt"), hall_text("", "..@.o.E...F.....x")).unwrap();
    fs::write(folder.join("up.replay"), "5 up attack").unwrap();
    let frame = |arguments: &str| {
        let output = emberdeep(folder, &format!("render {arguments} --tick 5 --out frame.png"));
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        fs::read(folder.join("frame.png")).unwrap()
    };
    let strike = "hall.txt --replay up.replay --assets mine";
    let (usual, with_json) = (frame("classic-1"), frame(strike));
    assert!(frame("classic-1 --assets mine") == usual);
    for sheet in ["hero", "platform", "badge"] {
        fs::remove_file(folder.join(format!("mine/sprites/{sheet}.json"))).unwrap();
    }
    assert!(frame("classic-1 --assets mine") == usual && frame(strike) == with_json);
}
