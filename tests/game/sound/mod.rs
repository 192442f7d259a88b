//! Scores, the synthesiser, the built-in effects and music, and what `App` asks to be played.

use emberdeep::app::Input::{ButtonDown, ButtonUp, Focused, KeyDown};
use emberdeep::app::{App, Key, PadButton};
use emberdeep::sim::{Event, Foe, Theme, Vec2};
use emberdeep::sound::{Effect, Piece, SAMPLE_RATE, SampleStream, Score};
use emberdeep::view::Listener;

use crate::app::{HALL, PAD, playing, playing_with, tap, wait};

mod music;

const SECOND: usize = SAMPLE_RATE as usize;
const HERE: Vec2 = Vec2 { x: 0.0, y: 0.0 };

fn peak(frames: &[[f32; 2]]) -> f32 {
    assert!(frames.as_flattened().iter().all(|sample| sample.is_finite()));
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn effects(app: &mut App) -> Vec<Effect> {
    std::iter::from_fn(|| app.next_cue()).map(|cue| cue.effect).collect()
}

#[test]
fn a_fault_in_a_score_is_named_with_its_place() {
    for (text, expected) in [
        ("tempo: fast", "line 1, column 8: tempo must be a number from 20 to 3000, not `fast`"),
        ("voice a gain=NaN", "line 1, column 9: gain must be a number from 0 to 1, not `NaN`"),
        ("voice a\nvoice a", "line 2, column 7: `a` is defined twice"),
        ("voice a\na c4", "line 2, column 1: notes belong under a `[pattern]` line"),
        ("voice a\n[p]\na c4:7 |", "line 3, column 8: this bar has 7 steps, not 8"),
        ("key: c e\nvoice a\n[p]\na c4 d4", "line 4, column 6: `d4` is not in the key"),
        ("voice a\n[p]\na cé", "line 3, column 3: `cé` is no note"),
        ("[p]\nform: p p+q", "line 2, column 9: there is no pattern `q` above"),
    ] {
        let found = Score::parse(text).unwrap_err().to_string();
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn a_score_reads_alike_however_it_was_saved() {
    let clean = "voice a\n[p]\na c#4 .:2 e4+g4:5 |\nform: p";
    let saved = "\u{feff}voice\ta \r\n\r\n[p] # tune\r\n  a C#4 .:2\u{a0}E4+G4:5 |\r\nform: p\r\n";
    let notes = |text| Score::parse(text).unwrap().piece().notes().to_vec();
    assert_eq!(notes(clean), notes(saved));
    let read: Vec<_> = notes(clean).iter().map(|it| (it.start, it.length, it.pitch)).collect();
    assert_eq!(read, [(0.0, 0.25, Some(61)), (0.75, 1.25, Some(64)), (0.75, 1.25, Some(67))]);
}

#[test]
fn every_wave_plays_concert_a_in_tune() {
    for wave in ["sine", "triangle", "saw", "square", "pulse", "bell"] {
        let text = format!("voice a wave={wave} sustain=1 cutoff=500\n[p]\na a4:8");
        let tune = Score::parse(&text).unwrap().pattern("p").unwrap();
        let frames: Vec<_> =
            SampleStream::once(tune.into()).skip(SECOND / 2).take(SECOND).collect();
        let cycles = frames.windows(2).filter(|it| it[0][0] < 0.0 && it[1][0] >= 0.0).count();
        assert!(cycles.abs_diff(440) <= 1, "{wave}: {cycles}");
    }
}

#[test]
fn an_echo_rings_on_into_the_next_round() {
    let score = Score::parse("echo: 2\nvoice a echo=1\n[p]\na .:7 a4\nform: p").unwrap();
    let frames: Vec<_> = SampleStream::looping(score.piece().into()).take(3 * SECOND).collect();
    assert_eq!(peak(&frames[..SECOND]), 0.0);
    assert!(peak(&frames[2 * SECOND + SECOND / 4..]) > 0.05);
}

#[test]
fn every_effect_is_audible_unclipped_and_ends_in_silence() {
    for effect in Effect::ALL {
        let frames: Vec<_> = SampleStream::once(effect.tune()).take(4 * SECOND).collect();
        assert!((0.1..0.9).contains(&peak(&frames)), "{effect:?} peaks at {}", peak(&frames));
        assert!(peak(&frames[..SECOND / 100]) > 0.01, "{effect:?} starts late");
        assert!(peak(&frames[frames.len() - 8..]) < 0.001, "{effect:?} is cut off");
    }
}

#[test]
fn coins_taken_quickly_climb_and_a_wait_starts_them_again() {
    let mut listener = Listener::default();
    let mut coin_after = |ticks| {
        (0..ticks).for_each(|_| listener.tick());
        listener.hear(Event::CoinTaken { at: HERE }, HERE).unwrap().speed
    };
    let run = [10; 12].map(&mut coin_after);
    assert!(run[..8].is_sorted_by(|a, b| a < b), "{run:?}");
    assert_eq!((run[0], run[11], coin_after(90)), (1.0, 2.0, 1.0));
}

#[test]
fn sounds_vary_pan_fade_and_are_dropped_far_off() {
    let mut listener = Listener::default();
    let mut shot =
        |x| listener.hear(Event::Fired { foe: Foe::Turret, at: Vec2 { x, y: 0.0 } }, HERE);
    let (near, far) = (shot(-3.0).unwrap(), shot(15.0).unwrap());
    assert!(near.pan < 0.0 && far.pan > -near.pan && near.gain == 1.0 && far.gain < 0.5);
    assert!(near.speed != far.speed && (near.speed / far.speed - 1.0).abs() < 0.07);
    assert_eq!(shot(40.0), None);
}

#[test]
fn a_boss_has_its_own_sounds_and_is_heard_from_further_off() {
    let heard = |event| Listener::default().hear(event, HERE).map(|cue| cue.effect);
    let warnings = |x| {
        let at = Vec2 { x, y: 0.0 };
        [Foe::Walker, Foe::Warden].map(|foe| heard(Event::Warned { foe, at }))
    };
    assert_eq!(warnings(3.0), [Some(Effect::Tell), Some(Effect::BossTell)]);
    assert_eq!(warnings(40.0), [None, Some(Effect::BossTell)]);
    assert_eq!(warnings(400.0), [None, None]);
    assert_eq!(heard(Event::LavaStirred { at: Vec2 { x: 0.0, y: 400.0 } }), Some(Effect::Lava));
}

#[test]
fn a_jump_is_cued_once_on_its_own_tick() {
    let mut app = playing(&format!("rules: modern\n{HALL}"));
    wait(&mut app, 30);
    effects(&mut app);
    app.handle(KeyDown(Key::Letter('K')));
    wait(&mut app, 1);
    assert_eq!(effects(&mut app), [Effect::Jump]);
    wait(&mut app, 90);
    assert_eq!(effects(&mut app), [Effect::Land]);
}

#[test]
fn music_ducks_in_a_pause_and_is_silent_without_focus() {
    let mut app = playing_with(HALL, |it| (it.music_volume, it.effect_volume) = (50, 100));
    let heard = |app: &App| (app.volumes().music, app.volumes().effects);
    assert_eq!(heard(&app), (0.25, 1.0));
    tap(&mut app, Key::Escape);
    assert_eq!((heard(&app), effects(&mut app)), ((0.075, 1.0), vec![Effect::Pause]));
    app.handle(Focused(false));
    assert_eq!(heard(&app), (0.0, 0.0));
}

#[test]
fn the_music_follows_the_theme_and_the_boss() {
    assert_eq!(App::new().music(), Piece::Title);
    assert_eq!(playing(&format!("theme: forge\n{HALL}")).music(), Piece::World(Theme::Forge));
    let mut app = playing(include_str!("../../rooms/boss.txt"));
    wait(&mut app, 1);
    assert_ne!(app.music(), Piece::Boss);
    app.handle(KeyDown(Key::Letter('D')));
    let woke = (0..600).any(|_| {
        wait(&mut app, 1);
        app.music() == Piece::Boss
    });
    assert!(woke);
}

#[test]
fn a_dash_rumbles_the_pad_in_use_as_strongly_as_chosen() {
    let dash = |strength| {
        let mut app = playing_with(&format!("rules: modern\n{HALL}"), |it| it.rumble = strength);
        app.handle(ButtonDown(PAD, PadButton::RightBumper));
        app.handle(ButtonUp(PAD, PadButton::RightBumper));
        wait(&mut app, 5);
        app.take_rumble().map(|rumble| (rumble.pad, rumble.weak))
    };
    assert_eq!([100, 50, 0].map(dash), [Some((PAD, 0.5)), Some((PAD, 0.25)), None]);
}

#[test]
fn a_short_score_that_repeats_into_too_many_notes_is_refused() {
    // The form comes first, so the pattern grows after it is named.
    let score = |sections| {
        let (form, rests) = ("p ".repeat(sections), ".:256 ".repeat(100));
        Score::parse(&format!("voice a\nvoice b\n[p]\nform: {form}\na c4:0.25\nb {rests}"))
    };
    assert_eq!(score(1).unwrap().piece().notes().len(), 102_400);
    assert!(score(10).unwrap_err().message.contains("more notes than the limit"));
}
