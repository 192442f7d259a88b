//! The Snuffer, which chases the hero across a level for the ember that the hero carries. Here is
//! how it keeps pace, and how the ember burns down; `attacks` has what it throws.
//!
//! Nothing hurts it. It comes apart when the hero reaches a beacon, or the lamp.

mod attacks;
pub(crate) mod tuning;

use crate::sim::actors::foe::{self, Timed};
use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Goal, Kind, OnStrike, Pose, Profile, Role, Route,
    RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::level::Site;
use crate::sim::{DT, HeroState, Rect, Vec2};
use tuning::*;

/// What it is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Sleep,
    Wake,
    /// After a death, it waits for the hero to go on.
    Lurk,
    Follow,
    TellReach,
    Grab,
    TellBreath,
    Breath,
    TellIcicles,
    Cast,
    Howl,
    Fade,
    Gone,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Howled,
    Warned(Attack),
    Grabbed,
    Breathed,
    /// The hero's ember is nearly out.
    Guttered,
    Melted,
}

/// The Snuffer's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snuffer {
    now: Timed<State>,
    /// The place of its attack, in tiles.
    mark: [f32; 2],
    /// The columns of its glyph, and of where the chase ends.
    course: [u16; 2],
    /// How much longer the hero's ember burns, in ticks.
    warmth: u16,
    /// How much of the way is left, out of [`PIPS`].
    pips: u8,
    /// Which of the phases it is in.
    third: u8,
    /// Which of the phase's attacks comes next.
    turn: u8,
    goes_left: bool,
}

impl Snuffer {
    /// It chases towards the wider side of the level.
    fn spawn(site: &Site) -> Actor {
        let cell = site.cell();
        let snuffer = Self::asleep(cell.x as u16, 2.0 * cell.x > site.level_width());
        Actor::new(snuffer.body_at(cell.x, cell.y + 1.0), Kind::Snuffer(snuffer))
    }

    fn asleep(home: u16, goes_left: bool) -> Self {
        Self {
            now: Timed::start(State::Sleep),
            mark: [0.0; 2],
            course: [home; 2],
            warmth: EMBER_TICKS,
            pips: PIPS,
            third: 0,
            turn: 0,
            goes_left,
        }
    }

    fn body_at(&self, front: f64, ground: f64) -> Rect {
        let [w, h] = SIZE;
        Rect { x: if self.goes_left { front } else { front - w }, y: ground + HEM - h, w, h }
    }

    fn way(&self) -> f64 {
        foe::way(self.goes_left)
    }

    /// The edge of the cold. All that lies behind it is deadly, at any height.
    fn front(&self, body: Rect) -> f64 {
        if self.goes_left { body.x } else { body.right() }
    }

    fn phase(&self) -> &'static Phase {
        &PHASES[usize::from(self.third)]
    }

    fn third_reached(&self) -> u8 {
        (PIPS - self.pips) / (PIPS / PHASES.len() as u8)
    }

    /// What is left of the hero's ember, from 0 to 1.
    pub(crate) fn ember(&self) -> f32 {
        f32::from(self.warmth) / f32::from(EMBER_TICKS)
    }

    fn report(&self, deed: Deed, at: Vec2, context: &mut StepContext) {
        context.report(AnyDeed::Snuffer(deed), at);
    }

    fn begin(&mut self, state: State, deed: Deed, at: Vec2, context: &mut StepContext) {
        self.now = Timed::start(state);
        self.report(deed, at, context);
    }

    /// Finds where the chase ends: at a beacon, or else the lamp, or else the level's edge.
    fn survey(&mut self, context: &StepContext) {
        let actors = context.level.actors().iter();
        let is_beacon = |it: &&Actor| matches!(it.kind, Kind::Hearth(fire) if fire.is_beacon());
        let lamp = || actors.clone().find(|it| it.goal() == Some(Goal::Lamp));
        let end = actors.clone().find(is_beacon).or_else(lamp).map(|it| it.body.center().x as u16);
        self.course[1] =
            end.unwrap_or(if self.goes_left { 0 } else { context.grid.width() as u16 });
    }

    fn measure(&mut self, hero: f64) {
        let [home, end] = self.course.map(f64::from);
        let left = (end - hero) * self.way() / (end - home).abs().max(1.0);
        self.pips = ((left * f64::from(PIPS)).ceil() as u8).clamp(1, self.pips);
    }

    /// It never falls far behind, but gains only slowly: speed buys no slack, and care is not punished.
    fn follow(&self, body: &mut Rect, gap: f64, context: &StepContext) {
        let is_hunting = !matches!(self.now.state, State::Wake | State::Fade);
        let creep = if is_hunting { self.phase().creep_speed * DT } else { 0.0 };
        // It stops at a hero whom an assist keeps alive.
        body.x += self.way() * ((gap - LEASH) * HASTE).max(creep).min(gap.max(0.0));
        body.y += (context.hero.body.bottom() + HEM - body.bottom()) * RISE;
    }

    fn burn_ember(&mut self, context: &mut StepContext) {
        context.attempt.warmth = context.attempt.warmth.saturating_sub(1);
        self.warmth = context.attempt.warmth;
        if self.warmth == 0 {
            context.kill_hero();
        } else if self.warmth <= GUTTER_TICKS && self.warmth.is_multiple_of(GUTTER_TICKS / 4) {
            self.report(Deed::Guttered, context.hero.body.center(), context);
        }
    }
}

