//! What each token is, names included, for colouring.

use super::cursor::{chunks_over, name_span};
use crate::db::{Chunk, Snapshot};
use crate::ir::assist::Class;
use crate::ir::{Context, DefId, Key, Module, Site, Space, SymbolKind};
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coloured {
    pub span: Span,
    pub class: Class,
    /// It is a name, where that is defined.
    pub defines: bool,
}

/// The tokens that overlap `range`, in order.
pub fn semantic_tokens(snapshot: &Snapshot, range: Span) -> Vec<Coloured> {
    let mut all = Vec::new();
    for chunk in chunks_over(snapshot, range) {
        let words = snapshot.dialect().classify(chunk.text()).into_iter();
        let mut tokens: Vec<Coloured> = (symbols(chunk).into_iter())
            .chain(chunk.source().contexts().flat_map(locals))
            .chain(words.map(|(span, class)| Coloured { span, class, defines: false }))
            .map(|token| Coloured { span: chunk.absolute(token.span), ..token })
            .filter(|token| !token.span.is_empty() && token.span.overlaps(range))
            .collect();
        // Where a name and a word are the same token, the name comes first and stays.
        tokens.sort_by_key(|token| token.span.start);
        tokens.dedup_by(|next, kept| next.span.start < kept.span.end);
        all.append(&mut tokens);
    }
    all
}

pub fn class_of_symbol(key: &Key, kind: Option<SymbolKind>) -> Class {
    match (key.space, kind) {
        (Space::Global, Some(SymbolKind::Function | SymbolKind::Declaration)) => Class::Function,
        (Space::Global, Some(SymbolKind::Constant)) => Class::Constant,
        (Space::Global, _) => Class::Global,
        (Space::Type, _) => Class::Type,
        (Space::Metadata | Space::Attributes | Space::Comdat | Space::Fact, _) => Class::Annotation,
    }
}

pub fn class_of_local(cx: Context<'_>, def: DefId) -> Class {
    match cx.body[def].site {
        Site::Parameter => Class::Parameter,
        Site::Block(_) => Class::Label,
        Site::Inst(_) => Class::Value,
    }
}

fn symbols(chunk: Chunk<'_>) -> Vec<Coloured> {
    let unit = chunk.unit();
    let module = chunk.module();
    let defined = (unit.symbols.iter().filter(|it| it.kind != SymbolKind::Fact)).map(|it| Coloured {
        span: it.name_span,
        class: class_of_symbol(&it.key, Some(it.kind)),
        defines: true,
    });
    let used = unit.references.iter().map(|it| {
        let class = class_of_symbol(&it.key, module.lookup(&it.key).map(|defined| defined.kind));
        Coloured { span: it.span, class, defines: false }
    });
    let labels = unit.label_references.iter().map(|it| Coloured { span: it.span, class: Class::Label, defines: false });
    defined.chain(used).chain(labels).collect()
}

fn locals(cx: Context<'_>) -> impl Iterator<Item = Coloured> {
    let body = &cx.function.body;
    let defs = (body.def_ids().iter()).map(move |def| Coloured {
        span: name_span(cx, def),
        class: class_of_local(cx, def),
        defines: true,
    });
    let uses = body.uses.iter().map(move |it| {
        let class = cx.bindings.defs(it.name).first().map_or(Class::Value, |&def| class_of_local(cx, def));
        Coloured { span: it.span, class, defines: false }
    });
    defs.chain(uses)
}
