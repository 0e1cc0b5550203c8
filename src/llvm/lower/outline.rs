//! Tells a function's symbols from its header, as compilers print it.

use std::sync::{Arc, LazyLock};

use memchr::memmem::Finder;

use super::lower;
use crate::ir::{Form, Summary, Symbol, SymbolKind, Unit};
use crate::llvm::model::{Fact, Stated};
use crate::text::{Span, next_line_start};

/// llvmlite puts the brace on a line of its own.
const HEADER_LINES: usize = 2;

pub fn outline(text: &[u8]) -> Option<Unit> {
    static RECORD: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new("\n    #dbg_"));
    let header = header(text)?;
    let mut symbols = lower(&[header, b"unreachable}"].concat(), Form::Written).symbols;
    if RECORD.find(text).is_some() {
        let summary: Arc<dyn Summary> = Arc::new(Stated);
        let key = Fact::DebugRecords.key();
        let span = Span::at(0);
        symbols.push(Symbol { key, kind: SymbolKind::Fact, name_span: span, span, summary: Some(summary) });
    }
    Some(Unit { symbols, ..Unit::default() })
}

/// The lines up to the brace that opens the body.
fn header(text: &[u8]) -> Option<&[u8]> {
    if !text.starts_with(b"define ") {
        return None;
    }
    let starts = std::iter::successors(Some(0), |&at| Some(next_line_start(text, at)));
    let mut above = starts.skip(1).take(HEADER_LINES).map(|end| &text[..end as usize]);
    above.find(|lines| lines.trim_ascii_end().ends_with(b"{"))
}
