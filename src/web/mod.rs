//! The thin shell around [`App`] in a browser. The page in `web/` sends it messages, and shows what
//! it replies. Neither decides anything about the game.

mod bridge;
mod files;
mod host;
mod input;
mod lab;
mod message;
mod mixer;
mod probe;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use crate::app::saves::{Folders, Saves};
use crate::app::{App, Input, Request, Screen};
use crate::assets;
use crate::files::read_text_in;
use crate::host::stepped::SteppedJobs;
use crate::host::{Clock, Host};
use crate::raster::Surface;
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};
use host::Browser;
use message::{Message, Report};

/// How long jobs may go on in a frame. Other messages give them none, since a mouse sends many.
const JOB_TIME: Duration = Duration::from_millis(4);

struct Shell {
    app: App,
    frame: Surface,
    browser: Arc<Browser>,
    jobs: Arc<SteppedJobs>,
    /// The screen whose words the page has.
    worded: Option<Screen>,
}

impl Shell {
    fn new() -> Self {
        let (browser, jobs) = (Arc::new(Browser::default()), Arc::new(SteppedJobs::default()));
        let host = Host { storage: browser.clone(), clock: browser.clone(), jobs: jobs.clone() };
        let mut app = App::with_saves(Saves::open_on(host, Folders::within(host::SAVES)));
        // Only a press can fill the screen.
        app.set_fullscreen(false);
        Self { app, frame: Surface::new(FRAME_WIDTH, FRAME_HEIGHT), browser, jobs, worded: None }
    }

    /// Acts on one message, and replies once.
    fn receive(&mut self, message: Message, attachment: &[u8]) {
        let is_frame = matches!(message, Message::Frame { .. });
        let mut draws = false;
        match message {
            Message::Frame { seconds, may_draw } => {
                self.app.advance(Duration::try_from_secs_f64(seconds).unwrap_or_default());
                let end = self.browser.now() + JOB_TIME;
                while self.jobs.step() && self.browser.now() < end {}
                draws = may_draw && self.app.needs_drawing();
            }
            Message::Key { code, key, down } => {
                input::key(&code, &key, down).for_each(|input| self.app.handle(input));
            }
            Message::Button { pad, index, standard, down } => {
                self.app.handle(input::button(pad, index, standard, down));
            }
            Message::Axis { pad, index, standard, value } => {
                self.app.handle(input::axis(pad, index, standard, value));
            }
            Message::Unplugged { pad } => self.app.handle(input::unplugged(pad)),
            Message::Gesture { gesture } => self.app.gesture(gesture),
            Message::Focus { held } => self.app.handle(Input::Focused(held)),
            Message::Hidden => {
                self.app.handle(Input::Minimized);
                // A hidden tab can be closed with no further word. One step writes a draft.
                self.jobs.step();
                self.app.saves().flush();
            }
            Message::Fullscreen { on } => self.app.set_fullscreen(on),
            Message::Notice { text } => self.app.notify(text),
            Message::Open { name } => self.open(&name, attachment),
            Message::Address { url } => self.app.for_shell().share_as_links_to(url),
            Message::Link { code } => self.app.for_shell().open_code(code),
            Message::Export => self.export(),
            Message::Screenshot => self.app.for_shell().request_screenshot(),
            Message::Gif => self.app.for_shell().save_clip(),
            Message::Shader { name } => {
                let source = |name| assets::text(&format!("shaders/{name}.wgsl"));
                return reply(&[source("common"), source(&name)].concat(), &[]);
            }
            Message::Lesson { name } => {
                return reply(&assets::text(&format!("shaders/{name}.glsl")), &[]);
            }
            Message::Text { name } => {
                let text = read_text_in(&*self.browser, &self.browser.offer(&name, attachment));
                return reply(&text.map_err(|error| error.problem.message), &[]);
            }
            Message::Source { name } => {
                self.app
                    .for_shell()
                    .run_shader(Path::new(&name), &String::from_utf8_lossy(attachment));
            }
            Message::Prove { level, replay, tick } => {
                let proof = probe::prove(&level, &replay, tick, &mut self.frame);
                return reply(&proof, self.frame.as_bytes());
            }
            Message::Follow { level, replay } => probe::follow(&level, &replay, &mut self.app),
        }
        self.serve_requests();
        if draws {
            self.app.draw(&mut self.frame.canvas());
        }
        let screen = self.app.screen();
        // The editor's verdict comes with no press.
        let has_news =
            self.worded.replace(screen) != self.worded || !is_frame || screen == Screen::Editor;
        let pixels = if draws { self.frame.as_bytes() } else { &[] };
        reply(&Report::take(&mut self.app, has_news), pixels);
    }

    fn serve_requests(&mut self) {
        while let Some(request) = self.app.next_request() {
            match request {
                Request::Screenshot => self.save_screenshot(),
                Request::SaveRecording(_) | Request::Quit => {}
            }
        }
    }
}

fn reply<T: Serialize>(value: &T, pixels: &[u8]) {
    #[derive(Serialize)]
    #[serde(tag = "type", rename = "reply")]
    struct Reply<'a, T> {
        value: &'a T,
    }
    bridge::tell(&Reply { value }, pixels);
}
