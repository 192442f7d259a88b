//! What the page sends, and what it gets back. `web/types.d.ts` has the same types.

use serde::{Deserialize, Serialize};

use super::lab::LabReport;
use crate::app::{App, DisplayOptions, Gesture, Screen};
use crate::sound::{Effect, Piece};

/// Each is answered with a [`Report`], unless it says otherwise.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Message {
    /// Time has passed. The reply has the pixels attached, if they are drawn anew.
    Frame {
        seconds: f64,
        may_draw: bool,
    },
    Key {
        code: String,
        key: String,
        down: bool,
    },
    Button {
        pad: usize,
        index: u16,
        standard: bool,
        down: bool,
    },
    Axis {
        pad: usize,
        index: u16,
        standard: bool,
        value: f32,
    },
    Unplugged {
        pad: usize,
    },
    Gesture {
        gesture: Gesture,
    },
    Focus {
        held: bool,
    },
    Hidden,
    Fullscreen {
        on: bool,
    },
    Notice {
        text: String,
    },
    /// A dropped or picked file, whose bytes are attached.
    Open {
        name: String,
    },
    /// The page's own address, which shared links lead to.
    Address {
        url: String,
    },
    /// What stands after the `#` of a link that has been followed.
    Link {
        code: String,
    },
    Export,
    Screenshot,
    Gif,
    /// Asks for the WGSL of a display shader.
    Shader {
        name: String,
    },
    /// Asks for the GLSL of one of the lab's own shaders.
    Lesson {
        name: String,
    },
    /// Asks for the text of a file whose bytes are attached, or why it has none.
    Text {
        name: String,
    },
    /// Runs the attached shader in the lab. The ending of `name` tells the language.
    Source {
        name: String,
    },
    /// Asks how a replay of a built-in level ends, and for the pixels of one tick.
    Prove {
        level: String,
        replay: String,
        tick: Option<u32>,
    },
    /// Starts a built-in level, and lets a replay play it.
    Follow {
        level: String,
        replay: String,
    },
}

/// All that the page should now show and play.
#[derive(Serialize)]
pub struct Report {
    title: String,
    screen: String,
    /// The words of the screen for a screen reader, if they may have changed.
    words: Option<String>,
    notice: Option<String>,
    display: DisplayOptions,
    xray: bool,
    lab: Option<LabReport>,
    /// Whether the editor is open, on top or under a trial run.
    editing: bool,
    /// Whether a line of text is being typed.
    typing: bool,
    unsaved: bool,
    /// Text for the clipboard.
    copied: Option<String>,
    /// Whether to let the player pick a file now.
    pick: bool,
    /// The arguments of `mixer_follow`, and of each `mixer_cue`.
    music: (usize, u8, f32, f32, f64),
    cues: Vec<(usize, f32, f32, f32)>,
    rumble: Option<Rumble>,
}

#[derive(Serialize)]
struct Rumble {
    pad: usize,
    strong: f32,
    weak: f32,
    milliseconds: u32,
}

impl Report {
    pub fn take(app: &mut App, with_words: bool) -> Self {
        let (piece, clock) = match app.soundtrack() {
            Some((_, clock)) => (Piece::ALL.len(), clock.unwrap_or(-1.0)),
            None => (place(Piece::ALL, app.music()), -1.0),
        };
        let volumes = app.volumes();
        let cues = std::iter::from_fn(|| app.next_cue());
        let cues = cues.map(|it| (place(Effect::ALL, it.effect), it.speed, it.gain, it.pan));
        Self {
            cues: cues.collect(),
            title: app.title().concat(),
            screen: format!("{:?}", app.screen()),
            words: with_words.then(|| words(app)),
            notice: app.notice().map(str::to_owned),
            display: app.display(),
            xray: app.shows_xray(),
            lab: LabReport::of(app),
            editing: app.holds_editor(),
            typing: app.takes_text(),
            unsaved: app.has_unsaved_work(),
            copied: app.take_copied(),
            pick: app.for_shell().take_wish_for_a_file(),
            music: (piece, app.is_in_danger().into(), volumes.music, volumes.effects, clock),
            rumble: app.take_rumble().map(|it| Rumble {
                pad: it.pad.0,
                strong: it.strong,
                weak: it.weak,
                milliseconds: it.duration.as_millis() as u32,
            }),
        }
    }
}

/// The chosen item comes first, since that is what a press changes.
fn words(app: &App) -> String {
    let chosen = app.chosen_item().map(|(label, value)| format!("> {label} {value}\n"));
    if app.screen() == Screen::Play {
        String::new()
    } else {
        chosen.unwrap_or_default() + &app.page_text()
    }
}

fn place<T: PartialEq>(all: &[T], one: T) -> usize {
    all.iter().position(|it| *it == one).unwrap_or_default()
}
