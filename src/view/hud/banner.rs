//! The level's name, which stands between the counters as the level starts, and then fades.

use super::style::{GOLD, NIGHT, lettering};
use crate::raster::{Color, Draw, DrawList, Font, Rect, Sprite};
use crate::view::noise::dither;
use crate::view::{FRAME_WIDTH, FrameContext};

/// The widest name, in pixels. A wider one is set small, and then cut short.
const WIDEST: i32 = 280;
/// How far the band reaches past each end of the name, in pixels.
const WING: i32 = 40;
const TOP: i32 = 3;
const HEIGHT: i32 = 27;
/// When it starts to fade and when it is gone, in seconds.
const FADING: f64 = 2.3;
const GONE: f64 = 2.8;

pub struct Banner {
    name: Sprite,
    band: Sprite,
}

impl Banner {
    /// An empty name has none.
    pub fn new(name: &str) -> Option<Self> {
        let name = shortened(name.trim());
        let scale = if 2 * Font::builtin().size(&name)[0] <= WIDEST { 2 } else { 1 };
        let name = (!name.is_empty()).then(|| lettering(&name, scale))?;
        Some(Self { band: band(name.width() / 2 + WING), name })
    }

    pub fn list<'a>(&'a self, context: FrameContext, list: &mut DrawList<'a>) {
        let seconds = context.seconds();
        if seconds >= GONE {
            return;
        }
        let width = self.band.width();
        let shown = Rect::new((FRAME_WIDTH - width) / 2, TOP, width, HEIGHT);
        // It never hides a hero who is behind it.
        let [x, y] = [context.feet[0] - context.area.x, context.feet[1] - context.area.y];
        let is_in_the_way = !shown.intersect(Rect::new(x - 16, y - 32, 32, 40)).is_empty();
        let most = if is_in_the_way { 90.0 } else { 255.0 };
        let opacity = ((GONE - seconds) / (GONE - FADING) * 255.0).min(most) as u8;
        for (picture, lift) in [(&self.band, 0), (&self.name, 1)] {
            let draw = Draw::image(picture).centered().at(FRAME_WIDTH / 2, TOP + HEIGHT / 2 - lift);
            list.push("banner", draw.opacity(opacity));
        }
    }
}

fn shortened(name: &str) -> String {
    let overflow =
        name.char_indices().find(|&(at, _)| Font::builtin().size(&name[..at])[0] > WIDEST);
    overflow.map_or_else(|| name.to_owned(), |(at, _)| format!("{}...", name[..at].trim_end()))
}

/// A dark band between two gold rules, which dithers away at its ends. A stud flanks the name.
fn band(half: i32) -> Sprite {
    Sprite::from_fn(2 * half + 1, HEIGHT, |x, y| {
        let (from_end, from_middle) = (half - (x - half).abs(), (y - HEIGHT / 2).abs());
        let strength = (from_end as f32 / (WING - 12) as f32).min(1.0);
        let stepped = ((strength * 5.0 + dither(x, y)) as u8).min(5) * 51;
        let from_stud = (from_end - (WING - 12)).abs() + from_middle;
        match from_stud {
            0 => Color::WHITE,
            1 | 3 => GOLD,
            _ if from_middle == HEIGHT / 2 - 1 => Color::hex(0xc88c3c).faded(stepped),
            _ => NIGHT.faded(140).faded(stepped),
        }
    })
}
