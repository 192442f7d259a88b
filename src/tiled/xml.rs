//! Turns Tiled's XML into the JSON that Tiled would have saved, so that one model serves both.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use serde_json::{Map, Value, json};

use super::source::{MAX_PARTS, too_many_parts};
use crate::files::Problem;

const MAX_DEPTH: usize = 100;
const MAX_ATTRIBUTES: usize = 64;
/// The attributes that JSON has as numbers.
const NUMBERS: [&str; 13] = [
    "id",
    "gid",
    "firstgid",
    "x",
    "y",
    "width",
    "height",
    "tilewidth",
    "tileheight",
    "offsetx",
    "offsety",
    "parallaxx",
    "rotation",
];

struct Element {
    tag: String,
    fields: Map<String, Value>,
    text: String,
}

/// The root element, which must have this tag.
pub(super) fn to_json(text: &str, root: &str) -> Result<Value, Problem> {
    let (mut reader, mut open) = (Reader::from_str(text), Vec::<Element>::new());
    reader.config_mut().expand_empty_elements = true;
    let (mut parts, mut line, mut counted) = (0, 1, 0);
    loop {
        let start = reader.buffer_position() as usize;
        let placed = |cause: String| Problem::at_offset(text, start, cause);
        let event = reader.read_event();
        let broken =
            |error| Problem::at_offset(text, reader.error_position() as usize, format!("{error}"));
        match event.map_err(broken)? {
            Event::Start(tag) => {
                let mut element = Element::of(&tag).map_err(placed)?;
                if open.is_empty() && element.tag != root {
                    return Err(placed(format!(
                        "this is no {root} of Tiled's: it has `{:.20}`",
                        element.tag
                    )));
                } else if open.len() == MAX_DEPTH {
                    return Err(placed(format!(
                        "elements are nested deeper than the limit of {MAX_DEPTH}"
                    )));
                } else if element.tag == "layer" {
                    line += text[counted..start].matches('\n').count();
                    counted = start;
                    element.fields.insert("line".into(), line.into());
                }
                // The tiles of a layer are kept as a few bytes of text.
                parts += usize::from(
                    !open.last().is_some_and(|it| it.holds_tiles() && element.tag == "tile"),
                );
                open.push(element);
            }
            Event::End(_) => match (open.pop(), open.last_mut()) {
                (Some(child), Some(parent)) => parts += parent.adopt(child).map_err(placed)?,
                (root, _) => return Ok(root.map(|it| it.fields).unwrap_or_default().into()),
            },
            Event::Eof => return Err(placed(format!("the file ends before `</{root}>`"))),
            other => {
                if let Some(element) = open.last_mut() {
                    element.text += &text_of(&other).map_err(placed)?;
                }
            }
        }
        if parts > MAX_PARTS {
            return Err(placed(too_many_parts()));
        }
    }
}

fn text_of(event: &Event) -> Result<String, String> {
    Ok(match event {
        Event::Text(text) => String::from_utf8_lossy(text).into_owned(),
        Event::CData(text) => String::from_utf8_lossy(text).into_owned(),
        Event::GeneralRef(name) => {
            let written = format!("&{};", String::from_utf8_lossy(name));
            unescape(&written).map_err(|error| error.to_string())?.into_owned()
        }
        _ => String::new(),
    })
}

impl Element {
    fn of(tag: &BytesStart) -> Result<Self, String> {
        let mut fields = Map::new();
        for (count, attribute) in tag.attributes().with_checks(false).enumerate() {
            if count == MAX_ATTRIBUTES {
                return Err(format!("more attributes than the limit of {MAX_ATTRIBUTES}"));
            }
            let attribute = attribute.map_err(|error| error.to_string())?;
            let key = String::from_utf8_lossy(attribute.key.into_inner());
            let text = attribute.normalized_value(XmlVersion::Implicit1_0);
            let text = text.map_err(|error| error.to_string())?;
            let value = match &*key {
                "visible" | "infinite" => Value::Bool(!matches!(text.trim(), "0" | "false")),
                key if NUMBERS.contains(&key) => {
                    number(&text).map_err(|cause| format!("in `{key}`, {cause}"))?
                }
                _ => text.into(),
            };
            fields.insert(key.into_owned(), value);
        }
        let tag = String::from_utf8_lossy(tag.name().into_inner()).into_owned();
        Ok(Self { tag, fields, text: String::new() })
    }

    fn holds_tiles(&self) -> bool {
        matches!(self.tag.as_str(), "data" | "chunk")
    }

    /// Puts `child` where JSON has it. Gives the number of points that it brought.
    fn adopt(&mut self, Self { tag, mut fields, text }: Self) -> Result<usize, String> {
        let own = &mut self.fields;
        let (key, is_listed, value) = match (self.tag.as_str(), tag.as_str()) {
            ("data" | "chunk", "tile") => {
                self.text += &format!("{},", fields.remove("gid").unwrap_or(0.into()));
                return Ok(0);
            }
            ("layer", "data") => {
                if !fields.contains_key("chunks") && !text.trim().is_empty() {
                    own.insert("data".into(), text.into());
                }
                own.extend(fields);
                return Ok(0);
            }
            ("data", "chunk") => {
                fields.insert("data".into(), text.into());
                ("chunks", true, fields.into())
            }
            ("properties", "property") => {
                let value = fields.remove("value").unwrap_or_else(|| text.trim().into());
                ("list", true, json!({"name": fields.remove("name"), "value": value}))
            }
            (_, "properties") => ("properties", false, fields.remove("list").unwrap_or_default()),
            (_, "image") => ("image", false, fields.remove("source").unwrap_or("".into())),
            ("object", "ellipse") => ("ellipse", false, true.into()),
            ("object", "polygon" | "polyline") => {
                let points = points(fields.get("points").and_then(Value::as_str).unwrap_or(""))?;
                let count = points.len();
                own.insert(tag, points.into());
                return Ok(count);
            }
            ("object", "text") | ("tile", "objectgroup") | ("template", "tileset" | "object") => {
                (tag.as_str(), false, fields.into())
            }
            ("map" | "group", "layer" | "objectgroup" | "group") => ("layers", true, fields.into()),
            ("map", "tileset") => ("tilesets", true, fields.into()),
            ("tileset", "tile") => ("tiles", true, fields.into()),
            ("objectgroup", "object") => ("objects", true, fields.into()),
            _ => return Ok(0),
        };
        match own.entry(key).or_insert(Value::Null) {
            Value::Array(list) if is_listed => list.push(value),
            slot => *slot = if is_listed { Value::Array(vec![value]) } else { value },
        }
        Ok(0)
    }
}

fn number(text: &str) -> Result<Value, String> {
    let whole = text.trim().parse::<i64>().ok().map(Value::from);
    let real = || text.trim().parse::<f64>().ok().filter(|it| it.is_finite()).map(Value::from);
    whole.or_else(real).ok_or_else(|| format!("`{text:.20}` is no number"))
}

fn points(text: &str) -> Result<Vec<Value>, String> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',').ok_or_else(|| format!("`{pair:.20}` is no point"))?;
        Ok(json!({"x": number(x)?, "y": number(y)?}))
    };
    text.split_whitespace().take(MAX_PARTS + 1).map(point).collect()
}
