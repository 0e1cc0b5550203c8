//! Reads printed IR line by line, and finds the names in each. The printer's layout is taken for granted.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHashSet, FxHasher};

use crate::ir::{LineKind, Listed, Occasion, Occurrence, Space, Spelt};
use crate::llvm::syntax::SyntaxKind;
use crate::llvm::syntax::lexer::{blanks, token};
use crate::llvm::syntax::repeats::repeated_lines;
use crate::llvm::tables::opcodes::TAIL_KINDS;
use crate::text::{Span, lines};

/// The comments that divide a loop's dump.
pub const PREHEADER: &[u8] = b"; Preheader:";
pub const LOOP: &[u8] = b"; Loop:";
const EXITS: &[u8] = b"; Exit blocks";

/// The comment that spells out a function's attribute group.
pub const ATTRIBUTES: &[u8] = b"; Function Attrs:";

/// The words with which the further lines of an instruction begin, apart from the cases of a `switch`.
const CONTINUATIONS: [&[u8]; 4] = [b"to", b"catch", b"filter", b"cleanup"];

/// `is_headless` if the text starts within a function.
pub fn listing(text: &[u8], is_headless: bool, print: u32) -> Vec<Listed<'_>> {
    let mut reader = Reader { print, is_in_body: is_headless, ..Reader::default() };
    let mut lead_start = 0;
    let mut repeats = if is_headless { repeated_lines(text) } else { Vec::new() }.into_iter().peekable();
    for span in lines(text, Span::from(0..text.len())) {
        let line = span.of(text).trim_ascii_end();
        let repeat = repeats.next_if(|repeat| span.contains(*repeat));
        match line.trim_ascii_start() {
            _ if repeat.is_some() => lead_start = span.end,
            PREHEADER | EXITS => reader.is_in_border = true,
            LOOP => reader.is_in_border = false,
            [] | [b';', ..] if !line.starts_with(ATTRIBUTES) => {}
            _ => {
                reader.add(Span::new(lead_start, span.start).of(text), line);
                lead_start = span.end;
            }
        }
    }
    let mut listed = reader.lines;
    if is_headless && listed.first().is_some_and(|first| first.text.is_empty()) {
        let entry = unwritten_in_phis(&listed).map(|name| Occurrence {
            span: Span::at(0),
            name,
            purpose: Occasion::Definition,
        });
        listed[0].names.extend(entry);
    }
    listed
}

/// Without a header, only a phi tells the number of an entry block that has no label.
fn unwritten_in_phis<'a>(lines: &[Listed<'a>]) -> Option<Spelt<'a>> {
    let written: FxHashSet<Spelt<'a>> = lines.iter().flat_map(Listed::definitions).collect();
    let labels = lines.iter().filter(|line| line.kind == LineKind::Phi).flat_map(|phi| {
        phi.names.iter().filter(|it| phi.text[it.span.end as usize..].starts_with(b" ]")).map(|it| it.name)
    });
    labels.filter(|name| name.number().is_some() && !written.contains(name)).min_by_key(|name| name.number())
}

#[derive(Default)]
struct Reader<'a> {
    print: u32,
    lines: Vec<Listed<'a>>,
    is_in_body: bool,
    is_in_block: bool,
    is_in_cases: bool,
    /// The next blocks only lead into a loop, or follow it.
    is_in_border: bool,
    /// The number of an entry block that has no label, if the header tells it.
    entry: Option<u32>,
}

impl<'a> Reader<'a> {
    fn add(&mut self, lead: &'a [u8], text: &'a [u8]) {
        if text.starts_with(ATTRIBUTES) {
            self.lines.push(Listed { lead, ..plain(LineKind::Header, text, Span::from(0..text.len())) });
            return;
        }
        let tokens: Vec<(SyntaxKind, Span)> = tokens(text).collect();
        let mut line = self.line(text, &tokens);
        let is_statement =
            self.is_in_body && !matches!(line.kind, LineKind::Header | LineKind::Other) && !line.is_label();
        if is_statement && !self.is_in_block {
            self.lines.push(Listed { lead, ..self.unwritten_label() });
        } else {
            line.lead = lead;
        }
        self.is_in_block = is_statement || line.is_label();
        match line.kind {
            LineKind::Header => {
                self.is_in_body = true;
                let last = line.definitions().filter_map(Spelt::number).last();
                self.entry = Some(last.map_or(0, |last| last.saturating_add(1)));
            }
            LineKind::Other => self.is_in_body = false,
            LineKind::Continuation if self.is_in_cases => self.is_in_cases = !line.code().starts_with(b"]"),
            _ => self.is_in_cases = line.code().ends_with(b"["),
        }
        self.lines.push(line);
    }

    fn label(&self) -> LineKind {
        if self.is_in_border { LineKind::BorderLabel } else { LineKind::Label }
    }

