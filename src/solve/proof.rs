//! Proves that a level cannot be won, where its walls alone show that.
//!
//! A flood spreads from the hero as if it could fly and nothing could hurt it. Every doubt is
//! settled in the hero's favour, so what the flood does not reach, no buttons do.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::{Missed, Reason, Request, Spot, goals};
use crate::sim::{Cell, Goal, Moves, Route, World};

/// A classic fall has no top speed, and a longer one than this may pass through a floor.
const LONGEST_CLASSIC_FALL: i32 = 300;
/// How many cells are flooded between two places where a slice can end.
const BATCH: usize = 1024;

/// Why no buttons win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    pub barrier: Barrier,
    /// The cells of the things that a win needs, and that are out of reach.
    pub unreached: Vec<Spot>,
    /// The doors or blocks that the hero can come to, but never pass.
    pub blocks: Vec<Spot>,
}

/// What keeps the hero from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Barrier {
    /// Rock, or a gap too low for the hero. Under classic rules, lava too.
    Rock,
    Door,
    Breakable,
}

impl Barrier {
    /// Words that follow "it is".
    pub fn cause(self) -> &'static str {
        match self {
            Self::Rock => "sealed off from the hero",
            Self::Door => "behind a door with no key",
            Self::Breakable => "behind blocks with no blade to break them",
        }
    }
}

/// The proof that nothing meets `request` from `world` on, if there is one, and what it is of.
pub(super) async fn find(
    world: &World,
    request: &Request,
    budget: &Budget,
) -> Result<Option<(Proof, Vec<(Missed, Spot)>)>, Reason> {
    let level = world.level();
    if level.rule_set().is_classic() && level.grid().height() > LONGEST_CLASSIC_FALL {
        return Ok(None);
    }
    let mut flood = Flood::new(world, budget)?;
    flood.spread(budget).await?;
    while flood.open_what_it_can() {
        flood.spread(budget).await?;
    }
    let missed = flood.missed(request);
    if missed.is_empty() {
        return Ok(None);
    }
    // The cause is the first kind of block without which more would be reached.
    let (mut barrier, mut blocks) = (Barrier::Rock, Vec::new());
    for (kind, route) in [(Barrier::Door, Route::Locked), (Barrier::Breakable, Route::Breakable)] {
        let met = flood.met(route);
        flood.blocks.retain(|_, block| *block != route);
        flood.waiting.append(&mut flood.stopped);
        flood.spread(budget).await?;
        if flood.missed(request).len() < missed.len() {
            (barrier, blocks) = (kind, met);
            break;
        }
    }
    let unreached = missed.iter().map(|thing| thing.1).collect();
    Ok(Some((Proof { barrier, unreached, blocks }, missed)))
}

/// The hero is more than a cell tall, so a place is a cell for its feet with the one above it.
struct Flood<'a> {
    world: &'a World,
    /// By place, with two more rows below the level: a hero can dip there and live.
    has_been: Vec<bool>,
    waiting: Vec<Spot>,
    /// The places that a block has kept it from.
    stopped: Vec<Spot>,
    /// The doors and breakable blocks that are still shut.
    blocks: BTreeMap<Spot, Route>,
    /// The fewest doors that must be opened to get as far as it has.
    keys_spent: usize,
}

impl<'a> Flood<'a> {
    fn new(world: &'a World, budget: &Budget) -> Result<Self, Reason> {
        let (grid, body) = (world.level().grid(), world.hero().body);
        let places = (grid.width() * (grid.height() + 2)) as usize;
        budget.check(places)?;
        let routes = world.actors().iter().map(|it| (goals::cell_of(it), it.profile().route));
        let blocks = routes.filter(|(_, route)| matches!(route, Route::Locked | Route::Breakable));
        let mut flood = Self {
            world,
            has_been: vec![false; places],
            waiting: Vec::new(),
            stopped: Vec::new(),
            blocks: blocks.collect(),
            keys_spent: 0,
        };
        flood.enter((body.center().x as i32, body.rows().start + 1));
        Ok(flood)
    }

