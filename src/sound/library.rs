//! The game's own effects and music, embedded from `assets/`. Tests read every one of them, so a
//! fault in these scores is a fault of the build, and panics.

use std::sync::{Arc, LazyLock};

use super::score::{Score, Tune};
use crate::sim::Theme;

macro_rules! effects {
    ($($name:ident $pattern:literal,)*) => {
        /// A sound effect: a pattern of `assets/sounds/effects.score`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Effect {
            $(#[doc = concat!("The pattern `", $pattern, "`.")] $name,)*
        }

        impl Effect {
            /// Every effect.
            pub const ALL: &[Self] = &[$(Self::$name),*];
            const PATTERNS: &[&str] = &[$($pattern),*];
        }
    };
}

effects! {
    Jump "jump",
    WallJump "wall-jump",
    FeatherJump "feather-jump",
    Dash "dash",
    Swing "swing",
    HeavySwing "heavy-swing",
    Hit "hit",
    Bounce "bounce",
    Land "land",
    Coin "coin",
    Key "key",
    Gem "gem",
    Relic "relic",
    Crystal "crystal",
    Feather "feather",
    Regrow "regrow",
    Spring "spring",
    Shake "shake",
    Crumble "crumble",
    Break "break",
    Door "door",
    Checkpoint "checkpoint",
    Refusal "refusal",
    Lava "lava",
    Tell "tell",
    BossTell "boss-tell",
    Lunge "lunge",
    Shot "shot",
    Parry "parry",
    Pop "pop",
    Clang "clang",
    Wound "wound",
    Defeat "defeat",
    BossDefeat "boss-defeat",
    Slam "slam",
    Stun "stun",
    Roar "roar",
    Stomp "stomp",
    Death "death",
    Respawn "respawn",
    Win "win",
    MenuMove "menu-move",
    Confirm "confirm",
    Back "back",
    Error "error",
    Pause "pause",
    Medal "medal",
}

macro_rules! score {
    ($path:literal) => {
        Score::parse(include_str!(concat!("../../assets/", $path)))
            .unwrap_or_else(|problem| panic!("assets/{}: {problem}", $path))
    };
}

impl Effect {
    /// Its notes.
    pub fn tune(self) -> Arc<Tune> {
        static TUNES: LazyLock<Vec<Arc<Tune>>> = LazyLock::new(|| {
            let score = score!("sounds/effects.score");
            let tune = |name| score.pattern(name).unwrap_or_else(|| panic!("no effect `{name}`"));
            Effect::PATTERNS.iter().map(|name| Arc::new(tune(name))).collect()
        });
        Arc::clone(&TUNES[self as usize])
    }
}

/// A piece of music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// The title screen's.
    Title,
    /// A world's.
    World(Theme),
    /// The fight with the Warden.
    Boss,
}

impl Piece {
    /// Every piece.
    pub const ALL: [Self; 5] = [
        Self::Title,
        Self::World(Theme::Moss),
        Self::World(Theme::Crystal),
        Self::World(Theme::Forge),
        Self::Boss,
    ];

    /// Reads its score.
    pub fn score(self) -> Score {
        match self {
            Self::Title => score!("music/title.score"),
            Self::World(Theme::Moss) => score!("music/moss.score"),
            Self::World(Theme::Crystal) => score!("music/crystal.score"),
            Self::World(Theme::Forge) => score!("music/forge.score"),
            Self::Boss => score!("music/boss.score"),
        }
    }
}
