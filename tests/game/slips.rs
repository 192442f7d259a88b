//! What a mistake costs in the campaign: one section at most, and no long wait for a platform.

use std::iter::repeat_n;
use std::sync::Arc;

use emberdeep::catalog::{self, BuiltIn};
use emberdeep::sim::{
    Actor, Buttons, Event, Goal, HeroState, Kind, Level, Moves, Rect, Replay, Status, Vec2, World,
};
use emberdeep::solve::{Options, solve};

use crate::campaign::{campaign, text_of};

const SLIPS_PER_LEVEL: usize = 6;
/// How late every press is, from the slip on.
const SLIP_TICKS: usize = 4;
const LONGEST_WAIT: usize = 180;
/// A hero who stays this near the place where it boards is waiting, however it fidgets. In tiles.
const DOCK_RANGE: f64 = 5.0;
/// Its platforms are clockwork, which never stops.
const CLOCK: &str = "2-08";

/// A world, and the buttons that led to it.
#[derive(Clone)]
struct Attempt {
    world: World,
    buttons: Replay,
}

impl Attempt {
    fn new(level: &Arc<Level>) -> Self {
        Self { world: World::new(Arc::clone(level)), buttons: Replay::default() }
    }

    /// Takes a step, and gives the middle of the checkpoint that it lit.
    fn step(&mut self, held: Buttons) -> Option<Vec2> {
        self.world.step(held);
        self.buttons.push(held);
        self.world.events().iter().find_map(|event| match *event {
            Event::CheckpointLit { at } => Some(at),
            _ => None,
        })
    }

    fn is_dead(&self) -> bool {
        self.world.hero().state == HeroState::Dead
    }

    /// Retries, unless the hero is dead already, and waits for it to wake.
    fn woken(mut self) -> Self {
        while !self.is_dead() {
            self.step(Buttons::RETRY);
        }
        while self.is_dead() {
            self.step(Buttons::empty());
        }
        self
    }

    /// All that a hero who has just woken needs for a win, which embers and the gem are not.
    fn prospects(&self) -> (Rect, u32, Moves, Vec<u32>) {
        let world = &self.world;
        let matters = |actor: &&Actor| !matches!(actor.goal(), Some(Goal::Coin | Goal::Gem));
        let actors = world.actors().iter().filter(matters).map(Actor::order).collect();
        (world.hero().body, world.keys(), world.moves(), actors)
    }

    /// The solver's way on from here, without what led here.
    fn way_on(&self) -> Option<Vec<Buttons>> {
        let options = Options { hold: 6, from: self.buttons.clone(), ..Options::default() };
        let win = solve(self.world.level(), &options, |stats| stats.tried < 5_000_000).ok()?;
        Some(win.buttons().skip(self.buttons.ticks() as usize).collect())
    }
}

/// The hero as it wakes at the start, and at each checkpoint of a proof.
fn wakings(level: &Arc<Level>, proof: &Replay) -> Vec<Attempt> {
    let mut attempt = Attempt::new(level);
    let mut stops = vec![attempt.clone()];
    stops.extend(proof.buttons().filter_map(|held| attempt.step(held).map(|_| attempt.clone())));
    stops.into_iter().map(Attempt::woken).collect()
}

/// How an attempt went wrong.
struct Mishap {
    tick: usize,
    woken: Attempt,
    /// Whether the hero woke at the last new checkpoint that it had come to.
    kept_its_place: bool,
    kept_its_embers: bool,
}

/// Plays a proof that is late from `tick` on, until the hero dies or the buttons run out.
fn slip(level: &Arc<Level>, proof: &[Buttons], tick: usize) -> Option<Mishap> {
    let mut attempt = Attempt::new(level);
    let is_checkpoint = |actor: &&Actor| matches!(actor.kind, Kind::Checkpoint(_));
    let mut ahead: Vec<_> =
        attempt.world.actors().iter().filter(is_checkpoint).map(Actor::hitbox).collect();
    let mut due = attempt.world.hero().body.center();
    let late = repeat_n(&proof[tick], SLIP_TICKS).chain(&proof[tick..]);
    for (now, &held) in proof[..tick].iter().chain(late).enumerate() {
        let lit = attempt.step(held);
        if attempt.world.status() == Status::Won {
            return None;
        } else if attempt.is_dead() {
            break;
        }
        let hero = attempt.world.hero().body;
        let touched = ahead.iter().find(|it| now >= tick && it.overlaps(hero));
        due = lit.or(touched.map(|it| it.center())).unwrap_or(due);
        ahead.retain(|it| it.center() != due);
    }
    let embers_left = attempt.world.coins_left();
    let woken = attempt.woken();
    Some(Mishap {
        tick,
        kept_its_place: distance(woken.world.hero().body.center(), due) < 1.0,
        kept_its_embers: woken.world.coins_left() <= embers_left,
        woken,
    })
}

/// The slips of one proof that do not win all the same. The level's hash seeds them.
fn mishaps(level: &Arc<Level>, proof: &Replay) -> Vec<Mishap> {
    let (proof, mut seed) = (proof.buttons().collect::<Vec<_>>(), level.hash());
    let mut random = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize
    };
    (0..SLIPS_PER_LEVEL).filter_map(|_| slip(level, &proof, random() % proof.len())).collect()
}

