//! What a screen is to the stack. It owns its state, reaches all else through the [`Context`], and
//! answers each press and tick with a [`Command`], or with nothing.

use std::path::PathBuf;
use std::time::Duration;

use super::command::{Command, Resume};
use super::context::Context;
use super::input::{Actions, Control, Gesture};
use super::ui::menu::Menu;
use crate::raster::Canvas;
use crate::sound::Piece;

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
    /// The story is over, and these are its totals.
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
    /// The sections of a level, to practise.
    Sections,
    /// The worlds that can be played as one run.
    Speedruns,
    /// The time of each level in such a run.
    Splits,
    /// A plan of the whole of a paused level.
    Overview,
    /// Somebody speaks, and the level waits.
    Talk,
    /// The level editor.
    Editor,
    /// The demo on the title's menu, or another that is played from a timeline.
    Timeline,
}

impl Screen {
    /// Whether the level is the whole of it, with its HUD.
    pub(super) fn shows_a_level(self) -> bool {
        matches!(self, Self::Play | Self::Watch)
    }

    /// Whether going to `next` changes the scene, and so is covered by the wipe.
    pub(super) fn wipes_to(self, next: Self) -> bool {
        use Screen::*;
        let has_own_scene = |screen| matches!(screen, Play | Watch | Demo | Map | Ending);
        let stays_in_level = |screen| {
            matches!(
                screen,
                Pause | Talk | Overview | Level | Results | GameOver | Victory | Editor
            )
        };
        [self, next].into_iter().any(has_own_scene) && ![self, next].into_iter().any(stays_in_level)
    }
}

/// The top screen's menu as it stands.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub menu: &'a Menu,
    pub cursor: usize,
    /// How long the screen has shown.
    pub seconds: f64,
}

/// Something from outside the game that takes the player from a screen that may hold their work.
pub enum Departure {
    /// To another window, for now.
    Away,
    /// To a file that has been dropped on the window.
    ToFile(PathBuf),
    /// To the level of the share code in this text.
    #[cfg(web_shell)]
    ToCode(String),
    /// The window is to close, if the screen agrees.
    Close,
    /// The program is ending, and nothing can be asked.
    End,
}

pub trait Page: Send {
    fn screen(&self) -> Screen;

    /// Makes its words and choices, and puts its scenery in place. Called after every change.
    fn refresh(&mut self, cursor: usize, cx: &mut Context) -> Menu;

    fn first_cursor(&self) -> usize {
        0
    }

    /// Where the cursor is, if the screen moves it itself.
    fn own_cursor(&self) -> Option<usize> {
        None
    }

    /// What the window's title says of it.
    fn title(&self) -> &str {
        ""
    }

    /// Whether it awaits typed text.
    #[cfg(web_shell)]
    fn takes_text(&self) -> bool {
        false
    }

    #[cfg(web_shell)]
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// Its music, unless that is left to the play.
    fn music(&self) -> Option<Piece> {
        None
    }

    /// Whether it follows files that are edited in another window, and so runs without the focus.
    fn runs_unfocused(&self, _cx: &Context) -> bool {
        false
    }

    /// Whether it ends a level, and so ignores presses for a moment.
    fn is_deaf_at_first(&self) -> bool {
        matches!(self.screen(), Screen::GameOver | Screen::Ending)
    }

    /// Takes a press that means nothing to its menu.
    fn press(&mut self, _pressed: Actions, _cx: &mut Context) -> Option<Command> {
        None
    }

    /// Takes a control as it goes down or up, whatever is bound to it. With an answer, the press
    /// means nothing more.
    fn control(&mut self, _control: Control, _is_down: bool, _cx: &mut Context) -> Option<Command> {
        None
    }

    fn gesture(&mut self, _gesture: Gesture, _cx: &mut Context) -> Option<Command> {
        None
    }

    fn depart(&mut self, _departure: Departure, _cx: &mut Context) -> Option<Command> {
        None
    }

    /// The screens above it have closed.
    fn resume(&mut self, _how: Resume, _cx: &mut Context) -> Option<Command> {
        None
    }

    /// The player has been taken away.
    fn interrupt(&self) -> Option<Command> {
        None
    }

    /// Real time has passed.
    fn wait(
        &mut self,
        _elapsed: Duration,
        _since_press: Duration,
        _cx: &mut Context,
    ) -> Option<Command> {
        None
    }

    /// Whether it wants [`Page::tick`], to step the play.
    fn moves_world(&self) -> bool {
        false
    }

    /// How fast ticks come, in percent.
    fn speed(&self, _cx: &Context) -> u32 {
        100
    }

    fn tick(&mut self, _cx: &mut Context) -> Option<Command> {
        None
    }

    /// Draws over the play.
    fn draw(&self, shown: Shown, _cx: &mut Context, canvas: &mut Canvas) {
        shown.menu.draw(shown.cursor, shown.seconds, canvas);
    }
}

/// A screen that is only a menu.
pub fn plain(
    screen: Screen,
    menu: impl Fn(&mut Context) -> Menu + Send + 'static,
) -> Box<dyn Page> {
    Box::new(Plain(screen, menu))
}

struct Plain<F>(Screen, F);

impl<F: Fn(&mut Context) -> Menu + Send> Page for Plain<F> {
    fn screen(&self) -> Screen {
        self.0
    }

    fn refresh(&mut self, _: usize, cx: &mut Context) -> Menu {
        self.1(cx)
    }
}
