//! Puts each function after those that it calls, as naga's validator wants. Its GLSL parser leaves
//! a function where its prototype was.

use naga::{Arena, Block, Expression, Function, Handle, Module, Statement};

use super::Fault;

pub fn put_callees_first(module: &mut Module) -> Result<(), Fault> {
    let mut waiting: Vec<_> = module.functions.drain().collect();
    let (mut sorted, mut handles) =
        (Arena::<Function>::new(), vec![None::<Handle<Function>>; waiting.len()]);
    while let Some(&(_, _, span)) = waiting.first() {
        let count = waiting.len();
        for (old, mut function, span) in std::mem::take(&mut waiting) {
            let (mut is_ready, mut missing) = (true, None);
            visit_calls(&mut function.body, &mut |callee| match handles[callee.index()] {
                Some(new) if is_only_declared(&sorted[new]) => missing = Some(new),
                new => is_ready &= new.is_some(),
            });
            if let Some(callee) = missing {
                let name = sorted[callee].name.as_deref().unwrap_or_default();
                return Err(Fault::new(
                    sorted.get_span(callee),
                    format!("`{name}` is called, but has no body"),
                ));
            }
            if !is_ready {
                waiting.push((old, function, span));
                continue;
            }
            let mut rename = |callee: &mut Handle<Function>| {
                *callee = handles[callee.index()].unwrap_or(*callee)
            };
            visit_calls(&mut function.body, &mut rename);
            for (_, expression) in function.expressions.iter_mut() {
                if let Expression::CallResult(callee) = expression {
                    rename(callee);
                }
            }
            handles[old.index()] = Some(sorted.append(function, span));
        }
        if waiting.len() == count {
            return Err(Fault::new(span, "a function cannot call itself, even through others"));
        }
    }
    module.functions = sorted;
    Ok(())
}

fn is_only_declared(function: &Function) -> bool {
    function.body.is_empty()
}

fn visit_calls(block: &mut Block, visit: &mut dyn FnMut(&mut Handle<Function>)) {
    for statement in block.iter_mut() {
        match statement {
            Statement::Call { function, .. } => visit(function),
            Statement::Block(block) => visit_calls(block, visit),
            Statement::If { accept: first, reject: second, .. }
            | Statement::Loop { body: first, continuing: second, .. } => {
                visit_calls(first, visit);
                visit_calls(second, visit);
            }
            Statement::Switch { cases, .. } => {
                cases.iter_mut().for_each(|case| visit_calls(&mut case.body, visit));
            }
            _ => {}
        }
    }
}