fn distance(one: Vec2, other: Vec2) -> f64 {
    (one.x - other.x).hypot(one.y - other.y)
}

fn platforms(world: &World) -> impl Iterator<Item = Rect> {
    world.actors().iter().filter(|it| matches!(it.kind, Kind::Platform(_))).map(Actor::hitbox)
}

#[test]
fn no_slip_costs_more_than_its_own_section() {
    let (mut count, mut searches) = (0, 0);
    for BuiltIn { id, level, proof, .. } in campaign() {
        let proof = proof.unwrap();
        // The campaign's own tests find a win from each of these.
        let mut won: Vec<_> = wakings(&level, &proof).iter().map(Attempt::prospects).collect();
        for Mishap { tick, woken, kept_its_place, kept_its_embers } in mishaps(&level, &proof) {
            assert_eq!((kept_its_place, kept_its_embers), (true, true), "{id} at tick {tick}");
            if !won.contains(&woken.prospects()) {
                assert!(woken.way_on().is_some(), "{id} at tick {tick}");
                won.push(woken.prospects());
                searches += 1;
            }
            count += 1;
        }
    }
    println!("{count} slips did not win, and {searches} of them needed a search");
    assert!(count >= 60, "only {count} slips did any harm");
}

/// This shows that the test above can fail.
#[test]
fn slips_in_the_released_editions_cost_more() {
    let root = env!("CARGO_MANIFEST_DIR");
    let mut all = Vec::new();
    for BuiltIn { id, .. } in
        campaign().into_iter().filter(|it| it.id < "4" && !it.id.ends_with("11"))
    {
        let level = catalog::open(&format!("{root}/levels/released/{id}.txt")).unwrap();
        let proof = format!("{root}/tests/released/proofs/{id}.replay");
        all.extend(mishaps(&level, &catalog::open_replay(proof.as_ref(), &level).unwrap()));
    }
    let places = all.iter().filter(|it| !it.kept_its_place).count();
    let embers = all.iter().filter(|it| !it.kept_its_embers).count();
    println!("{} slips did not win: {places} lost a checkpoint, and {embers} coins", all.len());
    assert!(places > 0 && embers > 0);
}

/// A hero can fall or run past the level's relic or key, and come to these without it.
#[test]
fn a_checkpoint_that_is_lit_too_early_still_leads_to_a_win() {
    for (id, col, row) in [("1-04", 49, 38), ("3-08", 67, 21)] {
        // The solver finds the way in a copy where the tool is lava, and the checkpoint the lamp.
        let text = text_of(id);
        let (headers, grid) = text.split_once("\n\n").unwrap();
        let mut rows: Vec<_> =
            grid.lines().map(|it| it.replace(['k', 'd'], "+").replace('E', ".")).collect();
        rows[row].replace_range(col..=col, "E");
        let copy = Level::parse(id, &format!("{headers}\n{}", rows.join("\n"))).unwrap();
        let way = Attempt::new(&Arc::new(copy)).way_on().expect(id);

        let level = catalog::open(id).unwrap();
        let mut attempt = Attempt::new(&level);
        way.into_iter().for_each(|held| _ = attempt.step(held));
        let woken = attempt.woken();
        let (body, keys, moves, _) = woken.prospects();
        assert_eq!((body.center().x as usize, keys, moves), (col, 0, level.moves()), "{id}");
        assert!(woken.way_on().is_some(), "{id}");
    }
}

#[test]
fn every_platform_but_the_clockwork_waits_for_a_hero_who_wakes() {
    for BuiltIn { id, level, proof, .. } in campaign().into_iter().filter(|it| it.id != CLOCK) {
        let mut start = World::new(Arc::clone(&level));
        let docks: Vec<_> = platforms(&start).collect();
        (0..LONGEST_WAIT).for_each(|_| start.step(Buttons::empty()));
        assert!(platforms(&start).eq(docks.iter().copied()), "{id}");
        for woken in wakings(&level, &proof.unwrap()) {
            assert!(platforms(&woken.world).eq(docks.iter().copied()), "{id}");
        }
    }
}

#[test]
fn after_a_death_no_platform_is_waited_for_longer_than_three_seconds() {
    let mut waits = Vec::new();
    for BuiltIn { id, level, proof, .. } in campaign() {
        if platforms(&World::new(Arc::clone(&level))).next().is_none() {
            continue;
        }
        for mut attempt in wakings(&level, &proof.unwrap()) {
            // Where the hero has been since it woke, or last rode.
            let mut trail = Vec::new();
            for held in attempt.way_on().expect(id) {
                attempt.step(held);
                let hero = attempt.world.hero();
                let bears = |floor: Rect| floor.overlaps(hero.body.shifted(0.0, 0.1));
                let here = hero.body.center();
                if hero.is_grounded() && platforms(&attempt.world).any(bears) {
                    let is_near = |&was: &Vec2| distance(was, here) < DOCK_RANGE;
                    waits.push((trail.drain(..).rev().take_while(is_near).count(), id));
                } else {
                    trail.push(here);
                }
            }
        }
    }
    let (ticks, id) = waits.into_iter().max().unwrap();
    println!("the longest wait is {ticks} ticks, in {id}");
    assert!(ticks <= LONGEST_WAIT, "{id}: {ticks} ticks");
}
