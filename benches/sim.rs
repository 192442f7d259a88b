//! What a tick and a clone of a world cost, as the actors and the grid grow.

mod support;

use std::hint::black_box;
use std::sync::Arc;

use emberdeep::raster::Surface;
use emberdeep::sim::{Buttons, Level, World};
use support::table::{Table, figure};
use support::timing::{Painter, race, thread_time};

/// Each world's actors, and the side of its grid.
const WORLDS: [(usize, usize); 5] =
    [(100, 320), (1000, 320), (10_000, 320), (100, 48), (100, 2048)];

/// Actors on shelves, and below them a hero whom nothing can reach.
fn world(rules: &str, glyphs: &str, actors: usize, side: usize) -> World {
    let mut rows = vec![vec!['.'; side]; side];
    rows.iter_mut().skip(2).step_by(3).for_each(|row| row.fill('#'));
    for (index, glyph) in glyphs.chars().cycle().take(actors).enumerate() {
        rows[index * 3 / side * 3 + 1][index * 3 % side] = glyph;
    }
    rows[side / 3 * 3 - 2][1] = '@';
    let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    let text = format!("rules: {rules}\n{}", rows.join("\n"));
    World::new(Arc::new(Level::parse("bench", &text).expect("a valid level")))
}

fn main() {
    let columns = ["100", "1,000", "10,000", "1,000/100", "10,000/1,000", "2048/48"];
    let table = Table::start("Microseconds by number of actors, and ratios:", columns);
    for (rules, glyphs) in [("classic", "o=|v"), ("modern", "o=|wbt*%")] {
        let worlds = WORLDS.map(|(actors, side)| world(rules, glyphs, actors, side));
        let ticks = worlds
            .clone()
            .map(|mut world| -> Painter { Box::new(move |_| world.step(Buttons::empty())) });
        let clones =
            worlds.map(|world| -> Painter { Box::new(move |_| drop(black_box(world.clone()))) });
        for (work, mut runners) in [("tick", ticks), ("clone", clones)] {
            let unused = Surface::new(1, 1);
            let ms = race(&mut runners, &mut unused.clone(), &unused, thread_time);
            let times = ms[..3].iter().map(|ms| ms * 1000.0);
            let ratios = [ms[1] / ms[0], ms[2] / ms[1], ms[4] / ms[3]];
            table.row(&format!("{rules} {work}"), times.chain(ratios).map(figure));
        }
    }
}
