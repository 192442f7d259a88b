//! How water, wind and swap blocks look and sound.

use super::{ActorLook, Look, Manner, Response};
use crate::sim::kinds::{swap, water, wind};
use crate::sound::Effect;

impl ActorLook for water::Water {
    const MANNER: Manner = Manner::Painted;

    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: water::Deed) -> Response {
        Response::heard(match deed {
            water::Deed::Entered => Effect::Splash,
            water::Deed::Left => Effect::Surface,
            water::Deed::Stroked => Effect::Stroke,
        })
    }
}

impl ActorLook for wind::Wind {
    const MANNER: Manner = Manner::Painted;

    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: wind::Deed) -> Response {
        Response::heard(match deed {
            wind::Deed::Warned => Effect::Whistle,
            wind::Deed::Gusted => Effect::Gust,
        })
    }
}

impl ActorLook for swap::SwapBlock {
    const MANNER: Manner = Manner::Painted;

    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(swap::Deed::Swapped: swap::Deed) -> Response {
        Response::heard(Effect::Swap)
    }
}
