//! A second, translucent hero from another world, such as a best run played beside this one.

use super::hero::HeroView;
use super::{FrameContext, between};
use crate::raster::{Color, DrawList};
use crate::sheet::Sheet;
use crate::sim::{Vec2, World};

const PALLOR: Color = Color::rgba(150, 220, 255, 130);
const OPACITY: u8 = 120;

pub(super) struct Ghost {
    hero: HeroView,
    /// Its soles a tick ago.
    before: Vec2,
}

impl Ghost {
    pub fn new(world: &World) -> Self {
        let hero = HeroView::new(world);
        Self { before: hero.feet(), hero }
    }

    pub fn tick(&mut self, world: &World, sheet: &Sheet) {
        self.before = self.hero.feet();
        self.hero.tick(world, sheet);
    }

    pub fn list<'a>(&self, context: FrameContext<'a>, list: &mut DrawList<'a>) {
        let [x, y] = context.pixel(between(self.before, self.hero.feet(), context.fraction));
        list.push(
            "ghost",
            self.hero.body(context.art.sheet("hero")).at(x, y).flash(PALLOR).opacity(OPACITY),
        );
    }
}
