//! A private desktop for one test: an X server, a window manager and a scratch folder.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Generous, because a software GPU on a busy machine is slow. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// Polls until `probe` gives something.
#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(50));
    }
}

/// Polls until `condition` holds.
#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    wait_for(what, || condition().then_some(()));
}

/// A child process that ends with the test, even a failed one.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
    }

    /// Sends a signal such as `TERM`. A bare Debian has no `kill` but the shell's.
    pub fn signal(&self, name: &str) {
        let _ = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]).status();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            // Asked first, so that an X server removes its socket and virtual-pad ends its child.
            self.signal("TERM");
            let start = Instant::now();
            while matches!(self.0.try_wait(), Ok(None)) && start.elapsed() < PATIENCE {
                sleep(Duration::from_millis(10));
            }
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}

/// A 1400x900 screen, on which the game opens at twice its frame's size.
pub struct Desk {
    _manager: Process,
    _server: Process,
    display: String,
    folder: tempfile::TempDir,
}

impl Desk {
    pub fn new() -> Self {
        Self::with("1400x900", "")
    }

    /// A screen of another size, or with `settings` for Openbox, which are XML.
    pub fn with(size: &str, settings: &str) -> Self {
        let options = format!("-displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset");
        let mut server = Process::start(
            Command::new("Xvfb")
                .args(options.split(' '))
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        let display = format!(":{}", number.trim());

        let folder = tempfile::tempdir().unwrap();
        let settings = format!(
            "<openbox_config xmlns='http://openbox.org/3.4/rc'>{settings}</openbox_config>"
        );
        fs::write(folder.path().join("openbox.xml"), settings).unwrap();
        let manager = Process::start(
            Command::new("openbox")
                .args(["--config-file", "openbox.xml", "--startup", "touch managed"])
                .env("DISPLAY", &display)
                .env("HOME", folder.path())
                .current_dir(&folder)
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        );
        let desk = Self { _manager: manager, _server: server, display, folder };
        wait_until("the window manager", || desk.path("managed").exists());
        desk
    }

    /// A file in the scratch folder, in which every command runs.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a file in the scratch folder, and any folders on the way to it.
    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// What a file in the scratch folder holds: nothing, if it is not there yet.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// A command that will run on this desktop and no other.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        // No sound device, so that a test never plays through the real speakers.
        command.env("ALSA_CONFIG_PATH", "/dev/null");
        // Saves of its own, so that a test neither reads nor changes those of whoever runs it.
        command.env("EMBERDEEP_HOME", self.path("home"));
        command.env("XDG_RUNTIME_DIR", self.folder.path()).current_dir(&self.folder);
        command
    }

    /// Runs a line of words, and returns what it printed if it succeeded.
    pub fn try_run(&self, line: &str) -> Option<String> {
        let output = self.command("timeout").arg("60").args(line.split(' ')).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// Runs a line of words that must succeed.
    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        self.try_run(line).unwrap_or_else(|| panic!("`{line}` failed"))
    }
}
