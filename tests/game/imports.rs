//! Holds each module to the imports that `docs/architecture.md` allows it.

use std::fs;
use std::path::Path;

/// The libraries that only the shell may name.
const PLATFORM: [&str; 6] = ["winit::", "pixels::", "gilrs::", "kira::", "softbuffer::", "wgpu::"];
/// What would make the rules differ from run to run.
const UNREPEATABLE: [&str; 5] = ["std::time", "std::fs", "std::env", "HashMap", "HashSet"];

/// Each module, and what the manual's table says that it may use.
fn allowed() -> Vec<(&'static str, Vec<&'static str>)> {
    let quoted = |cell: &'static str| cell.split('`').skip(1).step_by(2);
    let table = include_str!("../../docs/architecture.md").split("\n## ").next().unwrap();
    let rows = table.lines().filter(|row| row.starts_with("| `"));
    let cells = rows.map(|row| row.split('|').collect::<Vec<_>>());
    cells.map(|cells| (quoted(cells[1]).next().unwrap(), quoted(cells[3]).collect())).collect()
}

/// All the code under `path`, without its comments and its files of unit tests.
fn code(path: &Path) -> String {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        return String::new();
    }
    if path.is_dir() {
        return path.read_dir().unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path.with_extension("rs")).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The modules that `crate::a::b` and `crate::{a, b::c}` name.
fn imports(code: &str) -> impl Iterator<Item = &str> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split("};").next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(|path| path.trim().split(|it: char| !it.is_alphanumeric() && it != '_').next())
}

#[test]
fn each_module_uses_only_what_it_may() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let allowed = allowed();
    // `lib.rs` and `main.rs` are no modules.
    assert_eq!(allowed.len(), source.read_dir().unwrap().count() - 2, "the table lacks a module");
    for (module, others) in allowed {
        let code = code(&source.join(module));
        for import in imports(&code) {
            let is_allowed = [module, "released"].contains(&import) || others.contains(&import);
            assert!(is_allowed, "{module} uses {import}");
        }
        let is_used = |name: &&&str| code.contains(&format!(" {name}"));
        if module != "desktop" {
            assert_eq!(PLATFORM.iter().find(is_used), None, "{module}");
        }
        if module == "sim" {
            assert_eq!(UNREPEATABLE.iter().find(|name| code.contains(**name)), None);
        }
    }
}

#[test]
fn only_the_rules_and_the_looks_name_kinds_of_actor() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let inside = |folder: &Path| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    for path in inside(&source).chain(inside(&source.join("view"))) {
        if ["sim", "view", "view/looks", "released"].iter().any(|it| path == source.join(it)) {
            continue;
        }
        let code = code(&path);
        for import in code.split("sim::").skip(1).filter_map(|rest| rest.split(';').next()) {
            let mut words = import.split(|it: char| !it.is_alphanumeric());
            let kind = words.find(|word| ["Kind", "kinds", "Foe", "Treasure"].contains(word));
            assert_eq!(kind, None, "{path:?}");
        }
        assert!(!code.contains(".appearance()"), "{path:?}");
    }
}
