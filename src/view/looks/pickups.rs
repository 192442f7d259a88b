//! What can be taken: coins, embers, keys, the gem, relics, crystals and feathers, and the lamp.

use super::{ActorLook, Carry, Look, Manner, Pitch, Response};
use crate::sim::kinds::coin::{self, Coin};
use crate::sim::kinds::lamp::{self, Lamp};
use crate::sim::kinds::refill::{self, Growth, Refill};
use crate::sim::kinds::treasure::{self, Treasure};
use crate::sound::Effect;
use crate::view::effects::styles::*;
use crate::view::effects::{Effects, Point};
use crate::view::light::{GLITTER, GOLD, ICE, Reach, VIOLET};

// The HUD counts these, or the hero carries them.
pub const COIN: Look = Look::new("coin", "spin").glowing(Reach::Small, GLITTER);
pub const EMBER: Look = Look::new("ember", "glow").glowing(Reach::Small, GLITTER);
pub const KEY: Look = Look::new("key", "float").glowing(Reach::Small, GLITTER);
pub const GEM: Look = Look::new("gem", "shine").glowing(Reach::Medium, VIOLET);
pub const FEATHER: Look = Look::new("feather", "ready").glowing(Reach::Small, GOLD);

pub(super) const EMBER_TAKEN: Response = Response::new(Effect::Ember, |effects, at| {
    effects.particles.place(&GOLD_RING, at, 11.0);
    effects.particles.burst(&CINDER, 9, at, 1.9);
    effects.flare(at, Reach::Medium, GOLD);
})
.pitched(Pitch::Climbing);

fn gold_burst(effects: &mut Effects, at: Point) {
    effects.particles.place(&GOLD_RING, at, 13.0);
    effects.particles.burst(&GOLD_STAR, 6, at, 2.4);
    effects.flare(at, Reach::Medium, GOLD);
}

pub(super) fn ice_burst(effects: &mut Effects, at: Point) {
    effects.particles.place(&ICE_RING, at, 36.0);
    effects.particles.burst(&ICE_STAR, 14, at, 3.2);
    effects.flare(at, Reach::Large, ICE);
}

impl ActorLook for Coin {
    const MANNER: Manner = Manner::Bobbing;

    fn look(state: coin::State) -> Look {
        match state {
            coin::State::Coin => COIN,
            coin::State::Ember => EMBER,
        }
    }

    fn respond(coin::Deed::Taken: coin::Deed) -> Response {
        Response::new(Effect::Coin, gold_burst).pitched(Pitch::Climbing)
    }
}

impl ActorLook for Lamp {
    fn look(state: lamp::State) -> Look {
        let clip = match state {
            lamp::State::Dark => "dark",
            lamp::State::Lit => "lit",
        };
        // This is the glow that marks it out from afar. `Kindling` adds the flame's light and sparks.
        Look::new("lamp", clip).glowing(Reach::Large, GOLD.faded(170))
    }

    fn respond(lamp::Deed::Lit: lamp::Deed) -> Response {
        Response::heard(Effect::Lamp).pitched(Pitch::Fixed).carrying(Carry::Everywhere)
    }
}

impl ActorLook for Treasure {
    fn look(treasure: Self) -> Look {
        match treasure {
            Self::Key => KEY,
            Self::Gem => GEM,
            Self::DashRelic => Look::new("relic", "dash").glowing(Reach::Medium, ICE),
            Self::BladeRelic => Look::new("relic", "blade").glowing(Reach::Medium, ICE),
        }
    }

    fn respond(deed: treasure::Deed) -> Response {
        use treasure::Deed::*;
        match deed {
            Key => Response::new(Effect::Key, gold_burst),
            Gem => Response::new(Effect::Gem, |effects, at| {
                effects.particles.place(&PALE_RING, at, 28.0);
                effects.particles.burst(&VIOLET_STAR, 16, at, 4.0);
                effects.flare(at, Reach::Large, VIOLET);
            })
            .pitched(Pitch::Fixed),
            Relic(_) => Response::new(Effect::Relic, ice_burst).pitched(Pitch::Fixed),
        }
    }
}

impl ActorLook for Refill {
    fn look(state: refill::State) -> Look {
        let (ready, growth) = match state {
            refill::State::Feather(growth) => (FEATHER, growth),
            refill::State::Crystal(growth) => {
                (Look::new("crystal", "ready").glowing(Reach::Medium, ICE), growth)
            }
        };
        match growth {
            Growth::Spent => Look::new(ready.sheet, "spent"),
            Growth::Returning => Look::new(ready.sheet, "return"),
            Growth::Ready => ready,
        }
    }

    fn respond(deed: refill::Deed) -> Response {
        use refill::Deed::*;
        match deed {
            GaveDash => Response::new(Effect::Crystal, |effects, at| {
                effects.particles.place(&ICE_RING, at, 18.0);
                effects.particles.burst(&SHARD, 8, at, 1.8);
                effects.flare(at, Reach::Medium, ICE);
            }),
            GaveJump => Response::new(Effect::Feather, |effects, at| {
                effects.particles.place(&FEATHER_RING, at, 15.0);
                effects.particles.burst(&DOWN, 8, at, 2.2);
            }),
            Returned => Response::new(Effect::Regrow, |effects, at| {
                effects.particles.gather(&WISP, 6, at, 16.0);
            }),
        }
    }
}
