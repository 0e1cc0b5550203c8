//! Lines that are meant for FileCheck, and that it takes for comments.

use rustc_hash::{FxHashMap, FxHashSet};

use super::filecheck::{FileChecks, named_prefixes};
use super::lines::{Comment, Directive, SUFFIXES, comments, split};
use super::slip::Slip;
use crate::text::{Span, slips_within, with_stand_ins};

/// In a prefix, these say that its lines are switched off on purpose.
const SWITCHED_OFF: [&str; 7] = ["TODO", "FIXME", "XFAIL", "DISABLE", "XXX", "XCHECK", "NOTE"];

/// Each odd line is compared with every prefix, so a script with more is passed over.
const MOST_PREFIXES: usize = 256;

/// `are_all_run` is false if the test has a command that lit does not see.
pub fn slips(text: &[u8], checks: &FileChecks, are_all_run: bool) -> Vec<Slip> {
    if checks.prefixes.len() > MOST_PREFIXES {
        return Vec::new();
    }
    let mut slips = Vec::new();
    let mut strangers: FxHashMap<&str, Vec<Comment<'_>>> = FxHashMap::default();
    for comment in comments(text).filter(|comment| !is_obeyed(*comment, text, checks)) {
        if comment.after_colon(text).is_none() {
            slips.extend(broken_punctuation(comment, text, checks));
        } else if let Some(slip) = broken_suffix(comment, checks) {
            slips.push(slip);
        } else {
            strangers.entry(split(comment.word).0).or_default().push(comment);
        }
    }
    if checks.is_complete && are_all_run {
        // A `RUN` line that is commented out still explains its prefixes.
        let whole = with_stand_ins(text);
        let named: FxHashSet<&str> = named_prefixes(&whole).collect();
        let unnamed = strangers.iter().filter(|(prefix, _)| !named.contains(*prefix));
        slips.extend(unnamed.filter_map(|(prefix, lines)| unused_prefix(prefix, lines, checks)));
    }
    slips
}

/// Whether the line is commented out, is for lit, or has a directive anywhere.
fn is_obeyed(comment: Comment<'_>, text: &[u8], checks: &FileChecks) -> bool {
    checks.comment_prefixes.contains(comment.word)
        || Directive::in_line(text, comment.word_span.cover(comment.rest), checks).is_some()
}

/// `CHECK-NEXT ret`, `CHECK : ret`, `CHECK; ret` or `CHECK NEXT: ret`.
fn broken_punctuation(comment: Comment<'_>, text: &[u8], checks: &FileChecks) -> Option<Slip> {
    let word = comment.word;
    let (prefix, suffix) = split(comment.word);
    if !checks.prefixes.contains(prefix) {
        return None;
    }
    let rest = with_stand_ins(comment.rest.of(text));
    let pattern = rest.trim_start();
    let slip = |taken: usize, why: &str, meant: String| {
        let span = Span::new(comment.word_span.start, comment.rest.start + taken as u32);
        Some(Slip { span, why: why.to_owned(), meant: Some(meant) })
    };
    let blanks = rest.len() - pattern.len();
    if let Some((loose, _)) = pattern.split_once(':').filter(|(loose, _)| suffix.is_none() && SUFFIXES.contains(loose))
    {
        return slip(blanks + loose.len(), &format!("`{loose}` needs a hyphen before it"), format!("{word}-{loose}"));
    }
    if pattern.starts_with(':') || rest.starts_with(';') {
        return slip(blanks + 1, &format!("`{word}` needs a colon directly after it"), format!("{word}:"));
    }
    // Prose may well begin with a prefix, as in "AVX has no such instruction".
    let is_pattern = pattern.starts_with(['%', '@', '!']) || ["[[", "{{", " = "].iter().any(|it| pattern.contains(it));
    let is_prose =
        matches!(pattern.split(' ').next(), Some("" | "that" | "the" | "if" | "for" | "whether" | "lines" | "is"));
    let is_meant = suffix.is_some() || is_pattern || (word.starts_with("CHECK") && !is_prose);
    slip(0, &format!("`{word}` has no colon"), format!("{word}:"))
        .filter(|_| is_meant && (blanks > 0 || rest.is_empty()))
}

/// `CHECK-NXET:`, `CHECK_NEXT:`, `CHECKNEXT:` or `check-next:`.
fn broken_suffix(comment: Comment<'_>, checks: &FileChecks) -> Option<Slip> {
    let word = comment.word;
    if word.strip_suffix("-COUNT").is_some_and(|prefix| checks.prefixes.contains(prefix)) {
        return Some(Slip {
            span: comment.word_span,
            why: format!("`{word}` needs a number, as in `{word}-2`"),
            meant: None,
        });
    }
    let mend = |prefix: &String| {
        let (head, rest) = word.split_at_checked(prefix.len())?;
        let written = rest.trim_start_matches(['-', '_']).to_ascii_uppercase().replace('_', "-");
        let is_near =
            |it: &&str| written.len() > 2 && rest.starts_with('-') && slips_within(&written, it, 1) == Some(1);
        let exact = split(&format!("{prefix}-{written}")).1.is_some_and(|suffix| suffix == written);
        let suffix = if exact { &written } else { SUFFIXES.into_iter().find(is_near)? };
        head.eq_ignore_ascii_case(prefix).then(|| format!("{prefix}-{suffix}"))
    };
    let meant =
        checks.prefixes.iter().filter_map(mend).max().filter(|_| split(word).1.is_none() || word.contains("--"))?;
    Some(Slip { span: comment.word_span, why: format!("`{word}` should be `{meant}`"), meant: Some(meant) })
}

fn unused_prefix(prefix: &str, lines: &[Comment<'_>], checks: &FileChecks) -> Option<Slip> {
    let is_slip_of = |known: &&String| known.len() > 3 && slips_within(prefix, known, 1) == Some(1);
    // `X86` beside `X64` is another prefix, not a slip, and so is one that many lines have.
    let has_digit = prefix.contains(|it: char| it.is_ascii_digit());
    let near = checks.prefixes.iter().filter(is_slip_of).min().filter(|_| lines.len() == 1 && !has_digit);
    let is_meant = near.is_some() || prefix.starts_with("CHECK") || lines.iter().any(|it| it.word != prefix);
    if !is_meant || prefix.starts_with("COM-") || SWITCHED_OFF.iter().any(|word| prefix.contains(word)) {
        return None;
    }
    let others = match lines.len() - 1 {
        0 => String::new(),
        1 => ", which one more line has".to_owned(),
        more => format!(", which {more} more lines have"),
    };
    let start = lines[0].word_span.start;
    Some(Slip {
        span: Span::new(start, start + prefix.len() as u32),
        why: format!("no `RUN` line uses the prefix `{prefix}`{others}"),
        meant: near.cloned(),
    })
}
