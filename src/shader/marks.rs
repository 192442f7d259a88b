//! Reads what a shader asks for in its comments: knobs, and what its channels hold.
//!
//! ```text
//! const float ZOOM = 1.0; // knob 0.5 to 4
//! // iChannel0: rock.png nearest
//! ```

use std::ops::Range;

use super::Language;
use super::run::inputs::{CHANNELS, MOST_KNOBS};
use crate::files::Problem;

#[derive(Clone, Debug, PartialEq)]
pub struct KnobMark {
    /// As the shader spells it.
    pub name: String,
    pub range: [f32; 2],
    pub default: f32,
    pub step: f32,
    /// Where the source has the constant's line, and its value.
    pub(super) line: usize,
    pub(super) value: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Noise,
    /// The frame before.
    Previous,
    /// The game's frame.
    Game,
    /// A PNG, by its path from the shader's folder.
    Picture(String),
}

#[derive(Clone, Debug, Default)]
pub struct Channel {
    pub source: Source,
    /// The line that asks for it, or 0 if none does.
    pub line: usize,
    pub(super) is_nearest: bool,
    pub(super) is_clamped: bool,
}

#[derive(Default)]
pub struct Marks {
    pub knobs: Vec<KnobMark>,
    pub channels: [Channel; CHANNELS],
}

impl Marks {
    pub fn read(source: &str, language: Language) -> Result<Self, Problem> {
        let (mut marks, mut start) = (Self::default(), 0);
        for (number, line) in (1..).zip(source.split_inclusive('\n')) {
            if let Some((code, comment)) = line.split_once("//") {
                let fail = |cause| Problem::at_offset(source, start + code.len(), cause);
                let comment = comment.trim();
                let channel = comment.strip_prefix("iChannel").and_then(|it| it.split_once(':'));
                if let Some((slot, words)) = channel
                    && let Some(slot) =
                        slot.parse().ok().and_then(|it: usize| marks.channels.get_mut(it))
                    && let Some(channel) = read_channel(words, number)
                {
                    *slot = channel;
                } else if let Some(range) = comment.strip_prefix("knob")
                    && range
                        .trim_start_matches([':', ' '])
                        .starts_with(|it: char| it.is_ascii_digit() || "-.".contains(it))
                    // A pasted shader may be drawing a door.
                    && (range.contains(" to ") || code.contains("const ") || code.contains("#define"))
                {
                    let knob = read_knob(code, range, start, language).map_err(fail)?;
                    if marks.knobs.iter().any(|it| it.name.eq_ignore_ascii_case(&knob.name)) {
                        return Err(fail(format!("there is already a knob `{}`", knob.name)));
                    }
                    if marks.knobs.len() == MOST_KNOBS {
                        return Err(fail(format!("a shader can have only {MOST_KNOBS} knobs")));
                    }
                    marks.knobs.push(knob);
                }
            }
            start += line.len();
        }
        Ok(marks)
    }
}

/// Pasted shaders often describe their channels in the same form, so other words are no mistake.
fn read_channel(words: &str, line: usize) -> Option<Channel> {
    let (mut name, mut options) = (words.trim(), Vec::new());
    while let Some((rest, option @ ("nearest" | "linear" | "clamp" | "repeat"))) =
        name.rsplit_once(' ')
    {
        options.push(option);
        name = rest.trim_end();
    }
    let source = match name {
        "noise" => Source::Noise,
        "previous" => Source::Previous,
        "game" => Source::Game,
        _ if name.to_ascii_lowercase().ends_with(".png") && !name.contains("://") => {
            Source::Picture(name.to_owned())
        }
        _ => return None,
    };
    let is_frame = matches!(source, Source::Previous | Source::Game);
    let is_clamped = options.contains(&"clamp") || (is_frame && !options.contains(&"repeat"));
    Some(Channel { source, line, is_nearest: options.contains(&"nearest"), is_clamped })
}

fn read_knob(code: &str, range: &str, line: usize, language: Language) -> Result<KnobMark, String> {
    let number = |word: &str| {
        word.trim_end_matches(['f', 'u', 'i']).parse().ok().filter(|it: &f32| it.is_finite())
    };
    let code = code.trim_end().trim_end_matches(';').trim_end();
    let (head, value) =
        code.rsplit_once('=').or_else(|| code.rsplit_once([' ', '\t'])).unwrap_or_default();
    let (value, words) = (value.trim_start(), head.split_whitespace().collect::<Vec<_>>());
    let name = match (language, &words[..]) {
        (Language::Glsl, ["#define", name] | ["const", .., name]) => Some(*name),
        (Language::Wgsl, ["const" | "override", name, ..]) => name.split(':').next(),
        _ => None,
    };
    let (Some(name), Some(default)) = (name, number(value)) else {
        return Err(
            "a knob is a constant that is set to one plain number, on a line of its own".into()
        );
    };
    let words: Vec<_> =
        range.split([' ', '\t', ':', ',', ';']).filter(|it| !it.is_empty()).collect();
    let (ends, step) = match words[..] {
        [least, "to", most, "by", step, ..] => ([least, most].map(number), Some(number(step))),
        [least, "to", most, ..] => ([least, most].map(number), None),
        _ => ([None; 2], None),
    };
    let ([Some(least), Some(most)], None | Some(Some(f32::MIN_POSITIVE..))) = (ends, step) else {
        return Err("expected a knob's range, as in `knob 0.5 to 4` or `knob 0 to 1 by 0.1`".into());
    };
    if least >= most || !(least..=most).contains(&default) {
        return Err(format!("the knob's range must rise, and hold its value of {default}"));
    }
    let is_float =
        head.contains("float ") || head.contains("f32") || value.contains(['.', 'e', 'f']);
    // A round step that takes 20 to 200 presses from end to end. A step of 1 would mean whole numbers.
    let round = 10f32.powi(((most - least) / 20.0).log10().floor() as i32).min(0.5);
    let step = if is_float {
        step.flatten().unwrap_or(round)
    } else {
        step.flatten().unwrap_or(1.0).max(1.0)
    };
    let value = line + code.len() - value.len()..line + code.len();
    Ok(KnobMark { name: name.to_owned(), range: [least, most], default, step, line, value })
}
