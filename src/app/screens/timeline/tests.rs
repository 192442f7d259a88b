//! The demo in play: its controls, its music's clock, live edits, and the flash setting.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::app::saves::{Folders, Saves};
use crate::app::{App, Direction, Input, Key, Screen};
use crate::demo::Demo;
use crate::host::memory::Memory;
use crate::lab::Lab;
use crate::raster::{Color, Surface};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};
use crate::workshop::Workshop;

const PATH: &str = "/nowhere/mine.demo";
const SCENES: &str = "demo: 1\nscene one beats=4\nfill color=ff0000\nscene two beats=4\n";

struct Rig {
    app: App,
    memory: Arc<Memory>,
    workshop: Workshop,
    frame: Surface,
}

impl Rig {
    fn new(flashes: bool) -> Self {
        let (memory, host) = Memory::host();
        let workshop = Workshop::new(Arc::clone(&host.storage));
        let mut saves = Saves::open_on(host, Folders::within("/nowhere"));
        saves.change_settings(|settings| settings.flashes = flashes);
        let frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
        Self { app: App::with_saves(saves), memory, workshop, frame }
    }

    fn with_timeline(mut self, text: &str) -> Self {
        self.memory.put(PATH, text);
        self.workshop.watch_timeline(PATH.as_ref());
        self.app.for_shell().enter_demo(Demo::own(self.workshop.kit.timeline.take().unwrap()));
        self.prepared()
    }

    fn with_built_in_demo(mut self) -> Self {
        while self.app.chosen_item().unwrap().0 != "Demo" {
            self.tap(Key::Arrow(Direction::Down));
        }
        self.tap(Key::Enter);
        self.prepared()
    }

    fn prepared(mut self) -> Self {
        while self.clock().is_none() {
            self.play(0.0);
        }
        self
    }

    fn tap(&mut self, key: Key) {
        [Input::KeyDown(key), Input::KeyUp(key)].into_iter().for_each(|it| self.app.handle(it));
    }

    fn play(&mut self, seconds: f64) {
        self.app.advance(Duration::from_secs_f64(seconds));
        self.app.draw(&mut self.frame.canvas());
    }

    /// What the mixer is told.
    fn clock(&self) -> Option<f64> {
        self.app.soundtrack()?.1.map(|seconds| (seconds * 1000.0).round() / 1000.0)
    }

    /// The most flashes in a second, in any quarter or twelfth of the frame. As in WCAG, a flash
    /// is a rise and a fall of relative luminance by 0.1.
    fn most_flashes(&mut self, seconds: usize, rate: usize) -> usize {
        let linear: [f32; 256] =
            std::array::from_fn(|it| ((it as f32 / 255.0 + 0.055) / 1.055).powf(2.4));
        // The least and the most light since the last swing, and that swing's direction.
        let mut parts = [(); 16].map(|()| (1.0_f32, 0.0_f32, 0, Vec::new()));
        for number in 0..seconds * rate {
            self.play(1.0 / rate as f64);
            let mut means = [0.0; 16];
            for (y, row) in self.frame.rows().enumerate().skip(1).step_by(3) {
                for (x, pixel) in row.iter().enumerate().step_by(2) {
                    let [r, g, b] = [pixel.r, pixel.g, pixel.b].map(|it| linear[usize::from(it)]);
                    let light = (0.2126 * r + 0.7152 * g + 0.0722 * b) / (320.0 * 120.0);
                    means[y / 120 * 4 + x / 160] += 12.0 * light;
                    means[12 + y / 180 * 2 + x / 320] += 4.0 * light;
                }
            }
            for ((least, most, way, swings), now) in parts.iter_mut().zip(means) {
                (*least, *most) = (least.min(now), most.max(now));
                let swing = i32::from(*way < 1 && now - *least >= 0.1)
                    - i32::from(*way > -1 && *most - now >= 0.1);
                if swing != 0 {
                    (*least, *most, *way) = (now, now, swing);
                    swings.push(number);
                }
            }
        }
        let within_a_second = |swings: &[usize], at: usize| {
            swings[at..].partition_point(|&it| it < swings[at] + rate)
        };
        let counts = parts
            .iter()
            .flat_map(|(.., swings)| (0..swings.len()).map(|at| within_a_second(swings, at)));
        counts.max().unwrap_or(0) / 2
    }
}

#[test]
fn the_music_is_told_of_each_scrub_and_pause() {
    use Direction::{Down, Left, Right, Up};
    let mut rig = Rig::new(true).with_timeline(SCENES);
    rig.play(0.1);
    for (key, expected) in [
        (Key::Arrow(Right), Some(0.6)),
        (Key::Arrow(Down), Some(2.0)),
        (Key::Arrow(Down), Some(2.0)),
        (Key::Arrow(Left), Some(1.5)),
        (Key::Arrow(Up), Some(0.0)),
        (Key::Arrow(Left), Some(0.0)),
        (Key::Enter, None),
        (Key::Arrow(Right), None),
        (Key::Enter, Some(0.5)),
    ] {
        rig.tap(key);
        assert_eq!(rig.clock(), expected, "after {key:?}");
    }
    rig.tap(Key::Letter('C'));
    (0..20).for_each(|_| rig.play(0.1));
    assert_eq!(
        (rig.clock(), rig.app.title().concat()),
        (Some(0.5), "Emberdeep - demo - one".into())
    );
    rig.tap(Key::Escape);
    assert!(rig.app.screen() == Screen::Title && rig.app.soundtrack().is_none());
}

