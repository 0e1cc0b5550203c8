//! The places where a pattern has the letters of a name, with what stands around them.

use crate::text::Span;

pub struct Mention<'a> {
    pub span: Span,
    pub name: &'a str,
    /// The word that holds it: `loop.exit` or `inner.loop` for `loop`.
    pub word: &'a str,
    /// The parts of that word on either side.
    pub head: &'a str,
    pub tail: &'a str,
    /// The pattern on either side of the word.
    pub before: &'a str,
    pub after: &'a str,
    pub is_in_regex: bool,
}

impl Mention<'_> {
    pub fn is_whole(&self) -> bool {
        self.head.is_empty() && self.tail.is_empty()
    }

    /// Whether the word has a sigil, and one that starts a token: `user@host` has none.
    pub fn has_sigil(&self, sigil: &str) -> bool {
        self.before.strip_suffix(sigil).is_some_and(|before| !before.ends_with(is_name_character))
    }

    /// Whether the word ends with the name, or goes on as a name does that a pass made from it: `loop.exit`, `loop2`.
    pub fn ends_a_stem(&self) -> bool {
        !self.tail.starts_with(|next: char| next.is_ascii_alphabetic())
    }

    /// Whether the name is set off from the rest of the word by punctuation.
    pub fn is_set_off(&self) -> bool {
        let is_letter = |it: char| it.is_ascii_alphanumeric();
        !self.head.ends_with(is_letter) && !self.tail.starts_with(is_letter)
    }

    /// Whether only an anchor or blanks stand before the word.
    pub fn opens_line(&self) -> bool {
        let before = self.before.trim();
        before.is_empty() || (before.starts_with("{{") && before.find("}}") == Some(before.len() - 2))
    }

    pub fn is_in_string(&self) -> bool {
        // A quote among the characters of a regular expression opens none.
        let quotes = self.before.match_indices('"').map(|(at, _)| &self.before[..at]);
        let literal =
            quotes.filter(|before| still_open(before, "{{", "}}").or(still_open(before, "[[", "]]")).is_none());
        literal.count() % 2 == 1 && !self.before.ends_with("@\"")
    }
}

/// A `$` is left out, since it ends a regular expression and starts a register.
pub fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '.' | '_' | '-')
}

/// A longer pattern is no check that anybody wrote, and each of its mentions would cost its length.
const LONGEST_PATTERN: u32 = 16 << 10;

/// Those outside the names of FileCheck's variables.
pub fn mentions<'a>(text: &'a [u8], pattern: Span, name: &str) -> Vec<Mention<'a>> {
    let line = readable(text, pattern);
    let mention = |(at, name): (usize, &'a str)| {
        let start = line[..at].trim_end_matches(is_name_character).len();
        let end = line.len() - line[at + name.len()..].trim_start_matches(is_name_character).len();
        let variable = still_open(&line[..at], "[[", "]]");
        let is_variable = variable.is_some_and(|inside| !inside.contains(':') || inside.starts_with('#'));
        (!is_variable).then(|| Mention {
            span: Span::from(at..at + name.len()).shifted(pattern.start),
            name,
            word: &line[start..end],
            head: &line[start..at],
            tail: &line[at + name.len()..end],
            before: &line[..start],
            after: &line[end..],
            is_in_regex: variable.or(still_open(&line[..at], "{{", "}}")).is_some(),
        })
    };
    line.match_indices(name).filter_map(mention).collect()
}

/// A pattern, as far as it is UTF-8.
pub fn readable(text: &[u8], pattern: Span) -> &str {
    let bounded = Span::new(pattern.start, pattern.end.min(pattern.start + LONGEST_PATTERN));
    bounded.of(text).utf8_chunks().next().map_or("", |chunk| chunk.valid())
}

/// What follows the last `opening`, unless that is closed again.
fn still_open<'a>(text: &'a str, opening: &str, closing: &str) -> Option<&'a str> {
    text.rsplit_once(opening).map(|(_, inside)| inside).filter(|inside| !inside.contains(closing))
}
