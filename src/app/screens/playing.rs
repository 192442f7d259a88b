//! A level in the player's hands: it steps the play, keeps each death and win, and leads on.

use std::sync::Arc;

use crate::app::campaign::{self, Outcome, Stage};
use crate::app::command::{Command, Resume, Route};
use crate::app::context::Context;
use crate::app::input::Actions;
use crate::app::page::{Page, Screen, Shown};
use crate::app::play::player::Player;
use crate::app::play::{Extras, Play};
use crate::app::ui::menu::Menu;
use crate::raster::Canvas;
use crate::sim::{Event, Level, Run, RunOutcome, Status};
use crate::sound::Effect;

pub struct Playing {
    player: Player,
    /// The level that is played against the clock, unless this is a run.
    trial: Option<Stage>,
    last_win: Option<Outcome>,
}

impl Playing {
    pub fn run(levels: Vec<Arc<Level>>, cx: &mut Context) -> Self {
        cx.start(Play::new(Run::new(levels)));
        Self { player: Player::default(), trial: None, last_win: None }
    }

    pub fn trial(stage: Stage, cx: &mut Context) -> Self {
        cx.start(Play::of(&stage.level));
        if let Some(best) = stage.ghost(&cx.saves) {
            cx.play.race(best.buttons().collect());
        }
        if let Some([region, number]) = stage.place {
            cx.saves.set_last_played(&stage.id);
            cx.kept.bookmark = &campaign::regions()[region].stages[number];
        }
        Self { player: Player::default(), trial: Some(stage), last_win: None }
    }

    /// Saves a death or a win at once, so that quitting in the next second loses nothing.
    fn keep_news(&mut self, cx: &mut Context) {
        let (world, attempt) = (cx.play.world(), cx.play.attempt());
        if world.status() == Status::Won {
            let stage = Stage::of(world.level());
            self.last_win =
                Some(stage.add_win(&attempt.replay(), world, attempt.is_assisted, &mut cx.saves));
        } else if world.events().contains(&Event::Died) {
            Stage::of(world.level()).add_death(&mut cx.saves);
        }
    }

    fn follow(&mut self, outcome: RunOutcome, cx: &mut Context) -> Option<Command> {
        let route = match (outcome, &self.trial) {
            (RunOutcome::Continuing, _) => return None,
            (RunOutcome::Retry | RunOutcome::NextLevel, _) => {
                self.player.forget_presses();
                cx.wipe.open();
                return None;
            }
            (RunOutcome::GameOver, _) => Route::GameOver,
            (RunOutcome::Victory, None) => Route::Victory,
            (RunOutcome::Victory, Some(stage)) => {
                if self.last_win.is_some_and(|win| win.is_new_medal) {
                    cx.feedback.play(Effect::Medal);
                }
                Route::Results(stage.clone(), self.last_win)
            }
        };
        Some(Command::Open(route))
    }
}

/// Where there are checkpoints, restart is a button of the level's own, which goes back to the last.
fn has_checkpoints(cx: &Context) -> bool {
    cx.play.world().level().rule_set().has_checkpoints()
}

impl Page for Playing {
    fn screen(&self) -> Screen {
        Screen::Play
    }

    fn refresh(&mut self, _: usize, cx: &mut Context) -> Menu {
        let settings = cx.saves.settings();
        cx.play.extras = Extras {
            keeps_past: settings.assists.rewind,
            shows_timer: settings.timer,
            shows_ghost: settings.ghost,
            wipes: true,
        };
        Menu::default()
    }

    fn press(&mut self, pressed: Actions, cx: &mut Context) -> Option<Command> {
        if pressed.contains(Actions::PAUSE) {
            return self.interrupt();
        }
        if pressed.contains(Actions::RESTART) && !has_checkpoints(cx) {
            return Some(Command::Resume(Resume::Restart));
        }
        self.player.press(pressed);
        None
    }

    fn resume(&mut self, how: Resume, cx: &mut Context) -> Option<Command> {
        self.player.forget_presses();
        match how {
            Resume::AsItWas => {}
            Resume::Retry if has_checkpoints(cx) => self.player.press(Actions::RESTART),
            Resume::Retry | Resume::Restart => return self.follow(cx.play.restart_level(), cx),
            Resume::StartOver => cx.play.start_over(),
        }
        None
    }

    fn interrupt(&self) -> Option<Command> {
        Some(Command::Open(Route::Pause(self.trial.clone())))
    }

    fn moves_world(&self) -> bool {
        true
    }

    fn speed(&self, cx: &Context) -> u32 {
        cx.settings().assists.speed.into()
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Command> {
        let was_undecided = cx.play.world().status() == Status::Playing;
        let outcome =
            self.player.tick(&mut cx.play, cx.controls.held(), &cx.saves.settings().assists);
        if !cx.play.overlay.is_rewinding {
            cx.feedback.tick(cx.play.world(), Some(cx.controls.last_used()));
            if was_undecided && cx.play.is_players_own() {
                self.keep_news(cx);
            }
        }
        self.follow(outcome, cx)
    }

    fn draw(&self, _: Shown, cx: &mut Context, canvas: &mut Canvas) {
        cx.play.overlay.draw(canvas);
    }
}
