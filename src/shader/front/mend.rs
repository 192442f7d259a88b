//! Writes GLSL's statements and expressions so that naga gives them their meaning.

use super::OURS;
use super::glsl::{Scope, Writer, until};
use super::prelude::TYPES;
use super::tokens::Node;

fn is_assignment(node: &Node) -> bool {
    node.text.ends_with('=') && !["==", "!=", "<=", ">="].contains(&node.text.as_str())
}

/// The place of the first `mark` that is not between a `?` and its `:`.
fn outside_choices(nodes: &[Node], mark: &str) -> Option<usize> {
    let mut depth = 0;
    nodes.iter().position(|node| {
        let is_found = depth == 0 && node.is(mark);
        depth += i32::from(node.is("?")) - i32::from(node.is(":"));
        is_found
    })
}

fn list(mut nodes: &[Node]) -> Vec<&[Node]> {
    let mut items = Vec::new();
    while let Some(comma) = outside_choices(nodes, ",") {
        items.push(&nodes[..comma]);
        nodes = &nodes[comma + 1..];
    }
    items.push(nodes);
    items
}

impl<'a> Writer<'a> {
    pub fn statements(&mut self, mut nodes: &'a [Node]) {
        let (outer, mut is_ended) = (self.local_constants.clone(), true);
        while let [first, rest @ ..] = nodes {
            is_ended = true;
            nodes = match (first.text.as_str(), rest) {
                // In naga's `do`, a `continue` skips the test.
                ("do", [body, word, test, semicolon, rest @ ..])
                    if body.is("{") && word.is("while") && semicolon.is(";") =>
                {
                    self.add_for(
                        first,
                        &format!("for (bool {OURS}again = true; {OURS}again; {OURS}again ="),
                    );
                    self.group(test, Self::expression);
                    self.add(")");
                    self.group(body, Self::statements);
                    rest
                }
                ("{", _) | ("else" | "do", _) => {
                    self.group(first, Self::statements);
                    rest
                }
                ("if" | "while" | "switch" | "for", [head, rest @ ..]) if head.is("(") => {
                    self.token(Some(first));
                    self.group(
                        head,
                        if first.is("for") { Self::loop_head } else { Self::expression },
                    );
                    rest
                }
                ("case" | "default", _) => {
                    let (label, colon, rest) = until(nodes, ":");
                    self.constant(label);
                    self.token(colon);
                    rest
                }
                _ => {
                    let (statement, semicolon, rest) = until(nodes, ";");
                    if first.is("return") {
                        self.token(Some(first));
                        self.add(if statement.len() == 1 && self.is_in_void {
                            "false"
                        } else {
                            ""
                        });
                        self.expression(&statement[1..]);
                    } else if !first.is("precision") {
                        self.simple_statement(statement, Scope::Local);
                    }
                    self.token(semicolon);
                    is_ended = semicolon.is_some();
                    rest
                }
            };
        }
        if !is_ended {
            self.refusal.get_or_insert((self.at, "expected `;` after this"));
        }
        self.local_constants = outer;
    }

    fn loop_head(&mut self, nodes: &'a [Node]) {
        let (start, first, rest) = until(nodes, ";");
        let (test, second, step) = until(rest, ";");
        self.simple_statement(start, Scope::Local);
        self.token(first);
        self.expression(test);
        self.token(second);
        self.expression(step);
    }

    /// naga drops all that is before a comma, so `a, b` becomes `then(drop(a), b)`.
    pub fn expression(&mut self, nodes: &'a [Node]) {
        let items = list(nodes);
        let [before @ .., last] = &items[..] else { return };
        if before.is_empty() {
            return self.assignment(last);
        }
        self.add_for(&nodes[0], &format!("{OURS}then(bool[]("));
        for (number, item) in before.iter().enumerate() {
            self.add(&format!("{}{OURS}drop(", if number > 0 { "," } else { "" }));
            self.assignment(item);
            self.add(")");
        }
        self.add(")[0],");
        self.assignment(last);
        self.add(")");
    }

    pub fn assignment(&mut self, nodes: &'a [Node]) {
        let Some(place) = nodes.iter().position(|it| it.is("?") || is_assignment(it)) else {
            return self.logic(nodes);
        };
        let (left, operator, mut right) = (&nodes[..place], &nodes[place], &nodes[place + 1..]);
        let is_read_twice = !operator.is("=") || self.part_of_column(left).is_some();
        if is_assignment(operator) && is_read_twice && self.has_effects(left, false) {
            let cause =
                "a change within the left side of this is not supported: make it a statement";
            self.refusal.get_or_insert((operator.at, cause));
        }
        if let Some((column, places @ [_, _, ..])) =
            self.part_of_column(left).as_ref().map(|it| (it.0, &it.1[..]))
            && is_assignment(operator)
        {
            return self.assign_to_column(left, column, places, operator, right);
        }
        self.logic(left);
        self.token(Some(operator));
        if let Some(colon) = outside_choices(right, ":").filter(|_| operator.is("?")) {
            self.expression(&right[..colon]);
            self.token(Some(&right[colon]));
            right = &right[colon + 1..];
        }
        self.assignment(right);
    }

