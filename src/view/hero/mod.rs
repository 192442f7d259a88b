//! The hero's picture: its state picks the clip, and events squash and stretch it. The scarf,
//! afterimages and what it carries are drawn behind it. Any sheet with the hero's clips will do:
//! one that marks no `neck` has no scarf.

use super::art::Art;
use super::effects::afterimages::{self, Afterimages, Pose};
use super::effects::carried::Carried;
use super::effects::kindling::Kindling;
use super::effects::scarf::{self, Scarf, Wearer};
use super::effects::{Point, fast, point};
use super::water::Bend;
use super::{FrameContext, TICK_SECONDS};
use crate::raster::{Affine, Color, Draw, DrawList};
use crate::sheet::{ClipPlayer, Frame, Sheet};
use crate::sim::{Buttons, Event, FastMove, HeroState, Moves, Strike, Vec2, World};

/// The speed at which the run clip's feet keep their grip, in tiles a second.
const RUN_CLIP_SPEED: f64 = 9.0;
/// A landing slower than this, in tiles a second, does not bend the knees.
const HARD_LANDING_SPEED: f64 = 10.0;
/// How long a landing shows, in ticks, if the hero then stands and if it runs on.
const LAND_TICKS: u8 = 10;
const RUNNING_LAND_TICKS: u8 = 3;
/// How much taller a jump makes the hero, and how much shorter the hardest landing, as shares.
const STRETCH: f32 = 0.2;
const SQUASH: f32 = 0.22;
/// The share of either that is left after a tick, and the least that is worth showing.
const RECOVERY: f32 = 0.76;
const LEAST_STRETCH: f32 = 0.05;
/// How long the scarf outlives the hero, in ticks: until the death clip starts to crumble.
const SCARF_OUTLIVES_TICKS: u8 = 7;
/// How long the hero takes to cool from white after a respawn, in ticks.
const GATHERING_TICKS: u8 = 15;
/// A costume has none of the scarf's colours to swap, so all of it is washed with this while the
/// dash is spent.
const SPENT_WASH: Color = Color::rgba(120, 216, 255, 110);

pub(super) struct HeroView {
    player: ClipPlayer,
    ticks_since_landing: u8,
    ticks_dead: u8,
    gathering_ticks: u8,
    /// Whether the coming tick is part of a freeze.
    frozen: bool,
    /// The middle of the hero's soles.
    feet: Vec2,
    facing_left: bool,
    /// How much taller than its picture it is, as a share. It is as much narrower.
    stretch: f32,
    /// The one that carries it now.
    fast_move: Option<FastMove>,
    scarf: Scarf,
    afterimages: Afterimages,
    carried: Carried,
}

impl HeroView {
    pub fn new(world: &World) -> Self {
        let (sheet, facing_left) = (Art::builtin().sheet("hero"), world.hero().facing_left);
        let mut player = ClipPlayer::default();
        player.play(clip(world, None));
        let neck = neck(player.frame(sheet), facing_left, 0.0);
        Self {
            player,
            ticks_since_landing: u8::MAX,
            ticks_dead: 0,
            gathering_ticks: 0,
            frozen: false,
            feet: feet(world),
            facing_left,
            stretch: 0.0,
            fast_move: None,
            scarf: Scarf::new(Wearer { neck, moved: [0.0; 2], facing_left }),
            afterimages: Afterimages::default(),
            carried: Carried::default(),
        }
    }

