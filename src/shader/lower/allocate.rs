//! Gives each value a register and each label a place, which makes the [`Program`].
//!
//! The register that was freed last is taken first, so that a shader keeps to few, and those stay
//! in the processor's nearest cache.

use naga::Span;

use super::Lowered;
use super::builder::{Line, POSITION, Value};
use super::tidy::Code;
use crate::shader::front::Fault;
use crate::shader::run::inputs;
use crate::shader::run::program::{CHUNKS, Op, Program, Register, Step};

/// 16 MiB for each core.
const MOST_CHUNKS: usize = 1 << 18;

pub fn allocate(code: &Code) -> Lowered<Program> {
    let mut program = Program { chunks: inputs::COUNT, ..Program::default() };
    let registers = registers(code, &mut program);
    if program.chunks > MOST_CHUNKS {
        return Err(Fault::new(
            Span::UNDEFINED,
            "the shader's arrays and variables need more than 16 MiB",
        ));
    }
    program.position = POSITION.map(|axis| registers[axis]);
    program.results = code.results.iter().map(|&it| registers[it]).collect();

    // For each label to come, the steps that go on from it when no pixel is left.
    let (mut open, mut depths) = (Vec::<Vec<usize>>::new(), vec![0; code.labels]);
    let mut loops = Vec::new();
    for (number, line) in code.lines.iter().enumerate() {
        if number == code.start {
            program.end_frame();
        }
        let (here, operands) =
            (program.steps.len(), line.operands().iter().map(|&it| registers[it]));
        let (op, label) = match *line {
            Line::Set(ref it) => {
                let out = registers[it.out];
                let op = if it.op == Op::Move && out.spread == 0 { Op::Copy } else { it.op };
                // A move also reads what it may leave as it is.
                let mut step =
                    Step::new(op, [out].into_iter().chain(operands.clone()).chain([out]));
                if op == Op::Pick {
                    step.at[Step::TABLE] = program.tables.len() as u32;
                    step.at[Step::TABLE + 1] = operands.len() as u32 - 1;
                    program.tables.extend(operands.skip(1));
                }
                program.steps.push(step);
                continue;
            }
            Line::Open(label) => {
                depths[label] = open.len() as u32;
                open.push(Vec::new());
                program.labels = program.labels.max(open.len());
                continue;
            }
            Line::Loop | Line::Edge(_) => {
                loops.push(here as u32);
                continue;
            }
            Line::Repeat => {
                let start = Register { at: loops.pop().unwrap_or(0), spread: 0 };
                program.steps.push(Step::new(Op::Repeat, [start]));
                continue;
            }
            Line::Branch(_, label) => (Op::Branch, label),
            Line::Jump(label) => (Op::Jump, label),
            Line::Label(label) => {
                for step in open.pop().unwrap_or_default() {
                    program.steps[step].at[Step::ONWARD] = here as u32;
                }
                (Op::Label, label)
            }
        };
        let mut step = Step::new(op, [Register::default()].into_iter().chain(operands));
        step.at[Step::LABEL] = depths[label];
        program.steps.push(step);
        open.last_mut().into_iter().for_each(|steps| steps.push(here));
    }
    if code.start == code.lines.len() {
        program.end_frame();
    }
    program.steps.push(Step::new(Op::End, []));
    Ok(program)
}

impl Program {
    fn end_frame(&mut self) {
        self.steps.push(Step::new(Op::End, []));
        self.start = self.steps.len();
    }

    fn add_register(&mut self, varies: bool) -> Register {
        let chunks = if varies { CHUNKS } else { 1 };
        self.chunks += chunks;
        Register { at: (self.chunks - chunks) as u32, spread: chunks as u8 - 1 }
    }
}

fn registers(code: &Code, program: &mut Program) -> Vec<Register> {
    let mut registers = vec![Register::default(); code.facts.len()];
    // A line reads before it writes, so a result may take the place of an operand.
    let mut events: Vec<(usize, bool, Value)> = Vec::new();
    for (value, life) in lives(code).into_iter().enumerate() {
        match life {
            _ if value < inputs::COUNT => registers[value].at = value as u32,
            None => {}
            Some(_) if code.facts[value].depth == 0 => {
                registers[value] = program.add_register(false);
                program
                    .constants
                    .extend(code.facts[value].constant.map(|it| (registers[value].at, it)));
            }
            Some([first, last]) => {
                events.extend([(first, true, value), (last.max(first + 1), false, value)])
            }
        }
    }
    events.sort_unstable();
    let mut free = [Vec::new(), Vec::new()];
    for (_, begins, value) in events {
        let (varies, register) = (code.varies[value], &mut registers[value]);
        let free = &mut free[usize::from(varies)];
        if begins {
            *register = free.pop().unwrap_or_else(|| program.add_register(varies));
        } else {
            free.push(*register);
        }
    }
    registers
}

/// The first and the last line that need each value, counted from 1.
fn lives(code: &Code) -> Vec<Option<[usize; 2]>> {
    let end = code.lines.len() + 1;
    let mut lives = vec![None; code.facts.len()];
    let mut need = |value: Value, line| lives[value].get_or_insert([line; 2])[1] = line;
    POSITION.into_iter().for_each(|axis| need(axis, 0));
    // For each line the start of the loop around it, and for each such start the loop's end.
    let (mut around, mut ends, mut starts) = (vec![None; end + 1], vec![0; end], Vec::new());
    for (number, line) in (1..).zip(&code.lines) {
        around[number] = starts.last().copied();
        match line {
            Line::Loop => starts.push(number),
            Line::Repeat => ends[starts.pop().unwrap_or(0)] = number,
            _ => line.operands().iter().copied().chain(line.out()).for_each(|it| need(it, number)),
        }
    }
    code.results.iter().for_each(|&it| need(it, end));
    // What is needed both in a loop and outside it is needed throughout the loop.
    for [first, last] in lives.iter_mut().flatten() {
        let mut line = *last;
        while let Some(start) = around[line].filter(|start| start > first) {
            (*last, line) = (ends[start], start);
        }
        while let Some(start) = around[*first].filter(|&start| ends[start] < *last) {
            *first = start;
        }
    }
    lives
}
