//! Translates winit's key events into the game's. What a key does is decided in `app`.

use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, NamedKey, PhysicalKey};

use crate::app::{Direction, Input, Key};

/// The input that `event` stands for, if the game knows the key.
pub fn translate(event: &KeyEvent, is_synthetic: bool) -> Option<Input> {
    let key = by_meaning(&event.logical_key).or_else(|| by_position(event.physical_key))?;
    if event.state.is_pressed() {
        // A synthetic press is a key that was already down when the focus came.
        (!event.repeat && !is_synthetic).then_some(Input::KeyDown(key))
    } else {
        Some(Input::KeyUp(key))
    }
}

fn by_meaning(key: &keyboard::Key) -> Option<Key> {
    match key {
        keyboard::Key::Named(NamedKey::Escape) => Some(Key::Escape),
        keyboard::Key::Named(NamedKey::Enter) => Some(Key::Enter),
        keyboard::Key::Named(NamedKey::Backspace) => Some(Key::Backspace),
        _ => None,
    }
}

fn by_position(key: PhysicalKey) -> Option<Key> {
    use KeyCode::*;
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    const FUNCTIONS: [KeyCode; 12] = [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12];

    let PhysicalKey::Code(code) = key else { return None };
    match code {
        ArrowLeft => Some(Key::Arrow(Direction::Left)),
        ArrowRight => Some(Key::Arrow(Direction::Right)),
        ArrowUp => Some(Key::Arrow(Direction::Up)),
        ArrowDown => Some(Key::Arrow(Direction::Down)),
        Space => Some(Key::Space),
        _ => {
            let letters = LETTERS.into_iter().zip(('A'..='Z').map(Key::Letter));
            let functions = FUNCTIONS.into_iter().zip((1..=12).map(Key::Function));
            letters.chain(functions).find_map(|(place, key)| (place == code).then_some(key))
        }
    }
}
