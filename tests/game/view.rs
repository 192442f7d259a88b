//! The classic camera, and drawing any level.

use std::sync::Arc;

use emberdeep::catalog;
use emberdeep::raster::Surface;
use emberdeep::sim::{Buttons, Level, World};
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH, Hud, View};

fn corridor(width: usize) -> World {
    let text = format!("o{0}\n.{0}\n.{0}\n@{0}\n{1}", ".".repeat(width - 1), "#".repeat(width));
    World::new(Arc::new(Level::parse("corridor", &text).unwrap()))
}

#[test]
fn a_small_level_is_centred() {
    let area = View::new(&corridor(10)).area(1.0);
    assert_eq!((area.x, area.y), (-240, -140));
}

#[test]
fn the_classic_camera_keeps_the_hero_out_of_the_outer_thirds_and_stays_in_the_level() {
    let mut world = corridor(100);
    let mut view = View::new(&world);
    let mut followed = 0;
    for _ in 0..900 {
        world.step(Buttons::RIGHT);
        view.tick(&world);
        for fraction in [0.0, 0.3, 0.75] {
            let (hero, left) = (world.hero(), view.area(fraction).x);
            assert!((0..=960).contains(&left));
            if (3..957).contains(&left) {
                let middle = hero.previous.x + (hero.body.x - hero.previous.x) * fraction + 0.4;
                assert_eq!((middle * 16.0).round() as i32 - left, 426, "the hero trembles");
                followed += 1;
            }
        }
    }
    assert!(followed > 1000);
    assert_eq!(view.area(1.0).x, 960);
}

#[test]
#[ignore = "needs EMBERDEEP_CORPUS"]
fn every_corpus_level_draws() {
    let folder =
        std::path::Path::new(&std::env::var_os("EMBERDEEP_CORPUS").unwrap()).join("levels");
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().unwrap() == "txt" {
            let world = World::new(catalog::open(path.to_str().unwrap()).unwrap());
            let mut frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
            View::new(&world).draw(&world, 1.0, Hud::default(), &mut frame.canvas());
            let colors: std::collections::HashSet<_> = frame.pixels().iter().collect();
            assert!(colors.len() > 30 && colors.iter().all(|color| color.a == 255), "{path:?}");
        }
    }
}
