//! What each tool does to the frame, and what its panel says.

use emberdeep::app::{App, Key};
use emberdeep::catalog::{self, BuiltIn};
use emberdeep::raster::{Color, Rect, SimdLevel, Surface};

use crate::rig::*;

/// The pixels in which two frames differ.
fn changes(one: &Surface, other: &Surface) -> Vec<[i32; 2]> {
    let pairs = (0..).zip(one.pixels().iter().zip(other.pixels()));
    let changed = pairs.filter(|(_, (one, other))| one != other);
    changed.map(|(at, _)| [at % one.width(), at / one.width()]).collect()
}

fn digit(digit: u32) -> Key {
    Key::named(&format!("Digit{digit}")).unwrap()
}

fn rooms() -> [String; 2] {
    [BUSY.to_owned(), format!("dark: yes\n{BUSY}")]
}

#[test]
fn the_last_draw_completes_the_normal_frame() {
    for room in rooms() {
        let (mut rig, normal) = (Rig::playing(&room, 40), plain_frame(&room, 40));
        assert!(rig.tap(&[DRAWS]).bare_frame() != normal);
        assert!(rig.tap(&[END]).bare_frame() == normal);
        assert!(rig.tap(&[RIGHT, UP]).bare_frame() == normal, "there is no going past the end");
        assert!(rig.tap(&[LEFT]).bare_frame() != normal);
    }
}

/// With the layers' tool open, all that rock or lava hides is drawn too.
#[test]
fn leaving_out_what_is_hidden_changes_no_pixel() {
    let levels = ["1", "2", "3", "4"].into_iter().flat_map(catalog::built_in);
    let picked = ["1-06", "2-07", "3-07", "4-03", "4-05"];
    let levels: Vec<_> = levels.filter(|it| picked.contains(&it.id)).collect();
    assert_eq!(levels.len(), picked.len());
    for BuiltIn { id, level, proof, .. } in levels {
        let proof = proof.unwrap();
        let mut rig = Rig(App::playing(vec![level]));
        rig.0.follow(&proof);
        for _ in 0..12 {
            let normal = rig.wait(proof.ticks() / 12).frame();
            let changed = changes(&rig.tap(&[LAYERS]).bare_frame(), &normal);
            assert!(rig.words().contains("Layers"));
            assert_eq!(changed.first(), None, "{id} at tick {}", rig.tick());
            rig.tap(&[LAYERS]);
        }
    }
}

#[test]
fn each_draw_keeps_to_its_box_and_its_count_and_they_add_up_to_the_heat_map() {
    let mut rig = Rig::playing(BUSY, 40);
    let count = rig.tap(&[DRAWS]).numbers("Draw by draw")[1];
    assert!(rig.words().contains("sky\nBackdrop: \npicture\n"));
    let (mut before, mut writes) = (rig.bare_frame(), rig.numbers("Pixels written")[0]);
    for number in 2..=count {
        assert_eq!(rig.tap(&[RIGHT]).numbers("Draw by draw"), [number, count]);
        let (after, written) = (rig.bare_frame(), rig.numbers("Pixels written")[0]);
        let bounds = match rig.numbers("Box")[..] {
            [w, h, x, y] => Rect::new(x, y, w, h),
            _ => Rect::default(),
        };
        let changed = changes(&before, &after);
        assert!(changed.iter().all(|&[x, y]| bounds.contains(x, y)), "{}", rig.words());
        assert!((changed.len() as i32..=bounds.w * bounds.h).contains(&written), "{}", rig.words());
        (before, writes) = (after, writes + written);
    }
    assert_eq!(rig.tap(&[HEAT]).numbers("Writes"), [writes, count]);
}

#[test]
fn up_and_down_go_by_pass_and_a_held_key_repeats() {
    let mut rig = Rig::playing(BUSY, 40);
    rig.tap(&[DRAWS]).frame();
    let place = |rig: &mut Rig| rig.numbers("Draw by draw")[0];
    let backdrop = place(rig.tap(&[UP]));
    assert!(backdrop > 3 && rig.words().contains("Backdrop"));
    assert!(!rig.tap(&[RIGHT]).words().contains("Backdrop"));
    assert_eq!(place(rig.tap(&[UP, DOWN])), backdrop);
    assert_eq!(place(rig.tap(&[DOWN, LEFT])), 1);
    assert_eq!(place(rig.hold(RIGHT, 15)), 2, "a slow tap is one press");
    let reached = place(rig.hold(RIGHT, 45));
    assert!(reached > 10);
    assert_eq!(place(rig.wait(60)), reached);
    assert_eq!(place(rig.tap(&[Key::Place("Home")])), 1);
}

#[test]
fn every_simd_level_gives_the_normal_frame_and_is_timed() {
    for room in rooms() {
        let (mut rig, normal) = (Rig::playing(&room, 40), plain_frame(&room, 40));
        rig.tap(&[FREEZE, TIME]);
        assert_eq!(rig.fact("scalar"), "not tried yet");
        for level in SimdLevel::available() {
            assert!(rig.tap(&[Key::Place("Tab")]).bare_frame() == normal, "{level:?}");
            assert!(rig.words().contains(&format!("▶\n{}: ", level.name())));
            assert!(rig.fact(level.name()).contains("ms"));
        }
        for pass in ["Terrain", "Light", "Listing", "Backdrop", "HUD"] {
            assert!(rig.fact(pass).parse::<f32>().is_ok(), "{pass}");
        }
    }
}

