//! A map with its groups undone, its tiles unpacked and its objects placed: what there is, before
//! anything is made of it.

use std::path::Path;

use crate::files::{FileError, Problem};
use crate::sim::blueprint::{MAX_SIDE, Point};
use crate::tiled::meaning::Labels;
use crate::tiled::model::{Layer, Map, Object};
use crate::tiled::shapes::Shape;
use crate::tiled::source::{Neighbours, Tilesets};
use crate::tiled::tile_data::TILE_BITS;

/// The most cells in all layers together, and the most steps that placing the objects may take.
const MAX_CELLS: u64 = 20_000_000;

pub(super) struct FlatMap {
    pub size: Point,
    pub tilesets: Tilesets,
    /// From the back to the front.
    pub layers: Vec<FlatLayer>,
    /// A cell's size in pixels.
    pub tile: [f64; 2],
}

pub(super) struct FlatLayer {
    /// With those of the groups that it is in.
    pub labels: Labels,
    /// Hidden, or moving apart from the rest as a far backdrop does.
    pub is_aside: bool,
    pub blocks: Vec<Block>,
    pub things: Vec<Thing>,
}

/// A rectangle of tiles' numbers, without their flips.
pub(super) struct Block {
    corner: Point,
    width: usize,
    numbers: Vec<u32>,
}

pub(super) struct Thing {
    /// With those of its template and its tile.
    pub labels: Labels,
    pub shape: Shape,
    pub is_tile: bool,
}

impl FlatLayer {
    /// Each cell that has a tile, with the tile's number.
    pub fn tiles(&self) -> impl Iterator<Item = (Point, u32)> {
        self.blocks.iter().flat_map(|Block { corner, width, numbers }| {
            let cell =
                move |at: usize| [corner[0] + (at % width) as i32, corner[1] + (at / width) as i32];
            numbers
                .iter()
                .enumerate()
                .filter(|it| *it.1 != 0)
                .map(move |(at, &number)| (cell(at), number))
        })
    }
}

struct Flattener<'a, 'b> {
    path: &'a Path,
    neighbours: &'a mut Neighbours<'b>,
    flat: FlatMap,
    /// The map's cell that is the level's top left.
    origin: [f64; 2],
    cells: u64,
}

pub(super) fn flatten(
    mut map: Map,
    path: &Path,
    neighbours: &mut Neighbours,
) -> Result<FlatMap, FileError> {
    let refusal = |cause: String| FileError::new(path, Problem::new(cause));
    if let Some(other) = map.orientation.as_ref().filter(|it| *it != "orthogonal") {
        return Err(refusal(format!(
            "the map is {other:.20}, and only an orthogonal one can be a level"
        )));
    }
    let tile = [map.tilewidth, map.tileheight];
    let mut bounds = None;
    if map.infinite {
        add_chunks(&map.layers, &mut bounds);
    }
    let [origin, end] = bounds.unwrap_or([[0; 2], [map.width.into(), map.height.into()]]);
    let [width, height] = [end[0] - origin[0], end[1] - origin[1]];
    if width.min(height) < 1 || tile.iter().any(|&side| side < 1.0) {
        return Err(refusal("the map, or a cell of it, has no width or no height".to_owned()));
    } else if width.max(height) > MAX_SIDE.into() {
        return Err(refusal(format!(
            "the map has {width} x {height} cells, and the limit is {MAX_SIDE} a side"
        )));
    }
    let tilesets = neighbours.tilesets(path, std::mem::take(&mut map.tilesets))?;
    let flat = FlatMap { size: [width as i32, height as i32], tilesets, layers: Vec::new(), tile };
    let mut flattener =
        Flattener { path, neighbours, flat, origin: origin.map(|it| it as f64), cells: 0 };
    for layer in &map.layers {
        flattener.add(layer, &Labels::default(), false, [0.0; 2])?;
    }
    Ok(flattener.flat)
}

/// Grows `bounds`, a least and a greatest corner, to hold every chunk.
fn add_chunks(layers: &[Layer], bounds: &mut Option<[[i64; 2]; 2]>) {
    for layer in layers {
        for chunk in &layer.chunks {
            let from = [chunk.x, chunk.y].map(i64::from);
            let to = [from[0] + i64::from(chunk.width), from[1] + i64::from(chunk.height)];
            let [least, most] = bounds.unwrap_or([from, to]);
            *bounds = Some([
                [0, 1].map(|it| least[it].min(from[it])),
                [0, 1].map(|it| most[it].max(to[it])),
            ]);
        }
        add_chunks(&layer.layers, bounds);
    }
}

