//! Makes one frame as the open tools ask: without hidden layers, only as far as the stepper has
//! got, against the clock, and counting what is written.

use std::time::Duration;

use super::listed::Listed;
use super::panel;
use super::timing::Times;
use super::tools::Tools;
use crate::host::Clock;
use crate::raster::{Canvas, DrawList, Rect};
use crate::view::{Pass, Probe, Sways};

pub struct FrameProbe<'a> {
    tools: &'a mut Tools,
    clock: &'a dyn Clock,
    /// Each layer, and its first draw. Lava has two: its pools, and a flood in front.
    starts: Vec<(Pass, usize)>,
    /// The pass that is being timed, and since when.
    running: Option<(Pass, Duration)>,
    times: Times,
    /// What the frame shows, in the level's pixels.
    pub area: Rect,
}

impl<'a> FrameProbe<'a> {
    pub fn new(tools: &'a mut Tools, clock: &'a dyn Clock) -> Self {
        let (starts, area) = (Vec::with_capacity(Pass::COUNT), Rect::default());
        Self { tools, clock, starts, running: None, times: Times::default(), area }
    }

    /// Books the time so far to the pass that was running, and goes on to the next, if any.
    fn time(&mut self, next: Option<Pass>) {
        let now = self.clock.now();
        if let Some((pass, since)) = self.running {
            self.times[pass as usize] += (now - since).as_secs_f32() * 1e3;
        }
        self.running = next.map(|pass| (pass, now));
    }

    /// The draws of the layers that are on.
    fn shown<'b>(&self, list: &'b DrawList, sways: &Sways) -> Vec<Listed<'b>> {
        let ends = self.starts.iter().skip(1).map(|start| start.1).chain([list.draws().len()]);
        let layers = self.starts.iter().zip(ends);
        let passes = layers.flat_map(|(&(pass, start), end)| (start..end).map(move |_| pass));
        let draws = passes.zip(list.draws()).zip(sways.by_draw());
        let listed = draws.map(|((pass, (name, draw)), sway)| Listed { pass, name, draw, sway });
        let is_on = |pass| self.tools.layers.as_ref().is_none_or(|layers| layers.shows(pass));
        listed.filter(|it| is_on(it.pass)).collect()
    }
}

impl Probe for FrameProbe<'_> {
    fn prepare(&mut self, pass: Pass) {
        self.time(Some(pass));
    }

    fn layer(&mut self, pass: Pass, list: &DrawList) {
        self.starts.push((pass, list.draws().len()));
    }

    fn looks_behind_rock(&self) -> bool {
        self.tools.stepper.is_some() || self.tools.layers.is_some()
    }

    fn run(&mut self, list: &DrawList, sways: &Sways, area: Rect, canvas: &mut Canvas) {
        self.time(None);
        self.area = area;
        let mut draws = self.shown(list, sways);
        if let Some(stepper) = &mut self.tools.stepper {
            draws.truncate(stepper.study(&draws));
        }
        if draws.len() < list.draws().len() {
            panel::chequer(canvas.area(), canvas);
        }
        for layer in draws.chunk_by(|one, next| one.pass == next.pass) {
            self.time(Some(layer[0].pass));
            for listed in layer {
                match listed.sway {
                    Some(sway) => sway.run(canvas),
                    None => canvas.draw(*listed.draw),
                }
            }
        }
        self.time(None);

        self.tools.timing.iter_mut().for_each(|timing| timing.note(self.times));
        self.tools.heat.iter_mut().for_each(|heat| heat.count(&draws));
    }
}
