//! The first block of a function whose header a log leaves out.

use rustc_hash::FxHashSet;

use super::Lowerer;
use crate::ir::{Exit, Name, Naming};
use crate::llvm::syntax::{Node, SyntaxKind::*, Token};
use crate::text::Span;

impl Lowerer<'_> {
    /// Opens that block if it has no label. Its number follows those of the parameters, so only a phi can tell it.
    pub(super) fn open_headless(&mut self, body: Node<'_>) {
        let tokens: Vec<Token<'_>> = body.leaves().filter(|token| token.kind != Comment).collect();
        if tokens.first().is_none_or(|first| first.kind == Label) {
            return;
        }
        let labels = tokens.iter().filter(|token| token.kind == Label);
        let written: FxHashSet<u32> =
            labels.filter_map(|label| label.text.trim_end_matches(':').parse().ok()).collect();
        let in_entries =
            tokens.windows(3).filter(|three| three.iter().map(|it| it.kind).eq([Comma, Local, CloseBracket]));
        let in_entries = in_entries.filter_map(|three| three[1].text[1..].parse::<u32>().ok());
        let number = in_entries.filter(|number| !written.contains(number)).min();
        let naming =
            number.map_or(Naming::Anonymous, |number| Naming::Written(self.builder().name(Name::Number(number))));
        self.builder().block(naming, Span::at(body.span.start), Exit::Missing);
    }
}
