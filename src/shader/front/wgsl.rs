//! Gives a shader in WGSL the names that Shadertoy gives one in GLSL.

use naga::{BinaryOperator, Expression, Module};

use super::{Fault, Text};
use crate::files::Problem;
use crate::shader::Language;
use crate::shader::marks::Marks;

const DECLARATIONS: &str = "
var<private> iResolution: vec3f;
var<private> iTime: f32;
var<private> iTimeDelta: f32;
var<private> iFrame: i32;
var<private> iFrameRate: f32;
var<private> iMouse: vec4f;
var<private> iDate: vec4f;
var<private> iChannelResolution: array<vec3f, 4>;
@group(0) @binding(0) var iChannel0: texture_2d<f32>;
@group(0) @binding(1) var iChannel1: texture_2d<f32>;
@group(0) @binding(2) var iChannel2: texture_2d<f32>;
@group(0) @binding(3) var iChannel3: texture_2d<f32>;
@group(0) @binding(4) var iSampler: sampler;
fn e__pixel(position: vec2f) -> vec4f { return mainImage(position); }
";

pub fn prepare(source: &str, marks: &Marks) -> Result<Text, Problem> {
    check_nesting(source)?;
    let (mut text, mut done) = (Text { language: Language::Wgsl, ..Text::default() }, 0);
    // naga would put a constant's value wherever it is used, and leave nothing to turn.
    for knob in &marks.knobs {
        let line = source[knob.line..].trim_start();
        if line.starts_with("const") {
            let keyword = source.len() - line.len();
            text.push(&source[done..keyword], Some(done));
            text.push("override", Some(keyword));
            done = keyword + "const".len();
        }
    }
    text.push(&source[done..], Some(done));
    text.push("\n;", Some(source.len()));
    text.origins.push((text.text.len() - 1, Some(source.len())));
    text.push(DECLARATIONS, None);
    Ok(text)
}

/// naga follows an expression by recursion, so a long enough one would overflow the stack.
fn check_nesting(source: &str) -> Result<(), Problem> {
    // For each open bracket, the depth at it and the operators since the last `,` or `;`.
    let (mut outer, mut operators, mut elses, mut start) = (Vec::new(), 0, 0, 0);
    for line in source.split_inclusive('\n') {
        let code = line.split("//").next().unwrap_or_default();
        for (offset, byte) in code.bytes().enumerate() {
            let base = outer.last().map_or(0, |(depth, _, _)| *depth);
            match byte {
                b'(' | b'[' | b'{' => {
                    outer.push((
                        base + operators + elses + super::tokens::BRACKET_DEPTH,
                        operators,
                        elses,
                    ));
                    (operators, elses) = (0, 0);
                }
                b')' | b']' => (_, operators, elses) = outer.pop().unwrap_or_default(),
                b'}' => (operators, elses) = (0, outer.pop().unwrap_or_default().2),
                b',' => operators = 0,
                b';' => (operators, elses) = (0, 0),
                b'e' if code.as_bytes()[offset..].starts_with(b"else") => elses += 1,
                _ => operators += usize::from(b"+-*/%&|^!~<.".contains(&byte)),
            }
            if base + operators + elses > super::tokens::MOST_DEPTH {
                return Err(Problem::at_offset(source, start + offset, super::tokens::TOO_DEEP));
            }
        }
        start += line.len();
    }
    Ok(())
}

/// naga works out both sides of `&&` and `||`, which shows only if the right one changes something.
pub fn check_short_circuits(module: &Module) -> Result<(), Fault> {
    let surveys = crate::shader::lower::surveys(module);
    for (_, function) in module.functions.iter() {
        let has_effects = |expression: &Expression| match *expression {
            Expression::CallResult(callee) => {
                let takes_pointer = |it: &naga::FunctionArgument| {
                    module.types[it.ty].inner.pointer_space().is_some()
                };
                !surveys[callee.index()].written_globals.is_empty()
                    || module.functions[callee].arguments.iter().any(takes_pointer)
            }
            _ => false,
        };
        let place = |handle| function.expressions.get_span(handle).to_range().unwrap_or_default();
        let calls: Vec<_> =
            function.expressions.iter().filter(|it| has_effects(it.1)).map(|it| it.0).collect();
        for (handle, expression) in function.expressions.iter() {
            if let Expression::Binary {
                op: BinaryOperator::LogicalAnd | BinaryOperator::LogicalOr,
                left,
                ..
            } = *expression
                && let Some(&call) = calls.iter().find(|&&it| {
                    it > left && it < handle && place(handle).contains(&place(it).start)
                })
            {
                let cause =
                    "a call that changes variables is not supported after `&&` or `||`: use `if`";
                return Err(Fault::new(function.expressions.get_span(call), cause));
            }
        }
    }
    Ok(())
}
