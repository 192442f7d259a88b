//! The GIF key: its frames are those that the player saw, whatever happened in them.

use std::fs::{self, File};
use std::io::BufReader;

use emberdeep::app::{Input, Key};
use emberdeep::raster::Surface;
use emberdeep::sim::Event;
use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbaImage};
use tempfile::TempDir;

use crate::rig::*;

/// A GIF's frame lasts 1.8 ticks, so every fifth falls on a tick, nine after the one before.
const FRAMES_AND_TICKS: [usize; 2] = [5, 9];
/// A channel that is further off than this is no mere effect of the palette.
const PALETTE_ERROR: u8 = 48;
/// The pixels above the strip that names the controls, which a GIF leaves out.
const ABOVE_THE_STRIP: usize = 640 * 343;

/// A game, and what it showed of each tick.
struct Filming {
    rig: Rig,
    seen: Vec<Surface>,
    deaths: usize,
    folder: TempDir,
}

impl Filming {
    fn new(text: &str) -> Self {
        let (mut rig, folder) = (Rig::with(|it| it.assists.rewind = true), TempDir::new().unwrap());
        rig.0.save_gifs_in(folder.path().to_owned());
        rig.0.play(vec![level(text)]);
        // From here on, each frame is drawn as a tick is all but complete.
        rig.0.advance(std::time::Duration::from_micros(16_660));
        Self { rig, seen: Vec::new(), deaths: 0, folder }
    }

    fn hold(&mut self, key: Key, ticks: u32) -> &mut Self {
        self.rig.0.handle(Input::KeyDown(key));
        for _ in 0..ticks {
            self.seen.push(self.rig.wait(1).frame());
            self.deaths += usize::from(self.rig.0.world().events().contains(&Event::Died));
        }
        self.rig.0.handle(Input::KeyUp(key));
        self
    }

    /// Saves a clip, holds it to what was seen, and gives its number of frames.
    fn check_clip(&mut self) -> usize {
        // What is played while it is saved must stay out of it.
        self.rig.tap(&[GIF]).hold(LEFT, 30).0.quit();
        let file = File::open(self.folder.path().join("emberdeep-001.gif")).unwrap();
        let frames = GifDecoder::new(BufReader::new(file)).unwrap().into_frames();
        let frames = frames.collect_frames().unwrap();
        let [every_frame, every_tick] = FRAMES_AND_TICKS;
        let seen = self.seen.iter().enumerate().rev().step_by(every_tick);
        for (frame, (tick, seen)) in frames.iter().rev().step_by(every_frame).zip(seen) {
            let wrong = wrong_channels(frame.buffer(), seen);
            assert!(wrong < 100, "{wrong} channels differ at tick {tick}");
        }
        frames.len()
    }
}

fn wrong_channels(frame: &RgbaImage, seen: &Surface) -> usize {
    // Lava turns to its next picture just as a tick is complete, and so may be one ahead in the GIF.
    let is_lava = |[red, _, blue, _]: &[u8; 4]| *red > 200 && *blue < 180;
    let pairs =
        frame.pixels().zip(seen.pixels()).map(|(shown, seen)| [shown.0, seen.to_straight()]);
    let pairs = pairs.take(ABOVE_THE_STRIP);
    let channels =
        pairs.filter(|pair| !pair.iter().any(is_lava)).flat_map(|[a, b]| a.into_iter().zip(b));
    channels.filter(|(a, b)| a.abs_diff(*b) > PALETTE_ERROR).count()
}

#[test]
fn a_clip_is_the_last_ten_seconds_with_their_deaths_restarts_and_rewinds() {
    let mut filming = Filming::new(BUSY);
    filming.hold(Key::Space, 120).hold(RIGHT, 150).hold(Key::Backspace, 40).hold(Key::Space, 30);
    filming.hold(Key::Letter('R'), 62).hold(RIGHT, 50).hold(Key::Letter('J'), 40);
    filming.hold(Key::Space, 10).hold(RIGHT, 130).hold(Key::Backspace, 25).hold(LEFT, 40);
    assert!(filming.deaths > 0 && filming.rig.tick() < 400, "it died, and started again");
    assert_eq!(filming.check_clip(), 334);
}

#[test]
fn a_short_clip_runs_through_a_lost_life_and_a_restart() {
    let mut filming = Filming::new(".......\n.......\n+..@..o\n#######");
    filming.hold(LEFT, 25).hold(DOWN, 90);
    filming.rig.tap(&[Key::Letter('R')]);
    filming.hold(Key::Space, 29);
    assert_eq!(filming.rig.0.lives(), 3);
    assert_eq!(filming.check_clip(), 80);
}

#[test]
fn it_says_when_it_starts_and_ends_and_overwrites_nothing() {
    let Filming { mut rig, folder, .. } = Filming::new(BUSY);
    let path = |number| folder.path().join(format!("emberdeep-00{number}.gif"));
    fs::write(path(1), "mine").unwrap();
    rig.wait(6).tap(&[Key::Escape, GIF]);
    assert_eq!(rig.0.notice(), Some("Saving the last 0.1 seconds as a GIF…"));
    assert_eq!(rig.tap(&[GIF]).0.notice(), Some("The last GIF is still being saved."));
    while rig.wait(1).0.notice().is_none_or(|notice| notice.contains("still")) {
        std::thread::yield_now();
    }
    assert_eq!(rig.0.notice(), Some(format!("Saved {}", path(2).display()).as_str()));
    assert_eq!(fs::read(path(1)).unwrap(), b"mine");
    assert_eq!(image::open(path(2)).unwrap().width(), 640);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn it_says_when_there_is_nothing_to_save_or_nowhere_to_save_it() {
    let Filming { mut rig, folder, .. } = Filming::new(BUSY);
    for rig in [&mut rig, Rig::with(|_| {}).wait(60)] {
        assert!(rig.tap(&[GIF]).0.notice().unwrap().contains("nothing to save"));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    rig.0.save_gifs_in(folder.path().join("gone"));
    rig.wait(6).tap(&[GIF]).0.quit();
    while rig.0.notice().unwrap().starts_with("Saving") {
        rig.wait(1);
    }
    let notice = rig.0.notice().unwrap();
    assert!(
        notice.starts_with("The GIF could not be saved") && notice.contains("no such"),
        "{notice}"
    );
}
