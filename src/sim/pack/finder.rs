//! Follows a script's brackets in one pass, and gathers the strings of several lines and the lists
//! of strings that look like levels.

use std::collections::BTreeSet;

use super::keys::Keys;
use super::likeness::{Likeness, likeness};
use super::literal::{COMPUTED, Literal};
use super::scanner::{Scanner, Token};
use crate::files::Problem;
use crate::sim::level::TextGrid;
use crate::sim::text::Place;

/// The most levels that a pack may have.
const MAX_LEVELS: usize = 10_000;
/// The most rows that they may have together, those of levels that are too large included.
const MAX_ROWS: usize = 1_000_000;
/// The most brackets that may be open at once.
const MAX_DEPTH: usize = 1000;

/// A level, as the script has it.
pub(super) struct Candidate {
    pub grid: TextGrid,
    pub keys: Keys,
    /// Why it cannot be read.
    pub flaw: Option<Problem>,
    likeness: Likeness,
    family: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    List,
    /// Strings that were pasted with no brackets around them.
    Paste,
    /// The `${` of a template.
    Hole,
    Other,
}

/// A bracket that is open.
struct Bracket {
    kind: Kind,
    opened: Place,
    /// A list's rows, or the template that a hole is in.
    content: Literal,
    /// What an object says of the levels in it.
    keys: Keys,
    /// How many candidates were found before it.
    earlier_candidates: usize,
    /// The number of the innermost list that it is, or is in.
    family: Option<usize>,
}

#[derive(Default)]
pub(super) struct Finder {
    candidates: Vec<Candidate>,
    brackets: Vec<Bracket>,
    lists: usize,
    /// Of all candidates.
    rows: usize,
    /// The last string, for as long as a `+` may add to it.
    string: Option<Literal>,
    /// The header whose value that string is.
    key: Option<&'static str>,
}

impl Finder {
    /// Searches rows that may have been copied out of their list.
    pub fn search_paste(&mut self, text: &str, start: Place) -> Result<(), Problem> {
        self.open(Kind::Paste, start, Literal::default());
        self.search(text, start)
    }

    /// Searches one script, which stands at `start` in its file.
    pub fn search(&mut self, script: &str, start: Place) -> Result<(), Problem> {
        let mut scanner = Scanner::new(script, start);
        let mut previous = Token::Sign(';');
        while let Some((token, place)) = scanner.next_token() {
            let is_added = previous == Token::Sign('+');
            match token {
                Token::Quote(quote) => {
                    if !is_added {
                        self.end_string();
                    }
                    let mut string = self.string.take().unwrap_or_else(|| {
                        let mut string = Literal::string(place);
                        string.flaw = is_added.then_some((place, COMPUTED));
                        string
                    });
                    let is_closed = scanner.read_string(quote, place, &mut string);
                    self.hold(string, is_closed, place);
                }
                Token::Sign('+') => {}
                _ => {
                    if is_added && let Some(string) = &mut self.string {
                        string.note_flaw(place, COMPUTED);
                    }
                    let is_key = |key: &str| {
                        matches!(previous, Token::Word(word) if word.eq_ignore_ascii_case(key))
                            || self.string.as_ref().is_some_and(|string| string.is(key))
                    };
                    let key = (token == Token::Sign(':')).then(|| Keys::find(is_key)).flatten();
                    self.end_string();
                    self.key = key;
                    self.follow(token, previous, place, &mut scanner);
                }
            }
            previous = token;
            self.check_limits(place)?;
        }
        self.end_script();
        Ok(())
    }

    /// The levels in the order of the file. A mere sketch counts if it shares a list with a level,
    /// so that levels keep their numbers, or if there is nothing better to report.
    pub fn into_candidates(mut self) -> Vec<Candidate> {
        let levels =
            self.candidates.iter().filter(|candidate| candidate.likeness == Likeness::Level);
        let families: BTreeSet<_> = levels.map(|candidate| candidate.family).collect();
        self.candidates.retain(|candidate| {
            let is_among_levels =
                candidate.family.is_some() && families.contains(&candidate.family);
            let has_wall = || candidate.grid.contains('x') || candidate.grid.contains('#');
            candidate.likeness == Likeness::Level
                || is_among_levels
                || families.is_empty() && has_wall()
        });
        self.candidates
    }

    /// The levels that have been found since there were `earlier` of them.
    pub fn found_since(&mut self, earlier: usize) -> &mut [Candidate] {
        &mut self.candidates[earlier..]
    }

    /// Takes in a grid that stands in no string.
    pub fn add_grid(&mut self, grid: TextGrid, place: Place) -> Result<(), Problem> {
        self.consider(Literal::of(grid));
        self.check_limits(place)
    }

