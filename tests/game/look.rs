//! The themes, held to reference pictures, and the terrain's cache.

use std::sync::Arc;

use emberdeep::catalog;
use emberdeep::raster::Surface;
use emberdeep::sim::{Buttons, Level, World};
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH, View};

use crate::pictures::assert_matches;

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

#[test]
fn each_theme_looks_as_it_did() {
    let headers = [
        ("moss", "theme: moss"),
        ("crystal", "theme: crystal"),
        ("forge", "Theme: FORGE"),
        ("dark", "light: dark"),
    ];
    for (name, headers) in headers {
        let mut world = World::new(Arc::new(cave(headers)));
        let mut view = View::new(&world);
        for _ in 0..90 {
            world.step(Buttons::empty());
            view.tick(&world);
        }
        assert_matches(&format!("tests/game/pictures/{name}.png"), &frame(&mut view, &world));
    }
}

#[test]
fn an_unknown_theme_is_a_warning_that_lists_the_choices() {
    let warnings: Vec<_> = cave("theme: ice").warnings().iter().map(ToString::to_string).collect();
    assert_eq!(
        warnings,
        [
            "line 3: unknown theme `ice`, so `moss` is used; the choices are `moss`, `crystal`, `forge`"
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
