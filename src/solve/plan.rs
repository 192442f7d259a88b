//! The order in which to go for the goals, and how it changes when a search gets stuck.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::budget::Budget;
use super::chart::{Chart, Field};
use super::goals::{self, Aim, Target};
use super::terrain::{Abilities, Terrain, buttons_of};
use super::tree::Scene;
use super::{Reason, Request, Spot, links, tour};
use crate::sim::{Route, World};

/// What a tour pays for each thing out of its due order: more than any distance.
const FAULT: i64 = 1 << 40;

/// One aim, and how to get there.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub aim: Aim,
    /// Its place among the plan's fields.
    field: usize,
    is_sealed: bool,
}

pub(super) struct Plan {
    pub legs: Vec<Leg>,
    fields: Vec<Field>,
    has_turns: bool,
    /// Each aim that a search has been stuck at: how often, and its first place in the plan.
    setbacks: BTreeMap<Aim, (u32, usize)>,
}

impl Plan {
    /// A tool changes the chart, so the rest of the tour is planned anew after each.
    pub async fn new(start: &World, request: &Request, budget: &Budget) -> Result<Self, Reason> {
        let doors = start.actors().iter().filter(|it| it.profile().route == Route::Locked);
        let locked = doors.filter(|_| start.keys() == 0).map(goals::cell_of);
        let mut abilities = Abilities {
            buttons: buttons_of(start.moves()) - request.without,
            locked: locked.collect(),
        };
        let mut plan = Self {
            legs: Vec::new(),
            fields: Vec::new(),
            has_turns: false,
            setbacks: BTreeMap::new(),
        };
        let (mut here, mut targets) = (goals::hero_cell(start), goals::targets(start, request));
        while !targets.is_empty() {
            let terrain = Terrain::new(start, request, &abilities, budget).await?;
            let chart =
                Chart::new(terrain, start.level().rule_set(), abilities.buttons, budget).await?;
            let (chart, mut fields) = (Arc::new(chart), Vec::new());
            for &target in &targets {
                fields.push(Field::new(&chart, &goals::cells_of(target, start), budget).await?);
            }
            let order = order(&mut fields, &targets, here, budget).await?;
            let mut stops: Vec<_> = targets.drain(..).zip(fields).map(Some).collect();
            for stop in order {
                let Some(((aim, cell), mut field)) = stops[stop].take() else { continue };
                field.spread_to(here, budget).await?;
                let is_sealed = field.link_from(here).is_none();
                here = if is_sealed { here } else { cell };
                let tool = if let Aim::Tool(order) = aim { Some(order) } else { None };
                if let Some(order) = tool.filter(|_| !is_sealed) {
                    gain(&mut abilities, start, order, &mut field, budget).await?;
                    abilities.buttons -= request.without;
                    plan.add(aim, field, is_sealed);
                    break;
                } else if tool.is_none() && !(is_sealed && matches!(aim, Aim::Turn(..))) {
                    plan.add(aim, field, is_sealed);
                }
            }
            for (target, field) in stops.into_iter().flatten() {
                budget.release(field.kept_bytes);
                targets.push(target);
            }
        }
        plan.legs.sort_by_key(|leg| (leg.is_sealed, leg.aim.is_last()));
        Ok(plan)
    }

    /// A guardian takes a leg for each hit, and one for its coin.
    fn add(&mut self, aim: Aim, field: Field, is_sealed: bool) {
        let leg = Leg { aim, field: self.fields.len(), is_sealed };
        self.fields.push(field);
        self.has_turns |= matches!(aim, Aim::Turn(..));
        if let Aim::Wound(order, hits) = aim {
            let wounds = (1..=hits).rev().map(|hits| Aim::Wound(order, hits));
            self.legs.extend(wounds.chain([Aim::Spoils(order)]).map(|aim| Leg { aim, ..leg }));
        } else {
            self.legs.push(leg);
        }
    }

    pub fn field(&self, leg: usize) -> &Field {
        &self.fields[self.legs[leg].field]
    }

    pub fn field_mut(&mut self, leg: usize) -> &mut Field {
        &mut self.fields[self.legs[leg].field]
    }

    /// Whether a mirror that was turned before this leg has been turned back.
    pub fn is_undone(&self, leg: usize, scene: &Scene) -> bool {
        let is_undone = |leg: &Leg| matches!(leg.aim, Aim::Turn(..)) && !leg.aim.is_met(scene, 0);
        self.has_turns && self.legs[..leg].iter().any(is_undone)
    }

