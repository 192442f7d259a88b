//! What `emberdeep::sheet` offered in the release.

use std::fmt::Debug;
use std::path::Path;
use std::path::PathBuf;

use emberdeep::sheet::*;

fn call_decode_png(png: impl std::io::BufRead + std::io::Seek) -> Result<emberdeep::raster::Surface, emberdeep::files::Problem> { decode_png(png) }

mod clip_type {
    use super::*;
    fn traits(it: Clip) -> impl Send + Sync + Clone + Debug { it }
    fn loop_from(it: &Clip) -> Option<usize> { Clip::loop_from(it) }
    fn name(it: &Clip) -> &str { Clip::name(it) }
    fn frames(it: &Clip) -> &[usize] { Clip::frames(it) }
    fn seconds(it: &Clip) -> f64 { Clip::seconds(it) }
    fn frame_at(it: &Clip, seconds: f64) -> usize { Clip::frame_at(it, seconds) }
}

mod player_type {
    use super::*;
    fn traits(it: Player) -> impl Send + Sync + Clone + Copy + Debug + Default { it }
    fn play(it: &mut Player, clip: &'static str) { Player::play(it, clip) }
    fn advance(it: &mut Player, seconds: f64) { Player::advance(it, seconds) }
    fn frame<'a>(it: &Player, sheet: &'a Sheet) -> &'a Frame { Player::frame(it, sheet) }
}

mod frame_type {
    use super::*;
    fn traits(it: Frame) -> impl Send + Sync + Clone + Debug { it }
    fn name(it: &Frame) -> &str { Frame::name(it) }
    fn sprite(it: &Frame) -> &emberdeep::raster::Sprite { Frame::sprite(it) }
    fn size(it: &Frame) -> [i32; 2] { Frame::size(it) }
    fn pivot(it: &Frame) -> [i32; 2] { Frame::pivot(it) }
    fn ms(it: &Frame) -> u32 { Frame::ms(it) }
    fn mark(it: &Frame, name: &str) -> Option<[i32; 2]> { Frame::mark(it, name) }
    fn draw(it: &Frame) -> emberdeep::raster::Draw<'_> { Frame::draw(it) }
}

mod sheet_type {
    use super::*;
    fn traits(it: Sheet) -> impl Send + Sync + Clone + Debug { it }
    fn costume(it: &Sheet, like: &Sheet, scale: f64) -> Result<Sheet, emberdeep::files::Problem> { Sheet::costume(it, like, scale) }
    fn is_costume(it: &Sheet) -> bool { Sheet::is_costume(it) }
    fn open(path: &Path) -> Result<Sheet, emberdeep::files::FileError> { Sheet::open(path) }
    fn parse(json: &str, image: &emberdeep::raster::Image) -> Result<Sheet, emberdeep::files::Problem> { Sheet::parse(json, image) }
    fn warnings(it: &Sheet) -> &[emberdeep::files::Problem] { Sheet::warnings(it) }
    fn files(it: &Sheet) -> &[PathBuf] { Sheet::files(it) }
    fn frames(it: &Sheet) -> &[Frame] { Sheet::frames(it) }
    fn clips(it: &Sheet) -> &[Clip] { Sheet::clips(it) }
    fn clip<'s>(it: &'s Sheet, name: &str) -> Option<&'s Clip> { Sheet::clip(it, name) }
    fn frame_at<'s>(it: &'s Sheet, clip: &str, seconds: f64) -> &'s Frame { Sheet::frame_at(it, clip, seconds) }
}
