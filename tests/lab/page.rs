//! `docs/tinkering.md` is held to the examples, which the compiler checks, and to the effects.

use emberdeep::lab::Lab;

use crate::open;

const PAGE: &str = include_str!("../../docs/tinkering.md");
const PICTURE: &str = include_str!("../../crates/raster/examples/picture.rs");
const EFFECT: &str = include_str!("../../examples/effect.rs");
const PIXELS_WINDOW: &str = include_str!("../../examples/pixels_window.rs");

#[test]
fn its_code_is_the_examples() {
    let blocks = PAGE.split("```rust").skip(1).map(|rest| rest.split("```").next().unwrap().trim());
    assert_eq!(blocks.collect::<Vec<_>>(), [PICTURE, EFFECT, PIXELS_WINDOW].map(str::trim));
    assert!(PAGE.contains(include_str!("../../shaders/hello.glsl")));
    assert!(EFFECT.lines().count() < 40);
}

#[test]
fn its_table_has_each_effect_with_its_knobs() {
    for name in Lab::names() {
        let knobs: Vec<_> = open(name).knobs().map(|(knob, _)| knob.name).collect();
        let row = format!("| `{name}` | {} |", knobs.join(", "));
        assert!(PAGE.contains(&row), "the page lacks {row}");
    }
}
