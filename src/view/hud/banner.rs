//! The level's name, which shows as the level starts, where there is room for it, and then fades.

use super::style::{GOLD, NIGHT, lettering};
use crate::raster::{Color, Draw, DrawList, Sprite};
use crate::view::FrameContext;
use crate::view::noise::dither;
use crate::view::placement::Title;

/// From each end of the band to its stud, in pixels.
const STUD: i32 = Title::WING - 12;

pub struct Banner {
    name: Sprite,
    band: Sprite,
}

impl Banner {
    /// An empty name has none.
    pub fn new(name: &str) -> Option<Self> {
        let title = Title::new(name)?;
        Some(Self { name: lettering(&title.words, title.scale), band: band(title.size()) })
    }

    pub fn list<'a>(&'a self, context: FrameContext, list: &mut DrawList<'a>) {
        let Some((place, opacity)) = context.banner.shown(context.seconds()) else { return };
        let name = Draw::image(&self.name).centered();
        let name = name.at(place.x + place.w / 2, place.y + place.h / 2 - 1);
        for draw in [Draw::image(&self.band).at(place.x, place.y), name] {
            list.push("banner", draw.opacity(opacity));
        }
    }
}

/// A dark band between two gold rules, which dithers away at its ends. A stud flanks the name.
fn band([width, height]: [i32; 2]) -> Sprite {
    let half = width / 2;
    Sprite::from_fn(width, height, |x, y| {
        let (from_end, from_middle) = (half - (x - half).abs(), (y - height / 2).abs());
        let strength = (from_end as f32 / STUD as f32).min(1.0);
        let stepped = ((strength * 5.0 + dither(x, y)) as u8).min(5) * 51;
        let from_stud = (from_end - STUD).abs() + from_middle;
        match from_stud {
            0 => Color::WHITE,
            1 | 3 => GOLD,
            _ if from_middle == height / 2 - 1 => Color::hex(0xc88c3c).faded(stepped),
            _ => NIGHT.faded(140).faded(stepped),
        }
    })
}
