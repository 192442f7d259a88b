//! The level editor, as one screen.
//!
//! ```text
//! mouse, keys, pad -> devices -> hand, or an order -> obey -> history -> checker, draft
//!                                                                `-> draw
//! ```
//!
//! To read it, start at `state`, `order` and `hand`.

mod brush;
mod buttons;
mod camera;
mod cells;
mod checker;
mod devices;
mod draft;
mod draw;
pub mod file;
mod forms;
pub mod glyph_sheet;
mod hand;
mod hints;
mod history;
mod keys;
mod obey;
pub mod order;
mod panels;
mod pictures;
mod saving;
mod selection;
mod state;
#[cfg(test)]
mod tests;
mod things;
mod trial;
mod verdict;
mod widgets;

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use super::command::{Command, Resume};
use super::context::Context;
use super::input::{Control, Gesture};
use super::page::{Departure, Page, Screen, Shown};
use super::ui::faults::explain;
use super::ui::menu::{Item, Menu};
use super::ui::style::NIGHT;
use crate::raster::{Canvas, Draw};
use crate::sim::blueprint::fixtures::{self, Fixture};
use crate::sim::{Level, TICKS_PER_SECOND};
use crate::solve::{Reach, Verdict};
use crate::sound::{Effect, Piece};
use crate::view::Preview;
use camera::VIEW;
use devices::Devices;
use draw::bars::Bars;
use draw::reach::ReachMap;
use draw::{level, marks};
use file::Source;
use keys::Device;
use order::{Address, Aid, Exit, Order};
use panels::Panel;
use pictures::Pictures;
use state::State;

pub struct Editor {
    state: State,
    devices: Devices,
    /// What lives on unseen, as behind any menu, so that no trial run does.
    scenery: Arc<Level>,
    /// Whether the last final verdict was a win. A change to one chimes.
    was_winnable: bool,

    // All below follows from the state, and is kept so that a frame need not work it out.
    bars: Bars,
    pictures: Pictures,
    preview: RefCell<Preview>,
    fixtures: Vec<Fixture>,
    reach: ReachMap,
    /// The name of the palette's chosen brush, and its line.
    about_brush: (String, &'static str),
    title: String,
}

impl Editor {
    /// With no `source`, on a new level.
    pub fn open(source: Option<Source>, scenery: &Arc<Level>, cx: &Context) -> Self {
        let mut state = State::new(source.unwrap_or_else(Source::blank), cx);
        saving::greet(true, &mut state, cx);
        obey::fill_forms(&mut state, cx);
        Self {
            bars: Bars::new(&state, &cx.controls),
            state,
            devices: Devices::default(),
            scenery: Arc::clone(scenery),
            was_winnable: true,
            pictures: Pictures::default(),
            preview: RefCell::default(),
            fixtures: Vec::new(),
            reach: ReachMap::default(),
            about_brush: Default::default(),
            title: String::new(),
        }
    }

    /// Always gives a command, since nearly every input changes what the bars say.
    fn obey(&mut self, order: Option<Order>, cx: &mut Context) -> Option<Command> {
        let command = order.and_then(|order| obey::obey(order, &mut self.state, cx));
        if command.is_some() {
            self.devices.let_go(&mut self.state);
        }
        command.or(Some(Command::Refresh))
    }

    /// Hands the level to the checker, and tells whether that has news.
    fn check(&mut self, cx: &mut Context) -> bool {
        let state = &mut self.state;
        let has_news = state.checker.poll(state.history.settled(), &cx.art);
        let is_winnable = match state.checker.verdict() {
            Some(Verdict::Looking(_)) => self.was_winnable,
            verdict => matches!(verdict, Some(Verdict::Winnable(_))),
        };
        if !std::mem::replace(&mut self.was_winnable, is_winnable) && is_winnable {
            cx.feedback.play(Effect::Key);
        }
        let [col, row] = state.hand.cursor;
        match state.shows(Aid::Reach) && state.checker.level().is_some() {
            // The old one stays while the next is worked out, so that it does not flicker.
            true => _ = state.checker.solver.reach((col, row)).inspect(|it| self.reach.set(it)),
            false => self.reach.set(&Reach::default()),
        }
        if has_news
            && matches!(state.panels.last(), Some(Panel::Form(it)) if it.topic == order::Topic::Problems)
        {
            obey::fill_forms(state, cx);
        }
        has_news
    }

    /// The screen's words, for whoever reads them in place of the picture.
    fn words(&self) -> Menu {
        let item = |label: &str, value: &str| Item {
            label: label.to_owned(),
            value: value.to_owned(),
            ..Item::new("", Command::Refuse)
        };
        let (heading, prose, items) = match self.state.panels.last() {
            Some(Panel::Form(form)) => {
                let rows = form.contents.rows.iter().map(|row| item(&row.label, &row.value));
                (&*form.contents.heading, &*form.contents.prose, rows.collect())
            }
            Some(Panel::Palette(_)) => {
                ("All things", "", vec![item(&self.about_brush.0, self.about_brush.1)])
            }
            Some(Panel::Text(field)) => {
                (&*field.heading, field.advice, vec![item("Text", &field.text)])
            }
            None => (&*self.title, "", Vec::new()),
        };
        let prose =
            [prose, &self.bars.verdict.short, &self.bars.status.0].map(str::to_owned).into();
        Menu {
            heading: heading.to_owned(),
            prose,
            items,
            footer: self.bars.prompts.clone(),
            ..Menu::default()
        }
    }
}

impl Page for Editor {
    fn screen(&self) -> Screen {
        Screen::Editor
    }

