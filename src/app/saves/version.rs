//! The version of a saved file, and the steps that bring an older file up to date.
//!
//! To change what a file holds, add a step to its list. That raises its version, so an older game
//! says that the file is newer, and does not take it for damaged.

use std::borrow::Cow;
use std::ops::Range;

use toml_edit::{DocumentMut, InlineTable, Item};

use crate::files::Problem;

/// Turns a file of one version into one of the next.
pub(super) type Migration = fn(&mut DocumentMut);

/// Why a file cannot be used.
#[derive(Debug, PartialEq)]
pub(super) enum Unusable {
    Damaged(Problem),
    Newer,
    /// A ghost that does not win today's level under today's rules.
    Unfit,
}

/// The line, from 1, on which a span of bytes begins.
pub(super) fn line_of(text: &str, span: Option<Range<usize>>) -> usize {
    1 + text.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count()
}

/// A format's migrations, from that of version 1 on.
#[derive(Clone, Copy)]
pub(super) struct History(pub &'static [Migration]);

pub(super) const SETTINGS: History = History(&[]);
pub(super) const PROGRESS: History = History(&[
    // Version 2 adds the marks and times for every ember, and the splits of runs. All start empty.
    |_| {},
    keep_worlds_open,
]);

/// Version 3 has a boss at the end of the first two worlds. Whoever had passed the level before
/// the boss had the next world open, and keeps it so.
fn keep_worlds_open(file: &mut DocumentMut) {
    let Some(levels) = file.get_mut("levels").and_then(Item::as_table_like_mut) else { return };
    for (last, first) in [("1-10", "2-01"), ("2-10", "3-01")] {
        let has =
            |mark: &str| levels.get(last).and_then(|it| it.get(mark)?.as_bool()) == Some(true);
        if has("cleared") || has("skipped") {
            let empty = toml_edit::value(InlineTable::new());
            if let Some(entry) = levels.entry(first).or_insert(empty).as_table_like_mut() {
                entry.insert("open", toml_edit::value(true));
            }
        }
    }
}

impl History {
    /// The version that is written.
    pub fn version(self) -> i64 {
        self.0.len() as i64 + 1
    }

    /// The text of a file of version `found`, as it would be today. Its comments and layout stay.
    pub fn upgrade(self, text: &str, found: i64) -> Result<Cow<'_, str>, Unusable> {
        if found < 1 {
            return Err(Unusable::Damaged(Problem::new("there is no such version")));
        }
        let steps = usize::try_from(found - 1).ok().and_then(|done| self.0.get(done..));
        let steps = steps.ok_or(Unusable::Newer)?;
        if steps.is_empty() {
            return Ok(text.into());
        }
        let damaged =
            |error: toml_edit::TomlError| Unusable::Damaged(Problem::new(error.message()));
        let mut document: DocumentMut = text.parse().map_err(damaged)?;
        steps.iter().for_each(|step| step(&mut document));
        document["version"] = toml_edit::value(self.version());
        Ok(document.to_string().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const THREE: History = History(&[
        |file| file["lives"] = toml_edit::value(5),
        |file| file["lives"] = toml_edit::value(2 * file["lives"].as_integer().unwrap()),
    ]);

    #[test]
    fn a_file_takes_each_step_after_its_own_version() {
        let upgraded = |text, found| THREE.upgrade(text, found).map(Cow::into_owned);
        assert_eq!(
            upgraded("# Mine\nversion = 1\n", 1).unwrap(),
            "# Mine\nversion = 3\nlives = 10\n"
        );
        assert_eq!(upgraded("version = 2\nlives = 1\n", 2).unwrap(), "version = 3\nlives = 2\n");
        assert_eq!(upgraded("version=3", 3).unwrap(), "version=3");
        assert_eq!(upgraded("", 4), Err(Unusable::Newer));
        assert_eq!(upgraded("", i64::MAX), Err(Unusable::Newer));
        assert!(matches!(upgraded("", i64::MIN), Err(Unusable::Damaged(_))));
    }
}
