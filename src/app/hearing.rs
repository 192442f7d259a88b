//! When a level's talk opens. It watches the world between ticks, and never changes it.

use super::input::Actions;
use crate::sim::talk::{self, Figure};
use crate::sim::{Event, Goal, HeroState, Status, Vec2, World};

/// How long after a boss's end the talk that waited for it opens, in ticks.
const AFTER_BOSS_TICKS: u32 = 90;
/// How long up is held, at most, before a talk opens again, in ticks. Until then it may be aiming.
const ASKING_TICKS: u8 = 15;

/// The talks that have opened since the game started, each with the hash of its level.
#[derive(Default)]
pub struct Heard(Vec<(u64, Figure)>);

impl Heard {
    fn has(&self, figure: &Figure, world: &World) -> bool {
        self.0.iter().any(|(level, it)| *level == world.level().hash() && it == figure)
    }

    /// Counts `figure` as heard.
    pub fn add(&mut self, figure: &Figure, level: u64) {
        if !self.0.iter().any(|it| (it.0, &it.1) == (level, figure)) {
            self.0.push((level, figure.clone()));
        }
    }
}

/// Follows one attempt.
#[derive(Default)]
pub struct Hearing {
    /// The figures that the hero has come near, by their numbers, which wait for the hero to land.
    noticed: Vec<usize>,
    ticks_since_boss: u32,
    /// The ticks since up was pressed, while the hero stands still.
    asking: Option<u8>,
}

impl Hearing {
    pub fn press(&mut self, pressed: Actions) {
        self.asking = pressed.contains(Actions::UP).then_some(0);
    }

    /// Whether a talk is waiting to open.
    pub fn has_more(&self) -> bool {
        !self.noticed.is_empty()
    }

    /// Call it after each step. Gives the talk that opens now, if one does.
    pub fn tick(&mut self, world: &World, held: Actions, heard: &Heard) -> Option<Figure> {
        let (figures, hero) = (&world.level().talks().figures, world.hero());
        if figures.is_empty() || world.status() != Status::Playing {
            return None;
        }
        if hero.state == HeroState::Dead || world.events().contains(&Event::Died) {
            *self = Self::default();
            return None;
        }
        let is_beaten = !world.has_boss();
        self.ticks_since_boss = if is_beaten { self.ticks_since_boss.saturating_add(1) } else { 0 };
        // The lamp would end the level, so beside it nothing waits for a landing, or for longer.
        let is_last_chance = is_beaten && is_near_lamp(world);
        let is_due = is_last_chance || self.ticks_since_boss >= AFTER_BOSS_TICKS;
        let is_new = |figure: &Figure| !figure.lines.is_empty() && !heard.has(figure, world);
        for (number, figure) in figures.iter().enumerate() {
            let is_wanted = if figure.is_after_boss { is_due } else { figure.notices_hero(world) };
            let is_wanted = is_wanted && figure.is_present(world);
            if is_wanted && is_new(figure) && !self.noticed.contains(&number) {
                self.noticed.push(number);
            }
        }
        if !self.noticed.is_empty() && (hero.is_grounded() || is_last_chance) {
            // An edit may have taken the figure away.
            return figures.get(self.noticed.remove(0)).cloned();
        }
        let ticks = self.asking.take().filter(|_| hero.state == HeroState::Idle)?;
        if held.contains(Actions::UP) && ticks < ASKING_TICKS {
            self.asking = Some(ticks + 1);
            return None;
        }
        within_earshot(world, heard).cloned()
    }
}

/// The nearest figure that would say its talk again for a press of up.
pub fn within_earshot<'a>(world: &'a World, heard: &Heard) -> Option<&'a Figure> {
    let hero = world.hero();
    let is_standing = hero.is_grounded() && world.status() == Status::Playing;
    let away = |figure: &Figure| (figure.foot().x - hero.body.center().x).abs();
    let is_willing = |figure: &&Figure| {
        is_standing
            && !figure.lines.is_empty()
            && (figure.foot().y - hero.body.bottom()).abs() < 2.5
            && figure.notices_hero(world)
            && figure.is_present(world)
            && heard.has(figure, world)
    };
    let figures = world.level().talks().figures.iter();
    figures.filter(is_willing).min_by(|one, other| away(one).total_cmp(&away(other)))
}

fn is_near_lamp(world: &World) -> bool {
    let mut lamps = world.actors().iter().filter(|actor| actor.goal() == Some(Goal::Lamp));
    // From a little under the lamp, since it may be reached by a jump from below.
    lamps.any(|lamp| {
        talk::is_hero_near(Vec2 { y: lamp.body.bottom() + 2.0, ..lamp.body.center() }, world)
    })
}
