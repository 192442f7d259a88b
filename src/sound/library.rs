//! Which effects and pieces the game has, and their scores. Tests read every built-in score, so a
//! fault in one is a fault of the build, and panics.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::score::{Score, Tune};
use crate::assets;
use crate::files::Problem;
use crate::sim::{Level, Theme};

macro_rules! effects {
    ($($name:ident $pattern:literal,)*) => {
        /// A sound effect: a pattern of `assets/sounds/effects.score`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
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
    Ember "ember",
    Lamp "lamp",
    GemKept "gem-kept",
    Leap "leap",
    Soar "soar",
    Boost "boost",
    Talk "talk",
    Splash "splash",
    Surface "surface",
    Stroke "stroke",
    Gust "gust",
    Swap "swap",
    Hop "hop",
    Puff "puff",
    Curl "curl",
    Roll "roll",
    Bristle "bristle",
    Blink "blink",
    Mirror "mirror",
    Charge "charge",
    Beam "beam",
    Melt "melt",
    Snort "snort",
    Stampede "stampede",
    Crash "crash",
    Whistle "whistle",
    Shatter "shatter",
    Howl "howl",
    Kindle "kindle",
    Gutter "gutter",
}

const EFFECTS_FILE: &str = "sounds/effects.score";

fn built_in(file: &str) -> Score {
    Score::parse(assets::text(file)).unwrap_or_else(|problem| panic!("{file}: {problem}"))
}

impl Effect {
    /// Its notes.
    pub fn tune(self) -> Arc<Tune> {
        static TUNES: LazyLock<Vec<Arc<Tune>>> = LazyLock::new(|| {
            let score = built_in(EFFECTS_FILE);
            let tune = |name| score.pattern(name).unwrap_or_else(|| panic!("no effect `{name}`"));
            Effect::PATTERNS.iter().map(|name| Arc::new(tune(name))).collect()
        });
        Arc::clone(&TUNES[self as usize])
    }
}

/// A piece of music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// The title screen's.
    Title,
    /// A world's first piece, which plays where a level names no other.
    World(Theme),
    /// The fight with the Warden.
    Boss,
    /// A world's second piece. The village's is the ending.
    Deeper(Theme),
    /// The lullaby of the levels where nothing hurries.
    Quiet,
    /// The fight with Mossback.
    Mossback,
    /// The fight with the Prism.
    Prism,
    /// The flight from the Snuffer.
    Chase,
}

macro_rules! pieces {
    ($($name:literal => $piece:ident $(($theme:ident))?,)*) => {
        impl Piece {
            /// Every piece.
            pub const ALL: &[Self] = &[$(Self::$piece $((Theme::$theme))?),*];

            /// The piece that plays in `level` while no boss fights.
            pub(crate) fn of(level: &Level) -> Self {
                match level.music() {
                    $($name => Self::$piece $((Theme::$theme))?,)*
                    _ => Self::World(level.theme()),
                }
            }

            /// Reads its score.
            pub fn score(self) -> Score {
                built_in(self.file())
            }

            fn file(self) -> &'static str {
                match self {
                    $(Self::$piece $((Theme::$theme))? => concat!("music/", $name, ".score"),)*
                }
            }
        }
    };
}

pieces! {
    "title" => Title,
    "moss" => World(Moss),
    "crystal" => World(Crystal),
    "forge" => World(Forge),
    "boss" => Boss,
    "village" => World(Village),
    "stair" => World(Stair),
    "cinders" => World(Cinders),
    "roots" => Deeper(Moss),
    "facets" => Deeper(Crystal),
    "bellows" => Deeper(Forge),
    "dawn" => Deeper(Village),
    "sky" => Deeper(Stair),
    "ashes" => Deeper(Cinders),
    "quiet" => Quiet,
    "mossback" => Mossback,
    "prism" => Prism,
    "chase" => Chase,
}

/// The player's own scores, over the built-in ones.
#[derive(Default)]
pub(crate) struct Library {
    /// By [`Effect`]. One that the player's score lacks stays as it is built in.
    effects: Vec<Option<Arc<Tune>>>,
    /// By their built-in files.
    pieces: BTreeMap<String, Arc<Tune>>,
}

#[cfg_attr(not(feature = "desktop"), expect(dead_code, reason = "only the desktop plays sound"))]
impl Library {
    pub fn effect(&self, effect: Effect) -> Arc<Tune> {
        self.effects.get(effect as usize).cloned().flatten().unwrap_or_else(|| effect.tune())
    }

    pub fn own_piece(&self, piece: Piece) -> Option<&Arc<Tune>> {
        self.pieces.get(piece.file())
    }

    /// Reads the text that stands in for a built-in `file`. `None` brings that back.
    pub fn replace(&mut self, file: &str, own: Option<&str>) -> Result<(), Problem> {
        let score = own.map(Score::parse).transpose()?;
        if file == EFFECTS_FILE {
            let tune = |name: &&str| score.as_ref()?.pattern(name).map(Arc::new);
            self.effects = Effect::PATTERNS.iter().map(tune).collect();
            return Ok(());
        }
        match score.map(|score| score.piece()) {
            Some(tune) if tune.seconds() == 0.0 => {
                return Err(Problem::new("a piece needs a `form:` line that names its patterns"));
            }
            Some(tune) => self.pieces.insert(file.to_owned(), Arc::new(tune)),
            None => self.pieces.remove(file),
        };
        Ok(())
    }
}
