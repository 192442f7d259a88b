//! How the creatures look.

use super::{ActorLook, Look, Response};
use crate::sim::NoDeed;
use crate::sim::kinds::{burr, puffball, shardling, wisp};

impl ActorLook for puffball::Puffball {
    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}

impl ActorLook for burr::Burr {
    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}

impl ActorLook for shardling::Shardling {
    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}

impl ActorLook for wisp::Wisp {
    fn look((): ()) -> Look {
        Look::new("block", "whole")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}