    /// If `nodes` end as in `m[1].xy`, which naga cannot write to: all but the letters, and their places.
    fn part_of_column(&self, nodes: &'a [Node]) -> Option<(&'a [Node], Vec<usize>)> {
        let [column @ .., dot, letters] = nodes else { return None };
        let name = column.iter().rfind(|it| !it.is("["))?;
        if !(dot.is(".") && column.last()?.is("[") && self.matrices.contains(name.text.as_str())) {
            return None;
        }
        let places = letters.text.chars().map(|letter| Some("xyzwrgbastpq".find(letter)? % 4));
        Some((column, places.collect::<Option<_>>()?))
    }

    /// The sum is done in a vector of ours, whose parts then go into the column one by one.
    fn assign_to_column(
        &mut self,
        left: &'a [Node],
        column: &'a [Node],
        places: &[usize],
        operator: &Node,
        right: &'a [Node],
    ) {
        let ours = format!("{OURS}column.{}", &"xyzw"[..places.len().min(4)]);
        self.add_for(operator, &format!("{OURS}then(bool[]({OURS}drop({ours} ="));
        if !operator.is("=") {
            self.logic(left);
            self.add(operator.text.trim_end_matches('='));
        }
        self.add("(");
        self.assignment(right);
        self.add("))");
        for (number, place) in places.iter().enumerate() {
            self.add(&format!(", {OURS}drop("));
            self.logic(column);
            self.add(&format!("[{place}] = {OURS}column[{number}])"));
        }
        self.add(&format!(")[0], {ours})"));
    }

    /// naga always works out both sides of `&&` and `||`, so `a && b` becomes `a ? b : false`.
    fn logic(&mut self, nodes: &'a [Node]) {
        let mut splits = ["||", "^^", "&&"].into_iter().map(|operator| until(nodes, operator));
        let Some((left, Some(operator), right)) = splits.find(|it| it.1.is_some()) else {
            return self.operands(nodes);
        };
        let (between, after) = match operator.text.as_str() {
            "||" if self.has_effects(right, true) => (") ? true : (", "))"),
            "&&" if self.has_effects(right, true) => (") ? (", ") : false)"),
            _ => (operator.text.as_str(), ""),
        };
        self.add_for(&nodes[0], if after.is_empty() { "" } else { "((" });
        self.logic(left);
        self.add_for(operator, between);
        self.logic(right);
        self.add(after);
    }

    fn has_effects(&self, nodes: &[Node], counts_calls: bool) -> bool {
        nodes.iter().any(|node| {
            let is_call = counts_calls && self.functions.contains(node.text.as_str());
            is_call
                || is_assignment(node)
                || node.is("++")
                || node.is("--")
                || self.has_effects(&node.inside, counts_calls)
        })
    }

    fn operands(&mut self, nodes: &'a [Node]) {
        for (place, node) in nodes.iter().enumerate() {
            let before = place.checked_sub(1).map(|it| &nodes[it]);
            let name = before.map_or("", |it| it.text.as_str());
            let has_one_argument = |call: &Node| call.is("(") && list(&call.inside).len() == 1;
            // One part of a column can be written to by its number.
            let part = |end: usize| {
                self.part_of_column(nodes.get(..end)?)
                    .filter(|it| it.1.len() == 1)
                    .map(|it| it.1[0])
            };
            match node.text.as_str() {
                "." if let Some(number) = part(place + 2) => {
                    self.add_for(node, &format!("[{number}]"))
                }
                _ if name == "." && part(place + 1).is_some() => {}
                // naga's own sums on constants refuse infinity, and go wrong on some vectors.
                text if node.is_number() && text.contains(['.', 'e']) => {
                    self.add_for(node, &format!("({text} * {OURS}one)"));
                }
                // It cannot make a `mat2` of a `vec4`.
                "mat2" | "mat2x2" if nodes.get(place + 1).is_some_and(has_one_argument) => {
                    self.add_for(node, &format!("{OURS}mat2"));
                }
                // It takes `vec3(true)` for one number.
                "(" if TYPES.contains(&name)
                    && name.contains("vec")
                    && !name.starts_with('b')
                    && has_one_argument(node)
                    && !matches!(&node.inside[..], [only] if only.is_number()) =>
                {
                    self.add_for(node, &format!("({OURS}number"));
                    self.group(node, Self::assignment);
                    self.add(")");
                }
                "(" | "{"
                    if node.is("{") || before.is_some_and(|it| it.is_word() || it.is("[")) =>
                {
                    self.group(node, Self::arguments);
                }
                "[" if TYPES.contains(&name) || self.structs.contains(name) => {
                    self.group(node, Self::constant)
                }
                _ => self.group(node, Self::expression),
            }
        }
    }

    fn arguments(&mut self, nodes: &'a [Node]) {
        if !matches!(nodes, [only] if only.is("void")) {
            for (number, argument) in list(nodes).into_iter().enumerate() {
                self.add(if number > 0 { "," } else { "" });
                self.assignment(argument);
            }
        }
    }
}
