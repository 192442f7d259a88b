//! A level's backdrop and weather with no level before them, through a camera that goes anywhere.

use std::sync::Arc;

use super::level_look::LevelLook;
use super::{Art, FRAME_HEIGHT, FRAME_WIDTH, FrameContext, TICK_SECONDS, TILE, View, air};
use crate::raster::{Canvas, Rect};
use crate::sim::{Level, World};

/// The height of the empty level that it is the backdrop of, in cells.
const ROWS: i32 = 64;

pub(crate) struct Panorama {
    world: World,
    view: View,
    look: LevelLook,
}

impl Panorama {
    /// An empty level with these values in the headers of the same names, or what is wrong with one.
    pub fn level(backdrop: &str, tint: &str, weather: &str) -> Result<Arc<Level>, String> {
        let air = "..\n".repeat(ROWS as usize - 2);
        let text = format!(
            "rules: ember\nbackdrop: {backdrop}\ntint: {tint}\nweather: {weather}\n\n{air}@o\n##"
        );
        let level = Level::parse("", &text).map_err(|it| it.message)?;
        let fault = level.warnings().first().map(|warning| warning.message.clone());
        fault.map_or(Ok(Arc::new(level)), Err)
    }

    pub fn new(level: &Arc<Level>, art: &Arc<Art>) -> Self {
        let world = World::new(Arc::clone(level));
        Self { view: View::new(&world), look: LevelLook::paint(level, art), world }
    }

    /// Draws a frame with the camera so many pixels to the right of the level's floor, and above it.
    pub fn draw(&mut self, [right, up]: [i32; 2], seconds: f64, canvas: &mut Canvas) {
        let area = Rect::new(right, ROWS * TILE - FRAME_HEIGHT - up, FRAME_WIDTH, FRAME_HEIGHT);
        let context = self.view.context(&self.world, &self.look, 0.0);
        let context = FrameContext { area, fraction: seconds / TICK_SECONDS, ..context };
        let mut list = std::mem::take(&mut self.view.list).recycle();
        self.look.backdrop.list(context, &mut |name, draw| list.push(name, draw));
        air::list(context, &mut list);
        list.run(canvas);
        self.view.list = list.recycle();
    }
}
