//! Writes a shader in Shadertoy's GLSL as one that naga reads rightly: its declarations.
//! `mend` does the statements and expressions.
//!
//! This is no parser. It goes by brackets and semicolons, and passes on whatever it does not know,
//! so that naga finds the mistakes. Each rewriting says which of naga's gaps it closes.

use std::collections::{HashMap, HashSet};

use super::prelude::{self, TYPES};
use super::tokens::{self, Node};
use super::{OURS, Text};
use crate::files::Problem;
use crate::shader::marks::Marks;

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Global,
    Local,
}

#[derive(Default)]
pub struct Writer<'a> {
    out: Text,
    /// Where the last of the user's tokens was.
    pub at: usize,
    /// The first thing that naga would get wrong in silence.
    pub refusal: Option<(usize, &'static str)>,
    pub functions: HashSet<&'a str>,
    pub structs: HashSet<&'a str>,
    /// Each name that is a matrix's somewhere.
    pub matrices: HashSet<&'a str>,
    /// The globals that stay constants, and the value of each local one that is a whole number.
    constants: HashSet<&'a str>,
    pub local_constants: HashMap<&'a str, &'a [Node]>,
    /// How many functions there are that each set a global.
    setters: usize,
    pub is_in_void: bool,
}

pub fn prepare(source: &str, marks: &Marks) -> Result<Text, Problem> {
    let nodes = tokens::read(source, marks)?;
    let mut writer = Writer::default();
    find_matrices(&nodes, &mut writer.matrices);
    let mut rest = &nodes[..];
    while !rest.is_empty() {
        rest = writer.global(rest);
    }
    if let Some((at, cause)) = writer.refusal {
        return Err(Problem::at_offset(source, at, cause));
    }
    let (mut text, body) = (Text::default(), writer.out);
    text.push(&prelude::before(&body.text), None);
    let shift = text.text.len();
    let origins = body
        .origins
        .iter()
        .map(|&(at, origin)| (at + shift, origin.filter(|&it| it <= source.len())));
    text.origins.extend(origins);
    text.text += &body.text;
    text.uniforms = body.uniforms;
    Ok(text)
}

fn find_matrices<'a>(nodes: &'a [Node], found: &mut HashSet<&'a str>) {
    let mut is_declaring = false;
    for (before, node) in nodes.iter().zip(nodes.iter().skip(1)) {
        let is_type = before.text.starts_with("mat") && TYPES.contains(&before.text.as_str());
        if node.is_word() && (is_type || is_declaring && before.is(",")) {
            is_declaring = true;
            found.insert(&node.text);
        }
        is_declaring &= !node.is(";") && !node.is("{");
    }
    nodes.iter().for_each(|node| find_matrices(&node.inside, found));
}

/// The nodes before the first `mark`, the mark if there is one, and those after it.
pub fn until<'a>(nodes: &'a [Node], mark: &str) -> (&'a [Node], Option<&'a Node>, &'a [Node]) {
    match nodes.iter().position(|node| node.is(mark)) {
        Some(place) => (&nodes[..place], Some(&nodes[place]), &nodes[place + 1..]),
        None => (nodes, None, &[]),
    }
}

impl<'a> Writer<'a> {
    /// Writes text of ours, which a message counts as part of the user's last token.
    pub fn add(&mut self, text: &str) {
        self.out.push(text, Some(self.at));
        self.out.text.push(' ');
    }

    pub fn add_for(&mut self, node: &Node, text: &str) {
        self.at = node.at;
        self.add(text);
    }

    pub fn token(&mut self, node: Option<&Node>) {
        node.into_iter().for_each(|node| self.add_for(node, &node.text));
    }

