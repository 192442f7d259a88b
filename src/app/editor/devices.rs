//! From the mouse, the keys and the pad to moves of the cursor and to orders.

use std::time::Duration;

use super::buttons::{self, Button};
use super::camera::{self, VIEW};
use super::keys::{self, Device, Meaning};
use super::order::{Address, Exit, Order};
use super::panels::Panel;
use super::panels::nav::Nav;
use super::state::State;
use super::{cells, selection};
use crate::app::context::Context;
use crate::app::input::{Control, Gesture, Key, MouseButton, PadButton, Repeat};
use crate::share;
use crate::sim::blueprint::MAX_SIDE;
use crate::sound::Effect;

/// How far a notch of the wheel scrolls, and how fast a drag past the view's edge does, in pixels.
const NOTCH: f32 = 48.0;
const EDGE_SPEED: f64 = 420.0;
/// How many cells an arrow moves with Shift.
const STRIDE: i32 = 8;
/// Repeats a second: at first, what each second adds, and at most.
const RATES: [f64; 3] = [14.0, 24.0, 50.0];

/// What the mouse drags, other than the tool.
#[derive(Clone, Copy, PartialEq)]
enum Grip {
    /// The camera, and whether it has moved yet.
    Camera(bool),
    Map,
}

#[derive(Default)]
pub struct Devices {
    shift: bool,
    command: bool,
    /// The controls that repeat while they are held.
    repeating: Vec<(Control, Repeat)>,
    /// The key or the button of a pad that holds the tool down.
    pressing: Option<Control>,
    mouse_pressing: Option<MouseButton>,
    grip: Option<Grip>,
    /// What has been scrolled short of a whole notch.
    wheel: f32,
}

/// Keys and pads.
impl Devices {
    pub fn control(
        &mut self,
        control: Control,
        is_down: bool,
        state: &mut State,
        cx: &mut Context,
    ) -> Option<Order> {
        self.repeating.retain(|held| held.0 != control);
        if !is_down {
            self.pressing.take_if(|it| *it == control)?;
            return state.hand.release(true, &mut state.history);
        }
        // With Ctrl it is a shortcut, which the shell tells of.
        if self.command && matches!(control, Control::Key(_)) {
            return None;
        }
        let plain = keys::plain(control, &cx.controls);
        let edits_text = matches!(state.panels.last(), Some(Panel::Text(_)))
            && matches!(
                plain,
                Control::Key(Key::Backspace | Key::Place("Delete"))
                    | Control::Button(PadButton::West)
            );
        let moves = matches!(keys::meaning(plain), Some(Meaning::Move(_)));
        if moves || edits_text {
            self.repeating.push((control, Repeat::default()));
        }
        state.device = match control {
            Control::Key(_) if state.device == Device::Mouse && !moves => Device::Mouse,
            Control::Key(_) => Device::Keys,
            _ => Device::Pad,
        };
        self.press(control, state, cx)
    }

    fn press(&mut self, held: Control, state: &mut State, cx: &mut Context) -> Option<Order> {
        let control = keys::plain(held, &cx.controls);
        let meaning = keys::meaning(control);
        match (state.panels.last_mut(), meaning) {
            (Some(Panel::Text(field)), _) => field.press(control),
            (Some(Panel::Palette(_)), Some(Meaning::Order(Order::Palette))) => Some(Order::Back),
            (Some(panel), _) => {
                let nav = Nav::of(control)?;
                cx.feedback.play(if nav == Nav::Back { Effect::Back } else { Effect::MenuMove });
                panel.nav(nav)
            }
            (None, Some(Meaning::Move(way))) => {
                let stride = if self.shift { STRIDE } else { 1 } * (8 / state.camera.side).max(1);
                move_cursor(keys::step(way).map(|step| step * stride), state);
                None
            }
            (None, Some(Meaning::Erase))
                if state.hand.selection.is_some() && state.hand.drag.is_none() =>
            {
                Some(Order::Delete)
            }
            (None, Some(meaning @ (Meaning::Paint | Meaning::Erase))) => {
                self.pressing = Some(held);
                press_tool(matches!(meaning, Meaning::Erase), state, cx)
            }
            (None, Some(Meaning::Order(order))) => Some(order),
            (None, None) => None,
        }
    }

