//! The ways that playing ends, and the credits.

use super::menu::{Fact, Item, Menu};
use super::style::time;
use crate::app::{App, Command, Screen, campaign};
use crate::sim::Goal;

pub fn game_over(app: &App) -> Menu {
    let items =
        vec![Item::new("Try again", Command::TryAgain), Item::new("Title", Command::ToTitle)];
    Menu::new(app, "Game over", items).prose(&["The deep keeps its coins, for now."])
}

pub fn victory(app: &App) -> Menu {
    let again = app.is_beside_an_editor.then(|| Item::new("Play again", Command::TryAgain));
    let items = again.into_iter().chain([Item::new("Title", Command::ToTitle)]).collect();
    Menu::new(app, "Victory!", items).prose(&["Every last coin is yours."])
}

pub fn ending(app: &App) -> Menu {
    let descent: Vec<_> =
        std::iter::successors(campaign::stages().next(), |stage| stage.next()).collect();
    let records = || descent.iter().map(|stage| stage.record(&app.saves));
    let share = |have: usize, of: usize| format!("{have} of {of}");
    let medals =
        descent.iter().filter(|stage| stage.medal(stage.record(&app.saves).best).is_some());
    let gems = descent.iter().filter(|stage| stage.level.has_goal(Goal::Gem)).count();
    let ticks = records()
        .filter_map(|record| record.best.or(record.best_assisted))
        .fold(0, u32::saturating_add);
    let mut facts = vec![
        Fact::new("clock", "Best times together", time(ticks)),
        Fact::new("gold", "Medals", share(medals.count(), descent.len())),
        Fact::new(
            "skull",
            "Deaths",
            records().map(|record| u64::from(record.deaths)).sum::<u64>().to_string(),
        ),
    ];
    facts.extend((gems > 0).then(|| {
        Fact::new("gem", "Gems", share(records().filter(|record| record.gem).count(), gems))
    }));
    let story = [
        "It was only cold. You lay one ember back in the Warden's nest, and carry the rest up the long stair.",
        "One lamp is still lit at the top, and your grandmother sits under it. Together you light all the others.",
    ];
    let items = vec![Item::new("Credits", Command::Open(Screen::Credits))];
    Menu { facts, ..Menu::new(app, "The lamps of home", items).prose(&story) }
}

pub fn credits(app: &App) -> Menu {
    Menu::new(app, "Credits", vec![Item::new("Title", Command::ToTitle)]).prose(&[
        "Code, art, music and levels are the Emberdeep project's own, and free under the MIT or Apache 2.0 licence.",
        "The classic rules are those of Dark Blue, from Marijn Haverbeke's book Eloquent JavaScript.",
        "Made in Rust, with winit, pixels, wgpu, softbuffer, gilrs, kira, fearless_simd and image.",
        "Thank you for playing.",
    ])
}
