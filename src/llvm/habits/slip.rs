//! One departure from LLVM's grammar, and its repairs.

use crate::ir::Source;
use crate::text::{Edit, Span, cut_short, printable};

pub struct Slip {
    pub span: Span,
    pub message: String,
    /// The likeliest first. There is at least one.
    pub mends: Vec<Mend>,
    /// False if its mend is no repair, and serves only to test the rest of the statement.
    pub is_mendable: bool,
}

#[derive(Clone)]
pub struct Mend {
    pub title: String,
    pub edits: Vec<Edit>,
}

impl Mend {
    pub fn replace(span: Span, text: &str) -> Mend {
        Mend { title: format!("Replace with {}", shown(text)), edits: vec![Edit::new(span, text)] }
    }

    pub fn insert(offset: u32, text: &str) -> Mend {
        Mend { title: format!("Insert {}", shown(text.trim())), edits: vec![Edit::new(Span::at(offset), text)] }
    }

    pub fn remove(source: Source<'_>, span: Span) -> Mend {
        Mend { title: format!("Remove `{}`", source.excerpt(span)), edits: vec![Edit::new(span, "")] }
    }

    pub fn titled(self, title: impl Into<String>) -> Mend {
        Mend { title: title.into(), ..self }
    }

    pub fn and(mut self, span: Span, text: &str) -> Mend {
        self.edits.push(Edit::new(span, text));
        self
    }
}

/// The author's text in backquotes, for a message.
pub fn shown(text: &str) -> String {
    format!("`{}`", cut_short(printable(&text.as_bytes()[..text.len().min(200)]), 48))
}
