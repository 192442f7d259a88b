//! Pictures that the player saves. The last ten seconds are kept as buttons, in a play's reel, and
//! played again for a GIF by a job, so that neither keeping nor saving holds up play.

mod projector;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::files::{FileError, create_numbered};
use crate::host::{Finisher, Host, Storage};
use crate::view::animation::{Census, Gif};
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};
pub use projector::Film;
use projector::{DELAY, Projector};

type Saved = Result<PathBuf, FileError>;

/// Where GIFs go, and the one that is being made.
#[derive(Default)]
pub struct Clips {
    /// Empty for the working folder.
    pub folder: PathBuf,
    saving: Option<(Receiver<Saved>, Finisher)>,
}

impl Clips {
    /// Starts to save `film`, and gives what to tell the player.
    pub fn save(&mut self, film: Option<Film>, host: &Host) -> String {
        if self.saving.is_some() {
            return "The last GIF is still being saved.".to_owned();
        }
        let Some(film) = film else {
            return "There is nothing to save yet: play or watch a level.".to_owned();
        };
        let started = format!("Saving the last {:.1} seconds as a GIF…", film.seconds());
        let (folder, storage, (sender, result)) =
            (self.folder.clone(), host.storage.clone(), mpsc::channel());
        let mut develop = developer(film);
        let job = move || {
            develop().map_break(|gif| {
                let bytes = gif.encode().map_err(|problem| FileError::new(&folder, problem));
                let saved =
                    bytes.and_then(|bytes| save_numbered(&*storage, &folder, "gif", &bytes));
                // The window may be gone by now, and the notice with it.
                _ = sender.send(
                    saved.inspect_err(|error| _ = writeln!(io::stderr(), "warning: {error}")),
                );
            })
        };
        match host.jobs.start("gif", Box::new(job)) {
            Ok(finisher) => self.saving = Some((result, finisher)),
            Err(error) => return format!("The GIF could not be saved: {error}"),
        }
        started
    }

    /// What to tell of a GIF that is finished, or with `waits` of any that has been begun.
    pub fn collect(&mut self, waits: bool) -> Option<String> {
        let saved = match self.saving.take_if(|_| waits) {
            Some((result, finish)) => {
                finish();
                result.try_recv()
            }
            None => self.saving.as_ref()?.0.try_recv(),
        };
        let notice = match saved {
            Err(TryRecvError::Empty) => return None,
            Ok(Ok(path)) => format!("Saved {}", path.display()),
            Ok(Err(error)) => format!("The GIF could not be saved: {error}"),
            Err(TryRecvError::Disconnected) => "The GIF could not be saved.".to_owned(),
        };
        self.saving = None;
        Some(notice)
    }
}

/// Makes a GIF, a little with each call. The film runs twice: first to choose the colours, so that
/// no frame has to be kept.
fn developer(film: Film) -> impl FnMut() -> ControlFlow<Gif> {
    let (mut projector, mut census, mut gif) = (None, Census::new(), None::<Gif>);
    move || {
        let showing = projector.get_or_insert_with(|| Projector::new(&film)).step(&film, |frame| {
            match &mut gif {
                None => census.count(frame),
                Some(gif) => gif.add(frame),
            }
        });
        if showing.is_break() {
            if let Some(gif) = gif.take() {
                return ControlFlow::Break(gif);
            }
            let census = std::mem::replace(&mut census, Census::new());
            gif = Some(Gif::new([FRAME_WIDTH as u16, FRAME_HEIGHT as u16], DELAY, census));
            projector = None;
        }
        ControlFlow::Continue(())
    }
}

/// Saves `bytes` as the first `emberdeep-NNN.ending` that `folder` lacks, and gives its path.
pub fn save_numbered(
    storage: &dyn Storage,
    folder: &Path,
    ending: &str,
    mut bytes: &[u8],
) -> Saved {
    create_numbered(
        storage,
        |number| folder.join(format!("emberdeep-{number:03}.{ending}")),
        &mut bytes,
    )
}
