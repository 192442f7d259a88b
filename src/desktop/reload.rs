//! Hands the player's own files to the game, the speakers and the GPU, and again when they change.

use std::time::{Duration, Instant};

use super::live_shader::LabWatcher;
use super::output::tell_fault;
use super::window::GameWindow;
use crate::app::App;
use crate::files::FileError;
use crate::lab::Lab;
use crate::workshop::Workshop;

/// How often watched files are looked at. A change shows after one to two of these.
const WATCH_PERIOD: Duration = Duration::from_millis(60);

pub struct Reloader {
    pub workshop: Workshop,
    /// `None` where nothing is watched.
    next_look: Option<Instant>,
    /// Whether the game has yet to get what the workshop holds.
    has_news: bool,
    shader_fault: Option<FileError>,
    lab: Option<LabWatcher>,
    /// The faults that the terminal has been told of, and that are not mended yet.
    told: Vec<FileError>,
}

impl Reloader {
    pub fn new(workshop: Workshop, watches: bool) -> Self {
        Self {
            workshop,
            next_look: watches.then(Instant::now),
            has_news: true,
            shader_fault: None,
            lab: None,
            told: Vec::new(),
        }
    }

    pub fn follow(&mut self, now: Instant, app: &mut App, window: &mut GameWindow) {
        if self.next_look.is_some_and(|due| now >= due) {
            self.next_look = Some(now + WATCH_PERIOD);
            self.has_news |= self.workshop.poll();
        }
        if let Some(lab) = app.for_shell().lab_mut().filter(|lab| lab.has_own_shader()) {
            self.lab.get_or_insert_with(|| LabWatcher::new(lab, now)).follow(lab, now);
        }
        let has_news = std::mem::take(&mut self.has_news);
        if has_news {
            window.use_shaders(&self.workshop.kit.shaders);
            app.for_shell().take_from(&mut self.workshop);
        }
        if has_news || self.shader_fault.as_ref() != window.shader_fault() {
            self.shader_fault = window.shader_fault().cloned();
            app.for_shell().show_faults(self.workshop.faults().chain(&self.shader_fault));
        }
        let in_lab = app.lab().and_then(Lab::fault);
        let faults = || self.workshop.faults().chain(&self.shader_fault).chain(in_lab);
        if !faults().eq(&self.told) {
            faults().filter(|fault| !self.told.contains(fault)).for_each(tell_fault);
            self.told = faults().cloned().collect();
        }
    }
}
