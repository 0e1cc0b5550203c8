//! `phiscope:` comments, which allow a code on one line or in a whole file.

use rustc_hash::FxHashSet;

use super::finding::Finding;
use super::levels::parse_code;
use crate::db::Snapshot;
use crate::ir::directive::MARK;
use crate::ir::{Code, Diagnostic};
use crate::rules::near_names::nearest_or_longer;
use crate::text::{Span, line_end, line_start, next_line_start, printable, with_stand_ins};

const WORDS: [&str; 3] = ["allow", "allow-file", "fragment"];

/// Drops the findings that a directive allows, and adds one for each directive that means nothing.
pub fn apply(snapshot: &Snapshot, findings: &mut Vec<Finding>) {
    let directives: Vec<Directive> = (snapshot.chunks_with_directives())
        .flat_map(|chunk| chunk.unit().directives.iter().map(move |&span| (chunk.section, chunk.absolute(span))))
        .filter_map(|(section, comment)| Directive::read(snapshot.text(), section, comment))
        .collect();
    if directives.is_empty() {
        return;
    }

    // The line of each allowed code, or `None` for the whole file.
    let mut allowed: FxHashSet<(Code, Option<u32>)> = FxHashSet::default();
    // From the bottom up, so that a run of directives is stepped over once.
    let mut below: Option<(u32, u32)> = None;
    for directive in directives.into_iter().rev() {
        let target = target(snapshot.text(), directive.comment, below);
        below = Some((line_start(snapshot.text(), directive.comment.start), target));
        let line = (directive.scope == Scope::Line).then(|| snapshot.lines().line_of(target));
        allowed.extend(directive.codes.into_iter().map(|code| (code, line)));
        findings.extend(directive.mistakes.into_iter().map(|it| Finding::outside_chunks(directive.section, it)));
    }
    findings.retain(|finding| {
        let line = snapshot.lines().line_of(finding.span.start);
        ![None, Some(line)].into_iter().any(|place| allowed.contains(&(finding.diagnostic.code, place)))
    });
}

/// The start of the line that a comment speaks of: its own if that holds code, else the next one
/// that does. `below` is the line of the next directive, with that one's answer.
fn target(text: &[u8], comment: Span, below: Option<(u32, u32)>) -> u32 {
    let mut start = line_start(text, comment.start);
    while (start as usize) < text.len() {
        if let Some((_, known)) = below.filter(|&(line, _)| line == start) {
            return known;
        }
        let first = Span::new(start, line_end(text, start)).of(text).trim_ascii_start().first();
        if first.is_some_and(|&first| first != text[comment.start as usize]) {
            break;
        }
        start = next_line_start(text, start);
    }
    start
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Line,
    File,
}

struct Directive {
    section: usize,
    comment: Span,
    scope: Scope,
    codes: Vec<Code>,
    mistakes: Vec<Diagnostic>,
}

impl Directive {
    /// `None` for an ordinary comment. The mark may follow another comment, as after `; preds = `.
    fn read(text: &[u8], section: usize, comment: Span) -> Option<Directive> {
        let whole = with_stand_ins(comment.of(text));
        let opener = whole.chars().next().filter(|&opener| opener != '/')?;
        let (at, _) = whole.match_indices(MARK).find(|&(at, _)| whole[..at].trim_end().ends_with(opener))?;
        let rest = whole[at + MARK.len()..].trim_start();
        let (word, rest) = rest.split_at(rest.find(|it: char| it == '(' || it.is_whitespace()).unwrap_or(rest.len()));
        let scope = if word == "allow" { Scope::Line } else { Scope::File };
        let mut directive = Directive { section, comment, scope, codes: Vec::new(), mistakes: Vec::new() };

        let mut complain = |part: &str, message: String| {
            let start = part.as_ptr().addr() - whole.as_ptr().addr();
            let span = Span::from(start..start + part.len()).shifted(comment.start);
            directive.mistakes.push(Diagnostic::new(Code::InvalidDirective, span, message));
        };
        let list = rest.trim_start().strip_prefix('(').and_then(|rest| rest.split_once(')')).map(|(list, _)| list);
        match (word, list.filter(|list| !list.trim().is_empty())) {
            // Lowering reads this one, since it changes what is found.
            ("fragment", _) => {}
            ("allow" | "allow-file", None) => {
                complain(word, format!("`{word}` needs codes in parentheses, as in `{word}(literal-too-wide)`"));
            }
            ("allow" | "allow-file", Some(list)) => {
                for name in list.split(',').map(str::trim).filter(|name| !name.is_empty()) {
                    match parse_code(name) {
                        Ok(code) => directive.codes.push(code),
                        Err(message) => complain(name, message),
                    }
                }
            }
            _ => complain(word, unknown(word)),
        }
        Some(directive)
    }
}

fn unknown(word: &str) -> String {
    let shown = printable(word.as_bytes());
    match nearest_or_longer(word, WORDS) {
        Some(near) => format!("unknown directive `{shown}`; did you mean `{near}`?"),
        None => format!("unknown directive `{shown}`; there are `allow(CODE)`, `allow-file(CODE)` and `fragment`"),
    }
}
