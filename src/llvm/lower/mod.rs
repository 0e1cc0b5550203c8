//! From one chunk's tree to its `Unit`: the neutral bodies, and LLVM's own tables.
//!
//! Lowering reads nothing but its chunk. It reports only what the model cannot represent, such as
//! `i0`, and leaves that unknown for the rules.

mod attributes;
mod broken;
mod functions;
mod globals;
mod headless;
mod instructions;
mod items;
mod local_names;
mod metadata;
mod outline;
mod specialised;
mod types;
mod values;

use std::sync::Arc;

pub use outline::outline;
use rustc_hash::FxHashMap;

use super::model::{Dated, Fact, Link, Number, Pointers, Tables};
use super::syntax::{self, Node, Parse, SyntaxKind, Token, names};
use super::tables::releases::{Feature, NEWEST, Releases, Syntax};
use super::tables::restrictions::Restriction;
use crate::ir::{
    BodyBuilder, Code, Diagnostic, Form, Key, Name, NameId, Reference, Space, Summary, Symbol, SymbolKind, Unit, trim,
};
use crate::text::Span;

pub fn lower(text: &[u8], form: Form) -> Unit {
    lower_parsed(text, form, syntax::parse_to_lower(text, form))
}

fn lower_parsed(text: &[u8], form: Form, parse: Parse) -> Unit {
    let mut lowerer = Lowerer {
        text,
        form,
        tokens: &parse.tokens,
        unit: Unit { diagnostics: parse.errors, ..Unit::default() },
        tables: Tables::default(),
        keys: FxHashMap::default(),
        function: None,
        pointers: None,
        spare_lists: instructions::Lists::default(),
        open_links: Vec::new(),
    };
    lowerer.items(Node::root(&parse.tree));
    parse.comments.into_iter().for_each(|comment| lowerer.comment(comment));
    if let Some(pointers) = lowerer.pointers {
        lowerer.state(Fact::Pointers, Span::from(text.len()..text.len()), pointers);
    }
    let Lowerer { mut unit, mut tables, .. } = lowerer;
    unit.references.trim();
    trim(&mut unit.symbols);
    trim(&mut unit.needs);
    trim(&mut unit.bodies);
    trim(&mut tables.globals);
    trim(&mut tables.definitions);
    trim(&mut tables.dated);
    trim(&mut tables.metadata);
    trim(&mut tables.specialised);
    trim(&mut tables.links);
    unit.details = Some(Box::new(tables));
    unit
}

struct Lowerer<'t> {
    text: &'t [u8],
    form: Form,
    /// For [`SyntaxKind::PlainFields`].
    tokens: &'t [(SyntaxKind, Span)],
    unit: Unit,
    tables: Tables,
    /// Module-level names by their spelling, so that each is decoded and stored once.
    keys: FxHashMap<&'t [u8], Arc<Key>>,
    /// The function whose body is being lowered.
    function: Option<BodyBuilder>,
    /// The kinds of pointer type so far.
    pointers: Option<Pointers>,
    spare_lists: instructions::Lists,
    /// Those of the specialised nodes that are being lowered, the innermost last.
    open_links: Vec<Link>,
}

impl<'t> Lowerer<'t> {
    /// The local name that a `%name` or a `label:` spells.
    #[inline]
    fn local_name(&mut self, token: Token<'_>) -> NameId {
        let (shown, span) = match token.kind {
            SyntaxKind::Label => (&token.text[..token.text.len() - 1], Span::new(token.span.start, token.span.end - 1)),
            _ => (&token.text[1..], Span::new(token.span.start + 1, token.span.end)),
        };
        if matches!(shown.as_bytes(), [b'0'..=b'9' | b'"', ..]) {
            let name = names::read(span.of(self.text));
            self.builder().name(name)
        } else {
            self.builder().text_name(shown)
        }
    }

    /// The name that a token with a sigil spells.
    fn name(&self, token: Token<'_>) -> Name {
        names::read(&token.span.of(self.text)[1..])
    }

    /// The key that a name stands for. Its summary will be imported.
    fn key(&mut self, token: Token<'_>) -> Arc<Key> {
        let spelling = token.span.of(self.text);
        if let Some(key) = self.keys.get(spelling) {
            return key.clone();
        }
        let space = match token.kind {
            SyntaxKind::Global => Space::Global,
            SyntaxKind::GroupId => Space::Attributes,
            SyntaxKind::ComdatName => Space::Comdat,
            _ => Space::Type,
        };
        let key = Arc::new(Key::new(space, self.name(token)));
        if holds_nul(&key.name) {
            self.refuse_nul(token.span);
        }
        if space != Space::Comdat {
            self.unit.needs.push(Key::clone(&key));
        }
        self.keys.insert(spelling, key.clone());
        key
    }

