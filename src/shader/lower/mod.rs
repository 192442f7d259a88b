//! Turns naga's form of a shader into a [`Program`].
//!
//! It follows the shader as if running it, with values that stand for numbers: every call is
//! written out in place, and every vector, matrix, array and struct is taken apart.

mod allocate;
mod builder;
mod expressions;
mod flow;
mod functions;
mod geometry;
mod operations;
mod sampling;
mod statements;
mod survey;
mod tidy;

use naga::valid::{FunctionInfo, ModuleInfo};
use naga::{Arena, ArraySize, Expression, Function, Module, Span, TypeInner};

use super::front::{Fault, OURS, Text};
use super::marks::Marks;
use super::run::inputs;
use super::run::program::{Op, Program};
use builder::POSITION;
use expressions::Item;
use flow::{Flow, Target};
use survey::Survey;

/// The most numbers in one variable.
const MOST_PARTS: usize = 16_384;
/// These bound the time, the memory and the stack that compiling takes.
const MOST_EFFORT: usize = 12_000_000;
const MOST_NESTING: usize = 300;

type Lowered<T> = Result<T, Fault>;

struct Lowering<'a> {
    module: &'a Module,
    info: &'a ModuleInfo,
    text: &'a Text,
    marks: &'a Marks,
    surveys: Vec<Survey>,
    /// The count of numbers in each type.
    sizes: Vec<usize>,
    /// The globals are its first variables, in their order.
    flow: Flow,
    /// Where `discard` leads.
    end: Target,
    nesting: usize,
}

/// One call of a function, or else the module's constants.
struct Frame<'a> {
    function: Option<(&'a Function, &'a FunctionInfo)>,
    expressions: &'a Arena<Expression>,
    items: Vec<Option<Item>>,
    arguments: Vec<Item>,
    /// The variable for its result. Its locals follow.
    result: usize,
    returning: Target,
    breaking: Target,
    continuing: Target,
}

/// The survey of each function.
pub fn surveys(module: &Module) -> Vec<Survey> {
    let mut surveys = Vec::new();
    for (_, function) in module.functions.iter() {
        surveys.push(Survey::of(&[&function.body], module, function, &surveys));
    }
    surveys
}

pub fn lower(module: &Module, info: &ModuleInfo, text: &Text, marks: &Marks) -> Lowered<Program> {
    let (mut flow, surveys) = (Flow::new(), surveys(module));
    module.global_variables.iter().for_each(|_| _ = flow.declare(Vec::new()));
    let black = vec![flow.code.bits(0); 4];
    let (color, end, sizes) = (flow.declare(black), flow.open(), sizes(module));
    let mut it = Lowering { module, info, text, marks, surveys, sizes, flow, end, nesting: 0 };
    set_globals(&mut it)?;
    let name = format!("{OURS}pixel");
    let pixel = module.functions.fetch_if(|function| function.name.as_ref() == Some(&name));
    let pixel =
        pixel.ok_or_else(|| Fault::new(Span::UNDEFINED, "a `/*` comment is never closed"))?;
    let result = it.call(pixel, vec![Item::Parts(POSITION.to_vec())], Span::UNDEFINED)?;
    it.flow.variables[color] = result.into();
    it.flow.meet();

    let parts = it.flow.variables[color].to_vec();
    let mut results = vec![it.flow.code.op(Op::Pack, &parts[..3])];
    let has_feedback = it.flow.code.levels.iter().flat_map(|level| &level.lines).any(|line| {
        matches!(line, builder::Line::Set(builder::Assignment { op: Op::Fetch { channel }, .. })
            if marks.channels[usize::from(*channel)].source == super::Source::Previous)
    });
    results.extend(parts.iter().filter(|_| has_feedback));
    allocate::allocate(&tidy::tidy(it.flow, results))
}

fn sizes(module: &Module) -> Vec<usize> {
    let mut sizes: Vec<usize> = Vec::new();
    for (_, kind) in module.types.iter() {
        sizes.push(match kind.inner {
            TypeInner::Vector { size, .. } => size as usize,
            TypeInner::Matrix { columns, rows, .. } => columns as usize * rows as usize,
            TypeInner::Array { base, size: ArraySize::Constant(count), .. } => {
                sizes[base.index()].saturating_mul(count.get() as usize)
            }
            TypeInner::Array { .. } => usize::MAX,
            TypeInner::Struct { ref members, .. } => {
                members.iter().fold(0, |sum, it| sizes[it.ty.index()].saturating_add(sum))
            }
            _ => 1,
        });
    }
    sizes
}

fn set_globals(lowering: &mut Lowering) -> Lowered<()> {
    for (handle, global) in lowering.module.global_variables.iter() {
        let span = lowering.module.global_variables.get_span(handle);
        let name = global.name.as_deref().unwrap_or_default();
        let number = |prefix: &str| name.strip_prefix(prefix)?.parse::<usize>().ok();
        let is_ours = lowering.text.is_ours(span);
        let parts = match (inputs::places(name), number("iChannel")) {
            (Some(places), _) if is_ours => places.collect(),
            (_, Some(channel)) if is_ours => vec![lowering.flow.code.bits(channel as u32)],
            _ if is_ours && name == format!("{OURS}knobs") => {
                (inputs::FIRST_KNOB..inputs::COUNT).collect()
            }
            _ if !is_ours && global.space != naga::AddressSpace::Private => {
                let cause = "a shader's own uniforms, buffers and textures are not supported: \
                        use a knob or a channel";
                return Err(Fault::new(span, cause));
            }
            _ => match global.init {
                Some(init) => lowering.constant(init)?,
                None => lowering.zeros(global.ty, span)?,
            },
        };
        lowering.flow.variables[handle.index()] = parts.into();
    }
    Ok(())
}

fn check_size(size: usize, span: Span) -> Lowered<()> {
    match size {
        ..=MOST_PARTS => Ok(()),
        _ => Err(Fault::new(
            span,
            format!("this array is too large: the limit is {MOST_PARTS} numbers"),
        )),
    }
}

fn unsupported<T>(span: Span, what: &str) -> Lowered<T> {
    Err(Fault::new(span, format!("{what} is not supported")))
}

/// The name of an enum's variant, for a message.
fn variant(of: &impl std::fmt::Debug) -> String {
    let name: String = format!("{of:?}").chars().take_while(char::is_ascii_alphanumeric).collect();
    format!("`{name}`")
}
