//! Tells plain words from a row of glyphs, which may be letters of the author's own choosing.

/// The most characters that a title may have.
const MAX_LENGTH: usize = 200;
/// The letters that are glyphs in a classic level.
const GLYPH_LETTERS: &str = "xovM";
const VOWELS: &str = "aeiouyAEIOUY";
/// What people put around a title, as in `# Title` or `== Title ==`.
const ORNAMENTS: [char; 7] = ['#', '/', '=', '-', '*', '"', ' '];
/// Signs that are common in grids and rare in titles.
const GRID_SIGNS: [&str; 5] = ["#", "..", "|", "=", "  "];

/// The title that `line` gives, unless it is a row of the grid. `next` is the line below it.
pub(super) fn title<'a>(line: &'a str, next: &str) -> Option<&'a str> {
    let is_code = line.contains('=') && line.contains(['[', '`']);
    if is_code || line.trim().chars().nth(MAX_LENGTH).is_some() {
        return None;
    }
    // A line as long as the next is most likely a row, so more is asked of it.
    let fits_grid = line.chars().count() == next.chars().count();
    let title = if fits_grid { line } else { line.trim().trim_matches(ORNAMENTS) };
    let letters = title.chars().filter(|letter| letter.is_alphanumeric()).count();
    let is_phrase = words(title).nth(1).is_some();
    let inner = if is_phrase { title.trim_end_matches('.') } else { title };
    let has_signs = GRID_SIGNS.iter().any(|sign| inner.contains(sign));
    let is_title = match (fits_grid, words(title).any(is_capitalised)) {
        (false, true) => true,
        (false, false) => !has_signs && words(title).next().is_some(),
        (true, true) => !has_signs,
        (true, false) => !has_signs && (is_phrase || is_spoken(title)),
    };
    (is_title && 2 * letters >= title.chars().count()).then_some(title)
}

/// The runs of letters in `line` that could be words of some language.
pub(in crate::sim) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|letter: char| !letter.is_alphabetic()).filter(|run| is_word(run))
}

fn is_word(run: &str) -> bool {
    if run.len() > MAX_LENGTH || run.chars().all(|letter| GLYPH_LETTERS.contains(letter)) {
        return false;
    }
    let letters: Vec<char> = run.chars().collect();
    let distinct = (0..letters.len()).filter(|&at| !letters[..at].contains(&letters[at])).count();
    // Glyphs repeat, as in `wwww` and `ababab`, far more than the letters of a word do.
    let repeats = 3 * distinct <= letters.len()
        || letters.windows(3).any(|three| three[0] == three[1] && three[1] == three[2]);
    let has_vowel = run.contains(|letter: char| !letter.is_ascii() || VOWELS.contains(letter));
    distinct > 1 && !repeats && (has_vowel || is_capitalised(run))
}

/// Whether `text` is one long word that can be pronounced, perhaps with a number after it.
fn is_spoken(text: &str) -> bool {
    let word = text.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
    let mut clusters = word.split(|letter| VOWELS.contains(letter));
    word.len() >= 5 && words(word).next() == Some(word) && clusters.all(|it| it.len() < 3)
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase)
}