    async fn spread(&mut self, budget: &Budget) -> Result<(), Reason> {
        while !self.waiting.is_empty() {
            for _ in 0..BATCH {
                let Some((col, row)) = self.waiting.pop() else { break };
                let cells = [(col, row), (col, row - 1)];
                if self.has_been((col, row)) || cells.iter().any(|&cell| self.is_rock(cell)) {
                    continue;
                }
                match cells.iter().any(|cell| self.blocks.contains_key(cell)) {
                    true => self.stopped.push((col, row)),
                    false => self.enter((col, row)),
                }
            }
            budget.spend(BATCH / 2).await?;
        }
        Ok(())
    }

    fn enter(&mut self, (col, row): Spot) {
        if let Some(index) = self.index((col, row)) {
            self.has_been[index] = true;
            self.waiting.extend([(col - 1, row), (col + 1, row), (col, row - 1), (col, row + 1)]);
        }
    }

    /// Breaks blocks if a blade is within reach, or else opens every door that it has met for the
    /// price of one key. Tells whether that opened anything.
    fn open_what_it_can(&mut self) -> bool {
        let tools = self.world.actors().iter().filter(|it| it.goal() == Some(Goal::Tool));
        let (mut keys, mut moves) = (self.world.keys() as usize, self.world.moves());
        for tool in tools.filter(|tool| self.touches(goals::cell_of(tool))) {
            match tool.profile().route {
                Route::Teaches(taught) => moves |= taught,
                _ => keys += 1,
            }
        }
        let count = self.blocks.len();
        if moves.contains(Moves::ATTACK) {
            self.blocks.retain(|_, block| *block != Route::Breakable);
        }
        if self.blocks.len() == count && keys > self.keys_spent {
            self.keys_spent += 1;
            let mut cells = self.met(Route::Locked);
            while let Some((col, row)) = cells.pop() {
                if self.blocks.get(&(col, row)) == Some(&Route::Locked) {
                    self.blocks.remove(&(col, row));
                    cells.extend([(col, row - 1), (col, row + 1)]);
                }
            }
        }
        let has_opened = self.blocks.len() < count;
        if has_opened {
            self.waiting.append(&mut self.stopped);
        }
        has_opened
    }

    /// The blocks of one kind that have stopped it.
    fn met(&self, route: Route) -> Vec<Spot> {
        let cells = self.stopped.iter().flat_map(|&(col, row)| [(col, row - 1), (col, row)]);
        let mut met: Vec<_> = cells.filter(|cell| self.blocks.get(cell) == Some(&route)).collect();
        met.sort_unstable();
        met.dedup();
        met
    }

    /// A boss moves, and its coin with it, so nothing is claimed of one.
    fn missed(&self, request: &Request) -> Vec<(Missed, Spot)> {
        let cells = |goal| {
            let things = self.world.actors().iter().filter(move |it| it.goal() == Some(goal));
            things.filter(|it| !it.is_spawned()).map(goals::cell_of)
        };
        let coins = cells(Goal::Coin).filter(|_| request.wants_coins(self.world));
        let mut needed: Vec<_> = coins.map(|cell| (Missed::Coin, cell)).collect();
        let wants_gem = request.gem && !self.world.has_gem();
        // Of these, any one will do.
        for (goal, thing, is_wanted) in
            [(Goal::Gem, Missed::Gem, wants_gem), (Goal::Lamp, Missed::Lamp, true)]
        {
            if is_wanted && !cells(goal).any(|cell| self.touches(cell)) {
                needed.extend(cells(goal).map(|cell| (thing, cell)));
            }
        }
        needed.extend(request.via.iter().map(|&cell| (Missed::Via, cell)));
        needed.retain(|&(_, cell)| !self.touches(cell));
        needed
    }

    fn touches(&self, (col, row): Spot) -> bool {
        self.has_been((col, row)) || self.has_been((col, row + 1))
    }

    fn has_been(&self, place: Spot) -> bool {
        self.index(place).is_some_and(|index| self.has_been[index])
    }

    fn is_rock(&self, (col, row): Spot) -> bool {
        let level = self.world.level();
        match level.grid().cell(col, row) {
            Some(Cell::Wall) => true,
            Some(Cell::Lava) => level.rule_set().is_classic(),
            Some(_) => false,
            None => level.rule_set().is_classic() || row < level.grid().height(),
        }
    }

    fn index(&self, (col, row): Spot) -> Option<usize> {
        let grid = self.world.level().grid();
        let inside = (0..grid.width()).contains(&col) && (0..grid.height() + 2).contains(&row);
        inside.then(|| (row * grid.width() + col) as usize)
    }
}