impl Flattener<'_, '_> {
    /// The other arguments come from the groups that `layer` is in.
    fn add(
        &mut self,
        layer: &Layer,
        outer: &Labels,
        is_aside: bool,
        offset: [f64; 2],
    ) -> Result<(), FileError> {
        let labels = Labels::new(&[&layer.name, &layer.class], &layer.properties).before(outer);
        let is_aside =
            is_aside || layer.visible == Some(false) || layer.parallaxx.is_some_and(|it| it != 1.0);
        let offset = [offset[0] + layer.offsetx, offset[1] + layer.offsety];
        for inner in &layer.layers {
            self.add(inner, &labels, is_aside, offset)?;
        }
        let (path, tile, origin) = (self.path, self.flat.tile, self.origin);
        let refusal = |cause: String| {
            let problem = Problem::new(format!("layer `{:.40}`: {cause}", layer.name));
            FileError::new(path, Problem { line: layer.line, ..problem })
        };
        let to_cells =
            |place: [f64; 2]| [0, 1].map(|it| (place[it] + offset[it]) / tile[it] - origin[it]);

        let whole = layer.data.iter().map(|data| ([0, 0], [layer.width, layer.height], data));
        let chunks = layer.chunks.iter().map(|it| ([it.x, it.y], [it.width, it.height], &it.data));
        let mut blocks = Vec::new();
        for (corner, [width, height], data) in whole.chain(chunks) {
            let count = u64::from(width) * u64::from(height);
            self.spend(count).map_err(refusal)?;
            let mut numbers = data
                .decode(&layer.encoding, &layer.compression, count as usize)
                .map_err(refusal)?;
            numbers.iter_mut().for_each(|number| *number &= TILE_BITS);
            let corner = to_cells([0, 1].map(|it| f64::from(corner[it]) * tile[it]));
            // So far off that no cell is in the level, but not so far that a sum could overflow.
            let corner = corner.map(|it| it.round().clamp(-1e8, 1e8) as i32);
            blocks.push(Block { corner, width: width as usize, numbers });
        }
        let mut things = Vec::new();
        for object in layer.objects.iter().filter(|object| object.text.is_none()) {
            let thing = self.thing(object, to_cells)?;
            self.spend(thing.shape.cost(self.flat.size)).map_err(refusal)?;
            things.push(thing);
        }
        self.flat.layers.push(FlatLayer { labels, is_aside, blocks, things });
        Ok(())
    }

    fn spend(&mut self, cells: u64) -> Result<(), String> {
        self.cells = self.cells.saturating_add(cells);
        match self.cells > MAX_CELLS {
            true => Err(format!(
                "the layers and objects cover more cells than the limit of {MAX_CELLS}"
            )),
            false => Ok(()),
        }
    }

    fn thing(
        &mut self,
        object: &Object,
        to_cells: impl Fn([f64; 2]) -> [f64; 2],
    ) -> Result<Thing, FileError> {
        let pattern =
            object.template.as_ref().map(|name| self.neighbours.template(self.path, name));
        let pattern = pattern.transpose()?.unwrap_or_default();
        let (original, its_tilesets) = &*pattern;
        let own_tile = object.gid.map(|number| self.flat.tilesets.find(number));
        let tile = own_tile.or_else(|| original.gid.map(|number| its_tilesets.find(number)));

        let labels_of = |it: &Object| Labels::new(&[&it.kind, &it.class, &it.name], &it.properties);
        let mut labels = labels_of(object).before(&labels_of(original));
        if let Some((_, Some(of_tile))) = tile.flatten() {
            labels = labels.before(of_tile);
        }
        let held_at =
            tile.map_or([0.0; 2], |found| held_at(found.map_or("", |(set, _)| &set.alignment)));
        Ok(Thing {
            labels,
            shape: Shape::of(object, original, held_at, to_cells),
            is_tile: tile.is_some(),
        })
    }
}

/// The point of its picture by which a tile object is placed. By default it is the bottom left.
fn held_at(alignment: &str) -> [f64; 2] {
    let share = |low, high| match (alignment.contains(low), alignment.contains(high)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    match alignment {
        "" | "unspecified" => [0.0, 1.0],
        _ => [share("left", "right"), share("top", "bottom")],
    }
}
