//! Choosing effects, turning knobs, moving in time, and the panel that shows it all.

use emberdeep::lab::{HEIGHT, Lab, WIDTH};
use emberdeep::raster::Surface;

use crate::pictures::assert_matches;
use crate::{frame_at, open};

fn values(lab: &Lab) -> Vec<f32> {
    lab.knobs().map(|(_, value)| value).collect()
}

#[test]
fn effects_go_round_both_ways_and_keep_their_knobs() {
    let (mut lab, names) = (Lab::new(), Lab::names().collect::<Vec<_>>());
    lab.choose_row(1);
    lab.turn(2);
    lab.choose_row(-1);
    lab.advance(3.0);
    let turned = values(&lab);
    lab.turn(-1);
    assert_eq!((lab.name(), lab.time()), (names[names.len() - 1], 0.0));
    lab.turn(1);
    assert_eq!((lab.name(), values(&lab)), (names[0], turned));
    lab.turn(1);
    assert!(frame_at(&mut lab, 1.0) == frame_at(&mut open(names[1]), 1.0));
    assert!(Lab::open("plasm").is_none());
}

#[test]
fn knobs_are_chosen_round_and_stop_at_their_ends() {
    let mut lab = open("plasma");
    lab.choose_row(1);
    lab.turn(i32::MAX);
    lab.choose_row(-3);
    lab.turn(i32::MIN);
    assert_eq!(values(&lab), [2.5, 0.6, 0.3]);
}

#[test]
fn a_pause_stops_time_but_not_scrubbing() {
    let mut lab = Lab::new();
    lab.advance(2.0);
    lab.toggle_pause();
    lab.advance(1.0);
    lab.scrub(-0.5);
    assert_eq!((lab.is_paused(), lab.time()), (true, 1.5));
    lab.toggle_pause();
    lab.advance(1.0);
    assert_eq!((lab.is_paused(), lab.time()), (false, 2.5));
}

#[test]
fn time_stays_within_its_hour() {
    let mut lab = Lab::new();
    lab.seek(7205.0);
    [f64::NAN, f64::INFINITY, f64::NEG_INFINITY].into_iter().for_each(|odd| lab.advance(odd));
    assert_eq!(lab.time(), 5.0);
    lab.scrub(-9.0);
    assert_eq!(lab.time(), 0.0);
}

#[test]
fn the_panel_looks_like_its_picture_and_can_be_hidden() {
    let (mut lab, mut frame) = (open("twister"), Surface::new(WIDTH, HEIGHT));
    let bare = frame_at(&mut lab, 5.0);
    lab.choose_row(2);
    lab.toggle_pause();
    lab.draw(&mut frame.canvas(), "↑↓ knob");
    let corner = Surface::from_fn(170, 96, |x, y| frame.pixel(x, y).unwrap());
    assert_matches("tests/lab/pictures/panel.png", &corner);
    assert!(frame.rows().last() != bare.rows().last(), "the line of help is missing");
    lab.toggle_panel();
    lab.draw(&mut frame.canvas(), "↑↓ knob");
    assert!(frame == bare);
}
