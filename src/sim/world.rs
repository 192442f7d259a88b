//! One attempt at a level: all that changes while it is played.

use std::sync::Arc;

use super::actors::{Kind, Role, Route};
use super::carry_over::{Edit, count_coins};
use super::event::Events;
use super::hash::StableHash;
use super::modern::{self, AttemptState};
use super::step_context::{Scratch, StepContext};
use super::{
    Actor, Buttons, Cell, Event, Hero, HeroState, Level, Moves, RuleSet, TICKS_PER_SECOND, Vec2,
    classic,
};

/// How long the world runs on after the verdict, in ticks.
const AFTERMATH_TICKS: u32 = TICKS_PER_SECOND;
/// The fewest actors that are worth leaving out of a narrowed world.
const WORTH_NARROWING: usize = 48;

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Not decided yet.
    Playing,
    /// The lamp was lit, or in a level with none, every coin was taken.
    Won,
    /// The hero died, under classic rules.
    Lost,
}

/// A level in play. Cloning copies the actors and shares the grid.
#[derive(Clone, Debug)]
pub struct World {
    level: Arc<Level>,
    tick: u32,
    clock: u32,
    ticks_since_verdict: u32,
    status: Status,
    coins_left: usize,
    hero: Hero,
    actors: Vec<Actor>,
    attempt: AttemptState,
    next_order: u32,
    events: Events,
    scratch: Scratch,
}

impl World {
    /// The level as it starts, at tick 0.
    pub fn new(level: Arc<Level>) -> Self {
        Self {
            tick: 0,
            clock: 0,
            ticks_since_verdict: 0,
            status: Status::Playing,
            coins_left: level.coins(),
            hero: level.hero(),
            actors: level.actors().to_vec(),
            attempt: AttemptState::new(&level),
            next_order: Actor::FIRST_SPAWNED,
            events: Events::new(),
            scratch: Scratch::default(),
            level,
        }
    }

    /// An edit of this level at tick 0, with this world's hero and what it has done so far. A hero
    /// who would be in rock goes back to its checkpoint.
    pub(super) fn moved_to(&self, level: Arc<Level>) -> Self {
        let mut world = Self::new(Arc::clone(&level));
        if self.status != Status::Playing {
            return world;
        }
        let edit = Edit { old: &self.level, new: &level };
        let (was, start) = (self.hero.body, world.hero.body);
        let body = start.shifted(was.center().x - start.center().x, was.bottom() - start.bottom());
        let body = edit.moved(body).filter(|_| self.hero.state != HeroState::Dead);
        if level.rule_set() == self.level.rule_set() {
            world.actors = edit.actors(&self.actors);
            world.coins_left = count_coins(&world.actors);
            world.attempt = self.attempt.after(&edit, &world.actors);
            world.hero = body
                .map(|_| self.hero)
                .or(world.attempt.hero_at_checkpoint())
                .unwrap_or(world.hero);
        }
        if let Some(body) = body {
            (world.hero.body, world.hero.previous) = (body, body.top_left());
        }
        world
    }

    /// The level at tick 0, but with the hero's feet in `cell`, if it has room there.
    pub(crate) fn starting_at(level: Arc<Level>, (col, row): (i32, i32)) -> Option<Self> {
        let (grid, cell) = (level.grid(), Vec2 { x: col.into(), y: row.into() });
        let is_open = |row| !matches!(grid.cell(col, row), None | Some(Cell::Wall | Cell::Block));
        let hero = match level.rule_set() {
            RuleSet::Classic(edition) => classic::spawn_hero(edition, grid, cell),
            RuleSet::Modern | RuleSet::Ember => modern::hero::spawn(cell),
        };
        (is_open(row) && is_open(row - 1)).then(|| Self { hero, ..Self::new(level) })
    }

    /// The same, with the moves of every relic in the level.
    pub(crate) fn with_every_move(mut self) -> Self {
        for actor in &self.actors {
            if let Route::Teaches(moves) = actor.profile().route {
                self.attempt.moves |= moves;
            }
        }
        self
    }

