//! What a modern attempt keeps besides its hero and actors, and how it goes back to a checkpoint.

use std::sync::Arc;

use super::hero;
use crate::sim::carry_over::{Edit, count_coins};
use crate::sim::hash::StableHash;
use crate::sim::kinds::snuffer::tuning::EMBER_TICKS;
use crate::sim::step_context::StepContext;
use crate::sim::{Actor, Cell, Event, Goal, Hero, HeroState, Level, Rect, Vec2};

bitflags::bitflags! {
    /// The moves that a level can withhold.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Moves: u8 {
        /// The dash.
        const DASH = 1;
        /// The blade.
        const ATTACK = 1 << 1;
    }
}

/// What has been gained and lost so far.
#[derive(Clone, Debug)]
pub(in crate::sim) struct AttemptState {
    pub moves: Moves,
    pub keys: u32,
    pub has_gem: bool,
    /// Under ember rules, whether the hero has stood safe with the gem.
    pub is_gem_safe: bool,
    /// The keys and moves that a death would come back with.
    kept_tools: (u32, Moves),
    pub deaths: u32,
    /// How much longer the world stands still.
    pub freeze_ticks: u8,
    /// Whether each of [`Level::block_cells`] is solid now.
    pub shut_blocks: Vec<bool>,
    /// How much longer the ember of a chase burns, in ticks.
    pub warmth: u16,
    /// Whether a beacon has ended the chase. No death undoes that.
    pub is_beacon_lit: bool,
    /// Shared, since it changes far less often than a world is cloned. `None` before the first.
    checkpoint: Option<Arc<Checkpoint>>,
}

/// What a death goes back to.
#[derive(Debug)]
struct Checkpoint {
    cell: Vec2,
    actors: Vec<Actor>,
    coins_left: usize,
    moves: Moves,
    keys: u32,
    has_gem: bool,
}

impl AttemptState {
    pub fn new(level: &Level) -> Self {
        let shut_blocks = vec![true; level.block_cells().len()];
        Self {
            moves: level.moves(),
            keys: 0,
            has_gem: false,
            is_gem_safe: false,
            kept_tools: (0, level.moves()),
            deaths: 0,
            freeze_ticks: 0,
            shut_blocks,
            warmth: EMBER_TICKS,
            is_beacon_lit: false,
            checkpoint: None,
        }
    }

    /// The same gains in the level that `edit` has made, whose `actors` have been carried over.
    pub fn after(&self, edit: &Edit, actors: &[Actor]) -> Self {
        let moves = |had: Moves| edit.new.moves() | (had - edit.old.moves());
        let checkpoint = self.checkpoint.as_ref().and_then(|old| {
            let cell = edit.moved(Rect::tile(old.cell))?.top_left();
            edit.moved(hero::spawn(old.cell).body)?;
            let actors = edit.actors(&old.actors);
            let (coins_left, moves) = (count_coins(&actors), moves(old.moves));
            Some(Arc::new(Checkpoint { cell, actors, coins_left, moves, ..**old }))
        });
        let is_there = |order: &u32| {
            actors.binary_search_by_key(order, Actor::order).is_ok_and(|at| actors[at].is_solid())
        };
        Self {
            moves: moves(self.moves),
            kept_tools: (self.kept_tools.0, moves(self.kept_tools.1)),
            freeze_ticks: 0,
            shut_blocks: edit.new.block_cells().iter().map(is_there).collect(),
            checkpoint,
            ..*self
        }
    }

    pub fn hero_at_checkpoint(&self) -> Option<Hero> {
        self.checkpoint.as_ref().map(|checkpoint| hero::spawn(checkpoint.cell))
    }

    /// Whether a death would lose a key or a relic.
    pub fn has_unkept_tool(&self) -> bool {
        self.keys > self.kept_tools.0 || self.moves != self.kept_tools.1
    }

    pub fn digest(&self, hash: &mut StableHash) {
        let cell = self
            .checkpoint
            .as_ref()
            .map_or(Vec2 { x: -1.0, y: -1.0 }, |checkpoint| checkpoint.cell);
        hash.numbers([cell.x, cell.y]);
        for word in [
            self.moves.bits().into(),
            self.keys,
            self.has_gem.into(),
            self.deaths,
            self.freeze_ticks.into(),
        ] {
            hash.word(word.into());
        }
    }
}

