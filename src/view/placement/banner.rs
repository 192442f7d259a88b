//! The place of the level's banner: the best of a few in the frame, chosen at the start. It fades for
//! good when something comes near, since a name that hops about would only draw the eye.

use super::{CLEARANCE, Scene, grown, meet, room};
use crate::raster::{Font, Rect};
use crate::sim::{TICKS_PER_SECOND, World};

/// When it starts to fade and when it is gone, in seconds.
const FADING: f64 = 2.3;
const GONE: f64 = 2.8;
/// A banner that loses its place before this, in seconds, has not been read, and takes another.
const SETTLED: f64 = 0.5;
/// How near something must come to make it fade early, in pixels, and what it then loses a tick.
const NEAR: i32 = 14;
const HASTE: u8 = 32;

/// A level's name, as the banner sets it.
pub struct Title {
    pub words: String,
    pub scale: i32,
}

impl Title {
    /// The widest name, in pixels. A wider one is set small, and then cut short.
    const WIDEST: i32 = 280;
    /// How far the band reaches past each end of the name, in pixels.
    pub const WING: i32 = 40;

    /// An empty name has none.
    pub fn new(name: &str) -> Option<Self> {
        let (name, width) = (name.trim(), |words: &str| Font::builtin().size(words)[0]);
        let words = match name.char_indices().find(|&(at, _)| width(&name[..at]) > Self::WIDEST) {
            Some((at, _)) => format!("{}...", name[..at].trim_end()),
            None => name.to_owned(),
        };
        let scale = if 2 * width(&words) <= Self::WIDEST { 2 } else { 1 };
        (!words.is_empty()).then_some(Self { words, scale })
    }

    /// The band's width, which is odd, and its height.
    pub fn size(&self) -> [i32; 2] {
        [(Font::builtin().size(&self.words)[0] * self.scale + 2 + 2 * Self::WING) | 1, 27]
    }
}

#[derive(Clone, Copy)]
pub struct BannerSpot {
    /// In the frame's pixels. `None` if there is no name, or no room for it.
    place: Option<Rect>,
    /// How much of it is left to see.
    strength: u8,
}

impl BannerSpot {
    pub fn new(scene: Scene) -> Self {
        let size = Title::new(scene.world.level().name()).map(|title| title.size());
        Self { place: size.and_then(|size| choose(size, scene)), strength: u8::MAX }
    }

    /// `speech` is what a speech box takes during this tick.
    pub fn tick(&mut self, scene: Scene, speech: Option<Rect>) {
        if (self.strength == 0 || self.place.is_none()) && seconds(scene.world) < SETTLED {
            *self = Self::new(scene);
        }
        let Some(place) = self.place_during(scene) else { return };
        let is_in_room = self.place.is_some_and(|it| room(scene.world).intersect(it) == it);
        // A shake moves the box, but not the banner.
        let meets_speech = speech.is_some_and(|it| meet(it, grown(place, CLEARANCE, CLEARANCE)));
        if !is_in_room || !scene.is_clear(place) || meets_speech {
            self.strength = 0;
        } else if self.strength < u8::MAX || !scene.is_clear(grown(place, NEAR, NEAR)) {
            self.strength = self.strength.saturating_sub(HASTE);
        }
    }

    /// Its place in the frame and its opacity, so many seconds into the level.
    pub fn shown(&self, seconds: f64) -> Option<(Rect, u8)> {
        let opacity = self.strength.min(((GONE - seconds) / (GONE - FADING) * 255.0) as u8);
        self.place.filter(|_| opacity > 0).map(|place| (place, opacity))
    }

    /// The level's pixels that it takes during a tick, if it shows.
    pub fn place_during(&self, scene: Scene) -> Option<Rect> {
        self.shown(seconds(scene.world)).map(|(place, _)| during(place, scene))
    }
}

fn seconds(world: &World) -> f64 {
    f64::from(world.tick()) / f64::from(TICKS_PER_SECOND)
}

fn choose([w, h]: [i32; 2], scene: Scene) -> Option<Rect> {
    let room = room(scene.world);
    let best = Rect::new(room.x + (room.w - w) / 2, room.y, w, h);
    let tops = (room.y..=room.bottom() - h).step_by(32);
    let places = tops.flat_map(|y| [best.x, room.x, room.right() - w].map(|x| Rect { x, y, w, h }));
    let cost = |place: &Rect| {
        let way = 2 * (place.x - best.x).abs() + place.y - best.y;
        // It gives way quietly, so it need not go far to be safe.
        way + scene.drawback(during(*place, scene)) / 4
    };
    places.filter(|&it| scene.is_clear(grown(during(it, scene), NEAR, NEAR))).min_by_key(cost)
}

fn during(place: Rect, scene: Scene) -> Rect {
    let [before, after] = scene.areas.map(|area| place.moved(area.x, area.y));
    before.union(after)
}
