//! The sets of rules, and all that reading a level or a replay needs to know of each. A new set
//! is a new variant: every question here then fails to compile until it has an answer.

use super::{Glyph, Site};
use crate::sim::actors::RuleSets;
use crate::sim::{Buttons, Edition, Moves, modern};

/// The rules that a level is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleSet {
    /// Those of Dark Blue, in one edition of *Eloquent JavaScript*.
    Classic(Edition),
    /// Emberdeep's own, with the dash, the blade and checkpoints.
    Modern,
    /// The modern rules, but kinder to a slip and faster for skill. A lamp ends the level.
    Ember,
}

impl RuleSet {
    /// What a `rules` header can ask for, the default first. The grid tells the classic edition.
    pub(super) const CHOICES: [Self; 3] =
        [Self::Classic(Edition::Second), Self::Modern, Self::Ember];

    /// The value of the `rules` header that asks for them.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic(_) => "classic",
            Self::Modern => "modern",
            Self::Ember => "ember",
        }
    }

    /// Whether a death goes back to a checkpoint. Otherwise it ends the attempt, and costs a life.
    pub(crate) fn has_checkpoints(self) -> bool {
        match self {
            Self::Classic(_) => false,
            Self::Modern | Self::Ember => true,
        }
    }

    /// Whether the hero is Dark Blue's, who only runs and jumps.
    pub(crate) fn is_classic(self) -> bool {
        self.edition().is_some()
    }

    /// Whether `o` is an ember, which a death does not take back.
    pub(crate) fn is_ember(self) -> bool {
        self == Self::Ember
    }

    /// Whether an attempt's clock starts on a tick with these buttons.
    pub(crate) fn starts_clock(self, buttons: Buttons) -> bool {
        !self.is_ember() || !Buttons::ASSISTS.contains(buttons)
    }

    /// What these rules call an `o`.
    pub(crate) fn coin_name(self) -> &'static str {
        if self.is_ember() { "ember" } else { "coin" }
    }

    /// The edition of the book, if they are classic.
    pub(crate) fn edition(self) -> Option<Edition> {
        match self {
            Self::Classic(edition) => Some(edition),
            Self::Modern | Self::Ember => None,
        }
    }

    /// Raised whenever the same buttons would play out differently under these rules. Replays
    /// store it.
    pub(in crate::sim) fn version(self) -> u64 {
        match self {
            Self::Classic(_) => 1,
            Self::Modern => 1,
            Self::Ember => 1,
        }
    }

    /// Every move that their hero can have. They are listed, so that a new one stays out.
    pub(super) fn moves(self) -> Moves {
        match self {
            Self::Classic(_) => Moves::empty(),
            Self::Modern | Self::Ember => Moves::DASH | Moves::ATTACK,
        }
    }

    /// What a character of the grid stands for, if anything.
    pub(super) fn glyph(self, character: char, site: &Site) -> Option<Glyph> {
        match self {
            Self::Classic(edition) => edition.glyph(character, site),
            Self::Modern => modern::glyph(RuleSets::MODERN, character, site),
            Self::Ember => modern::glyph(RuleSets::EMBER, character, site),
        }
    }

    /// What stands for the rules and the starting `moves` in a level's hash. Replays and saves
    /// store that hash, so 0 to 9 keep their meanings.
    pub(super) fn hash_word(self, moves: Moves) -> u64 {
        let has = |one| u64::from(moves.contains(one));
        match self {
            Self::Classic(Edition::Second) => 0,
            Self::Classic(Edition::Third) => 1,
            Self::Modern => 2 + has(Moves::DASH) + 2 * has(Moves::ATTACK),
            Self::Ember => 6 + has(Moves::DASH) + 2 * has(Moves::ATTACK),
        }
    }
}
