//! The order in which to go for the goals, and how it changes when a search gets stuck.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::budget::Budget;
use super::chart::{Chart, Field, SEALED};
use super::goals::{self, Aim, Target};
use super::terrain::{Abilities, Terrain, buttons_of};
use super::{Reason, Request, tour};
use crate::sim::{Route, World};

/// What a tour pays for each thing out of its due order: more than any distance.
const FAULT: i64 = 1 << 20;

/// One aim, and how to get there.
#[derive(Clone)]
pub(super) struct Leg {
    pub aim: Aim,
    chart: Arc<Chart>,
    field: Arc<Field>,
    is_sealed: bool,
}

impl Leg {
    pub fn distance(&self, world: &World) -> u32 {
        self.chart.distance(&self.field, world)
    }
}

pub(super) struct Plan {
    pub legs: Vec<Leg>,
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
        let body = start.hero().body;
        let mut here = (body.center().x as i32, body.bottom().ceil() as i32 - 1);
        let (mut targets, mut legs) = (goals::targets(start, request), Vec::new());
        while !targets.is_empty() {
            let terrain = Terrain::new(start, &abilities, budget).await?;
            let chart =
                Chart::new(terrain, start.level().rule_set(), abilities.buttons, budget).await?;
            let chart = Arc::new(chart);
            let mut fields = Vec::new();
            for &(_, cell) in &targets {
                budget.check(chart.field_bytes() * targets.len())?;
                fields.push(Arc::new(Field::new(&chart, cell, budget).await?));
            }
            let mut order = order(&chart, &fields, &targets, here, budget).await?.into_iter();
            for stop in order.by_ref() {
                let ((aim, cell), field) = (targets[stop], Arc::clone(&fields[stop]));
                budget.keep(chart.field_bytes())?;
                let is_sealed = chart.distance_from(&field, here) == SEALED;
                let leg = Leg { aim, chart: Arc::clone(&chart), field, is_sealed };
                here = if is_sealed { here } else { cell };
                if let Aim::Wound(order, hits) = aim {
                    let wounds = (1..=hits).rev().map(|hits| Aim::Wound(order, hits));
                    let aims = wounds.chain([Aim::Spoils(order)]);
                    legs.extend(aims.map(|aim| Leg { aim, ..leg.clone() }));
                } else if let Aim::Tool(order) = aim {
                    if !is_sealed {
                        gain(&mut abilities, start, order, &leg);
                        abilities.buttons -= request.without;
                        legs.push(leg);
                        break;
                    }
                } else {
                    legs.push(leg);
                }
            }
            targets = order.map(|stop| targets[stop]).collect();
        }
        legs.sort_by_key(|leg| (leg.is_sealed, leg.aim == Aim::Lamp));
        Ok(Self { legs, setbacks: BTreeMap::new() })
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
        let open = self.legs.iter().filter(|leg| !leg.is_sealed && leg.aim != Aim::Lamp).count();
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
    chart: &Chart,
    fields: &[Arc<Field>],
    targets: &[Target],
    here: (i32, i32),
    budget: &Budget,
) -> Result<Vec<usize>, Reason> {
    let mut costs: Vec<Vec<_>> = Vec::new();
    for cell in targets.iter().map(|target| target.1).chain([here]) {
        costs.push(fields.iter().map(|field| chart.distance_from(field, cell)).collect());
        budget.spend(fields.len()).await?;
    }
    let has_lamp = targets.iter().any(|target| target.0 == Aim::Lamp);
    let fault = |tour: &[usize]| {
        let aims = tour.iter().map(|&stop| targets[stop].0);
        let vias: Vec<_> = aims.clone().filter(|aim| matches!(aim, Aim::Via(_))).collect();
        let swapped: usize = (0..vias.len())
            .map(|at| vias[..at].iter().filter(|&&via| via > vias[at]).count())
            .sum();
        let wins = |aim: &Aim| match has_lamp {
            true => *aim == Aim::Lamp,
            false => matches!(aim, Aim::Coin(_) | Aim::Wound(..)),
        };
        let too_late = aims.rev().take_while(|aim| !wins(aim));
        FAULT * (swapped + too_late.count()) as i64
    };
    tour::shortest(targets.len(), |from, to| costs[from][to].into(), fault, budget).await
}

/// Adds what a tool gives. A key is taken to open the door that is nearest to it.
fn gain(abilities: &mut Abilities, start: &World, tool: u32, leg: &Leg) {
    match goals::find(start, tool).map(|tool| tool.profile().route) {
        Some(Route::Teaches(moves)) => abilities.buttons |= buttons_of(moves),
        _ => {
            let distance = |cell: &(i32, i32)| leg.chart.distance_from(&leg.field, *cell);
            let mut opened = Vec::from_iter(abilities.locked.iter().copied().min_by_key(distance));
            while let Some((col, row)) = opened.pop() {
                let adjoins =
                    |cell: &mut (i32, i32)| (cell.0 - col).abs() + (cell.1 - row).abs() <= 1;
                opened.extend(abilities.locked.extract_if(.., adjoins));
            }
        }
    }
}
