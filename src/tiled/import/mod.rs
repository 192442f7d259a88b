//! Makes a level of a map, a cell for a cell, and tells what it took for what.

mod flat;
mod verdicts;

use std::collections::BTreeMap;
use std::path::Path;

use super::meaning::{Choice, LEDGE, ROCK, SCENERY};
use super::model::{Map, Properties};
use super::source::{Neighbours, parse};
use super::{HEADERS_PROPERTY, VERSION, VERSION_PROPERTY};
use crate::files::{FileError, Problem, numbered_lines};
use crate::host::Storage;
use crate::sim::blueprint::{AIR, Blueprint, Entry, HERO, Point};
use flat::{FlatLayer, FlatMap, flatten};
use verdicts::{Judge, Verdict};

/// The glyphs that fill the area of an object. Where two meet, the later one stays.
const AREAS: [char; 5] = [';', '+', LEDGE, ROCK, '^'];
/// The glyphs that stand on the floor. Any other is put in the middle of its object.
const STANDING: [char; 5] = [HERO, 'w', 'E', 'S', 'C'];
/// How far a thing is moved to get it out of the ground, in cells.
const MOST_NUDGE: i32 = 3;
/// The most cells on a side that one large tile covers.
const LARGEST_TILE: f64 = 4.0;
/// The most kinds of tile in a map's layers, each of which is looked into.
const MAX_KINDS: usize = 100_000;

pub(crate) struct Import {
    pub blueprint: Blueprint,
    /// For each glyph and what it was taken from, how many tiles or objects there were. What was
    /// left out is under air.
    pub taken: BTreeMap<(char, String), usize>,
    pub warnings: Vec<Problem>,
}

/// `text` is that of the map at `path`.
pub(crate) fn import(
    storage: &dyn Storage,
    path: &Path,
    text: &str,
    choices: &[Choice],
) -> Result<Import, FileError> {
    let in_map = |problem| FileError::new(path, problem);
    let map: Map = parse(text, "map").map_err(in_map)?;
    let is_ours = is_ours(&map.properties).map_err(in_map)?;
    let headers = headers(&map.properties, is_ours);
    let mut neighbours = Neighbours::new(storage);
    let map = flatten(map, path, &mut neighbours)?;
    check_kinds(&map).map_err(in_map)?;

    let row = AIR.to_string().repeat(map.size[0] as usize);
    let blueprint = Blueprint::new(headers, (0..map.size[1]).map(|_| row.as_str()));
    let mut import = Import { blueprint, taken: BTreeMap::new(), warnings: neighbours.warnings };
    import.draw(&map, &Judge::new(&map, choices, !is_ours));
    for Choice { name, .. } in choices {
        let is_its = |source: &str| {
            source.ends_with(&format!("`{name}`")) || source == format!("tile {name}")
        };
        if !import.taken.keys().any(|(_, source)| is_its(&source.to_lowercase())) {
            import.warnings.push(Problem::new(format!(
                "--map {name} is not used: nothing that is drawn has that name"
            )));
        }
    }
    Ok(import)
}

fn is_ours(properties: &Properties) -> Result<bool, Problem> {
    match properties.get(VERSION_PROPERTY).and_then(|version| version.parse::<u32>().ok()) {
        Some(version) if version > VERSION => {
            Err(Problem::new("the map is from a newer Emberdeep"))
        }
        version => Ok(version.is_some()),
    }
}

fn headers(properties: &Properties, is_ours: bool) -> Vec<Entry> {
    let text = properties.get(HEADERS_PROPERTY).unwrap_or_default();
    let lines = numbered_lines(&text).map(|(line, _)| line).filter(|line| !line.trim().is_empty());
    let own = lines.map(|line| Entry::parse(line).unwrap_or_else(|| Entry::new("", line)));
    (!is_ours).then(|| Entry::new("rules", "ember")).into_iter().chain(own.take(1000)).collect()
}

fn check_kinds(map: &FlatMap) -> Result<(), Problem> {
    let mut kinds = std::collections::BTreeSet::new();
    for (index, layer) in map.layers.iter().enumerate() {
        let mut last = 0;
        for (_, number) in layer.tiles() {
            if std::mem::replace(&mut last, number) != number
                && kinds.insert((index, number))
                && kinds.len() > MAX_KINDS
            {
                return Err(Problem::new(format!(
                    "the layers use more kinds of tile than the limit of {MAX_KINDS}"
                )));
            }
        }
    }
    Ok(())
}

