//! Which buttons are worth trying in a state, and which states are too alike to try both.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter::repeat_n;

use super::Request;
use super::terrain::buttons_of;
use crate::sim::{Actor, Buttons, Cell, Goal, Role, RuleSet, World};

/// The usual choice, in ticks. A dash is aimed on its fourth, so this cannot be shorter.
const BRIEF_TICKS: u32 = 4;
/// What a step is lengthened by to line up with a narrow gap, in ticks.
const NUDGE_TICKS: u32 = 1;
/// A dash with its freeze, in ticks.
const DASH_TICKS: u32 = 12;
/// A wait, and so the span within which two moments count as one, in ticks.
pub(super) const WAIT_TICKS: u32 = 16;
/// A wait for something slow to pass, in ticks.
const LONG_WAIT_TICKS: u32 = 150;
/// A sinking through an updraught, in ticks.
const SINK_TICKS: u32 = 24;
/// Rides on a platform, in ticks.
const RIDE_TICKS: [u32; 2] = [48, 112];
/// How near a thing must be for a strike to be worth trying, in tiles.
const STRIKE_RANGE: f64 = 4.0;

/// How finely a search tells states apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Grain {
    Coarse,
    Fine,
}

/// Buttons, and how long they are held.
#[derive(Clone, Copy, Default)]
pub(super) struct Choice {
    buttons: Buttons,
    ticks: u16,
    /// How long it then goes on with the dash let go, so that the next choice can press it again.
    coast_ticks: u16,
}

impl Choice {
    pub fn holding(buttons: Buttons, ticks: u16) -> Self {
        Self { buttons, ticks, coast_ticks: 0 }
    }

    /// What is held on each of its ticks.
    pub fn buttons(self) -> impl Iterator<Item = Buttons> {
        let coast = repeat_n(self.buttons - Buttons::DASH, self.coast_ticks.into());
        repeat_n(self.buttons, self.ticks.into()).chain(coast)
    }
}

/// Fills `choices` with those worth trying, the plainest first.
pub(super) fn list(world: &World, request: &Request, grain: Grain, choices: &mut Vec<Choice>) {
    let (hero, is_modern) = (world.hero(), !world.level().rule_set().is_classic());
    let allowed = buttons_of(world.moves()) - request.without;
    let sideways = [Buttons::empty(), Buttons::RIGHT, Buttons::LEFT];
    choices.clear();
    let mut add = |extra: Buttons, ways: &[Buttons], ticks: u32| {
        if allowed.contains(extra - Buttons::UP - Buttons::DOWN) {
            let held = |ticks: u32| u16::try_from(ticks.max(request.hold)).unwrap_or(u16::MAX);
            let (ticks, coast_ticks) = if extra.contains(Buttons::DASH) && ticks == DASH_TICKS {
                (held(DASH_TICKS / 2), held(DASH_TICKS / 2))
            } else {
                (held(ticks), 0)
            };
            let choice = |&way| Choice { buttons: way | extra, ticks, coast_ticks };
            choices.extend(ways.iter().map(choice));
        }
    };
    add(Buttons::empty(), &sideways, BRIEF_TICKS);
    if is_modern || hero.velocity.y >= 0.0 {
        add(Buttons::JUMP, &sideways, BRIEF_TICKS);
    }
    if world.is_swimming() {
        add(Buttons::UP, &sideways, BRIEF_TICKS);
    }
    if world.is_swimming() || world.is_in_updraught() {
        add(Buttons::DOWN, &sideways, BRIEF_TICKS);
    }
    if world.is_in_updraught() && !world.is_swimming() {
        // Sinking is so slow that a brief choice ends in a state like the one that it began in.
        add(Buttons::DOWN, &sideways[..1], SINK_TICKS);
    }
    if hero.is_grounded() {
        add(Buttons::empty(), &sideways[..1], WAIT_TICKS);
        if is_riding(world) {
            RIDE_TICKS.into_iter().for_each(|ticks| add(Buttons::empty(), &sideways[..1], ticks));
        }
        if grain == Grain::Fine {
            add(Buttons::empty(), &sideways[1..], request.hold.max(BRIEF_TICKS) + NUDGE_TICKS);
            add(Buttons::empty(), &sideways[..1], LONG_WAIT_TICKS);
        }
    }
    if hero.has_dash() {
        add(Buttons::DASH, &sideways[1..], DASH_TICKS);
        add(Buttons::DASH | Buttons::UP, &sideways, DASH_TICKS);
        if hero.is_grounded() {
            // Short enough to jump out of.
            add(Buttons::DASH, &sideways[1..], BRIEF_TICKS);
            if world.level().grid().has_swap_blocks() {
                add(Buttons::DASH | Buttons::DOWN, &sideways[..1], DASH_TICKS);
            }
        } else {
            add(Buttons::DASH | Buttons::DOWN, &sideways, DASH_TICKS);
        }
    }
    if hero.has_dash() && request.fast && world.level().rule_set().is_ember() {
        add(Buttons::DASH | Buttons::DOWN, &sideways[1..], BRIEF_TICKS);
        add(Buttons::DASH | Buttons::UP, &sideways[..1], BRIEF_TICKS);
    }
    if allowed.contains(Buttons::ATTACK) {
        let has_target = world.actors().iter().any(|actor| is_worth_a_strike(actor, world));
        if has_target {
            add(Buttons::ATTACK, &sideways, BRIEF_TICKS);
            if world.level().rule_set().is_ember() {
                add(Buttons::ATTACK | Buttons::UP, &sideways[..1], BRIEF_TICKS);
            }
        }
        if !hero.is_grounded() && (has_target || is_over_spikes(world)) {
            add(Buttons::ATTACK | Buttons::DOWN, &sideways, BRIEF_TICKS);
        }
    }
}

