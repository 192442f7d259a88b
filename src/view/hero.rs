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
    striking: bool,
    /// The middle of the hero's soles.
    feet: Vec2,
}

impl HeroView {
    pub fn new(world: &World) -> Self {
        let mut player = Player::default();
        player.play(clip(world.hero()));
        Self {
            player,
            ticks_since_landing: u8::MAX,
            frozen: false,
            striking: false,
            feet: feet(world),
        }
    }

    pub fn tick(&mut self, world: &World) {
        let hero = world.hero();
        self.feet = feet(world);
        let was_frozen = std::mem::replace(&mut self.frozen, world.is_frozen());
        if was_frozen {
            return;
        }
        self.ticks_since_landing = self.ticks_since_landing.saturating_add(1);
        for event in world.events() {
            match *event {
                Event::Respawned => *self = Self::new(world),
                Event::Landed { speed } if speed >= HARD_LANDING_SPEED => {
                    self.ticks_since_landing = 0;
                }
                Event::Swung(_) | Event::Dashed | Event::WallJumped | Event::FeatherJumped => {
                    self.player = Player::default();
                }
                _ => {}
            }
        }
        let pace =
            if hero.state == HeroState::Run { hero.velocity.x.abs() / RUN_CLIP_SPEED } else { 1.0 };
        self.player.advance(TICK_SECONDS * pace);
        let was_striking = std::mem::replace(&mut self.striking, hero.state == HeroState::Attack);
        // A strike's last tick is still shown as one, so that nothing flickers before the next.
        if was_striking && !self.striking && world.events().is_empty() {
            return;
        }
        let shows_landing = match hero.state {
            HeroState::Idle => self.ticks_since_landing < LAND_TICKS,
            HeroState::Run => self.ticks_since_landing < RUNNING_LAND_TICKS,
            _ => false,
        };
        if !shows_landing {
            self.ticks_since_landing = u8::MAX;
        }
        // A dash has no direction until its freeze ends. The hero gathers itself meanwhile.
        let gathers = world.events().contains(&Event::Dashed);
        self.player.play(if shows_landing || gathers { "land" } else { clip(hero) });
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

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::sim::{Buttons, Level};
    use crate::view::art::Art;

    /// The clip that shows on each tick, and which of its frames.
    fn poses(ground: &str, holds: &[(usize, Buttons)]) -> Vec<(&'static str, usize)> {
        let text = format!("rules: modern\no{}{ground}", "\n.".repeat(6) + "\n");
        let mut world = World::new(Arc::new(Level::parse("poses", &text).unwrap()));
        let (mut view, sheet) = (HeroView::new(&world), Art::builtin().sheet("hero"));
        let ticks = holds.iter().flat_map(|&(ticks, buttons)| vec![buttons; ticks]);
        let poses = ticks.map(|buttons| {
            world.step(buttons);
            view.tick(&world);
            let is_shown =
                |&at: &usize| std::ptr::eq(&sheet.frames()[at], view.player.frame(sheet));
            let place = |clip: &'static crate::sheet::Clip| {
                Some((clip.name(), clip.frames().iter().position(is_shown)?))
            };
            sheet.clips().iter().find_map(place).unwrap()
        });
        poses.collect()
    }

    #[test]
    fn a_jump_plays_its_clips_in_order_and_lands_only_once() {
        let holds = [(44, Buttons::JUMP | Buttons::RIGHT), (20, Buttons::empty())];
        let mut clips: Vec<_> =
            poses("@.........\n##########", &holds).iter().map(|pose| pose.0).collect();
        clips.dedup();
        assert_eq!(clips, ["jump", "apex", "fall", "land", "run", "idle"]);
    }

    #[test]
    fn the_same_strike_twice_starts_its_clip_twice() {
        let holds = [
            (1, Buttons::JUMP),
            (5, Buttons::ATTACK),
            (1, Buttons::empty()),
            (12, Buttons::ATTACK),
        ];
        let poses = poses("@\n.\n.\n.\n.\n.\n.\n.", &holds);
        assert_eq!([poses[1], poses[15], poses[16]], [0, 4, 0].map(|at| ("strike-air", at)));
    }

    #[test]
    fn a_hit_holds_the_strike_through_its_freeze() {
        let poses = poses("@B\n##", &[(10, Buttons::ATTACK)]);
        assert_eq!(poses[3..9], [("strike1", 1); 6]);
        assert_eq!(poses[9], ("strike1", 2));
    }
}
