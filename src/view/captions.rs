//! The speech box of the nearest sign, or of a checkpoint that still waits for something.
//!
//! Its words are wrapped when they change, and so a steady frame allocates nothing.

use super::placement::{Scene, SpeechSpot};
use super::{FrameContext, pad, to_pixels};
use crate::raster::{Color, Draw, DrawList, Font, Rect};
use crate::sim::{Actor, Caption, Level, Vec2, World};

const INK: Color = Color::hex(0xe6f0ff);
const PAPER: Color = Color::hex(0x0b0d21);
const RIM: Color = Color::hex(0x4f68a0);
/// How near the hero must be, between middles, in tiles.
const NEAR: Vec2 = Vec2 { x: 3.0, y: 4.5 };
/// How near the hero must stay: far enough that a jump does not put the words out.
const STILL_NEAR: Vec2 = Vec2 { x: 3.4, y: 8.0 };
/// The widest line, in pixels.
const LINE_WIDTH: i32 = 190;
/// Words beyond this many lines are cut off.
const MAX_LINES: usize = 12;
/// Between the words and the rim, across and down, in pixels.
const PADDING: [i32; 2] = [7, 4];
/// From the speaker's foot up to its middle, and from there to the end of the dotted line that
/// leads to it, in pixels.
const SPEAKER: [i32; 2] = [8, 12];
/// The length of the point on the box, in pixels.
const TAIL: i32 = 4;

/// What signs call the player's buttons. The default is the keyboard's default keys.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ButtonNames {
    /// Stands for `{jump}`.
    pub jump: String,
    /// Stands for `{dash}`.
    pub dash: String,
    /// Stands for `{attack}`.
    pub attack: String,
    /// Stands for `{move}`.
    pub movement: String,
    /// Stands for `{down}`.
    pub down: String,
    /// Stands for `{up}`.
    pub up: String,
}

impl Default for ButtonNames {
    fn default() -> Self {
        let [jump, dash, attack, movement, down, up] =
            ["[Space]", "[U]", "[J]", "[A] [D]", "[S]", "[W]"].map(String::from);
        Self { jump, dash, attack, movement, down, up }
    }
}

impl ButtonNames {
    fn fill_in(&self, words: &str) -> String {
        let table = [
            ("{jump}", &self.jump),
            ("{dash}", &self.dash),
            ("{attack}", &self.attack),
            ("{move}", &self.movement),
            ("{down}", &self.down),
            ("{up}", &self.up),
        ];
        // Only a name may bring a picture, and a line never breaks within one.
        let words = words.replace(pad::is_mark, "\u{fffd}");
        let fill = |words: String, (blank, name): (_, &String)| {
            words.replace(blank, &name.replace(' ', "\u{a0}"))
        };
        table.into_iter().fold(words, fill)
    }
}

#[derive(Default)]
pub(super) struct CaptionView {
    names: ButtonNames,
    /// Whether a tick has been taken with these names.
    is_placed: bool,
    /// What `lines` was made from.
    caption: Option<Caption>,
    lines: String,
    /// The box round `lines`, in pixels.
    size: [i32; 2],
    /// The order of the actor that speaks, while one does.
    speaker: Option<u32>,
    spot: SpeechSpot,
}

impl CaptionView {
    pub fn set_names(&mut self, names: &ButtonNames) {
        if self.names != *names {
            (self.names, self.caption, self.is_placed) = (names.clone(), None, false);
        }
    }

    pub fn is_placed(&self) -> bool {
        self.is_placed
    }

    /// `banner` is what the level's banner takes, while it shows.
    pub fn tick(&mut self, scene: Scene, banner: Option<Rect>) {
        let nearest = self.nearest(scene.world);
        (self.speaker, self.is_placed) = (nearest.map(|(actor, _)| actor.order()), true);
        let Some((actor, caption)) = nearest else { return };
        if self.caption.replace(caption) != Some(caption) {
            self.lines = wrap(&self.words(caption, scene.world.level()));
            let width = self.lines.lines().map(pad::width).max().unwrap_or(0);
            let height = self.lines.lines().count() as i32 * self.line_height();
            self.size = [width + 2 * PADDING[0], height + 2 * PADDING[1]];
        }
        let foot = [actor.body.center().x, actor.body.bottom()].map(to_pixels);
        self.spot.tick(foot, self.size, scene, banner);
    }

    /// Where the box is, while there is something to say.
    pub fn spot(&self) -> Option<&SpeechSpot> {
        (self.speaker.is_some() && !self.lines.is_empty()).then_some(&self.spot)
    }

