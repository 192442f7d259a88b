//! Signs and banners in every built-in level, judged by their boxes.

use std::sync::Arc;

use crate::catalog::{self, BuiltIn};
use crate::raster::{DrawList, Rect};
use crate::sim::{Actor, Buttons, Caption, Cell, Document, Level, World};
use crate::view::{ButtonNames, FRAME_HEIGHT, FRAME_WIDTH, LevelLook, TILE, View, actors, pad};

/// Below the HUD's row, and above the boss's bar.
const FREE: Rect = Rect::new(0, 31, FRAME_WIDTH, FRAME_HEIGHT - 31 - 24);

/// Plays, and checks each tick.
#[derive(Default)]
struct Tally {
    /// Ticks on which a sign was near, and those on which it found no place.
    near: u32,
    hidden: u32,
    /// How often a box has gone to another place.
    moves: u32,
    banner_ticks: u32,
}

impl Tally {
    fn of(name: &str, mut world: World, buttons: impl Iterator<Item = Buttons>) -> Self {
        let (mut view, mut tally) = (View::new(&world), Self::default());
        // The last box that showed, with its speaker, and the tick until which it must not move.
        let (mut before, mut calm_until) = (None::<([i32; 2], Rect)>, 0);
        let mut was_near = false;
        for buttons in buttons {
            world.step(buttons);
            view.tick(&world);
            [0.0, 0.5, 1.0].into_iter().for_each(|fraction| check(name, &view, &world, fraction));
            tally.banner_ticks += u32::from(boxes(&view, &world, 1.0)[1].is_some());
            let is_new = !std::mem::replace(&mut was_near, view.captions.spot().is_some());
            let Some(spot) = view.captions.spot() else { continue };
            before.take_if(|(foot, _)| is_new || *foot != spot.foot);
            tally.near += 1;
            let Some(place) = spot.place(&world, view.area(1.0)) else {
                tally.hidden += 1;
                continue;
            };
            match before.replace((spot.foot, place)) {
                Some((_, was)) if !is_same(was, place) => {
                    assert!(world.tick() >= calm_until, "{name}: it flickers");
                    (tally.moves, calm_until) = (tally.moves + 1, world.tick() + 30);
                }
                Some(_) => {}
                None => calm_until = 0,
            }
        }
        tally
    }
}

/// The frame's edge may push a box along as fast as the camera goes, and that is no move.
fn is_same(was: Rect, place: Rect) -> bool {
    (was.x - place.x).abs().max((was.y - place.y).abs()) <= TILE
}

/// The speech box and the banner, as they are drawn.
fn boxes(view: &View, world: &World, fraction: f64) -> [Option<Rect>; 2] {
    let look = LevelLook::of(world.level(), &view.art);
    let context = view.context(world, &look, fraction);
    let speech = view.captions.spot().and_then(|spot| spot.place(world, context.area));
    let banner = context.banner.shown(context.seconds()).map(|(place, _)| place);
    [speech.map(|place| place.moved(-context.area.x, -context.area.y)), banner]
}

fn check(name: &str, view: &View, world: &World, fraction: f64) {
    let look = LevelLook::of(world.level(), &view.art);
    let context = view.context(world, &look, fraction);
    let (area, [speech, banner]) = (context.area, boxes(view, world, fraction));
    let apart = |one: Rect, other: Rect, what: &str| {
        let tick = world.tick();
        assert!(one.intersect(other).is_empty(), "{name}, tick {tick}: {one:?} covers {what}");
    };
    speech.zip(banner).inspect(|&(speech, banner)| apart(speech, banner, "the banner"));
    for place in speech.into_iter().chain(banner) {
        assert_eq!(FREE.intersect(place), place, "{name}");
        let [x, y] = [context.feet[0] - area.x, context.feet[1] - area.y];
        apart(place, Rect::new(x - 8, y - 24, 16, 24), "the hero");
        for actor in world.actors().iter().filter(|actor| actor.role().is_deadly()) {
            let [x, y] = actors::foot(context, actor);
            let [w, h] = [actor.body.w, actor.body.h].map(|side| (side * 16.0) as i32);
            apart(place, Rect::new(x - w / 2, y - h, w, h), "a foe");
        }
        let place = place.moved(area.x, area.y);
        for row in place.y / TILE..=(place.bottom() - 1) / TILE {
            for col in place.x / TILE..=(place.right() - 1) / TILE {
                if let Some(Cell::Lava | Cell::Spikes(_)) = world.level().grid().cell(col, row) {
                    apart(place, Rect::new(col * TILE, row * TILE, TILE, TILE), "lava or spikes");
                }
            }
        }
    }
}

