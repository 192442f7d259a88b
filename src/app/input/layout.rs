//! What is printed on the player's keys. The window tells that only of a key that is pressed, so it
//! is learnt as they play; until then a key has its US label.

use std::collections::BTreeMap;

use super::event::Key;

/// Places and their letters on AZERTY and on QWERTZ. One pair gives the rest of its family away.
const FAMILIES: [&[(char, char)]; 2] =
    [&[('A', 'Q'), ('Q', 'A'), ('W', 'Z'), ('Z', 'W')], &[('Y', 'Z'), ('Z', 'Y')]];

/// What a US keyboard has in the places whose labels vary. Digits are left out: AZERTY types them
/// with Shift, but prints them where everyone does.
const US_PUNCTUATION: [(&str, char); 12] = [
    ("Backquote", '`'),
    ("Backslash", '\\'),
    ("BracketLeft", '['),
    ("BracketRight", ']'),
    ("Comma", ','),
    ("Equal", '='),
    ("IntlBackslash", '<'),
    ("Minus", '-'),
    ("Period", '.'),
    ("Quote", '\''),
    ("Semicolon", ';'),
    ("Slash", '/'),
];

/// The labels that differ from a US keyboard's.
#[derive(Default)]
pub struct Layout(BTreeMap<Key, char>);

impl Layout {
    /// Notes that `key` types `character`, with what follows from that. True if it is news.
    pub fn learn(&mut self, key: Key, character: char) -> bool {
        let before = self.0.get(&key).copied();
        self.set(key, character);
        let now = self.0.get(&key).copied();
        if let (Key::Letter(place), true) = (key, now != before) {
            let relatives = |label: Option<char>| {
                let has_pair =
                    |family: &&[_]| label.is_some_and(|it| family.contains(&(place, it)));
                let family = FAMILIES.into_iter().find(has_pair).unwrap_or_default();
                family
                    .iter()
                    .filter(|pair| pair.0 != place)
                    .map(|pair| (Key::Letter(pair.0), pair.1))
            };
            relatives(before).for_each(|(key, _)| _ = self.0.remove(&key));
            self.0.extend(relatives(now));
        }
        now != before
    }

    /// Labels `key` alone. False if that key's label never varies.
    pub fn set(&mut self, key: Key, character: char) -> bool {
        let Some(us_label) = us_label(key) else { return false };
        let mut capitals = character.to_uppercase();
        let capital = capitals.next().filter(|&first| capitals.len() == 0 && names_a_key(first));
        let label = capital.unwrap_or(character);
        // Keyboards for other scripts carry the US letters too.
        if label == us_label || !names_a_key(label) {
            self.0.remove(&key);
        } else {
            self.0.insert(key, label);
        }
        true
    }

    /// Every label that has been learnt.
    pub fn labels(&self) -> impl Iterator<Item = (Key, char)> {
        self.0.iter().map(|(key, label)| (*key, *label))
    }

    /// What to call `key` on the screen.
    pub fn name(&self, key: Key) -> String {
        match self.0.get(&key).copied().or_else(|| us_label(key)) {
            // In a list these would pass for its punctuation, or for no key.
            Some(',') => "Comma".into(),
            Some('.') => "Period".into(),
            Some('-') => "Minus".into(),
            Some(label) => label.into(),
            None => key.to_string(),
        }
    }
}

fn us_label(key: Key) -> Option<char> {
    match key {
        Key::Letter(letter) => Some(letter),
        Key::Place(place) => US_PUNCTUATION.iter().find(|row| row.0 == place).map(|row| row.1),
        _ => None,
    }
}

/// Keyboards of other alphabets carry the US letters too, so only Latin-1 names a key.
fn names_a_key(character: char) -> bool {
    matches!(character, '!'..='~' | '¡'..='ÿ')
}