    pub fn tick(&mut self, world: &World, sheet: &Sheet) {
        if world.events().contains(&Event::Respawned) {
            *self = Self { gathering_ticks: GATHERING_TICKS, ..Self::new(world) };
        }
        let (hero, before) = (world.hero(), point(self.feet));
        (self.feet, self.facing_left) = (feet(world), hero.facing_left);
        let now = point(self.feet);
        if let Some(kindling) = Kindling::of(world) {
            // It turns to a lamp that it has run past.
            self.facing_left = kindling.flame[0] < now[0];
        }
        self.fast_move = fast::under_way(world, self.fast_move);
        self.carried.tick(world, now);
        self.gathering_ticks = self.gathering_ticks.saturating_sub(1);
        let was_frozen = std::mem::replace(&mut self.frozen, world.is_frozen());
        // A dash has no direction until its freeze ends, so the pose before it is held.
        if was_frozen || world.events().contains(&Event::Dashed) {
            return self.scarf.hold();
        }
        self.animate(world, sheet);
        let (frame, facing_left) = (self.player.frame(sheet), self.facing_left);
        let dash = (hero.state == HeroState::Dash).then_some(&afterimages::DASH);
        let pose = |hues| Pose { player: self.player, feet: before, facing_left, hues };
        self.afterimages.tick(dash.or(self.fast_move.map(fast::hues)).map(pose));
        let moved = [now[0] - before[0], now[1] - before[1]];
        self.scarf.tick(Wearer {
            neck: neck(frame, facing_left, self.stretch),
            moved,
            facing_left,
        });
    }

    fn animate(&mut self, world: &World, sheet: &Sheet) {
        let hero = world.hero();
        self.ticks_since_landing = self.ticks_since_landing.saturating_add(1);
        self.ticks_dead = self.ticks_dead.saturating_add((hero.state == HeroState::Dead).into());
        self.stretch *= RECOVERY;
        for event in world.events() {
            match *event {
                Event::Landed { speed } if speed >= HARD_LANDING_SPEED => {
                    self.ticks_since_landing = 0;
                    self.stretch = -SQUASH * (speed / (2.0 * HARD_LANDING_SPEED)).min(1.0) as f32;
                }
                Event::Jumped | Event::Sprung { .. } => self.stretch = STRETCH,
                Event::Sped(FastMove::Leap) => self.stretch = -SQUASH,
                Event::Sped(_) => self.stretch = 1.5 * STRETCH,
                Event::WallJumped | Event::FeatherJumped => {
                    (self.player, self.stretch) = (ClipPlayer::default(), STRETCH);
                }
                Event::Swung(_) => (self.player, self.stretch) = (ClipPlayer::default(), 0.0),
                _ => {}
            }
        }
        if self.stretch.abs() < LEAST_STRETCH {
            self.stretch = 0.0;
        }
        if hero.state == HeroState::Run && self.ticks_since_landing >= RUNNING_LAND_TICKS {
            // Stopping now must not show the landing again.
            self.ticks_since_landing = u8::MAX;
        }
        let pace =
            if hero.state == HeroState::Run { hero.velocity.x.abs() / RUN_CLIP_SPEED } else { 1.0 };
        self.player.advance(TICK_SECONDS * pace);
        self.player.play(match hero.state {
            HeroState::Idle if self.ticks_since_landing < LAND_TICKS => "land",
            HeroState::Run if self.ticks_since_landing < RUNNING_LAND_TICKS => "land",
            _ => sheet.stand_in(clip(world, self.fast_move)),
        });
    }

    pub fn feet(&self) -> Vec2 {
        self.feet
    }

    /// The figure alone, held by its soles.
    pub fn body<'a>(&self, sheet: &'a Sheet) -> Draw<'a> {
        let body = self.player.frame(sheet).draw().flip_x(self.facing_left);
        let shape = Affine::scale(1.0 - self.stretch, 1.0 + self.stretch);
        if self.stretch == 0.0 { body } else { body.transform(shape) }
    }

    pub fn list<'a>(&self, context: FrameContext<'a>, list: &mut DrawList<'a>) {
        let [x, y] = [context.feet[0] - context.area.x, context.feet[1] - context.area.y];
        let (world, sheet) = (context.world, context.art.sheet("hero"));
        let can_dash =
            !world.level().rule_set().is_classic() && world.moves().contains(Moves::DASH);
        // The ground gives a dash back at once, but the scarf shows it for as long as its trail does.
        let is_dashing = world.hero().state == HeroState::Dash || self.afterimages.show_a_dash();
        let is_spent = can_dash && (is_dashing || !world.hero().has_dash());
        self.afterimages.list(context, list);
        if self.ticks_dead < SCARF_OUTLIVES_TICKS {
            self.carried.list(context, list);
            if self.player.frame(sheet).mark("neck").is_some() {
                self.scarf.list([x, y], context.fraction, is_spent, list);
            }
        }
        let is_under = world.level().grid().medium_at(world.hero().body.top_left()).is_wet;
        let bend = if is_under { Bend::Slight.rows(context) } else { &[] };
        list.push("hero", self.colored(sheet, is_spent).at(x, y).row_offsets(bend));
        if let Some(kindling) = Kindling::of(world) {
            kindling.list_ember(context, list);
        }
    }

    /// The figure, showing a spent dash and the glow of a respawn.
    fn colored<'a>(&self, sheet: &'a Sheet, is_spent: bool) -> Draw<'a> {
        let glow = Color::WHITE.faded(self.gathering_ticks * (u8::MAX / GATHERING_TICKS));
        match (is_spent, sheet.is_costume()) {
            (true, true) => self.body(sheet).flash(SPENT_WASH.mix(Color::WHITE, glow.a)),
            (true, false) => self.body(sheet).swap_colors(&scarf::SPENT).flash(glow),
            (false, _) => self.body(sheet).flash(glow),
        }
    }
}

