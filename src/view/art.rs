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

/// Decoded when the first is needed, so that `check` never waits, and all together, so that no later frame does.
static SHEETS: LazyLock<BTreeMap<String, Arc<Sheet>>> = LazyLock::new(|| {
    let sheets = assets::replaceable().filter_map(|(path, _)| {
        let name = path.strip_prefix("sprites/")?.strip_suffix(".png")?;
        Some((name.to_owned(), decode("sprites", name)?))
    });
    sheets.collect()
});

/// Cloning shares the pictures.
#[derive(Clone, Default)]
pub(crate) struct Art {
    own_sheets: BTreeMap<String, Arc<Sheet>>,
    /// The props that are replaced or added. The built-in ones are decoded when a level needs them.
    own_props: BTreeMap<String, Arc<Sheet>>,
    /// By [`Theme`], where one is replaced.
    own_looks: [Option<Arc<Look>>; 6],
}

impl Art {
    pub fn builtin() -> &'static Arc<Self> {
        static ART: LazyLock<Arc<Art>> = LazyLock::new(Arc::default);
        &ART
    }

    pub fn sheet(&self, name: &str) -> &Sheet {
        self.own_sheets.get(name).unwrap_or_else(|| &SHEETS[name])
    }

    pub fn sheet_names(&self) -> impl Iterator<Item = &str> {
        SHEETS.keys().map(String::as_str)
    }

    pub fn prop(&self, name: &str) -> Option<Arc<Sheet>> {
        let own = self.own_props.get(name).cloned();
        own.or_else(|| {
            assets::props().find(|&it| it == name).and_then(|name| decode("props", name))
        })
    }

    pub fn prop_names(&self) -> Vec<&str> {
        let mut names: Vec<&str> = assets::props().collect();
        names.extend(self.own_props.keys().map(String::as_str));
        names
    }

    /// `None` brings back the built-in prop, if there is one.
    pub fn replace_prop(&mut self, name: &str, own: Option<Sheet>) {
        match own {
            Some(sheet) => self.own_props.insert(name.to_lowercase(), Arc::new(sheet)),
            None => self.own_props.remove(&name.to_lowercase()),
        };
    }

    pub(super) fn look(&self, theme: Theme) -> &Look {
        self.own_looks[theme as usize].as_deref().unwrap_or_else(|| Look::of(theme))
    }

    /// `None` brings back the built-in sheet.
    pub fn replace_sheet(&mut self, name: &str, own: Option<Sheet>) {
        match own {
            Some(sheet) => self.own_sheets.insert(name.to_owned(), Arc::new(sheet)),
            None => self.own_sheets.remove(name),
        };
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

fn decode(folder: &str, name: &str) -> Option<Arc<Sheet>> {
    let png = assets::bytes(&format!("{folder}/{name}.png"))?;
    let json = assets::text(&format!("{folder}/{name}.json"));
    let sheet = decode_png(Cursor::new(png)).and_then(|image| Sheet::parse(json, &image));
    Some(Arc::new(sheet.expect("the tests open every built-in sheet")))
}

/// A draw of what a built-in sheet's clip shows after `seconds`, held by its pivot.
pub(crate) fn sprite(sheet: &str, clip: &str, seconds: f64) -> Draw<'static> {
    Art::builtin().sheet(sheet).frame_at(clip, seconds).draw()
}
