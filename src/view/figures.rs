//! What a level tells beside its play: the people who stand in it, the words that hang in its air,
//! and the wicks that catch from one another.

use std::sync::LazyLock;

use super::{FrameContext, TILE, View};
use crate::raster::{Blend, Color, Draw, DrawList, Font, Sprite};
use crate::sim::talk::{Figure, Inscription};
use crate::sim::{Vec2, World};

/// How far from its foot a figure's picture or a wick's light may reach, in pixels.
const OVERHANG: i32 = 7 * TILE;
/// How long a figure that waited for the boss takes to appear, in ticks.
const APPEARING_TICKS: u32 = 40;
/// Words are whole while the hero is this near, and gone this far away, in pixels.
const WORDS_FADE: [i32; 2] = [9 * TILE, 15 * TILE];
/// How near the first wick the hero passes to light it, across and down, in tiles.
const WICK_REACH: Vec2 = Vec2 { x: 1.5, y: 12.0 };
/// How long the spark flies from the hero to the first wick, and how long a wick flares, in ticks.
const SPARK_TICKS: u32 = 24;
const FLARE_TICKS: u32 = 30;
/// How long the fire takes to spread by a tile, in ticks.
const SPREAD_TICKS: u32 = 4;

const NIGHT: Color = Color::hex(0x24142e);
const GOLD: Color = Color::hex(0xffd878);
const SNOW: Color = Color::hex(0xfff8ec);
const FIRELIGHT: Color = Color::hex(0xffa040);

/// The light of the first wick, and that of the others.
static GLOWS: LazyLock<[Sprite; 2]> = LazyLock::new(|| [OVERHANG, 26].map(Sprite::glow));

#[derive(Default)]
pub(super) struct Figures {
    /// The ticks that talk has taken, which the world has not counted.
    pub lull: u32,
    ticks_since_boss: u32,
    /// Where the hero lit the first wick from, and how many ticks ago.
    spark: Option<(Vec2, u32)>,
}

impl View {
    /// Lets the picture live for a tick in which the world waits.
    pub(crate) fn linger(&mut self, still: &World) {
        self.figures.lull = self.figures.lull.saturating_add(1);
        self.tick(still);
    }

    /// Whether the level's first wick has caught on this very tick.
    pub(crate) fn has_just_kindled(&self) -> bool {
        self.figures.spark.is_some_and(|(_, ticks)| ticks == SPARK_TICKS)
    }
}

fn middle([col, row]: [i32; 2]) -> Vec2 {
    Vec2 { x: f64::from(col) + 0.5, y: f64::from(row) + 0.5 }
}

fn is_in_sight(context: FrameContext, [x, y]: [i32; 2], margin: i32) -> bool {
    (-margin..context.area.w + margin).contains(&x)
        && (-margin..context.area.h + margin).contains(&y)
}

impl Figures {
    pub fn tick(&mut self, world: &World) {
        let (talks, hero) = (world.level().talks(), world.hero().body.center());
        let is_beaten = !talks.figures.is_empty() && !world.has_boss();
        self.ticks_since_boss = if is_beaten { self.ticks_since_boss.saturating_add(1) } else { 0 };
        let is_passing = talks.wicks.first().map(|&wick| middle(wick)).is_some_and(|wick| {
            (wick.x - hero.x).abs() < WICK_REACH.x && (wick.y - hero.y).abs() < WICK_REACH.y
        });
        self.spark = match self.spark {
            Some((from, ticks)) => Some((from, ticks.saturating_add(1))),
            None => is_passing.then_some((hero, 0)),
        };
    }

