//! One best-first search along a plan, through the real rules.
//!
//! Each leg has its own [`Frontier`]. The furthest leg gets most turns and the earlier ones a
//! dwindling share, so a coin that was taken in a fatal way is soon taken in another.

use std::collections::{HashMap, HashSet};

use super::budget::Budget;
use super::choices::{self, Choice, Grain, WAIT_TICKS};
use super::crowd::{self, STOMP_WORTH};
use super::frontier::{Frontier, Waiting};
use super::plan::Plan;
use super::reached::Reached;
use super::trail::Trail;
use super::tree::{Scene, Step, Tree};
use super::{Reason, Request, goals};
use crate::sim::{Event, HeroState, Replay, Status, World};

/// At how many different times states that are otherwise alike are tried.
const MOST_REPEATS: u8 = 24;
/// A fine search looks at every place afresh after this many ticks in one leg, so that it can come
/// back once something slow has passed.
const ERA_TICKS: u32 = 600;
/// Eras end with this one, so that a search can run out of states.
const LAST_ERA: u32 = 4;
/// How many turns a leg takes before the legs are weighed again.
const SHIFT_TURNS: u64 = 16;
/// About how many turns a new leg has before the one before it gets any more.
const HEAD_START_TURNS: u64 = 100;
/// How many ticks of play are worth one of distance. Fewer find quicker replays, more slowly.
const HASTE: u32 = 3;
/// Within this distance of a guardian's post, in ticks, the hero goes by sight.
const ARENA: u32 = 150;
/// A trail is left after so many ticks in which it has led to no new state.
const KNOWN_TRAIL_TICKS: usize = 24;

pub(super) enum Ending {
    Won(Replay),
    /// It got no further than this leg. It is `exhausted` if it ran out of states, not patience.
    Stuck {
        leg: usize,
        exhausted: bool,
    },
}

/// What every search of one level works with.
pub(super) struct Task<'a> {
    pub start: &'a World,
    pub request: &'a Request,
    pub budget: &'a Budget,
    pub plan: Plan,
    pub reached: &'a mut Reached,
}

pub(super) struct Search<'a, 'b> {
    task: &'a mut Task<'b>,
    grain: Grain,
    trail: Option<&'a Trail>,
    time_matters: bool,
    has_crowd: bool,
    tree: Tree,
    /// One for each leg as far as the furthest that has been begun.
    frontiers: Vec<Frontier>,
    repeats: HashMap<u64, u8>,
    moments: HashSet<u64>,
    tried: u64,
    /// The states that seem to have done all that was asked.
    finished: Vec<(u32, Scene)>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(task: &'a mut Task<'b>, grain: Grain, trail: Option<&'a Trail>) -> Self {
        let (tree, scene) = Tree::new(task.start);
        let tried = task.budget.ledger().stats.tried;
        let mut search = Self {
            time_matters: choices::time_matters(task.start),
            has_crowd: task.start.chasers().next().is_some(),
            task,
            grain,
            trail,
            tree,
            frontiers: Vec::new(),
            repeats: HashMap::new(),
            moments: HashSet::new(),
            tried,
            finished: Vec::new(),
        };
        search.admit(search.tree.step(0), &scene, 0);
        search
    }

    /// Searches until it wins, or has tried `patience` states since it last began a new leg.
    pub async fn run(&mut self, patience: u64) -> Result<Ending, Reason> {
        let (budget, mut furthest, mut since) = (self.task.budget, 0, self.tried);
        let mut choices = Vec::new();
        while let Some(leg) = self.next_leg() {
            budget.check(self.tree.bytes)?;
            for _ in 0..SHIFT_TURNS {
                let Some(node) = self.frontiers[leg].pop() else { break };
                self.expand(node, leg, &mut choices).await?;
                while let Some((node, scene)) = self.finished.pop() {
                    if self.tree.refresh(node, scene, budget).await?.is_some() {
                        return Ok(Ending::Won(self.tree.replay_to(node)));
                    }
                }
            }
            self.task.reached.tell(self.tried, self.task.start, self.task.request, budget);
            if self.frontiers.len() > furthest + 1 {
                (furthest, since) = (self.frontiers.len() - 1, self.tried);
            } else if self.tried - since > patience {
                return Ok(Ending::Stuck { leg: furthest, exhausted: false });
            }
        }
        Ok(Ending::Stuck { leg: furthest, exhausted: true })
    }

