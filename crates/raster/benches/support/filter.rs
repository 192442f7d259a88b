//! The words after `--`, which narrow a run to some scenes, sizes, contenders or tables.

use super::scene::{Kind, SIZES, Size};

/// The names that a run keeps. A group of which no name was given is kept whole.
pub struct Filter(Vec<String>);

impl Filter {
    /// Reads the command line. `groups` are the benchmark's own names, beside scenes and sizes.
    /// Exits if a word is in no group.
    pub fn from_args(groups: &[&[&str]]) -> Self {
        let mut groups: Vec<Vec<String>> =
            groups.iter().map(|group| group.iter().map(|&name| name.into()).collect()).collect();
        groups.extend([Kind::ALL.map(Kind::name).into(), SIZES.map(Size::name).into()]);
        // Cargo adds `--bench`.
        let words: Vec<_> = std::env::args()
            .skip(1)
            .filter(|word| word != "--bench")
            .map(|word| word.to_lowercase())
            .collect();
        let names = groups.concat();
        if let Some(unknown) = words.iter().find(|word| !names.contains(word)) {
            eprintln!("nothing is called `{unknown}`; choose from: {}", names.join(" "));
            std::process::exit(2);
        }
        for group in &mut groups {
            if group.iter().any(|name| words.contains(name)) {
                group.retain(|name| words.contains(name));
            }
        }
        Self(groups.concat())
    }

    /// Whether the run includes this name.
    pub fn keeps(&self, name: &str) -> bool {
        self.0.iter().any(|kept| kept == name)
    }

    /// The scenes to run.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        Kind::ALL.into_iter().filter(|kind| self.keeps(&kind.name()))
    }

    /// The sizes to run.
    pub fn sizes(&self) -> impl Iterator<Item = Size> {
        SIZES.into_iter().filter(|size| self.keeps(&size.name()))
    }
}
