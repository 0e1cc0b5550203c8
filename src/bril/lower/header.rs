//! A function's name, parameters and result.

use std::sync::Arc;

use super::annotations::annotation;
use crate::bril::listing::Written;
use crate::bril::spelling::remove_result;
use crate::bril::syntax::{Kind, Node, Token};
use crate::bril::types::{NOTHING, Signature, Type};
use crate::ir::{Code, Diagnostic, Key, Space, Summary, Symbol, SymbolKind, Unit};

pub struct Header<'t> {
    pub name: Token<'t>,
    pub parameters: Vec<(Token<'t>, Option<Written>)>,
    pub result: Option<Written>,
    pub is_sound: bool,
}

impl<'t> Header<'t> {
    pub fn read(unit: &mut Unit, function: Node<'t>) -> Header<'t> {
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

    pub fn symbol(&self, function: Node<'_>) -> Symbol {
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

pub fn key_of(name: Token<'_>) -> Key {
    Key::new(Space::Global, name.text.trim_start_matches('@'))
}
