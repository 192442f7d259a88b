//! Plays a reel again through a [`Play`] of its own, a tick at a time, and shows the frames of its
//! last ten seconds.

use std::ops::ControlFlow;
use std::sync::Arc;

use crate::app::play::reel::{CLIP_TICKS, Move, Reel};
use crate::app::play::{Extras, Play};
use crate::app::saves::Settings;
use crate::raster::Surface;
use crate::sim::{Buttons, RunOutcome, TICKS_PER_SECOND};
use crate::view::{Art, ButtonNames, FRAME_HEIGHT, FRAME_WIDTH, Wipe};

/// How long a frame shows, in the hundredths of a second that a GIF counts in.
pub const DELAY: u16 = 3;
/// Moments count in hundredths of a tick, so that each frame falls on a whole one.
const TICK: usize = 100;
const FRAME: usize = DELAY as usize * TICKS_PER_SECOND as usize;

/// A copy of all that a clip depends on.
pub struct Film {
    reel: Reel,
    extras: Extras,
    ghost: Option<(Vec<Buttons>, bool)>,
    settings: Settings,
    names: ButtonNames,
    art: Arc<Art>,
}

impl Film {
    /// `None` if no tick has been played.
    pub fn of(
        play: &Play,
        settings: &Settings,
        names: &ButtonNames,
        art: &Arc<Art>,
    ) -> Option<Self> {
        (play.reel().ticks() > 0).then(|| Self {
            reel: play.reel().clone(),
            // The player may have rewound, and then switched that off.
            extras: Extras { keeps_past: true, ..play.extras },
            ghost: play.rival(),
            settings: settings.clone(),
            names: names.clone(),
            art: Arc::clone(art),
        })
    }

    fn ticks(&self) -> usize {
        self.reel.ticks().min(CLIP_TICKS)
    }

    pub fn seconds(&self) -> f64 {
        self.ticks() as f64 / f64::from(TICKS_PER_SECOND)
    }

    fn begin_take(&self, take: usize) -> Play {
        let mut play = Play::new(self.reel.takes[take].start.clone());
        play.extras = self.extras;
        play.dress(&self.art, &self.settings, &self.names);
        self.ghost.iter().for_each(|(buttons, asked_for)| play.race(buttons.clone(), *asked_for));
        play
    }
}

/// How far a showing of a film has got.
pub struct Projector {
    play: Play,
    take: usize,
    moves_done: usize,
    ticks_left: usize,
    frames_left: usize,
    wipe: Wipe,
    frame: Surface,
}

impl Projector {
    pub fn new(film: &Film) -> Self {
        Self {
            play: film.begin_take(0),
            take: 0,
            moves_done: 0,
            ticks_left: film.reel.ticks(),
            frames_left: (film.ticks() * TICK).div_ceil(FRAME),
            wipe: Wipe::default(),
            frame: Surface::new(FRAME_WIDTH, FRAME_HEIGHT),
        }
    }

    /// Plays one tick, and calls `show` if a frame falls in it. It breaks after the last frame.
    pub fn step(&mut self, film: &Film, show: impl FnOnce(&Surface)) -> ControlFlow<()> {
        let Some(frames_to_come) = self.frames_left.checked_sub(1) else {
            return ControlFlow::Break(());
        };
        while self.moves_done == film.reel.takes[self.take].moves.len() {
            (self.take, self.moves_done) = (self.take + 1, 0);
            self.play = film.begin_take(self.take);
            self.wipe.open();
        }
        let (what, overlay) = film.reel.takes[self.take].moves[self.moves_done];
        (self.moves_done, self.ticks_left) = (self.moves_done + 1, self.ticks_left - 1);
        self.play.overlay = overlay;
        match what {
            Move::Step(buttons) => {
                if matches!(self.play.step(buttons), RunOutcome::Retry | RunOutcome::NextLevel) {
                    self.play.dress(&film.art, &film.settings, &film.names);
                    self.wipe.open();
                }
            }
            Move::Rewind => self.play.step_back(),
            Move::Restart => {}
        }
        self.wipe.tick(film.extras.wipes.then(|| self.play.world()));

        // Counted back from the end, so that the last frame is the moment of the key press.
        if let Some(past) = (frames_to_come * FRAME).checked_sub(self.ticks_left * TICK) {
            let (fraction, canvas) = (1.0 - past as f64 / TICK as f64, &mut self.frame.canvas());
            self.play.draw(fraction, Some(self.play.hud()), &mut (), canvas);
            overlay.draw(canvas);
            self.wipe.draw(self.play.hero_on_screen(fraction), fraction, canvas);
            show(&self.frame);
            self.frames_left -= 1;
        }
        ControlFlow::Continue(())
    }
}
