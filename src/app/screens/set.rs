//! The page of a level set: its levels in order, and how far the player has come.

use std::sync::Arc;

use super::{facts, levels};
use crate::app::campaign::{OwnSet, Stage};
use crate::app::command::{Command, Route};
use crate::app::context::Context;
use crate::app::page::{Page, Screen};
use crate::app::ui::menu::{Fact, Item, Menu};
use crate::app::ui::style::time_or_dash;

pub struct SetPage {
    set: Arc<OwnSet>,
    stages: Vec<Stage>,
    /// The first level that is still to win.
    first_cursor: usize,
}

impl SetPage {
    pub fn open(set: Arc<OwnSet>, cx: &Context) -> Self {
        let stages: Vec<_> = Stage::all_in(&set).collect();
        let first_cursor = stages.iter().position(|it| !it.record(&cx.saves).cleared).unwrap_or(0);
        Self { set, stages, first_cursor }
    }
}

impl Page for SetPage {
    fn screen(&self) -> Screen {
        Screen::OwnLevels
    }

    fn first_cursor(&self) -> usize {
        self.first_cursor
    }

    fn refresh(&mut self, _: usize, cx: &mut Context) -> Menu {
        self.stages.get(self.first_cursor).inspect(|stage| cx.show_scenery(&stage.level));
        let item = |(stage, number): (&Stage, usize)| {
            let label = format!("{number}. {}", stage.level.name());
            if !stage.is_open(&cx.saves) {
                let hint = "Win the level before it, or skip that one from its Assists.";
                return Item::new(&label, Command::Refuse).value("Locked").hint(hint);
            }
            let record = stage.record(&cx.saves);
            let medal = stage.medal(record.best).map(|medal| format!("{}  ", medal.name()));
            Item::new(&label, Command::Open(Route::Level(stage.clone())))
                .value(&(medal.unwrap_or_default() + &time_or_dash(record.best)))
                .hint(&facts::credit(stage).unwrap_or_default())
        };
        let items = self.stages.iter().zip(1..).map(item);
        let items = items.chain(self.set.faults.iter().map(levels::fault));
        let items = items.chain([Item::new("Back", Command::Back)]).collect();

        let stages: Vec<_> = self.stages.iter().collect();
        let is_done = stages.iter().all(|stage| stage.record(&cx.saves).cleared);
        let shining = |fact| Fact { shines: is_done, ..fact };
        let by = self.set.author.as_ref().map(|author| format!("By {author}."));
        let words = by.into_iter().chain(is_done.then(|| "You have won every level.".to_owned()));
        let words = words.collect::<Vec<_>>().join(" ");
        let menu = Menu {
            facts: facts::totals(&stages, &cx.saves).into_iter().map(shining).collect(),
            ..Menu::new(&cx.controls, &self.set.title, items)
        };
        if words.is_empty() { menu } else { menu.prose(&[&words]) }
    }
}
