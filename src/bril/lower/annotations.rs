//! Reads the types that are written, and offers a near word for one that is unknown.

use crate::bril::listing::Written;
use crate::bril::syntax::{Kind, Node, Token};
use crate::bril::types::{Base, Type};
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::rules::near_names::nearest;
use crate::text::Span;

/// The type that is written on a variable or a function.
pub fn annotation(errors: &mut Vec<Diagnostic>, owner: Node<'_>) -> Option<Written> {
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
pub fn with_near_word(error: Diagnostic, typed: &str, words: impl Iterator<Item = &'static str>) -> Diagnostic {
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
