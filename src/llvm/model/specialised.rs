//! Specialised metadata nodes such as `!DILocation(...)`, and their fields.
//!
//! They are most of a module with debug information, so a node keeps only its place, its links to other nodes
//! and what nearly every rule asks. The rest is read from the text, which the parser has found well formed.

use crate::ir::unquoted;
use crate::llvm::literals::integer;
use crate::llvm::syntax::{SyntaxKind, lexer};
use crate::llvm::tables::node_kinds::Kind;
use crate::text::Span;
use crate::tree::Kind as _;

#[derive(Clone, Copy, Debug)]
pub struct Specialised {
    /// From its `!Name` to its closing parenthesis.
    pub span: Span,
    pub distinct: bool,
    /// Unknown if it has a field or a word that its kind does not, or lacks one.
    pub kind: Kind,
    /// Each field plainly holds what LLVM 22 reads there, so that no rule need read them again.
    pub is_plain: bool,
    /// Of a subprogram or a global variable.
    pub is_definition: bool,
    /// The number of its tag, if it has one that the verifier knows.
    pub tag: u16,
    /// Those of its `flags` that the verifier knows.
    pub flags: u32,
    /// A bit for each field that is written, and neither `null` nor `false`. For a plain list, whether it has entries.
    pub given: u32,
    /// Its part of [`super::Tables::links`].
    pub first_link: u32,
    pub link_count: u8,
}

/// A field that holds metadata.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// A position among the fields of its node's kind.
    pub field: u8,
    pub is_numbered: bool,
    /// A node's number, or else a position in [`super::Tables::inline_fields`].
    pub target: u32,
}

/// What stands between two commas: a name and its value, or a value alone.
#[derive(Clone, Copy, Debug)]
pub struct Field<'t> {
    pub span: Span,
    /// With its colon.
    pub label: Option<Piece<'t>>,
    /// The value, or the first of its flags.
    pub value: Piece<'t>,
    /// The tokens after that.
    more: Tokens<'t>,
}

#[derive(Clone, Copy, Debug)]
pub struct Piece<'t> {
    pub kind: PieceKind,
    pub span: Span,
    pub text: &'t [u8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    Integer,
    /// Such as `DW_TAG_member`. A node's name and a field's are words too.
    Word,
    /// `true`, `false` or `null`.
    Constant,
    /// In plain quotes.
    String,
    /// `{...}` or `!{...}`
    List,
    /// `i32 %x`
    Operand,
    /// `!7`, `!"text"` or another specialised node.
    Node,
}

impl Specialised {
    /// A node of which nothing is known but its place.
    pub fn at(span: Span) -> Specialised {
        Specialised {
            span,
            distinct: false,
            kind: Kind::Unknown,
            is_plain: false,
            is_definition: true,
            tag: 0,
            flags: 0,
            given: 0,
            first_link: 0,
            link_count: 0,
        }
    }

    /// With its `!`.
    pub fn head(self, text: &[u8]) -> Piece<'_> {
        let span = self.tokens(text).next().map_or(self.span, |(_, span)| span);
        Piece { kind: PieceKind::Word, span, text: span.of(text) }
    }

    pub fn fields(self, text: &[u8]) -> impl Iterator<Item = Field<'_>> {
        let mut tokens = self.tokens(text);
        // The name, and the opening parenthesis.
        tokens.nth(1);
        std::iter::from_fn(move || tokens.field())
    }

    pub fn field<'t>(self, text: &'t [u8], name: &str) -> Option<Field<'t>> {
        self.fields(text).find(|field| field.name() == Some(name))
    }

    /// Without the closing parenthesis.
    fn tokens(self, text: &[u8]) -> Tokens<'_> {
        Tokens { text: &text[..self.span.end as usize - 1], at: self.span.start as usize }
    }
}

impl<'t> Field<'t> {
    pub fn name(&self) -> Option<&'t str> {
        let written = self.label?.text.strip_suffix(b":")?;
        str::from_utf8(written).ok().map(unquoted)
    }

    /// The value, or each of the flags that `|` joins.
    pub fn values(&self) -> impl Iterator<Item = Piece<'t>> + use<'t> {
        let text = self.more.text;
        let flags = self.more.filter(|(kind, _)| *kind != SyntaxKind::Bar);
        std::iter::once(self.value).chain(flags.map(move |(kind, span)| piece(text, kind, span)))
    }
}

