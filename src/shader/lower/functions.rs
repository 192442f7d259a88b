//! The built-in functions, in terms of the machine's few steps.

use std::f32::consts::{LN_2, LOG2_E, PI};

use naga::{BinaryOperator, MathFunction as Math, ScalarKind, TypeInner};

use super::builder::{Builder, SIGN, Value};
use super::geometry;
use super::operations::binary;
use crate::shader::run::program::Op;

/// `first` is the type of the first argument. `None` means that the function is not supported.
pub fn apply(
    code: &mut Builder,
    function: Math,
    first: &TypeInner,
    of: &[&[Value]],
) -> Option<Vec<Value>> {
    let kind = first.scalar_kind()?;
    let rows = if let TypeInner::Matrix { rows, .. } = first { *rows as usize } else { 1 };
    let whole = match function {
        Math::Dot => {
            let products =
                code.map(of, |code, it| binary(code, BinaryOperator::Multiply, kind, it[0], it[1]));
            Some(vec![
                code.reduce(
                    if kind == ScalarKind::Float { Op::Add } else { Op::IntAdd },
                    &products,
                ),
            ])
        }
        Math::Modf => {
            let whole = code.each(Op::Trunc, of);
            Some([code.each(Op::Sub, &[of[0], &whole]), whole].concat())
        }
        Math::Frexp => Some(frexp(code, of[0])),
        _ => geometry::apply(code, function, rows, of).or_else(|| packing(code, function, of[0])),
    };
    whole.or_else(|| {
        let mut is_supported = true;
        let parts = code.map(of, |code, it| {
            let part = match kind {
                ScalarKind::Float => of_floats(code, function, it),
                _ => of_integers(code, function, kind, it),
            };
            is_supported &= part.is_some();
            part.unwrap_or(it[0])
        });
        is_supported.then_some(parts)
    })
}

impl Builder {
    pub fn abs(&mut self, a: Value) -> Value {
        self.with_bits(Op::And, a, !SIGN)
    }

    fn exp(&mut self, a: Value, factor: f32) -> Value {
        let power = self.with(Op::Mul, a, factor * LOG2_E);
        self.op(Op::Exp2, &[power])
    }

    fn log(&mut self, a: Value) -> Value {
        let power = self.op(Op::Log2, &[a]);
        self.with(Op::Mul, power, LN_2)
    }

    /// The square root of `sign` times the square of `a`, plus `b`.
    fn root(&mut self, sign: f32, a: Value, b: f32) -> Value {
        let signed = self.with(Op::Mul, a, sign);
        let square = self.op(Op::Mul, &[signed, a]);
        let sum = self.with(Op::Add, square, b);
        self.op(Op::Sqrt, &[sum])
    }
}

