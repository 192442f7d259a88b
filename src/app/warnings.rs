//! All that is odd in a level that opens, for `check`, `convert` and the editor alike.

use std::sync::Arc;

use crate::files::Problem;
use crate::raster::Font;
use crate::sim::Level;
use crate::solve::{Barrier, Solver};
use crate::view::Art;

/// Every warning about `level`, where `art` has the props that may be named.
pub fn all(level: &Arc<Level>, art: &Art) -> Vec<Problem> {
    let mut warnings = without_solver(level, art);
    warnings.extend(barrier(level));
    warnings
}

/// The same for the editor, which shows what the solver finds as a verdict of its own.
pub fn without_solver(level: &Level, art: &Art) -> Vec<Problem> {
    let unknown = level.scenery().unknown_props(&art.prop_names());
    let undrawn = level.undrawn_words(|it| Font::builtin().has(it));
    [level.warnings(), &unknown, &undrawn, &level.pitfalls()].concat()
}

/// What keeps every hero from a win.
fn barrier(level: &Arc<Level>) -> Option<Problem> {
    let proof = Solver::for_proof(level).run(|_| true)?;
    let cause = match proof.barrier {
        // The grid's own warnings have told of most such levels.
        Barrier::Rock if !level.pitfalls().is_empty() => return None,
        Barrier::Rock => "no way here has room for the hero, who is two cells tall",
        Barrier::Door => "this door is in the way, and the hero can reach no key for it",
        Barrier::Breakable => "this block is in the way, and the hero can reach no blade for it",
    };
    let &(col, row) = proof.blocks.first().or(proof.unreached.first())?;
    let (line, column) = level.place(col, row);
    Some(Problem::at(line, column, format!("the level cannot be won: {cause}")))
}