    pub fn list<'a>(&'a self, context: FrameContext<'a>, list: &mut DrawList<'a>) {
        let talks = context.world.level().talks();
        self.list_wicks(&talks.wicks, context, list);
        talks.inscriptions.iter().for_each(|words| list_words(words, context, list));
        talks.figures.iter().for_each(|figure| self.list_figure(figure, context, list));
    }

    fn list_figure<'a>(&self, figure: &Figure, context: FrameContext<'a>, list: &mut DrawList<'a>) {
        let foot @ [x, y] = context.pixel(figure.foot());
        let Some(clip) = figure.picture.filter(|_| is_in_sight(context, foot, OVERHANG)) else {
            return;
        };
        let after = (self.ticks_since_boss.min(APPEARING_TICKS) * 255 / APPEARING_TICKS) as u8;
        let opacity = if figure.is_after_boss && !context.is_map {
            after
        } else if figure.leaves_after_boss(context.world.level().talks()) {
            u8::MAX - after
        } else {
            u8::MAX
        };
        // Neighbours breathe out of step.
        let seconds = context.seconds() + f64::from(figure.cell[0]) * 0.37;
        let picture = context.art.sheet("figures").frame_at(clip, seconds).draw();
        let faces_left = context.feet[0] - context.area.x < x;
        list.push("figure", picture.at(x, y).flip_x(faces_left).opacity(opacity));
    }

    fn list_wicks<'a>(
        &self,
        wicks: &[[i32; 2]],
        context: FrameContext<'a>,
        list: &mut DrawList<'a>,
    ) {
        let (Some((from, ticks)), Some(&first)) = (self.spark, wicks.first()) else { return };
        let sheet = context.art.sheet("wick");
        if ticks < SPARK_TICKS {
            let (to, share) = (middle(first), f64::from(ticks) / f64::from(SPARK_TICKS));
            let eased = share * (2.0 - share);
            let at =
                Vec2 { x: from.x + (to.x - from.x) * eased, y: from.y + (to.y - from.y) * eased };
            let [x, y] = context.pixel(at);
            let glow = Draw::image(&GLOWS[1]).centered().tint(FIRELIGHT).blend(Blend::Add);
            list.push("wick", glow.at(x, y));
            list.push("wick", sheet.frame_at("spark", context.seconds()).draw().at(x, y));
        }
        for (number, &wick) in wicks.iter().enumerate() {
            let at @ [x, y] = context.pixel(middle(wick));
            let way = wick[0].abs_diff(first[0]) + wick[1].abs_diff(first[1]);
            let age = ticks.checked_sub(SPARK_TICKS + way * SPREAD_TICKS);
            let Some(age) = age.filter(|_| is_in_sight(context, at, OVERHANG)) else { continue };
            let (clip, glow) = if number == 0 { ("great", &GLOWS[0]) } else { ("pane", &GLOWS[1]) };
            let flare = if context.options.flashes { FLARE_TICKS.saturating_sub(age) } else { 0 };
            let seconds = context.seconds() + f64::from(wick[0]) * 0.13;
            let flame = sheet.frame_at(clip, seconds).draw().at(x, y);
            list.push("wick", flame.flash(Color::WHITE.faded((flare * 8) as u8)));
            let glow = Draw::image(glow).centered().at(x, y).tint(FIRELIGHT).blend(Blend::Add);
            list.push("wick", glow.opacity((135 + flare * 4) as u8));
        }
    }
}

/// They come out of the air as the hero comes near.
fn list_words<'a>(words: &'a Inscription, context: FrameContext, list: &mut DrawList<'a>) {
    let ([x, mut y], [whole, gone]) = (context.pixel(middle(words.cell)), WORDS_FADE);
    let away = if context.is_map { 0 } else { (context.feet[0] - context.area.x - x).abs() };
    let opacity = (255 * (gone - away) / (gone - whole)).clamp(0, 255) as u8;
    if opacity == 0 || !is_in_sight(context, [x, y], context.area.w) {
        return;
    }
    for (number, line) in words.lines.iter().enumerate() {
        let (scale, ink) = if number == 0 { (2, GOLD) } else { (1, SNOW) };
        let left = x - Font::builtin().size(line)[0] * scale / 2;
        let outline = [[-1, 0], [1, 0], [0, -1], [0, 1], [1, 1]].map(|shift| (shift, NIGHT));
        for ([dx, dy], color) in outline.into_iter().chain([([0, 0], ink)]) {
            let text = Draw::text(line, color).at(left + dx, y + dy).scale(scale as f32);
            list.push("words", text.opacity(opacity));
        }
        y += Font::LINE_HEIGHT * scale + 1;
    }
}
