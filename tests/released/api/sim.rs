//! What `emberdeep::sim` offered in the release.

use std::fmt::Binary;
use std::fmt::Debug;
use std::fmt::LowerHex;
use std::fmt::Octal;
use std::fmt::UpperHex;
use std::hash::Hash;
use std::ops::BitAnd;
use std::ops::BitAndAssign;
use std::ops::BitOr;
use std::ops::BitOrAssign;
use std::ops::BitXor;
use std::ops::BitXorAssign;
use std::ops::Not;
use std::ops::Sub;
use std::ops::SubAssign;
use std::sync::Arc;

use emberdeep::sim::*;

use super::is;

const _: fn(pack::Levels) -> Vec<Result<Level, emberdeep::files::Problem>> = |it| it;
fn call_pack_from_script(name: &str, text: &str) -> Result<pack::Levels, emberdeep::files::Problem> { pack::from_script(name, text) }
fn call_pack_from_page(name: &str, text: &str) -> Result<pack::Levels, emberdeep::files::Problem> { pack::from_page(name, text) }
const _: u32 = TICKS_PER_SECOND;

mod actor_type {
    use super::*;
    fn traits(it: Actor) -> impl Send + Sync + Clone + Copy + Debug + PartialEq { it }
    fn field_body(it: Actor) -> Rect { it.body }
    fn field_previous(it: Actor) -> Vec2 { it.previous }
    fn field_kind(it: Actor) -> Kind { it.kind }
    fn hitbox(it: &Actor) -> Rect { Actor::hitbox(it) }
    fn appearance(it: &Actor) -> Appearance { Actor::appearance(it) }
    fn order(it: &Actor) -> u32 { Actor::order(it) }
    fn goal(it: &Actor) -> Option<Goal> { Actor::goal(it) }
    fn caption(it: &Actor) -> Option<Caption> { Actor::caption(it) }
    fn is_solid(it: &Actor) -> bool { Actor::is_solid(it) }
}

mod appearance_type {
    use super::*;
    fn traits(it: Appearance) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn field_sheet(it: Appearance) -> &'static str { it.sheet }
    fn field_clip(it: Appearance) -> &'static str { it.clip }
    fn field_flipped(it: Appearance) -> bool { it.flipped }
    fn field_since(it: Appearance) -> Option<u32> { it.since }
}

mod caption_type {
    use super::*;
    fn traits(it: Caption) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: Caption) {
        match it {
            Caption::Sign(a0) => is::<usize>(a0),
            Caption::Missing(a0) => is::<u32>(a0),
            _ => (),
        }
    }
}

mod foe_type {
    use super::*;
    fn traits(it: Foe) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: Foe) {
        match it {
            Foe::Walker => (),
            Foe::Flyer => (),
            Foe::Turret => (),
            Foe::Warden => (),
            _ => (),
        }
    }
}

mod goal_type {
    use super::*;
    fn traits(it: Goal) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: Goal) {
        match it {
            Goal::Coin => (),
            Goal::Gem => (),
            Goal::Tool => (),
            Goal::Guardian(a0) => is::<u32>(a0),
            _ => (),
        }
    }
}

mod kind_type {
    use super::*;
    fn traits(it: Kind) -> impl Send + Sync + Clone + Copy + Debug + PartialEq { it }
    fn variants(it: Kind) {
        match it {
            Kind::Coin(_) => (),
            Kind::Breakable(_) => (),
            Kind::Checkpoint(_) => (),
            Kind::Crumble(_) => (),
            Kind::Door(_) => (),
            Kind::Platform(_) => (),
            Kind::Refill(_) => (),
            Kind::RisingLava(_) => (),
            Kind::Sign(_) => (),
            Kind::Spring(_) => (),
            Kind::Treasure(a0) => is::<Treasure>(a0),
            Kind::Fireball(_) => (),
            Kind::Walker(_) => (),
            Kind::Flyer(_) => (),
            Kind::Turret(_) => (),
            Kind::Shot(_) => (),
            Kind::Warden(_) => (),
            Kind::Wave(_) => (),
            Kind::Monster(_) => (),
            _ => (),
        }
    }
}

mod treasure_type {
    use super::*;
    fn traits(it: Treasure) -> impl Send + Sync + Clone + Copy + Debug + PartialEq { it }
    fn variants(it: Treasure) {
        match it {
            Treasure::Key => (),
            Treasure::Gem => (),
            Treasure::DashRelic => (),
            Treasure::BladeRelic => (),
            _ => (),
        }
    }
}

