//! From one chunk's tree to its `Unit`: the neutral bodies, and LLVM's own tables.
//!
//! Lowering reads nothing but its chunk. It reports what is wrong whatever the rest of the module
//! holds, such as `void*`, and leaves such things unknown for the checks that follow.

mod attributes;
mod broken;
mod debug_info;
mod functions;
mod globals;
mod instructions;
mod items;
mod metadata;
mod types;
mod values;

use std::fmt::Display;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::model::{Dated, Fact, Number, Tables};
use super::syntax::{self, Node, SyntaxKind, Token, names};
use super::tables::releases::{Feature, NEWEST, Releases};
use crate::ir::{BodyBuilder, Code, Diagnostic, Key, NameId, Reference, Space, Summary, Symbol, SymbolKind, Unit};
use crate::text::Span;

pub fn lower(text: &[u8]) -> Unit {
    let parse = syntax::parse(text);
    let mut lowerer = Lowerer {
        text,
        unit: Unit { diagnostics: parse.errors, needs: Fact::ALL.map(Fact::key).into(), ..Unit::default() },
        tables: Tables::default(),
        keys: FxHashMap::default(),
        function: None,
        has_opaque_pointers: false,
    };
    lowerer.items(Node::root(&parse.tree));
    let Lowerer { mut unit, mut tables, .. } = lowerer;
    unit.references.shrink_to_fit();
    unit.symbols.shrink_to_fit();
    tables.globals.shrink_to_fit();
    tables.metadata.shrink_to_fit();
    unit.details = Some(Box::new(tables));
    unit
}

struct Lowerer<'t> {
    text: &'t [u8],
    unit: Unit,
    tables: Tables,
    /// Module-level names by their spelling, so that each is decoded and stored once.
    keys: FxHashMap<&'t [u8], Arc<Key>>,
    /// The function whose body is being lowered.
    function: Option<BodyBuilder>,
    has_opaque_pointers: bool,
}

impl<'t> Lowerer<'t> {
    /// A name's bytes without its sigil.
    fn spelling(&self, token: Token<'_>) -> &'t [u8] {
        &token.span.of(self.text)[1..]
    }

    /// The local name that is spelt so, without its sigil or colon.
    fn local_name(&mut self, spelling: &[u8]) -> NameId {
        let is_plain = spelling.first().is_some_and(|first| !first.is_ascii_digit() && *first != b'"');
        match is_plain.then(|| std::str::from_utf8(spelling)) {
            Some(Ok(plain)) => self.builder().text_name(plain),
            _ => self.builder().name(names::read(spelling)),
        }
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
        let key = Arc::new(Key::new(space, names::read(&spelling[1..])));
        self.refuse_nul(&key.name, token.span);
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

    fn refuse_nul(&mut self, name: &crate::ir::Name, span: Span) {
        if name.text().is_some_and(|text| text.starts_with('"') && text.contains("\\00")) {
            self.error(Code::Syntax, span, "a name may not hold a NUL character");
        }
    }

    /// The inside of a string token, for strings whose exact bytes do not matter.
    fn string(&self, token: Token<'_>) -> String {
        String::from_utf8_lossy(&names::string(token.span.of(self.text))).into_owned()
    }

    fn feature(&mut self, feature: Feature, span: Span) {
        self.dated(feature.what, feature.releases, span);
    }

    /// Notes a keyword that release `since` added.
    fn keyword_since(&mut self, keyword: &str, since: u8, span: Span) {
        self.dated(format_args!("`{keyword}`"), Releases::since(since), span);
    }

    /// Notes syntax that only `releases` read.
    #[inline]
    fn dated(&mut self, what: impl Display, releases: Releases, span: Span) {
        if releases != Releases::ALL {
            let what = what.to_string();
            let is_removed = releases.last < NEWEST;
            if is_removed || !self.tables.dated.iter().rev().take(64).any(|dated| dated.what == what) {
                self.tables.dated.push(Dated { what, releases, span });
            }
        }
    }
}

/// A list in an allocation of just its size. Shrinking in place may keep the spare half, and there
/// are several such lists for each instruction.
fn exact<T>(mut list: Vec<T>) -> Box<[T]> {
    if list.len() == list.capacity() { list.into() } else { list.drain(..).collect() }
}

/// An `Integer` token's value; `None` beyond 128 bits.
fn integer(token: Token<'_>) -> Option<i128> {
    match token.text.as_bytes() {
        [b'u', ..] => i128::from_str_radix(&token.text[3..], 16).ok(),
        [b's', ..] => {
            // LLVM drops leading zeros before it reads the sign, so the highest set bit is that.
            let bits = u128::from_str_radix(&token.text[3..], 16).ok()?;
            Some((bits as i128).checked_shl(bits.leading_zeros()).map_or(0, |top| top >> bits.leading_zeros()))
        }
        _ => token.text.parse().ok(),
    }
}

/// An `Integer` token that the parser has found to have no sign.
fn number(token: Token<'_>) -> Number {
    Number { value: integer(token).and_then(|value| value.try_into().ok()).unwrap_or(u64::MAX), span: token.span }
}

/// The word of a table that a token spells.
fn word_in(table: &[&'static str], token: Token<'_>) -> Option<super::model::Word> {
    table.iter().find(|&&text| text == token.text).map(|&text| super::model::Word { text, span: token.span })
}