/// Where the scarf is tied on, from the soles, in pixels.
fn neck(frame: &Frame, facing_left: bool, stretch: f32) -> Point {
    let [x, y] = frame.mark("neck").unwrap_or_default().map(|along| along as f32 + 0.5);
    [if facing_left { -x } else { x } * (1.0 - stretch), y * (1.0 + stretch)]
}

fn clip(world: &World, fast_move: Option<FastMove>) -> &'static str {
    /// Slower than this up or down, in tiles a second, the hero hangs at the top of its arc.
    const APEX_SPEED: f64 = 4.0;
    /// Only a dive falls faster than this, in tiles a second.
    const DIVE_SPEED: f64 = 22.5;
    /// A steady updraught lifts no faster than this, in tiles a second.
    const RIDING_SPEED: f64 = 10.5;
    let (hero, level) = (world.hero(), world.level());
    match hero.state {
        HeroState::Idle => "idle",
        HeroState::Run => "run",
        HeroState::Jump | HeroState::Fall if world.is_swimming() => stroke(world),
        HeroState::Jump if world.is_in_updraught() && hero.velocity.y > -RIDING_SPEED => "apex",
        HeroState::Fall if hero.velocity.y > DIVE_SPEED && level.rule_set().is_ember() => "dive",
        HeroState::Jump | HeroState::Fall if fast_move == Some(FastMove::Leap) => "glide",
        HeroState::Jump | HeroState::Fall if hero.velocity.y.abs() < APEX_SPEED => "apex",
        HeroState::Jump => "jump",
        HeroState::Fall => "fall",
        HeroState::WallSlide => "slide",
        HeroState::Dash if hero.velocity.x.abs() >= hero.velocity.y.abs() => "dash",
        HeroState::Dash if hero.velocity.y < 0.0 => "dash-up",
        HeroState::Dash => "dash-down",
        HeroState::Attack => match hero.strike().unwrap_or_default().0 {
            Strike::First => "strike1",
            Strike::Second => "strike2",
            Strike::Third => "strike3",
            Strike::Air => "strike-air",
            Strike::Up => "strike-up",
            Strike::Down => "strike-down",
        },
        HeroState::Dead => "death",
        HeroState::Won if level.has_lamp() => "kindle",
        HeroState::Won => "win",
    }
}

fn stroke(world: &World) -> &'static str {
    let held = world.hero().held();
    if held.intersects(Buttons::LEFT | Buttons::RIGHT) {
        "swim"
    } else if held.contains(Buttons::DOWN) {
        "swim-down"
    } else if held.intersects(Buttons::UP | Buttons::JUMP) {
        "swim-up"
    } else {
        "tread"
    }
}

/// A classic hero stops a little above the floor and then settles. It is shown as landed at once.
pub(super) fn feet(world: &World) -> Vec2 {
    let hero = world.hero();
    let standing = hero.is_grounded() && world.level().rule_set().is_classic();
    let bottom = hero.body.bottom();
    Vec2 { x: hero.body.center().x, y: if standing { (bottom - 1e-6).ceil() } else { bottom } }
}

#[cfg(test)]
mod tests;
