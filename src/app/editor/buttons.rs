//! Where each button of the two bars lies, and what it orders.

use super::brush::{Brush, SLOTS};
use super::camera::VIEW;
use super::cells;
use super::order::{Aid, Order, TOOLS, Tool, Topic};
use super::state::State;
use crate::app::ui::style;
use crate::raster::Rect;
use crate::sim::blueprint::Point;

/// The side of a brush's slot, with its gap.
const SLOT: i32 = 29;
/// Where the solver's verdict stands.
pub const VERDICT: Rect = Rect::new(299, 1, 222, 17);
/// The room for the small map of the level.
const MAP: Rect = Rect::new(514, VIEW.y + VIEW.h + 2, 123, 26);

pub enum Face {
    Text(&'static str),
    /// The icon of its order.
    Icon,
    Slot(usize, Brush),
    Verdict,
}

pub struct Button {
    pub area: Rect,
    pub face: Face,
    pub order: Order,
    pub is_on: bool,
    pub is_idle: bool,
}

impl Button {
    pub fn is_pictured(&self) -> bool {
        matches!(self.face, Face::Icon | Face::Slot(..))
    }
}

/// Lays buttons from left to right.
struct Bar<'a> {
    buttons: &'a mut Vec<Button>,
    next: [i32; 2],
    height: i32,
}

impl Bar<'_> {
    fn add(&mut self, face: Face, order: Order) -> &mut Button {
        let width = match face {
            Face::Text(text) => style::width(text) + 12,
            Face::Icon => 17,
            Face::Slot(..) => SLOT - 1,
            Face::Verdict => VERDICT.w,
        };
        let area = Rect::new(self.next[0], self.next[1], width, self.height);
        self.next[0] += width + 1;
        self.buttons.push_mut(Button { area, face, order, is_on: false, is_idle: false })
    }

    fn gap(&mut self) {
        self.next[0] += 5;
    }
}

pub fn all(state: &State) -> Vec<Button> {
    let (mut buttons, hand) = (Vec::new(), &state.hand);
    let mut bar = Bar { buttons: &mut buttons, next: [2, 1], height: 17 };
    bar.add(Face::Text("Menu"), Order::Show(Topic::Menu));
    bar.add(Face::Text("Level"), Order::Show(Topic::Level));
    bar.gap();
    for tool in TOOLS {
        bar.add(Face::Icon, Order::Use(tool)).is_on = hand.tool == tool;
    }
    bar.gap();
    bar.add(Face::Icon, Order::Undo).is_idle = !state.history.can_undo();
    bar.add(Face::Icon, Order::Redo).is_idle = !state.history.can_redo();
    bar.gap();
    bar.add(Face::Icon, Order::Zoom(-1));
    bar.add(Face::Icon, Order::Zoom(1));
    bar.add(Face::Icon, Order::Toggle(Aid::Reach)).is_on = state.shows(Aid::Reach);
    bar.next[0] = VERDICT.x;
    bar.add(Face::Verdict, Order::Show(Topic::Problems));
    bar.gap();
    bar.add(Face::Text("▶ Play"), Order::PlayFromStart);
    bar.add(Face::Text("Share"), Order::Share);
    bar.add(Face::Text("Save"), Order::Save(None)).is_on = state.has_unsaved_work();

    (bar.next, bar.height) = ([2, VIEW.bottom() + 1], SLOT - 1);
    bar.add(Face::Text("All things"), Order::Palette);
    bar.gap();
    for (slot, brush) in hand.bar.brushes.iter().enumerate().take(SLOTS) {
        bar.add(Face::Slot(slot, brush.clone()), Order::Slot(slot)).is_on = slot == hand.bar.chosen;
    }

    if hand.tool == Tool::Select && hand.drag.is_none() {
        (bar.next, bar.height) = ([2, VIEW.y + 2], 17);
        use Order::*;
        for order in [Copy, Cut, Paste, Flip(0), Flip(1), Delete] {
            let is_idle =
                if order == Paste { state.clip.is_none() } else { hand.selection.is_none() };
            bar.add(Face::Text(order.label()), order).is_idle = is_idle;
        }
    }
    buttons
}

/// Where the small map shows the level.
pub fn map_area(state: &State) -> Rect {
    let [width, height] = state.level().size();
    let [w, h] =
        [(width * MAP.h / height).clamp(8, MAP.w), (height * MAP.w / width).clamp(8, MAP.h)];
    Rect::new(MAP.right() - w, MAP.y + (MAP.h - h) / 2, w, h)
}

/// The cell that the small map shows at a pixel, or nearest to it.
pub fn map_cell([x, y]: [i32; 2], state: &State) -> Point {
    let (map, level) = (map_area(state), cells::whole(state.level()));
    let along =
        |at: i32, room: i32, cells: i32| (2 * at.clamp(0, room - 1) + 1) * cells / (2 * room);
    [along(x - map.x, map.w, level.w), along(y - map.y, map.h, level.h)]
}