    /// A copy without the actors that are more than `range` tiles from the hero and act only where
    /// they are, if those are many. It is cheap to step, and until its hero nears one of them or
    /// dies, that fares as this world's would.
    pub(crate) fn narrowed(&self, range: f64) -> Option<Self> {
        let near = self.hero.body.grown(range);
        let matters = |actor: &&Actor| {
            let is_near = actor.track().unwrap_or(actor.body).overlaps(near);
            is_near || actor.is_spawned() || !is_local(actor.kind)
        };
        let actors: Vec<_> = self.actors.iter().filter(matters).copied().collect();
        (actors.len() + WORTH_NARROWING <= self.actors.len()).then(|| Self {
            level: Arc::clone(&self.level),
            actors,
            attempt: self.attempt.clone(),
            events: self.events.clone(),
            scratch: Scratch::default(),
            ..*self
        })
    }

    /// A copy to be drawn while this one waits: nothing in it is under way, and its hero, if on
    /// the ground, stands and faces the column `x`. It is not for stepping.
    pub(crate) fn at_rest(&self, x: f64) -> Self {
        let mut still = self.clone();
        still.events.clear();
        still.attempt.freeze_ticks = 0;
        still.actors.iter_mut().for_each(Actor::stand_still);
        let hero = &mut still.hero;
        (hero.previous, hero.motion.held) = (hero.body.top_left(), Buttons::empty());
        if hero.is_grounded() {
            (hero.state, hero.velocity) = (HeroState::Idle, Vec2::default());
            hero.facing_left = x < hero.body.center().x;
        }
        still
    }

    /// Lets one tick pass with `buttons` held. It allocates only at a checkpoint, and when the
    /// world holds more than it ever has.
    pub fn step(&mut self, buttons: Buttons) {
        self.events.clear();
        self.scratch.platforms.clear();
        self.scratch.shots.clear();
        self.scratch.spawned.clear();
        self.hero.previous = self.hero.body.top_left();
        self.tick = self.tick.saturating_add(1);
        if self.status == Status::Playing
            && (self.clock > 0 || self.level.rule_set().starts_clock(buttons))
        {
            self.clock = self.clock.saturating_add(1);
        }
        if self.status != Status::Playing && !self.is_over() {
            self.ticks_since_verdict += 1;
        }
        let boss_stands = self.level.has_lamp() && self.has_boss();
        let mut context = StepContext {
            level: &self.level,
            grid: self.level.grid(),
            hero: &mut self.hero,
            is_unharmed: buttons.contains(Buttons::UNHARMED),
            boss_stands,
            coins_left: &mut self.coins_left,
            status: &mut self.status,
            attempt: &mut self.attempt,
            events: &mut self.events,
            platforms: &mut self.scratch.platforms,
            shots: &mut self.scratch.shots,
            spawned: &mut self.scratch.spawned,
            next_order: &mut self.next_order,
            reached_checkpoint: None,
            draught: Default::default(),
        };
        match self.level.rule_set() {
            RuleSet::Modern | RuleSet::Ember => {
                modern::step(&mut context, &mut self.actors, buttons)
            }
            RuleSet::Classic(edition) => {
                classic::step(
                    edition,
                    self.level.hero_order(),
                    &mut context,
                    &mut self.actors,
                    buttons,
                );
            }
        }
    }

    /// The level being played.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// The number of steps taken.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The attempt's time, in ticks. It stops at the verdict, and under ember rules it waits for
    /// the first press.
    #[doc(hidden)]
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// How the attempt stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the second that follows the verdict has passed.
    pub fn is_over(&self) -> bool {
        self.ticks_since_verdict >= AFTERMATH_TICKS
    }

    /// The number of coins or embers still to take.
    pub fn coins_left(&self) -> usize {
        self.coins_left
    }

    /// The moves that the hero has: those of the level, and any that it has found.
    pub fn moves(&self) -> Moves {
        self.attempt.moves
    }

