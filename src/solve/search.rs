//! One best-first search along a plan, through the real rules.
//!
//! Each leg has its own [`Frontier`]. The furthest leg gets most turns and the earlier ones a
//! dwindling share, so a coin that was taken in a fatal way is soon taken in another.

use std::collections::{HashMap, HashSet};

use super::budget::Budget;
use super::choices::{self, Choice, Grain, WAIT_TICKS};
use super::frontier::{Frontier, Waiting};
use super::plan::Leg;
use super::reached::Reached;
use super::{Reason, Request};
use crate::sim::{Event, HeroState, Rect, Replay, Status, World};

/// A world is large, so only every so many nodes of a path keep theirs. The rest are replayed.
const SNAPSHOT_EVERY: u8 = 6;
/// At how many different times states that are otherwise alike are tried.
const MOST_REPEATS: u8 = 24;
/// A fine search looks at every place afresh after this many ticks in one leg, so that it can come
/// back once something slow has passed.
const ERA_TICKS: u32 = 600;
/// Eras end with this one, so that a search can run out of states.
const LAST_ERA: u32 = 4;
/// How many turns a leg takes before the legs are weighed again.
const SHIFT_TURNS: u64 = 16;
/// About how many turns a new leg has before the one before it gets any more.
const HEAD_START_TURNS: u64 = 100;
/// About what a node takes with its entries in the tables, which grow by doubling, in bytes.
const NODE_BYTES: usize = 128;
/// How many ticks of play are worth one of distance. Fewer find quicker replays, more slowly.
const HASTE: u32 = 3;
/// Within this distance of a guardian's post, in ticks, the hero goes by sight.
const ARENA: u32 = 150;
/// How many nodes are freed between two places where a slice can end.
const DISCARD_BATCH: usize = 1024;

pub(super) enum Ending {
    Won(Replay),
    /// It got no further than this leg. It is `exhausted` if it ran out of states, not patience.
    Stuck {
        leg: usize,
        exhausted: bool,
    },
}

/// A state, as the choice that leads to it from its parent.
struct Node {
    parent: u32,
    choice: Choice,
    vias_passed: u32,
    world: Option<Box<World>>,
}

pub(super) struct Search<'a> {
    legs: &'a [Leg],
    request: &'a Request,
    grain: Grain,
    time_matters: bool,
    nodes: Vec<Node>,
    /// One for each leg as far as the furthest that has been begun.
    frontiers: Vec<Frontier>,
    repeats: HashMap<u64, u8>,
    moments: HashSet<u64>,
    bytes: usize,
}

impl<'a> Search<'a> {
    pub fn new(start: &World, legs: &'a [Leg], request: &'a Request, grain: Grain) -> Self {
        let mut search = Self {
            legs,
            request,
            grain,
            time_matters: choices::time_matters(start),
            nodes: Vec::new(),
            frontiers: Vec::new(),
            repeats: HashMap::new(),
            moments: HashSet::new(),
            bytes: 0,
        };
        let world = Some(Box::new(start.clone()));
        search.admit(
            Node { parent: 0, choice: Choice::default(), vias_passed: 0, world },
            start,
            0,
        );
        search
    }

    /// Searches until it wins, or has tried `patience` states since it last began a new leg.
    pub async fn run(
        &mut self,
        patience: u64,
        budget: &Budget,
        reached: &mut Reached,
    ) -> Result<Ending, Reason> {
        let mut stats = budget.ledger().stats;
        let (mut furthest, mut since) = (0, stats.tried);
        let mut choices = Vec::new();
        while let Some(leg) = self.next_leg() {
            budget.check(self.bytes)?;
            for _ in 0..SHIFT_TURNS {
                let Some(parent) = self.frontiers[leg].pop() else { break };
                let world = self.world_at(parent);
                choices::list(&world, self.request, self.grain, &mut choices);
                let ticks = choices.iter().map(|choice| choice.buttons().count()).sum();
                budget.spend_ticks(ticks, &world).await?;
                for &choice in &choices {
                    stats.tried += 1;
                    let Some((node, after)) = self.try_choice(parent, &world, choice) else {
                        continue;
                    };
                    reached.note(&world, &after);
                    reached.vias = reached.vias.max(node.vias_passed as usize);
                    stats.coins_left = stats.coins_left.min(after.coins_left());
                    if after.status() == Status::Playing {
                        self.admit(node, &after, leg);
                    } else if self.request.is_met(&after, node.vias_passed as usize) {
                        return Ok(Ending::Won(self.replay_to(&node)));
                    }
                }
            }
            {
                let told = &mut budget.ledger().stats;
                (told.tried, told.coins_left) = (stats.tried, stats.coins_left);
            }
            if self.frontiers.len() > furthest + 1 {
                (furthest, since) = (self.frontiers.len() - 1, stats.tried);
            } else if stats.tried - since > patience {
                return Ok(Ending::Stuck { leg: furthest, exhausted: false });
            }
        }
        Ok(Ending::Stuck { leg: furthest, exhausted: true })
    }

    /// Frees its states a few at a time, since there can be millions.
    pub async fn discard(mut self, budget: &Budget) -> Result<(), Reason> {
        while !self.nodes.is_empty() {
            self.nodes.truncate(self.nodes.len().saturating_sub(DISCARD_BATCH));
            budget.spend(DISCARD_BATCH).await?;
        }
        for frontier in self.frontiers {
            budget.spend(frontier.turns as usize).await?;
        }
        Ok(())
    }

