//! How high the modern camera looks: at the ground that the hero last stood on, moved to show the
//! foot of a drop and the next perch of a climb.

use super::VIEW;
use super::across::Across;
use super::survey::{self, Slide};
use crate::sim::{Buttons, Event, HeroState, Theme, Vec2, World};

/// How far below the top of the view the ground lies, in tiles.
const GROUND_LINE: f64 = 13.0;
/// How much lower it lies in the steepest climb, and higher in the steepest descent, in tiles.
const SLOPE_LEAD: f64 = 5.5;
/// How much of the hero's way tells a climb from a descent, in tiles.
const LEASH: f64 = 16.0;
/// How far the hero can rise from the ground without moving the view, in tiles: more than a jump.
const HEADROOM: f64 = 4.0;
/// How much of that each tile of a longer rise takes away, and what is always left.
const CATCH_UP: f64 = 1.0;
const LEAST_HEADROOM: f64 = 2.0;
/// The least that shows above the hero's feet, and below them, in tiles.
const ABOVE: f64 = 5.5;
const BELOW: f64 = 5.0;
/// The most that rock above or below slides the view, in tiles.
const MOST_SLIDE: i32 = 5;
/// How much of a new slide each tile that the anchor moves brings in.
const SLIDE_PER_TILE: f64 = 0.3;
/// Drops and perches are looked for about this share of the view's lead ahead of the hero.
const AHEAD: f64 = 0.75;
/// How much of a drop that has been passed is let go for each tile run, in tiles.
const RELEASE_PER_TILE: f64 = 0.7;
/// How far above the ground a perch is shown before a drop, in tiles: on the way down, on the
/// level, and how much further in the steepest climb.
const LEAST_PERCH_ROOM: f64 = 6.0;
const PERCH_ROOM: f64 = 12.0;
const CLIMB_ROOM: f64 = 5.0;
/// The slope, or the fall in tiles, at which the hero is wholly on the way down.
const STEEP: f64 = 0.33;
const LONG_FALL: f64 = 3.0;
/// How far ahead of a fall the goal may get, in seconds of it.
const FALL_LEAD: f64 = 0.27;
/// How far shows below a falling hero whatever is above: so many tiles, and seconds of the fall.
const FALL_BASE: f64 = 10.0;
const FALL_SECONDS: f64 = 0.3;
/// How far past the end of the fall that goes, in tiles.
const FALL_FOOT: f64 = 3.0;
/// How far below the top of the view a swimmer's feet lie, in tiles.
const SWIM_LINE: f64 = 12.0;
/// How far the view leads a hero in water or an updraught: so many seconds, of at most this speed.
const DRIFT_LEAD: f64 = 0.5;
const DRIFT_SPEED: f64 = 12.0;
/// What shows above the hero's feet in a peek down, and below them in a peek up, in tiles.
const PEEK_ABOVE: f64 = 4.5;
const PEEK_BELOW: f64 = 4.5;
/// Faster than this upwards, in tiles a second, is more than a jump.
const SOAR_SPEED: f64 = 22.0;
/// How long up or down is held before it peeks, in ticks: longer than it takes to aim a move.
const PEEK_TICKS: u8 = 18;

pub(super) struct Height {
    /// The height at which the hero last had a footing, dragged along by a fall or a long rise.
    anchor: f64,
    /// How far below the hero it may be.
    headroom: f64,
    /// Where the anchor has come from, on a leash.
    trail: Vec2,
    /// The lowest that should show. It is let go slowly, so that a row of pits is one look down.
    lowest: f64,
    /// How far the view stands higher or lower to show less rock.
    slide: Slide,
    /// How far the present fall has dragged the anchor down, in tiles.
    fallen: f64,
    /// Whether the hero is in a rise that began faster than a jump, in the Cinders.
    soars: bool,
    peek_ticks: u8,
}

impl Height {
    pub fn new(feet: Vec2) -> Self {
        Self {
            anchor: feet.y,
            headroom: HEADROOM,
            trail: feet,
            lowest: feet.y,
            slide: Slide::default(),
            fallen: 0.0,
            soars: false,
            peek_ticks: 0,
        }
    }

