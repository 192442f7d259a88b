//! One cell of a door. A door is a vertical run of them, and costs one key.
//!
//! The top cell acts first. It takes the key and clears the whole run, and the others follow.

use super::{Actor, Appearance, Behaviour, Fate, Kind, Scene, StableHash};
use crate::sim::level::Site;
use crate::sim::{Event, Rect};

/// How near a key must come, in tiles: enough that a running hero never has to stop.
const KEY_REACH: f64 = 0.25;
/// How long it is shown opening, in ticks. It stops nothing meanwhile.
const OPEN_TICKS: u8 = 15;

/// The state of one cell of a door.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Door {
    /// How many cells of the door are above this one.
    above: u16,
    /// The whole door's, in cells.
    height: u16,
    open_ticks: Option<u8>,
}

impl Door {
    pub(in crate::sim) fn spawn(site: &Site) -> Actor {
        let is_door = |dy: isize| site.beside(0, dy) == site.beside(0, 0);
        let run = |way: isize| (1..).take_while(|step| is_door(way * step)).count() as u16;
        let (above, below) = (run(-1), run(1));
        let door = Self { above, height: above + 1 + below, open_ticks: None };
        Actor::new(Rect::tile(site.cell()), Kind::Door(door))
    }
}

impl Behaviour for Door {
    fn act(&mut self, body: &mut Rect, scene: &mut Scene) {
        if let Some(ticks) = &mut self.open_ticks {
            *ticks += 1;
            return;
        }
        let whole = Rect { h: self.height.into(), ..*body };
        if self.above == 0 && scene.quest.keys > 0 && scene.hero_is_in(whole.grown(KEY_REACH)) {
            scene.quest.keys -= 1;
            scene.set_blocks(whole, false);
            scene.events.push(Event::DoorOpened { at: whole.center() });
        }
        if !scene.is_solid(body.x as i32, body.y as i32) {
            self.open_ticks = Some(0);
        }
    }

    fn touch(&mut self, _: Rect, _: &mut Scene) -> Fate {
        Fate::Stays
    }

    fn is_spent(&self) -> bool {
        self.open_ticks >= Some(OPEN_TICKS)
    }

    fn is_solid(&self) -> bool {
        self.open_ticks.is_none()
    }

    fn lasts(&self) -> bool {
        true
    }

    fn appearance(&self) -> Appearance {
        match self.open_ticks {
            Some(ticks) => Appearance::timed("door", "open", ticks),
            None if self.above == self.height / 2 => Appearance::looping("door", "lock"),
            None if self.above == 0 => Appearance::looping("door", "top"),
            None => Appearance::looping("door", "bars"),
        }
    }

    fn digest(&self, hash: &mut StableHash) {
        hash.bytes([b'D', self.open_ticks.unwrap_or(u8::MAX)]);
    }
}
