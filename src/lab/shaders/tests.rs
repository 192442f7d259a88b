//! Live coding, on a host whose clock moves only when it is read: once in every so many steps.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::host::memory::Memory;
use crate::host::{Clock, Host};
use crate::lab::{HEIGHT, Lab, Pace, WIDTH};
use crate::raster::Surface;

#[derive(Default)]
struct Ticking(AtomicU64);

impl Clock for Ticking {
    fn now(&self) -> Duration {
        Duration::from_micros(self.0.fetch_add(500, Ordering::Relaxed))
    }
}

struct Desk {
    lab: Lab,
    host: Host,
    frame: Surface,
}

impl Desk {
    fn with(body: &str) -> Self {
        let host = Host { clock: Arc::new(Ticking::default()), ..Memory::host().1 };
        let mut desk = Self { lab: Lab::new(), host, frame: Surface::new(WIDTH, HEIGHT) };
        desk.lab.pace = Pace::Live(desk.host.clone());
        desk.save(body);
        desk
    }

    fn save(&mut self, body: &str) {
        let source = format!("void mainImage(out vec4 c, vec2 p) {{\n{body}\n}}");
        self.lab.load_shader(Path::new("mine.glsl"), &source, &*self.host.storage);
    }

    /// Lets frames of the screen pass, none of which may be held up, and gives the top left pixel.
    fn after(&mut self, frames: usize) -> [u8; 3] {
        for _ in 0..frames {
            let start = self.host.clock.now();
            self.lab.advance(1.0 / 60.0);
            self.lab.draw_effect(&mut self.frame.canvas());
            assert!(self.host.clock.now() - start < Duration::from_millis(17));
        }
        let pixel = self.frame.pixels()[0];
        [pixel.r, pixel.g, pixel.b]
    }

    fn fault(&self) -> String {
        self.lab.fault().map(ToString::to_string).unwrap_or_default()
    }
}

const CLOCK: &str = "c.r = float(iFrame) / 255.0;";

#[test]
fn an_edit_keeps_the_time_and_a_mistake_keeps_the_last_good_shader() {
    let mut desk = Desk::with(CLOCK);
    assert_eq!((desk.after(10), desk.lab.name()), ([10, 0, 0], "mine.glsl"));
    desk.save("c.g = oops;");
    assert_eq!(desk.after(10), [20, 0, 0]);
    assert_eq!(desk.fault(), "mine.glsl:2:7: `oops` is not declared");
    desk.save(&CLOCK.replace("c.r", "c.g"));
    assert_eq!((desk.after(1), desk.fault()), ([0, 21, 0], String::new()));
}

#[test]
fn an_endless_loop_gives_way_to_the_last_good_shader() {
    let mut desk = Desk::with(CLOCK);
    desk.after(1);
    desk.save("while (c.g < 1.0) c.b += p.x;");
    assert_eq!(desk.after(199), [200, 0, 0]);
    assert!(desk.fault().starts_with("mine.glsl: the shader was stopped"));
    desk.save("c.b = 1.0;");
    assert_eq!((desk.after(1), desk.fault()), ([0, 0, 255], String::new()));
}

#[test]
fn a_turned_knob_outlasts_an_edit_to_any_line_but_its_own() {
    let with = |value, part| format!("const float RED = {value}; // knob 0 to 1\nc.{part} = RED;");
    let mut desk = Desk::with(&with(0.2, 'r'));
    desk.lab.set_knob("red", 1.0).unwrap();
    desk.save(&with(0.2, 'b'));
    assert_eq!(desk.after(1), [0, 0, 255]);
    desk.save(&with(0.4, 'b'));
    assert_eq!(desk.after(1), [0, 0, 102]);
}

#[test]
fn a_slow_shader_drops_in_size_until_it_stands_still() {
    let slow =
        "for (int i = 0; i < 400; i++) c.g = fract(c.g + p.x); c.rg = iResolution.xx / 1020.0;";
    let mut desk = Desk::with(slow);
    let [quarter_width, ..] = desk.after(40);
    assert!((20..80).contains(&quarter_width), "{quarter_width}");
    let slow = slow.replace("c.rg = iResolution.xx", "c.r = iResolution.x");
    desk.save(&slow);
    desk.lab.toggle_pause();
    assert_eq!(desk.after(60)[0], 160);
    desk.lab.toggle_pause();
    desk.save("c.r = iResolution.x / 1020.0;");
    assert_eq!(desk.after(40)[0], 160);
}

#[test]
fn the_frame_before_is_read_once_a_tick_and_not_in_a_pause() {
    let mut desk = Desk::with(
        "// iChannel0: previous\nc.r = texelFetch(iChannel0, ivec2(p), 0).r + 1.0 / 255.0;",
    );
    assert_eq!(desk.after(5), [5, 0, 0]);
    desk.lab.toggle_pause();
    assert_eq!(desk.after(5), [5, 0, 0]);
}

#[test]
fn the_mouse_is_shadertoys() {
    let mut desk = Desk::with("c = vec4(iMouse.xy, 100.0 + iMouse.z, 0) / 255.0;");
    desk.lab.mouse.point([10, HEIGHT - 20]);
    assert_eq!(desk.after(1), [0, 0, 100]);
    desk.lab.mouse.press(true);
    desk.lab.mouse.point([30, HEIGHT - 40]);
    assert_eq!(desk.after(1), [30, 40, 110]);
    desk.lab.mouse.press(false);
    desk.lab.mouse.point([50, 50]);
    assert_eq!(desk.after(1), [30, 40, 90]);
}