    /// Frees its states a few at a time, since there can be millions.
    pub async fn discard(self) {
        self.tree.discard(self.task.budget).await;
        for frontier in self.frontiers {
            self.task.budget.spend_on_freeing(frontier.turns as usize).await;
        }
    }

    fn next_leg(&self) -> Option<usize> {
        let live = self.frontiers.iter().enumerate().rev().filter(|(_, it)| !it.is_empty());
        let weighed = live.zip(1..).map(|((leg, frontier), behind): (_, u64)| {
            ((frontier.turns + HEAD_START_TURNS) * behind * behind, leg)
        });
        weighed.min().map(|(_, leg)| leg)
    }

    /// Tries all that is worth trying in one state.
    async fn expand(
        &mut self,
        node: u32,
        leg: usize,
        choices: &mut Vec<Choice>,
    ) -> Result<(), Reason> {
        let scene = self.tree.scene_at(node);
        let Some(scene) = self.ready(node, scene, leg).await? else { return Ok(()) };
        if let Some(trail) = self.trail {
            for tick in trail.joins(&scene.world) {
                self.follow(trail, tick, (node, scene.clone(), leg)).await?;
            }
        }
        choices::list(&scene.world, self.task.request, self.grain, choices);
        let ticks = choices.iter().map(|choice| choice.buttons().count()).sum();
        self.task.budget.spend_ticks(ticks, &scene.world).await?;
        for &choice in choices.iter() {
            if let Some((step, after)) = self.try_choice(node, &scene, choice) {
                self.admit(step, &after, leg);
            }
        }
        Ok(())
    }

    /// Brings a state's world and its leg's distances up to date, unless it proves to be no state.
    async fn ready(
        &mut self,
        node: u32,
        scene: Scene,
        leg: usize,
    ) -> Result<Option<Scene>, Reason> {
        let budget = self.task.budget;
        self.task.plan.field_mut(leg).spread_past(&scene.world, budget).await?;
        if scene.is_stale() {
            self.tree.refresh(node, scene, budget).await
        } else {
            Ok(Some(scene))
        }
    }

    /// Plays the trail's buttons from `tick` on, for as long as they keep the hero on it.
    async fn follow(
        &mut self,
        trail: &Trail,
        mut tick: usize,
        (mut node, mut scene, mut leg): (u32, Scene, usize),
    ) -> Result<(), Reason> {
        let mut news_at = tick;
        while let Some((choice, end)) = trail.choice_at(tick) {
            self.task.budget.spend_ticks(end - tick, &scene.world).await?;
            let Some((step, after)) = self.try_choice(node, &scene, choice) else { break };
            match self.admit(step, &after, leg) {
                Some(admitted) => ((node, leg), news_at) = (admitted, end),
                None => node = self.tree.add(step),
            }
            let is_over = after.world.status() != Status::Playing || !self.finished.is_empty();
            if is_over || end > news_at + KNOWN_TRAIL_TICKS || trail.is_lost(end, &after.world) {
                break;
            }
            let Some(after) = self.ready(node, after, leg).await? else { break };
            (tick, scene) = (end, after);
        }
        Ok(())
    }