mod buttons_type {
    use super::*;
    fn traits(it: Buttons) -> impl Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + Hash + bitflags::Flags + Binary + Octal + LowerHex + UpperHex + BitOr + BitOrAssign + BitXor + BitXorAssign + BitAnd + BitAndAssign + Sub + SubAssign + Not + Extend<Buttons> + FromIterator<Buttons> + IntoIterator { it }
    const _: Buttons = Buttons::LEFT;
    const _: Buttons = Buttons::RIGHT;
    const _: Buttons = Buttons::UP;
    const _: Buttons = Buttons::DOWN;
    const _: Buttons = Buttons::JUMP;
    const _: Buttons = Buttons::DASH;
    const _: Buttons = Buttons::ATTACK;
    const _: Buttons = Buttons::RETRY;
    const _: Buttons = Buttons::ENDLESS;
    const _: Buttons = Buttons::UNHARMED;
    const fn empty() -> Buttons { Buttons::empty() }
    const fn all() -> Buttons { Buttons::all() }
    const fn bits(it: &Buttons) -> u16 { Buttons::bits(it) }
    const fn from_bits(bits: u16) -> Option<Buttons> { Buttons::from_bits(bits) }
    const fn from_bits_truncate(bits: u16) -> Buttons { Buttons::from_bits_truncate(bits) }
    const fn from_bits_retain(bits: u16) -> Buttons { Buttons::from_bits_retain(bits) }
    fn from_name(name: &str) -> Option<Buttons> { Buttons::from_name(name) }
    const fn is_empty(it: &Buttons) -> bool { Buttons::is_empty(it) }
    const fn is_all(it: &Buttons) -> bool { Buttons::is_all(it) }
    const fn intersects(it: &Buttons, other: Buttons) -> bool { Buttons::intersects(it, other) }
    const fn contains(it: &Buttons, other: Buttons) -> bool { Buttons::contains(it, other) }
    fn insert(it: &mut Buttons, other: Buttons) { Buttons::insert(it, other) }
    fn remove(it: &mut Buttons, other: Buttons) { Buttons::remove(it, other) }
    fn toggle(it: &mut Buttons, other: Buttons) { Buttons::toggle(it, other) }
    fn set(it: &mut Buttons, other: Buttons, value: bool) { Buttons::set(it, other, value) }
    const fn intersection(it: Buttons, other: Buttons) -> Buttons { Buttons::intersection(it, other) }
    const fn union(it: Buttons, other: Buttons) -> Buttons { Buttons::union(it, other) }
    const fn difference(it: Buttons, other: Buttons) -> Buttons { Buttons::difference(it, other) }
    const fn symmetric_difference(it: Buttons, other: Buttons) -> Buttons { Buttons::symmetric_difference(it, other) }
    const fn complement(it: Buttons) -> Buttons { Buttons::complement(it) }
    const fn iter(it: &Buttons) -> bitflags::iter::Iter<Buttons> { Buttons::iter(it) }
    const fn iter_names(it: &Buttons) -> bitflags::iter::IterNames<Buttons> { Buttons::iter_names(it) }
    const _: Buttons = Buttons::ASSISTS;
}

mod edition_type {
    use super::*;
    fn traits(it: Edition) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: Edition) {
        match it {
            Edition::Second => (),
            Edition::Third => (),
        }
    }
}

