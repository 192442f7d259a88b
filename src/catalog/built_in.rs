//! The levels that are built into the program, and their proofs.

use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, File, include_dir};

use crate::sim::{Level, Replay};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The folder with the editions of built-in levels that were released, and have since been changed.
const RELEASED: &str = "released";

/// A level that is built into the program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BuiltIn {
    /// Such as `classic-1`.
    pub id: &'static str,
    /// The level.
    pub level: Arc<Level>,
    /// A replay that wins it.
    pub proof: Option<Replay>,
}

/// The built-in levels in one folder of `levels/`, in order.
pub fn built_in(folder: &str) -> Vec<BuiltIn> {
    let mut files: Vec<_> = BUILT_IN.get_dir(folder).into_iter().flat_map(levels_in).collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().map(with_proof).collect()
}

/// The built-in level with this id.
pub(crate) fn built_in_level(name: &str) -> Option<BuiltIn> {
    current().find(|file| id(file) == name).map(with_proof)
}

fn with_proof(file: &'static File) -> BuiltIn {
    let level = open(file);
    let proof =
        BUILT_IN.get_file(file.path().with_extension("replay")).and_then(File::contents_utf8);
    let proof = proof.map(|text| Replay::parse(text, &level).expect("the tests play every proof"));
    BuiltIn { id: id(file), level, proof }
}

/// The built-in classic levels, from gentle to hard.
pub fn classic() -> Vec<Arc<Level>> {
    built_in("classic").into_iter().map(|built_in| built_in.level).collect()
}

/// The id and the text of each.
pub(super) fn texts() -> impl Iterator<Item = (&'static str, &'static str)> {
    current().map(|file| (id(file), text(file)))
}

/// The built-in level with this id as earlier releases had it.
pub(crate) fn earlier_editions(id: &str) -> impl Iterator<Item = Arc<Level>> + use<> {
    BUILT_IN.get_file(format!("{RELEASED}/{id}.txt")).map(open).into_iter()
}

/// The earlier edition of `level` that has this `hash`, if `level` is built in.
pub(super) fn edition_of(level: &Level, hash: u64) -> Option<Arc<Level>> {
    let file = current().find(|file| open(file).is_same_level(level))?;
    earlier_editions(id(file)).find(|edition| edition.hash() == hash)
}

fn current() -> impl Iterator<Item = &'static File<'static>> {
    BUILT_IN.dirs().filter(|folder| folder.path() != Path::new(RELEASED)).flat_map(levels_in)
}

fn levels_in<'a>(world: &'a Dir<'a>) -> impl Iterator<Item = &'a File<'a>> {
    world.files().filter(|file| file.path().extension().is_some_and(|ending| ending == "txt"))
}

fn id<'a>(file: &File<'a>) -> &'a str {
    file.path().file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

fn text<'a>(file: &'a File) -> &'a str {
    file.contents_utf8().expect("built-in levels are UTF-8")
}

fn open(file: &File) -> Arc<Level> {
    Arc::new(Level::parse(id(file), text(file)).expect("the tests open every built-in level"))
}
