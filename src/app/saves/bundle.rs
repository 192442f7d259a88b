//! Exported saves: one JSON file that holds the text of each saved file. So each part keeps its own
//! version, and is brought up to date as it would be on a disk.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::records::Records;
use super::settings::Settings;
use super::settings_file::SettingsFile;
use super::version::Unusable;
use crate::catalog;
use crate::files::Problem;

const VERSION: u32 = 1;
/// No larger text file is read.
const MAX_MIB: usize = 16;
const NEWER: &str = "these saves are from a newer Emberdeep";

/// All that a player has saved.
pub(crate) struct Bundle {
    pub(super) records: Records,
    /// `None` where no setting was ever changed.
    pub(super) settings: Option<Settings>,
    /// The text of each file of `ghosts/` and of `levels/`, by its name.
    pub(super) ghosts: BTreeMap<String, String>,
    pub(super) levels: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BundleFile {
    emberdeep_saves: u32,
    progress: String,
    settings: Option<String>,
    ghosts: BTreeMap<String, String>,
    levels: BTreeMap<String, String>,
}

/// All that may be assumed of a file from any version.
#[derive(Deserialize)]
struct AnyVersion {
    emberdeep_saves: u32,
}

impl Bundle {
    /// How the name of such a file ends.
    pub const ENDING: &str = "saves";

    pub fn parse(text: &str) -> Result<Self, Problem> {
        if from_json::<AnyVersion>(text)?.emberdeep_saves > VERSION {
            return Err(Problem::new(NEWER));
        }
        let BundleFile { progress, settings, ghosts, levels, .. } = from_json(text)?;
        if let Some(name) = ghosts.keys().find(|name| !is_ghost_name(name)) {
            return Err(Problem::new(format!("`{name}` is not the name of a ghost")));
        }
        if let Some(name) = levels.keys().find(|name| !catalog::may_hold_levels(name.as_ref())) {
            return Err(Problem::new(format!("`{name}` is not the name of a level or a pack")));
        }
        let records = Records::parse(&progress).map_err(|why| in_part("progress", why))?;
        let settings = settings.as_deref().map(SettingsFile::parse).transpose();
        let settings = settings.map_err(|why| in_part("settings", why))?.map(|file| file.settings);
        Ok(Self { records, settings, ghosts, levels })
    }

    /// It refuses to make a file that could not be read again.
    pub fn into_text(self) -> Result<String, Problem> {
        let file = BundleFile {
            emberdeep_saves: VERSION,
            progress: self.records.into_text(),
            settings: self.settings.map(|settings| SettingsFile::new(&settings).to_text()),
            ghosts: self.ghosts,
            levels: self.levels,
        };
        let text = serde_json::to_string_pretty(&file).expect("JSON has text and tables") + "\n";
        if text.len() > MAX_MIB << 20 {
            let cause = format!("the saves are above {MAX_MIB} MiB: move out some of your levels");
            return Err(Problem::new(cause));
        }
        Ok(text)
    }
}

/// Whether the game could have named a ghost so. No such name leads out of its folder.
pub(super) fn is_ghost_name(name: &str) -> bool {
    let is_plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' | b'.');
    name.starts_with("best-") && name.ends_with(".replay") && name.bytes().all(is_plain)
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(|error| {
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
        Problem::on_line(error.line().max(1), format!("these are not exported saves: {cause}"))
    })
}

fn in_part(part: &str, why: Unusable) -> Problem {
    match why {
        Unusable::Damaged(problem) => Problem::new(format!("damage in `{part}`: {problem}")),
        Unusable::Newer | Unusable::Unfit => Problem::new(NEWER),
    }
}
