//! What the hero and the actors may see and change during a step: the world, less its actors.

use super::actors::{Act, AnyDeed};
use super::event::Events;
use super::kinds::wind::Draught;
use super::modern::{AttemptState, hero, ledge};
use super::{Actor, Cell, Event, Grid, Hero, HeroState, Level, Rect, RuleSet, Status, Vec2};

/// How far from the hero a platform can matter within one tick, in tiles.
const PLATFORM_RANGE: f64 = 2.0;

/// A world, borrowed for one step.
pub(super) struct StepContext<'a> {
    pub level: &'a Level,
    pub grid: &'a Grid,
    pub hero: &'a mut Hero,
    /// Whether the assist is on that keeps the hero from harm.
    pub is_unharmed: bool,
    /// Whether a boss keeps the lamp from being lit.
    pub boss_stands: bool,
    pub coins_left: &'a mut usize,
    pub status: &'a mut Status,
    pub attempt: &'a mut AttemptState,
    pub events: &'a mut Events,
    /// The moving floors near the hero.
    pub platforms: &'a mut Vec<Rect>,
    /// Shots that hurt foes, by their order.
    pub shots: &'a mut Vec<(u32, Rect)>,
    /// Actors that join the world when the step ends.
    pub spawned: &'a mut Vec<Actor>,
    pub next_order: &'a mut u32,
    /// The cell that becomes the checkpoint when the step ends.
    pub reached_checkpoint: Option<Vec2>,
    /// The wind at the hero, once the actors have acted.
    pub draught: Draught,
}

/// The lists of a [`StepContext`]. They are kept from step to step only for their memory.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    pub platforms: Vec<Rect>,
    pub shots: Vec<(u32, Rect)>,
    pub spawned: Vec<Actor>,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl StepContext<'_> {
    /// What would stop an actor's move to `body`, if anything.
    pub fn obstacle(&self, body: Rect) -> Option<Cell> {
        match self.level.rule_set() {
            RuleSet::Classic(edition) => edition.obstacle(self.grid, body),
            RuleSet::Modern | RuleSet::Ember => {
                let is_below = body.bottom() > f64::from(self.grid.height());
                (is_below || self.is_blocked(body)).then_some(Cell::Wall)
            }
        }
    }

    /// Under modern rules, whether a cell is rock or a block that is shut. The level has walls
    /// to its left and right and above it, and nothing below.
    pub fn is_solid(&self, col: i32, row: i32) -> bool {
        match self.grid.cell(col, row) {
            Some(Cell::Wall) => true,
            Some(Cell::Block) => match self.grid.medium(col, row).swap {
                Some(cell) => cell.is_solid(self.grid, self.hero),
                None => self
                    .level
                    .block_number(col, row)
                    .is_some_and(|block| self.attempt.shut_blocks[block]),
            },
            Some(_) => false,
            None => row < 0 || col < 0 || col >= self.grid.width(),
        }
    }

    /// Whether `body` covers a cell that [`StepContext::is_solid`].
    pub fn is_blocked(&self, body: Rect) -> bool {
        body.rows().any(|row| body.columns().any(|col| self.is_solid(col, row)))
    }

    /// Makes the block cells under `body` solid, or not.
    pub fn set_blocks(&mut self, body: Rect, shut: bool) {
        for row in body.rows() {
            for block in body.columns().filter_map(|col| self.level.block_number(col, row)) {
                self.attempt.shut_blocks[block] = shut;
            }
        }
    }

    /// Whether the hero is alive, and overlaps `area`.
    pub fn hero_is_in(&self, area: Rect) -> bool {
        self.hero.state != HeroState::Dead && area.overlaps(self.hero.body)
    }

    /// Whether the hero is in `cell`, or in one of the `headroom` cells above it.
    pub fn hero_passes(&self, cell: Vec2, headroom: u8) -> bool {
        let up = f64::from(headroom);
        self.hero_is_in(Rect { x: cell.x, y: cell.y - up, w: 1.0, h: up + 1.0 })
    }

    /// Whether the hero's soles rest on the top of `floor`.
    pub fn hero_stands_on(&self, floor: Rect) -> bool {
        self.hero.state != HeroState::Dead
            && self.hero.motion.grounded
            && ledge::catches(floor, self.hero.body, 0.0)
    }

    /// Tells of a one-way floor that has moved. It carries a hero who stood on it, and picks up
    /// one whose feet it has overtaken.
    pub fn move_floor(&mut self, before: Rect, now: Rect) {
        let overtakes =
            self.hero.velocity.y >= 0.0 && ledge::catches(before, self.hero.body, before.y - now.y);
        if self.hero_stands_on(before) {
            hero::carry(self, now.x - before.x, now.y);
        } else if overtakes && self.hero.state != HeroState::Dead {
            hero::carry(self, 0.0, now.y);
        }
        if now.grown(PLATFORM_RANGE).overlaps(self.hero.body) {
            self.platforms.push(now);
        }
    }

    /// Adds an actor when the step ends.
    pub fn spawn(&mut self, actor: Actor) {
        self.spawned.push(actor.with_order(*self.next_order));
        *self.next_order += 1;
    }

    /// Tells the view of something that an actor did.
    pub fn report(&mut self, deed: AnyDeed, at: Vec2) {
        self.events.push(Act { deed, at }.into());
    }

    pub fn is_ember(&self) -> bool {
        self.level.rule_set().is_ember()
    }

    pub fn is_decided(&self) -> bool {
        *self.status != Status::Playing
    }

    /// Counts a coin. The last one wins a level that has no lamp.
    pub fn count_coin(&mut self) {
        *self.coins_left -= 1;
        if *self.coins_left == 0 && !self.level.has_lamp() {
            self.win();
        }
    }

    pub fn win(&mut self) {
        if !self.is_decided() {
            (*self.status, self.hero.state) = (Status::Won, HeroState::Won);
            self.events.push(Event::Won);
        }
    }

    /// Kills a hero who touches something deadly. Under modern rules it must reach the hurt box.
    pub fn hurt_hero(&mut self, deadly: Rect) {
        if self.level.rule_set().is_classic() || deadly.overlaps(hero::hurt_box(self.hero)) {
            self.kill_hero();
        }
    }

    pub fn kill_hero(&mut self) {
        if !self.is_unharmed {
            self.give_up();
        }
    }

    /// Ends the hero's life. The first verdict stands, and under modern rules a death is none.
    pub fn give_up(&mut self) {
        if self.is_decided() || self.hero.state == HeroState::Dead {
            return;
        }
        self.hero.state = HeroState::Dead;
        self.events.push(Event::Died);
        if self.level.rule_set().has_checkpoints() {
            (self.hero.velocity, self.hero.motion.state_ticks) = (Vec2::default(), 0);
            self.attempt.deaths = self.attempt.deaths.saturating_add(1);
        } else {
            *self.status = Status::Lost;
        }
    }
}