#[test]
fn each_layer_can_be_switched_off_and_on() {
    let (mut rig, normal) = (Rig::playing(BUSY, 12), plain_frame(BUSY, 12));
    rig.tap(&[FREEZE, LAYERS]);
    for layer in (0..10).map(digit) {
        assert!(rig.tap(&[layer]).bare_frame() != normal, "{layer}");
        assert!(rig.tap(&[layer]).bare_frame() == normal, "{layer}");
    }
    let without_hero = changes(&rig.tap(&[digit(9)]).bare_frame(), &normal);
    let hero = rig.tap(&[LENS]).numbers("Lens");
    assert!(without_hero.iter().all(|[x, y]| (x - hero[0]).abs().max((y - hero[1]).abs()) < 32));

    rig.tap(&[1, 2, 3, 4, 5, 6, 7, 8, 0].map(digit)).tap(&[LENS, DRAWS, UP, DOWN, END, HEAT]);
    assert!(rig.words().contains("Every layer is off"));
    assert_eq!(rig.numbers("Writes"), [0, 0]);
    assert!(rig.tap(&[HEAT, DRAWS, LAYERS]).bare_frame() == normal, "shutting it undoes it");
}

#[test]
fn the_heat_map_counts_a_sprite_by_its_silhouette() {
    let mut rig = Rig::playing(BUSY, 0);
    rig.tap(&[FREEZE, LAYERS]).tap(&[1, 2, 3, 4, 5, 6, 7, 8, 0].map(digit));
    let hero = rig.bare_frame();
    let silhouette = changes(&hero, &rig.tap(&[digit(9)]).bare_frame());
    let cold = rig.tap(&[HEAT]).bare_frame();
    assert!(cold.pixels().iter().all(|&pixel| pixel == Color::BLACK));
    assert!(silhouette.len() > 100);
    assert_eq!(changes(&cold, &rig.tap(&[digit(9)]).bare_frame()), silhouette);
}

#[test]
fn the_lens_reads_the_frame_under_the_other_tools_and_stops_at_its_edges() {
    let (mut rig, normal) = (Rig::playing(BUSY, 40), plain_frame(BUSY, 40));
    let start = rig.tap(&[FREEZE, BOXES, HEAT, LENS]).numbers("Lens");
    let moved = rig.tap(&[RIGHT, RIGHT, UP]).numbers("Lens");
    assert_eq!(moved, [start[0] + 2, start[1] - 1]);
    let Color { r, g, b, .. } = normal.pixel(moved[0], moved[1]).unwrap();
    assert!(rig.words().contains(&format!("#{r:02x}{g:02x}{b:02x}\nRed: {r}\n")));
    assert_eq!(rig.hold(LEFT, 400).hold(UP, 400).numbers("Lens"), [0, 0]);
    assert_eq!(rig.hold(RIGHT, 400).hold(DOWN, 400).numbers("Lens"), [639, 359]);
}

#[test]
fn boxes_lie_on_the_hero_and_tell_its_state() {
    let mut rig = Rig::playing(BUSY, 0);
    rig.tap(&[BOXES]).wait(5);
    assert_eq!([rig.fact("Hero"), rig.fact("On the ground")], ["Idle →", "yes"]);
    rig.hold(Key::Space, 6);
    assert_eq!([rig.fact("Hero"), rig.fact("On the ground")], ["Jump →", "no"]);
    let body = rig.0.world().hero().body;
    assert_eq!(rig.fact("Place, in tiles"), format!("{:.2}, {:.2}", body.x, body.y));

    let (frame, middle) = (rig.bare_frame(), rig.tap(&[LENS]).numbers("Lens"));
    let is_edge = |x: &i32| frame.pixel(*x, middle[1] + 8) == Some(Color::hex(0x70ff90));
    let edges: Vec<i32> = (0..640).filter(is_edge).collect();
    assert_eq!(edges.len(), 2);
    assert_eq!(f64::from(edges[1] + 1 - edges[0]), (body.w * 16.0).round());
    assert!((edges[0]..edges[1]).contains(&middle[0]));
}

#[test]
fn the_help_names_every_key_and_makes_way_for_a_tool() {
    let mut rig = Rig::playing(BUSY, 40);
    let words = rig.tap(&[HELP]).words();
    assert!((1..=10).all(|key| words.contains(&format!("\nF{key}\n"))), "{words}");
    assert!(!rig.tap(&[HEAT]).words().contains("F10"));
}

#[test]
fn once_it_is_shut_the_frame_is_the_usual_one_and_allocates_nothing() {
    let (mut rig, mut untouched) = (Rig::playing(BUSY, 40), Rig::playing(BUSY, 40));
    rig.tap(&[DRAWS, HEAT, LAYERS, digit(1), BOXES, LENS, TIME, HELP]).frame();
    assert!(rig.tap(&[Key::Escape]).frame() == untouched.frame());
    assert_eq!(rig.words(), "");
    let mut frame = blank();
    let play = || (0..60).for_each(|_| rig.wait(1).0.draw(&mut frame.canvas()));
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}
