//! The first words of a layer's line, which say what it shows.

use std::path::{Path, PathBuf};

use super::{Fault, Open, choose, number, unquoted};
use crate::demo::picture::PALETTES;
use crate::demo::shading;
use crate::demo::timeline::Source;
use crate::files::{FileError, ends_in};
use crate::lab::{self, ENDINGS, Lab};
use crate::sim::TICKS_PER_SECOND;
use crate::view::{Art, Panorama};
use crate::{assets, catalog};

const LONGEST_TEXT: usize = 100;
const LARGEST_TEXT: f64 = 24.0;

/// Each kind of layer, and what follows it.
const KINDS: [(&str, &str); 14] = [
    ("effect", "a name from the lab or a shader's file, as in `effect tunnel`"),
    ("level", "an id and the second to start from, as in `level 1-03 4.5`"),
    ("vista", "a backdrop, a tint and a weather, as in `vista peaks 4a4c98 snow`"),
    ("sprite", "a sheet and a clip, as in `sprite hero run`"),
    ("prop", "a name, as in `prop whale`"),
    ("text", "words, a size and perhaps a palette, as in `text \"GO ON\" 6 fire`"),
    ("again", "only settings"),
    ("bloom", "only settings"),
    ("fill", "only settings"),
    ("glow", "only settings"),
    ("hoop", "only settings"),
    ("rays", "only settings"),
    ("sparks", "only settings"),
    ("scene", ""),
];

/// Gives the kind of layer, its source and the names of its knobs.
pub(super) fn read<'a>(
    head: &'a str,
    names: &[&'a str],
    timeline: &Path,
    open: Open,
) -> Result<(&'static str, Source, Vec<String>), Fault<'a>> {
    let at = |word: &'a str| move |cause: String| Fault::Word(word, cause);
    let (kind, form) =
        KINDS[choose("kind of line", head, KINDS.iter().map(|it| it.0)).map_err(at(head))?];
    let mut knobs = Vec::new();
    let source = match (kind, names) {
        ("effect", &[name]) => {
            let source;
            (source, knobs) = effect(name, timeline, open)?;
            source
        }
        ("level", &[id, from]) => {
            let missing = || format!("there is no built-in level `{id}`");
            let level = catalog::built_in_level(id).ok_or_else(missing).map_err(at(id))?;
            let (ticks, rate) = (level.proof.unwrap_or_default().ticks(), TICKS_PER_SECOND);
            let from = number("level", from, 0.0, (ticks / rate).into()).map_err(at(from))?;
            Source::Level(level.id, (from * f64::from(rate)).round() as u32)
        }
        ("vista", &[backdrop, tint, weather]) => {
            Panorama::level(backdrop, tint, weather).map_err(at(backdrop))?;
            Source::Vista([backdrop, tint, weather].map(str::to_owned))
        }
        ("sprite", &[sheet, clip]) => {
            let sheets: Vec<_> = Art::builtin().sheet_names().collect();
            choose("sheet", sheet, sheets.into_iter()).map_err(at(sheet))?;
            let clips = Art::builtin().sheet(sheet).clips().iter().map(|clip| clip.name());
            choose("clip", clip, clips).map_err(at(clip))?;
            Source::Sprite { sheet: sheet.to_owned(), clip: clip.to_owned() }
        }
        ("prop", &[name]) => {
            choose("prop", name, Art::builtin().prop_names().into_iter()).map_err(at(name))?;
            Source::Prop(name.to_owned())
        }
        ("text", &[words, size, ref palette @ ..]) if palette.len() < 2 => {
            if unquoted(words).chars().count() > LONGEST_TEXT {
                return Err(at(words)(format!("a text can have only {LONGEST_TEXT} characters")));
            }
            let size = number("size", size, 1.0, LARGEST_TEXT).map_err(at(size))?.round() as i32;
            let find =
                |&name| choose("palette", name, PALETTES.iter().map(|it| it.0)).map_err(at(name));
            let palette = palette.first().map(find).transpose()?;
            Source::Text { words: unquoted(words).to_owned(), size, palette }
        }
        ("again", []) => Source::Again,
        ("bloom", []) => Source::Bloom,
        ("fill", []) => Source::Fill,
        ("glow", []) => Source::Glow,
        ("hoop", []) => Source::Hoop,
        ("rays", []) => Source::Rays,
        ("sparks", []) => Source::Sparks,
        _ => return Err(at(head)(format!("`{kind}` takes {form}"))),
    };
    Ok((kind, source, knobs))
}

fn effect<'a>(
    name: &'a str,
    timeline: &Path,
    open: Open,
) -> Result<(Source, Vec<String>), Fault<'a>> {
    let (path, text) = if ends_in(unquoted(name).as_ref(), &ENDINGS) {
        open_beside(timeline, name, open)?
    } else {
        let names: Vec<_> = Lab::names().collect();
        let found = choose("effect", name, names.iter().copied());
        let name = names[found.map_err(|cause| Fault::Word(name, cause))?];
        if let Some(knobs) = lab::knobs_of_effect(name) {
            return Ok((Source::Effect(name), knobs.iter().map(|it| it.name.to_owned()).collect()));
        }
        let path = format!("shaders/{name}.glsl");
        (PathBuf::from(&path), assets::text(&path).to_owned())
    };
    let knobs =
        shading::check(&path, &text).map_err(|it| Fault::File(FileError::new(&path, it)))?;
    Ok((Source::Shader(path, text), knobs))
}

/// The path and the text of a file that the timeline names.
pub(super) fn open_beside<'a>(
    timeline: &Path,
    name: &'a str,
    open: Open,
) -> Result<(PathBuf, String), Fault<'a>> {
    let path = timeline.with_file_name(unquoted(name));
    let text = open(&path).map_err(|error| Fault::Word(name, error.to_string()))?;
    Ok((path, text))
}
