//! Mossback: his clips, the lane of his charge, and the teeth where he will burst up.

use super::marks::{self, MAGENTA, RED, YELLOW};
use super::{eased, loud};
use crate::raster::{Color, DrawList};
use crate::sim::kinds::mossback::tuning::BURST_SIZE;
use crate::sim::kinds::mossback::{Deed, Mossback, State};
use crate::sim::{Facts, Vec2};
use crate::sound::{Effect, Piece};
use crate::view::actors::{Easel, Layer, foot};
use crate::view::effects::styles::*;
use crate::view::light::{GOLD, ICE, MINT, Reach};
use crate::view::looks::{ActorLook, Boss, Look, Pitch, Response};
use crate::view::to_pixels;

impl ActorLook for Mossback {
    const BOSS: Option<Boss> = Some(Boss {
        name: "Mossback",
        music: Piece::Mossback,
        flash: Color::rgba(255, 240, 170, 170),
    });

    fn look(state: State) -> Look {
        let (clip, glow) = match state {
            State::Sleep => return Look::new("mossback", "boulder"),
            State::Wake => ("wake", MINT.faded(90)),
            State::Rest => ("idle", MINT.faded(90)),
            State::TellCharge => ("tell-charge", RED),
            State::Charge => ("charge", RED),
            State::Skid => ("skid", MINT.faded(90)),
            State::Tumble => ("tumble", MINT.faded(90)),
            State::Dazed => ("dazed", ICE),
            State::Hurt => ("hurt", GOLD),
            State::Rise => ("rise", MINT.faded(90)),
            State::TellStones => ("tell-stones", YELLOW),
            State::Stamp => ("stamp", YELLOW.faded(120)),
            State::TellBurrow => ("tell-burrow", MAGENTA),
            State::Tunnel => ("tunnel", MAGENTA.faded(120)),
            State::TellBurst => ("tell-burst", MAGENTA),
            State::Burst => ("burst", MAGENTA),
            State::Roar => ("roar", MINT),
            State::Yawn => ("yawn", GOLD.faded(110)),
            State::Slumber => ("slumber", GOLD.faded(110)),
        };
        Look::new("mossback", clip).glowing(Reach::Large, glow)
    }

    fn respond(deed: Deed) -> Response {
        match deed {
            Deed::Stirred => loud(Effect::Roll, |effects, [x, y]| {
                effects.kick_up([x, y], 8, 4.0);
                effects.particles.spray(&DOWN, 24, [x, y - 50.0], [0.0, -1.0], 3.5);
                effects.shake(3.0);
            }),
            Deed::Roared => loud(Effect::Roar, |effects, at| {
                effects.particles.place(&FEATHER_RING, at, 110.0);
                effects.particles.burst(&DOWN, 30, at, 8.0);
                effects.shake(4.0);
            }),
            Deed::Snorted => loud(Effect::Snort, |_, _| {}),
            Deed::Charged => loud(Effect::Stampede, |effects, at| effects.kick_up(at, 8, 4.0)),
            Deed::Crashed => loud(Effect::Crash, |effects, at| {
                effects.particles.place(&PALE_RING, at, 50.0);
                effects.particles.burst(&RUBBLE, 22, at, 3.6);
                effects.particles.burst(&DUST, 14, at, 3.0);
                effects.shake(5.0);
            })
            .rumbling(0.8, 0.3, 250),
            Deed::Reared => loud(Effect::Whistle, |_, _| {}),
            Deed::Dug => loud(Effect::Roll, |effects, [x, y]| {
                effects.particles.spray(&RUBBLE, 14, [x, y - 4.0], [0.0, -3.0], 2.0);
            }),
            Deed::Heaved => loud(Effect::Bristle, |effects, _| effects.shake(1.5)),
            Deed::Burst => loud(Effect::Slam, |effects, [x, y]| {
                effects.particles.spray(&RUBBLE, 30, [x, y - 6.0], [0.0, -4.0], 2.4);
                effects.kick_up([x, y], 8, 4.0);
                effects.shake(4.0);
            })
            .rumbling(0.7, 0.2, 200),
            Deed::Bounced => Response::new(Effect::Bounce, |effects, at| {
                effects.particles.spray(&DOWN, 8, at, [0.0, -1.0], 2.0);
            }),
            Deed::Winded => loud(Effect::Stomp, |effects, at| {
                effects.particles.place(&GOLD_RING, at, 56.0);
                effects.particles.wheel(&GOLD_STAR, 12, at, 5.0);
                effects.shake(3.0);
            })
            .flashing()
            .rumbling(0.5, 0.4, 120),
            Deed::Yawned => loud(Effect::Puff, |effects, at| {
                effects.particles.burst(&LAMP_MOTE, 24, at, 4.0);
            })
            .pitched(Pitch::Fixed),
        }
    }

    fn paint<'a>(
        &self,
        Easel { context, actor, layer, .. }: Easel<'a, '_>,
        list: &mut DrawList<'a>,
    ) {
        let (pose, [x, y]) = (self.pose(), foot(context, actor));
        match pose.state {
            _ if layer != Layer::Harmless => {}
            State::TellCharge | State::Charge => {
                let (end, is_wall) = self.lane();
                let [end, _] = context.pixel(Vec2 { x: end, y: 0.0 });
                marks::lane(context, [x, end], y, RED, list);
                if is_wall {
                    marks::star([end, y - 28], 13.0, RED, list);
                }
            }
            State::TellBurst => {
                let [w, h] = BURST_SIZE.map(to_pixels);
                let grown = h as f32 * eased(pose.since.unwrap_or(0) as f32, 12);
                marks::teeth([x, y], w / 2 + 4, grown as i32, MAGENTA, list);
            }
            _ => {}
        }
    }
}
