//! What several screens say of a level's records.

use crate::app::campaign::Stage;
use crate::app::command::{Command, Route};
use crate::app::saves::Saves;
use crate::app::ui::menu::{Fact, Item};
use crate::app::ui::style::time;
use crate::sim::Goal;

pub fn records(stage: &Stage, saves: &Saves) -> Vec<Fact> {
    let record = stage.record(saves);
    let mut facts = vec![Fact::new("clock", "Best time", record.best.map_or("-".to_owned(), time))];
    facts.extend(
        record
            .best_assisted
            .map(|ticks| Fact::new("assist", "With assists, for no medal", time(ticks))),
    );
    facts.extend(stage.medal_times().map(|(medal, ticks)| {
        let shines = record.best.is_some_and(|best| best <= ticks);
        let label = format!("{} {}", if shines { "Won" } else { "For" }, medal.name());
        Fact { shines, ..Fact::new(medal.name(), label, time(ticks)) }
    }));
    facts.push(Fact::new("skull", "Deaths", record.deaths.to_string()));
    facts.extend(gem(stage, record.gem));
    facts
}

pub fn gem(stage: &Stage, is_found: bool) -> Option<Fact> {
    let (badge, words) = if is_found { ("gem", "Found") } else { ("no-gem", "Still hidden") };
    stage.level.has_goal(Goal::Gem).then(|| Fact::new(badge, "Gem", words))
}

pub fn ways_to_watch(stage: &Stage, saves: &Saves) -> impl Iterator<Item = Item> + use<> {
    let watch =
        |label, route: fn(Stage) -> Route| Item::new(label, Command::Open(route(stage.clone())));
    let best = stage.record(saves).best.map(|_| watch("Watch your best run", Route::WatchBest));
    best.into_iter()
        .chain(stage.proof.as_ref().map(|_| watch("Watch a way through", Route::WatchProof)))
}