    fn next_leg(&self) -> Option<usize> {
        let live = self.frontiers.iter().enumerate().rev().filter(|(_, it)| !it.is_empty());
        let weighed = live.zip(1..).map(|((leg, frontier), behind): (_, u64)| {
            ((frontier.turns + HEAD_START_TURNS) * behind * behind, leg)
        });
        weighed.min().map(|(_, leg)| leg)
    }

    /// Plays a choice, unless it kills the hero or makes a fast move that is not wanted.
    fn try_choice(&self, parent: u32, world: &World, choice: Choice) -> Option<(Node, World)> {
        let (mut world, mut vias_passed) = (world.clone(), self.nodes[parent as usize].vias_passed);
        for buttons in choice.buttons() {
            world.step(buttons);
            let is_fast = world.events().iter().any(|event| matches!(event, Event::Sped(_)));
            if world.hero().state == HeroState::Dead || (is_fast && !self.request.fast) {
                return None;
            }
            if let Some(&(col, row)) = self.request.via.get(vias_passed as usize) {
                let cell = Rect { x: col.into(), y: row.into(), w: 1.0, h: 1.0 };
                vias_passed += u32::from(cell.overlaps(world.hero().body));
            }
            if world.status() != Status::Playing {
                break;
            }
        }
        Some((Node { parent, choice, vias_passed, world: None }, world))
    }

    /// Puts a state in the frontier of its first unmet leg, unless one like it has been there.
    fn admit(&mut self, node: Node, world: &World, from_leg: usize) {
        let is_open = |&leg: &usize| !self.legs[leg].aim.is_met(world, node.vias_passed as usize);
        let Some(leg) = (from_leg..self.legs.len()).find(is_open) else { return };
        if self.frontiers.len() <= leg {
            self.frontiers.resize_with(leg + 1, Frontier::default);
        }
        let began = *self.frontiers[leg].began.get_or_insert(world.tick());
        let has_eras = self.time_matters && self.grain == Grain::Fine;
        let last_era = if has_eras { LAST_ERA } else { 0 };
        let era = (world.tick().saturating_sub(began) / ERA_TICKS).min(last_era);
        let likeness = choices::likeness(world, self.grain);
        let likeness = choices::hash((likeness, leg, node.vias_passed, era));
        let moment = world.tick() / WAIT_TICKS;
        let repeats = self.repeats.entry(likeness).or_default();
        let most = if self.time_matters { MOST_REPEATS } else { 1 };
        if *repeats >= most || !self.moments.insert(likeness.wrapping_add(moment.into())) {
            return;
        }
        *repeats += 1;

        let (hero, distance) = (world.hero(), self.legs[leg].distance(world));
        let at = hero.body.center();
        let target = self.legs[leg].aim.target(world).filter(|_| distance < ARENA);
        let (score, era) = match target.and_then(|it| it.kind.lure(it.body)) {
            // A fight is won by outlasting, so later is better, and each moment is a fresh spot.
            // Within an opening sooner is better, or the search would only watch it close.
            Some((to, open_ticks)) => {
                let opened = world.tick().saturating_sub(open_ticks.into());
                let ticks = Replay::MAX_TICKS.saturating_sub(opened) + u32::from(open_ticks);
                let gap = 4.0 * ((to.x - at.x).abs() + (to.y - at.y).abs());
                (gap as u32 + ticks / HASTE, opened / WAIT_TICKS)
            }
            None => (distance + (Replay::MAX_TICKS + world.tick()) / HASTE, era),
        };
        let motion = (hero.is_grounded(), hero.velocity.y < 0.0, hero.has_dash());
        let spot = choices::hash((at.x as i32, at.y as i32, motion, era));
        let spot = spot.wrapping_add(choices::setting(world));
        let waiting = Waiting { repeats: *repeats, score, node: self.nodes.len() as u32 };
        self.frontiers[leg].push(spot, waiting);
        self.nodes.push(node);
        self.bytes += NODE_BYTES;
    }

    /// Replays from the nearest ancestor that has its world.
    fn world_at(&mut self, index: u32) -> World {
        let (mut node, mut path) = (&self.nodes[index as usize], Vec::new());
        let mut world = loop {
            match &node.world {
                Some(world) => break World::clone(world),
                None => path.push(node.choice),
            }
            node = &self.nodes[node.parent as usize];
        };
        for choice in path.iter().rev() {
            choice.buttons().for_each(|buttons| world.step(buttons));
        }
        if path.len() >= SNAPSHOT_EVERY.into() {
            self.bytes += size_of::<World>() + size_of_val(world.actors());
            self.nodes[index as usize].world = Some(Box::new(world.clone()));
        }
        world
    }

    fn replay_to(&self, last: &Node) -> Replay {
        let (mut path, mut index) = (vec![last.choice], last.parent);
        while index != 0 {
            path.push(self.nodes[index as usize].choice);
            index = self.nodes[index as usize].parent;
        }
        let mut replay = Replay::default();
        for choice in path.iter().rev() {
            choice.buttons().for_each(|buttons| replay.push(buttons));
        }
        replay
    }
}
