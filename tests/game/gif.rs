//! GIFs: what the writer keeps of its frames, and the clips that `render` makes.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use emberdeep::raster::{Color, Surface};
use emberdeep::view::animation::write_gif;
use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Frame};
use tempfile::TempDir;

fn decode(path: &Path) -> Vec<Frame> {
    let decoder = GifDecoder::new(BufReader::new(File::open(path).unwrap())).unwrap();
    decoder.into_frames().collect_frames().unwrap()
}

/// The frames as they come back from a file, and its size in bytes.
fn round_trip(frames: &[Surface]) -> (Vec<Frame>, u64) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.gif");
    write_gif(&path, [64, 64], 2, |take| frames.iter().for_each(take)).unwrap();
    (decode(&path), path.metadata().unwrap().len())
}

fn mean_error(a: &[u8], b: &[u8]) -> f64 {
    a.iter().zip(b).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.len() as f64
}

/// Runs `render` on a corridor, and gives the folder and what went to stderr.
fn render(options: &str, status: i32) -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.txt"), "..........\no.@.......\n##########\n").unwrap();
    fs::write(folder.path().join("a.replay"), "30 right").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
    command.current_dir(&folder).args(["render", "a.txt"]).args(options.split(' '));
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    (folder, String::from_utf8(output.stderr).unwrap())
}

#[test]
fn few_colours_are_exact_and_what_stands_still_is_stored_once() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = Surface::from_fn(64, 64, |_, _| Color::rgb(random.u8(..254), 7, 9));
    let frames = [0, 0, 70, 4095, 1, 1].map(|spark| {
        let mut frame = noise.clone();
        frame.pixels_mut()[spark] = Color::rgb(255, 255, 255);
        frame
    });
    let (decoded, size) = round_trip(&frames);
    let expected = frames.iter().map(Surface::as_bytes);
    assert!(decoded.iter().map(|frame| &frame.buffer().as_raw()[..]).eq(expected));
    assert!(size < round_trip(&frames[..1]).1 + 500, "{size} bytes");
}

#[test]
fn a_rare_colour_survives_among_thousands() {
    let scarf = Color::rgb(250, 20, 30);
    let mut frame = Surface::from_fn(64, 64, |x, y| Color::rgb(10, x as u8, y as u8));
    frame.pixels_mut()[0] = scarf;
    let (decoded, _) = round_trip(std::slice::from_ref(&frame));
    assert_eq!(decoded[0].buffer()[(0, 0)].0, scarf.to_straight());
    assert!(mean_error(decoded[0].buffer(), frame.as_bytes()) < 1.0);
}

#[test]
fn a_clip_lasts_as_long_as_its_ticks_and_starts_where_it_is_told() {
    let (still, _) = render("--replay a.replay --tick 18 --out a.png", 0);
    let still = image::open(still.path().join("a.png")).unwrap().into_rgba8();
    for (options, count) in [("", 10), (" --fps 25", 5)] {
        let (folder, said) =
            render(&format!("--replay a.replay --from-tick 18 --out a.GIF{options}"), 0);
        let frames = decode(&folder.path().join("a.GIF"));
        let length: Duration = frames.iter().map(|frame| Duration::from(frame.delay())).sum();
        assert_eq!((frames.len(), length.as_millis(), said.as_str()), (count, 200, ""));
        let error = |frame: &Frame| mean_error(frame.buffer(), &still);
        assert!(error(&frames[0]) < 2.0 && error(&frames[0]) < error(&frames[count - 1]));
    }
}

#[test]
fn a_clip_that_cannot_be_made_is_refused_with_the_way_out() {
    for (options, status, cause) in [
        ("--out a.gif", 2, "a .gif needs a --replay to play, or a --tick to end at"),
        ("--out a.gif --tick 5 --from-tick 9", 2, "would start at tick 9, but it ends at tick 5"),
        ("--out a.gif --tick 13981", 1, "limit of 512 megapixels; choose up to 13980 ticks with"),
        ("--out a.png --from-tick 9", 2, "--from-tick and --fps are for a .gif"),
        ("--out a.jpg", 1, "must end in .png or .gif"),
    ] {
        let (folder, said) = render(options, status);
        assert!(said.starts_with("error: ") && said.contains(cause), "{said}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}
