//! What a document's headers mean.

use super::{Header, Scenery, Talks, signs};
use crate::files::{Problem, printable, suggestion};
use crate::sim::text::{Place, quote};
use crate::sim::{Moves, RuleSet, Theme};

const KEYS: [&str; 8] = ["name", "author", "rules", "moves", "theme", "light", "music", "sign"];
pub(crate) const THEMES: [(&str, Theme); 6] = [
    ("moss", Theme::Moss),
    ("crystal", Theme::Crystal),
    ("forge", Theme::Forge),
    ("village", Theme::Village),
    ("stair", Theme::Stair),
    ("cinders", Theme::Cinders),
];
/// What a `music` header can say. The first leaves the choice to the theme.
pub(crate) const MUSIC: [&str; 14] = [
    "theme", "village", "dawn", "moss", "roots", "crystal", "facets", "quiet", "forge", "bellows",
    "stair", "sky", "cinders", "ashes",
];
/// The most characters of a name or a sign that are kept.
const MAX_WORDS_LENGTH: usize = 500;

/// All that a level says beside its grid, free of the way in which it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Settings {
    /// From a header or a title.
    pub name: Option<String>,
    pub author: Option<String>,
    pub rule_set: RuleSet,
    pub moves: Moves,
    pub theme: Theme,
    pub is_dark: bool,
    pub music: &'static str,
    /// By their numbers. They are filled in once the grid has been read.
    pub signs: Vec<Option<String>>,
    /// These too need the grid.
    pub scenery: Scenery,
    pub talks: Talks,
    /// The headers that mean nothing to the game, such as `date`, sorted by key.
    pub others: Vec<(String, String)>,
}

impl Settings {
    /// Any classic rules are those of the 2nd edition, since only the grid can tell.
    pub fn read(headers: &[Header], warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let mut settings = Self {
            name: None,
            author: None,
            rule_set: RuleSet::CHOICES[0],
            moves: Moves::all(),
            theme: Theme::Moss,
            is_dark: false,
            music: MUSIC[0],
            signs: Vec::new(),
            scenery: Scenery::default(),
            talks: Talks::default(),
            others: Vec::new(),
        };
        let mut title = None;
        for Header { key, value, place, .. } in headers {
            let mut warn = |cause| warnings.push(Problem::on_line(place.line, cause));
            match key {
                Some(key) => settings.read_one(key, value, *place, warn)?,
                None if title.is_some() => warn("these words are ignored".to_owned()),
                None => title = Some(one_line(value)),
            }
        }
        settings.name = settings.name.or(title);
        settings.moves &= settings.rule_set.moves();
        settings.others.sort_by(|one, other| one.0.cmp(&other.0));
        Ok(settings)
    }

    fn read_one(
        &mut self,
        key: &str,
        value: &str,
        place: Place,
        warn: impl FnOnce(String),
    ) -> Result<(), Problem> {
        match key {
            "name" => self.name = (!value.is_empty()).then(|| one_line(value)),
            "rules" => self.rule_set = read_rules(value).map_err(|cause| place.problem(cause))?,
            "theme" => {
                self.theme = choose(key, value, &THEMES, warn);
            }
            "light" => {
                self.is_dark = choose(key, value, &[("normal", false), ("dark", true)], warn)
            }
            "music" => self.music = choose(key, value, &MUSIC.map(|name| (name, name)), warn),
            "author" => self.author = (!value.is_empty()).then(|| one_line(value)),
            "moves" => {
                self.moves = read_moves(value).map_err(|word| {
                    let (found, hint) = (quote(word), suggestion(word, ["dash", "attack", "none"]));
                    let choices = "list `dash` and `attack`, or write `none`";
                    let column = place.column - 1 + Place::of(word, value, place.line).column;
                    let cause = format!("unknown move {found}; {choices}{hint}");
                    Problem::at(place.line, column, cause)
                })?;
            }
            // The others need the grid.
            _ if is_header_key(key) => {}
            _ => {
                let keys = [&KEYS, Scenery::KEYS, Talks::KEYS].concat();
                warn(format!("header {} is ignored{}", quote(key), suggestion(key, keys)));
                self.others.push((key.to_owned(), one_line(value)));
            }
        }
        Ok(())
    }
}

/// Whether the game knows a header with this key, which is in lower case.
pub(in crate::sim) fn is_header_key(key: &str) -> bool {
    [&KEYS, Scenery::KEYS, Talks::KEYS].iter().any(|keys| keys.contains(&key))
        || signs::glyph_of(key).is_some()
}

/// `text` with single spaces and no control characters.
pub(in crate::sim) fn one_line(text: &str) -> String {
    let text: String = text.trim().chars().take(MAX_WORDS_LENGTH).collect();
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

pub(super) fn read_rules(value: &str) -> Result<RuleSet, String> {
    let named = RuleSet::CHOICES.into_iter().find(|it| value.eq_ignore_ascii_case(it.name()));
    named.ok_or_else(|| {
        let names = RuleSet::CHOICES.map(RuleSet::name);
        let (choices, hint) = (
            format!("{}, {} or {}", quote(names[0]), quote(names[1]), quote(names[2])),
            suggestion(value, names),
        );
        format!("unknown rules {}; they are {choices}{hint}", quote(value))
    })
}

/// The moves that a `moves` header lists, or the word that is none. Running and jumping may be
/// named, and are never withheld.
fn read_moves(value: &str) -> Result<Moves, &str> {
    let words = value.split(|letter: char| letter == ',' || letter.is_whitespace());
    let read = |word| match str::to_lowercase(word).as_str() {
        "dash" => Ok(Moves::DASH),
        "attack" => Ok(Moves::ATTACK),
        "" | "none" | "run" | "jump" => Ok(Moves::empty()),
        _ => Err(word),
    };
    words.map(read).collect()
}

/// The choice that a header names. It only changes the look, so a wrong name costs no more than
/// a warning, and gives the first choice.
fn choose<T: Copy>(key: &str, value: &str, choices: &[(&str, T)], warn: impl FnOnce(String)) -> T {
    let named = choices.iter().find(|(name, _)| value.eq_ignore_ascii_case(name));
    if named.is_none() {
        let names: Vec<_> = choices.iter().map(|(name, _)| format!("`{name}`")).collect();
        warn(format!(
            "unknown {key} {}, so {} is used; the choices are {}{}",
            quote(value),
            names[0],
            names.join(", "),
            suggestion(value, choices.iter().map(|(name, _)| name))
        ));
    }
    named.unwrap_or(&choices[0]).1
}
