//! Follows each beam of light from mirror to mirror.

use crate::sim::Actor;
use crate::sim::step_context::StepContext;

pub(super) fn shine(_context: &mut StepContext, _actors: &mut [Actor]) {}