    fn check_limits(&self, place: Place) -> Result<(), Problem> {
        if self.brackets.len() > MAX_DEPTH {
            Err(place.problem(format!("brackets are nested deeper than the limit of {MAX_DEPTH}")))
        } else if self.candidates.len() > MAX_LEVELS {
            Err(place.problem(format!("more levels than the limit of {MAX_LEVELS}")))
        } else if self.rows > MAX_ROWS {
            Err(place.problem(format!("more rows than the limit of {MAX_ROWS}")))
        } else {
            Ok(())
        }
    }

    /// Takes in any token that is no part of a string.
    fn follow(&mut self, token: Token, previous: Token, place: Place, scanner: &mut Scanner) {
        match token {
            Token::Sign(',') => {}
            Token::Sign('[') => self.open(Kind::List, place, Literal::default()),
            Token::Sign('(') if previous == Token::Word("Array") => {
                self.open(Kind::List, place, Literal::default());
            }
            Token::Sign('(' | '{') => self.open(Kind::Other, place, Literal::default()),
            Token::Sign(']' | ')' | '}') => match self.brackets.pop() {
                Some(Bracket { kind: Kind::Hole, opened, mut content, .. }) => {
                    let is_closed = scanner.read_string('`', opened, &mut content);
                    self.hold(content, is_closed, opened);
                }
                Some(bracket) => self.close(bracket),
                None => {}
            },
            Token::Sign(';') if self.innermost() == Some(Kind::Paste) => {}
            _ => self.note_list_flaw(place, COMPUTED),
        }
    }

    /// Keeps a string that has been read to its end, or up to a hole.
    fn hold(&mut self, string: Literal, is_closed: bool, opened: Place) {
        if is_closed { self.string = Some(string) } else { self.open(Kind::Hole, opened, string) }
    }

    fn end_string(&mut self) {
        let Some(mut string) = self.string.take() else { return };
        let Some(row) = string.finish() else {
            if let Some(row) = string.grid.rows.first() {
                self.note_list_flaw(row.places.place(0), "this row holds a line break");
            }
            string.grid.unwrap_from_code();
            return self.consider(string);
        };
        if let Some((place, cause)) = string.flaw {
            self.note_list_flaw(place, cause);
        }
        if let Some(list) = self.list() {
            list.grid.push(row);
        } else if let Some((object, key)) = self.brackets.last_mut().zip(self.key) {
            object.keys.set(key, &row.text, row.places.place(0));
        }
    }

    fn end_script(&mut self) {
        self.end_string();
        let is_paste = self.brackets.first().is_some_and(|bracket| bracket.kind == Kind::Paste);
        while let Some(mut bracket) = self.brackets.pop() {
            if !is_paste {
                bracket.content.note_flaw(bracket.opened, "this list is never closed");
            }
            self.close(bracket);
        }
    }

    fn open(&mut self, kind: Kind, opened: Place, content: Literal) {
        self.lists += 1;
        let family = if kind == Kind::List { Some(self.lists) } else { self.family() };
        let earlier_candidates = self.candidates.len();
        self.brackets.push(Bracket {
            kind,
            opened,
            content,
            keys: Keys::default(),
            earlier_candidates,
            family,
        });
    }

    fn close(&mut self, mut bracket: Bracket) {
        // A row may be a list itself: of its glyphs, or of its one string.
        let rows = &mut bracket.content;
        let is_lone = rows.grid.rows.len() == 1 && rows.flaw.is_none();
        if let Some(list) = self.list()
            && let Some(row) = rows.spelt_row().or_else(|| rows.grid.rows.pop_if(|_| is_lone))
        {
            return list.grid.push(row);
        }
        self.note_list_flaw(bracket.opened, COMPUTED);
        let inside = &mut self.candidates[bracket.earlier_candidates..];
        let is_alone = inside.len() == 1;
        inside.iter_mut().for_each(|level| level.keys.inherit(&bracket.keys, is_alone));
        self.consider(bracket.content);
    }

    fn consider(&mut self, Literal { grid, flaw, .. }: Literal) {
        if let Some(likeness) = likeness(&grid) {
            self.rows += grid.rows.len();
            let flaw = flaw.map(|(place, cause)| place.problem(cause));
            self.candidates.push(Candidate {
                grid,
                keys: Keys::default(),
                flaw,
                likeness,
                family: self.family(),
            });
        }
    }

    fn innermost(&self) -> Option<Kind> {
        self.brackets.last().map(|bracket| bracket.kind)
    }

    fn family(&self) -> Option<usize> {
        self.brackets.last()?.family
    }

    /// The rows of the innermost bracket, if that is a list.
    fn list(&mut self) -> Option<&mut Literal> {
        let bracket = self.brackets.last_mut()?;
        matches!(bracket.kind, Kind::List | Kind::Paste).then_some(&mut bracket.content)
    }

    fn note_list_flaw(&mut self, place: Place, cause: &'static str) {
        if let Some(list) = self.list() {
            list.note_flaw(place, cause);
        }
    }
}
