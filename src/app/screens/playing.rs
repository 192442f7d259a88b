//! A level in the player's hands: it steps the play, and keeps each death and win. What the level
//! is played for is left to an [`Occasion`].

use std::sync::Arc;

use super::primer::Primer;
use crate::app::campaign::{Outcome, Stage};
use crate::app::command::{Command, Resume, Route};
use crate::app::context::Context;
use crate::app::hearing::{self, Hearing};
use crate::app::input::{Actions, Control};
use crate::app::page::{Page, Screen, Shown};
use crate::app::play::player::Player;
use crate::app::ui::menu::Menu;
use crate::app::ui::speech;
use crate::app::ui::style::{self, CENTRE, GOLD, MIDDLE, NIGHT};
use crate::raster::{Canvas, Draw, Rect};
use crate::sim::{Event, HeroState, Level, RunOutcome, Status};
use crate::sound::Effect;

/// Why levels are being played: a trial, a run, a speedrun or practice.
pub trait Occasion: Send {
    /// The one level that it is about, if there is one.
    fn stage(&self) -> Option<&Stage> {
        None
    }

    /// What the records of `level` are kept as, if it knows better than [`Stage::of`].
    fn stage_of(&self, _level: &Arc<Level>) -> Option<&Stage> {
        self.stage()
    }

    fn needs_timer(&self) -> bool {
        false
    }

    /// Whether the level stops for its talk.
    fn has_talk(&self) -> bool {
        false
    }

    fn keeps_records(&self) -> bool {
        true
    }

    /// What a pause leads to.
    fn pause(&self) -> Command {
        Command::Open(Route::Pause(self.stage().cloned()))
    }

    /// Whether `control` pauses, whatever is bound to it.
    fn pauses_on(&self, _control: Control) -> bool {
        false
    }

    /// The player has won the level in play.
    fn won(&mut self, _stage: Stage, _outcome: Outcome, _cx: &mut Context) {}

    /// Follows each tick and each restart. `clock` is the time of the attempt before it.
    fn follow(&mut self, outcome: RunOutcome, clock: u32, cx: &mut Context) -> Option<Command>;

    /// A few words for the top of the frame.
    fn news(&self) -> &str {
        ""
    }
}

pub fn page(occasion: impl Occasion + 'static, primer: Option<Primer>) -> Box<dyn Page> {
    let (player, hearing, occasion) = (Player::default(), Hearing::default(), Box::new(occasion));
    Box::new(Playing { player, hearing, invitation: String::new(), primer, occasion })
}

struct Playing {
    player: Player,
    hearing: Hearing,
    /// Names the control that opens a talk again.
    invitation: String,
    primer: Option<Primer>,
    occasion: Box<dyn Occasion>,
}

impl Playing {
    /// Saves a death or a win at once, so that quitting in the next second loses nothing.
    fn keep_news(&mut self, cx: &mut Context) {
        let (world, attempt) = (cx.play.world(), cx.play.attempt());
        let known = || self.occasion.stage_of(world.level()).cloned();
        let stage = || known().unwrap_or_else(|| Stage::of(world.level()));
        if world.status() == Status::Won {
            let stage = stage();
            let outcome =
                stage.add_win(&attempt.replay(), world, attempt.is_assisted, &mut cx.saves);
            self.occasion.won(stage, outcome, cx);
        } else if world.events().contains(&Event::Died) {
            stage().add_death(&mut cx.saves);
        }
    }

    fn follow(&mut self, outcome: RunOutcome, clock: u32, cx: &mut Context) -> Option<Command> {
        if matches!(outcome, RunOutcome::Retry | RunOutcome::NextLevel) {
            self.player.forget_presses();
            self.hearing = Hearing::default();
            cx.wipe.open();
        }
        self.occasion.follow(outcome, clock, cx)
    }

    fn has_talk(&self, cx: &Context) -> bool {
        self.occasion.has_talk() && !cx.play.follows_a_replay() && !cx.play.overlay.is_rewinding
    }