fn campaign() -> impl Iterator<Item = BuiltIn> {
    ["0", "1", "2", "3", "4", "5"].into_iter().flat_map(catalog::built_in)
}

fn level(text: &str) -> World {
    World::new(Arc::new(Level::parse("", text).unwrap()))
}

/// The built-in level `id`, with the hero beside `sign`, or else just above it.
fn starting_at(sign: &Actor, id: &str, start: &World) -> World {
    let text = std::fs::read_to_string(format!("levels/{}/{id}.txt", &id[..1])).unwrap();
    let (mut document, hero) = (Document::read(text.as_str()), start.hero().body);
    document.set_cell(hero.center().x as usize, (hero.bottom() - 0.5) as usize, '.');
    let (grid, col, row) = (start.level().grid(), sign.body.x as i32, sign.body.y as i32);
    let is_air = |col, row| grid.cell(col, row) == Some(Cell::Empty);
    let is_floor = |col| matches!(grid.cell(col, row + 1), Some(Cell::Wall | Cell::Ledge));
    let fits = |&col: &i32| is_air(col, row) && is_air(col, row - 1) && is_floor(col);
    let (col, row) =
        [col - 1, col + 1].into_iter().find(fits).map_or((col, row - 1), |it| (it, row));
    document.set_cell(col as usize, row as usize, '@');
    World::new(Arc::new(document.compile(id).unwrap()))
}

/// Stands for two seconds, and jumps for four.
fn stand_and_jump() -> impl Iterator<Item = Buttons> {
    (0..360).map(|tick| if tick > 120 && tick % 60 < 40 { Buttons::JUMP } else { Buttons::empty() })
}

#[test]
fn along_each_proof_no_text_covers_the_hero_the_hud_a_danger_or_another() {
    let (mut near, mut hidden, mut moves) = (0, 0, 0);
    for BuiltIn { id, level, proof, .. } in campaign() {
        let tally = Tally::of(id, World::new(level), proof.unwrap().buttons());
        assert!(tally.banner_ticks >= 20, "{id}: its name cannot be seen");
        (near, hidden, moves) = (near + tally.near, hidden + tally.hidden, moves + tally.moves);
    }
    println!("of {near} ticks near a sign, it is away on {hidden} and moves on {moves}");
    assert!(near > 1000 && hidden * 20 < near && moves * 100 < near);
}

#[test]
fn each_sign_is_read_in_peace_by_a_hero_who_stands_and_jumps_at_it() {
    let (mut signs, mut restless) = (0, 0);
    for BuiltIn { id, level, .. } in campaign() {
        let start = World::new(level);
        for sign in
            start.actors().iter().filter(|it| matches!(it.caption(), Some(Caption::Sign(_))))
        {
            let name = format!("{id} at {}, {}", sign.body.x, sign.body.y);
            let world = starting_at(sign, id, &start);
            let Tally { near, hidden, moves, .. } = Tally::of(&name, world, stand_and_jump());
            // One that stands among drips has to move three times.
            assert!(near > 0 && hidden == 0 && moves <= 3, "{name}: {hidden} away, {moves} moves");
            (signs, restless) = (signs + 1, restless + u32::from(moves > 0));
        }
    }
    println!("{restless} of {signs} signs move");
    assert!(signs > 50 && restless * 10 < signs);
}

#[test]
fn a_box_with_no_clear_place_is_not_shown() {
    let lava = format!("{}\n", "+".repeat(41)).repeat(11);
    let cell = format!("{0}#....#{0}\n{0}#@?.o#{0}\n{0}######{0}\n", "+".repeat(17));
    let world =
        level(&format!("rules: modern\nname: Oven\nsign: Warm, is it not?\n{lava}{cell}{lava}"));
    let tally = Tally::of("oven", world, stand_and_jump());
    assert_eq!((tally.near, tally.hidden, tally.banner_ticks), (360, 360, 0));
}

#[test]
fn a_sign_that_shows_pictures_allocates_nothing_from_tick_to_tick() {
    let mut world = level("rules: modern\nsign: Press {jump}.\n......\n.@?..o\n######\n");
    let mut view = View::new(&world);
    let jump = pad::mark("South").unwrap().into();
    view.set_button_names(&ButtonNames { jump, ..ButtonNames::default() });
    view.tick(&world);
    let (look, mut list) = (view.look(&world), DrawList::with_capacity(256));
    let counted = allocation_counter::measure(|| {
        for buttons in stand_and_jump() {
            world.step(buttons);
            view.place_texts(&world);
        }
        view.captions.list(view.context(&world, &look, 1.0), &mut list);
    });
    assert_eq!((counted.count_total, list.draws().is_empty()), (0, false));
}
