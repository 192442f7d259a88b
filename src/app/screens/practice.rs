//! Practising one section of a level, from its checkpoint to the next, over and over. A way through
//! the level is played unseen as far as the checkpoint, so doors, keys and moves are as they should be.

use std::sync::Arc;

use super::playing::{self, Occasion};
use crate::app::campaign::Stage;
use crate::app::command::{Command, Route};
use crate::app::context::Context;
use crate::app::page::{Page, Screen, plain};
use crate::app::play::Play;
use crate::app::saves::Saves;
use crate::app::ui::menu::{Item, Menu};
use crate::app::ui::style::time;
use crate::sim::{Buttons, Event, HeroState, Replay, RunOutcome, Status, World};

pub fn is_offered(stage: &Stage, saves: &Saves) -> bool {
    let record = stage.record(saves);
    let has_way =
        record.best.is_some() || (stage.proof.is_some() && (record.cleared || record.skipped));
    has_way && stage.level.actors().iter().any(|actor| actor.is_dark_checkpoint())
}

pub fn sections(stage: Stage, cx: &Context) -> Box<dyn Page> {
    let way = stage.proof.as_deref().cloned().or_else(|| stage.ghost(&cx.saves));
    let openings = openings(&stage, &way.unwrap_or_default());
    plain(Screen::Sections, move |cx| {
        let items = openings.iter().zip(1..).map(|(opening, number)| {
            let route = Route::Practice(stage.clone(), number, opening.clone());
            Item::new(&format!("Section {number}"), Command::Begin(route))
        });
        Menu::new(
            &cx.controls,
            "Practice",
            items.chain([Item::new("Back", Command::Back)]).collect(),
        )
        .prose(&["A section starts again when you reach its end. Nothing is recorded."])
    })
}

/// For the start and each checkpoint along `way`, the buttons that leave a fresh hero standing there.
fn openings(stage: &Stage, way: &Replay) -> Vec<Replay> {
    let (mut world, mut so_far) = (World::new(Arc::clone(&stage.level)), Replay::default());
    let mut openings = vec![Replay::default()];
    for held in way.buttons() {
        world.step(held);
        so_far.push(held);
        if lit_a_checkpoint(&world) && world.status() == Status::Playing {
            let (mut world, mut opening, mut held) =
                (world.clone(), so_far.clone(), Buttons::RETRY);
            while !held.is_empty() || world.hero().state == HeroState::Dead {
                world.step(held);
                opening.push(std::mem::take(&mut held));
            }
            openings.push(opening);
        }
    }
    openings
}

fn lit_a_checkpoint(world: &World) -> bool {
    world.events().iter().any(|event| matches!(event, Event::CheckpointLit { .. }))
}

pub fn open(stage: Stage, number: usize, opening: Replay, cx: &mut Context) -> Box<dyn Page> {
    cx.start(Play::of(&stage.level));
    let practice =
        Practice { stage, number, opening, best: None, news: format!("Section {number}") };
    practice.go_to_start(cx);
    playing::page(practice)
}

struct Practice {
    stage: Stage,
    number: usize,
    opening: Replay,
    best: Option<u32>,
    news: String,
}

impl Practice {
    /// The play is at the start of the level.
    fn go_to_start(&self, cx: &mut Context) {
        self.opening.buttons().for_each(|held| _ = cx.play.step(held));
        cx.play.disown();
        zero_timer(cx);
    }
}

fn zero_timer(cx: &mut Context) {
    cx.play.extras.timer_offset = -i64::from(cx.play.world().clock());
}

impl Occasion for Practice {
    fn stage(&self) -> Option<&Stage> {
        Some(&self.stage)
    }

    fn needs_timer(&self) -> bool {
        true
    }

    fn follow(&mut self, outcome: RunOutcome, _: u32, cx: &mut Context) -> Option<Route> {
        let world = cx.play.world();
        if outcome == RunOutcome::Retry {
            self.go_to_start(cx);
        } else if cx.play.overlay.is_rewinding {
            return None;
        } else if world.events().contains(&Event::Respawned) {
            zero_timer(cx);
        } else if lit_a_checkpoint(world) || world.status() == Status::Won {
            let ticks = cx.play.time();
            let best = *self.best.insert(self.best.map_or(ticks, |best| best.min(ticks)));
            self.news = format!(
                "Section {}      Last {}      Best {}",
                self.number,
                time(ticks),
                time(best)
            );
            cx.play.start_over();
            cx.wipe.open();
            self.go_to_start(cx);
        }
        None
    }

    fn news(&self) -> &str {
        &self.news
    }
}
