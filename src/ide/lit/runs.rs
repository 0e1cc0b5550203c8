//! The check prefixes that a test's `RUN` lines give to FileCheck.

use memchr::memmem;
use rustc_hash::FxHashSet;

use crate::text::{line_end, with_stand_ins};

const KEYWORD: &str = "RUN:";

/// A test has a `RUN` line within so many bytes of its start.
const HEAD: usize = 256 << 10;

pub struct Runs {
    /// The prefixes of each call of FileCheck.
    pub calls: Vec<Vec<String>>,
    /// Those of all calls.
    pub prefixes: FxHashSet<String>,
    /// False if a substitution may hide more.
    pub is_complete: bool,
}

impl Runs {
    /// `None` if the text is no test.
    pub fn of(text: &[u8]) -> Option<Runs> {
        memmem::find(&text[..text.len().min(HEAD)], KEYWORD.as_bytes())?;
        let script = script(text);
        let mut runs = Runs { calls: Vec::new(), prefixes: FxHashSet::default(), is_complete: true };
        for command in script.split(['\n', '|']).flat_map(|command| command.split("&&")) {
            let mut prefixes: Vec<String> = named_prefixes(command).map(str::to_owned).collect();
            let names_tool = command.to_ascii_lowercase().contains("filecheck");
            if prefixes.is_empty() && names_tool {
                prefixes.push("CHECK".to_owned());
            }
            let is_substituted = |word: &str| word.starts_with("%{") || word.starts_with('%') && word.contains("check");
            runs.is_complete &= !command.split_whitespace().any(is_substituted)
                && !prefixes.iter().any(|prefix| prefix.contains(['%', '$']));
            runs.prefixes.extend(prefixes.iter().cloned());
            runs.calls.extend((!prefixes.is_empty()).then_some(prefixes));
        }
        // Without a call in sight, another test or a script may be what reads the check lines.
        runs.is_complete &= !runs.calls.is_empty()
            || !script.trim().is_empty() && !script.contains(['$', '`']) && script.contains("%s");
        Some(runs)
    }
}

/// The commands of all `RUN` lines, with continued lines joined.
fn script(text: &[u8]) -> String {
    let (mut script, mut end) = (String::new(), 0);
    for at in memmem::find_iter(text, KEYWORD) {
        if at >= end {
            end = line_end(text, at as u32) as usize;
            let command = with_stand_ins(text[at + KEYWORD.len()..end].trim_ascii());
            match command.strip_suffix('\\') {
                Some(open) => script.extend([open, " "]),
                None => script.extend([&command, "\n"]),
            }
        }
    }
    script
}

/// The values of every `--check-prefix` and `--check-prefixes` in `text`.
pub fn named_prefixes(text: &str) -> impl Iterator<Item = &str> {
    text.split("-check-prefix").skip(1).flat_map(|rest| {
        let value = rest.strip_prefix("es").unwrap_or(rest).trim_start_matches(['=', ' ', '\t']);
        let list = value.split(|it: char| it.is_whitespace() || matches!(it, ';' | ')' | '<' | '>' | '|')).next();
        list.unwrap_or_default().split(',').map(|it| it.trim_matches(['"', '\''])).filter(|it| !it.is_empty())
    })
}
