//! libGDX's `.atlas`, in its old and new forms, which Spine writes too. It is a list of names, each
//! followed by lines of `key: values`. The first name, and any after an empty line, is an image's,
//! and the others are those of the frames in it.

use std::collections::HashMap;

use super::description::Description;
use super::json::{FrameEntry, Page, Size, Turns};
use super::limits::Allowance;
use super::reading::Number;
use crate::files::{Problem, numbered_lines};
use crate::raster::Rect;

const KEYS: [&str; 8] = ["xy", "size", "bounds", "offset", "orig", "offsets", "rotate", "index"];

pub(super) fn parse(text: &str) -> Result<Description, Problem> {
    let mut lines = numbered_lines(text).map(|(line, number)| (line.trim(), number)).peekable();
    let (mut frames, mut images) = (Allowance::FRAMES, Allowance::PAGES);
    let (mut pages, mut starts_page) = (Vec::<Page>::new(), true);
    while let Some((name, line)) = lines.next() {
        // Keys that come before the first image are about the file as a whole.
        if name.is_empty() || (pages.is_empty() && pair(name).is_some()) {
            starts_page = true;
            continue;
        }
        let mut entry = Entry { name, line, values: HashMap::new() };
        while let Some((row, line)) = lines.next_if(|(row, _)| pair(row).is_some()) {
            let known = pair(row).filter(|(key, _)| KEYS.contains(key));
            entry.values.extend(known.map(|(key, values)| (key, (values, line))));
        }
        let here = |limit: Problem| Problem::on_line(line, limit.message);
        let has_place = ["xy", "bounds"].iter().any(|key| entry.values.contains_key(key));
        match pages.last_mut() {
            Some(page) if has_place || !starts_page => {
                frames.take(1).map_err(here)?;
                page.frames.0.push((None, entry.frame()?));
            }
            _ => {
                images.take(1).map_err(here)?;
                let size = entry.numbers("size")?.filter(|size| size[0].0 > 0.0);
                let size = size.map(|[w, h]| Size { w, h });
                pages.push(Page { size, ..Page::new(name.to_owned(), []) });
            }
        }
        starts_page = false;
    }
    Ok(Description::of_atlas(pages))
}

/// The key and the values of a line, unless it is a name. A path such as `C:\art` is a name.
fn pair(line: &str) -> Option<(&str, &str)> {
    let (key, values) = line.split_once(':').filter(|(_, rest)| !rest.starts_with(['\\', '/']))?;
    Some((key.trim(), values.trim()))
}

/// A name, and what the file says under it.
struct Entry<'a> {
    name: &'a str,
    line: usize,
    /// Each with its line.
    values: HashMap<&'a str, (&'a str, usize)>,
}

impl Entry<'_> {
    fn frame(&self) -> Result<FrameEntry, Problem> {
        let Some(bounds) = self.four("bounds", ["xy", "size"])? else {
            let cause = format!("the frame `{}` has no `bounds`, nor `xy` and `size`", self.name);
            return Err(Problem::on_line(self.line, cause));
        };
        let name = match self.numbers("index")?.map(|[index]| index.rounded()) {
            Some(index @ 0..) => format!("{}_{index}", self.name),
            _ => self.name.to_owned(),
        };
        let [x, y, w, h] = bounds.map(Number::rounded);
        let mut frame = FrameEntry::new(name, Rect::new(x, y, w, h));
        let offsets = self.four("offsets", ["offset", "orig"])?.map(|all| all.map(|it| it.0));
        // It measures from the bottom, and in degrees against the clock.
        if let Some([left, bottom, whole_w, whole_h]) = offsets.filter(|it| it[2..] != [0.0; 2]) {
            frame.trim([left, whole_h - bottom - f64::from(h)], [whole_w, whole_h]);
        }
        frame.rotated = Turns(match self.values.get("rotate") {
            None | Some(("false" | "0", _)) => 0,
            Some(("true" | "90", _)) => 3,
            Some(("180", _)) => 2,
            Some(("270", _)) => 1,
            Some((other, line)) => {
                let cause = format!("`rotate` is `{other}`, not true, false, 0, 90, 180 or 270");
                return Err(Problem::on_line(*line, cause));
            }
        });
        Ok(frame)
    }

    /// The four numbers of the new form's `key`, or else those of the old form's two keys.
    fn four(&self, key: &str, [point, size]: [&str; 2]) -> Result<Option<[Number; 4]>, Problem> {
        let old = self.numbers(point)?.zip(self.numbers(size)?);
        Ok(self.numbers(key)?.or(old.map(|([x, y], [w, h])| [x, y, w, h])))
    }

    fn numbers<const N: usize>(&self, key: &str) -> Result<Option<[Number; N]>, Problem> {
        let Some(&(values, line)) = self.values.get(key) else { return Ok(None) };
        let here =
            |cause| Problem::on_line(line, format!("in `{key}` of `{}`, {cause}", self.name));
        let numbers: Result<Vec<_>, _> = values.split(',').take(N + 1).map(str::parse).collect();
        let wanted = if N == 1 { "one number".to_owned() } else { format!("{N} numbers") };
        let numbers = numbers.map_err(here)?.try_into();
        numbers.map(Some).map_err(|_| here(format!("there should be {wanted}")))
    }
}
