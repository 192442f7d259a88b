//! Makes the pictures of the glyphs and of reach in `docs/pictures/`, and prints the table of reach.
//!
//! Every picture is the game's own view of a small level, and every figure is measured by stepping
//! a world. Run it from the repository's root: `cargo run --example manual_pictures`.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use emberdeep::raster::{Color, Draw, Surface};
use emberdeep::sim::{Buttons, Event, Level, RuleSet, Vec2, World};
use emberdeep::view::{TILE, View, picture};

/// The name of each glyph's picture, and the cells that it shows, which stand on rock.
const GLYPHS: &[(&str, &str)] = &[
    ("hero", "...\n.@."),
    ("rock", "..#\n.##"),
    ("coin", ".o.\n..."),
    ("lava", "...\n#+#"),
    ("fireball", ".=.\n..."),
    ("rising-lava", "...\n~~~"),
    ("spikes", "...\n^^^"),
    ("ledge", "...\n---"),
    ("crumble", "%%%\n..."),
    ("spring", "...\n.S."),
    ("platform", "...\n.H."),
    ("crystal", ".*.\n..."),
    ("feather", ".f.\n..."),
    ("block", "...\n.B."),
    ("key", ".k.\n..."),
    ("door", ".D.\n.D."),
    ("checkpoint", "...\n.C."),
    ("sign", "...\n.?."),
    ("gem", ".g.\n..."),
    ("relics", "d.a\n..."),
    ("walker", "...\n.w."),
    ("flyer", ".b.\n..."),
    ("turret", "...\n.t."),
    ("warden", ".....\n.....\n.....\n.....\n..W.."),
];

/// The pictures that are made under ember rules.
const EMBER_GLYPHS: &[(&str, &str)] = &[
    ("ember", ".o.\n..."),
    ("lamp", "...\n...\n.E."),
    ("ferry", "...\n.F."),
    ("puffball", "...\n.p."),
    ("burr", "...\n.r."),
    ("shardling", "...\n.s."),
    ("wisp", ".h.\n..."),
    ("lens", "...\n...\n.Y."),
    ("mirror", ".....\n#Y.\\.\n....."),
    ("sunstone", ".Z.\n.Z."),
    ("water", ".....\n#;;;#\n#;;;#"),
    ("wind", ">>>>>\n>>>>>\n>>>>>"),
    ("updraught", ".AAA.\n.AAA.\n.AAA."),
    ("gust", ",,,,,\n,,,,,\n,,,,,"),
    ("swap", "[[.]]\n[[.]]"),
    ("hearth", "...\n...\n.&."),
    ("beacon", ".....\n.....\n.....\n.....\n.....\n.....\n..$.."),
];

const MODERN: &str = "rules: modern\n";
const EMBER: &str = "rules: ember\n";

const RIGHT: Buttons = Buttons::RIGHT;
const JUMP: Buttons = Buttons::JUMP;
const DASH: Buttons = Buttons::DASH;
const LEAP: Buttons = JUMP.union(RIGHT);

/// From `start`, `first` is held for the best number of ticks up to `longest`, and then `then`.
struct Move {
    name: &'static str,
    start: fn() -> World,
    first: Buttons,
    then: Buttons,
    longest: u32,
}

const fn from_a_run(name: &'static str, first: Buttons, then: Buttons, longest: u32) -> Move {
    Move { name, start: || running(MODERN, '.', 17), first, then, longest }
}

/// A fast move, which is a jump at the right moment.
const fn fast(name: &'static str, start: fn() -> World, first: Buttons) -> Move {
    Move { name, start, first, then: LEAP, longest: 20 }
}

