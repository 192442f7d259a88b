//! Measures along a replay whether the camera shows each landing and danger before the hero
//! reaches it. `docs/camera.md` gives the definition.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use super::{Camera, VIEW};
use crate::sim::{
    Actor, Cell, Event, Grid, HeroState, Level, Rect, Replay, Status, TICKS_PER_SECOND, Vec2, World,
};
use crate::view::hero::feet;
use crate::view::looks::elements::splash;

/// How long a thing must have been on screen, in ticks.
const WARNING: u32 = TICKS_PER_SECOND / 2;
/// A danger is reached when it is this near to the hero's body, in tiles.
const NEAR: f64 = 2.0;
/// The rim of the frame in which a thing does not count as shown, in tiles.
const RIM: f64 = 0.5;

/// What the camera made of a replay.
#[derive(Default)]
pub(crate) struct Foresight {
    /// How many landings and dangers the hero reached. A pool or a bed of spikes counts by cells.
    pub sights: u32,
    pub late: Vec<Late>,
    /// The share of the frame that was solid rock, on average.
    pub rock: f64,
}

/// Something that the hero reached too soon after it came on screen.
#[derive(Debug)]
pub(crate) struct Late {
    pub what: &'static str,
    pub tick: u32,
    pub cell: [i32; 2],
    /// For how many ticks it had been on screen.
    pub shown: u32,
}

impl Foresight {
    /// Plays `replay` until it ends or the level is decided.
    pub fn along(level: &Arc<Level>, replay: &Replay) -> Self {
        let mut world = World::new(Arc::clone(level));
        let mut camera = Camera::new(&world, feet(&world));
        let (mut found, mut watch) = (Self::default(), Watch::default());
        for held in replay.buttons() {
            world.step(held);
            camera.follow(&world, feet(&world));
            if world.events().contains(&Event::Respawned) {
                watch = Watch::default();
            }
            let Vec2 { x, y } = camera.now.corner;
            let frame = Rect { x, y, w: VIEW.x, h: VIEW.y };
            found.rock += rock_share(level.grid(), frame);
            watch.see(&world, frame);
            for (what, at, shown) in watch.reached(&world) {
                found.sights += 1;
                if shown < WARNING {
                    let cell = [at.x, at.y].map(|along| along.floor() as i32);
                    found.late.push(Late { what, tick: world.tick(), cell, shown });
                }
            }
            if world.status() != Status::Playing {
                break;
            }
        }
        found.rock /= f64::from(world.tick().max(1));
        found
    }
}

/// What has been on screen since the start or the last respawn.
#[derive(Default)]
struct Watch {
    /// The last frames less their rims, from the newest back.
    frames: VecDeque<Rect>,
    /// By its order, where each deadly actor is, and for how many ticks it has been on screen.
    actors: BTreeMap<u32, (Rect, u32)>,
    near_cells: BTreeSet<[i32; 2]>,
    near_actors: BTreeSet<u32>,
}

impl Watch {
    fn see(&mut self, world: &World, frame: Rect) {
        let frame = grown(frame, -RIM);
        self.frames.push_front(frame);
        self.frames.truncate(WARNING as usize);
        for actor in deadly(world) {
            let place = actor.hitbox();
            let shown = match self.actors.get(&actor.order()) {
                _ if !place.overlaps(frame) => 0,
                Some(&(before, shown)) if grown(before, 1.0).overlaps(place) => shown + 1,
                // It has just appeared, as a shot or a drip does, so its place counts for it.
                _ => self.shown(place),
            };
            self.actors.insert(actor.order(), (place, shown));
        }
    }

    /// For how many ticks a place has been on screen. One that has been since a cut is in time.
    fn shown(&self, place: Rect) -> u32 {
        let hidden = self.frames.iter().position(|frame| !frame.overlaps(place));
        hidden.map_or(WARNING, |ticks| ticks as u32)
    }

