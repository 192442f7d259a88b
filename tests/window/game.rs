//! The game running on a [`Desk`], observed as a player could: by its title, its picture and the
//! files that it writes.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use image::RgbImage;

use crate::desk::{Desk, Process, wait_for, wait_until};

pub const BINARY: &str = env!("CARGO_BIN_EXE_emberdeep");
pub const VIRTUAL_PAD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tools/virtual-pad/virtual-pad");

/// Won by holding right and jump, and by neither alone. Nothing in it can hurt.
pub const LEVEL: &str = "\
name: Step
.............#
.............#
.............#
.............#
.............#
............o#
.@.....#######
##############
";

const PLAYING: &str = "Emberdeep - Step";

pub struct Game<'a> {
    desk: &'a Desk,
    pub process: Process,
    pub window: String,
}

impl<'a> Game<'a> {
    /// Plays [`LEVEL`], recording it.
    pub fn play(desk: &'a Desk, environment: &[(&str, &str)]) -> Self {
        Self::play_through(desk, desk.command(BINARY).envs(environment.iter().copied()))
    }

    /// Plays [`LEVEL`] where [`Game::pad`] can plug pads in.
    pub fn play_with_pads(desk: &'a Desk) -> Self {
        Self::play_with_a_pad(desk, &["--unplugged"])
    }

    /// The same with `options` for the virtual pad.
    pub fn play_with_a_pad(desk: &'a Desk, options: &[&str]) -> Self {
        Self::play_through(desk, desk.command(VIRTUAL_PAD).args(options).args(["-", "--", BINARY]))
    }

    fn play_through(desk: &'a Desk, command: &mut Command) -> Self {
        fs::write(desk.path("step.txt"), LEVEL).unwrap();
        Self::start(desk, command.args(["play", "step.txt", "--record", "attempt.replay"]))
    }

    /// Starts `command`, and waits until the game's window has the focus and a picture.
    pub fn start(desk: &'a Desk, command: &mut Command) -> Self {
        let game = Self::launch(desk, command);
        wait_until("the focus", || game.has_focus());
        game.wait_for_a_picture();
        game
    }

    /// Starts `command`, and waits only for the window.
    pub fn launch(desk: &'a Desk, command: &mut Command) -> Self {
        let log = fs::File::create(desk.path("stderr")).unwrap();
        let mut process =
            Process::start(command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(log));
        let search = "xdotool search --onlyvisible --name ^Emberdeep";
        let window = wait_for("the window", || {
            assert!(process.0.try_wait().unwrap().is_none(), "{}", desk.read("stderr"));
            desk.try_run(search)
        });
        Self { desk, process, window }
    }

    pub fn wait_for_a_picture(&self) {
        wait_until("a picture", || self.picture().pixels().any(|pixel| pixel.0 != [0; 3]));
    }

    pub fn title(&self) -> String {
        self.desk.run(&format!("xdotool getwindowname {}", self.window))
    }

    #[track_caller]
    pub fn wait_for_title(&self, word: &str) {
        wait_until(&format!("`{word}` in the title"), || self.title().contains(word));
    }

    #[track_caller]
    pub fn wait_for_play(&self) {
        wait_until("play to resume", || self.title() == PLAYING);
    }

    /// Leaves the pause menu. A key that is down as the game learns of its focus does not count,
    /// so this presses until one does.
    #[track_caller]
    pub fn resume(&self) {
        wait_until("play to go on", || {
            self.keys("key Return");
            self.title() == PLAYING
        });
    }

    /// Sends xdotool commands, such as `keydown Right`, to whichever window has the focus.
    pub fn keys(&self, commands: &str) {
        self.desk.run(&format!("xdotool {commands}"));
    }

    pub fn has_focus(&self) -> bool {
        self.desk.try_run("xdotool getwindowfocus").as_ref() == Some(&self.window)
    }

    /// Minimises the window, and waits until it has gone.
    pub fn minimise(&self) {
        self.desk.run(&format!("xdotool windowminimize --sync {}", self.window));
        wait_until("the focus to go", || !self.has_focus());
    }

    /// Brings the window to the front, and waits until keys reach it. xdotool's `--sync` takes the
    /// window manager's word for that, which can be out of step with the X server.
    pub fn activate(&self) {
        self.desk.run(&format!("xdotool windowactivate {}", self.window));
        wait_until("the focus", || self.has_focus());
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.desk.run(&format!("xdotool windowsize {} {width} {height}", self.window));
        self.wait_for_size(width, height);
    }

    #[track_caller]
    pub fn wait_for_size(&self, width: u32, height: u32) {
        let size = format!("Geometry: {width}x{height}");
        let ask = format!("xdotool getwindowgeometry {}", self.window);
        wait_until(&size, || self.desk.run(&ask).ends_with(&size));
    }

    /// Sends one action to the virtual pads.
    pub fn pad(&mut self, action: &str) {
        writeln!(self.process.0.stdin.as_mut().unwrap(), "0 {action}").unwrap();
    }

    /// What the window shows.
    pub fn picture(&self) -> RgbImage {
        self.desk.run(&format!("import -silent -window {} PNG24:window.png", self.window));
        image::open(self.desk.path("window.png")).unwrap().into_rgb8()
    }

    /// Restarts until a fresh attempt has lasted ten ticks, and returns the buttons that it held.
    /// Restarts cost lives, so Return is pressed too: it starts over after a game over.
    pub fn buttons_of_a_fresh_attempt(&self) -> Vec<String> {
        let path = self.desk.path("attempt.replay");
        let restart = || {
            let _ = fs::remove_file(&path);
            wait_for("a recording", || {
                fs::read_to_string(&path).inspect_err(|_| self.keys("key r Return sleep 0.3")).ok()
            })
        };
        restart();
        let buttons = wait_for("an attempt of ten ticks", || {
            let text = restart();
            let (mut ticks, mut buttons) = (0, Vec::new());
            for mut words in text.lines().map(str::split_whitespace) {
                if let Some(Ok(count)) = words.next().map(str::parse::<u32>) {
                    ticks += count;
                    buttons.extend(words.map(str::to_owned));
                }
            }
            (ticks >= 10).then_some(buttons)
        });
        self.resume();
        buttons
    }

    /// Waits until a fresh attempt holds just `buttons`, all the way through.
    #[track_caller]
    pub fn wait_for_buttons(&self, buttons: &[&str]) {
        wait_until(&format!("{buttons:?} to be held"), || {
            self.buttons_of_a_fresh_attempt() == buttons
        });
    }

    /// Closes the window as its button would, expects status 0, and returns what went to stderr.
    #[track_caller]
    pub fn close(self) -> String {
        self.desk.run(&format!("wmctrl -ic {}", self.window));
        self.wait_for_end()
    }

    /// Expects the game to end with status 0, and returns what went to stderr.
    #[track_caller]
    pub fn wait_for_end(mut self) -> String {
        let status = wait_for("the game to end", || self.process.0.try_wait().unwrap());
        let stderr = fs::read_to_string(self.desk.path("stderr")).unwrap();
        assert_eq!(status.code(), Some(0), "{stderr}");
        stderr
    }
}
