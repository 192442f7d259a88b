//! Which key does what in the X-ray, and how a held one repeats.
//!
//! A key that the player has bound stays theirs. Only the arrows and Esc are borrowed, and only
//! while a tool that uses them is open.

use std::time::Duration;

use super::{Heat, Layers, Lens, Stepper, Timing, Tools};
use crate::app::pacing::LONGEST_SLICE;
use crate::app::{App, Direction, Focus, Input, Key};

/// How long a key is held before it repeats, in seconds.
const REPEAT_AFTER: f32 = 0.3;
/// Repeats a second: at first, what each second adds where there is far to go, and at most.
const FIRST_RATE: f32 = 12.0;
const SPEED_UP: f32 = 90.0;
const TOP_RATE: f32 = 240.0;

/// What a function key stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Help,
    Freeze,
    Step,
    Draws,
    Heat,
    Layers,
    Boxes,
    Lens,
    Timing,
    Gif,
}

impl Tool {
    /// From F1 on.
    pub const ALL: [Self; 10] = {
        use Tool::*;
        [Help, Freeze, Step, Draws, Heat, Layers, Boxes, Lens, Timing, Gif]
    };
}

#[derive(Clone, Copy)]
enum Order {
    Use(Tool),
    CloseAll,
    TogglePanels,
    MoveLens(Direction),
    StepDraws(isize),
    StepPasses(isize),
    ToggleLayer(usize),
    NextSimdLevel,
}

/// A key that is down, and that the X-ray has taken.
pub struct Held {
    key: Key,
    seconds: f32,
    /// The part of a repeat that is already due.
    due: f32,
}

impl Held {
    /// Lets time pass, and tells how often `order` is repeated in it.
    fn repeats(&mut self, order: Order, seconds: f32) -> u32 {
        self.seconds += seconds;
        let late = self.seconds - REPEAT_AFTER;
        let rate = match order {
            Order::MoveLens(_) | Order::StepDraws(_) => TOP_RATE.min(FIRST_RATE + SPEED_UP * late),
            Order::Use(Tool::Step) | Order::StepPasses(_) => FIRST_RATE,
            _ => 0.0,
        };
        self.due += rate * late.clamp(0.0, seconds);
        let whole = self.due as u32;
        self.due = self.due.fract();
        whole
    }
}

impl Tools {
    /// What a key means to the tools that are open.
    fn order(&self, key: Key, is_free: bool) -> Option<Order> {
        let is_stepping = self.stepper.is_some();
        Some(match key {
            Key::Escape => Order::CloseAll,
            Key::Arrow(way) if self.lens_has_arrows() => Order::MoveLens(way),
            Key::Arrow(way) if is_stepping => match way {
                Direction::Left => Order::StepDraws(-1),
                Direction::Right => Order::StepDraws(1),
                Direction::Down => Order::StepPasses(-1),
                Direction::Up => Order::StepPasses(1),
            },
            _ if !is_free => return None,
            Key::Letter('H') => Order::TogglePanels,
            Key::Place("Home") if is_stepping => Order::StepDraws(isize::MIN),
            Key::Place("End") if is_stepping => Order::StepDraws(isize::MAX),
            Key::Place("Tab") if self.timing.is_some() => Order::NextSimdLevel,
            Key::Place(place) if self.layers.is_some() => {
                let digit = place.strip_prefix("Digit").or(place.strip_prefix("Numpad"))?;
                Order::ToggleLayer(digit.parse().ok()?)
            }
            _ => return None,
        })
    }
}

impl App {
    /// Tells whether `input` was for the X-ray or the GIF key, and so is not for the game.
    pub(in crate::app) fn handle_tool_key(&mut self, input: Input) -> bool {
        match input {
            Input::KeyDown(key) if self.xray.held.iter().any(|held| held.key == key) => {
                return true;
            }
            Input::KeyDown(key) => {
                if let Some(order) = self.order(key) {
                    self.xray.held.push(Held { key, seconds: 0.0, due: 0.0 });
                    self.carry_out(order);
                    return true;
                }
            }
            Input::KeyUp(key) => self.xray.held.retain(|held| held.key != key),
            Input::Focused(false) | Input::Minimized => self.xray.held.clear(),
            _ => {}
        }
        false
    }

