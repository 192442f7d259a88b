//! What the player can set, and the one list that gives each setting its name and its range.

use std::collections::BTreeMap;

use clap::ValueEnum;
use toml_edit::Value;

use crate::app::display::{DisplayOptions, Scaling, Shader};

/// The lowest frame cap, in frames a second.
const MIN_FRAME_CAP: u32 = 10;

/// Everything on the options screens.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// How frames reach the screen.
    pub display: DisplayOptions,
    /// The music's volume, in percent.
    pub music_volume: u8,
    /// The sound effects' volume, in percent.
    pub effect_volume: u8,
    /// How far the screen shakes, in percent.
    pub shake: u8,
    /// How hard a pad rumbles, in percent.
    pub rumble: u8,
    /// Whether the screen may flash.
    pub flashes: bool,
    /// How far a stick must lean to count, in percent from 10 to 70.
    pub dead_zone: u8,
    /// Whether the time shows during play.
    pub timer: bool,
    /// Whether the best run's ghost runs along.
    pub ghost: bool,
    /// Whether the scenery stands back from what matters.
    pub high_contrast: bool,
    /// What makes the game easier.
    pub assists: Assists,
    /// The bindings that differ from the defaults, by a lower-case `device.action` such as
    /// `keys.jump`. The names in each list are stored as they are.
    pub bindings: BTreeMap<String, Vec<String>>,
}

/// What makes the game easier. By default, nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assists {
    /// The game's speed, in percent from 50 to 100.
    pub speed: u8,
    /// Whether dashes never run out.
    pub endless_dashes: bool,
    /// Whether nothing hurts.
    pub no_harm: bool,
    /// Whether time can be run backwards.
    pub rewind: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            display: DisplayOptions::default(),
            music_volume: 70,
            effect_volume: 80,
            shake: 100,
            rumble: 100,
            flashes: true,
            dead_zone: 35,
            timer: false,
            ghost: true,
            high_contrast: false,
            assists: Assists::default(),
            bindings: BTreeMap::new(),
        }
    }
}

impl Default for Assists {
    fn default() -> Self {
        Self { speed: 100, endless_dashes: false, no_harm: false, rewind: false }
    }
}

impl Settings {
    /// Every setting but the bindings, by its name in the file.
    pub(super) fn fields(&mut self) -> [(&'static str, Field<'_>); 18] {
        use Field::{Percent, Switch};
        [
            ("music_volume", Percent(&mut self.music_volume, 0, 100)),
            ("effect_volume", Percent(&mut self.effect_volume, 0, 100)),
            ("shake", Percent(&mut self.shake, 0, 100)),
            ("rumble", Percent(&mut self.rumble, 0, 100)),
            ("flashes", Switch(&mut self.flashes)),
            ("dead_zone", Percent(&mut self.dead_zone, 10, 70)),
            ("timer", Switch(&mut self.timer)),
            ("ghost", Switch(&mut self.ghost)),
            ("high_contrast", Switch(&mut self.high_contrast)),
            ("display.fullscreen", Switch(&mut self.display.fullscreen)),
            ("display.scaling", Field::Scaling(&mut self.display.scaling)),
            ("display.shader", Field::Shader(&mut self.display.shader)),
            ("display.vsync", Switch(&mut self.display.vsync)),
            ("display.frame_cap", Field::FrameCap(&mut self.display.frame_cap)),
            ("assists.speed", Percent(&mut self.assists.speed, 50, 100)),
            ("assists.endless_dashes", Switch(&mut self.assists.endless_dashes)),
            ("assists.no_harm", Switch(&mut self.assists.no_harm)),
            ("assists.rewind", Switch(&mut self.assists.rewind)),
        ]
    }

    /// Brings numbers into their ranges, so that what is written can be read.
    pub(super) fn clamp(&mut self) {
        for (_, field) in self.fields() {
            match field {
                Field::Percent(percent, least, most) => *percent = (*percent).clamp(least, most),
                Field::FrameCap(Some(cap)) => *cap = (*cap).max(MIN_FRAME_CAP),
                _ => {}
            }
        }
    }
}

/// One setting, lent for reading or writing.
pub(super) enum Field<'a> {
    Switch(&'a mut bool),
    /// With its least and its greatest value.
    Percent(&'a mut u8, u8, u8),
    Scaling(&'a mut Scaling),
    Shader(&'a mut Shader),
    FrameCap(&'a mut Option<u32>),
}

impl Field<'_> {
    pub fn value(&self) -> Value {
        match self {
            Self::Switch(on) => (**on).into(),
            Self::Percent(percent, ..) => i64::from(**percent).into(),
            Self::Scaling(scaling) => name_of(*scaling).into(),
            Self::Shader(shader) => name_of(*shader).into(),
            Self::FrameCap(cap) => cap.map_or("screen".into(), |cap| i64::from(cap).into()),
        }
    }

    /// Takes a value as a person spells it, or gives `None` and changes nothing.
    pub fn set(&mut self, text: &str) -> Option<()> {
        let text = text.trim().to_lowercase().replace('_', "-");
        match (self, text.as_str()) {
            (Self::Switch(on), "true" | "on" | "yes" | "1") => **on = true,
            (Self::Switch(on), "false" | "off" | "no" | "0") => **on = false,
            (Self::Switch(_), _) => return None,
            (Self::Percent(percent, least, most), text) => {
                let number = text.trim_end_matches(['%', ' ']).parse().ok();
                **percent = number.filter(|number| (*least..=*most).contains(number))?;
            }
            (Self::Scaling(scaling), text) => **scaling = Scaling::from_str(text, true).ok()?,
            (Self::Shader(shader), text) => **shader = Shader::from_str(text, true).ok()?,
            (Self::FrameCap(cap), "screen" | "0") => **cap = None,
            (Self::FrameCap(cap), text) => {
                **cap = Some(text.parse().ok().filter(|&cap| cap >= MIN_FRAME_CAP)?);
            }
        }
        Some(())
    }

    /// The values that it takes, to follow "must be".
    pub fn choices(&self) -> String {
        match self {
            Self::Switch(_) => "true or false".to_owned(),
            Self::Percent(_, least, most) => format!("a whole number from {least} to {most}"),
            Self::Scaling(_) => names_of::<Scaling>(),
            Self::Shader(_) => names_of::<Shader>(),
            Self::FrameCap(_) => format!("\"screen\" or a whole number from {MIN_FRAME_CAP} up"),
        }
    }
}

/// The file spells a choice as the command line does.
fn name_of(choice: &impl ValueEnum) -> String {
    choice.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

fn names_of<T: ValueEnum>() -> String {
    let names: Vec<_> = T::value_variants().iter().map(name_of).collect();
    format!("one of {}", names.join(", "))
}
