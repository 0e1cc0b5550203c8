//! Finds the codes behind a message of LLVM's, as someone pastes it: whole or in part, with a tool's prefix, and
//! with their own names and types.

use std::collections::BTreeSet;

use crate::ir::Code;

/// A code and one of LLVM's wordings on each line. The file tests add those that `llvm-as` prints.
const TABLE: &str = include_str!("messages.tsv");
/// How many words of the user's own may stand between two of LLVM's.
const WIDEST_GAP: usize = 3;
/// No message starts later than this in a paste that is worth reading.
const MOST_WORDS: usize = 2000;

/// How well a message speaks for a code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// The code's explanation lists it.
    Usual,
    Possible,
    /// Almost any message may come of text that is meant for another release, or is no text.
    Incidental,
}

fn wordings() -> impl Iterator<Item = (Standing, Code, &'static str)> {
    let listed = Code::ALL.iter().flat_map(|&code| {
        let items = code.explanation().lines().filter_map(|line| line.strip_prefix("- `")?.strip_suffix('`'));
        items.map(move |wording| (Standing::Usual, code, wording))
    });
    let rows = TABLE.lines().filter_map(|line| {
        let (name, wording) = line.split_once('\t')?;
        let code = Code::from_name(name)?;
        let is_incidental = matches!(code, Code::WrongRelease | Code::NotText);
        Some((if is_incidental { Standing::Incidental } else { Standing::Possible }, code, wording))
    });
    listed.chain(rows)
}

/// The codes whose wordings have most in common with a message, the likeliest first.
pub fn codes_for(message: &str) -> Vec<Code> {
    let asked = words(message);
    let mut found = Vec::new();
    for (standing, code, wording) in wordings() {
        let wording = words(wording);
        found.extend(score(&wording, &asked).map(|score| Match { standing, code, wording, score }));
    }
    let Some(best) = found.iter().max_by_key(|it| it.score) else { return Vec::new() };
    // An explanation may list only a part of a wording.
    let is_part =
        |it: &Match| it.standing == Standing::Usual && found_in(&it.wording, &best.wording) == it.wording.len();
    let mut chosen: Vec<&Match> = found.iter().filter(|it| it.score == best.score || is_part(it)).collect();
    // A flaw in debug information is an error only in the rare module that uses the node otherwise too.
    chosen.sort_by_key(|it| (it.standing, it.code != Code::DroppedDebugInfo, it.code));
    let mut seen = BTreeSet::new();
    chosen.into_iter().map(|it| it.code).filter(|&code| seen.insert(code)).collect()
}

struct Match {
    standing: Standing,
    code: Code,
    wording: Vec<String>,
    score: Score,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    shared: usize,
    is_whole: bool,
}

/// `None` unless the message holds nearly all of the wording, or the wording all of the message.
fn score(wording: &[String], asked: &[String]) -> Option<Score> {
    let shared = found_in(wording, asked);
    // One word says too little, unless the message ends with it: `expected '('`.
    if wording.len() == 1 {
        return (asked.last() == wording.last()).then_some(Score { shared, is_whole: true });
    }
    if shared > 1 && shared * 4 >= wording.len() * 3 {
        return Some(Score { shared, is_whole: shared == wording.len() });
    }
    let is_part = asked.len() > 1 && asked.len() < wording.len() && found_in(asked, wording) == asked.len();
    is_part.then_some(Score { shared: asked.len(), is_whole: false })
}

/// How many of `wanted` stand in `text`, in order and close together.
fn found_in(wanted: &[String], text: &[String]) -> usize {
    let from = |start: usize| {
        let mut next = start;
        let mut found = 0;
        for word in wanted {
            if let Some(gap) = text[next..].iter().take(WIDEST_GAP + 1).position(|it| it == word) {
                next += gap + 1;
                found += 1;
            }
        }
        found
    };
    (0..text.len()).filter(|&start| wanted.contains(&text[start])).map(from).max().unwrap_or(0)
}

/// The words of a message, without names, numbers and what types are made of.
fn words(message: &str) -> Vec<String> {
    // A message that a program has quoted has its line breaks escaped.
    let message = message.replace("\\n", " ").to_lowercase();
    let pieces = message.split(|it: char| !it.is_alphanumeric() && !"%@$_.".contains(it));
    let is_word = |word: &&str| {
        word.starts_with(char::is_alphabetic)
            && !word.contains(|it: char| it.is_ascii_digit())
            && !matches!(*word, "x" | "ptr" | "addrspace" | "vscale")
    };
    pieces.map(|piece| piece.trim_end_matches('.')).filter(is_word).take(MOST_WORDS).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_has_a_code_and_words() {
        for line in TABLE.lines() {
            let (code, wording) = line.split_once('\t').unwrap();
            assert!(Code::from_name(code).is_some() && !words(wording).is_empty(), "{line}");
        }
    }

    #[test]
    fn a_message_is_known_as_it_is_pasted() {
        for (code, message) in [
            (
                Code::TypeMismatch,
                "lli: out.ll:9:22: error: '%t.3' defined with type '[12 x { i32, i8* }]*' but expected 'i8*'",
            ),
            (
                Code::UndefinedValue,
                "RuntimeError: LLVM IR parsing error\n<string>:14:11: error: use of undefined value '%\"my var\"'",
            ),
            (Code::MissingTerminator, "Basic Block in function 'main' does not have terminator!\nlabel %then"),
            (Code::UseNotDominated, r#"Err("Instruction does not dominate all uses!\n  %x = load i32, ptr %a\n")"#),
            (
                Code::CallSignature,
                "Call parameter type does not match function signature!\ni64 1\n i32  call void @f(i64 1)",
            ),
            (Code::DroppedDebugInfo, "fragment is larger than or outside of variable"),
            (Code::DroppedDebugInfo, "llvm.dbg.declare intrinsic requires a !dbg attachment"),
            (Code::CodeAfterTerminator, "terminator found in the middle"),
            (Code::DroppedDebugInfo, "warning: ignoring debug info with an invalid version (0) in a.ll"),
        ] {
            assert_eq!(codes_for(message).first(), Some(&code), "{message}");
        }
    }

    #[test]
    fn other_words_are_not() {
        for message in ["out of memory", "undefined reference to `main'", "No such file or directory", "12 34", ""] {
            assert_eq!(codes_for(message), [], "{message}");
        }
    }
}