const MOVES: [Move; 15] = [
    from_a_run("Jump, tapped", LEAP, RIGHT, 1),
    from_a_run("Jump, held", LEAP, LEAP, 1),
    from_a_run("Jump, then dash up", LEAP, DASH.union(Buttons::UP).union(JUMP), 40),
    from_a_run("Jump, then dash ahead", LEAP, DASH.union(LEAP), 40),
    from_a_run("Jump, then dash aslant", LEAP, DASH.union(Buttons::UP).union(LEAP), 40),
    from_a_run("Dash, then jump", DASH.union(RIGHT), LEAP, 10),
    Move { start: || running(MODERN, 'f', 23), ..from_a_run("Jump, then feather", LEAP, LEAP, 40) },
    Move { start: || running(MODERN, 'S', 17), ..from_a_run("Spring", RIGHT, RIGHT, 1) },
    Move { name: "Wall jump", start: beside_a_wall, first: LEAP, then: LEAP, longest: 1 },
    Move { name: "Bounce, from a drop", start: bouncing, first: RIGHT, then: RIGHT, longest: 1 },
    fast("Low leap", || running(EMBER, '.', 17), DASH.union(Buttons::DOWN).union(RIGHT)),
    fast("High wall jump, with its dash", under_a_tall_wall, DASH.union(Buttons::UP)),
    fast("Boost from a platform", riding, RIGHT),
    fast("Boost from a floor spring", || running(EMBER, 'S', 17), RIGHT),
    fast("Boost from a wall spring", thrown_from_a_wall, RIGHT),
];

/// The chart's panels, in tiles.
const PANEL: [i32; 2] = [23, 14];
const PANEL_TILE: i32 = 9;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new("docs/pictures");
    std::fs::create_dir_all(folder.join("glyphs"))?;
    picture::write_png(&folder.join("reach.png"), &measure_reach())?;
    for (rules, glyphs) in [(MODERN, GLYPHS), (EMBER, EMBER_GLYPHS)] {
        for (name, cells) in glyphs {
            picture::write_png(
                &folder.join(format!("glyphs/{name}.png")),
                &portrait(rules, cells),
            )?;
        }
    }
    Ok(())
}

/// Prints the table, and gives the chart.
fn measure_reach() -> Surface {
    println!("| Move | Highest, in tiles | Farthest, in tiles |\n| --- | --- | --- |");
    let [width, height] = PANEL.map(|tiles| tiles * PANEL_TILE);
    let mut chart = Surface::new(5 * width, 3 * height);
    chart.canvas().clear(Color::hex(0x0b0d21));
    for (measured, panel) in MOVES.iter().zip(0..) {
        let flights: Vec<_> =
            (1..=measured.longest).filter_map(|ticks| flight(measured, ticks)).collect();
        let best = |reach: fn(&[Vec2]) -> f64| {
            flights.iter().max_by(|a, b| reach(a).total_cmp(&reach(b))).expect("one of them works")
        };
        let (high, far) = (best(highest), best(farthest));
        let paths = [if highest(high) > highest(far) { high } else { far }, far];
        println!("| {} | {:.1} | {:.1} |", measured.name, highest(paths[0]), farthest(paths[1]));
        draw_panel(&mut chart, [panel % 5 * width, panel / 5 * height], measured.name, paths);
    }
    chart
}

fn world(header: &str, grid: &str) -> World {
    let level = Level::parse("manual", &format!("{header}{grid}"));
    World::new(Arc::new(level.expect("every level here has a hero and a coin")))
}

/// The top left of a level, whose coin and hero are out of the picture.
fn portrait(rules: &str, cells: &str) -> Surface {
    let (width, height) = (cells.find('\n').unwrap_or_default(), cells.lines().count());
    let hero = if cells.contains('@') { '.' } else { '@' };
    let rows: Vec<_> = cells.lines().map(|row| format!("{row}......")).collect();
    let (rock, air) = ("#".repeat(width + 6), ".".repeat(width + 4));
    let grid = format!("{}\n{rock}\n{rock}\n{air}.o\n{air}{hero}.", rows.join("\n"));
    let sign = if cells.contains('?') { "sign: Hello\n" } else { "" };
    let mut world = world(&format!("{rules}{sign}"), &grid);
    if cells.contains('~') {
        // Rising lava would clear over a living hero.
        world.step(Buttons::empty());
    }
    let mut picture = Surface::new(width as i32 * TILE, height as i32 * TILE + TILE / 2);
    View::new(&world).draw_whole(&world, &mut picture.canvas());
    picture
}

/// `ground` at the left of a wide floor, under open air.
fn field(rules: &str, ground: &[&str]) -> World {
    let rows = ["o"].iter().chain(&["."; 14]).chain(ground);
    let grid: String = rows.map(|row| format!("{row:.<44}\n")).collect();
    world(rules, &(grid + &"#".repeat(44)))
}

