//! What the window shows, at every size and with every kind of graphics driver.

use image::{GenericImageView, RgbImage};

use crate::desk::{Desk, wait_for, wait_until};
use crate::game::Game;

const NO_VULKAN: (&str, &str) = ("VK_ICD_FILENAMES", "/none");
const NO_OPENGL: (&str, &str) = ("__EGL_VENDOR_LIBRARY_FILENAMES", "/none");
const NO_DRIVER_NOTE: &str = "no usable graphics driver";

/// Pauses, so that the frame stands still, and returns it as F12 saves it.
fn freeze(desk: &Desk, game: &Game) -> RgbImage {
    game.keys("key Escape");
    game.wait_for_title("paused");
    game.keys("key F12");
    let frame = wait_for("a screenshot", || image::open(desk.path("emberdeep-001.png")).ok());
    frame.into_rgb8()
}

/// Waits until the window is exactly `frame`, enlarged `scale` times, between black bars.
#[track_caller]
fn wait_for_picture(game: &Game, frame: &RgbImage, (width, height): (u32, u32), scale: u32) {
    let (left, top) = ((width - frame.width() * scale) / 2, (height - frame.height() * scale) / 2);
    let expected = RgbImage::from_fn(width, height, |x, y| {
        let inside = x.checked_sub(left).zip(y.checked_sub(top));
        let pixel = inside.and_then(|(x, y)| frame.get_pixel_checked(x / scale, y / scale));
        pixel.copied().unwrap_or([0; 3].into())
    });
    wait_until("the window to equal the frame", || game.picture() == expected);
}

/// Checks the picture as the window opens and after rough handling. Returns the game's stderr.
fn shows_the_frame_exactly(environment: &[(&str, &str)]) -> String {
    let desk = Desk::new();
    let game = Game::play(&desk, environment);
    game.wait_for_size(1280, 720);

    let mut random = fastrand::Rng::with_seed(7);
    let mut resize =
        |_| format!("windowsize {} {} {}", game.window, random.u32(1..1300), random.u32(1..800));
    game.keys(&(0..100).map(&mut resize).collect::<Vec<_>>().join(" "));
    game.resize(1, 1);

    let frame = freeze(&desk, &game);
    for (size, scale) in [((1280, 720), 2), ((901, 555), 1)] {
        game.resize(size.0, size.1);
        wait_for_picture(&game, &frame, size, scale);
    }
    game.keys("key Escape keydown Right keydown space");
    game.wait_for_title("victory");
    game.close()
}

#[test]
#[ignore = "needs Xvfb"]
fn vulkan_shows_the_frame_exactly_and_survives_resizing() {
    assert!(!shows_the_frame_exactly(&[NO_OPENGL]).contains(NO_DRIVER_NOTE));
}

#[test]
#[ignore = "needs Xvfb"]
fn opengl_shows_the_frame_exactly_and_survives_resizing() {
    assert!(!shows_the_frame_exactly(&[NO_VULKAN]).contains(NO_DRIVER_NOTE));
}

#[test]
#[ignore = "needs Xvfb"]
fn no_driver_shows_the_frame_exactly_and_survives_resizing() {
    assert!(shows_the_frame_exactly(&[NO_VULKAN, NO_OPENGL]).contains(NO_DRIVER_NOTE));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_processor_takes_over_when_the_driver_fails() {
    let desk = Desk::new();
    desk.write("lose_surface.c", include_str!("lose_surface.c"));
    desk.run("cc -shared -fPIC -o lose_surface.so lose_surface.c");
    let game = Game::play(&desk, &[NO_OPENGL, ("LD_PRELOAD", "./lose_surface.so")]);
    let frame = freeze(&desk, &game);
    desk.write("lost", "");
    game.resize(901, 555);
    wait_for_picture(&game, &frame, (901, 555), 1);
    game.keys("key Escape keydown Right keydown space");
    game.wait_for_title("victory");
    let stderr = game.close();
    assert!(
        stderr.contains("the graphics driver failed") && !stderr.contains("panicked"),
        "{stderr}"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn picture_options_apply_at_once() {
    let desk = Desk::new();
    let game = Game::play(&desk, &[]);
    let frame = freeze(&desk, &game);
    // From the pause menu to the picture's page, and back to the very same frame.
    let change =
        |keys: &str| game.keys(&format!("key Up Up Return Return {keys} Escape Escape Down Down"));

    change("Return");
    wait_for_picture(&game, &frame, (1400, 900), 2);
    change("Down Right");
    wait_until("no bar at the left", || game.picture().get_pixel(0, 450).0 != [0; 3]);
    change("Return Down Left");
    wait_for_picture(&game, &frame, (1280, 720), 2);

    let crisp = game.picture();
    let corner = |picture: &RgbImage| picture.view(0, 200, 100, 100).to_image();
    change("Down Down Left");
    wait_until("the shader's pattern", || corner(&game.picture()) != corner(&crisp));
    change("Down Down Right Down Return Down Right");
    wait_until("the settings", || desk.read("home/settings.toml").contains("frame_cap = 30"));
    assert!(desk.read("home/settings.toml").contains("vsync = false"));
    wait_for_picture(&game, &frame, (1280, 720), 2);
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn hidpi_and_fullscreen_keep_whole_pixels() {
    let desk = Desk::new();
    let game = Game::play(&desk, &[("WINIT_X11_SCALE_FACTOR", "1.5")]);
    let frame = freeze(&desk, &game);
    wait_for_picture(&game, &frame, (1280, 720), 2);
    game.keys("key F11");
    wait_for_picture(&game, &frame, (1400, 900), 2);
    game.keys("key alt+Return");
    wait_for_picture(&game, &frame, (1280, 720), 2);
    game.close();
}