/// Makes `cell` the place that deaths go back to. What lasts is kept as it is now, and all else as
/// the level began, so that a checkpoint never keeps a shot in mid-air.
pub(super) fn save(context: &mut StepContext, actors: &[Actor], cell: Vec2) {
    let as_it_is = |first: &Actor| {
        Some(actors[actors.binary_search_by_key(&first.order(), Actor::order).ok()?])
    };
    let kept = context
        .level
        .actors()
        .iter()
        .filter_map(|first| if first.profile().lasts { as_it_is(first) } else { Some(*first) });
    let dropped =
        actors.iter().filter(|actor| actor.is_spawned() && actor.profile().lasts).copied();
    let AttemptState { moves, keys, has_gem, .. } = *context.attempt;
    let (actors, coins_left) = (kept.chain(dropped).collect(), *context.coins_left);
    context.attempt.kept_tools = (keys, moves);
    context.attempt.checkpoint =
        Some(Arc::new(Checkpoint { cell, actors, coins_left, moves, keys, has_gem }));
}

/// Under ember rules the gem is the hero's for good once it stands with it on rock or a ledge.
pub(super) fn secure_gem(context: &mut StepContext) {
    let (hero, attempt) = (&*context.hero, &*context.attempt);
    if attempt.has_gem
        && !attempt.is_gem_safe
        && context.is_ember()
        && hero.state != HeroState::Dead
    {
        let is_firm = |col| {
            matches!(context.grid.cell(col, hero.body.rows().end), Some(Cell::Wall | Cell::Ledge))
        };
        if hero.motion.grounded && hero.body.columns().any(is_firm) {
            context.attempt.is_gem_safe = true;
            context.events.push(Event::GemKept);
        }
    }
}

/// Puts everything back as it was at the last checkpoint, or at the start.
pub(super) fn respawn(context: &mut StepContext, actors: &mut Vec<Actor>) {
    let (level, held, attempt) = (context.level, context.hero.motion.held, &mut *context.attempt);
    let embers_left = *context.coins_left;
    // Nothing has been spawned on this tick that could outlive it, so that list lends its room.
    std::mem::swap(actors, context.spawned);
    actors.clear();
    if let Some(checkpoint) = &attempt.checkpoint {
        actors.extend_from_slice(&checkpoint.actors);
        (*context.hero, *context.coins_left) =
            (hero::spawn(checkpoint.cell), checkpoint.coins_left);
        (attempt.moves, attempt.keys, attempt.has_gem) =
            (checkpoint.moves, checkpoint.keys, checkpoint.has_gem);
    } else {
        actors.extend_from_slice(level.actors());
        (*context.hero, *context.coins_left) = (level.hero(), level.coins());
        (attempt.moves, attempt.keys, attempt.has_gem) = (level.moves(), 0, false);
    }
    // A button that is still down is no new press.
    context.hero.motion.held = held;
    attempt.shut_blocks.fill(false);
    attempt.warmth = EMBER_TICKS;
    if level.rule_set().is_ember() {
        attempt.has_gem |= attempt.is_gem_safe;
        keep_gains(actors, context.spawned, attempt.has_gem);
        *context.coins_left = embers_left;
    }
    context.spawned.clear();
    for actor in actors {
        actor.restart(context);
    }
    context.events.push(Event::Respawned);
}

/// Leaves the embers, the bosses and a gem that is kept as they were `at_death`.
fn keep_gains(actors: &mut Vec<Actor>, at_death: &[Actor], keeps_gem: bool) {
    let outlasts = |actor: &Actor| match actor.goal() {
        Some(Goal::Coin) => true,
        Some(Goal::Gem) => keeps_gem,
        _ => actor.kind.is_boss(),
    };
    actors.retain(|actor| !outlasts(actor));
    actors.extend(at_death.iter().copied().filter(outlasts));
    actors.sort_unstable_by_key(Actor::order);
}
