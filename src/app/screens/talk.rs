//! A talk, over a level that waits for it. The world is not stepped, so its clock stands still and
//! its recording knows nothing of the talk.

use crate::app::command::{Command, Resume};
use crate::app::context::Context;
use crate::app::input::Actions;
use crate::app::page::{Page, Screen, Shown};
use crate::app::ui::menu::{Menu, prompts};
use crate::app::ui::speech::{self, Speech};
use crate::app::ui::style;
use crate::raster::{Canvas, Rect};
use crate::sim::talk::{Figure, Line, Speaker};
use crate::sim::{Vec2, World};
use crate::sound::{Cue, Effect};

/// How long it ignores presses, in ticks: the player may still be jumping.
const DEAF_TICKS: u32 = 12;
/// How long the typing rests after a sentence, and after a comma, in ticks.
const RESTS: [u8; 2] = [10, 4];
/// One letter in so many is heard.
const LETTERS_PER_SOUND: usize = 4;

/// As much of a line as the box holds at once.
struct Passage {
    speaker: Option<Speaker>,
    /// Its clip in the sheet `portraits`.
    portrait: Option<String>,
    text: String,
}

struct Talk {
    figure: Figure,
    passages: Vec<Passage>,
    at: usize,
    /// How many bytes of the passage are typed.
    typed: usize,
    rest_ticks: u8,
    ticks: u32,
    is_at_top: bool,
}

pub fn open(figure: Figure, cx: &mut Context) -> Option<Box<dyn Page>> {
    cx.kept.heard.add(&figure, cx.play.world().level().hash());
    let passages: Vec<_> = figure.lines.iter().flat_map(passages).collect();
    passages.first()?;
    let mut talk =
        Talk { figure, passages, at: 0, typed: 0, rest_ticks: 0, ticks: 0, is_at_top: false };
    talk.keep_clear(cx);
    cx.play.rest(talk.figure.foot().x);
    Some(Box::new(talk))
}

fn passages(line: &Line) -> Vec<Passage> {
    let rows = style::wrap(&line.words, speech::TEXT_WIDTH, usize::MAX);
    let passage = |rows: &[String]| Passage {
        speaker: line.speaker,
        portrait: line.speaker.map(|speaker| format!("{}-{}", speaker.key, line.mood)),
        text: rows.join("\n"),
    };
    rows.chunks(speech::ROWS).map(passage).collect()
}

fn hero_foot(world: &World) -> Vec2 {
    Vec2 { y: world.hero().body.bottom(), ..world.hero().body.center() }
}

impl Talk {
    fn passage(&self) -> &Passage {
        &self.passages[self.at]
    }

    /// Moves the box to the other edge of the frame, if it hides less of the speakers there.
    fn keep_clear(&mut self, cx: &Context) {
        // Whoever speaks and is not drawn as a figure may be as large as a boss.
        let is_large = self.figure.picture.is_none_or(|picture| picture.starts_with("warden"));
        let sizes = [[24, 36], if is_large { [80, 96] } else { [32, 52] }];
        let feet = [hero_foot(cx.play.world()), self.figure.foot()];
        let hidden = |is_at_top| {
            let parts = feet.iter().zip(sizes).map(|(&foot, [w, h])| {
                let [x, y] = cx.play.on_screen(foot);
                Rect::new(x - w / 2, y - h, w, h + 4).intersect(speech::area(is_at_top))
            });
            parts.filter(|part| !part.is_empty()).map(|part| part.w * part.h).sum::<i32>()
        };
        self.is_at_top ^= hidden(!self.is_at_top) < hidden(self.is_at_top);
    }

    fn type_on(&mut self, cx: &mut Context) {
        let Passage { text, speaker, .. } = &self.passages[self.at];
        let Some(letter) = text[self.typed..].chars().next() else { return };
        if self.typed.is_multiple_of(LETTERS_PER_SOUND) {
            let pitch = f32::from(speaker.map_or(90, |it| it.pitch)) / 100.0;
            let lilt = 1.0 + (u32::from(letter) % 5) as f32 * 0.03;
            let gain = if speaker.is_some() { 1.0 } else { 0.4 };
            cx.feedback.play(Cue { speed: pitch * lilt, gain, ..Effect::Talk.into() });
        }
        self.typed += letter.len_utf8();
        self.rest_ticks = match letter {
            '.' | '!' | '?' => RESTS[0],
            ',' | ':' => RESTS[1],
            _ => 0,
        };
    }

    fn close(cx: &mut Context) -> Option<Command> {
        cx.play.wake();
        Some(Command::Resume(Resume::AsItWas))
    }
}

impl Page for Talk {
    fn screen(&self) -> Screen {
        Screen::Talk
    }

    fn refresh(&mut self, _: usize, cx: &mut Context) -> Menu {
        let Passage { speaker, text, .. } = self.passage();
        Menu {
            heading: speaker.map_or("", |it| it.name).to_owned(),
            prose: text.lines().map(str::to_owned).collect(),
            footer: prompts(&cx.controls, &[(Actions::CONFIRM, "Next"), (Actions::PAUSE, "Skip")]),
            ..Menu::default()
        }
    }

    fn press(&mut self, pressed: Actions, cx: &mut Context) -> Option<Command> {
        // A direction may be held ready for the end of the talk, but nothing else reaches the hero.
        if !pressed.intersects(Actions::LEFT | Actions::RIGHT | Actions::UP | Actions::DOWN) {
            cx.controls.spend_last_press();
        }
        if pressed.contains(Actions::PAUSE) {
            return Self::close(cx);
        }
        if !pressed.contains(Actions::CONFIRM) || self.ticks < DEAF_TICKS {
            return None;
        }
        if self.typed < self.passage().text.len() {
            self.typed = self.passage().text.len();
            return None;
        }
        if self.at + 1 == self.passages.len() {
            return Self::close(cx);
        }
        (self.at, self.typed, self.rest_ticks) = (self.at + 1, 0, 0);
        Some(Command::Changed(Effect::MenuMove))
    }

    fn moves_world(&self) -> bool {
        true
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Command> {
        self.ticks = self.ticks.saturating_add(1);
        cx.play.linger();
        if cx.play.has_just_kindled() {
            cx.feedback.play(Effect::Kindle);
        }
        self.keep_clear(cx);
        match self.rest_ticks.checked_sub(1) {
            Some(left) => self.rest_ticks = left,
            None => self.type_on(cx),
        }
        None
    }

    fn draw(&self, shown: Shown, cx: &mut Context, canvas: &mut Canvas) {
        let Passage { speaker, portrait, text } = self.passage();
        let is_hero = *speaker == Some(Speaker::HERO);
        let is_on_left = hero_foot(cx.play.world()).x <= self.figure.foot().x;
        let speech = Speech {
            name: &shown.menu.heading,
            portrait: portrait.as_deref(),
            is_on_right: is_hero != is_on_left,
            typed: &text[..self.typed],
            is_whole: self.typed == text.len(),
            is_speaking: self.typed < text.len() && self.rest_ticks == 0,
            prompts: &shown.menu.footer,
        };
        speech.draw(self.is_at_top, shown.seconds, &cx.art, canvas);
    }
}
