//! Reads an Aseprite file: a header, and then for each frame a list of chunks. Every number by which
//! one part refers to another is checked here, so that painting can rely on it.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::blend::{Mode, Pixel};
use super::bytes::Bytes;
use super::{Cel, Content, Depth, Drawing, Layer, Moment, Tileset, unpack};
use crate::files::Problem;
use crate::sheet::description::Description;
use crate::sheet::json::{Direction, Point, Slice, SliceBounds, SliceKey, Tag};
use crate::sheet::limits::{Allowance, check_sides};
use crate::sheet::reading::Number;

const FILE_MAGIC: u16 = 0xa5e0;
const FRAME_MAGIC: u16 = 0xf1fa;
const MAX_NESTING: usize = 32;

struct Reader<'a> {
    file: &'a [u8],
    drawing: Drawing,
    description: Description,
    has_opacity: bool,
    flattens_groups: bool,
    /// The groups round the next layer.
    open_groups: Vec<usize>,
    palette: Rc<[Pixel; 256]>,
    has_new_palette: bool,
    /// The tags whose user data is yet to follow.
    undescribed: Range<usize>,
    parts: Allowance,
    tile_pixels: Allowance,
}

/// The description has the tags and slices, and no pages yet.
pub(super) fn read(file: Vec<u8>) -> Result<(Drawing, Description), Problem> {
    let mut bytes = Bytes::new(&file);
    let (mut reader, frames) = Reader::new(&file, &mut bytes)?;
    for number in 0..frames {
        let mut place = bytes.left.start;
        reader.frame(&mut bytes, &mut place).map_err(|cause| {
            Problem::new(format!("frame {number}, at byte {place}: {}", cause.message))
        })?;
    }
    let Reader { drawing, description, .. } = reader;
    Ok((Drawing { file, ..drawing }, description))
}

impl<'a> Reader<'a> {
    /// Reads the header, and gives the number of frames.
    fn new(file: &'a [u8], bytes: &mut Bytes) -> Result<(Self, u16), Problem> {
        let foreign = || Problem::new("this is no Aseprite file: it lacks the header of one");
        let mut header = bytes.take(128).map_err(|_| foreign())?;
        header.take(4)?;
        if header.u16()? != FILE_MAGIC {
            return Err(foreign());
        }
        let (frames, size, bits, flags) =
            (header.u16()?, header.size()?, header.u16()?, header.u32()?);
        check_sides("the canvas", size)?;
        header.take(10)?;
        let depth = match bits {
            32 => Depth::Rgba,
            16 => Depth::Grey,
            8 => Depth::Indexed { transparent: header.u8()? },
            _ => return Err(Problem::new(format!("it has {bits} bits a pixel, not 8, 16 or 32"))),
        };
        let drawing = Drawing {
            file: Vec::new(),
            size,
            depth,
            layers: Vec::new(),
            frames: Vec::new(),
            tilesets: HashMap::new(),
        };
        let reader = Self {
            file,
            drawing,
            description: Description::default(),
            has_opacity: flags & 1 != 0,
            flattens_groups: flags & 2 != 0,
            open_groups: Vec::new(),
            palette: Rc::new([[0; 4]; 256]),
            has_new_palette: false,
            undescribed: 0..0,
            parts: Allowance::PARTS,
            tile_pixels: Allowance::TILE_PIXELS,
        };
        Ok((reader, frames))
    }

    /// Keeps `place` at the start of the chunk that is being read.
    fn frame(&mut self, bytes: &mut Bytes, place: &mut usize) -> Result<(), Problem> {
        let mut bytes = bytes.block()?;
        if bytes.u16()? != FRAME_MAGIC {
            return Err(Problem::new("no frame starts here"));
        }
        let (old_count, ms, _, count) = (bytes.u16()?, bytes.u16()?, bytes.u16()?, bytes.u32()?);
        let mut cels = HashMap::new();
        for _ in 0..if count == 0 { old_count.into() } else { count } {
            *place = bytes.left.start;
            let chunk = &mut bytes.block()?;
            let kind = chunk.u16()?;
            let described = self.undescribed.next();
            if kind != 0x2020 {
                self.undescribed = 0..0;
            }
            match kind {
                0x0004 if !self.has_new_palette => self.old_palette(chunk, 255)?,
                0x0011 if !self.has_new_palette => self.old_palette(chunk, 63)?,
                0x2004 => self.layer(chunk)?,
                0x2005 => cels.extend([self.cel(chunk)?]),
                0x2018 => self.tags(chunk)?,
                0x2019 => self.palette(chunk)?,
                0x2020 => self.user_data(chunk, described)?,
                0x2022 => self.slice(chunk)?,
                0x2023 => self.tileset(chunk)?,
                _ => {}
            }
        }
        self.drawing.frames.push(Moment { ms, palette: Rc::clone(&self.palette), cels });
        Ok(())
    }

