//! Flattens the visible cels of one frame into a picture, unpacking one cel at a time.

use std::borrow::Cow;

use image::RgbaImage;

use super::blend::{Pixel, times};
use super::{Cel, Content, Depth, Drawing, Layer, Moment, Tileset, unpack};
use crate::files::Problem;

/// What a step costs at the least, in pixels, so that a great many tiny ones add up too.
const LEAST_COST: u64 = 256;

enum Step<'a> {
    /// Starts a clear picture for a group.
    Open,
    /// Lays the group's picture on the one below.
    Close(&'a Layer),
    Draw(&'a Layer, &'a Cel),
}

fn steps<'a>(drawing: &'a Drawing, frame: &'a Moment) -> Vec<Step<'a>> {
    let layers = &drawing.layers;
    let mut cels: Vec<_> = frame.cels.iter().filter(|(layer, _)| layers[**layer].shows).collect();
    cels.sort_by_key(|(layer, cel)| (**layer as i32 + i32::from(cel.lift), cel.lift));
    let close = |&group: &usize| Step::Close(&layers[group]);
    let (mut steps, mut open) = (Vec::new(), &[][..]);
    for (&layer, cel) in cels {
        let groups = &layers[layer].groups[..];
        let shared = groups.iter().zip(open).take_while(|(a, b)| a == b).count();
        steps.extend(open[shared..].iter().rev().map(close));
        steps.extend(groups[shared..].iter().map(|_| Step::Open));
        steps.push(Step::Draw(&layers[layer], cel));
        open = groups;
    }
    steps.extend(open.iter().rev().map(close));
    steps
}

/// How many pixels it takes to flatten a frame.
pub(super) fn cost(drawing: &Drawing, frame: &Moment) -> u64 {
    let area = |[w, h]: [i32; 2]| (w as u64 * h as u64).max(1);
    let costs = steps(drawing, frame).into_iter().map(|step| match step {
        Step::Open => area(drawing.size),
        Step::Close(_) => 0,
        Step::Draw(layer, cel) => {
            area(cel.size) * tileset(drawing, layer).map_or(1, |tileset| area(tileset.tile))
        }
    });
    costs.fold(0, |sum, cost| sum.saturating_add(cost.max(LEAST_COST)))
}

fn tileset<'a>(drawing: &'a Drawing, layer: &Layer) -> Option<&'a Tileset> {
    drawing.tilesets.get(&layer.tileset?)
}

pub(super) fn flatten(drawing: &Drawing, frame: &Moment) -> Result<RgbaImage, Problem> {
    let clear = || RgbaImage::new(drawing.size[0] as u32, drawing.size[1] as u32);
    let (mut picture, mut below) = (clear(), Vec::new());
    for step in steps(drawing, frame) {
        match step {
            Step::Open => below.push(std::mem::replace(&mut picture, clear())),
            Step::Close(group) => {
                let above = std::mem::replace(&mut picture, below.pop().unwrap_or_default());
                for (under, over) in picture.pixels_mut().zip(above.pixels()) {
                    under.0 = group.mode.blend(under.0, over.0, group.opacity);
                }
            }
            Step::Draw(layer, cel) => draw(drawing, frame, layer, cel, &mut picture)
                .map_err(|cause| Problem::new(format!("the layer `{}`: {cause}", layer.name)))?,
        }
    }
    Ok(picture)
}

fn draw(
    drawing: &Drawing,
    frame: &Moment,
    layer: &Layer,
    cel: &Cel,
    picture: &mut RgbaImage,
) -> Result<(), Problem> {
    let (data, depth) = (&drawing.file[cel.data.clone()], drawing.depth);
    let [w, h] = cel.size.map(|side| side as usize);
    let opacity = times(cel.opacity.into(), layer.opacity.into()) as u8;
    let mut put = |[x, y]: [usize; 2], stored: &[u8]| {
        let (x, y) = (cel.corner[0] + x as i32, cel.corner[1] + y as i32);
        if let Some(under) = picture.get_pixel_mut_checked(x as u32, y as u32) {
            under.0 = layer.mode.blend(under.0, colour(stored, depth, frame, layer), opacity);
        }
    };
    let data = match cel.content {
        Content::Raw => Cow::Borrowed(
            data.get(..w * h * depth.bytes()).ok_or(Problem::new("its pixels are cut short"))?,
        ),
        Content::Packed => unpack(data, w * h * depth.bytes())?.into(),
        Content::Tiles { .. } => unpack(data, w * h * 4)?.into(),
    };
    let (Content::Tiles { number, flips }, Some(tileset)) = (cel.content, tileset(drawing, layer))
    else {
        let pixels = data.chunks_exact(depth.bytes()).enumerate();
        pixels.for_each(|(at, stored)| put([at % w, at / w], stored));
        return Ok(());
    };
    let [tile_w, tile_h] = tileset.tile.map(|side| side as usize);
    let tiles = tileset.pixels.chunks_exact((tile_w * tile_h * depth.bytes()).max(1));
    for (at, &entry) in data.as_chunks().0.iter().enumerate() {
        let entry = u32::from_le_bytes(entry);
        let Some(tile) = tiles.clone().nth((entry & number) as usize) else { continue };
        let [across, down, diagonal] = flips.map(|bit| entry & bit != 0);
        for (within, stored) in tile.chunks_exact(depth.bytes()).enumerate() {
            let (x, y) = (within % tile_w, within / tile_w);
            let (x, y) = if diagonal { (y, x) } else { (x, y) };
            if x < tile_w && y < tile_h {
                let x = if across { tile_w - 1 - x } else { x };
                let y = if down { tile_h - 1 - y } else { y };
                put([at % w * tile_w + x, at / w * tile_h + y], stored);
            }
        }
    }
    Ok(())
}

fn colour(stored: &[u8], depth: Depth, frame: &Moment, layer: &Layer) -> Pixel {
    match depth {
        Depth::Rgba => [stored[0], stored[1], stored[2], stored[3]],
        Depth::Grey => [stored[0], stored[0], stored[0], stored[1]],
        Depth::Indexed { transparent } if stored[0] == transparent && !layer.is_background => {
            [0; 4]
        }
        Depth::Indexed { .. } => frame.palette[usize::from(stored[0])],
    }
}
