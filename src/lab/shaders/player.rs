//! Decides which frames of a shader are drawn, and how large.
//!
//! For a file, each frame is drawn in full, however long that takes. On a screen, each call works
//! for a slice of time and shows the last frame that was finished, so a slow shader never holds the
//! window up. It is drawn with larger pixels instead, until it stands still.

use std::sync::Arc;
use std::time::Duration;

use super::game::Game;
use super::mouse::Mouse;
use crate::host::{Host, Jobs};
use crate::lab::effects::Moment;
use crate::lab::{FRAME, HEIGHT, WIDTH};
use crate::raster::{Canvas, Color, Draw, Rect, Surface};
use crate::shader::{CHANNELS, FRAME_RATE, Inputs, Progress, Renderer};

/// What a shader may take of the 16.7 ms between two frames of the screen.
const SLICE: Duration = Duration::from_millis(13);
/// The sides that a shader's pixel can have, in pixels of the frame.
const GRAINS: [usize; 6] = [1, 2, 3, 4, 6, 8];
/// The grain is chosen for frames that take this long, which is about 30 a second.
const SLOWEST: Duration = SLICE.saturating_mul(2);
/// For a file, a shader that reads the frame before starts from black this many frames earlier.
const MOST_FRAMES_BEFORE: i32 = 300;

#[derive(Clone)]
pub enum Pace {
    /// On the calling thread, unless there are jobs.
    Exact(Option<Arc<dyn Jobs>>),
    Live(Host),
}

struct Running {
    renderer: Renderer,
    shows_game: [bool; CHANNELS],
    /// What the last finished frame was drawn for.
    finished: Option<Inputs>,
    /// The frames that have been finished one after another, for a shader that reads the last.
    frames: i32,
}

/// A frame that has been begun.
struct Attempt {
    wanted: Inputs,
    grain: usize,
    spent: Duration,
    /// Whether it is of a picture that stands still, and so may take its time.
    is_refining: bool,
}

pub struct Player {
    running: Option<Running>,
    /// The last good shader, until its successor has finished a frame.
    before: Option<Running>,
    pub is_endless: bool,
    /// Whether the shader that runs is one that has been gone back to, and so has other knobs.
    has_gone_back: bool,
    attempt: Option<Attempt>,
    /// What a frame at full size has lately taken, in seconds.
    cost: f64,
    grain: usize,
    /// The last finished frame, in the top left.
    picture: Surface,
    picture_grain: usize,
    game: Option<Game>,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            running: None,
            before: None,
            is_endless: false,
            has_gone_back: false,
            attempt: None,
            cost: 0.0,
            grain: 1,
            picture: Surface::from_fn(WIDTH, HEIGHT, |_, _| Color::BLACK),
            picture_grain: 1,
            game: None,
        }
    }
}

/// The size of a picture whose pixels have sides of `grain` pixels of the frame.
pub fn size_at(grain: usize) -> [usize; 2] {
    [WIDTH, HEIGHT].map(|side| (side as usize).div_ceil(grain))
}

impl Player {
    pub fn play(&mut self, renderer: Renderer, shows_game: [bool; CHANNELS]) {
        if renderer.has_feedback() {
            // Its grain can only grow, so it starts afresh.
            (self.cost, self.grain) = (0.0, 1);
        }
        let old = self.running.replace(Running { renderer, shows_game, finished: None, frames: 0 });
        self.before = old.filter(|old| old.finished.is_some()).or(self.before.take());
        (self.attempt, self.is_endless, self.has_gone_back) = (None, false, false);
    }

    pub fn reduced_size(&self) -> Option<[usize; 2]> {
        (self.picture_grain > 1).then(|| size_at(self.picture_grain))
    }

    pub fn draw(&mut self, canvas: &mut Canvas, moment: &Moment, mouse: &mut Mouse, pace: &Pace) {
        match pace {
            Pace::Exact(jobs) => self.work_exactly(moment, mouse, jobs.as_deref()),
            Pace::Live(host) => self.work_a_slice(moment, mouse, host),
        }
        let [width, height] = size_at(self.picture_grain).map(|side| side as i32);
        let part = Draw::part(&self.picture, Rect { w: width, h: height, ..FRAME });
        canvas.draw(part.scale(self.picture_grain as f32));
    }

    fn wanted(&self, moment: &Moment, mouse: &mut Mouse) -> Inputs {
        let frame = (moment.time * FRAME_RATE).round() as i32;
        let mut wanted =
            Inputs { time: moment.time, frame, mouse: mouse.take(), ..Inputs::default() };
        match &self.running {
            Some(running) if self.has_gone_back => wanted.knobs = running.renderer.inputs().knobs,
            _ => wanted.knobs[..moment.values.len()].copy_from_slice(moment.values),
        }
        wanted
    }

