//! What a theme's file in `assets/themes/` says, and all that is painted from it once.

use std::sync::OnceLock;

use serde::Deserialize;

use super::backdrop::{Shapes, Silhouettes};
use super::terrain::{Crust, Liquid, RockTexture, Stones};
use crate::assets;
use crate::files::Problem;
use crate::raster::Color;
use crate::sim::Theme;

/// A colour written as `RRGGBB`, or as painting programs copy it, `#RRGGBB`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Hex(pub Color);

impl TryFrom<String> for Hex {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        let value = u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6);
        value.map(|value| Self(Color::hex(value))).ok_or(format!("`{text}` is no RRGGBB colour"))
    }
}

/// A theme's file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Palette {
    pub stones: Stones,
    pub rock: [Hex; 7],
    pub crust: Crust,
    pub crust_colors: [Hex; 4],
    pub silhouettes: Silhouettes,
    pub sky: [Hex; 5],
    pub layers: [Hex; 3],
    pub haze: Hex,
    pub shafts: Hex,
    pub lamp: Hex,
    pub lamp_shade: Hex,
    // A file from the first release has none of these.
    #[serde(default)]
    pub liquid: Liquid,
    /// A clip of the sheet `spikes`.
    #[serde(default)]
    pub spikes: String,
    pub foreground: Option<Shapes>,
}

/// A theme, ready to draw with.
pub(super) struct Look {
    pub palette: Palette,
    texture: OnceLock<RockTexture>,
    /// The name of the sheet of its plants, crystals or machinery.
    pub dressing: &'static str,
    pub lamp: Color,
}

/// Each theme's file, and the sheet of its dressing.
const THEMES: [(Theme, &str, &str); 6] = [
    (Theme::Moss, "themes/moss.toml", "dressing-moss"),
    (Theme::Crystal, "themes/crystal.toml", "dressing-crystal"),
    (Theme::Forge, "themes/forge.toml", "dressing-forge"),
    (Theme::Village, "themes/village.toml", "dressing-village"),
    (Theme::Stair, "themes/stair.toml", "dressing-stair"),
    (Theme::Cinders, "themes/cinders.toml", "dressing-cinders"),
];

/// The theme of a built-in file.
pub(super) fn kept_in(file: &str) -> Option<Theme> {
    THEMES.iter().find(|theme| theme.1 == file).map(|theme| theme.0)
}

impl Look {
    /// Paints a built-in theme the first time that it is asked for.
    pub fn of(theme: Theme) -> &'static Self {
        static LOOKS: [OnceLock<Look>; 6] = [const { OnceLock::new() }; 6];
        LOOKS[theme as usize].get_or_init(|| {
            let text = assets::text(THEMES[theme as usize].1);
            Self::paint(theme, text).expect("the tests draw every theme")
        })
    }

    /// Paints from the text of a theme's file.
    pub fn paint(theme: Theme, text: &str) -> Result<Self, Problem> {
        let palette: Palette = toml::from_str(text).map_err(|error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            Problem::on_line(1 + before.filter(|&byte| byte == b'\n').count(), error.message())
        })?;
        Ok(Self {
            texture: OnceLock::new(),
            dressing: THEMES[theme as usize].2,
            lamp: palette.lamp.0,
            palette,
        })
    }

    pub fn texture(&self) -> &RockTexture {
        self.texture.get_or_init(|| RockTexture::new(&self.palette))
    }
}
