//! `emberdeep review`: tells a level's author how fair it is, from a replay that wins it.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::output::{Failure, json_line, open_with_replay};
use crate::sim::Status;
use crate::solve::review::{Findings, Review};
use crate::view::Foresight;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A level file, or the id of a built-in level such as 1-03
    level: PathBuf,
    /// Buttons that win it
    #[arg(long, value_name = "FILE")]
    replay: PathBuf,
    /// Do not solve the level from each checkpoint, which is the slow part
    #[arg(long)]
    quick: bool,
    /// Print a line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    ticks: u32,
    shortest_hold: u32,
    gem: bool,
    /// The ticks from the start to each checkpoint in turn, and on to the end.
    sections: Vec<u32>,
    presses: usize,
    forgiveness: f64,
    tight: Vec<Place>,
    faults: Vec<String>,
    notes: Vec<String>,
    /// How many landings and dangers the hero reaches.
    sights: u32,
    /// Those of them that were on screen for less than half a second.
    late: Vec<LateSight>,
    /// The share of the frame that solid rock takes, on average.
    rock: f64,
}

#[derive(Serialize)]
struct LateSight {
    what: &'static str,
    #[serde(flatten)]
    place: Place,
    /// For how many ticks it had been on screen.
    shown: u32,
}

#[derive(Serialize)]
struct Place {
    tick: u32,
    column: i32,
    row: i32,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let (level, replay) = open_with_replay(&args.level, Some(&args.replay))?;
    let review = Review::new(&level, &replay);
    let report = Report::of(&review, &Foresight::along(&level, &replay), args.quick);
    let out = &mut io::stdout().lock();
    Ok(if args.json { json_line(out, &report) } else { report.write(out) }?)
}

impl Report {
    fn of(review: &Review, foresight: &Foresight, is_quick: bool) -> Self {
        let ticks = review.end.tick();
        let marks: Vec<_> = review.stops.iter().map(|stop| stop.tick).chain([ticks]).collect();
        let tight = review.presses.iter().filter(|press| !press.is_forgiven);
        let notes = review.stops.iter().filter(|stop| stop.unguarded > 0).map(|stop| {
            let ((column, row), count) = (stop.cell, stop.unguarded);
            format!(
                "the checkpoint at {column},{row} does not wait for {count} of the things taken \
                 before it, so there must be a way back to them"
            )
        });
        let findings = if is_quick { Findings::default() } else { review.search() };
        let refusals = findings.unsearched.iter().map(|stop| {
            let (column, row) = stop.cell;
            format!(
                "the way on from the checkpoint at {column},{row} was not searched: the level is \
                 too large for the solver's memory"
            )
        });
        let late = foresight.late.iter().map(|late| LateSight {
            what: late.what,
            place: Place { tick: late.tick, column: late.cell[0], row: late.cell[1] },
            shown: late.shown,
        });
        Self {
            ticks,
            shortest_hold: review.shortest_hold,
            gem: review.end.has_gem(),
            sections: marks.windows(2).map(|pair| pair[1] - pair[0]).collect(),
            presses: review.presses.len(),
            forgiveness: review.forgiveness(),
            tight: tight
                .map(|press| Place { tick: press.tick, column: press.cell.0, row: press.cell.1 })
                .collect(),
            faults: faults(review, &findings),
            notes: notes.chain(refusals).collect(),
            sights: foresight.sights,
            late: late.collect(),
            rock: foresight.rock,
        }
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let gem = if self.gem { ", with the gem" } else { "" };
        writeln!(
            out,
            "{} ticks{gem}; buttons held for at least {}",
            self.ticks, self.shortest_hold
        )?;
        writeln!(out, "ticks between checkpoints: {:?}", self.sections)?;
        writeln!(out, "forgiveness: {:.0}% of {} presses", 100.0 * self.forgiveness, self.presses)?;
        for Place { tick, column, row } in &self.tight {
            writeln!(out, "tight: the press at tick {tick}, at {column},{row}")?;
        }
        let (in_time, rock) = (self.sights as usize - self.late.len(), 100.0 * self.rock);
        writeln!(
            out,
            "camera: {in_time} of {} landings and dangers shown in time; {rock:.0}% rock",
            self.sights
        )?;
        for LateSight { what, place: Place { tick, column, row }, shown } in &self.late {
            writeln!(
                out,
                "late: the {what} at {column},{row}, reached at tick {tick}, shows for {shown} ticks"
            )?;
        }
        self.notes.iter().try_for_each(|note| writeln!(out, "note: {note}"))?;
        self.faults.iter().try_for_each(|fault| writeln!(out, "fault: {fault}"))
    }
}

fn faults(review: &Review, findings: &Findings) -> Vec<String> {
    let mut faults = Vec::new();
    if review.end.status() != Status::Won {
        faults.push("the replay does not win".to_owned());
    }
    for actor in review.end.actors() {
        if actor.is_dark_checkpoint() {
            let middle = actor.hitbox().center();
            let (column, row) = (middle.x as i32, middle.y as i32);
            faults.push(format!("the replay never lights the checkpoint at {column},{row}"));
        }
    }
    for stop in &review.stops {
        let (column, row) = stop.cell;
        if !stop.is_safe {
            faults.push(format!("standing still for 3 seconds at {column},{row} kills"));
        }
        if findings.dead_ends.iter().any(|dead_end| std::ptr::eq(*dead_end, stop)) {
            faults.push(format!("no win was found from the checkpoint at {column},{row}"));
        }
    }
    faults
}