    fn layer(&mut self, chunk: &mut Bytes) -> Result<(), Problem> {
        self.parts.take(1)?;
        let (flags, kind, level) = (chunk.u16()?, chunk.u16()?, usize::from(chunk.u16()?));
        chunk.take(4)?;
        let (mode, [opacity, ..], name) = (chunk.u16()?, chunk.array::<4>()?, chunk.string()?);
        let about = |rest: String| Problem::new(format!("the layer `{name}` {rest}"));
        if level > MAX_NESTING {
            return Err(about(format!("lies deeper than the limit of {MAX_NESTING} groups")));
        }
        let mode = Mode::numbered(mode, self.drawing.depth == Depth::Grey)
            .ok_or_else(|| about(format!("has the unknown blend mode {mode}")))?;
        let layers = &mut self.drawing.layers;
        self.open_groups.truncate(level);
        let [is_visible, is_background, is_reference] = [1, 8, 64].map(|bit| flags & bit != 0);
        let group_shows = self.open_groups.last().is_none_or(|&group| layers[group].shows);
        layers.push(Layer {
            name,
            shows: is_visible && !is_reference && group_shows,
            is_background,
            groups: if self.flattens_groups { self.open_groups.clone() } else { Vec::new() },
            mode: if is_background { Mode::Normal } else { mode },
            opacity: if self.has_opacity && !is_background { opacity } else { 255 },
            tileset: (kind == 2).then(|| chunk.u32()).transpose()?,
        });
        if kind == 1 {
            self.open_groups.push(layers.len() - 1);
        }
        Ok(())
    }

    /// A cel, and the number of its layer.
    fn cel(&mut self, chunk: &mut Bytes) -> Result<(usize, Cel), Problem> {
        self.parts.take(1)?;
        let number = usize::from(chunk.u16()?);
        let Some(layer) = self.drawing.layers.get(number) else {
            return Err(Problem::new(format!("a cel is on layer {number}, which does not exist")));
        };
        let what = format_args!("the cel of the layer `{}`", layer.name);
        let about = |rest: &str| Problem::new(format!("{what} {rest}"));
        let corner = [chunk.i16()?.into(), chunk.i16()?.into()];
        let (opacity, kind, lift) = (chunk.u8()?, chunk.u16()?, chunk.i16()?);
        chunk.take(5)?;
        if kind == 1 {
            let frame = self.drawing.frames.get(usize::from(chunk.u16()?));
            let first = frame.and_then(|frame| frame.cels.get(&number));
            let first = first.ok_or_else(|| about("is linked to one that does not exist"))?;
            return Ok((number, Cel { lift, ..first.clone() }));
        }
        let size = chunk.size()?;
        check_sides(what, size)?;
        let content = match kind {
            0 => Content::Raw,
            2 => Content::Packed,
            3 if chunk.u16()? == 32 => {
                let (number, flips) = (chunk.u32()?, [chunk.u32()?, chunk.u32()?, chunk.u32()?]);
                chunk.take(10)?;
                let tileset = layer.tileset.and_then(|id| self.drawing.tilesets.get(&id));
                if layer.shows && tileset.is_none() {
                    return Err(about("uses a tileset that is not in this file"));
                }
                Content::Tiles { number, flips }
            }
            _ => return Err(about("is of an unknown kind")),
        };
        Ok((number, Cel { lift, corner, opacity, size, content, data: chunk.left.clone() }))
    }

