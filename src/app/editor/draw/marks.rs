//! What the editor draws over the level: its edges, what the game hides, the solver's findings, the
//! last run, the selection and the cursor.

use super::level::LEAST_PICTURED;
use crate::app::editor::brush::Brush;
use crate::app::editor::camera::{Camera, VIEW, grown};
use crate::app::editor::order::{Aid, Tool};
use crate::app::editor::pictures::Pictures;
use crate::app::editor::state::State;
use crate::app::editor::verdict::Mark;
use crate::app::editor::widgets::{BAD, GOOD, TRAIL, outline};
use crate::app::editor::{cells, things, verdict};
use crate::app::ui::style::{self, CENTRE, FLAME, GOLD, MIST, NIGHT, SNOW, STEEL};
use crate::raster::{Canvas, Color, Draw, Rect};
use crate::sim::blueprint::{AIR, Entry, fixtures::Fixture};
use crate::sim::{self, Vec2};
use crate::solve::Verdict;
use crate::view::{Preview, TILE};

/// How far below the end of a route its lamp is looked for, in cells.
const LAMP_RANGE: i32 = 12;

/// Dims what lies outside the level, and gives each edge a grip.
pub fn edges(state: &State, canvas: &mut Canvas) {
    let level = state.camera.pixels(cells::whole(state.level()));
    let (inside, beside) = (level.intersect(VIEW), Rect { y: level.y, h: level.h, ..VIEW });
    for outside in [
        Rect { h: level.y - VIEW.y, ..VIEW },
        Rect { y: level.bottom(), h: VIEW.bottom() - level.bottom(), ..VIEW },
        Rect { w: level.x, ..beside },
        Rect { x: level.right(), w: VIEW.w - level.right(), ..beside },
    ] {
        canvas.draw(Draw::rect(outside, NIGHT).opacity(170));
    }
    outline(grown(level, 1), STEEL, canvas);
    let held = state.hand.edges_in_reach(state.level()).unwrap_or_default();
    let [x, y] = [inside.x + inside.w / 2 - 12, inside.y + inside.h / 2 - 12];
    let grips = [
        [level.x - 6, y, 3, 24],
        [x, level.y - 6, 24, 3],
        [level.right() + 3, y, 3, 24],
        [x, level.bottom() + 3, 24, 3],
    ];
    for ([x, y, w, h], is_held) in grips.into_iter().zip(held) {
        canvas.draw(Draw::rect(Rect::new(x, y, w, h), if is_held { GOLD } else { STEEL }));
    }
    if let Some(frame) = state.hand.new_frame(state.level()) {
        outline(grown(state.camera.pixels(frame), 1), GOLD, canvas);
    }
}

/// The grid, and what has no picture in the game: winds, stops, tracks and the places of props.
pub fn hidden_things(state: &State, fixtures: &[Fixture], preview: &Preview, canvas: &mut Canvas) {
    let (camera, level) = (state.camera, state.level());
    if camera.side < LEAST_PICTURED {
        return;
    }
    for cell in cells::within(camera.cells_in_view().intersect(cells::whole(level))) {
        let area = camera.cell_pixels(cell);
        if state.shows(Aid::Grid) && camera.side >= TILE {
            canvas.draw(Draw::rect(Rect { w: 1, h: 1, ..area }, SNOW.faded(110)));
        }
        let glyph = level.get(cell).map_or(AIR, |it| things::in_palette(it, state.hand.rules));
        if let Some(mark) =
            things::mark(glyph).filter(|_| camera.side >= TILE || (cell[0] + cell[1]) % 2 == 0)
        {
            canvas.draw(
                Draw::text(mark, SNOW.faded(150))
                    .centered()
                    .at(area.x + area.w / 2, area.y + area.h / 2),
            );
        }
    }
    if let Some((shown, [left, top])) = preview.level() {
        for sim::Rect { x, y, w, h } in shown.actors().iter().filter_map(|actor| actor.track()) {
            let corner =
                |x, y| camera.pixel(Vec2 { x: x + f64::from(left), y: y + f64::from(top) });
            let ([left, top], [right, bottom]) = (corner(x, y), corner(x + w, y + h));
            outline(Rect::new(left, top, right - left, bottom - top), MIST.faded(70), canvas);
        }
    }
    let shows_all =
        matches!(state.hand.bar.brush(), Brush::Fixture(..)) || state.hand.tool == Tool::Select;
    for fixture in fixtures {
        let is_unseen = |it: &Entry| it.key == "wick" || it.value.starts_with("none");
        if shows_all || level.headers.get(fixture.header).is_some_and(is_unseen) {
            let [x, y] = camera.middle_of(fixture.cell);
            canvas.draw(Draw::circle(x, y, 3, NIGHT));
            canvas.draw(Draw::ring(x, y, 2, 1, SNOW));
        }
    }
}

