//! What each cell means to a hero who passes: the grid, with the help and hindrance of actors.

use std::ops::Range;

use super::budget::Budget;
use super::{Reason, Request};
use crate::sim::{Actor, Buttons, Cell, Grid, Moves, Pointing, Route, SwapSet, World};

bitflags::bitflags! {
    /// What a cell does.
    #[derive(Clone, Copy, Default)]
    pub(super) struct Traits: u32 {
        /// Nothing ever passes.
        const ROCK = 1;
        /// Lava, or a block that the hero has no means to open.
        const BARRED = 1 << 1;
        /// It is passed with delay or danger.
        const SLOW = 1 << 2;
        /// Its top can be stood on.
        const FLOOR = 1 << 3;
        /// Its side can be jumped off.
        const WALL = 1 << 4;
        /// It kills a hero who stands or slides in it.
        const SPIKES = 1 << 5;
        /// It gives a jump in the air.
        const LIFT = 1 << 6;
        /// It gives back the dash.
        const REFILL = 1 << 7;
        /// It throws the hero higher than a jump.
        const SPRING = 1 << 8;
        /// It is never passed from above.
        const LEDGE = 1 << 9;
        const WATER = 1 << 10;
        /// A wind or a current blows this way, steadily or in gusts.
        const LEFTWARD = 1 << 11;
        const RIGHTWARD = 1 << 12;
        const UPWARD = 1 << 13;
        const GUSTY = 1 << 14;
        /// A swap block of the first set, or of the second.
        const FIRST = 1 << 15;
        const SECOND = 1 << 16;
        /// A swap block whose turn it is. It is passed only from inside.
        const SHUT = 1 << 17;
    }
}

/// What the hero has to get about with, at some point of a plan.
#[derive(Clone)]
pub(super) struct Abilities {
    /// Those that the rules act on and the options allow.
    pub buttons: Buttons,
    /// The cells of the doors that it has no key for.
    pub locked: Vec<(i32, i32)>,
}

/// The buttons that make `moves`.
pub(super) fn buttons_of(moves: Moves) -> Buttons {
    let mut buttons = Buttons::JUMP;
    buttons.set(Buttons::DASH, moves.contains(Moves::DASH));
    buttons.set(Buttons::ATTACK, moves.contains(Moves::ATTACK));
    buttons
}

#[derive(Clone)]
pub(super) struct Terrain {
    /// The part of the grid that it tells of.
    pub columns: Range<i32>,
    pub rows: Range<i32>,
    cells: Vec<Traits>,
    has_swap_blocks: bool,
}

impl Terrain {
    pub async fn new(
        world: &World,
        request: &Request,
        abilities: &Abilities,
        budget: &Budget,
    ) -> Result<Self, Reason> {
        let grid = world.level().grid();
        let (mut columns, mut rows) = (0..grid.width(), 0..grid.height());
        if let Some((across, down)) = request.stretch.as_ref().map(|stretch| &stretch.area) {
            columns = across.start.max(0)..across.end.min(columns.end);
            rows = down.start.max(0)..down.end.min(rows.end);
        }
        let mut terrain = Self {
            columns: columns.clone(),
            rows: rows.clone(),
            cells: vec![Traits::empty(); columns.len() * rows.len()],
            has_swap_blocks: grid.has_swap_blocks(),
        };
        let has_blade = abilities.buttons.contains(Buttons::ATTACK);
        let bounce = if has_blade { Traits::LIFT | Traits::REFILL } else { Traits::empty() };
        for (col, row) in rows.flat_map(|row| columns.clone().map(move |col| (col, row))) {
            let traits = match grid.cell(col, row) {
                Some(Cell::Wall) => Traits::ROCK | Traits::FLOOR | Traits::WALL,
                Some(Cell::Lava) => Traits::BARRED,
                Some(Cell::Ledge) => Traits::FLOOR | Traits::LEDGE,
                Some(Cell::Spikes(pointing)) => {
                    if pointing != Pointing::Down {
                        terrain.add(col, row - 1, bounce);
                    }
                    Traits::SPIKES | Traits::SLOW
                }
                Some(Cell::Empty | Cell::Block) | None => Traits::empty(),
            };
            terrain.add(col, row, traits | medium(grid, col, row));
            if col == columns.start {
                budget.spend(columns.len()).await?;
            }
        }
        for actor in world.actors() {
            terrain.add_actor(actor, has_blade, bounce);
        }
        for &(col, row) in &abilities.locked {
            terrain.add(col, row, Traits::BARRED | Traits::WALL);
        }
        Ok(terrain)
    }

