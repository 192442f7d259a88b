//! Puts naga's errors in the words of the language that the user wrote.

use std::error::Error;

use naga::front::glsl::ErrorKind;
use naga::valid::{CallError, ExpressionError, FunctionError, LocalVariableError, ValidationError};
use naga::{Span, WithSpan};

use super::{Fault, Text};

pub fn of_glsl(error: &naga::front::glsl::Error, text: &Text) -> Fault {
    let cause = match &error.kind {
        ErrorKind::InvalidToken(_, expected) => {
            let found = error.meta.to_range().and_then(|it| text.text.get(it)).unwrap_or_default();
            let wanted = expected.iter().filter_map(|it| match it.to_string().as_str() {
                "Semicolon" => Some("`;`"),
                "Comma" => Some("`,`"),
                "Colon" => Some("`:`"),
                "RightParen" => Some("`)`"),
                "RightBracket" => Some("`]`"),
                "LeftBrace" => Some("`{`"),
                "LeftParen" if expected.len() == 1 => Some("`(`"),
                "identifier" => Some("a name"),
                "float literal" => Some("a value"),
                "end of file" => Some("a declaration"),
                _ => None,
            });
            match wanted.collect::<Vec<_>>().join(" or ") {
                wanted if wanted.is_empty() => format!("`{found}` was not expected here"),
                wanted => format!("expected {wanted}, found `{found}`"),
            }
        }
        ErrorKind::UnknownVariable(name) if text.uniforms.contains(name) => {
            format!(
                "`{name}` is a uniform of the shader's own, which is not supported: use a knob or a channel"
            )
        }
        ErrorKind::UnsupportedMatrixWithTwoRowsInStd140 { .. } => {
            "a matrix of two rows is not supported in a struct".into()
        }
        ErrorKind::SemanticError(cause)
            if cause.contains("Equal(Array") || cause.contains("Equal(Struct") =>
        {
            "comparing whole arrays or structs is not supported".into()
        }
        ErrorKind::SemanticError(cause) if cause.starts_with("Can't resolve type") => {
            "the types here do not fit together".into()
        }
        ErrorKind::SemanticError(cause) if cause.contains("runtime-expression") => {
            "this must be made of plain constants: a knob, a vector or a call is not supported here"
                .into()
        }
        ErrorKind::SemanticError(cause) if cause.contains("cannot be in the left hand side") => {
            "this cannot be written to".into()
        }
        ErrorKind::UnknownVariable(name) => format!("`{name}` is not declared"),
        ErrorKind::VariableAlreadyDeclared(name) => format!("`{name}` is already declared"),
        kind => match kind
            .to_string()
            .strip_prefix("Unknown function '")
            .and_then(|it| it.strip_suffix('\''))
        {
            Some(name) if name.starts_with("e__tex") => {
                format!(
                    "`{name}` does not take these arguments; cube maps and volumes are not supported"
                )
            }
            Some(name) => format!("there is no function `{name}` that takes these arguments"),
            None => plain(&kind.to_string()),
        },
    };
    Fault::new(error.meta, cause)
}

pub fn of_wgsl(error: &naga::front::wgsl::ParseError, text: &Text) -> Fault {
    let spans = || error.labels().map(|(span, _)| span);
    let span = spans().find(|&span| !text.is_ours(span)).or(spans().next());
    Fault::new(span.unwrap_or_default(), plain(error.message()))
}

pub fn of_validation(error: &WithSpan<ValidationError>) -> Fault {
    let mut innermost: &dyn Error = error.as_inner();
    while let Some(source) = innermost.source() {
        innermost = source;
    }
    let cause = match error.as_inner() {
        ValidationError::Function { source, .. } => match source {
            FunctionError::InvalidStoreTypes { .. }
            | FunctionError::LocalVariable {
                source: LocalVariableError::InitializerType, ..
            } => "the value is not of the variable's type".into(),
            FunctionError::InvalidReturnType { .. } => {
                "the value is not of the function's type".into()
            }
            FunctionError::InvalidIfType(_) => "a condition must be true or false".into(),
            FunctionError::InvalidCall { error: CallError::ArgumentType { index, .. }, .. } => {
                format!("argument {} is not of the type that the function takes", index + 1)
            }
            FunctionError::Expression {
                source: ExpressionError::InvalidBinaryOperandTypes { .. },
                ..
            } => "the operator does not take values of these two types".into(),
            _ => plain(&innermost.to_string()),
        },
        ValidationError::Layouter(_) => "this array is too large".into(),
        _ => plain(&innermost.to_string()),
    };
    let span = error.spans().map(|(span, _)| *span).filter(Span::is_defined).last();
    Fault::new(span.unwrap_or_default(), cause)
}

/// Without the numbers by which naga knows its expressions, and in lower case at the start.
fn plain(message: &str) -> String {
    let is_handle = |word: &&str| {
        word.strip_prefix('[')
            .and_then(|it| it.strip_suffix(']'))
            .is_some_and(|it| it.parse::<u32>().is_ok())
    };
    let mut message =
        message.split_whitespace().filter(|it| !is_handle(it)).collect::<Vec<_>>().join(" ");
    message.get_mut(..1).map(str::make_ascii_lowercase);
    message
}
