//! What a block of naga's statements may do, found without following it.

use naga::{Block, Expression, Function, Handle, Module, Statement};

#[derive(Default)]
pub struct Survey {
    /// About how many lines it makes.
    pub weight: usize,
    /// The expressions for the locals and arguments that it may write to.
    pub written: Vec<Handle<Expression>>,
    pub written_globals: Vec<Handle<naga::GlobalVariable>>,
    /// Whether it writes to a part that is chosen as it runs.
    pub writes_by_index: bool,
    /// Whether it has a `break`, `continue` or `return`.
    pub leaves: bool,
    /// Whether it, or anything that it calls, has a loop or `discard`.
    pub loops: bool,
}

impl Survey {
    /// `called` has the survey of each function that this one can call.
    pub fn of(
        blocks: &[&[Statement]],
        module: &Module,
        function: &Function,
        called: &[Self],
    ) -> Self {
        let mut survey = Self::default();
        blocks.iter().for_each(|block| survey.add(block, function, called));
        survey.written_globals.retain(|&global| !is_channel(module, global));
        survey.written_globals.sort();
        survey.written_globals.dedup();
        survey
    }

    fn add(&mut self, block: &[Statement], function: &Function, called: &[Self]) {
        for statement in block {
            let mut inner: Vec<&Block> = Vec::new();
            match statement {
                Statement::Emit(range) => {
                    let weight = range.clone().map(|it| weight(&function.expressions[it])).sum();
                    self.weight = self.weight.saturating_add(weight);
                }
                Statement::Block(block) => inner.push(block),
                Statement::If { accept, reject, .. } => inner.extend([accept, reject]),
                Statement::Switch { cases, .. } => inner.extend(cases.iter().map(|it| &it.body)),
                Statement::Loop { body, continuing, .. } => {
                    self.loops = true;
                    inner.extend([body, continuing]);
                }
                Statement::Break | Statement::Continue | Statement::Return { .. } => {
                    self.leaves = true
                }
                Statement::Kill => self.loops = true,
                Statement::Store { pointer, .. } => self.write(*pointer, function),
                Statement::Call { function: callee, arguments, .. } => {
                    let survey = &called[callee.index()];
                    self.weight = self.weight.saturating_add(survey.weight);
                    self.loops |= survey.loops;
                    self.written_globals.extend(&survey.written_globals);
                    arguments.iter().for_each(|&argument| self.write(argument, function));
                }
                _ => {}
            }
            inner.into_iter().for_each(|block| self.add(block, function, called));
        }
    }

    /// Takes note of the variable behind `pointer`, if it is one.
    fn write(&mut self, mut pointer: Handle<Expression>, function: &Function) {
        let mut is_by_index = false;
        loop {
            match function.expressions[pointer] {
                Expression::Access { base, .. } => (pointer, is_by_index) = (base, true),
                Expression::AccessIndex { base, .. } => pointer = base,
                Expression::GlobalVariable(global) => break self.written_globals.push(global),
                Expression::LocalVariable(_) | Expression::FunctionArgument(_) => {
                    break self.written.push(pointer);
                }
                _ => return,
            }
        }
        self.writes_by_index |= is_by_index;
    }
}

/// A channel or a sampler is passed by its name, and so looks like a variable that may be written to.
pub fn is_channel(module: &Module, global: Handle<naga::GlobalVariable>) -> bool {
    module.global_variables[global].space == naga::AddressSpace::Handle
}

fn weight(expression: &Expression) -> usize {
    match expression {
        Expression::Binary { .. } | Expression::Select { .. } | Expression::As { .. } => 1,
        Expression::Math { .. } => 4,
        Expression::ImageSample { .. } | Expression::ImageLoad { .. } => 40,
        _ => 0,
    }
}
