//! The definition of every operation, a pixel at a time and as plain as it can be.
//! Tests hold each vector level to exactly these pixels.

use super::job::{Job, Ramp, Source, Target};
use super::style::Style;
use super::{Blend, Color};

pub(super) fn run(job: &Job, target: Target) {
    let rows = target.pixels.chunks_mut(target.stride).take(job.bounds.h as usize);
    for (y, row) in rows.enumerate() {
        for (x, beneath) in row[..job.bounds.w as usize].iter_mut().enumerate() {
            if job.outline.contains(x, y) {
                *beneath = combine(job.style, fetch(job.source, x, y), *beneath);
            }
        }
    }
}

fn fetch(source: &Source, x: usize, y: usize) -> Color {
    match *source {
        Source::Solid(color) => color,
        Source::Rows { image, first, flip } => {
            let column = if flip[0] { first[0] - x } else { first[0] + x };
            let row = if flip[1] { first[1] - y } else { first[1] + y };
            image.padded()[image.index(column as i32, row as i32)]
        }
        Source::Mapped(ref mapping) => {
            let [column, row] = [0, 1].map(|axis| {
                let at = mapping.planes[axis].at(x, y);
                let at = if mapping.repeat { at % mapping.periods()[axis] } else { at };
                (at >> mapping.fraction_bits) as i32
            });
            mapping.image.padded()
                [mapping.image.index(mapping.part.x + column, mapping.part.y + row)]
        }
        Source::Ramp(ref ramp) => {
            let step =
                (ramp.progress.at(x, y) as u32 + ramp.threshold(x, y)) >> Ramp::FRACTION_BITS;
            ramp.colors[0].mix(ramp.colors[1], ((step * ramp.weight_per_step()) >> 16) as u8)
        }
        Source::Tiles { layer, first } => layer.repeating_pixel(first[0] + x, first[1] + y),
    }
}

fn combine(style: &Style, source: Color, beneath: Color) -> Color {
    let source = style.swapped(source);
    if style.blend == Blend::Masked && source == Color::TRANSPARENT {
        return beneath;
    }
    let source = if style.recolors() { style.recolored(source) } else { source };
    match style.blend {
        Blend::Copy | Blend::Masked if style.opacity == 255 => source,
        Blend::Copy | Blend::Masked => source.plus(beneath.faded(255 - style.opacity)),
        Blend::Alpha => source.plus(beneath.faded(255 - source.a)),
        Blend::Add => source.plus(beneath),
        Blend::Multiply => beneath.times(source.plus(Color::splat(255 - source.a))),
        Blend::Light => {
            let unlit = (256 - u32::from(source.a)) / 4;
            let light = |beneath: u8, source: u8| {
                let factor = (u32::from(source) + unlit).min(255);
                (u32::from(beneath) * factor / 64).min(255) as u8
            };
            let [r, g, b] = [
                light(beneath.r, source.r),
                light(beneath.g, source.g),
                light(beneath.b, source.b),
            ];
            Color { r, g, b, a: beneath.a }
        }
    }
}
