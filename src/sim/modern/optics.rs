//! What beams do once every actor has moved: they burn the hero, light mirrors and melt sunstones.

use crate::sim::step_context::StepContext;
use crate::sim::{Actor, Kind, Rect};

pub(super) fn shine(context: &mut StepContext, actors: &mut [Actor]) {
    for index in 0..actors.len() {
        match actors[index].kind {
            Kind::Lens(mut lens) => {
                let mut meets_hero = false;
                if let Some(mut beam) = lens.beam(actors[index].body) {
                    while let Some(ray) = beam.next_ray(context.grid, actors).filter(|it| it.burns)
                    {
                        meets_hero |= ray.meets_hero(context);
                        match ray.target.map(|target| &mut actors[target].kind) {
                            Some(Kind::Mirror(mirror)) => mirror.light(),
                            Some(Kind::Sunstone(stone)) => stone.heat(),
                            _ => {}
                        }
                    }
                }
                lens.scorch(meets_hero, context);
                actors[index].kind = Kind::Lens(lens);
            }
            Kind::Sunstone(stone) if stone.spreads() => heat_beside(actors[index].body, actors),
            _ => {}
        }
    }
}

/// Heats the sunstones that share a side with `cell`.
fn heat_beside(cell: Rect, actors: &mut [Actor]) {
    for Actor { body, kind, .. } in actors {
        if let Kind::Sunstone(stone) = kind
            && (body.x - cell.x).abs() + (body.y - cell.y).abs() == 1.0
        {
            stone.heat();
        }
    }
}