    pub fn group(&mut self, node: &'a Node, inside: impl FnOnce(&mut Self, &'a [Node])) {
        self.token(Some(node));
        if let Some(closer) = node.closer() {
            inside(self, &node.inside);
            self.at = node.end;
            self.add(closer);
        }
    }

    pub fn verbatim(&mut self, nodes: &'a [Node]) {
        nodes.iter().for_each(|node| self.group(node, Self::verbatim));
    }

    /// An array's size or a case's label, where naga knows only the global constants.
    pub fn constant(&mut self, nodes: &'a [Node]) {
        for node in nodes {
            match self.local_constants.remove_entry(node.text.as_str()) {
                Some((name, value)) if self.out.origins.len() < 1 << 20 => {
                    self.add_for(node, "(");
                    self.constant(value);
                    self.add(")");
                    self.local_constants.insert(name, value);
                }
                _ => self.group(node, Self::constant),
            }
        }
    }

    /// Writes one declaration of the file, and gives what follows it.
    fn global(&mut self, nodes: &'a [Node]) -> &'a [Node] {
        self.local_constants.clear();
        let head = nodes.iter().position(|it| it.is("(") || it.is("=") || it.is(";") || it.is("{"));
        if let Some(head @ 2..) = head
            .filter(|&head| nodes[head].is("(") && nodes[head - usize::from(head > 0)].is_word())
        {
            return self.function(
                &nodes[..head - 1],
                &nodes[head - 1],
                &nodes[head],
                &nodes[head + 1..],
            );
        }
        let (item, semicolon, rest) = until(nodes, ";");
        match item {
            [first, ..] if first.is("precision") => {}
            // Many a shader has uniforms left over from another site, so only a use of one is a mistake.
            [first, _, names @ ..] if first.is("uniform") => {
                self.out.uniforms.extend(names.iter().map(|name| name.text.clone()));
            }
            [first, name, members, variables @ ..] if first.is("struct") && members.is("{") => {
                self.verbatim(&item[..2]);
                self.group(members, |this, inside| this.members(inside));
                self.add(";");
                self.structs.insert(&name.text);
                let name_of = &name.text;
                self.add(&format!("bool {OURS}drop({name_of} x) {{ return false; }}"));
                self.add(&format!(
                    "{name_of} {OURS}then(bool dropped, {name_of} x) {{ return x; }}"
                ));
                if !variables.is_empty() {
                    self.declarators(false, std::slice::from_ref(name), variables, Scope::Global);
                    self.token(semicolon);
                }
            }
            _ => {
                self.simple_statement(item, Scope::Global);
                self.token(semicolon);
            }
        }
        rest
    }

    /// naga takes one name for each member's type.
    fn members(&mut self, mut nodes: &'a [Node]) {
        while !nodes.is_empty() {
            let (member, semicolon, rest) = until(nodes, ";");
            let (kind, names) = member.split_at(type_length(member));
            for (number, name) in names.split(|it| it.is(",")).enumerate() {
                self.add(if number > 0 { ";" } else { "" });
                self.verbatim(kind);
                self.verbatim(name);
            }
            self.token(semicolon);
            nodes = rest;
        }
    }

    fn function(
        &mut self,
        result: &'a [Node],
        name: &'a Node,
        parameters: &'a Node,
        rest: &'a [Node],
    ) -> &'a [Node] {
        if name.is("e__pixel") {
            let calls: String = (0..self.setters).map(|it| format!("{OURS}set{it}();")).collect();
            self.add_for(name, &format!("void {OURS}start() {{ {calls} }}"));
        }
        // To be on the left of a comma, a call must give something.
        let result = if result[0].is("const") && result.len() > 1 { &result[1..] } else { result };
        self.is_in_void = result[0].is("void");
        let write_result = |this: &mut Self| match this.is_in_void {
            true => this.add_for(&result[0], "bool"),
            false => this.verbatim(result),
        };
        write_result(self);
        self.functions.insert(&name.text);
        self.token(Some(name));
        self.group(parameters, Self::parameters);
        let Some((body, rest)) = rest.split_first() else { return rest };
        self.group(body, |this, inside| {
            this.statements(inside);
            // It also wants a `return` on ways that are never taken.
            write_result(this);
            this.at = body.end;
            this.add(&format!("{OURS}nothing; return {OURS}nothing;"));
        });
        rest
    }

    /// naga takes only one qualifier, and loses a parameter that has no name.
    fn parameters(&mut self, nodes: &'a [Node]) {
        let is_qualifier =
            |node: &&Node| ["const", "in", "out", "inout"].contains(&node.text.as_str());
        for (number, parameter) in nodes.split(|it| it.is(",")).enumerate() {
            self.add(if number > 0 { "," } else { "" });
            parameter.split(|it| it.is("const")).for_each(|it| self.verbatim(it));
            let rest = &parameter[parameter.iter().take_while(is_qualifier).count()..];
            if rest.first().is_some_and(|it| !it.is("void")) && rest.len() == type_length(rest) {
                self.add(&format!("{OURS}unnamed{number}"));
            }
        }
    }

    /// A declaration or an expression, without its semicolon.
    pub fn simple_statement(&mut self, nodes: &'a [Node], scope: Scope) {
        let is_constant = nodes.first().is_some_and(|it| it.is("const"));
        let declaration = &nodes[usize::from(is_constant)..];
        match declaration.split_at(type_length(declaration)) {
            (kind @ [first, ..], names @ [name, ..])
                if first.is_word() && name.is_word() && !first.is("struct") =>
            {
                self.declarators(is_constant, kind, names, scope);
            }
            ([first], _) if first.is("struct") => {
                self.structs.extend(declaration.get(1).map(|it| it.text.as_str()));
                self.verbatim(nodes);
            }
            _ if scope == Scope::Global => self.verbatim(nodes),
            _ => self.expression(nodes),
        }
    }

    fn declarators(
        &mut self,
        is_constant: bool,
        kind: &'a [Node],
        names: &'a [Node],
        scope: Scope,
    ) {
        let mut needs_type = true;
        for (number, declarator) in names.split(|it| it.is(",")).enumerate() {
            let (name, equals, value) = until(declarator, "=");
            let is_array = kind.len() > 1 || name.len() > 1;
            let is_scalar = !is_array && ["int", "uint", "float"].contains(&kind[0].text.as_str());
            let stays_constant = is_constant && is_scalar && self.is_plain(value);
            if number > 0 {
                self.add(if needs_type { ";" } else { "," });
            }
            if needs_type {
                self.add_for(
                    &kind[0],
                    if stays_constant && scope == Scope::Global
                        || is_constant && scope == Scope::Local
                    {
                        "const"
                    } else {
                        ""
                    },
                );
                self.sized(kind, value);
            }
            // naga would give an array's size to the names that follow it.
            needs_type = is_array || scope == Scope::Global;
            self.sized(name, value);
            let Some(word) = name.first() else { continue };
            self.local_constants.remove(word.text.as_str());
            match (scope, equals) {
                (Scope::Global, _) if stays_constant => {
                    self.constants.insert(&word.text);
                    self.token(equals);
                    self.verbatim(value);
                }
                // naga can work out only some values, and for the others takes 0 without a word.
                (Scope::Global, Some(_)) => {
                    self.add(&format!("; void {OURS}set{}() {{ {}", self.setters, word.text));
                    self.setters += 1;
                    self.token(equals);
                    self.assignment(value);
                    self.add("; }");
                }
                (Scope::Local, Some(_)) => {
                    self.token(equals);
                    self.assignment(value);
                    if stays_constant {
                        self.local_constants.insert(&word.text, value);
                    }
                }
                // WebGL clears a variable each time round a loop, and short shaders count on that.
                (Scope::Local, None) if !is_array && TYPES.contains(&kind[0].text.as_str()) => {
                    self.add(&format!("= {}(0)", kind[0].text));
                }
                _ => {}
            }
        }
    }

    /// A type or a name. naga does not take an array's size from its `value`.
    fn sized(&mut self, nodes: &'a [Node], value: &'a [Node]) {
        for node in nodes {
            self.group(node, |this, size| match (size, value) {
                ([], [.., list]) if node.is("[") && list.closer().is_some() => {
                    this.add(
                        &list
                            .inside
                            .split(|it| it.is(","))
                            .filter(|it| !it.is_empty())
                            .count()
                            .to_string(),
                    );
                }
                _ => this.constant(size),
            });
        }
    }

    /// Whether it is simple enough for naga to work out.
    fn is_plain(&self, nodes: &[Node]) -> bool {
        !nodes.is_empty()
            && nodes.iter().all(|node| {
                let name = node.text.as_str();
                match name {
                    "(" => self.is_plain(&node.inside),
                    "?" | "[" | "{" | "0.0" => false,
                    "int" | "uint" | "float" | "min" | "max" | "abs" | "floor" | "ceil"
                    | "sqrt" | "pow" => true,
                    _ => {
                        !node.is_word()
                            || self.constants.contains(name)
                            || self.local_constants.contains_key(name)
                    }
                }
            })
    }
}

/// How many nodes a type at the start would take: a word, and perhaps a size.
fn type_length(nodes: &[Node]) -> usize {
    nodes.len().min(1 + nodes.iter().skip(1).take_while(|it| it.is("[")).count())
}
