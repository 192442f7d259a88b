//! What the maker is working on stays in sight, and is large enough to make out.

use super::super::brush::Brush;
use super::super::camera::VIEW;
use super::super::pictures::Pictures;
use super::maker::{Maker, TAB};
use crate::app::input::Key;
use crate::app::ui::style::STEEL;
use crate::raster::{Color, Rect, Surface};
use crate::view::{Art, TILE};

#[test]
fn the_edge_that_the_size_form_moves_is_in_sight_beside_it() {
    let air = format!("{}\n", ".".repeat(90)).repeat(30);
    let mut maker = Maker::on(&format!("rules: ember\n{air}{0}@.E\n{air}", ".".repeat(45)));
    maker.tap(Key::Letter('N'));
    maker.choose("Size");
    for (row, is_upright) in [("Left", true), ("Right", true), ("Top", false), ("Bottom", false)] {
        maker.point_at(row);
        maker.arrows([5, 0]);
        let picture = maker.picture();
        let is_outline = |x, y| picture.pixel(x, y) == Some(STEEL);
        // The form starts at 400 pixels.
        let is_seen = match is_upright {
            true => (0..390).any(|x| (100..200).all(|y| is_outline(x, y))),
            false => (VIEW.y..VIEW.bottom()).any(|y| (100..200).all(|x| is_outline(x, y))),
        };
        assert!(is_seen, "{row}");
    }
    maker.reads("The level is 100 × 71 cells.");
}

#[test]
fn the_level_comes_back_to_the_middle_when_the_size_form_closes() {
    let mut maker = Maker::new();
    let left_edge = |maker: &mut Maker| {
        let picture = maker.picture();
        (0..320).find(|&x| (60..120).all(|y| picture.pixel(x, y) == Some(STEEL)))
    };
    let before = left_edge(&mut maker).unwrap();
    maker.tap(Key::Letter('N'));
    maker.choose("Size");
    assert_ne!(left_edge(&mut maker), Some(before));
    (0..2).for_each(|_| maker.tap(Key::Escape));
    assert_eq!(left_edge(&mut maker), Some(before));
}

#[test]
fn a_figure_in_hand_stands_in_its_cell_at_its_true_size() {
    let (brush, mut pictures) = (Brush::fixture("figure", "grandmother"), Pictures::default());
    pictures.prepare_whole(&brush, Art::builtin());
    let (mut surface, cell) = (Surface::new(100, 100), Rect::new(40, 70, TILE, TILE));
    pictures.draw_in_hand(&brush, cell, &mut surface.canvas());
    let is_inked = |&y: &i32| (0..100).any(|x| surface.pixel(x, y) != Some(Color::TRANSPARENT));
    let rows = Vec::from_iter((0..100).filter(is_inked));
    assert!(rows.len() > 40 && rows.last().unwrap().abs_diff(cell.bottom()) <= 2, "{rows:?}");
}

#[test]
fn the_palette_shows_the_chosen_figure_large() {
    let mut maker = Maker::new();
    maker.tap(Key::Letter('T'));
    (0..3).for_each(|_| maker.tap(TAB));
    let grandmother = maker.picture();
    maker.arrows([1, 0]);
    let baker = maker.picture();
    let differs = |&y: &i32| (280..360).any(|x| grandmother.pixel(x, y) != baker.pixel(x, y));
    assert!((130..270).filter(differs).count() > 70);
}
