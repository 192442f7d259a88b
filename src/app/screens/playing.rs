//! A level in play, and the pause menu over it.

use super::menu::{Fact, Item, Menu, prompts};
use super::style::{self, CENTRE, GOLD, MIDDLE, NIGHT, SLATE, SNOW};
use crate::app::input::Actions;
use crate::app::play::{Mode, Play};
use crate::app::{App, Command, Screen};
use crate::raster::{Canvas, Color, Draw, Rect};
use crate::sim::Rules;

/// Under modern rules restart is a button of the level's own, which goes back to the checkpoint.
pub fn respond(app: &App, pressed: Actions) -> Option<Command> {
    if pressed.contains(Actions::PAUSE) {
        return Some(Command::Open(Screen::Pause));
    }
    (pressed.contains(Actions::RESTART) && app.world().level().rules() != Rules::Modern)
        .then_some(Command::RestartLevel)
}

pub fn draw(play: &Play, canvas: &mut Canvas) {
    if play.is_rewinding() {
        canvas.draw(Draw::rect(style::FRAME, Color::hex(0x2a62c9)).opacity(46));
        style::text("◀◀ Rewinding", [MIDDLE, 320], CENTRE, SNOW, canvas);
    } else if let Some(share) = play.restart_progress() {
        let bar = Rect::new(MIDDLE - 50, 334, 100, 3);
        style::text("Keep holding to restart the level", [MIDDLE, 318], CENTRE, SNOW, canvas);
        canvas.draw(Draw::rect(Rect::new(bar.x - 1, bar.y - 1, bar.w + 2, bar.h + 2), NIGHT));
        canvas.draw(Draw::rect(bar, SLATE));
        canvas.draw(Draw::rect(Rect { w: (f64::from(bar.w) * share) as i32, ..bar }, GOLD));
    }
}

pub fn pause(app: &App) -> Menu {
    let restart = if app.play.run().counts_lives() { "Restart, for one life" } else { "Restart" };
    let leave = match app.play.mode {
        Mode::Trial if app.stage.place.is_some() => "Quit to map",
        Mode::Trial => "Quit to your levels",
        _ => "Quit to title",
    };
    let mut items = vec![
        Item::new("Resume", Command::Resume),
        Item::new(restart, Command::RestartLevel),
        Item::new("Assists", Command::Open(Screen::Assists)),
        Item::new("Options", Command::Open(Screen::Options)),
        Item::new(leave, Command::Leave),
    ];
    let has_checkpoints = app.world().level().rules() == Rules::Modern;
    let retry = if has_checkpoints { "Back to the checkpoint" } else { restart };
    if has_checkpoints {
        items.insert(1, Item::new(retry, Command::Retry));
    }
    let footer = prompts(
        app,
        &[(Actions::CONFIRM, "Choose"), (Actions::PAUSE, "Resume"), (Actions::RESTART, retry)],
    );
    let world = app.world();
    let coins =
        format!("{} of {}", world.level().coins() - world.coins_left(), world.level().coins());
    let facts = vec![
        Fact::new("clock", "Time", style::time(world.tick())),
        Fact::new("bronze", "Coins", coins),
    ];
    Menu { footer, facts, ..Menu::new(app, "Paused", items) }
}