impl Facts for Snuffer {
    const ROLE: Role = Role::Boss;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        let search_state = Some((self.warmth / (EMBER_TICKS / 2 + 1)) as u8);
        Profile { goal: None, lasts: true, is_timed: true, route: Route::Open, search_state }
    }

    fn pose(&self) -> Pose<Self::State> {
        Pose::of(self.now, self.goes_left)
    }

    fn boss_health(&self) -> Option<u32> {
        (self.now.state != State::Sleep && !self.is_beaten()).then_some(self.pips.into())
    }
}

impl Behaviour for Snuffer {
    const GLYPHS: &[Symbol] = &[Symbol::actor('R', RuleSets::EMBER, Self::spawn)];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        let hero = context.hero.body.center().x;
        let gap = (hero - self.front(*body)) * self.way();
        let is_lit = context.attempt.is_beacon_lit || context.is_decided();
        match self.now.state {
            State::Fade if self.now.ticks >= FADE_TICKS => self.now = Timed::start(State::Gone),
            State::Fade => {
                self.now.advance();
                self.follow(body, gap, context);
            }
            State::Gone => {}
            State::Sleep if is_lit => self.now = Timed::start(State::Gone),
            State::Sleep if gap >= LEASH => {
                self.survey(context);
                *body = self.body_at(hero - self.way() * LEASH, context.hero.body.bottom());
                self.begin(State::Wake, Deed::Howled, body.center(), context);
            }
            State::Sleep => {}
            _ if is_lit => {
                self.warmth = EMBER_TICKS;
                self.begin(State::Fade, Deed::Melted, body.center(), context);
            }
            _ if context.hero.state == HeroState::Dead => {}
            State::Lurk if (gap - LEASH).abs() < GRACE => {}
            State::Lurk => self.now = Timed::start(State::Follow),
            _ => {
                self.measure(hero);
                self.follow(body, gap, context);
                self.burn_ember(context);
                self.attack(*body, context);
                if gap <= 0.25 {
                    context.kill_hero();
                }
            }
        }
    }

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn is_beaten(&self) -> bool {
        matches!(self.now.state, State::Fade | State::Gone)
    }

    /// It takes up the chase from behind wherever the hero has come back.
    fn restart(&mut self, body: &mut Rect, context: &StepContext) {
        if self.boss_health().is_none() {
            return;
        }
        let (hero, course) = (context.hero.body, self.course);
        let (home, front) = (f64::from(course[0]), hero.center().x - self.way() * LEASH);
        *self = Self { course, ..Self::asleep(course[0], self.goes_left) };
        let has_begun = (front - home) * self.way() >= 0.0;
        *body = self.body_at(if has_begun { front } else { home }, hero.bottom());
        if has_begun {
            self.measure(hero.center().x);
            (self.now, self.third) = (Timed::start(State::Lurk), self.third_reached());
        }
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.numbers(self.mark.map(f64::from));
        foe::digest(hash, [b'R'.into(), self.now.state as u16, self.now.ticks, self.warmth]);
        foe::digest(hash, self.course);
        hash.bytes([self.pips, self.third, self.turn]);
    }
}
