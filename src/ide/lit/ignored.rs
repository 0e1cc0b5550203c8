//! Lines that are meant for FileCheck, and that it takes for comments.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lines::{Comment, SUFFIXES, comments, is_word_byte, split};
use super::runs::{Runs, named_prefixes};
use crate::db::Snapshot;
use crate::ide::diagnostics::Finding;
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::text::{Span, with_stand_ins};

/// In a prefix, these say that its lines are switched off on purpose.
const SWITCHED_OFF: [&str; 7] = ["TODO", "FIXME", "XFAIL", "DISABLE", "XXX", "XCHECK", "NOTE"];

struct Slip {
    span: Span,
    why: String,
    /// What to put in place of `span`.
    meant: Option<String>,
}

pub fn ignored_lines(snapshot: &Snapshot) -> Vec<Finding> {
    let text = snapshot.text();
    let Some(runs) = Runs::of(text) else { return Vec::new() };
    let (mut slips, mut strangers) = (Vec::new(), FxHashMap::<&str, Vec<Comment<'_>>>::default());
    for comment in comments(text).filter(|it| it.directive(text, &runs).is_none() && !is_obeyed(*it, text, &runs)) {
        if comment.after_colon(text).is_none() {
            slips.extend(broken_punctuation(comment, text, &runs));
        } else if let Some(slip) = broken_suffix(comment, &runs) {
            slips.push(slip);
        } else {
            strangers.entry(split(comment.word).0).or_default().push(comment);
        }
    }
    if runs.is_complete {
        // A `RUN` line that is commented out still explains its prefixes.
        let whole = with_stand_ins(text);
        let named: FxHashSet<&str> = named_prefixes(&whole).collect();
        let unnamed = strangers.iter().filter(|(prefix, _)| !named.contains(*prefix));
        slips.extend(unnamed.filter_map(|(prefix, lines)| unused_prefix(prefix, lines, &runs)));
    }
    slips.into_iter().map(|slip| finding(snapshot, slip)).collect()
}

/// Whether the line is commented out, is for lit, or has a directive further on.
fn is_obeyed(comment: Comment<'_>, text: &[u8], runs: &Runs) -> bool {
    let mut heads = comment.rest.of(text).split(|&byte| byte == b':').rev().skip(1);
    let is_directive = |head: &[u8]| {
        let word = head.rsplit(|&byte| !is_word_byte(byte)).next().and_then(|word| std::str::from_utf8(word).ok());
        word.is_some_and(|word| runs.prefixes.contains(split(word).0))
    };
    matches!(comment.word, "COM" | "RUN") || heads.any(is_directive)
}

/// `CHECK-NEXT ret`, `CHECK : ret`, `CHECK; ret` or `CHECK NEXT: ret`.
fn broken_punctuation(comment: Comment<'_>, text: &[u8], runs: &Runs) -> Option<Slip> {
    let (word, (prefix, suffix)) = (comment.word, split(comment.word));
    if !runs.prefixes.contains(prefix) {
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
fn broken_suffix(comment: Comment<'_>, runs: &Runs) -> Option<Slip> {
    let word = comment.word;
    let mend = |prefix: &String| {
        let (head, rest) = word.split_at_checked(prefix.len())?;
        let written = rest.trim_start_matches(['-', '_']).to_ascii_uppercase().replace('_', "-");
        let is_near = |it: &&str| written.len() > 2 && rest.starts_with('-') && strsim::osa_distance(&written, it) == 1;
        let exact = split(&format!("{prefix}-{written}")).1.is_some_and(|suffix| suffix == written);
        let suffix = if exact { &written } else { SUFFIXES.into_iter().find(is_near)? };
        head.eq_ignore_ascii_case(prefix).then(|| format!("{prefix}-{suffix}"))
    };
    let meant =
        runs.prefixes.iter().filter_map(mend).max().filter(|_| split(word).1.is_none() || word.contains("--"))?;
    Some(Slip { span: comment.word_span, why: format!("`{word}` should be `{meant}`"), meant: Some(meant) })
}

fn unused_prefix(prefix: &str, lines: &[Comment<'_>], runs: &Runs) -> Option<Slip> {
    let is_slip_of = |known: &&String| known.len() > 3 && strsim::osa_distance(prefix, known) == 1;
    // `X86` beside `X64` is another prefix, not a slip, and so is one that many lines have.
    let has_digit = prefix.contains(|it: char| it.is_ascii_digit());
    let near = runs.prefixes.iter().filter(is_slip_of).min().filter(|_| lines.len() == 1 && !has_digit);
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

fn finding(snapshot: &Snapshot, Slip { span, why, meant }: Slip) -> Finding {
    let warning = |span| Diagnostic::new(Code::IgnoredCheckLine, span, format!("FileCheck ignores this line: {why}"));
    let Some(chunk) = snapshot.chunk_at(span.start) else {
        let section = snapshot.regions().take_while(|region| region.span.end <= span.start).count();
        return Finding::outside_chunks(section, warning(span));
    };
    let span = Span::new(span.start - chunk.span().start, span.end - chunk.span().start);
    let mut diagnostic = warning(span);
    if let Some(meant) = meant {
        diagnostic = diagnostic.with_fix(Fix::new(format!("Replace with `{meant}`"), Rewrite::replacing(span, meant)));
    }
    Finding::in_chunk(chunk, &diagnostic)
}
