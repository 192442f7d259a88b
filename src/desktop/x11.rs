//! Asks an X server what winit does not tell, over a connection of our own.

use std::env;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use winit::event_loop::{ActiveEventLoop, EventLoopBuilder};
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use winit::platform::x11::{ActiveEventLoopExtX11, EventLoopBuilderExtX11};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, ScreenSaver,
};
use x11rb::rust_connection::RustConnection;

/// What X adds to the kernel's number for a key.
const KEYCODE_OFFSET: usize = 8;

/// winit takes Wayland whenever its variable is set, even by a session that has ended, and it
/// allows no second try.
pub fn choose_if_wayland_is_gone(builder: &mut EventLoopBuilder<()>) {
    if let Some(name) = env::var_os("WAYLAND_DISPLAY")
        && env::var_os("WAYLAND_SOCKET").is_none()
    {
        let folder = PathBuf::from(env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
        if UnixStream::connect(folder.join(name)).is_err() {
            builder.with_x11();
        }
    }
}

/// The X server's view of one window.
pub struct X11 {
    server: RustConnection,
    window: u32,
    state: Atom,
    fullscreen: Atom,
    is_fullscreen: bool,
}

impl X11 {
    /// `None` under Wayland.
    pub fn connect(event_loop: &ActiveEventLoop, window: &Window) -> Option<Self> {
        if !event_loop.is_x11() {
            return None;
        }
        let (server, _) = RustConnection::connect(None).ok()?;
        let window = u64::from(window.id()).try_into().ok()?;
        let watch = ChangeWindowAttributesAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        server.change_window_attributes(window, &watch).ok()?;
        let atom = |name: &[u8]| Some(server.intern_atom(false, name).ok()?.reply().ok()?.atom);
        let (state, fullscreen) = (atom(b"_NET_WM_STATE")?, atom(b"_NET_WM_STATE_FULLSCREEN")?);
        Some(Self { server, window, state, fullscreen, is_fullscreen: false })
    }

    /// Whether the window has the focus, even if another program has grabbed the keyboard.
    pub fn has_focus(&self) -> bool {
        let reply = self.server.get_input_focus().ok().and_then(|it| it.reply().ok());
        reply.is_some_and(|it| it.focus == self.window)
    }

    pub fn is_down(&self, key: PhysicalKey) -> bool {
        let bit = || {
            let code = key.to_scancode()? as usize + KEYCODE_OFFSET;
            let keys = self.server.query_keymap().ok()?.reply().ok()?.keys;
            Some(keys.get(code / 8)? >> (code % 8) & 1)
        };
        bit() == Some(1)
    }

    /// What the window manager says, whoever asked it. The server is asked only after a change.
    pub fn is_fullscreen(&mut self) -> bool {
        while let Ok(Some(event)) = self.server.poll_for_event() {
            if matches!(event, Event::PropertyNotify(it) if it.atom == self.state) {
                self.is_fullscreen = self.read_fullscreen().unwrap_or(self.is_fullscreen);
            }
        }
        self.is_fullscreen
    }

    fn read_fullscreen(&self) -> Option<bool> {
        let asked = self.server.get_property(false, self.window, self.state, AtomEnum::ATOM, 0, 64);
        let states = asked.ok()?.reply().ok()?;
        Some(states.value32()?.any(|state| state == self.fullscreen))
    }

    pub fn is_destroyed(&self) -> bool {
        self.server.get_geometry(self.window).ok().and_then(|it| it.reply().ok()).is_none()
    }

    /// Starts the screen saver's wait again, as a key does.
    pub fn reset_screen_saver(&self) {
        _ = self.server.force_screen_saver(ScreenSaver::RESET);
        _ = self.server.flush();
    }
}
