//! The speech box over the nearest sign, or over a checkpoint that still waits for something.
//!
//! Its words are wrapped when they change, and so a steady frame allocates nothing.

use super::FrameContext;
use crate::raster::{Color, Draw, DrawList, Font, Rect};
use crate::sim::{Caption, Level, Vec2, World};

const INK: Color = Color::hex(0xe6f0ff);
const PAPER: Color = Color::hex(0x0b0d21);
const RIM: Color = Color::hex(0x4f68a0);
/// How near the hero must be, between middles, in tiles.
const NEAR: Vec2 = Vec2 { x: 3.0, y: 4.5 };
/// The widest line, in pixels.
const LINE_WIDTH: i32 = 190;
/// Words beyond this many lines are cut off.
const MAX_LINES: usize = 12;
/// Between the words and the rim, across and down, in pixels.
const PADDING: [i32; 2] = [7, 4];
/// From the speaker's foot up to the box, in pixels: clear of the hero's head in a full jump.
const LIFT: i32 = 84;
/// A dotted line leads down from the box to this height above the foot, in pixels.
const SPEAKER: i32 = 22;
/// The height of the point under the box, in pixels.
const TAIL: i32 = 4;
/// The least space between the box and the picture's edge, in pixels.
const MARGIN: i32 = 4;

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
}

impl Default for ButtonNames {
    fn default() -> Self {
        let [jump, dash, attack, movement, down] =
            ["[Space]", "[U]", "[J]", "[A] [D]", "[S]"].map(String::from);
        Self { jump, dash, attack, movement, down }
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
        ];
        table.into_iter().fold(words.to_owned(), |words, (mark, name)| words.replace(mark, name))
    }
}

#[derive(Default)]
pub(super) struct CaptionView {
    names: ButtonNames,
    /// What `lines` was made from.
    caption: Option<Caption>,
    lines: String,
    /// The middle of the speaker's foot, while there is one.
    foot: Option<Vec2>,
}

impl CaptionView {
    pub fn set_names(&mut self, names: &ButtonNames) {
        if self.names != *names {
            (self.names, self.caption) = (names.clone(), None);
        }
    }

    pub fn update(&mut self, world: &World) {
        let hero = world.hero().body.center();
        let speakers = world.actors().iter().filter_map(|actor| {
            let (caption, middle) = (actor.caption()?, actor.body.center());
            let (dx, dy) = ((middle.x - hero.x).abs(), (middle.y - hero.y).abs());
            let foot = Vec2 { y: actor.body.bottom(), ..middle };
            (dx < NEAR.x && dy < NEAR.y).then_some((dx + dy, caption, foot))
        });
        let nearest = speakers.min_by(|one, other| one.0.total_cmp(&other.0));
        self.foot = nearest.map(|(_, _, foot)| foot);
        if let Some((_, caption, _)) = nearest
            && self.caption.replace(caption) != Some(caption)
        {
            self.lines = wrap(&self.words(caption, world.level()));
        }
    }

    fn words(&self, caption: Caption, level: &Level) -> String {
        match caption {
            Caption::Sign(number) => self.names.fill_in(level.sign(number).unwrap_or_default()),
            Caption::Missing(count) => format!("{count} more to find before this lights"),
        }
    }

    pub fn list<'a>(&'a self, context: FrameContext<'a>, list: &mut DrawList<'a>) {
        let Some(foot) = self.foot.filter(|_| !self.lines.is_empty()) else { return };
        let [w, h] = Font::builtin().size(&self.lines);
        let (w, h) = (w + 2 * PADDING[0], h + 2 * PADDING[1]);
        let [x, y] = context.pixel(foot);
        let kept_in = |at: i32, size, room| at.min(room - size - MARGIN).max(MARGIN);
        let (left, top) = (x - w / 2, y - LIFT - h);
        let frame =
            Rect::new(kept_in(left, w, context.area.w), kept_in(top, h, context.area.h), w, h);

        let mut fill = |rect, color| list.push("caption", Draw::rect(rect, color));
        let inset = |dx, dy| Rect::new(frame.x + dx, frame.y + dy, w - 2 * dx, h - 2 * dy);
        // Two crossed boxes of each colour leave the corners cut.
        for (dx, dy, color) in [(0, 1, RIM), (1, 0, RIM), (1, 2, PAPER), (2, 1, PAPER)] {
            fill(inset(dx, dy), color);
        }
        if frame.y == top && frame.x + TAIL < x && x < frame.right() - TAIL - 1 {
            for row in 0..=TAIL {
                let (half, y) = (TAIL - row, frame.bottom() - 1 + row);
                fill(Rect::new(x - half, y, 2 * half + 1, 1), RIM);
                fill(Rect::new(x - half + 1, y, 2 * half - 1, 1), PAPER);
            }
            for dot in (frame.bottom() + TAIL + 3..y - SPEAKER).step_by(4) {
                fill(Rect::new(x, dot, 1, 1), INK.faded(110));
            }
        }
        let text = Draw::text(&self.lines, INK).at(frame.x + PADDING[0], frame.y + PADDING[1]);
        list.push("caption", text);
    }
}

/// Breaks `words` into lines at spaces, or within a word that is longer than a line.
fn wrap(words: &str) -> String {
    let mut lines = Vec::new();
    let mut rest = words;
    while !rest.is_empty() && lines.len() < MAX_LINES {
        let overflow = rest.char_indices().find(|&(at, letter)| {
            letter != ' ' && Font::builtin().size(&rest[..at + letter.len_utf8()])[0] > LINE_WIDTH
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
    }
}
