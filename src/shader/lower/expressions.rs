//! Lowers expressions, each to the list of its parts or to a pointer.

use std::rc::Rc;

use naga::{Expression, Handle, ScalarKind, Span, Type, TypeInner};

use super::builder::{Builder, Value};
use super::operations::compute;
use super::survey::is_channel;
use super::{Frame, Lowered, Lowering, MOST_EFFORT, MOST_NESTING, check_size, unsupported};
use crate::shader::front::Fault;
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
        let pick = |part| {
            code.op(Op::Pick, &[self.choice].into_iter().chain(table(part)).collect::<Vec<_>>())
        };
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

    pub(super) fn parts(
        &mut self,
        frame: &Frame<'a>,
        handle: Handle<Expression>,
    ) -> Lowered<Vec<Value>> {
        Ok(match self.item(frame, handle)? {
            Item::Parts(parts) => parts,
            Item::Pointer(it) => {
                it.stretch.read(&mut self.flow.code, &self.flow.variables[it.variable])
            }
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
                *old = if to.starts.len() == 1 {
                    new
                } else {
                    code.op(Op::Select, &[is_chosen, new, *old])
                };
            }
        }
        Ok(())
    }

    pub(super) fn type_of(&self, frame: &Frame<'a>, handle: Handle<Expression>) -> &'a TypeInner {
        let resolution =
            frame.function.map_or_else(|| &self.info[handle], |(_, info)| &info[handle].ty);
        resolution.inner_with(&self.module.types)
    }

    pub(super) fn kind_of(&self, frame: &Frame<'a>, handle: Handle<Expression>) -> ScalarKind {
        self.type_of(frame, handle).scalar_kind().unwrap_or(ScalarKind::Float)
    }

    fn whole(&mut self, length: usize) -> Stretch {
        Stretch { starts: vec![0], choice: self.flow.code.bits(0), length }
    }

    fn pointer_to(&mut self, variable: usize) -> Item {
        Item::Pointer(Pointer {
            variable,
            stretch: self.whole(self.flow.variables[variable].len()),
        })
    }

    pub(super) fn evaluate(
        &mut self,
        frame: &Frame<'a>,
        handle: Handle<Expression>,
    ) -> Lowered<Item> {
        let span = frame.expressions.get_span(handle);
        self.spend(1, span)?;
        if self.type_of(frame, handle).scalar_width().is_some_and(|width| width == 2 || width == 8)
        {
            return unsupported(span, "a number of 16 or 64 bits");
        }
        Ok(match frame.expressions[handle] {
            Expression::FunctionArgument(number) => frame.arguments[number as usize].clone(),
            Expression::GlobalVariable(global) if is_channel(self.module, global) => {
                Item::Parts(self.flow.variables[global.index()].to_vec())
            }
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
            _ => Item::Parts(compute(self, frame, handle, span)?),
        })
    }

    /// An index out of range means the last element.
    fn access(
        &mut self,
        frame: &Frame<'a>,
        base: Handle<Expression>,
        index: Value,
    ) -> Lowered<Item> {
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

    pub(super) fn constant(&mut self, expression: Handle<Expression>) -> Lowered<Vec<Value>> {
        self.parts(&self.frame(None, self.end), expression)
    }

    pub(super) fn zeros(&mut self, kind: Handle<Type>, span: Span) -> Lowered<Vec<Value>> {
        let size = self.sizes[kind.index()];
        check_size(size, span)?;
        self.spend(size, span)?;
        Ok(vec![self.flow.code.bits(0); size])
    }

    pub(super) fn spend(&mut self, effort: usize, span: Span) -> Lowered<()> {
        self.flow.code.effort += effort;
        if self.flow.code.effort > MOST_EFFORT {
            return Err(Fault::new(span, "the shader is too large, once each call is written out"));
        }
        if self.nesting > MOST_NESTING {
            return Err(Fault::new(span, "calls and blocks are nested too deeply"));
        }
        Ok(())
    }
}
