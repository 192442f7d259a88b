//! Translates winit's key and focus events into the game's. What a key does is decided in `app`.

use std::time::{Duration, Instant};

use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, NamedKey, NativeKeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::x11::X11;
use crate::app::{App, Input, Key};

/// A grab that lasts longer than this is no volume key, but a screen lock or a launcher.
const LONGEST_GRAB: Duration = Duration::from_secs(2);
/// A grab with one of these down is a command such as Alt+Tab, for which the game should stop.
const DESKTOP_KEYS: [KeyCode; 3] = [KeyCode::AltLeft, KeyCode::SuperLeft, KeyCode::SuperRight];

/// The keys that are down, and whether they are meant for us.
#[derive(Default)]
pub struct Keyboard {
    down: Vec<(PhysicalKey, Option<Key>)>,
    /// Since when another X11 program has taken the keys, though the window still has the focus.
    grabbed: Option<Instant>,
}

impl Keyboard {
    /// Tells `app` what is printed on the key, and then of its press or release.
    pub fn key(&mut self, event: &KeyEvent, is_synthetic: bool, app: &mut App) {
        if event.repeat {
            return;
        }
        // Without modifiers, so that Shift changes neither a label nor which key is released.
        let (meaning, place) = (event.key_without_modifiers(), event.physical_key);
        let key = identify(&meaning, place);
        if let Some((key, label)) = key.zip(character(&meaning)) {
            app.handle(Input::KeyLabel(key, label));
        }
        // Synthetic events tell of the keys that are down as the focus comes or goes.
        let change = if event.state.is_pressed() {
            // The first repeat after the focus comes is not marked as one.
            if self.down.iter().any(|it| it.0 == place) {
                return;
            }
            self.down.push((place, key));
            Input::KeyDown
        } else {
            self.down.retain(|it| is_synthetic || it.0 != place);
            Input::KeyUp
        };
        if let Some(key) = key.filter(|_| !is_synthetic) {
            app.handle(change(key));
        }
    }

    /// Takes winit's word on the focus, which on X11 also counts a grab of the keyboard as a loss.
    pub fn focus(&mut self, is_gained: bool, x11: Option<&X11>, app: &mut App) {
        let is_command = || self.down.iter().any(|it| DESKTOP_KEYS.iter().any(|&key| it.0 == key));
        if is_gained {
            if let Some(x11) = x11.filter(|_| self.grabbed.take().is_some()) {
                self.release_missed(x11, app);
            }
            app.handle(Input::Focused(true));
        } else if !is_command() && x11.is_some_and(X11::has_focus) {
            self.grabbed = Some(Instant::now());
        } else {
            self.lose_focus(app);
        }
    }

    /// During a grab winit tells of neither keys nor the focus, so this has to be polled.
    pub fn watch_grab(&mut self, x11: Option<&X11>, app: &mut App) {
        let Some((since, x11)) = self.grabbed.zip(x11) else { return };
        if since.elapsed() < LONGEST_GRAB && x11.has_focus() {
            self.release_missed(x11, app);
        } else {
            self.lose_focus(app);
        }
    }

    fn release_missed(&mut self, x11: &X11, app: &mut App) {
        for (_, key) in self.down.extract_if(.., |it| !x11.is_down(it.0)) {
            key.inspect(|&key| app.handle(Input::KeyUp(key)));
        }
    }

    fn lose_focus(&mut self, app: &mut App) {
        *self = Self::default();
        app.handle(Input::Focused(false));
    }
}

fn identify(meaning: &keyboard::Key, place: PhysicalKey) -> Option<Key> {
    match meaning {
        keyboard::Key::Named(NamedKey::Escape) => Some(Key::Escape),
        keyboard::Key::Named(NamedKey::Enter) => Some(Key::Enter),
        keyboard::Key::Named(NamedKey::Backspace) => Some(Key::Backspace),
        keyboard::Key::Named(NamedKey::CapsLock) => Key::named("CapsLock"),
        // Alt arrives as a change of modifiers, which also tells of one held since before the focus.
        keyboard::Key::Named(NamedKey::Alt) => None,
        _ => by_position(place),
    }
}

fn by_position(place: PhysicalKey) -> Option<Key> {
    use NativeKeyCode::{Android, MacOS, Unidentified, Windows, Xkb};
    match place {
        // winit names its variants as the W3C names the places.
        PhysicalKey::Code(code) => Key::named(&format!("{code:?}")),
        PhysicalKey::Unidentified(Android(code) | Xkb(code)) => Some(Key::Raw(code)),
        PhysicalKey::Unidentified(MacOS(code) | Windows(code)) => Some(Key::Raw(code.into())),
        PhysicalKey::Unidentified(Unidentified) => None,
    }
}

fn character(meaning: &keyboard::Key) -> Option<char> {
    match meaning {
        keyboard::Key::Character(text) => text.parse().ok(),
        keyboard::Key::Dead(accent) => *accent,
        _ => None,
    }
}
