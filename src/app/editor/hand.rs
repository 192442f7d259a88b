//! The tool in the maker's hand, and what a press, a move and a release do with it. It knows
//! cells, and nothing of the mouse, the keys or the pad that drive it.

use super::brush::{Brush, BrushBar};
use super::history::History;
use super::order::{Order, Tool};
use super::{cells, things};
use crate::raster::Rect;
use crate::sim::RuleSet;
use crate::sim::blueprint::{AIR, Blueprint, HERO, MAX_HEADERS, Point, fixtures, signs};

/// How far a click on an edge moves it, in cells.
const EDGE_STEP: i32 = 4;
pub const NO_ROOM: &str = "A level has room for 100 headers, and they are all used.";

pub enum Drag {
    Stroke(char),
    Line(char, Point),
    Box(char, Point),
    Hero,
    Select(Point),
    Move(Rect, Point),
    Paste(Blueprint),
    /// Which of the left, top, right and bottom edges are held, and from where.
    Edges([bool; 4], Point),
}

pub struct Hand {
    pub tool: Tool,
    pub bar: BrushBar,
    pub rules: RuleSet,
    pub cursor: Point,
    pub selection: Option<Rect>,
    pub drag: Option<Drag>,
}

impl Hand {
    pub fn new(rules: RuleSet, cursor: Point) -> Self {
        let bar = BrushBar::new(rules);
        Self { tool: Tool::Brush, bar, rules, cursor, selection: None, drag: None }
    }

    /// The edges of the level that the cursor lies just outside of.
    pub fn edges_in_reach(&self, level: &Blueprint) -> Option<[bool; 4]> {
        let ([col, row], [width, height]) = (self.cursor, level.size());
        let edges = [col == -1, row == -1, col == width, row == height];
        let is_near = Rect::new(-1, -1, width + 2, height + 2).contains(col, row);
        (is_near && edges.contains(&true) && self.tool != Tool::Select).then_some(edges)
    }

    /// The size that the level will have when the edges in hand are let go.
    pub fn new_frame(&self, level: &Blueprint) -> Option<Rect> {
        let Some(Drag::Edges(edges, from)) = self.drag else { return None };
        let [dx, dy] = [0, 1].map(|axis| self.cursor[axis] - from[axis]);
        let outwards = if self.cursor == from { [EDGE_STEP; 4] } else { [-dx, -dy, dx, dy] };
        Some(cells::grown(level, [0, 1, 2, 3].map(|it| outwards[it] * i32::from(edges[it]))))
    }

    /// Starts to paint or to erase. Gives what else the press asks for.
    pub fn press(&mut self, erases: bool, history: &mut History) -> Option<Order> {
        let (cell, level) = (self.cursor, &mut history.now);
        match self.drag {
            Some(_) if erases => self.cancel(history),
            Some(_) => return self.finish(history),
            None if self.tool == Tool::Select && erases => self.selection = None,
            None if self.tool == Tool::Select => {
                let held = self.selection.filter(|&area| cells::holds(area, cell));
                self.drag = Some(held.map_or(Drag::Select(cell), |area| Drag::Move(area, cell)));
            }
            None if erases => self.begin_erasing(history),
            None if let Some(edges) = self.edges_in_reach(level) => {
                self.drag = Some(Drag::Edges(edges, cell));
            }
            None if self.tool == Tool::Pick => return Some(Order::Pick),
            None => return self.begin_painting(history),
        }
        None
    }

    fn begin_erasing(&mut self, history: &mut History) {
        let (cell, level) = (self.cursor, &mut history.now);
        let wants_fixture = matches!(self.bar.brush(), Brush::Fixture(..));
        match fixtures::at(&level.headers, cell) {
            Some(fixture) if wants_fixture || level.get(cell) == Some(AIR) => {
                fixtures::remove(&mut level.headers, &fixture);
            }
            _ if level.get(cell) == Some(HERO) => level.set(cell, AIR),
            _ => return self.begin_shape(AIR, history),
        }
        history.commit(cell);
    }

