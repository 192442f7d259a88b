//! What the outside world tells the game, in words that belong to no window or gamepad library.

/// One thing that the player or the desktop did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// A key went down. Repeats of a held key are harmless.
    KeyDown(Key),
    /// A key came up.
    KeyUp(Key),
    /// The keyboard's layout puts this character on this key. It changes names, never bindings.
    KeyLabel(Key, char),
    /// A pad's button went down.
    ButtonDown(PadId, PadButton),
    /// A pad's button came up.
    ButtonUp(PadId, PadButton),
    /// One axis of a pad moved to a value from -1 to 1. The game applies the player's dead zone.
    Stick(PadId, Axis, f32),
    /// A pad went away. One that arrives needs no announcement: its first input makes it known.
    Unplugged(PadId),
    /// The window gained or lost the keyboard focus.
    Focused(bool),
    /// The window was minimised.
    Minimized,
}

/// A key. Most go by position; Escape, Enter and Backspace by meaning, since people move them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Key {
    /// The key in the place where a US keyboard has this capital letter.
    Letter(char),
    /// F1 to F35.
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
    /// Any other key, by the W3C's name for its place. [`Key::named`] makes these.
    Place(&'static str),
    /// A key that has no name, by the system's number for it.
    Raw(u32),
}

/// A way that an arrow key, a d-pad or a stick points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub(super) const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];
}

/// Tells one connected pad from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

/// A pad's button. The four face buttons go by compass point, since their labels differ by maker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
#[non_exhaustive]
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
    /// The maker's button in the middle.
    Guide,
    /// The left stick, pushed in.
    LeftClick,
    /// The right stick, pushed in.
    RightClick,
    /// A button that has no name, by the system's number for it.
    Raw(u16),
}

/// An axis of a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Axis {
    /// The left stick, positive to the right.
    X,
    /// The left stick, positive upwards.
    Y,
    /// The right stick, positive to the right.
    RightX,
    /// The right stick, positive upwards.
    RightY,
    /// A trigger, hat or stick that has no name, by the system's number for it.
    Raw(u16),
}