    /// Repeats what is held, and scrolls under a drag that has left the view. Tells whether
    /// anything came of that, and gives any order.
    pub fn wait(
        &mut self,
        elapsed: Duration,
        state: &mut State,
        cx: &mut Context,
    ) -> (bool, Option<Order>) {
        let (seconds, mut has_acted, mut order) = (elapsed.as_secs_f64(), false, None);
        let top_rate = if state.panels.is_empty() { RATES[2] } else { RATES[0] };
        for index in 0..self.repeating.len() {
            let (control, repeat) = &mut self.repeating[index];
            let control = *control;
            for _ in 0..repeat.advance(seconds, |late| top_rate.min(RATES[0] + RATES[1] * late)) {
                (has_acted, order) = (true, self.press(control, state, cx));
            }
        }
        if let Some(pointer @ [x, y]) = state.pointer.filter(|_| self.mouse_pressing.is_some()) {
            let inner = camera::grown(VIEW, -3);
            let way = [
                (x - x.clamp(inner.x, inner.right())).signum(),
                (y - y.clamp(inner.y, inner.bottom())).signum(),
            ];
            if way != [0; 2] && state.hand.drag.is_some() {
                pan(way.map(|way| way * (EDGE_SPEED * seconds).ceil() as i32), state);
                self.point(pointer, state);
                has_acted = true;
            }
        }
        (has_acted, order)
    }

    /// The releases may never come, so whatever is in hand is let go.
    pub fn let_go(&mut self, state: &mut State) -> Option<Order> {
        let was_pressing = self.pressing.is_some() || self.mouse_pressing.is_some();
        *self = Self::default();
        was_pressing.then(|| state.hand.release(false, &mut state.history)).flatten()
    }
}

/// The mouse, text and the clipboard.
impl Devices {
    pub fn gesture(
        &mut self,
        gesture: Gesture,
        buttons: &[Button],
        state: &mut State,
        cx: &mut Context,
    ) -> Option<Order> {
        match (gesture, state.panels.last_mut()) {
            (Gesture::Point(pixel), _) => {
                // Whoever moves on to another picture wants to read what that one is.
                let under = |[x, y]: [i32; 2]| {
                    buttons.iter().position(|it| it.is_pictured() && it.area.contains(x, y))
                };
                if under(pixel).is_some() && under(pixel) != state.pointer.and_then(under) {
                    state.news.take_if(|news| !news.is_bad);
                }
                self.point(pixel, state);
            }
            (Gesture::PointerGone, _) => {
                _ = state.pointer.take_if(|_| self.mouse_pressing.is_none())
            }
            (Gesture::Mouse(button, true), _) => return self.click(button, buttons, state, cx),
            (Gesture::Mouse(button, false), _) => {
                let grip = self.grip.take();
                if self.mouse_pressing.take_if(|it| *it == button).is_some() {
                    return state.hand.release(false, &mut state.history);
                }
                return (grip == Some(Grip::Camera(false))).then_some(Order::Pick);
            }
            (Gesture::Wheel(notches), _) => return self.scroll(notches, state),
            (Gesture::Modifiers { shift, command }, _) => {
                (self.shift, self.command) = (shift, command)
            }

            (Gesture::Typed(character), Some(Panel::Text(field))) => {
                field.insert(&character.to_string())
            }
            (Gesture::Paste(text), Some(Panel::Text(field))) => field.insert(text.trim()),
            (Gesture::Shortcut('A'), Some(Panel::Text(field))) => field.is_selected = true,
            (Gesture::Shortcut('C'), Some(Panel::Text(field))) => {
                cx.copied = Some(field.text.clone())
            }
            (Gesture::Typed(_), _) | (Gesture::Shortcut(_), Some(Panel::Text(_))) => {}
            (Gesture::Shortcut('Z'), _) if self.shift => return Some(Order::Redo),
            (Gesture::Shortcut(letter), _) => {
                return keys::SHORTCUTS.iter().find(|row| row.0 == letter).map(|row| row.1.clone());
            }
            (Gesture::Paste(text), _) if share::has_code(&text) => {
                return Some(Order::Leave(Exit::Open(Address::Code(text))));
            }
            (Gesture::Paste(text), _) => {
                state.clip = selection::read(&text, state).or(state.clip.take());
                return Some(Order::Paste);
            }
        }
        None
    }

