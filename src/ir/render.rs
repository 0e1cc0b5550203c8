//! Turns a [`Rewrite`] into plain edits.

use rustc_hash::FxHashMap;

use super::renumber::NewNames;
use super::{Context, DefId, Local, Name, Piece, Rewrite, Site, Snippet, Spelling};
use crate::text::{Edit, Span};

#[derive(Clone, Debug, Default)]
pub struct Rendered {
    /// In order, and neither overlapping nor touching.
    pub edits: Vec<Edit>,
    /// Each changed label's new name by its old one, for the places outside the function that refer to it.
    pub relabelled: FxHashMap<Name, Name>,
}

impl Rewrite {
    /// `cx` is the function whose locals the rewrite names, if it lies in one.
    pub fn render(&self, text: &[u8], cx: Option<Context<'_>>) -> Rendered {
        let locals = cx.map(|cx| Locals { cx, spelling: cx.spelling(), names: NewNames::new(&cx, self) });
        let respelt = locals.as_ref().map(|locals| locals.respellings(self)).unwrap_or_default();
        // A name that is written for the first time stands before whatever else is inserted there.
        let (written, respelt): (Vec<_>, Vec<_>) = respelt.iter().partition(|(span, _)| span.is_empty());
        let mut replacements: Vec<_> = written.into_iter().chain(&self.replacements).chain(respelt).collect();
        // Insertions come first, and a span comes before those within it.
        replacements.sort_by_key(|(span, _)| (span.start, !span.is_empty(), std::cmp::Reverse(span.end)));
        let renderer = Renderer { text, locals, replacements };

        let mut edits: Vec<Edit> = Vec::new();
        for (span, snippet) in outermost(&renderer.replacements) {
            if edits.last().is_none_or(|last| last.span.end < span.start) {
                edits.push(Edit::new(*span, Vec::new()));
            }
            if let Some(edit) = edits.last_mut() {
                edit.span.end = span.end;
                renderer.write(snippet, &mut edit.text);
            }
        }
        edits.retain(|edit| edit.span.of(text) != edit.text);
        Rendered { edits, relabelled: renderer.locals.map(|locals| locals.relabelled()).unwrap_or_default() }
    }
}

struct Renderer<'a> {
    text: &'a [u8],
    locals: Option<Locals<'a>>,
    replacements: Vec<&'a (Span, Snippet)>,
}

impl Renderer<'_> {
    fn write(&self, snippet: &Snippet, out: &mut Vec<u8>) {
        for piece in &snippet.0 {
            match (piece, &self.locals) {
                (Piece::Text(text), _) => out.extend(text),
                (Piece::Source(span), _) => self.write_source(*span, out),
                (Piece::Local(local), Some(locals)) => out.extend(locals.spell(*local, false).bytes()),
                (Piece::Label(local), Some(locals)) => out.extend(locals.spell(*local, true).bytes()),
                (Piece::Local(_) | Piece::Label(_), None) => {}
            }
        }
    }

    /// Copies text of the chunk. What replaces all of it, or is inserted before it, is no part of it.
    fn write_source(&self, source: Span, out: &mut Vec<u8>) {
        let first = self.replacements.partition_point(|(span, _)| span.start < source.start);
        let within: Vec<_> = (self.replacements[first..].iter().copied())
            .take_while(|(span, _)| span.start < source.end)
            .filter(|(span, _)| source.contains(*span) && *span != source && *span != Span::at(source.start))
            .collect();
        let mut copied = source.start;
        for (span, snippet) in outermost(&within) {
            out.extend(Span::new(copied, span.start).of(self.text));
            self.write(snippet, out);
            copied = span.end;
        }
        out.extend(Span::new(copied, source.end).of(self.text));
    }
}

/// The sorted replacements that lie within no earlier one.
fn outermost<'a>(sorted: &[&'a (Span, Snippet)]) -> impl Iterator<Item = &'a (Span, Snippet)> {
    let mut end = 0;
    sorted.iter().copied().filter(move |(span, _)| {
        let is_outer = span.start >= end;
        if is_outer {
            end = span.end;
        }
        is_outer
    })
}

struct Locals<'a> {
    cx: Context<'a>,
    spelling: Box<dyn Spelling + 'a>,
    names: NewNames,
}

impl Locals<'_> {
    fn spell(&self, local: Local, as_label: bool) -> String {
        match self.names.of(&self.cx, local) {
            Some(name) if as_label => self.spelling.label(&name),
            Some(name) => self.spelling.local(&name),
            None => String::new(),
        }
    }

    /// Replacements for every place where a name that changes is written.
    fn respellings(&self, rewrite: &Rewrite) -> Vec<(Span, Snippet)> {
        let cx = self.cx;
        let changed = &self.names.changed;
        let mut found = Vec::new();
        for &def in changed.keys() {
            match cx.body[def].site {
                _ if cx.body[def].span.is_empty() => {}
                Site::Block(_) => found.push((cx.body[def].span, Piece::Label(def.into()).into())),
                Site::Parameter | Site::Inst(_) => found.push((cx.body[def].span, def.into())),
            }
            found.extend(cx.uses_of(def).iter().map(|&id| (cx.body[id].span, def.into())));
            found.extend(cx.mentions_of(def).iter().map(|&span| (span, def.into())));
        }
        let mut unwritten: Vec<DefId> = rewrite.renamed().filter(|&def| cx.body[def].span.is_empty()).collect();
        unwritten.sort_unstable();
        unwritten.dedup();
        for def in unwritten {
            let edit = self.spelling.write_name(def, &changed[&def]);
            found.push((edit.span, Piece::Text(edit.text).into()));
        }
        found
    }

    fn relabelled(&self) -> FxHashMap<Name, Name> {
        let labels = self.names.changed.iter().filter(|(def, _)| self.cx.is_label(**def));
        labels.filter_map(|(&def, new)| Some((self.cx.name_of(def)?, new.clone()))).collect()
    }
}
