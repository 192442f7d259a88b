//! What is laid over the picture: the coins left or the embers taken, and what is carried, on the
//! left, lives and the timer on the right, and the banner, arrows and boss's health while they
//! matter.

pub(super) mod arrows;
mod banner;
mod boss;
mod ember;
mod style;

use std::fmt::Write;
use std::sync::LazyLock;

use super::looks::Look;
use super::looks::pickups::{COIN, EMBER, GEM, KEY};
use super::{FRAME_WIDTH, FrameContext};
use crate::raster::{Color, Draw, DrawList, Font, Rect, Sprite};
use crate::sim::{Event, Run, TICKS_PER_SECOND, World};
use banner::Banner;
use boss::BossBar;
use style::{INK, lettering, plate};

/// From the picture's edge to a plate, and from one plate to the next, in pixels.
const MARGIN: i32 = 6;
const GAP: i32 = 4;
const PLATE_HEIGHT: i32 = 22;
/// The room for a coin, key or gem, for a large digit, and for a heart, in pixels.
const ICON: i32 = 20;
const DIGIT: i32 = 12;
const HEART: i32 = 11;
/// How high the count hops on each tick after a coin is taken, in pixels.
const HOP: [i32; 10] = [2, 3, 3, 3, 2, 1, 0, -1, -1, 0];

static DIGITS: LazyLock<[Sprite; 10]> =
    LazyLock::new(|| std::array::from_fn(|digit| lettering(&digit.to_string(), 2)));

/// What the HUD shows that a world does not know.
#[derive(Clone, Copy, Default)]
pub(crate) struct Readouts {
    /// The lives left, where they are counted.
    pub lives: Option<u32>,
    /// A time to show, in ticks.
    pub timer: Option<u32>,
}

pub(super) struct HudView {
    readouts: Readouts,
    time: String,
    ticks_since_coin: usize,
    /// Under ember rules, a slash and how many the level has.
    all_embers: Option<Sprite>,
    banner: Option<Banner>,
    boss: BossBar,
}

impl HudView {
    pub fn new(world: &World) -> Self {
        let level = world.level();
        Self {
            all_embers: level
                .rule_set()
                .is_ember()
                .then(|| lettering(&format!("/{}", level.coins()), 1)),
            readouts: Readouts::default(),
            time: String::with_capacity(16),
            ticks_since_coin: HOP.len(),
            banner: Banner::new(world.level().name()),
            boss: BossBar::default(),
        }
    }

    pub fn tick(&mut self, world: &World) {
        let took_one = world.events().iter().any(|event| matches!(event, Event::CoinTaken { .. }));
        self.ticks_since_coin = if took_one { 0 } else { HOP.len().min(self.ticks_since_coin + 1) };
        self.boss.tick(world);
    }

    pub fn update(&mut self, readouts: Readouts) {
        self.readouts = readouts;
        self.time.clear();
        if let Some(ticks) = readouts.timer {
            let seconds = ticks / TICKS_PER_SECOND;
            let hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
            write!(self.time, "{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
                .expect("a string takes any text");
        }
    }

    pub fn list<'a>(&'a self, context: FrameContext<'a>, list: &mut DrawList<'a>) {
        arrows::list(context, list);
        self.list_takings(context, list);
        self.list_lives_and_time(context, list);
        self.boss.list(list);
        ember::list(context, list);
        if let Some(banner) = &self.banner {
            banner.list(context, list);
        }
    }

    fn list_takings<'a>(&'a self, context: FrameContext<'a>, list: &mut DrawList<'a>) {
        let (world, keys) = (context.world, context.world.keys() as usize);
        let (all, left) = (world.level().coins(), world.coins_left());
        let plain =
            |look, count| Taking { look, count, out_of: None, age: HOP.len(), is_safe: true };
        let coins = match &self.all_embers {
            Some(out_of) => Taking { out_of: Some(out_of), ..plain(EMBER, Some(all - left)) },
            None => plain(COIN, Some(left)),
        };
        let takings = [
            (all > 0).then_some(Taking { age: self.ticks_since_coin, ..coins }),
            (keys > 0).then_some(plain(KEY, (keys > 1).then_some(keys))),
            world
                .has_gem()
                .then_some(Taking { is_safe: !world.has_loose_gem(), ..plain(GEM, None) }),
        ];
        takings
            .into_iter()
            .flatten()
            .fold(MARGIN, |x, taking| x + taking.list(context, x, list) + GAP);
    }

    fn list_lives_and_time<'a>(&'a self, context: FrameContext<'a>, list: &mut DrawList<'a>) {
        let mut right = FRAME_WIDTH - MARGIN;
        let mut next_plate = |width: i32, list: &mut DrawList| {
            let left = right - width;
            plate(Rect::new(left, MARGIN, width, 16), list);
            right = left - GAP;
            left
        };
        if let Some(lives) = self.readouts.lives {
            let left = next_plate(HEART * Run::LIVES as i32 + 8, list);
            for life in 0..Run::LIVES {
                let clip = if life < lives { "full" } else { "empty" };
                let heart = context.art.sheet("heart").frame_at(clip, 0.0).draw();
                list.push("hud", heart.at(left + 10 + HEART * life as i32, MARGIN + 12));
            }
        }
        if !self.time.is_empty() {
            // Measured as noughts, so that the plate keeps its width as the digits change.
            let nought = Font::builtin().size("00")[0] - Font::builtin().size("0")[0];
            let left = next_plate(nought * self.time.len() as i32 + 4, list);
            list.push("hud", Draw::text(&self.time, INK).at(left + 5, MARGIN + 2));
        }
    }
}

/// One plate of the left corner.
#[derive(Clone, Copy)]
struct Taking<'a> {
    look: Look,
    count: Option<usize>,
    /// Stands after the count, in small letters.
    out_of: Option<&'a Sprite>,
    /// The ticks since it last changed, up to the length of the hop.
    age: usize,
    /// What a death would still lose is shown faintly.
    is_safe: bool,
}

impl<'a> Taking<'a> {
    /// Draws it from the column `x`, and gives its width.
    fn list(self, context: FrameContext<'a>, x: i32, list: &mut DrawList<'a>) -> i32 {
        let digits = self.count.map_or(0, |count| count.max(1).ilog10() + 1);
        let counted = ICON + DIGIT * digits as i32;
        let width =
            counted + self.out_of.map_or(0, |it| it.width()) + if digits > 0 { 4 } else { 2 };
        plate(Rect::new(x, MARGIN, width, PLATE_HEIGHT), list);
        let y = MARGIN + PLATE_HEIGHT / 2 - HOP.get(self.age).unwrap_or(&0);
        let shine = if context.options.flashes { (HOP.len() - self.age) as u8 * 20 } else { 0 };
        let icon = Draw::image(context.art.sheet(self.look.sheet).frames()[0].sprite());
        let icon = icon.centered().at(x + 11, y).flash(Color::WHITE.faded(shine));
        list.push("hud", icon.opacity(if self.is_safe { u8::MAX } else { 90 }));
        for place in 0..digits {
            let digit = self.count.unwrap_or(0) / 10_usize.pow(digits - 1 - place) % 10;
            let x = x + ICON + DIGIT * place as i32 + DIGIT / 2;
            list.push("hud", Draw::image(&DIGITS[digit]).centered().at(x, y - 1));
        }
        if let Some(out_of) = self.out_of {
            list.push("hud", Draw::image(out_of).at(x + counted + 1, MARGIN + 7));
        }
        width
    }
}
