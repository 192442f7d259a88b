//! A level of the campaign is made again from a new one, with keys alone.

use std::collections::BTreeSet;

use super::super::brush::Brush;
use super::super::things;
use super::maker::Maker;
use crate::app::input::{Input, Key};
use crate::sim::blueprint::{AIR, Blueprint, Point, fixtures, signs};
use crate::sim::{Document, Level, RuleSet};

const MODEL: &str = include_str!("../../../../levels/1/1-01.txt");

struct Builder {
    maker: Maker,
    cursor: Point,
}

impl Builder {
    fn go_to(&mut self, cell: Point) {
        self.maker.arrows([cell[0] - self.cursor[0], cell[1] - self.cursor[1]]);
        self.cursor = cell;
    }

    fn paint(&mut self, from: Point, to: Point) {
        self.go_to(from);
        self.maker.app.handle(Input::KeyDown(Key::Space));
        self.go_to(to);
        self.maker.app.handle(Input::KeyUp(Key::Space));
    }

    fn turn(&mut self, label: &str, value: &str) {
        self.maker.point_at(label);
        for _ in 0..30 {
            if self.maker.chosen().1 != value {
                self.maker.arrows([1, 0]);
            }
        }
        assert_eq!(self.maker.chosen().1, value);
    }

    fn set_up(&mut self, model: &Blueprint) {
        let header = |key| model.header(key).unwrap();
        self.maker.shortcut('A');
        self.maker.tap(Key::Place("Delete"));
        self.maker.tap(Key::Letter('N'));
        self.maker.choose("Name");
        self.maker.answer(header("name"));
        self.turn("Moves", header("moves"));
        self.maker.choose("Look");
        for label in ["Theme", "Backdrop", "Tint", "Weather", "Music"] {
            self.turn(label, model.header(&label.to_lowercase()).unwrap());
        }
        self.maker.tap(Key::Escape);
        self.maker.choose("Size");
        for (label, side) in ["Width", "Height"].into_iter().zip(model.size()) {
            self.maker.choose(label);
            self.maker.answer(&side.to_string());
        }
        (0..2).for_each(|_| self.maker.tap(Key::Escape));
        self.maker.arrows([-300, -300]);
        self.cursor = [-1, -1];
    }

    fn paint_cells(&mut self, model: &Blueprint) {
        let glyphs: BTreeSet<_> = model.rows().flatten().copied().filter(|&it| it != AIR).collect();
        for glyph in glyphs {
            self.maker.take(0, things::of(glyph, RuleSet::Ember).unwrap().name);
            let holds = |col, row| model.get([col, row]) == Some(glyph);
            for [col, row] in model.find(glyph).filter(|&[col, row]| !holds(col - 1, row)) {
                let last = (col..).find(|&col| !holds(col + 1, row)).unwrap();
                self.paint([col, row], [last, row]);
                signs::words(model, [col, row]).inspect(|words| self.maker.answer(words));
            }
        }
    }

    fn place_fixtures(&mut self, model: &Blueprint) {
        for fixture in fixtures::all(&model.headers) {
            let entry = &model.headers[fixture.header];
            let tab = ["", "prop", "landmark", "figure"].iter().position(|it| *it == entry.key);
            let brush = Brush::fixture(&entry.key, fixtures::name(entry));
            self.maker.take(tab.unwrap(), &brush.describe(RuleSet::Ember).0);
            self.paint(fixture.cell, fixture.cell);
            if fixture.is_flipped {
                self.maker.tap(Key::Letter('H'));
            }
            if entry.key == "figure" {
                let lines = fixtures::talk_of(&model.headers, fixture.header);
                lines.into_iter().for_each(|number| self.add_talk(&model.headers[number].value));
                self.maker.choose("Done");
            }
        }
    }

    fn add_talk(&mut self, line: &str) {
        let (head, words) = line.split_once(": ").unwrap();
        let (speaker, mood) = head.split_once(' ').unwrap_or((head, "calm"));
        self.maker.choose("Add a line");
        self.maker.answer(words);
        // The new line has taken the place of that row.
        self.maker.tap(Key::Enter);
        self.turn("Speaker", speaker);
        self.turn("Mood", mood);
        self.maker.choose("Done");
    }
}

#[test]
fn the_first_cave_is_rebuilt_with_its_look_signs_props_and_talk() {
    let model = Blueprint::of(&Document::read(MODEL)).unwrap();
    let mut builder = Builder { maker: Maker::new(), cursor: [0; 2] };
    builder.set_up(&model);
    builder.paint_cells(&model);
    builder.place_fixtures(&model);
    builder.maker.shortcut('S');

    let text = builder.maker.memory.text("/home/levels/first-light.txt").unwrap();
    let essence = |text: &str| {
        let level = Level::parse("", text).unwrap();
        let (mut look, signs) = (
            level.scenery().clone(),
            Vec::from_iter((0..9).map(|it| level.sign(it).map(str::to_owned))),
        );
        let props = std::mem::take(&mut look.props).into_iter().flat_map(|line| {
            line.spots
                .clone()
                .into_iter()
                .map(move |it| (line.name.clone(), line.is_landmark, it.cell, it.is_flipped))
        });
        (
            level.hash(),
            look,
            BTreeSet::from_iter(props),
            signs,
            level.talks().clone(),
            level.music().to_owned(),
        )
    };
    assert_eq!(essence(&text), essence(MODEL));
}
