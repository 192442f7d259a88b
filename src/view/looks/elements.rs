//! How the elements look.

use super::{ActorLook, Look, Response};
use crate::sim::NoDeed;
use crate::sim::kinds::{swap, water, wind};

impl ActorLook for water::Water {
    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}

impl ActorLook for wind::Wind {
    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}

impl ActorLook for swap::SwapBlock {
    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}
