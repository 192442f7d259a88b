//! Writes lines of straight code, and as few as it can.
//!
//! Each value is made once. What has only constant operands is worked out here, what has been
//! worked out before is used again, and a line goes outside every loop that does not change it.
//! The frame counts as a loop over its pixels, so what is the same for them all is done once.

use std::collections::HashMap;

use crate::shader::run::calculator::Calculator;
use crate::shader::run::inputs;
use crate::shader::run::program::Op;

/// A number of each pixel. The first are the frame's inputs, and then `fragCoord`.
pub type Value = usize;
pub const POSITION: [Value; 2] = [inputs::COUNT, inputs::COUNT + 1];
pub type Label = usize;

pub const TRUE: u32 = !0;
const ONE: u32 = 1f32.to_bits();
const MINUS_ONE: u32 = (-1f32).to_bits();
pub const SIGN: u32 = 1 << 31;

#[derive(Clone, Debug)]
pub enum Line {
    Set(Assignment),
    /// Stands for a list of moves, which is known only once all ways to their label are.
    Edge(usize),
    /// From here on, pixels may go to wait at the label.
    Open(Label),
    Branch(Value, Label),
    Jump(Label),
    Label(Label),
    Loop,
    Repeat,
}

#[derive(Clone, Debug)]
pub struct Assignment {
    pub out: Value,
    pub op: Op,
    pub operands: Vec<Value>,
    /// Where ways meet that each give `out` a value.
    pub meeting: Option<Label>,
}

#[derive(Clone, Copy)]
pub struct Facts {
    /// The loops in which it changes: 0 for the frame, 1 for the pixel, and more for the shader's.
    pub depth: usize,
    pub constant: Option<u32>,
}

type Recipe = (Op, Vec<Value>);

/// The code of a loop that is being written, and what that has worked out.
#[derive(Default)]
pub struct Level {
    pub lines: Vec<Line>,
    known: Vec<Recipe>,
}

pub struct Builder {
    pub facts: Vec<Facts>,
    pub levels: Vec<Level>,
    /// A measure of the time and memory that have gone into it.
    pub effort: usize,
    constants: HashMap<u32, Value>,
    known: HashMap<Recipe, Value>,
    calculator: Calculator,
}

impl Builder {
    pub fn new() -> Self {
        let input = |value| Facts { depth: usize::from(POSITION.contains(&value)), constant: None };
        Self {
            facts: (0..=POSITION[1]).map(input).collect(),
            levels: vec![Level::default(), Level::default()],
            effort: 0,
            constants: HashMap::new(),
            known: HashMap::new(),
            calculator: Calculator::new(),
        }
    }

    pub fn depth(&self) -> usize {
        self.levels.len() - 1
    }

    pub fn lines(&mut self) -> &mut Vec<Line> {
        let depth = self.depth();
        &mut self.levels[depth].lines
    }

    /// A value that nothing sets yet.
    pub fn fresh(&mut self, depth: usize) -> Value {
        self.effort += 8;
        self.facts.push(Facts { depth, constant: None });
        self.facts.len() - 1
    }

    pub fn bits(&mut self, bits: u32) -> Value {
        *self.constants.entry(bits).or_insert_with(|| {
            self.facts.push(Facts { depth: 0, constant: Some(bits) });
            self.facts.len() - 1
        })
    }

    pub fn float(&mut self, number: f32) -> Value {
        self.bits(number.to_bits())
    }

    pub fn constant(&self, value: Value) -> Option<u32> {
        self.facts[value].constant
    }

    /// A mark to give to [`Builder::forget`].
    pub fn knowledge(&self) -> usize {
        self.levels[self.depth()].known.len()
    }

    /// What was worked out since the mark is not used again, since some pixels passed it by.
    pub fn forget(&mut self, mark: usize) {
        let depth = self.depth();
        for recipe in self.levels[depth].known.drain(mark..) {
            self.known.remove(&recipe);
        }
    }

