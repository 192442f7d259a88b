//! Effects, the HUD and the wipe, judged by the pixels of whole frames.

use std::sync::Arc;
use std::time::Duration;

use emberdeep::app::{App, Input, Key};
use emberdeep::raster::{Color, Rect, Surface};
use emberdeep::sim::{Buttons, Event, HeroState, Level, Replay, World};
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH, Hud, Preferences, View};

const TICK: Duration = Duration::from_nanos(16_666_667);
pub const RED_SCARF: Color = Color::hex(0xf04a4a);
const BLUE_SCARF: Color = Color::hex(0x78d8ff);
pub const CLOAK: Color = Color::hex(0xe6f0ff);
const WIPE: Color = Color::hex(0x070818);
pub const GOLD: Color = Color::hex(0xffc247);

/// A long hall with a coin out of reach at its far end, and `floor` from its left wall on.
fn hall(header: &str, floor: &str) -> Arc<Level> {
    let air = format!("{}\n", ".".repeat(90));
    let text = format!(
        "rules: modern\n{header}\n{:.>90}\n{}{floor:.<90}\n{:#<90}",
        "o",
        air.repeat(20),
        "################++++"
    );
    Arc::new(Level::parse("", &text).unwrap())
}

fn blank() -> Surface {
    Surface::new(FRAME_WIDTH, FRAME_HEIGHT)
}

pub fn count(frame: &Surface, Rect { x, y, w, h }: Rect, color: Color) -> usize {
    let places = (y..y + h).flat_map(|y| (x..x + w).map(move |x| (x, y)));
    places.filter(|&(x, y)| frame.pixel(x, y) == Some(color)).count()
}

/// The smallest rectangle that holds every pixel in which two frames differ.
fn difference(one: &Surface, other: &Surface) -> Option<Rect> {
    let places = (0..FRAME_HEIGHT).flat_map(|y| (0..FRAME_WIDTH).map(move |x| (x, y)));
    let changed = places.filter(|&(x, y)| one.pixel(x, y) != other.pixel(x, y));
    changed.map(|(x, y)| Rect::new(x, y, 1, 1)).reduce(Rect::union)
}

pub fn brightness(frame: &Surface) -> f64 {
    let sum: f64 = frame.pixels().iter().map(|pixel| f64::from(pixel.g) + f64::from(pixel.b)).sum();
    sum / frame.pixels().len() as f64
}

pub struct Scene {
    pub world: World,
    pub view: View,
}

impl Scene {
    pub fn after(level: Arc<Level>, script: &[(u32, Buttons)]) -> Self {
        let mut world = World::new(level);
        let mut view = View::new(&world);
        for buttons in script.iter().flat_map(|&(ticks, held)| (0..ticks).map(move |_| held)) {
            world.step(buttons);
            view.tick(&world);
        }
        Self { world, view }
    }

    pub fn frame_with(&mut self, preferences: Preferences, hud: Hud) -> Surface {
        let mut frame = blank();
        self.view.set_preferences(preferences);
        self.view.draw(&self.world, 1.0, hud, &mut frame.canvas());
        frame
    }

    pub fn frame(&mut self) -> Surface {
        self.frame_with(Preferences::default(), Hud::default())
    }

