//! Translates winit's key events into the game's. What a key does is decided in `app`.

use winit::event::KeyEvent;
use winit::keyboard::{self, NamedKey, NativeKeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::app::{Input, Key};

/// The inputs that `event` stands for: what is printed on the key, then its press or release.
pub fn translate(event: &KeyEvent, is_synthetic: bool) -> impl Iterator<Item = Input> {
    // Without modifiers, so that Shift changes neither a label nor which key is released.
    let meaning = event.key_without_modifiers();
    let key = if event.repeat { None } else { identify(&meaning, event.physical_key) };
    let label = key.zip(character(&meaning)).map(|(key, label)| Input::KeyLabel(key, label));
    let change = if event.state.is_pressed() {
        // A synthetic press is a key that was already down when the focus came.
        key.filter(|_| !is_synthetic).map(Input::KeyDown)
    } else {
        key.map(Input::KeyUp)
    };
    label.into_iter().chain(change)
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