/// The solver's way and the maker's own. An old way stays, faint, while a new one is looked for.
pub fn routes(state: &State, seconds: f64, canvas: &mut Canvas) {
    if !state.shows(Aid::Route) {
        return;
    }
    let camera = state.camera;
    let way = match state.checker.verdict() {
        Some(Verdict::Winnable(way)) => Some((way, u8::MAX)),
        Some(Verdict::Looking(_)) => state.checker.solver.last_way().map(|way| (way, 90)),
        _ => None,
    };
    if let Some((way, opacity)) = way {
        path(&way.path, GOOD.faded(opacity / 3 * 2), camera, canvas);
        // The hero lights a lamp from the air above it too, which would look like a miss.
        if let Some(&end) = way.path.last() {
            let mut below = cells::within(Rect::new(end.x as i32 - 1, end.y as i32, 3, LAMP_RANGE));
            if let Some(lamp) = below.find(|&it| state.level().get(it) == Some('E')) {
                let ink = GOOD.faded(opacity / 3 * 2);
                canvas.draw(Draw::line(camera.pixel(end), camera.middle_of(lamp), ink));
            }
        }
        // The beads travel at half the hero's pace, which tells the way round.
        let gap = 12 * (TILE / camera.side).max(1) as usize;
        for &point in way.path.iter().skip((seconds * 30.0) as usize % gap).step_by(gap) {
            let [x, y] = camera.pixel(point);
            canvas.draw(Draw::rect(Rect::new(x - 1, y - 1, 3, 3), GOOD.faded(opacity)));
            canvas.draw(Draw::rect(Rect::new(x, y, 1, 1), SNOW.faded(opacity)));
        }
    }
    path(&state.trail.path, TRAIL, camera, canvas);
    for &death in &state.trail.deaths {
        let [x, y] = camera.pixel(death);
        for (dx, slant) in [(0, 3), (0, -3), (1, 3), (1, -3)] {
            canvas.draw(Draw::line([x - 3 + dx, y - slant], [x + 3 + dx, y + slant], BAD));
        }
    }
}

fn path(points: &[Vec2], ink: Color, camera: Camera, canvas: &mut Canvas) {
    for (ink, drop) in [(NIGHT.faded(ink.a / 2), 1), (ink, 0)] {
        for &[from, to] in points.array_windows() {
            let ends = [from, to].map(|point| camera.pixel(point));
            // A leap is a respawn.
            let is_step = (from.x - to.x).abs() + (from.y - to.y).abs() < 2.0;
            if is_step && ends[0] != ends[1] && ends.iter().any(|&[x, y]| VIEW.contains(x, y)) {
                canvas.draw(Draw::line(ends[0], ends[1], ink).at(0, drop));
            }
        }
    }
}

/// Rings what the solver has not reached, tints what is in its way, and pins each warning to its cell.
pub fn problems(state: &State, seconds: f64, canvas: &mut Canvas) {
    let camera = state.camera;
    // What is out of sight shows at the edge of the view, on its way.
    let inner = grown(VIEW, -7);
    let in_view =
        |[x, y]: [i32; 2]| [x.clamp(inner.x, inner.right()), y.clamp(inner.y, inner.bottom())];
    for (cell, mark) in verdict::marks(&state.checker) {
        let middle = camera.middle_of(cell);
        let [x, y] = in_view(middle);
        match mark {
            Mark::Barrier => canvas.draw(Draw::rect(camera.cell_pixels(cell), BAD.faded(110))),
            Mark::Furthest => flag(middle, canvas),
            Mark::Unreached | Mark::Unreachable => {
                let beat = camera.side.max(6) * 3 / 4 + (seconds * 3.0) as i32 % 2;
                let radius = if [x, y] == middle { beat } else { 3 };
                let ink = if mark == Mark::Unreached { FLAME } else { BAD };
                canvas.draw(Draw::ring(x, y, radius + 1, 4, NIGHT.faded(160)));
                canvas.draw(Draw::ring(x, y, radius, 2, ink));
            }
        }
    }
    for cell in state.checker.pins().iter().filter_map(|pin| pin.cell) {
        let area = camera.cell_pixels(cell);
        outline(area, GOLD, canvas);
        let [x, y] = [area.right(), area.y];
        canvas.draw(Draw::circle(x, y, 6, NIGHT));
        canvas.draw(Draw::circle(x, y, 5, GOLD));
        canvas.draw(Draw::text("!", NIGHT).centered().at(x, y));
    }
}

fn flag([x, y]: [i32; 2], canvas: &mut Canvas) {
    for (ink, by) in [(NIGHT, 1), (FLAME, 0)] {
        let cloth = Draw::triangle([[0.0, -9.0], [9.0, -5.0], [0.0, -1.0]], ink);
        for part in [cloth, Draw::line([0, -9], [0, 7], ink)] {
            canvas.draw(part.at(x + by, y + by));
        }
    }
}

pub fn selection(state: &State, seconds: f64, canvas: &mut Canvas) {
    let Some(area) = state.hand.selection.map(|it| state.camera.pixels(it)) else { return };
    canvas.draw(Draw::rect(area, TRAIL.faded(28)));
    outline(area, NIGHT, canvas);
    let (seen, phase) = (area.intersect(VIEW), (seconds * 12.0) as i32);
    let is_lit = |at: &i32| (at - phase).rem_euclid(8) < 4;
    let across =
        (seen.x..seen.right()).filter(is_lit).flat_map(|x| [[x, area.y], [x, area.bottom() - 1]]);
    let down =
        (seen.y..seen.bottom()).filter(is_lit).flat_map(|y| [[area.x, y], [area.right() - 1, y]]);
    across.chain(down).for_each(|[x, y]| canvas.draw(Draw::rect(Rect::new(x, y, 1, 1), SNOW)));
}

pub fn cursor(state: &State, pictures: &Pictures, canvas: &mut Canvas) {
    let (hand, area) = (&state.hand, state.camera.cell_pixels(state.hand.cursor));
    if let Some(edges) = hand.edges_in_reach(state.level()).filter(|_| hand.drag.is_none()) {
        let arrow = ["←", "↑", "→", "↓"][edges.iter().position(|&it| it).unwrap_or(0)];
        style::text(arrow, [area.x + area.w / 2, area.y + area.h / 2 - 7], CENTRE, GOLD, canvas);
    } else if hand.drag.is_none() && !matches!(hand.tool, Tool::Pick | Tool::Select) {
        pictures.draw_in_hand(hand.bar.brush(), area, canvas);
    }
    outline(grown(area, 2), NIGHT.faded(160), canvas);
    outline(grown(area, 1), SNOW, canvas);
}
