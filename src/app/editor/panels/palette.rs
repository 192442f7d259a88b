//! Every brush that the level's rules have, in tabs, each with its picture and a line on it.

use super::nav::Nav;
use crate::app::editor::brush::Brush;
use crate::app::editor::order::Order;
use crate::app::editor::pictures::Pictures;
use crate::app::editor::{things, widgets};
use crate::app::ui::style::{self, CENTRE, GOLD, LEFT, MIDDLE, MIST, SNOW, STEEL};
use crate::cycle::around;
use crate::raster::{Canvas, Rect};
use crate::sim::{RuleSet, talk};
use crate::view::Art;

pub const AREA: Rect = Rect::new(36, 27, 568, 282);
const TABS: [&str; 4] = ["Things", "Props", "Landmarks", "People, words"];
/// From one picture to the next, in pixels.
const PITCH: i32 = 30;
const COLUMNS: usize = 18;
const SHOWN_ROWS: usize = 7;
/// The cell, at twice its size, in which the chosen figure stands under the short shelves of its tab.
const STAGE: Rect = Rect::new(MIDDLE - 16, 238, 32, 32);

/// A row of brushes, and its name if it has one.
type Shelf = (&'static str, Vec<Brush>);

pub struct Palette {
    tabs: [Vec<Shelf>; TABS.len()],
    tab: usize,
    column: usize,
    /// `None` on the tabs.
    row: Option<usize>,
    first_row: usize,
    /// The tab under the mouse.
    pointed_tab: Option<usize>,
}

impl Palette {
    /// With the cursor on the brush that is `in_hand`.
    pub fn new(rules: RuleSet, art: &Art, in_hand: &Brush) -> Self {
        let glyphs = things::GROUPS.iter().map(|group| {
            let glyphs = group.things.iter().map(|thing| thing.glyph);
            (
                group.name,
                glyphs.filter(|&it| things::is_offered(it, rules)).map(Brush::Glyph).collect(),
            )
        });
        let mut names = art.prop_names();
        names.sort_unstable();
        let props = |key| {
            let shelf =
                |names: &[&str]| ("", names.iter().map(|it| Brush::fixture(key, it)).collect());
            names.chunks(COLUMNS).map(shelf).collect()
        };
        let people = vec![
            ("People", talk::FIGURES.map(|name| Brush::fixture("figure", name)).to_vec()),
            ("In the air", vec![Brush::fixture("words", ""), Brush::fixture("wick", "")]),
        ];
        let glyphs = glyphs.filter(|shelf: &Shelf| !shelf.1.is_empty()).collect();
        let tabs = [glyphs, props("prop"), props("landmark"), people];
        let place = tabs.iter().enumerate().find_map(|(tab, shelves): (_, &Vec<Shelf>)| {
            let on = |(row, shelf): (usize, &Shelf)| {
                Some((tab, row, shelf.1.iter().position(|it| it == in_hand)?))
            };
            shelves.iter().enumerate().find_map(on)
        });
        let (tab, row, column) = place.unwrap_or_default();
        let first_row = (row + 1).saturating_sub(SHOWN_ROWS);
        Self { tabs, tab, column, row: Some(row), first_row, pointed_tab: None }
    }

    pub fn chosen(&self) -> Option<&Brush> {
        let brushes = &self.tabs[self.tab].get(self.row?)?.1;
        brushes.get(self.column).or(brushes.last())
    }

    /// The brushes in sight, with their columns and rows.
    pub fn shown(&self) -> impl Iterator<Item = (&Brush, [usize; 2])> {
        let shelves = self.tabs[self.tab].iter().enumerate().skip(self.first_row).take(SHOWN_ROWS);
        shelves.flat_map(|(row, shelf)| {
            shelf.1.iter().enumerate().map(move |(col, it)| (it, [col, row]))
        })
    }

    fn slot(&self, [column, row]: [usize; 2]) -> Rect {
        let left = if self.tabs[self.tab][row].0.is_empty() { 15 } else { 135 };
        let [x, y] = [column, row - self.first_row].map(|at| at as i32 * PITCH);
        Rect::new(AREA.x + left + x, AREA.y + 34 + y, PITCH - 2, PITCH - 2)
    }

    fn open_tab(&mut self, tab: usize) {
        (self.tab, self.column, self.first_row, self.row) = (tab, 0, 0, self.row.map(|_| 0));
    }

    pub fn nav(&mut self, nav: Nav) -> Option<Order> {
        let shelves = &self.tabs[self.tab];
        match (nav, self.row) {
            (Nav::Step([0, down]), row) => {
                let with_tabs =
                    around(row.map_or(0, |row| row + 1), down as isize, shelves.len() + 1);
                self.row = with_tabs.checked_sub(1);
                let row = self.row.unwrap_or(0);
                self.first_row = self.first_row.min(row).max((row + 1).saturating_sub(SHOWN_ROWS));
            }
            (Nav::Page(by), _) | (Nav::Step([by, _]), None) => {
                self.open_tab(around(self.tab, by as isize, TABS.len()));
            }
            (Nav::Step([by, _]), Some(row)) => {
                let count = shelves[row].1.len();
                self.column = around(self.column.min(count - 1), by as isize, count);
            }
            _ if let Some(tab) = self.pointed_tab => self.open_tab(tab),
            (_, None) => self.row = Some(0),
            _ => return self.chosen().cloned().map(Order::Take),
        }
        self.pointed_tab = None;
        None
    }

    pub fn point(&mut self, [x, y]: [i32; 2]) -> bool {
        self.pointed_tab = (0..TABS.len()).find(|&tab| tab_area(tab).contains(x, y));
        let place = self.shown().map(|it| it.1).find(|&place| self.slot(place).contains(x, y));
        place.map(|[column, row]| (self.column, self.row) = (column, Some(row))).is_some()
            || self.pointed_tab.is_some()
    }

    /// `about` is the name of the chosen brush, and its line.
    pub fn draw(&self, about: [&str; 2], pictures: &Pictures, canvas: &mut Canvas) {
        widgets::window(AREA, "", canvas);
        for (tab, name) in TABS.into_iter().enumerate() {
            let (area, is_open) = (tab_area(tab), tab == self.tab);
            widgets::plate(
                area,
                is_open,
                self.pointed_tab == Some(tab) || is_open && self.row.is_none(),
                canvas,
            );
            style::text(
                name,
                [area.x + area.w / 2, area.y + 2],
                CENTRE,
                if is_open { SNOW } else { MIST },
                canvas,
            );
        }
        if let Some(brush @ Brush::Fixture(key, _)) = self.chosen()
            && key == "figure"
        {
            pictures.draw_whole(brush, STAGE, u8::MAX, canvas);
        }
        for (brush, place @ [column, row]) in self.shown() {
            let (slot, is_chosen) = (self.slot(place), self.chosen() == Some(brush));
            widgets::plate(slot, is_chosen, false, canvas);
            pictures.draw(brush, slot, u8::MAX, canvas);
            if column == 0 {
                style::text(
                    self.tabs[self.tab][row].0,
                    [AREA.x + 40, slot.y + 7],
                    LEFT,
                    STEEL,
                    canvas,
                );
            }
        }
        style::rule(AREA.bottom() - 35, AREA.w, canvas);
        style::text(about[0], [MIDDLE, AREA.bottom() - 32], CENTRE, GOLD, canvas);
        style::text(about[1], [MIDDLE, AREA.bottom() - 19], CENTRE, MIST, canvas);
    }
}

fn tab_area(tab: usize) -> Rect {
    Rect::new(MIDDLE - 200 + tab as i32 * 100, AREA.y + 9, 96, 17)
}