    fn unwritten_label(&self) -> Listed<'a> {
        let name = self.entry.map(|number| Spelt::Number { number, print: self.print });
        let names = name.map(|name| Occurrence { span: Span::at(0), name, purpose: Occasion::Definition });
        Listed { names: Vec::from_iter(names), ..plain(self.label(), b"", Span::at(0)) }
    }

    fn line(&self, text: &'a [u8], tokens: &[(SyntaxKind, Span)]) -> Listed<'a> {
        let has_result = matches!(tokens, [(SyntaxKind::Local, _), (SyntaxKind::Equals, _), ..]);
        let mut words = tokens[if has_result { 2 } else { 0 }..].iter().map(|(_, span)| span.of(text));
        let opcode = words.find(|word| !TAIL_KINDS.iter().any(|kind| kind.as_bytes() == *word)).unwrap_or_default();
        let is_debug_node = || tokens.iter().take(4).any(|(_, span)| span.of(text).starts_with(b"!DI"));
        let kind = match self.kind(tokens.first().map(|first| first.0), opcode) {
            LineKind::Other if is_debug_node() => LineKind::Annotation,
            kind => kind,
        };
        let code = tokens.iter().map(|(_, span)| *span).reduce(Span::cover).unwrap_or_default();

        let mut names = Vec::new();
        let mut shape = FxHasher::default();
        for (index, &(token, span)) in tokens.iter().enumerate() {
            let Some((span, name)) = self.name(text, token, span) else {
                span.of(text).hash(&mut shape);
                continue;
            };
            let previous = index.checked_sub(1).map(|above| tokens[above]);
            let purpose = match token {
                SyntaxKind::Label => Occasion::Definition,
                SyntaxKind::Local if index == 0 && has_result && self.is_in_body => Occasion::Definition,
                SyntaxKind::Local if kind == LineKind::Header && is_parameter(tokens, index) => Occasion::Definition,
                SyntaxKind::Local if previous.is_some_and(|it| it.1.of(text) == b"label") => Occasion::Target,
                _ => Occasion::Use,
            };
            name.is_slot().hash(&mut shape);
            names.push(Occurrence { span, name, purpose });
        }
        let opcode = if matches!(kind, LineKind::Label | LineKind::BorderLabel) { &[] } else { opcode };
        Listed { kind, lead: b"", text, code, shape: shape.finish(), opcode: FxBuildHasher.hash_one(opcode), names }
    }

    fn kind(&self, first: Option<SyntaxKind>, opcode: &[u8]) -> LineKind {
        match first {
            _ if opcode == b"define" => LineKind::Header,
            _ if !self.is_in_body => LineKind::Other,
            Some(SyntaxKind::CloseBrace) => LineKind::Other,
            Some(SyntaxKind::Label) => self.label(),
            Some(SyntaxKind::RecordName) => LineKind::Annotation,
            _ if self.is_in_cases || CONTINUATIONS.contains(&opcode) => LineKind::Continuation,
            _ if opcode == b"phi" => LineKind::Phi,
            _ => LineKind::Instruction,
        }
    }

    /// The name in a token, and its place without the sigil or the colon.
    fn name(&self, text: &'a [u8], token: SyntaxKind, span: Span) -> Option<(Span, Spelt<'a>)> {
        let bare = match token {
            // Elsewhere it is the name of a field, as in `line: 3`.
            SyntaxKind::Label if self.is_in_body && text[..span.start as usize].trim_ascii().is_empty() => {
                Span::new(span.start, span.end - 1)
            }
            SyntaxKind::Local | SyntaxKind::Global | SyntaxKind::MetadataId | SyntaxKind::GroupId => {
                Span::new(span.start + 1, span.end)
            }
            _ => return None,
        };
        let spelling = bare.of(text);
        let number = str::from_utf8(spelling).ok().and_then(|digits| digits.parse().ok());
        let print = self.print;
        let name = match (token, number) {
            (SyntaxKind::Label | SyntaxKind::Local, Some(number)) => Spelt::Number { number, print },
            (SyntaxKind::Global, Some(number)) => Spelt::Slot { space: Space::Global, number, print },
            (SyntaxKind::Global, None) => return None,
            (SyntaxKind::GroupId, Some(number)) => Spelt::Slot { space: Space::Attributes, number, print },
            (_, Some(number)) => Spelt::Slot { space: Space::Metadata, number, print },
            (_, None) => Spelt::Word(spelling),
        };
        Some((bare, name))
    }
}

/// A line without names.
pub fn plain(kind: LineKind, text: &[u8], code: Span) -> Listed<'_> {
    let shape = FxBuildHasher.hash_one(code.of(text));
    Listed { kind, lead: b"", text, code, shape, opcode: FxBuildHasher.hash_one(b""), names: Vec::new() }
}

/// Those of a text, without blanks and comments.
pub fn tokens(text: &[u8]) -> impl Iterator<Item = (SyntaxKind, Span)> {
    let mut at = 0;
    let all = std::iter::from_fn(move || {
        let start = blanks(text, at);
        let (kind, length) = (start < text.len()).then(|| token(&text[start..]))?;
        at = start + length;
        Some((kind, Span::from(start..at)))
    });
    all.filter(|(kind, _)| !matches!(kind, SyntaxKind::Comment | SyntaxKind::Whitespace))
}

/// Whether a local in a header names a parameter, and no type: it follows a type or an attribute, and ends an entry.
fn is_parameter(tokens: &[(SyntaxKind, Span)], index: usize) -> bool {
    use SyntaxKind::{CloseParen, Comma, OpenBrace, OpenParen};
    let kind = |index: usize| tokens.get(index).map(|token| token.0);
    matches!(kind(index + 1), Some(Comma | CloseParen))
        && !matches!(index.checked_sub(1).and_then(kind), Some(Comma | OpenParen | OpenBrace))
}
