//! What a shell tells the game besides keys and pads: the mouse, typed text and the clipboard.

/// Something that only the editor, or a pasted code, has a use for.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(web_shell, derive(serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(not(any(feature = "desktop", web_shell)), allow(dead_code))]
pub(crate) enum Gesture {
    /// The mouse points at this pixel of the frame. In a drag it may lie outside.
    Point([i32; 2]),
    /// The mouse has left the window.
    PointerGone,
    /// A button of the mouse has gone down, with `true`, or come up.
    Mouse(MouseButton, bool),
    /// Notches of the wheel, or their worth on a touchpad: to the right, and downwards.
    Wheel([f32; 2]),
    /// Which of Shift and of Ctrl, or a Mac's Cmd, are down now. AltGr is neither.
    Modifiers { shift: bool, command: bool },
    /// A character in the player's layout, again for each repeat. It comes before its key's press.
    Typed(char),
    /// Ctrl or Cmd with the key that means this capital letter, again for each repeat.
    Shortcut(char),
    /// Ctrl+V, with the text of the clipboard: none, if that cannot be read.
    Paste(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(web_shell, derive(serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(not(any(feature = "desktop", web_shell)), allow(dead_code))]
pub(crate) enum MouseButton {
    Left,
    Middle,
    Right,
}
