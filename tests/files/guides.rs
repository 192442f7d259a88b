//! The guides' files, and those of their commands that open no window, work as they are written.

use crate::Desk;

/// The text of each fenced block in this language.
fn blocks<'a>(guide: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = guide.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// Runs the guide's commands, and gives what the last one printed.
fn follow(guide: &str, desk: &Desk) -> String {
    let mut printed = String::new();
    for line in blocks(guide, "sh").concat().lines() {
        let line = line.strip_prefix("emberdeep ").unwrap();
        let (arguments, file) = line.split_once(" > ").unwrap_or((line, "printed"));
        printed = desk.done(arguments);
        desk.write(file, &printed);
    }
    printed
}

#[test]
fn a_level_is_made_and_shared() {
    let guide = include_str!("../../docs/guides/make.md");
    let level = blocks(guide, "text")[0];
    let desk = Desk::with(&[("gate.txt", level), ("broken.txt", &level.replace('k', "#"))]);
    assert_eq!(follow(guide, &desk), "The Gate: ember rules, 22 x 7, 0 embers\n");
    assert!(desk.refusal("solve broken.txt --out a.replay").contains("key"));
}

#[test]
fn a_shader_is_written_and_kept() {
    let guide = include_str!("../../docs/guides/shader.md");
    let [first, change] = blocks(guide, "glsl")[..] else { panic!("two blocks") };
    let gap = first.lines().find(|line| line.trim().starts_with("float gap")).unwrap();
    let desk = Desk::with(&[("ring.glsl", &first.replace(gap, change))]);
    follow(guide, &desk);
    assert!(std::fs::read(desk.0.path().join("ring.gif")).unwrap().starts_with(b"GIF"));
}
