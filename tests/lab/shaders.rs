//! The built-in shaders, and the user's own files through the real binary.

use std::fs;

use emberdeep::lab::{HEIGHT, Lab, WIDTH};
use emberdeep::raster::Surface;
use image::{Rgba, RgbaImage};
use tempfile::TempDir;

use crate::command::lab;
use crate::pictures::assert_close;
use crate::{FIRST_SHADER, frame_at, open};

fn built_in() -> impl Iterator<Item = &'static str> {
    Lab::names().skip_while(|&name| name != FIRST_SHADER)
}

fn glsl(body: &str) -> String {
    format!("void mainImage(out vec4 c, in vec2 p) {{\n{body}\n}}\n")
}

/// A folder with `source` in a file of this name.
fn folder_with(name: &str, source: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    folder
}

fn picture(folder: &TempDir, arguments: &str) -> RgbaImage {
    let outcome = lab(folder, &format!("{arguments} --out out.png"));
    assert_eq!(outcome, (0, String::new(), String::new()));
    image::open(folder.path().join("out.png")).unwrap().into_rgba8()
}

#[test]
fn each_looks_like_its_picture() {
    assert_eq!(built_in().count(), 8);
    // This one shows a level, whose look is not the shader's business.
    for name in built_in().filter(|&name| name != "rain") {
        let frame = frame_at(&mut open(name), 1.0);
        let small =
            Surface::from_fn(WIDTH / 5, HEIGHT / 5, |x, y| frame.pixel(5 * x, 5 * y).unwrap());
        assert_close(&format!("tests/lab/pictures/{name}.png"), &small, 1);
    }
}

#[test]
fn each_moves_and_each_knob_shows() {
    for name in built_in() {
        let mut lab = open(name);
        let usual = frame_at(&mut lab, 0.1);
        assert!(usual != frame_at(&mut lab, 0.2) && lab.fault().is_none(), "{name}");
        for (knob, _) in lab.knobs().collect::<Vec<_>>() {
            lab.set_knob(knob.name, knob.least).unwrap();
            assert!(usual != frame_at(&mut lab, 0.1), "{name}'s {}", knob.name);
            lab.set_knob(knob.name, knob.default).unwrap();
        }
        assert!(usual == frame_at(&mut lab, 0.1), "{name} is not as it was");
    }
}

#[test]
fn a_steady_frame_on_one_thread_allocates_nothing() {
    for name in ["hello", "smoke"] {
        let (mut lab, mut frame) = (open(name), Surface::new(WIDTH, HEIGHT));
        let mut draw = || {
            lab.advance(0.02);
            lab.draw(&mut frame.canvas(), "help");
        };
        draw();
        assert_eq!(allocation_counter::measure(draw).count_total, 0, "{name}");
    }
}

#[test]
fn either_language_has_y_upwards_its_colours_as_written_the_time_and_knobs() {
    let in_glsl = "#define BLUE 0.2 // knob 0 to 1\n".to_owned()
        + &glsl("c = vec4(floor(p.y) / 255.0, iTime / 10.0, BLUE, 0.0);");
    let in_wgsl = "const BLUE = 0.2; // knob 0 to 1
        fn mainImage(p: vec2f) -> vec4f { return vec4(floor(p.y) / 255.0, iTime / 10.0, BLUE, 0.0); }";
    let as_notepad_saves = format!("\u{feff}{}", in_glsl.replace('\n', "\r\n"));
    for (name, source) in
        [("a.glsl", &*in_glsl), ("a.wgsl", in_wgsl), ("A.GLSL", &as_notepad_saves)]
    {
        let picture =
            picture(&folder_with(name, source), &format!("{name} --time 2 --knob blue=0.4"));
        assert_eq!(picture.get_pixel(600, 359 - 7).0, [7, 51, 102, 255], "{name}");
    }
}

#[test]
fn a_channel_is_a_png_the_game_or_the_frame_before() {
    let shows = |what| {
        format!("// iChannel2: {what}\n{}", glsl("c = texture(iChannel2, p / iResolution.xy);"))
    };
    let folder = folder_with("png.glsl", shows("my rock.png nearest"));
    let rock = RgbaImage::from_fn(2, 2, |x, y| Rgba([x as u8 * 200, y as u8 * 100, 9, 0]));
    rock.save(folder.path().join("my rock.png")).unwrap();
    assert_eq!(picture(&folder, "png.glsl").get_pixel(639, 0).0, [200, 0, 9, 255]);

    let folder = folder_with("game.glsl", shows("game"));
    assert!(picture(&folder, "game.glsl") != picture(&folder, "game.glsl --time 1"));

    let adds =
        glsl("c = texelFetch(iChannel0, ivec2(p), 0) + 0.25 / 255.0; // iChannel0: previous");
    let folder = folder_with("sum.glsl", adds);
    assert_eq!(picture(&folder, "sum.glsl --time 0.25").get_pixel(5, 5).0, [4, 4, 4, 255]);
    assert_eq!(lab(&folder, "sum.glsl --out sum.gif --seconds 0.2").0, 0);
}

#[test]
fn a_bad_shader_is_named_and_writes_nothing() {
    for (body, out, words) in [
        ("  c = vec4(nope);", "x.png", "bad.glsl:2:12: `nope` is not declared"),
        ("while (iTime >= 0.0) c.r += p.x;", "x.png", "bad.glsl: the shader was stopped"),
        ("while (iTime > 0.1) c.r += p.x;", "x.gif", "bad.glsl: the shader was stopped"),
        ("vec4 big[99999999]; c = big[iFrame];", "x.png", "too large"),
        ("// iChannel0: gone.png", "x.png", "bad.glsl:2: gone.png: no such file or folder"),
    ] {
        let folder = folder_with("bad.glsl", glsl(body));
        let (status, _, error) = lab(&folder, &format!("bad.glsl --out {out}"));
        assert!(status == 1 && error.contains("bad.glsl") && error.contains(words), "{error}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
    let (status, _, error) = lab(&TempDir::new().unwrap(), "gone.wgsl");
    assert!(status == 1 && error.contains("gone.wgsl: no such file"), "{error}");
}

#[test]
fn the_shaders_in_the_manual_run() {
    let pages =
        [include_str!("../../docs/shaders.md"), include_str!("../../docs/tinkering.md")].concat();
    for ending in ["glsl", "wgsl"] {
        let (name, fence) = (format!("a.{ending}"), format!("```{ending}"));
        assert!(pages.contains(&fence));
        for block in pages.split(&fence).skip(1).flat_map(|rest| rest.split("```").next()) {
            let picture = picture(&folder_with(&name, block), &format!("{name} --time 0.2"));
            assert!(picture.pixels().any(|it| it != picture.get_pixel(0, 0)), "{block}");
        }
    }
}
