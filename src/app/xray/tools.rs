//! The tools, and which of them are open.

use super::heat::Heat;
use super::layers::Layers;
use super::lens::Lens;
use super::stepper::Stepper;
use super::timing::Timing;

/// What a function key stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Help,
    Freeze,
    Step,
    Draws,
    Heat,
    Layers,
    Boxes,
    Lens,
    Timing,
    Gif,
}

impl Tool {
    /// From F1 on.
    pub const ALL: [Self; 10] = {
        use Tool::*;
        [Help, Freeze, Step, Draws, Heat, Layers, Boxes, Lens, Timing, Gif]
    };
}

/// Each tool that is open. Shutting one undoes all that it did.
#[derive(Default)]
pub struct Tools {
    pub help: bool,
    pub frozen: bool,
    pub stepper: Option<Stepper>,
    pub heat: Option<Heat>,
    pub layers: Option<Layers>,
    pub boxes: bool,
    pub lens: Option<Lens>,
    pub timing: Option<Timing>,
    /// Whether the arrows move the lens when the stepper could use them too.
    pub lens_is_newer: bool,
    pub hides_panels: bool,
    pub panels_on_left: bool,
}

impl Tools {
    pub fn is_on(&self, tool: Tool) -> bool {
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

    pub fn holds_time(&self) -> bool {
        self.frozen || self.stepper.is_some()
    }

    pub fn thaw(&mut self) {
        (self.frozen, self.stepper) = (false, None);
    }

    pub fn lens_has_arrows(&self) -> bool {
        self.lens.is_some() && (self.lens_is_newer || self.stepper.is_none())
    }

    /// Opens or shuts `tool`. A lens opens on the pixel `hero`.
    pub fn toggle(&mut self, tool: Tool, hero: [i32; 2]) {
        fn toggle<T>(tool: &mut Option<T>, open: impl FnOnce() -> T) {
            *tool = tool.is_none().then(open);
        }
        // The help makes way for what it has led to, and a tool that is chosen must be seen.
        self.help = tool == Tool::Help && (!self.help || self.hides_panels);
        self.hides_panels &= matches!(tool, Tool::Freeze | Tool::Step | Tool::Gif);
        match tool {
            Tool::Help | Tool::Gif => {}
            Tool::Freeze if self.holds_time() => self.thaw(),
            Tool::Freeze | Tool::Step => self.frozen = true,
            Tool::Draws => {
                toggle(&mut self.stepper, Stepper::new);
                self.lens_is_newer = false;
            }
            Tool::Heat => toggle(&mut self.heat, Heat::new),
            Tool::Layers => toggle(&mut self.layers, Layers::default),
            Tool::Boxes => self.boxes ^= true,
            Tool::Lens => {
                toggle(&mut self.lens, || Lens::new(hero));
                self.lens_is_newer = true;
            }
            Tool::Timing => toggle(&mut self.timing, Timing::new),
        }
    }
}
