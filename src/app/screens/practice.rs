//! Practising one section of a level, from its checkpoint to the next, over and over. A way through
//! the level is played unseen as far as the checkpoint, so doors, keys and moves are as they should be.

use std::sync::Arc;

use super::playing::{self, Occasion};
use crate::app::campaign::Stage;
use crate::app::command::{Command, Route};
use crate::app::context::Context;
use crate::app::page::{Page, Screen, Shown};
use crate::app::play::Play;
use crate::app::saves::Saves;
use crate::app::ui::menu::{Item, MOST_ROWS, Menu, ROW};
use crate::app::ui::style::{self, CENTRE, MIDDLE, SNOW, time};
use crate::raster::{Canvas, Rect};
use crate::sim::{Buttons, Event, HeroState, Replay, RunOutcome, Status, World};
use crate::view::FRAME_WIDTH;

pub fn is_offered(stage: &Stage, saves: &Saves) -> bool {
    let record = stage.record(saves);
    let has_way =
        record.best.is_some() || (stage.proof.is_some() && (record.cleared || record.skipped));
    has_way && stage.level.actors().iter().any(|actor| actor.is_dark_checkpoint())
}

pub fn sections(stage: Stage, cx: &Context) -> Box<dyn Page> {
    let way = stage.proof.as_deref().cloned().or_else(|| stage.ghost(&cx.saves));
    let openings = openings(&stage, &way.unwrap_or_default());
    Box::new(Sections { stage, openings })
}

/// The list stands aside, and the start of the chosen section shows behind it.
struct Sections {
    stage: Stage,
    openings: Vec<Replay>,
}

impl Page for Sections {
    fn screen(&self) -> Screen {
        Screen::Sections
    }

    fn refresh(&mut self, cursor: usize, cx: &mut Context) -> Menu {
        if let Some(opening) = self.openings.get(cursor) {
            cx.show_scenery_after(&self.stage.level, opening);
        }
        let items = self.openings.iter().zip(1..).map(|(opening, number)| {
            let route = Route::Practice(self.stage.clone(), number, opening.clone());
            Item::new(&format!("Section {number}"), Command::Begin(route))
        });
        let items = items.chain([Item::new("Back", Command::Back)]).collect();
        Menu::new(&cx.controls, "Practice", items)
            .prose(&["A section starts again when you reach its end. Nothing is recorded."])
    }

    fn draw(&self, Shown { menu, cursor, seconds }: Shown, _: &mut Context, canvas: &mut Canvas) {
        let rows = menu.items.len().min(MOST_ROWS);
        let first = cursor.saturating_sub(rows / 2).min(menu.items.len() - rows);
        let area = Rect::new(FRAME_WIDTH - 132, 70, 116, rows as i32 * ROW + 15);
        style::heading(&menu.heading, 8, canvas);
        menu.prose.iter().for_each(|line| style::text(line, [MIDDLE, 36], CENTRE, SNOW, canvas));
        style::panel(area, canvas);
        for (y, number) in (area.y + 8..).step_by(ROW as usize).zip(first..first + rows) {
            let row = Rect::new(area.x + 26, y, area.w - 50, ROW);
            menu.items[number].draw(row, true, (number == cursor).then_some(seconds), canvas);
        }
        style::footer(&menu.footer, canvas);
    }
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
    playing::page(practice, None)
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

    fn follow(&mut self, outcome: RunOutcome, _: u32, cx: &mut Context) -> Option<Command> {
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
