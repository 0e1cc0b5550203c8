//! Clues from names. Front ends and passes name the versions of a variable after it: `x.1`, `x.next`, `x2`.

use super::evidence::{Clue::*, Evidence};
use super::merge::Merge;
use crate::ir::{Context, DefId, Naming, unquoted};

pub struct Names<'a> {
    own: Option<Vec<&'a str>>,
    of_entries: Vec<(DefId, Vec<&'a str>)>,
}

impl<'a> Names<'a> {
    pub fn new(merge: &Merge<'a>) -> Names<'a> {
        let locals = merge.entries.iter().filter_map(|entry| entry.value.local());
        Names {
            own: merge.result().and_then(|result| words(merge.cx, result)),
            of_entries: locals.filter_map(|def| Some((def, words(merge.cx, def)?))).collect(),
        }
    }

    pub fn are_telling(&self) -> bool {
        self.own.is_some()
    }

    pub fn examine(&self, cx: Context<'_>, def: DefId) -> Evidence {
        let mut evidence = Evidence::default();
        let Some(name) = words(cx, def) else { return evidence };
        if let Some(own) = &self.own {
            evidence |= if own[0] == name[0] { SameStem } else { OtherStem };
            evidence.note(SameName, *own == name);
        }
        evidence.note(NamedLikeEntry, self.of_entries.iter().any(|(entry, words)| *entry != def && *words == name));
        evidence
    }
}

/// The parts of a name that stay the same in all versions. `None` if it has none.
fn words(cx: Context<'_>, def: DefId) -> Option<Vec<&str>> {
    let Naming::Written(name) = cx.body[def].naming else { return None };
    Some(lasting_parts(unquoted(cx.function.body[name].text()?))).filter(|parts| !parts.is_empty())
}

fn lasting_parts(name: &str) -> Vec<&str> {
    const MOST: usize = 12;
    // What inlining, loop passes and front ends add to a name.
    const MARKS: [&str; 12] = ["i", "addr", "lcssa", "ph", "be", "next", "pre", "phi", "unr", "epil", "prol", "us"];
    let mut parts: Vec<&str> = Vec::new();
    for part in name.split('.').take(MOST).filter(|part| !part.is_empty()) {
        let word = part.trim_end_matches(|it: char| it.is_ascii_digit());
        // In rustc's `_5` and in the member `sroa.8`, the number is the name.
        if word == "_" || parts.last() == Some(&"sroa") {
            parts.push(part);
        } else if !word.is_empty() && (parts.is_empty() && !name.starts_with('.') || !MARKS.contains(&word)) {
            parts.push(word.trim_end_matches('_'));
        }
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::lasting_parts;

    #[test]
    fn versions_share_their_parts() {
        for name in ["i", "i.0", "i2", "i.next", "i.addr.1.lcssa", "i_3"] {
            assert_eq!(lasting_parts(name), ["i"], "{name}");
        }
        assert_eq!(lasting_parts("_5.sroa.8.1.i.i42"), ["_5", "sroa", "8"]);
        assert!(lasting_parts(".7").is_empty() && lasting_parts(".pre").is_empty());
    }
}
