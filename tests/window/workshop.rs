//! Tinkering in the real window: files that are edited, broken and mended, the lab, and captures.

use std::fs;

use image::RgbImage;

use crate::desk::{Desk, Process, wait_for, wait_until};
use crate::game::{BINARY, Game, LEVEL};

const MAGENTA: [u8; 3] = [255, 0, 255];

fn watching(desk: &Desk) -> Game<'_> {
    desk.write("step.txt", LEVEL);
    assert!(desk.command(BINARY).args(["assets", "mine"]).output().unwrap().status.success());
    let arguments = ["play", "step.txt", "--watch", "--assets", "mine"];
    Game::start(desk, desk.command(BINARY).args(arguments))
}

/// Saves as many editors do: by renaming a new file over the old.
fn save(desk: &Desk, name: &str, text: &str) {
    desk.write("draft", text);
    fs::rename(desk.path("draft"), desk.path(name)).unwrap();
}

fn count(picture: &RgbImage, color: [u8; 3]) -> usize {
    picture.pixels().filter(|pixel| pixel.0 == color).count()
}

/// Whether the band that tells of a broken file shows: its top edge is one colour right across.
fn shows_fault(game: &Game) -> bool {
    let is_flame = |pixel: &image::Rgb<u8>| pixel.0[0] > 200 && pixel.0[2] < 120;
    game.picture().rows().any(|mut row| row.all(is_flame))
}

fn break_and_mend(game: &Game, desk: &Desk, name: &str, broken: &str, is_kept: impl Fn() -> bool) {
    let good = desk.read(name);
    save(desk, name, broken);
    wait_until("the error", || shows_fault(game));
    assert!(is_kept(), "the last good {name} is gone");
    save(desk, name, &good);
    wait_until("the error to go", || !shows_fault(game));
    assert!(is_kept(), "the mended {name} is not in use");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_level_is_edited_broken_and_mended_under_the_hero() {
    let desk = Desk::new();
    let game = watching(&desk);
    // The hero runs up to the step, where the edit then puts the only coin.
    game.keys("keydown Right sleep 2 keyup Right");
    save(&desk, "step.txt", &LEVEL.replace("Step", "Stair"));
    game.wait_for_title("Stair");
    break_and_mend(&game, &desk, "step.txt", "no hero here", || game.title().contains("Stair"));
    let moved = LEVEL.replace("o#", ".#").replace(".@.....#", ".@....o#");
    save(&desk, "step.txt", &moved);
    game.wait_for_title("victory");
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_sheet_is_edited_broken_and_mended() {
    let desk = Desk::new();
    let game = watching(&desk);
    let is_repainted = || count(&game.picture(), MAGENTA) > 100;
    assert!(!is_repainted());
    let path = desk.path("mine/sprites/hero.png");
    let mut sheet = image::open(&path).unwrap().into_rgba8();
    sheet.pixels_mut().for_each(|pixel| pixel.0[..3].copy_from_slice(&MAGENTA));
    sheet.save(&path).unwrap();
    wait_until("the new hero", is_repainted);
    break_and_mend(&game, &desk, "mine/sprites/hero.json", "{\"frames\": [", is_repainted);
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_shader_is_edited_broken_and_mended() {
    let desk = Desk::new();
    let game = watching(&desk);
    let name = "mine/shaders/crisp.wgsl";
    let is_edited = || count(&game.picture(), MAGENTA) > 1000;
    let stripe = "if corner.position.x < 8.0 && corner.position.y < 200.0 { return vec4(1.0, 0.0, 1.0, 1.0); }";
    save(&desk, name, &desk.read(name).replace("return", &format!("{stripe} return")));
    wait_until("the stripe", is_edited);
    // The first is no WGSL. The second is, but has no stage for the GPU to run.
    for broken in ["fn fragment( {", "fn nothing() {}"] {
        break_and_mend(&game, &desk, name, broken, is_edited);
    }
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_lab_opens_at_its_effect_and_keys_turn_it() {
    let desk = Desk::new();
    let game = Game::start(&desk, desk.command(BINARY).args(["lab", "fire"]));
    game.wait_for_title("lab - fire");
    game.keys("key Right");
    game.wait_for_title("lab - tunnel");
    let first = game.picture();
    wait_until("it to move", || game.picture() != first);
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_labs_shader_is_edited_broken_and_mended_from_another_window() {
    let desk = Desk::new();
    let shader = |color| format!("void mainImage(out vec4 c, vec2 p) {{\n  c.rgb = {color};\n}}");
    desk.write("mine.glsl", &shader("vec3(fract(iTime), 1, 0)"));
    let game = Game::start(&desk, desk.command(BINARY).args(["lab", "mine.glsl"]));
    game.wait_for_title("lab - mine.glsl");
    let _editor = Process::start(desk.command("xlogo").args(["-geometry", "20x20+0+0"]));
    wait_until("the focus to go", || !game.has_focus());
    let first = game.picture();
    wait_until("it to move on", || game.picture() != first);

    let is_edited = || count(&game.picture(), MAGENTA) > 100_000;
    save(&desk, "mine.glsl", &shader("vec3(1, 0, 1)"));
    wait_until("the new colour", is_edited);
    for broken in ["nope", "vec3(0); while (p.x > 0.0) c.g++"] {
        break_and_mend(&game, &desk, "mine.glsl", &shader(broken), is_edited);
    }
    let told = game.close();
    assert!(
        told.contains("mine.glsl:2:11: `nope` is not declared") && told.contains("was stopped"),
        "{told}"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn function_keys_freeze_the_game_and_save_a_gif() {
    let desk = Desk::new();
    let game = Game::play(&desk, &[]);
    game.keys("keydown Right sleep 1 keyup Right key F2");
    wait_until("the picture to stand still", || game.picture() == game.picture());
    game.keys("key F10");
    let gif = wait_for("the GIF", || image::open(desk.path("emberdeep-001.gif")).ok());
    assert_eq!((gif.width(), gif.height()), (640, 360));
    game.close();
}
