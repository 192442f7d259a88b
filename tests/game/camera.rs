//! The modern camera.

use std::sync::Arc;

use emberdeep::sim::{Buttons, Event, FastMove, Level, World};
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
        Self::of(&format!("rules: ember\n{}", (0..ROWS).map(row).collect::<String>()))
    }

    fn of(text: &str) -> Self {
        let world = World::new(Arc::new(Level::parse("cave", text).unwrap()));
        Self { view: View::new(&world), world }
    }

    /// A level of the campaign, with the hero starting in another cell.
    fn at(text: &str, col: usize, row: usize) -> Self {
        let (headers, grid) = text.split_at(text.find("\n#").unwrap() + 1);
        let mut rows: Vec<_> = grid.lines().map(|line| line.replace('@', ".")).collect();
        rows[row].replace_range(col..=col, "@");
        Self::of(&format!("{headers}{}", rows.join("\n")))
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
    let mut bends = Vec::new();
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
            assert!((0..FRAME_WIDTH).contains(&x) && (32..FRAME_HEIGHT - 40).contains(&y));
            trail.push([area.x, area.y]);
        }
        // Over four ticks, so that rounding to pixels counts for little.
        for (ticks, axis) in trail.windows(9).flat_map(|ticks| [(ticks, 0), (ticks, 1)]) {
            let bend = ticks[0][axis] - 2 * ticks[4][axis] + ticks[8][axis];
            bends.push(bend.abs());
        }
    }
    // 16 is a pixel a tick, each tick. It brakes harder only to keep the hero in the frame.
    bends.sort_unstable();
    let (usual, worst) = (bends[bends.len() * 98 / 100], bends[bends.len() - 1]);
    assert!(usual <= 16 && worst <= 48, "{usual} and {worst}");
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

#[test]
fn the_lava_or_the_spring_under_an_edge_shows_before_the_step_off_it() {
    let edges = [
        (include_str!("../../levels/1/1-04.txt"), 151, 13),
        (include_str!("../../levels/2/2-10.txt"), 198, 37),
        (include_str!("../../levels/released/1-04.txt"), 151, 13),
        (include_str!("../../levels/released/2-10.txt"), 198, 37),
    ];
    for (text, col, row) in edges {
        let mut film = Film::at(text, col, row);
        let mut before = Vec::new();
        while film.world.hero().is_grounded() {
            before.push(film.view.area(1.0));
            film.hold(1, Buttons::RIGHT);
        }
        let ends_fall = |event: &Event| matches!(event, Event::Died | Event::Sprung { .. });
        while !film.world.events().iter().any(ends_fall) {
            assert!(film.world.tick() < 200, "the step from {col},{row} is no drop");
            film.hold(1, Buttons::empty());
        }
        let body = film.world.hero().body;
        let (x, y) = (body.center().x as i32, body.bottom() as i32);
        assert!(y > row as i32 + 8);
        assert!(before.iter().all(|area| area.contains(x * 16, y * 16 + 12)), "{col},{row}");
    }
}

#[test]
fn standing_with_up_or_down_held_peeks_and_a_tap_does_not() {
    for (button, way) in [(Buttons::UP, -1), (Buttons::DOWN, 1)] {
        let mut film = Film::new();
        let start = film.view.area(1.0);
        film.hold(12, button);
        film.hold(12, Buttons::empty());
        assert_eq!(film.view.area(1.0), start);
        film.hold(90, button);
        assert!((film.view.area(1.0).y - start.y) * way > 4 * 16, "{button:?}");
        assert!((56..FRAME_HEIGHT - 48).contains(&film.hero_on_screen(1.0)[1]));
        film.hold(120, Buttons::empty());
        assert_eq!(film.view.area(1.0), start);
    }
}

#[test]
fn a_chain_of_leaps_has_half_a_second_in_view() {
    let (air, floor) = (".".repeat(600), "#".repeat(600));
    let mut film = Film::of(&format!("rules: ember\no{air}\n.{air}\n.{air}\n@{air}\n#{floor}"));
    let (mut leaps, mut trail) = (0, Vec::new());
    while film.world.hero().body.x < 500.0 {
        let buttons = match film.world.hero() {
            hero if hero.is_grounded()
                && hero.has_dash()
                && film.world.tick().is_multiple_of(2) =>
            {
                Buttons::DOWN | Buttons::DASH | Buttons::JUMP
            }
            hero if hero.is_grounded() && film.world.tick() % 2 == 1 => Buttons::DOWN,
            hero if hero.is_grounded() => Buttons::DOWN | Buttons::JUMP,
            _ => Buttons::JUMP,
        };
        film.hold(1, buttons | Buttons::RIGHT);
        leaps += u32::from(film.world.events().contains(&Event::Sped(FastMove::Leap)));
        trail.push((film.view.hero_pixel(1.0)[0], film.view.area(1.0)));
    }
    assert!(leaps > 20, "{leaps}");
    for ticks in trail.windows(31) {
        let ((now, area), (soon, _)) = (ticks[0], ticks[30]);
        assert!(soon + 32 < area.right() && (area.x == 0 || now > area.x + 48), "at {now}");
    }
}

#[test]
fn it_turns_from_rock_to_the_open() {
    let rock_beside = |wall: &str| {
        let row = |middle| format!("{}{middle}{}\n", wall.repeat(40), ".".repeat(60));
        let text = format!("rules: ember\n{}{}{}", row('o').repeat(30), row('@'), row('#'));
        -Film::of(&text).hero_on_screen(1.0)[0]
    };
    assert!(rock_beside("#") > rock_beside(".") + 6 * 16);
}
