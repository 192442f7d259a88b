//! A trial run of the level that is being edited. It sets no records, and keeps the hero's path.

use std::sync::Arc;

use super::playing::{self, Occasion};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::hearing::Heard;
use crate::app::input::{Control, DeviceKind, Key, PadButton};
use crate::app::page::Page;
use crate::app::play::Play;
use crate::app::trail::Trail;
use crate::sim::{Event, Level, RunOutcome, Status};

/// Ten minutes of moving. More would only hide the level.
const MOST_POINTS: usize = 36_000;
pub const TO_THE_EDITOR: Control = Control::Key(Key::Place("Tab"));
/// The controls that started it, and Esc, whatever is bound to them.
const WAYS_BACK: [Control; 3] =
    [TO_THE_EDITOR, Control::Button(PadButton::Start), Control::Key(Key::Escape)];

pub fn open(level: &Arc<Level>, cx: &mut Context) -> Box<dyn Page> {
    cx.start(Play::of(level));
    (cx.kept.trail, cx.kept.heard) = (Trail::default(), Heard::default());
    let way_back = match cx.controls.last_used().kind() {
        DeviceKind::Keyboard => "[Tab] Back to the editor",
        DeviceKind::Pad => "[Start] Back to the editor",
    };
    playing::page(Rehearsal(way_back), None)
}

/// Holds the words that tell the way back.
struct Rehearsal(&'static str);

impl Occasion for Rehearsal {
    fn has_talk(&self) -> bool {
        true
    }

    fn keeps_records(&self) -> bool {
        false
    }

    fn pause(&self) -> Command {
        Command::Back
    }

    fn pauses_on(&self, control: Control) -> bool {
        WAYS_BACK.contains(&control)
    }

    fn follow(&mut self, outcome: RunOutcome, _: u32, cx: &mut Context) -> Option<Command> {
        let (world, trail) = (cx.play.world(), &mut cx.kept.trail);
        let middle = world.hero().body.center();
        if trail.path.last() != Some(&middle) && trail.path.len() < MOST_POINTS {
            trail.path.push(middle);
        }
        if world.events().contains(&Event::Died) {
            trail.deaths.push(middle);
        }
        if world.status() == Status::Won && trail.win.is_none() && !cx.play.attempt().is_assisted {
            trail.win = Some((Arc::clone(world.level()), cx.play.attempt().replay()));
        }
        (outcome == RunOutcome::Victory).then_some(Command::Back)
    }

    fn news(&self) -> &str {
        self.0
    }
}
