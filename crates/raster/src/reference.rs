//! The definition of every operation, a pixel at a time and as plain as it can be.
//! Tests hold each vector level to exactly these pixels.

use super::job::{Job, Mapping, Ramp, Source, Target};
use super::shader::{Depths, Sampler, Shader};
use super::style::Style;
use super::{Blend, Color};

pub(super) fn run(job: &Job, target: Target, mut depths: Option<Depths>) {
    let rows = target.pixels.chunks_mut(target.stride).take(job.bounds.h as usize);
    for (y, row) in rows.enumerate() {
        for (x, beneath) in row[..job.bounds.w as usize].iter_mut().enumerate() {
            if !job.outline.contains(x, y) {
                continue;
            }
            let source = fetch(job.source, x, y);
            if let (Source::Shader(Shader::Facet(facet)), Some(depths)) = (job.source, &mut depths)
            {
                let (nearness, stored) =
                    (facet.at(x, y).1, &mut depths.nearness[y * depths.stride + x]);
                let is_in_front = nearness >= *stored;
                if !is_in_front {
                    continue;
                }
                if source != Color::TRANSPARENT {
                    *stored = nearness;
                }
            }
            *beneath = combine(job.style, source, *beneath);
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
        Source::Mapped(image, ref mapping) => {
            let [column, row] =
                mapped(mapping, x, y).map(|at| (at >> mapping.fraction_bits) as i32);
            image.padded()[image.index(mapping.part.x + column, mapping.part.y + row)]
        }
        Source::Shader(Shader::Sampled(sampler, mapping)) => {
            let excess = mapping.fraction_bits - Sampler::FRACTION_BITS;
            sampler.at(mapped(mapping, x, y).map(|at| at >> excess))
        }
        Source::Shader(Shader::Stroke(stroke)) => stroke.at(x, y),
        Source::Shader(Shader::Facet(facet)) => facet.at(x, y).0,
        Source::Ramp(ref ramp) => {
            let step =
                (ramp.progress.at(x, y) as u32 + ramp.threshold(x, y)) >> Ramp::FRACTION_BITS;
            ramp.colors[0].mix(ramp.colors[1], ((step * ramp.weight_per_step()) >> 16) as u8)
        }
        Source::Tiles { layer, first } => layer.repeating_pixel(first[0] + x, first[1] + y),
    }
}

/// The column and the row that a pixel shows, in fixed point.
fn mapped(mapping: &Mapping, x: usize, y: usize) -> [u32; 2] {
    [0, 1].map(|axis| {
        let at = mapping.planes[axis].at(x, y);
        (if mapping.repeat { at % mapping.periods()[axis] } else { at }) as u32
    })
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
        Blend::Screen => {
            let Color { r, g, b, a } = source;
            source.plus(beneath.times(Color { r: !r, g: !g, b: !b, a: !a }))
        }
        Blend::Subtract => Color {
            r: beneath.r.saturating_sub(source.r),
            g: beneath.g.saturating_sub(source.g),
            b: beneath.b.saturating_sub(source.b),
            a: beneath.a,
        },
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