/// A hero who has run for `ticks` towards `glyph`.
fn running(rules: &str, glyph: char, ticks: u32) -> World {
    let mut world = field(rules, &[&format!("@..{glyph}")]);
    (0..ticks).for_each(|_| world.step(RIGHT));
    world
}

/// A hero who has fallen for too long to jump from the ground.
fn beside_a_wall() -> World {
    let mut world = field(MODERN, &["#@", "#", "#", "#"]);
    (0..10).for_each(|_| world.step(Buttons::empty()));
    world
}

fn under_a_tall_wall() -> World {
    field(EMBER, &[&["#"; 8][..], &["#@"]].concat())
}

/// A hero on a ferry that is about to stop.
fn riding() -> World {
    let mut world = field(EMBER, &[".@", ".F....x", "."]);
    (0..50).for_each(|_| world.step(Buttons::empty()));
    world
}

fn thrown_from_a_wall() -> World {
    let mut world = field(EMBER, &["#@", "#S", "#", "#"]);
    while !world.events().iter().any(|event| matches!(event, Event::Sprung { .. })) {
        world.step(Buttons::empty());
    }
    world
}

fn bouncing() -> World {
    let mut world = field(MODERN, &["@", ".", "^"]);
    (0..6).for_each(|_| world.step(Buttons::empty()));
    let bounces = (0..12).any(|_| {
        world.step(Buttons::DOWN | Buttons::ATTACK);
        world.events().contains(&Event::Bounced)
    });
    assert!(bounces, "the strike missed the spikes");
    world
}

/// The hero's places from its take-off until it is that low again, measured from the take-off.
/// Under ember rules it counts only if it was a fast move.
fn flight(measured: &Move, first_ticks: u32) -> Option<Vec<Vec2>> {
    let mut world = (measured.start)();
    let mut origin = world.hero().body.top_left();
    let mut path = Vec::new();
    let mut counts = world.level().rule_set() != RuleSet::Ember;
    for tick in 0..300 {
        world.step(match tick {
            _ if tick < first_ticks => measured.first,
            // A second jump needs a release before it.
            _ if tick == first_ticks && world.hero().has_feather() => RIGHT,
            // Once a dash is aimed, the hero steers ahead again.
            _ if tick > first_ticks + 3 => measured.then | RIGHT,
            _ => measured.then,
        });
        counts |= world.events().iter().any(|event| matches!(event, Event::Sped(_)));
        let place = world.hero().body.top_left();
        if place.y < origin.y {
            path.push(Vec2 { x: place.x - origin.x, y: origin.y - place.y });
        } else if path.is_empty() {
            origin = place;
        } else {
            break;
        }
    }
    counts.then_some(path)
}

fn highest(path: &[Vec2]) -> f64 {
    path.iter().map(|place| place.y).fold(0.0, f64::max)
}

fn farthest(path: &[Vec2]) -> f64 {
    path.iter().map(|place| place.x).fold(0.0, f64::max)
}

/// A grid of tiles with the highest path in blue and the farthest in gold, a dot to a tick.
fn draw_panel(chart: &mut Surface, [left, top]: [i32; 2], name: &str, paths: [&Vec<Vec2>; 2]) {
    let mut canvas = chart.canvas();
    let [columns, rows] = [PANEL[0] - 1, PANEL[1] - 2];
    let pixel = |x: f64, y: f64| {
        let [x, y] = [x, f64::from(rows) - y].map(|tiles| (tiles * f64::from(PANEL_TILE)) as i32);
        [left + 5 + x, top + 16 + y]
    };
    let lines = (0..=columns).map(|x| [[x, 0], [x, rows]]);
    for ends in lines.chain((0..=rows).map(|y| [[0, y], [columns, y]])) {
        let [from, to] = ends.map(|[x, y]| pixel(x.into(), y.into()));
        canvas.draw(Draw::line(from, to, Color::hex(0x232c55)));
    }
    for (path, color) in paths.into_iter().zip([0x6fd3ff, 0xffc247]) {
        for [x, y] in path.iter().map(|place| pixel(place.x, place.y)) {
            canvas.draw(Draw::circle(x, y, 1, Color::hex(color)));
        }
    }
    canvas.draw(Draw::text(name, Color::hex(0xe6f0ff)).at(left + 5, top + 3));
}
