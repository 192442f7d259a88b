//! The settings on a layer's line.

use super::{choose, number};
use crate::demo::curve::Curve;
use crate::demo::picture::PALETTES;
use crate::demo::timeline::{Layer, SETTINGS};
use crate::raster::{Blend, Color};

const BLENDS: [(&str, Blend); 4] = [
    ("over", Blend::Alpha),
    ("add", Blend::Add),
    ("multiply", Blend::Multiply),
    ("light", Blend::Light),
];
/// The settings that stay as they are, each with the kinds of layer that have it if not all do.
const FIXED: [(&str, &str); 7] = [
    ("from", ""),
    ("to", ""),
    ("blend", ""),
    ("color", ""),
    ("copies", ""),
    ("lag", ""),
    ("palette", "effect level vista again"),
];

pub fn new(source: usize) -> Layer {
    Layer {
        source,
        from: 0.0,
        to: None,
        blend: Blend::Alpha,
        color: Color::WHITE,
        palette: None,
        copies: 1,
        lag: 0.0,
        curves: Vec::new(),
        knobs: Vec::new(),
    }
}

pub fn set(
    layer: &mut Layer,
    kind: &str,
    knobs: &[String],
    [name, value]: [&str; 2],
    voices: &[String],
) -> Result<(), String> {
    if let Some(knob) = name.strip_prefix('.') {
        let knob = choose("knob", knob, knobs.iter().map(String::as_str))?;
        return add(&mut layer.knobs, knob, name, Curve::parse(value, voices)?);
    }
    let all = FIXED.into_iter().chain(SETTINGS.iter().map(|&(_, name, _, kinds)| (name, kinds)));
    let own = all.filter(|(_, kinds)| kinds.is_empty() || kinds.split(' ').any(|it| it == kind));
    choose(&format!("setting of `{kind}` called"), name, own.map(|it| it.0)).map_err(|cause| {
        let is_knob = knobs.iter().any(|knob| knob == name);
        if is_knob { format!("a knob is written with a dot, as `.{name}={value}`") } else { cause }
    })?;
    match name {
        "from" => layer.from = number(name, value, 0.0, 1000.0)?,
        "to" => layer.to = Some(number(name, value, 0.0, 2000.0)?),
        "lag" => layer.lag = number(name, value, -100.0, 100.0)?,
        "copies" => layer.copies = number(name, value, 1.0, 100.0)?.round() as u32,
        "blend" => layer.blend = BLENDS[choose(name, value, BLENDS.iter().map(|it| it.0))?].1,
        "palette" => layer.palette = Some(choose(name, value, PALETTES.iter().map(|it| it.0))?),
        "color" => {
            let digits = value.trim_start_matches('#');
            let color = u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6);
            layer.color = Color::hex(color.ok_or(format!("`{value}` is no RRGGBB colour"))?);
        }
        _ => {
            for &(setting, ..) in SETTINGS.iter().filter(|it| it.1 == name) {
                add(&mut layer.curves, setting, name, Curve::parse(value, voices)?)?;
            }
        }
    }
    match layer.to {
        Some(to) if to <= layer.from => Err("`to` must be later than `from`".to_owned()),
        _ => Ok(()),
    }
}

fn add<T: PartialEq>(
    curves: &mut Vec<(T, Curve)>,
    key: T,
    name: &str,
    curve: Curve,
) -> Result<(), String> {
    if curves.iter().any(|(known, _)| *known == key) {
        return Err(format!("`{name}` is set twice"));
    }
    curves.push((key, curve));
    Ok(())
}
