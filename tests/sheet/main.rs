//! Sprite sheets: the reader, costumes and the `sheet` command.

mod clips;
mod command;
mod corpus;
mod costume;
mod dialects;
mod files;

use std::path::PathBuf;

use emberdeep::sheet::Sheet;
use emberdeep::view::picture::write_png;
use serde_json::{Value, json};
use tempfile::TempDir;

fn warnings(sheet: &Sheet) -> Vec<String> {
    sheet.warnings().iter().map(ToString::to_string).collect()
}

fn names(sheet: &Sheet) -> Vec<&str> {
    sheet.frames().iter().map(|frame| frame.name()).collect()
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

    /// Writes `a.json` and opens it. An error is given without the folder's path.
    fn open(&self, text: impl ToString) -> Result<Sheet, String> {
        self.write("a.json", text);
        let folder = self.path("").display().to_string();
        Sheet::open(&self.path("a.json")).map_err(|error| error.to_string().replace(&folder, ""))
    }
}
