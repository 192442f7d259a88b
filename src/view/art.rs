//! The sprite sheets and themes that a view draws with: the built-in ones, or the player's own.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::{Arc, LazyLock};

use super::theme::{self, Look};
use crate::assets;
use crate::files::Problem;
use crate::raster::Draw;
use crate::sheet::{Sheet, decode_png};
use crate::sim::Theme;

/// Cloning shares the pictures.
#[derive(Clone)]
pub(crate) struct Art {
    sheets: BTreeMap<String, Arc<Sheet>>,
    /// By [`Theme`], where one is replaced.
    own_looks: [Option<Arc<Look>>; 6],
}

impl Art {
    pub fn builtin() -> &'static Arc<Self> {
        static ART: LazyLock<Arc<Art>> = LazyLock::new(|| Arc::new(Art::load()));
        &ART
    }

    fn load() -> Self {
        let sheets = assets::replaceable().filter_map(|(path, png)| {
            let name = path.strip_prefix("sprites/")?.strip_suffix(".png")?;
            let json = assets::text(&format!("sprites/{name}.json"));
            let sheet = decode_png(Cursor::new(png)).and_then(|image| Sheet::parse(json, &image));
            Some((name.to_owned(), Arc::new(sheet.expect("the tests open every built-in sheet"))))
        });
        Self { sheets: sheets.collect(), own_looks: Default::default() }
    }

    pub fn sheet(&self, name: &str) -> &Sheet {
        &self.sheets[name]
    }

    pub(super) fn look(&self, theme: Theme) -> &Look {
        self.own_looks[theme as usize].as_deref().unwrap_or_else(|| Look::of(theme))
    }

    /// `None` brings back the built-in sheet.
    pub fn replace_sheet(&mut self, name: &str, own: Option<Sheet>) {
        let sheet = own.map_or_else(|| Arc::clone(&Self::builtin().sheets[name]), Arc::new);
        self.sheets.insert(name.to_owned(), sheet);
    }

    /// Paints a theme from the text that stands in for its built-in `file`, or with `None` from that.
    pub fn replace_theme(&mut self, file: &str, own: Option<&str>) -> Result<(), Problem> {
        if let Some(theme) = theme::kept_in(file) {
            let own = own.filter(|&text| text != assets::text(file));
            self.own_looks[theme as usize] =
                own.map(|text| Look::paint(theme, text).map(Arc::new)).transpose()?;
        }
        Ok(())
    }
}

impl Default for Art {
    fn default() -> Self {
        Self::clone(Self::builtin())
    }
}

/// A draw of what a built-in sheet's clip shows after `seconds`, held by its pivot.
pub(crate) fn sprite(sheet: &str, clip: &str, seconds: f64) -> Draw<'static> {
    Art::builtin().sheet(sheet).frame_at(clip, seconds).draw()
}