    fn work_exactly(&mut self, moment: &Moment, mouse: &mut Mouse, jobs: Option<&dyn Jobs>) {
        let wanted = self.wanted(moment, mouse);
        let Some(running) = &mut self.running else { return };
        let mut first = wanted.frame;
        if running.renderer.has_feedback() {
            let earliest = (wanted.frame - MOST_FRAMES_BEFORE).max(0);
            let goes_on = |last: &Inputs| {
                last.knobs == wanted.knobs && (earliest..=wanted.frame).contains(&last.frame)
            };
            first = running.finished.filter(goes_on).map_or(earliest, |last| last.frame + 1);
            running.frames *= i32::from(first > earliest);
        }
        for frame in first..=wanted.frame {
            let is_stepped = self.running.as_ref().is_some_and(|it| it.renderer.has_feedback());
            let time = if is_stepped { frame as f32 / FRAME_RATE } else { wanted.time };
            self.begin(Inputs { time, frame, ..wanted }, 1, false);
            if self.work(jobs, &|| true) == Progress::Endless {
                return;
            }
        }
    }

    fn work_a_slice(&mut self, moment: &Moment, mouse: &mut Mouse, host: &Host) {
        let start = host.clock.now();
        let Some(running) = &self.running else { return };
        let has_feedback = running.renderer.has_feedback();
        let frame = (moment.time * FRAME_RATE).round() as i32;
        // A simulation must not run faster on a faster screen.
        let is_early = has_feedback && running.finished.is_some_and(|last| last.frame == frame);
        if !is_early && self.attempt.as_ref().is_none_or(|it| it.is_refining) {
            let wanted = self.wanted(moment, mouse);
            if running.finished != Some(wanted) {
                self.begin(wanted, self.grain, false);
            } else if self.picture_grain > 1 && self.attempt.is_none() {
                self.begin(wanted, 1, true);
            }
        }
        let Some(&Attempt { grain, spent, is_refining, .. }) = self.attempt.as_ref() else {
            return;
        };
        let begun = host.clock.now();
        let progress = self.work(Some(&*host.jobs), &|| host.clock.now() < start + SLICE);
        // A hiccup of the machine's is not the shader's fault.
        let spent = spent + (host.clock.now() - begun).min(SLICE + SLICE / 4);
        self.attempt.iter_mut().for_each(|attempt| attempt.spent = spent);
        let cost = spent.as_secs_f64() * (grain * grain) as f64;
        match (progress, &self.running) {
            _ if is_refining => {}
            (Progress::Finished, _) => {
                self.choose_grain(0.8 * self.cost + 0.2 * cost, has_feedback)
            }
            // It is far too slow at this grain, so there is no use in waiting for it.
            (Progress::Unfinished, Some(running)) if spent > 2 * SLOWEST => {
                self.choose_grain(cost / running.renderer.share_done().max(0.01), has_feedback);
                self.attempt.take_if(|_| self.grain > grain);
            }
            _ => {}
        }
    }

    /// A change of size wipes what a shader keeps in the frame before, so such a one `only_grows`.
    fn choose_grain(&mut self, cost: f64, only_grows: bool) {
        let fits = |&grain: &usize| {
            // Without a margin it would flicker between two.
            let margin = if grain < self.grain { 1.4 } else { 1.0 };
            (grain >= self.grain || !only_grows)
                && cost * margin < SLOWEST.as_secs_f64() * (grain * grain) as f64
        };
        (self.grain, self.cost) =
            (GRAINS.into_iter().find(fits).unwrap_or(GRAINS[GRAINS.len() - 1]), cost);
    }

    fn begin(&mut self, wanted: Inputs, grain: usize, is_refining: bool) {
        let Some(Running { renderer, shows_game, finished, frames }) = &mut self.running else {
            return;
        };
        for texture in
            renderer.channels.iter_mut().zip(*shows_game).filter(|it| it.1).flat_map(|it| it.0)
        {
            let frame = self.game.get_or_insert_with(Game::new).frame_at(wanted.time);
            texture.fill(WIDTH as usize, frame.as_bytes());
        }
        let (size, mouse) = (size_at(grain), wanted.mouse.map(|it| it / grain as f32));
        let mut inputs = Inputs { size, mouse, time_delta: 1.0 / FRAME_RATE, ..wanted };
        if renderer.has_feedback() {
            *frames *= i32::from(size == renderer.inputs().size);
            let passed = finished.map_or(1, |last| (wanted.frame - last.frame).clamp(1, 6));
            (inputs.frame, inputs.time_delta) = (*frames, passed as f32 / FRAME_RATE);
        }
        renderer.begin(inputs);
        self.attempt = Some(Attempt { wanted, grain, spent: Duration::ZERO, is_refining });
    }

    fn work(&mut self, jobs: Option<&dyn Jobs>, goes_on: &(dyn Fn() -> bool + Sync)) -> Progress {
        let Some(running) = &mut self.running else { return Progress::Unfinished };
        let progress = running.renderer.work(jobs, goes_on);
        match self.attempt.take_if(|_| progress != Progress::Unfinished) {
            Some(Attempt { wanted, grain, .. }) if progress == Progress::Finished => {
                (running.finished, running.frames) = (Some(wanted), running.frames + 1);
                running.renderer.copy_into(&mut self.picture);
                (self.picture_grain, self.before, self.is_endless) =
                    (grain, None, self.has_gone_back);
            }
            Some(_) => {
                self.is_endless = true;
                if let Some(before) = self.before.take() {
                    (self.running, self.has_gone_back) = (Some(before), true);
                    (self.cost, self.grain) = (0.0, self.picture_grain);
                }
            }
            None => {}
        }
        progress
    }
}
