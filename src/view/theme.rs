//! What a theme's file in `assets/themes/` says, and all that is painted from it once.

use std::sync::OnceLock;

use serde::Deserialize;

use super::backdrop::{Backdrop, Silhouettes};
use super::terrain::{Crust, Quarry, Stones};
use crate::raster::Color;
use crate::sim::Theme;

/// A colour written as `RRGGBB`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Hex(pub Color);

impl TryFrom<String> for Hex {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let value = u32::from_str_radix(&text, 16).ok().filter(|_| text.len() == 6);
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
}

/// A theme, ready to draw with.
pub(super) struct Look {
    pub backdrop: Backdrop,
    pub quarry: Quarry,
    /// The name of the sheet of its plants, crystals or machinery.
    pub dressing: &'static str,
    pub lamp: Color,
    pub lamp_shade: Color,
}

impl Look {
    /// Paints a theme the first time that it is asked for.
    pub fn of(theme: Theme) -> &'static Self {
        static LOOKS: [OnceLock<Look>; 3] = [const { OnceLock::new() }; 3];
        let (text, dressing) = match theme {
            Theme::Moss => (include_str!("../../assets/themes/moss.toml"), "dressing-moss"),
            Theme::Crystal => {
                (include_str!("../../assets/themes/crystal.toml"), "dressing-crystal")
            }
            Theme::Forge => (include_str!("../../assets/themes/forge.toml"), "dressing-forge"),
        };
        LOOKS[theme as usize].get_or_init(|| {
            let palette: Palette = toml::from_str(text).expect("the tests draw every theme");
            Self {
                backdrop: Backdrop::new(&palette),
                quarry: Quarry::new(&palette),
                dressing,
                lamp: palette.lamp.0,
                lamp_shade: palette.lamp_shade.0,
            }
        })
    }
}
