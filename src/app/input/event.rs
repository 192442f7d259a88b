//! What the outside world tells the game, in words that belong to no window or gamepad library.

/// One thing that the player or the desktop did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// A key went down. Repeats of a held key are harmless.
    KeyDown(Key),
    /// A key came up.
    KeyUp(Key),
    /// A pad's button went down.
    ButtonDown(PadId, PadButton),
    /// A pad's button came up.
    ButtonUp(PadId, PadButton),
    /// One axis of a pad's left stick moved to a value from -1 to 1, with no dead zone applied.
    Stick(PadId, Axis, f32),
    /// A pad went away. One that arrives needs no announcement: its first input makes it known.
    Unplugged(PadId),
    /// The window gained or lost the keyboard focus.
    Focused(bool),
    /// The window was minimised.
    Minimized,
}

/// A key. Letters go by position; Escape, Enter and Backspace by meaning, since people move them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The key in the place where a US keyboard has this capital letter.
    Letter(char),
    /// F1 to F12.
    Function(u8),
    /// An arrow key.
    Arrow(Direction),
    /// The space bar.
    Space,
    /// Either Enter key.
    Enter,
    /// Escape.
    Escape,
    /// Backspace.
    Backspace,
    /// Either Alt key.
    Alt,
}

/// A way that an arrow key, a d-pad or a stick points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// Tells one connected pad from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

/// A pad's button. The four face buttons go by compass point, since their labels differ by maker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    DPad(Direction),
}

/// An axis of a stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Positive to the right.
    X,
    /// Positive upwards.
    Y,
}
