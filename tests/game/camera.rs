//! The modern camera.

use std::sync::Arc;

use emberdeep::sim::{Buttons, Event, Level, World};
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH, View};

const COLUMNS: i32 = 160;
const ROWS: i32 = 90;

/// A world and its view, in a cave with a floor and a shelf that ends at column 120.
struct Film {
    world: World,
    view: View,
}

impl Film {
    fn new() -> Self {
        let glyph = |col, row| match (col, row) {
            (0, 0) => 'o',
            (40, 29) => '@',
            (20..120, 30) | (_, 75..) => '#',
            _ => '.',
        };
        let row = |row| (0..COLUMNS).map(|col| glyph(col, row)).chain(['\n']).collect::<String>();
        let text = format!("rules: modern\n{}", (0..ROWS).map(row).collect::<String>());
        let world = World::new(Arc::new(Level::parse("cave", &text).unwrap()));
        Self { view: View::new(&world), world }
    }

    fn hold(&mut self, ticks: u32, buttons: Buttons) {
        for _ in 0..ticks {
            self.world.step(buttons);
            self.view.tick(&self.world);
        }
    }

    fn hero_on_screen(&self, fraction: f64) -> [i32; 2] {
        let (area, [x, y]) = (self.view.area(fraction), self.view.hero_pixel(fraction));
        [x - area.x, y - area.y]
    }
}

#[test]
fn it_looks_ahead_of_a_run_either_way() {
    let mut film = Film::new();
    film.hold(300, Buttons::RIGHT);
    assert!(film.hero_on_screen(1.0)[0] < FRAME_WIDTH / 2 - 40);
    film.hold(240, Buttons::LEFT);
    assert!(film.hero_on_screen(1.0)[0] > FRAME_WIDTH / 2 + 40);
}

#[test]
fn jumps_and_small_steps_do_not_move_it() {
    let mut film = Film::new();
    let start = film.view.area(1.0);
    let (left, right) = (Buttons::LEFT, Buttons::RIGHT);
    for (ticks, buttons) in [(50, Buttons::JUMP), (6, left), (12, right), (6, left)].repeat(3) {
        for _ in 0..ticks {
            film.hold(1, buttons);
            assert_eq!(film.view.area(1.0), start);
        }
    }
}

#[test]
fn a_long_fall_shows_its_landing_for_over_half_a_second() {
    let mut film = Film::new();
    let mut shown = 0;
    while film.world.hero().body.bottom() < 75.0 {
        film.hold(1, Buttons::RIGHT);
        shown += u32::from(film.view.area(1.0).bottom() > 75 * 16);
    }
    assert!(shown > 35, "{shown}");
}

#[test]
fn a_followed_hero_never_trembles_and_nor_does_the_scenery() {
    let mut film = Film::new();
    let (mut hero, mut scenery) = (Vec::new(), Vec::new());
    for _ in 0..400 {
        film.hold(1, Buttons::RIGHT);
        for fraction in (1..=17).map(|step| f64::from(step) / 17.0) {
            hero.push(film.hero_on_screen(fraction)[0]);
            scenery.push(film.view.area(fraction).x);
        }
    }
    assert!(scenery.is_sorted());
    assert!(hero[250 * 17..].iter().all(|&x| x == hero[250 * 17]));
    // It runs ahead of the view, and the view then overtakes it: one turn, and no other.
    hero.dedup();
    let turns = hero.windows(3).filter(|three| three[0] == three[2]).count();
    assert_eq!(turns, 1, "{hero:?}");
}

#[test]
fn under_any_buttons_it_holds_the_hero_stays_in_the_level_and_never_jerks() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..30 {
        let (mut film, mut buttons) = (Film::new(), Buttons::empty());
        let mut trail = Vec::new();
        for _ in 0..1500 {
            if random.u8(..12) == 0 {
                buttons = Buttons::from_bits_retain(random.u8(..).into()) - Buttons::RETRY;
            }
            film.hold(1, buttons);
            let (area, [x, y]) = (film.view.area(1.0), film.hero_on_screen(1.0));
            assert!(area.x >= 0 && area.right() <= COLUMNS * 16);
            assert!(area.y >= 0 && area.bottom() <= ROWS * 16);
            assert!((0..FRAME_WIDTH).contains(&x) && (40..FRAME_HEIGHT - 40).contains(&y));
            trail.push([area.x, area.y]);
        }
        // Over four ticks, so that rounding to pixels counts for little.
        for (ticks, axis) in trail.windows(9).flat_map(|ticks| [(ticks, 0), (ticks, 1)]) {
            let bend = ticks[0][axis] - 2 * ticks[4][axis] + ticks[8][axis];
            assert!(bend.abs() <= 16, "{bend} is over a pixel a tick, each tick");
        }
    }
}

#[test]
fn a_respawn_is_a_cut() {
    let mut film = Film::new();
    let start = film.view.area(1.0);
    film.hold(60, Buttons::RIGHT);
    while !film.world.events().contains(&Event::Respawned) {
        film.hold(1, Buttons::RETRY);
    }
    assert_eq!([film.view.area(0.0), film.view.area(1.0)], [start; 2]);
}
