//! The headers that a pack gives its levels, as in `{"rules": "modern", "plan": [...]}`.

use crate::sim::level::{Header, one_line};
use crate::sim::text::Place;

/// `title` is another word for `name`.
const KEYS: [&str; 9] =
    ["name", "title", "sign", "author", "rules", "moves", "theme", "light", "music"];
/// These would be wrong for each of several levels.
const OF_ONE_LEVEL: [&str; 2] = ["name", "sign"];

/// At most one header for each key.
#[derive(Clone, Default)]
pub(super) struct Keys(Vec<Header>);

impl Keys {
    /// The first of the keys that a pack may use for which `is_key` holds.
    pub fn find(is_key: impl Fn(&str) -> bool) -> Option<&'static str> {
        KEYS.into_iter()
            .find(|key| is_key(key))
            .map(|key| if key == "title" { "name" } else { key })
    }

    pub fn set(&mut self, key: &str, value: &str, place: Place) {
        self.0.retain(|header| header.key.as_deref() != Some(key));
        if !value.trim().is_empty() {
            self.0.push(Header::new(Some(key.to_owned()), &one_line(value), place));
        }
    }

    /// Takes what `outer` says and this does not. `is_alone` if `outer` holds no other level.
    pub fn inherit(&mut self, outer: &Self, is_alone: bool) {
        for header in &outer.0 {
            let fits =
                is_alone || !OF_ONE_LEVEL.iter().any(|&it| header.key.as_deref() == Some(it));
            if fits && self.0.iter().all(|own| own.key != header.key) {
                self.0.push(header.clone());
            }
        }
    }

    /// Takes a level file's own headers, where a key may come again and again.
    pub fn of(headers: Vec<Header>) -> Self {
        Self(headers)
    }

    pub fn into_headers(self) -> Vec<Header> {
        self.0
    }
}
