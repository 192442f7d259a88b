//! What opens over the level: a form of choices, the palette, or a field to type in. Each takes
//! the mouse and the same few moves from the keys and the pad, and answers with an order.

pub mod form;
pub mod nav;
pub mod palette;
pub mod text;

use super::order::Order;
use super::widgets;
use form::Form;
use nav::Nav;
use palette::Palette;
use text::TextField;

pub enum Panel {
    Form(Form),
    Palette(Palette),
    Text(TextField),
}

impl Panel {
    pub fn nav(&mut self, nav: Nav) -> Option<Order> {
        match self {
            _ if nav == Nav::Back => Some(Order::Back),
            Self::Form(form) => form.nav(nav),
            Self::Palette(palette) => palette.nav(nav),
            Self::Text(field) => field.nav(nav),
        }
    }

    /// Puts its cursor under the mouse, and tells whether anything is there.
    pub fn point(&mut self, pixel: [i32; 2]) -> bool {
        match self {
            Self::Form(form) => form.point(pixel),
            Self::Palette(palette) => palette.point(pixel),
            Self::Text(field) => field.point(pixel),
        }
    }

    pub fn click(&mut self, pixel @ [x, y]: [i32; 2]) -> Option<Order> {
        let area = match self {
            Self::Form(form) => form.area(),
            Self::Palette(_) => palette::AREA,
            Self::Text(field) => field.area(),
        };
        // A stray click must not throw away what has been typed.
        let is_beside = !area.contains(x, y) && !matches!(self, Self::Text(_));
        if is_beside || widgets::closer(area).contains(x, y) {
            return Some(Order::Back);
        }
        let nav = match self {
            Self::Form(form) => form.nav_at(pixel),
            _ => Nav::Confirm,
        };
        self.point(pixel).then(|| self.nav(nav)).flatten()
    }
}
