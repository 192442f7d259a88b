//! The people who stand in a level.

use super::FrameContext;
use crate::raster::DrawList;

pub(super) fn list<'a>(_context: FrameContext<'a>, _list: &mut DrawList<'a>) {}