    /// The terrain as the level starts and, if it has swap blocks, as it is after one dash.
    pub fn by_swaps(self) -> Vec<Self> {
        if !self.has_swap_blocks {
            return vec![self];
        }
        let shut = |(mut terrain, set): (Self, Traits)| {
            for cell in terrain.cells.iter_mut().filter(|cell| cell.contains(set)) {
                *cell |= Traits::SHUT | Traits::FLOOR | Traits::WALL;
            }
            terrain
        };
        [(self.clone(), Traits::FIRST), (self, Traits::SECOND)].map(shut).into()
    }

    /// Outside it is rock that gives no hold.
    pub fn has(&self, col: i32, row: i32, any_of: Traits) -> bool {
        self.index(col, row).map_or(Traits::ROCK, |index| self.cells[index]).intersects(any_of)
    }

    /// Whether the cell of the hero's feet, or that of its head, has any of these.
    pub fn meets(&self, col: i32, row: i32, any_of: Traits) -> bool {
        self.has(col, row, any_of) || self.has(col, row - 1, any_of)
    }

    /// Whether the hero has room, with its feet in this cell.
    pub fn fits(&self, col: i32, row: i32) -> bool {
        !self.meets(col, row, Traits::ROCK | Traits::BARRED)
    }

    pub fn index(&self, col: i32, row: i32) -> Option<usize> {
        let inside = self.columns.contains(&col) && self.rows.contains(&row);
        let (across, down) = (col - self.columns.start, row - self.rows.start);
        inside.then(|| (down * (self.columns.end - self.columns.start) + across) as usize)
    }

    fn add(&mut self, col: i32, row: i32, traits: Traits) {
        if let Some(index) = self.index(col, row) {
            self.cells[index] |= traits;
        }
    }

    fn add_actor(&mut self, actor: &Actor, has_blade: bool, bounce: Traits) {
        let (col, row) = super::goals::cell_of(actor);
        let block = Traits::FLOOR | Traits::WALL | Traits::SLOW;
        match actor.profile().route {
            Route::Breakable if !has_blade => self.add(col, row, block | Traits::BARRED),
            Route::Block | Route::Breakable => self.add(col, row, block),
            Route::Spring => self.add(col, row, Traits::SPRING | Traits::REFILL),
            Route::AirJump => self.add(col, row, Traits::LIFT),
            Route::AirDash => self.add(col, row, Traits::REFILL),
            Route::Bounce => self.add(col, row - 1, bounce),
            Route::MovingFloor => {
                let track = actor.track().unwrap_or(actor.body);
                for row in track.rows() {
                    track.columns().for_each(|col| self.add(col, row, Traits::FLOOR));
                }
            }
            // Locks and moves change along a plan, which knows them.
            Route::Open | Route::Locked | Route::Teaches(_) => {}
        }
    }
}

/// What water, wind and swap blocks make of a cell.
fn medium(grid: &Grid, col: i32, row: i32) -> Traits {
    let medium = grid.medium(col, row);
    let (way, set) = (medium.flow.map(|flow| flow.way), medium.swap.map(|cell| cell.set));
    [
        (Traits::WATER, medium.is_wet),
        (Traits::LEFTWARD, way == Some([-1, 0])),
        (Traits::RIGHTWARD, way == Some([1, 0])),
        (Traits::UPWARD, way == Some([0, -1])),
        (Traits::GUSTY, medium.flow.is_some_and(|flow| flow.gusts)),
        (Traits::FIRST, set == Some(SwapSet::First)),
        (Traits::SECOND, set == Some(SwapSet::Second)),
    ]
    .into_iter()
    .filter_map(|(traits, has)| has.then_some(traits))
    .collect()
}
