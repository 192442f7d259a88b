//! How water, wind and swap blocks look and sound. One actor stands for all the cells of each, so it
//! paints those that are in the frame. Water's own picture is in `view::water`.

mod streaks;

use super::{ActorLook, Look, Manner, Pitch, Response};
use crate::raster::{Color, DrawList};
use crate::sim::kinds::swap::Set;
use crate::sim::kinds::{swap, water, wind};
use crate::sim::{AnyDeed, Event, Vec2};
use crate::sound::Effect;
use crate::view::TILE;
use crate::view::actors::{Easel, Layer};
use crate::view::cells::Cells;
use crate::view::effects::styles::{Form, ParticleStyle};

const DROP: ParticleStyle = ParticleStyle {
    form: Form::Chip,
    ramp: &[0xffffff, 0xc8f6ff, 0x78d8f0],
    opacity: 230,
    size: 2.2,
    ticks: 26,
    gravity: 0.17,
    drag: 0.01,
    bounces: true,
};
const SPRAY: ParticleStyle = ParticleStyle { form: Form::Streak, ticks: 16, ..DROP };
/// The opacity of a block that waits for the hero to leave it.
const WAITING: u8 = 90;

impl ActorLook for water::Water {
    const MANNER: Manner = Manner::Painted;

    fn look((): ()) -> Look {
        Look::new("swap", "first-open")
    }

    fn respond(deed: water::Deed) -> Response {
        match deed {
            water::Deed::Entered => Response::new(Effect::Splash, |effects, [x, y]| {
                for side in [-1.0, 1.0] {
                    let at = [x + 4.0 * side, y - 4.0];
                    effects.particles.spray(&DROP, 6, at, [0.8 * side, -2.0], 0.8);
                    effects.particles.spray(&SPRAY, 3, at, [0.5 * side, -2.6], 0.6);
                }
            }),
            water::Deed::Left => Response::new(Effect::Surface, |effects, at| {
                effects.particles.spray(&DROP, 9, at, [0.0, -2.2], 1.0);
                effects.particles.spray(&SPRAY, 4, at, [0.0, -3.4], 0.6);
            }),
            water::Deed::Stroked => Response::heard(Effect::Stroke),
        }
    }
}

impl ActorLook for wind::Wind {
    const MANNER: Manner = Manner::Painted;

    fn look((): ()) -> Look {
        Look::new("swap", "first-open")
    }

    fn respond(deed: wind::Deed) -> Response {
        match deed {
            wind::Deed::Warned => Response::heard(Effect::Whistle).pitched(Pitch::Fixed),
            wind::Deed::Gusted => Response::heard(Effect::Gust),
        }
    }

    fn paint<'a>(&self, easel: Easel<'a, '_>, list: &mut DrawList<'a>) {
        if easel.layer == Layer::Harmless {
            streaks::list(*self, easel.context, list);
        }
    }
}

impl ActorLook for swap::SwapBlock {
    const MANNER: Manner = Manner::Painted;

    fn look((): ()) -> Look {
        Look::new("swap", "first")
    }

    fn respond(swap::Deed::Swapped: swap::Deed) -> Response {
        Response::heard(Effect::Swap)
    }

    fn paint<'a>(&self, Easel { context, layer, .. }: Easel<'a, '_>, list: &mut DrawList<'a>) {
        if layer != Layer::Harmless {
            return;
        }
        let (grid, hero) = (context.world.level().grid(), context.world.hero());
        let (sheet, fresh) = (context.art.sheet("swap"), self.freshness(hero));
        let flash =
            Color::WHITE.faded(if context.options.flashes { (170.0 * fresh) as u8 } else { 0 });
        let blocks =
            Cells::of(context.area, 0, |col, row| grid.medium(col, row).swap.is_some()).runs();
        for (x, y) in
            blocks.flat_map(|it| (it.x..it.right()).step_by(TILE as usize).map(move |x| (x, it.y)))
        {
            let (col, row) = ((x + context.area.x) / TILE, (y + context.area.y) / TILE);
            let Some(cell) = grid.medium(col, row).swap else { continue };
            // A clip has a frame, one second long, for each way that a cell can be joined.
            let joins = [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().fold(0, |bits, (dx, dy)| {
                bits << 1 | u8::from(grid.medium(col + dx, row + dy).swap == Some(cell))
            });
            let [solid, open] = match cell.set {
                Set::First => ["first", "first-open"],
                Set::Second => ["second", "second-open"],
            }
            .map(|clip| {
                sheet.frame_at(clip, f64::from(joins) + 0.5).draw().at(x + TILE / 2, y + TILE)
            });
            if cell.is_solid(grid, hero) {
                list.push("swap", solid.flash(flash));
            } else {
                let left =
                    if cell.set == Set::due(hero) { WAITING } else { (24.0 + 110.0 * fresh) as u8 };
                list.push("swap", solid.opacity(left));
                list.push("swap", open);
            }
        }
    }
}

/// Where the hero has broken the water's surface, and whether that was on the way in.
pub fn splash(event: &Event) -> Option<(Vec2, bool)> {
    let act = event.act()?;
    match act.deed {
        AnyDeed::Water(water::Deed::Entered) => Some((act.at, true)),
        AnyDeed::Water(water::Deed::Left) => Some((act.at, false)),
        _ => None,
    }
}
