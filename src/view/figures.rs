//! The people who stand in a level.

use super::FrameContext;
use crate::raster::DrawList;
use crate::sim::World;

#[derive(Default)]
pub(super) struct Figures {
    pub lull: u32,
}
impl Figures {
    pub fn tick(&mut self, _world: &World) {}
    pub fn list<'a>(&'a self, _context: FrameContext<'a>, _list: &mut DrawList<'a>) {}
}
