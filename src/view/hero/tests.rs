//! Which of the hero's clips shows on each tick.

use std::sync::Arc;

use super::*;
use crate::sim::{Buttons, Level};
use crate::view::art::Art;

/// The clip that shows on each tick, and which of its frames.
fn poses(ground: &str, holds: &[(usize, Buttons)]) -> Vec<(&'static str, usize)> {
    poses_in(Art::builtin().sheet("hero"), "modern", ground, holds)
}

fn poses_in<'a>(
    sheet: &'a Sheet,
    rules: &str,
    ground: &str,
    holds: &[(usize, Buttons)],
) -> Vec<(&'a str, usize)> {
    let text = format!("rules: {rules}\no{}{ground}", "\n.".repeat(6) + "\n");
    let mut world = World::new(Arc::new(Level::parse("poses", &text).unwrap()));
    let mut view = HeroView::new(&world);
    let ticks = holds.iter().flat_map(|&(ticks, buttons)| vec![buttons; ticks]);
    let poses = ticks.map(|buttons| {
        world.step(buttons);
        view.tick(&world, sheet);
        let is_shown = |&at: &usize| std::ptr::eq(&sheet.frames()[at], view.player.frame(sheet));
        let place = |clip: &'a crate::sheet::Clip| {
            Some((clip.name(), clip.frames().iter().position(is_shown)?))
        };
        sheet.clips().iter().find_map(place).unwrap()
    });
    poses.collect()
}

#[test]
fn a_jump_plays_its_clips_in_order_and_lands_only_once() {
    let holds = [(44, Buttons::JUMP | Buttons::RIGHT), (20, Buttons::empty())];
    let mut clips: Vec<_> =
        poses("@.........\n##########", &holds).iter().map(|pose| pose.0).collect();
    clips.dedup();
    assert_eq!(clips, ["jump", "apex", "fall", "land", "run", "idle"]);
}

#[test]
fn each_ember_move_has_its_clip_and_a_near_one_in_a_released_sheet() {
    let released = Sheet::open("tests/released/assets/sprites/hero.json".as_ref()).unwrap();
    let own = Art::builtin().sheet("hero");
    let worn = released.costume(own, 1.0).unwrap();
    let (floor, drop) =
        ("@...E...............\n####################", format!("@{}", "\n.".repeat(20)));
    let slide = (6, Buttons::DASH | Buttons::DOWN | Buttons::RIGHT);
    for (ground, holds, clip, near) in [
        (floor, &[(5, Buttons::UP | Buttons::ATTACK)][..], "strike-up", "strike-air"),
        (&floor.replace('E', "."), &[slide, (9, Buttons::JUMP | Buttons::RIGHT)], "glide", "dash"),
        (&drop, &[(25, Buttons::DOWN)], "dive", "fall"),
        (floor, &[(40, Buttons::RIGHT)], "kindle", "win"),
    ] {
        let last = |sheet| poses_in(sheet, "ember", ground, holds).pop().unwrap().0;
        assert_eq!([last(own), last(&released)], [clip, near]);
        assert_eq!(worn.frame_at(clip, 0.0).name(), format!("hero {near} 0"));
    }
}

#[test]
fn the_same_strike_twice_starts_its_clip_twice() {
    let holds =
        [(1, Buttons::JUMP), (5, Buttons::ATTACK), (1, Buttons::empty()), (12, Buttons::ATTACK)];
    let poses = poses("@\n.\n.\n.\n.\n.\n.\n.", &holds);
    assert_eq!([poses[1], poses[14], poses[16]], [0, 4, 0].map(|at| ("strike-air", at)));
}

#[test]
fn a_costume_turns_blue_while_the_dash_is_spent() {
    use crate::raster::Surface;
    let json = r#"{"frames": [{"frame": {"x": 0, "y": 0, "w": 2, "h": 2}}]}"#;
    let plain = Sheet::parse(json, &Surface::from_fn(2, 2, |_, _| Color::BLACK)).unwrap();
    let costume = plain.costume(Art::builtin().sheet("hero"), 1.0).unwrap();
    let world = World::new(Arc::new(Level::parse("worn", "@o\n##").unwrap()));
    let view = HeroView::new(&world);
    let shown = [false, true].map(|is_spent| {
        let mut surface = Surface::new(2, 2);
        surface.canvas().draw(view.colored(&costume, is_spent).at(1, 2));
        surface.pixel(0, 0).unwrap()
    });
    assert_eq!(shown, [Color::BLACK, Color { a: 255, ..SPENT_WASH }]);
}

#[test]
fn a_hit_holds_the_strike_through_its_freeze() {
    let poses = poses("@B\n##", &[(10, Buttons::ATTACK)]);
    assert_eq!(poses[3..9], [("strike1", 1); 6]);
    assert_eq!(poses[9], ("strike1", 2));
}
