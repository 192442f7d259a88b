//! Exporting and importing. An import only adds to records, ghosts and levels, and a second import
//! of the same file adds nothing.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Saves;
use super::bundle::{Bundle, is_ghost_name};
use super::folders::ghost_name;
use super::ghost::Ghost;
use super::records::Records;
use super::settings::Settings;
use super::writer::Writer;
use crate::catalog::{self, set};
use crate::files::{FileError, create_numbered, read_text_in};
use crate::sim::Level;

/// The most characters that a level's file keeps of its name. Each can take four bytes.
const MAX_STEM: usize = 56;
/// Windows takes a file of such a name for a device, with any digit or ending.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

impl Saves {
    /// All that is stored, with what could not be.
    pub(crate) fn export(&self) -> Result<Bundle, FileError> {
        let records = self.all_records();
        let folder = self.writer().map(|writer| writer.store.paths.ghosts());
        let mut ghosts = self.texts_in(folder, is_ghost_name)?;
        for (id, Ghost { level, .. }) in &self.ghosts {
            ghosts
                .extend(self.ghost(id, level).map(|it| (ghost_name(id, level), it.to_text(level))));
        }
        let settings = Some(self.settings.clone()).filter(|it| *it != Settings::default());
        Ok(Bundle { records, settings, ghosts, levels: self.own_level_texts()? })
    }

    /// Takes in all that it can, and gives the first failure to store it. Once the bundle's levels
    /// are in, `levels` gives each level that is here with its id, to tell which ghost is faster.
    pub(crate) fn import(
        &mut self,
        mut bundle: Bundle,
        levels: impl FnOnce(&Self) -> Vec<(String, Arc<Level>)>,
    ) -> Result<(), FileError> {
        let mut outcome = self.keep_levels(bundle.levels);
        for (id, level) in levels(self) {
            let text = bundle.ghosts.remove(&ghost_name(&id, &level));
            if let Some(ghost) = text.and_then(|text| Ghost::parse(&text, &level).ok()) {
                self.offer_ghost(&id, ghost);
            }
        }
        for (name, text) in bundle.ghosts {
            outcome = outcome.and(self.keep_stray_ghost(&name, &text));
        }
        self.records = self.all_records();
        self.advance(bundle.records.beyond(&self.records));
        if let Some(settings) = bundle.settings {
            // How frames are shown suits the screen, and not the player.
            self.change_settings(|own| *own = Settings { display: own.display, ..settings });
        }
        self.flush();
        let failures = self.failures();
        failures.results.or(failures.settings).map_or(outcome, Err)
    }

    /// Puts each text among the player's levels under about its name, unless it is there already.
    pub(crate) fn keep_levels(
        &self,
        levels: impl IntoIterator<Item = (String, String)>,
    ) -> Result<(), FileError> {
        let Some(folder) = self.levels_folder() else { return Ok(()) };
        let known = self.own_level_texts().unwrap_or_default();
        for (name, text) in levels {
            if !known.values().any(|known| *known == text) {
                let names = |number| folder.join(portable_name(name.as_ref(), number));
                create_numbered(&*self.host.storage, names, &mut text.as_bytes())?;
            }
        }
        Ok(())
    }

    /// A ghost whose level is not here cannot be timed, so it never takes another's place.
    fn keep_stray_ghost(&self, name: &str, text: &str) -> Result<(), FileError> {
        let Some(writer) = self.writer() else { return Ok(()) };
        let (storage, folder) = (&self.host.storage, writer.store.paths.ghosts());
        let path = folder.join(name);
        match storage
            .make_folder(&folder)
            .and_then(|()| storage.create(&path, &mut text.as_bytes()))
        {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
            made => made.map_err(|error| FileError::io(path, error)),
        }
    }

    /// This game's records, with what other running games have stored.
    fn all_records(&self) -> Records {
        self.flush();
        let load =
            |Writer { store, .. }: &Writer| store.load(&store.paths.progress(), Records::parse);
        let stored = self.writer().and_then(load).unwrap_or_default();
        let mut records = self.records.clone();
        records.add(&stored.beyond(&self.records));
        records
    }

    fn own_level_texts(&self) -> Result<BTreeMap<String, String>, FileError> {
        let folder = self.writer().map(|writer| writer.store.paths.levels());
        let mut texts =
            self.texts_in(folder.clone(), |it| catalog::may_hold_levels(it.as_ref()))?;
        // An import writes no file with a strange ending, so such a level travels as a text file.
        let storage = &*self.host.storage;
        for path in folder.iter().flat_map(|folder| set::level_files(storage, folder)) {
            if !catalog::may_hold_levels(&path) && !set::listed_in(storage, &path).is_empty() {
                let name = format!("{}.txt", path.file_name().unwrap_or_default().display());
                texts.entry(name).or_insert(read_text_in(storage, &path)?);
            }
        }
        Ok(texts)
    }

    fn texts_in(
        &self,
        folder: Option<PathBuf>,
        is_wanted: fn(&str) -> bool,
    ) -> Result<BTreeMap<String, String>, FileError> {
        let (storage, mut texts) = (&*self.host.storage, BTreeMap::new());
        for path in folder.map(|folder| storage.list(&folder)).unwrap_or_default() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if is_wanted(&name) && storage.is_file(&path) {
                texts.insert(name.into_owned(), read_text_in(storage, &path)?);
            }
        }
        Ok(texts)
    }
}

/// The last part of `name` as any system allows it, with `number` from the second on.
fn portable_name(name: &Path, number: u32) -> String {
    let plain = |it: char| if it.is_control() || r#"/\:*?"<>|"#.contains(it) { '_' } else { it };
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem.chars().take(MAX_STEM).map(plain).collect();
    let first = stem.split('.').next().unwrap_or_default().trim_end();
    let first = first.trim_end_matches(char::is_numeric).to_lowercase();
    let guard = if DEVICES.contains(&&*first) { "_" } else { "" };
    let count = if number > 1 { format!("-{number}") } else { String::new() };
    format!("{guard}{stem}{count}.{}", name.extension().unwrap_or_default().to_string_lossy())
}