    /// Plays a choice, unless it kills the hero, makes a fast move that is not wanted, or goes on
    /// for longer than a replay can.
    fn try_choice(&mut self, parent: u32, scene: &Scene, choice: Choice) -> Option<(Step, Scene)> {
        let (mut world, request) = (scene.world.clone(), self.task.request);
        let Step { mut vias_passed, mut stomps, .. } = self.tree.step(parent);
        self.tried += 1;
        for buttons in choice.buttons() {
            world.step(buttons);
            let is_fast = world.events().iter().any(|event| matches!(event, Event::Sped(_)));
            let is_late = world.tick() > Replay::MAX_TICKS;
            if world.hero().state == HeroState::Dead || (is_fast && !request.fast) || is_late {
                return None;
            }
            if let Some(&cell) = request.via.get(vias_passed as usize) {
                vias_passed += u32::from(goals::touches(&world, cell));
            }
            if world.status() != Status::Playing {
                break;
            }
        }
        self.task.reached.note(&scene.world, &world, vias_passed as usize);
        if self.has_crowd {
            stomps += (scene.world.chasers().count() - world.chasers().count()) as u32;
        }
        Some((Step { parent, choice, vias_passed, stomps }, scene.with(world)))
    }

    /// Puts a state in the frontier of its first unmet leg, unless one like it has been there.
    /// Gives its node and that leg.
    fn admit(&mut self, step: Step, scene: &Scene, from_leg: usize) -> Option<(u32, usize)> {
        let (world, vias_passed) = (&scene.world, step.vias_passed as usize);
        let (plan, request) = (&self.task.plan, self.task.request);
        let is_open = |&leg: &usize| !plan.legs[leg].aim.is_met(scene, vias_passed);
        let leg = (from_leg..plan.legs.len()).find(is_open);
        let Some(leg) = leg.filter(|_| world.status() == Status::Playing) else {
            let has_arrived = request.stretch.is_some() && world.status() == Status::Playing;
            if has_arrived || request.is_met(world, vias_passed) {
                self.finished.insert(0, (self.tree.add(step), scene.clone()));
            }
            return None;
        };
        if plan.is_undone(leg, scene) {
            return None;
        }
        if self.frontiers.len() <= leg {
            self.frontiers.resize_with(leg + 1, Frontier::default);
        }
        let began = *self.frontiers[leg].began.get_or_insert(world.tick());
        let has_eras = self.time_matters && self.grain == Grain::Fine;
        let last_era = if has_eras { LAST_ERA } else { 0 };
        let era = (world.tick().saturating_sub(began) / ERA_TICKS).min(last_era);
        let likeness = choices::likeness(world, self.grain);
        let room = self.has_crowd.then(|| crowd::elbow_room(world));
        let likeness = choices::hash((likeness, leg, step.vias_passed, era, room));
        let moment = world.tick() / WAIT_TICKS;
        let repeats = self.repeats.entry(likeness).or_default();
        let most = if self.time_matters { MOST_REPEATS } else { 1 };
        if *repeats >= most || !self.moments.insert(likeness.wrapping_add(moment.into())) {
            return None;
        }
        *repeats += 1;

        let (hero, distance) = (world.hero(), plan.field(leg).distance(world));
        self.task.reached.note_nearness(world, leg, distance);
        let at = hero.body.center();
        let target = plan.legs[leg].aim.target(world).filter(|_| distance < ARENA);
        let (score, era) = match target.and_then(|it| it.kind.lure(it.body)) {
            // A fight is won by outlasting, so later is better, and each moment is a fresh spot.
            // Within an opening sooner is better, or the search would only watch it close.
            Some((to, open_ticks)) => {
                let opened = world.tick().saturating_sub(open_ticks.into());
                let ticks = Replay::MAX_TICKS.saturating_sub(opened) + u32::from(open_ticks);
                let gap = 4.0 * ((to.x - at.x).abs() + (to.y - at.y).abs());
                (gap as u32 + ticks / HASTE, opened / WAIT_TICKS)
            }
            None => (distance + (Replay::MAX_TICKS + world.tick()) / HASTE, era),
        };
        let motion = (hero.is_grounded(), hero.velocity.y < 0.0, hero.has_dash());
        let spot = choices::hash((at.x as i32, at.y as i32, motion, era, room));
        let spot = spot.wrapping_add(choices::setting(world));
        let (node, score) = (self.tree.add(step), score.saturating_sub(STOMP_WORTH * step.stomps));
        self.frontiers[leg].push(spot, Waiting { repeats: *repeats, score, node });
        Some((node, leg))
    }
}
