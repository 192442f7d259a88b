//! Makes a playable level of a document, or says why it is none.

use std::iter::once;

use super::layout::Layout;
use super::sections::{MAX_CHECKPOINTS, Sections, checkpoint_cells};
use super::settings::{Settings, one_line};
use super::{Document, Level, RuleSet, Scenery, Talks, TextGrid};
use super::{signs, slips};
use crate::files::Problem;
use crate::sim::hash::StableHash;
use crate::sim::{Actor, Cell, Edition, Goal, Grid, Vec2, classic, modern};

/// Where the hero of a level that has none stands: out of any picture.
const NOWHERE: Vec2 = Vec2 { x: -1000.0, y: -1000.0 };

pub(super) fn level(document: &Document, default_name: &str) -> Result<Level, Problem> {
    build(document, default_name, true)
}

/// A level to show or to try out, though it may lack a hero, a goal or room to start in.
pub(super) fn unfinished(document: &Document, default_name: &str) -> Result<Level, Problem> {
    build(document, default_name, false)
}

fn build(document: &Document, default_name: &str, is_strict: bool) -> Result<Level, Problem> {
    let (text, mut warnings) = (&document.grid, document.warnings.clone());
    let mut settings = Settings::read(&document.headers, &mut warnings)?;
    document.flaw.clone().map_or(Ok(()), Err)?;
    // An edit may have made a row longer.
    text.check_size()?;
    if text.rows.is_empty() {
        return Err(Problem::new("the level is empty: it needs a grid"));
    }
    if let RuleSet::Classic(edition) = &mut settings.rule_set {
        *edition = Edition::of(&text.rows.iter().map(|row| row.text.as_str()).collect::<Vec<_>>());
    }
    let rule_set = settings.rule_set;
    warnings.extend(slips::find(document, rule_set));

    let Layout { grid, hero, mut actors } = Layout::read(text, rule_set, &mut warnings)?;
    let (hero_cell, hero_order) = (hero.or((!is_strict).then_some((NOWHERE, 0))))
        .ok_or_else(|| Problem::new("the level has no hero: put one `@` in the grid"))?;
    let holds_coin = |actor: &&Actor| matches!(actor.goal(), Some(Goal::Coin | Goal::Guardian(_)));
    let coins = actors.iter().filter(holds_coin).count();
    let has_lamp = actors.iter().any(|actor| actor.goal() == Some(Goal::Lamp));
    if is_strict && coins == 0 && !has_lamp {
        return Err(Problem::new(match rule_set.is_ember() {
            true => "the level has no lamp and no ember: put an `E` or an `o` in the grid",
            false => "the level has no coin: put an `o` in the grid",
        }));
    }
    let hero = match rule_set {
        RuleSet::Classic(edition) => classic::spawn_hero(edition, &grid, hero_cell),
        RuleSet::Modern | RuleSet::Ember => {
            if is_strict {
                check_starts(text, &grid, hero_order, &actors)?;
            }
            modern::hero::spawn(hero_cell)
        }
    };
    // Under ember rules a checkpoint waits for nothing.
    let sections = if rule_set.is_ember() || !is_strict {
        Sections::default()
    } else {
        Sections::new(&grid, hero_order, &actors)
    };
    sections.recount(&mut actors);
    settings.signs = signs::pair(document, &mut actors, &mut warnings);
    settings.scenery = Scenery::read(&document.headers, &grid, &mut warnings);
    settings.talks = Talks::read(&document.headers, &grid, &mut warnings);

    let mut hash = StableHash::new();
    hash.word(rule_set.hash_word(settings.moves));
    grid.digest(&mut hash);
    hash.rect(hero.body);
    actors.iter().for_each(|actor| actor.digest(&mut hash));

    Ok(Level {
        default_name: one_line(default_name),
        settings,
        grid,
        hero,
        hero_order,
        block_cells: actors.iter().filter(|actor| actor.is_solid()).map(Actor::order).collect(),
        actors,
        sections,
        coins,
        has_lamp,
        warnings,
        hash: hash.finish(),
        foreign_words: slips::foreign_words(&document.headers),
        places: text.rows.iter().map(|row| row.places.clone()).collect(),
    })
}

/// Holds the places where a modern hero can start, its own and the checkpoints, to their limits.
fn check_starts(text: &TextGrid, grid: &Grid, hero: u32, actors: &[Actor]) -> Result<(), Problem> {
    if let Some(cell) = checkpoint_cells(actors).nth(MAX_CHECKPOINTS) {
        let cause = format!("more checkpoints than the limit of {MAX_CHECKPOINTS}");
        return Err(text.problem_at(cell, cause));
    }
    for cell in once(hero).chain(checkpoint_cells(actors)) {
        let (col, row) = (cell as i32 % grid.width(), cell as i32 / grid.width());
        if matches!(grid.cell(col, row - 1), None | Some(Cell::Wall | Cell::Block)) {
            let glyph = if cell == hero { '@' } else { 'C' };
            let cause = format!("the hero is two cells tall: the one above `{glyph}` must be open");
            return Err(text.problem_at(cell, cause));
        }
    }
    Ok(())
}