    pub fn op(&mut self, op: Op, operands: &[Value]) -> Value {
        self.effort += operands.len();
        let facts = &self.facts;
        let is_pure = !matches!(op, Op::Pick | Op::Fetch { .. });
        if is_pure && operands.iter().all(|&it| facts[it].constant.is_some()) {
            let bits =
                self.calculator.apply(op, operands.iter().flat_map(|&it| facts[it].constant));
            return self.bits(bits);
        }
        let mut operands = operands.to_vec();
        if matches!(op, Op::Add | Op::Mul | Op::And | Op::Or | Op::Xor | Op::IntAdd | Op::IntMul) {
            operands.sort_by_key(|&it| (facts[it].constant.is_some(), it));
        }
        if let Some(simpler) = self.simplified(op, &operands) {
            return simpler;
        }
        let recipe = (op, operands);
        if let Some(&known) = self.known.get(&recipe) {
            return known;
        }
        let depth = recipe.1.iter().map(|&it| self.facts[it].depth).max().unwrap_or(0);
        let out = self.fresh(depth);
        let level = &mut self.levels[depth];
        level.lines.push(Line::Set(Assignment {
            out,
            op,
            operands: recipe.1.clone(),
            meeting: None,
        }));
        level.known.push(recipe.clone());
        self.known.insert(recipe, out);
        out
    }

    /// As a GPU's compiler does, it takes no care here for infinities or the sign of zero.
    fn simplified(&mut self, op: Op, operands: &[Value]) -> Option<Value> {
        let (a, b) = (operands[0], *operands.get(1)?);
        Some(match (op, self.constant(a), self.constant(b)) {
            (Op::Add | Op::Sub, _, Some(0 | SIGN)) | (Op::Mul, _, Some(ONE)) => a,
            (Op::Or | Op::Xor | Op::IntAdd | Op::IntSub, _, Some(0)) => a,
            (Op::ShiftLeft | Op::IntShiftRight | Op::UintShiftRight, _, Some(0)) => a,
            (Op::And, _, Some(TRUE)) | (Op::IntMul | Op::IntDiv | Op::UintDiv, _, Some(1)) => a,
            (Op::Mul | Op::And | Op::IntMul, _, Some(0)) | (Op::Or, _, Some(TRUE)) => b,
            (Op::Mul, _, Some(MINUS_ONE)) => self.negated(a),
            // The reciprocal of a power of two is exact.
            (Op::Div, _, Some(bits)) if bits << 9 == 0 && f32::from_bits(bits).is_normal() => {
                self.with(Op::Mul, a, f32::from_bits(bits).recip())
            }
            (Op::UintDiv, _, Some(bits)) if bits.is_power_of_two() => {
                self.with_bits(Op::UintShiftRight, a, bits.trailing_zeros())
            }
            (Op::Select, Some(truth), _) => operands[if truth == 0 { 2 } else { 1 }],
            (Op::Select | Op::Pick, ..) if operands[1..].iter().all(|&it| it == b) => b,
            (Op::Pick, Some(place), _) => operands[1..][(operands.len() - 2).min(place as usize)],
            _ => return None,
        })
    }

    pub fn with(&mut self, op: Op, a: Value, b: f32) -> Value {
        self.with_bits(op, a, b.to_bits())
    }

    pub fn with_bits(&mut self, op: Op, a: Value, b: u32) -> Value {
        let b = self.bits(b);
        self.op(op, &[a, b])
    }

    pub fn negated(&mut self, a: Value) -> Value {
        self.with_bits(Op::Xor, a, SIGN)
    }

    pub fn not(&mut self, a: Value) -> Value {
        self.with_bits(Op::Xor, a, TRUE)
    }

    /// Applies `op` to each part in turn. An operand with one part serves for them all.
    pub fn each(&mut self, op: Op, operands: &[&[Value]]) -> Vec<Value> {
        self.map(operands, |builder, parts| builder.op(op, parts))
    }

    pub fn map(
        &mut self,
        operands: &[&[Value]],
        mut apply: impl FnMut(&mut Self, &[Value]) -> Value,
    ) -> Vec<Value> {
        let count = operands.iter().map(|it| it.len()).max().unwrap_or(0);
        let parts = |part| operands.iter().map(|it| it[part % it.len()]).collect::<Vec<_>>();
        (0..count).map(|part| apply(self, &parts(part))).collect()
    }

    /// Joins all parts with `op`, from the left.
    pub fn reduce(&mut self, op: Op, parts: &[Value]) -> Value {
        parts[1..].iter().fold(parts[0], |sum, &part| self.op(op, &[sum, part]))
    }

    pub fn dot(&mut self, a: &[Value], b: &[Value]) -> Value {
        let products = self.each(Op::Mul, &[a, b]);
        self.reduce(Op::Add, &products)
    }
}
