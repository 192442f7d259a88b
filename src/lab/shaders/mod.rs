//! Shaders as effects: a text, the knobs and pictures that it asks for, and what is wrong with it.

mod game;
mod mouse;
mod player;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::Knob;
use super::effects::Moment;
use crate::assets;
use crate::files::{FileError, Problem, read_text_in, shown_name};
use crate::host::Storage;
use crate::raster::{Canvas, SimdLevel};
use crate::shader::{self, Channel, KnobMark, Language, Renderer, Source, Texture};
use crate::sheet::decode_straight_png;
pub use mouse::Mouse;
use player::Player;
pub use player::{Pace, size_at};

/// The `.glsl` files of `shaders/`, from the first lesson to the last.
pub const BUILT_IN: [&str; 8] =
    ["hello", "silk", "truchet", "julia", "rain", "smoke", "aurora", "lantern"];
pub const ENDINGS: [&str; 2] = ["glsl", "wgsl"];

/// Four such pictures take 256 MiB.
const MOST_TEXELS_A_SIDE: i32 = 4096;

#[derive(Default)]
pub struct Script {
    pub name: &'static str,
    /// Those of the last text that compiled.
    pub knobs: &'static [Knob],
    path: PathBuf,
    pictures: Vec<PathBuf>,
    /// Why the text did not compile.
    mistake: Option<FileError>,
    /// What is told while the player finds that frames do not end.
    endless: Option<FileError>,
    player: Player,
}

impl Script {
    pub fn built_in(name: &'static str) -> Self {
        let path = format!("shaders/{name}.glsl");
        let mut script = Self { name, path: path.clone().into(), ..Self::default() };
        script.load(assets::text(&path), None);
        script
    }

    pub fn rename(&mut self, path: &Path) {
        self.name = lasting_name(&shown_name(path));
        self.path = path.to_owned();
    }

    pub fn read(&mut self, storage: &dyn Storage) {
        match read_text_in(storage, &self.path) {
            Ok(source) => self.load(&source, Some(storage)),
            Err(error) => self.mistake = Some(error),
        }
    }

    pub fn load(&mut self, source: &str, storage: Option<&dyn Storage>) {
        let compiled = self.compile(source, storage);
        self.mistake = compiled.map_err(|it| FileError::new(&self.path, it)).err();
        self.endless = Some(FileError::new(&self.path, Problem::new(shader::ENDLESS)));
    }

    fn compile(&mut self, source: &str, storage: Option<&dyn Storage>) -> Result<(), Problem> {
        let shader = shader::compile(source, Language::of(&self.path))?;
        self.pictures.clear();
        let mut textures = <[_; shader::CHANNELS]>::default();
        for (texture, channel) in textures.iter_mut().zip(&shader.channels) {
            *texture = self.texture(channel, storage)?;
        }
        let shows_game = shader.channels.map(|channel| channel.source == Source::Game);
        self.player.play(Renderer::new(shader.program, textures, SimdLevel::best()), shows_game);
        self.knobs = lasting_knobs(&shader.knobs);
        Ok(())
    }

    fn texture(
        &mut self,
        channel: &Channel,
        storage: Option<&dyn Storage>,
    ) -> Result<Option<Texture>, Problem> {
        let mut texture = Texture::default();
        match (&channel.source, storage) {
            (Source::Previous, _) => return Ok(None),
            (Source::Noise, _) => texture = Texture::noise(),
            (Source::Picture(name), Some(storage)) => {
                let path = self.path.with_file_name("").join(name);
                self.pictures.push(path.clone());
                let file = storage.open(&path).map_err(|it| FileError::io(&path, it).problem);
                let picture = file.and_then(|file| decode_straight_png(file, MOST_TEXELS_A_SIDE));
                let picture = picture
                    .map_err(|it| Problem::on_line(channel.line, format!("{name}: {it}")))?;
                texture.fill(picture.width() as usize, &picture);
            }
            _ => {}
        }
        Ok(Some(texture))
    }

    pub fn fault(&self) -> Option<&FileError> {
        self.mistake.as_ref().or(self.endless.as_ref().filter(|_| self.player.is_endless))
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        [&self.path].into_iter().chain(&self.pictures).map(PathBuf::as_path)
    }

    /// The size of the picture on show, if it has dropped.
    pub fn reduced_size(&self) -> Option<[usize; 2]> {
        self.player.reduced_size()
    }

    pub fn draw(&mut self, canvas: &mut Canvas, moment: &Moment, mouse: &mut Mouse, pace: &Pace) {
        self.player.draw(canvas, moment, mouse, pace);
    }
}

/// The lab gives out names and knobs that last for ever, so each different one is leaked, once.
fn lasting<T: PartialEq + ?Sized>(known: &Mutex<Vec<&'static T>>, value: Box<T>) -> &'static T {
    let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
    known
        .iter()
        .copied()
        .find(|it| **it == *value)
        .unwrap_or_else(|| *known.push_mut(Box::leak(value)))
}

fn lasting_name(name: &str) -> &'static str {
    static NAMES: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    lasting(&NAMES, name.into())
}

fn lasting_knobs(marks: &[KnobMark]) -> &'static [Knob] {
    static LISTS: Mutex<Vec<&[Knob]>> = Mutex::new(Vec::new());
    let knob = |it: &KnobMark| {
        Knob::new(lasting_name(&it.name.to_lowercase()), it.range, it.default, it.step)
    };
    lasting(&LISTS, marks.iter().map(knob).collect())
}