impl Piece<'_> {
    pub fn number(self) -> Option<i128> {
        integer::parse(str::from_utf8(self.text).ok().filter(|_| self.kind == PieceKind::Integer)?)
    }

    /// Whether it is one of these words, or the number of one.
    pub fn is_among(self, words: &[(&str, i128)]) -> bool {
        words.iter().any(|&(word, number)| self.text == word.as_bytes() || self.number() == Some(number))
    }
}

#[derive(Clone, Copy, Debug)]
struct Tokens<'t> {
    text: &'t [u8],
    at: usize,
}

impl Iterator for Tokens<'_> {
    type Item = (SyntaxKind, Span);

    fn next(&mut self) -> Option<(SyntaxKind, Span)> {
        loop {
            let start = lexer::blanks(self.text, self.at);
            let (kind, length) = lexer::token(self.text.get(start..).filter(|rest| !rest.is_empty())?);
            self.at = start + length;
            if !kind.is_trivia() {
                return Some((kind, Span::from(start..self.at)));
            }
        }
    }
}

impl<'t> Tokens<'t> {
    /// Reads a field, and the comma after it.
    fn field(&mut self) -> Option<Field<'t>> {
        use SyntaxKind::*;
        let text = self.text;
        let first = self.next()?;
        let label = (first.0 == Label).then(|| piece(text, Word, first.1));
        let (kind, start) = if label.is_some() { self.next()? } else { first };
        let rest = self.at;
        let second = self.next().filter(|&(kind, _)| kind != Comma);
        let end = second.map_or(start, |(next, span)| self.skip_value(nesting(kind) + nesting(next), span));

        let whole = |kind| Piece { kind, span: start.cover(end), text: start.cover(end).of(text) };
        let (value, flags_end) = match (kind, second.map(|(kind, _)| kind)) {
            (OpenBrace, _) if label.is_some_and(|it| it.text == b"operands:") => (whole(PieceKind::List), rest),
            (Bang, Some(OpenBrace)) => (whole(PieceKind::List), rest),
            (Bang | MetadataId | MetadataName, _) => (whole(PieceKind::Node), rest),
            (_, None | Some(Bar)) => (piece(text, kind, start), end.end as usize),
            _ => (whole(PieceKind::Operand), rest),
        };
        Some(Field { span: first.1.cover(end), label, value, more: Tokens { text: &text[..flags_end], at: rest } })
    }

    /// Reads past the next comma that no bracket holds, and gives the last token before it.
    fn skip_value(&mut self, mut depth: i32, mut last: Span) -> Span {
        for (kind, span) in self {
            if kind == SyntaxKind::Comma && depth == 0 {
                break;
            }
            depth += nesting(kind);
            last = span;
        }
        last
    }
}

fn nesting(kind: SyntaxKind) -> i32 {
    use SyntaxKind::*;
    match kind {
        OpenParen | OpenBrace | OpenBracket | OpenAngle => 1,
        CloseParen | CloseBrace | CloseBracket | CloseAngle => -1,
        _ => 0,
    }
}

fn piece(text: &[u8], kind: SyntaxKind, span: Span) -> Piece<'_> {
    let text = span.of(text);
    let kind = match kind {
        SyntaxKind::Integer => PieceKind::Integer,
        SyntaxKind::String => PieceKind::String,
        _ if matches!(text, b"true" | b"false" | b"null") => PieceKind::Constant,
        _ => PieceKind::Word,
    };
    Piece { kind, span, text }
}

#[cfg(test)]
mod tests {
    use super::PieceKind::*;
    use super::*;

    #[test]
    fn a_field_ends_at_its_own_comma() {
        let text = "!DIFoo(a: !DIBar(1, 2), /* , */ \"b\": A | 3, c: { i8, i8 } undef, operands: {!0, null}, \"d,\")";
        let node = Specialised::at(Span::from(0..text.len()));
        let read = |field: Field<'static>| {
            (field.name(), Vec::from_iter(field.values().map(|it| (it.kind, &text[it.span.range()]))))
        };
        let expected = [
            (Some("a"), vec![(Node, "!DIBar(1, 2)")]),
            (Some("b"), vec![(Word, "A"), (Integer, "3")]),
            (Some("c"), vec![(Operand, "{ i8, i8 } undef")]),
            (Some("operands"), vec![(List, "{!0, null}")]),
            (None, vec![(String, "\"d,\"")]),
        ];
        assert_eq!(node.fields(text.as_bytes()).map(read).collect::<Vec<_>>(), expected);
    }
}
