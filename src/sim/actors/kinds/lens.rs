//! A lens shines a beam away from its rock, steadily or in pulses. The beam is never stored: the
//! rules and the view both follow it afresh with [`Beam`].

use crate::sim::actors::{
    Actor, AnyDeed, Behaviour, Facts, Fate, Kind, OnStrike, Pose, Profile, Role, Route, RuleSets,
    StableHash, StepContext, Symbol,
};
use crate::sim::level::Site;
use crate::sim::modern::{PIXEL, hero};
use crate::sim::{Cell, Grid, Rect, Vec2};

/// The ticks of a pulse's round at which it warns, burns, and starts again.
const WARN: u8 = 50;
const BURN: u8 = 80;
const ROUND: u8 = 120;
/// Half the width of what burns, in tiles. The picture is wider.
const HALF_WIDTH: f64 = 1.5 * PIXEL;
/// A beam ends after so many straight stretches.
const MOST_RAYS: u8 = 48;
/// The ways that it may point, in the order in which they are tried.
const WAYS: [[i8; 2]; 4] = [[0, -1], [0, 1], [-1, 0], [1, 0]];

/// What it is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Steady,
    Dark,
    Warning,
    Burning,
}

/// What it can do that is seen and heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Charged,
    Fired,
}

/// A lens's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    way: [i8; 2],
    /// The tick of its round, if it pulses.
    beat: Option<u8>,
    /// Whether the hero has yet to be clear of the beam. One who wakes in it can step out.
    spares: bool,
}

impl Lens {
    fn spawn(site: &Site, pulses: bool) -> Actor {
        let is_rock = |dx: i8, dy: i8| site.beside(dx.into(), dy.into()) == Some('#');
        let way = WAYS.into_iter().find(|&[dx, dy]| is_rock(-dx, -dy) && !is_rock(dx, dy));
        // Those on the two colours of a chessboard take turns.
        let is_late = (site.cell().x + site.cell().y) as u32 % 2 == 1;
        let beat = pulses.then_some(if is_late { ROUND / 2 } else { 0 });
        let lens = Self { way: way.unwrap_or(WAYS[0]), beat, spares: true };
        Actor::new(Rect::tile(site.cell()), Kind::Lens(lens))
    }

    /// Where it points, as a step of one tile.
    pub(crate) fn way(&self) -> Vec2 {
        Vec2 { x: self.way[0].into(), y: self.way[1].into() }
    }

    /// Its beam, unless it is dark.
    pub(crate) fn beam(&self, body: Rect) -> Option<Beam> {
        let state = self.pose().state;
        (state != State::Dark).then(|| Beam {
            from: body.center(),
            way: self.way(),
            burns: state != State::Warning,
            rays_left: MOST_RAYS,
        })
    }

    /// Is told on each tick whether a burning stretch of its beam [meets](Ray::meets_hero) the hero.
    pub(in crate::sim) fn scorch(&mut self, meets_hero: bool, context: &mut StepContext) {
        self.spares &= meets_hero;
        if meets_hero && !self.spares {
            context.kill_hero();
        }
    }
}

/// The part of a beam that has yet to be followed.
pub(crate) struct Beam {
    from: Vec2,
    way: Vec2,
    burns: bool,
    rays_left: u8,
}

/// One straight stretch of a beam.
#[derive(Clone, Copy)]
pub(crate) struct Ray {
    pub from: Vec2,
    pub to: Vec2,
    /// If not, it only shows where the beam is about to go.
    pub burns: bool,
    /// The index of the actor that it ends at.
    pub target: Option<usize>,
}

impl Ray {
    pub(in crate::sim) fn meets_hero(self, context: &StepContext) -> bool {
        let Self { from, to, .. } = self;
        let (w, h) = ((to.x - from.x).abs(), (to.y - from.y).abs());
        let line = Rect { x: from.x.min(to.x), y: from.y.min(to.y), w, h };
        line.grown(HALF_WIDTH).overlaps(hero::hurt_box(context.hero))
    }
}