mod event_type {
    use super::*;
    fn traits(it: Event) -> impl Send + Sync + Clone + Copy + Debug + PartialEq { it }
    fn variants(it: Event) {
        match it {
            Event::Jumped => (),
            Event::WallJumped => (),
            Event::FeatherJumped => (),
            Event::Dashed => (),
            Event::Swung(a0) => is::<Strike>(a0),
            Event::Hit { at } => is::<Vec2>(at),
            Event::Bounced => (),
            Event::Landed { speed } => is::<f64>(speed),
            Event::CoinTaken { at } => is::<Vec2>(at),
            Event::KeyTaken { at } => is::<Vec2>(at),
            Event::GemTaken { at } => is::<Vec2>(at),
            Event::RelicTaken { at, gives } => is::<(Vec2, Moves)>((at, gives)),
            Event::CrystalTaken { at } => is::<Vec2>(at),
            Event::FeatherTaken { at } => is::<Vec2>(at),
            Event::RefillReturned { at } => is::<Vec2>(at),
            Event::Sprung { at } => is::<Vec2>(at),
            Event::BlockShook { at } => is::<Vec2>(at),
            Event::BlockCrumbled { at } => is::<Vec2>(at),
            Event::BlockReturned { at } => is::<Vec2>(at),
            Event::BlockBroken { at } => is::<Vec2>(at),
            Event::DoorOpened { at } => is::<Vec2>(at),
            Event::CheckpointLit { at } => is::<Vec2>(at),
            Event::CheckpointRefused { at, missing } => is::<(Vec2, u32)>((at, missing)),
            Event::LavaStirred { at } => is::<Vec2>(at),
            Event::Warned { foe, at } => is::<(Foe, Vec2)>((foe, at)),
            Event::Lunged { foe, at } => is::<(Foe, Vec2)>((foe, at)),
            Event::Fired { foe, at } => is::<(Foe, Vec2)>((foe, at)),
            Event::Returned { at } => is::<Vec2>(at),
            Event::Popped { at } => is::<Vec2>(at),
            Event::Clanged { at } => is::<Vec2>(at),
            Event::Wounded { foe, at } => is::<(Foe, Vec2)>((foe, at)),
            Event::Defeated { foe, at } => is::<(Foe, Vec2)>((foe, at)),
            Event::Slammed { at } => is::<Vec2>(at),
            Event::Stunned { at } => is::<Vec2>(at),
            Event::Roared { at } => is::<Vec2>(at),
            Event::MonsterStomped { at } => is::<Vec2>(at),
            Event::Died => (),
            Event::Respawned => (),
            Event::Won => (),
            _ => (),
        }
    }
}

mod rect_type {
    use super::*;
    fn traits(it: Rect) -> impl Send + Sync + Clone + Copy + Debug + Default + PartialEq { it }
    fn literal(x: f64, y: f64, w: f64, h: f64) -> Rect { Rect { x, y, w, h } }
    fn top_left(it: Rect) -> Vec2 { Rect::top_left(it) }
    fn center(it: Rect) -> Vec2 { Rect::center(it) }
    fn right(it: Rect) -> f64 { Rect::right(it) }
    fn bottom(it: Rect) -> f64 { Rect::bottom(it) }
    fn shifted(it: Rect, dx: f64, dy: f64) -> Rect { Rect::shifted(it, dx, dy) }
    fn overlaps(it: Rect, other: Rect) -> bool { Rect::overlaps(it, other) }
}

mod vec2_type {
    use super::*;
    fn traits(it: Vec2) -> impl Send + Sync + Clone + Copy + Debug + Default + PartialEq { it }
    fn literal(x: f64, y: f64) -> Vec2 { Vec2 { x, y } }
}

mod cell_type {
    use super::*;
    fn traits(it: Cell) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: Cell) {
        match it {
            Cell::Empty => (),
            Cell::Wall => (),
            Cell::Lava => (),
            Cell::Ledge => (),
            Cell::Spikes(a0) => is::<Pointing>(a0),
            Cell::Block => (),
            _ => (),
        }
    }
}

mod grid_type {
    use super::*;
    fn traits(it: Grid) -> impl Send + Sync + Clone + Debug + PartialEq + Eq { it }
    fn width(it: &Grid) -> i32 { Grid::width(it) }
    fn height(it: &Grid) -> i32 { Grid::height(it) }
    fn cell(it: &Grid, col: i32, row: i32) -> Option<Cell> { Grid::cell(it, col, row) }
}

mod hero_type {
    use super::*;
    fn traits(it: Hero) -> impl Send + Sync + Clone + Copy + Debug + PartialEq { it }
    fn field_body(it: Hero) -> Rect { it.body }
    fn field_previous(it: Hero) -> Vec2 { it.previous }
    fn field_velocity(it: Hero) -> Vec2 { it.velocity }
    fn field_facing_left(it: Hero) -> bool { it.facing_left }
    fn field_state(it: Hero) -> HeroState { it.state }
    fn is_grounded(it: &Hero) -> bool { Hero::is_grounded(it) }
    fn has_dash(it: &Hero) -> bool { Hero::has_dash(it) }
    fn has_feather(it: &Hero) -> bool { Hero::has_feather(it) }
    fn strike(it: &Hero) -> Option<(Strike, u32)> { Hero::strike(it) }
}

