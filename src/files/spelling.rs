//! Finds the words in a name, and guesses which word was meant where one is misspelt.

/// One slip is forgiven in so many letters, and one in a shorter word.
const LETTERS_PER_SLIP: usize = 3;

/// The first of the `choices` that are nearest to `word`, if any is near. They are in lower case.
pub(crate) fn nearest<T: AsRef<str>>(
    word: &str,
    choices: impl IntoIterator<Item = T>,
) -> Option<T> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    let slips = |choice: T| {
        let choice_length = choice.as_ref().chars().count();
        let forgiven = (choice_length / LETTERS_PER_SLIP).max(1);
        // The lengths are compared first, for a word from a file can be megabytes long.
        let slips = (length.abs_diff(choice_length) <= forgiven)
            .then(|| strsim::osa_distance(&word, choice.as_ref()))?;
        (slips <= forgiven).then_some((slips, choice))
    };
    choices.into_iter().filter_map(slips).min_by_key(|(slips, _)| *slips).map(|(_, choice)| choice)
}

/// The end of a message that offers the [`nearest`] choice, or nothing.
pub(crate) fn suggestion<T: AsRef<str>>(
    word: &str,
    choices: impl IntoIterator<Item = T>,
) -> String {
    let offer = |choice: T| format!("; did you mean `{}`?", choice.as_ref());
    nearest(word, choices).map(offer).unwrap_or_default()
}

/// `Hero/WalkRight_02` is `hero`, `walk`, `right` and `2`.
pub(crate) fn words(name: &str) -> Vec<String> {
    /// No meaning is further into a name than this, in characters.
    const LONGEST_NAME: usize = 256;
    let letters: Vec<char> = name.chars().take(LONGEST_NAME).collect();
    let go_together = |&a: &char, &b: &char| {
        (a.is_numeric() && b.is_numeric())
            || (a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase()))
    };
    let runs = letters.chunk_by(go_together).filter(|run| run[0].is_alphanumeric());
    runs.map(|run| {
        let word = String::from_iter(run).to_lowercase();
        word.parse::<u32>().map_or(word, |number| number.to_string())
    })
    .collect()
}