    /// What the hero has reached on this tick, where, and for how long it has been on screen.
    fn reached(&mut self, world: &World) -> Vec<(&'static str, Vec2, u32)> {
        let (hero, grid) = (world.hero(), world.level().grid());
        if hero.state == HeroState::Dead && !world.events().contains(&Event::Died) {
            return Vec::new();
        }
        let point = |at: Vec2| Rect { x: at.x, y: at.y, w: 0.0, h: 0.0 };
        let landings = world.events().iter().filter_map(|event| match *event {
            Event::Landed { .. } | Event::WallJumped | Event::Bounced => Some(feet(world)),
            Event::Acted(_) => splash(event).and_then(|(at, is_dive)| is_dive.then_some(at)),
            Event::Sprung { at } | Event::CrystalTaken { at } | Event::FeatherTaken { at } => {
                Some(at)
            }
            _ => None,
        });
        let mut reached: Vec<_> =
            landings.map(|at| ("landing", at, self.shown(point(at)))).collect();

        let reach = grown(hero.body, NEAR);
        let were_near = std::mem::take(&mut self.near_cells);
        for [col, row] in cells(reach) {
            let what = hazard(grid, col, row).filter(|_| is_exposed(world, tile(col, row)));
            let Some(what) = what else { continue };
            self.near_cells.insert([col, row]);
            if !were_near.contains(&[col, row]) {
                reached.push((what, tile(col, row).center(), self.shown(tile(col, row))));
            }
        }
        let is_near = |area: Rect| area.overlaps(reach) && is_exposed(world, common(area, reach));
        let were_near = std::mem::take(&mut self.near_actors);
        for actor in deadly(world).filter(|actor| is_near(actor.hitbox())) {
            self.near_actors.insert(actor.order());
            if !were_near.contains(&actor.order()) {
                let at = common(actor.hitbox(), reach).center();
                reached.push(("danger", at, self.actors[&actor.order()].1));
            }
        }
        reached
    }
}

fn deadly(world: &World) -> impl Iterator<Item = &Actor> {
    world.actors().iter().filter(|actor| actor.role().is_deadly())
}

/// Whether no rock lies on the line from the hero's middle to the nearest point of `area`.
fn is_exposed(world: &World, area: Rect) -> bool {
    const STEPS: u8 = 16;
    let from = world.hero().body.center();
    let (x, y) = (from.x.clamp(area.x, area.right()), from.y.clamp(area.y, area.bottom()));
    (0..STEPS).map(|step| f64::from(step) / f64::from(STEPS)).all(|share| {
        let along = |from: f64, to: f64| (from + (to - from) * share).floor() as i32;
        world.level().grid().cell(along(from.x, x), along(from.y, y)) != Some(Cell::Wall)
    })
}

/// The name of what kills in a cell. Lava counts only where it meets the air.
fn hazard(grid: &Grid, col: i32, row: i32) -> Option<&'static str> {
    let is_open = |&(dx, dy): &(i32, i32)| {
        !matches!(grid.cell(col + dx, row + dy), None | Some(Cell::Wall | Cell::Lava))
    };
    match grid.cell(col, row)? {
        Cell::Spikes(_) => Some("spike"),
        Cell::Lava if [(0, -1), (-1, 0), (1, 0), (0, 1)].iter().any(is_open) => Some("lava"),
        _ => None,
    }
}

fn rock_share(grid: &Grid, frame: Rect) -> f64 {
    let rock = cells(frame).filter(|&[col, row]| grid.cell(col, row) == Some(Cell::Wall));
    let parts = rock.map(|[col, row]| common(tile(col, row), frame));
    parts.map(|part| part.w * part.h).sum::<f64>() / (frame.w * frame.h)
}

fn cells(area: Rect) -> impl Iterator<Item = [i32; 2]> {
    let columns = area.columns();
    area.rows().flat_map(move |row| columns.clone().map(move |col| [col, row]))
}

fn tile(col: i32, row: i32) -> Rect {
    Rect { x: col.into(), y: row.into(), w: 1.0, h: 1.0 }
}

fn grown(area: Rect, by: f64) -> Rect {
    Rect { x: area.x - by, y: area.y - by, w: area.w + 2.0 * by, h: area.h + 2.0 * by }
}

/// The part that two overlapping boxes share.
fn common(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.max(b.x), a.y.max(b.y));
    Rect { x, y, w: a.right().min(b.right()) - x, h: a.bottom().min(b.bottom()) - y }
}
