//! What the page's code editor is told of the lab.

use serde::Serialize;

use crate::app::{App, Screen};

#[derive(Serialize)]
pub struct LabReport {
    /// Only the user's own shader has an ending in its name.
    name: &'static str,
    /// Whether it has a source to show. The other effects are written in Rust.
    shader: bool,
    time: f64,
    fault: Option<Fault>,
}

#[derive(Serialize)]
struct Fault {
    line: Option<usize>,
    column: Option<usize>,
    message: String,
}

impl LabReport {
    pub fn of(app: &App) -> Option<Self> {
        let lab = app.lab().filter(|_| app.screen() == Screen::Lab)?;
        let fault = lab.fault().map(|it| Fault {
            line: it.problem.line,
            column: it.problem.column,
            message: it.problem.message.clone(),
        });
        Some(Self { name: lab.name(), shader: lab.shows_shader(), time: lab.time(), fault })
    }
}
