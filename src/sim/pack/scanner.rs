//! Cuts JavaScript, JSON or Python into just the tokens that tell where strings and lists are.
//!
//! It never fails and never goes back, so a slip elsewhere in a file, or a dialect such as
//! TypeScript or JSX, costs at most the rest of one line.

use super::literal::{COMPUTED, Literal};
use crate::sim::text::Place;

/// The words after which a `/` starts a regular expression and is no division.
const KEYWORDS: [&str; 10] =
    ["return", "typeof", "case", "in", "of", "else", "void", "yield", "await", "throw"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A name, a keyword, a number or a regular expression.
    Word(&'a str),
    /// The start of a string. The caller goes on with [`Scanner::read_string`].
    Quote(char),
    /// Any other character.
    Sign(char),
}

pub(super) struct Scanner<'a> {
    rest: &'a str,
    place: Place,
    previous: Token<'a>,
    /// Whether the open string began with three quotes, as Python's long ones do.
    is_long_string: bool,
    /// How many bytes follow the start of the last `*/`. A `/*` with no more after it never ends.
    last_comment_end: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, place: Place) -> Self {
        let last_comment_end = text.rfind("*/").map_or(usize::MAX, |at| text.len() - at);
        Self { last_comment_end, ..Self::within_string(text, place) }
    }

    /// One that will meet no comment, and so need not read ahead.
    fn within_string(text: &'a str, place: Place) -> Self {
        let previous = Token::Sign(';');
        Self { rest: text, place, previous, is_long_string: false, last_comment_end: usize::MAX }
    }

    /// The place of the character that follows `text`, which starts at `place`.
    pub fn place_after(text: &str, place: Place) -> Place {
        let mut scanner = Scanner::within_string(text, place);
        scanner.skip_while(|_| true);
        scanner.place
    }

    /// The next token that is no comment, and its place.
    pub fn next_token(&mut self) -> Option<(Token<'a>, Place)> {
        loop {
            let is_joined = self.place.column > 1 && !self.rest.starts_with(char::is_whitespace);
            self.skip_while(char::is_whitespace);
            let (from, place) = (self.rest, self.place);
            let token = match self.take()? {
                '/' if self.take_if('/') => {
                    self.skip_while(|character| !is_line_end(character));
                    continue;
                }
                '#' if self.rest.starts_with(char::is_whitespace) => {
                    self.skip_while(|character| !is_line_end(character));
                    continue;
                }
                '/' if self.take_if('*') => {
                    self.skip_comment(is_joined);
                    continue;
                }
                '/' if self.expects_value() => {
                    self.skip_regular_expression();
                    Token::Word("")
                }
                // What `++` and `--` follow stays a value, which can be divided.
                sign @ ('+' | '-') if self.take_if(sign) => Token::Word(""),
                quote @ ('"' | '\'' | '`') => {
                    self.is_long_string = quote != '`' && self.take_pair(quote, quote);
                    Token::Quote(quote)
                }
                first if is_in_word(first) => {
                    self.skip_while(is_in_word);
                    Token::Word(&from[..from.len() - self.rest.len()])
                }
                sign => Token::Sign(sign),
            };
            self.previous = token;
            return Some((token, place));
        }
    }

    /// Adds the characters up to the closing `quote` to `literal`. Stops early, and gives `false`,
    /// after the `${` of a template.
    pub fn read_string(&mut self, quote: char, opened: Place, literal: &mut Literal) -> bool {
        self.previous = Token::Quote(quote);
        let is_long = std::mem::take(&mut self.is_long_string);
        loop {
            let place = self.place;
            match self.take() {
                Some(it) if it == quote && (!is_long || self.take_pair(quote, quote)) => {
                    return true;
                }
                Some('$') if quote == '`' && self.take_if('{') => {
                    literal.note_flaw(place, COMPUTED);
                    self.previous = Token::Sign('{');
                    return false;
                }
                Some('\\') => self.read_escape().into_iter().for_each(|it| literal.push(it, place)),
                Some(character) if character != '\n' || quote == '`' || is_long => {
                    literal.push(character, place);
                }
                _ => {
                    literal.note_flaw(opened, "this string is never closed");
                    return true;
                }
            }
        }
    }

    /// The character that is meant by what follows a backslash. A line's end means none.
    fn read_escape(&mut self) -> Option<char> {
        Some(match self.take()? {
            '\n' => return None,
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'b' => '\u{8}',
            'f' => '\u{c}',
            'v' => '\u{b}',
            '0' => '\0',
            'x' => character_of(self.read_number(2)),
            'u' if self.take_if('{') => {
                let character = character_of(self.read_number(6));
                self.take_if('}');
                character
            }
            'u' => self.read_utf_16(),
            itself => itself,
        })
    }

    /// A character past U+FFFF, such as an emoji, is written as two escapes.
    fn read_utf_16(&mut self) -> char {
        let first = self.read_number(4);
        let second = self.rest.strip_prefix("\\u").and_then(|digits| digits.get(..4));
        let second = second.and_then(|digits| u16::from_str_radix(digits, 16).ok());
        let pair = first.zip(second).map(|(first, second)| [first as u16, second]);
        match pair.and_then(|pair| char::decode_utf16(pair).next()?.ok()) {
            Some(character) if character.len_utf16() == 2 => {
                self.take_pair('\\', 'u');
                self.read_number(4);
                character
            }
            _ => character_of(first),
        }
    }

    fn read_number(&mut self, most_digits: usize) -> Option<u32> {
        let digits = self.rest.bytes().take(most_digits).take_while(u8::is_ascii_hexdigit).count();
        let number = u32::from_str_radix(&self.rest[..digits], 16).ok();
        self.rest = &self.rest[digits..];
        self.place.column += digits;
        number
    }

    /// Skips what follows a `/*`. Markup's text may hold one too: it then never ends, or it stands
    /// within a path such as `levels/*.js`, and takes only the rest of its line.
    fn skip_comment(&mut self, is_joined: bool) {
        if self.rest.len() < self.last_comment_end {
            return;
        }
        let is_path = is_joined
            && matches!(self.previous, Token::Word(_) | Token::Sign('.' | '/' | '*' | '>'))
            && !self.rest.starts_with(|it: char| it.is_whitespace() || it == '*');
        while !self.take_pair('*', '/')
            && self.take().is_some_and(|taken| !(is_path && taken == '\n'))
        {}
    }

    /// Whether a value comes next, and not an operator. `</` and `} />` are taken to be JSX.
    fn expects_value(&self) -> bool {
        match self.previous {
            Token::Word(word) => KEYWORDS.contains(&word),
            Token::Quote(_) => false,
            Token::Sign(sign) => !")]}<".contains(sign),
        }
    }

    fn skip_regular_expression(&mut self) {
        let mut is_in_class = false;
        while let Some(character) = self.take() {
            match character {
                '\\' => _ = self.take(),
                '[' | ']' => is_in_class = character == '[',
                '/' if !is_in_class => return,
                '\n' => return,
                _ => {}
            }
        }
    }

    /// The next character. Every kind of line ending comes as one `\n`.
    fn take(&mut self) -> Option<char> {
        let (character, length) = self.place.pass(self.rest)?;
        self.rest = &self.rest[length..];
        Some(character)
    }

    fn take_if(&mut self, wanted: char) -> bool {
        self.rest.starts_with(wanted) && self.take().is_some()
    }

    fn take_pair(&mut self, first: char, second: char) -> bool {
        let is_there = self.rest.strip_prefix(first).is_some_and(|rest| rest.starts_with(second));
        is_there && self.take_if(first) && self.take_if(second)
    }

    fn skip_while(&mut self, is_skipped: impl Fn(char) -> bool) {
        while self.rest.starts_with(&is_skipped) {
            self.take();
        }
    }
}

/// How many bytes the first character of a string's `content` takes there, escaped or not.
pub(in crate::sim) fn written_length(content: &str) -> usize {
    let mut scanner = Scanner::within_string(content, Place::start_of(1));
    if scanner.take() == Some('\\') {
        scanner.read_escape();
    }
    content.len() - scanner.rest.len()
}

fn character_of(number: Option<u32>) -> char {
    number.and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER)
}

fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}
