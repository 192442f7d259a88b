//! The hero's picture: its state picks the clip.

use super::{Shot, TICK_SECONDS, between};
use crate::raster::DrawList;
use crate::sheet::Player;
use crate::sim::{Hero, HeroState, Rules, Strike, Vec2, World};

/// The speed at which the run clip's feet keep their grip, in tiles a second.
const RUN_CLIP_SPEED: f64 = 9.0;

pub(super) struct HeroView {
    player: Player,
    /// The middle of the hero's soles, at the last two ticks.
    before: Vec2,
    now: Vec2,
}

impl HeroView {
    pub fn new(world: &World) -> Self {
        let mut player = Player::default();
        player.play(clip(world.hero()));
        Self { player, before: feet(world), now: feet(world) }
    }

    pub fn tick(&mut self, world: &World) {
        let hero = world.hero();
        (self.before, self.now) = (self.now, feet(world));
        let pace =
            if hero.state == HeroState::Run { hero.velocity.x.abs() / RUN_CLIP_SPEED } else { 1.0 };
        self.player.advance(TICK_SECONDS * pace);
        self.player.play(clip(hero));
    }

    pub fn feet(&self, fraction: f64) -> Vec2 {
        between(self.before, self.now, fraction)
    }

    pub fn list<'a>(&self, shot: Shot<'a>, list: &mut DrawList<'a>) {
        let [x, y] = shot.pixel(self.feet(shot.fraction));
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
