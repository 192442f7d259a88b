//! The sprite sheets that are built into the program, by name.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::raster::Draw;
use crate::sheet::{Sheet, decode_png};

static SPRITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");

pub(super) struct Art {
    sheets: BTreeMap<&'static str, Sheet>,
}

impl Art {
    pub fn builtin() -> &'static Self {
        static ART: LazyLock<Art> = LazyLock::new(Art::load);
        &ART
    }

    fn load() -> Self {
        let descriptions =
            SPRITES.files().filter(|file| file.path().extension() == Some("json".as_ref()));
        let sheets = descriptions.map(|json| {
            let png = SPRITES.get_file(json.path().with_extension("png"))?;
            let image = decode_png(Cursor::new(png.contents())).ok()?;
            Some((
                json.path().file_stem()?.to_str()?,
                Sheet::parse(json.contents_utf8()?, &image).ok()?,
            ))
        });
        Self { sheets: sheets.collect::<Option<_>>().expect("the tests open every built-in sheet") }
    }

    pub fn sheet(&self, name: &str) -> &Sheet {
        &self.sheets[name]
    }
}

/// A draw of what a built-in sheet's clip shows after `seconds`, held by its pivot.
pub(crate) fn sprite(sheet: &str, clip: &str, seconds: f64) -> Draw<'static> {
    Art::builtin().sheet(sheet).frame_at(clip, seconds).draw()
}
