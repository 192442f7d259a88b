//! Small screens, window managers with ways of their own, and Wayland.

use std::fs::File;
use std::process::Stdio;

use crate::desk::{Desk, Process, wait_for, wait_until};
use crate::game::{BINARY, Game};

#[test]
#[ignore = "needs Xvfb"]
fn a_small_laptop_gets_twice_the_frame() {
    let desk = Desk::with("1366x768", "");
    let game = Game::play(&desk, &[]);
    game.wait_for_size(1280, 720);
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn f11_takes_one_press_after_the_window_manager_has_switched() {
    let desk = Desk::new();
    let game = Game::play(&desk, &[]);
    let toggle = format!("wmctrl -ir {} -b toggle,fullscreen", game.window);
    let wait_for_fullscreen = |is_on: bool| {
        let (width, height) = if is_on { (1400, 900) } else { (1280, 720) };
        game.wait_for_size(width, height);
        let is_saved = || desk.read("home/settings.toml").contains("fullscreen = true");
        wait_until("the setting to follow", || is_saved() == is_on);
    };
    for is_on in [true, false] {
        desk.run(&toggle);
        wait_for_fullscreen(is_on);
        game.keys("key F11");
        wait_for_fullscreen(!is_on);
        game.keys("key F11");
        wait_for_fullscreen(is_on);
    }
    game.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn x11_is_used_when_wayland_has_gone() {
    let desk = Desk::new();
    let game = Game::play(&desk, &[("WAYLAND_DISPLAY", "gone")]);
    game.keys("keydown Right keydown space");
    game.wait_for_title("victory");
    game.close();
}

#[test]
#[ignore = "needs Xvfb and Weston"]
fn under_wayland_at_twice_the_scale_the_window_fits_and_frames_keep_coming() {
    let desk = Desk::new();
    // With `--use-pixman`, Weston 10 can crash as the title bar is redrawn at the new scale.
    let options = "--backend=x11-backend.so --no-config --socket=wayland \
                   --width=700 --height=450 --scale=2";
    let _weston =
        Process::start(desk.command("weston").args(options.split(' ')).stderr(Stdio::null()));
    wait_until("Weston", || desk.path("wayland").exists());
    let mut command = desk.command(BINARY);
    command.envs([("WAYLAND_DISPLAY", "wayland"), ("WAYLAND_DEBUG", "client")]);
    let _game = Process::start(command.stderr(File::create(desk.path("protocol")).unwrap()));

    let protocol = wait_for("thirty frames", || {
        Some(desk.read("protocol")).filter(|it| it.matches(".frame(new id").count() > 30)
    });
    // Its arguments are x, y, width and height, in the desktop's doubled pixels.
    let geometry = protocol.rsplit_once(".set_window_geometry(").unwrap().1;
    assert_eq!(geometry.split(", ").nth(2), Some("640"));
    assert!(protocol.contains(".set_buffer_scale(2)"));
}
