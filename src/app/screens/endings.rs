//! The ways that playing ends, and the credits.

use super::{facts, scenery};
use crate::app::campaign;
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
    cx.show_scenery(scenery::title());
    let descent: Vec<_> =
        std::iter::successors(campaign::stages().next(), |stage| stage.next()).collect();
    let records = || descent.iter().map(|stage| stage.record(&cx.saves));
    let medals =
        descent.iter().zip(records()).filter(|(stage, record)| stage.medal(record.best).is_some());
    let deaths: u64 = records().map(|record| u64::from(record.deaths)).sum();
    let mut facts = facts::totals(&descent, &cx.saves);
    facts.push(Fact::new("gold", "Medals", format!("{} of {}", medals.count(), descent.len())));
    facts.push(Fact::new("skull", "Deaths", deaths.to_string()));
    let story = [
        "It was only cold. You lay one ember back in the Warden's nest, and carry the rest up the long stair.",
        "One lamp is still lit at the top, and your grandmother sits under it. Together you light all the others.",
    ];
    let items = vec![Item::new("Credits", Command::Open(Route::Credits))];
    Menu { facts, ..Menu::new(&cx.controls, "The lamps of home", items).prose(&story) }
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
