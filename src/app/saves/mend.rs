//! Makes valid TOML of a text that a person has edited, so that a slip costs one line at most.
//! Lines keep their numbers, and one that is beyond repair stays as a comment.

use toml_edit::Document;

use crate::files::{Problem, printable};

/// With more bad lines than this, a file is damaged and not just mistyped.
const MAX_BAD_LINES: usize = 10;
/// Each line is parsed again with all those before it, so the work needs a limit.
const MAX_LINES: usize = 500;
/// The most lines that one value may span.
const MAX_VALUE_LINES: usize = 32;

/// The valid text, and a problem for each line given up; or the first problem of too many.
pub(super) fn mend(text: &str) -> Result<(String, Vec<Problem>), Problem> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_valid(&text) {
        return Ok((text, Vec::new()));
    }
    let lines: Vec<_> = text.lines().collect();
    if lines.len() > MAX_LINES || text.contains('\0') {
        return Err(Problem::new("this is not a list of settings"));
    }
    let (mut mended, mut problems) = (String::new(), Vec::new());
    let mut next = 0;
    while let Some(&line) = lines.get(next) {
        let rest = &lines[next..];
        let (statement, length) = (1..=rest.len().min(MAX_VALUE_LINES))
            .map(|length| (rest[..length].join("\n"), length))
            .find(|(statement, _)| is_valid(statement))
            .unwrap_or_else(|| (repair(line), 1));
        if is_valid(&format!("{mended}{statement}")) {
            mended += &statement;
            mended.push('\n');
        } else {
            let cause = match is_valid(&statement) {
                true => "this repeats a name above",
                false => "expected name = value, with quotes and brackets in pairs",
            };
            problems.push(Problem::on_line(next + 1, cause));
            mended.extend(rest[..length].iter().map(|line| format!("# {}\n", printable(line))));
        }
        if problems.len() > MAX_BAD_LINES {
            return Err(problems.swap_remove(0));
        }
        next += length;
    }
    Ok((mended, problems))
}

fn is_valid(text: &str) -> bool {
    Document::parse(text).is_ok()
}

/// Quotes a bare word, as in `shader = crt` or `timer = True`, and closes a heading, whose loss
/// would cost every setting below it.
fn repair(line: &str) -> String {
    let (code, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    let code = code.trim();
    let is_word = |text: &str| text.chars().all(|c| c.is_alphanumeric() || "-_%. ".contains(c));
    let repaired = match code.split_once('=') {
        Some((name, value)) => {
            let word = value.trim().trim_matches(['"', '\'', '“', '”', '‘', '’']);
            if !is_word(word) {
                return line.to_owned();
            }
            format!("{} = \"{word}\"", name.trim())
        }
        None if code.contains(['[', ']']) => format!("[{}]", code.trim_matches(['[', ']'])),
        None => code.to_owned(),
    };
    format!("{repaired} {comment}").trim_end().to_owned()
}