    fn listen(&mut self, cx: &Context) -> Option<Command> {
        let (world, held) = (cx.play.world(), cx.controls.held());
        let figure = self.has_talk(cx).then(|| self.hearing.tick(world, held, &cx.kept.heard))?;
        figure.map(|figure| Command::Open(Route::Talk(figure)))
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
        let (settings, extras) = (cx.saves.settings(), &mut cx.play.extras);
        extras.keeps_past = settings.assists.rewind;
        extras.shows_timer = settings.timer || self.occasion.needs_timer();
        (extras.shows_ghost, extras.wipes) = (settings.ghost, true);
        self.invitation = format!("{} Listen", cx.controls.prompt(Actions::UP));
        self.primer.iter_mut().for_each(|primer| primer.refresh(&cx.controls));
        Menu::default()
    }

    fn press(&mut self, pressed: Actions, cx: &mut Context) -> Option<Command> {
        if pressed.contains(Actions::PAUSE) {
            return self.interrupt();
        }
        if pressed.contains(Actions::RESTART) && !has_checkpoints(cx) {
            return Some(Command::Resume(Resume::Restart));
        }
        self.hearing.press(pressed);
        self.player.press(pressed);
        None
    }

    fn control(&mut self, control: Control, is_down: bool, _: &mut Context) -> Option<Command> {
        (is_down && self.occasion.pauses_on(control)).then(|| self.occasion.pause())
    }

    fn resume(&mut self, how: Resume, cx: &mut Context) -> Option<Command> {
        self.player.forget_presses();
        match how {
            // One talk may follow another, with no step between.
            Resume::AsItWas if self.hearing.has_more() => return self.listen(cx),
            Resume::AsItWas => {}
            Resume::Retry if has_checkpoints(cx) => self.player.press(Actions::RESTART),
            Resume::Retry | Resume::Restart => {
                let clock = cx.play.world().clock();
                return self.follow(cx.play.restart_level(), clock, cx);
            }
            Resume::StartOver => cx.play.start_over(),
        }
        None
    }

    fn interrupt(&self) -> Option<Command> {
        Some(self.occasion.pause())
    }

    fn moves_world(&self) -> bool {
        true
    }

    fn speed(&self, cx: &Context) -> u32 {
        cx.settings().assists.speed.into()
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Command> {
        let (was_undecided, clock) =
            (cx.play.world().status() == Status::Playing, cx.play.world().clock());
        let outcome =
            self.player.tick(&mut cx.play, cx.controls.held(), &cx.saves.settings().assists);
        if !cx.play.overlay.is_rewinding {
            cx.feedback.tick(cx.play.world(), Some(cx.controls.last_used()));
            if cx.play.has_just_kindled() {
                cx.feedback.play(Effect::Kindle);
            }
            if was_undecided && cx.play.is_players_own() && self.occasion.keeps_records() {
                self.keep_news(cx);
            }
        }
        self.primer.iter_mut().for_each(|it| it.tick(cx.play.world().moves(), &cx.controls));
        self.follow(outcome, clock, cx).or_else(|| self.listen(cx))
    }

    fn draw(&self, _: Shown, cx: &mut Context, canvas: &mut Canvas) {
        if let Some(primer) = self.primer.as_ref().filter(|_| !cx.play.follows_a_replay()) {
            primer.draw(canvas);
        }
        cx.play.overlay.draw(canvas);
        let near = hearing::within_earshot(cx.play.world(), &cx.kept.heard);
        // It would only be in the way of a player who runs past.
        let is_standing = cx.play.world().hero().state == HeroState::Idle;
        if let Some(figure) = near.filter(|_| is_standing && self.has_talk(cx)) {
            let [x, y] = cx.play.on_screen(figure.foot());
            speech::invitation(&self.invitation, [x, y + 20], canvas);
        }
        let news = self.occasion.news();
        if !news.is_empty() {
            // In the row of the HUD, between its two corners.
            let width = style::width(news) + 12;
            canvas
                .draw(Draw::rect(Rect::new(MIDDLE - width / 2, 6, width, 16), NIGHT).opacity(190));
            style::text(news, [MIDDLE, 8], CENTRE, GOLD, canvas);
        }
    }
}
