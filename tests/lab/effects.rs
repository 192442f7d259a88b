//! What holds for every effect in the list, so for a new one too.

use std::time::Duration;

use emberdeep::lab::{HEIGHT, Lab, WIDTH};
use emberdeep::raster::{Color, SimdLevel, Surface};

use crate::pictures::assert_matches;
use crate::{FIRST_SHADER, frame_at, open};

const MOMENT: f64 = 5.0;

fn each_effect() -> impl Iterator<Item = (&'static str, Lab)> {
    Lab::names().take_while(|&name| name != FIRST_SHADER).map(|name| (name, open(name)))
}

fn differing_pixels(a: &Surface, b: &Surface) -> usize {
    a.pixels().iter().zip(b.pixels()).filter(|(a, b)| a != b).count()
}

/// To keep the files small they hold every other pixel each way. Pack new ones with `optipng`.
#[test]
fn each_looks_like_its_picture() {
    for (name, mut lab) in each_effect() {
        let frame = frame_at(&mut lab, MOMENT);
        let half =
            Surface::from_fn(WIDTH / 2, HEIGHT / 2, |x, y| frame.pixel(2 * x, 2 * y).unwrap());
        assert_matches(&format!("tests/lab/pictures/{name}.png"), &half);
    }
}

#[test]
fn each_moves_from_frame_to_frame_early_and_late() {
    for (name, mut lab) in each_effect() {
        for start in [0.0, MOMENT, 3599.0] {
            let [before, after] = [start, start + 1.0 / 60.0].map(|at| frame_at(&mut lab, at));
            assert!(differing_pixels(&before, &after) > 1000, "{name} stands still at {start}");
        }
    }
}

#[test]
fn each_is_the_same_when_scrubbed_back_to_whatever_the_canvas_held() {
    for (name, mut lab) in each_effect() {
        let first = frame_at(&mut lab, MOMENT);
        let mut frame = frame_at(&mut lab, MOMENT + 30.0);
        lab.scrub(-30.0);
        lab.draw_effect(&mut frame.canvas());
        assert_eq!(differing_pixels(&first, &frame), 0, "{name}");
    }
}

#[test]
fn each_is_the_same_with_any_instructions() {
    for (name, mut lab) in each_effect() {
        let mut frame = frame_at(&mut lab, MOMENT);
        let expected = frame.clone();
        for level in SimdLevel::available() {
            lab.draw_effect(&mut frame.canvas().with_level(level));
            assert_eq!(differing_pixels(&expected, &frame), 0, "{name} with {}", level.name());
        }
    }
}

#[test]
fn one_step_of_any_knob_shows_and_a_step_back_undoes_it() {
    for (name, mut lab) in each_effect() {
        let usual = frame_at(&mut lab, MOMENT);
        assert!((2..=4).contains(&lab.knobs().count()), "{name}");
        for (knob, _) in lab.knobs().collect::<Vec<_>>() {
            lab.choose_row(1);
            lab.turn(1);
            let changed = differing_pixels(&usual, &frame_at(&mut lab, MOMENT));
            assert!(changed > 100, "{name}'s {} changes {changed} pixels", knob.name);
            lab.turn(-1);
            assert!(frame_at(&mut lab, MOMENT) == usual, "{name}'s {}", knob.name);
        }
    }
}

#[test]
fn each_fills_the_frame_with_its_knobs_at_any_ends() {
    for (name, mut lab) in each_effect() {
        let knobs: Vec<_> = lab.knobs().map(|(knob, _)| knob).collect();
        for ends in 0..1 << knobs.len() {
            for (place, knob) in knobs.iter().enumerate() {
                let end = if ends >> place & 1 == 1 { knob.most } else { knob.least };
                lab.set_knob(knob.name, end).unwrap();
            }
            for seconds in [0.0, 2.0, 9.5, 77.7, 3599.99, f64::MAX] {
                let frame = frame_at(&mut lab, seconds);
                let is_opaque = frame.pixels().iter().all(|pixel| pixel.a == 255);
                assert!(is_opaque, "{name} has holes at {seconds} with ends {ends:b}");
            }
        }
    }
}

#[test]
fn each_keeps_to_its_frame_on_a_canvas_of_any_size() {
    for (name, mut lab) in each_effect() {
        let whole = frame_at(&mut lab, MOMENT);
        for [width, height] in [[0, 0], [33, 17], [700, 400]] {
            let mut surface = Surface::new(width, height);
            lab.draw_effect(&mut surface.canvas());
            let expected = |x, y| whole.pixel(x, y).unwrap_or(Color::TRANSPARENT);
            assert!(surface == Surface::from_fn(width, height, expected), "{name} on {width}");
        }
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    for (name, mut lab) in each_effect() {
        let mut frame = Surface::new(WIDTH, HEIGHT);
        lab.draw(&mut frame.canvas(), "help");
        let counted = allocation_counter::measure(|| {
            for _ in 0..=lab.knobs().count() {
                lab.advance(111.1);
                lab.choose_row(1);
                lab.turn(3);
                lab.report_cost(Duration::from_millis(10));
                lab.draw(&mut frame.canvas(), "help");
            }
        });
        assert_eq!(counted.count_total, 0, "{name}");
    }
}

#[test]
fn the_storm_grows_on_quick_frames_shrinks_on_slow_ones_and_rests_between() {
    let after = |cost: Duration, frames: usize| {
        let mut lab = open("storm");
        let frame = |_| {
            lab.report_cost(cost);
            frame_at(&mut lab, MOMENT)
        };
        (0..frames).map(frame).reduce(|_, last| last).unwrap()
    };
    let calm = after(Duration::MAX, 60);
    let covered = |ms| differing_pixels(&after(Duration::from_millis(ms), 10), &calm);
    let [instant, quick, fitting, slow] = [0, 12, 14, 30].map(covered);
    assert!(instant > quick && quick > fitting && fitting > slow && slow > 0);
    assert!(after(Duration::from_millis(14), 1) == after(Duration::from_millis(14), 20));
}
