//! Where one jump from a cell can take the hero, found by making many of them under the real rules.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Spot;
use super::budget::Budget;
use crate::sim::{Buttons, HeroState, Level, Moves, Status, World};

/// The longest that a flight is followed, in ticks.
const FLIGHT_TICKS: u32 = 90;
/// How far below its start a flight is followed, in tiles.
const DEEPEST: i32 = 8;
/// How far from the start actors can matter, in tiles.
const NEAR: f64 = 48.0;
/// The ticks of a run from the middle of a cell to its edge.
const RUN_UP_TICKS: u32 = 5;
/// How far apart the moments are at which steering or a dash may begin, in ticks.
const EVERY: usize = 4;
/// The last of those moments.
const LATEST: u32 = 64;
/// How long a dash is aimed, in ticks.
const AIM_TICKS: u32 = 6;

/// The cells that the hero's feet get to, so that it can land on a floor under any of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reach {
    /// Where the jump starts: on the ground under the cell that was asked about, if there is any.
    pub from: Option<Spot>,
    pub jump: Vec<Spot>,
    /// The cells that take a dash as well, if the level gives one or has its relic.
    pub dash: Vec<Spot>,
}

/// One way to jump. Its times are in ticks from the start.
#[derive(Clone, Copy)]
struct Leap {
    way: Buttons,
    jumps_at: u32,
    /// From when and until when `way` is held.
    steers: (u32, u32),
    /// When it dashes, and with which aim.
    dash: Option<(u32, Buttons)>,
}

pub(super) async fn of(level: &Arc<Level>, cell: Spot, budget: &Budget) -> Reach {
    let Some(start) = standing(level, cell) else { return Reach::default() };
    let (mut jump, mut dash) = (BTreeSet::new(), BTreeSet::new());
    for leap in leaps(start.moves().contains(Moves::DASH)) {
        let ticks =
            fly(start.clone(), leap, if leap.dash.is_some() { &mut dash } else { &mut jump });
        _ = budget.spend_ticks(ticks as usize, &start).await;
    }
    Reach {
        from: Some((cell.0, feet(&start))),
        dash: dash.difference(&jump).copied().collect(),
        jump: jump.into_iter().collect(),
    }
}

/// A world whose hero has dropped from `cell` to the ground, or into water.
fn standing(level: &Arc<Level>, cell: Spot) -> Option<World> {
    let whole = World::starting_at(Arc::clone(level), cell)?.with_every_move();
    let mut world = whole.narrowed(NEAR).unwrap_or(whole);
    for _ in 0..FLIGHT_TICKS {
        world.step(Buttons::UNHARMED);
        if has_landed(&world) {
            return Some(world);
        }
    }
    None
}

fn leaps(has_dash: bool) -> Vec<Leap> {
    let mut leaps = Vec::new();
    for way in [Buttons::LEFT, Buttons::RIGHT] {
        let running = Leap { way, jumps_at: RUN_UP_TICKS, steers: (0, FLIGHT_TICKS), dash: None };
        let standing = Leap { jumps_at: 0, ..running };
        leaps.push(Leap { jumps_at: FLIGHT_TICKS, ..running });
        for tick in (0..=LATEST).step_by(EVERY) {
            let late = Leap { steers: (tick, FLIGHT_TICKS), ..standing };
            leaps.extend([late, Leap { steers: (0, tick), ..running }]);
            for aim in [way, way | Buttons::UP, Buttons::UP].into_iter().filter(|_| has_dash) {
                let dash = Some((RUN_UP_TICKS + 1 + tick, aim));
                let steep = Leap { steers: (RUN_UP_TICKS + tick, FLIGHT_TICKS), ..standing };
                leaps.extend([running, steep].map(|leap| Leap { dash, ..leap }));
            }
        }
        leaps.push(running);
    }
    leaps
}

/// Adds the cells of one flight, until it lands or kills, and tells how many ticks it took.
fn fly(mut world: World, leap: Leap, cells: &mut BTreeSet<Spot>) -> u32 {
    let lowest = (feet(&world) + DEEPEST).min(world.level().grid().height() - 1);
    let mut has_left = false;
    for tick in 0..FLIGHT_TICKS {
        let mut buttons = Buttons::empty();
        buttons.set(leap.way, (leap.steers.0..leap.steers.1).contains(&tick));
        buttons.set(Buttons::JUMP, tick >= leap.jumps_at);
        if let Some((_, aim)) = leap.dash.filter(|(at, _)| (*at..at + AIM_TICKS).contains(&tick)) {
            buttons = Buttons::JUMP | Buttons::DASH | aim;
        }
        let was_falling = world.hero().velocity.y > 0.0;
        world.step(buttons);
        let (hero, row) = (world.hero(), feet(&world));
        if hero.state == HeroState::Dead || world.status() != Status::Playing || row > lowest {
            return tick;
        }
        cells.extend(hero.body.columns().map(|col| (col, row)));
        // A classic hero who holds jump takes off again on the tick that it lands.
        let bounces = was_falling && hero.velocity.y < 0.0 && world.level().rule_set().is_classic();
        if has_landed(&world) && (has_left || tick > 2 * RUN_UP_TICKS) || has_left && bounces {
            return tick;
        }
        has_left |= !has_landed(&world);
    }
    FLIGHT_TICKS
}

fn has_landed(world: &World) -> bool {
    world.hero().is_grounded() || world.is_swimming()
}

fn feet(world: &World) -> i32 {
    (world.hero().body.bottom() - 1e-6).floor() as i32
}