    fn tileset(&mut self, chunk: &mut Bytes) -> Result<(), Problem> {
        self.parts.take(1)?;
        let (id, flags, count, tile) = (chunk.u32()?, chunk.u32()?, chunk.u32()?, chunk.size()?);
        check_sides("a tile", tile)?;
        chunk.take(16)?;
        let name = chunk.string()?;
        let [is_linked, has_pixels] = [1, 2].map(|bit| flags & bit != 0);
        if has_pixels {
            let area = u64::from(count) * (tile[0] * tile[1]) as u64;
            self.tile_pixels.take(area)?;
            chunk.take(if is_linked { 8 } else { 0 })?;
            let length = chunk.u32()? as usize;
            let packed = &self.file[chunk.take(length)?.left];
            let pixels = unpack(packed, area as usize * self.drawing.depth.bytes())
                .map_err(|cause| Problem::new(format!("the tileset `{name}`: {cause}")))?;
            self.drawing.tilesets.insert(id, Tileset { tile, pixels });
        }
        Ok(())
    }

    fn palette(&mut self, chunk: &mut Bytes) -> Result<(), Problem> {
        let (_, first, last) = (chunk.u32()?, chunk.u32()?, chunk.u32()?);
        chunk.take(8)?;
        for index in first..=last.min(255) {
            let is_named = chunk.u16()? & 1 != 0;
            Rc::make_mut(&mut self.palette)[index as usize] = chunk.array()?;
            if is_named {
                chunk.string()?;
            }
        }
        self.has_new_palette = true;
        Ok(())
    }

    /// Its channels run from 0 to `full`.
    fn old_palette(&mut self, chunk: &mut Bytes, full: u32) -> Result<(), Problem> {
        let mut index = 0;
        for _ in 0..chunk.u16()? {
            index += usize::from(chunk.u8()?);
            // A count of 0 stands for 256.
            for _ in 0..=chunk.u8()?.wrapping_sub(1) {
                let [r, g, b] = chunk.array()?.map(|level| (u32::from(level) * 255 / full) as u8);
                if let Some(entry) = Rc::make_mut(&mut self.palette).get_mut(index) {
                    *entry = [r, g, b, 255];
                }
                index += 1;
            }
        }
        Ok(())
    }

    fn tags(&mut self, chunk: &mut Bytes) -> Result<(), Problem> {
        use Direction::{Forward, Pingpong, PingpongReverse, Reverse};
        let (count, tags) = (chunk.u16()?, &mut self.description.tags.0);
        self.parts.take(count.into())?;
        self.undescribed = tags.len()..tags.len() + usize::from(count);
        chunk.take(8)?;
        for _ in 0..count {
            let (from, to, direction, repeat) =
                (chunk.u16()?, chunk.u16()?, chunk.u8()?, chunk.u16()?);
            chunk.take(10)?;
            let [from, to, repeat] = [from, to, repeat].map(|number| Number(number.into()));
            let directions = [Forward, Reverse, Pingpong, PingpongReverse];
            let direction = directions.get(usize::from(direction)).copied().unwrap_or(Forward);
            let (name, data) = (chunk.string()?, String::new());
            tags.push((None, Tag { name, from, to, direction, repeat, data }));
        }
        Ok(())
    }

    fn user_data(&mut self, chunk: &mut Bytes, tag: Option<usize>) -> Result<(), Problem> {
        if let Some(tag) = tag
            && chunk.u32()? & 1 != 0
        {
            self.description.tags.0[tag].1.data = chunk.string()?;
        }
        Ok(())
    }

    fn slice(&mut self, chunk: &mut Bytes) -> Result<(), Problem> {
        let (count, flags, _, name) = (chunk.u32()?, chunk.u32()?, chunk.u32()?, chunk.string()?);
        self.parts.take(1 + u64::from(count))?;
        let [has_centre, has_pivot] = [1, 2].map(|bit| flags & bit != 0);
        let number = |chunk: &mut Bytes| chunk.i32().map(|number| Number(number.into()));
        let mut keys = Vec::new();
        for _ in 0..count {
            let frame = number(chunk)?;
            let bounds = SliceBounds { x: number(chunk)?, y: number(chunk)?, w: number(chunk)? };
            chunk.take(if has_centre { 20 } else { 4 })?;
            let pivot = match has_pivot {
                true => Some(Point { x: number(chunk)?, y: number(chunk)? }),
                false => None,
            };
            keys.push(SliceKey { frame, bounds, pivot });
        }
        self.description.slices.0.push((None, Slice { name, keys }));
        Ok(())
    }
}
