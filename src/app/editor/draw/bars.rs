//! The bars above and below the level, and the words on them. The words are made after each change,
//! and not for each frame.

use super::{icons, level};
use crate::app::editor::buttons::{self, Button, Face};
use crate::app::editor::camera::{VIEW, grown};
use crate::app::editor::keys::Device;
use crate::app::editor::pictures::Pictures;
use crate::app::editor::state::State;
use crate::app::editor::verdict::{self, Words};
use crate::app::editor::{cells, hints, widgets};
use crate::app::input::Controls;
use crate::app::ui::style::{
    self, CENTRE, FRAME, GOLD, LEFT, MIDDLE, MIST, NIGHT, RIGHT, SLATE, SNOW, STEEL,
};
use crate::raster::{Canvas, Color, Draw, Rect};
use crate::view::pad;

const BACKING: Color = Color::hex(0x0c1028);

pub struct Bars {
    pub buttons: Vec<Button>,
    pointed: Option<usize>,
    pub verdict: Words,
    /// How many warnings there are, if any.
    warnings: String,
    pub status: (String, Color),
    pub prompts: String,
    place: String,
}

impl Bars {
    pub fn new(state: &State, controls: &Controls) -> Self {
        let buttons = buttons::all(state);
        let is_free =
            state.device == Device::Mouse && state.panels.is_empty() && state.hand.drag.is_none();
        let pointer = state.pointer.filter(|_| is_free);
        let pointed =
            pointer.and_then(|[x, y]| buttons.iter().position(|it| it.area.contains(x, y)));
        let (status, ink) = hints::status(pointed.map(|it| &buttons[it]), state, controls);
        let count = state.checker.level().map_or(0, |_| state.checker.pins().len());
        let warnings = match count {
            0 => String::new(),
            1 => "1 warning".to_owned(),
            _ => format!("{count} warnings"),
        };
        let mut verdict = verdict::in_words(&state.checker);
        verdict.short =
            style::fit(&verdict.short, buttons::VERDICT.w - 10 - style::width(&warnings));
        let [col, row] = state.hand.cursor;
        Self {
            buttons,
            pointed,
            verdict,
            warnings,
            status: (style::fit(&status, FRAME.w - 64), ink),
            prompts: hints::prompts(state, controls),
            place: if state.level().get([col, row]).is_some() {
                format!("{col},{row}")
            } else {
                String::new()
            },
        }
    }

    /// Whether the mouse is on a button, and so not on the level.
    pub fn is_pointed_at(&self) -> bool {
        self.pointed.is_some()
    }

    pub fn draw(&self, state: &State, pictures: &Pictures, canvas: &mut Canvas) {
        canvas.draw(Draw::rect(Rect { h: VIEW.y, ..FRAME }, BACKING));
        canvas.draw(Draw::rect(Rect { y: VIEW.bottom(), ..FRAME }, BACKING));
        for (number, button) in self.buttons.iter().enumerate() {
            self.draw_button(button, self.pointed == Some(number), state, pictures, canvas);
        }
        draw_map(state, canvas);
        style::pictured(
            &self.prompts,
            [MIDDLE - pad::width(&self.prompts) / 2, FRAME.h - 14],
            MIST,
            canvas,
        );
        style::text(&self.place, [FRAME.w - 4, VIEW.bottom() - 14], RIGHT, MIST, canvas);
    }

    /// It goes over any panel, which it may be about.
    pub fn draw_status(&self, canvas: &mut Canvas) {
        let (text, ink) = &self.status;
        if !text.is_empty() {
            canvas.draw(
                Draw::rect(Rect::new(0, VIEW.bottom() - 15, pad::width(text) + 10, 15), NIGHT)
                    .opacity(215),
            );
            style::pictured(text, [4, VIEW.bottom() - 14], *ink, canvas);
        }
    }

    fn draw_button(
        &self,
        button: &Button,
        is_pointed: bool,
        state: &State,
        pictures: &Pictures,
        canvas: &mut Canvas,
    ) {
        let area = button.area;
        widgets::plate(area, button.is_on, is_pointed, canvas);
        let (ink, line) = (if button.is_idle { SLATE } else { SNOW }, area.y + area.h / 2 - 6);
        match &button.face {
            Face::Text(text) => style::text(text, [area.x + area.w / 2, line], CENTRE, ink, canvas),
            Face::Icon => icons::draw(&button.order, area, ink, canvas),
            Face::Slot(slot, brush) => {
                pictures.draw(brush, area, u8::MAX, canvas);
                let key = "1234567890".get(*slot..=*slot).filter(|_| state.device != Device::Pad);
                if let Some(key) = key {
                    canvas.draw(Draw::rect(Rect::new(area.x + 1, area.y + 1, 7, 10), BACKING));
                    style::text(key, [area.x + 5, area.y - 1], CENTRE, MIST, canvas);
                }
            }
            Face::Verdict => {
                canvas.draw(Draw::rect(grown(area, -1), self.verdict.ink.faded(36)));
                style::text(
                    &self.verdict.short,
                    [area.x + 5, line],
                    LEFT,
                    self.verdict.ink,
                    canvas,
                );
                style::text(&self.warnings, [area.right() - 4, line], RIGHT, GOLD, canvas);
            }
        }
    }
}

/// The whole level, with a frame round what is in view.
fn draw_map(state: &State, canvas: &mut Canvas) {
    let (map, level) = (buttons::map_area(state), cells::whole(state.level()));
    level::plan(state, |pixel| buttons::map_cell(pixel, state), &mut canvas.clipped(map));
    widgets::outline(grown(map, 1), STEEL, canvas);
    let seen = state.camera.cells_in_view().intersect(level);
    let [x, w] = [seen.x, seen.w].map(|cells| cells * map.w / level.w);
    let [y, h] = [seen.y, seen.h].map(|cells| cells * map.h / level.h);
    if seen != level {
        widgets::outline(Rect::new(map.x + x, map.y + y, w.max(3), h.max(3)), GOLD, canvas);
    }
}
