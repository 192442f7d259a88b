//! Has naga parse and validate a shader, and tells its faults by the user's own lines and columns.

mod glsl;
mod macros;
mod mend;
mod messages;
mod order;
mod prelude;
mod tokens;
mod wgsl;

use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{BinaryOperator, Expression, Module, Span, Type, TypeInner, UnaryOperator};

use super::Language;
use super::marks::Marks;
use crate::files::Problem;

/// Begins each name that we add. GLSL keeps names with two underscores from its users.
pub const OURS: &str = "e__";

/// What is wrong at a place in a [`Text`].
pub struct Fault {
    span: Span,
    cause: String,
}

impl Fault {
    pub fn new(span: Span, cause: impl Into<String>) -> Self {
        Self { span, cause: cause.into() }
    }
}

/// What naga is given: the user's shader, mended, among declarations of ours. Its function
/// `e__pixel` takes `fragCoord` and gives the colour.
#[derive(Default)]
pub struct Text {
    pub language: Language,
    text: String,
    /// Where each stretch of it starts, and where that is in the source, unless it is ours.
    origins: Vec<(usize, Option<usize>)>,
    /// The names of those that the user declared, and that were left out.
    uniforms: Vec<String>,
}

impl Text {
    fn push(&mut self, text: &str, origin: Option<usize>) {
        self.origins.push((self.text.len(), origin));
        self.text.push_str(text);
    }

    fn origin(&self, span: Span) -> Option<usize> {
        let start = span.to_range()?.start;
        let (from, origin) =
            self.origins[..self.origins.partition_point(|it| it.0 <= start)].last()?;
        // GLSL comes a token at a time, and several of ours may stand for one of the user's.
        Some((*origin)? + if self.language == Language::Wgsl { start - from } else { 0 })
    }

    pub fn is_ours(&self, span: Span) -> bool {
        self.origin(span).is_none()
    }

    pub fn explain(&self, fault: &Fault, source: &str) -> Problem {
        let cause = fault.cause.replace(OURS, "");
        match self.origin(fault.span) {
            Some(offset) if offset <= source.len() => Problem::at_offset(source, offset, cause),
            _ if cause.contains("mainImage")
                || fault.span.to_range().is_some_and(|it| self.calls_main(it.start)) =>
            {
                Problem::new(match self.language {
                    Language::Glsl => {
                        "the shader needs a function `void mainImage(out vec4 fragColor, in vec2 fragCoord)`"
                    }
                    Language::Wgsl => {
                        "the shader needs a function `fn mainImage(fragCoord: vec2f) -> vec4f`"
                    }
                })
            }
            _ => Problem::new(cause),
        }
    }

    fn calls_main(&self, offset: usize) -> bool {
        self.language == Language::Wgsl
            && self.text.rfind("fn e__pixel").is_some_and(|it| it <= offset)
    }
}

pub fn prepare(source: &str, language: Language, marks: &Marks) -> Result<Text, Problem> {
    match language {
        Language::Glsl => glsl::prepare(source, marks),
        Language::Wgsl => wgsl::prepare(source, marks),
    }
}

pub fn parse(text: &Text) -> Result<(Module, ModuleInfo), Fault> {
    let validate = |module: &Module| {
        let mut validator = Validator::new(
            ValidationFlags::all() - ValidationFlags::CONTROL_FLOW_UNIFORMITY,
            Capabilities::SHADER_FLOAT16_IN_FLOAT32,
        );
        validator.validate(module).map_err(|error| messages::of_validation(&error))
    };
    if text.language == Language::Wgsl {
        let module =
            naga::front::wgsl::parse_str(&text.text).map_err(|it| messages::of_wgsl(&it, text))?;
        let info = validate(&module)?;
        wgsl::check_short_circuits(&module)?;
        return Ok((module, info));
    }
    let options = naga::ShaderStage::Fragment.into();
    let parsed = naga::front::glsl::Frontend::default().parse(&options, &text.text);
    let mut module = parsed.map_err(|errors| messages::of_glsl(&errors.errors[0], text))?;
    module.entry_points.clear();
    order::put_callees_first(&mut module)?;
    let info = validate(&as_the_validator_wants(module.clone()))?;
    Ok((module, info))
}

/// GLSL can negate a matrix or an unsigned number, and take a vector modulo one number, which the
/// validator refuses. So it is shown operators that take the same types.
fn as_the_validator_wants(mut module: Module) -> Module {
    for (_, function) in module.functions.iter_mut() {
        for (_, expression) in function.expressions.iter_mut() {
            match expression {
                Expression::Binary { op: op @ BinaryOperator::Modulo, .. } => {
                    *op = BinaryOperator::Multiply
                }
                &mut Expression::Unary { op: UnaryOperator::Negate, expr } => {
                    *expression =
                        Expression::Binary { op: BinaryOperator::Add, left: expr, right: expr };
                }
                _ => {}
            }
        }
    }
    // The parser spaces an array in a struct more widely than any other, which makes them unlike.
    for (handle, kind) in module.types.clone().iter() {
        if let TypeInner::Array { base, size, stride } = kind.inner {
            let inner = TypeInner::Array {
                base,
                size,
                stride: stride.checked_next_multiple_of(16).unwrap_or(stride),
            };
            module.types.replace(handle, Type { name: Some(format!("{handle:?}")), inner });
        }
    }
    module
}