#[test]
fn a_timeline_follows_edits_without_the_focus_and_the_last_good_one_runs_on() {
    let mut rig = Rig::new(true).with_timeline(SCENES);
    [true, false].into_iter().for_each(|it| rig.app.handle(Input::Focused(it)));
    let mut save = |path: &str, text: &str| {
        rig.memory.put(path, text);
        assert!(!rig.workshop.poll() && rig.workshop.poll(), "{text}");
        rig.app.for_shell().take_from(&mut rig.workshop);
        rig.play(0.1);
        let fault = rig.workshop.faults().next().map(|fault| fault.problem.line.unwrap());
        (rig.frame.pixel(9, 9).unwrap(), rig.clock().unwrap(), fault)
    };
    let (red, blue) = (Color::hex(0xff0000), Color::hex(0x0000ff));
    assert_eq!(save(PATH, &SCENES.replace("ff0000", "blue")), (red, 0.1, Some(3)));
    let mended = SCENES.replace("ff0000", "0000ff").replace(": 1", ": 1\nmusic: new.score");
    assert_eq!(save(PATH, &mended), (red, 0.2, Some(2)));
    assert_eq!(save("/nowhere/new.score", "voice a\n[b]\na c4\nform: b"), (blue, 0.3, None));
    assert_eq!(rig.app.soundtrack().unwrap().0.notes().len(), 1);
    assert!(rig.app.volumes().music > 0.0);
}

/// `--nocapture` prints the figure of `docs/demo.md`.
#[test]
fn the_built_in_demo_flashes_rarely_with_flashes_off_and_ends_at_the_title() {
    let mut rig = Rig::new(false).with_built_in_demo();
    let flashes = rig.most_flashes(127, 15);
    println!("at most {flashes} flashes in a second");
    assert!(flashes <= 1);
    (0..10).for_each(|_| rig.play(0.1));
    assert_eq!(rig.app.screen(), Screen::Title);
}

#[test]
fn with_flashes_off_no_strobe_gets_through_a_timeline_or_the_lab() {
    for (hertz, rate, part) in [(4, 60, "1.0"), (10, 60, "step(pixel.x, 200.0)"), (6, 144, "0.45")]
    {
        let shader = format!(
            "void mainImage(out vec4 color, in vec2 pixel) {{ color = vec4({part} * step(0.5, fract(iTime * {hertz}.0))); }}"
        );
        let in_lab = |flashes| {
            let (mut rig, mut lab) = (Rig::new(flashes), Lab::new());
            lab.load_shader(Path::new("strobe.glsl"), &shader, &*rig.memory);
            rig.app.enter_lab(lab);
            rig.most_flashes(2, rate)
        };
        let in_timeline = |flashes| {
            let rig = Rig::new(flashes);
            rig.memory.put("/nowhere/strobe.glsl", &shader);
            rig.with_timeline("demo: 1\nscene a beats=8\neffect strobe.glsl grain=4")
                .most_flashes(2, rate)
        };
        assert!(in_lab(true) > 3 && in_timeline(true) > 3, "{hertz} Hz is no strobe");
        assert!(in_lab(false) < 3 && in_timeline(false) < 3, "{hertz} Hz");
    }
}

#[test]
fn with_flashes_off_a_gentle_effect_is_left_as_it_is_and_a_cut_is_soon_complete() {
    let [mut on, mut off] = [true, false].map(Rig::new);
    for rig in [&mut on, &mut off] {
        rig.app.enter_lab(Lab::open("voxels").unwrap());
        (0..10).for_each(|_| rig.play(1.0 / 60.0));
    }
    assert!(on.frame.pixels() == off.frame.pixels());

    let mut rig = Rig::new(false).with_timeline("demo: 1\nscene a beats=99\nfill from=0.1");
    let reds = [(); 150].map(|()| (rig.play(1.0 / 60.0), rig.frame.pixel(9, 9).unwrap().r).1);
    assert!(reds.is_sorted() && reds[10] < 100 && reds[149] == 255, "{reds:?}");
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let layers =
        "effect plasma cube=beat palette=ice\ntext \"A\" 4 fire scatter=0.5\nsparks\nprop mill";
    let text =
        format!("demo: 1\nscene a beats=9 wipe=burn over=9\nvista peaks 4a4c98 snow\n{layers}");
    let mut rig = Rig::new(false).with_timeline(&text);
    (0..3).for_each(|_| rig.play(0.02));
    assert_eq!(allocation_counter::measure(|| (0..9).for_each(|_| rig.play(0.02))).count_total, 0);
}