    fn begin_painting(&mut self, history: &mut History) -> Option<Order> {
        let (cell, level) = (self.cursor, &mut history.now);
        match self.bar.brush() {
            Brush::Glyph(AIR) => {
                self.begin_erasing(history);
                return None;
            }
            Brush::Glyph(HERO) => {
                self.drag = Some(Drag::Hero);
                self.move_to(cell, history);
                return None;
            }
            &Brush::Glyph(glyph) if glyph != signs::UNNUMBERED => {
                self.begin_shape(things::spelt(glyph, self.rules), history);
                return None;
            }
            _ if level.get(cell).is_none() => return None,
            Brush::Glyph(_) if signs::words(level, cell).is_some() => return Some(Order::Inspect),
            Brush::Fixture(..) if fixtures::at(&level.headers, cell).is_some() => {
                return Some(Order::Inspect);
            }
            Brush::Glyph(_) => {
                let glyph = signs::next_glyph(level);
                cells::paint(level, [cell].into_iter(), glyph);
            }
            Brush::Fixture(key, name) => fixtures::add(level, key, name, cell, false),
        }
        if level.headers.len() > MAX_HEADERS {
            history.revert();
            return Some(Order::Refuse(NO_ROOM));
        }
        history.commit(cell);
        let is_silent = |key: &str| ["prop", "landmark", "wick"].contains(&key);
        (!matches!(self.bar.brush(), Brush::Fixture(key, _) if is_silent(key)))
            .then_some(Order::Inspect)
    }

    fn begin_shape(&mut self, glyph: char, history: &mut History) {
        self.drag = match self.tool {
            Tool::Line => Some(Drag::Line(glyph, self.cursor)),
            Tool::Box => Some(Drag::Box(glyph, self.cursor)),
            Tool::Fill => {
                cells::fill(&mut history.now, self.cursor, glyph);
                return history.commit(self.cursor);
            }
            Tool::Brush | Tool::Pick | Tool::Select => Some(Drag::Stroke(glyph)),
        };
        self.move_to(self.cursor, history);
    }

    /// Lets `clip` follow the cursor until the next press.
    pub fn begin_paste(&mut self, clip: Blueprint, history: &mut History) {
        (self.tool, self.drag) = (Tool::Select, Some(Drag::Paste(clip)));
        self.move_to(self.cursor, history);
    }

    /// Moves the cursor, and shows in the level what the drag would do if it ended there.
    pub fn move_to(&mut self, cell: Point, history: &mut History) {
        let before = std::mem::replace(&mut self.cursor, cell);
        let Some(drag) = &self.drag else { return };
        if !matches!(drag, Drag::Stroke(_)) {
            history.revert();
        }
        let level = &mut history.now;
        let inside = |area: Rect, level: &Blueprint| area.intersect(cells::whole(level));
        match *drag {
            Drag::Stroke(glyph) => cells::paint(level, cells::line(before, cell), glyph),
            Drag::Line(glyph, from) => cells::paint(level, cells::line(from, cell), glyph),
            Drag::Box(glyph, from) => {
                let area = inside(cells::spanning(from, cell), level);
                cells::paint(level, cells::within(area), glyph);
            }
            Drag::Hero => cells::place_hero(level, cell),
            Drag::Select(from) => self.selection = Some(inside(cells::spanning(from, cell), level)),
            Drag::Move(area, from) => {
                let [dx, dy] = [cell[0] - from[0], cell[1] - from[1]];
                cells::shift(level, area, [dx, dy]);
                self.selection = Some(inside(area.moved(dx, dy), level));
            }
            Drag::Paste(ref clip) => {
                let [w, h] = clip.size();
                let area = Rect::new(cell[0] - w / 2, cell[1] - h / 2, w, h);
                cells::paste(level, clip, [area.x, area.y]);
                self.selection = Some(inside(area, level));
            }
            Drag::Edges(..) => {}
        }
        self.selection.take_if(|area| area.is_empty());
    }

    /// Ends a drag. With `may_wait`, one that has not left its cell goes on until the next press,
    /// so that a key need not be held beside the arrows.
    pub fn release(&mut self, may_wait: bool, history: &mut History) -> Option<Order> {
        match self.drag {
            Some(Drag::Paste(_)) => None,
            Some(
                Drag::Line(_, from)
                | Drag::Box(_, from)
                | Drag::Select(from)
                | Drag::Move(_, from)
                | Drag::Edges(_, from),
            ) if may_wait && from == self.cursor => None,
            _ => self.finish(history),
        }
    }

    fn finish(&mut self, history: &mut History) -> Option<Order> {
        let frame = self.new_frame(&history.now);
        match self.drag {
            Some(Drag::Paste(_)) if history.now.headers.len() > MAX_HEADERS => {
                self.cancel(history);
                return Some(Order::Refuse(NO_ROOM));
            }
            Some(Drag::Paste(_)) => history.commit_as_is(self.cursor, [0; 2]),
            Some(_) => history.commit(self.cursor),
            None => {}
        }
        self.drag = None;
        frame.map(Order::Resize)
    }

    /// Drops the drag that is under way, and all that it has done.
    pub fn cancel(&mut self, history: &mut History) {
        match self.drag.take() {
            Some(Drag::Move(area, _)) => self.selection = Some(area),
            Some(Drag::Select(_) | Drag::Paste(_)) => self.selection = None,
            _ => {}
        }
        history.revert();
    }
}
