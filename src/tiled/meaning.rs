//! Guesses what a layer, a tile or an object is, from the words that its maker used for it.

use std::path::Path;
use std::str::FromStr;

use serde_json::Value;

use super::GLYPH_PROPERTY;
use super::model::{Properties, Tile};
use crate::files::words;
use crate::sim::blueprint::AIR;

pub(super) const ROCK: char = '#';
pub(super) const LEDGE: char = '-';
/// What is only there to be seen.
pub(super) const SCENERY: char = AIR;

/// The first row that has one of a name's words gives its glyph, so `enemy spawn` is no hero.
const VOCABULARY: [(char, &str); 16] = [
    (
        SCENERY,
        "background back bg decor deco decoration scenery parallax sky cloud shadow shading camera route path waypoint",
    ),
    (LEDGE, "oneway unisolid semisolid jumpthrough ledge"),
    ('b', "flyer fly flies bat bird eagle bee"),
    ('w', "enemy enemies monster mob foe slime walker"),
    ('C', "checkpoint savepoint"),
    ('k', "key"),
    ('o', "coin collectible collectable pickup item treasure gem diamond star fruit ember"),
    ('^', "spike thorn trap saw bomb"),
    ('+', "lava hazard danger kill killzone death deadly damage acid"),
    (';', "water"),
    ('S', "spring trampoline"),
    ('E', "exit goal finish win door flag lamp"),
    ('@', "player hero"),
    ('@', "spawn start"),
    (ROCK, "solid ground wall floor terrain rock platform slope bound"),
    (ROCK, "collision collider collide collidable"),
];
/// The properties whose value says what a thing is.
const NAMING_PROPERTIES: [&str; 4] = ["type", "class", "kind", "tag"];
/// No maker means anything by more or longer names, and each copy of a tile would pay for them.
const MOST_NAMES: usize = 16;
const LONGEST_NAME: usize = 100;

/// A `NAME=GLYPH` of the command line, which comes before any guess.
#[derive(Clone)]
pub(crate) struct Choice {
    pub(super) name: String,
    pub(super) glyph: char,
}

impl FromStr for Choice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // The glyph may be `=` itself.
        let mut characters = text.chars();
        match (characters.next_back(), characters.next_back(), characters.as_str().trim()) {
            (Some(glyph @ ' '..='~'), Some('='), name) if !name.is_empty() => Ok(Self {
                name: name.to_lowercase(),
                glyph: if glyph == ' ' { AIR } else { glyph },
            }),
            _ => Err("expected a name, `=` and one glyph, such as Ground=#"),
        }
    }
}

/// All that a map says of one thing, the most telling first.
#[derive(Clone, Default)]
pub(super) struct Labels {
    pub names: Vec<String>,
    /// From a property, as in the maps that we write.
    pub glyph: Option<char>,
    /// The name of a tile's own picture.
    pub picture: Option<String>,
    pub has_collision_shape: bool,
}

impl Labels {
    pub fn new(names: &[&str], properties: &Properties) -> Self {
        let from_properties = properties.all().filter_map(|(name, value)| match value {
            Value::String(text)
                if NAMING_PROPERTIES.iter().any(|it| it.eq_ignore_ascii_case(name)) =>
            {
                Some(text.as_str())
            }
            Value::String(text) => (text.is_empty() || text == "true").then_some(name),
            Value::Bool(true) | Value::Object(_) | Value::Null => Some(name),
            _ => None,
        });
        let names = names.iter().copied().chain(from_properties).map(str::trim);
        let names = names.filter(|name| (1..=LONGEST_NAME).contains(&name.len()));
        Self {
            names: names.take(MOST_NAMES).map(str::to_owned).collect(),
            glyph: properties
                .get(GLYPH_PROPERTY)
                .and_then(|it| it.parse().ok())
                .filter(|it: &char| !it.is_control()),
            ..Self::default()
        }
    }

    pub fn of_tile(tile: &Tile) -> Self {
        let picture = Path::new(&tile.image).file_stem().filter(|it| it.len() <= LONGEST_NAME);
        Self {
            picture: picture.map(|stem| stem.to_string_lossy().into_owned()),
            has_collision_shape: tile.objectgroup.as_ref().is_some_and(|it| !it.objects.is_empty()),
            ..Self::new(&[&tile.kind, &tile.class], &tile.properties)
        }
    }

    /// These, and then those of what it is a copy of, or lies in.
    pub fn before(mut self, other: &Self) -> Self {
        self.names.extend(other.names.iter().cloned());
        self.names.truncate(MOST_NAMES);
        self.glyph = self.glyph.or(other.glyph);
        self.picture = self.picture.or_else(|| other.picture.clone());
        self
    }

    /// The first name that has a known word, and that word's row in the vocabulary.
    pub fn guess(&self) -> Option<Guess<'_>> {
        self.names.iter().filter_map(|name| Guess::of(name)).reduce(|first, later| {
            // A tile that is `solid` and `one way`, or `solid` and a `hazard`, is the latter.
            if first.glyph == ROCK && later.glyph != SCENERY { later } else { first }
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Guess<'a> {
    pub glyph: char,
    pub name: &'a str,
    /// Lower for a surer word.
    pub rank: usize,
}

impl<'a> Guess<'a> {
    pub fn of(name: &'a str) -> Option<Self> {
        let mut words = words(name);
        words.retain(|word| !word.starts_with(char::is_numeric));
        let pairs = words.windows(2).map(|pair| pair.concat());
        let words: Vec<_> = pairs.chain(words.iter().cloned()).collect();
        let is_used =
            |known: &str| words.iter().any(|it| it == known || it.strip_suffix('s') == Some(known));
        let rank = VOCABULARY.iter().position(|(_, known)| known.split(' ').any(is_used))?;
        Some(Self { glyph: VOCABULARY[rank].0, name, rank })
    }
}
