//! The states of a search, each kept as the choice that leads to it from its parent.
//!
//! A tick costs as much as there are actors, so in a long level the search goes on in a world that
//! is [narrowed](World::narrowed) to those near the hero. Every few seconds of play, and at a win,
//! the same buttons are played in the whole world, and a state that fares otherwise there is dropped.

use std::sync::Arc;

use super::budget::Budget;
use super::choices::Choice;
use super::{Reason, goals};
use crate::sim::{Actor, HeroState, Replay, World};

/// A world is large, so only every so many nodes of a path keep theirs. The rest are replayed.
const SNAPSHOT_EVERY: usize = 6;
/// About what a node takes with its entries in the tables, which grow by doubling, in bytes.
const NODE_BYTES: usize = 128;
/// How many nodes are freed between two places where a slice can end.
const DISCARD_BATCH: usize = 256;
/// How far from the hero a narrowed world has actors, in tiles.
const NEAR: f64 = 40.0;
/// How far the hero goes in a narrowed world, in tiles, and for how long, in ticks.
const LEASH: (f64, u32) = (20.0, 240);

#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub parent: u32,
    pub choice: Choice,
    pub vias_passed: u32,
    /// How many monsters have been stomped since the start.
    pub stomps: u32,
}

/// A state's world, which may be narrowed.
#[derive(Clone)]
pub(super) struct Scene {
    pub world: World,
    anchor: Arc<Anchor>,
}

/// The last state on a path whose whole world was looked at.
struct Anchor {
    node: u32,
    /// As it was then, narrowed or not.
    near: World,
    /// `None` if narrowing was not worth it.
    whole: Option<World>,
}

impl Scene {
    fn new(node: u32, whole: World) -> Self {
        let anchor = match whole.narrowed(NEAR) {
            Some(near) => Anchor { node, near, whole: Some(whole) },
            None => Anchor { node, near: whole, whole: None },
        };
        Self { world: anchor.near.clone(), anchor: Arc::new(anchor) }
    }

    /// The actor with this order, unless it is gone. One that is far away may be out of date.
    pub fn find(&self, order: u32) -> Option<&Actor> {
        goals::find(&self.world, order).or_else(|| {
            let actor = goals::find(self.anchor.whole.as_ref()?, order);
            actor.filter(|_| goals::find(&self.anchor.near, order).is_none())
        })
    }

    /// Whether the hero may meet something that the world lacks.
    pub fn is_stale(&self) -> bool {
        let (then, now) = (&self.anchor.near, &self.world);
        now.tick() - then.tick() > LEASH.1
            || !then.hero().body.grown(LEASH.0).overlaps(now.hero().body)
    }

    /// A scene of the same anchor, in which `world` follows this one's.
    pub fn with(&self, world: World) -> Self {
        Self { world, anchor: Arc::clone(&self.anchor) }
    }
}

pub(super) struct Tree {
    nodes: Vec<(Step, Option<Box<Scene>>)>,
    pub bytes: usize,
}

impl Tree {
    /// Its root is node 0.
    pub fn new(start: &World) -> (Self, Scene) {
        let mut tree = Self { nodes: Vec::new(), bytes: 0 };
        let root = tree.add(Step::default());
        let scene = tree.anchor(root, start.clone());
        (tree, scene)
    }

    pub fn add(&mut self, step: Step) -> u32 {
        self.nodes.push((step, None));
        self.bytes += NODE_BYTES;
        self.nodes.len() as u32 - 1
    }

    pub fn step(&self, node: u32) -> Step {
        self.nodes[node as usize].0
    }

    /// Replays from the nearest ancestor that has its world.
    pub fn scene_at(&mut self, node: u32) -> Scene {
        let (kept, path) = self.path(node, |node| self.nodes[node as usize].1.is_some());
        let snapshot = self.nodes[kept as usize].1.as_deref();
        let mut scene = snapshot.expect("the root keeps its world").clone();
        for buttons in path.iter().flat_map(|choice| choice.buttons()) {
            scene.world.step(buttons);
        }
        if path.len() >= SNAPSHOT_EVERY {
            self.keep(node, &scene);
        }
        scene
    }

    /// Catches the whole world up with the `scene` of a node, and narrows it afresh. Gives `None`
    /// if the hero dies there, or ends up elsewhere.
    pub async fn refresh(
        &mut self,
        node: u32,
        scene: Scene,
        budget: &Budget,
    ) -> Result<Option<Scene>, Reason> {
        let Some(mut whole) = scene.anchor.whole.clone() else {
            return Ok(Some(self.anchor(node, scene.world)));
        };
        for choice in self.path(node, |node| node == scene.anchor.node).1 {
            for buttons in choice.buttons().take((scene.world.tick() - whole.tick()) as usize) {
                whole.step(buttons);
                if whole.hero().state == HeroState::Dead {
                    return Ok(None);
                }
            }
            budget.spend_ticks(choice.buttons().count(), &whole).await?;
        }
        let outcome = |world: &World| (*world.hero(), world.status(), world.coins_left());
        Ok((outcome(&whole) == outcome(&scene.world)).then(|| self.anchor(node, whole)))
    }

    pub fn replay_to(&self, node: u32) -> Replay {
        let mut replay = Replay::default();
        for choice in self.path(node, |node| node == 0).1 {
            choice.buttons().for_each(|buttons| replay.push(buttons));
        }
        replay
    }

    /// Keeps the scene of a node, so that those after it are soon replayed.
    pub fn keep(&mut self, node: u32, scene: &Scene) {
        self.bytes += bytes_of(&scene.world);
        self.nodes[node as usize].1 = Some(Box::new(scene.clone()));
    }

    /// Frees its states a few at a time, since there can be millions.
    pub async fn discard(mut self, budget: &Budget) {
        while !self.nodes.is_empty() {
            self.nodes.truncate(self.nodes.len().saturating_sub(DISCARD_BATCH));
            budget.spend_on_freeing(4 * DISCARD_BATCH).await;
        }
    }

    fn anchor(&mut self, node: u32, whole: World) -> Scene {
        let scene = Scene::new(node, whole);
        self.bytes += bytes_of(&scene.world) + scene.anchor.whole.as_ref().map_or(0, bytes_of);
        self.keep(node, &scene);
        scene
    }

    /// The nearest node up the tree that `is_start`, and the choices from there to `node`.
    fn path(&self, mut node: u32, is_start: impl Fn(u32) -> bool) -> (u32, Vec<Choice>) {
        let mut path = Vec::new();
        while !is_start(node) {
            path.push(self.step(node).choice);
            node = self.step(node).parent;
        }
        path.reverse();
        (node, path)
    }
}

fn bytes_of(world: &World) -> usize {
    size_of::<World>() + size_of_val(world.actors())
}
