//! What a press can mean, and the meanings whose controls the player chooses.

bitflags::bitflags! {
    /// What a press can mean. It often means several things, and the screen picks among them.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Actions: u32 {
        const LEFT = 1;
        const RIGHT = 1 << 1;
        const UP = 1 << 2;
        const DOWN = 1 << 3;
        const JUMP = 1 << 4;
        /// A jump in classic levels only, where there is nothing to aim upwards.
        const CLASSIC_JUMP = 1 << 5;
        const DASH = 1 << 6;
        const ATTACK = 1 << 7;
        const RESTART = 1 << 8;
        const PAUSE = 1 << 9;
        const CONFIRM = 1 << 10;
        const BACK = 1 << 11;
        const FULLSCREEN = 1 << 12;
        const SCREENSHOT = 1 << 13;
        const REWIND = 1 << 14;
        const MENU_LEFT = 1 << 15;
        const MENU_RIGHT = 1 << 16;
        const MENU_UP = 1 << 17;
        const MENU_DOWN = 1 << 18;
    }
}

impl Actions {
    pub const COUNT: usize = Self::all().bits().count_ones() as usize;
    pub const MENU_MOVES: Self =
        Self::MENU_LEFT.union(Self::MENU_RIGHT).union(Self::MENU_UP).union(Self::MENU_DOWN);
    /// The meanings that only menus have.
    pub const MENU: Self = Self::MENU_MOVES.union(Self::CONFIRM).union(Self::BACK);

    /// What a menu should make of this press. Its menu meaning wins, so that Pause or Restart on
    /// Enter cannot stop Enter from confirming.
    pub fn in_menu(self) -> Self {
        let menu = self & Self::MENU;
        if menu.is_empty() { self } else { menu }
    }
}

/// An action that can be rebound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Dash,
    Attack,
    Rewind,
    Restart,
    Pause,
    Fullscreen,
    Screenshot,
}

impl Action {
    /// Every one, in the order in which they are listed.
    pub const ALL: [Self; 12] = {
        use Action::*;
        [Left, Right, Up, Down, Jump, Dash, Attack, Rewind, Restart, Pause, Fullscreen, Screenshot]
    };

    /// Its name on the screen and, in lower case, in the settings.
    pub fn name(self) -> &'static str {
        self.row().0
    }

    /// The flag that its controls raise.
    pub fn flag(self) -> Actions {
        self.row().1
    }

    fn row(self) -> (&'static str, Actions) {
        match self {
            Self::Left => ("Left", Actions::LEFT),
            Self::Right => ("Right", Actions::RIGHT),
            Self::Up => ("Up", Actions::UP),
            Self::Down => ("Down", Actions::DOWN),
            Self::Jump => ("Jump", Actions::JUMP),
            Self::Dash => ("Dash", Actions::DASH),
            Self::Attack => ("Attack", Actions::ATTACK),
            Self::Rewind => ("Rewind", Actions::REWIND),
            Self::Restart => ("Restart", Actions::RESTART),
            Self::Pause => ("Pause", Actions::PAUSE),
            Self::Fullscreen => ("Fullscreen", Actions::FULLSCREEN),
            Self::Screenshot => ("Screenshot", Actions::SCREENSHOT),
        }
    }
}
