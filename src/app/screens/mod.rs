//! The screens, one to a file. Each says what a press means there and draws itself; none changes
//! the game, which is left to the [`Command`] that it returns.

mod ending;
mod notice;
mod pause;
mod playing;
mod style;
mod title;

use super::input::{Actions, Device};
use super::play::Play;
use crate::raster::Canvas;
pub(super) use notice::Notice;
pub(super) use title::scenery as title_scenery;

/// What the game is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The game's name, waiting for a press.
    Title,
    /// A level in play.
    Play,
    /// A level standing still until the player resumes.
    Pause,
    /// The last life is spent.
    GameOver,
    /// The last level is won.
    Victory,
}

/// What a screen wants done about a press.
#[derive(Clone, Copy)]
pub(super) enum Command {
    StartClassic,
    Pause,
    Resume,
    RestartLevel,
    TryAgain,
    ToTitle,
}

/// What a screen needs to know to draw itself.
pub(super) struct Context {
    /// Whose buttons the prompts name.
    pub device: Device,
    pub ticks_on_screen: u32,
    /// How far the present is between two ticks.
    pub fraction: f64,
}

impl Screen {
    pub(super) fn respond(self, pressed: Actions, ticks_on_screen: u32) -> Option<Command> {
        let choices: &[_] = match self {
            Self::Title => title::CHOICES,
            Self::Play => playing::CHOICES,
            Self::Pause => pause::CHOICES,
            Self::GameOver => ending::GAME_OVER.choices(ticks_on_screen),
            Self::Victory => ending::VICTORY.choices(ticks_on_screen),
        };
        choices.iter().find(|(actions, _)| pressed.intersects(*actions)).map(|choice| choice.1)
    }

    pub(super) fn draw(self, play: &mut Play, context: &Context, canvas: &mut Canvas) {
        match self {
            Self::Title => title::draw(play, context, canvas),
            Self::Play => playing::draw(play, context, canvas),
            Self::Pause => pause::draw(play, context, canvas),
            Self::GameOver => ending::GAME_OVER.draw(play, context, canvas),
            Self::Victory => ending::VICTORY.draw(play, context, canvas),
        }
    }
}
