//! From a chunk's tree to its [`Unit`], with the errors that need no more than one statement.
//!
//! A label's name includes its dot, so labels and variables never clash. Blocks fall through. A
//! `guard` ends its block, and so does a `speculate` beside one, so that every edge leaves from the
//! end of a block. The entry block has no predecessor: an empty one is added where it would.

mod function;
mod shape;

use std::sync::Arc;

pub use shape::{miscount, remove_destination};

use super::imports::path_in;
use super::listing::Written;
use super::spelling::remove_result;
use super::syntax::{self, Kind, Node, Token};
use super::types::{Base, NOTHING, Signature, Type};
use crate::ir::{Code, Diagnostic, Fix, Imported, Key, Reference, Rewrite, Space, Summary, Symbol, SymbolKind, Unit};
use crate::rules::near_names::nearest;
use crate::text::Span;

pub fn lower(text: &[u8]) -> Unit {
    let (tree, diagnostics) = syntax::parse(text);
    let mut unit = Unit { diagnostics, ..Unit::default() };
    let mut listings = Vec::new();
    for item in Node::root(&tree).nodes() {
        match item.kind {
            Kind::Import => import(&mut unit, item),
            Kind::Function => {
                let header = Header::read(&mut unit, item);
                unit.symbols.push(header.symbol(item));
                if let Some(body) = item.node(Kind::Body) {
                    listings.push(function::lower(&mut unit, item, &header, body));
                }
            }
            _ => junk(&mut unit, item),
        }
    }
    unit.needs = unit.references.iter().map(|reference| reference.key).collect();
    unit.needs.sort_unstable();
    unit.needs.dedup();
    Unit { details: Some(Box::new(listings)), ..unit }
}

fn import(unit: &mut Unit, item: Node<'_>) {
    let tokens: Vec<Token<'_>> =
        item.leaves().filter(|it| !matches!(it.kind, Kind::Whitespace | Kind::Comment)).collect();
    let path = item.token(Kind::String).filter(|_| item.node(Kind::Junk).is_none()).map(|it| path_in(it.text));
    for (index, name) in tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::FunctionName) {
        if tokens.get(index + 1).is_none_or(|next| next.text != "as") {
            let original = match tokens[..index] {
                [.., original, keyword] if keyword.text == "as" => original,
                _ => *name,
            };
            let summary =
                path.clone().map(|path| Arc::new(Imported { path, key: key_of(original) }) as Arc<dyn Summary>);
            let kind = SymbolKind::Declaration;
            unit.symbols.push(Symbol { key: key_of(*name), kind, name_span: name.span, span: item.span, summary });
        }
    }
}

/// Any name in text that could not be parsed may be that of a function, with or without its `@`.
fn junk(unit: &mut Unit, item: Node<'_>) {
    for name in item.tokens().filter(|token| matches!(token.kind, Kind::FunctionName | Kind::Word)) {
        let key = key_of(name);
        let span = name.span;
        unit.symbols.push(Symbol { key: key.doubted(), kind: SymbolKind::Fact, name_span: span, span, summary: None });
        if name.kind == Kind::FunctionName {
            unit.references.push(Reference { key, span, doubtful: true });
        }
    }
}

struct Header<'t> {
    name: Token<'t>,
    parameters: Vec<(Token<'t>, Option<Written>)>,
    result: Option<Written>,
    is_sound: bool,
}