    /// Records a use of a global, a type, an attribute group or a comdat.
    fn refer(&mut self, token: Token<'_>) -> Arc<Key> {
        let key = self.key(token);
        self.unit.references.push(Reference { key: Key::clone(&key), span: token.span, doubtful: false });
        key
    }

    fn define(&mut self, key: Key, kind: SymbolKind, name_span: Span, span: Span, summary: Option<Arc<dyn Summary>>) {
        self.unit.symbols.push(Symbol { key, kind, name_span, span, summary });
    }

    fn state(&mut self, fact: Fact, span: Span, summary: impl Summary) {
        self.define(fact.key(), SymbolKind::Fact, span, span, Some(Arc::new(summary)));
    }

    fn error(&mut self, code: Code, span: Span, message: impl Into<String>) {
        self.unit.diagnostics.push(Diagnostic::new(code, span, message));
    }

    fn error_since(&mut self, restriction: Restriction, code: Code, span: Span, message: String) {
        self.tables.restricted.push((restriction, Diagnostic::new(code, span, message)));
    }

    fn refuse_nul(&mut self, span: Span) {
        self.error(Code::Syntax, span, "a name may not hold a NUL character");
    }

    /// The inside of a string token, for strings whose exact bytes do not matter.
    fn string(&self, token: Token<'_>) -> String {
        String::from_utf8_lossy(&names::string(token.span.of(self.text))).into_owned()
    }

    /// Notes a keyword that release `since` added.
    #[inline]
    fn keyword_since(&mut self, keyword: &'static str, since: u8, span: Span) {
        self.dated(Syntax::Keyword(keyword), Releases::since(since), span);
    }

    /// Notes syntax, unless every release reads it.
    #[inline]
    fn dated(&mut self, what: Syntax, releases: Releases, span: Span) {
        if releases != Releases::ALL {
            self.feature(Feature { what, releases }, span);
        }
    }

    fn feature(&mut self, feature: Feature, span: Span) {
        let is_noted = || self.tables.dated.iter().rev().take(64).any(|dated| dated.feature == feature);
        if feature.releases.last < NEWEST || !is_noted() {
            self.tables.dated.push(Dated { feature, span });
        }
    }
}

fn holds_nul(name: &Name) -> bool {
    name.text().is_some_and(|text| text.starts_with('"') && text.contains("\\00"))
}

fn integer(token: Token<'_>) -> Option<i128> {
    super::literals::integer::parse(token.text)
}

/// An `Integer` token that the parser has found to have no sign.
fn number(token: Token<'_>) -> Number {
    Number { value: integer(token).and_then(|value| value.try_into().ok()).unwrap_or(u64::MAX), span: token.span }
}

/// The word of a table that a token spells.
fn word_in(table: &[&'static str], token: Token<'_>) -> Option<super::model::Word> {
    table.iter().find(|&&text| text == token.text).map(|&text| super::model::Word { text, span: token.span })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::llvm::testdata::{TOUR, random_edit};

    const NODES: &[u8] = br#"!0 = distinct !DISubprogram(name: "f", scope: !1, flags: DIFlagPrototyped | DIFlagThunk)
!1 = !DIFile(filename: "a, b)", directory: "")
!2 = !DILocation(line: 1, scope: !0, inlinedAt: null, isImplicitCode: false)
!3 = !DITemplateValueParameter(name: "n", type: !1, value: i32 4)
!4 = !{!DISubrange(count: -1), !DIBasicType(tag: DW_TAG_base_type, size: 8 /* bits */)}
"#;

    #[test]
    fn folded_fields_lower_as_spelt_ones_do() {
        let describe = |unit: Unit| {
            let references: Vec<Reference> = unit.references.iter().collect();
            format!("{:?} {references:?} {:?} {:?}", unit.symbols, unit.diagnostics, Tables::of(&unit))
        };
        let mut folds = 0;
        for seed in 0..3000 {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut text = if seed % 10 == 0 { TOUR } else { NODES }.to_vec();
            let (span, new) = random_edit(&mut random, &text);
            text.splice(span.range(), new);
            let folded = syntax::parse_to_lower(&text, Form::Written);
            folds += Node::root(&folded.tree).leaves().filter(|it| it.kind == SyntaxKind::PlainFields).count();
            let spelt = syntax::parse(&text);
            let [folded, spelt] = [folded, spelt].map(|parse| describe(lower_parsed(&text, Form::Written, parse)));
            assert_eq!(folded, spelt, "seed {seed}");
        }
        assert!(folds > 500, "{folds}");
    }
}
