//! What a level is furnished with: blocks, doors, springs, platforms, checkpoints and signs.

use super::pickups::ice_burst;
use super::{ActorLook, Look, Pitch, Response};
use crate::sim::NoDeed;
use crate::sim::kinds::{breakable, checkpoint, crumble, door, platform, sign, spring};
use crate::sound::Effect;
use crate::view::effects::styles::*;
use crate::view::light::{GOLD, ICE, MINT, Reach};

impl ActorLook for breakable::Breakable {
    fn look(state: breakable::State) -> Look {
        match state {
            breakable::State::Whole => Look::new("block", "whole"),
            breakable::State::Broken => Look::new("block", "break"),
        }
    }

    fn respond(breakable::Deed::Broke: breakable::Deed) -> Response {
        Response::new(Effect::Break, |effects, at| {
            effects.particles.burst(&DUST, 6, at, 1.8);
            effects.particles.spray(&RUBBLE, 9, at, [0.0, -1.6], 1.7);
            effects.shake(2.0);
        })
    }
}

impl ActorLook for crumble::Crumble {
    fn look(state: crumble::State) -> Look {
        use crumble::State::*;
        let clip = match state {
            Whole => "whole",
            Shaking => "shake",
            Gone => "gone",
            Returning => "return",
        };
        Look::new("crumble", clip)
    }

    fn respond(deed: crumble::Deed) -> Response {
        use crumble::Deed::*;
        match deed {
            Shook => Response::new(Effect::Shake, |effects, [x, y]| {
                effects.particles.spray(&GRIT, 4, [x, y + 8.0], [0.0, 0.2], 0.5);
            }),
            Crumbled => Response::new(Effect::Crumble, |effects, at| {
                effects.particles.spray(&RUBBLE, 4, at, [0.0; 2], 0.8);
            }),
            Returned => Response::new(Effect::Regrow, |effects, at| {
                effects.particles.burst(&DUST, 5, at, 1.4);
            }),
        }
    }
}

impl ActorLook for door::Door {
    fn look(state: door::State) -> Look {
        use door::State::*;
        let clip = match state {
            Top => "top",
            Lock => "lock",
            Bars => "bars",
            Opening => "open",
        };
        Look::new("door", clip)
    }

    fn respond(door::Deed::Opened: door::Deed) -> Response {
        Response::new(Effect::Door, |effects, at| {
            effects.particles.burst(&GOLD_STAR, 10, at, 3.0);
            effects.flare(at, Reach::Large, GOLD);
            effects.shake(1.5);
        })
    }
}

impl ActorLook for spring::Spring {
    fn look(state: spring::State) -> Look {
        use spring::State::*;
        let clip = match state {
            OnFloor => "up",
            FiringUp => "up-fire",
            OnWall => "side",
            FiringSideways => "side-fire",
        };
        Look::new("spring", clip)
    }

    fn respond(spring::Deed::Threw: spring::Deed) -> Response {
        Response::new(Effect::Spring, |effects, at| {
            effects.particles.place(&PALE_RING, at, 13.0);
            effects.particles.burst(&DUST, 6, at, 1.5);
        })
    }
}

impl ActorLook for platform::Platform {
    fn look(state: platform::State) -> Look {
        match state {
            platform::State::Running => Look::new("platform", "move"),
            platform::State::Waiting => Look::new("platform", "wait").glowing(Reach::Small, MINT),
        }
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}

impl ActorLook for checkpoint::Checkpoint {
    fn look(state: checkpoint::State) -> Look {
        match state {
            checkpoint::State::Dark => Look::new("checkpoint", "dark"),
            checkpoint::State::Lit => Look::new("checkpoint", "lit").glowing(Reach::Large, ICE),
        }
    }

    fn respond(deed: checkpoint::Deed) -> Response {
        use checkpoint::Deed::*;
        match deed {
            Lit => Response::new(Effect::Checkpoint, ice_burst).pitched(Pitch::Fixed),
            Refused(_) => Response::new(Effect::Refusal, |effects, at| {
                effects.particles.spray(&DUST, 3, at, [0.0, -1.0], 0.4);
            }),
        }
    }
}

impl ActorLook for sign::Sign {
    fn look((): ()) -> Look {
        Look::new("sign", "stand")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}
