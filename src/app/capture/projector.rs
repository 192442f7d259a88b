//! Plays a reel again through a [`Play`] of its own, and draws its last ten seconds as a GIF.

use std::path::Path;
use std::sync::Arc;

use super::reel::{CLIP_TICKS, Reel};
use crate::app::play::{Mode, Play};
use crate::app::saves::Settings;
use crate::app::screens;
use crate::files::FileError;
use crate::raster::Surface;
use crate::sim::{Buttons, Progress, TICKS_PER_SECOND};
use crate::view::animation::write_gif;
use crate::view::{Art, ButtonNames, FRAME_HEIGHT, FRAME_WIDTH, Wipe};

/// How long a frame shows, in the hundredths of a second that a GIF counts in.
const DELAY: u16 = 3;
/// Moments count in hundredths of a tick, so that each frame falls on a whole one.
const TICK: usize = 100;
const FRAME: usize = DELAY as usize * TICKS_PER_SECOND as usize;

/// A copy of all that a clip depends on.
pub struct Film {
    reel: Reel,
    mode: Mode,
    ghost: Option<Vec<Buttons>>,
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
        (play.reel.ticks() > 0).then(|| {
            let mut settings = settings.clone();
            // The player may have rewound, and then switched that off.
            settings.assists.rewind = true;
            let (reel, ghost) = (play.reel.clone(), play.ghost_buttons().map(<[_]>::to_vec));
            Self {
                reel,
                mode: play.mode,
                ghost,
                settings,
                names: names.clone(),
                art: Arc::clone(art),
            }
        })
    }

    fn ticks(&self) -> usize {
        self.reel.ticks().min(CLIP_TICKS)
    }

    pub fn seconds(&self) -> f64 {
        self.ticks() as f64 / f64::from(TICKS_PER_SECOND)
    }

    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        write_gif(path, [FRAME_WIDTH as u16, FRAME_HEIGHT as u16], DELAY, |show| self.project(show))
    }

    fn project(&self, show: &mut dyn FnMut(&Surface)) {
        // Counted back from the end, so that the last frame is the moment of the key press.
        let (end, frames) = (self.reel.ticks() * TICK, (self.ticks() * TICK).div_ceil(FRAME));
        let mut moments = (0..frames).rev().map(|to_come| end - to_come * FRAME).peekable();
        let mut frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
        let (mut wipe, mut now) = (Wipe::default(), 0);
        for take in &self.reel.takes {
            let mut play = Play::again(self.mode, take.start.clone(), self.ghost.clone());
            play.set_art(&self.art);
            for &what in &take.moves {
                if matches!(play.redo(what, &self.settings), Progress::Retry | Progress::NextLevel)
                {
                    wipe.open();
                }
                wipe.tick((self.mode != Mode::Watch).then(|| play.run().world()));
                now += TICK;
                if let Some(moment) = moments.next_if(|&moment| moment <= now) {
                    let fraction = 1.0 - (now - moment) as f64 / TICK as f64;
                    let canvas = &mut frame.canvas();
                    play.draw(fraction, &self.settings, &self.names, true, &mut (), canvas);
                    screens::draw_over_play(&play, canvas);
                    wipe.draw(play.hero_on_screen(fraction), fraction, canvas);
                    show(&frame);
                }
            }
            wipe.open();
        }
    }
}
