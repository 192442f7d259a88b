//! What the game is showing, in words and figures, for the window's title and for tests.

use super::saves::Saves;
use super::screens::Menu;
use super::{App, Screen};
use crate::lab::Lab;
use crate::sim::World;

impl App {
    /// The screen that is showing.
    pub fn screen(&self) -> Screen {
        self.page.screen
    }

    /// The label of the menu item under the cursor, and what it is set to.
    pub fn chosen_item(&self) -> Option<(&str, &str)> {
        self.menu.items.get(self.page.cursor).map(|item| (item.label.as_str(), item.value.as_str()))
    }

    /// The words of the page that is showing, a line for each part. Only the chosen item has its hint.
    pub fn page_text(&self) -> String {
        let Menu { heading, prose, facts, items, footer, .. } = &self.menu;
        let facts = facts.iter().map(|fact| format!("{}: {}", fact.label, fact.value));
        let rows = items.iter().map(|item| format!("{}: {}", item.label, item.value));
        let hint = items.get(self.page.cursor).map(|item| item.hint.join(" "));
        let lines = [heading.clone(), prose.join(" ")].into_iter().chain(facts).chain(rows);
        lines.chain(hint).chain([footer.clone()]).collect::<Vec<_>>().join("\n")
    }

    /// The notice that is showing.
    pub fn notice(&self) -> Option<&str> {
        self.notices.showing()
    }

    /// The world that is showing.
    pub fn world(&self) -> &World {
        self.play.run().world()
    }

    /// The lives left, counting the one in use.
    pub fn lives(&self) -> u32 {
        self.play.run().lives()
    }

    /// The player's settings and records.
    pub fn saves(&self) -> &Saves {
        &self.saves
    }

    /// The window's title, in parts to be joined, so that checking it allocates nothing.
    pub fn title(&self) -> [&str; 3] {
        let state = match self.screen() {
            _ if self.is_paused() => " - paused",
            Screen::Play => "",
            Screen::GameOver => " - game over",
            Screen::Victory => " - victory",
            Screen::Results => " - cleared",
            Screen::Watch => " - replay",
            Screen::Lab => return ["Emberdeep - lab", " - ", self.lab().map_or("", Lab::name)],
            _ => return ["Emberdeep", "", ""],
        };
        ["Emberdeep - ", self.world().level().name(), state]
    }
}
