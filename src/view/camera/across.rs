//! Where the modern camera looks from side to side: ahead, and further at speed.
//!
//! All here changes with the distance that the hero covers and never with time, so that turning on
//! the spot swings nothing, and the view does not wander back when the hero stops. Only the Cinders
//! differ: a leap lands half a frame away, so there the view looks where the hero faces.

use super::VIEW;
use super::survey::{self, Slide};
use crate::sim::{Theme, Vec2, World};

/// How far the hero can step either way without moving the view, in tiles.
const SLACK: f64 = 1.5;
/// How far the goal gets ahead of the hero, in tiles, and how much of that each tile run adds.
const LEAD: f64 = 7.0;
const LEAD_PER_TILE: f64 = 0.7;
/// How far it gets ahead of a fast move, in seconds of that.
const FAST_LEAD_SECONDS: f64 = 0.55;
/// How much of such a lead each tile at a lesser speed takes away.
const LOSS_PER_TILE: f64 = 0.4;
/// How long the view trails its goal, in seconds.
const LAG: f64 = 0.27;
/// The least that shows behind the hero, in tiles.
const BEHIND: f64 = 9.0;
/// What a slide must leave in front of the hero: so many tiles, and seconds of its speed.
const FRONT: f64 = 10.0;
const FRONT_SECONDS: f64 = 0.3;
/// The most that rock at a side of the frame slides the view, in tiles.
const MOST_SLIDE: i32 = 11;
/// How much of a new slide each tile run brings in.
const SLIDE_PER_TILE: f64 = 0.7;
/// How fast the lead swings to where a hero faces in the Cinders, in tiles a tick.
const RACE_SWING: f64 = 0.6;
/// The share of its lead that the view keeps there in each tick that a wall has stopped a flight.
const RACE_LEAD_KEPT: f64 = 0.85;

pub(super) struct Across {
    /// The column that the hero drags along beside it.
    pub anchor: f64,
    pub lead: f64,
    /// How far the anchor was dragged on the last tick.
    pub moved: f64,
    /// How far the view stands aside to show less rock.
    slide: Slide,
}

impl Across {
    pub fn new(feet: Vec2) -> Self {
        Self { anchor: feet.x, lead: 0.0, moved: 0.0, slide: Slide::default() }
    }

    /// Lets a tick pass, and gives the column at which the view should start.
    pub fn left_edge(&mut self, world: &World, feet: Vec2) -> f64 {
        let (hero, dragged) = (world.hero(), self.anchor.clamp(feet.x - SLACK, feet.x + SLACK));
        (self.moved, self.anchor) = (dragged - self.anchor, dragged);
        let glide = if hero.is_gliding() { hero.velocity.x.abs() } else { 0.0 };
        let most = (self.lead.abs() - self.moved.abs() * LOSS_PER_TILE)
            .max(glide * FAST_LEAD_SECONDS)
            .max(LEAD);
        let gain = LEAD_PER_TILE * (glide * FAST_LEAD_SECONDS / LEAD).max(1.0);
        self.lead = (self.lead + self.moved * gain).clamp(-most, most);
        let is_race = world.level().theme() == Theme::Cinders;
        if is_race && hero.is_grounded() {
            let way = if hero.facing_left { -1.0 } else { 1.0 };
            self.lead += way * (LEAD - self.lead * way).clamp(0.0, RACE_SWING);
        } else if is_race && hero.velocity.x == 0.0 {
            self.lead *= RACE_LEAD_KEPT;
        }
        let most_slide = if is_race { 0 } else { MOST_SLIDE };

        let left = dragged + self.lead - VIEW.x / 2.0;
        let corner = Vec2 { x: left, y: feet.y - VIEW.y / 2.0 };
        let step = self.moved.abs() * SLIDE_PER_TILE;
        let mut slide = self
            .slide
            .follow(step, || survey::slide_across(world.level().grid(), corner, most_slide));
        // A slide away from where the hero is going gives way sooner.
        let front = FRONT + hero.velocity.x.abs() * FRONT_SECONDS;
        if self.moved > 0.0 {
            slide = slide.max((feet.x + front - VIEW.x - left).min(0.0));
        } else if self.moved < 0.0 {
            slide = slide.min((feet.x - front - left).max(0.0));
        }
        self.slide.0 = Some(slide);
        let soon = feet.x + hero.velocity.x * LAG;
        (left + slide).clamp(soon.min(feet.x) + BEHIND - VIEW.x, soon.max(feet.x) - BEHIND)
    }
}
