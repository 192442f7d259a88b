//! The XML atlas of Starling and Sparrow, which Kenney's packs, Adobe Animate and TexturePacker write:
//! a `TextureAtlas` that holds a `SubTexture` for each frame.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::description::Description;
use super::json::{FrameEntry, Page, Point, Turns};
use super::limits::Allowance;
use super::names::title_and_number;
use super::reading::Number;
use crate::files::Problem;
use crate::raster::Rect;

pub(super) fn parse(text: &str) -> Result<Description, Problem> {
    let (mut reader, mut atlas) = (Reader::from_str(text), Atlas::new());
    loop {
        let start = reader.buffer_position();
        let event = reader.read_event();
        let read = match event.map_err(|error| placed(text, reader.error_position(), error))? {
            Event::Start(element) => atlas.add(&element).map(|()| atlas.depth += 1),
            Event::Empty(element) => atlas.add(&element),
            Event::End(_) => {
                atlas.depth -= 1;
                Ok(())
            }
            Event::Eof if atlas.depth > 0 => Err("the file ends before `</TextureAtlas>`".into()),
            Event::Eof => return Ok(Description::of_atlas(atlas.pages)),
            _ => Ok(()),
        };
        read.map_err(|cause| placed(text, start, cause))?;
    }
}

fn placed(text: &str, byte: u64, cause: impl ToString) -> Problem {
    Problem::at_offset(text, byte as usize, cause.to_string())
}

struct Atlas {
    pages: Vec<Page>,
    /// How many elements are open.
    depth: usize,
    /// By clip. Adobe Animate gives a pivot only for the first frame of each.
    pivots: HashMap<String, [f64; 2]>,
    frames: Allowance,
    images: Allowance,
}

impl Atlas {
    fn new() -> Self {
        let (frames, images) = (Allowance::FRAMES, Allowance::PAGES);
        Self { pages: Vec::new(), depth: 0, pivots: HashMap::new(), frames, images }
    }

    fn add(&mut self, element: &BytesStart) -> Result<(), String> {
        let kind = String::from_utf8_lossy(element.local_name().into_inner());
        if kind.eq_ignore_ascii_case("TextureAtlas") {
            self.images.take(1).map_err(|limit| limit.message)?;
            let image = Attributes::of(element)?.0.remove("imagepath").unwrap_or_default();
            self.pages.push(Page::new(image, []));
        } else if let Some(page) = self.pages.last_mut() {
            if kind.eq_ignore_ascii_case("SubTexture") {
                self.frames.take(1).map_err(|limit| limit.message)?;
                let mut attributes = Attributes::of(element)?;
                let name = attributes.0.remove("name").ok_or("a `SubTexture` has no `name`")?;
                let frame = frame(&name, &attributes, &mut self.pivots);
                page.frames.0.push((None, frame.map_err(|it| format!("frame `{name}`: {it}"))?));
            }
        } else {
            return Err(format!("this is no sprite sheet: it has `{kind}`, not `TextureAtlas`"));
        }
        Ok(())
    }
}

fn frame(
    name: &str,
    attributes: &Attributes,
    pivots: &mut HashMap<String, [f64; 2]>,
) -> Result<FrameEntry, String> {
    let needed = |key: &str| attributes.number(key)?.ok_or_else(|| format!("it has no `{key}`"));
    let optional = |key: &str| attributes.number(key).map(|it| it.map_or(0.0, |number| number.0));
    let [x, y, w, h] =
        [needed("x")?, needed("y")?, needed("width")?, needed("height")?].map(Number::rounded);
    let rotated = attributes.0.get("rotated").map(|it| it.trim().to_lowercase());
    let is_rotated = matches!(rotated.as_deref(), Some("true" | "1"));
    // Unlike JSON, it gives the size of a frame as it lies in the image.
    let [w, h] = if is_rotated { [h, w] } else { [w, h] };
    let mut entry = FrameEntry::new(name.to_owned(), Rect::new(x, y, w, h));
    entry.rotated = Turns::from(is_rotated);
    let mut size = [optional("frameWidth")?, optional("frameHeight")?];
    match size.contains(&0.0) {
        true => size = [w, h].map(f64::from),
        false => entry.trim([-optional("frameX")?, -optional("frameY")?], size),
    }
    let (clip, _) = title_and_number(name);
    if attributes.number("pivotX")?.or(attributes.number("pivotY")?).is_some() {
        pivots.insert(clip.clone(), [optional("pivotX")?, optional("pivotY")?]);
    }
    entry.pivot = pivots.get(&clip).map(|pivot| {
        let [x, y] = [0, 1].map(|axis| Number(pivot[axis] / size[axis].max(1.0)));
        Point { x, y }
    });
    Ok(entry)
}

/// An element's attributes, by their names in small letters.
struct Attributes(HashMap<String, String>);

impl Attributes {
    fn of(element: &BytesStart) -> Result<Self, String> {
        const MOST: usize = 64;
        let mut all = HashMap::new();
        for (count, attribute) in element.attributes().with_checks(false).enumerate() {
            if count == MOST {
                return Err(format!("an element has more than the limit of {MOST} attributes"));
            }
            let attribute = attribute.map_err(|error| error.to_string())?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let key = String::from_utf8_lossy(attribute.key.into_inner()).to_lowercase();
            all.insert(key, value.map_err(|error| error.to_string())?.into_owned());
        }
        Ok(Self(all))
    }

    fn number(&self, key: &str) -> Result<Option<Number>, String> {
        let value = self.0.get(&key.to_lowercase());
        value.map(|text| text.parse().map_err(|cause| format!("in `{key}`, {cause}"))).transpose()
    }
}