    /// The turns are only a guess. Gives up the one that a search was `stuck` at, or with `None`
    /// all of them, and tells whether there was any.
    pub fn drop_turns(&mut self, stuck: Option<usize>) -> bool {
        let (count, aim) =
            (self.legs.len(), stuck.and_then(|leg| self.legs.get(leg)).map(|it| it.aim));
        self.legs.retain(|leg| {
            !matches!(leg.aim, Aim::Turn(..)) || stuck.is_some() && aim != Some(leg.aim)
        });
        self.legs.len() < count
    }

    /// Whether rock seals off every aim from this leg on.
    pub fn has_only_sealed(&self, leg: usize) -> bool {
        self.legs.get(leg).is_some_and(|leg| leg.is_sealed)
    }

    /// Moves a leg that a search was stuck at. By turns it comes ever earlier, in case the way back
    /// to it was lost; last, in case it strands the hero or is out of reach; ever later, in case its
    /// time has not come; and back to its place, in case it is only hard. Tells whether any order
    /// is still untried.
    pub fn reorder(&mut self, stuck: usize) -> bool {
        // The lamp stays last.
        let open = self.legs.iter().filter(|leg| !leg.is_sealed && !leg.aim.is_last()).count();
        let Some(leg) = self.legs[..open].get(stuck) else { return false };
        let (count, first) = self.setbacks.entry(leg.aim).or_insert((0, stuck));
        *count += 1;
        let shift = 1_usize << (*count / 4 * 2).min(16);
        let place = match (leg.aim, *count % 4) {
            (Aim::Via(_) | Aim::Wound(..) | Aim::Spoils(_), _) => return *count < 2,
            (_, 1) => first.saturating_sub(shift),
            (_, 2) => open - 1,
            (_, 3) => (*first + 2 * shift).min(open - 1),
            _ => *first,
        };
        let leg = self.legs.remove(stuck);
        self.legs.insert(place, leg);
        shift <= 4 * open
    }
}

/// Orders the targets so that the cells to pass come in turn, and nothing follows the win.
async fn order(
    fields: &mut [Field],
    targets: &[Target],
    here: Spot,
    budget: &Budget,
) -> Result<Vec<usize>, Reason> {
    let places: Vec<_> = targets.iter().map(|target| target.1).chain([here]).collect();
    let costs = links::costs(fields, &places, budget).await?;
    let has_last = targets.iter().any(|target| target.0.is_last());
    let waits = |stop: usize, left: &[usize]| match targets[stop].0 {
        // The cells to pass stand in turn among the targets.
        Aim::Via(_) if stop > 0 && matches!(targets[stop - 1].0, Aim::Via(_)) => {
            left.binary_search(&(stop - 1)).is_ok()
        }
        aim => aim.is_last(),
    };
    let fault = |tour: &[usize]| {
        let aims = tour.iter().map(|&stop| targets[stop].0);
        let vias: Vec<_> = aims.clone().filter(|aim| matches!(aim, Aim::Via(_))).collect();
        let swapped: usize = (0..vias.len())
            .map(|at| vias[..at].iter().filter(|&&via| via > vias[at]).count())
            .sum();
        let wins = |aim: &Aim| match has_last {
            true => aim.is_last(),
            false => matches!(aim, Aim::Coin(_) | Aim::Wound(..)),
        };
        let too_late = aims.rev().take_while(|aim| !wins(aim));
        FAULT * (swapped + too_late.count()) as i64
    };
    tour::shortest(targets.len(), |from, to| costs[to][from].into(), waits, fault, budget).await
}

/// Adds what a tool gives. A key is taken to open the door that is nearest to it.
async fn gain(
    abilities: &mut Abilities,
    start: &World,
    tool: u32,
    field: &mut Field,
    budget: &Budget,
) -> Result<(), Reason> {
    if let Some(Route::Teaches(moves)) = goals::find(start, tool).map(|it| it.profile().route) {
        abilities.buttons |= buttons_of(moves);
        return Ok(());
    }
    let locked = &mut abilities.locked;
    let nearest = |field: &Field| {
        let doors = locked.iter().filter_map(|&cell| Some((field.link_from(cell)?.ticks, cell)));
        doors.min_by_key(|door| door.0).map(|door| door.1)
    };
    field.spread_until(|field| locked.is_empty() || nearest(field).is_some(), budget).await?;
    let mut opened = Vec::from_iter(nearest(field));
    while let Some((col, row)) = opened.pop() {
        let adjoins = |cell: &mut Spot| (cell.0 - col).abs() + (cell.1 - row).abs() <= 1;
        opened.extend(locked.extract_if(.., adjoins));
    }
    Ok(())
}
