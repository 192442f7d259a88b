//! Who stands in a level, and what is said there.

use super::Header;
use crate::files::Problem;
use crate::sim::Grid;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Talks;

impl Talks {
    /// The keys of the headers that it reads.
    pub(super) const KEYS: &[&str] = &[];

    pub(super) fn read(_headers: &[Header], _grid: &Grid, _warnings: &mut Vec<Problem>) -> Self {
        Self
    }
}
