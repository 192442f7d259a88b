//! The things that a solution heads for, and how to tell that one is done with.

use super::terrain::buttons_of;
use super::tree::Scene;
use super::{Request, Spot};
use crate::sim::{Actor, Buttons, Goal, Rect, Status, World};

/// What one leg of a plan must bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Aim {
    /// The coin with this order is taken.
    Coin(u32),
    /// The key or relic with this order is taken.
    Tool(u32),
    /// The mirror with this order slants as `/` does, or the other way.
    Turn(u32, bool),
    /// A gem is taken.
    Gem,
    /// The cell of this number in [`Request::via`] is touched.
    Via(usize),
    /// The guardian with this order can take fewer than so many more hits.
    Wound(u32, u32),
    /// No guardian's coin is left lying or yet to fall.
    Spoils(u32),
    /// The level is won at the lamp.
    Lamp,
    /// The hero is in the cell where a stretch ends.
    End(Spot),
}

/// An aim, and the cell where it is met.
pub(super) type Target = (Aim, Spot);

impl Aim {
    /// Whether nothing can follow it.
    pub fn is_last(self) -> bool {
        matches!(self, Self::Lamp | Self::End(_))
    }

    pub fn is_met(self, scene: &Scene, vias_passed: usize) -> bool {
        let world = &scene.world;
        match self {
            Self::Coin(order) | Self::Tool(order) => {
                scene.find(order).is_none_or(|actor| actor.goal().is_none())
            }
            Self::Lamp => world.status() == Status::Won,
            Self::End(cell) => touches(world, cell),
            Self::Turn(order, rises) => world.slant_of(order) == Some(rises),
            Self::Gem => world.has_gem(),
            Self::Via(number) => vias_passed > number,
            Self::Wound(order, hits) => !matches!(
                find(world, order).and_then(Actor::goal),
                Some(Goal::Guardian(left)) if left >= hits
            ),
            Self::Spoils(_) => self.target(world).is_none(),
        }
    }

    /// The actor to go after, where that has no fixed place.
    pub fn target(self, world: &World) -> Option<&Actor> {
        match self {
            Self::Wound(order, _) => find(world, order),
            Self::Spoils(order) => {
                find(world, order).filter(|it| it.goal().is_some()).or_else(|| {
                    let mut spawned = world.actors().iter().rev().take_while(|it| it.is_spawned());
                    spawned.find(|actor| actor.goal() == Some(Goal::Coin))
                })
            }
            _ => None,
        }
    }
}

/// All that is still to do in `world`. A guardian is listed once, as its first wound.
pub(super) fn targets(world: &World, request: &Request) -> Vec<Target> {
    let mut wants_gem = request.gem && !world.has_gem();
    let mut wants_lamp = true;
    let things = world.actors().iter().filter_map(|actor| {
        if let Some(stretch) = &request.stretch {
            stretch.things.binary_search(&actor.order()).ok()?;
        }
        let aim = match actor.goal()? {
            Goal::Coin => request.wants_coins(world).then_some(Aim::Coin(actor.order()))?,
            Goal::Lamp => std::mem::take(&mut wants_lamp).then_some(Aim::Lamp)?,
            Goal::Tool => Aim::Tool(actor.order()),
            Goal::Gem => std::mem::take(&mut wants_gem).then_some(Aim::Gem)?,
            Goal::Guardian(hits) => Aim::Wound(actor.order(), hits),
        };
        Some((aim, cell_of(actor)))
    });
    let vias = request.via.iter().enumerate().map(|(number, &cell)| (Aim::Via(number), cell));
    let end = request.stretch.as_ref().map(|stretch| (Aim::End(stretch.end), stretch.end));
    things.chain(turns(world, request)).chain(vias).chain(end).collect()
}

/// The mirrors that seem to open the way, if the hero can turn them.
fn turns(world: &World, request: &Request) -> Vec<Target> {
    let orders = match &request.stretch {
        _ if !(buttons_of(world.moves()) - request.without).contains(Buttons::ATTACK) => Vec::new(),
        Some(stretch) => stretch.turns.clone(),
        None => world.mirrors_to_turn(),
    };
    let turn =
        |order| Some((Aim::Turn(order, !world.slant_of(order)?), cell_of(find(world, order)?)));
    orders.into_iter().filter_map(turn).collect()
}

/// All the cells at which a target can be met: any lamp will do, and any gem.
pub(super) fn cells_of((aim, cell): Target, world: &World) -> Vec<Spot> {
    let goal = match aim {
        Aim::Lamp => Goal::Lamp,
        Aim::Gem => Goal::Gem,
        // A mirror is struck from beside it.
        Aim::Turn(..) => {
            return (0..9).map(|at| (cell.0 + at % 3 - 1, cell.1 + at / 3 - 1)).collect();
        }
        _ => return vec![cell],
    };
    world.actors().iter().filter(|actor| actor.goal() == Some(goal)).map(cell_of).collect()
}

pub(super) fn touches(world: &World, (col, row): Spot) -> bool {
    Rect { x: col.into(), y: row.into(), w: 1.0, h: 1.0 }.overlaps(world.hero().body)
}

/// The cell of the hero's feet.
pub(super) fn hero_cell(world: &World) -> Spot {
    let body = world.hero().body;
    (body.center().x as i32, body.bottom().ceil() as i32 - 1)
}

pub(super) fn find(world: &World, order: u32) -> Option<&Actor> {
    let index = world.actors().binary_search_by_key(&order, Actor::order).ok()?;
    Some(&world.actors()[index])
}

pub(super) fn guardian(world: &World) -> Option<&Actor> {
    world.actors().iter().find(|actor| matches!(actor.goal(), Some(Goal::Guardian(_))))
}

/// The cell that an actor stands or floats in.
pub(super) fn cell_of(actor: &Actor) -> Spot {
    (actor.body.center().x as i32, (actor.body.bottom() - 0.25) as i32)
}
