//! Water, as it is seen.

use super::FrameContext;
use super::hero::HeroView;
use super::light::Lighting;
use crate::raster::DrawList;
use crate::sim::World;

pub(super) struct WaterView;

impl WaterView {
    pub fn new(_world: &World) -> Self {
        Self
    }

    pub fn tick(&mut self, _world: &World) {}

    /// Draws what lies behind the rock.
    pub fn list_behind<'a>(&'a self, _context: FrameContext<'a>, _list: &mut DrawList<'a>) {}

    /// Draws what lies in front of the hero.
    pub fn list<'a>(
        &'a self,
        _context: FrameContext<'a>,
        _lighting: &'a Lighting,
        _hero: &'a HeroView,
        _list: &mut DrawList<'a>,
    ) {
    }
}
