//! A dump shows IR as a pass left it in memory, where the verifier forgives less than the parser does.

use std::cell::LazyCell;

use memchr::memmem;
use rustc_hash::FxHashSet;

use crate::flow::BlockId;
use crate::ir::{Code, Context, Diagnostic, Form, Key, Name, Severity, Source, Space};
use crate::llvm::syntax::{names, patch};
use crate::rules::dead_code::is_dead_code;
use crate::rules::phi_not_at_top;
use crate::text::{Span, line_end, line_start};

/// What the printer writes where it finds no value, with what that means.
const PLACEHOLDERS: [(&str, &str, &str); 3] = [
    (
        "<badref>",
        "`<badref>` is a value or a block that is not in this function",
        "a pass removed it before it replaced its uses, or never inserted it",
    ),
    ("<null operand!>", "this operand is null", "a pass dropped it, or never set it"),
    ("<null operand bundle!>", "this operand of a bundle is null", "a pass dropped it, or never set it"),
];

/// Brings what was found in a dump into line with the verifier, and with how little of the function is shown.
pub fn revise(source: Source<'_>, form: Form, found: &mut Vec<Diagnostic>) {
    if form.is_headless() {
        found.retain(|it| is_certain(source, it));
    }
    for cx in source.contexts() {
        if form == Form::Loop {
            phi_not_at_top::check(cx, found);
        }
        terminators_in_the_middle(cx, form, found);
    }
    if form == Form::Patch {
        doubt_undefined(source.text, found);
    }
    // Only what reads a file asks for the version of its debug information.
    let version = Some(Key::new(Space::Metadata, "llvm.module.flags"));
    for dropped in found.iter_mut().filter(|it| it.code == Code::DroppedDebugInfo && it.subject != version) {
        dropped.severity = Severity::Error;
        dropped.label = Some("in memory, the verifier rejects this".to_owned());
    }
}

/// Whether a finding holds although parameters, and in a loop's dump other blocks too, are out of sight.
fn is_certain(source: Source<'_>, found: &Diagnostic) -> bool {
    let is_numbered = || {
        let spelling = found.span.of(source.text).get(1..).unwrap_or_default();
        matches!(names::read(spelling), Name::Number(_))
    };
    match found.code {
        Code::Numbering => false,
        // A parameter: a value without a name that is really gone is printed as `<badref>`.
        Code::UndefinedValue => !is_numbered(),
        _ => found.severity == Severity::Error,
    }
}

/// A name that a patch does not define may be a parameter, unless the patch removes its definition. Only those that
/// may be get a subject.
fn doubt_undefined(patch: &[u8], found: &mut [Diagnostic]) {
    let removed = LazyCell::new(|| {
        let removed = patch::asides(patch).into_iter().filter_map(|line| {
            let line = line.of(patch);
            let code = patch::read(line)?.1.of(line).trim_ascii_start();
            Some(&code[..memmem::find(code, b" = ")?])
        });
        removed.collect::<FxHashSet<&[u8]>>()
    });
    for error in found.iter_mut().filter(|it| it.code == Code::UndefinedValue) {
        let spelling = error.span.of(patch);
        if removed.contains(spelling) {
            error.label = Some("the pass removed its definition".to_owned());
        } else {
            error.subject = Some(Key::new(Space::Fact, names::read(spelling.get(1..).unwrap_or_default())));
        }
    }
}

/// The printer labels every block but the first. Read as text, what follows a terminator is a new block, which takes a
/// number and the block's edges, so all else that is found in the function is an echo.
fn terminators_in_the_middle(cx: Context<'_>, form: Form, found: &mut Vec<Diagnostic>) {
    let in_the_middle = |block: BlockId| {
        let above = BlockId(block.0 - 1);
        let terminator = cx.body[cx.body.terminator(above)?].span;
        let next = cx.body[cx.body[block].insts.first()?].span;
        // Before release 9, a block without a name had its number in a comment.
        if memmem::find(Span::new(terminator.end, next.start).of(cx.source.text), b"<label>").is_some() {
            return None;
        }
        let message = format!("a terminator stands in the middle of `{}`", cx.show_block(above));
        let error = Diagnostic::new(Code::CodeAfterTerminator, next, message).severity(Severity::Error);
        Some(error.label("a pass put this after it, or left it there").related(terminator, "the block must end here"))
    };
    // Where numbers are out of sight, a branch may seem to lead there.
    let is_stray = |block: BlockId| match form {
        Form::Loop | Form::Patch => block != BlockId::ENTRY && cx.body[cx.body[block].def].span.is_empty(),
        _ => is_dead_code(cx, block),
    };
    let opens_a_run = |&block: &BlockId| is_stray(block) && !is_stray(BlockId(block.0 - 1));
    let errors: Vec<Diagnostic> = cx.cfg.blocks().filter(opens_a_run).filter_map(in_the_middle).collect();
    if !errors.is_empty() {
        found.retain(|it| !cx.body.span.contains(it.span) || it.code == Code::Syntax);
        found.extend(errors);
    }
}

/// Says what a placeholder of the printer means, in place of the syntax error that it causes.
pub fn explain_placeholders(text: &[u8], found: &mut [Diagnostic]) {
    /// A placeholder is sought no further from its error.
    const REACH: u32 = 32;
    for error in found.iter_mut().filter(|it| it.code == Code::Syntax) {
        let from = error.span.start.saturating_sub(REACH);
        let around = Span::new(from, (error.span.start + REACH).min(text.len() as u32)).of(text);
        let at = error.span.start - from;
        let line = Span::new(line_start(around, at), line_end(around, at));
        for (placeholder, message, label) in PLACEHOLDERS {
            let places = memmem::find_iter(line.of(around), placeholder);
            let mut spans = places.map(|at| Span::from(at..at + placeholder.len()).shifted(from + line.start));
            if let Some(span) = spans.find(|span| span.touches(error.span.start)) {
                *error = Diagnostic::new(Code::Syntax, span, message).label(label);
            }
        }
    }
}
