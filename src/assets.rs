//! The files of `assets/` and `shaders/`, as they are built into the program. A path is relative to
//! `assets/`, and the shaders count as its folder `shaders`.

use include_dir::{Dir, File, include_dir};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
static SHADERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/shaders");

/// The path and contents of each file that a folder of the player's own can stand in for.
pub fn replaceable() -> impl Iterator<Item = (String, &'static [u8])> {
    let folders = ASSETS.dirs().map(|folder| (folder.path().to_string_lossy(), folder));
    folders.chain([("shaders".into(), &SHADERS)]).flat_map(|(name, folder)| {
        folder.files().map(move |file| {
            let file_name = file.path().file_name().unwrap_or_default().to_string_lossy();
            (format!("{name}/{file_name}"), file.contents())
        })
    })
}

/// The name of each prop.
pub fn props() -> impl Iterator<Item = &'static str> {
    let files = ASSETS.get_dir("props").into_iter().flat_map(Dir::files);
    files.filter_map(|file| file.path().file_name()?.to_str()?.strip_suffix(".json"))
}

/// The contents of a file of `assets/`, if it is built in.
pub fn bytes(path: &str) -> Option<&'static [u8]> {
    ASSETS.get_file(path).map(File::contents)
}

pub fn text(path: &str) -> &'static str {
    file(path).contents_utf8().unwrap_or_else(|| panic!("the built-in {path} is not UTF-8"))
}

fn file(path: &str) -> &'static File<'static> {
    let file = match path.strip_prefix("shaders/") {
        Some(name) => SHADERS.get_file(name),
        None => ASSETS.get_file(path),
    };
    file.unwrap_or_else(|| panic!("{path} is not built in"))
}
