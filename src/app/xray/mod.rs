//! The X-ray: tools on the function keys that show how a level's frame is made.
//!
//! `keys` says what steers them, `frame_probe` makes the frame as they ask, and each tool's own file
//! draws its panel. While all are shut, it costs the game one question a frame.

mod boxes;
mod frame_probe;
mod heat;
mod help;
mod keys;
mod layers;
mod lens;
mod listed;
mod panel;
mod stepper;
mod timing;
mod tools;

use std::time::Duration;

use super::context::Context;
use super::input::{Input, Key, Repeat};
use super::page::Screen;
use super::stack::Stack;
use crate::raster::{Canvas, SimdLevel};
use frame_probe::FrameProbe;
use keys::Order;
use lens::Lens;
use panel::PanelLayout;
use timing::Timing;
use tools::{Tool, Tools};

/// The X-ray's state.
#[derive(Default)]
pub(super) struct Xray {
    /// Whether any tool is.
    is_open: bool,
    tools: Tools,
    /// The keys that are down, and that it has taken.
    held: Vec<(Key, Repeat)>,
    /// What the panels said in the last frame.
    words: String,
}

/// Keys and time.
impl Xray {
    /// Tells whether `input` was for the X-ray or the GIF key, and so is not for the game.
    pub fn handle(&mut self, input: Input, stack: &mut Stack, cx: &mut Context) -> bool {
        match input {
            Input::KeyDown(key) if self.held.iter().any(|held| held.0 == key) => return true,
            Input::KeyDown(key) => {
                if let Some(order) = self.order(key, stack.screen(), cx) {
                    self.held.push((key, Repeat::default()));
                    self.carry_out(order, stack, cx);
                    return true;
                }
            }
            Input::KeyUp(key) => self.held.retain(|held| held.0 != key),
            Input::Focused(false) | Input::Minimized => self.held.clear(),
            _ => {}
        }
        false
    }

    /// Lets real time pass, and tells whether it holds the game's time still.
    pub fn advance(&mut self, elapsed: Duration, stack: &mut Stack, cx: &mut Context) -> bool {
        if !self.is_open {
            return false;
        }
        for index in 0..self.held.len() {
            let Some(order) = self.order(self.held[index].0, stack.screen(), cx) else { continue };
            for _ in 0..self.held[index].1.advance(elapsed.as_secs_f64(), |late| order.rate(late)) {
                if stack.screen().shows_a_level() {
                    self.carry_out(order, stack, cx);
                }
            }
        }
        if !stack.screen().shows_a_level() {
            // The level is over or left, and the next must not start frozen.
            self.tools.thaw();
        }
        self.follow_tools(cx);
        self.tools.holds_time()
    }

    fn order(&self, key: Key, screen: Screen, cx: &Context) -> Option<Order> {
        let is_free = cx.controls.is_free(key);
        match key {
            _ if cx.controls.is_capturing() => None,
            Key::Function(number) => {
                let tool = *Tool::ALL.get(usize::from(number).checked_sub(1)?)?;
                (is_free && (tool == Tool::Gif || screen.shows_a_level()))
                    .then_some(Order::Use(tool))
            }
            _ if self.shows_on(screen) => Order::of(key, is_free, &self.tools),
            _ => None,
        }
    }

    fn carry_out(&mut self, order: Order, stack: &mut Stack, cx: &mut Context) {
        let tools = &mut self.tools;
        match order {
            Order::Use(tool) => tools.toggle(tool, cx.play.hero_on_screen(1.0)),
            Order::CloseAll => *tools = Tools::default(),
            Order::TogglePanels => tools.hides_panels ^= true,
            Order::MoveLens(way) => tools.lens.iter_mut().for_each(|lens| lens.shift(way)),
            Order::StepDraws(by) => tools.stepper.iter_mut().for_each(|it| it.step(by)),
            Order::StepPasses(by) => tools.stepper.iter_mut().for_each(|it| it.step_pass(by)),
            Order::ToggleLayer(digit) => tools.layers.iter_mut().for_each(|it| it.toggle(digit)),
            Order::NextSimdLevel => tools.timing.iter_mut().for_each(Timing::next_level),
        }
        self.follow_tools(cx);
        match order {
            Order::Use(Tool::Gif) => cx.save_clip(),
            Order::Use(Tool::Step) => {
                stack.tick(true, cx);
                stack.refresh(cx);
            }
            _ => {}
        }
    }

    fn follow_tools(&mut self, cx: &mut Context) {
        self.is_open = Tool::ALL.into_iter().any(|tool| self.tools.is_on(tool));
        self.tools.hides_panels &= self.is_open;
        if self.tools.holds_time() {
            cx.play.count_as_assisted();
        }
    }
}

/// Drawing.
impl Xray {
    pub fn shows_on(&self, screen: Screen) -> bool {
        self.is_open && screen.shows_a_level()
    }

    /// The words that it showed in the last frame, a line for each part.
    pub fn words(&self) -> &str {
        &self.words
    }

    /// Draws the level as the tools ask, and then the tools.
    pub fn draw(&mut self, fraction: f64, cx: &mut Context, canvas: &mut Canvas) {
        // Boxes belong to a tick, so the picture under them must not lie between two.
        let is_on_tick = self.tools.holds_time() || self.tools.boxes;
        let fraction = if is_on_tick { 1.0 } else { fraction };
        let tools = &mut self.tools;
        let level = tools.timing.as_ref().map_or_else(SimdLevel::best, Timing::level);
        let clock = cx.saves.host().clock.clone();
        let mut probe = FrameProbe::new(tools, &*clock);
        level.for_new_canvases(|| {
            let canvas = &mut canvas.clipped(canvas.area()).with_level(level);
            cx.draw_play(fraction, true, &mut probe, canvas);
        });
        let (area, world) = (probe.area, cx.play.world());

        if let Some(lens) = &mut tools.lens {
            lens.look(canvas, tools.heat.as_ref());
        }
        if let Some(heat) = &tools.heat {
            heat.paint(canvas);
        }
        if tools.boxes {
            boxes::outline(world, area, canvas);
        }
        self.words.clear();
        if !tools.hides_panels {
            self.draw_panels(fraction, cx, canvas);
        }
    }

    fn draw_panels(&mut self, fraction: f64, cx: &Context, canvas: &mut Canvas) {
        cx.play.overlay.draw(canvas);
        let (tools, world) = (&mut self.tools, cx.play.world());
        tools.stepper.iter().for_each(|stepper| stepper.mark(canvas));
        tools.lens.iter().for_each(|lens| lens.mark(canvas));

        let [subject, _] = tools.lens.as_ref().map_or(cx.play.hero_on_screen(fraction), Lens::at);
        tools.panels_on_left ^= PanelLayout::would_cover(tools.panels_on_left, subject);
        let mut panels = PanelLayout::new(tools.panels_on_left, &mut self.words, canvas);
        // The tallest first, so that all fit at once.
        tools.timing.iter().for_each(|timing| timing.show(&mut panels));
        tools.stepper.iter().for_each(|it| it.show(!tools.lens_has_arrows(), &mut panels));
        if tools.boxes {
            boxes::show(world, &mut panels);
        }
        tools.lens.iter().for_each(|lens| lens.show(tools.lens_has_arrows(), &mut panels));
        tools.layers.iter().for_each(|layers| layers.show(&mut panels));
        tools.heat.iter().for_each(|heat| heat.show(&mut panels));
        help::show(tools, world.tick(), &mut panels);
    }
}
