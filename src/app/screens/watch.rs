//! Watching a replay: it can be held, stepped either way, and run slower or faster.

use super::menu::{Menu, prompts};
use super::style::{self, CENTRE, GOLD, MIDDLE, SLATE, SNOW};
use crate::app::input::Actions;
use crate::app::{App, Command};
use crate::raster::{Canvas, Draw, Rect};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};

/// In percent.
const SPEEDS: [u32; 5] = [25, 50, 100, 200, 400];

pub const CHOICES: &[(Actions, Command)] = &[
    (Actions::BACK, Command::Back),
    (Actions::CONFIRM.union(Actions::PAUSE), Command::HoldReplay),
    (Actions::MENU_LEFT, Command::StepReplay(-1)),
    (Actions::MENU_RIGHT, Command::StepReplay(1)),
    (Actions::MENU_UP, Command::PaceReplay(1)),
    (Actions::MENU_DOWN, Command::PaceReplay(-1)),
];

/// How a replay is being watched.
#[derive(Default)]
pub struct Viewer {
    pub is_held: bool,
    /// Places above or below the middle of [`SPEEDS`].
    pub pace: isize,
    /// How many demos the title has played.
    pub demos: usize,
}

impl Viewer {
    const MIDDLE: isize = SPEEDS.len() as isize / 2;

    pub fn speed(&self) -> u32 {
        SPEEDS[(Self::MIDDLE + self.pace) as usize]
    }

    pub fn change_speed(&mut self, by: isize) {
        self.pace = (self.pace + by).clamp(-Self::MIDDLE, Self::MIDDLE);
    }
}

pub fn menu(app: &App) -> Menu {
    let viewer = &app.viewer;
    let pairs = [
        (Actions::CONFIRM, if viewer.is_held { "Play" } else { "Pause" }),
        (Actions::MENU_LEFT | Actions::MENU_RIGHT, "Step"),
        (Actions::MENU_UP | Actions::MENU_DOWN, "Speed"),
        (Actions::BACK, "Back"),
    ];
    let heading = if viewer.is_held {
        format!("Paused at tick {}", app.world().tick())
    } else {
        format!("▶ Speed {}%", viewer.speed())
    };
    let heading = format!("{}      {heading}", style::fit(app.world().level().name(), MIDDLE));
    Menu { heading, footer: prompts(app, &pairs), ..Menu::default() }
}

pub fn draw(menu: &Menu, progress: f64, canvas: &mut Canvas) {
    let bar = Rect::new(0, FRAME_HEIGHT - 19, FRAME_WIDTH, 2);
    canvas.draw(Draw::rect(bar, SLATE));
    canvas.draw(Draw::rect(Rect { w: (f64::from(bar.w) * progress) as i32, ..bar }, GOLD));
    style::text(&menu.heading, [MIDDLE, bar.y - 16], CENTRE, SNOW, canvas);
    style::footer(&menu.footer, canvas);
}
