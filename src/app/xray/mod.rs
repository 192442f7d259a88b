//! The X-ray: tools on the function keys that show how a level's frame is made.
//!
//! `keys` opens and steers them, `exposure` makes the frame as they ask, and each tool's own file
//! draws its panel. While all are shut, the game only asks [`Xray::is_open`].

mod boxes;
mod exposure;
mod heat;
mod help;
mod keys;
mod layers;
mod lens;
mod panel;
mod stepper;
mod timing;

use super::{App, Screen, screens};
use crate::raster::{Canvas, SimdLevel};
use exposure::Exposure;
use heat::Heat;
use keys::{Held, Tool};
use layers::Layers;
use lens::Lens;
use panel::Desk;
use stepper::Stepper;
use timing::Timing;

/// The X-ray's state.
#[derive(Default)]
pub(super) struct Xray {
    /// Whether any tool is.
    is_open: bool,
    tools: Tools,
    held: Vec<Held>,
    /// What the panels said in the last frame.
    words: String,
}

/// Each tool that is open. Shutting one undoes all that it did.
#[derive(Default)]
struct Tools {
    help: bool,
    frozen: bool,
    stepper: Option<Stepper>,
    heat: Option<Heat>,
    layers: Option<Layers>,
    boxes: bool,
    lens: Option<Lens>,
    timing: Option<Timing>,
    /// Whether the arrows move the lens when the stepper could use them too.
    lens_is_newer: bool,
    hides_panels: bool,
    panels_on_left: bool,
}

impl Tools {
    fn is_on(&self, tool: Tool) -> bool {
        match tool {
            Tool::Help => self.help,
            Tool::Freeze => self.holds_time(),
            Tool::Draws => self.stepper.is_some(),
            Tool::Heat => self.heat.is_some(),
            Tool::Layers => self.layers.is_some(),
            Tool::Boxes => self.boxes,
            Tool::Lens => self.lens.is_some(),
            Tool::Timing => self.timing.is_some(),
            Tool::Step | Tool::Gif => false,
        }
    }

    fn holds_time(&self) -> bool {
        self.frozen || self.stepper.is_some()
    }

    fn thaw(&mut self) {
        (self.frozen, self.stepper) = (false, None);
    }

    fn lens_has_arrows(&self) -> bool {
        self.lens.is_some() && (self.lens_is_newer || self.stepper.is_none())
    }
}

impl App {
    /// The words that the X-ray showed in the last frame, a line for each part.
    pub fn xray_text(&self) -> &str {
        if self.shows_xray() { &self.xray.words } else { "" }
    }

    pub(super) fn shows_xray(&self) -> bool {
        self.xray.is_open && self.can_be_xrayed()
    }

    fn can_be_xrayed(&self) -> bool {
        matches!(self.screen(), Screen::Play | Screen::Watch)
    }

    /// Draws the level as the tools ask, and then the tools.
    pub(super) fn draw_xray(&mut self, canvas: &mut Canvas) {
        // Boxes belong to a tick, so the picture under them must not lie between two.
        let is_on_tick = self.xray.tools.holds_time() || self.xray.tools.boxes;
        let fraction = if is_on_tick { 1.0 } else { self.fraction() };
        let tools = &mut self.xray.tools;
        let level = tools.timing.as_ref().map_or_else(SimdLevel::best, Timing::level);
        let mut exposure = Exposure::new(tools);
        level.for_new_canvases(|| {
            let (settings, names) = (self.saves.settings(), self.controls.button_names());
            let canvas = &mut canvas.clipped(canvas.area()).with_level(level);
            self.play.draw(fraction, settings, names, true, &mut exposure, canvas);
        });
        let (area, world) = (exposure.area, self.play.run().world());

        if let Some(lens) = &mut tools.lens {
            lens.look(canvas, tools.heat.as_ref());
        }
        if let Some(heat) = &tools.heat {
            heat.paint(canvas);
        }
        if tools.boxes {
            boxes::outline(world, area, canvas);
        }
        self.xray.words.clear();
        if !tools.hides_panels {
            self.draw_panels(fraction, canvas);
        }
    }

    fn draw_panels(&mut self, fraction: f64, canvas: &mut Canvas) {
        if self.screen() == Screen::Play {
            screens::draw(self, canvas);
        }
        let (tools, world) = (&mut self.xray.tools, self.play.run().world());
        tools.stepper.iter().for_each(|stepper| stepper.mark(canvas));
        tools.lens.iter().for_each(|lens| lens.mark(canvas));

        let [subject, _] = tools.lens.as_ref().map_or(self.play.hero_on_screen(fraction), Lens::at);
        tools.panels_on_left ^= Desk::would_cover(tools.panels_on_left, subject);
        let mut desk = Desk::new(tools.panels_on_left, &mut self.xray.words, canvas);
        // The tallest first, so that all fit at once.
        tools.timing.iter().for_each(|timing| timing.show(&mut desk));
        tools.stepper.iter().for_each(|it| it.show(!tools.lens_has_arrows(), &mut desk));
        if tools.boxes {
            boxes::show(world, &mut desk);
        }
        tools.lens.iter().for_each(|lens| lens.show(tools.lens_has_arrows(), &mut desk));
        tools.layers.iter().for_each(|layers| layers.show(&mut desk));
        tools.heat.iter().for_each(|heat| heat.show(&mut desk));
        help::show(tools, world.tick(), &mut desk);
    }
}
