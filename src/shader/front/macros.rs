//! Refuses macros that would be too large to write out, before the preprocessor tries.
//!
//! The preprocessor writes out all of a macro's arguments before it gives one token, and cannot be
//! stopped. With `#define D(x) x x`, forty nested calls of `D` take all the memory there is. So the
//! macros are first written out here, by the same rules but with a limit, and the outcome is dropped.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::iter::Peekable;
use std::ops::Range;
use std::slice;

use pp_rs::pp::Preprocessor;
use pp_rs::token::TokenValue;

use super::tokens::{BRACKET_DEPTH, JOINT, MOST_DEPTH, preprocessor, span};

pub const TOO_LARGE: &str =
    "the shader is too long, or nested too deeply, once this macro is written out";
/// The most tokens that may be copied. A long name counts as several.
const MOST_WORK: usize = 1_000_000;

struct Word {
    text: String,
    span: Range<usize>,
    follows_space: bool,
}

/// A directive, and the code between it and the next.
#[derive(Default)]
struct Part {
    directive: Vec<Word>,
    code: Vec<Word>,
}

#[derive(Clone, Copy)]
struct Macro<'a> {
    /// With their commas. A macro that takes no brackets has `None`.
    parameters: Option<&'a [Word]>,
    body: &'a [Word],
}

enum Pending<'a> {
    Word(&'a Word),
    /// A macro is not written out again before the end of its own body.
    EndOf(&'a str),
}

struct Rehearsal<'a> {
    parts: &'a [Part],
    /// Gives the number of each part that no `#if` leaves out.
    conditions: Preprocessor<'a>,
    part: usize,
    code: Peekable<slice::Iter<'a, Word>>,
    macros: HashMap<&'a str, Macro<'a>>,
    under_way: HashSet<&'a str>,
    work: usize,
    /// Where the file has the macro that is being written out.
    at: usize,
}

/// The place of the macro that goes too far, if one does. Other mistakes are left to the preprocessor.
pub fn too_large(source: &str) -> Option<usize> {
    let parts = parts_of(source);
    let mut directives = String::new();
    for (number, part) in parts.iter().enumerate() {
        if let Some((first, last)) = part.directive.first().zip(part.directive.last()) {
            _ = writeln!(directives, "{}\n{number}", &source[first.span.start..last.span.end]);
        }
    }
    let mut rehearsal = Rehearsal {
        parts: &parts,
        conditions: preprocessor(&directives),
        part: 0,
        code: parts[0].code.iter().peekable(),
        macros: HashMap::new(),
        under_way: HashSet::new(),
        work: 0,
        at: 0,
    };
    rehearsal.write_out(&[], 0).err()
}

fn parts_of(source: &str) -> Vec<Part> {
    // With no `#` in sight, the preprocessor only splits the text into tokens.
    let hidden = source.replace('#', "?");
    let (mut parts, mut is_in_directive, mut end) = (vec![Part::default()], false, 0);
    for token in Preprocessor::new(&hidden).map_while(Result::ok) {
        let span = span(source, token.location);
        let [gap, text] = [end..span.start, span.clone()].map(|it| source[it].replace(JOINT, ""));
        let begins_line = std::mem::replace(&mut end, span.end) == 0 || ends_line(&gap);
        if begins_line {
            is_in_directive = text == "#";
            parts.extend(is_in_directive.then(Part::default));
        }
        let Part { directive, code } = parts.last_mut().expect("it starts with one");
        let words = if is_in_directive { directive } else { code };
        words.push(Word { text, span, follows_space: !gap.is_empty() });
    }
    parts
}

/// Whether the spaces and comments between two tokens end a line, as a directive sees it.
fn ends_line(gap: &str) -> bool {
    let mut rest = gap.trim_start_matches(' ');
    while let Some((_, after)) = rest.strip_prefix("/*").and_then(|it| it.split_once("*/")) {
        rest = after.trim_start_matches(' ');
    }
    !rest.is_empty()
}

impl<'a> Rehearsal<'a> {
    fn spend(&mut self, word: &Word) -> Result<(), usize> {
        self.work += 1 + word.text.len() / 16;
        if self.work > MOST_WORK { Err(self.at) } else { Ok(()) }
    }

