//! The old names of [`crate::sim`].

#[doc(hidden)]
pub use crate::sim::RunOutcome as Progress;
use crate::sim::{Edition, Level, RuleSet};

/// The rules that a level is played under. It cannot gain a variant, as [`RuleSet`] can.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Those of Dark Blue, in one edition of *Eloquent JavaScript*.
    Classic(Edition),
    /// Any of Emberdeep's own.
    Modern,
}

impl Rules {
    /// The value of the `rules` header that asks for them.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic(edition) => RuleSet::Classic(edition).name(),
            Self::Modern => RuleSet::Modern.name(),
        }
    }
}

impl Level {
    /// As [`Level::rule_set`], but all that are not classic count as modern.
    #[doc(hidden)]
    pub fn rules(&self) -> Rules {
        self.rule_set().edition().map_or(Rules::Modern, Rules::Classic)
    }
}
