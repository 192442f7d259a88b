//! A level as the editor holds it: a list of headers and a rectangle of glyphs, with no memory of
//! a file. Clones share their rows until one is painted, so a clone can be kept for each undo.

pub(crate) mod fixtures;
pub(crate) mod signs;
#[cfg(test)]
mod tests;
mod text;

use std::sync::Arc;

pub(crate) use super::settings::{MUSIC, THEMES};
use super::{Header, RuleSet, document, layout, settings};
use crate::sim::Edition;
use crate::sim::text::Place;
pub(crate) use text::Whereabouts;

/// The one spelling of air.
pub(crate) const AIR: char = '.';
pub(crate) const HERO: char = '@';
/// The most cells on a side, and the most headers.
pub(crate) const MAX_SIDE: i32 = document::MAX_SIDE as i32;
pub(crate) const MAX_HEADERS: usize = document::MAX_HEADERS;

/// A column and a row.
pub(crate) type Point = [i32; 2];

/// A header. A title has an empty key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub key: String,
    pub value: String,
}

impl Entry {
    pub fn new(key: &str, value: &str) -> Self {
        Self { key: key.to_owned(), value: value.trim().to_owned() }
    }

    /// The header that a line such as `theme: forge` is, if it is one.
    pub fn parse(line: &str) -> Option<Self> {
        crate::sim::text::split_header(line).map(|(key, value)| Self::new(&key, value))
    }

    /// As it stands in a file.
    pub fn line(&self) -> String {
        let Self { key, value } = self;
        if key.is_empty() { value.clone() } else { format!("{key}: {value}") }
    }

    pub(in crate::sim::level) fn of(header: &Header) -> Self {
        Self { key: header.key.clone().unwrap_or_default(), value: header.value.clone() }
    }

    pub(super) fn to_header(&self, line: usize) -> Header {
        let key = Some(self.key.clone()).filter(|key| !key.is_empty());
        Header::new(key, &self.value, Place::start_of(line))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Blueprint {
    pub headers: Vec<Entry>,
    /// At least one, and all of one length.
    rows: Vec<Arc<Vec<char>>>,
}

/// Cells.
impl Blueprint {
    /// Pads short rows with air, and leaves out what is past the limits.
    pub fn new<'a>(headers: Vec<Entry>, rows: impl Iterator<Item = &'a str>) -> Self {
        let read = |row: &str| {
            let glyphs = row.chars().take(MAX_SIDE as usize);
            glyphs.map(|glyph| if glyph == ' ' { AIR } else { glyph }).collect::<Vec<_>>()
        };
        let mut rows: Vec<_> = rows.take(MAX_SIDE as usize).map(read).collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0).max(1);
        rows.resize(rows.len().max(1), Vec::new());
        rows.iter_mut().for_each(|row| row.resize(width, AIR));
        Self { headers, rows: rows.into_iter().map(Arc::new).collect() }
    }

    pub fn size(&self) -> Point {
        [self.rows[0].len() as i32, self.rows.len() as i32]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[char]> {
        self.rows.iter().map(|row| &row[..])
    }

    /// `None` outside the grid.
    pub fn get(&self, [col, row]: Point) -> Option<char> {
        self.rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, cell @ [col, row]: Point, glyph: char) {
        if self.get(cell).is_some_and(|old| old != glyph) {
            Arc::make_mut(&mut self.rows[row as usize])[col as usize] = glyph;
        }
    }

    /// The cells that hold `glyph`, in reading order.
    pub fn find(&self, glyph: char) -> impl Iterator<Item = Point> {
        let rows = (0..).zip(self.rows()).filter(move |(_, glyphs)| glyphs.contains(&glyph));
        rows.flat_map(move |(row, glyphs)| {
            (0..).zip(glyphs).filter(move |it| *it.1 == glyph).map(move |(col, _)| [col, row])
        })
    }

    /// The rows that it does not share with `other`, which cost memory of their own.
    pub fn rows_apart_from<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a [char]> {
        let is_shared = |row, glyphs| other.rows.get(row).is_some_and(|it| Arc::ptr_eq(it, glyphs));
        let apart = self.rows.iter().enumerate().filter(move |&(row, it)| !is_shared(row, it));
        apart.map(|(_, glyphs)| &glyphs[..])
    }

    /// The part of `size` cells from `corner`, with what its headers place there. Beyond the
    /// grid, each cell is `beyond` of the nearest one.
    pub fn reframed(&self, corner: Point, size: Point, beyond: impl Fn(char) -> char) -> Self {
        let [width, height] = self.size();
        let glyph = |col: i32, row: i32| {
            let nearest = || [col.clamp(0, width - 1), row.clamp(0, height - 1)];
            self.get([col, row]).or_else(|| self.get(nearest()).map(&beyond)).unwrap_or(AIR)
        };
        let row = |row| (0..size[0]).map(|col| glyph(corner[0] + col, corner[1] + row)).collect();
        let rows = (0..size[1]).map(row).map(Arc::new).collect();
        let mut part = Self { headers: self.headers.clone(), rows };
        fixtures::relocate(&mut part.headers, |fixture| {
            let cell = [0, 1].map(|axis| fixture.cell[axis].saturating_sub(corner[axis]));
            (0..2).all(|axis| (0..size[axis]).contains(&cell[axis])).then_some(cell)
        });
        part
    }
}

/// Headers.
impl Blueprint {
    /// The value of the last header with this key, which is the one that counts.
    pub fn header(&self, key: &str) -> Option<&str> {
        self.headers.iter().rfind(|entry| entry.key == key).map(|entry| entry.value.as_str())
    }

    /// Changes that header or adds one. An empty value removes all that have the key.
    pub fn set_header(&mut self, key: &str, value: &str) {
        let entry = Entry::new(key, value);
        match self.headers.iter_mut().rfind(|old| old.key == key) {
            _ if entry.value.is_empty() => self.headers.retain(|old| old.key != key),
            Some(old) => *old = entry,
            None if key == "name" => self.headers.insert(0, entry),
            None => self.add_header(entry),
        }
    }

    /// Puts it below the other headers.
    pub fn add_header(&mut self, entry: Entry) {
        let last = self.headers.iter().rposition(|entry| !entry.key.is_empty());
        self.headers.insert(last.map_or(0, |last| last + 1), entry);
    }

    /// From a header or a title.
    pub fn name(&self) -> Option<&str> {
        self.header("name").filter(|name| !name.is_empty()).or(self.header(""))
    }

    /// For classic rules this reads every cell, since the walls tell the edition.
    pub fn rule_set(&self) -> RuleSet {
        match self.header("rules").map(settings::read_rules) {
            Some(Ok(rule_set)) if !rule_set.is_classic() => rule_set,
            _ if self.find('#').count() > self.find('x').count() => {
                RuleSet::Classic(Edition::Third)
            }
            _ => RuleSet::Classic(Edition::Second),
        }
    }
}

/// The characters that stand for something under these rules.
pub(crate) fn glyphs(rule_set: RuleSet) -> impl Iterator<Item = char> {
    ('\0'..).zip(layout::glyphs_of(rule_set)).filter(|it| it.1).map(|it| it.0)
}