    /// The part of the frame from `dx` pixels right of the hero's middle, `w` wide.
    pub fn beside_hero(&self, dx: i32, w: i32) -> Rect {
        let (area, [x, y]) = (self.view.area(1.0), self.view.hero_pixel(1.0));
        Rect::new(x - area.x + dx, y - area.y - 30, w, 30)
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let mut app = App::playing(vec![hall("name: Busy", "..@.o.o.o.o.B.w....v")]);
    let (mut random, mut replay) = (fastrand::Rng::with_seed(3), Replay::default());
    for _ in 0..150 {
        let buttons =
            (Buttons::from_bits_retain(random.u8(..).into()) - Buttons::RETRY) | Buttons::RIGHT;
        (0..8).for_each(|_| replay.push(buttons - Buttons::LEFT));
    }
    app.follow(&replay);
    let (mut frame, mut deaths) = (blank(), 0);
    let mut play = |ticks| {
        for _ in 0..ticks {
            app.advance(TICK);
            app.draw(&mut frame.canvas());
            deaths += u32::from(app.world().events().contains(&Event::Died));
        }
        std::mem::take(&mut deaths)
    };
    assert!(play(300) > 0, "the wipe's pictures are made when it first shows");
    let allocations = allocation_counter::measure(|| assert!(play(600) > 0));
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn the_scarf_trails_behind_a_run_either_way() {
    for (buttons, behind, ahead) in [(Buttons::RIGHT, -26, 10), (Buttons::LEFT, 10, -26)] {
        let mut scene = Scene::after(hall("", ".......@"), &[(25, buttons)]);
        let frame = scene.frame();
        assert!(count(&frame, scene.beside_hero(behind, 16), RED_SCARF) > 5);
        assert_eq!(count(&frame, scene.beside_hero(ahead, 16), RED_SCARF), 0);
    }
}

#[test]
fn the_scarf_is_blue_while_the_dash_is_spent_and_gone_with_the_hero() {
    let colors = |script: &[_]| {
        let mut scene = Scene::after(hall("", "..@"), script);
        let (frame, near) = (scene.frame(), scene.beside_hero(-30, 60));
        [RED_SCARF, BLUE_SCARF].map(|color| count(&frame, near, color) > 0)
    };
    let (up, wait) = ((25, Buttons::DASH | Buttons::UP), (90, Buttons::empty()));
    assert_eq!(colors(&[up]), [false, true]);
    assert_eq!(colors(&[(9, Buttons::DASH)]), [false, true], "along the ground too");
    assert_eq!(colors(&[up, wait]), [true, false]);
    assert_eq!(colors(&[(30, Buttons::RETRY)]), [false, false]);
}

#[test]
fn each_preference_tones_down_its_own_part() {
    let mut scene = Scene::after(hall("", "......@"), &[(2, Buttons::RETRY)]);
    let calm = Preferences { shake: 0.0, ..Preferences::default() };
    let mut frame = |preferences| scene.frame_with(preferences, Hud::default());
    let still = frame(calm);
    assert!(difference(&still, &frame(Preferences::default())).unwrap().w > 600);
    let flare = difference(&still, &frame(Preferences { flashes: false, ..calm })).unwrap();
    assert!(flare.w < 260 && flare.h < 260, "{flare:?}");
    let dimmed = frame(Preferences { high_contrast: true, ..calm });
    assert!(brightness(&dimmed) < brightness(&still) / 2.0);
}

#[test]
fn a_ghost_shows_where_the_other_hero_is_until_it_is_dropped() {
    let mut scene = Scene::after(hall("", "..@"), &[(30, Buttons::empty())]);
    let (alone, mut other) = (scene.frame(), scene.world.clone());
    for _ in 0..30 {
        other.step(Buttons::RIGHT);
        scene.view.tick_ghost(Some(&other));
    }
    let ghost = difference(&alone, &scene.frame()).unwrap();
    let middle = (other.hero().body.center().x * 16.0) as i32;
    assert!(ghost.w < 32 && ghost.contains(middle, ghost.y), "{ghost:?}");
    scene.view.tick_ghost(None);
    assert_eq!(difference(&alone, &scene.frame()), None);
}

#[test]
fn any_name_fits_its_banner_and_an_empty_one_has_none() {
    let banner = |name: &str, ticks| {
        let frame =
            |header: &str| Scene::after(hall(header, "..@"), &[(ticks, Buttons::empty())]).frame();
        difference(&frame(""), &frame(&format!("name: {name}")))
    };
    for name in ["A", "The Long Way Down", &"Wide é ".repeat(8), &"W".repeat(300)] {
        let Rect { x, y, w, h } = banner(name, 0).unwrap();
        assert!(x > 120 && x + w < FRAME_WIDTH - 120 && y > 30 && h <= 27, "{name}");
        assert_eq!(banner(name, 60).unwrap().w, w, "it is whole from the start");
    }
    assert_eq!(banner("Gone by now", 180), None);
    let nameless = Scene::after(hall("", "..@"), &[(60, Buttons::empty())]).frame();
    assert_eq!(count(&nameless, Rect::new(200, 0, 240, 90), GOLD), 0);
}

#[test]
fn a_crowd_of_lamps_lights_the_air_little_more_than_one_does() {
    let red_above = |floor| {
        let frame = Scene::after(hall("", floor), &[]).frame();
        let air = (190..210).flat_map(|x| (300..312).map(move |y| (x, y)));
        air.map(|(x, y)| u32::from(frame.pixel(x, y).unwrap().r)).sum::<u32>()
    };
    let [none, one, crowd] = ["@", "@...........=", "@........======="].map(red_above);
    assert!(one > none && crowd.saturating_sub(none) < 2 * (one - none), "{none} {one} {crowd}");
}

#[test]
fn an_arrow_points_to_a_coin_out_of_sight_only_when_few_are_left() {
    let right_edge = Rect::new(FRAME_WIDTH - 30, 30, 30, 150);
    let gold = |floor| count(&Scene::after(hall("", floor), &[]).frame(), right_edge, GOLD);
    assert!(gold("o.o.@") > 20);
    assert_eq!(gold("ooo.@"), 0);
}

#[test]
fn the_timer_keeps_to_its_corner() {
    let mut scene = Scene::after(hall("", "..@"), &[]);
    for ticks in [0, 3599, u32::MAX] {
        let timed =
            scene.frame_with(Preferences::default(), Hud { lives: None, timer: Some(ticks) });
        let plate = difference(&scene.frame(), &timed).unwrap();
        assert!(plate.x > 540 && plate.right() < FRAME_WIDTH && plate.bottom() < 30, "{plate:?}");
    }
}

#[test]
fn the_wipe_hides_the_cut_of_a_respawn_but_never_a_living_hero_and_never_flickers() {
    let mut app = App::playing(vec![hall("", "..@")]);
    let (mut frame, mut was_shut, mut darkenings) = (blank(), false, Vec::new());
    for tick in 0..200 {
        app.handle(if tick % 2 == 0 {
            Input::KeyDown(Key::Letter('R'))
        } else {
            Input::KeyUp(Key::Letter('R'))
        });
        app.advance(TICK);
        app.draw(&mut frame.canvas());
        let covered = count(&frame, frame.area(), WIPE);
        if app.world().events().contains(&Event::Respawned) {
            assert!(was_shut);
        }
        if app.world().hero().state != HeroState::Dead {
            let start = Rect::new(24, 305, 32, 40);
            assert_eq!(count(&frame, start, WIPE), 0);
            assert!(count(&frame, start, CLOAK) + count(&frame, start, RED_SCARF) > 0);
        }
        let is_shut = covered > frame.pixels().len() / 2;
        darkenings.extend((is_shut && !was_shut).then_some(tick));
        was_shut = is_shut;
    }
    assert!(darkenings.len() > 3 && darkenings.windows(2).all(|two| two[1] - two[0] > 20));
}
