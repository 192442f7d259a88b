//! Decides the glyph of each tile and object, and keeps the reason.
//!
//! The user's choice comes first, then a `glyph` property, a thing's own names, its picture's name
//! and its layer's names. Tiles that none of these explain are ground only if nothing else is.

use std::collections::BTreeMap;

use super::flat::{FlatLayer, FlatMap, Thing};
use crate::tiled::meaning::{Choice, Guess, LEDGE, Labels, ROCK, SCENERY};

#[derive(Clone)]
pub(super) struct Verdict {
    pub glyph: char,
    /// What it was taken from, in words for the user.
    pub source: String,
    /// Lower for a surer one. It is 0 where nothing was guessed.
    pub doubt: usize,
}

/// The doubt that is added where only the layer tells.
const LAYER_DOUBT: usize = 100;

pub(super) struct Judge<'a> {
    map: &'a FlatMap,
    choices: &'a [Choice],
    /// Whether the ground is drawn as shapes, so that tiles are only its picture.
    has_ground_shapes: bool,
    /// The layers whose unexplained tiles are the ground.
    plain_ground: Vec<usize>,
}

impl<'a> Judge<'a> {
    pub fn new(map: &'a FlatMap, choices: &'a [Choice], may_guess_ground: bool) -> Self {
        let mut judge = Self { map, choices, has_ground_shapes: false, plain_ground: Vec::new() };
        let is_ground_shape =
            |layer, thing: &Thing| !thing.is_tile && judge.of_thing(layer, thing).glyph == ROCK;
        judge.has_ground_shapes =
            map.layers.iter().any(|layer| layer.things.iter().any(|it| is_ground_shape(layer, it)));
        let has_rock = |layer| judge.of_tiles(layer).values().any(|verdict| verdict.glyph == ROCK);
        if may_guess_ground && !judge.has_ground_shapes && !(0..map.layers.len()).any(has_rock) {
            let counted =
                map.layers.iter().enumerate().map(|(at, it)| (at, it, it.tiles().count()));
            let shown = counted.filter(|(_, layer, count)| *count > 0 && !layer.is_aside);
            let (unnamed, named): (Vec<_>, Vec<_>) =
                shown.partition(|it| it.1.labels.guess().is_none());
            let fullest = named.into_iter().filter(|it| is_scenery(it.1)).max_by_key(|it| it.2);
            let layers = if unnamed.is_empty() { Vec::from_iter(fullest) } else { unnamed };
            judge.plain_ground = layers.into_iter().map(|(at, ..)| at).collect();
        }
        judge
    }

    /// For each tile that the layer with this index uses, by its number.
    pub fn of_tiles(&self, index: usize) -> BTreeMap<u32, Verdict> {
        let (layer, none) = (&self.map.layers[index], Labels::default());
        let mut counts = BTreeMap::new();
        layer.tiles().for_each(|(_, number)| *counts.entry(number).or_insert(0usize) += 1);
        let labels = |number| self.map.tilesets.find(number).and_then(|it| it.1).unwrap_or(&none);
        // Where a maker has marked the solid tiles, the others are not.
        let is_marked =
            counts.keys().any(|&it| labels(it).guess().is_some_and(|it| it.glyph == ROCK));
        let shaped: usize =
            counts.iter().filter(|it| labels(*it.0).has_collision_shape).map(|it| it.1).sum();
        let goes_by_shapes = 2 * shaped >= counts.values().sum();

        let decide = |number: u32| {
            let own = labels(number);
            let chosen = self.choices.iter().rfind(|choice| choice.name.parse() == Ok(number));
            let sure = chosen.map(|it| verdict(it.glyph, format!("tile {number}"), 0));
            let sure = sure.or_else(|| self.told(own, layer, "tiles"));
            sure.unwrap_or_else(|| {
                let named = own.guess().or_else(|| by_picture(own)).filter(|_| !is_scenery(layer));
                let by_layer = layer.labels.guess().filter(|it| it.glyph != SCENERY);
                let is_solid =
                    own.has_collision_shape && !is_scenery(layer) && !self.has_ground_shapes;
                match (named, by_layer) {
                    (Some(guess), _) => guessed(guess, "tiles", 1),
                    (_, Some(guess)) if guess.glyph != ROCK || !(is_marked || goes_by_shapes) => {
                        guessed(guess, "layer", LAYER_DOUBT)
                    }
                    _ if self.plain_ground.contains(&index) => {
                        verdict(ROCK, name_of(layer), LAYER_DOUBT)
                    }
                    _ if is_solid && (goes_by_shapes || is_marked) => {
                        verdict(ROCK, "tiles with collision shapes".into(), 1)
                    }
                    _ => {
                        verdict(SCENERY, format!("other tiles in {}", name_of(layer)), LAYER_DOUBT)
                    }
                }
            })
        };
        counts.keys().map(|&number| (number, decide(number))).collect()
    }

    pub fn of_thing(&self, layer: &FlatLayer, thing: &Thing) -> Verdict {
        let own = &thing.labels;
        self.told(own, layer, "objects").unwrap_or_else(|| {
            let named = own.guess().or_else(|| by_picture(own).filter(|_| !is_scenery(layer)));
            match (named, layer.labels.guess()) {
                // A line that is called a platform can be jumped through.
                (Some(guess), _)
                    if thing.shape.is_line && guess.name.to_lowercase().contains("platform") =>
                {
                    guessed(Guess { glyph: LEDGE, ..guess }, "lines", 1)
                }
                (Some(guess), _) => guessed(guess, "objects", 1),
                (None, Some(guess)) => guessed(guess, "layer", LAYER_DOUBT),
                (None, None) => {
                    let name = own.names.first().map(|name| format!("objects `{name}`"));
                    verdict(
                        SCENERY,
                        name.unwrap_or_else(|| format!("objects in {}", name_of(layer))),
                        LAYER_DOUBT,
                    )
                }
            }
        })
    }

    /// What needs no guess.
    fn told(&self, own: &Labels, layer: &FlatLayer, kind: &str) -> Option<Verdict> {
        let chosen = |labels: &Labels, kind: &str| {
            labels.names.iter().chain(&labels.picture).find_map(|name| {
                let choice = self.choices.iter().rfind(|it| it.name == name.to_lowercase())?;
                Some(verdict(choice.glyph, format!("{kind} `{name}`"), 0))
            })
        };
        let by_property = || {
            own.glyph.or(layer.labels.glyph).map(|it| verdict(it, "the property `glyph`".into(), 0))
        };
        chosen(own, kind).or_else(|| chosen(&layer.labels, "layer")).or_else(by_property)
    }
}

fn verdict(glyph: char, source: String, doubt: usize) -> Verdict {
    Verdict { glyph, source, doubt }
}

fn guessed(guess: Guess, kind: &str, doubt: usize) -> Verdict {
    verdict(guess.glyph, format!("{kind} `{}`", guess.name), doubt + guess.rank)
}

/// A picture of a wall may hang in the distance, so a picture's name never makes ground.
fn by_picture(labels: &Labels) -> Option<Guess<'_>> {
    Guess::of(labels.picture.as_ref()?).filter(|guess| !matches!(guess.glyph, ROCK | SCENERY))
}

/// A hidden layer that is called `collision` is still the ground.
fn is_scenery(layer: &FlatLayer) -> bool {
    layer.labels.guess().map_or(layer.is_aside, |guess| guess.glyph == SCENERY)
}

fn name_of(layer: &FlatLayer) -> String {
    layer
        .labels
        .names
        .first()
        .map_or("a layer with no name".into(), |name| format!("layer `{name}`"))
}
