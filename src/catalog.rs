//! Finds levels and replays by name, in files or among the levels built into the program.

use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, File, include_dir};

use crate::files::{FileError, Problem, ends_in, read_text, read_text_in, suggestion};
use crate::host::Storage;
use crate::host::native::Disk;
use crate::sim::{Level, Replay, pack};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The folder with the editions of built-in levels that were released, and have since been changed.
const RELEASED: &str = "released";

/// The endings of the files that are read as scripts.
const SCRIPT_ENDINGS: [&str; 8] = ["json", "js", "mjs", "cjs", "jsx", "ts", "tsx", "json5"];
/// The endings of the files that are read as web pages.
const PAGE_ENDINGS: [&str; 5] = ["html", "htm", "xhtml", "vue", "svelte"];

/// A level, or why it does not open.
pub type Opened = Result<Arc<Level>, FileError>;

/// Opens one level: a level file, `FILE:N` for level N of a pack, or the id of a built-in level.
/// A file that has the very name is always what is meant.
pub fn open(name: &str) -> Opened {
    only(Path::new(name), open_all(name))
}

/// Like [`open`], but gives every level where `name` is a whole pack. Never empty.
pub fn open_all(name: &str) -> Vec<Opened> {
    open_all_in(&Disk, name)
}

pub(crate) fn open_all_in(storage: &dyn Storage, name: &str) -> Vec<Opened> {
    let (path, number) = locate(storage, name);
    if let Some(number) = number {
        return vec![pick(storage, path, number)];
    }
    if !storage.is_file(path) {
        if let Some(file) = current().find(|file| id(file.path()).eq_ignore_ascii_case(name)) {
            return vec![Ok(open_built_in(file))];
        }
        if path.extension().is_none() && !storage.exists(path) {
            let hint = suggestion(name, current().map(|file| id(file.path())));
            let cause = format!("no such file, and no built-in level has this id{hint}");
            return vec![Err(FileError::new(path, Problem::new(cause)))];
        }
    }
    open_each_in(storage, path)
}

/// Each level of a pack, or the one of a level file. Never empty: a file that cannot be read at all
/// gives one error.
pub fn open_each(path: &Path) -> Vec<Opened> {
    open_each_in(&Disk, path)
}

pub(crate) fn open_each_in(storage: &dyn Storage, path: &Path) -> Vec<Opened> {
    let in_file = |problem| FileError::new(path, problem);
    match read_levels(storage, path) {
        Ok(levels) => levels.into_iter().map(|it| it.map(Arc::new).map_err(in_file)).collect(),
        Err(error) => vec![Err(error)],
    }
}

/// Whether a file's ending is that of a level or a pack.
pub fn may_hold_levels(path: &Path) -> bool {
    ends_in(path, &["txt"]) || ends_in(path, &SCRIPT_ENDINGS) || ends_in(path, &PAGE_ENDINGS)
}

/// The file that `name` stands for, and the digits of the `N` if it is `FILE:N`.
pub(crate) fn locate<'a>(storage: &dyn Storage, name: &'a str) -> (&'a Path, Option<&'a str>) {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    // On Windows, `C:1` is a file on a drive.
    let is_file = |path: &Path| path.extension().is_some() || storage.is_file(path);
    match name.rsplit_once(':') {
        Some((file, number))
            if is_number(number) && is_file(file.as_ref()) && !storage.exists(name.as_ref()) =>
        {
            (file.as_ref(), Some(number))
        }
        _ => (name.as_ref(), None),
    }
}

fn read_levels(storage: &dyn Storage, path: &Path) -> Result<pack::Levels, FileError> {
    let text = read_text_in(storage, path)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let levels = if ends_in(path, &SCRIPT_ENDINGS) {
        pack::from_script(&name, &text)
    } else if ends_in(path, &PAGE_ENDINGS) {
        pack::from_page(&name, &text)
    } else {
        Ok(vec![Level::parse(&name, &text)])
    };
    levels.map_err(|problem| FileError::new(path, problem))
}

fn pick(storage: &dyn Storage, path: &Path, number: &str) -> Opened {
    let levels = read_levels(storage, path)?;
    let count = levels.len();
    let index = number.parse().ok().and_then(|number: usize| number.checked_sub(1));
    let level = index.and_then(|index| levels.into_iter().nth(index)).unwrap_or_else(|| {
        Err(Problem::new(match count {
            1 => format!("there is no level {number}: the file has only level 1"),
            _ => format!("there is no level {number}: the pack has levels 1 to {count}"),
        }))
    });
    level.map(Arc::new).map_err(|problem| FileError::new(path, problem))
}

fn only(path: &Path, mut levels: Vec<Opened>) -> Opened {
    let (file, count) = (path.display(), levels.len());
    levels.pop().filter(|_| count == 1).unwrap_or_else(|| {
        let cause =
            format!("the pack has {count} levels: choose one, from `{file}:1` to `{file}:{count}`");
        Err(FileError::new(path, Problem::new(cause)))
    })
}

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

/// Reads a replay of `level`, or of an earlier edition if `level` is built in, and gives both.
pub(crate) fn read_replay(
    storage: &dyn Storage,
    path: &Path,
    level: &Arc<Level>,
) -> Result<(Arc<Level>, Replay), FileError> {
    let text = read_text_in(storage, path)?;
    let named = Replay::level_named_in(&text).filter(|&hash| hash != level.hash());
    let edition = named.and_then(|hash| {
        let file = current().find(|file| open_built_in(file).is_same_level(level))?;
        earlier_editions(id(file.path())).find(|edition| edition.hash() == hash)
    });
    let level = edition.unwrap_or_else(|| Arc::clone(level));
    let replay = Replay::parse(&text, &level).map_err(|problem| FileError::new(path, problem))?;
    Ok((level, replay))
}

/// The built-in level with this id as earlier releases had it.
pub(crate) fn earlier_editions(id: &str) -> impl Iterator<Item = Arc<Level>> + use<> {
    BUILT_IN.get_file(format!("{RELEASED}/{id}.txt")).map(open_built_in).into_iter()
}

fn current() -> impl Iterator<Item = &'static File<'static>> {
    BUILT_IN.dirs().filter(|folder| folder.path() != Path::new(RELEASED)).flat_map(levels_in)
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