    /// How many keys the hero carries.
    pub fn keys(&self) -> u32 {
        self.attempt.keys
    }

    /// Whether the hidden gem has been taken.
    pub fn has_gem(&self) -> bool {
        self.attempt.has_gem
    }

    /// Whether the hero has the gem under ember rules, but has not yet stood safe with it.
    pub(crate) fn has_loose_gem(&self) -> bool {
        let is_at_risk = self.level.rule_set().is_ember() && self.status == Status::Playing;
        is_at_risk && self.attempt.has_gem && !self.attempt.is_gem_safe
    }

    /// How often the hero has gone back to a checkpoint.
    pub fn deaths(&self) -> u32 {
        self.attempt.deaths
    }

    /// Whether the next step will stand still, before a dash or after a hit.
    pub fn is_frozen(&self) -> bool {
        self.attempt.freeze_ticks > 0
    }

    /// The hero.
    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// Whether a boss is still to be beaten.
    pub(crate) fn has_boss(&self) -> bool {
        self.actors.iter().any(|actor| actor.role() == Role::Boss)
    }

    /// Whether the hero is in water.
    pub(crate) fn is_swimming(&self) -> bool {
        self.level.grid().medium_at(self.hero.body.center()).is_wet
    }

    /// Whether the hero is where a wind or a current blows upwards, now or in gusts.
    pub(crate) fn is_in_updraught(&self) -> bool {
        let flow = self.level.grid().medium_at(self.hero.body.center()).flow;
        flow.is_some_and(|flow| flow.way[1] < 0)
    }

    /// The monsters, which follow the hero wherever it goes.
    pub(crate) fn chasers(&self) -> impl Iterator<Item = &Actor> {
        self.actors.iter().filter(|actor| matches!(actor.kind, Kind::Monster(_)))
    }

    /// The orders of the mirrors that it seems wise to turn, sorted.
    pub(crate) fn mirrors_to_turn(&self) -> Vec<u32> {
        modern::relays::turns(self.level.grid(), &self.actors)
    }

    /// Whether the mirror with this order slants as `/` does, if it is one.
    pub(crate) fn slant_of(&self, order: u32) -> Option<bool> {
        match self.actors[self.actors.binary_search_by_key(&order, Actor::order).ok()?].kind {
            Kind::Mirror(mirror) => Some(mirror.rises),
            _ => None,
        }
    }

    /// Every other thing that moves or can be taken, in the level's reading order.
    pub fn actors(&self) -> &[Actor] {
        &self.actors
    }

    /// What happened during the last step.
    pub fn events(&self) -> &[Event] {
        self.events.as_slice()
    }

    /// A fingerprint of the whole state, the same on every machine and build.
    pub fn hash(&self) -> u64 {
        let mut hash = StableHash::new();
        hash.word(self.level.hash());
        hash.word(self.tick.into());
        hash.word(self.ticks_since_verdict.into());
        hash.word(self.status as u64);
        self.hero.digest(&mut hash);
        self.attempt.digest(&mut hash);
        if self.level.rule_set().is_ember() {
            hash.word(self.clock.into());
            hash.word(self.attempt.is_gem_safe.into());
        }
        for actor in &self.actors {
            actor.digest(&mut hash);
        }
        hash.finish()
    }
}

/// Whether an actor does nothing far from its body. A kind that is not listed is always kept.
fn is_local(kind: Kind) -> bool {
    use Kind::*;
    let is_fixed = matches!(kind, Coin(_) | Treasure(_) | Checkpoint(_) | Sign(_) | Lamp(_));
    let is_device = matches!(kind, Spring(_) | Refill(_) | Crumble(_) | Breakable(_) | Platform(_));
    let is_foe = matches!(kind, Fireball(_) | Monster(_) | Walker(_) | Flyer(_) | Turret(_));
    is_fixed || is_device || is_foe || matches!(kind, Puffball(_) | Burr(_) | Shardling(_))
}
