//! How the optics look.

use super::{ActorLook, Look, Response};
use crate::sim::NoDeed;
use crate::sim::kinds::{lens, mirror, sunstone};

impl ActorLook for lens::Lens {
    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}

impl ActorLook for mirror::Mirror {
    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}

impl ActorLook for sunstone::Sunstone {
    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}
