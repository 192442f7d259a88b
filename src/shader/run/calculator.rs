//! Lets the compiler do its sums on the machine itself, so that the two cannot disagree.

use fearless_simd::Level;

use super::machine::Machine;
use super::program::{Op, Program, Register, Step};

/// Works out single steps on constants, exactly as a frame would.
pub struct Calculator {
    program: Program,
    machine: Machine,
}

impl Calculator {
    pub fn new() -> Self {
        let registers = (0..4).map(|at| Register { at, spread: 0 });
        let steps = vec![Step::new(Op::Copy, registers), Step::new(Op::End, [])];
        let program = Program { steps, chunks: 4, ..Program::default() };
        Self { machine: Machine::new(&program), program }
    }

    pub fn apply(&mut self, op: Op, operands: impl Iterator<Item = u32>) -> u32 {
        self.program.steps[0].op = op;
        for (at, bits) in (1..).zip(operands) {
            self.machine.chunk(Register { at, spread: 0 }, 0).fill(bits);
        }
        self.machine.begin(0);
        self.machine.run(Level::new(), &self.program, &[], u64::MAX);
        self.machine.chunk(Register::default(), 0)[0]
    }
}
