//! Stands in for `x11.rs` on systems other than Linux, so that its callers need no `cfg`.

use winit::event_loop::{ActiveEventLoop, EventLoopBuilder};
use winit::keyboard::PhysicalKey;
use winit::window::Window;

pub fn choose_if_wayland_is_gone(_: &mut EventLoopBuilder<()>) {}

/// There is never one.
pub enum X11 {}

impl X11 {
    pub fn connect(_: &ActiveEventLoop, _: &Window) -> Option<Self> {
        None
    }

    pub fn has_focus(&self) -> bool {
        match *self {}
    }

    pub fn is_down(&self, _: PhysicalKey) -> bool {
        match *self {}
    }

    pub fn is_fullscreen(&mut self) -> bool {
        match *self {}
    }

    pub fn is_destroyed(&self) -> bool {
        match *self {}
    }

    pub fn reset_screen_saver(&self) {
        match *self {}
    }
}