impl Import {
    fn draw(&mut self, map: &FlatMap, judge: &Judge) {
        // What stands alone is put last, once it is known where there is room.
        let mut singles = Vec::new();
        for (index, layer) in map.layers.iter().enumerate() {
            let mut kinds: BTreeMap<_, _> =
                judge.of_tiles(index).into_iter().map(|(number, it)| (number, (it, 0))).collect();
            for (cell, number) in layer.tiles() {
                let Some((verdict, count)) = kinds.get_mut(&number) else { continue };
                *count += 1;
                if AREAS.contains(&verdict.glyph) {
                    covered(map, cell, number).for_each(|cell| self.cover(cell, verdict));
                } else if verdict.glyph == HERO && verdict.doubt > 0 {
                    singles.extend((*count == 1).then(|| (verdict.clone(), cell)));
                } else {
                    self.cover(cell, verdict);
                }
            }
            self.fill_ground(layer, |number| kinds.get(&number).map(|it| &it.0));
            kinds.into_values().for_each(|(verdict, count)| self.count(&verdict, count));
            for thing in &layer.things {
                let verdict = judge.of_thing(layer, thing);
                if AREAS.contains(&verdict.glyph) {
                    thing
                        .shape
                        .cells(map.size)
                        .into_iter()
                        .for_each(|cell| self.cover(cell, &verdict));
                    self.count(&verdict, 1);
                } else {
                    let is_standing = STANDING.contains(&verdict.glyph);
                    singles.push((
                        verdict,
                        if is_standing { thing.shape.foot() } else { thing.shape.middle() },
                    ));
                }
            }
        }
        singles.sort_by_key(|(verdict, _)| (verdict.glyph != HERO, verdict.doubt));
        let mut has_hero = self.blueprint.find(HERO).next().is_some();
        for (mut verdict, cell) in singles {
            let is_hero = verdict.glyph == HERO;
            match self.room_near(cell, is_hero).filter(|_| !(is_hero && has_hero)) {
                Some(cell) => self.blueprint.set(cell, verdict.glyph),
                None => verdict.glyph = SCENERY,
            }
            has_hero |= verdict.glyph == HERO;
            self.count(&verdict, 1);
        }
    }

    /// Makers mark only the ground's crust as solid. The layer's other tiles are within that
    /// crust if no path through them leads to an empty cell.
    fn fill_ground<'a>(
        &mut self,
        layer: &FlatLayer,
        verdict_of: impl Fn(u32) -> Option<&'a Verdict>,
    ) {
        let is =
            |number, glyph| verdict_of(number).is_some_and(|it| it.glyph == glyph && it.doubt > 0);
        if !layer.tiles().any(|(_, number)| is(number, ROCK)) {
            return;
        }
        // It is only a mark here, for no guess is a space.
        const INSIDE: char = ' ';
        let grid = &mut self.blueprint;
        for (cell, _) in layer.tiles().filter(|&(_, number)| is(number, SCENERY)) {
            if grid.get(cell) == Some(AIR) {
                grid.set(cell, INSIDE);
            }
        }
        let beside =
            |[col, row]: Point| [[col - 1, row], [col + 1, row], [col, row - 1], [col, row + 1]];
        let mut open: Vec<_> = grid.find(INSIDE).collect();
        while let Some(cell) = open.pop() {
            if grid.get(cell) == Some(INSIDE)
                && beside(cell).iter().any(|&it| grid.get(it) == Some(AIR))
            {
                grid.set(cell, AIR);
                open.extend(beside(cell));
            }
        }
        grid.find(INSIDE).collect::<Vec<_>>().into_iter().for_each(|cell| grid.set(cell, ROCK));
    }

    fn count(&mut self, verdict: &Verdict, count: usize) {
        *self.taken.entry((verdict.glyph, verdict.source.clone())).or_default() += count;
    }

    /// What was not guessed is simply drawn over what is there.
    fn cover(&mut self, cell: Point, verdict: &Verdict) {
        let strength = |glyph| match glyph {
            AIR => 0,
            _ => 1 + AREAS.iter().position(|&area| area == glyph).unwrap_or(AREAS.len()),
        };
        let is_stronger =
            self.blueprint.get(cell).is_some_and(|old| strength(verdict.glyph) >= strength(old));
        if verdict.glyph != SCENERY && (is_stronger || verdict.doubt == 0) {
            self.blueprint.set(cell, verdict.glyph);
        }
    }

    /// The nearest free cell, and of two the higher. The hero needs the one above it too.
    fn room_near(&self, [col, row]: Point, is_hero: bool) -> Option<Point> {
        let is_open = |cell| matches!(self.blueprint.get(cell), Some(AIR | ';'));
        let steps = (-MOST_NUDGE..=MOST_NUDGE)
            .flat_map(|down| (-MOST_NUDGE..=MOST_NUDGE).map(move |across| [across, down]));
        let near = steps.map(|[across, down]| {
            (across * across + down * down, [col.saturating_add(across), row.saturating_add(down)])
        });
        let free = near.filter(|&(_, cell @ [col, row])| {
            is_open(cell) && (!is_hero || is_open([col, row - 1]))
        });
        free.min_by_key(|&(distance, _)| distance).map(|(_, cell)| cell)
    }
}

/// A tile that is larger than a cell reaches up and to the right.
fn covered(map: &FlatMap, [col, row]: Point, number: u32) -> impl Iterator<Item = Point> {
    let size = map.tilesets.find(number).and_then(|(set, _)| set.tile_size).unwrap_or(map.tile);
    let [across, up] =
        [0, 1].map(|axis| (size[axis] / map.tile[axis]).round().clamp(1.0, LARGEST_TILE) as i32);
    (0..up).flat_map(move |up| (0..across).map(move |across| [col + across, row - up]))
}
