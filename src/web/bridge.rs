//! Every function that the module exports or imports. `web/page/module.js` is the other side.
//!
//! Both ways, a message is JSON with an attachment of bytes. The sound's thread has an instance of
//! the module to itself, and no text decoder, so its functions take only numbers.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Shell;
use super::mixer::Mixer;
use crate::sound::{Cue, Effect, Piece};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Gives the length of the answer, which `page_answer` then copies.
    fn page_ask(json: *const u8, json_len: usize, bytes: *const u8, bytes_len: usize) -> usize;
    fn page_answer(into: *mut u8);
    safe fn page_milliseconds() -> f64;
}

thread_local! {
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
    static SHELL: RefCell<Shell> = RefCell::new(Shell::new());
    static MIXER: RefCell<Mixer> = RefCell::new(Mixer::new());
}

/// What the module can ask of the page.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Question<'a> {
    /// For the stored text, if there is any.
    Read {
        key: &'a str,
    },
    /// Stores the attachment. The answer is why that failed, if it did.
    Write {
        key: &'a str,
    },
    Remove {
        key: &'a str,
    },
    /// For when it was last written, in milliseconds since 1970, if that is known.
    Changed {
        key: &'a str,
    },
    Keys,
    /// Hands the attachment to the player.
    Download {
        name: &'a str,
    },
    Panic {
        text: String,
    },
}

/// Gives the length of the answer, which is 0 for none.
pub fn tell(message: &impl Serialize, attachment: &[u8]) -> usize {
    let json = serde_json::to_vec(message).expect("messages are plain data");
    // SAFETY: the page only reads these two slices, and is done with the first when it returns.
    unsafe { page_ask(json.as_ptr(), json.len(), attachment.as_ptr(), attachment.len()) }
}

pub fn ask<T: DeserializeOwned>(question: &Question, attachment: &[u8]) -> Option<T> {
    let mut answer = vec![0; tell(question, attachment)];
    // SAFETY: the page writes as many bytes as it has just said.
    unsafe { page_answer(answer.as_mut_ptr()) };
    serde_json::from_slice(&answer).ok()
}

pub fn now() -> Duration {
    Duration::from_secs_f64(page_milliseconds() / 1000.0)
}

// SAFETY, for each `no_mangle` below: nothing else in the module has a name that starts so.

/// Has panics told to the page. It is called first.
#[unsafe(no_mangle)]
extern "C" fn shell_start() {
    std::panic::set_hook(Box::new(|panic| {
        _ = tell(&Question::Panic { text: panic.to_string() }, &[])
    }));
}

/// Makes room for a message and its attachment, which the page then writes there.
#[unsafe(no_mangle)]
extern "C" fn shell_inbox(len: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.resize(len, 0);
        inbox.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn shell_receive(json_len: usize) {
    INBOX.with_borrow(|inbox| {
        let (json, attachment) = inbox.split_at(json_len);
        let message =
            serde_json::from_slice(json).expect("the page and the module are of one build");
        SHELL.with_borrow_mut(|shell| shell.receive(message, attachment));
    });
}

/// A `piece` past the last stands for the demo, whose `clock` is negative while it stands still.
#[unsafe(no_mangle)]
extern "C" fn mixer_follow(piece: usize, is_in_danger: bool, music: f32, effects: f32, clock: f64) {
    MIXER.with_borrow_mut(|mixer| {
        mixer.follow(Piece::ALL.get(piece).copied(), is_in_danger, [music, effects]);
        mixer.lead((clock >= 0.0).then_some(clock));
    });
}

#[unsafe(no_mangle)]
extern "C" fn mixer_cue(effect: usize, speed: f32, gain: f32, pan: f32) {
    MIXER
        .with_borrow_mut(|mixer| mixer.play(Cue { effect: Effect::ALL[effect], speed, gain, pan }));
}

/// The next `count` pairs of left and right samples.
#[unsafe(no_mangle)]
extern "C" fn mixer_mix(count: usize) -> *const [f32; 2] {
    MIXER.with_borrow_mut(|mixer| mixer.mix(count).as_ptr())
}