mod hero_state_type {
    use super::*;
    fn traits(it: HeroState) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: HeroState) {
        match it {
            HeroState::Idle => (),
            HeroState::Run => (),
            HeroState::Jump => (),
            HeroState::Fall => (),
            HeroState::WallSlide => (),
            HeroState::Dash => (),
            HeroState::Attack => (),
            HeroState::Dead => (),
            HeroState::Won => (),
            _ => (),
        }
    }
}

mod level_type {
    use super::*;
    fn traits(it: Level) -> impl Send + Sync + Clone + Debug { it }
    fn pitfalls(it: &Level) -> Vec<emberdeep::files::Problem> { Level::pitfalls(it) }
    fn parse(default_name: &str, text: &str) -> Result<Level, emberdeep::files::Problem> { Level::parse(default_name, text) }
    fn name(it: &Level) -> &str { Level::name(it) }
    fn rules(it: &Level) -> Rules { Level::rules(it) }
    fn theme(it: &Level) -> Theme { Level::theme(it) }
    fn is_dark(it: &Level) -> bool { Level::is_dark(it) }
    fn grid(it: &Level) -> &Grid { Level::grid(it) }
    fn place(it: &Level, col: i32, row: i32) -> (usize, usize) { Level::place(it, col, row) }
    fn has_goal(it: &Level, goal: Goal) -> bool { Level::has_goal(it, goal) }
    fn coins(it: &Level) -> usize { Level::coins(it) }
    fn warnings(it: &Level) -> &[emberdeep::files::Problem] { Level::warnings(it) }
    fn hash(it: &Level) -> u64 { Level::hash(it) }
    fn moves(it: &Level) -> Moves { Level::moves(it) }
    fn sign(it: &Level, number: usize) -> Option<&str> { Level::sign(it, number) }
}

mod rules_type {
    use super::*;
    fn traits(it: Rules) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: Rules) {
        match it {
            Rules::Classic(a0) => is::<Edition>(a0),
            Rules::Modern => (),
        }
    }
    fn name(it: Rules) -> &'static str { Rules::name(it) }
}

mod theme_type {
    use super::*;
    fn traits(it: Theme) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: Theme) {
        match it {
            Theme::Moss => (),
            Theme::Crystal => (),
            Theme::Forge => (),
            _ => (),
        }
    }
}

mod moves_type {
    use super::*;
    fn traits(it: Moves) -> impl Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + Hash + bitflags::Flags + Binary + Octal + LowerHex + UpperHex + BitOr + BitOrAssign + BitXor + BitXorAssign + BitAnd + BitAndAssign + Sub + SubAssign + Not + Extend<Moves> + FromIterator<Moves> + IntoIterator { it }
    const _: Moves = Moves::DASH;
    const _: Moves = Moves::ATTACK;
    const fn empty() -> Moves { Moves::empty() }
    const fn all() -> Moves { Moves::all() }
    const fn bits(it: &Moves) -> u8 { Moves::bits(it) }
    const fn from_bits(bits: u8) -> Option<Moves> { Moves::from_bits(bits) }
    const fn from_bits_truncate(bits: u8) -> Moves { Moves::from_bits_truncate(bits) }
    const fn from_bits_retain(bits: u8) -> Moves { Moves::from_bits_retain(bits) }
    fn from_name(name: &str) -> Option<Moves> { Moves::from_name(name) }
    const fn is_empty(it: &Moves) -> bool { Moves::is_empty(it) }
    const fn is_all(it: &Moves) -> bool { Moves::is_all(it) }
    const fn intersects(it: &Moves, other: Moves) -> bool { Moves::intersects(it, other) }
    const fn contains(it: &Moves, other: Moves) -> bool { Moves::contains(it, other) }
    fn insert(it: &mut Moves, other: Moves) { Moves::insert(it, other) }
    fn remove(it: &mut Moves, other: Moves) { Moves::remove(it, other) }
    fn toggle(it: &mut Moves, other: Moves) { Moves::toggle(it, other) }
    fn set(it: &mut Moves, other: Moves, value: bool) { Moves::set(it, other, value) }
    const fn intersection(it: Moves, other: Moves) -> Moves { Moves::intersection(it, other) }
    const fn union(it: Moves, other: Moves) -> Moves { Moves::union(it, other) }
    const fn difference(it: Moves, other: Moves) -> Moves { Moves::difference(it, other) }
    const fn symmetric_difference(it: Moves, other: Moves) -> Moves { Moves::symmetric_difference(it, other) }
    const fn complement(it: Moves) -> Moves { Moves::complement(it) }
    const fn iter(it: &Moves) -> bitflags::iter::Iter<Moves> { Moves::iter(it) }
    const fn iter_names(it: &Moves) -> bitflags::iter::IterNames<Moves> { Moves::iter_names(it) }
}