impl<'t> Header<'t> {
    fn read(unit: &mut Unit, function: Node<'t>) -> Header<'t> {
        let parameters = function.node(Kind::Parameters).into_iter().flat_map(Node::nodes);
        let is_sound = function.node(Kind::Junk).is_none();
        let errors = if is_sound { &mut unit.diagnostics } else { &mut Vec::new() };
        Header {
            name: function.token(Kind::FunctionName).expect("a function starts with its name"),
            parameters: parameters.filter_map(|it| Some((it.token(Kind::Word)?, annotation(errors, it)))).collect(),
            result: result(errors, function),
            is_sound,
        }
    }

    fn symbol(&self, function: Node<'_>) -> Symbol {
        let meaning = |written: Option<Written>| written.and_then(|it| it.meaning).unwrap_or(Type::ANY);
        let signature = Signature {
            parameters: self.parameters.iter().map(|&(name, written)| (name.text.into(), meaning(written))).collect(),
            result: self.result.map(|written| meaning(Some(written))),
        };
        Symbol {
            key: key_of(self.name),
            kind: SymbolKind::Function,
            name_span: self.name.span,
            span: function.span,
            summary: self.is_sound.then(|| Arc::new(signature) as Arc<dyn Summary>),
        }
    }
}

/// The return type of a function, unless it has none or says so as other languages do.
fn result(errors: &mut Vec<Diagnostic>, function: Node<'_>) -> Option<Written> {
    let node = function.node(Kind::Type)?;
    let Some(word) = node.tokens().next().filter(|word| word.span == node.span && NOTHING.contains(&word.text)) else {
        return annotation(errors, function);
    };
    let message = format!("there is no type `{}`: a function without a result has no return type", word.text);
    let span = node.span;
    let error = Diagnostic::new(Code::InvalidType, span, message);
    errors.push(error.fixed_by(move |source, _| vec![remove_result(source.text, span)]));
    None
}

fn key_of(name: Token<'_>) -> Key {
    Key::new(Space::Global, name.text.trim_start_matches('@'))
}

/// The type that is written on a variable or a function.
fn annotation(errors: &mut Vec<Diagnostic>, owner: Node<'_>) -> Option<Written> {
    let node = owner.node(Kind::Type)?;
    let names: Vec<Token<'_>> = node.tokens().filter(|token| token.kind == Kind::TypeName).collect();
    let count = |kind| node.tokens().filter(|token| token.kind == kind).count();
    let (innermost, outer) = names.split_last()?;
    let mut meaning = None;
    if count(Kind::OpenAngle) == outer.len() && count(Kind::CloseAngle) == outer.len() {
        if let Some(wrong) = outer.iter().find(|name| name.text != "ptr") {
            let message = format!("only `ptr` takes a type in angle brackets, not `{}`", wrong.text);
            let error = Diagnostic::new(Code::InvalidType, wrong.span, message);
            errors.push(error.with_fix(replace_with(wrong.span, "ptr")));
        } else if let Some(base) = Base::named(innermost.text) {
            meaning = Some(Type { base, pointers: outer.len() as u16 });
        } else {
            errors.push(unknown_type(*innermost));
        }
    }
    Some(Written { meaning, span: node.span })
}

fn unknown_type(name: Token<'_>) -> Diagnostic {
    if name.text == "ptr" {
        return Diagnostic::new(Code::InvalidType, name.span, "`ptr` needs the type it points to, as in `ptr<int>`");
    }
    let error = Diagnostic::new(Code::InvalidType, name.span, format!("unknown type `{}`", name.text));
    let error = error.label("the types are `int`, `bool`, `float`, `char`, `ptr<…>` and `any`");
    if let Some(base) = Base::known_elsewhere_as(name.text) {
        return error.with_fix(replace_with(name.span, base.name()));
    }
    with_near_word(error, name.text, Base::ALL.into_iter().map(Base::name))
}

/// Offers the word of the language that `typed`, the text of the error's span, is a slip for.
fn with_near_word(error: Diagnostic, typed: &str, words: impl Iterator<Item = &'static str>) -> Diagnostic {
    match nearest(typed, words) {
        Some(word) => {
            let fix = replace_with(error.span, word);
            error.with_fix(fix)
        }
        None => error,
    }
}

fn replace_with(span: Span, word: &str) -> Fix {
    Fix::new(format!("Replace with `{word}`"), Rewrite::replacing(span, word))
}
