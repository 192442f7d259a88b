//! What several screens say of a level's records.

use crate::app::campaign::{self, Stage};
use crate::app::command::{Command, Route};
use crate::app::saves::{Record, Saves};
use crate::app::ui::menu::{Fact, Item};
use crate::app::ui::style::{time, time_or_dash};
use crate::sim::Goal;

/// With `is_brief`, it names only the medal that comes next.
pub fn records(stage: &Stage, is_brief: bool, saves: &Saves) -> Vec<Fact> {
    let record = stage.record(saves);
    let mut facts = vec![Fact::new("clock", "Best time", time_or_dash(record.best))];
    facts.extend(
        record
            .best_assisted
            .map(|ticks| Fact::new("assist", "With assists, for no medal", time(ticks))),
    );
    facts.extend(stage.earlier_edition(saves).map(|earlier| {
        let record = earlier.record(saves);
        Fact::new(
            "clock",
            "In the first edition",
            time_or_dash(record.best.or(record.best_assisted)),
        )
    }));
    let next = stage.next_medal(record.best).or(stage.medal_times().next());
    facts.extend(stage.medal_times().filter(|&medal| !is_brief || Some(medal) == next).map(
        |(medal, ticks)| {
            let shines = record.best.is_some_and(|best| best <= ticks);
            let label = format!("{} {}", if shines { "Won" } else { "For" }, medal.name());
            Fact { shines, ..Fact::new(medal.name(), label, time(ticks)) }
        },
    ));
    facts.push(Fact::new("skull", "Deaths", record.deaths.to_string()));
    facts.extend(embers(stage, record));
    facts.extend(gem(stage, record.gem));
    facts
}

/// Who made somebody's own level, and their time.
pub fn credit(stage: &Stage) -> Option<String> {
    let by = stage.author().map(|author| format!("By {author}."));
    let to_beat = stage.authors_run().map(|(_, ticks)| format!("Time to beat: {}", time(ticks)));
    by.into_iter().chain(to_beat).reduce(|by, to_beat| format!("{by} {to_beat}"))
}

pub fn embers(stage: &Stage, record: Record) -> Option<Fact> {
    let words = match record.best_with_embers {
        Some(ticks) => time(ticks),
        None => if record.embers { "Taken" } else { "Not yet" }.to_owned(),
    };
    stage.has_embers().then(|| Fact::new(ember_badge(record), "Every ember", words))
}

/// Its marks: cleared, which shows any medal; every ember; and the gem. Each is hollow until earned.
pub fn marks(stage: &Stage, record: Record) -> [Option<&'static str>; 3] {
    let cleared = match stage.medal(record.best) {
        Some(medal) => medal.name(),
        None if record.cleared => "lamp",
        None if record.skipped => "assist",
        None => "no-lamp",
    };
    [
        Some(cleared),
        stage.has_embers().then(|| ember_badge(record)),
        gem(stage, record.gem).map(|it| it.badge),
    ]
}

fn ember_badge(record: Record) -> &'static str {
    if record.embers { "ember" } else { "no-ember" }
}

/// What has been done in all of `stages`. A time is given only if each of them has one.
pub fn totals(stages: &[&Stage], saves: &Saves) -> Vec<Fact> {
    let count = |badge, label, has: fn(&Stage) -> bool, did: fn(Record) -> bool| {
        let having = || stages.iter().filter(|stage| has(stage));
        let done = having().filter(|stage| did(stage.record(saves))).count();
        having().next().map(|_| Fact::new(badge, label, format!("{done} of {}", having().count())))
    };
    let time = time_or_dash(campaign::total_time(stages.iter().copied(), saves));
    let totals = [
        count("lamp", "Cleared", |_| true, |record| record.cleared),
        count("ember", "Every ember", Stage::has_embers, |record| record.embers),
        count("gem", "Gems", |stage| stage.level.has_goal(Goal::Gem), |record| record.gem),
        Some(Fact::new("clock", "Best times together", time)),
    ];
    totals.into_iter().flatten().collect()
}

pub fn gem(stage: &Stage, is_found: bool) -> Option<Fact> {
    let (badge, words) = if is_found { ("gem", "Found") } else { ("no-gem", "Still hidden") };
    stage.level.has_goal(Goal::Gem).then(|| Fact::new(badge, "Gem", words))
}

pub fn ways_to_watch(stage: &Stage, saves: &Saves) -> impl Iterator<Item = Item> + use<> {
    let watch =
        |label, route: fn(Stage) -> Route| Item::new(label, Command::Open(route(stage.clone())));
    let best = stage.record(saves).best.map(|_| watch("Watch your best run", Route::WatchBest));
    let earlier =
        stage.earlier_edition(saves).filter(|earlier| earlier.record(saves).best.is_some());
    let earlier = earlier
        .map(|it| Item::new("Watch your first-edition run", Command::Open(Route::WatchBest(it))));
    let race = stage.authors_run().map(|(run, _)| Route::Race(stage.clone(), run.clone()));
    (race.map(|race| Item::new("Race the author", Command::Begin(race))).into_iter())
        .chain(best)
        .chain(earlier)
        .chain(stage.proof.as_ref().map(|_| watch("Watch a way through", Route::WatchProof)))
}
