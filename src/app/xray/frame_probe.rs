//! Makes one frame as the open tools ask: without hidden layers, only as far as the stepper has
//! got, against the clock, and counting what is written.

use std::time::Duration;

use super::listed::Listed;
use super::panel;
use super::timing::Times;
use super::tools::Tools;
use crate::host::Clock;
use crate::raster::{Canvas, DrawList, Rect};
use crate::view::{Pass, Probe};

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
    fn shown<'b>(&self, list: &'b DrawList) -> Vec<Listed<'b>> {
        let ends = self.starts.iter().skip(1).map(|start| start.1).chain([list.draws().len()]);
        let is_on = |pass| self.tools.layers.as_ref().is_none_or(|layers| layers.shows(pass));
        let layers = self.starts.iter().zip(ends).filter(|((pass, _), _)| is_on(*pass));
        let draws = layers.flat_map(|(&(pass, start), end)| {
            list.draws()[start..end].iter().map(move |(name, draw)| Listed { pass, name, draw })
        });
        draws.collect()
    }
}

impl Probe for FrameProbe<'_> {
    fn prepare(&mut self, pass: Pass) {
        self.time(Some(pass));
    }

    fn layer(&mut self, pass: Pass, list: &DrawList) {
        self.starts.push((pass, list.draws().len()));
    }

    fn run(&mut self, list: &DrawList, area: Rect, canvas: &mut Canvas) {
        self.time(None);
        self.area = area;
        let mut draws = self.shown(list);
        if let Some(stepper) = &mut self.tools.stepper {
            draws.truncate(stepper.study(&draws));
        }
        if draws.len() < list.draws().len() {
            panel::chequer(canvas.area(), canvas);
        }
        for layer in draws.chunk_by(|one, next| one.pass == next.pass) {
            self.time(Some(layer[0].pass));
            layer.iter().for_each(|listed| canvas.draw(*listed.draw));
        }
        self.time(None);

        self.tools.timing.iter_mut().for_each(|timing| timing.note(self.times));
        self.tools.heat.iter_mut().for_each(|heat| heat.count(&draws));
    }
}
