//! Lowers the expressions that give a value: literals, operators, conversions and built-in calls.

use naga::{
    BinaryOperator, DerivativeAxis, Expression, Handle, Literal, RelationalFunction, ScalarKind,
    Span, TypeInner, UnaryOperator,
};

use super::builder::{Builder, SIGN, TRUE, Value};
use super::sampling::use_channel;
use super::{Frame, Lowered, Lowering, check_size, functions, geometry, unsupported, variant};
use crate::shader::run::inputs::FIRST_KNOB;
use crate::shader::run::program::Op;

pub fn compute<'a>(
    lowering: &mut Lowering<'a>,
    frame: &Frame<'a>,
    handle: Handle<Expression>,
    span: Span,
) -> Lowered<Vec<Value>> {
    Ok(match frame.expressions[handle] {
        Expression::Literal(literal) => vec![lowering.flow.code.bits(match literal {
            Literal::F32(number) => number.to_bits(),
            Literal::I32(number) => number as u32,
            Literal::U32(number) => number,
            Literal::Bool(truth) => TRUE * u32::from(truth),
            _ => return unsupported(span, "this kind of number"),
        })],
        Expression::Constant(constant) => {
            lowering.constant(lowering.module.constants[constant].init)?
        }
        Expression::Override(handle) => {
            let setting = &lowering.module.overrides[handle];
            let kind =
                lowering.module.types[setting.ty].inner.scalar_kind().unwrap_or(ScalarKind::Float);
            let knob =
                lowering.marks.knobs.iter().position(|it| Some(&it.name) == setting.name.as_ref());
            match (knob, setting.init) {
                (Some(knob), _) => vec![convert(
                    &mut lowering.flow.code,
                    FIRST_KNOB + knob,
                    ScalarKind::Float,
                    kind,
                )],
                (None, Some(init)) => lowering.constant(init)?,
                (None, None) => return unsupported(span, "an `override` with no value"),
            }
        }
        Expression::ZeroValue(kind) => lowering.zeros(kind, span)?,
        Expression::Compose { ref components, .. } => {
            let mut parts = Vec::new();
            for &component in components {
                parts.extend(lowering.parts(frame, component)?);
                check_size(parts.len(), span)?;
            }
            parts
        }
        Expression::Splat { size, value } => lowering.parts(frame, value)?.repeat(size as usize),
        Expression::Swizzle { size, vector, pattern } => {
            let parts = lowering.parts(frame, vector)?;
            pattern[..size as usize].iter().map(|&part| parts[part as usize]).collect()
        }
        Expression::Load { pointer } => lowering.parts(frame, pointer)?,
        Expression::Unary { op, expr } => {
            let (parts, kind) = (lowering.parts(frame, expr)?, lowering.kind_of(frame, expr));
            lowering.flow.code.map(&[&parts], |code, it| match (op, kind) {
                (UnaryOperator::Negate, ScalarKind::Float) => code.negated(it[0]),
                (UnaryOperator::Negate, _) => code.with_bits(Op::IntMul, it[0], !0),
                _ => code.not(it[0]),
            })
        }
        Expression::Binary { op, left, right } => {
            let (a, b) = (lowering.parts(frame, left)?, lowering.parts(frame, right)?);
            let (kind, types) = (
                lowering.kind_of(frame, left),
                [left, right].map(|it| lowering.type_of(frame, it)),
            );
            let has_matrix = types.iter().any(|it| matches!(it, TypeInner::Matrix { .. }));
            let code = &mut lowering.flow.code;
            match *types[0] {
                _ if op != BinaryOperator::Multiply || !has_matrix || a.len().min(b.len()) == 1 => {
                    code.map(&[&a, &b], |code, it| binary(code, op, kind, it[0], it[1]))
                }
                TypeInner::Matrix { rows, .. } => geometry::product(code, &a, rows as usize, &b),
                _ => geometry::product(code, &a, 1, &b),
            }
        }
        Expression::Select { condition, accept, reject } => {
            let (condition, accept) =
                (lowering.parts(frame, condition)?, lowering.parts(frame, accept)?);
            let reject = lowering.parts(frame, reject)?;
            lowering.flow.code.each(Op::Select, &[&condition, &accept, &reject])
        }
        Expression::Derivative { axis, expr, .. } => {
            let parts = lowering.parts(frame, expr)?;
            lowering.flow.code.map(&[&parts], |code, it| match axis {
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
            let (parts, code) = (lowering.parts(frame, argument)?, &mut lowering.flow.code);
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
            let arguments =
                arguments.map(|it| lowering.parts(frame, it)).collect::<Lowered<Vec<_>>>()?;
            let arguments: Vec<&[Value]> = arguments.iter().map(Vec::as_slice).collect();
            let first = lowering.type_of(frame, arg);
            match functions::apply(&mut lowering.flow.code, fun, first, &arguments) {
                Some(parts) => parts,
                None => return unsupported(span, &format!("the function {}", variant(&fun))),
            }
        }
        Expression::As { expr, convert: None, .. } => lowering.parts(frame, expr)?,
        Expression::As { expr, kind, .. } => {
            let (parts, from) = (lowering.parts(frame, expr)?, lowering.kind_of(frame, expr));
            lowering.flow.code.map(&[&parts], |code, it| convert(code, it[0], from, kind))
        }
        _ => use_channel(lowering, frame, handle, span)?,
    })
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

pub fn binary(
    code: &mut Builder,
    op: BinaryOperator,
    kind: ScalarKind,
    a: Value,
    b: Value,
) -> Value {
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