    fn refresh(&mut self, _: usize, cx: &mut Context) -> Menu {
        cx.show_scenery(&self.scenery);
        self.check(cx);
        let state = &mut self.state;
        let unsaved = state.has_unsaved_work().then(|| state.history.settled());
        state.drafts.keep(unsaved, &state.file);

        obey::show_chosen_edge(state);

        let rules = state.hand.rules;
        self.pictures.prepare(state.hand.bar.brushes.iter(), rules, &cx.art);
        let mut chosen = state.hand.bar.brush();
        if let Some(Panel::Palette(palette)) = state.panels.last() {
            self.pictures.prepare(palette.shown().map(|it| it.0), rules, &cx.art);
            self.about_brush = palette.chosen().map(|it| it.describe(rules)).unwrap_or_default();
            chosen = palette.chosen().unwrap_or(chosen);
        }
        self.pictures.prepare_whole(chosen, &cx.art);
        self.fixtures = fixtures::all(&state.level().headers).collect();
        self.title =
            state.file.title(state.level()) + if state.has_unsaved_work() { "*" } else { "" };
        self.bars = Bars::new(state, &cx.controls);
        self.words()
    }

    fn own_cursor(&self) -> Option<usize> {
        Some(if let Some(Panel::Form(form)) = self.state.panels.last() { form.cursor } else { 0 })
    }

    fn title(&self) -> &str {
        &self.title
    }

    #[cfg(web_shell)]
    fn takes_text(&self) -> bool {
        matches!(self.state.panels.last(), Some(Panel::Text(_)))
    }

    #[cfg(web_shell)]
    fn has_unsaved_work(&self) -> bool {
        self.state.has_unsaved_work()
    }

    fn music(&self) -> Option<Piece> {
        Some(self.state.checker.music)
    }

    fn control(&mut self, control: Control, is_down: bool, cx: &mut Context) -> Option<Command> {
        let order = self.devices.control(control, is_down, &mut self.state, cx);
        self.obey(order, cx)
    }

    fn gesture(&mut self, gesture: Gesture, cx: &mut Context) -> Option<Command> {
        let order = self.devices.gesture(gesture, &self.bars.buttons, &mut self.state, cx);
        self.obey(order, cx)
    }

    fn depart(&mut self, departure: Departure, cx: &mut Context) -> Option<Command> {
        let order = match departure {
            Departure::Away => self.devices.let_go(&mut self.state),
            Departure::ToFile(path) => Some(Order::Leave(Exit::Open(Address::File(path)))),
            #[cfg(web_shell)]
            Departure::ToCode(text) => Some(Order::Leave(Exit::Open(Address::Code(text)))),
            Departure::Close => Some(Order::Leave(Exit::Quit)),
            Departure::End => {
                self.state.drafts.flush();
                return None;
            }
        };
        self.obey(order, cx)
    }

    fn resume(&mut self, _: Resume, cx: &mut Context) -> Option<Command> {
        trial::come_back(&mut self.state, cx);
        None
    }

    fn wait(&mut self, elapsed: Duration, _: Duration, cx: &mut Context) -> Option<Command> {
        let (has_acted, order) = self.devices.wait(elapsed, &mut self.state, cx);
        let is_read = self.state.news.take_if(|news| {
            news.time_left = news.time_left.saturating_sub(elapsed);
            news.time_left.is_zero()
        });
        // It must not hide that a save has failed for the same cause.
        let has_bad_news = self.state.news.as_ref().is_some_and(|news| news.is_bad);
        let failure = self.state.drafts.take_failure().filter(|_| !has_bad_news);
        if let Some(error) = &failure {
            self.state
                .complain(format!("No draft is being kept, so save often. {}", explain(error)));
        }
        let has_news = self.check(cx) || has_acted || is_read.is_some() || failure.is_some();
        has_news.then(|| self.obey(order, cx)).flatten()
    }

    fn draw(&self, Shown { seconds, .. }: Shown, cx: &mut Context, canvas: &mut Canvas) {
        let (state, preview) = (&self.state, &mut *self.preview.borrow_mut());
        let ticks = (seconds * f64::from(TICKS_PER_SECOND)) as u32;
        level::draw(state, preview, &cx.art, cx.settings().high_contrast, ticks, canvas);
        let view = &mut canvas.clipped(VIEW);
        if !level::is_choosing_a_look(state) {
            marks::edges(state, view);
            marks::hidden_things(state, &self.fixtures, preview, view);
            self.reach.draw(state.camera, view);
            marks::routes(state, seconds, view);
            marks::problems(state, seconds, view);
            marks::selection(state, seconds, view);
        }
        let is_on_level =
            state.pointer.is_some_and(|[x, y]| VIEW.contains(x, y)) && !self.bars.is_pointed_at();
        if state.panels.is_empty() && (state.device != Device::Mouse || is_on_level) {
            marks::cursor(state, &self.pictures, view);
        }
        self.bars.draw(state, &self.pictures, canvas);
        if state.panels.last().is_some_and(|it| !matches!(it, Panel::Form(form) if form.is_aside()))
        {
            canvas.draw(Draw::rect(VIEW, NIGHT).opacity(120));
        }
        match state.panels.last() {
            Some(Panel::Form(form)) => form.draw(seconds, canvas),
            Some(Panel::Palette(palette)) => {
                palette.draw([&self.about_brush.0, self.about_brush.1], &self.pictures, canvas);
            }
            Some(Panel::Text(field)) => field.draw(seconds, canvas),
            None => {}
        }
        self.bars.draw_status(canvas);
    }
}
