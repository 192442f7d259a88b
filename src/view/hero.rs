//! The hero's picture: its state picks the clip.

use super::{Shot, TICK_SECONDS};
use crate::raster::DrawList;
use crate::sheet::Player;
use crate::sim::{Event, Hero, HeroState, Rules, Strike, Vec2, World};

/// The speed at which the run clip's feet keep their grip, in tiles a second.
const RUN_CLIP_SPEED: f64 = 9.0;
/// A landing slower than this, in tiles a second, does not bend the knees.
const HARD_LANDING_SPEED: f64 = 10.0;
/// How long a landing shows, in ticks, if the hero then stands and if it runs on.
const LAND_TICKS: u8 = 10;
const RUNNING_LAND_TICKS: u8 = 3;

pub(super) struct HeroView {
    player: Player,
    ticks_since_landing: u8,
    /// Whether the coming tick is part of a freeze.
    frozen: bool,
    /// The middle of the hero's soles.
    feet: Vec2,
}

impl HeroView {
    pub fn new(world: &World) -> Self {
        let mut player = Player::default();
        player.play(clip(world.hero()));
        Self { player, ticks_since_landing: u8::MAX, frozen: false, feet: feet(world) }
    }

    pub fn tick(&mut self, world: &World) {
        let hero = world.hero();
        self.feet = feet(world);
        let was_frozen = std::mem::replace(&mut self.frozen, world.is_frozen());
        // A dash has no direction until its freeze ends, so the pose before it is held.
        if was_frozen || world.events().contains(&Event::Dashed) {
            return;
        }
        self.ticks_since_landing = self.ticks_since_landing.saturating_add(1);
        for event in world.events() {
            match *event {
                Event::Respawned => *self = Self::new(world),
                Event::Landed { speed } if speed >= HARD_LANDING_SPEED => {
                    self.ticks_since_landing = 0;
                }
                Event::Swung(_) | Event::WallJumped | Event::FeatherJumped => {
                    self.player = Player::default();
                }
                _ => {}
            }
        }
        let pace =
            if hero.state == HeroState::Run { hero.velocity.x.abs() / RUN_CLIP_SPEED } else { 1.0 };
        self.player.advance(TICK_SECONDS * pace);
        self.player.play(match hero.state {
            HeroState::Idle if self.ticks_since_landing < LAND_TICKS => "land",
            HeroState::Run if self.ticks_since_landing < RUNNING_LAND_TICKS => "land",
            _ => clip(hero),
        });
    }

    pub fn feet(&self) -> Vec2 {
        self.feet
    }

    pub fn list<'a>(&self, shot: Shot<'a>, list: &mut DrawList<'a>) {
        let [x, y] = [shot.feet[0] - shot.area.x, shot.feet[1] - shot.area.y];
        let frame = self.player.frame(shot.art.sheet("hero"));
        list.push("hero", frame.draw().at(x, y).flip_x(shot.world.hero().facing_left));
    }
}

fn clip(hero: &Hero) -> &'static str {
    /// Slower than this up or down, in tiles a second, the hero hangs at the top of its arc.
    const APEX_SPEED: f64 = 4.0;
    match hero.state {
        HeroState::Idle => "idle",
        HeroState::Run => "run",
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
            Strike::Down => "strike-down",
        },
        HeroState::Dead => "death",
        HeroState::Won => "win",
    }
}

/// A classic hero stops a little above the floor and then settles. It is shown as landed at once.
fn feet(world: &World) -> Vec2 {
    let hero = world.hero();
    let standing = hero.is_grounded() && world.level().rules() != Rules::Modern;
    let bottom = hero.body.bottom();
    Vec2 { x: hero.body.center().x, y: if standing { (bottom - 1e-6).ceil() } else { bottom } }
}
