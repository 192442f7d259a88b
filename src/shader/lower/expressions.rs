//! Lowers expressions, each to the list of its parts or to a pointer.

use std::rc::Rc;

use naga::{
    BinaryOperator, DerivativeAxis, Expression, Handle, Literal, RelationalFunction, ScalarKind,
    Span, TypeInner, UnaryOperator,
};

use super::builder::{Builder, SIGN, TRUE, Value};
use super::{Frame, Lowered, Lowering, check_size, functions, geometry, unsupported, variant};
use crate::shader::run::inputs::FIRST_KNOB;
use crate::shader::run::program::Op;

#[derive(Clone)]
pub enum Item {
    /// A matrix is in columns.
    Parts(Vec<Value>),
    Pointer(Pointer),
}

#[derive(Clone)]
pub struct Pointer {
    pub variable: usize,
    stretch: Stretch,
}

/// Some parts in a row, which begin at the one of `starts` that `choice` gives.
#[derive(Clone)]
struct Stretch {
    starts: Vec<usize>,
    choice: Value,
    length: usize,
}

impl Stretch {
    fn read(&self, code: &mut Builder, parts: &[Value]) -> Vec<Value> {
        if let [start] = self.starts[..] {
            return parts[start..][..self.length].to_vec();
        }
        let table = |part| self.starts.iter().map(move |start| parts[start + part]);
        let pick = |part| code.op(Op::Pick, &[self.choice].into_iter().chain(table(part)).collect::<Vec<_>>());
        (0..self.length).map(pick).collect()
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn item(&mut self, frame: &Frame<'a>, handle: Handle<Expression>) -> Lowered<Item> {
        // Statements have worked out all but constants and names.
        let item = match frame.items.get(handle.index()) {
            Some(Some(item)) => item.clone(),
            _ => {
                self.nesting += 1;
                let item = self.evaluate(frame, handle)?;
                self.nesting -= 1;
                item
            }
        };
        if let Item::Parts(parts) = &item {
            self.flow.code.effort += parts.len() / 8;
        }
        Ok(item)
    }

    pub(super) fn parts(&mut self, frame: &Frame<'a>, handle: Handle<Expression>) -> Lowered<Vec<Value>> {
        Ok(match self.item(frame, handle)? {
            Item::Parts(parts) => parts,
            Item::Pointer(it) => it.stretch.read(&mut self.flow.code, &self.flow.variables[it.variable]),
        })
    }

    pub(super) fn store(&mut self, pointer: &Item, parts: &[Value], span: Span) -> Lowered<()> {
        let Item::Pointer(Pointer { variable, stretch: to }) = pointer else {
            return unsupported(span, "writing to this");
        };
        let (code, variable) = (&mut self.flow.code, &mut self.flow.variables[*variable]);
        code.effort += if Rc::strong_count(variable) > 1 { variable.len() } else { 0 };
        let variable = Rc::make_mut(variable);
        for (number, &start) in (0..).zip(&to.starts) {
            let is_chosen = code.with_bits(Op::IntEqual, to.choice, number);
            for (old, &new) in variable[start..].iter_mut().zip(parts) {
                *old = if to.starts.len() == 1 { new } else { code.op(Op::Select, &[is_chosen, new, *old]) };
            }
        }
        Ok(())
    }

    pub(super) fn type_of(&self, frame: &Frame<'a>, handle: Handle<Expression>) -> &'a TypeInner {
        let resolution = frame.function.map_or_else(|| &self.info[handle], |(_, info)| &info[handle].ty);
        resolution.inner_with(&self.module.types)
    }

    fn kind_of(&self, frame: &Frame<'a>, handle: Handle<Expression>) -> ScalarKind {
        self.type_of(frame, handle).scalar_kind().unwrap_or(ScalarKind::Float)
    }

    fn whole(&mut self, length: usize) -> Stretch {
        Stretch { starts: vec![0], choice: self.flow.code.bits(0), length }
    }

    fn pointer_to(&mut self, variable: usize) -> Item {
        Item::Pointer(Pointer { variable, stretch: self.whole(self.flow.variables[variable].len()) })
    }

    pub(super) fn evaluate(&mut self, frame: &Frame<'a>, handle: Handle<Expression>) -> Lowered<Item> {
        let span = frame.expressions.get_span(handle);
        self.spend(1, span)?;
        if self.type_of(frame, handle).scalar_width().is_some_and(|width| width == 2 || width == 8) {
            return unsupported(span, "a number of 16 or 64 bits");
        }
        Ok(match frame.expressions[handle] {
            Expression::FunctionArgument(number) => frame.arguments[number as usize].clone(),
            Expression::GlobalVariable(global) => self.pointer_to(global.index()),
            Expression::LocalVariable(local) => self.pointer_to(frame.result + 1 + local.index()),
            Expression::Access { base, index } => {
                let index = self.parts(frame, index)?[0];
                self.access(frame, base, index)?
            }
            Expression::AccessIndex { base, index } => {
                let index = self.flow.code.bits(index);
                self.access(frame, base, index)?
            }
            _ => Item::Parts(self.compute(frame, handle, span)?),
        })
    }

    /// An index out of range means the last element.
    fn access(&mut self, frame: &Frame<'a>, base: Handle<Expression>, index: Value) -> Lowered<Item> {
        let mut item = self.item(frame, base)?;
        let mut stretch = match &item {
            Item::Parts(parts) => self.whole(parts.len()),
            Item::Pointer(pointer) => pointer.stretch.clone(),
        };
        let container = match self.type_of(frame, base) {
            TypeInner::Pointer { base, .. } => &self.module.types[*base].inner,
            other => other,
        };
        let (known, code) = (self.flow.code.constant(index), &mut self.flow.code);
        let (offset, length) = match (container, known) {
            (TypeInner::Struct { members, .. }, Some(member)) => {
                let mut sizes = members.iter().map(|it| self.sizes[it.ty.index()]);
                (sizes.by_ref().take(member as usize).sum(), sizes.next().unwrap_or(0))
            }
            _ => {
                let length = match container {
                    TypeInner::Array { base, .. } => self.sizes[base.index()],
                    TypeInner::Matrix { rows, .. } => *rows as usize,
                    _ => 1,
                };
                let count = stretch.length / length;
                if known.is_none() {
                    let last = code.bits(count as u32 - 1);
                    let is_within = code.op(Op::UintLess, &[index, last]);
                    let index = code.op(Op::Select, &[is_within, index, last]);
                    let outer = code.with_bits(Op::IntMul, stretch.choice, count as u32);
                    stretch.choice = code.op(Op::IntAdd, &[outer, index]);
                    let elements = |start| (0..count).map(move |number| start + number * length);
                    stretch.starts = stretch.starts.into_iter().flat_map(elements).collect();
                    code.effort += stretch.starts.len();
                }
                (known.map_or(0, |index| (index as usize).min(count - 1) * length), length)
            }
        };
        stretch.starts.iter_mut().for_each(|start| *start += offset);
        stretch.length = length;
        match &mut item {
            Item::Parts(parts) => *parts = stretch.read(code, parts),
            Item::Pointer(pointer) => pointer.stretch = stretch,
        }
        Ok(item)
    }

    fn compute(&mut self, frame: &Frame<'a>, handle: Handle<Expression>, span: Span) -> Lowered<Vec<Value>> {
        Ok(match frame.expressions[handle] {
            Expression::Literal(literal) => vec![self.flow.code.bits(match literal {
                Literal::F32(number) => number.to_bits(),
                Literal::I32(number) => number as u32,
                Literal::U32(number) => number,
                Literal::Bool(truth) => TRUE * u32::from(truth),
                _ => return unsupported(span, "this kind of number"),
            })],
            Expression::Constant(constant) => self.constant(self.module.constants[constant].init)?,
            Expression::Override(handle) => {
                let setting = &self.module.overrides[handle];
                let kind = self.module.types[setting.ty].inner.scalar_kind().unwrap_or(ScalarKind::Float);
                let knob = self.marks.knobs.iter().position(|it| Some(&it.name) == setting.name.as_ref());
                match (knob, setting.init) {
                    (Some(knob), _) => vec![convert(&mut self.flow.code, FIRST_KNOB + knob, ScalarKind::Float, kind)],
                    (None, Some(init)) => self.constant(init)?,
                    (None, None) => return unsupported(span, "an `override` with no value"),
                }
            }
            Expression::ZeroValue(kind) => self.zeros(kind, span)?,
            Expression::Compose { ref components, .. } => {
                let mut parts = Vec::new();
                for &component in components {
                    parts.extend(self.parts(frame, component)?);
                    check_size(parts.len(), span)?;
                }
                parts
            }
            Expression::Splat { size, value } => self.parts(frame, value)?.repeat(size as usize),
            Expression::Swizzle { size, vector, pattern } => {
                let parts = self.parts(frame, vector)?;
                pattern[..size as usize].iter().map(|&part| parts[part as usize]).collect()
            }
            Expression::Load { pointer } => self.parts(frame, pointer)?,
            Expression::Unary { op, expr } => {
                let (parts, kind) = (self.parts(frame, expr)?, self.kind_of(frame, expr));
                self.flow.code.map(&[&parts], |code, it| match (op, kind) {
                    (UnaryOperator::Negate, ScalarKind::Float) => code.negated(it[0]),
                    (UnaryOperator::Negate, _) => code.with_bits(Op::IntMul, it[0], !0),
                    _ => code.not(it[0]),
                })
            }
            Expression::Binary { op, left, right } => {
                let (a, b) = (self.parts(frame, left)?, self.parts(frame, right)?);
                let (kind, types) = (self.kind_of(frame, left), [left, right].map(|it| self.type_of(frame, it)));
                let has_matrix = types.iter().any(|it| matches!(it, TypeInner::Matrix { .. }));
                let code = &mut self.flow.code;
                match *types[0] {
                    _ if op != BinaryOperator::Multiply || !has_matrix || a.len().min(b.len()) == 1 => {
                        code.map(&[&a, &b], |code, it| binary(code, op, kind, it[0], it[1]))
                    }
                    TypeInner::Matrix { rows, .. } => geometry::product(code, &a, rows as usize, &b),
                    _ => geometry::product(code, &a, 1, &b),
                }
            }
            Expression::Select { condition, accept, reject } => {
                let (condition, accept) = (self.parts(frame, condition)?, self.parts(frame, accept)?);
                let reject = self.parts(frame, reject)?;
                self.flow.code.each(Op::Select, &[&condition, &accept, &reject])
            }
            Expression::Derivative { axis, expr, .. } => {
                let parts = self.parts(frame, expr)?;
                self.flow.code.map(&[&parts], |code, it| match axis {
                    DerivativeAxis::X => code.op(Op::SlopeX, it),
                    DerivativeAxis::Y => code.op(Op::SlopeY, it),
                    DerivativeAxis::Width => {
                        let slopes = [Op::SlopeX, Op::SlopeY].map(|op| code.op(op, it));
                        let sizes = slopes.map(|slope| code.with_bits(Op::And, slope, !SIGN));
                        code.op(Op::Add, &sizes)
                    }
                })
            }
            Expression::Relational { fun, argument } => {
                let (parts, code) = (self.parts(frame, argument)?, &mut self.flow.code);
                let infinity = code.float(f32::INFINITY);
                let compare = |code: &mut Builder, op| {
                    code.map(&[&parts], |code, it| {
                        let size = code.with_bits(Op::And, it[0], !SIGN);
                        code.op(op, &[infinity, size])
                    })
                };
                match fun {
                    RelationalFunction::All => vec![code.reduce(Op::And, &parts)],
                    RelationalFunction::Any => vec![code.reduce(Op::Or, &parts)],
                    RelationalFunction::IsNan => compare(code, Op::IntLess),
                    RelationalFunction::IsInf => compare(code, Op::IntEqual),
                }
            }
            Expression::Math { fun, arg, arg1, arg2, arg3 } => {
                let arguments = [Some(arg), arg1, arg2, arg3].into_iter().flatten();
                let arguments = arguments.map(|it| self.parts(frame, it)).collect::<Lowered<Vec<_>>>()?;
                let arguments: Vec<&[Value]> = arguments.iter().map(Vec::as_slice).collect();
                let first = self.type_of(frame, arg);
                match functions::apply(&mut self.flow.code, fun, first, &arguments) {
                    Some(parts) => parts,
                    None => return unsupported(span, &format!("the function {}", variant(&fun))),
                }
            }
            Expression::As { expr, convert: None, .. } => self.parts(frame, expr)?,
            Expression::As { expr, kind, .. } => {
                let (parts, from) = (self.parts(frame, expr)?, self.kind_of(frame, expr));
                self.flow.code.map(&[&parts], |code, it| convert(code, it[0], from, kind))
            }
            _ => self.use_channel(frame, handle, span)?,
        })
    }
}

fn convert(code: &mut Builder, a: Value, from: ScalarKind, to: ScalarKind) -> Value {
    use ScalarKind::{Bool, Float, Sint, Uint};
    match (from, to) {
        (Float, Sint) => code.op(Op::ToInt, &[a]),
        (Float, Uint) => code.op(Op::ToUint, &[a]),
        (Sint, Float) => code.op(Op::FromInt, &[a]),
        (Uint, Float) => code.op(Op::FromUint, &[a]),
        (Bool, Float) => code.with(Op::And, a, 1.0),
        (Bool, Sint | Uint) => code.with_bits(Op::And, a, 1),
        (Float | Sint | Uint, Bool) => {
            let zero = code.bits(0);
            binary(code, BinaryOperator::NotEqual, from, a, zero)
        }
        _ => a,
    }
}

pub fn binary(code: &mut Builder, op: BinaryOperator, kind: ScalarKind, a: Value, b: Value) -> Value {
    use BinaryOperator::*;
    let by_kind = |float, int, uint| match kind {
        ScalarKind::Float => float,
        ScalarKind::Sint => int,
        _ => uint,
    };
    let op = match op {
        Add => by_kind(Op::Add, Op::IntAdd, Op::IntAdd),
        Subtract => by_kind(Op::Sub, Op::IntSub, Op::IntSub),
        Multiply => by_kind(Op::Mul, Op::IntMul, Op::IntMul),
        Divide => by_kind(Op::Div, Op::IntDiv, Op::UintDiv),
        Equal => by_kind(Op::Equal, Op::IntEqual, Op::IntEqual),
        Less => by_kind(Op::Less, Op::IntLess, Op::UintLess),
        LessEqual if kind == ScalarKind::Float => Op::LessOrEqual,
        And | LogicalAnd => Op::And,
        InclusiveOr | LogicalOr => Op::Or,
        ExclusiveOr => Op::Xor,
        ShiftLeft => Op::ShiftLeft,
        ShiftRight => by_kind(Op::IntShiftRight, Op::IntShiftRight, Op::UintShiftRight),
        Greater => return binary(code, Less, kind, b, a),
        GreaterEqual => return binary(code, LessEqual, kind, b, a),
        NotEqual | LessEqual => {
            let opposite = binary(code, if op == NotEqual { Equal } else { Greater }, kind, a, b);
            return code.not(opposite);
        }
        Modulo => {
            let mut times = binary(code, Divide, kind, a, b);
            if kind == ScalarKind::Float {
                times = code.op(Op::Trunc, &[times]);
            }
            let whole = binary(code, Multiply, kind, times, b);
            return binary(code, Subtract, kind, a, whole);
        }
    };
    code.op(op, &[a, b])
}
