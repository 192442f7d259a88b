//! Lowers the uses of a channel. A channel has no smaller copies, so every level is the first.

use naga::{Expression, Handle, ImageQuery, Span};

use super::builder::{Builder, Value};
use super::{Frame, Lowered, Lowering, unsupported, variant};
use crate::shader::marks::{Channel, Source};
use crate::shader::run::inputs;
use crate::shader::run::program::Op;

pub fn use_channel<'a>(
    lowering: &mut Lowering<'a>,
    frame: &Frame<'a>,
    handle: Handle<Expression>,
    span: Span,
) -> Lowered<Vec<Value>> {
    let expression = &frame.expressions[handle];
    let (Expression::ImageSample { image, .. }
    | Expression::ImageLoad { image, .. }
    | Expression::ImageQuery { image, .. }) = *expression
    else {
        return unsupported(span, &variant(expression));
    };
    let channel = lowering.parts(frame, image)?[0];
    let Some(channel @ ..4) = lowering.flow.code.constant(channel).map(|it| it as usize) else {
        return unsupported(span, "choosing a channel while the shader runs");
    };
    let first = inputs::places("iChannelResolution").unwrap_or_default().start + 3 * channel;
    let (size, mark) = ([first, first + 1], &lowering.marks.channels[channel]);
    match *expression {
        Expression::ImageQuery { query: ImageQuery::Size { .. }, .. } => {
            Ok(lowering.flow.code.each(Op::ToInt, &[&size]))
        }
        Expression::ImageQuery { .. } => Ok(vec![lowering.flow.code.bits(1)]),
        // Outside the picture there is only clear black.
        Expression::ImageLoad { coordinate, .. } => {
            let (at, code) = (lowering.parts(frame, coordinate)?, &mut lowering.flow.code);
            let size = code.each(Op::ToInt, &[&size]);
            let within = code.each(Op::UintLess, &[&at, &size]);
            let (within, row) =
                (code.reduce(Op::And, &within), code.op(Op::IntMul, &[at[1], size[0]]));
            let color = texel(code, channel, mark, at[0], row);
            Ok(code.each(Op::And, &[&color, &[within]]))
        }
        Expression::ImageSample { gather: None, coordinate, offset, clamp_to_edge, .. } => {
            let at = lowering.parts(frame, coordinate)?;
            let offset = offset.map(|it| lowering.parts(frame, it)).transpose()?;
            let (code, is_clamped) = (&mut lowering.flow.code, mark.is_clamped || clamp_to_edge);
            let mut at = code.each(Op::Mul, &[&at, &size]);
            if let Some(offset) = offset {
                let offset = code.each(Op::FromInt, &[&offset]);
                at = code.each(Op::Add, &[&at, &offset]);
            }
            if !mark.is_nearest {
                at = code.map(&[&at], |code, it| code.with(Op::Sub, it[0], 0.5));
            }
            let width = code.op(Op::ToInt, &size[..1]);
            let [columns, rows] =
                [0, 1].map(|axis| neighbours(code, at[axis], size[axis], is_clamped));
            let rows = code.each(Op::IntMul, &[&rows, &[width]]);
            if mark.is_nearest {
                return Ok(texel(code, channel, mark, columns[0], rows[0]));
            }
            let shares = code.each(Op::Fract, &[&at]);
            let [low, high] = [0, 1].map(|row| {
                let [left, right] =
                    [0, 1].map(|it| texel(code, channel, mark, columns[it], rows[row]));
                code.each(Op::Mix, &[&left, &right, &shares[..1]])
            });
            Ok(code.each(Op::Mix, &[&low, &high, &shares[1..]]))
        }
        _ => unsupported(span, "`textureGather`"),
    }
}

/// Along one axis, the number of the texel at `place` and of the next.
fn neighbours(code: &mut Builder, place: Value, size: Value, is_clamped: bool) -> Vec<Value> {
    let (mut first, zero) = (code.op(Op::Floor, &[place]), code.bits(0));
    if !is_clamped {
        let turns = code.op(Op::Div, &[first, size]);
        let turns = code.op(Op::Floor, &[turns]);
        let passed = code.op(Op::Mul, &[turns, size]);
        first = code.op(Op::Sub, &[first, passed]);
    }
    let next = code.with(Op::Add, first, 1.0);
    let both = if is_clamped {
        let last = code.with(Op::Sub, size, 1.0);
        code.each(Op::Clamp, &[&[first, next], &[zero], &[last]])
    } else {
        let is_within = code.op(Op::Less, &[next, size]);
        vec![first, code.op(Op::And, &[next, is_within])]
    };
    code.each(Op::ToInt, &[&both])
}

fn texel(
    code: &mut Builder,
    channel: usize,
    mark: &Channel,
    column: Value,
    row_start: Value,
) -> Vec<Value> {
    let (number, fetch) =
        (code.op(Op::IntAdd, &[column, row_start]), Op::Fetch { channel: channel as u8 });
    let part = |part| {
        if mark.source != Source::Previous {
            let word = code.op(fetch, &[number]);
            return code.op(Op::Unpack { part }, &[word]);
        }
        let first = code.with_bits(Op::ShiftLeft, number, 2);
        let place = code.with_bits(Op::IntAdd, first, part.into());
        code.op(fetch, &[place])
    };
    (0..4).map(part).collect()
}
