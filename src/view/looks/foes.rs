//! What can kill: moving lava, foes, bosses, and what they throw.

use super::bosses::marks::{self, MAGENTA, RED, YELLOW};
use super::{ActorLook, Boss, Carry, Look, Manner, Response};
use crate::raster::{Color, DrawList};
use crate::sim::kinds::{fireball, flyer, monster, rising_lava, shot};
use crate::sim::kinds::{turret, walker, warden, wave};
use crate::sim::{Facts, NoDeed, foe};
use crate::sound::{Effect, Piece};
use crate::view::actors::{Easel, Layer, foot};
use crate::view::effects::contact::splash;
use crate::view::effects::styles::*;
use crate::view::light::{FIRE, ICE, Reach, SMOULDER};

/// A small foe at any time but its tell.
const fn smouldering(sheet: &'static str, clip: &'static str) -> Look {
    Look::new(sheet, clip).glowing(Reach::Small, SMOULDER)
}

const fn burning(sheet: &'static str, clip: &'static str) -> Look {
    Look::new(sheet, clip).glowing(Reach::Medium, FIRE)
}

const DEFEAT: Response = Response::new(Effect::Defeat, |effects, at| {
    effects.explode(at, 1);
    effects.shake(2.0);
})
.flashing();

fn respond_to_foe(deed: foe::Deed) -> Response {
    match deed {
        foe::Deed::Warned => Response::heard(Effect::Tell),
        foe::Deed::Lunged => Response::new(Effect::Lunge, |effects, at| {
            effects.particles.burst(&DUST, 5, at, 1.4);
        }),
        foe::Deed::Fired => Response::new(Effect::Shot, |effects, at| {
            effects.particles.burst(&SPARK, 5, at, 1.8);
            effects.flare(at, Reach::Small, FIRE);
        }),
        foe::Deed::Wounded => Response::new(Effect::Wound, |effects, at| {
            effects.particles.spray(&LAVA_DROP, 6, at, [0.0, -1.6], 1.5);
        })
        .flashing(),
        foe::Deed::Defeated => DEFEAT,
    }
}

/// Under ember rules the Warden does not burst. Its fire goes out.
pub(super) const WARDEN_QUENCHED: Response = Response::new(Effect::Gutter, |effects, at| {
    effects.particles.burst(&SMOKE, 16, at, 2.4);
    effects.particles.spray(&CINDER, 20, at, [0.0, -0.6], 2.0);
    effects.shake(3.0);
})
.carrying(Carry::Far);

fn respond_to_boss(deed: foe::Deed) -> Response {
    match deed {
        foe::Deed::Warned => Response::heard(Effect::BossTell).carrying(Carry::Far),
        foe::Deed::Defeated => Response::new(Effect::BossDefeat, |effects, at| {
            effects.explode(at, 3);
            effects.shake(5.0);
        })
        .carrying(Carry::Far),
        foe::Deed::Lunged | foe::Deed::Fired | foe::Deed::Wounded => respond_to_foe(deed),
    }
}

impl ActorLook for fireball::Fireball {
    const MANNER: Manner = Manner::Molten;

    fn look(state: fireball::State) -> Look {
        use fireball::State::*;
        let clip = match state {
            Sliding => "slide",
            Bouncing => "bounce",
            Dripping => "drip",
        };
        Look::new("fireball", clip).glowing(Reach::Large, FIRE)
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}

impl ActorLook for rising_lava::RisingLava {
    const MANNER: Manner = Manner::Flood;

    fn look((): ()) -> Look {
        Look::new("lava", "rising")
    }

    fn respond(rising_lava::Deed::Stirred: rising_lava::Deed) -> Response {
        Response::new(Effect::Lava, |effects, at| {
            splash(effects, at, 16, 3.2);
            effects.shake(3.0);
        })
        .carrying(Carry::Everywhere)
    }
}

impl ActorLook for monster::Monster {
    fn look((): ()) -> Look {
        smouldering("monster", "walk")
    }