    /// Gives `words` with their macros written out. At `depth` 0 the file follows them.
    fn write_out(&mut self, words: &[&'a Word], depth: usize) -> Result<Vec<&'a Word>, usize> {
        if depth * BRACKET_DEPTH > MOST_DEPTH {
            return Err(self.at);
        }
        let mut pending: Vec<_> = words.iter().rev().copied().map(Pending::Word).collect();
        let mut written = Vec::new();
        loop {
            let Some(word) = self.next(&mut pending, depth)? else { return Ok(written) };
            let name = word.text.as_str();
            let found = self.macros.get(name).copied().filter(|_| !self.under_way.contains(name));
            let Some(Macro { parameters, body }) = found else {
                written.push(word);
                continue;
            };
            if depth == 0 && self.under_way.is_empty() {
                self.at = word.span.start;
            }
            let mut arguments = HashMap::new();
            if let Some(parameters) = parameters {
                let Some(given) = self.arguments(&mut pending, depth)? else {
                    written.push(word);
                    continue;
                };
                for (parameter, given) in parameters.iter().step_by(2).zip(given) {
                    arguments.insert(&parameter.text, self.write_out(&given, depth + 1)?);
                }
            }
            self.under_way.insert(name);
            pending.push(Pending::EndOf(name));
            for word in body.iter().rev() {
                self.spend(word)?;
                for word in arguments.get(&word.text).map_or(&[word][..], |it| it).iter().rev() {
                    self.spend(word)?;
                    pending.push(Pending::Word(word));
                }
            }
        }
    }

    /// Takes the arguments of a call, as they are written, if a bracket comes next.
    fn arguments(
        &mut self,
        pending: &mut Vec<Pending<'a>>,
        depth: usize,
    ) -> Result<Option<Vec<Vec<&'a Word>>>, usize> {
        let first = self.next(pending, depth)?;
        if first.is_none_or(|it| it.text != "(") {
            pending.extend(first.map(Pending::Word));
            return Ok(None);
        }
        let (mut arguments, mut argument, mut open) = (Vec::new(), Vec::new(), 0);
        while let Some(word) = self.next(pending, depth)? {
            self.spend(word)?;
            match word.text.as_str() {
                ")" if open == 0 => break,
                "," if open == 0 => arguments.push(std::mem::take(&mut argument)),
                text => {
                    open += i32::from(text == "(") - i32::from(text == ")");
                    argument.push(word);
                }
            }
        }
        arguments.push(argument);
        Ok(Some(arguments))
    }

    fn next(
        &mut self,
        pending: &mut Vec<Pending<'a>>,
        depth: usize,
    ) -> Result<Option<&'a Word>, usize> {
        loop {
            match pending.pop() {
                Some(Pending::Word(word)) => return Ok(Some(word)),
                Some(Pending::EndOf(name)) => _ = self.under_way.remove(name),
                None if depth == 0 && self.code.peek().is_none() && self.enter_next_part()? => {}
                None => return Ok(self.code.next_if(|_| depth == 0)),
            }
        }
    }

    /// Tells whether there is one.
    fn enter_next_part(&mut self) -> Result<bool, usize> {
        self.try_conditions()?;
        let mut tokens = self.conditions.by_ref().map_while(Result::ok);
        let number = tokens.find_map(|token| match token.value {
            TokenValue::Integer(number) => Some(number.value as usize),
            _ => None,
        });
        let Some(number) = number else {
            // After a mistake, the preprocessor must not be asked for more.
            (self.part, self.conditions) = (self.parts.len(), Preprocessor::new(""));
            return Ok(false);
        };
        let part = &self.parts[number];
        (self.part, self.code) = (number, part.code.iter().peekable());
        match &part.directive[..] {
            [_, kind, name] if kind.text == "undef" => _ = self.macros.remove(name.text.as_str()),
            [_, kind, name, rest @ ..] if kind.text == "define" => {
                let has_bracket =
                    rest.first().is_some_and(|it| it.text == "(" && !it.follows_space);
                let closer = rest.iter().position(|it| has_bracket && it.text == ")");
                let body = &rest[closer.map_or(0, |it| it + 1)..];
                self.macros
                    .insert(&name.text, Macro { parameters: closer.map(|it| &rest[1..it]), body });
            }
            _ => {}
        }
        Ok(true)
    }

    /// Writes out each sum that the preprocessor may work out on its way to the next part.
    fn try_conditions(&mut self) -> Result<(), usize> {
        let (at, mut open) = (self.at, 0);
        for part in self.parts.iter().skip(self.part + 1) {
            let [_, kind, sum @ ..] = &part.directive[..] else { continue };
            self.at = kind.span.start;
            self.spend(kind)?;
            open += i32::from(kind.text.starts_with("if")) - i32::from(kind.text == "endif");
            if open <= 1 && ["if", "elif", "line"].contains(&kind.text.as_str()) {
                let sum = self.write_out(&sum.iter().collect::<Vec<_>>(), 1)?;
                // It follows brackets and signs by recursion.
                if sum.iter().filter(|it| "(+-~!".contains(&it.text)).count() > MOST_DEPTH {
                    return Err(self.at);
                }
            }
            if open <= 0 {
                break;
            }
        }
        self.at = at;
        Ok(())
    }
}
