//! What can be measured of the music: key, motif, loudness, clipping, seams and the layer of danger.

use std::collections::BTreeSet;
use std::sync::Arc;

use emberdeep::app::Input::KeyDown;
use emberdeep::app::Key;
use emberdeep::sim::Theme;
use emberdeep::sound::{Note, Piece, SAMPLE_RATE, SampleStream, Tune};

use super::{SECOND, peak};
use crate::app::{HALL, playing, wait};

/// Each piece's name, its key note from C, the mode's number from Ionian, and its sections.
const PIECES: [(&str, i32, usize, i32); 18] = [
    ("title", 2, 5, 4),
    ("moss", 7, 0, 6),
    ("crystal", 9, 3, 6),
    ("forge", 0, 1, 6),
    ("boss", 4, 2, 6),
    ("village", 5, 0, 4),
    ("stair", 9, 5, 6),
    ("cinders", 6, 5, 6),
    ("roots", 4, 1, 4),
    ("facets", 11, 5, 5),
    ("bellows", 7, 5, 6),
    ("dawn", 2, 0, 4),
    ("sky", 2, 4, 6),
    ("ashes", 0, 5, 6),
    ("quiet", 3, 0, 5),
    ("mossback", 7, 1, 8),
    ("prism", 1, 5, 5),
    ("chase", 2, 5, 6),
];

/// The largest second difference, which a click makes large and a smooth wave does not.
fn sharpest_bend(frames: &[[f32; 2]]) -> f32 {
    frames.windows(3).map(|it| (it[0][0] - 2.0 * it[1][0] + it[2][0]).abs()).fold(0.0, f32::max)
}

/// The mean power, in decibels below full scale.
fn level(frames: &[[f32; 2]]) -> f64 {
    let samples = frames.as_flattened();
    let power: f64 = samples.iter().map(|&it| f64::from(it * it)).sum();
    10.0 * (power / samples.len() as f64).log10()
}

fn render(tune: &Arc<Tune>, is_in_danger: bool, samples: usize) -> Vec<[f32; 2]> {
    let mut stream = SampleStream::looping(Arc::clone(tune));
    stream.set_danger(is_in_danger);
    stream.take(samples).collect()
}

#[test]
fn every_piece_keeps_to_its_own_key_and_has_a_contrasting_section() {
    assert_eq!(Piece::ALL.len(), PIECES.len());
    for (piece, (name, tonic, mode, sections)) in Piece::ALL.iter().zip(PIECES) {
        let tune = piece.score().piece();
        assert!(tune.seconds() >= 60.0, "{name}");
        let major = [0, 2, 4, 5, 7, 9, 11];
        let scale = BTreeSet::from(major.map(|step| (tonic + 12 + step - major[mode]) % 12));
        let used: BTreeSet<_> = tune.notes().iter().filter_map(|it| Some(it.pitch? % 12)).collect();
        assert_eq!(used, scale, "{name}");
        let opening = tune.notes().iter().take_while(|it| it.start == 0.0);
        assert_eq!(opening.filter_map(|it| it.pitch).min().unwrap() % 12, tonic, "{name}");

        let section = |index: i32| -> BTreeSet<_> {
            let length = tune.seconds() / f64::from(sections);
            let place = |start: f64| (start / length * 960.0).round() as i32 - index * 960;
            let notes = tune.notes().iter().filter_map(|it| Some((place(it.start), it.pitch?)));
            notes.filter(|(place, _)| (0..960).contains(place)).collect()
        };
        let (first, third) = (section(0), section(2));
        assert!(first.intersection(&third).count() * 3 < third.len(), "{name}");
    }
}

/// The motif is a long note, a fourth down and back, and two steps up.
#[test]
fn every_piece_has_the_motif() {
    let is_motif = |five: &[&Note]| {
        let steps: Vec<_> =
            five.windows(2).map(|it| it[1].pitch.unwrap() - it[0].pitch.unwrap()).collect();
        matches!(steps[..], [-5, 5, 1 | 2, 1 | 2]) && five[0].length > 2.0 * five[1].length
    };
    for piece in Piece::ALL {
        let tune = piece.score().piece();
        let part =
            |voice| tune.notes().iter().filter(move |it| it.voice == voice && it.pitch.is_some());
        let has_it = |voice| Vec::from_iter(part(voice)).windows(5).any(is_motif);
        assert!((0..10).any(has_it), "{piece:?}");
    }
}

/// `--nocapture` prints the figures of `docs/sound.md`.
#[test]
fn pieces_are_alike_in_loudness_grow_in_danger_and_loop_without_a_click_or_a_gap() {
    let mut faults = Vec::new();
    for (piece, (name, ..)) in Piece::ALL.iter().zip(PIECES) {
        let tune = Arc::new(piece.score().piece());
        let seam = (tune.seconds() * f64::from(SAMPLE_RATE)) as usize;
        let (calm, frames) =
            (render(&tune, false, seam + SECOND), render(&tune, true, seam + SECOND));
        let layer: Vec<_> =
            frames.iter().zip(&calm).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]).collect();
        let (loudness, layer, peak) = (level(&calm), level(&layer) - level(&calm), peak(&frames));
        println!(
            "{name}: {:.0} s, {loudness:.1} dB, layer {layer:.1} dB, peak {peak:.2}",
            tune.seconds()
        );
        // The second round begins no more sharply than the first, which rose from silence.
        let (again, first) = (&calm[seam - 64..seam + 256], &calm[..320]);
        let checks = [
            ("loudness", (-26.0..-23.0).contains(&loudness)),
            ("layer", *piece == Piece::Title || (-14.0..-4.0).contains(&layer)),
            ("peak", (0.15..0.5).contains(&peak)),
            ("click", sharpest_bend(again) < sharpest_bend(first) + 0.01),
            ("gap", super::peak(&calm[seam - 480..seam]) > 0.003),
        ];
        faults.extend(checks.iter().filter(|check| !check.1).map(|check| (name, check.0)));
    }
    assert_eq!(faults, []);
}

#[test]
fn a_level_can_name_any_piece_but_a_fight_or_the_title() {
    for (&piece, (name, ..)) in Piece::ALL.iter().zip(PIECES) {
        let can = matches!(piece, Piece::World(_) | Piece::Deeper(_) | Piece::Quiet);
        let app = playing(&format!("theme: forge\nMusic:  {}\n{HALL}", name.to_uppercase()));
        assert_eq!(app.music(), if can { piece } else { Piece::World(Theme::Forge) }, "{name}");
        assert_eq!(app.world().level().warnings().is_empty(), can, "{name}");
    }
}

#[test]
fn the_music_is_alarmed_near_a_foe_and_calms_once_it_is_left_behind() {
    let (air, floor) = (".".repeat(40), "#".repeat(47));
    let mut app =
        playing(&format!("rules: ember\n.......{air}\n.......{air}\nt#..@..{air}o\n{floor}"));
    wait(&mut app, 2);
    assert!(app.is_in_danger());
    app.handle(KeyDown(Key::Letter('D')));
    wait(&mut app, 60);
    assert!(app.is_in_danger());
    wait(&mut app, 60);
    assert!(!app.is_in_danger());
}