impl Beam {
    /// Follows it to the next mirror, or to whatever stops it. It does not borrow the actors, so
    /// that the rules can change the one that it meets.
    pub(crate) fn next_ray(&mut self, grid: &Grid, actors: &[Actor]) -> Option<Ray> {
        self.rays_left = self.rays_left.checked_sub(1)?;
        let (mut length, mut target) = (self.length_to_rock(grid), None);
        for (index, actor) in actors.iter().enumerate() {
            if let Some(nearer) = self.length_to(actor).filter(|&it| it < length) {
                (length, target) = (nearer, Some(index));
            }
        }
        let ray = Ray { from: self.from, to: self.ahead(length), burns: self.burns, target };
        self.from = ray.to;
        match target.map(|index| &actors[index].kind) {
            Some(Kind::Mirror(mirror)) => {
                self.way = mirror.reflect(self.way);
                self.burns &= mirror.is_settled();
            }
            // What lies behind a stone that is about to give way is warned.
            Some(Kind::Sunstone(stone)) if stone.is_hot() => self.burns = false,
            _ => self.rays_left = 0,
        }
        Some(ray)
    }

    fn ahead(&self, length: f64) -> Vec2 {
        Vec2 { x: self.from.x + self.way.x * length, y: self.from.y + self.way.y * length }
    }

    /// How far ahead of it a point lies.
    fn along(&self, point: Vec2) -> f64 {
        (point.x - self.from.x) * self.way.x + (point.y - self.from.y) * self.way.y
    }

    fn length_to_rock(&self, grid: &Grid) -> f64 {
        let Vec2 { x, y } = self.ahead(0.25);
        let (mut col, mut row) = (x.floor() as i32, y.floor() as i32);
        while !matches!(grid.cell(col, row), None | Some(Cell::Wall | Cell::Lava)) {
            (col, row) = (col + self.way.x as i32, row + self.way.y as i32);
        }
        self.along(Vec2 { x: f64::from(col) + 0.5, y: f64::from(row) + 0.5 }) - 0.5
    }

    /// How far it is to the middle of a mirror, or the face of a block or platform, in its way.
    fn length_to(&self, actor: &Actor) -> Option<f64> {
        let is_mirror = matches!(actor.kind, Kind::Mirror(_));
        if !is_mirror && !actor.is_solid() && actor.role() != Role::Floor {
            return None;
        }
        let (body, middle) = (actor.body, actor.body.center());
        let (aside, width, depth) = match self.way.x == 0.0 {
            true => (middle.x - self.from.x, body.w, body.h),
            false => (middle.y - self.from.y, body.h, body.w),
        };
        let length = self.along(middle) - if is_mirror { 0.0 } else { depth / 2.0 };
        (aside.abs() < width / 2.0 && length > 0.0).then_some(length)
    }
}

impl Facts for Lens {
    const ROLE: Role = Role::Danger;
    type State = State;
    type Deed = Deed;

    fn profile(&self) -> Profile {
        Profile {
            goal: None,
            lasts: false,
            is_timed: self.beat.is_some(),
            route: Route::Open,
            search_state: None,
        }
    }

    fn pose(&self) -> Pose<Self::State> {
        match self.beat {
            None => Pose::looping(State::Steady),
            Some(beat @ ..WARN) => Pose::timed(State::Dark, beat),
            Some(beat @ WARN..BURN) => Pose::timed(State::Warning, beat - WARN),
            Some(beat) => Pose::timed(State::Burning, beat - BURN),
        }
    }
}

impl Behaviour for Lens {
    const GLYPHS: &[Symbol] = &[
        Symbol::actor('Y', RuleSets::EMBER, |site| Self::spawn(site, false)),
        Symbol::actor('y', RuleSets::EMBER, |site| Self::spawn(site, true)),
    ];
    const ON_STRIKE: OnStrike<Self> = None;

    fn act(&mut self, body: &mut Rect, context: &mut StepContext) {
        self.beat = self.beat.map(|beat| (beat + 1) % ROUND);
        match self.beat {
            Some(WARN) => context.report(AnyDeed::Lens(Deed::Charged), body.center()),
            Some(BURN) => context.report(AnyDeed::Lens(Deed::Fired), body.center()),
            _ => {}
        }
    }

    fn touch(&mut self, _: Rect, _: &mut StepContext) -> Fate {
        Fate::Stays
    }

    fn digest(&self, hash: &mut StableHash) {
        let [dx, dy] = self.way.map(i8::cast_unsigned);
        hash.bytes([b'Y', dx, dy, self.beat.unwrap_or(u8::MAX), self.spares.into()]);
    }
}
