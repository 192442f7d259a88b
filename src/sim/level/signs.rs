//! Pairs the signs of a grid with their words. Each `?` takes the next `sign:` header, in reading
//! order. A digit takes the header with its number, such as `sign 2:`, wherever it stands.

use super::settings::one_line;
use super::{Document, Header};
use crate::files::{Problem, suggestion};
use crate::sim::actors::Sign;
use crate::sim::text::quote;
use crate::sim::{Actor, Caption};

/// What a sign may say in place of the player's own controls.
const BUTTONS: [&str; 6] = ["{move}", "{jump}", "{dash}", "{attack}", "{up}", "{down}"];

/// The glyph whose words a header with this key holds, if it is a sign's.
pub(super) fn glyph_of(key: &str) -> Option<char> {
    match key.strip_prefix("sign")?.trim_start_matches([' ', '-', '_']).as_bytes() {
        [] => Some('?'),
        &[digit @ b'1'..=b'9'] => Some(digit.into()),
        _ => None,
    }
}

/// Numbers the signs in reading order and gives their words, with a warning for what is left over.
pub(super) fn pair(
    document: &Document,
    actors: &mut [Actor],
    warnings: &mut Vec<Problem>,
) -> Vec<Option<String>> {
    let glyphs = Sign::number_all(actors);
    let mut words = vec![None; glyphs.len()];
    for glyph in "?123456789".chars() {
        let is_its = |header: &&Header| header.key.as_deref().and_then(glyph_of) == Some(glyph);
        let headers: Vec<_> = document.headers.iter().filter(is_its).collect();
        let signs: Vec<_> = (0..glyphs.len()).filter(|&sign| glyphs[sign] == glyph).collect();
        let (key, is_numbered) =
            if glyph == '?' { ("sign".into(), false) } else { (format!("sign {glyph}"), true) };
        let texts: Vec<_> = headers.iter().map(|header| words_of(header, warnings)).collect();
        for (nth, &sign) in signs.iter().enumerate() {
            words[sign] = texts.get(if is_numbered { 0 } else { nth }).cloned();
        }

        let counts =
            format!("the grid has {} `{glyph}` for {} `{key}:`", signs.len(), headers.len());
        if let Some(unused) =
            headers.get(if is_numbered { signs.len().min(1) } else { signs.len() })
        {
            let cause = format!("these words are never shown: {counts}");
            warnings.push(Problem::on_line(unused.place.line, cause));
        }
        let blank =
            signs.iter().find(|&&sign| words[sign].is_none()).map(|&sign| Caption::Sign(sign));
        if let Some(blank) =
            blank.and_then(|it| actors.iter().find(|actor| actor.caption() == Some(it)))
        {
            warnings.push(
                document.grid.problem_at(blank.order(), format!("this sign is blank: {counts}")),
            );
        }
    }
    words
}

/// A sign's words, with each button in braces spelt in the one way that the view knows.
fn words_of(header: &Header, warnings: &mut Vec<Problem>) -> String {
    let respell = |piece: &str| {
        let Some(open) = piece.rfind('{').filter(|_| piece.ends_with('}')) else {
            return piece.to_owned();
        };
        let (before, typed) = piece.split_at(open);
        let button = typed.to_lowercase().replace(' ', "");
        if BUTTONS.contains(&button.as_str()) {
            return format!("{before}{button}");
        }
        let hint = match suggestion(&button, BUTTONS) {
            hint if hint.is_empty() => format!("; the buttons are {}", BUTTONS.join(", ")),
            hint => hint,
        };
        let cause = format!("{} is no button, and is shown as it is{hint}", quote(typed));
        warnings.push(Problem::on_line(header.place.line, cause));
        piece.to_owned()
    };
    one_line(&header.value).split_inclusive('}').map(respell).collect()
}
