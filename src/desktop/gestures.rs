//! Translates winit's mouse events and typed text into the game's gestures, and serves the clipboard.

use arboard::Clipboard;
use winit::event::{KeyEvent, MouseButton as Button, MouseScrollDelta, WindowEvent};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::output::warn;
use super::window::GameWindow;
use crate::app::{App, Gesture, MouseButton};

/// How many of the frame's pixels a touchpad scrolls for one notch of a wheel.
const PIXELS_TO_A_NOTCH: f64 = 48.0;

#[derive(Default)]
pub struct Gestures {
    modifiers: ModifiersState,
    /// Opened when it is first wanted. On Linux, what was copied lasts only as long as this does.
    clipboard: Option<Clipboard>,
}

impl Gestures {
    pub fn take(&mut self, event: &WindowEvent, window: &GameWindow, app: &mut App) {
        let gesture = match *event {
            WindowEvent::CursorMoved { position, .. } => {
                Gesture::Point(window.frame_pixel(position))
            }
            WindowEvent::CursorLeft { .. } => Gesture::PointerGone,
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    Button::Left => MouseButton::Left,
                    Button::Middle => MouseButton::Middle,
                    Button::Right => MouseButton::Right,
                    _ => return,
                };
                Gesture::Mouse(button, state.is_pressed())
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(x, y), .. } => {
                Gesture::Wheel([-x, -y])
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(by), .. } => {
                Gesture::Wheel(
                    [by.x, by.y]
                        .map(|it| (-it / window.magnification() / PIXELS_TO_A_NOTCH) as f32),
                )
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                Gesture::Modifiers { shift: self.modifiers.shift_key(), command: self.is_command() }
            }
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                return self.key(event, app);
            }
            _ => return,
        };
        app.gesture(gesture);
    }

    /// Windows reports AltGr as Ctrl with Alt, and that types a character.
    fn is_command(&self) -> bool {
        let is_cmd = cfg!(target_os = "macos") && self.modifiers.super_key();
        is_cmd || self.modifiers.control_key() && !self.modifiers.alt_key()
    }

    fn key(&mut self, event: &KeyEvent, app: &mut App) {
        if !self.is_command() {
            let typed = event.text.iter().flat_map(|text| text.chars());
            return typed
                .filter(|it| !it.is_control())
                .for_each(|it| app.gesture(Gesture::Typed(it)));
        }
        match letter(event) {
            Some(letter @ ('Z' | 'Y')) => app.gesture(Gesture::Shortcut(letter)),
            _ if event.repeat => {}
            Some('V') => {
                let text = self.clipboard().and_then(Clipboard::get_text);
                app.gesture(Gesture::Paste(text.unwrap_or_default()));
            }
            Some(letter) => app.gesture(Gesture::Shortcut(letter)),
            None => {}
        }
    }

    fn clipboard(&mut self) -> Result<&mut Clipboard, arboard::Error> {
        let open = self.clipboard.take().map_or_else(Clipboard::new, Ok)?;
        Ok(self.clipboard.insert(open))
    }

    /// Puts on the clipboard whatever the game has copied.
    pub fn serve(&mut self, app: &mut App) {
        if let Some(text) = app.take_copied()
            && let Err(error) = self.clipboard().and_then(|it| it.set_text(&text))
        {
            warn(format_args!("the clipboard did not take this ({error}):\n{text}"));
            app.notify(
                "The clipboard cannot be reached, so the text went to the terminal.".to_owned(),
            );
        }
    }
}

/// The Latin letter that a key means. In another script, that is the one in its place.
fn letter(event: &KeyEvent) -> Option<char> {
    let meant: char = event.key_without_modifiers().to_text()?.parse().ok()?;
    match event.physical_key {
        _ if meant.is_ascii() => meant.is_ascii_alphabetic().then(|| meant.to_ascii_uppercase()),
        PhysicalKey::Code(code) => format!("{code:?}").strip_prefix("Key")?.parse().ok(),
        PhysicalKey::Unidentified(_) => None,
    }
}
