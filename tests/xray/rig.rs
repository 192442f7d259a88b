//! A game to press keys in and look at, and a plain view to hold its frames to.

use std::sync::Arc;
use std::time::Duration;

use emberdeep::app::saves::{Saves, Settings};
use emberdeep::app::{App, Direction, Input, Key};
use emberdeep::raster::Surface;
use emberdeep::sim::{Buttons, Level, World};
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH, Hud, View};

/// Something for every layer, and for both kinds of light.
pub const BUSY: &str = "\
rules: modern
name: Busy

########################################
#......................................#
#..........o..........b.......v........#
#.......-----..........................#
#..................o...................#
#....@..........B..........w.......o...#
#################+++####^^##############
########################################";

pub const HELP: Key = Key::Function(1);
pub const FREEZE: Key = Key::Function(2);
pub const STEP: Key = Key::Function(3);
pub const DRAWS: Key = Key::Function(4);
pub const HEAT: Key = Key::Function(5);
pub const LAYERS: Key = Key::Function(6);
pub const BOXES: Key = Key::Function(7);
pub const LENS: Key = Key::Function(8);
pub const TIME: Key = Key::Function(9);
pub const GIF: Key = Key::Function(10);
pub const HIDE: Key = Key::Letter('H');
pub const END: Key = Key::Place("End");
pub const LEFT: Key = Key::Arrow(Direction::Left);
pub const RIGHT: Key = Key::Arrow(Direction::Right);
pub const UP: Key = Key::Arrow(Direction::Up);
pub const DOWN: Key = Key::Arrow(Direction::Down);

/// Rounded up, so that each is sure to hold a tick.
const TICK: Duration = Duration::from_nanos(16_666_667);

pub fn level(text: &str) -> Arc<Level> {
    Arc::new(Level::parse("Test", text).unwrap())
}

pub fn blank() -> Surface {
    Surface::new(FRAME_WIDTH, FRAME_HEIGHT)
}

/// What a view that knows nothing of the X-ray draws, after right is held for so many ticks.
pub fn plain_frame(text: &str, ticks: u32) -> Surface {
    let mut world = World::new(level(text));
    let (mut view, mut frame) = (View::new(&world), blank());
    for _ in 0..ticks {
        world.step(Buttons::RIGHT);
        view.tick(&world);
    }
    view.draw(&world, 1.0, Hud::default(), &mut frame.canvas());
    frame
}

pub struct Rig(pub App);

impl Rig {
    /// At the title.
    pub fn with(change: impl FnOnce(&mut Settings)) -> Self {
        let mut saves = Saves::in_memory();
        saves.change_settings(change);
        let mut app = App::with_saves(saves);
        app.handle(Input::Focused(true));
        Self(app)
    }

    /// In the moment that [`plain_frame`] shows.
    pub fn playing(text: &str, ticks: u32) -> Self {
        let mut rig = Self::with(|settings| settings.timer = false);
        rig.0.play(vec![level(text)]);
        rig.hold(Key::Letter('D'), ticks);
        rig
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.0.advance(TICK));
        self
    }

    pub fn hold(&mut self, key: Key, ticks: u32) -> &mut Self {
        self.0.handle(Input::KeyDown(key));
        self.wait(ticks).0.handle(Input::KeyUp(key));
        self
    }

    pub fn tap(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().fold(self, |rig, &key| rig.hold(key, 0))
    }

    pub fn tick(&self) -> u32 {
        self.0.world().tick()
    }

    pub fn frame(&mut self) -> Surface {
        let mut frame = blank();
        self.0.draw(&mut frame.canvas());
        frame
    }

    /// The frame with the panels hidden.
    pub fn bare_frame(&mut self) -> Surface {
        let frame = self.tap(&[HIDE]).frame();
        self.tap(&[HIDE]);
        frame
    }

    pub fn words(&mut self) -> String {
        self.frame();
        self.0.xray_text().to_owned()
    }

    /// What a panel gives for `label`.
    #[track_caller]
    pub fn fact(&mut self, label: &str) -> String {
        let (words, start) = (self.words(), format!("{label}: "));
        let Some(value) = words.lines().find_map(|line| line.strip_prefix(&start)) else {
            panic!("no {label} in\n{words}");
        };
        value.to_owned()
    }

    /// The whole numbers in that.
    #[track_caller]
    pub fn numbers(&mut self, label: &str) -> Vec<i32> {
        let fact = self.fact(label);
        fact.split(|it: char| !it.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
    }
}
