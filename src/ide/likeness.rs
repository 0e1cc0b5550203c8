//! Matches what was typed against a name, for completion and for the search of symbols.

/// How well a name answers what was typed, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Prefix,
    Part,
    Scattered,
}

/// `None` unless `name` holds the letters of `typed` in order, in either case.
pub fn likeness(typed: &str, name: &str) -> Option<Likeness> {
    let typed = typed.as_bytes();
    let name = name.as_bytes();
    let mut rest = name.iter();
    let has_letters = typed.iter().all(|wanted| rest.any(|letter| letter.eq_ignore_ascii_case(wanted)));
    if !has_letters {
        return None;
    }
    Some(match (0..=name.len() - typed.len()).find(|&at| name[at..at + typed.len()].eq_ignore_ascii_case(typed)) {
        Some(0) => Likeness::Prefix,
        Some(_) => Likeness::Part,
        None => Likeness::Scattered,
    })
}
