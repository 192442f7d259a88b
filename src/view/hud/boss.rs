//! The boss's health, shown while it is awake, as a pip for each hit that it can still take.

use super::style::{INK, plate};
use crate::raster::{Color, Draw, DrawList, Font, Rect};
use crate::sim::World;
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH, looks};

/// A pip's least width with its gap, and the width that few pips grow to fill, in pixels.
const PIP: i32 = 6;
const PIPS: i32 = 150;
/// The least width kept for the name, in pixels.
const LABEL: i32 = 48;
/// How long a lost pip glows, in ticks.
const GLOW_TICKS: u8 = 17;

#[derive(Default)]
pub struct BossBar {
    name: &'static str,
    /// The most health that the boss has been seen with.
    full: u32,
    /// `None` while none is fighting.
    health: Option<u32>,
    glow_ticks: u8,
}

impl BossBar {
    pub fn tick(&mut self, world: &World) {
        let fight = looks::fighting_boss(world.actors());
        if let Some((boss, _)) = fight.filter(|(boss, _)| boss.name != self.name) {
            *self = Self { name: boss.name, ..Self::default() };
        }
        let health = fight.map(|(_, health)| health);
        let is_hurt = health.is_some() && health < self.health;
        self.glow_ticks = if is_hurt { GLOW_TICKS } else { self.glow_ticks.saturating_sub(1) };
        (self.health, self.full) = (health, self.full.max(health.unwrap_or(0)));
    }

    pub fn list(&self, list: &mut DrawList) {
        let Some(health) = self.health else { return };
        let label = LABEL.max(Font::builtin().size(self.name)[0] + 8);
        let step = PIP.max(PIPS / self.full.max(1) as i32);
        let width = label + step * self.full as i32 + 4;
        let bar = Rect::new((FRAME_WIDTH - width) / 2, FRAME_HEIGHT - 22, width, 15);
        plate(bar, list);
        list.push("boss", Draw::text(self.name, INK).at(bar.x + 6, bar.y + 1));
        for number in 0..self.full {
            let pip = Rect::new(bar.x + label + step * number as i32, bar.y + 4, step - 1, 7);
            let shades =
                if number < health { [0xa81f2e, 0xe2452b, 0xffa447] } else { [0x2a2444; 3] };
            for (h, shade) in [7, 5, 1].into_iter().zip(shades) {
                list.push("boss", Draw::rect(Rect { h, ..pip }, Color::hex(shade)));
            }
            if number == health {
                let glow = Color::WHITE.faded(self.glow_ticks * (u8::MAX / GLOW_TICKS));
                list.push("boss", Draw::rect(pip, glow));
            }
        }
    }
}
