//! The whole of a player's input for one tick.

bitflags::bitflags! {
    /// The buttons held during a tick. Replays spell them with these names, in lower case.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Buttons: u16 {
        /// Move or aim left.
        const LEFT = 1;
        /// Move or aim right.
        const RIGHT = 1 << 1;
        /// Aim up.
        const UP = 1 << 2;
        /// Aim down.
        const DOWN = 1 << 3;
        /// Jump.
        const JUMP = 1 << 4;
        /// Dash. The classic rules ignore it.
        const DASH = 1 << 5;
        /// Attack. The classic rules ignore it.
        const ATTACK = 1 << 6;
        /// Go back to the checkpoint, which counts as a death. The classic rules ignore it.
        const RETRY = 1 << 7;
        /// An assist: the dash is never spent.
        const ENDLESS = 1 << 8;
        /// An assist: nothing kills the hero.
        const UNHARMED = 1 << 9;
    }
}

impl Buttons {
    /// The assists that change the rules. They are held like buttons, so that replays have them.
    pub const ASSISTS: Self = Self::ENDLESS.union(Self::UNHARMED);

    /// -1 for up, 1 for down, and 0 for both or neither.
    pub(super) fn downwards(self) -> f64 {
        f64::from(i8::from(self.contains(Self::DOWN)) - i8::from(self.contains(Self::UP)))
    }

    /// -1 for left, 1 for right, and 0 for both or neither.
    pub(super) fn sideways(self) -> f64 {
        f64::from(i8::from(self.contains(Self::RIGHT)) - i8::from(self.contains(Self::LEFT)))
    }
}