    fn point(&mut self, pixel @ [x, y]: [i32; 2], state: &mut State) {
        let before = state.pointer.replace(pixel).unwrap_or(pixel);
        state.device = Device::Mouse;
        match (self.grip, state.panels.last_mut()) {
            (_, Some(panel)) => _ = panel.point(pixel),
            (Some(Grip::Camera(has_moved)), _) => {
                self.grip = Some(Grip::Camera(has_moved || before != pixel));
                pan([before[0] - x, before[1] - y], state);
            }
            (Some(Grip::Map), _) => state.camera.centre_on(buttons::map_cell(pixel, state)),
            (None, None) if VIEW.contains(x, y) || state.hand.drag.is_some() => {
                let inside =
                    [x.clamp(VIEW.x, VIEW.right() - 1), y.clamp(VIEW.y, VIEW.bottom() - 1)];
                let cell = state.camera.cell_at(inside);
                if cell != state.hand.cursor {
                    state.hand.move_to(cell, &mut state.history);
                }
            }
            (None, None) => {}
        }
    }

    fn click(
        &mut self,
        button: MouseButton,
        buttons: &[Button],
        state: &mut State,
        cx: &mut Context,
    ) -> Option<Order> {
        let pixel @ [x, y] = state.pointer?;
        self.point(pixel, state);
        let pointed = buttons.iter().find(|it| it.area.contains(x, y));
        let order = match (button, state.panels.last_mut(), pointed) {
            (MouseButton::Left, Some(panel), _) => panel.click(pixel),
            (MouseButton::Right, Some(Panel::Form(_) | Panel::Palette(_)), _) => Some(Order::Back),
            (_, Some(_), _) => return None,
            (MouseButton::Left, None, Some(pointed)) => Some(pointed.order.clone()),
            (MouseButton::Middle, ..) => {
                self.grip = Some(Grip::Camera(false));
                return None;
            }
            (_, None, None) if VIEW.contains(x, y) => {
                self.mouse_pressing = Some(button);
                return press_tool(button == MouseButton::Right, state, cx);
            }
            _ => {
                self.grip = buttons::map_area(state).contains(x, y).then_some(Grip::Map);
                self.point(pixel, state);
                return None;
            }
        };
        cx.feedback.play(Effect::MenuMove);
        order
    }

    fn scroll(&mut self, [across, down]: [f32; 2], state: &mut State) -> Option<Order> {
        if self.command || !state.panels.is_empty() {
            self.wheel += down;
            let by = (self.wheel.abs() >= 1.0)
                .then(|| std::mem::take(&mut self.wheel).signum() as i32)?;
            return match state.panels.last_mut() {
                Some(panel) => panel.nav(Nav::Page(by)),
                None => Some(Order::Zoom(-by as isize)),
            };
        }
        // A plain wheel goes along a level that is wide and has no more to show above or below.
        let level = state.camera.pixels(cells::whole(state.level()));
        let is_sideways = self.shift || level.h <= VIEW.h && level.w > VIEW.w;
        let notches = if is_sideways { [across + down, 0.0] } else { [across, down] };
        pan(notches.map(|it| (it * NOTCH).clamp(-1000.0, 1000.0) as i32), state);
        state.pointer.inspect(|&pointer| self.point(pointer, state));
        None
    }
}

fn pan(pixels: [i32; 2], state: &mut State) {
    state.camera.pan(pixels);
    state.camera.keep_on(cells::whole(state.level()));
}

/// The cursor may step onto an edge of the level, and further only while it drags one.
fn move_cursor(step: [i32; 2], state: &mut State) {
    let (level, [col, row]) = (cells::whole(state.level()), state.hand.cursor);
    let is_resizing = state.hand.new_frame(state.level()).is_some();
    let bounds = camera::grown(level, if is_resizing { MAX_SIDE } else { 1 });
    let cell = [
        (col + step[0]).clamp(bounds.x, bounds.right() - 1),
        (row + step[1]).clamp(bounds.y, bounds.bottom() - 1),
    ];
    state.hand.move_to(cell, &mut state.history);
    state.camera.follow(cell, level);
}

fn press_tool(erases: bool, state: &mut State, cx: &mut Context) -> Option<Order> {
    cx.feedback.play(if erases { Effect::Swing } else { Effect::Land });
    state.news = None;
    state.hand.press(erases, &mut state.history)
}
