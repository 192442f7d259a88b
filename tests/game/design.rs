//! Holds the source to the shape that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The names by which the standard library and our dependencies reach the machine.
const MACHINE: [&str; 16] = [
    "std::fs",
    "fs::",
    "File::open",
    "File::create",
    "thread::",
    "Instant",
    "SystemTime",
    "std::env",
    "tempfile::",
    "directories::",
    ".exists()",
    ".is_file()",
    ".is_dir()",
    ".metadata()",
    ".canonicalize()",
    ".read_dir()",
];
/// The modules whose public functions take a path, and so choose the native host for their caller.
const NATIVE_ENTRANCES: [&str; 6] =
    ["app::saves", "app::saves::folders", "catalog", "files", "lab", "sheet"];

/// Each module's path, such as `app::play`, with its code less comments and tests.
fn modules(source: &str) -> BTreeMap<String, String> {
    fn walk(path: &Path, name: &str, found: &mut BTreeMap<String, String>) {
        for entry in path.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let stem = entry.file_stem().unwrap().to_str().unwrap();
            let inner = format!("{name}::{stem}");
            if stem == "tests" {
                continue;
            } else if entry.is_dir() {
                walk(&entry, &inner, found);
                continue;
            }
            let text = fs::read_to_string(&entry).unwrap();
            let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code = lines.filter(|line| !line.trim_start().starts_with("//"));
            let name = if stem == "mod" { name } else { &inner };
            found.insert(name[2..].to_owned(), code.collect::<Vec<_>>().join("\n"));
        }
    }
    let mut found = BTreeMap::new();
    walk(&Path::new(env!("CARGO_MANIFEST_DIR")).join(source), "", &mut found);
    found
}

/// The modules from which `module` imports.
fn imports<'a>(module: &str, all: &'a BTreeMap<String, String>) -> BTreeSet<&'a str> {
    let parent = module.rsplit_once("::").map_or("", |(parent, _)| parent);
    let statements = all[module].split(';').filter_map(|it| Some(it.rsplit_once("use ")?.1));
    let paths = statements.flat_map(|statement| {
        let (stem, group) = statement.split_once('{').unwrap_or(("", statement));
        let leaves = group.split([',', '}']).map(str::trim).filter(|leaf| !leaf.is_empty());
        leaves.map(move |leaf| format!("{stem}{leaf}"))
    });
    let owner = |path: String| {
        let path = match path.split_once("::") {
            Some(("crate", rest)) => format!("{rest}::"),
            Some(("super", rest)) => format!("{parent}::{rest}::"),
            _ => format!("{module}::{path}::"),
        };
        all.keys().filter(|name| path.starts_with(&format!("{name}::"))).max_by_key(|it| it.len())
    };
    paths.filter_map(owner).map(String::as_str).filter(|&name| name != module).collect()
}

#[test]
fn no_files_of_the_app_import_one_another_in_a_ring() {
    let all = modules("src");
    let in_app = all.keys().filter(|name| name.starts_with("app"));
    let mut left: BTreeMap<_, _> =
        in_app.map(|name| (name.as_str(), imports(name, &all))).collect();
    assert!(left["app::stack"].contains("app::screens") && left["app"].contains("app::stack"));
    // Whatever cannot be peeled away leads into a ring.
    while let Some((&leaf, _)) =
        left.iter().find(|(_, uses)| uses.iter().all(|it| !left.contains_key(it)))
    {
        left.remove(leaf);
    }
    assert!(left.is_empty(), "{left:#?}");
}

#[test]
fn no_type_has_methods_in_more_than_two_files() {
    let (mut all, mut homes) = (modules("src"), BTreeMap::<_, BTreeSet<_>>::new());
    let rasterizer = modules("crates/raster/src").into_iter();
    all.extend(rasterizer.map(|(module, code)| (format!("raster::{module}"), code)));
    for (module, code) in &all {
        for line in code.lines().filter(|line| line.starts_with("impl") && !line.contains(" for "))
        {
            // The type is the last word once the generics are out.
            let outside = line.split(['<', '>']).step_by(2).flat_map(str::split_whitespace);
            let name = outside.filter(|word| word.starts_with(char::is_uppercase)).last();
            homes.entry((module.split("::").next(), name)).or_default().insert(module);
        }
    }
    assert_eq!(homes[&(Some("app"), Some("App"))].len(), 2);
    // Each command has a type of its own by this name.
    homes.remove(&(Some("cli"), Some("Args")));
    homes.retain(|_, files| files.len() > 2);
    assert!(homes.is_empty(), "{homes:#?}");
}

#[test]
fn only_a_host_or_a_command_names_the_file_system_a_thread_or_a_clock() {
    for (module, code) in modules("src") {
        if ["host::native", "desktop", "cli", "main"]
            .iter()
            .any(|allowed| module.starts_with(allowed))
        {
            continue;
        }
        assert_eq!(MACHINE.iter().find(|name| code.contains(**name)), None, "in {module}");
        let is_entrance = NATIVE_ENTRANCES.contains(&module.as_str());
        assert_eq!(code.contains("native::"), is_entrance, "{module} and the native host");
    }
}
