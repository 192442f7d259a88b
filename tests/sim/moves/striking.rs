//! The blade.

use emberdeep::sim::Strike::{self, Air, Down, First, Second, Third};

use super::*;

const SPIKE_PIT: &str = ".@.\n...\n...\n...\n...\n^^^\n###";

/// The strikes made by a tap of attack every `period` ticks.
fn strikes(world: &mut World, taps: u32, period: u32) -> Vec<Strike> {
    let mut events = Vec::new();
    for _ in 0..taps {
        events.extend(hold(world, 1, ATTACK));
        events.extend(hold(world, period - 1, NONE));
    }
    events.extend(hold(world, 30, NONE));
    let swung = |event| if let Event::Swung(strike) = event { Some(strike) } else { None };
    events.into_iter().filter_map(swung).collect()
}

#[test]
fn taps_at_any_steady_pace_make_the_combo_and_then_start_it_again() {
    for period in 10..=28 {
        assert_eq!(strikes(&mut room(FLAT), 4, period), [First, Second, Third, First], "{period}");
    }
    assert_eq!(strikes(&mut room(FLAT), 2, 29), [First, First]);
}

#[test]
fn the_air_has_one_strike_forwards_and_one_down() {
    for (aim, strike) in [(NONE, Air), (DOWN, Down)] {
        let mut world = room(FLAT);
        world.step(JUMP);
        assert_eq!(hold(&mut world, 1, JUMP | ATTACK | aim), [Event::Swung(strike)]);
    }
}

#[test]
fn a_strike_does_not_slow_a_run() {
    let (mut striking, mut running) = (room(FLAT), room(FLAT));
    assert_eq!(hold(&mut striking, 30, RIGHT | ATTACK), [Event::Swung(First)]);
    hold(&mut running, 30, RIGHT);
    assert_eq!(striking.hero().body, running.hero().body);
}

#[test]
fn a_jump_or_dash_tapped_during_a_strike_cancels_its_recovery() {
    for (button, event) in [(JUMP, Event::Jumped), (DASH, Event::Dashed)] {
        for wait in 1..15 {
            let mut world = room(FLAT);
            hold(&mut world, wait, ATTACK);
            if !hold(&mut world, 1, button).contains(&event) {
                until(&mut world, NONE, happens(event));
            }
            assert_eq!(world.tick(), wait.max(8) + 1);
        }
    }
}

#[test]
fn a_strike_tapped_at_any_time_during_a_dash_follows_it() {
    for wait in 1..12 {
        let mut world = room(FLAT);
        hold(&mut world, wait, DASH);
        assert_eq!(strikes(&mut world, 1, 1), [First], "after {wait}");
    }
}

#[test]
fn a_downward_strike_bounces_off_spikes_within_a_wide_window() {
    let bounces = |wait: &u32| {
        let mut world = room(SPIKE_PIT);
        hold(&mut world, *wait, NONE);
        hold(&mut world, 12, DOWN | ATTACK).contains(&Event::Bounced)
    };
    assert!((1..30).filter(bounces).count() >= 9);
}

#[test]
fn a_hit_freezes_three_ticks_and_its_bounce_gives_back_the_dash() {
    let mut world = room(SPIKE_PIT);
    hold(&mut world, 12, DASH | UP);
    until(&mut world, NONE, |world| world.hero().body.bottom() > 15.5);
    assert!(!world.hero().has_dash());
    until(&mut world, DOWN | ATTACK, happens(Event::Bounced));
    assert!(world.hero().has_dash());

    let at_the_hit = world.hero().body;
    assert_eq!(until(&mut world.clone(), NONE, |world| world.hero().body != at_the_hit), 4);
    assert_near(rise(&mut world.clone(), NONE), 3.0, 0.1);
    // A tap that begins and ends inside the freeze still counts.
    world.step(DASH);
    assert_eq!(until(&mut world, NONE, happens(Event::Dashed)), 3);
}