    fn respond(monster::Deed::Stomped: monster::Deed) -> Response {
        Response { sound: Effect::Stomp, ..DEFEAT }.rumbling(0.5, 0.4, 100)
    }
}

impl ActorLook for walker::Walker {
    fn look(state: walker::State) -> Look {
        use walker::State::*;
        match state {
            Walk => smouldering("walker", "walk"),
            Tell => burning("walker", "tell"),
            Charge => smouldering("walker", "charge"),
            Hurt => smouldering("walker", "hurt"),
            Die => smouldering("walker", "die"),
        }
    }

    fn respond(deed: foe::Deed) -> Response {
        respond_to_foe(deed)
    }
}

impl ActorLook for flyer::Flyer {
    fn look(state: flyer::State) -> Look {
        use flyer::State::*;
        match state {
            Hover | Return => smouldering("flyer", "fly"),
            Tell => burning("flyer", "tell"),
            Swoop => smouldering("flyer", "swoop"),
            Die => smouldering("flyer", "die"),
        }
    }

    fn respond(deed: foe::Deed) -> Response {
        respond_to_foe(deed)
    }
}

impl ActorLook for turret::Turret {
    fn look(state: turret::State) -> Look {
        use turret::State::*;
        match state {
            Idle => smouldering("turret", "idle"),
            Tell => burning("turret", "tell"),
            Fire => smouldering("turret", "fire"),
            Die => smouldering("turret", "die"),
        }
    }

    fn respond(deed: foe::Deed) -> Response {
        respond_to_foe(deed)
    }
}

impl ActorLook for shot::Shot {
    fn look(state: shot::State) -> Look {
        match state {
            shot::State::Hot => burning("shot", "hot"),
            shot::State::Returned => Look::new("shot", "returned").glowing(Reach::Medium, ICE),
            shot::State::Pop => burning("shot", "pop"),
        }
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}

impl ActorLook for warden::Warden {
    const BOSS: Option<Boss> = Some(Boss {
        name: "Warden",
        music: Piece::Boss,
        // Amber, since the white hero stands in front of it as it is hit.
        flash: Color::rgba(240, 140, 32, 190),
    });

    fn look(state: warden::State) -> Look {
        use warden::State::*;
        let clip = match state {
            Sleep => return Look::new("warden", "sleep").glowing(Reach::Medium, FIRE.faded(120)),
            Kneel => return Look::new("warden", "kneel"),
            Shiver => return Look::new("warden", "shiver").glowing(Reach::Medium, ICE.faded(90)),
            Wake => "wake",
            Rest => "idle",
            Walk => "walk",
            TellSlam => "tell-slam",
            Slam => "slam",
            TellSpit => "tell-spit",
            Spit => "spit",
            TellLeap => "tell-leap",
            Leap => "leap",
            Stunned => "stunned",
            Roar => "roar",
            Die => "die",
            Flinch => "hurt",
        };
        Look::new("warden", clip).glowing(Reach::Large, FIRE)
    }

    fn respond(deed: foe::Deed) -> Response {
        respond_to_boss(deed)
    }

    fn paint<'a>(&self, easel: Easel<'a, '_>, list: &mut DrawList<'a>) {
        let Easel { context, actor, layer, .. } = easel;
        if layer != Layer::Harmless || !context.world.level().rule_set().is_ember() {
            return;
        }
        let ([x, y], hero) = (foot(context, actor), context.world.hero().body);
        match self.pose().state {
            warden::State::TellSlam => {
                for end in [x - 130, x + 130] {
                    marks::lane(context, [x, end], y, RED, list);
                }
            }
            warden::State::TellSpit => {
                let waist =
                    [context.feet[0] - context.area.x, context.feet[1] - context.area.y - 11];
                marks::sight(waist, 17, YELLOW, list);
            }
            _ => {}
        }
        if let Some(landing) = self.landing(actor.body, hero) {
            marks::teeth(context.pixel(landing), 28, 40, MAGENTA, list);
        }
    }
}

impl ActorLook for wave::Wave {
    fn look((): ()) -> Look {
        burning("wave", "roll")
    }

    fn respond(deed: NoDeed) -> Response {
        match deed {}
    }
}
