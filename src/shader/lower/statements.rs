//! Lowers statements: stores, calls, branches and loops.

use std::rc::Rc;

use naga::{Block, Expression, Function, Handle, Span, Statement, SwitchCase, SwitchValue};

use super::builder::Value;
use super::expressions::Item;
use super::flow::Target;
use super::survey::Survey;
use super::{Frame, Lowered, Lowering, unsupported, variant};
use crate::shader::Language;
use crate::shader::run::program::Op;

/// Up to this weight, it is quicker for all pixels to take both sides of an `if` than to part.
const FLAT_WEIGHT: usize = 8;
/// A loop whose turns can be counted is written out if it then weighs no more than this.
const UNROLLED_WEIGHT: usize = 600;
/// Or than this, if it writes by index: where the index is not known, each element needs a choice.
const UNROLLED_WEIGHT_BY_INDEX: usize = 30_000;
const MOST_UNROLLED_TURNS: usize = 4096;

impl<'a> Lowering<'a> {
    pub(super) fn frame(&self, function: Option<Handle<Function>>, returning: Target) -> Frame<'a> {
        let function = function.map(|it| (&self.module.functions[it], &self.info[it]));
        let expressions = function.map_or(&self.module.global_expressions, |it| &it.0.expressions);
        Frame {
            function,
            expressions,
            items: vec![None; function.map_or(0, |_| expressions.len())],
            arguments: Vec::new(),
            result: self.flow.variables.len() - 1,
            returning,
            breaking: returning,
            continuing: returning,
        }
    }

    pub(super) fn call(
        &mut self,
        handle: Handle<Function>,
        arguments: Vec<Item>,
        span: Span,
    ) -> Lowered<Vec<Value>> {
        let function = &self.module.functions[handle];
        let zeros = function.result.as_ref().map(|it| self.zeros(it.ty, span)).transpose()?;
        self.flow.declare(zeros.unwrap_or_default());
        let returning = self.flow.open();
        let mut frame = Frame { arguments, ..self.frame(Some(handle), returning) };
        self.flow.code.effort += frame.items.len() / 8;
        for (local, variable) in function.local_variables.iter() {
            let parts = match variable.init {
                Some(init) => self.parts(&frame, init)?,
                None => self.zeros(variable.ty, function.local_variables.get_span(local))?,
            };
            self.flow.declare(parts);
        }
        self.block(&mut frame, &function.body)?;
        self.flow.meet();
        Ok(self.flow.variables.pop().unwrap_or_default().to_vec())
    }

    pub(super) fn block(&mut self, frame: &mut Frame<'a>, block: &'a Block) -> Lowered<()> {
        self.nesting += 1;
        for (statement, &span) in block.span_iter() {
            if self.flow.is_reached {
                self.spend(1, span)?;
                self.statement(frame, statement, span)?;
            }
        }
        self.nesting -= 1;
        Ok(())
    }

    fn statement(
        &mut self,
        frame: &mut Frame<'a>,
        statement: &'a Statement,
        span: Span,
    ) -> Lowered<()> {
        match statement {
            Statement::Emit(range) => {
                for handle in range.clone() {
                    frame.items[handle.index()] = Some(self.evaluate(frame, handle)?);
                }
            }
            Statement::Store { pointer, value } => {
                let (pointer, parts) = (self.item(frame, *pointer)?, self.parts(frame, *value)?);
                self.store(&pointer, &parts, span)?;
            }
            Statement::Call { function, arguments, result } => {
                let arguments = arguments.iter().map(|&it| self.item(frame, it));
                let arguments = arguments.collect::<Lowered<_>>()?;
                let parts = self.call(*function, arguments, span)?;
                if let Some(result) = result {
                    frame.items[result.index()] = Some(Item::Parts(parts));
                }
            }
            Statement::Block(block) => self.block(frame, block)?,
            Statement::If { condition, accept, reject } => {
                let condition = self.parts(frame, *condition)?[0];
                self.branch(frame, condition, accept, reject)?;
            }
            Statement::Switch { selector, cases } => {
                let selector = self.parts(frame, *selector)?[0];
                self.switch(frame, selector, cases)?;
            }
            Statement::Loop { body, continuing, break_if } => {
                self.repeat(frame, body, continuing, *break_if)?;
            }
            Statement::Break => self.flow.jump(frame.breaking),
            Statement::Continue => self.flow.jump(frame.continuing),
            Statement::Return { value } => {
                if let Some(value) = value {
                    self.flow.variables[frame.result] = self.parts(frame, *value)?.into();
                }
                self.flow.jump(frame.returning);
            }
            // The colour is still black.
            Statement::Kill => self.flow.jump(self.end),
            _ => return unsupported(span, &variant(statement)),
        }
        Ok(())
    }

    fn survey(&mut self, frame: &Frame, blocks: &[&[Statement]]) -> Survey {
        let (function, _) = frame.function.expect("only functions have statements");
        Survey::of(blocks, self.module, function, &self.surveys)
    }

    fn branch(
        &mut self,
        frame: &mut Frame<'a>,
        condition: Value,
        accept: &'a Block,
        reject: &'a Block,
    ) -> Lowered<()> {
        if let Some(truth) = self.flow.code.constant(condition) {
            return self.block(frame, if truth == 0 { reject } else { accept });
        }
        let survey = self.survey(frame, &[accept, reject]);
        if survey.weight <= FLAT_WEIGHT && !survey.leaves && !survey.loops {
            let before = self.flow.variables.clone();
            self.block(frame, accept)?;
            let accepted = std::mem::replace(&mut self.flow.variables, before);
            self.block(frame, reject)?;
            self.flow.choose(condition, &accepted);
            return Ok(());
        }
        let end = self.flow.open();
        if reject.is_empty() {
            self.flow.jump_unless(condition, end);
            self.block(frame, accept)?;
        } else {
            let otherwise = self.flow.open();
            self.flow.jump_unless(condition, otherwise);
            self.block(frame, accept)?;
            self.flow.jump(end);
            self.flow.meet();
            self.block(frame, reject)?;
        }
        self.flow.meet();
        Ok(())
    }

    fn switch(
        &mut self,
        frame: &mut Frame<'a>,
        selector: Value,
        cases: &'a [SwitchCase],
    ) -> Lowered<()> {
        let end = self.flow.open();
        let outer = std::mem::replace(&mut frame.breaking, end);
        let targets: Vec<_> = cases.iter().map(|_| self.flow.open()).collect();
        let mut default = end;
        for (case, &target) in cases.iter().zip(targets.iter().rev()) {
            let bits = match case.value {
                SwitchValue::I32(value) => value as u32,
                SwitchValue::U32(value) => value,
                SwitchValue::Default => {
                    default = target;
                    continue;
                }
            };
            let matches = self.flow.code.with_bits(Op::IntEqual, selector, bits);
            let differs = self.flow.code.not(matches);
            self.flow.jump_unless(differs, target);
        }
        self.flow.jump(default);
        for case in cases {
            self.flow.meet();
            self.block(frame, &case.body)?;
            if !case.fall_through {
                self.flow.jump(end);
            }
        }
        self.flow.meet();
        frame.breaking = outer;
        Ok(())
    }

    fn repeat(
        &mut self,
        frame: &mut Frame<'a>,
        body: &'a Block,
        continuing: &'a Block,
        break_if: Option<Handle<Expression>>,
    ) -> Lowered<()> {
        let survey = self.survey(frame, &[body, continuing]);
        let weight =
            if survey.writes_by_index { UNROLLED_WEIGHT_BY_INDEX } else { UNROLLED_WEIGHT };
        let most_turns = (weight / survey.weight.max(1)).min(MOST_UNROLLED_TURNS);
        let is_unrolled = (survey.writes_by_index || !survey.loops)
            && self.ends_within(frame, most_turns, body, continuing)?;

        let outer = (frame.breaking, frame.continuing);
        frame.breaking = self.flow.open();
        let turn = |this: &mut Self, frame: &mut Frame<'a>| {
            frame.continuing = this.flow.open();
            this.block(frame, body)?;
            this.flow.meet();
            this.block(frame, continuing)?;
            if let Some(condition) = break_if.filter(|_| this.flow.is_reached) {
                let ends = this.parts(frame, condition)?[0];
                let goes_on = this.flow.code.not(ends);
                this.flow.jump_unless(goes_on, frame.breaking);
            }
            Ok(())
        };
        if is_unrolled {
            while self.flow.is_reached {
                turn(self, frame)?;
            }
        } else {
            let changing = self.written(frame, &survey)?;
            let at_start = self.flow.begin_loop(&changing);
            turn(self, frame)?;
            self.flow.repeat(&changing, &at_start);
        }
        self.flow.meet();
        (frame.breaking, frame.continuing) = outer;
        Ok(())
    }

    fn written(&mut self, frame: &Frame<'a>, survey: &Survey) -> Lowered<Vec<usize>> {
        let mut written: Vec<_> = survey.written_globals.iter().map(|it| it.index()).collect();
        for &expression in &survey.written {
            if let Item::Pointer(pointer) = self.item(frame, expression)? {
                written.push(pointer.variable);
            }
        }
        written.sort_unstable();
        written.dedup();
        Ok(written)
    }

    /// Whether a `for` loop is sure to end in so many turns. It tries the test and the step alone.
    fn ends_within(
        &mut self,
        frame: &mut Frame<'a>,
        turns: usize,
        body: &'a Block,
        step: &'a Block,
    ) -> Lowered<bool> {
        let is_plain = |it: &Statement| matches!(it, Statement::Emit(_) | Statement::Store { .. });
        let (test, rest) = body.split_at(body.iter().take_while(|it| is_plain(it)).count());
        let [Statement::If { condition, accept, reject }, rest @ ..] = rest else {
            return Ok(false);
        };
        // GLSL breaks if its test is true, and WGSL if it is false.
        let breaks_if = match (&accept[..], &reject[..]) {
            ([Statement::Break], []) => true,
            ([], [Statement::Break]) => false,
            _ => return Ok(false),
        };
        // A `loop` of WGSL's can name a value in its body for its last block to use.
        let names_values = rest.iter().any(|it| !matches!(it, Statement::Block(_)));
        if !step.iter().all(is_plain) || (names_values && self.text.language == Language::Wgsl) {
            return Ok(false);
        }
        let (before, survey) = (self.flow.variables.clone(), self.survey(frame, &[rest]));
        let (unknown, knowledge) =
            (self.flow.code.fresh(self.flow.code.depth()), self.flow.code.knowledge());
        let (changing, mut ends) = (self.written(frame, &survey)?, None);
        for _ in 0..=turns {
            for &variable in &changing {
                let count = before[variable].len();
                self.flow.variables[variable] = Rc::new(vec![unknown; count]);
                self.spend(count / 8, Span::UNDEFINED)?;
            }
            test.iter().try_for_each(|it| self.statement(frame, it, Span::UNDEFINED))?;
            let truth = self.parts(frame, *condition)?[0];
            ends = self.flow.code.constant(truth).map(|truth| (truth != 0) == breaks_if);
            if ends != Some(false) {
                break;
            }
            self.block(frame, step)?;
        }
        self.flow.variables = before;
        self.flow.code.forget(knowledge);
        Ok(ends == Some(true))
    }
}
