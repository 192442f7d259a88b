//! Improves the finished code: drops what nothing uses, joins steps, and finds which values differ
//! from pixel to pixel.

use super::builder::{Assignment, Facts, Line, POSITION, Value};
use super::flow::Flow;
use crate::shader::run::program::Op;

/// After so many passes over the code, every value in doubt is taken to differ.
const MOST_PASSES: usize = 32;

pub struct Code {
    /// First those for the frame, and from `start` those for a pixel.
    pub lines: Vec<Line>,
    pub start: usize,
    pub facts: Vec<Facts>,
    pub varies: Vec<bool>,
    pub labels: usize,
    pub results: Vec<Value>,
}

impl Line {
    pub fn operands(&self) -> &[Value] {
        match self {
            Self::Set(assignment) => &assignment.operands,
            Self::Branch(condition, _) => std::slice::from_ref(condition),
            _ => &[],
        }
    }

    pub fn out(&self) -> Option<Value> {
        if let Self::Set(assignment) = self { Some(assignment.out) } else { None }
    }
}

pub fn tidy(mut flow: Flow, results: Vec<Value>) -> Code {
    let (mut lines, mut is_met) = (Vec::new(), vec![false; flow.labels]);
    for line in flow.code.levels.into_iter().flat_map(|level| level.lines) {
        if let Line::Label(label) = line {
            is_met[label] = true;
        }
        match line {
            Line::Edge(edge) => lines.extend(flow.edges[edge].drain(..).map(Line::Set)),
            line => lines.push(line),
        }
    }
    lines.retain(|line| !matches!(line, Line::Open(label) if !is_met[*label]));
    let (facts, labels) = (flow.code.facts, flow.labels);
    let mut code =
        Code { lines, start: 0, varies: vec![false; facts.len()], facts, labels, results };
    code.drop_unused();
    code.fuse();
    code.drop_unused();
    code.find_varying();
    code.update_in_place();
    let is_for_frame = |line: &&Line| line.out().is_some_and(|out| code.facts[out].depth == 0);
    code.start = code.lines.iter().take_while(is_for_frame).count();
    code
}

impl Code {
    fn drop_unused(&mut self) {
        let (mut sources, mut wanted) = (vec![Vec::new(); self.facts.len()], self.results.clone());
        for line in &self.lines {
            line.out().map_or(&mut wanted, |out| &mut sources[out]).extend(line.operands());
        }
        let mut is_used = vec![false; self.facts.len()];
        while let Some(value) = wanted.pop() {
            is_used[value] = true;
            wanted.append(&mut sources[value]);
        }
        self.lines.retain(|line| line.out().is_none_or(|out| is_used[out]));
    }

    /// Makes one step of a product and the only sum or difference that uses it.
    fn fuse(&mut self) {
        let (mut uses, mut factors) =
            (vec![0; self.facts.len()], vec![None::<[Value; 2]>; self.facts.len()]);
        self.lines
            .iter()
            .flat_map(Line::operands)
            .chain(&self.results)
            .for_each(|&it| uses[it] += 1);
        for line in &mut self.lines {
            let Line::Set(Assignment { out, op, operands, .. }) = line else { continue };
            let [a, b] = operands[..] else { continue };
            let depth = self.facts[*out].depth;
            let product =
                |it: Value| factors[it].filter(|_| uses[it] == 1 && self.facts[it].depth == depth);
            (*op, *operands) = match (*op, product(a), product(b)) {
                (Op::Mul, ..) => {
                    factors[*out] = Some([a, b]);
                    continue;
                }
                (Op::Add, _, Some([x, y])) => (Op::MulAdd, vec![x, y, a]),
                (Op::Add, Some([x, y]), _) => (Op::MulAdd, vec![x, y, b]),
                (Op::Sub, _, Some([x, y])) => (Op::SubMul, vec![x, y, a]),
                (Op::Sub, Some([x, y]), _) => (Op::MulSub, vec![x, y, b]),
                _ => continue,
            };
        }
    }

    /// A value varies if an operand does, or if pixels may have come to it by different ways. So a
    /// loop's counter does not, even when pixels leave the loop one by one.
    fn find_varying(&mut self) {
        POSITION.into_iter().for_each(|axis| self.varies[axis] = true);
        let mut is_parted = vec![false; self.labels];
        for _ in 0..MOST_PASSES {
            let (mut open, mut has_changed) = (Vec::new(), false);
            for line in &self.lines {
                let varies = line.operands().iter().any(|&it| self.varies[it]);
                let mut raise = |flag: &mut bool| has_changed |= !std::mem::replace(flag, true);
                match line {
                    Line::Open(label) => open.push(*label),
                    Line::Label(_) => _ = open.pop(),
                    Line::Branch(..) if varies => {
                        open.iter().for_each(|&it| raise(&mut is_parted[it]))
                    }
                    Line::Set(it) if varies || it.meeting.is_some_and(|label| is_parted[label]) => {
                        raise(&mut self.varies[it.out]);
                    }
                    _ => {}
                }
            }
            if !has_changed {
                return;
            }
        }
        self.varies = self.facts.iter().map(|it| it.depth > 0).collect();
    }

    /// Where a loop ends by copying a variable's new value over its old one, which nothing has read
    /// since, the new one is made in the old one's place.
    fn update_in_place(&mut self) {
        let count = self.facts.len();
        let (mut made, mut read) = (vec![None; count], vec![0; count]);
        let mut names: Vec<Value> = (0..count).collect();
        for (number, line) in self.lines.iter().enumerate() {
            line.operands().iter().for_each(|&it| read[it] = number);
            if let Line::Set(it) = line {
                made[it.out] = (!matches!(it.op, Op::Copy | Op::Move)).then_some(number);
            }
        }
        let mut depth = 1;
        for line in &self.lines {
            match line {
                Line::Loop => depth += 1,
                Line::Repeat => depth -= 1,
                Line::Set(Assignment { out, op: Op::Copy, operands, meeting: None }) => {
                    let (old, new) = (*out, operands[0]);
                    let is_alike = self.varies[old] == self.varies[new]
                        && [old, new].iter().all(|&it| self.facts[it].depth == depth);
                    if is_alike && made[new].take().is_some_and(|made| read[old] <= made) {
                        names[new] = old;
                    }
                }
                _ => {}
            }
        }
        self.lines.retain_mut(|line| {
            match line {
                Line::Set(it) => {
                    it.operands.iter_mut().chain([&mut it.out]).for_each(|it| *it = names[*it]);
                    return it.op != Op::Copy || it.operands[0] != it.out;
                }
                Line::Branch(condition, _) => *condition = names[*condition],
                _ => {}
            }
            true
        });
    }
}