    fn nearest<'a>(&self, world: &'a World) -> Option<(&'a Actor, Caption)> {
        let hero = world.hero().body.center();
        let speakers = world.actors().iter().filter_map(|actor| {
            let (caption, middle) = (actor.caption()?, actor.body.center());
            let (dx, dy) = ((middle.x - hero.x).abs(), (middle.y - hero.y).abs());
            let near = if self.speaker == Some(actor.order()) { STILL_NEAR } else { NEAR };
            (dx < near.x && dy < near.y).then_some((dx + dy, (actor, caption)))
        });
        speakers.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, speaker)| speaker)
    }

    fn words(&self, caption: Caption, level: &Level) -> String {
        match caption {
            Caption::Sign(number) => self.names.fill_in(level.sign(number).unwrap_or_default()),
            Caption::Missing(count) => format!("{count} more to find before this lights"),
        }
    }

    fn line_height(&self) -> i32 {
        if self.lines.contains(pad::is_mark) { pad::HEIGHT + 1 } else { Font::LINE_HEIGHT }
    }

    pub fn list<'a>(&'a self, context: FrameContext<'a>, list: &mut DrawList<'a>) {
        let area = context.area;
        let Some(place) = self.spot().and_then(|it| it.place(context.world, area)) else { return };
        let frame @ Rect { x, y, w, h } = place.moved(-area.x, -area.y);
        // Two crossed boxes of each colour leave the corners cut.
        for (dx, dy, color) in [(0, 1, RIM), (1, 0, RIM), (1, 2, PAPER), (2, 1, PAPER)] {
            let inset = Rect::new(x + dx, y + dy, w - 2 * dx, h - 2 * dy);
            list.push("caption", Draw::rect(inset, color));
        }
        let foot = self.spot.foot;
        list_pointer(frame, [foot[0] - area.x, foot[1] - area.y - SPEAKER[0]], list);
        let tops = (y + PADDING[1]..).step_by(self.line_height() as usize);
        for (top, line) in tops.zip(self.lines.lines()) {
            pad::draws(line, [x + PADDING[0], top], INK).for_each(|it| list.push("caption", it));
        }
    }
}

/// A point on the side of the box that faces the speaker, and a dotted line from there.
fn list_pointer(frame: Rect, [x, y]: [i32; 2], list: &mut DrawList) {
    let mut fill = |rect, color| list.push("caption", Draw::rect(rect, color));
    let along = |at: i32, from: i32, to: i32| at.min(to - TAIL - 4).max(from + TAIL + 3);
    let (middle_x, middle_y) =
        (along(x, frame.x, frame.right()), along(y, frame.y, frame.bottom()));
    let is_beside = (x - middle_x).abs() > (y - middle_y).abs();
    let (root, [dx, dy]) = match is_beside {
        true if x < frame.x => ([frame.x, middle_y], [-1, 0]),
        true if x >= frame.right() => ([frame.right() - 1, middle_y], [1, 0]),
        _ if y < frame.y => ([middle_x, frame.y], [0, -1]),
        _ if y >= frame.bottom() => ([middle_x, frame.bottom() - 1], [0, 1]),
        _ => return,
    };
    for step in 0..=TAIL {
        for (half, color) in [(TAIL - step, RIM), (TAIL - step - 1, PAPER)] {
            let [wide, high] = [half * dy * dy, half * dx * dx];
            let row = Rect::new(root[0] - wide, root[1] - high, 2 * wide + 1, 2 * high + 1);
            fill(row.moved(dx * step, dy * step), color);
        }
    }
    let tip = [root[0] + dx * TAIL, root[1] + dy * TAIL];
    let length = (x - tip[0]).abs().max((y - tip[1]).abs());
    for step in (4..length - SPEAKER[1]).step_by(4) {
        let [dx, dy] = [x - tip[0], y - tip[1]].map(|way| way * step / length);
        fill(Rect::new(tip[0] + dx, tip[1] + dy, 1, 1), INK.faded(110));
    }
}

/// Breaks `words` into lines at spaces, or within a word that is longer than a line.
fn wrap(words: &str) -> String {
    let mut lines = Vec::new();
    let mut rest = words;
    while !rest.is_empty() && lines.len() < MAX_LINES {
        let overflow = rest.char_indices().find(|&(at, letter)| {
            letter != ' ' && pad::width(&rest[..at + letter.len_utf8()]) > LINE_WIDTH
        });
        let end = overflow.map_or(rest.len(), |(at, _)| rest[..at].rfind(' ').unwrap_or(at));
        lines.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    lines.join("\n") + if rest.is_empty() { "" } else { "..." }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_fit_and_no_word_is_lost_or_split() {
        let words = "Springs throw you higher than any jump, and they give your dash back too.";
        let lines = wrap(words);
        assert!(lines.contains('\n') && Font::builtin().size(&lines)[0] <= LINE_WIDTH);
        assert_eq!(lines.replace('\n', " "), words);
    }

    #[test]
    fn an_endless_word_is_broken_and_cut_off() {
        let lines = wrap(&"é".repeat(5000));
        assert!(lines.ends_with("...") && lines.lines().count() == MAX_LINES);
    }

    #[test]
    fn buttons_are_named_and_other_braces_are_left() {
        let names = ButtonNames { dash: "B".into(), ..ButtonNames::default() };
        assert_eq!(names.fill_in("{dash}, {jump}, {dash} {x}"), "B, [Space], B {x}");
        assert_eq!(names.fill_in("{up} or {down}"), "[W] or [S]");
    }

    #[test]
    fn only_a_name_becomes_a_picture_and_pictures_are_wrapped_by_their_width() {
        let mark = pad::mark("Select").unwrap();
        let names = ButtonNames { jump: mark.into(), ..ButtonNames::default() };
        let words = names.fill_in(&format!("{mark} [Select] {{jump}}"));
        assert_eq!(words, format!("\u{fffd} [Select] {mark}"));
        let lines = wrap(&names.fill_in(&"{jump}".repeat(20)));
        assert!(lines.lines().count() > 1 && lines.lines().all(|it| pad::width(it) <= LINE_WIDTH));
    }
}
