//! The built-in functions in which the parts of a vector or a matrix meet.

use naga::MathFunction;

use super::builder::{Builder, Value};
use crate::shader::run::program::Op;

/// `a`, which has so many rows, times `b`. A vector is one row on the left, or a column on the right.
pub fn product(code: &mut Builder, a: &[Value], rows: usize, b: &[Value]) -> Vec<Value> {
    let (a, inner) = (transposed(a, rows), a.len() / rows);
    let pairs = b.chunks(inner).flat_map(|column| a.chunks(inner).map(move |row| (row, column)));
    pairs.map(|(row, column)| code.dot(row, column)).collect()
}

fn transposed(matrix: &[Value], rows: usize) -> Vec<Value> {
    (0..rows).flat_map(|row| matrix[row..].iter().step_by(rows).copied()).collect()
}

fn cofactor(code: &mut Builder, matrix: &[Value], column: usize, row: usize) -> Value {
    let size = matrix.len().isqrt();
    let kept = (0..matrix.len()).filter(|place| place / size != column && place % size != row);
    let minor = determinant(code, &kept.map(|place| matrix[place]).collect::<Vec<_>>());
    if (column + row) % 2 == 1 { code.negated(minor) } else { minor }
}

fn determinant(code: &mut Builder, matrix: &[Value]) -> Value {
    let size @ 2.. = matrix.len().isqrt() else { return matrix[0] };
    let cofactors: Vec<_> = (0..size).map(|row| cofactor(code, matrix, 0, row)).collect();
    code.dot(&matrix[..size], &cofactors)
}

fn length(code: &mut Builder, a: &[Value]) -> Value {
    if let [a] = a {
        return code.abs(*a);
    }
    let square = code.dot(a, a);
    code.op(Op::Sqrt, &[square])
}

/// `a` times `scale`, less `b` times `other`.
fn difference(code: &mut Builder, [a, scale, b, other]: [&[Value]; 4]) -> Vec<Value> {
    let (a, b) = (code.each(Op::Mul, &[a, scale]), code.each(Op::Mul, &[b, other]));
    code.each(Op::Sub, &[&a, &b])
}

pub fn apply(
    code: &mut Builder,
    function: MathFunction,
    rows: usize,
    of: &[&[Value]],
) -> Option<Vec<Value>> {
    let [zero, one] = [0.0, 1.0].map(|it| code.float(it));
    Some(match (function, of) {
        (MathFunction::Length, [a]) => vec![length(code, a)],
        (MathFunction::Distance, _) => {
            let between = code.each(Op::Sub, of);
            vec![length(code, &between)]
        }
        (MathFunction::Normalize, [a]) => {
            let length = length(code, a);
            let scale = code.op(Op::Div, &[one, length]);
            code.each(Op::Mul, &[a, &[scale]])
        }
        (MathFunction::Cross, &[&[ax, ay, az], &[bx, by, bz]]) => {
            difference(code, [&[ay, az, ax], &[bz, bx, by], &[az, ax, ay], &[by, bz, bx]])
        }
        (MathFunction::FaceForward, [normal, incident, reference]) => {
            let along = code.dot(reference, incident);
            let faces = code.op(Op::Less, &[along, zero]);
            let turned = code.map(&[normal], |code, it| code.negated(it[0]));
            code.each(Op::Select, &[&[faces], normal, &turned])
        }
        (MathFunction::Reflect, [incident, normal]) => {
            let along = code.dot(normal, incident);
            let twice = code.with(Op::Mul, along, 2.0);
            difference(code, [incident, &[one], normal, &[twice]])
        }
        (MathFunction::Refract, &[incident, normal, &[ratio]]) => {
            let along = code.dot(normal, incident);
            let [across] = difference(code, [&[one], &[one], &[along], &[along]])[..] else {
                return None;
            };
            let square = code.op(Op::Mul, &[ratio, ratio]);
            let left = difference(code, [&[one], &[one], &[square], &[across]]);
            let root = code.op(Op::Sqrt, &left);
            let push = code.dot(&[ratio, root], &[along, one]);
            let bent = difference(code, [incident, &[ratio], normal, &[push]]);
            let is_mirrored = code.op(Op::Less, &[left[0], zero]);
            code.each(Op::Select, &[&[is_mirrored], &[zero], &bent])
        }
        (MathFunction::Outer, [column, row]) => product(code, column, column.len(), row),
        (MathFunction::Transpose, [matrix]) => transposed(matrix, rows),
        (MathFunction::Determinant, [matrix]) => vec![determinant(code, matrix)],
        (MathFunction::Inverse, [matrix]) => {
            let whole = determinant(code, matrix);
            let adjugate: Vec<_> = (0..matrix.len())
                .map(|place| cofactor(code, matrix, place % rows, place / rows))
                .collect();
            code.each(Op::Div, &[&adjugate, &[whole]])
        }
        _ => return None,
    })
}
