//! What a level's headers say of its look. None of it affects play, so a slip is only a warning.

use super::Header;
use crate::files::{Problem, suggestion};
use crate::sim::Grid;
use crate::sim::text::quote;

/// The most props and landmarks that a level may place.
const MOST_PROPS: usize = 2000;

/// An enum, with the word for each of its choices.
macro_rules! choices {
    ($(#[$doc:meta])* $name:ident: $($word:literal $choice:ident),* $(,)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($choice),* }

        impl $name {
            pub const ALL: &[(&str, Self)] = &[$(($word, Self::$choice)),*];
        }
    };
}

choices! {
    /// What the distance is made of.
    Vista: "stalactites" Stalactites, "roots" Roots, "fungi" Fungi, "thorns" Thorns, "falls" Falls,
    "ruins" Ruins, "arches" Arches, "masonry" Masonry, "prisms" Prisms, "geodes" Geodes,
    "ribs" Ribs, "gears" Gears, "towers" Towers, "chains" Chains, "pipes" Pipes,
    "timbers" Timbers, "stairs" Stairs, "hall" Hall, "peaks" Peaks, "clouds" Clouds, "roofs" Roofs,
}

choices! {
    /// What drifts in the air.
    Weather: "none" None, "spores" Spores, "fireflies" Fireflies, "leaves" Leaves, "petals" Petals,
    "feathers" Feathers, "moths" Moths, "mist" Mist, "rain" Rain, "dust" Dust, "glitter" Glitter,
    "snow" Snow, "ash" Ash, "sparks" Sparks, "steam" Steam, "bubbles" Bubbles, "gale" Gale,
    "stars" Stars,
}

impl Vista {
    pub fn named(name: &str) -> Result<Self, String> {
        choose("backdrop", name, Self::ALL)
    }

    pub fn is_open_sky(self) -> bool {
        matches!(self, Self::Peaks | Self::Clouds | Self::Roofs)
    }
}

/// What is `None` is left to the theme.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scenery {
    pub backdrop: Option<Vista>,
    /// As `0xRRGGBB`.
    pub tint: Option<u32>,
    pub weather: Option<Weather>,
    pub has_shadows: bool,
    pub props: Vec<PropLine>,
}

/// One `prop` or `landmark` header.
#[derive(Clone, Debug, Eq)]
pub(crate) struct PropLine {
    pub name: String,
    pub is_landmark: bool,
    pub spots: Vec<Spot>,
    line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub cell: [i32; 2],
    pub is_flipped: bool,
}

/// The line is left out, since it tells only how the file was typed.
impl PartialEq for PropLine {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, self.is_landmark, &self.spots)
            == (&other.name, other.is_landmark, &other.spots)
    }
}

impl Scenery {
    /// The keys of the headers that it reads.
    pub(super) const KEYS: &[&str] =
        &["backdrop", "tint", "weather", "shadows", "prop", "landmark"];

    pub(super) fn read(headers: &[Header], grid: &Grid, warnings: &mut Vec<Problem>) -> Self {
        let mut scenery = Self::default();
        for Header { key, value, place, .. } in headers {
            let Some(key) = key.as_deref() else { continue };
            let read = match key {
                "backdrop" => Vista::named(value).map(|it| scenery.backdrop = Some(it)),
                "weather" => choose(key, value, Weather::ALL).map(|it| scenery.weather = Some(it)),
                "shadows" => choose(key, value, &[("on", true), ("off", false)])
                    .map(|it| scenery.has_shadows = it),
                "tint" => read_tint(value).map(|it| scenery.tint = Some(it)),
                "prop" | "landmark" => scenery.read_props(key, value, place.line, grid),
                _ => Ok(()),
            };
            warnings.extend(read.err().map(|cause| Problem::on_line(place.line, cause)));
        }
        scenery
    }

    /// Keeps the good places of a line, and tells of its first bad one.
    fn read_props(
        &mut self,
        key: &str,
        text: &str,
        line: usize,
        grid: &Grid,
    ) -> Result<(), String> {
        let text = text.to_lowercase();
        let words = text.split(|it: char| it.is_whitespace() || ",;()[]".contains(it));
        let mut words = words.filter(|word| !word.is_empty()).peekable();
        let mut name = words.next_if(|word| word.parse::<i64>().is_err()).unwrap_or("").to_owned();
        while let Some(word) = words.next_if(|word| word.starts_with(char::is_alphabetic)) {
            name.extend(["-", word]);
        }
        let form = format!("write `{key}: NAME COL,ROW`, with any more places after it");
        if name.is_empty() || words.peek().is_none() {
            return Err(format!("this {key} needs a name and a place; {form}"));
        }
        let room = MOST_PROPS - self.props.iter().map(|it| it.spots.len()).sum::<usize>();
        let (mut spots, mut fault) = (Vec::new(), None);
        while let Some(first) = words.next() {
            let second = words.next().unwrap_or("");
            let (Ok(col), Ok(row)) = (first.parse(), second.parse()) else {
                let word =
                    if first.parse::<i32>().is_ok() && !second.is_empty() { second } else { first };
                let hint = suggestion(word, ["flipped"]);
                fault.get_or_insert(format!("{} is no place; {form}{hint}", quote(word)));
                break;
            };
            let is_flipped = words.next_if(|&word| word == "flipped").is_some();
            if spots.len() == room {
                fault.get_or_insert(format!("props past the limit of {MOST_PROPS} are left out"));
            } else if grid.cell(col, row).is_some() {
                spots.push(Spot { cell: [col, row], is_flipped });
            } else {
                let (last_col, last_row) = (grid.width() - 1, grid.height() - 1);
                fault.get_or_insert_with(|| {
                    format!("{col},{row} is outside the grid, which runs from 0,0 to {last_col},{last_row}")
                });
            }
        }
        self.props.push(PropLine { name, is_landmark: key == "landmark", spots, line });
        fault.map_or(Ok(()), Err)
    }

    /// A warning for each line whose prop is not among those `known`.
    pub fn unknown_props(&self, known: &[&str]) -> Vec<Problem> {
        let unknown = self.props.iter().filter(|prop| !known.contains(&prop.name.as_str()));
        let warning = |PropLine { name, line, .. }: &PropLine| {
            let hint = suggestion(name, known);
            Problem::on_line(*line, format!("unknown prop {} is left out{hint}", quote(name)))
        };
        unknown.map(warning).collect()
    }
}

fn choose<T: Copy>(key: &str, value: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let named = choices.iter().find(|(name, _)| value.eq_ignore_ascii_case(name));
    named.map(|choice| choice.1).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        let (list, hint) = (names.join("`, `"), suggestion(value, &names));
        format!("unknown {key} {}; the choices are `{list}`{hint}", quote(value))
    })
}

fn read_tint(value: &str) -> Result<u32, String> {
    let digits = value.strip_prefix('#').unwrap_or(value).trim_start();
    let is_color = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u32::from_str_radix(digits, 16).ok().filter(|_| is_color).ok_or_else(|| {
        format!("tint {} is ignored; write a colour as RRGGBB, such as `3a8f7c`", quote(value))
    })
}
