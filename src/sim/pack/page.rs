//! Finds the scripts in a web page, so that its prose, markup and styles are never read as code.

/// The text inside each `<script>` element that is not commented out.
pub(super) fn scripts(page: &str) -> Vec<&str> {
    // Changing the case of ASCII letters moves no byte.
    let lower = page.to_ascii_lowercase();
    let find = |what: &str, from: usize| lower[from..].find(what).map(|offset| from + offset);
    let mut scripts = Vec::new();
    let mut at = 0;
    while let Some(tag) = find("<", at) {
        at = tag + 1;
        if lower[at..].starts_with("!--") {
            at = find("-->", at).unwrap_or(page.len());
        } else if lower[at..].starts_with("script") {
            let start = find(">", at).map_or(page.len(), |end_of_tag| end_of_tag + 1);
            at = find("</script", start).unwrap_or(page.len());
            scripts.push(&page[start..at]);
        }
    }
    scripts
}