fn of_floats(code: &mut Builder, function: Math, of: &[Value]) -> Option<Value> {
    let ([zero, one], a) = ([0.0, 1.0].map(|it| code.float(it)), of[0]);
    // The last step, and its operands.
    let (op, operands) = match function {
        Math::Min => (Op::Min, of.to_vec()),
        Math::Max => (Op::Max, of.to_vec()),
        Math::Clamp => (Op::Clamp, of.to_vec()),
        Math::Saturate => (Op::Clamp, vec![a, zero, one]),
        Math::Mix => (Op::Mix, of.to_vec()),
        Math::Floor => (Op::Floor, vec![a]),
        Math::Round => (Op::Round, vec![a]),
        Math::Fract => (Op::Fract, vec![a]),
        Math::Trunc => (Op::Trunc, vec![a]),
        Math::Sqrt => (Op::Sqrt, vec![a]),
        Math::Sin => (Op::Sin, vec![a]),
        Math::Cos => (Op::Cos, vec![a]),
        Math::Exp2 => (Op::Exp2, vec![a]),
        Math::Log2 => (Op::Log2, vec![a]),
        Math::Atan => (Op::Atan2, vec![a, one]),
        Math::Atan2 => (Op::Atan2, of.to_vec()),
        Math::Asin => (Op::Atan2, vec![a, code.root(-1.0, a, 1.0)]),
        Math::Acos => (Op::Atan2, vec![code.root(-1.0, a, 1.0), a]),
        Math::Tan => (Op::Div, vec![code.op(Op::Sin, of), code.op(Op::Cos, of)]),
        Math::InverseSqrt => (Op::Div, vec![one, code.op(Op::Sqrt, of)]),
        Math::Radians => (Op::Mul, vec![a, code.float(PI / 180.0)]),
        Math::Degrees => (Op::Mul, vec![a, code.float(180.0 / PI)]),
        Math::Fma => (Op::Add, vec![code.op(Op::Mul, &of[..2]), of[2]]),
        Math::Step => (Op::And, vec![code.op(Op::LessOrEqual, of), one]),
        Math::QuantizeToF16 => (Op::FromHalf, vec![code.op(Op::ToHalf, of)]),
        Math::Abs => return Some(code.abs(a)),
        Math::Exp => return Some(code.exp(a, 1.0)),
        Math::Log => return Some(code.log(a)),
        Math::Pow => return Some(power(code, a, of[1])),
        Math::Ceil => {
            let negative = code.negated(a);
            (Op::Sub, vec![zero, code.op(Op::Floor, &[negative])])
        }
        Math::Sign => {
            let sides = [[zero, a], [a, zero]].map(|it| code.op(Op::Less, &it));
            (Op::Sub, code.each(Op::And, &[&sides, &[one]]))
        }
        Math::SmoothStep => {
            let from_start = code.each(Op::Sub, &[&[of[2], of[1]], &[a]]);
            (Op::Smooth, vec![code.op(Op::Div, &from_start)])
        }
        Math::Ldexp => {
            let exponent = code.op(Op::FromInt, &of[1..]);
            (Op::Mul, vec![a, code.op(Op::Exp2, &[exponent])])
        }
        Math::Sinh | Math::Cosh => {
            let both = [1.0, -1.0].map(|sign| code.exp(a, sign));
            let twice = code.op(if function == Math::Sinh { Op::Sub } else { Op::Add }, &both);
            (Op::Mul, vec![twice, code.float(0.5)])
        }
        // In this form it comes to 1 where a quotient of two infinities would not.
        Math::Tanh => {
            let (grown, two) = (code.exp(a, 2.0), code.float(2.0));
            let divisor = code.op(Op::Add, &[grown, one]);
            (Op::Sub, vec![one, code.op(Op::Div, &[two, divisor])])
        }
        Math::Asinh => {
            let terms = [code.abs(a), code.root(1.0, a, 1.0)];
            let sum = code.op(Op::Add, &terms);
            (Op::Xor, vec![code.log(sum), code.with_bits(Op::And, a, SIGN)])
        }
        Math::Acosh => {
            let root = code.root(1.0, a, -1.0);
            let sum = code.op(Op::Add, &[a, root]);
            return Some(code.log(sum));
        }
        Math::Atanh => {
            let terms = [Op::Add, Op::Sub].map(|op| code.op(op, &[one, a]));
            let ratio = code.op(Op::Div, &terms);
            (Op::Mul, vec![code.log(ratio), code.float(0.5)])
        }
        _ => return None,
    };
    Some(code.op(op, &operands))
}

/// Neither language defines a power of a negative number. Shaders count on the small whole powers
/// that a GPU's compiler turns into products, and so do we.
fn power(code: &mut Builder, base: Value, exponent: Value) -> Value {
    match code.constant(exponent).map(f32::from_bits) {
        Some(0.0) => code.float(1.0),
        Some(0.5) => code.op(Op::Sqrt, &[base]),
        Some(count @ (1.0 | 2.0 | 4.0)) => {
            (0..(count as u32).ilog2()).fold(base, |it, _| code.op(Op::Mul, &[it, it]))
        }
        _ => {
            let logarithm = code.op(Op::Log2, &[base]);
            let scaled = code.op(Op::Mul, &[logarithm, exponent]);
            code.op(Op::Exp2, &[scaled])
        }
    }
}

