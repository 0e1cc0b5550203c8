//! Tells a name that the author chose from a word that any text may have.

use super::mentions::Mention;

/// Whether a name is unlike a keyword, a mnemonic or a word of English.
pub fn is_distinctive(name: &str) -> bool {
    let is_type_or_register = name.len() < 5 && name.trim_end_matches(|it: char| it.is_ascii_digit()).len() < 2;
    let is_placeholder = ["foo", "bar", "baz", "main", "callee", "caller", "func", "test"].contains(&name);
    is_placeholder || (!is_type_or_register && name.contains(|it: char| !it.is_ascii_lowercase()))
}

/// Whether a plain word stands in a sentence, and not where a message names a function or a block.
pub fn is_prose(mention: &Mention<'_>) -> bool {
    const BEFORE_NAME: [&str; 10] = ["function", "block", "loop", "in", "on", "for", "of", "to", "from", "into"];
    let previous = mention.before.strip_suffix(' ').and_then(|before| before.rsplit(' ').next());
    let leads_on = |word: &str| {
        let is_plain = !word.is_empty() && word.chars().all(|letter| letter.is_ascii_alphabetic());
        word == "error:" || (is_plain && !BEFORE_NAME.contains(&word.to_ascii_lowercase().as_str()))
    };
    !is_distinctive(mention.name) && previous.is_some_and(leads_on) && !mention.after.starts_with(['(', ':'])
}
