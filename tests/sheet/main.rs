//! Sprite sheets: the reader, costumes and the `sheet` command.

mod aseprite;
mod atlases;
mod clips;
mod command;
mod corpus;
mod costume;
mod dialects;
mod exports;
mod files;
mod mods;
mod strips;

use std::path::PathBuf;

use emberdeep::sheet::{Clip, Sheet};
use emberdeep::view::picture::write_png;
use serde_json::{Value, json};
use tempfile::TempDir;

fn warnings(sheet: &Sheet) -> Vec<String> {
    sheet.warnings().iter().map(ToString::to_string).collect()
}

fn names(sheet: &Sheet) -> Vec<&str> {
    sheet.frames().iter().map(|frame| frame.name()).collect()
}

/// Each clip as `name: 0 1`.
fn clips_of(sheet: &Sheet) -> Vec<String> {
    let frames = |clip: &Clip| String::from_iter(clip.frames().iter().map(|it| format!(" {it}")));
    sheet.clips().iter().map(|clip| format!("{}:{}", clip.name(), frames(clip))).collect()
}

/// A frame as the array dialects write it.
fn frame(name: &str, [x, y, w, h]: [i32; 4]) -> Value {
    json!({"filename": name, "frame": {"x": x, "y": y, "w": w, "h": h}})
}

/// A folder to keep a sheet's files in.
struct Folder(TempDir);

impl Folder {
    /// With an 8x4 image under each of these names.
    fn with_images(images: &[&str]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for name in images {
            std::fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
            write_png(&folder.path(name), &clips::image()).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: impl ToString) {
        std::fs::write(self.path(name), text.to_string()).unwrap();
    }

    /// Writes `a.json` and opens it.
    fn open(&self, text: impl ToString) -> Result<Sheet, String> {
        self.write("a.json", text);
        self.open_as("a.json")
    }

    /// An error is given without the folder's path.
    fn open_as(&self, name: &str) -> Result<Sheet, String> {
        let folder = self.path("").display().to_string();
        Sheet::open(&self.path(name)).map_err(|error| error.to_string().replace(&folder, ""))
    }
}
