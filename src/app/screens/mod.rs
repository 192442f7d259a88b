//! The screens. Most are a [`Menu`] that one short function here fills with words and commands.
//! None changes the game, which is left to the command that a press returns.

mod controls;
mod endings;
mod faults;
mod lab;
mod levels;
mod map;
mod menu;
mod notice;
mod options;
mod playing;
pub(super) mod style;
mod title;
mod watch;

use super::input::{Actions, DeviceKind};
use super::{App, Command};
use crate::raster::Canvas;
pub(super) use faults::{Faults, explain};
pub(super) use levels::{Outcome, OwnLevel, find_own_levels};
pub(super) use map::scenery as map_scenery;
pub(super) use menu::Menu;
pub(super) use notice::Notices;
pub(super) use options::Knob;
pub(super) use playing::draw as draw_over_play;
pub(super) use title::scenery as title_scenery;
pub(super) use watch::Viewer;

/// How long a screen that ends a level ignores presses, in ticks: jump also confirms, and the
/// player may still be at it.
const DEAF_TICKS: u32 = 30;

/// What the game is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    /// The game's name and its first menu.
    Title,
    /// A level's proof, played while the title is left alone.
    Demo,
    /// The built-in levels, a region at a time.
    Map,
    /// The files in the player's `levels` folder.
    OwnLevels,
    /// One level's records, and the ways to play or watch it.
    Level,
    /// A level in play.
    Play,
    /// A level standing still until the player resumes.
    Pause,
    /// How a level against the clock went.
    Results,
    /// A replay, with pause, step and speed.
    Watch,
    /// The last life is spent.
    GameOver,
    /// The last level of a run is won.
    Victory,
    /// The last level of the map is won.
    Ending,
    /// Who and what the game owes its thanks to.
    Credits,
    /// The list of the pages below.
    Options,
    /// Options for the window and the picture.
    Picture,
    /// Volumes, shake, rumble and the stick.
    Feel,
    /// What each key does.
    Keys,
    /// What each of a pad's controls does.
    Pad,
    /// Ways to make the game gentler.
    Assists,
    /// The demo effects.
    Lab,
}

/// The words and commands of the screen that is showing.
pub(super) fn menu(app: &App) -> Menu {
    match app.screen() {
        Screen::Title => title::menu(app),
        Screen::Demo => title::demo(app),
        Screen::Map => map::menu(app),
        Screen::Lab => lab::menu(app),
        Screen::OwnLevels => levels::own(app),
        Screen::Level => levels::one(app),
        Screen::Results => levels::results(app),
        Screen::Play => Menu::default(),
        Screen::Pause => playing::pause(app),
        Screen::Watch => watch::menu(app),
        Screen::GameOver => endings::game_over(app),
        Screen::Victory => endings::victory(app),
        Screen::Ending => endings::ending(app),
        Screen::Credits => endings::credits(app),
        Screen::Options => options::index(app),
        Screen::Picture => options::picture(app),
        Screen::Feel => options::feel(app),
        Screen::Assists => options::assists(app),
        Screen::Keys => controls::menu(app, DeviceKind::Keyboard),
        Screen::Pad => controls::menu(app, DeviceKind::Pad),
    }
}

/// What a press means on the screen that is showing.
pub(super) fn respond(app: &App, pressed: Actions) -> Option<Command> {
    let screen = app.screen();
    if screen == Screen::Play {
        return playing::respond(app, pressed);
    }
    let pressed = pressed.in_menu();
    let own: &[(Actions, Command)] = match screen {
        Screen::Demo => return Some(Command::Back),
        Screen::Results | Screen::GameOver | Screen::Victory | Screen::Ending
            if app.ticks_on_screen < DEAF_TICKS =>
        {
            return None;
        }
        Screen::Results => &[(Actions::BACK, Command::Leave)],
        Screen::GameOver | Screen::Victory | Screen::Ending => &[(Actions::BACK, Command::ToTitle)],
        Screen::Pause => &[(Actions::PAUSE, Command::Resume), (Actions::RESTART, Command::Retry)],
        Screen::Map => map::CHOICES,
        Screen::Lab => lab::CHOICES,
        Screen::Watch => watch::CHOICES,
        _ => &[],
    };
    let own = own.iter().find(|(actions, _)| pressed.intersects(*actions)).map(|choice| choice.1);
    let back =
        (pressed.contains(Actions::BACK) && screen != Screen::Title).then_some(Command::Back);
    let resume = (pressed.contains(Actions::PAUSE) && app.is_paused()).then_some(Command::Resume);
    // The map's items lie along a path, so its own choices move the cursor.
    let in_menu = app
        .menu
        .respond(app.page.cursor, pressed)
        .filter(|_| screen != Screen::Map || pressed.contains(Actions::CONFIRM));
    in_menu.or(own).or(back).or(resume)
}

/// Draws the screen over the world.
pub(super) fn draw(app: &App, canvas: &mut Canvas) {
    let seconds = f64::from(app.ticks_on_screen) / f64::from(crate::sim::TICKS_PER_SECOND);
    match app.screen() {
        Screen::Play => playing::draw(&app.play, canvas),
        Screen::Title => title::draw(&app.menu, app.page.cursor, seconds, canvas),
        Screen::Demo => title::draw_demo(&app.menu, canvas),
        Screen::Map => map::draw(&app.menu, app.page.cursor, seconds, canvas),
        Screen::Watch => watch::draw(&app.menu, app.play.script_progress(), canvas),
        _ => app.menu.draw(app.page.cursor, seconds, canvas),
    }
}

/// The place `by` on from `at`, in a ring of `len`.
pub(super) fn around(at: usize, by: isize, len: usize) -> usize {
    (at as isize + by).rem_euclid(len.max(1) as isize) as usize
}
