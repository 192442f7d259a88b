//! Joins a letter and the combining accents after it into one character, for the letters that the
//! font has. macOS spells the names of files in that decomposed way.

/// Each accent, the letters that take it, and what they become.
const ACCENTS: [(char, &str, &str); 14] = [
    ('\u{300}', "AEIOUaeiouЕИеи", "ÀÈÌÒÙàèìòùЀЍѐѝ"),
    (
        '\u{301}',
        "AEIOUYaeiouyCcLlNnRrSsZzΑΕΗΙΟΥΩϊαεηιϋουωГКгк",
        "ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźΆΈΉΊΌΎΏΐάέήίΰόύώЃЌѓќ",
    ),
    ('\u{302}', "AEIOUaeiouCcGgHhJjSsWwYy", "ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ"),
    ('\u{303}', "ANOanoIiUu", "ÃÑÕãñõĨĩŨũ"),
    ('\u{304}', "AaEeIiOoUu", "ĀāĒēĪīŌōŪū"),
    ('\u{306}', "AaEeGgIiOoUuУИиу", "ĂăĔĕĞğĬĭŎŏŬŭЎЙйў"),
    ('\u{307}', "CcEeGgIZz", "ĊċĖėĠġİŻż"),
    ('\u{308}', "AEIOUaeiouyYΙΥιυЕІеі", "ÄËÏÖÜäëïöüÿŸΪΫϊϋЁЇёї"),
    ('\u{30a}', "AaUu", "ÅåŮů"),
    ('\u{30b}', "OoUu", "ŐőŰű"),
    ('\u{30c}', "CcDdEeLlNnRrSsTtZz", "ČčĎďĚěĽľŇňŘřŠšŤťŽž"),
    ('\u{326}', "SsTt", "ȘșȚț"),
    ('\u{327}', "CcGgKkLlNnRrSsTt", "ÇçĢģĶķĻļŅņŖŗŞşŢţ"),
    ('\u{328}', "AaEeIiUu", "ĄąĘęĮįŲų"),
];

/// Whether `character` is in Unicode's block of combining accents.
pub fn is_accent(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}

/// The characters of `line`, each with its accents. An accent that joins no letter is left out.
pub fn composed(line: &str) -> impl Iterator<Item = char> {
    let mut rest = line.trim_start_matches(is_accent).chars().peekable();
    std::iter::from_fn(move || {
        let mut letter = rest.next()?;
        while let Some(accent) = rest.next_if(|&next| is_accent(next)) {
            letter = joined(letter, accent).unwrap_or(letter);
        }
        Some(letter)
    })
}

fn joined(letter: char, accent: char) -> Option<char> {
    let (_, plain, accented) = ACCENTS.iter().find(|row| row.0 == accent)?;
    accented.chars().nth(plain.chars().position(|it| it == letter)?)
}
