//! The shardling crawls round and round its rock, over floors, walls and ceilings, and turns back at
//! lava, spikes and blocks. The blade only makes it duck, so it is a step that can be used again.

use crate::sim::actors::foe::{self, Timed};
use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Blow, Facts, Fate, Kind, OnStrike, Pose, Profile, Reaction, Role,
    Route, RuleSets, StableHash, StepContext, Symbol,
};
use crate::sim::level::Site;
use crate::sim::modern::PIXEL;
use crate::sim::{Cell, Pointing, Rect};

/// Its speed: 3 tiles a second.
const TICKS_PER_CELL: u8 = 20;
/// In tiles.
const SIZE: f64 = 14.0 * PIXEL;
const DUCK_TICKS: u16 = 40;
const TELL_TICKS: u16 = 24;
/// How much of its rim is harmless, in tiles.
const MERCY: f64 = 2.0 * PIXEL;

/// A direction, in quarter turns clockwise from straight down.
type Way = i8;

fn step(way: Way) -> [i16; 2] {
    [[0, 1], [-1, 0], [0, -1], [1, 0]][way.rem_euclid(4) as usize]
}

/// What it is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Crawl,
    Duck,
    /// Its spines are on their way out again.
    Tell,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Ducked,
    Bristled,
}

/// How it holds on at the edge between two cells.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Grip {
    /// Where its feet point.
    feet: Way,
    /// From its feet to its heading: 1 on an anticlockwise round, and -1 on a clockwise one.
    spin: Way,
}

impl Grip {
    fn heading(self) -> Way {
        self.feet + self.spin
    }
}

/// A shardling's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shardling {
    now: Timed<State>,
    /// The column and row that it is crossing.
    cell: [i16; 2],
    entry: Grip,
    exit: Grip,
    /// Ticks since it entered the cell.
    progress: u8,
}

impl Shardling {
    /// One that is drawn with no rock beside it starts on the floor below.
    fn spawn(site: &Site, spin: Way) -> Actor {
        let (feet, drop) = match Pointing::at(site) {
            Pointing::Up => {
                (0, (1..).map_while(|down| site.beside(0, down)).position(|it| it == '#'))
            }
            Pointing::Right => (1, None),
            Pointing::Down => (2, None),
            Pointing::Left => (3, None),
        };
        let cell = [site.cell().x as i16, site.cell().y as i16 + drop.unwrap_or(0) as i16];
        let (now, grip) = (Timed::start(State::Crawl), Grip { feet, spin });
        let shardling = Self { now, cell, entry: grip, exit: grip, progress: 0 };
        Actor::new(shardling.body(), Kind::Shardling(shardling))
    }

    /// How it will leave the cell that it has entered.
    fn find_exit(&self, context: &StepContext) -> Grip {
        let beside = |way| [0, 1].map(|axis| i32::from(self.cell[axis] + step(way)[axis]));
        let cell = |[col, row]: [i32; 2]| context.grid.cell(col, row);
        let Grip { feet, spin } = self.entry;
        // Round an outer corner, straight on, up an inner corner, or out of a dead end.
        let grips = (-1..=2).map(|turns| Grip { feet: feet + turns * spin, spin });
        let is_safe = |grip: &Grip| match beside(grip.heading()) {
            [col, row] if context.is_solid(col, row) => false,
            next => matches!(cell(next), Some(Cell::Empty | Cell::Ledge | Cell::Block)),
        };
        let mut open = grips.filter(|grip| cell(beside(grip.heading())) != Some(Cell::Wall));
        open.next().filter(is_safe).unwrap_or(Grip { feet, spin: -spin })
    }

    fn share(&self) -> f64 {
        f64::from(self.progress) / f64::from(TICKS_PER_CELL)
    }

    /// It crosses its cell on a curve from the middle of one edge to the middle of another.
    fn body(&self) -> Rect {
        let (gone, left) = (self.share(), 1.0 - self.share());
        let [x, y] = [0, 1].map(|axis| {
            let [from, to] = [self.entry, self.exit].map(|it| f64::from(step(it.heading())[axis]));
            f64::from(self.cell[axis]) + (1.0 + to * gone * gone - from * left * left) / 2.0
        });
        Rect { x, y, w: 0.0, h: 0.0 }.grown(SIZE / 2.0)
    }

    fn crawl(&mut self, body: &mut Rect, context: &StepContext) {
        if self.progress == TICKS_PER_CELL {
            self.cell = [0, 1].map(|axis| self.cell[axis] + step(self.exit.heading())[axis]);
            self.entry = Grip { feet: self.exit.feet.rem_euclid(4), ..self.exit };
            self.progress = 0;
        }
        if self.progress == 0 {
            self.exit = self.find_exit(context);
        }
        self.progress += 1;
        *body = self.body();
    }

    /// How far it is turned from standing on a floor, in quarter turns clockwise.
    pub(crate) fn tilt(&self) -> f64 {
        f64::from(self.entry.feet) + f64::from(self.exit.feet - self.entry.feet) * self.share()
    }

    fn struck(&mut self, body: Rect, _: Blow, context: &mut StepContext) -> Reaction {
        self.now = Timed::start(State::Duck);
        context.report(AnyDeed::Shardling(Deed::Ducked), body.center());
        Reaction::Hit
    }
}

impl Facts for Shardling {
    const ROLE: Role = Role::Danger;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: false,
            is_timed: true,
            route: Route::Bounce,
            search_state: None,
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        let grip = if self.share() < 0.5 { self.entry } else { self.exit };
        match self.now.state {
            State::Crawl => Pose::timed(State::Crawl, self.progress).flipped(grip.spin > 0),
            State::Duck | State::Tell => Pose::of(self.now, grip.spin > 0),
        }
    }
}

impl Behaviour for Shardling {
    const GLYPHS: &[Symbol] = &[
        Symbol::actor('s', RuleSets::EMBER, |site| Self::spawn(site, 1)),
        Symbol::actor('z', RuleSets::EMBER, |site| Self::spawn(site, -1)),
    ];
    const ON_STRIKE: OnStrike<Self> = Some(Self::struck);

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        match self.now.advance() {
            (State::Crawl, _) => self.crawl(body, context),
            (State::Duck, DUCK_TICKS..) => {
                self.now = Timed::start(State::Tell);
                context.report(AnyDeed::Shardling(Deed::Bristled), body.center());
            }
            (State::Tell, TELL_TICKS..) => self.now = Timed::start(State::Crawl),
            (State::Duck | State::Tell, _) => {}
        }
    }

    fn touch(&mut self, body: Rect, context: &mut StepContext) -> Fate {
        if self.now.state == State::Crawl {
            context.hurt_hero(body.grown(-MERCY));
        }
        Fate::Stays
    }

    fn digest(&self, hash: &mut StableHash) {
        let Self { now, cell, entry, exit, progress } = *self;
        foe::digest(hash, cell.map(i16::cast_unsigned));
        foe::digest(hash, [now.state as u16, now.ticks, progress.into()]);
        hash.bytes([entry.feet, entry.spin, exit.feet, exit.spin].map(i8::cast_unsigned));
    }
}
