//! How the bosses look.

use super::{ActorLook, Look, Response};
use crate::sim::NoDeed;
use crate::sim::kinds::{hearth, missile, mossback, prism, snuffer};

impl ActorLook for mossback::Mossback {
    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}

impl ActorLook for prism::Prism {
    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}

impl ActorLook for snuffer::Snuffer {
    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}

impl ActorLook for missile::Missile {
    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}

impl ActorLook for hearth::Hearth {
    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}
