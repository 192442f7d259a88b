//! Makes the strips of `docs/bosses.md` in `docs/pictures/`: each boss's tells, as its level's proof
//! meets them. Run it from the repository's root: `cargo run --example boss_pictures`.

use std::error::Error;

use emberdeep::catalog;
use emberdeep::raster::{Draw, Surface};
use emberdeep::sim::World;
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH, View, picture};

/// Each boss's level, its sheet, and its tells in the order in which it learns them.
const BOSSES: [(&str, &str, [&str; 3]); 4] = [
    ("1-11", "mossback", ["tell-charge", "tell-stones", "tell-burrow"]),
    ("2-11", "prism", ["tell-lance", "tell-sweep", "tell-fan"]),
    ("3-10", "warden", ["tell-slam", "tell-spit", "tell-leap"]),
    ("4-10", "snuffer", ["tell-reach", "tell-breath", "tell-icicles"]),
];

/// No attack hurts before its tell is 35 ticks old, so this leaves at least 20.
const TELL_AGE: u32 = 15;

fn main() -> Result<(), Box<dyn Error>> {
    for (id, sheet, tells) in BOSSES {
        let mut strip = Surface::new(3 * FRAME_WIDTH, FRAME_HEIGHT);
        for (tell, place) in tells.into_iter().zip(0..) {
            let frame = first_sight(id, sheet, tell).ok_or(format!("{id} shows no {tell}"))?;
            strip.canvas().draw(Draw::image(&frame).at(place * FRAME_WIDTH, 0));
        }
        picture::write_png(format!("docs/pictures/{sheet}.png").as_ref(), &strip)?;
    }
    Ok(())
}

fn first_sight(id: &str, sheet: &str, tell: &str) -> Option<Surface> {
    let found = catalog::built_in(&id[..1]).into_iter().find(|it| it.id == id)?;
    let mut world = World::new(found.level);
    let mut view = View::new(&world);
    for held in found.proof?.buttons() {
        world.step(held);
        view.tick(&world);
        let mut looks = world.actors().iter().map(|actor| actor.appearance());
        if looks.any(|it| (it.sheet, it.clip, it.since) == (sheet, tell, Some(TELL_AGE))) {
            let mut frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
            view.draw_scenery(&world, 1.0, &mut frame.canvas());
            return Some(frame);
        }
    }
    None
}