mod pointing_type {
    use super::*;
    fn traits(it: Pointing) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: Pointing) {
        match it {
            Pointing::Up => (),
            Pointing::Down => (),
            Pointing::Left => (),
            Pointing::Right => (),
        }
    }
}

mod strike_type {
    use super::*;
    fn traits(it: Strike) -> impl Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + Hash { it }
    fn variants(it: Strike) {
        match it {
            Strike::First => (),
            Strike::Second => (),
            Strike::Third => (),
            Strike::Air => (),
            Strike::Down => (),
            _ => (),
        }
    }
}

mod replay_type {
    use super::*;
    fn traits(it: Replay) -> impl Send + Sync + Clone + Debug + Default + PartialEq + Eq { it }
    const _: u32 = Replay::MAX_TICKS;
    fn parse(text: &str, level: &Level) -> Result<Replay, emberdeep::files::Problem> { Replay::parse(text, level) }
    fn push(it: &mut Replay, buttons: Buttons) { Replay::push(it, buttons) }
    fn ticks(it: &Replay) -> u32 { Replay::ticks(it) }
    fn buttons(it: &Replay) -> impl Iterator<Item = Buttons> { Replay::buttons(it) }
    fn to_text(it: &Replay, level: &Level) -> String { Replay::to_text(it, level) }
}

mod progress_type {
    use super::*;
    fn traits(it: Progress) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: Progress) {
        match it {
            Progress::Continuing => (),
            Progress::Retry => (),
            Progress::NextLevel => (),
            Progress::GameOver => (),
            Progress::Victory => (),
        }
    }
}

mod run_type {
    use super::*;
    fn traits(it: Run) -> impl Send + Sync + Clone + Debug { it }
    const _: u32 = Run::LIVES;
    fn new(levels: Vec<Arc<Level>>) -> Run { Run::new(levels) }
    fn without_lives(levels: Vec<Arc<Level>>) -> Run { Run::without_lives(levels) }
    fn replace_level(it: &mut Run, index: usize, level: Arc<Level>) -> bool { Run::replace_level(it, index, level) }
    fn step(it: &mut Run, buttons: Buttons) -> Progress { Run::step(it, buttons) }
    fn restart(it: &mut Run) -> Progress { Run::restart(it) }
    fn world(it: &Run) -> &World { Run::world(it) }
    fn lives(it: &Run) -> u32 { Run::lives(it) }
    fn counts_lives(it: &Run) -> bool { Run::counts_lives(it) }
    fn level_index(it: &Run) -> usize { Run::level_index(it) }
}

mod status_type {
    use super::*;
    fn traits(it: Status) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: Status) {
        match it {
            Status::Playing => (),
            Status::Won => (),
            Status::Lost => (),
        }
    }
}

mod world_type {
    use super::*;
    fn traits(it: World) -> impl Send + Sync + Clone + Debug { it }
    fn new(level: Arc<Level>) -> World { World::new(level) }
    fn step(it: &mut World, buttons: Buttons) { World::step(it, buttons) }
    fn level(it: &World) -> &Arc<Level> { World::level(it) }
    fn tick(it: &World) -> u32 { World::tick(it) }
    fn status(it: &World) -> Status { World::status(it) }
    fn is_over(it: &World) -> bool { World::is_over(it) }
    fn coins_left(it: &World) -> usize { World::coins_left(it) }
    fn moves(it: &World) -> Moves { World::moves(it) }
    fn keys(it: &World) -> u32 { World::keys(it) }
    fn has_gem(it: &World) -> bool { World::has_gem(it) }
    fn deaths(it: &World) -> u32 { World::deaths(it) }
    fn is_frozen(it: &World) -> bool { World::is_frozen(it) }
    fn hero(it: &World) -> &Hero { World::hero(it) }
    fn actors(it: &World) -> &[Actor] { World::actors(it) }
    fn events(it: &World) -> &[Event] { World::events(it) }
    fn hash(it: &World) -> u64 { World::hash(it) }
}
