//! Changes to many cells at once: lines, boxes, fills, and what is done with a selection.

use super::things;
use crate::raster::Rect;
use crate::sim::blueprint::{AIR, Blueprint, HERO, MAX_SIDE, Point, fixtures, signs};

pub fn whole(blueprint: &Blueprint) -> Rect {
    let [width, height] = blueprint.size();
    Rect::new(0, 0, width, height)
}

/// The box that has these two cells as corners.
pub fn spanning(one: Point, other: Point) -> Rect {
    Rect::new(one[0], one[1], 1, 1).union(Rect::new(other[0], other[1], 1, 1))
}

pub fn within(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |row| (area.x..area.right()).map(move |col| [col, row]))
}

pub fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
    let along = move |step: i32, axis: usize| {
        from[axis] + (2 * (to[axis] - from[axis]) * step + steps).div_euclid(2 * steps.max(1))
    };
    (0..=steps).map(move |step| [along(step, 0), along(step, 1)])
}

/// Spares the hero, whom a passing stroke would wipe out unnoticed.
pub fn paint(blueprint: &mut Blueprint, cells: impl Iterator<Item = Point>, glyph: char) {
    for cell in cells {
        if blueprint.get(cell) != Some(HERO) {
            blueprint.set(cell, glyph);
        }
    }
}

/// A level has one hero, so placing it moves it.
pub fn place_hero(blueprint: &mut Blueprint, cell: Point) {
    if blueprint.get(cell).is_some() {
        let old: Vec<_> = blueprint.find(HERO).collect();
        old.into_iter().for_each(|cell| blueprint.set(cell, AIR));
        blueprint.set(cell, HERO);
    }
}

/// Paints all the cells that hold what `start` does and are joined to it.
pub fn fill(blueprint: &mut Blueprint, start: Point, glyph: char) {
    let Some(old) = blueprint.get(start).filter(|&old| old != glyph) else { return };
    let mut edge = vec![start];
    blueprint.set(start, glyph);
    while let Some([col, row]) = edge.pop() {
        for next in [[col, row - 1], [col, row + 1], [col - 1, row], [col + 1, row]] {
            if blueprint.get(next) == Some(old) {
                blueprint.set(next, glyph);
                edge.push(next);
            }
        }
    }
}

/// Erases the props and figures of an area too.
pub fn clear(blueprint: &mut Blueprint, area: Rect) {
    within(area).for_each(|cell| blueprint.set(cell, AIR));
    fixtures::relocate(&mut blueprint.headers, |it| Some(it.cell).filter(|&it| !holds(area, it)));
}

/// Puts `clip` down with its top left at a cell. The level keeps the hero that it has.
fn stamp(blueprint: &mut Blueprint, clip: &Blueprint, [left, top]: Point) {
    let mut lacks_hero = blueprint.find(HERO).next().is_none();
    for (row, glyphs) in (top..).zip(clip.rows()) {
        for (col, &glyph) in (left..).zip(glyphs) {
            let is_twin = glyph == HERO && !std::mem::take(&mut lacks_hero);
            paint(blueprint, [[col, row]].into_iter(), if is_twin { AIR } else { glyph });
        }
    }
}

/// The same for a copy, which brings its props, its figures and the words of its signs.
pub fn paste(blueprint: &mut Blueprint, clip: &Blueprint, corner: Point) {
    let (before, level) = (blueprint.clone(), whole(blueprint));
    let target = |[col, row]: Point| {
        Some([corner[0] + col, corner[1] + row]).filter(|&cell| holds(level, cell))
    };
    stamp(blueprint, clip, corner);
    let said = |cell| Some((target(cell)?, signs::words(clip, cell).filter(|it| !it.is_empty())?));
    let said = within(whole(clip)).filter(|_| !clip.headers.is_empty()).filter_map(said);
    // A sign's number may mean other words here, so each is placed as a new one.
    let said: Vec<_> = said.filter(|it| blueprint.get(it.0) != Some(HERO)).collect();
    said.iter().for_each(|&(cell, _)| blueprint.set(cell, AIR));
    signs::follow(&before, blueprint);
    said.into_iter().for_each(|(cell, words)| signs::add(blueprint, cell, words));
    fixtures::copy(&clip.headers, blueprint, target);
}

/// Moves all that is in an area, its props and figures too.
pub fn shift(blueprint: &mut Blueprint, area: Rect, [dx, dy]: Point) {
    let (clip, level) =
        (blueprint.reframed([area.x, area.y], [area.w, area.h], |_| AIR), whole(blueprint));
    within(area).for_each(|cell| blueprint.set(cell, AIR));
    stamp(blueprint, &clip, [area.x + dx, area.y + dy]);
    fixtures::relocate(&mut blueprint.headers, |it| match holds(area, it.cell) {
        true => Some([it.cell[0] + dx, it.cell[1] + dy]).filter(|&cell| holds(level, cell)),
        false => Some(it.cell),
    });
}

/// Mirrors an area across, which is axis 0, or down.
pub fn flip(blueprint: &mut Blueprint, area: Rect, axis: usize) {
    let before = blueprint.clone();
    let opposite = |mut cell: Point| {
        cell[axis] = [area.x + area.right(), area.y + area.bottom()][axis] - 1 - cell[axis];
        cell
    };
    for cell in within(area) {
        blueprint.set(cell, things::mirrored(before.get(opposite(cell)).unwrap_or(AIR), axis));
    }
    fixtures::flip(&mut blueprint.headers, |it| axis == 0 && holds(area, it.cell));
    fixtures::relocate(&mut blueprint.headers, |it| {
        Some(if holds(area, it.cell) { opposite(it.cell) } else { it.cell })
    });
    for cell in before.find(signs::UNNUMBERED).filter(|&cell| holds(area, cell)) {
        signs::set_words(blueprint, opposite(cell), signs::words(&before, cell).unwrap_or(""));
    }
}

/// The level's area with its left, top, right and bottom edges moved outwards, within the limits.
pub fn grown(blueprint: &Blueprint, [left, top, right, bottom]: [i32; 4]) -> Rect {
    let [(x, w), (y, h)] = [(0, left, right), (1, top, bottom)].map(|(axis, before, after)| {
        let old = blueprint.size()[axis];
        let new = old.saturating_add(before + after).clamp(1, MAX_SIDE);
        (if before == 0 { 0 } else { old - new }, new)
    });
    Rect::new(x, y, w, h)
}

/// The level cut or extended to `area`. Its ground, lava and water go on into the new cells.
pub fn resized(blueprint: &Blueprint, area: Rect) -> Blueprint {
    let (mut kept, rules) = (blueprint.clone(), blueprint.rule_set());
    for glyph in ('1'..='9').chain([signs::UNNUMBERED]) {
        blueprint.find(glyph).filter(|&it| !holds(area, it)).for_each(|it| kept.set(it, AIR));
    }
    signs::follow(blueprint, &mut kept);
    let beyond = |glyph| if "#+;".contains(things::in_palette(glyph, rules)) { glyph } else { AIR };
    kept.reframed([area.x, area.y], [area.w, area.h], beyond)
}

pub fn holds(area: Rect, [col, row]: Point) -> bool {
    area.contains(col, row)
}
