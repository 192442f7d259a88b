//! Timelines as text, and the pictures that they give. `app/screens/timeline` has the demo in play.

use super::curve::{Clock, Curve};
use super::*;
use crate::raster::{Color, Surface};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};

const SCORE: &str = "tempo: 60\nvoice kick\nvoice horn\n[a]\nkick X:2 x:2\nhorn c4+e4:8\nform: a";
const GLOW: &str = "const float RED = 0.2; // knob 0 to 1\n\
    void mainImage(out vec4 color, in vec2 pixel) { color = vec4(RED, 0.0, 0.0, 1.0); }";

fn open(text: &str) -> Result<Timeline, FileError> {
    read(Path::new("dir/a.demo"), &mut |path| match path.file_name().unwrap().to_str().unwrap() {
        "a.demo" => Ok(text.to_owned()),
        "a.score" => Ok(SCORE.to_owned()),
        "bad.score" => Ok("\ntempo: fast".to_owned()),
        "red.glsl" => Ok(GLOW.to_owned()),
        "endless.glsl" => Ok(GLOW.replace("color = vec4", "while (pixel.x > 0.0) color += vec4")),
        _ => Err(FileError::io(path, std::io::ErrorKind::NotFound.into())),
    })
}

fn demo(scenes: &str) -> Demo {
    Demo::own(open(&format!("demo: 1\ntempo: 60\nmusic: a.score\n{scenes}")).unwrap())
}

fn viewing() -> Viewing<'static> {
    Viewing { art: Art::builtin(), options: PictureOptions::default(), host: None }
}

fn frame_at(demo: &mut Demo, seconds: f64, viewing: Viewing) -> Surface {
    let mut frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
    demo.seek(seconds);
    demo.draw(viewing, &mut frame.canvas());
    frame
}

fn middle_at(demo: &mut Demo, seconds: f64) -> Color {
    frame_at(demo, seconds, viewing()).pixel(320, 180).unwrap()
}

#[test]
fn values_follow_paths_waves_and_voices() {
    let music = demo("scene a beats=1").timeline.music;
    for (text, beat, expected) in [
        ("-2.5", 0.0, -2.5),
        ("1-2*beat+-3*copy", 3.0, -11.0),
        ("0>8", 1.0, 2.0),
        ("0>8>-8", 3.0, 0.0),
        ("0~8", 1.0, 1.25),
        ("0^8", 2.0, 7.0),
        ("5@1>7@2>0@2", 0.0, 5.0),
        ("5@1>7@2>0@2", 1.5, 6.0),
        ("5@1>7@2>0@2", 2.0, 0.0),
        ("10+0>4*cos8-sin16", 4.0, 5.0),
        ("kick", 0.0, 1.0),
        ("kick", 1.13, 0.184),
        ("kick.notes", 2.9, 3.0),
        ("horn.notes", 2.0, 1.0),
        ("99999*99999*99999*99999", 0.0, 100_000.0),
    ] {
        let (hits, beats) = (&music.hits, 4.0);
        let clock =
            Clock { beat, beats, start: 0.0, beat_seconds: 1.0, copy: 2, hits, accents: 1.0 };
        let value = Curve::parse(text, &music.voices).unwrap().at(clock);
        assert!((value - expected).abs() < 0.002, "{text} at {beat} is {value}");
    }
}

#[test]
fn each_mistake_is_told_with_its_file_place_and_cause() {
    let scene = |line: &str| format!("demo: 1\nmusic: a.score\nscene a beats=4\n{line}");
    for (text, expected) in [
        (String::new(), "a.demo: a timeline needs a scene"),
        ("# mine\ntempo: 90".into(), "a.demo:2:1: a timeline begins with `demo: 1`"),
        ("demo: 2".into(), "a.demo:1:7: this Emberdeep reads timelines of version 1, not 2"),
        ("demo: 1\nmusic: no.score".into(), "no.score: no such file"),
        ("demo: 1\nmusic: bad.score".into(), "bad.score:2:8: tempo must be a number"),
        ("demo: 1\nfill".into(), ":2:1: a layer belongs under a `scene` line"),
        (scene("tempo: 90"), ":4:1: this line belongs above the first scene"),
        (scene("scene b"), ":4:7: a scene needs a length"),
        (scene("scene b beats=nan"), ":4:9: `beats` takes a number from 0.25 to 1000, not `nan`"),
        (scene("scene b beats=1 wipe=star"), ":4:17: there is no wipe `star`; choose from burn,"),
        (scene("x=1"), ":4:1: a line of settings belongs under a layer"),
        (scene("efect fire"), ":4:1: there is no kind of line `efect`; did you mean `effect`?"),
        (scene("effect tunel"), ":4:8: there is no effect `tunel`; did you mean `tunnel`?"),
        (scene("effect tunnel twist=1"), ":4:15: a knob is written with a dot, as `.twist=1`"),
        (scene("effect red.glsl .blue=1"), ":4:17: there is no knob `blue`; choose from red"),
        (scene("effect endless.glsl"), "endless.glsl: the shader was stopped"),
        (scene("sprite hero rum"), ":4:13: there is no clip `rum`; did you mean `run`?"),
        (scene("sprite hero"), ":4:1: `sprite` takes a sheet and a clip"),
        (scene("level 9-99 0"), ":4:7: there is no built-in level `9-99`"),
        (scene("level 1-01 900"), ":4:12: `level` takes a number from 0 to"),
        (scene("vista peeks 4a4c98 snow"), "peaks"),
        (scene("text \"é 1"), ":4:6: this `\"` is never closed"),
        (scene("text \"é\" 2 x=kik"), ":4:12: `kik` is no number"),
        (scene("fill x = 1"), ":4:1: `fill` takes only settings"),
        (scene("fill x=1 y= 2"), ":4:10: a value is missing"),
        (scene("fill x=1\n  x=2"), ":5:3: `x` is set twice"),
        (scene("fill cube=1"), ":4:6: there is no setting of `fill` called `cube`"),
        (scene("fill x=0@2>1@1"), ":4:6: in `0@2>1@1`, the beats go backwards"),
        (scene("fill x=0>1@1"), "either every stop has an `@`"),
        (scene("fill to=1 from=2"), ":4:11: `to` must be later than `from`"),
        (scene("fill color=red"), ":4:6: `red` is no RRGGBB colour"),
        (scene(&"fill\n".repeat(101)), ":104:1: a scene can have only 100 layers"),
    ] {
        let error = open(&text).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(error.contains(expected), "{text}\ngave: {error}");
    }
}