fn of_integers(
    code: &mut Builder,
    function: Math,
    kind: ScalarKind,
    of: &[Value],
) -> Option<Value> {
    let ([zero, all, width], a) = ([0, !0, 32].map(|it| code.bits(it)), of[0]);
    let is_signed = kind == ScalarKind::Sint;
    // The lesser or the greater of two.
    let extreme = |code: &mut Builder, test, kind, a, b| {
        let is_first = binary(code, test, kind, a, b);
        code.op(Op::Select, &[is_first, a, b])
    };
    let (less, greater) = (BinaryOperator::Less, BinaryOperator::Greater);
    let below_zero = if is_signed { code.op(Op::IntLess, &[a, zero]) } else { zero };
    let (op, operands) = match function {
        Math::Min => return Some(extreme(code, less, kind, a, of[1])),
        Math::Max => return Some(extreme(code, greater, kind, a, of[1])),
        Math::Clamp => {
            let raised = extreme(code, greater, kind, a, of[1]);
            return Some(extreme(code, less, kind, raised, of[2]));
        }
        Math::Abs => (Op::IntSub, vec![code.op(Op::Xor, &[a, below_zero]), below_zero]),
        Math::Sign => (Op::IntSub, vec![below_zero, binary(code, greater, kind, a, zero)]),
        Math::CountOneBits => (Op::CountOnes, vec![a]),
        Math::ReverseBits => (Op::ReverseBits, vec![a]),
        Math::CountLeadingZeros => (Op::LeadingZeros, vec![a]),
        Math::CountTrailingZeros => (Op::LeadingZeros, vec![code.op(Op::ReverseBits, of)]),
        Math::FirstTrailingBit => {
            let zeros = of_integers(code, Math::CountTrailingZeros, kind, of)?;
            (Op::Or, vec![zeros, code.op(Op::IntEqual, &[a, zero])])
        }
        Math::FirstLeadingBit => {
            let unlike_sign = code.op(Op::Xor, &[a, below_zero]);
            (Op::IntSub, vec![code.bits(31), code.op(Op::LeadingZeros, &[unlike_sign])])
        }
        Math::ExtractBits | Math::InsertBits => {
            let offset = extreme(code, less, ScalarKind::Uint, of[of.len() - 2], width);
            let room = code.op(Op::IntSub, &[width, offset]);
            let count = extreme(code, less, ScalarKind::Uint, of[of.len() - 1], room);
            let (spare, is_empty) =
                (code.op(Op::IntSub, &[width, count]), code.op(Op::IntEqual, &[count, zero]));
            if function == Math::ExtractBits {
                let above = code.op(Op::IntSub, &[room, count]);
                let raised = code.op(Op::ShiftLeft, &[a, above]);
                (
                    Op::Select,
                    vec![
                        is_empty,
                        zero,
                        binary(code, BinaryOperator::ShiftRight, kind, raised, spare),
                    ],
                )
            } else {
                let ones = code.op(Op::UintShiftRight, &[all, spare]);
                let ones = code.op(Op::Select, &[is_empty, zero, ones]);
                (
                    Op::Select,
                    [code.each(Op::ShiftLeft, &[&[ones, of[1]], &[offset]]), vec![a]].concat(),
                )
            }
        }
        _ => return None,
    };
    Some(code.op(op, &operands))
}

/// The fractions, and then the exponents.
fn frexp(code: &mut Builder, parts: &[Value]) -> Vec<Value> {
    let (mut fractions, mut exponents, zero) = (Vec::new(), Vec::new(), code.bits(0));
    for &a in parts {
        let (is_zero, size) = (code.op(Op::Equal, &[a, zero]), code.abs(a));
        let biased = code.with_bits(Op::UintShiftRight, size, 23);
        let exponent = code.with_bits(Op::IntSub, biased, 126);
        let digits = code.with_bits(Op::And, a, 0x807f_ffff);
        let fraction = code.with(Op::Or, digits, 0.5);
        fractions.push(code.op(Op::Select, &[is_zero, a, fraction]));
        exponents.push(code.op(Op::Select, &[is_zero, zero, exponent]));
    }
    [fractions, exponents].concat()
}

/// Between a vector and the fields of one word.
fn packing(code: &mut Builder, function: Math, parts: &[Value]) -> Option<Vec<Value>> {
    // A field's bits, and the least number that it stands for, unless it is a half float.
    let (bits, least) = match function {
        Math::Pack4x8unorm | Math::Unpack4x8unorm => (8, Some(0.0)),
        Math::Pack4x8snorm | Math::Unpack4x8snorm => (8, Some(-1.0)),
        Math::Pack2x16unorm | Math::Unpack2x16unorm => (16, Some(0.0)),
        Math::Pack2x16snorm | Math::Unpack2x16snorm => (16, Some(-1.0)),
        Math::Pack2x16float | Math::Unpack2x16float => (16, None),
        _ => return None,
    };
    let (is_signed, ones) = (least == Some(-1.0), (1u32 << bits) - 1);
    let scale = (ones >> u32::from(is_signed)) as f32;
    let range = least.map(|least| [least, 1.0].map(|it| code.float(it)));
    if let [word] = *parts {
        let unpack = |shift| {
            let raised = code.with_bits(Op::ShiftLeft, word, 32 - bits - shift);
            let lower = if is_signed { Op::IntShiftRight } else { Op::UintShiftRight };
            let field = code.with_bits(lower, raised, 32 - bits);
            let Some([least, _]) = range else { return code.op(Op::FromHalf, &[field]) };
            let number = code.op(Op::FromInt, &[field]);
            let scaled = code.with(Op::Div, number, scale);
            code.op(Op::Max, &[scaled, least])
        };
        return Some((0..32).step_by(bits as usize).map(unpack).collect());
    }
    let pack = |(&part, place)| {
        let field = match range {
            Some([least, most]) => {
                let within = code.op(Op::Clamp, &[part, least, most]);
                let scaled = code.with(Op::Mul, within, scale);
                let rounded = code.op(Op::Round, &[scaled]);
                code.op(Op::ToInt, &[rounded])
            }
            None => code.op(Op::ToHalf, &[part]),
        };
        let field = code.with_bits(Op::And, field, ones);
        code.with_bits(Op::ShiftLeft, field, place * bits)
    };
    let fields: Vec<_> = parts.iter().zip(0..).map(pack).collect();
    Some(vec![code.reduce(Op::Or, &fields)])
}
