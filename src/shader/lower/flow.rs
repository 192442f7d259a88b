//! Keeps track of what each variable holds, where the ways of pixels part and meet again.
//!
//! A variable has no place of its own while the shader runs. It only names values, so storing and
//! loading cost nothing. Where ways meet with different values, each moves its own into a new one.

use std::rc::Rc;

use super::builder::{Assignment, Builder, Label, Level, Line, Value};
use crate::shader::run::program::Op;

/// The parts of each variable. The last belong to the function that was called last.
pub type Variables = Vec<Rc<Vec<Value>>>;

/// A place further on, where ways meet.
struct Meeting {
    label: Label,
    ways: Vec<Way>,
    jumps: usize,
    /// How many variables there were when it opened, and how much was known.
    variables: usize,
    knowledge: usize,
}

struct Way {
    edge: usize,
    depth: usize,
    variables: Variables,
}

pub struct Flow {
    pub code: Builder,
    pub variables: Variables,
    /// False after a jump, until a place that something leads to.
    pub is_reached: bool,
    /// The moves for which each [`Line::Edge`] stands.
    pub edges: Vec<Vec<Assignment>>,
    pub labels: usize,
    /// Those still to come, with the nearest last.
    meetings: Vec<Meeting>,
}

/// A meeting's place among those to come.
#[derive(Clone, Copy)]
pub struct Target(usize);

impl Flow {
    pub fn new() -> Self {
        let (variables, edges, meetings) = Default::default();
        Self { code: Builder::new(), variables, is_reached: true, edges, labels: 0, meetings }
    }

    pub fn declare(&mut self, parts: Vec<Value>) -> usize {
        self.variables.push(Rc::new(parts));
        self.variables.len() - 1
    }

    /// Announces a meeting, which [`Flow::meet`] will come to.
    pub fn open(&mut self) -> Target {
        let (label, variables, knowledge) =
            (self.labels, self.variables.len(), self.code.knowledge());
        self.labels += 1;
        self.code.lines().push(Line::Open(label));
        self.meetings.push(Meeting { label, ways: Vec::new(), jumps: 0, variables, knowledge });
        Target(self.meetings.len() - 1)
    }

    fn add_way(&mut self, target: Target) {
        let (meeting, edge) = (&mut self.meetings[target.0], self.edges.len());
        self.edges.push(Vec::new());
        self.code.lines().push(Line::Edge(edge));
        self.code.effort += 4 + meeting.variables / 8;
        let variables = self.variables[..meeting.variables].to_vec();
        meeting.ways.push(Way { edge, depth: self.code.depth(), variables });
    }

    pub fn jump(&mut self, target: Target) {
        if std::mem::take(&mut self.is_reached) {
            self.add_way(target);
            self.meetings[target.0].jumps += 1;
            self.code.lines().push(Line::Jump(self.meetings[target.0].label));
        }
    }

    pub fn jump_unless(&mut self, condition: Value, target: Target) {
        match self.code.constant(condition) {
            Some(0) => self.jump(target),
            None if self.is_reached => {
                self.add_way(target);
                self.meetings[target.0].jumps += 1;
                self.code.lines().push(Line::Branch(condition, self.meetings[target.0].label));
            }
            _ => {}
        }
    }

    /// Comes to the meeting that was opened last.
    pub fn meet(&mut self) {
        if self.is_reached {
            self.add_way(Target(self.meetings.len() - 1));
        }
        let Meeting { label, ways, mut jumps, knowledge, variables } =
            self.meetings.pop().expect("one was opened");
        if self.code.lines().pop_if(|last| matches!(last, Line::Jump(to) if *to == label)).is_some()
        {
            jumps -= 1;
        }
        if jumps > 0 {
            self.code.lines().push(Line::Label(label));
            self.code.forget(knowledge);
        }
        self.is_reached = !ways.is_empty();
        self.variables.truncate(variables);
        let (Some(first), depth) = (ways.first(), self.code.depth()) else { return };
        for (variable, parts) in first.variables.iter().enumerate() {
            self.variables[variable] = Rc::clone(parts);
            let is_shared = |way: &Way| Rc::ptr_eq(&way.variables[variable], parts);
            if ways.iter().all(is_shared) && ways.iter().any(|way| way.depth == depth) {
                continue;
            }
            self.code.effort += parts.len() * ways.len() / 8;
            for (part, &value) in parts.iter().enumerate() {
                // What a loop makes is made anew for the pixels that are still in it.
                let lasts = self.code.facts[value].depth <= depth;
                if lasts && ways.iter().all(|way| way.variables[variable][part] == value) {
                    continue;
                }
                let out = self.code.fresh(depth);
                self.code.effort += 8 * ways.len();
                for (number, way) in ways.iter().enumerate() {
                    let op = if number == 0 && way.depth == depth { Op::Copy } else { Op::Move };
                    let operands = vec![way.variables[variable][part]];
                    self.edges[way.edge].push(Assignment {
                        out,
                        op,
                        operands,
                        meeting: Some(label),
                    });
                }
                Rc::make_mut(&mut self.variables[variable])[part] = out;
            }
        }
    }

    /// Gives each variable what it holds now where `condition` is false, and else what it `held`.
    pub fn choose(&mut self, condition: Value, held: &Variables) {
        for (now, held) in self.variables.iter_mut().zip(held) {
            if !Rc::ptr_eq(now, held) {
                *now = Rc::new(self.code.each(Op::Select, &[&[condition], held, now]));
            }
        }
    }

    /// Starts a loop in which these variables may change. The result is for [`Flow::repeat`].
    pub fn begin_loop(&mut self, changing: &[usize]) -> Variables {
        let depth = self.code.depth() + 1;
        for &variable in changing {
            for part in Rc::make_mut(&mut self.variables[variable]) {
                let out = self.code.fresh(depth);
                self.code.lines().push(copy(out, std::mem::replace(part, out)));
            }
        }
        self.code.levels.push(Level::default());
        self.code.lines().push(Line::Loop);
        changing.iter().map(|&variable| Rc::clone(&self.variables[variable])).collect()
    }

    pub fn repeat(&mut self, changing: &[usize], at_start: &Variables) {
        if std::mem::take(&mut self.is_reached) {
            let outs: Vec<Value> = at_start.iter().flat_map(|it| it.iter().copied()).collect();
            let now = changing.iter().flat_map(|&it| self.variables[it].iter().copied());
            let mut copies: Vec<_> =
                outs.iter().copied().zip(now).filter(|(a, b)| a != b).collect();
            // Two may change places, so those are set aside first. `outs` is in order.
            for (_, value) in copies.iter_mut().filter(|(_, it)| outs.binary_search(it).is_ok()) {
                let aside = self.code.fresh(self.code.depth());
                self.code.lines().push(copy(aside, std::mem::replace(value, aside)));
            }
            self.code.lines().extend(copies.into_iter().map(|(out, value)| copy(out, value)));
        }
        self.code.lines().push(Line::Repeat);
        self.code.forget(0);
        let level = self.code.levels.pop().expect("a loop was begun");
        self.code.lines().extend(level.lines);
    }
}

fn copy(out: Value, value: Value) -> Line {
    Line::Set(Assignment { out, op: Op::Copy, operands: vec![value], meeting: None })
}