#[test]
fn layers_come_and_go_on_their_beats_and_a_wipe_lets_the_last_scene_run_on() {
    let mut demo = demo(
        "scene a beats=4\nfill color=ff0000\nfill color=00ff00 from=1 to=2\n\
         scene b beats=4 wipe=down over=2\neffect red.glsl .red=0@2>1@3",
    );
    let (red, green) = (Color::hex(0xff0000), Color::hex(0x00ff00));
    let colors = [0.99, 1.0, 1.99, 2.0, 4.9, 5.1, 7.0].map(|at| middle_at(&mut demo, at));
    assert_eq!(colors, [red, green, green, red, red, Color::BLACK, red]);
}

#[test]
fn accents_of_light_follow_the_flash_setting_and_those_of_movement_the_shake() {
    let mut demo =
        demo("scene a beats=4\nfill color=ff0000 opacity=kick\nfill x=100*kick width=20");
    for (flashes, shake) in [(true, 1.0), (false, 1.0), (true, 0.0)] {
        let options = PictureOptions { flashes, shake, high_contrast: false };
        let frame = frame_at(&mut demo, 0.0, Viewing { options, ..viewing() });
        assert_eq!(frame.pixel(320, 9).unwrap().r == 255, flashes);
        assert_eq!(frame.pixel(100, 9) == Some(Color::WHITE), shake > 0.0);
    }
}

#[test]
fn any_value_of_any_setting_draws_an_opaque_frame() {
    let layers =
        ["again", "effect twister", "vista hall 404040 rain", "level 5-01 11", "prop mill"];
    let figures = [
        "sprite hero run",
        "text \"Aß?\" 3 ice",
        "fill",
        "glow",
        "hoop",
        "rays",
        "sparks",
        "bloom",
    ];
    for layer in layers.into_iter().chain(figures) {
        let mut demo = demo("scene a beats=1");
        for (_, name, ..) in timeline::SETTINGS {
            let text = format!("demo: 1\nscene a beats=2\n{layer} {name}=-100000>0>100000");
            let Ok(timeline) = open(&text) else { continue };
            demo.replace(timeline);
            for seconds in [0.0, 0.5, 0.500001, 1.0] {
                let frame = frame_at(&mut demo, seconds, viewing());
                assert!(frame.pixels().iter().all(|pixel| pixel.a == 255), "{text}");
            }
        }
    }
}

#[test]
fn the_built_in_demo_lasts_as_long_as_its_music_and_each_cut_falls_on_a_note() {
    let (demo, tune) = (Demo::built_in(), built_in_tune());
    assert_eq!(tune.notes(), demo.tune().notes());
    assert!(
        (demo.length() - tune.seconds()).abs() < 0.001 && (110.0..135.0).contains(&demo.length())
    );
    for span in demo.scene_spans() {
        assert!(
            tune.notes().iter().any(|note| (note.start - span.start).abs() < 0.001),
            "{span:?}"
        );
    }
    let samples = crate::sound::SampleStream::once(tune).flatten();
    assert!((0.4..0.8).contains(&samples.map(f32::abs).fold(0.0, f32::max)));
}

#[test]
fn each_scene_of_the_built_in_demo_moves_and_is_the_same_when_scrubbed_back_to() {
    let mut demo = Demo::built_in();
    let moments: Vec<_> =
        demo.scene_spans().map(|span| span.start.midpoint(span.end) + 0.1).collect();
    let forwards: Vec<_> = moments.iter().map(|&at| frame_at(&mut demo, at, viewing())).collect();
    for (&at, expected) in moments.iter().zip(forwards).rev() {
        assert!(frame_at(&mut demo, at + 0.1, viewing()).pixels() != expected.pixels(), "at {at}");
        assert!(frame_at(&mut demo, at, viewing()).pixels() == expected.pixels(), "at {at}");
    }
    assert_eq!(demo.check(), Ok(()));
}

#[test]
fn an_edit_keeps_the_time_and_the_music() {
    let mut demo = demo("scene a beats=4\nfill color=ff0000");
    let tune = Arc::clone(demo.tune());
    demo.seek(3.0);
    demo.replace(self::demo("scene a beats=4\nglow opacity=0\nfill color=0000ff").timeline);
    assert!(demo.time() == 3.0 && Arc::ptr_eq(&tune, demo.tune()));
    assert_eq!(middle_at(&mut demo, 3.0), Color::hex(0x0000ff));
    demo.replace(open("demo: 1\nscene a beats=1").unwrap());
    assert!(demo.time() < 0.5 && demo.tune().notes().is_empty());
}
