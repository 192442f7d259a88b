//! Copying, pasting, deleting and flipping. The clipboard holds plain rows of glyphs, so cells also
//! go to and from a text editor.

use super::cells;
use super::hand::Drag;
use super::state::State;
use crate::app::context::Context;
use crate::raster::Rect;
use crate::sim::blueprint::{self, Blueprint, fixtures};

fn selected(state: &State) -> Result<Rect, &'static str> {
    state.hand.selection.ok_or("Select some cells first, with the tool of the dashed box.")
}

pub fn copy(cuts: bool, state: &mut State, cx: &mut Context) -> Result<(), &'static str> {
    let area = selected(state)?;
    let clip = cells::resized(state.level(), area);
    cx.copied = Some(clip.rows().map(|row| String::from_iter(row) + "\n").collect());
    state.clip = Some(clip);
    if cuts {
        delete(state)?;
    }
    state.say(format!("{} {} × {} cells.", if cuts { "Cut" } else { "Copied" }, area.w, area.h));
    Ok(())
}

/// The cells that pasted text stands for, unless it is something else, such as a sentence, or is
/// the editor's own copy, which knows more than its text.
pub fn read(text: &str, state: &State) -> Option<Blueprint> {
    let known: Vec<_> = blueprint::glyphs(state.hand.rules).chain(['\r', '\n']).collect();
    let strange = text.chars().filter(|it| !known.contains(it)).count();
    let is_grid = !text.trim().is_empty() && 20 * strange <= text.len();
    let cells = is_grid.then(|| Blueprint::new(Vec::new(), text.lines()))?;
    state.clip.as_ref().is_none_or(|own| own.rows().ne(cells.rows())).then_some(cells)
}

pub fn paste(state: &mut State) -> Result<(), &'static str> {
    let clip =
        state.clip.clone().ok_or("There are no cells to paste. Select some, and copy them.")?;
    state.hand.begin_paste(clip, &mut state.history);
    state.news = None;
    Ok(())
}

pub fn delete(state: &mut State) -> Result<(), &'static str> {
    let area = selected(state)?;
    cells::clear(&mut state.history.now, area);
    state.history.commit([area.x, area.y]);
    Ok(())
}

/// Flips what is being pasted, or the selection, or else the prop under the cursor.
pub fn flip(axis: usize, state: &mut State) -> Result<(), &'static str> {
    let (hand, history) = (&mut state.hand, &mut state.history);
    if let Some(Drag::Paste(clip)) = &mut hand.drag {
        cells::flip(clip, cells::whole(clip), axis);
        hand.move_to(hand.cursor, history);
        return Ok(());
    }
    hand.cancel(history);
    let cursor = hand.cursor;
    if hand.selection.is_none() && fixtures::at(&history.now.headers, cursor).is_some() {
        fixtures::flip(&mut history.now.headers, |it| it.cell == cursor);
    } else {
        let area = selected(state)?;
        cells::flip(&mut state.history.now, area, axis);
    }
    state.history.commit_as_is(cursor, [0; 2]);
    Ok(())
}
