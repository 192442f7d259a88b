//! Holds shaders to plain Rust. Words go in through channels and come out as pixels, so that each
//! bit can be checked, with every set of instructions that the processor has.

mod built_ins;
mod faults;
mod language;

use super::{Inputs, Language, Progress, Renderer, Texture, compile};
use crate::raster::SimdLevel;

/// Each calls `f` with a word from each of three channels, and shows the answer in two rows.
const GLSL: &str = "
uint word(sampler2D channel, vec2 p) { return packUnorm4x8(texelFetch(channel, ivec2(p.x, 0), 0)); }
void mainImage(out vec4 color, vec2 p) {
    uint answer = f(word(iChannel0, p), word(iChannel1, p), word(iChannel2, p));
    color = unpackUnorm4x8(p.y > 1.0 ? answer : answer >> 24);
}";
const WGSL: &str = "
fn word(channel: texture_2d<f32>, p: vec2f) -> u32 { return pack4x8unorm(textureLoad(channel, vec2i(i32(p.x), 0), 0)); }
fn mainImage(p: vec2f) -> vec4f {
    let answer = f(word(iChannel0, p), word(iChannel1, p), word(iChannel2, p));
    return unpack4x8unorm(select(answer >> 24, answer, p.y > 1.0));
}";

/// Calls `check` with each row of `words`, and with what the function `f` of `source` makes of it.
fn run(
    source: &str,
    language: Language,
    words: &[[u32; 3]],
    check: impl Fn([u32; 3], u32) -> bool,
) {
    let whole = [source, if language == Language::Glsl { GLSL } else { WGSL }].concat();
    for level in SimdLevel::available() {
        let shader = compile(&whole, language).unwrap_or_else(|it| panic!("{it}\n{source}"));
        let channels = [0, 1, 2, 0].map(|place| {
            let (mut texture, bytes) =
                (Texture::default(), words.iter().flat_map(|it| it[place].to_le_bytes()));
            texture.fill(words.len(), &bytes.collect::<Vec<_>>());
            Some(texture)
        });
        let mut renderer = Renderer::new(shader.program, channels, level);
        renderer.begin(Inputs { size: [words.len(), 2], ..Inputs::default() });
        assert_eq!(renderer.work(None, &|| true), Progress::Finished, "{source}");
        let (low, high) = renderer.bytes().split_at(4 * words.len());
        for (&given, (low, high)) in words.iter().zip(low.chunks(4).zip(high.chunks(4))) {
            let answer = u32::from_le_bytes([low[0], low[1], low[2], high[0]]);
            let (floats, float) = (given.map(f32::from_bits), f32::from_bits(answer));
            let name = level.name();
            assert!(
                check(given, answer),
                "{source}\nwith {name}: {given:?} {floats:?} gave {answer} {float}"
            );
        }
    }
}
