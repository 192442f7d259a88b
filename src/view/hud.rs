//! What is written over the picture: coins left, lives, and the level's name as it starts.

use std::fmt::Write;

use super::{FRAME_WIDTH, Shot};
use crate::raster::{Color, Draw, DrawList};
use crate::sim::{Run, World};

const INK: Color = Color::hex(0xe6f0ff);
const SHADOW: Color = Color::hex(0x0b0d21);
/// How long the level's name shows, and how much of that it spends fading.
const NAME_SECONDS: f64 = 2.5;
const FADE_SECONDS: f64 = 0.5;

/// What the HUD shows that a world does not know.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hud {
    /// The lives left, where they are counted.
    pub lives: Option<u32>,
}

#[derive(Default)]
pub(super) struct HudView {
    hud: Hud,
    coins: String,
}

impl HudView {
    pub fn update(&mut self, world: &World, hud: Hud) {
        self.hud = hud;
        self.coins.clear();
        write!(self.coins, "{}", world.coins_left()).expect("a string takes any text");
    }

    pub fn list<'a>(&'a self, shot: Shot<'a>, list: &mut DrawList<'a>) {
        list.push("hud", shot.art.sheet("coin").frame_at("spin", 0.0).draw().at(16, 21));
        label(Draw::text(&self.coins, INK).scale(2.0), [27, 3], list);
        if let Some(lives) = self.hud.lives {
            for life in 0..Run::LIVES {
                let heart = shot
                    .art
                    .sheet("heart")
                    .frame_at(if life < lives { "full" } else { "empty" }, 0.0);
                list.push(
                    "hud",
                    heart.draw().at(FRAME_WIDTH - 12 * (Run::LIVES - life) as i32 - 2, 20),
                );
            }
        }
        let opacity = ((NAME_SECONDS - shot.seconds()) / FADE_SECONDS * 255.0) as u8;
        if opacity > 0 {
            let name =
                Draw::text(shot.world.level().name(), INK).centered().scale(2.0).opacity(opacity);
            label(name, [FRAME_WIDTH / 2, 44], list);
        }
    }
}

fn label<'a>(text: Draw<'a>, [x, y]: [i32; 2], list: &mut DrawList<'a>) {
    list.push("hud", text.at(x + 2, y + 2).flash(SHADOW));
    list.push("hud", text.at(x, y));
}
