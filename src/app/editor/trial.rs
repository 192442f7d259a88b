//! Playing the level from the editor, and sharing it with the run that won it.

use std::sync::Arc;

use super::state::State;
use super::{camera, cells, checker, things};
use crate::app::command::{Command, Route};
use crate::app::context::Context;
use crate::app::ui::style;
use crate::catalog::proof;
use crate::share::{self, Parcel};
use crate::sim::blueprint::{Blueprint, HERO, Point};
use crate::sim::{Document, RuleSet};
use crate::sound::Effect;

/// How far from the cursor a place to start is looked for, in cells.
const START_RANGE: i32 = 8;

/// The nearest cell in which the hero can start without taking anything's place.
fn start_near(cursor: Point, level: &Blueprint, rules: RuleSet) -> Option<Point> {
    let is_open = |cell| {
        level.get(cell).is_some_and(|it| ".@;<>A,_U".contains(things::in_palette(it, rules)))
    };
    let near = cells::within(camera::grown(cells::spanning(cursor, cursor), START_RANGE));
    let roomy = near.filter(|&[col, row]| is_open([col, row]) && is_open([col, row - 1]));
    roomy.min_by_key(|&[col, row]| 2 * (col - cursor[0]).abs() + (row - cursor[1]).abs())
}

/// An unfinished level can be tried too.
pub fn play(from_cursor: bool, state: &State) -> Result<Command, String> {
    let mut level = state.level().clone();
    let hero = level.find(HERO).next();
    if hero.is_none_or(|hero| from_cursor && hero != state.hand.cursor) {
        let start = start_near(state.hand.cursor, &level, state.hand.rules);
        cells::place_hero(
            &mut level,
            start.ok_or("The hero has no room here. Point at open air.")?,
        );
    }
    let name = &state.file.default_name;
    let compiled = level.compile(name).or_else(|_| level.compile_unfinished(name));
    let compiled = compiled.map_err(|problem| checker::pin(&problem, &level).text)?;
    Ok(Command::Open(Route::Rehearsal(Arc::new(compiled))))
}

/// Takes what the run has left behind.
pub fn come_back(state: &mut State, cx: &mut Context) {
    state.trail = std::mem::take(&mut cx.kept.trail);
    let Some((level, run)) = state.trail.win.take() else {
        return state.say("The blue line is the way that you went.");
    };
    let time = style::time(run.time(&level));
    // A start elsewhere makes it another level.
    if !state.level().compile("").is_ok_and(|own| own.hash() == level.hash()) {
        return state.say(format!(
            "Won from there in {time}. A win from the start would go with Share, as a ghost."
        ));
    }
    state.say(format!("Won in {time}. Share now sends your best run along, as a ghost to beat."));
    state.checker.solver.suggest(&run);
    state
        .own_win
        .take_if(|(old, best)| old.hash() != level.hash() || run.time(old) < best.time(old));
    state.own_win.get_or_insert((level, run));
}

pub fn share(state: &mut State, cx: &mut Context) -> Result<(), String> {
    let (blueprint, name) = (state.level(), state.file.default_name.clone());
    let refusal =
        |problem| format!("It cannot be shared yet. {}.", checker::pin(&problem, blueprint).text);
    let level = Arc::new(blueprint.compile(&name).map_err(refusal)?);
    let own_win = state.own_win.as_ref().filter(|(won, _)| won.hash() == level.hash());
    let run = own_win.and_then(|(_, run)| proof::winning_part(run, &level).ok());
    let code = blueprint.to_bytes(state.file.original.as_ref()).and_then(|bytes| {
        let (text, replay) = (
            Document::read(&bytes[..]).text().to_owned(),
            run.as_ref().map(|it| it.to_text(&level)),
        );
        Parcel { name, level: text, replay }.to_code()
    });
    let code = code.map_err(|problem| format!("It cannot be shared: {}.", problem.message))?;
    let (what, text) = cx
        .link_base
        .as_ref()
        .map_or(("code", code.clone()), |base| ("link", share::link(base, &code)));
    let usage = if cx.link_base.is_some() { "opens it" } else { "pastes it into the game" };
    state.say(match run.map(|run| style::time(run.time(&level))) {
        Some(time) => {
            format!("Copied a {what}, with your run of {time}. A friend {usage}, and races you.")
        }
        None => {
            format!("Copied a {what}. A friend {usage} to play. To send a ghost too, win it first.")
        }
    });
    cx.copied = Some(text);
    cx.feedback.play(Effect::Gem);
    Ok(())
}
