//! A mistake: its place, its reason, and how to work out its repairs.

use std::fmt;
use std::sync::Arc;

use super::{Code, Context, Key, Module, Rewrite, Severity, Source};
use crate::flow::BlockId;
use crate::text::Span;

type Fixer = dyn Fn(Source<'_>, &dyn Module) -> Vec<Fix> + Send + Sync;

#[derive(Clone)]
pub struct Diagnostic {
    pub code: Code,
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    /// A few words to show under the span.
    pub label: Option<String>,
    pub related: Vec<Related>,
    /// The edges of the function at `span` that a picture of the mistake should mark.
    pub edges: Vec<(BlockId, BlockId)>,
    /// Of the diagnostics in a section that share a code and a subject, only the first is shown.
    pub subject: Option<Key>,
    fixer: Option<Arc<Fixer>>,
}

#[derive(Clone, Debug)]
pub struct Related {
    pub place: Place,
    pub message: String,
}

#[derive(Clone, Debug)]
pub enum Place {
    Here(Span),
    /// The name in a symbol's first definition. It is looked up only when it is shown, so that
    /// the check does not depend on where that is.
    Symbol(Key),
}

#[derive(Clone, Debug)]
pub struct Fix {
    pub title: String,
    /// It is the only sensible repair, invents no value and adds no error.
    pub safe: bool,
    pub rewrite: Rewrite,
}

impl Fix {
    /// A fix that has to guess.
    pub fn new(title: impl Into<String>, rewrite: Rewrite) -> Fix {
        Fix { title: title.into(), safe: false, rewrite }
    }

    pub fn safe_if(self, safe: bool) -> Fix {
        Fix { safe, ..self }
    }
}

impl Diagnostic {
    pub fn new(code: Code, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic {
            code,
            severity: code.severity(),
            span,
            message: message.into(),
            label: None,
            related: Vec::new(),
            edges: Vec::new(),
            subject: None,
            fixer: None,
        }
    }

    pub fn severity(self, severity: Severity) -> Diagnostic {
        Diagnostic { severity, ..self }
    }

    pub fn label(self, label: impl Into<String>) -> Diagnostic {
        Diagnostic { label: Some(label.into()), ..self }
    }

    pub fn related(mut self, span: Span, message: impl Into<String>) -> Diagnostic {
        self.related.push(Related { place: Place::Here(span), message: message.into() });
        self
    }

    pub fn related_symbol(mut self, key: Key, message: impl Into<String>) -> Diagnostic {
        self.related.push(Related { place: Place::Symbol(key), message: message.into() });
        self
    }

    pub fn edges(self, edges: impl IntoIterator<Item = (BlockId, BlockId)>) -> Diagnostic {
        Diagnostic { edges: edges.into_iter().collect(), ..self }
    }

    pub fn once_for(self, subject: Key) -> Diagnostic {
        Diagnostic { subject: Some(subject), ..self }
    }

    /// Says how to work out the fixes, best first, if someone asks for them.
    pub fn fixed_by(self, fixer: impl Fn(Source<'_>, &dyn Module) -> Vec<Fix> + Send + Sync + 'static) -> Diagnostic {
        Diagnostic { fixer: Some(Arc::new(fixer)), ..self }
    }

    /// [`Diagnostic::fixed_by`] for fixes that look only at the function of `cx`.
    pub fn fixed_in(
        self,
        cx: Context<'_>,
        fixer: impl Fn(Context<'_>) -> Vec<Fix> + Send + Sync + 'static,
    ) -> Diagnostic {
        let index = cx.index;
        self.fixed_by(move |source, _| fixer(Context { source, function: &source.functions[index] }))
    }

    /// [`Diagnostic::fixed_by`] for one fix that is cheap to make at once.
    pub fn with_fix(self, fix: Fix) -> Diagnostic {
        self.fixed_by(move |_, _| vec![fix.clone()])
    }

    /// Whether it was told how to work out fixes. There may still be none.
    pub fn has_fixer(&self) -> bool {
        self.fixer.is_some()
    }

    pub fn fixes(&self, source: Source<'_>, module: &dyn Module) -> Vec<Fix> {
        self.fixer.as_ref().map_or_else(Vec::new, |fixer| fixer(source, module))
    }
}

impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}: {}", self.span.range(), self.code, self.message)
    }
}
