//! Finds levels and replays by name, in files or among the levels built into the program.

use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, File, include_dir};

use crate::files::{FileError, Problem, read_text};
use crate::sim::{Level, Replay};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Opens a level file or, where no file has that name, the built-in level with that id.
pub fn open(name: &str) -> Result<Arc<Level>, FileError> {
    let path = Path::new(name);
    if !path.is_file() {
        let mut built_in = BUILT_IN.dirs().flat_map(levels_in);
        if let Some(file) = built_in.find(|file| id(file.path()).eq_ignore_ascii_case(name)) {
            return Ok(open_built_in(file));
        }
        if path.extension().is_none() && !path.exists() {
            let cause = "no such file, and no built-in level has this id";
            return Err(FileError::new(path, Problem::new(cause)));
        }
    }
    open_file(path)
}

/// Opens a level file.
pub fn open_file(path: &Path) -> Result<Arc<Level>, FileError> {
    let level = Level::parse(id(path), &read_text(path)?);
    level.map(Arc::new).map_err(|problem| FileError::new(path, problem))
}

/// A level that is built into the program.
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
    let open = |file: &'static File| {
        let level = open_built_in(file);
        let proof =
            BUILT_IN.get_file(file.path().with_extension("replay")).and_then(File::contents_utf8);
        let proof =
            proof.map(|text| Replay::parse(text, &level).expect("the tests play every proof"));
        BuiltIn { id: id(file.path()), level, proof }
    };
    files.into_iter().map(open).collect()
}

/// The built-in classic levels, from gentle to hard.
pub fn classic() -> Vec<Arc<Level>> {
    built_in("classic").into_iter().map(|built_in| built_in.level).collect()
}

/// Opens a replay of `level`. One that says it was made for another level is refused.
pub fn open_replay(path: &Path, level: &Level) -> Result<Replay, FileError> {
    Replay::parse(&read_text(path)?, level).map_err(|problem| FileError::new(path, problem))
}

fn levels_in<'a>(world: &'a Dir<'a>) -> impl Iterator<Item = &'a File<'a>> {
    world.files().filter(|file| file.path().extension().is_some_and(|ending| ending == "txt"))
}

fn id(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

fn open_built_in(file: &File) -> Arc<Level> {
    let text = file.contents_utf8().expect("built-in levels are UTF-8");
    Arc::new(Level::parse(id(file.path()), text).expect("the tests open every built-in level"))
}