fn is_worth_a_strike(actor: &Actor, world: &World) -> bool {
    let (hero, it) = (world.hero().body.center(), actor.body);
    (it.x - STRIKE_RANGE..it.right() + STRIKE_RANGE).contains(&hero.x)
        && (it.y - STRIKE_RANGE..it.bottom() + STRIKE_RANGE).contains(&hero.y)
        && actor.feels_blows()
}

/// Only under ember rules, so that the released ones are solved as they always were.
fn is_riding(world: &World) -> bool {
    let soles = world.hero().body.shifted(0.0, 0.1);
    world.level().rule_set().is_ember()
        && world.actors().iter().any(|it| it.role() == Role::Floor && it.body.overlaps(soles))
}

fn is_over_spikes(world: &World) -> bool {
    let (body, grid) = (world.hero().body, world.level().grid());
    let (col, row) = (body.center().x as i32, body.bottom() as i32);
    (row - 1..=row + STRIKE_RANGE as i32).any(|row| {
        (col - 2..=col + 2).any(|col| matches!(grid.cell(col, row), Some(Cell::Spikes(_))))
    })
}

/// Whether anything but the hero changes with time, so that waiting can help.
pub(super) fn time_matters(world: &World) -> bool {
    world.actors().iter().any(|actor| actor.profile().is_timed)
}

/// The same for states that differ only in the time, or by less than the grain.
pub(super) fn likeness(world: &World, grain: Grain) -> u64 {
    let hero = world.hero();
    // A cell must be narrower than one choice's run, or running on would merge with standing still.
    let per_tile = if grain == Grain::Fine { [6.0, 4.0] } else { [2.25, 2.0] };
    let round = |value: f64| (value + 0.5).floor() as i16;
    let place = [hero.body.x * per_tile[0], hero.body.y * per_tile[1]].map(round);
    let speed = match world.level().rule_set() {
        RuleSet::Modern | RuleSet::Ember => [hero.velocity.x / 6.0, hero.velocity.y / 5.0],
        RuleSet::Classic(_) => [0.0, hero.velocity.y / 2.0],
    };
    let solids = world.actors().iter().filter(|actor| actor.is_solid()).count();
    let gains = (world.keys(), world.moves(), world.has_gem());
    hash((grain, place, speed.map(round), hero.stance(), solids, gains, search_states(world)))
}

/// A hash of the states that actors ask to have told apart. Of guardians, only the first counts.
fn search_states(world: &World) -> u64 {
    let (mut hasher, mut has_guardian) = (DefaultHasher::new(), false);
    for actor in world.actors() {
        let Some(state) = actor.profile().search_state else { continue };
        let is_guardian = matches!(actor.goal(), Some(Goal::Guardian(_)));
        if !(is_guardian && std::mem::replace(&mut has_guardian, true)) {
            hasher.write_u8(state);
        }
    }
    hasher.finish()
}

/// A number for what strikes have set going, such as a beam's path or a melting stone, or 0 if
/// nothing. A place that has been tried in vain is worth trying again under another setting.
pub(super) fn setting(world: &World) -> u64 {
    world.actors().iter().fold(0, |setting, actor| {
        let profile = actor.profile();
        match profile.search_state {
            Some(state) if profile.goal.is_none() && (profile.lasts || actor.feels_blows()) => {
                hash((setting, state))
            }
            _ => setting,
        }
    })
}

pub(super) fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