    /// Lets real time pass for the X-ray, and tells whether it holds the game's time still.
    pub(in crate::app) fn advance_xray(&mut self, elapsed: Duration) -> bool {
        if !self.xray.is_open {
            return false;
        }
        let seconds = elapsed.min(LONGEST_SLICE).as_secs_f32();
        for index in 0..self.xray.held.len() {
            let Some(order) = self.order(self.xray.held[index].key) else { continue };
            for _ in 0..self.xray.held[index].repeats(order, seconds) {
                if self.can_be_xrayed() {
                    self.carry_out(order);
                }
            }
        }
        if !self.can_be_xrayed() {
            // The level is over or left, and the next must not start frozen.
            self.xray.tools.thaw();
        }
        self.follow_tools();
        self.xray.tools.holds_time()
    }

    fn order(&self, key: Key) -> Option<Order> {
        if self.focus == Focus::Lost || self.controls.is_capturing() {
            return None;
        }
        let is_free = self.controls.is_free(key);
        match key {
            Key::Function(number) => {
                let tool = *Tool::ALL.get(usize::from(number).checked_sub(1)?)?;
                (is_free && (tool == Tool::Gif || self.can_be_xrayed())).then_some(Order::Use(tool))
            }
            _ if self.shows_xray() => self.xray.tools.order(key, is_free),
            _ => None,
        }
    }

    fn carry_out(&mut self, order: Order) {
        let tools = &mut self.xray.tools;
        match order {
            Order::Use(tool) => self.use_tool(tool),
            Order::CloseAll => *tools = Tools::default(),
            Order::TogglePanels => tools.hides_panels ^= true,
            Order::MoveLens(way) => tools.lens.iter_mut().for_each(|lens| lens.shift(way)),
            Order::StepDraws(by) => tools.stepper.iter_mut().for_each(|it| it.step(by)),
            Order::StepPasses(by) => tools.stepper.iter_mut().for_each(|it| it.step_pass(by)),
            Order::ToggleLayer(digit) => tools.layers.iter_mut().for_each(|it| it.toggle(digit)),
            Order::NextSimdLevel => tools.timing.iter_mut().for_each(Timing::next_level),
        }
        self.follow_tools();
    }

    fn use_tool(&mut self, tool: Tool) {
        fn toggle<T>(tool: &mut Option<T>, open: impl FnOnce() -> T) {
            *tool = tool.is_none().then(open);
        }
        let tools = &mut self.xray.tools;
        // The help makes way for what it has led to, and a tool that is chosen must be seen.
        tools.help = tool == Tool::Help && (!tools.help || tools.hides_panels);
        tools.hides_panels &= matches!(tool, Tool::Freeze | Tool::Step | Tool::Gif);
        match tool {
            Tool::Help => {}
            Tool::Freeze if tools.holds_time() => tools.thaw(),
            Tool::Freeze => tools.frozen = true,
            Tool::Step => {
                tools.frozen = true;
                self.step_one_tick();
            }
            Tool::Draws => {
                toggle(&mut tools.stepper, Stepper::new);
                tools.lens_is_newer = false;
            }
            Tool::Heat => toggle(&mut tools.heat, Heat::new),
            Tool::Layers => toggle(&mut tools.layers, Layers::default),
            Tool::Boxes => tools.boxes ^= true,
            Tool::Lens => {
                toggle(&mut tools.lens, || Lens::new(self.play.hero_on_screen(1.0)));
                tools.lens_is_newer = true;
            }
            Tool::Timing => toggle(&mut tools.timing, Timing::new),
            Tool::Gif => self.save_clip(),
        }
    }

    /// Steps even a replay that its viewer has paused.
    fn step_one_tick(&mut self) {
        self.play.count_as_assisted();
        let is_held = std::mem::take(&mut self.viewer.is_held);
        self.tick();
        self.viewer.is_held = is_held;
        self.refresh();
    }

    fn follow_tools(&mut self) {
        let tools = &mut self.xray.tools;
        self.xray.is_open = Tool::ALL.into_iter().any(|tool| tools.is_on(tool));
        tools.hides_panels &= self.xray.is_open;
        if tools.holds_time() {
            self.play.count_as_assisted();
        }
        self.needs_drawing = true;
    }
}