    /// Lets a tick pass, and gives the row at which the view should start. Each wish here
    /// overrules those before it.
    pub fn top_edge(&mut self, world: &World, feet: Vec2, across: &Across) -> f64 {
        let (hero, grid) = (world.hero(), world.level().grid());
        let sunk = self.drag_anchor(world, feet);
        let climb = self.climb(across.anchor);
        let (fall_speed, landing) = (hero.velocity.y.max(0.0), survey::floor_under(grid, feet));
        // Where the hero will be by the time that the view has caught up.
        let soon =
            if self.fallen > 0.0 { landing.min(feet.y + fall_speed * FALL_LEAD) } else { feet.y };
        let (ground, ahead) = (soon.max(self.anchor), across.anchor + across.lead * AHEAD);

        let mut top = self.anchor - GROUND_LINE - climb * SLOPE_LEAD;
        let corner = Vec2 { x: across.anchor + across.lead - VIEW.x / 2.0, y: top };
        let step = (across.moved.abs() + sunk.abs()) * SLIDE_PER_TILE;
        top += self.slide.follow(step, || survey::slide_down(grid, corner, MOST_SLIDE));

        let released = self.lowest - across.moved.abs() * RELEASE_PER_TILE + sunk.min(0.0);
        self.lowest = released.max(survey::lowest(grid, feet, ahead, ground + VIEW.y - ABOVE));
        top = top.max(self.lowest - VIEW.y);

        let descent = (self.fallen / LONG_FALL - climb / STEEP).clamp(0.0, 1.0);
        let room =
            PERCH_ROOM + (LEAST_PERCH_ROOM - PERCH_ROOM) * descent + climb.max(0.0) * CLIMB_ROOM;
        top = top.min(survey::highest(world, feet, ahead, self.anchor).max(ground - room));

        // Water and updraughts are crossed in any direction, so the view leads the hero's speed.
        if world.is_swimming() || (world.is_in_updraught() && hero.velocity.y < 0.0) {
            let line = if world.is_swimming() { SWIM_LINE } else { GROUND_LINE };
            top = feet.y + hero.velocity.y.clamp(-DRIFT_SPEED, DRIFT_SPEED) * DRIFT_LEAD - line;
        } else if fall_speed > 0.0 {
            let end = (landing + FALL_FOOT).min(feet.y + FALL_BASE + fall_speed * FALL_SECONDS);
            top = top.max(end - VIEW.y);
        }
        // High wall jumps climb as fast as a fall, so the Cinders get ahead of them as of one.
        let is_race = world.level().theme() == Theme::Cinders;
        self.soars = is_race && -hero.velocity.y > if self.soars { 0.0 } else { SOAR_SPEED };
        let risen = if self.soars { feet.y + hero.velocity.y * FALL_LEAD } else { feet.y };
        if self.soars {
            top = top.min(survey::highest(world, feet, ahead, risen));
        }
        match self.peek(world) {
            Buttons::UP => feet.y + PEEK_BELOW - VIEW.y,
            Buttons::DOWN => feet.y - PEEK_ABOVE,
            _ => top.max(risen + BELOW - VIEW.y).min(soon - ABOVE),
        }
    }

    /// Tells how far down it has moved.
    fn drag_anchor(&mut self, world: &World, feet: Vec2) -> f64 {
        let hero = world.hero();
        let has_footing = hero.is_grounded()
            || world.is_swimming()
            || world.events().contains(&Event::WallJumped);
        // A long rise is no hop, so the anchor catches up with it.
        let excess = (self.anchor - feet.y - self.headroom).max(0.0);
        self.headroom = match has_footing {
            true => HEADROOM,
            false => (self.headroom - excess * CATCH_UP).max(LEAST_HEADROOM),
        };
        let headroom = if has_footing { 0.0 } else { self.headroom };
        let dragged = self.anchor.clamp(feet.y, feet.y + headroom);
        let sunk = dragged - std::mem::replace(&mut self.anchor, dragged);
        self.fallen = if hero.velocity.y > 0.0 { self.fallen + sunk.max(0.0) } else { 0.0 };
        sunk
    }

    /// How steeply the hero has lately been going up: from 1 for straight up to -1 for down.
    fn climb(&mut self, column: f64) -> f64 {
        let (dx, dy) = (self.trail.x - column, self.trail.y - self.anchor);
        let kept = (LEASH / (dx * dx + dy * dy).sqrt()).min(1.0);
        self.trail = Vec2 { x: column + dx * kept, y: self.anchor + dy * kept };
        dy * kept / LEASH
    }

    /// The button with which a hero who stands has been looking up or down, or none.
    fn peek(&mut self, world: &World) -> Buttons {
        let aim = world.hero().held() & (Buttons::UP | Buttons::DOWN);
        let looks = world.hero().state == HeroState::Idle && !aim.is_empty();
        self.peek_ticks = if looks { self.peek_ticks.saturating_add(1) } else { 0 };
        if self.peek_ticks > PEEK_TICKS { aim } else { Buttons::empty() }
    }
}
