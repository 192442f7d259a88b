//! The ways that playing ends, and the credits.

use super::{facts, scenery};
use crate::app::campaign::{self, Part};
use crate::app::command::{Command, Resume, Route};
use crate::app::context::Context;
use crate::app::input::Actions;
use crate::app::ui::menu::{Fact, Item, Menu};

pub fn game_over(cx: &Context) -> Menu {
    let items = vec![
        Item::new("Try again", Command::Resume(Resume::StartOver)),
        Item::new("Title", Command::Leave(Route::Title)),
    ];
    Menu::new(&cx.controls, "Game over", items)
        .prose(&["The deep keeps its coins, for now."])
        .shortcut(Actions::BACK, Command::Leave(Route::Title))
}

pub fn ending(cx: &mut Context) -> Menu {
    cx.show_scenery(scenery::ending());
    let story: Vec<_> = campaign::story().collect();
    let records = || story.iter().map(|stage| stage.record(&cx.saves));
    let medals =
        story.iter().zip(records()).filter(|(stage, record)| stage.medal(record.best).is_some());
    let deaths: u64 = records().map(|record| u64::from(record.deaths)).sum();
    let mut facts = facts::totals(&story, &cx.saves);
    facts.push(Fact::new("gold", "Medals", format!("{} of {}", medals.count(), story.len())));
    facts.push(Fact::new("skull", "Deaths", deaths.to_string()));
    let cinders = campaign::stages().find(|stage| stage.is_in(Part::Cinders));
    // The map opens there.
    cinders.inspect(|&first| cx.kept.bookmark = first);
    let onward = cinders.map(|_| Item::new("On to the Cinders", Command::Leave(Route::Map)));
    let others = [
        Item::new("Credits", Command::Open(Route::Credits)),
        Item::new("Title", Command::Leave(Route::Title)),
    ];
    let items = onward.into_iter().chain(others).collect();
    Menu { facts, ..Menu::new(&cx.controls, "The lamps of home", items) }
        .shortcut(Actions::BACK, Command::Leave(Route::Title))
}

pub fn credits(cx: &Context) -> Menu {
    Menu::new(&cx.controls, "Credits", vec![Item::new("Title", Command::Leave(Route::Title))]).prose(&[
        "Code, art, music and levels are the Emberdeep project's own, and free under the MIT or Apache 2.0 licence.",
        "The classic rules are those of Dark Blue, from Marijn Haverbeke's book Eloquent JavaScript.",
        "Made in Rust, with winit, pixels, wgpu, softbuffer, gilrs, kira, fearless_simd and image.",
        "Thank you for playing.",
    ])
}
